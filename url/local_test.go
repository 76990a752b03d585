package url_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/url"
)

var sitePages = []whatwgurl.URL{
	whatwgurl.MustParse("https://site.test/"),
	whatwgurl.MustParse("http://site.test:8080/a/b"),
}

// leavesSite reports whether ref takes a browser off a site, or nowhere, either
// as a link or through http.Redirect.
func leavesSite(ref string) bool {
	for _, page := range sitePages {
		recorder := httptest.NewRecorder()
		http.Redirect(recorder, &http.Request{URL: &url.URL{Path: page.Pathname()}}, ref, http.StatusFound)
		location := recorder.Header().Get("Location")
		onTheWire := strings.ReplaceAll(strings.ReplaceAll(location, "\n", " "), "\r", " ")
		for _, link := range []string{ref, location, onTheWire} {
			if u, err := page.Parse(link); err != nil || !u.Origin().Same(page.Origin()) {
				return true
			}
		}
	}
	return false
}

// checkLocalStaysOnSite checks promise 4.
func checkLocalStaysOnSite(t *testing.T, input string) {
	u, err := url.Parse(input)
	if err == nil && u.Scheme == "" && u.Host == "" && (leavesSite(input) || leavesSite(u.String())) {
		t.Errorf("Parse(%q) = %q, which looks local but leaves the site", input, u)
	}
}

func TestLocalStaysOnSite(t *testing.T) { checkOnAllInputs(t, checkLocalStaysOnSite) }

func TestLocalStaysOnSiteByEnumeration(t *testing.T) {
	for name, space := range map[string]struct {
		pieces []string
		length int
	}{
		"wide": {[]string{"/", `\`, ".", "..", "a", "#", "?", " ", "\t", "\n", "@", ":", "|", "%2F", "%5C", "%2e", "é"}, 4},
		"deep": {[]string{"/", `\`, "/..", "a", "#", "\t"}, 6},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for input := range sequences(space.pieces, space.length) {
				if checkLocalStaysOnSite(t, input); t.Failed() {
					return
				}
			}
		})
	}
}
