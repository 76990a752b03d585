package whatwgurl

import (
	"net/url"
	"strings"

	"github.com/whatwgurl/whatwgurl/internal/netbytes"
)

// NetURL returns a new [url.URL] for which net/http requests the same host,
// port, path and query as a browser would for u.
//
// Escapes stay as they are. The few bytes that net/url does not allow in a path
// or fragment are escaped too: "|" becomes "%7C", and a stray "%" becomes "%25".
// The error is [ErrNotNetURL] if net/url cannot hold the host, as in
// "https://a{b}.test", or [ErrZeroURL].
func (u URL) NetURL() (*url.URL, error) {
	if u.IsZero() {
		return nil, ErrZeroURL
	}
	n := &url.URL{
		Scheme:     u.Scheme(),
		Host:       u.hostAndPort(),
		RawQuery:   withoutDelimiter(u.queryPart()),
		ForceQuery: u.queryPart() == "?",
	}
	if !netbytes.ArePlain(n.Host) {
		parsed, err := url.Parse("//" + n.Host)
		if err != nil {
			return nil, ErrNotNetURL
		}
		n.Host = parsed.Host
	}
	if username, password := u.credentials(); password != "" {
		n.User = url.UserPassword(PercentDecode(username), PercentDecode(password))
	} else if username != "" {
		n.User = url.User(PercentDecode(username))
	}

	switch {
	case u.HasHost():
		n.Path = u.pathPart()
	case u.HasOpaquePath():
		n.Opaque = u.pathPart()
	default:
		// Any pathMarker stays, or a leading "//" would be read as a host.
		n.Path, n.OmitHost = u.href[len(u.schemePart()):u.query], true
	}
	if !netbytes.ArePlain(n.Path) {
		raw := escapeForNetURL(n.Path)
		if n.Path = PercentDecode(n.Path); n.EscapedPath() != raw {
			n.RawPath = raw
		}
	}
	if n.Fragment = withoutDelimiter(u.fragmentPart()); !netbytes.ArePlain(n.Fragment) {
		raw := escapeForNetURL(n.Fragment)
		if n.Fragment = PercentDecode(n.Fragment); n.EscapedFragment() != raw {
			n.RawFragment = raw
		}
	}
	return n, nil
}

// escapeForNetURL escapes each byte that would make net/url throw away a
// RawPath or RawFragment. It would then encode the decoded text afresh, and
// so turn "..%2F" into "../".
func escapeForNetURL(s string) string {
	var b strings.Builder
	copied := 0
	for i := netbytes.SpanRaw(s); i < len(s); i += 1 + netbytes.SpanRaw(s[i+1:]) {
		if _, ok := escapeAt(s, i); !ok {
			b.WriteString(s[copied:i])
			b.Write([]byte{'%', upperHex[s[i]>>4], upperHex[s[i]&0xF]})
			copied = i + 1
		}
	}
	if copied == 0 {
		return s
	}
	b.WriteString(s[copied:])
	return b.String()
}
