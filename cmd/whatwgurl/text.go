package main

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// printable returns s with Go's escapes, such as \n, \u202e and \xff, for all
// that a terminal would act on or not show.
func printable(s string) string {
	return escapeHidden(s, func(char string) string {
		return strings.Trim(strconv.QuoteToASCII(char), `"`)
	})
}

// escapeHidden replaces each hidden character and each byte that is not UTF-8.
func escapeHidden(s string, escape func(char string) string) string {
	var b strings.Builder
	written := 0
	for i := 0; i < len(s); {
		if ' ' <= s[i] && s[i] <= '~' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if size == 1 || isHidden(r) {
			b.WriteString(s[written:i])
			b.WriteString(escape(s[i : i+size]))
			written = i + size
		}
		i += size
	}
	if written == 0 {
		return s
	}
	return b.String() + s[written:]
}

// isHidden reports whether r is a control, a line separator or a format
// character, as the bidi controls are. It spares the two joiners, without which
// Persian words and many emoji are misspelled.
func isHidden(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) && !unicode.Is(unicode.Join_Control, r)
}

// cells returns how many columns of a terminal s takes.
func cells(s string) int {
	n := 0
	for _, r := range s {
		n += runeCells(r)
	}
	return n
}

func runeCells(r rune) int {
	if unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// cutCells splits s after as much of it as fits in limit columns.
func cutCells(s string, limit int) (fits, rest string) {
	for i, r := range s {
		if limit -= runeCells(r); limit < 0 {
			return s[:i], s[i:]
		}
	}
	return s, ""
}

// wrap breaks s into one or more lines of at most limit columns, after a space
// or one of the other breaks if that leaves the line more than half full.
func wrap(s string, limit int, breaks string) []string {
	var wrapped []string
	for {
		line, rest := cutCells(s, limit)
		if rest == "" {
			return append(wrapped, line)
		}
		if i := strings.LastIndexAny(line, " "+breaks); rest[0] != ' ' && i >= len(line)/2 {
			line = line[:i+1]
		}
		wrapped = append(wrapped, strings.TrimRight(line, " "))
		s = strings.TrimPrefix(s[len(line):], " ")
	}
}

// distinct returns the first of each value in list, which has few different ones.
func distinct[T comparable](list []T) []T {
	var firsts []T
	for _, v := range list {
		if !slices.Contains(firsts, v) {
			firsts = append(firsts, v)
		}
	}
	return firsts
}
