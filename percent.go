package whatwgurl

import (
	"encoding/binary"
	"slices"
	"strings"
	"unsafe"

	"github.com/whatwgurl/whatwgurl/internal/scan"
)

// An EncodeSet is one of the Standard's sets of bytes to percent-encode.
//
// Only [ComponentSet] and [FormSet] encode "%" itself, so only they are safe
// for arbitrary text. The others are what the parser applies to each part.
type EncodeSet uint8

// The percent-encode sets. Each holds the controls and all non-ASCII bytes.
const (
	C0ControlSet    EncodeSet = iota // for opaque paths and opaque hosts
	FragmentSet                      // for fragments
	QuerySet                         // for queries of schemes that are not special
	SpecialQuerySet                  // for queries of special schemes
	PathSet                          // for paths
	UserinfoSet                      // for usernames and passwords
	ComponentSet                     // as JavaScript's encodeURIComponent
	FormSet                          // as HTML forms, with "+" for a space

	filePathSet
	encodeSets
)

// An encoder is an EncodeSet compiled for use.
type encoder struct {
	unchanged scan.Class

	// spellings holds what each byte becomes: up to three bytes, lowest first,
	// and their count in the top byte. Encoding through it takes no branch
	// that depends on the text.
	spellings [256]uint32
}

var encoders [encodeSets]*encoder

func init() {
	for set, encoded := range [...]scan.Set{
		C0ControlSet:    c0ControlEncoded,
		FragmentSet:     fragmentEncoded,
		QuerySet:        queryEncoded,
		SpecialQuerySet: specialQueryEncoded,
		PathSet:         pathEncoded,
		UserinfoSet:     userinfoEncoded,
		ComponentSet:    componentEncoded,
		FormSet:         formEncoded,
		filePathSet:     filePathEncoded,
	} {
		e := new(encoder)
		encoders[set] = e
		e.unchanged = scan.NewClass(encoded.Complement())
		for c := range uint32(256) {
			if e.unchanged.Has(byte(c)) {
				e.spellings[c] = 1<<24 | c
			} else {
				e.spellings[c] = 3<<24 | uint32(upperHex[c&0xF])<<16 | uint32(upperHex[c>>4])<<8 | '%'
			}
		}
	}
	encoders[FormSet].spellings[' '] = 1<<24 | '+'
}

// roomFor returns how many bytes encode needs for s. As it stores four bytes
// at a time, that is three more than it keeps.
func (e *encoder) roomFor(s string) int {
	n := 3
	for _, c := range []byte(s) {
		n += int(e.spellings[c] >> 24)
	}
	return n
}

// encode writes the encoding of s to dst and returns its length.
func (e *encoder) encode(dst []byte, s string) int {
	n := 0
	for _, c := range []byte(s) {
		spelling := e.spellings[c]
		binary.LittleEndian.PutUint32(dst[n:n+4], spelling)
		n += int(spelling >> 24)
	}
	return n
}

// PercentEncode returns s with each byte that is in set written as "%XX".
// The set must be one of the constants.
func PercentEncode(s string, set EncodeSet) string {
	var b builder
	b.source = s
	b.writeEncoded(s, set)
	return b.result()
}

// PercentDecode returns s with each "%XX" replaced by its byte. Any other "%"
// stays, as does "+". The result need not be valid UTF-8.
func PercentDecode(s string) string {
	if indexEscape(s) < 0 {
		return s
	}
	return asString(appendDecoded(make([]byte, 0, len(s)), s, '+'))
}

// escapeAt decodes the "%XX" at s[i], if there is one.
func escapeAt(s string, i int) (c byte, ok bool) {
	if s[i] != '%' || i+2 >= len(s) {
		return 0, false
	}
	high, low := hexValues[s[i+1]], hexValues[s[i+2]]
	return high<<4 | low, high|low != notHex
}

// indexEscape returns the index of the first "%XX" in s, or -1.
func indexEscape(s string) int {
	for i := 0; ; i++ {
		n := strings.IndexByte(s[i:], '%')
		if n < 0 {
			return -1
		}
		i += n
		if _, ok := escapeAt(s, i); ok {
			return i
		}
	}
}

// appendDecoded percent-decodes s, in which "+" stands for the byte plus.
// https://url.spec.whatwg.org/#percent-decode
func appendDecoded(dst []byte, s string, plus byte) []byte {
	n := len(dst)
	dst = slices.Grow(dst, len(s))[:n+len(s)]
	for i := 0; i < len(s); n++ {
		copied := scan.CopyUntil(dst[n:], s[i:], '%', '+')
		if n, i = n+copied, i+copied; i == len(s) {
			break
		}
		if c, ok := escapeAt(s, i); ok {
			dst[n] = c
			i += len("%XX")
		} else {
			if dst[n] = s[i]; s[i] == '+' {
				dst[n] = plus
			}
			i++
		}
	}
	return dst[:n]
}

// asString views b as a string, which is valid for as long as b is unchanged.
func asString(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
