package whatwgurl

import (
	"cmp"
	"slices"
)

// A sortedPair is a pair with what orders it: its decoded name, then its place.
type sortedPair struct {
	formPair
	key   string
	index int
}

// sortedFormPairs returns the pairs in query in the order of [SearchParams.Sort],
// given how to decode their names.
func sortedFormPairs(query string, decode func(formText) string) []sortedPair {
	pairs := make([]sortedPair, 0, countFormPairs(query))
	for pair := range formPairs(query) {
		pairs = append(pairs, sortedPair{pair, decode(pair.name()), len(pairs)})
	}
	// The library's stable sort is slower by a logarithmic factor.
	slices.SortFunc(pairs, func(a, b sortedPair) int {
		return cmp.Or(compareUTF16(a.key, b.key), a.index-b.index)
	})
	return pairs
}

// compareUTF16 orders strings by their UTF-16 code units. It is a total order
// on invalid UTF-8 too.
func compareUTF16(a, b string) int {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return utf16Rank(a[i]) - utf16Rank(b[i])
		}
	}
	return len(a) - len(b)
}

// utf16Rank orders the first bytes in which two strings differ. UTF-16 agrees
// with UTF-8, except that it puts U+E000 to U+FFFF, which start with 0xEE or
// 0xEF, after all that needs a surrogate pair.
func utf16Rank(c byte) int {
	if c == 0xEE || c == 0xEF {
		return int(c) + 0x100
	}
	return int(c)
}
