package whatwgurl

import "strings"

// Parse resolves ref against u, as a browser resolves a link on the page u.
// If u is the zero URL, ref must be absolute. Any error is an [Error].
func (u URL) Parse(ref string) (URL, error) {
	if strings.HasPrefix(ref, "/") {
		if resolved, ok := u.joinNormal(ref); ok {
			return resolved, nil
		}
	}
	found, normal := recognize(ref, schemeOther)
	if normal {
		return URL{ref, found.offsets}, nil
	}
	return u.parseByStates(ref, found)
}

// parseByStates is apart from [URL.Parse] to keep the parser's large frame off
// the fast path.
func (u URL) parseByStates(ref string, found findings) (URL, error) {
	var p parser
	p.base = u
	if err := p.run(ref, found); err != noError {
		return URL{}, err
	}
	return p.finish()
}

// ParseWithBase parses base and resolves input against it, like JavaScript's
// new URL(input, base). An error says if it is about the base, and wraps an
// [Error] in that case. To resolve many links, see [URL.Parse].
func ParseWithBase(input, base string) (URL, error) {
	u, err := Parse(base)
	if err != nil {
		return URL{}, baseError(err.(Error))
	}
	return u.Parse(input)
}

// https://url.spec.whatwg.org/#no-scheme-state
func (p *parser) noSchemeState(s string) Error {
	if p.base.IsZero() || p.base.HasOpaquePath() && !strings.HasPrefix(s, "#") {
		return ErrMissingSchemeNonRelativeURL
	}
	p.source = p.base.href
	p.scheme = p.writeScheme(p.base.Scheme())
	if p.scheme == schemeFile {
		return p.fileState(s)
	}
	return p.relativeState(s)
}

// relativeState takes in the relative slash state.
// https://url.spec.whatwg.org/#relative-state
func (p *parser) relativeState(s string) Error {
	s, oneSlash := p.cutSlash(s)
	if rest, twoSlashes := p.cutSlash(s); twoSlashes {
		return p.authorityState(rest)
	}
	p.startWithAuthority(p.base)
	if oneSlash {
		p.pathState(s)
	} else {
		p.relativePath(s)
	}
	return noError
}

// relativePath writes the base's path as changed by s, which starts with no
// slash.
func (p *parser) relativePath(s string) {
	p.write(p.base.pathPart())
	if endsPath(s) {
		p.inheritsQuery = true
		p.afterPath(s)
		return
	}
	p.shortenPath()
	p.pathState(s)
}
