package url_test

import (
	"iter"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl/internal/testfiles"
)

// checkOnAllInputs runs a property on generated, conformance and real inputs.
func checkOnAllInputs(t *testing.T, check func(*testing.T, string)) {
	run := func(name string, inputs func(testing.TB) []string) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, input := range inputs(t) {
				if check(t, input); t.Failed() {
					return
				}
			}
		})
	}
	run("generated", func(testing.TB) []string { return generate(30_000) })
	run("real", realLinks)
	for _, name := range []string{"cases/parse.json", "wpt/urltestdata.json"} {
		run(name, func(tb testing.TB) (inputs []string) {
			for _, c := range testfiles.Cases[struct{ Input string }](tb, name) {
				inputs = append(inputs, c.Input)
			}
			return inputs
		})
	}
}

func realLinks(tb testing.TB) []string {
	var links []string
	for _, page := range testfiles.Pages(tb) {
		links = append(links, page.Links...)
	}
	return links
}

// grammar lists the choices for each piece of an input, the usual one first.
var grammar = [][]string{
	{"", " ", "\t", "\x00"},
	{"https:", "", "http:", "HTTP:", "ws:", "wss:", "ftp:", "file:", "app:", "httpx:", "1a:"},
	{"//", "", "/", "///", `\\`, `/\`, "/\t/"},
	{"", "@", "u@", "u:p@", ":p@", "u:@", "u%40:p%2F@", "é:p@", "u:%zz@", "a@b@", `a.test\@`},
	{"example.com", "", "EXAMPLE.com", "bücher.example", "b%C3%BCcher.example", "ex%61mple.com", "xn--a", "a{b}", "a｛b", "a<b", "a(b", "a b", "a%25",
		"192.0.2.1", "3221225985", "0xC0.0.2.1.", "１９２.0.2.1", "192.0.2.256", "localhost", "C:", "C|", "a.invalid",
		"[::1]", "[2001:DB8:0::1]", "[::ffff:192.0.2.1]", "[fe80::1%25eth0]", "[::1"},
	{"", ":", ":80", ":443", ":0443", ":0", ":8080", ":99999", ":x", ":1,b:2"},
	{"/", "", `\`, "//"},
	{"a", "", ".", "..", "%2e%2E", "..%2F", "%2F", "%41", "C|", "é", "(a)", "a b", "50%", "\x01", "\xff"},
	{"", "/", `\`, "/..", "/../", "|", "^", "@", "/b"},
	{"", "?", "?q=1", "??", "?a b'é%", `?/../\x`},
	{"", "#", "#f", "#a%20b", "#%", "#(a)|#", `#/../\evil.test`, "#/../\t/evil.test"},
	{"", " ", "\n"},
}

// generate returns the same n inputs each time.
func generate(n int) []string {
	random := rand.New(rand.NewPCG(1, 2))
	inputs := make([]string, n)
	for i := range inputs {
		oddness := 1 + random.IntN(6)
		for _, choices := range grammar {
			if random.IntN(10) < oddness {
				choices = choices[random.IntN(len(choices)):]
			}
			inputs[i] += choices[0]
		}
	}
	return inputs
}

// sequences yields every string of up to n of the pieces.
func sequences(pieces []string, n int) iter.Seq[string] {
	return func(yield func(string) bool) {
		var extend func(prefix []string) bool
		extend = func(prefix []string) bool {
			if !yield(strings.Join(prefix, "")) {
				return false
			}
			for _, piece := range pieces {
				if len(prefix) < n && !extend(append(prefix, piece)) {
					return false
				}
			}
			return true
		}
		extend(nil)
	}
}
