package url_test

import (
	"errors"
	"fmt"
	neturl "net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/url"
)

func TestParseWebURLs(t *testing.T) {
	for input, want := range map[string]string{
		"http://3221225985/":                 "http://192.0.2.1/",
		"http://１９２.0.2.1/":                  "http://192.0.2.1/",
		"HTTPS://Bücher.Example":             "https://xn--bcher-kva.example",
		"wss://[2001:DB8:0::1]:443":          "wss://[2001:db8::1]:443",
		"ftp://example.com:022/":             "ftp://example.com:22/",
		"https://example.com:/":              "https://example.com/",
		"https://example.com/a/%2e%2e/b/./c": "https://example.com/b/c",
		`https://example.com/a\..\b`:         "https://example.com/b",
		"https://example.com/a/..":           "https://example.com/",
		"https://example.com/..%2Fa|":        "https://example.com/..%2Fa%7C",
		"https://u:p@EXAMPLE.com?a='é'#%7e":  "https://u:p@example.com?a='é'#%7e",
		"//EXAMPLE.com:443/a/../b":           "//example.com:443/b",
		"//0xC0.0.2.1:80":                    "//192.0.2.1:80",
	} {
		if u, err := url.Parse(input); err != nil || u.String() != want {
			t.Errorf("Parse(%q) = %q, %v; want %q", input, u, err, want)
		}
	}
}

func TestParseRefusals(t *testing.T) {
	for cause, inputs := range map[error][]string{
		url.ErrAmbiguous: {
			"///evil.test", `/\evil.test`, `\\evil.test`, " //evil.test", "https:evil.test", "https:/evil.test", "https:///evil.test",
			`#/../\evil.test`, "#/../\t/evil.test", `/a/../\evil.test`, `\evil.test`, "/%2Fevil.test|", "///a.invalid", "///b.invalid",
		},
		whatwgurl.ErrPortOutOfRange:       {"https://example.com:99999", "//example.com:99999"},
		whatwgurl.ErrIPv6InvalidCodePoint: {"http://[fe80::1%25eth0]/"},
		whatwgurl.ErrHostMissing:          {"http://", "http://:80", "//", "//user@/evil.test"},
		whatwgurl.ErrNotNetURL:            {"https://a｛b.test/"},
		url.EscapeError("%zz"):            {"https://example.com/%zz", "https://example.com/#%zz", "https://u:p@example.com/%zz"},
		url.InvalidHostError("{"):         {"https://a{b.test/"},
	} {
		for _, input := range inputs {
			if u, err := url.Parse(input); !errors.Is(err, cause) {
				t.Errorf("Parse(%q) = %q, %v; want the cause %q", input, u, err, cause)
			}
		}
	}
}

func TestParseLeavesOthersToNetURL(t *testing.T) {
	for _, input := range []string{
		"mongodb://h1:1,h2:2/db", "postgres://u:p@/db", "tcp://:2375", "s3://Bucket/a/../b", "file:test.db?mode=memory",
		"localhost:8080", "mailto:a@example.com", "", "*", "/", "a b", "../a", "/a/../b", "/.//a", "?q", "#f", `a\b`, "/é", `/?next=/\a`,
	} {
		want, _ := neturl.Parse(input)
		if got, err := url.Parse(input); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("Parse(%q) = %#v, %v; want %#v", input, got, err, want)
		}
	}
}

func TestParsePromises(t *testing.T) { checkOnAllInputs(t, checkParse) }

func TestParseEachByteInEachPart(t *testing.T) {
	for _, link := range []string{"http://example.com/a?q#f", "//example.com/a?q#f", "//example.com", "/a/b"} {
		for i := range len(link) + 1 {
			for c := range 256 {
				checkParse(t, link[:i]+string([]byte{byte(c)})+link[i:])
			}
		}
	}
}

