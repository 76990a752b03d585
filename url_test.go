package whatwgurl_test

import (
	"errors"
	"net/netip"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/whatwgurl/whatwgurl"
)

func TestZeroURL(t *testing.T) {
	var u whatwgurl.URL
	for name, get := range getters {
		if got := get(u); got != "" && name != "origin" {
			t.Errorf("%s is %q", name, got)
		}
	}
	_, hasPort := u.EffectivePort()
	if !u.IsZero() || hasPort || u.IsSpecial() || u.HasHost() || u.HasQuery() || u.HasFragment() || u.HasOpaquePath() ||
		u.Scheme()+u.Hostname()+u.Redacted()+u.RequestURI() != "" || !u.Origin().IsOpaque() {
		t.Error("the zero URL has a part")
	}
	for i, edit := range edits[1:] {
		if err := edit(&u, "1"); !errors.Is(err, whatwgurl.ErrZeroURL) || !u.IsZero() {
			t.Errorf("edit %d gives %q, %v", i+1, u, err)
		}
	}
}

func TestWhatGettersHide(t *testing.T) {
	type facts struct {
		Special, Host, Query, Fragment, Opaque bool
		Port                                   int // -1 for none
	}
	for input, want := range map[string]facts{
		"https://h/?#": {Special: true, Host: true, Query: true, Fragment: true, Port: 443},
		"ftp://u@h:0/": {Special: true, Host: true, Port: 0},
		"file:///a":    {Special: true, Host: true, Port: -1},
		"app://h:80":   {Host: true, Port: 80},
		"app://":       {Host: true, Port: -1},
		"app:/.//a":    {Port: -1},
		"app:":         {Opaque: true, Port: -1},
	} {
		u := whatwgurl.MustParse(input)
		got := facts{u.IsSpecial(), u.HasHost(), u.HasQuery(), u.HasFragment(), u.HasOpaquePath(), -1}
		if port, ok := u.EffectivePort(); ok {
			got.Port = int(port)
		}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", input, got, want)
		}
	}
}

func TestMethodsSharedWithNetURL(t *testing.T) {
	type shared interface {
		String() string
		Redacted() string
		RequestURI() string
		Hostname() string
		Port() string
		Query() url.Values
	}
	answers := func(u shared) []string {
		return []string{u.String(), u.Redacted(), u.RequestURI(), u.Hostname(), u.Port(), u.Query().Encode()}
	}
	for _, input := range []string{
		"https://u:p@[::1]:8443/a%2Fb?x=1&y=%zz&z;=2#f", "http://u@h/?", "http://:p@h/", "app://h?q", "mailto:a@h?q",
	} {
		theirs, err := url.Parse(input)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(answers(theirs), answers(whatwgurl.MustParse(input))); diff != "" {
			t.Errorf("%s (-net/url +ours):\n%s", input, diff)
		}
	}
}

func TestParsedHost(t *testing.T) {
	for _, tt := range []struct{ input, kind, unicode, ip string }{
		{"https://FAß.example:1", "domain", "faß.example", ""},
		{"https://xn--a.example", "domain", "xn--a.example", ""},
		{"https://0xC0.0.513", "IPv4", "192.0.2.1", "192.0.2.1"},
		{"app://[::ffff:192.0.2.1]", "IPv6", "[::ffff:c000:201]", "::ffff:192.0.2.1"},
		{"app://192.0.2.1", "opaque", "192.0.2.1", ""},
		{"app://xn--9ca", "opaque", "xn--9ca", ""},
		{"file:///a", "empty", "", ""},
		{"mailto:a@h", "none", "", ""},
	} {
		host := whatwgurl.MustParse(tt.input).ParsedHost()
		want, _ := netip.ParseAddr(tt.ip)
		if ip, ok := host.IP(); host.Kind().String() != tt.kind || host.Unicode() != tt.unicode || ip != want || ok != want.IsValid() {
			t.Errorf("%s: got %v, %q, %v", tt.input, host.Kind(), host.Unicode(), ip)
		}
	}
}

func TestParseHostRefusesPorts(t *testing.T) {
	for _, input := range []string{"example.com:80", "[::1]:80", "::1"} {
		if host, err := whatwgurl.ParseHost(input); !errors.Is(err, whatwgurl.ErrHostnameHasPort) {
			t.Errorf("%s: got %v, %v", input, host, err)
		}
	}
}

