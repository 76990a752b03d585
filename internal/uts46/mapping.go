package uts46

import (
	"slices"
	"unicode/utf8"

	"golang.org/x/net/idna"
)

// mapper only maps; it checks no label.
var mapper = idna.New(idna.MapForLookup(), idna.StrictDomainName(false), idna.ValidateLabels(false))

// mapLabel maps domain up to its first dot, in any script, into the empty
// slice label. It also returns the label's flags, and what follows the dot.
func mapLabel(label []rune, domain string) (_ []rune, has flags, rest string, more bool) {
	// Invalid UTF-8 reads as U+FFFD, which is disallowed.
	for i, r := range domain {
		if r == '.' {
			return label, has, domain[i+1:], true
		}
		switch c := classOf(r); {
		case c.flags&(mapped|ignored) == 0:
			label = append(label, r)
			has |= c.flags
		case c.shift != 0:
			r += rune(c.shift)
			label = append(label, r)
			has |= classOf(r).flags
		case c.flags&mapped != 0:
			to := mappingOf(r)
			if to == "." { // a dot is never part of a longer mapping
				return label, has, domain[i+utf8.RuneLen(r):], true
			}
			for _, r := range to {
				label = append(label, r)
				has |= classOf(r).flags
			}
		}
	}
	return label, has, "", false
}

// mappingOf returns what r maps to, for a mapped code point without a shift.
func mappingOf(r rune) string {
	if i, ok := slices.BinarySearch(mappedFrom[:], r); ok {
		return mappedTo[i]
	}
	// With no checks on, a mapped code point gives no error.
	to, _ := mapper.ToUnicode(string(r))
	return to
}
