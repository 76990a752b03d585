package whatwgurl

import (
	"net/url"
	"strings"
)

// MaxLength is the most bytes that an input or a resulting URL may have.
const MaxLength = 32 << 20

// A URL is a parsed URL.
//
// It is a small value: assignment copies it, it can be a map key, and two
// URLs are == exactly when they have the same [URL.Href]. Any number of
// goroutines may read one. The zero value is no URL at all, and its getters
// return "".
type URL struct {
	// Four words is the most that the compiler keeps in registers, and a URL
	// that went through memory would make Parse much slower. So the ends of
	// the scheme, username and hostname, which take a few steps to find, are
	// not stored.
	href string
	offsets
}

// offsets says where the parts of an href start. They never decrease, and a
// part's span includes its delimiter, so a missing part is an empty span.
//
//	https://user:pass@example.com:8443/a/b?q#f
//	                  ^host           ^path
//	                                      ^query
//	                                        ^fragment
type offsets struct {
	host     uint32 // follows "/" or "@" if there is a host, else equals path
	path     uint32 // follows the pathMarker, if there is one
	query    uint32 // at the "?", else equals fragment
	fragment uint32 // at the "#", else equals len(href)
}

// The parts as they stand in the href. Unlike the getters, these tell a
// missing part from an empty one.

func (u URL) hostAndPort() string  { return u.href[u.host:u.path] }
func (u URL) pathPart() string     { return u.href[u.path:u.query] }
func (u URL) queryPart() string    { return u.href[u.query:u.fragment] }
func (u URL) fragmentPart() string { return u.href[u.fragment:] }

// schemePart includes the colon.
func (u URL) schemePart() string { return u.href[:strings.IndexByte(u.href, ':')+1] }

func (u URL) schemeKind() schemeKind { return kindOfScheme(u.Scheme()) }

func (u URL) hasCredentials() bool { return u.host > 0 && u.href[u.host-1] == '@' }

func (u URL) credentials() (username, password string) {
	if !u.hasCredentials() {
		return "", ""
	}
	username, password, _ = strings.Cut(u.href[len(u.schemePart())+len("//"):u.host-1], ":")
	return username, password
}

// hostParts returns the serialized host, and the port with its colon.
func (u URL) hostParts() (host, port string) {
	s := u.hostAndPort()
	i := len(s) - 1
	for i > 0 && isDigit(s[i]) {
		i--
	}
	if i > 0 && s[i] == ':' {
		return s[:i], s[i:]
	}
	return s, ""
}

// withoutDelimiter returns what follows the first byte of a part.
func withoutDelimiter(part string) string { return part[min(1, len(part)):] }

// unlessEmpty hides a part that is only a delimiter, as the Standard's getters do.
func unlessEmpty(part string) string {
	if len(part) <= 1 {
		return ""
	}
	return part
}

// Href returns the whole URL in its normal form, which is ASCII.
func (u URL) Href() string { return u.href }

// String returns [URL.Href], password included. For logs, see [URL.Redacted].
func (u URL) String() string { return u.href }

// Protocol returns the scheme and its colon, such as "https:".
func (u URL) Protocol() string { return u.schemePart() }

// Scheme returns the scheme, such as "https".
func (u URL) Scheme() string { return u.href[:max(0, strings.IndexByte(u.href, ':'))] }

// Username returns the username, percent-encoded.
func (u URL) Username() string {
	username, _ := u.credentials()
	return username
}

// Password returns the password, percent-encoded.
func (u URL) Password() string {
	_, password := u.credentials()
	return password
}

// Host returns the host and any port, such as "example.com:8443" or "[::1]".
func (u URL) Host() string { return u.hostAndPort() }

// Hostname returns the host without its port. As in net/url, and unlike in
// JavaScript, an IPv6 address loses its brackets; [URL.ParsedHost] keeps them.
func (u URL) Hostname() string {
	host, _ := u.hostParts()
	if strings.HasPrefix(host, "[") {
		return host[1 : len(host)-1]
	}
	return host
}

// Port returns the port, or "" if there is none. The scheme's default port
// counts as none; see [URL.EffectivePort].
func (u URL) Port() string {
	_, port := u.hostParts()
	return withoutDelimiter(port)
}

// EffectivePort returns the port, or else the scheme's default port. It
// reports false if there is neither.
func (u URL) EffectivePort() (uint16, bool) {
	if _, port := u.hostParts(); port != "" {
		number, _ := leadingNumber(port[1:])
		return uint16(number), true
	}
	return u.schemeKind().defaultPort()
}

// Pathname returns the path, percent-encoded. To decode it, see [URL.Segments].
func (u URL) Pathname() string { return u.pathPart() }

// Search returns the query with its "?", or "" if it is missing or empty.
func (u URL) Search() string { return unlessEmpty(u.queryPart()) }

// Hash returns the fragment with its "#", or "" if it is missing or empty.
func (u URL) Hash() string { return unlessEmpty(u.fragmentPart()) }

// IsZero reports whether u is the zero URL.
func (u URL) IsZero() bool { return u.href == "" }

// IsSpecial reports whether the scheme is one that browsers have rules for:
// http, https, ws, wss, ftp or file.
func (u URL) IsSpecial() bool { return u.schemeKind().isSpecial() }

// HasHost reports whether u has a host, even an empty one as in "file:///a".
func (u URL) HasHost() bool { return u.host > 0 && u.href[u.host-1] == '/' || u.hasCredentials() }

// HasQuery reports whether u has a query, even an empty one as in "/a?".
func (u URL) HasQuery() bool { return u.query < u.fragment }

// HasFragment reports whether u has a fragment, even an empty one as in "/a#".
func (u URL) HasFragment() bool { return int(u.fragment) < len(u.href) }

// HasOpaquePath reports whether the path is plain text rather than a list of
// segments, as in "mailto:a@example.com".
func (u URL) HasOpaquePath() bool {
	return !u.IsZero() && !u.HasHost() && !strings.HasPrefix(u.pathPart(), "/")
}

// Redacted returns [URL.Href] with any password replaced by "xxxxx".
func (u URL) Redacted() string {
	_, password := u.credentials()
	if password == "" {
		return u.href
	}
	at := int(u.host) - 1
	return u.href[:at-len(password)] + "xxxxx" + u.href[at:]
}

// RequestURI returns the path and query, as an HTTP request would carry them.
func (u URL) RequestURI() string {
	if u.path == u.query && !u.IsZero() {
		return "/" + u.queryPart()
	}
	return u.href[u.path:u.fragment]
}

// Query returns a copy of the query as net/url reads it, which drops malformed
// pairs. To read it as browsers do, or to edit it, see [URL.SearchParams].
func (u URL) Query() url.Values {
	values, _ := url.ParseQuery(withoutDelimiter(u.queryPart()))
	return values
}
