package whatwgurl

import (
	"encoding/binary"
	"math/bits"
	"net/netip"
	"strings"
)

type ipv6 [8]uint16

const maxIPv6Length = len("[ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff]")

// parse sets a, which must be zero, from s, which has no brackets.
// https://url.spec.whatwg.org/#concept-ipv6-parser
func (a *ipv6) parse(s string, log *errorLog) Error {
	if strings.HasPrefix(s, ":") {
		if !strings.HasPrefix(s, "::") {
			return ErrIPv6InvalidCompression
		}
		s = s[1:]
	}
	n := 0 // pieces so far, counting one for the "::"
	compress, compressed := 0, false
	for s != "" {
		if n == len(a) {
			return ErrIPv6TooManyPieces
		}
		if s[0] == ':' {
			if compressed {
				return ErrIPv6MultipleCompression
			}
			n++
			s, compress, compressed = s[1:], n, true
			continue
		}

		piece, length := uint16(0), 0
		for ; length < min(4, len(s)) && hexValues[s[length]] != notHex; length++ {
			piece = piece<<4 | uint16(hexValues[s[length]])
		}
		rest := s[length:]
		if strings.HasPrefix(rest, ".") {
			if err := a.parseIPv4Ending(n, s); err != noError {
				return err
			}
			n += 2
			break
		}
		if rest != "" && (rest[0] != ':' || len(rest) == 1) {
			return ErrIPv6InvalidCodePoint
		}
		if length > 1 && s[0] == '0' {
			log.report(ErrIPv6PieceLeadingZero)
		}
		a[n] = piece
		n++
		s = withoutDelimiter(rest)
	}

	if !compressed && n < len(a) {
		return ErrIPv6TooFewPieces
	}
	for from, to := n-1, len(a)-1; from >= compress && from < to; from, to = from-1, to-1 {
		a[to], a[from] = a[from], 0
	}
	return noError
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
		length := countDigits(s)
		if length == 0 || length > 1 && s[0] == '0' {
			return ErrIPv4InIPv6InvalidCodePoint
		}
		number, ok := parsePort(s[:length])
		if !ok || number > 255 {
			return ErrIPv4InIPv6OutOfRangePart
		}
		a[n+part/2] = a[n+part/2]<<8 | number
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
	start, end := a.compressedPieces()
	dst = append(dst, '[')
	for i := 0; i < len(a); i++ {
		if i == start {
			dst = append(dst, "::"...)
			i = end - 1
			continue
		}
		if i > 0 && i != end {
			dst = append(dst, ':')
		}
		for shift := (bits.Len16(a[i]|1) - 1) &^ 3; shift >= 0; shift -= 4 {
			dst = append(dst, lowerHex[a[i]>>shift&0xF])
		}
	}
	return append(dst, ']')
}

// compressedPieces returns the first longest run of two or more zero pieces,
// or an empty run at the end.
// https://url.spec.whatwg.org/#find-the-ipv6-address-compressed-piece-index
func (a *ipv6) compressedPieces() (start, end int) {
	start, end = len(a), len(a)
	run := 0
	for i, piece := range a {
		if run++; piece != 0 {
			run = 0
		} else if run > max(1, end-start) {
			start, end = i+1-run, i+1
		}
	}
	return start, end
}

func (a *ipv6) addr() netip.Addr {
	var b [16]byte
	for i, piece := range a {
		binary.BigEndian.PutUint16(b[2*i:], piece)
	}
	return netip.AddrFrom16(b)
}
