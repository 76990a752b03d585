package whatwgurl

import (
	"strconv"
	"strings"
)

// pathMarker comes before a path that opens with "//" in a URL with no host,
// where the path would otherwise be read back as a host.
const pathMarker = "/."

// A builder assembles a URL from left to right. It alone writes the delimiters
// between parts and the pathMarker. Other than the fast path, which changes no
// byte, it also sets all offsets.
//
// It is meant to live on the stack. While the output matches the start of
// source it only counts, so text that is already normal is never copied. After
// that it writes to small, and allocates once, for the result. It holds no
// slice of small, as that would move it to the heap.
type builder struct {
	offsets
	source string
	length int
	copied bool   // whether the output is in small or large, rather than in source
	large  []byte // replaces small once that is outgrown
	small  [512]byte
}

func (b *builder) storage() []byte {
	if b.large != nil {
		return b.large
	}
	return b.small[:]
}

// text returns the output so far. It is valid until the next write.
func (b *builder) text() string {
	if !b.copied {
		return b.source[:b.length]
	}
	return asString(b.storage()[:b.length])
}

// room returns at least n writable bytes that follow the output.
func (b *builder) room(n int) []byte {
	buf := b.storage()
	if need := b.length + n; need > len(buf) {
		large := make([]byte, max(need+need/8, 2*b.length)+len(b.small)/4)
		copy(large, b.text())
		b.large, buf = large, large
	} else if !b.copied {
		copy(buf, b.source[:b.length])
	}
	b.copied = true
	return buf[b.length:]
}

func (b *builder) write(s string) {
	if s == "" {
		return
	}
	if b.copied || !strings.HasPrefix(b.source[b.length:], s) {
		copy(b.room(len(s)), s)
	}
	b.length += len(s)
}

func (b *builder) writeByte(c byte) {
	if b.copied || b.length == len(b.source) || b.source[b.length] != c {
		b.room(1)[0] = c
	}
	b.length++
}

// writeEncoded is the Standard's "UTF-8 percent-encode".
func (b *builder) writeEncoded(s string, set EncodeSet) {
	e := encoders[set]
	n := e.unchanged.Span(s)
	b.write(s[:n])
	if s = s[n:]; s != "" {
		room := 3*len(s) + 1
		if b.length+room > len(b.storage()) {
			room = e.roomFor(s) // worth a pass, now that it decides an allocation
		}
		b.length += e.encode(b.room(room), s)
	}
}

// truncate drops all but the first n bytes of the output.
func (b *builder) truncate(n int) { b.length = n }

// writeScheme writes a scheme in lower case, and returns its kind.
func (b *builder) writeScheme(scheme string) schemeKind {
	kind := kindOfScheme(scheme)
	if kind.isSpecial() {
		b.write(scheme)
	} else {
		for _, c := range []byte(scheme) {
			b.writeByte(toLower(c))
		}
		kind = kindOfScheme(b.text())
	}
	b.writeByte(':')
	b.host = uint32(b.length)
	return kind
}

// beginAuthority writes all that comes between the scheme and the host.
func (b *builder) beginAuthority(username, password string) {
	b.write("//")
	if username != "" || password != "" {
		b.writeEncoded(username, UserinfoSet)
		if password != "" {
			b.writeByte(':')
			b.writeEncoded(password, UserinfoSet)
		}
		b.writeByte('@')
	}
	b.host = uint32(b.length)
}

// writePort writes port, unless it is the default for the scheme.
func (b *builder) writePort(port uint16, scheme schemeKind) {
	if !scheme.isDefaultPort(port) {
		var buf [len(":65535")]byte
		b.write(asString(strconv.AppendUint(append(buf[:0], ':'), uint64(port), 10)))
	}
}

func (b *builder) beginPath() { b.path = uint32(b.length) }

// pathText returns the path so far. It is valid until the next write.
func (b *builder) pathText() string { return b.text()[b.path:] }

func (b *builder) endPath() {
	if text := b.text(); text[b.host-1] == ':' && strings.HasPrefix(text[b.path:], "//") {
		b.write(pathMarker)
		b.room(0)
		path := b.storage()[b.path:b.length]
		copy(path[len(pathMarker):], path)
		copy(path, pathMarker)
		b.path += uint32(len(pathMarker))
		b.host = b.path
	}
	b.query = uint32(b.length)
}

func (b *builder) beginQuery() { b.writeByte('?') }
func (b *builder) endQuery()   { b.fragment = uint32(b.length) }

func (b *builder) beginFragment() { b.writeByte('#') }

// startWith makes the output the first n bytes of u. That must be all of u up
// to its path, query or fragment; writing carries on with that part.
func (b *builder) startWith(u URL, n uint32) {
	b.truncate(0)
	b.write(u.href[:n])
	b.offsets = u.offsets
}

// startWithAuthority makes the output u's scheme and authority, ready for a path.
func (b *builder) startWithAuthority(u URL) {
	b.startWith(u, u.path)
	if u.href[u.host-1] == pathMarker[1] {
		b.truncate(b.length - len(pathMarker))
		b.host = uint32(b.length)
	}
	b.beginPath()
}

// keepSource makes the output the first n bytes of source, with its host at host.
func (b *builder) keepSource(n, host uint32) { b.length, b.host = int(n), host }

// copyTail writes a path, query and fragment that are in normal form and follow
// a host. The query and fragment start at the given indexes.
func (b *builder) copyTail(s string, query, fragment int) {
	b.offsets = offsets{b.host, uint32(b.length), uint32(b.length + query), uint32(b.length + fragment)}
	b.write(s)
}

// copyFromPath writes u's path and all that follows it, after a host.
func (b *builder) copyFromPath(u URL) {
	b.copyTail(u.href[u.path:], int(u.query-u.path), int(u.fragment-u.path))
}

// copyFromQuery writes u's query and fragment.
func (b *builder) copyFromQuery(u URL) {
	b.write(u.queryPart())
	b.endQuery()
	b.write(u.fragmentPart())
}

// result returns the output as a string to keep. It ends the builder's use.
func (b *builder) result() string {
	switch text := b.text(); {
	case !b.copied || text == b.source:
		return b.source[:b.length]
	case b.length > len(b.large)/2 && b.large != nil:
		return asString(b.large[:b.length])
	default:
		return strings.Clone(text)
	}
}

// finish returns the URL. It ends the builder's use.
func (b *builder) finish() (URL, error) {
	if b.length > MaxLength {
		return URL{}, ErrTooLong
	}
	return URL{b.result(), b.offsets}, nil
}

// assignTo is like finish, but stores the URL in *u if all is well.
func (b *builder) assignTo(u *URL) error {
	built, err := b.finish()
	if err == nil {
		*u = built
	}
	return err
}
