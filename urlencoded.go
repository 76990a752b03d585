package whatwgurl

import (
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/whatwgurl/whatwgurl/internal/scan"
)

// This file reads and writes application/x-www-form-urlencoded text.
// https://url.spec.whatwg.org/#application/x-www-form-urlencoded

var (
	// literalFormBytes decode to themselves.
	literalFormBytes = scan.NewClass(scan.Of("%+").Complement())
	// stableFormBytes come back unchanged from decoding and encoding.
	stableFormBytes = scan.NewClass(formEncoded.Complement().Plus(scan.Of("+")))
)

// A formText is a name or a value, still encoded.
type formText string

// A formPair is a name and a value as they stand between ampersands.
type formPair string

func (p formPair) name() formText {
	name, _ := cutAt(string(p), '=')
	return formText(name)
}

func (p formPair) cut() (name, value formText) {
	name = p.name()
	return name, formText(withoutDelimiter(string(p[len(name):])))
}

func (p formPair) value() formText {
	_, value := p.cut()
	return value
}

// hasName is like [formText.is]. Most pairs are told by their first byte.
func (p formPair) hasName(name string) bool {
	return (name == "" || p[0] == name[0] || !literalFormBytes.Has(p[0])) && p.name().is(name)
}

// formPairs yields the pairs in query, none of which is empty.
func formPairs(query string) iter.Seq[formPair] {
	return func(yield func(formPair) bool) {
		for rest := query; rest != ""; rest = withoutDelimiter(rest) {
			var pair string
			if pair, rest = cutAt(rest, '&'); pair != "" && !yield(formPair(pair)) {
				return
			}
		}
	}
}

func countFormPairs(query string) (n int) {
	for range formPairs(query) {
		n++
	}
	return n
}

// bytesInto returns the bytes that t stands for. They may be stored in buf.
func (t formText) bytesInto(buf []byte) string {
	if consistsOf(string(t), &literalFormBytes) {
		return string(t)
	}
	return asString(appendDecoded(buf, string(t), ' '))
}

func (t formText) bytes() string  { return t.bytesInto(nil) }
func (t formText) decode() string { return toValidUTF8(t.bytes()) }

// is reports whether t decodes to s, which must be valid UTF-8.
func (t formText) is(s string) bool {
	var buf [64]byte
	b := t.bytesInto(buf[:0])
	return b == s || !utf8.ValidString(b) && strings.Contains(s, string(utf8.RuneError)) && toValidUTF8(b) == s
}

// toValidUTF8 puts U+FFFD where browsers do, which is not where
// strings.ToValidUTF8 does.
func toValidUTF8(s string) string {
	if utf8.ValidString(s) {
		return s
	}
	// The decoder cannot fail, and the clone keeps s from escaping to the heap.
	valid, _ := unicode.UTF8.NewDecoder().String(strings.Clone(s))
	return valid
}

// A formWriter adds a query of names and values to a builder.
type formWriter struct {
	builder
	hasPairs   bool
	serialized bool // whether the pairs to be copied are as the serializer wrote them
}

func (w *formWriter) beginPair() {
	if w.hasPairs {
		w.writeByte('&')
	} else {
		w.beginQuery()
	}
	w.hasPairs = true
}

// writePair encodes and adds a pair.
func (w *formWriter) writePair(name, value string) {
	w.beginPair()
	w.writeEncoded(name, FormSet)
	w.writeByte('=')
	w.writeEncoded(value, FormSet)
}

// copyPair adds a pair that is encoded already, though perhaps not as the
// serializer would have it.
func (w *formWriter) copyPair(pair formPair) {
	w.beginPair()
	if w.serialized {
		w.write(string(pair))
		return
	}
	name, value := pair.cut()
	w.reencode(name)
	w.writeByte('=')
	w.reencode(value)
}

func (w *formWriter) copyPairs(query string) {
	for pair := range formPairs(query) {
		w.copyPair(pair)
	}
}

func (w *formWriter) reencode(t formText) {
	n := stableFormBytes.Span(string(t))
	w.write(string(t[:n]))
	if n < len(t) {
		var buf [512]byte
		w.writeEncoded(toValidUTF8(t[n:].bytesInto(buf[:0])), FormSet)
	}
}
