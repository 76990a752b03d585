package whatwgurl

import (
	"fmt"
	"strings"
)

// ParseByStates is [URL.Parse] without the fast path.
func (u URL) ParseByStates(ref string) (URL, error) { return u.parseByStates(ref, findings{}) }

// CheckInvariants returns an error if u is not as every URL must be.
func (u URL) CheckInvariants() error {
	if u.IsZero() {
		if u != (URL{}) {
			return fmt.Errorf("an empty href has the offsets %v", u.offsets)
		}
		return nil
	}
	if u.host == 0 || u.host > u.path || u.path > u.query || u.query > u.fragment || int(u.fragment) > len(u.href) {
		return fmt.Errorf("%q has the offsets %v", u.href, u.offsets)
	}
	if strings.ContainsFunc(u.href, func(r rune) bool { return r < ' ' || r > '~' }) {
		return fmt.Errorf("%q is not printable ASCII", u.href)
	}
	if joined := u.joinGetters(); joined != u.href {
		return fmt.Errorf("the getters of %q add up to %q", u.href, joined)
	}
	if u.KeepsFileQuirk() {
		return nil
	}
	for _, parse := range []func(string) (URL, error){Parse, URL{}.ParseByStates} {
		if again, err := parse(u.href); again != u {
			return fmt.Errorf("%q %v parses as %q %v, error %v", u.href, u.offsets, again.href, again.offsets, err)
		}
	}
	return nil
}

// KeepsFileQuirk reports whether u is one of the two results of the Standard's
// protocol setter that do not parse to themselves.
func (u URL) KeepsFileQuirk() bool {
	path := withoutDelimiter(u.pathPart())
	return u.Scheme() == "file" && (u.Host() == localFileHost || startsWithDriveLetter(path) && path[1] == '|')
}

// joinGetters is https://url.spec.whatwg.org/#concept-url-serializer.
func (u URL) joinGetters() string {
	prefixed := func(present bool, delimiter, s string) string {
		if !present {
			return s
		}
		return delimiter + strings.TrimPrefix(s, delimiter)
	}
	s := u.Protocol()
	if u.HasHost() {
		s += "//"
		if u.Username() != "" || u.Password() != "" {
			s += u.Username() + prefixed(u.Password() != "", ":", u.Password()) + "@"
		}
		s += u.ParsedHost().String() + prefixed(u.Port() != "", ":", u.Port())
	} else if strings.HasPrefix(u.Pathname(), "//") {
		s += pathMarker
	}
	return s + u.Pathname() + prefixed(u.HasQuery(), "?", u.Search()) + prefixed(u.HasFragment(), "#", u.Hash())
}
