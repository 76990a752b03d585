package whatwgurl_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/url"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/internal/testfiles"
)

func ExampleURL_NetURL() {
	const link = "https://example.com/ok/..%2F..%2Fadmin|"

	direct, err := url.Parse(link)
	if err != nil {
		log.Fatal(err)
	}
	converted, err := whatwgurl.MustParse(link).NetURL()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("net/url.Parse requests", direct.RequestURI())
	fmt.Println("NetURL requests", converted.RequestURI())
	// Output:
	// net/url.Parse requests /ok/../../admin%7C
	// NetURL requests /ok/..%2F..%2Fadmin%7C
}

var netURLCases = []struct{ input, want string }{
	{"HTTPS://Bücher.example:443/a/../b?q#f", "https://xn--bcher-kva.example/b?q#f"},
	{"https://example.com/ok/..%2F..%2Fadmin|", "https://example.com/ok/..%2F..%2Fadmin%7C"},
	{"https://example.com/50%zz/%/%4", "https://example.com/50%25zz/%25/%254"},
	{"https://example.com/%%32%65", "https://example.com/%25%32%65"},
	{"https://example.com/(a)[b]!'*%7e", "https://example.com/(a)[b]!'*%7e"},
	{"https://example.com/?", "https://example.com/?"},
	{"https://example.com/??%zz|", "https://example.com/??%zz|"},
	{"https://example.com/#%2F#{%}?", "https://example.com/#%2F%23%7B%25%7D?"},
	{"https://example.com/#", "https://example.com/"},
	{"https://a%40b:c%zz@example.com/", "https://a%40b:c%25zz@example.com/"},
	{"https://:secret@example.com/", "https://:secret@example.com/"},
	{"https://user@[::ffff:192.0.2.1]:8443", "https://user@[::ffff:c000:201]:8443/"},
	{"file:///C|/a", "file:///C:/a"},
	{"file:////server/share", "file:////server/share"},
	{`app://bücher/a\..%2Fb`, "app://b%C3%BCcher/a%5C..%2Fb"},
	{"app:/a", "app:/a"},
	{"app:/.//evil.test/a", "app:/.//evil.test/a"},
	{"mailto:a b%@example.com?subject=hi#f", "mailto:a b%@example.com?subject=hi#f"},
}

func TestNetURL(t *testing.T) {
	for _, c := range netURLCases {
		n, err := whatwgurl.MustParse(c.input).NetURL()
		if err != nil || n.String() != c.want {
			t.Errorf("NetURL of %q = %q, %v; want %q", c.input, n, err, c.want)
		}
	}
}

func TestNetURLErrors(t *testing.T) {
	for _, input := range []string{"https://a{b}.test", "https://a`b.test", "app://a%41", "app://a%", "app://a\x01b"} {
		if n, err := whatwgurl.MustParse(input).NetURL(); n != nil || !errors.Is(err, whatwgurl.ErrNotNetURL) {
			t.Errorf("NetURL of %q = %q, %v; want ErrNotNetURL", input, n, err)
		}
	}
	if n, err := (whatwgurl.URL{}).NetURL(); n != nil || !errors.Is(err, whatwgurl.ErrZeroURL) {
		t.Errorf("NetURL of the zero URL = %q, %v; want ErrZeroURL", n, err)
	}
}

