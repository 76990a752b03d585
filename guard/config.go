package guard

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"

	"github.com/whatwgurl/whatwgurl"
)

// A Config says where requests may go. A URL must pass every rule. The zero
// value allows http and https, without credentials, to any public address.
type Config struct {
	// Schemes lists the schemes allowed. Empty means http and https. Whatever
	// its scheme, a URL needs a host, which is read as an http URL's would be.
	Schemes []string

	// AllowHosts, unless empty, lists the only hosts allowed. "example.com"
	// matches that name alone, and "*.example.com" the names at any depth below
	// it. An IP address matches URLs that spell out that address. A host on the
	// list must still be public or in AllowNetworks.
	AllowHosts []string

	// DenyHosts lists hosts to refuse whatever the other fields say, written as
	// in AllowHosts. An IP address is also refused when a name resolves to it.
	DenyHosts []string

	// Ports, unless empty, lists the only ports allowed. A URL without a port
	// has its scheme's default.
	Ports []uint16

	// AllowNetworks lists addresses to allow besides the public ones. With
	// 127.0.0.1 or ::1 among them, localhost names are allowed too.
	AllowNetworks []netip.Prefix

	// AllowCredentials allows a username and password in a URL.
	AllowCredentials bool

	// Resolver looks up names for [Policy.Client]. Nil means [net.DefaultResolver].
	Resolver *net.Resolver

	// TLS configures the connections of [Policy.Client], such as to trust a
	// private CA or to show a client certificate. Nil means Go's defaults.
	TLS *tls.Config
}

// New returns the policy that c describes. Its error names each malformed
// entry, by field and index, and the cause. Later changes to c have no effect.
func New(c Config) (*Policy, error) {
	if len(c.Schemes) == 0 {
		c.Schemes = []string{"https", "http"}
	}
	var errs []error
	p := &Policy{
		schemes:          parseEach(&errs, "Schemes", c.Schemes, parseScheme),
		allowHosts:       newHostSet(parseEach(&errs, "AllowHosts", c.AllowHosts, parsePattern)),
		denyHosts:        newHostSet(parseEach(&errs, "DenyHosts", c.DenyHosts, parsePattern)),
		ports:            parseEach(&errs, "Ports", c.Ports, parsePort),
		allowNetworks:    parseEach(&errs, "AllowNetworks", c.AllowNetworks, parseNetwork),
		allowCredentials: c.AllowCredentials,
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	p.transport = newTransport(p, c.Resolver, c.TLS.Clone())
	return p, nil
}

// parseEach adds to errs an error for each bad entry. It does not quote the
// entry, which may be a URL with a token in it.
func parseEach[In, Out any](errs *[]error, field string, entries []In, parse func(In) (Out, error)) []Out {
	parsed := make([]Out, len(entries))
	for i, entry := range entries {
		var err error
		if parsed[i], err = parse(entry); err != nil {
			*errs = append(*errs, fmt.Errorf("guard: Config.%s[%d]: %w", field, i, err))
		}
	}
	return parsed
}

func parseScheme(s string) (string, error) {
	s = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSpace(s), "://"), ":")
	u, err := whatwgurl.Parse(s + "://example.com")
	if err != nil || !strings.EqualFold(u.Scheme(), s) {
		return "", whatwgurl.ErrSchemeInvalid
	}
	if u.Scheme() == "file" {
		return "", errors.New("a file URL names a local file, which no rule for hosts can guard")
	}
	return u.Scheme(), nil
}

func parsePort(port uint16) (uint16, error) {
	if port == 0 {
		return 0, errors.New("0 is not a port: to allow any port, leave the list empty")
	}
	return port, nil
}

func parseNetwork(p netip.Prefix) (netip.Prefix, error) {
	if !p.IsValid() {
		return p, errors.New("the prefix is not valid")
	}
	// Addresses are unmapped before they are compared, so this must be too.
	if p = p.Masked(); p.Addr().Is4In6() {
		p = netip.PrefixFrom(p.Addr().Unmap(), p.Bits()-96)
	}
	return p, nil
}
