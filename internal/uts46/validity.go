package uts46

// isValid checks the criteria that apply in every mode, other than those in
// decodeLabel and meetsBidiRule.
// See https://www.unicode.org/reports/tr46/#Validity_Criteria.
func isValid(label []rune, has flags) bool {
	if has&(notValid|mark|joiner) == 0 {
		return true
	}
	return has&notValid == 0 && classOf(label[0]).flags&mark == 0 &&
		(has&joiner == 0 || meetsJoinerRules(label))
}

// isStrictlyValid adds CheckHyphens, UseSTD3ASCIIRules and the lower bound of
// VerifyDnsLength.
func isStrictlyValid(label []rune, has flags) bool {
	n := len(label)
	return n > 0 && has&notSTD3 == 0 &&
		label[0] != '-' && label[n-1] != '-' &&
		(n < 4 || label[2] != '-' || label[3] != '-')
}

// meetsBidiRule is https://www.rfc-editor.org/rfc/rfc5893#section-2.
func meetsBidiRule(label []rune, has flags) bool {
	if classes := has & anyBidi; classes == bidiL || classes == bidiR || len(label) == 0 {
		return true
	}
	first, last := classOf(label[0]).flags, lastWithout(label, bidiNSM)
	if first&bidiL != 0 {
		return has&(bidiR|bidiAN|bidiOther) == 0 && last&(bidiL|bidiEN) != 0
	}
	return first&bidiR != 0 && has&(bidiL|bidiOther) == 0 &&
		last&(bidiR|bidiAN|bidiEN) != 0 && has&(bidiAN|bidiEN) != bidiAN|bidiEN
}

// meetsJoinerRules is https://www.rfc-editor.org/rfc/rfc5892#appendix-A.1 and
// A.2. Joiners are not transparent, so the scans add up to linear time.
func meetsJoinerRules(label []rune) bool {
	const (
		nonJoiner = '\u200c'
		viramaCCC = 9
	)
	for i, r := range label {
		if classOf(r).flags&joiner == 0 || i > 0 && classOf(label[i-1]).ccc == viramaCCC {
			continue
		}
		if r != nonJoiner ||
			lastWithout(label[:i], transparent)&joinsNext == 0 ||
			firstWithout(label[i+1:], transparent)&joinsPrev == 0 {
			return false
		}
	}
	return true
}

// firstWithout returns the flags of the first code point that lacks skip, or 0.
func firstWithout(s []rune, skip flags) flags {
	for _, r := range s {
		if f := classOf(r).flags; f&skip == 0 {
			return f
		}
	}
	return 0
}

// lastWithout returns the flags of the last code point that lacks skip, or 0.
func lastWithout(s []rune, skip flags) flags {
	for i := len(s) - 1; i >= 0; i-- {
		if f := classOf(s[i]).flags; f&skip == 0 {
			return f
		}
	}
	return 0
}
