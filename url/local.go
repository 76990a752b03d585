package url

import (
	"path"
	"strings"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/internal/scan"
)

// Stand-ins for the page that a relative reference is on. There are two because
// a reference could name the host of one.
var (
	frontPage      = whatwgurl.MustParse("https://a.invalid/")
	otherFrontPage = whatwgurl.MustParse("https://b.invalid/")
)

// checkStaysOnSite returns an error unless a browser that follows ref stays on
// the site that it is on.
func checkStaysOnSite(ref string) error {
	for _, page := range [...]whatwgurl.URL{frontPage, otherFrontPage} {
		u, err := page.Parse(ref)
		if err != nil {
			return err
		}
		if u.Host() != page.Host() {
			return ErrAmbiguous
		}
	}
	return nil
}

// literalBytes are those that browsers neither drop nor take for a slash.
var literalBytes = scan.NewClass(scan.Range('!', '~').Minus(scan.Of(`\`)))

// checkLocal returns an error unless rawURL, in which net/url found no scheme
// and no host, is as local as it looks.
func checkLocal(u *URL, rawURL string) error {
	// It takes two slashes to leave, and cleaning a path never brings two together.
	if literalBytes.Span(rawURL) == len(rawURL) && !strings.HasPrefix(rawURL, "//") && !strings.HasPrefix(u.Path, "//") {
		return nil
	}
	if err := checkStaysOnSite(rawURL); err != nil {
		return err
	}
	// String can differ from rawURL: "/%2Fevil.test|" becomes "//evil.test%7C".
	printed := u.String()
	for _, ref := range [...]string{printed, cleanedByRedirect(printed), cleanedByRedirect(rawURL)} {
		if checkStaysOnSite(ref) != nil {
			return ErrAmbiguous
		}
	}
	return nil
}

// cleanedByRedirect returns the path that http.Redirect makes of a relative
// reference, whose fragment it takes for more path. It assumes a request for
// "/", the worst case: from a deeper path it takes more ".." to get as far.
func cleanedByRedirect(ref string) string {
	ref, _, _ = strings.Cut(ref, "?")
	cleaned := path.Clean("/" + ref)
	if strings.HasSuffix(ref, "/") && cleaned != "/" {
		cleaned += "/"
	}
	return cleaned
}
