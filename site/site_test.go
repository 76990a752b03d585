package site_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/net/publicsuffix"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/internal/testfiles"
	"github.com/whatwgurl/whatwgurl/site"
)

func TestParts(t *testing.T) {
	for _, tt := range []struct{ url, subdomain, domain, suffix string }{
		{"https://com", "", "", "com"},
		{"https://com.", "", "", "com."},
		{"https://EXAMPLE.COM", "", "example.com", "com"},
		{"https://example.com.", "", "example.com.", "com."},
		{"https://a.b.example.com.", "a.b", "example.com.", "com."},
		{"https://com.com.com", "com", "com.com", "com"},
		{"https://co.uk.", "", "", "co.uk."},
		{"https://www.example.co.uk.:8443", "www", "example.co.uk.", "co.uk."},
		{"https://github.io", "", "", "github.io"},
		{"https://a.example.github.io", "a", "example.github.io", "github.io"},
		{"https://example.ck", "", "", "example.ck"},
		{"https://a.www.ck.", "a", "www.ck.", "ck."},
		{"https://localhost", "", "", "localhost"},
		{"https://é.bücher.test", "xn--9ca", "xn--bcher-kva.test", "test"},
		{"https://192.0.2.1.example.com", "192.0.2.1", "example.com", "com"},
		{"file://a.example.com/share", "a", "example.com", "com"},

		{url: "https://."},
		{url: "https://.example.com"},
		{url: "https://a..example.com"},
		{url: "https://example.com.."},
		{url: "https://192.0.2.1"},
		{url: "https://0xC0.0.2.1."},
		{url: "https://[2001:db8::1]"},
		{url: "redis://www.example.com"},
		{url: "file:///a"},
		{url: "mailto:a@example.com"},
	} {
		host := whatwgurl.MustParse(tt.url).ParsedHost()
		check := func(name string, part func(whatwgurl.Host) (string, bool), want string) {
			if got, ok := part(host); got != want || ok != (want != "") {
				t.Errorf("%s of %s = %q, %t; want %q", name, tt.url, got, ok, want)
			}
		}
		check("Subdomain", site.Subdomain, tt.subdomain)
		check("RegistrableDomain", site.RegistrableDomain, tt.domain)
		check("PublicSuffix", site.PublicSuffix, tt.suffix)
	}
}

func TestPublicSuffixListCases(t *testing.T) {
	parse := func(s string) whatwgurl.Host {
		if s == "null" {
			return whatwgurl.Host{}
		}
		host, err := whatwgurl.ParseHost(s)
		if err != nil {
			t.Fatalf("ParseHost(%q): %v", s, err)
		}
		return host
	}
	cases := 0
	for _, line := range testfiles.Lines(t, "psl/tests.txt") {
		if line == "" || strings.HasPrefix(line, "//") {
			continue
		}
		cases++
		input, expected, _ := strings.Cut(line, " ")
		want := parse(expected).String()
		if got, ok := site.RegistrableDomain(parse(input)); got != want || ok != (want != "") {
			t.Errorf("RegistrableDomain(%s) = %q, %t; want %q", input, got, ok, want)
		}
	}
	if cases == 0 {
		t.Error("the file has no cases")
	}
	t.Log(cases, "cases")
}

func TestSame(t *testing.T) {
	for _, tt := range []struct {
		a, b             string
		same, schemeless bool
	}{
		{"https://example.com", "https://a.b.example.com:8443/c", true, true},
		{"https://example.com", "http://www.example.com", false, true},
		{"https://example.com", "blob:https://www.example.com/id", true, true},
		{"https://bücher.test", "https://www.xn--bcher-kva.test", true, true},
		{"https://example.com", "https://example.com.", false, false},
		{"https://a.example.com.", "https://b.example.com.", true, true},
		{"https://a.test.", "https://b.test.", false, false},
		{"https://a.test..", "https://b.test..", false, false},
		{"https://example.com", "https://example.org", false, false},
		{"https://a.github.io", "https://b.github.io", false, false},
		{"https://github.io", "https://a.github.io", false, false},
		{"https://github.io", "https://github.io:1", true, true},
		{"http://localhost:3000", "ws://localhost:4000", false, true},
		{"https://192.0.2.1", "https://0xC0.0.2.1:1", true, true},
		{"https://192.0.2.1", "https://198.51.2.1", false, false},
		{"https://[2001:db8::1]", "https://[2001:db8:0::1]", true, true},
		{"file://example.com/a", "file://example.com/a", false, false},
		{"app://example.com", "https://example.com", false, false},
		{"data:,a", "data:,a", false, false},
	} {
		a, b := whatwgurl.MustParse(tt.a).Origin(), whatwgurl.MustParse(tt.b).Origin()
		if site.Same(a, b) != tt.same || site.Same(b, a) != tt.same {
			t.Errorf("Same(%s, %s) is not %t both ways", tt.a, tt.b, tt.same)
		}
		if site.SameSchemeless(a, b) != tt.schemeless || site.SameSchemeless(b, a) != tt.schemeless {
			t.Errorf("SameSchemeless(%s, %s) is not %t both ways", tt.a, tt.b, tt.schemeless)
		}
	}
}

// An update of x/net must not leave the package's documentation behind.
func TestDocumentedDate(t *testing.T) {
	source, err := os.ReadFile("site.go")
	if err != nil {
		t.Fatal(err)
	}
	date := regexp.MustCompile(`\d{4}-\d\d-\d\d`).Find(source)
	if list := publicsuffix.List.String(); date == nil || !strings.Contains(list, string(date)) {
		t.Errorf("the documentation dates the list %q, but it is %s", date, list)
	}
}

func BenchmarkRegistrableDomain(b *testing.B) {
	var hosts []whatwgurl.Host
	for _, link := range testfiles.Lines(b, "links/absolute.txt") {
		if u, err := whatwgurl.Parse(link); err == nil {
			hosts = append(hosts, u.ParsedHost())
		}
	}
	run := func(name string, lookUp func(whatwgurl.Host)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for _, host := range hosts {
					lookUp(host)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(hosts)), "ns/host")
		})
	}
	run("site", func(h whatwgurl.Host) { site.RegistrableDomain(h) })
	run("publicsuffix", func(h whatwgurl.Host) { publicsuffix.EffectiveTLDPlusOne(h.String()) })
}
