package guard_test

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/guard"
	"github.com/whatwgurl/whatwgurl/internal/testfiles"
)

func longDenyList() guard.Config {
	var c guard.Config
	for i := range 10_000 {
		c.DenyHosts = append(c.DenyHosts, fmt.Sprintf("*.host%d.test", i))
	}
	return c
}

func TestAllocations(t *testing.T) {
	p := newPolicy(t, longDenyList())
	for _, raw := range []string{"https://www.example.com/a?b", "https://a.host7.test/", "http://192.0.0.9/", "http://[::1]/"} {
		if n := testing.AllocsPerRun(10, func() { p.Check(raw) }); n > 0 {
			t.Errorf("Check(%q) allocates %v times, want 0", raw, n)
		}
	}
	for target, most := range map[string]float64{"https://example.com/a": 0, "https://evil.test/": 0, "/a?b#c": 1} {
		if n := testing.AllocsPerRun(10, func() { guard.Redirect(loginPage, target) }); n > most {
			t.Errorf("Redirect(%q) allocates %v times, want at most %v", target, n, most)
		}
	}
}

// cycle times f on each of the inputs in turn.
func cycle[T any](b *testing.B, name string, inputs []T, f func(T)) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			f(inputs[i%len(inputs)])
		}
	})
}

func BenchmarkRedirect(b *testing.B) {
	type link struct {
		base    whatwgurl.URL
		netBase *url.URL
		target  string
	}
	var links []link
	for _, page := range testfiles.Pages(b) {
		base := whatwgurl.MustParse(page.Base)
		netBase, err := base.NetURL()
		if err != nil {
			b.Fatal(err)
		}
		for _, target := range page.Links {
			links = append(links, link{base, netBase, target})
		}
	}
	cycle(b, "guard", links, func(l link) { guard.Redirect(l.base, l.target) })
	cycle(b, "net-url-resolve-only", links, func(l link) { l.netBase.Parse(l.target) })
}

func BenchmarkCheck(b *testing.B) {
	links := testfiles.Lines(b, "links/absolute.txt")
	plain, listed := newPolicy(b, guard.Config{}), newPolicy(b, longDenyList())
	cycle(b, "default", links, func(s string) { plain.Check(s) })
	cycle(b, "10000-patterns", links, func(s string) { listed.Check(s) })
	cycle(b, "net-url-parse-only", links, func(s string) { url.Parse(s) })
}
