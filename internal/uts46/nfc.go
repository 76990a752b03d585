package uts46

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// maxBMP bounds what norm is asked about. Every canonical equivalence added
// since Unicode 15 lies above it.
const maxBMP = 0xFFFF

// A pair is two code points, the first in the upper half.
type pair uint64

// surelyNFC is https://www.unicode.org/reports/tr15/#Detecting_Normalization_Forms,
// except that it also passes a Maybe that plainly does not compose. Those are
// everyday letters in several scripts of India.
func surelyNFC(label []rune) bool {
	var starter rune
	var prevCCC uint8
	for _, r := range label {
		c := classOf(r)
		if c.flags&composesPrev != 0 {
			if _, ok := compose(starter, r); ok || (classOf(starter).flags|c.flags)&decomposes != 0 {
				return false
			}
		}
		if c.ccc == 0 {
			starter = r
		} else if c.ccc < prevCCC {
			return false
		}
		prevCCC = c.ccc
	}
	return true
}

func isNFC(label []rune) bool {
	return surelyNFC(label) || slices.Equal(label, normalize(slices.Clone(label)))
}

// normalize converts label to NFC, reusing its memory. Running norm.NFC over
// the label would not do: it inserts U+034F after 30 combining marks.
func normalize(label []rune) []rune {
	var buf [shortLabel]rune
	s := buf[:0]
	for _, r := range label {
		s = appendDecomposed(s, r)
	}
	sortMarks(s)

	label = label[:0]
	starter := -1
	for _, r := range s {
		ccc := classOf(r).ccc
		if last := len(label) - 1; starter >= 0 && (starter == last || classOf(label[last]).ccc < ccc) {
			if composite, ok := compose(label[starter], r); ok {
				label[starter] = composite
				continue
			}
		}
		if ccc == 0 {
			starter = len(label)
		}
		label = append(label, r)
	}
	return label
}

// appendDecomposed appends the canonical decomposition of r. Hangul syllables
// stay whole, as they would only compose again.
func appendDecomposed(s []rune, r rune) []rune {
	if classOf(r).flags&decomposes == 0 {
		return append(s, r)
	}
	if r > maxBMP {
		p := pairs[slices.Index(composites[:], r)]
		return appendDecomposed(appendDecomposed(s, rune(p>>32)), rune(p))
	}
	for _, part := range string(norm.NFD.PropertiesString(string(r)).Decomposition()) {
		s = append(s, part)
	}
	return s
}

// sortMarks puts each run of non-starters in canonical order.
func sortMarks(s []rune) {
	for start := 0; start < len(s); start++ {
		end := start
		for end < len(s) && classOf(s[end]).ccc != 0 {
			end++
		}
		if end-start > 1 {
			slices.SortStableFunc(s[start:end], func(a, b rune) int {
				return cmp.Compare(classOf(a).ccc, classOf(b).ccc)
			})
		}
		start = end
	}
}

// compose returns the primary composite of a pair, if it has one.
func compose(first, second rune) (rune, bool) {
	if classOf(first).flags&composesNext == 0 || classOf(second).flags&composesPrev == 0 {
		return 0, false
	}
	if first >= utf8.RuneSelf && max(first, second) <= maxBMP {
		nfc := norm.NFC.String(string(first) + string(second))
		composite, size := utf8.DecodeRuneInString(nfc)
		return composite, size == len(nfc)
	}
	if i, ok := slices.BinarySearch(pairs[:], pair(first)<<32|pair(second)); ok {
		return composites[i], true
	}
	return 0, false
}
