package main

import (
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// generatedTrials yields count trials, which depend only on seed.
func generatedTrials(seed uint64, count int) iter.Seq[trial] {
	return func(yield func(trial) bool) {
		g := generator{rand.New(rand.NewPCG(seed, 0))}
		for range count {
			if !yield(g.trial()) {
				return
			}
		}
	}
}

// A generator makes inputs from the grammar of URLs and its near misses. They
// are all valid UTF-8, since JavaScript's strings can carry no other bytes.
type generator struct{ *rand.Rand }

func (g generator) trial() trial {
	switch n := g.IntN(100); {
	case n < 25:
		return trial{Input: g.maybeMutate(g.normalURL(), 70)}
	case n < 40:
		return trial{Input: g.url()}
	case n < 55:
		return trial{Input: "https://" + g.internationalHost() + "/"}
	case n < 62:
		return trial{Input: "http://" + g.host() + "/"}
	case n < 82:
		return trial{Input: g.reference(), Base: new(g.start())}
	case n < 95:
		return trial{Input: g.start(), Edits: g.edits(setterNames)}
	case n < 98:
		return trial{Input: g.start() + "?" + g.query(), Edits: g.edits(liveEditNames)}
	}
	return trial{Params: true, Input: g.pick("", "", "?", "??") + g.query(), Edits: g.edits(paramEditNames)}
}

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) chance(percent int) bool { return g.IntN(100) < percent }

func (g generator) maybe(percent int, s string) string {
	if g.chance(percent) {
		return s
	}
	return ""
}

// join returns n results of item with separator between them.
func (g generator) join(n int, separator string, item func() string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, separator)
}

func (g generator) runeOf(alphabet string) string {
	runes := []rune(alphabet)
	return string(runes[g.IntN(len(runes))])
}

// word returns a run of an ASCII alphabet. Its length often crosses the width
// of a vector, and now and then that of a buffer on the stack.
func (g generator) word(alphabet string) string {
	limit := 8
	switch n := g.IntN(100); {
	case n == 0:
		limit = 600
	case n < 20:
		limit = 70
	}
	word := make([]byte, 1+g.IntN(limit))
	for i := range word {
		word[i] = alphabet[g.IntN(len(alphabet))]
	}
	return string(word)
}

// oddity returns a character or short sequence that some state treats specially.
func (g generator) oddity() string {
	switch n := g.IntN(10); {
	case n < 4:
		return string(rune(g.IntN(0x80)))
	case n < 7:
		return g.runeOf("/\\?#@:.%[]| \t\n\r^'`{A0")
	case n < 8:
		return g.runeOf("\u0080\u009f\u00a0\u00adé\u2028\u3002\ue000\ufdd0\ufeff\ufffd\uffff\U0001f600\U0010fffe")
	}
	return g.pick("/.", "/..", "/./", "/../", "//", "%2e", "/%2E", "/%2e%2E/", "/.%2e", "%2f", "%00", "%20", "%4", "%zz",
		"%41", "%C3%A9", "%C3", "%ff", "%ED%A0%80", "%F0%9F%98", "%EF%BB%BF", "%C0%80", "C:", "c|", ":80", ":443", " ?", " #")
}

// maybeMutate inserts, replaces or deletes at one place, or cuts s short there.
func (g generator) maybeMutate(s string, percent int) string {
	if !g.chance(percent) {
		return s
	}
	runes := []rune(s)
	i := g.IntN(len(runes) + 1)
	before, after := string(runes[:i]), string(runes[min(i+1, len(runes)):])
	return before + g.pick(g.oddity()+string(runes[i:]), g.oddity()+after, g.oddity()+after, after, g.maybe(50, g.oddity()))
}

const (
	letters     = "abcdefghijklmnopqrstuvwxyz"
	labelBytes  = letters + "0123456789-"
	pathBytes   = labelBytes + labelBytes + "ABCXYZ_.~!$&()*+,;=:@%"
	suffixBytes = pathBytes + "/?&=[]|"
)

// normalURL returns a URL that is most likely its own serialization.
func (g generator) normalURL() string {
	suffix := g.maybe(40, "?"+g.maybe(90, g.word(suffixBytes))) + g.maybe(25, "#"+g.maybe(90, g.word(suffixBytes)))
	if g.chance(8) {
		return g.pick("mailto:", "data:", "blob:", "urn:") + g.word(pathBytes+"/ ") + suffix
	}
	host := g.join(1+g.IntN(3), ".", func() string { return g.word(labelBytes) }) + g.pick(".com", ".de", ".test", ".mx", "")
	if g.chance(15) {
		host = g.pick("192.0.2."+strconv.Itoa(g.IntN(256)), "[2001:db8::1]", "[::]", "localhost", "xn--bcher-kva.test", "")
	}
	return g.pick("https", "https", "https", "http", "http", "ws", "wss", "ftp", "file", "app", "git+ssh") + "://" + host +
		g.maybe(12, ":"+g.pick("8080", "80", "443", "21", "1", "65535")) +
		"/" + g.join(g.IntN(5), "/", func() string { return g.maybe(95, g.word(pathBytes)) }) + suffix
}

