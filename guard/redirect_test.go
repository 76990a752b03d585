package guard_test

import (
	"errors"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/guard"
	"github.com/whatwgurl/whatwgurl/internal/testfiles"
)

var loginPage = whatwgurl.MustParse("https://example.com/account/login?x=1")

var redirectTests = []struct {
	target, want string
	err          error
}{
	{target: "", want: "https://example.com/account/login?x=1"},
	{target: "/a?b=c#d", want: "https://example.com/a?b=c#d"},
	{target: "settings", want: "https://example.com/account/settings"},
	{target: " /a b\n", want: "https://example.com/a%20b"},
	{target: "/é", want: "https://example.com/%C3%A9"},
	{target: "/50%zz", want: "https://example.com/50%zz"},
	{target: "HTTPS://EXAMPLE.com:443/a", want: "https://example.com/a"},
	{target: "//example.com", want: "https://example.com/"},
	{target: "https://user:secret@example.com/a", want: "https://example.com/a"},
	{target: "https://:secret@example.com/a", want: "https://example.com/a"},
	{target: "/.//evil.test", want: "https://example.com//evil.test"},
	{target: "https://example.com//evil.test", want: "https://example.com//evil.test"},
	{target: `/#/../\evil.test`, want: `https://example.com/#/../\evil.test`},
	{target: "https:evil.test", want: "https://example.com/account/evil.test"},
	{target: "/a\r\nSet-Cookie: b", want: "https://example.com/aSet-Cookie:%20b"},

	{target: "https://evil.test/?token=secret", err: guard.ErrOtherOrigin},
	{target: "//evil.test", err: guard.ErrOtherOrigin},
	{target: "///evil.test", err: guard.ErrOtherOrigin},
	{target: `/\evil.test`, err: guard.ErrOtherOrigin},
	{target: "/\t/evil.test", err: guard.ErrOtherOrigin},
	{target: " //evil.test", err: guard.ErrOtherOrigin},
	{target: "http:evil.test", err: guard.ErrOtherOrigin},
	{target: "https://example.com:secret@evil.test", err: guard.ErrOtherOrigin},
	{target: `https://evil.test\@example.com`, err: guard.ErrOtherOrigin},
	{target: "https://example.com.evil.test", err: guard.ErrOtherOrigin},
	{target: "https://www.example.com", err: guard.ErrOtherOrigin},
	{target: "https://example.com.", err: guard.ErrOtherOrigin},
	{target: "https://example.com:8443", err: guard.ErrOtherOrigin},
	{target: "http://example.com", err: guard.ErrOtherOrigin},
	{target: "javascript://example.com/%0Aalert(1)", err: guard.ErrOtherOrigin},
	{target: "blob:https://example.com/a", err: guard.ErrOtherOrigin},
	{target: "//", err: guard.ErrMalformed},
	{target: "https://user:secret@example.com:99999", err: whatwgurl.ErrPortOutOfRange},
}

func TestRedirect(t *testing.T) {
	for _, tt := range redirectTests {
		got, err := guard.Redirect(loginPage, tt.target)
		if got != tt.want {
			t.Errorf("Redirect(%q) = %q, want %q", tt.target, got, tt.want)
		}
		wantRefusal(t, tt.target, err, tt.err)
	}
}

func TestRedirectBase(t *testing.T) {
	got, err := guard.Redirect(whatwgurl.MustParse("http://user:secret@[::1]:8080/a/b"), "c")
	if want := "http://[::1]:8080/a/c"; got != want || err != nil {
		t.Errorf("with credentials in the base: got %q, %v; want %q", got, err, want)
	}
	for _, href := range []string{"", "file:///a", "app://example.com/", "blob:https://example.com/a"} {
		base, _ := whatwgurl.Parse(href)
		got, err := guard.Redirect(base, href)
		if got != "" || err == nil || errors.Is(err, guard.ErrRefused) {
			t.Errorf("base %q: got %q, %v; want an error about the base", href, got, err)
		}
	}
}

