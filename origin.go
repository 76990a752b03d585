package whatwgurl

import "strings"

// An Origin is the scheme, host and port by which browsers tell sites apart,
// or else it is opaque, and the same as no other. The zero value is opaque.
//
// Compare origins with [Origin.Same]. They do not support ==, which would
// equate any two opaque ones.
type Origin struct {
	_     [0]func()
	tuple string // serialized; empty if opaque
}

const opaqueOrigin = "null"

// Origin returns the origin of u. It is opaque unless the scheme is http,
// https, ws, wss or ftp, or u is a blob: URL of an http or https origin.
// https://url.spec.whatwg.org/#origin
func (u URL) Origin() Origin {
	if u.schemePart() == "blob:" {
		u, _ = Parse(u.pathPart())
		if kind := u.schemeKind(); kind != schemeHTTP && kind != schemeHTTPS {
			return Origin{}
		}
	}
	switch kind := u.schemeKind(); {
	case kind == schemeOther || kind == schemeFile:
		return Origin{}
	case u.hasCredentials():
		return Origin{tuple: u.schemePart() + "//" + u.hostAndPort()}
	}
	return Origin{tuple: u.href[:u.path]}
}

// ParseOrigin parses the value of an Origin header: "null", or a URL that
// has only a scheme, a host and perhaps a port. As with [URL.Origin], the
// result is opaque unless the scheme is http, https, ws, wss or ftp.
func ParseOrigin(header string) (Origin, error) {
	if header == opaqueOrigin {
		return Origin{}, nil
	}
	n := schemeLength(header)
	hostAndPort, ok := strings.CutPrefix(header[n:], "://")
	if !ok || strings.ContainsFunc(hostAndPort, isNotInOrigin) {
		return Origin{}, ErrOriginInvalid
	}
	u, err := Parse(header)
	return u.Origin(), err
}

func isNotInOrigin(r rune) bool {
	return r <= ' ' || r == '/' || r == '\\' || r == '?' || r == '#' || r == '@'
}

// String returns the origin as in an Origin header, such as
// "https://example.com:8443", or "null" if it is opaque.
func (o Origin) String() string {
	if o.IsOpaque() {
		return opaqueOrigin
	}
	return o.tuple
}

// IsOpaque reports whether o has no scheme, host and port.
func (o Origin) IsOpaque() bool { return o.tuple == "" }

// Same reports whether o and other are the same origin. It is false if either
// is opaque.
func (o Origin) Same(other Origin) bool { return !o.IsOpaque() && o.tuple == other.tuple }
