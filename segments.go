package whatwgurl

import (
	"iter"
	"strings"
)

// Segments yields the segments of the path, decoded: "/a%2Fb/c/" gives "a/b",
// "c" and "". An empty or opaque path has none. A segment may hold any bytes,
// so it is not safe as a file name.
func (u URL) Segments() iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := u.pathPart(); strings.HasPrefix(rest, "/"); {
			var segment string
			if segment, rest = cutAt(rest[1:], '/'); !yield(PercentDecode(segment)) {
				return
			}
		}
	}
}

// AppendPath adds segments to the path, after its trailing slash if it has one.
// Each is data: it is encoded with [ComponentSet], so that it stays one segment
// and [URL.Segments] gives it back. One that is empty, "." or ".." is refused,
// as servers would read the result as another path.
func (u *URL) AppendPath(segments ...string) error {
	var p parser
	if err := p.beginEdit(*u, 0); err != nil {
		return err
	}
	if u.HasOpaquePath() {
		return ErrOpaquePath
	}
	if len(segments) == 0 {
		return nil
	}
	p.startWithAuthority(*u)
	p.write(strings.TrimSuffix(u.pathPart(), "/"))
	for _, segment := range segments {
		if segment == "" || segment == "." || segment == ".." {
			return ErrSegmentInvalid
		}
		if p.length+len(segment) > MaxLength {
			return ErrTooLong
		}
		p.writeByte('/')
		p.writeEncoded(segment, ComponentSet)
	}
	p.endPath()
	p.copyFromQuery(*u)
	return p.assignTo(u)
}
