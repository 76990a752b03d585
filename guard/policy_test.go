package guard_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/guard"
)

func newPolicy(tb testing.TB, c guard.Config) *guard.Policy {
	tb.Helper()
	p, err := guard.New(c)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func prefixes(texts ...string) (list []netip.Prefix) {
	for _, s := range texts {
		list = append(list, netip.MustParsePrefix(s))
	}
	return list
}

// wantRefusal checks that err is the refusal want, or nil if want is. The
// tests' passwords and tokens are all "secret".
func wantRefusal(t *testing.T, input string, err, want error) {
	t.Helper()
	if !errors.Is(err, want) || err != nil && !errors.Is(err, guard.ErrRefused) {
		t.Errorf("%q: got error %v, want %v", input, err, want)
	}
	if err != nil && strings.Contains(err.Error(), "secret") {
		t.Errorf("%q: the error shows a secret: %v", input, err)
	}
}

// verdicts lists URLs by the refusal they should get. Those under nil pass.
type verdicts map[error][]string

func (v verdicts) check(t *testing.T, p *guard.Policy) {
	t.Helper()
	for want, inputs := range v {
		for _, raw := range inputs {
			u, err := p.Check(raw)
			wantRefusal(t, raw, err, want)
			if u.IsZero() != (err != nil) {
				t.Errorf("Check(%q) = %q, %v; want one or the other", raw, u, err)
			}
		}
	}
}

func TestCheckDefaults(t *testing.T) {
	verdicts{
		nil: {
			"https://example.com", " HTTP://Example.COM.:8080/a\n", "https://bücher.test", "https://_a-b.test",
			"https://localhost.example.com", "https://notlocalhost", `https://example.com\@127.0.0.1`,
			"https://" + strings.Repeat("a.", 126) + "a.",
		},
		guard.ErrScheme:      {"ftp://example.com", "file:///etc/passwd", "javascript:secret", "blob:https://example.com/a"},
		guard.ErrCredentials: {"https://secret@example.com", "https://:secret@example.com", "https://example.com:secret@evil.test"},
		guard.ErrNotPublic: {
			"http://localhost/?token=secret", "http://LOCALHOST.", "http://localhost..", "http://a.b.localhost", "http://ⓛocalhost。",
			"http://%6cocalhost", "http://127.1", "http://0x7f.1", "http://2130706433", "http://0177.0.0.1", "http://0",
			"http://127.0.0.1.", "http://127.0.0.1..", "http://１２７。0。0。1", "http:127.0.0.1", `http://127.0.0.1\@example.com`,
		},
		guard.ErrMalformed: {
			"", "/a", "http://.", "http://.example.com", "http://a..test", "http://*.example.com", "http://a.1..",
			"https://" + strings.Repeat("a.", 126) + "aa",
		},
		whatwgurl.ErrMissingSchemeNonRelativeURL: {"example.com/secret"},
		whatwgurl.ErrIPv6InvalidCodePoint:        {"http://[fe80::1%25eth0]", "http://[::1%eth0]"},
	}.check(t, newPolicy(t, guard.Config{}))
}

func TestCheckRules(t *testing.T) {
	tests := map[string]struct {
		config guard.Config
		verdicts
	}{
		"AllowHosts": {
			guard.Config{AllowHosts: []string{"example.com", "*.hooks.test", "192.0.0.9", "10.0.0.1"}},
			verdicts{
				nil: {"https://EXAMPLE.com.", "https://a.hooks.test", "https://a.b.hooks.test", "http://0xC0.9", "http://[::ffff:192.0.0.9]"},
				guard.ErrHostNotAllowed: {
					"https://www.example.com", "https://notexample.com", "https://example.com.evil.test", "https://evil.test#example.com",
					"https://hooks.test", "https://webhooks.test", "http://192.0.0.10", "http://[2002:c000:9::1]",
				},
				guard.ErrNotPublic: {"http://10.0.0.1"},
				guard.ErrMalformed: {"https://.hooks.test"},
			},
		},
		"DenyHosts": {
			guard.Config{
				DenyHosts:     []string{"evil.test", "*.bücher.test", "192.0.0.9", "10.0.0.1", "2001:3::1"},
				AllowNetworks: prefixes("10.0.0.0/8"),
			},
			verdicts{
				nil: {"https://notevil.test", "https://a.evil.test", "https://bücher.test", "http://10.0.0.2"},
				guard.ErrHostDenied: {
					"https://EVIL.test", "https://evil.test.", "https://evil.test...", "https://ｅvil。test。", "https://e\u00advil.test",
					"https://%65vil.test:8443", "https://a.BU\u0308CHER.test", "https://a.b.xn--bcher-kva.test.",
					"http://3221225481", "http://192.0.0.9..", "http://[::ffff:192.0.0.9]", "http://[64:ff9b::192.0.0.9]",
					"http://[2002:c000:9::1]", "http://10.0.0.1", "http://[2001:3:0::0001]",
				},
			},
		},
		"deny wins": {
			guard.Config{AllowHosts: []string{"*.example.com"}, DenyHosts: []string{"admin.example.com"}},
			verdicts{nil: {"https://www.example.com"}, guard.ErrHostDenied: {"https://admin.example.com"}},
		},
		"Ports": {
			guard.Config{Schemes: []string{"http", "https", "redis"}, Ports: []uint16{443, 6379}},
			verdicts{
				nil:           {"https://example.com", "http://example.com:0443", "redis://example.com:6379"},
				guard.ErrPort: {"http://example.com", "https://example.com:80", "https://example.com:0", "redis://example.com"},
			},
		},
		"AllowNetworks": {
			guard.Config{AllowNetworks: prefixes("10.1.2.3/16", "::ffff:192.168.0.0/112", "fd00::/8")},
			verdicts{
				nil:                {"http://10.1.0.1", "http://[::ffff:10.1.0.1]", "http://192.168.9.9", "http://[fd00::1]", "https://example.com"},
				guard.ErrNotPublic: {"http://10.2.0.1", "http://[64:ff9b::10.1.0.1]", "http://[fc00::1]", "http://localhost"},
			},
		},
		"loopback allowed": {
			guard.Config{AllowNetworks: prefixes("127.0.0.1/32")},
			verdicts{nil: {"http://localhost", "http://a.localhost", "http://127.1"}, guard.ErrNotPublic: {"http://[::1]", "http://0.0.0.0"}},
		},
		"AllowCredentials": {
			guard.Config{AllowCredentials: true},
			verdicts{nil: {"https://user:secret@example.com"}, guard.ErrNotPublic: {"https://example.com:secret@127.0.0.1"}},
		},
		"schemes that are not special": {
			guard.Config{Schemes: []string{"redis"}, DenyHosts: []string{"evil.test"}},
			verdicts{
				nil:                      {"redis://example.com:6379/0"},
				guard.ErrScheme:          {"https://example.com"},
				guard.ErrNotPublic:       {"redis://127.0.0.1", "redis://0x7f.1", "redis://[::1]", "redis://LocalHost.", "redis://%31%32%37.1"},
				guard.ErrHostDenied:      {"redis://EVIL.test.", "redis://ｅvil.test"},
				guard.ErrMalformed:       {"redis://%2Frun%2Fredis.sock", "redis://127.0.0.1,example.com", "redis://127.0.0.1%00.test"},
				whatwgurl.ErrHostMissing: {"redis:///0", "redis:127.0.0.1", "redis:/run/redis.sock"},
			},
		},
		"entries as people type them": {
			guard.Config{
				Schemes:    []string{" HTTPS: ", "wss://"},
				AllowHosts: []string{" Example.COM.\r\n", "\t*.XN--BCHER-KVA.test", "[2001:3::1]", "2001:3:0::2", "::ffff:192.0.0.9", "\u00a0a.test"},
			},
			verdicts{
				nil:             {"https://example.com", "wss://a.bücher.test", "https://[2001:3::1]", "https://[2001:3::2]", "https://192.0.0.9", "https://a.test"},
				guard.ErrScheme: {"http://example.com"},
			},
		},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) { tt.check(t, newPolicy(t, tt.config)) })
	}
}

