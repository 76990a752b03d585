package whatwgurl

import (
	"strings"
	"unicode/utf8"
)

// Validate returns every validation error in input, in the order in which the
// Standard's parser meets them, or nil if input is valid as written. If [Parse]
// would fail, its error is the last one. Browsers accept the others, but they
// are worth a warning.
func Validate(input string) []Error { return URL{}.Validate(input) }

// Validate is like the function [Validate], for a ref resolved against u.
func (u URL) Validate(ref string) []Error {
	p := parser{base: u, errorLog: errorLog{validating: true}}
	if err := p.run(ref, findings{}); err != noError {
		p.report(err)
	}
	return p.errors
}

// An errorLog takes the validation errors that do not stop the parser. Checks
// that have no other purpose run only if it is validating.
type errorLog struct {
	validating bool
	reported   bool    // whether there was any error, even if not validating
	errors     []Error // only if validating
}

func (l *errorLog) report(err Error) {
	l.reported = true
	if l.validating {
		l.errors = append(l.errors, err)
	}
}

// reportEach reports err once for each instance of substr in s.
func (l *errorLog) reportEach(err Error, s, substr string) {
	if l.validating {
		for range strings.Count(s, substr) {
			l.report(err)
		}
	}
}

// checkUnits reports each code point of s that starts no URL unit.
func (l *errorLog) checkUnits(s string) {
	if l.validating {
		l.reportInvalidUnits(s)
	}
}

func (l *errorLog) reportInvalidUnits(s string) {
	codePoints, percents := countInvalidUnits(s)
	for range codePoints + percents {
		l.report(ErrInvalidURLUnit)
	}
}

// checkOpaqueHostUnits is like checkUnits, but reports each kind of fault once.
func (l *errorLog) checkOpaqueHostUnits(s string) {
	if l.validating {
		codePoints, percents := countInvalidUnits(s)
		for range min(codePoints, 1) + min(percents, 1) {
			l.report(ErrInvalidURLUnit)
		}
	}
}

// countInvalidUnits counts the code points that are not URL code points, and
// apart from them the percent signs that start no escape.
// https://url.spec.whatwg.org/#url-units
func countInvalidUnits(s string) (codePoints, percents int) {
	for {
		if s = s[urlUnitBytes.Span(s):]; s == "" {
			return codePoints, percents
		}
		r, size := utf8.DecodeRuneInString(s)
		isNoncharacter := 0xFDD0 <= r && r <= 0xFDEF || r&0xFFFE == 0xFFFE
		if r == '%' {
			if _, ok := escapeAt(s, 0); !ok {
				percents++
			}
		} else if size == 1 || r < 0xA0 || isNoncharacter {
			codePoints++
		}
		s = s[size:]
	}
}
