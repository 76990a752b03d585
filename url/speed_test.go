package url_test

import (
	neturl "net/url"
	"testing"

	"github.com/whatwgurl/whatwgurl/internal/testfiles"
	"github.com/whatwgurl/whatwgurl/url"
)

func BenchmarkParse(b *testing.B) {
	benchmarkParsers(b, testfiles.Lines(b, "links/absolute.txt"))
}

func BenchmarkParseRelative(b *testing.B) {
	var links []string
	for _, link := range realLinks(b) {
		if u, err := neturl.Parse(link); err == nil && !u.IsAbs() {
			links = append(links, link)
		}
	}
	benchmarkParsers(b, links)
}

func benchmarkParsers(b *testing.B, links []string) {
	run := func(name string, parse func(string) (*url.URL, error)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for _, link := range links {
					parse(link)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(links)), "ns/link")
		})
	}
	run("url", url.Parse)
	run("net-url", neturl.Parse)
}
