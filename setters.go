package whatwgurl

import "strings"

// Each setter assembles a new URL from the old one's parts, running the
// parser's state for the part that changes, and assigns *u last.
// https://url.spec.whatwg.org/#url-class

// beginEdit readies p to assemble a changed u, given the length of a new part.
func (p *parser) beginEdit(u URL, length int) error {
	if u.IsZero() {
		return ErrZeroURL
	}
	if length > MaxLength {
		return ErrTooLong
	}
	p.source, p.scheme = u.href, u.schemeKind()
	return nil
}

// hasNetworkHost is the opposite of "cannot have a username/password/port".
func (u URL) hasNetworkHost() bool { return u.host < u.path && u.schemeKind() != schemeFile }

// SetHref replaces u with the absolute URL value.
//
// If this or any other setter returns an error, u is unchanged.
func (u *URL) SetHref(value string) error {
	parsed, err := Parse(value)
	if err == nil {
		*u = parsed
	}
	return err
}

// SetProtocol sets the scheme, ignoring a colon and all that follows it.
// A special scheme can only change to another, and likewise for the rest.
//
// As in the Standard, a change to file keeps the host "localhost" and a drive
// letter such as "C|", which parsing the result again would normalize.
func (u *URL) SetProtocol(value string) error {
	var p parser
	if err := p.beginEdit(*u, len(value)); err != nil {
		return err
	}
	value, _ = cutAt(withoutTabsAndNewlines(value), ':')
	if value == "" || schemeLength(value) < len(value) {
		return ErrSchemeInvalid
	}
	from, to := p.scheme, p.writeScheme(value)
	host, port := u.hostParts()
	if from.isSpecial() != to.isSpecial() ||
		to == schemeFile && (u.hasCredentials() || port != "") ||
		from == schemeFile && host == "" {
		return ErrSchemeChange
	}
	if p.scheme = to; u.HasHost() {
		p.beginAuthority(u.credentials())
		p.write(host)
		if port != "" {
			p.portState(leadingNumber(port[1:]))
		}
		p.copyFromPath(*u)
	} else {
		p.beginPath()
		p.write(u.pathPart())
		p.endPath()
		p.copyFromQuery(*u)
	}
	return p.assignTo(u)
}

// SetUsername sets the username. Like the other setters it leaves "%" as it is,
// so pass arbitrary text through [PercentEncode] with [ComponentSet] first.
func (u *URL) SetUsername(value string) error {
	_, password := u.credentials()
	return u.setCredentials(value, password)
}

// SetPassword sets the password. See [URL.SetUsername] about "%".
func (u *URL) SetPassword(value string) error {
	username, _ := u.credentials()
	return u.setCredentials(username, value)
}

func (u *URL) setCredentials(username, password string) error {
	var p parser
	if err := p.beginEdit(*u, len(username)+len(password)); err != nil {
		return err
	}
	if !u.hasNetworkHost() {
		return ErrNoNetworkHost
	}
	p.writeScheme(u.Scheme())
	p.beginAuthority(username, password)
	p.write(u.hostAndPort())
	p.copyFromPath(*u)
	return p.assignTo(u)
}

// SetHost sets the host, and the port too if value has a valid one; otherwise
// the old port stays. It ignores a path, query or fragment in value.
//
// An IPv6 address needs the brackets that [URL.Hostname] drops, or its first
// colon starts a port. To copy a host, pass [URL.Host].
func (u *URL) SetHost(value string) error { return u.setHost(value, true) }

// SetHostname is like [URL.SetHost] but refuses a port. An IPv6 address needs
// its brackets.
func (u *URL) SetHostname(value string) error { return u.setHost(value, false) }

func (u *URL) setHost(value string, allowPort bool) error {
	var p parser
	if err := p.beginEdit(*u, len(value)); err != nil {
		return err
	}
	if u.HasOpaquePath() {
		return ErrOpaquePath
	}
	value = withoutTabsAndNewlines(value)
	host, port := cutAtPort(value[:p.segmentLength(value)])
	_, oldPort := u.hostParts()

	if u.HasHost() {
		p.startWith(*u, u.host)
	} else {
		p.writeScheme(u.Scheme())
		p.beginAuthority("", "")
	}
	var err Error
	switch {
	case port != "" && p.scheme == schemeFile:
		err = ErrNoNetworkHost
	case port != "" && !allowPort:
		err = ErrHostnameHasPort
	case p.scheme == schemeFile:
		err = p.parseFileHost(host)
	default:
		err = p.hostState(host, port != "" || oldPort != "" || u.hasCredentials())
	}
	if err != noError {
		return err
	}
	if p.portState(leadingNumber(withoutDelimiter(port))) != noError {
		p.write(oldPort)
	}
	p.copyFromPath(*u)
	return p.assignTo(u)
}

// SetPort sets the port to the digits that value starts with. An empty value
// removes the port.
func (u *URL) SetPort(value string) error {
	var p parser
	if err := p.beginEdit(*u, len(value)); err != nil {
		return err
	}
	if !u.hasNetworkHost() {
		return ErrNoNetworkHost
	}
	host, _ := u.hostParts()
	p.startWith(*u, u.host)
	p.write(host)
	if value != "" {
		if err := p.portState(leadingNumber(withoutTabsAndNewlines(value))); err != noError {
			return err
		}
	}
	p.copyFromPath(*u)
	return p.assignTo(u)
}

// SetPathname sets the path. Slashes, dot segments and escapes in value keep
// their meaning; to add arbitrary text, see [URL.AppendPath].
func (u *URL) SetPathname(value string) error {
	var p parser
	if err := p.beginEdit(*u, len(value)); err != nil {
		return err
	}
	if u.HasOpaquePath() {
		return ErrOpaquePath
	}
	if value = withoutTabsAndNewlines(value); value == "" && !u.HasHost() {
		value = "/" // an empty path would be read back as an opaque one
	}
	if !consistsOf(value, &pathBytes) && strings.ContainsAny(value, "?#") {
		value = PercentEncode(value, PathSet) // here they do not end the path
	}
	p.startWithAuthority(*u)
	p.pathStartState(value)
	p.copyFromQuery(*u)
	return p.assignTo(u)
}

// SetSearch sets the query, from a value with or without its "?". An empty
// value removes the query. To set parameters, see [URL.SearchParams].
func (u *URL) SetSearch(value string) error {
	var p parser
	if err := p.beginEdit(*u, len(value)); err != nil {
		return err
	}
	p.startWith(*u, u.query)
	if value != "" {
		p.queryState(withoutTabsAndNewlines(strings.TrimPrefix(value, "?")))
	}
	p.endQuery()
	p.write(u.fragmentPart())
	return p.assignTo(u)
}

// SetHash sets the fragment, from a value with or without its "#". An empty
// value removes the fragment.
func (u *URL) SetHash(value string) error {
	var p parser
	if err := p.beginEdit(*u, len(value)); err != nil {
		return err
	}
	p.startWith(*u, u.fragment)
	if value != "" {
		p.fragmentState(withoutTabsAndNewlines(strings.TrimPrefix(value, "#")))
	}
	return p.assignTo(u)
}