// checkParse checks promises 1, 2, 3 and 5, the type in 6, and the shortcut.
func checkParse(t *testing.T, input string) {
	got, err := url.Parse(input)
	if _, ok := err.(*url.Error); ok == (got != nil) {
		t.Fatalf("Parse(%q) = %q, %#v; want a URL or else an *Error", input, got, err)
	}
	if slow, slowErr := url.ParseWithBoth(input); !reflect.DeepEqual(got, slow) || !reflect.DeepEqual(err, slowErr) {
		t.Fatalf("Parse(%q) = %#v, %v, but without its shortcut %#v, %v", input, got, err, slow, slowErr)
	}

	plain, plainErr := neturl.Parse(input)
	var want *url.URL
	switch {
	case plainErr != nil:
	case slices.Contains([]string{"http", "https", "ws", "wss", "ftp"}, plain.Scheme):
		want = asBrowserHasIt(*plain, input)
	case plain.Scheme == "" && plain.Host != "":
		want = asBrowserHasIt(*plain, "https:"+input)
	case plain.Scheme != "" || !leavesSite(input) && !leavesSite(plain.String()):
		want = plain
	}
	if got != nil && want != nil && want != plain {
		got.RawPath = got.EscapedPath()
	}
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("Parse(%q) = %#v, %v; want %#v", input, got, err, want)
	}
}

// asBrowserHasIt returns what promises 2 and 3 make of u, with RawPath always
// set, or nil for a refusal.
func asBrowserHasIt(u url.URL, input string) *url.URL {
	browser, _ := whatwgurl.Parse(input)
	converted, err := browser.NetURL()
	if err != nil || u.Host == "" {
		return nil
	}
	port, err := strconv.Atoi(u.Port())
	if u.Host = browser.ParsedHost().String(); err == nil {
		u.Host += ":" + strconv.Itoa(port)
	}
	if u.Path != "" {
		u.Path, u.RawPath = converted.Path, converted.EscapedPath()
	}
	return &u
}

// checkPasswordIsHidden checks promise 6 for a password in which a secret lies
// between any two strings, and the same for everything else that quotes input.
func checkPasswordIsHidden(t *testing.T, before, after string) {
	// An EscapeError quotes three bytes, so no two of the secret may show.
	const secret = "ZQZQ"
	if strings.Contains(strings.ToUpper(whatwgurl.PercentDecode(before+after)), "Z") {
		return
	}
	for _, form := range []string{"https://u:%s@example.com/", "postgres://u:%s@h:x/", "//:%s@h:99999", "https:u:%s@h", " ws://u:%s@H/%%"} {
		input := fmt.Sprintf(form, before+secret+after)
		_, parseErr := url.Parse(input)
		_, requestErr := url.ParseRequestURI(input)
		_, joinErr := url.JoinPath(input, "%2e")
		_, resolveErr := url.Resolve(&url.URL{Scheme: "https", Host: "example.com"}, input)
		differences := url.Compare(input)
		shown := fmt.Sprintf("%v %#v", differences, differences)
		for _, err := range []error{parseErr, requestErr, joinErr, resolveErr} {
			for ; err != nil; err = errors.Unwrap(err) {
				shown += fmt.Sprintf("\n%v %#v", err, err)
			}
		}
		if strings.Contains(strings.ToUpper(shown), secret[:2]) {
			t.Fatalf("the password of %q shows in:\n%s", input, shown)
		}
	}
}

func TestPasswordIsHidden(t *testing.T) {
	pieces := []string{"/", `\`, "?", "#", "@", ":", "%", "[", " ", "1"}
	for before := range sequences(pieces, 2) {
		for after := range sequences(pieces, 1) {
			checkPasswordIsHidden(t, before, after)
		}
	}
}

func TestErrorMessages(t *testing.T) {
	for input, want := range map[string]string{
		":":                         `parse ":": missing protocol scheme`,
		"https://u:p@h:x/":          `parse "https://u:xxxxx@h:x/": invalid port ":x" after host`,
		"postgres://u:pa#ss@h/db":   `parse "postgres://u:xxxxx@h/db": invalid character between ":" and "@": a password must be percent-encoded`,
		"https://u:p@h:99999/":      `parse "https://u:xxxxx@h:99999/": the port is over 65535`,
		"https://example.com/@u/%x": `parse "https://example.com/@u/%x": invalid URL escape "%x"`,
	} {
		if _, err := url.Parse(input); err == nil || err.Error() != want {
			t.Errorf("Parse(%q): %v; want %s", input, err, want)
		}
	}
}

func TestRealLinksAreStillAccepted(t *testing.T) {
	var before, after int
	for _, link := range realLinks(t) {
		if _, err := neturl.Parse(link); err != nil {
			continue
		}
		before++
		if _, err := url.Parse(link); err != nil {
			t.Log(err)
			continue
		}
		after++
	}
	t.Logf("accepted %d of the %d links that net/url accepts", after, before)
	if before == 0 || after*1000 < before*999 {
		t.Error("that is under 99.9%")
	}
}

func TestParseRequestURI(t *testing.T) {
	checkOnAllInputs(t, func(t *testing.T, input string) {
		want, _ := neturl.ParseRequestURI(input)
		if want != nil && slices.Contains([]string{"http", "https", "ws", "wss", "ftp"}, want.Scheme) {
			want, _ = url.Parse(input)
		}
		if got, err := url.ParseRequestURI(input); !reflect.DeepEqual(got, want) || (err == nil) != (want != nil) {
			t.Errorf("ParseRequestURI(%q) = %#v, %v; want %#v", input, got, err, want)
		}
	})
	for input, want := range map[string]string{"/a/../b": "/a/../b", `//a/\%2e`: `//a/\.`, "http://example.com/a/../b": "/b"} {
		if u, err := url.ParseRequestURI(input); err != nil || u.Path != want {
			t.Errorf("ParseRequestURI(%q) = %#v, %v; want the path %q", input, u, err, want)
		}
	}
}