func TestCheckSettlesOpaqueHosts(t *testing.T) {
	p := newPolicy(t, guard.Config{Schemes: []string{"app"}})
	for raw, want := range map[string]string{
		"app://0300.0.0.011:1/a": "app://192.0.0.9:1/a",
		"app://bücher.test":      "app://xn--bcher-kva.test",
		"app://Bucket/a":         "app://Bucket/a",
	} {
		if u, err := p.Check(raw); u.Href() != want {
			t.Errorf("Check(%q) = %q, %v; want %q", raw, u, err, want)
		}
	}
}

func TestNewNamesTheCause(t *testing.T) {
	want := func(c guard.Config, field, cause string) {
		t.Helper()
		p, err := guard.New(c)
		text := fmt.Sprint(err)
		if p != nil || !strings.Contains(text, "Config."+field) || !strings.Contains(text, cause) || strings.Contains(text, "secret") {
			t.Errorf("New(%+v): got error %v, want one about %s that says %q", c, err, field, cause)
		}
	}
	for cause, patterns := range map[string][]string{
		"empty":             {"", " ", "*."},
		"not a URL":         {"https://user:secret@example.com", "example.com/", "10.0.0.0/8", "secret@example.com"},
		"first label":       {"*", "*example.com", "a.*.test", "*.*.test", "10.0.0.*"},
		"starts with a dot": {".example.com", "."},
		"no scheme or port": {"example.com:443", "[::1]:443", "https:example.com"},
		"no subdomains":     {"*.192.0.2.1", "*.::1"},
		"zone":              {"fe80::1%eth0", "[fe80::1%25eth0]"},
		`end with "]"`:      {"[::1"},
		"single dots":       {"a.test,b.test", "a..test", `"a.test"`},
		"not a valid":       {"a.test b.test"},
	} {
		for _, s := range patterns {
			want(guard.Config{AllowHosts: []string{"a.test", s}}, "AllowHosts[1]", cause)
			want(guard.Config{DenyHosts: []string{s}}, "DenyHosts[0]", cause)
		}
	}
	for _, s := range []string{"", "*", "http,https", "ht\ttp", "https://secret.test"} {
		want(guard.Config{Schemes: []string{s}}, "Schemes[0]", "a scheme is a letter")
	}
	want(guard.Config{Schemes: []string{"FILE"}}, "Schemes[0]", "local file")
	twoFaults := guard.Config{Ports: []uint16{443, 0}, AllowNetworks: []netip.Prefix{{}}}
	want(twoFaults, "Ports[1]", "not a port")
	want(twoFaults, "AllowNetworks[0]", "not valid")
}

