package guard

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/whatwgurl/whatwgurl"
)

// A Policy decides where requests may go. Make one with [New]. It never
// changes, so any number of goroutines may use it.
type Policy struct {
	schemes               []string
	allowHosts, denyHosts hostSet
	ports                 []uint16
	allowNetworks         networks
	allowCredentials      bool
	transport             *transport
}

// Check parses the absolute URL raw and returns it if the policy allows it. Any
// error matches [ErrRefused] and the rule that was broken.
//
// Check makes no connection and looks up no name, so it cannot know that a name
// leads to a private address. Send requests through [Policy.Client], which does.
func (p *Policy) Check(raw string) (whatwgurl.URL, error) {
	u, err := whatwgurl.Parse(raw)
	if err != nil {
		return whatwgurl.URL{}, malformed(err)
	}
	if !slices.Contains(p.schemes, u.Scheme()) {
		return whatwgurl.URL{}, ErrScheme
	}
	if !p.allowCredentials && hasCredentials(u) {
		return whatwgurl.URL{}, ErrCredentials
	}
	if err := p.checkHost(&u); err != nil {
		return whatwgurl.URL{}, err
	}
	if len(p.ports) > 0 {
		if port, ok := u.EffectivePort(); !ok || !slices.Contains(p.ports, port) {
			return whatwgurl.URL{}, ErrPort
		}
	}
	return u, nil
}

// settleHost returns the host of u. An opaque host means what its reader makes
// of it: "010.0.0.1" is 8.0.0.1 to some and 10.0.0.1 to others. So it is read as
// in an http URL, and that reading is written back to leave no choice.
func settleHost(u *whatwgurl.URL) (host, error) {
	h := u.ParsedHost()
	switch h.Kind() {
	case whatwgurl.HostNone, whatwgurl.HostEmpty:
		return host{}, whatwgurl.ErrHostMissing
	case whatwgurl.HostOpaque:
		var err error
		if h, err = whatwgurl.ParseHost(h.String()); err != nil {
			return host{}, err
		}
		if !strings.EqualFold(h.String(), u.Hostname()) {
			if err := u.SetHostname(h.String()); err != nil {
				return host{}, err
			}
		}
	}
	return canonical(h)
}

// checkHost settles the host of u and applies the rules for hosts to it.
func (p *Policy) checkHost(u *whatwgurl.URL) error {
	h, err := settleHost(u)
	if err != nil {
		return malformed(err)
	}
	if err := p.checkDestination(h); err != nil {
		return err
	}
	if len(p.allowHosts) > 0 && !p.allowHosts.has(h) {
		return ErrHostNotAllowed
	}
	return nil
}

// checkDestination applies the rules that also hold for what a name resolves to.
func (p *Policy) checkDestination(h host) error {
	switch {
	case p.denyHosts.has(h):
		return ErrHostDenied
	case h.isLocalhost():
		if !p.allowNetworks.contain(netip.AddrFrom4([4]byte{127, 0, 0, 1})) && !p.allowNetworks.contain(netip.IPv6Loopback()) {
			return ErrNotPublic
		}
	case h.addr.IsValid():
		if p.denyHosts.has(hostAt(unwrap(h.addr))) {
			return ErrHostDenied
		}
		if !isPublic(h.addr) && !p.allowNetworks.contain(h.addr) {
			return ErrNotPublic
		}
	}
	return nil
}
