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

// formPairs yields the names and values in query.
func formPairs(query string) iter.Seq2[formText, formText] {
	return func(yield func(name, value formText) bool) {
		for rest := query; rest != ""; {
			var pair string
			pair, rest = cutAt(rest, '&')
			rest = withoutDelimiter(rest)
			name, value := cutAt(pair, '=')
			if pair != "" && !yield(formText(name), formText(withoutDelimiter(value))) {
				return
			}
		}
	}
}

// decodeInto decodes t. The result may be stored in buf.
func (t formText) decodeInto(buf []byte) string {
	if consistsOf(string(t), &literalFormBytes) {
		return string(t)
	}
	return toValidUTF8(asString(appendDecoded(buf, string(t), ' ')))
}

func (t formText) decode() string { return t.decodeInto(nil) }

// is reports whether t decodes to s, which must be valid UTF-8.
func (t formText) is(s string) bool {
	if t == "" || s == "" {
		return string(t) == s
	}
	if t[0] != s[0] && literalFormBytes.Has(t[0]) {
		return false
	}
	var buf [64]byte
	return t.decodeInto(buf[:0]) == s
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
	hasPairs bool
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
func (w *formWriter) copyPair(name, value formText) {
	w.beginPair()
	w.reencode(name)
	w.writeByte('=')
	w.reencode(value)
}

func (w *formWriter) copyPairs(query string) {
	for name, value := range formPairs(query) {
		w.copyPair(name, value)
	}
}

func (w *formWriter) reencode(t formText) {
	n := stableFormBytes.Span(string(t))
	w.write(string(t[:n]))
	if n < len(t) {
		var buf [512]byte
		w.writeEncoded(t[n:].decodeInto(buf[:0]), FormSet)
	}
}