func TestJoinPath(t *testing.T) {
	const refused = "refused"
	for _, c := range []struct {
		base string
		elem []string
		want string
	}{
		{"https://EXAMPLE.com:443", []string{"a", "b/"}, "https://example.com:443/a/b/"},
		{"https://example.com/a/%2e%2e/b?q", []string{"c d"}, "https://example.com/b/c%20d?q"},
		{"https://example.com/a/b", []string{"../c", "."}, "https://example.com/a/c"},
		{"https://example.com/a", []string{"..%2Fb", "%2e%2ec"}, "https://example.com/a/..%2Fb/%2e%2ec"},
		{"https://example.com/a", []string{`..\b`}, "https://example.com/a/..%5Cb"},
		{"https://example.com", nil, "https://example.com/"},
		{"s3://Bucket", []string{"key"}, "s3://Bucket/key"},
		{"", []string{"a:b"}, "./a:b"},
		{"/", []string{"/a"}, "/a"},
		{"https://example.com/a", []string{"%2e%2e", "b"}, refused},
		{"https://example.com/a", []string{"b/.%2E"}, refused},
		{"https://example.com/a", []string{"%2e"}, refused},
		{"https://example.com/a", []string{"..%2Fb", "|"}, refused},
		{"https://example.com/a", []string{"50%"}, refused},
		{"https:evil.test", []string{"a"}, refused},
		{"/", []string{"%2Fevil.test|"}, refused},
	} {
		got, err := url.JoinPath(c.base, c.elem...)
		if _, ok := err.(*url.Error); ok {
			got += refused
		}
		if got != c.want {
			t.Errorf("JoinPath(%q, %q) = %q, %v; want %q", c.base, c.elem, got, err, c.want)
		}
	}
}

func TestResolve(t *testing.T) {
	base := &url.URL{Scheme: "https", Host: "example.com", Path: "/a/b", RawQuery: "q", Fragment: "f"}
	for ref, want := range map[string]string{
		"":                "https://example.com/a/b?q",
		" %2e%2e/c\n":     "https://example.com/c",
		"50%":             "https://example.com/a/50%25",
		"https:c":         "https://example.com/a/c",
		"http:evil.test":  "http://evil.test/",
		`/\evil.test`:     "https://evil.test/",
		"mailto:a@b.test": "mailto:a@b.test",
	} {
		if got, err := url.Resolve(base, ref); err != nil || got.String() != want {
			t.Errorf("Resolve(%q, %q) = %q, %v; want %q", base, ref, got, err, want)
		}
	}
	for _, c := range []struct {
		base  *url.URL
		ref   string
		cause error
	}{
		{base, "//h:99999", whatwgurl.ErrPortOutOfRange},
		{base, "//a{b}", whatwgurl.ErrNotNetURL},
		{&url.URL{Path: "/a"}, "b", whatwgurl.ErrMissingSchemeNonRelativeURL},
	} {
		if got, err := url.Resolve(c.base, c.ref); !errors.Is(err, c.cause) || !errors.As(err, new(*url.Error)) {
			t.Errorf("Resolve(%q, %q) = %q, %v; want an *Error with the cause %q", c.base, c.ref, got, err, c.cause)
		}
	}
}
