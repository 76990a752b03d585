package main

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/idna"
)

func (g generator) host() string {
	switch n := g.IntN(10); {
	case n < 2:
		return g.maybeMutate(g.ipv4(), 15)
	case n < 4:
		return g.maybeMutate("["+g.ipv6()+"]", 25)
	case n < 5:
		return g.internationalHost()
	case n < 7:
		return g.maybeMutate(g.join(1+g.IntN(4), ".", func() string { return g.word(labelBytes) }), 40)
	}
	return g.pick("h.test", "h.test", "h", "H.Test.", "localhost", "LocalHost", "loc%61lhost", "ｌocalhost", "", ".", "..", "a..b", "C:", "c|", "a.0x", "a.1.")
}

func (g generator) ipv4() string {
	return g.join(min(1+g.IntN(7), 4)+g.IntN(12)/11, ".", g.ipv4Number) + g.maybe(15, g.pick(".", ".", ".."))
}

func (g generator) ipv4Number() string {
	if g.chance(8) {
		return g.pick("", "0x", "0X", "00", "08", "0xg", "1e1", "a", "-1", "１", "０ｘ１", "%31", "%EF%BC%91", "\u00ad1", "18446744073709551617")
	}
	n := uint64(g.IntN(256))
	if g.chance(15) {
		n = 1<<(8*g.IntN(5)) - uint64(g.IntN(2))
	}
	return fmt.Sprintf(g.pick("%d", "%d", "%d", "%d", "%d", "%#x", "%#X", "0%o", "0x000000000%x"), n)
}

func (g generator) ipv6() string {
	piece := func() string {
		if g.chance(5) {
			return g.pick("00", "01", "0abc", "ABCD", "00000", "12345", "g", "")
		}
		return g.pick("0", "0", "1", "ffff", strconv.FormatUint(g.Uint64N(1<<16), 16))
	}
	s := g.join(6+g.IntN(4), ":", piece)
	if g.chance(60) {
		s = g.join(g.IntN(6), ":", piece) + "::" + g.join(g.IntN(5), ":", piece)
	}
	if g.chance(25) {
		number := func() string {
			return g.pick("0", "1", "255", "192", strconv.Itoa(g.IntN(280)), g.pick("2", "01", "", "2560", "1a"))
		}
		s = strings.TrimSuffix(s, ":") + ":" + g.join(4+g.IntN(8)/7-g.IntN(8)/7, ".", number)
	}
	return s
}

// alphabets each gather code points that interact in UTS #46.
var alphabets = []string{
	"abcxn-1éüßςẞİıſK",                                                                                           // case folding and deviations
	"aeou\u0300\u0301\u0308\u0323\u0327\u0328\u0338\u0344\u0345\u034f",                                           // composition and reordering
	"αηω\u0313\u0314\u0342\u0345\u1f82Σς",                                                                        // long compositions
	"\u05d0\u05d1\u05b0\u05bc\ufb2a\u2135-1",                                                                     // Hebrew
	"\u0627\u0628\u0644\u0640\u064b\u0653\u0661\u06f11\u200c",                                                    // Arabic, and three kinds of digit
	"\u0628\u0628\u0627\u094d\u200c\u200c\u200d1",                                                                // several joiners in one label
	"\u0915\u0937\u093c\u094d\u0958\u200c\u200d",                                                                 // viramas
	"\u1820\u1821\ua872\u180b\u1885\u200c",                                                                       // joining from left to right
	"\u1100\u1161\u11a8\uac00\uac01\u3131\u314f\u115f\u3164",                                                     // Hangul
	"\u0b47\u0b3e\u0b57\u0cc6\u0cc2\u0cd5\u0dd9\u0dcf\u0dca\u0f71\u0f73\u0f80",                                   // vowel signs that compose
	"\U000105d2\u0307\U00011382\U000113c2\U000113b8\U000113c9\U0001611e\U0001611f\U00016129\U00016d63\U00016d67", // compositions since Unicode 16
	"a\u0897\u1acf\u1add\U00010d4a\U00010d50\U00010d69\U00010ec2\U00010940\U0001ccd6\ua7cb\ua7ce",                // other recent additions
	"日本語カｶﾞ\u3099㍿㌀\U0002f868\U000323b0",                                                                         // East Asian
	"ｘｎ－a１０．。｡\u00ad\u200b\ufe0f\u2060\ufeff",                                                                    // mapped to ASCII or to nothing
	"a_*=<≠≮\u0338／：＠％℀⒈\u00a0¨\ufdfa",                                                                           // mapped to what hosts forbid
	"a☕\U0001f468\u200d\ufe0f\u20e3©",                                                                            // symbols
}

func (g generator) internationalHost() string {
	host := g.join(1+g.IntN(1+g.IntN(4)), g.pick(".", ".", ".", "。", "．"), g.label) + g.pick("", "", "", "", ".", ".test", ".é")
	if g.chance(5) {
		return fmt.Sprintf("%%%s", strings.ReplaceAll(fmt.Sprintf("% X", host), " ", "%"))
	}
	return host
}

func (g generator) label() string {
	switch n := g.IntN(100); {
	case n < 65:
		return g.unicodeLabel()
	case n < 80:
		label, _ := idna.Punycode.ToASCII(g.unicodeLabel()) // encodes without checking
		return g.maybeMutate(g.pick(label, label, strings.ToUpper(label)), 15)
	case n < 87:
		return "xn--" + g.word(labelBytes)
	case n < 90:
		return g.pick("", "xn--", "xn---", "xn--a-", "xn--é", "xn--ib9b66e", "xn--xn---epa", "ab--c", "é--a", "éa--b", "-a", "a-", "1", "0x1")
	case n < 94: // about as long as DNS allows
		return strings.Repeat("a", 53+g.IntN(12)) + g.maybe(50, "é")
	}
	return g.word(labelBytes)
}

func (g generator) unicodeLabel() string {
	alphabet, length := g.pick(alphabets...), 1+g.IntN(7)
	switch n := g.IntN(100); {
	case n < 10:
		alphabet += g.pick(alphabets...)
	case n < 25: // neighbours are mostly of one script
		first := rune(g.IntN(1 << (12 + g.IntN(6))))
		alphabet = string([]rune{first, first + 1, first + 7, first + 30})
	case n < 27:
		alphabet += string(g.Int32N(unicode.MaxRune + 1))
	case n < 30: // past the 30 marks of stream-safe text, and past any label of DNS
		return g.runeOf(alphabet) + g.join(25+g.IntN(50), "", func() string { return g.runeOf("\u0301\u0308\u0323\u0327") })
	case n < 32:
		length = 50 + g.IntN(250)
	case n < 36: // joiners, most of them in a context that allows one
		return g.join(2+g.IntN(3), g.pick("\u200c", "\u200c", "\u200d"), func() string {
			return g.pick("\u0628", "\u0628", "\u0628\u094d", "\u064b\u0628\u064b", "\u0627", "\u06281", "1")
		})
	}
	first := []rune(alphabet)[:1]
	return g.maybe(40, string(first)) + g.join(length, "", func() string { return g.runeOf(alphabet) })
}
