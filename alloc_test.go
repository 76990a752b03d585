//go:build !race

package whatwgurl_test

import (
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
)

func checkAllocations(t *testing.T, name string, want float64, f func()) {
	t.Helper()
	if got := testing.AllocsPerRun(10, f); got != want {
		t.Errorf("%.80s: %v allocations, want %v", name, got, want)
	}
}

func TestParseAllocations(t *testing.T) {
	long := strings.Repeat("a", 5000)
	for want, inputs := range [][]string{
		0: {
			"https://example.com/a/b.html?q=1#f", "https://u:p@example.com:8443/.well-known/%C3%A9", "http://192.0.2.1:81/",
			"http://[2001:db8::1]/", "file:///C:/a", "app://Host", "app:/.//a", "mailto:a@example.com", "data:," + long,
			"https://u@h/" + long + "|", " https://h/\n",
			"example.com", "https://h:70000/", "https://[::g]/", "HTTPS://a b/", "https://é\ufffd/",
		},
		1: {
			"HTTPS://Example.com:443", "https://h/a/../b c?é#`", "http://0x7F.1/", "http://[0::1]/", "https://h/a\tb",
			"https://bücher.example/", "https://%65.test/", "https://H/" + long,
		},
	} {
		for _, input := range inputs {
			checkAllocations(t, input, float64(want), func() { whatwgurl.Parse(input) })
		}
	}
	checkAllocations(t, "CanParse", 0, func() { whatwgurl.CanParse("HTTPS://Bücher.example/a b") })
	checkAllocations(t, "Validate", 0, func() { whatwgurl.Validate("https://example.com/a?b#c") })
}

func TestEditAllocations(t *testing.T) {
	base := whatwgurl.MustParse("https://example.com/a/b?x=1&y=a+b#f")
	for _, ref := range []string{"c", "../c", "/c?d", "//h/", "?q", "#g"} {
		checkAllocations(t, ref, 1, func() { base.Parse(ref) })
	}
	for property, value := range map[string]string{
		"protocol": "ws", "username": "u", "host": "H:1", "port": "1", "pathname": "c d", "search": "q", "hash": "g",
	} {
		u, set := new(whatwgurl.URL), setters[property]
		checkAllocations(t, property, 1, func() { *u = base; set(u, value) })
	}
	checkAllocations(t, "Get", 0, func() { u := base; u.SearchParams().Get("x") })
	checkAllocations(t, "Get that decodes", 1, func() { u := base; u.SearchParams().Get("y") })
	checkAllocations(t, "Set", 1, func() { u := base; u.SearchParams().Set("x", "é") })

	var alone whatwgurl.SearchParams
	for range 1000 {
		alone.Append("a", "b")
	}
	checkAllocations(t, "amortised Append", 0, func() { alone.Append("a", "b") })
}
