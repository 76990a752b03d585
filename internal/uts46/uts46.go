// Package uts46 converts domains by UTS #46 for Unicode 17, with the options
// that the URL Standard sets. See https://www.unicode.org/reports/tr46/ and
// https://url.spec.whatwg.org/#idna.
//
// Mappings come from x/net/idna and canonical equivalents from
// x/text/unicode/norm, whose Unicode version follows the toolchain. They are
// therefore asked only about single code points and pairs, and only those that
// have not changed since Unicode 15. Generated tables answer the rest, along
// with everyday cases that should not allocate, and hold the properties that
// the validity criteria need.
package uts46

import (
	"strings"
	"unicode/utf8"
)

//go:generate env GOTOOLCHAIN=go1.27.3 go run ./gen

const (
	acePrefix = "xn--"

	maxLabelLength  = 63
	maxDomainLength = 253

	// shortLabel is the number of code points that scratch space on the
	// stack holds. Labels that fit in the DNS need no more.
	shortLabel = 64
)

// AppendASCII appends the Standard's "domain parser ToASCII" of domain, with
// beStrict false, to dst. On failure, which includes invalid UTF-8, it returns
// dst and false. It retains neither argument.
func AppendASCII(dst []byte, domain string) ([]byte, bool) {
	return process(dst, domain, toASCII)
}

// AppendStrictASCII is like [AppendASCII] with beStrict true.
func AppendStrictASCII(dst []byte, domain string) ([]byte, bool) {
	if cannotFitDNS(domain) {
		return dst, false
	}
	out, ok := process(dst, domain, toStrictASCII)
	if len(out)-len(dst) > maxDomainLength {
		return dst, false
	}
	return out, ok
}

// ToUnicode runs the Standard's "domain to Unicode". If that records an error,
// it returns domain and false.
func ToUnicode(domain string) (string, bool) {
	if isPlain(domain) {
		return domain, true
	}
	var buf [maxDomainLength]byte
	out, ok := process(buf[:0], domain, toUnicode)
	if !ok {
		return domain, false
	}
	return string(out), true
}

// cannotFitDNS spots a domain that is too long whatever it maps to, so that
// strict processing only ever buffers a few code points.
func cannotFitDNS(domain string) bool {
	// Normalization merges at most four code points into one.
	room := 4 * maxDomainLength
	if len(domain) <= room {
		return false
	}
	for _, r := range domain {
		if classOf(r).flags&ignored == 0 {
			if room--; room < 0 {
				return true
			}
		}
	}
	return false
}

// isPlain reports whether domain has nothing to map or decode.
func isPlain(domain string) bool {
	for _, c := range []byte(domain) {
		if c >= utf8.RuneSelf || 'A' <= c && c <= 'Z' {
			return false
		}
	}
	return !strings.HasPrefix(domain, acePrefix) && !strings.Contains(domain, "."+acePrefix)
}

type mode int

const (
	toASCII mode = iota
	toStrictASCII
	toUnicode
)

// process is https://www.unicode.org/reports/tr46/#Processing. It takes one
// label at a time, which is sound because nothing composes across a dot.
func process(dst []byte, domain string, m mode) ([]byte, bool) {
	var (
		buf        [shortLabel]rune
		label      = buf[:0]
		out        = dst
		inDomain   flags
		breaksBidi bool
	)
	for {
		var has flags
		var more, ok bool
		label, has, domain, more = mapLabel(label[:0], domain)
		if has&combining != 0 && !surelyNFC(label) {
			label = normalize(label)
			has = flagsOf(label)
		}
		if hasACEPrefix(label) {
			if label, has, ok = decodeLabel(label); !ok {
				return dst, false
			}
		}
		if !isValid(label, has) || m == toStrictASCII && !isStrictlyValid(label, has) {
			return dst, false
		}

		// One right-to-left label puts every label under the bidi rule.
		inDomain |= has
		breaksBidi = breaksBidi || !meetsBidiRule(label, has)
		if breaksBidi && inDomain&(bidiR|bidiAN) != 0 {
			return dst, false
		}

		start := len(out)
		if m == toUnicode || has&nonASCII == 0 {
			for _, r := range label {
				out = utf8.AppendRune(out, r)
			}
		} else if out, ok = appendPunycode(append(out, acePrefix...), label); !ok {
			return dst, false
		}
		if m == toStrictASCII && len(out)-start > maxLabelLength {
			return dst, false
		}
		if !more {
			return out, true
		}
		out = append(out, '.')
	}
}

func hasACEPrefix(label []rune) bool {
	return len(label) >= len(acePrefix) && label[0] == 'x' && label[1] == 'n' && label[2] == '-' && label[3] == '-'
}

// decodeLabel decodes an "xn--" label in place. It checks the criteria that
// mapping and normalization ensure for other labels.
func decodeLabel(ace []rune) (label []rune, has flags, ok bool) {
	label, ok = decodePunycode(ace[:0], ace[len(acePrefix):])
	has = flagsOf(label)
	ok = ok && has&nonASCII != 0 && !hasACEPrefix(label) && (has&combining == 0 || isNFC(label))
	return label, has, ok
}