func TestNewCopiesConfig(t *testing.T) {
	c := guard.Config{Schemes: []string{"https"}, Ports: []uint16{443}, AllowNetworks: prefixes("10.0.0.0/8")}
	p := newPolicy(t, c)
	clear(c.Schemes)
	clear(c.Ports)
	clear(c.AllowNetworks)
	verdicts{nil: {"https://10.0.0.1"}}.check(t, p)
}

// What Check returns goes on to other parsers, which must find an allowed host too.
func TestCheckedURLsAreUnambiguous(t *testing.T) {
	p := newPolicy(t, guard.Config{Schemes: []string{"https", "app"}, AllowHosts: []string{"example.com"}, AllowCredentials: true})
	r := rand.New(rand.NewPCG(3, 4))
	compared := 0
	for i := range 50_000 {
		raw := []string{"https://", "app://"}[i%2] + randomText(r, urlPieces, 3) + "example.com" + randomText(r, urlPieces, 3)
		u, err := p.Check(raw)
		if err != nil {
			continue
		}
		if again, err := p.Check(u.Href()); again != u {
			t.Fatalf("Check(%q) = %q, which became %q (%v) on a second pass", raw, u, again, err)
		}
		if other, err := url.Parse(u.Href()); err == nil {
			compared++
			if strings.TrimRight(other.Hostname(), ".") != "example.com" {
				t.Fatalf("Check(%q) = %q, where net/url finds the host %q", raw, u, other.Host)
			}
		}
	}
	if compared < 1000 {
		t.Errorf("only %d URLs were compared", compared)
	}
}
