package guard_test

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl/guard"
)

// The first and last address of each stretch that is not public. They are given
// as ranges so that a slip in the package's prefixes cannot be repeated here.
var closedRanges = []string{
	"0.0.0.0 0.255.255.255",
	"10.0.0.0 10.255.255.255",
	"100.64.0.0 100.127.255.255",
	"127.0.0.0 127.255.255.255",
	"169.254.0.0 169.254.255.255",
	"172.16.0.0 172.31.255.255",
	"192.0.0.0 192.0.0.8",
	"192.0.0.11 192.0.0.255",
	"192.0.2.0 192.0.2.255",
	"192.88.99.0 192.88.99.255",
	"192.168.0.0 192.168.255.255",
	"198.18.0.0 198.19.255.255",
	"198.51.100.0 198.51.100.255",
	"203.0.113.0 203.0.113.255",
	"224.0.0.0 255.255.255.255",
	":: 1fff:ffff:ffff:ffff:ffff:ffff:ffff:ffff", // apart from wrapped IPv4
	"2001:: 2001:1::",
	"2001:1::4 2001:2:ffff:ffff:ffff:ffff:ffff:ffff",
	"2001:4:: 2001:4:111:ffff:ffff:ffff:ffff:ffff",
	"2001:4:113:: 2001:1f:ffff:ffff:ffff:ffff:ffff:ffff",
	"2001:40:: 2001:1ff:ffff:ffff:ffff:ffff:ffff:ffff",
	"2001:db8:: 2001:db8:ffff:ffff:ffff:ffff:ffff:ffff",
	"3fff:: 3fff:fff:ffff:ffff:ffff:ffff:ffff:ffff",
	"4000:: ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff",
}

// spellings returns URLs that all lead to addr.
func spellings(addr netip.Addr) []string {
	if !addr.IsValid() {
		return nil
	}
	if addr.Is6() {
		return []string{"http://[" + addr.String() + "]", "http://[" + addr.StringExpanded() + "]"}
	}
	b := addr.As4()
	return []string{
		"http://" + addr.String(),
		fmt.Sprintf("http://0x%x", b),
		fmt.Sprintf("http://0%o.0%o.0%o.0%o.", b[0], b[1], b[2], b[3]),
		fmt.Sprintf("http://[::ffff:%s]", addr),
		fmt.Sprintf("http://[64:ff9b::%s]", addr),
		fmt.Sprintf("http://[2002:%x:%x::1]", b[:2], b[2:]),
	}
}

func TestCheckEdgesOfRanges(t *testing.T) {
	p := newPolicy(t, guard.Config{})
	for _, r := range closedRanges {
		from, to, _ := strings.Cut(r, " ")
		first, last := netip.MustParseAddr(from), netip.MustParseAddr(to)
		verdicts{
			guard.ErrNotPublic: append(spellings(first), spellings(last)...),
			nil:                append(spellings(first.Prev()), spellings(last.Next())...),
		}.check(t, p)
	}
}

func TestCheckSpecialAddresses(t *testing.T) {
	v := verdicts{}
	for want, addrs := range map[error]string{
		guard.ErrNotPublic: `169.254.169.254 192.0.0.170 192.88.99.2 239.255.255.250 240.0.0.1
			::1 ::192.0.0.9 ::ffff:0:192.0.0.9 64:ff9b:1::192.0.0.9 64:ff9b::1:192.0.0.9 100::1 100:0:0:1::1
			2001:0:c000:9::1 2001:2::1 2001:10::1 5f00::1 fc00::1 fd00:ec2::254 fe80::1 fec0::1 ff02::1 ff0e::1`,
		nil: "192.31.196.1 192.52.193.1 192.175.48.1 2001:1::2 2620:4f:8000::1",
	} {
		for s := range strings.FieldsSeq(addrs) {
			v[want] = append(v[want], spellings(netip.MustParseAddr(s))...)
		}
	}
	v.check(t, newPolicy(t, guard.Config{}))
}
