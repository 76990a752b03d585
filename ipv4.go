package whatwgurl

import (
	"math"
	"net/netip"
	"strings"
)

type ipv4 uint32

// endsInNumber takes a lower-case domain.
// https://url.spec.whatwg.org/#ends-in-a-number-checker
func endsInNumber(domain string) bool {
	domain = strings.TrimSuffix(domain, ".")
	i, decimal := len(domain), true
	for ; i > 0 && hexValues[domain[i-1]] != notHex; i-- {
		decimal = decimal && isDigit(domain[i-1])
	}
	before, hex := strings.CutSuffix(domain[:i], "0x")
	return (hex || decimal && i < len(domain)) && (before == "" || before[len(before)-1] == '.')
}

// parseIPv4 takes a lower-case domain that ends in a number. It reports an
// error to log if and only if s is not how the address is serialized.
// https://url.spec.whatwg.org/#concept-ipv4-parser
func parseIPv4(s string, log *errorLog) (ipv4, Error) {
	s, trailingDot := strings.CutSuffix(s, ".")
	if trailingDot {
		log.report(ErrIPv4EmptyPart)
	}
	parts := strings.Count(s, ".") + 1
	if parts > 4 {
		return 0, ErrIPv4TooManyParts
	}
	if parts < 4 {
		log.report(ErrIPv4TooFewParts)
	}

	var address, number, leading uint64 // leading is the union of all numbers but the last
	for range parts {
		address, leading = address<<8|number, leading|number
		var ok bool
		if number, s, ok = cutIPv4Number(s, log); !ok {
			return 0, ErrIPv4NonNumericPart
		}
	}
	lastBits := 8 * (5 - parts)
	if leading > 255 || number>>lastBits != 0 {
		return 0, ErrIPv4OutOfRangePart
	}
	if number > 255 {
		log.report(ErrIPv4OutOfRangePart)
	}
	return ipv4(address<<lastBits | number), noError
}

// cutIPv4Number consumes a number and any dot after it. A number too large for
// an address is cut down to the smallest such number.
// https://url.spec.whatwg.org/#ipv4-number-parser
func cutIPv4Number(s string, log *errorLog) (number uint64, rest string, ok bool) {
	radix, i := uint64(10), 0
	if len(s) >= 2 && s[0] == '0' && s[1] != '.' {
		if radix, i = 8, 1; s[1] == 'x' {
			radix, i = 16, 2
		}
	}
	for ; i < len(s) && s[i] != '.'; i++ {
		digit := uint64(hexValues[s[i]])
		if digit >= radix {
			return 0, "", false
		}
		number = min(number*radix+digit, math.MaxUint32+1)
	}
	if radix != 10 {
		log.report(ErrIPv4NonDecimalPart)
	}
	return number, withoutDelimiter(s[i:]), i > 0
}

// https://url.spec.whatwg.org/#concept-ipv4-serializer
func (a ipv4) appendTo(dst []byte) []byte { return a.addr().AppendTo(dst) }

func (a ipv4) addr() netip.Addr {
	return netip.AddrFrom4([4]byte{byte(a >> 24), byte(a >> 16), byte(a >> 8), byte(a)})
}