// text returns a few words and oddities.
func (g generator) text() string {
	return g.join(g.IntN(4), "", func() string { return g.pick(g.word(pathBytes), g.oddity(), "a") })
}

func (g generator) scheme() string {
	return g.pick("http", "http", "https", "https", "file", "file", "file", "ws", "wss", "ftp", "app", "app", "blob",
		"HTTP", "hTTps", "FiLe", "httpss", "htt", "a+b-c.1", "c", "blob:https", "blob:ws", "blob:blob:http", "blob:file")
}

func (g generator) port() string {
	return g.pick("", "0", "00", "21", "80", "080", "443", "8080", "65535", "65536", "4294967376", "18446744073709551696",
		"0000000000000000000000443", "-1", "8a", "８", strconv.Itoa(g.IntN(70000)))
}

func (g generator) authority() string {
	return g.maybe(20, g.text()+g.maybe(50, ":"+g.text())+"@") + g.host() + g.maybe(25, ":"+g.port())
}

func (g generator) slash() string { return g.pick("/", "/", "/", "/", `\`) }

func (g generator) segment() string {
	return g.pick("", "", ".", "..", "..", "%2e", "%2E%2e", ".%2E", "%2e.", "...", ".a", "..a", "C:", "d|", "C:a", "1:", "a", "b", g.text(), g.text())
}

func (g generator) path() string {
	return g.join(g.IntN(5), "", func() string { return g.slash() + g.segment() })
}

func (g generator) param() string {
	return g.pick("", "a", "a", "b", "a b", "a+b", "a%20b", "%61", "é", "%C3%A9", "%ff", "\ufffd", "\uffff", "\U0001f600", g.text(), g.text())
}

func (g generator) query() string {
	// Sorting algorithms change their ways past a dozen items.
	return g.join(g.IntN(1+g.IntN(20)), "&", func() string { return g.param() + g.maybe(75, "="+g.param()) })
}

func (g generator) suffix() string { return g.maybe(25, "?"+g.text()) + g.maybe(25, "#"+g.text()) }

func (g generator) url() string {
	rest := g.maybe(75, g.authority())
	if g.chance(20) {
		rest = g.segment()
	}
	slashes := g.pick("//", "//", "//", g.join(g.IntN(5), "", g.slash))
	return g.maybeMutate(g.maybe(5, g.oddity())+g.scheme()+":"+slashes+rest+g.path()+g.suffix(), 20)
}

func (g generator) reference() string {
	switch n := g.IntN(10); {
	case n < 1:
		return g.url()
	case n < 2:
		return g.maybeMutate(g.slash()+g.slash()+g.authority()+g.path()+g.suffix(), 20)
	case n < 4: // a normal link, less its scheme and perhaps more
		parts := strings.SplitAfterN(g.normalURL(), "/", 2+g.IntN(3))
		return g.maybeMutate(g.maybe(60, "/")+parts[len(parts)-1], 40)
	}
	return g.maybeMutate(g.maybe(20, g.scheme()+":")+g.maybe(60, g.segment())+g.maybe(70, g.path())+g.suffix(), 20)
}

// start returns a URL to resolve against or to edit, which mostly parses.
func (g generator) start() string {
	if g.chance(30) {
		return g.pick(g.url(), g.normalURL(), g.normalURL())
	}
	return g.pick("http://h.test", "https://u:p@h.test:80", "http://u@h.test:443", "ws://:p@[::1]", "ftp://192.0.2.1:0", "http://localhost",
		"file://", "file://h.test", "file:///C:", "file://h.test/C|", "app:", "app:/", "app:/./", "app://", "app://h", "app://u:p@h:1",
		"data:a ", "blob:https://h.test") + g.maybe(70, g.path()) + g.suffix()
}

var (
	setterNames    = slices.Sorted(maps.Keys(setters))
	paramEditNames = slices.Sorted(maps.Keys(paramEdits))
	liveEditNames  = slices.Concat(paramEditNames, paramEditNames, []string{"search", "search", "href", "hash", "protocol"})
)

func (g generator) edits(ops []string) []edit {
	edits := make([]edit, 1+g.IntN(5))
	for i := range edits {
		op := g.pick(ops...)
		edits[i] = edit{op, g.param(), g.maybe(92, g.maybeMutate(g.value(op), 20))}
	}
	return edits
}

func (g generator) value(op string) string {
	switch op {
	case "href":
		return g.start()
	case "protocol":
		return g.scheme() + g.pick("", "", ":", "://h")
	case "host", "hostname":
		return g.host() + g.maybe(30, ":"+g.port()) + g.maybe(15, g.path()+g.suffix())
	case "port":
		return g.port()
	case "pathname":
		return g.maybe(40, g.segment()) + g.path() + g.maybe(30, g.suffix())
	case "search":
		return g.pick("", "?", "??") + g.query()
	case "hash":
		return g.pick("", "#", "##") + g.text()
	}
	return g.param()
}
