package guard

import (
	"net/netip"
	"slices"
)

// networks is a set of IP addresses.
type networks []netip.Prefix

func mustParseNetworks(prefixes ...string) networks {
	set := make(networks, len(prefixes))
	for i, s := range prefixes {
		set[i] = netip.MustParsePrefix(s)
	}
	return set
}

func (n networks) contain(addr netip.Addr) bool {
	return slices.ContainsFunc(n, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// https://www.iana.org/assignments/iana-ipv4-special-registry
// https://www.iana.org/assignments/iana-ipv6-special-registry
var (
	// All of IPv6 outside this block is local, multicast or unassigned, apart
	// from the forms that wrap IPv4. So notGlobal need not list it.
	globalUnicast = netip.MustParsePrefix("2000::/3")

	notGlobal = mustParseNetworks(
		"0.0.0.0/8",       // this network
		"10.0.0.0/8",      // private
		"100.64.0.0/10",   // carrier-grade NAT
		"127.0.0.0/8",     // loopback
		"169.254.0.0/16",  // link-local, where clouds serve their metadata
		"172.16.0.0/12",   // private
		"192.0.0.0/24",    // IETF protocol assignments
		"192.0.2.0/24",    // documentation
		"192.88.99.0/24",  // 6to4 relays, deprecated
		"192.168.0.0/16",  // private
		"198.18.0.0/15",   // benchmarking
		"198.51.100.0/24", // documentation
		"203.0.113.0/24",  // documentation
		"224.0.0.0/4",     // multicast
		"240.0.0.0/4",     // reserved, and broadcast
		"2001::/23",       // IETF protocol assignments, Teredo among them
		"2001:db8::/32",   // documentation
		"3fff::/20",       // documentation
	)

	// The exceptions within notGlobal.
	global = mustParseNetworks(
		"192.0.0.9/32",    // PCP anycast
		"192.0.0.10/32",   // TURN anycast
		"2001:1::1/128",   // PCP anycast
		"2001:1::2/128",   // TURN anycast
		"2001:1::3/128",   // DNS-SD registration anycast
		"2001:3::/32",     // AMT
		"2001:4:112::/48", // AS112
		"2001:20::/28",    // ORCHIDv2
		"2001:30::/28",    // drone identifiers
	)

	nat64     = netip.MustParsePrefix("64:ff9b::/96")
	sixToFour = netip.MustParsePrefix("2002::/16")
)

// unwrap returns the IPv4 address to which a gateway would pass packets for
// addr, or addr itself if it is not a NAT64 or 6to4 address.
func unwrap(addr netip.Addr) netip.Addr {
	switch b := addr.As16(); {
	case nat64.Contains(addr):
		return netip.AddrFrom4([4]byte(b[12:]))
	case sixToFour.Contains(addr):
		return netip.AddrFrom4([4]byte(b[2:]))
	}
	return addr
}

// isPublic reports whether addr, which is not IPv4-mapped, is globally reachable.
func isPublic(addr netip.Addr) bool {
	addr = unwrap(addr)
	if !addr.Is4() && !globalUnicast.Contains(addr) {
		return false
	}
	return !notGlobal.contain(addr) || global.contain(addr)
}
