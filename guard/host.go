package guard

import (
	"errors"
	"net/netip"
	"strings"

	"github.com/whatwgurl/whatwgurl"
)

// A host is a name or an address, in the one form that all its spellings share.
type host struct {
	name string     // lower-case ASCII, with no trailing dot
	addr netip.Addr // not IPv4-mapped, and with no zone
}

func hostAt(addr netip.Addr) host { return host{addr: addr.WithZone("").Unmap()} }

var errName = errors.New(`a host name must be at most 253 letters, digits, "-" and "_", in labels parted by single dots`)

// canonical returns the host that h, which is not opaque, is a spelling of.
func canonical(h whatwgurl.Host) (host, error) {
	if addr, ok := h.IP(); ok {
		return hostAt(addr), nil
	}
	name := strings.TrimRight(h.String(), ".")
	if !isDNSName(name) {
		return host{}, errName
	}
	if len(name) < len(h.String()) {
		// A second dot hides an address from the parser: "127.0.0.1..".
		bare, err := whatwgurl.ParseHost(name)
		if err != nil {
			return host{}, err
		}
		return canonical(bare)
	}
	return host{name: name}, nil
}

// isDNSName is stricter than the URL Standard, whose domains include
// "127.0.0.1,example.com": a list of servers to a database driver.
func isDNSName(name string) bool {
	const maxLength = 253
	if len(name) > maxLength {
		return false
	}
	previous := byte('.')
	for _, c := range []byte(name) {
		inLabel := 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || c == '-' || c == '_'
		if !inLabel && (c != '.' || previous == '.') {
			return false
		}
		previous = c
	}
	return previous != '.'
}

// https://www.rfc-editor.org/rfc/rfc6761#section-6.3
func (h host) isLocalhost() bool {
	return h.name == "localhost" || strings.HasSuffix(h.name, ".localhost")
}

// A pattern matches one host, or else every name below one.
type pattern struct {
	host
	wildcard bool
}

func parsePattern(s string) (pattern, error) {
	s, wildcard := strings.CutPrefix(strings.TrimSpace(s), "*.")
	if addr, err := netip.ParseAddr(s); err == nil && addr.Is6() {
		s = "[" + s + "]"
	}
	switch {
	case s == "":
		return pattern{}, errors.New("the host is empty")
	case strings.ContainsAny(s, `/\?#@`):
		return pattern{}, errors.New(`give a host alone, such as "example.com", not a URL or a network`)
	case strings.Contains(s, "*"):
		return pattern{}, errors.New(`"*" can only be the first label, as in "*.example.com"`)
	case s[0] == '.':
		return pattern{}, errors.New(`the host starts with a dot: for subdomains, write "*.example.com"`)
	}
	parsed, err := whatwgurl.ParseHost(s)
	if errors.Is(err, whatwgurl.ErrHostnameHasPort) {
		err = errors.New("a host takes no scheme or port: those go in Schemes and Ports")
	}
	if err != nil {
		return pattern{}, err
	}
	h, err := canonical(parsed)
	if wildcard && h.addr.IsValid() {
		return pattern{}, errors.New(`an IP address has no subdomains for "*." to match`)
	}
	return pattern{h, wildcard}, err
}

// A hostSet is a list of patterns, kept so that its length costs no time.
type hostSet map[pattern]bool

func newHostSet(patterns []pattern) hostSet {
	set := make(hostSet, len(patterns))
	for _, p := range patterns {
		set[p] = true
	}
	return set
}

func (s hostSet) has(h host) bool {
	if len(s) == 0 {
		return false
	}
	for p, more := (pattern{host: h}), true; more; p.wildcard = true {
		if s[p] {
			return true
		}
		_, p.name, more = strings.Cut(p.name, ".")
	}
	return false
}
