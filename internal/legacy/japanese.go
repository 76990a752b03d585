package legacy

import "unicode/utf8"

// lookUpJIS is lookUp with the substitutes that the Japanese encoders share.
func (e *encoder) lookUpJIS(r rune) code {
	switch r {
	case '¥':
		r = '\\'
	case '‾':
		r = '~'
	case '\u2212': // the minus sign
		r = '\uFF0D'
	}
	return e.lookUp(r)
}

// https://encoding.spec.whatwg.org/#euc-jp-encoder
func (e *encoder) eucJP(r rune) {
	c := e.lookUpJIS(r)
	if c > 0xFFFF { // browsers read JIS X 0212, but do not write it
		c = none
	}
	e.emit(r, c)
}

// https://encoding.spec.whatwg.org/#shift_jis-encoder
func (e *encoder) shiftJIS(r rune) {
	c := e.lookUpJIS(r)
	// IBM's extensions have two codes each. x/text writes those that NEC gave
	// them, and browsers IBM's own.
	switch {
	case r == 0x80:
		c = 0x80
	case 0xED40 <= c && c <= 0xEEEC: // kanji, in the same order from 0xFA5C
		n := shiftJISPointer(c) - shiftJISPointer(0xED40) + shiftJISPointer(0xFA5C)
		c = (0xC1+n/188)<<8 | trail(n%188)
	case 0xEEEF <= c && c <= 0xEEF8: // small Roman numerals
		c += 0xFA40 - 0xEEEF
	case 0xEEFA <= c && c <= 0xEEFC: // punctuation
		c += 0xFA55 - 0xEEFA
	}
	e.emit(r, c)
}

// shiftJISPointer returns the place in the index of a code from 0xE040 on.
func shiftJISPointer(c code) code {
	n := (c>>8-0xC1)*188 + c&0xFF - 0x40
	if c&0xFF > 0x7F {
		n--
	}
	return n
}

// A state is the character set that ISO-2022-JP has shifted to.
type state uint8

const (
	ascii state = iota
	roman       // as ascii, but with "¥" for "\" and "‾" for "~"
	jis0208
)

var escapes = [...]string{ascii: "\x1B(B", roman: "\x1B(J", jis0208: "\x1B$B"}

func (e *encoder) shift(to state) {
	if e.state != to {
		e.state = to
		e.out = append(e.out, escapes[to]...)
	}
}

// fullwidthKatakana holds the substitutes for U+FF61 to U+FF9F, three bytes each.
// https://encoding.spec.whatwg.org/#index-iso-2022-jp-katakana
const fullwidthKatakana = "。「」、・ヲァィゥェォャュョッー" +
	"アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゛゜"

// https://encoding.spec.whatwg.org/#iso-2022-jp-encoder
func (e *encoder) iso2022JP(r rune) {
	switch {
	case r == 0x0E || r == 0x0F || r == 0x1B: // these would shift the decoder
		r = utf8.RuneError
	case 0xFF61 <= r && r <= 0xFF9F:
		r, _ = utf8.DecodeRuneInString(fullwidthKatakana[3*(r-0xFF61):])
	}
	c := e.lookUpJIS(r)
	switch {
	case c != none && c > 0xFF:
		e.shift(jis0208)
	case r == '¥' || r == '‾':
		e.shift(roman)
	case r == '\\' || r == '~' || e.state == jis0208:
		e.shift(ascii)
	}
	e.emit(r, c)
}
