package whatwgurl

import "strings"

// Parse parses an absolute URL as a browser would. Any error is an [Error].
// For input that may be relative, see [URL.Parse].
func Parse(input string) (URL, error) { return URL{}.Parse(input) }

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
	if _, ok := recognize(input); ok {
		return true
	}
	var p parser
	return p.run(input) == noError
}

// A parser runs the Standard's basic URL parser.
// https://url.spec.whatwg.org/#concept-basic-url-parser
//
// Each state is a method that takes the input still to be read, consumes a run
// of it, and calls the next state. In every state the first "#" starts the
// fragment and the first "?" before it starts the query, so those two parts
// are cut off beforehand, and the other states see only what precedes them.
type parser struct {
	builder
	errorLog
	base        URL // zero if there is none
	scheme      schemeKind
	hasQuery    bool // whether the input has one
	hasFragment bool // likewise

	inheritsQuery bool // whether the result takes the base's query
}

// run parses input into the builder.
func (p *parser) run(input string) Error {
	if len(input) > MaxLength {
		return ErrTooLong
	}
	s := trimControlsAndSpaces(input)
	if len(s) < len(input) {
		p.report(ErrInvalidURLUnit)
	}
	p.source = s
	if hasTabOrNewline(s) {
		p.report(ErrInvalidURLUnit)
		var buf [len(p.small)]byte
		s = asString(appendWithoutTabsAndNewlines(buf[:0], s))
	}

	s, query, fragment := cutQueryAndFragment(s)
	p.hasQuery, p.hasFragment = query != "", fragment != ""
	if err := p.schemeState(s); err != noError {
		return err
	}
	p.endPath()
	if p.hasQuery {
		p.queryState(query[1:])
	} else if p.inheritsQuery {
		p.write(p.base.queryPart())
	}
	p.endQuery()
	if p.hasFragment {
		p.fragmentState(fragment[1:])
	}
	if p.length > MaxLength {
		return ErrTooLong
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

// authorityState takes in the special authority ignore slashes state.
// https://url.spec.whatwg.org/#authority-state
func (p *parser) authorityState(s string) Error {
	for p.scheme.isSpecial() && p.startsWithSlash(s) {
		p.report(ErrSpecialSchemeMissingFollowingSolidus)
		s = s[1:]
	}
	authority, path := p.cutAtSlash(s)

	var username, password string
	if strings.IndexByte(authority, '@') >= 0 {
		p.reportEach(ErrInvalidCredentials, authority, "@")
		at := strings.LastIndexByte(authority, '@')
		username, password, _ = strings.Cut(authority[:at], ":")
		if authority = authority[at+1:]; authority == "" {
			return ErrHostMissing
		}
	}
	p.beginAuthority(username, password)

	host, port := cutAtPort(authority)
	if err := p.hostState(host, port != ""); err != noError {
		return err
	}
	if port = withoutDelimiter(port); port != "" {
		if countDigits(port) < len(port) {
			return ErrPortInvalid
		}
		if err := p.portState(port); err != noError {
			return err
		}
	}
	p.pathStartState(path)
	return noError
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

// portState writes the port that s starts with. It writes nothing on an error.
// https://url.spec.whatwg.org/#port-state
func (p *parser) portState(s string) Error {
	n := countDigits(s)
	if n == 0 {
		return ErrPortInvalid
	}
	port, ok := parsePort(s[:n])
	if !ok {
		return ErrPortOutOfRange
	}
	p.writePort(port, p.scheme)
	return noError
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

// startsWithSlash counts a backslash as a slash in special URLs.
func (p *parser) startsWithSlash(s string) bool {
	return s != "" && (s[0] == '/' || s[0] == '\\' && p.scheme.isSpecial())
}

// cutSlash consumes a leading slash.
func (p *parser) cutSlash(s string) (rest string, found bool) {
	if !p.startsWithSlash(s) {
		return s, false
	}
	if s[0] == '\\' {
		p.report(ErrInvalidReverseSolidus)
	}
	return s[1:], true
}

// cutAtSlash splits s before its first slash.
func (p *parser) cutAtSlash(s string) (before, rest string) {
	before, _ = cutAt(s, '/')
	if p.scheme.isSpecial() {
		before, _ = cutAt(before, '\\')
	}
	return before, s[len(before):]
}
