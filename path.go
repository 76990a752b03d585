package whatwgurl

import "strings"

// https://url.spec.whatwg.org/#path-start-state
func (p *parser) pathStartState(s string) {
	p.beginPath()
	if endsPath(s) {
		if p.scheme.isSpecial() {
			p.writeByte('/')
		}
		p.afterPath(s)
		return
	}
	s, _ = p.cutSlash(s)
	p.pathState(s)
}

// pathState adds the segments that start s, of which there is at least one.
// https://url.spec.whatwg.org/#path-state
func (p *parser) pathState(s string) {
	for more := true; more; {
		dots, rest := p.cutDotSegment(s)
		switch dots {
		case 0:
			rest = p.copySegments(s)
		case 2:
			p.shortenPath()
		}
		if s, more = p.cutSlash(rest); dots > 0 && !more {
			p.writeByte('/')
		}
	}
	p.afterPath(s)
}

// cutDotSegment consumes a leading single-dot or double-dot segment, and
// returns its number of dots, or 0 if there is none.
func (p *parser) cutDotSegment(s string) (dots int, rest string) {
	n := 0
	for ; dots < 2 && n < len(s); dots++ {
		if s[n] == '.' {
			n++
		} else if c, ok := escapeAt(s, n); ok && c == '.' {
			n += len("%2e")
		} else {
			break
		}
	}
	if dots == 0 || n < len(s) && !p.endsSegment(s[n]) {
		return 0, s
	}
	return dots, s[n:]
}

// copySegments writes the first segment of s, which is no dot segment, and as
// many more as plainly are none. It stops at the end of a segment.
func (p *parser) copySegments(s string) (rest string) {
	if p.scheme == schemeFile && p.pathText() == "" && startsWithDriveLetter(s) {
		p.checkUnits(s[:2])
		p.writeDriveLetter(s[0])
		return s[2:]
	}
	p.writeByte('/')
	n := pathBytes.Span(s)
	if n > 0 && n < len(s) && s[n-1] == '/' && dotSegmentStarts.Has(s[n]) {
		n--
	}
	end := n + p.segmentLength(s[n:])
	p.checkUnits(s[:end])
	p.write(s[:n])
	if n < end {
		p.writeEncoded(s[n:end], PathSet)
	}
	return s[end:]
}

// https://url.spec.whatwg.org/#shorten-a-urls-path
func (p *parser) shortenPath() {
	path := p.pathText()
	if path == "" || p.scheme == schemeFile && path == driveOf(path) {
		return
	}
	p.truncate(int(p.path) + strings.LastIndexByte(path, '/'))
}

// https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state
func (p *parser) opaquePathState(s string) {
	path, _, _ := cutQueryAndFragment(s)
	p.checkUnits(path)
	p.beginPath()
	// Were the query and fragment removed, a final space would be trimmed off
	// by the next parse.
	start, endsInSpace := strings.CutSuffix(path, " ")
	p.writeEncoded(start, C0ControlSet)
	if endsInSpace {
		p.write("%20")
	}
	p.afterPath(s[len(path):])
}
