package uts46

// A class holds the properties that a group of code points share.
type class struct {
	flags flags
	ccc   uint8 // Canonical_Combining_Class
	shift int16 // if not zero, a mapped code point r maps to r+shift
}

// flags are the properties of a code point, or their union over a label, which
// decides most checks without a second look at the label.
type flags uint32

const (
	// The IDNA status. A code point with none of these is valid or a
	// deviation, and only then has further flags.
	disallowed flags = 1 << iota
	ignored
	mapped

	nonASCII
	notSTD3 // ASCII other than letters, digits, hyphen and dot
	mark    // General_Category M

	// Bidi_Class, in the groups that the bidi rule tells apart.
	bidiL
	bidiR // R or AL
	bidiAN
	bidiEN
	bidiNSM
	bidiNeutral // ES, CS, ET, ON or BN
	bidiOther

	joiner      // U+200C or U+200D
	joinsNext   // Joining_Type L or D
	joinsPrev   // Joining_Type R or D
	transparent // Joining_Type T

	nonStarter   // ccc is not zero
	composesNext // first of a pair that composes
	composesPrev // NFC_Quick_Check is Maybe
	decomposes

	notValid  = disallowed | ignored | mapped
	anyBidi   = bidiL | bidiR | bidiAN | bidiEN | bidiNSM | bidiNeutral | bidiOther
	combining = nonStarter | composesPrev
)

// classOf returns the class of r, which must be in [0, unicode.MaxRune].
func classOf(r rune) *class {
	return &classes[blocks[uint(blockIndex[uint32(r)/blockSize])*blockSize+uint(r)%blockSize]]
}

func flagsOf(label []rune) (has flags) {
	for _, r := range label {
		has |= classOf(r).flags
	}
	return has
}
