package netbytes

import (
	"net/url"
	"testing"
)

func TestAgreesWithNetURL(t *testing.T) {
	for c := range 256 {
		s := string([]byte{'/', byte(c)})
		decoded := url.URL{Path: s, Fragment: s}
		if want := decoded.EscapedPath() == s && decoded.EscapedFragment() == s; ArePlain(s) != want {
			t.Errorf("ArePlain(%q) = %t", s, !want)
		}
		raw := url.URL{Path: s, RawPath: s, Fragment: s, RawFragment: s}
		inPath := raw.EscapedPath() == s || c == '?' // which no path has
		if want := inPath && raw.EscapedFragment() == s; (SpanRaw(s) == len(s)) != want {
			t.Errorf("SpanRaw(%q) = %d", s, SpanRaw(s))
		}
	}
}
