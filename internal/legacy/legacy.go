// Package legacy encodes queries as the Encoding Standard's encoders do.
//
// It borrows the tables of an x/text encoding, so that a program links only
// those that it uses, and corrects them where browsers differ.
// https://encoding.spec.whatwg.org/
package legacy

import (
	"bytes"
	"math/bits"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/encoding"
)

// Encode returns s in the output encoding for enc. It does all of the URL
// Standard's "percent-encode after encoding" but the percent-encoding of the
// encoder's bytes. Invalid UTF-8 is kept as it is.
//
// Encode gives up once the result is longer than limit, and returns that much.
func Encode(s string, enc encoding.Encoding, limit int) string {
	e := encoder{enc: enc, table: enc.NewEncoder()}

	// Package charset hides an encoding's name, but the code of U+4E00 tells
	// them apart.
	var write func(*encoder, rune)
	switch e.lookUp('一') {
	case none:
		write = (*encoder).singleByte
	case 0xD2BB:
		write = (*encoder).gb18030
	case 0xA440:
		write = (*encoder).big5
	case 0xB0EC:
		write = (*encoder).eucJP
	case 0x306C:
		write = (*encoder).iso2022JP
	case 0x88EA:
		write = (*encoder).shiftJIS
	case 0xECE9:
		write = (*encoder).eucKR
	default:
		// https://encoding.spec.whatwg.org/#get-an-output-encoding
		return s
	}

	e.out = make([]byte, 0, len(s))
	for s != "" && len(e.out) <= limit {
		r, size := utf8.DecodeRuneInString(s)
		if r == utf8.RuneError && size == 1 {
			e.shift(ascii)
			e.out = append(e.out, s[0])
		} else {
			write(&e, r)
		}
		s = s[size:]
	}
	e.shift(ascii)
	return string(e.out)
}

// A code is the one to four bytes of a character, as a big-endian number.
type code uint32

// none is the code of a character that the encoding lacks.
const none = ^code(0)

type encoder struct {
	enc     encoding.Encoding
	table   *encoding.Encoder
	state   state // always ascii, except in ISO-2022-JP
	out     []byte
	scratch [utf8.UTFMax + 16]byte
}

// lookUp returns the code that x/text has for r.
func (e *encoder) lookUp(r rune) code {
	if r < utf8.RuneSelf {
		return code(r)
	}
	src, dst := utf8.AppendRune(e.scratch[:0], r), e.scratch[utf8.UTFMax:]
	n, _, err := e.table.Transform(dst, src, true)
	// Package charset's encoders write "&#N;" rather than fail.
	if err != nil || dst[0] == '&' && n > 1 {
		return none
	}
	dst = dst[:n]
	if rest, ok := bytes.CutPrefix(dst, []byte(escapes[jis0208])); ok {
		dst = bytes.TrimSuffix(rest, []byte(escapes[ascii]))
	}
	var c code
	for _, b := range dst {
		c = c<<8 | code(b)
	}
	return c
}

// emit writes c, or a character reference to r if c is none.
func (e *encoder) emit(r rune, c code) {
	if c == none {
		e.out = append(e.out, "%26%23"...)
		e.out = strconv.AppendInt(e.out, int64(r), 10)
		e.out = append(e.out, "%3B"...)
		return
	}
	for i := (bits.Len32(uint32(c)) - 1) / 8; i >= 0; i-- {
		e.out = append(e.out, byte(c>>(8*i)))
	}
}

// https://encoding.spec.whatwg.org/#single-byte-encoder
func (e *encoder) singleByte(r rune) {
	c := e.lookUp(r)
	if c == none && r <= 0x9F {
		// A C1 control has its own byte, if no other character took it.
		if s, _ := e.enc.NewDecoder().String(string([]byte{byte(r)})); s == "\uFFFD" {
			c = code(r)
		}
	}
	e.emit(r, c)
}

// https://encoding.spec.whatwg.org/#euc-kr-encoder
func (e *encoder) eucKR(r rune) { e.emit(r, e.lookUp(r)) }

// trail returns the nth trail byte of Shift_JIS or GBK, which skip 0x7F.
func trail(n code) code {
	if 0x40+n < 0x7F {
		return 0x40 + n
	}
	return 0x41 + n
}