// checkRedirect holds Redirect to its promise, as seen by a browser that asked
// for requestPath. It reports whether the target was accepted.
func checkRedirect(t *testing.T, base whatwgurl.URL, requestPath, target string) bool {
	t.Helper()
	direct, _ := base.Parse(target)
	result, err := guard.Redirect(base, target)
	if stays := direct.IsSpecial() && direct.Origin().Same(base.Origin()); stays != (err == nil) {
		t.Fatalf("Redirect(%q, %q): error %v, but a browser goes to %q", base, target, err, direct)
	}
	if err != nil {
		return false
	}

	request := &http.Request{Method: http.MethodGet, URL: &url.URL{Path: requestPath}}
	response := httptest.NewRecorder()
	http.Redirect(response, request, result, http.StatusSeeOther)
	location := response.Header().Get("Location")
	if strings.ContainsFunc(location, func(r rune) bool { return r <= ' ' || r > '~' }) {
		t.Fatalf("target %q: Location %q is not visible ASCII", target, location)
	}

	page := base
	if err := page.SetPathname(requestPath); err != nil {
		t.Fatal(err)
	}
	landed, err := page.Parse(location)
	if err != nil || !landed.Origin().Same(base.Origin()) || landed.Username()+landed.Password() != "" ||
		landed.RequestURI() != direct.RequestURI() || landed.Hash() != direct.Hash() {
		t.Fatalf("target %q from %q: a browser goes to %q (%v), want %q without credentials", target, page, landed, err, direct)
	}
	if u, err := url.Parse(location); err == nil && (u.Scheme != base.Scheme() || u.Host != base.Host() || u.User != nil) {
		t.Fatalf("target %q: net/url reads Location %q as %#v", target, location, u)
	}
	if again, err := guard.Redirect(base, result); again != result {
		t.Fatalf("target %q: %q became %q (%v) on a second pass", target, result, again, err)
	}
	return true
}

var (
	redirectBases = []whatwgurl.URL{
		loginPage,
		whatwgurl.MustParse("http://user:secret@example.com:8080//evil.test/#f"),
		whatwgurl.MustParse("https://[2001:db8::1]/"),
	}
	urlPieces = []string{
		"/", `\`, ".", "..", "?", "#", "@", ":", "\t", " ", "%2f", "%2e", "%", "\x00", "\xff", "。",
		"//", "https:", "http:", "blob:", "example.com", "evil.test", ":8080", "[2001:db8::1]",
	}
)

func randomText(r *rand.Rand, pieces []string, most int) string {
	var b strings.Builder
	for range r.IntN(most + 1) {
		b.WriteString(pieces[r.IntN(len(pieces))])
	}
	return b.String()
}

func TestRedirectEveryShortTarget(t *testing.T) {
	var extend func(target string, more int)
	extend = func(target string, more int) {
		checkRedirect(t, loginPage, "//evil.test/", target)
		if more > 0 {
			for _, piece := range urlPieces {
				extend(target+piece, more-1)
			}
		}
	}
	extend("", 3)
}

func TestRedirectRandomTargets(t *testing.T) {
	const runs = 20_000
	r := rand.New(rand.NewPCG(1, 2))
	accepted := 0
	for i := range runs {
		if checkRedirect(t, redirectBases[i%len(redirectBases)], randomText(r, urlPieces, 5), randomText(r, urlPieces, 9)) {
			accepted++
		}
	}
	if accepted < runs/20 || accepted > runs-runs/20 {
		t.Errorf("%d of %d targets accepted: too one-sided to test both outcomes", accepted, runs)
	}
}

func TestRedirectRealLinks(t *testing.T) {
	for _, page := range testfiles.Pages(t) {
		base := whatwgurl.MustParse(page.Base)
		for _, link := range page.Links {
			checkRedirect(t, base, base.Pathname(), link)
		}
	}
}

func FuzzRedirect(f *testing.F) {
	for _, tt := range redirectTests {
		f.Add("/login", tt.target)
		f.Add(`/\evil.test/../`, tt.target)
	}
	f.Fuzz(func(t *testing.T, requestPath, target string) {
		for _, base := range redirectBases {
			checkRedirect(t, base, requestPath, target)
		}
	})
}