func TestNetURLReachesServer(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		username, password, _ := r.BasicAuth()
		fmt.Fprint(w, username, ":", password, "@", r.Host, r.RequestURI)
	}))
	defer server.Close()
	base := whatwgurl.MustParse(server.URL)
	if err := errors.Join(base.SetUsername("a@b"), base.SetPassword("é/%zz")); err != nil {
		t.Fatal(err)
	}

	for ref, want := range map[string]string{
		"":                        "/",
		"/ok/..%2F..%2Fadmin|":    "/ok/..%2F..%2Fadmin%7C",
		"/50%zz?50%zz":            "/50%25zz?50%zz",
		"/.//evil.test/":          "//evil.test/",
		"/a b/é/[1]?a b='é'|#top": "/a%20b/%C3%A9/[1]?a%20b=%27%C3%A9%27|",
		"/a?":                     "/a?",
	} {
		u, err := base.Parse(ref)
		if err != nil {
			t.Fatal(err)
		}
		n, err := u.NetURL()
		if err != nil {
			t.Fatal(err)
		}
		response, err := server.Client().Do(&http.Request{URL: n})
		if err != nil {
			t.Fatal(err)
		}
		got, err := io.ReadAll(response.Body)
		response.Body.Close()
		if want = "a@b:é/%zz@" + base.Host() + want; err != nil || string(got) != want {
			t.Errorf("for %q the server saw %q, %v; want %q", ref, got, err, want)
		}
	}
}

// netURLPathUnits matches an escape, or a byte that NetURL must escape.
var netURLPathUnits = regexp.MustCompile(`%[[:xdigit:]]{2}|[%|\\]`)

func checkNetURL(t *testing.T, u whatwgurl.URL) {
	n, err := u.NetURL()
	if err != nil {
		if _, hostErr := url.Parse("app://" + u.Host()); hostErr == nil {
			t.Errorf("NetURL of %q: %v, but net/url can hold its host", u, err)
		}
		return
	}
	if again, err := url.Parse(n.String()); err != nil || !reflect.DeepEqual(again, n) {
		t.Errorf("NetURL of %q is %#v, but its string parses as %#v, %v", u, n, again, err)
	}

	path := u.Pathname()
	if !u.HasOpaquePath() {
		path = netURLPathUnits.ReplaceAllStringFunc(path, func(unit string) string {
			if len(unit) > 1 {
				return unit
			}
			return fmt.Sprintf("%%%X", unit)
		})
	}
	if !u.HasHost() && strings.HasPrefix(path, "//") {
		path = "/." + path
	}
	decode := whatwgurl.PercentDecode
	password, _ := n.User.Password()
	got := fmt.Sprintf("%q %v", []string{n.Scheme, n.User.Username(), password, n.Hostname(), n.Port(),
		n.Opaque + n.EscapedPath(), n.RawQuery, n.Fragment}, n.ForceQuery || n.RawQuery != "")
	want := fmt.Sprintf("%q %v", []string{u.Scheme(), decode(u.Username()), decode(u.Password()), decode(u.Hostname()), u.Port(),
		path, strings.TrimPrefix(u.Search(), "?"), decode(strings.TrimPrefix(u.Hash(), "#"))}, u.HasQuery())
	if got != want {
		t.Errorf("NetURL of %q has the parts %s; want %s", u, got, want)
	}
}

func TestNetURLOfRealLinks(t *testing.T) {
	for _, page := range testfiles.Pages(t) {
		for _, link := range page.Links {
			if u, err := whatwgurl.ParseWithBase(link, page.Base); err == nil {
				checkNetURL(t, u)
			}
		}
	}
}

func TestNetURLOfAwkwardURLs(t *testing.T) {
	for _, name := range []string{"cases/parse.json", "wpt/urltestdata.json"} {
		for _, c := range testfiles.Cases[struct{ Href string }](t, name) {
			if c.Href != "" {
				checkNetURL(t, whatwgurl.MustParse(c.Href))
			}
		}
	}
}

func FuzzNetURL(f *testing.F) {
	for _, c := range netURLCases {
		f.Add(c.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if u, err := whatwgurl.Parse(input); err == nil {
			checkNetURL(t, u)
		}
	})
}

func BenchmarkNetURL(b *testing.B) {
	var urls []whatwgurl.URL
	for _, link := range testfiles.Lines(b, "links/absolute.txt") {
		if u, err := whatwgurl.Parse(link); err == nil {
			urls = append(urls, u)
		}
	}
	b.Run("NetURL", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			urls[i%len(urls)].NetURL()
		}
	})
	b.Run("net-url.Parse", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			url.Parse(urls[i%len(urls)].Href())
		}
	})
}
