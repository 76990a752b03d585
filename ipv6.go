package whatwgurl

import (
	"encoding/binary"
	"math/bits"
	"net/netip"
	"strings"
)

type ipv6 [8]uint16

const maxIPv6Length = len("[ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff]")

// A gap is the range of pieces that "::" stands for.
type gap struct{ start, end int }

var noGap = gap{len(ipv6{}), len(ipv6{})}

// parse sets a, which must be zero, from s, which has no brackets.
// https://url.spec.whatwg.org/#concept-ipv6-parser
func (a *ipv6) parse(s string, log *errorLog) (gap, Error) {
	i := 0
	if strings.HasPrefix(s, ":") {
		if i++; !strings.HasPrefix(s, "::") {
			return noGap, ErrIPv6InvalidCompression
		}
	}
	n, g := 0, noGap // n counts the pieces so far, and one for the gap
	for ; i < len(s); i++ {
		if n >= len(a) {
			return noGap, ErrIPv6TooManyPieces
		}
		if s[i] == ':' {
			if g != noGap {
				return noGap, ErrIPv6MultipleCompression
			}
			g = gap{n, n + 1}
			n++
			continue
		}

		start, piece := i, uint16(0)
		for end := min(i+4, len(s)); i < end && hexValues[s[i]] != notHex; i++ {
			piece = piece<<4 | uint16(hexValues[s[i]])
		}
		if i < len(s) && (s[i] != ':' || i == len(s)-1) {
			if s[i] != '.' {
				return noGap, ErrIPv6InvalidCodePoint
			}
			if err := a.parseIPv4Ending(n, s[start:]); err != noError {
				return noGap, err
			}
			n += 2
			break
		}
		if s[start] == '0' && i > start+1 {
			log.report(ErrIPv6PieceLeadingZero)
		}
		a[n] = piece
		n++
	}

	if g == noGap && n < len(a) {
		return noGap, ErrIPv6TooFewPieces
	}
	missing := len(a) - n
	for from := n - 1; from >= g.end && missing > 0; from-- {
		a[from+missing], a[from] = a[from], 0
	}
	return gap{g.start, g.end + missing}, noError
}

// parseIPv4Ending sets the pieces n and n+1 from a dotted address.
func (a *ipv6) parseIPv4Ending(n int, s string) Error {
	if s[0] != '.' && n > len(a)-2 {
		return ErrIPv4InIPv6TooManyPieces
	}
	for part := range 4 {
		if part > 0 {
			if s == "" {
				return ErrIPv4InIPv6TooFewParts
			}
			// The digits are all consumed, so anything but a dot fails below.
			s = strings.TrimPrefix(s, ".")
		}
		number, length := leadingNumber(s)
		if length == 0 || length > 1 && s[0] == '0' {
			return ErrIPv4InIPv6InvalidCodePoint
		}
		if number > 255 {
			return ErrIPv4InIPv6OutOfRangePart
		}
		a[n+part/2] = a[n+part/2]<<8 | uint16(number)
		s = s[length:]
	}
	if s != "" {
		return ErrIPv4InIPv6InvalidCodePoint
	}
	return noError
}

// appendTo writes the address in brackets. Unlike netip, it never ends with a
// dotted IPv4 address.
// https://url.spec.whatwg.org/#concept-ipv6-serializer
func (a *ipv6) appendTo(dst []byte) []byte {
	g := a.longestGap()
	dst = append(dst, '[')
	for i := 0; i < len(a); i++ {
		if i == g.start {
			dst = append(dst, "::"...)
			i = g.end - 1
			continue
		}
		if i > 0 && i != g.end {
			dst = append(dst, ':')
		}
		for shift := (bits.Len16(a[i]|1) - 1) &^ 3; shift >= 0; shift -= 4 {
			dst = append(dst, lowerHex[a[i]>>shift&0xF])
		}
	}
	return append(dst, ']')
}

// longestGap returns the first longest run of two or more zero pieces.
// https://url.spec.whatwg.org/#find-the-ipv6-address-compressed-piece-index
func (a *ipv6) longestGap() gap {
	longest, run := noGap, 0
	for i, piece := range a {
		if run++; piece != 0 {
			run = 0
		} else if run > max(1, longest.end-longest.start) {
			longest = gap{i + 1 - run, i + 1}
		}
	}
	return longest
}

func (a *ipv6) addr() netip.Addr {
	var b [16]byte
	for i, piece := range a {
		binary.BigEndian.PutUint16(b[2*i:], piece)
	}
	return netip.AddrFrom16(b)
}
