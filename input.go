package whatwgurl

import (
	"strings"

	"github.com/whatwgurl/whatwgurl/internal/scan"
)

// This file cleans and cuts input for the parser's states.

const maxPort = 65535

func trimControlsAndSpaces(s string) string {
	for s != "" && s[0] <= ' ' {
		s = s[1:]
	}
	for s != "" && s[len(s)-1] <= ' ' {
		s = s[:len(s)-1]
	}
	return s
}

func hasTabOrNewline(s string) bool {
	return scan.HasByteBelow(s, '\r'+1) && strings.ContainsAny(s, "\t\n\r")
}

func appendWithoutTabsAndNewlines(dst []byte, s string) []byte {
	n := len(dst)
	dst = append(dst, s...)
	for _, c := range []byte(s) {
		if c != '\t' && c != '\n' && c != '\r' {
			dst[n] = c
			n++
		}
	}
	return dst[:n]
}

func withoutTabsAndNewlines(s string) string {
	if !hasTabOrNewline(s) {
		return s
	}
	return asString(appendWithoutTabsAndNewlines(nil, s))
}

// cutAt splits s before the first delimiter, which thus starts rest.
func cutAt(s string, delimiter byte) (before, rest string) {
	if i := strings.IndexByte(s, delimiter); i >= 0 {
		return s[:i], s[i:]
	}
	return s, ""
}

// cutQueryAndFragment returns the query and fragment with their delimiters.
func cutQueryAndFragment(s string) (before, query, fragment string) {
	s, fragment = cutAt(s, '#')
	before, query = cutAt(s, '?')
	return before, query, fragment
}

// endsPath reports whether s is empty or starts a query or a fragment.
func endsPath(s string) bool { return s == "" || s[0] == '?' || s[0] == '#' }

// startsWithSlash counts a backslash as a slash in special URLs.
func (p *parser) startsWithSlash(s string) bool {
	return s != "" && (s[0] == '/' || s[0] == '\\' && p.scheme.isSpecial())
}

// cutSlash consumes a leading slash.
func (p *parser) cutSlash(s string) (rest string, found bool) {
	if !p.startsWithSlash(s) {
		return s, false
	}
	if s[0] == '\\' {
		p.report(ErrInvalidReverseSolidus)
	}
	return s[1:], true
}

// endsSegment reports whether c ends a path segment or an authority.
func (p *parser) endsSegment(c byte) bool {
	return delimiterBytes.Has(c) && (c != '\\' || p.scheme.isSpecial())
}

// segmentLength returns the length of the path segment or authority that starts s.
func (p *parser) segmentLength(s string) int {
	for i, c := range []byte(s) {
		if p.endsSegment(c) {
			return i
		}
	}
	return len(s)
}

// cutAtPort splits s before its first colon outside brackets.
func cutAtPort(s string) (host, port string) {
	insideBrackets := false
	for i, c := range []byte(s) {
		switch {
		case c == '[' || c == ']':
			insideBrackets = c == '['
		case c == ':' && !insideBrackets:
			return s[:i], s[i:]
		}
	}
	return s, ""
}

// leadingNumber reads the decimal digits that start s, and returns how many
// there are. A number over maxPort is cut down to the smallest such number.
func leadingNumber(s string) (number, digits int) {
	for ; digits < len(s) && isDigit(s[digits]); digits++ {
		number = min(number*10+int(s[digits]-'0'), maxPort+1)
	}
	return number, digits
}
