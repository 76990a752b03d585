package whatwgurl

import "strings"

// Parse parses an absolute URL as a browser would. Any error is an [Error].
// For input that may be relative, see [URL.Parse].
func Parse(input string) (URL, error) {
	found, normal := recognize(input, schemeOther)
	if normal {
		return URL{input, found.offsets}, nil
	}
	return URL{}.parseByStates(input, found)
}

// MustParse is like [Parse] but panics on an error. It is for constants.
func MustParse(input string) URL {
	u, err := Parse(input)
	if err != nil {
		panic("whatwgurl.MustParse: " + err.Error())
	}
	return u
}

// CanParse reports whether [Parse] would succeed.
func CanParse(input string) bool {
	found, normal := recognize(input, schemeOther)
	if normal {
		return true
	}
	var p parser
	return p.run(input, found) == noError
}

// A parser runs the Standard's basic URL parser.
// https://url.spec.whatwg.org/#concept-basic-url-parser
//
// Each state is a method that takes the input still to be read, consumes a run
// of it, and calls the next state.
type parser struct {
	builder
	errorLog
	base          URL // zero if there is none
	scheme        schemeKind
	inheritsQuery bool // whether the base's query stays if the input has none
}

// run parses input into the builder, given what the fast path found in it.
func (p *parser) run(input string, found findings) (err Error) {
	if len(input) > MaxLength {
		return ErrTooLong
	}
	s := trimControlsAndSpaces(input)
	if p.source = s; len(s) < len(input) {
		p.report(ErrInvalidURLUnit)
	}
	switch {
	case hasTabOrNewline(s[found.fragment:]):
		p.report(ErrInvalidURLUnit)
		var buf [len(p.small)]byte
		err = p.schemeState(asString(appendWithoutTabsAndNewlines(buf[:0], s)))
	case found.host == 0:
		err = p.schemeState(s)
	default:
		err = p.resume(s, found)
	}
	if err == noError && p.length > MaxLength {
		return ErrTooLong
	}
	return err
}

// resume runs the states over only as much of s as is not known to be normal.
func (p *parser) resume(s string, found findings) (err Error) {
	p.scheme = found.scheme
	rest := s[found.path:]
	if found.path != 0 {
		p.keepSource(found.path, found.host)
	} else {
		p.keepSource(found.host-uint32(len("//")), 0)
		if rest, err = p.parseAuthority(s[found.host:]); err != noError {
			return err
		}
	}

	path := len(s) - len(rest)
	switch query, fragment := int(found.query)-path, int(found.fragment)-path; {
	case query <= 0:
		p.pathStartState(rest)
	case isNormalEnding(rest, query, fragment):
		p.copyTail(rest, query, fragment)
	default:
		lastSlash := strings.LastIndexByte(rest[:query], '/')
		p.beginPath()
		p.write(rest[:lastSlash])
		p.pathState(rest[lastSlash+1:])
	}
	return noError
}

// https://url.spec.whatwg.org/#scheme-state
func (p *parser) schemeState(s string) Error {
	n := schemeLength(s)
	if n == 0 || n == len(s) || s[n] != ':' {
		return p.noSchemeState(s)
	}
	p.scheme = p.writeScheme(s[:n])
	s = s[n+1:]

	twoSlashes := strings.HasPrefix(s, "//")
	if p.scheme.isSpecial() && !twoSlashes {
		p.report(ErrSpecialSchemeMissingFollowingSolidus)
	}
	switch {
	case p.scheme == schemeFile:
		return p.fileState(s)
	case twoSlashes:
		return p.authorityState(s[2:])
	case p.scheme.isSpecial() && p.scheme == p.base.schemeKind():
		return p.relativeState(s)
	case p.scheme.isSpecial():
		return p.authorityState(s)
	case strings.HasPrefix(s, "/"):
		p.pathStartState(s)
	default:
		p.opaquePathState(s)
	}
	return noError
}

// https://url.spec.whatwg.org/#authority-state
func (p *parser) authorityState(s string) Error {
	s, err := p.parseAuthority(s)
	if err == noError {
		p.pathStartState(s)
	}
	return err
}

// parseAuthority takes in the special authority ignore slashes state.
func (p *parser) parseAuthority(s string) (rest string, err Error) {
	for p.scheme.isSpecial() && p.startsWithSlash(s) {
		p.report(ErrSpecialSchemeMissingFollowingSolidus)
		s = s[1:]
	}
	// Most often one scan finds the end, and leaves nothing to search.
	plain := nameBytes.Span(s)
	end := plain + p.segmentLength(s[plain:])
	host, rest := s[:end], s[end:]

	var username, password, port string
	if plain < end && strings.IndexByte(host, '@') >= 0 {
		p.reportEach(ErrInvalidCredentials, host, "@")
		at := strings.LastIndexByte(host, '@')
		username, password, _ = strings.Cut(host[:at], ":")
		if host, plain = host[at+1:], 0; host == "" {
			return "", ErrHostMissing
		}
	}
	p.beginAuthority(username, password)

	if plain < len(host) && strings.IndexByte(host, ':') >= 0 {
		_, port = cutAtPort(host[plain:])
	}
	if err := p.hostState(host[:len(host)-len(port)], port != ""); err != noError || len(port) <= len(":") {
		return rest, err
	}
	number, digits := leadingNumber(port[1:])
	if digits < len(port[1:]) {
		return "", ErrPortInvalid
	}
	return rest, p.portState(number, digits)
}

// hostState writes a host. Only a scheme that is not special may have an empty
// one, and then only if nothing else in the URL needs a host.
// https://url.spec.whatwg.org/#host-state
func (p *parser) hostState(host string, needed bool) Error {
	if host == "" && (needed || p.scheme.isSpecial()) {
		return ErrHostMissing
	}
	return p.parseHost(host)
}

// portState writes a port that leadingNumber read. It writes nothing on an error.
// https://url.spec.whatwg.org/#port-state
func (p *parser) portState(number, digits int) Error {
	switch {
	case digits == 0:
		return ErrPortInvalid
	case number > maxPort:
		return ErrPortOutOfRange
	}
	p.writePort(uint16(number), p.scheme)
	return noError
}

// afterPath ends the path, and takes the query and fragment that follow it.
func (p *parser) afterPath(s string) {
	p.endPath()
	if strings.HasPrefix(s, "?") {
		var query string
		query, s = cutAt(s[1:], '#')
		p.queryState(query)
	} else if p.inheritsQuery {
		p.write(p.base.queryPart())
	}
	p.endQuery()
	if s != "" {
		p.fragmentState(s[1:])
	}
}

// https://url.spec.whatwg.org/#query-state
func (p *parser) queryState(s string) {
	p.checkUnits(s)
	p.beginQuery()
	if p.scheme.isSpecial() {
		p.writeEncoded(s, SpecialQuerySet)
	} else {
		p.writeEncoded(s, QuerySet)
	}
}

// https://url.spec.whatwg.org/#fragment-state
func (p *parser) fragmentState(s string) {
	p.checkUnits(s)
	p.beginFragment()
	p.writeEncoded(s, FragmentSet)
}