func TestMustParsePanics(t *testing.T) {
	defer func() {
		if got, want := recover(), "whatwgurl.MustParse: the host is missing"; got != want {
			t.Errorf("got the panic %v, want %q", got, want)
		}
	}()
	whatwgurl.MustParse("https://")
}

func TestOrigin(t *testing.T) {
	origin := func(input string) whatwgurl.Origin { return whatwgurl.MustParse(input).Origin() }
	if !origin("https://u@h:443/a").Same(origin("blob:https://H/b")) || origin("https://h").Same(origin("wss://h")) {
		t.Error("Same does not compare scheme, host and port")
	}
	if opaque := origin("file:///a"); opaque.Same(opaque) || reflect.TypeOf(opaque).Comparable() {
		t.Error("opaque origins can be equated")
	}
	for header, want := range map[string]string{"null": "null", "HTTPS://H:443": "https://h", "http://[::1]:1": "http://[::1]:1", "app://h": "null"} {
		if got, err := whatwgurl.ParseOrigin(header); got.String() != want || err != nil {
			t.Errorf("%q: got %v, %v; want %s", header, got, err, want)
		}
	}
	for _, header := range []string{"", "h", "https:h", "https://", "https://h/", "https://u@h", "https://h?", "https://a https://b", "blob:https://h"} {
		if got, err := whatwgurl.ParseOrigin(header); err == nil || !got.IsOpaque() {
			t.Errorf("%q: got %v, %v", header, got, err)
		}
	}
}

func TestSetterErrors(t *testing.T) {
	for _, tt := range []struct {
		href, property, value string
		want                  error
	}{
		{"https://h/", "href", "/a", whatwgurl.ErrMissingSchemeNonRelativeURL},
		{"https://h/", "protocol", "1a", whatwgurl.ErrSchemeInvalid},
		{"https://h/", "protocol", "app", whatwgurl.ErrSchemeChange},
		{"file://h/", "username", "u", whatwgurl.ErrNoNetworkHost},
		{"https://h/", "host", "", whatwgurl.ErrHostMissing},
		{"https://h/", "host", "b.test:70000", nil},
		{"https://h/", "hostname", "b:1", whatwgurl.ErrHostnameHasPort},
		{"https://h/", "port", "x", whatwgurl.ErrPortInvalid},
		{"https://h/", "port", "70000", whatwgurl.ErrPortOutOfRange},
		{"https://h/", "port", "8x", nil},
		{"mailto:a", "pathname", "b", whatwgurl.ErrOpaquePath},
		{"mailto:a", "host", "b", whatwgurl.ErrOpaquePath},
	} {
		u := whatwgurl.MustParse(tt.href)
		if err := setters[tt.property](&u, tt.value); !errors.Is(err, tt.want) || (u.Href() == tt.href) != (err != nil) {
			t.Errorf("%+v: got %s, %v", tt, u, err)
		}
	}
}

func TestErrorTexts(t *testing.T) {
	seen := map[string]bool{}
	for err := whatwgurl.ErrDomainToASCII; err <= whatwgurl.ErrFilePathRelative; err++ {
		for _, text := range []string{err.Name(), err.Error()} {
			if text == "" || seen[text] {
				t.Errorf("error %d has the empty or repeated text %q", err, text)
			}
			seen[text] = true
		}
	}
	_, err := whatwgurl.ParseWithBase("https://h/", "https://")
	if !errors.Is(err, whatwgurl.ErrHostMissing) || !strings.HasPrefix(err.Error(), "base URL: ") {
		t.Errorf("a bad base gives %v", err)
	}
}

func TestInvalidUTF8(t *testing.T) {
	if u, err := whatwgurl.Parse("app://\xff:\xfe@\xfd/\xc3?\xe2\x82#\xed\xa0\x80"); u.Href() != "app://%FF:%FE@%FD/%C3?%E2%82#%ED%A0%80" {
		t.Errorf("got %s, %v", u, err)
	}
	if u, err := whatwgurl.Parse("https://a\xff/"); !errors.Is(err, whatwgurl.ErrDomainToASCII) {
		t.Errorf("in a domain: got %s, %v", u, err)
	}
}
