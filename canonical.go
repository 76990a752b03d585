package whatwgurl

import (
	"slices"
	"strings"
)

// CanonicalOptions chooses what [URL.Canonical] does beyond RFC 3986. Each
// option can equate URLs that a server tells apart.
type CanonicalOptions struct {
	DropFragment      bool
	SortQuery         bool     // as [SearchParams.Sort] does
	DropParams        []string // decoded names, such as "fbclid"
	DropParamPrefixes []string // starts of decoded names, such as "utm_"
	TrailingSlash     TrailingSlash
}

// A TrailingSlash says what becomes of the slash at the end of a path. The root
// path "/" and opaque paths always stay as they are.
type TrailingSlash uint8

// The choices for [CanonicalOptions].
const (
	KeepTrailingSlash TrailingSlash = iota
	AddTrailingSlash
	RemoveTrailingSlash
)

// Canonical returns a form of u for cache keys and de-duplication. With the
// zero options it changes only what RFC 3986 calls equivalent: escapes get
// upper-case digits, and those of letters, digits and "-._~" are decoded.
//
// It is idempotent, and never changes the bytes that a segment, name or value
// decodes to. It fails only if u is zero or the result would pass [MaxLength].
func (u URL) Canonical(options CanonicalOptions) (URL, error) {
	if u.IsZero() {
		return URL{}, ErrZeroURL
	}
	var w formWriter
	w.source = u.href
	if indexEscape(u.href[:u.path]) < 0 {
		w.startWithAuthority(u)
	} else {
		username, password := u.credentials()
		w.writeScheme(u.Scheme())
		w.beginAuthority(canonicalEscapes(username), canonicalEscapes(password))
		w.write(canonicalEscapes(u.hostAndPort()))
		w.beginPath()
	}
	w.write(u.canonicalPath(options.TrailingSlash))
	w.endPath()

	switch query := canonicalEscapes(u.queryPart()); {
	case options.SortQuery:
		for _, pair := range sortedFormPairs(withoutDelimiter(query), formText.bytes) {
			options.writeUnlessDropped(&w, pair.formPair)
		}
	case len(options.DropParams)+len(options.DropParamPrefixes) > 0:
		for pair := range formPairs(withoutDelimiter(query)) {
			options.writeUnlessDropped(&w, pair)
		}
	default:
		w.write(query)
	}
	w.endQuery()

	if !options.DropFragment {
		w.write(canonicalEscapes(u.fragmentPart()))
	}
	return w.finish()
}

// writeUnlessDropped copies pair as it is, since decoding it would replace any
// invalid UTF-8.
func (o *CanonicalOptions) writeUnlessDropped(w *formWriter, pair formPair) {
	var buf [64]byte
	name := pair.name().bytesInto(buf[:0])
	startsName := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	if !slices.Contains(o.DropParams, name) && !slices.ContainsFunc(o.DropParamPrefixes, startsName) {
		w.beginPair()
		w.write(string(pair))
	}
}

func (u URL) canonicalPath(slash TrailingSlash) string {
	path := canonicalEscapes(u.pathPart())
	if startsWithDriveLetter(withoutDelimiter(path)) && path[2] == '|' && u.schemeKind() == schemeFile {
		path = strings.Replace(path, "|", "%7C", 1) // the next parse would make it a colon
	}
	switch hasSlash := strings.HasSuffix(path, "/"); {
	case u.HasOpaquePath():
	case slash == AddTrailingSlash && !hasSlash:
		path += "/"
	case slash == RemoveTrailingSlash && hasSlash:
		path = path[:max(1, len(strings.TrimRight(path, "/")))]
	}
	return path
}

// canonicalEscapes is https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2.1 and
// the section after it.
func canonicalEscapes(s string) string {
	var b builder
	b.source = s
	for i := indexEscape(s); i >= 0; i = indexEscape(s) {
		b.write(s[:i])
		c, _ := escapeAt(s, i)
		// Decoding the end of "%4%31" would make an escape of what was none.
		if unreserved.Has(c) && (hexValues[c] == notHex || !endsInPartOfEscape(b.text())) {
			b.writeByte(c)
		} else {
			b.write(asString([]byte{'%', upperHex[c>>4], upperHex[c&0xF]}))
		}
		s = s[i+len("%XX"):]
	}
	b.write(s)
	return b.result()
}

func endsInPartOfEscape(s string) bool {
	n := len(s)
	return n >= 1 && s[n-1] == '%' || n >= 2 && s[n-2] == '%' && hexValues[s[n-1]] != notHex
}
