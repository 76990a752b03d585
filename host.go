package whatwgurl

import (
	"net/netip"
	"strconv"
	"strings"

	"github.com/whatwgurl/whatwgurl/internal/scan"
	"github.com/whatwgurl/whatwgurl/internal/uts46"
)

// A Host is a parsed host. Two hosts are the same host exactly when they are ==.
// The zero value is no host at all.
type Host struct {
	text string
	kind HostKind
}

// A HostKind says what sort of host a [Host] is.
type HostKind uint8

// The kinds of host.
const (
	HostNone   HostKind = iota // as in "mailto:a@example.com"
	HostDomain                 // as in "https://example.com"
	HostIPv4                   // as in "https://192.0.2.1"
	HostIPv6                   // as in "https://[2001:db8::1]"
	HostOpaque                 // any name in a scheme that is not special, as in "redis://192.0.2.1"
	HostEmpty                  // as in "file:///a"
)

// String returns the kind's name, such as "domain" or "IPv4".
func (k HostKind) String() string {
	names := [...]string{"none", "domain", "IPv4", "IPv6", "opaque", "empty"}
	if int(k) < len(names) {
		return names[k]
	}
	return "HostKind(" + strconv.Itoa(int(k)) + ")"
}

// ParseHost parses s as the host of an http URL: a domain, an IPv4 address in
// any notation, or an IPv6 address in brackets. It takes no port.
func ParseHost(s string) (Host, error) {
	if len(s) > MaxLength {
		return Host{}, ErrTooLong
	}
	if _, port := cutAtPort(s); port != "" {
		return Host{}, ErrHostnameHasPort
	}
	var p parser
	p.source, p.scheme = s, schemeHTTP
	if err := p.hostState(s, true); err != noError {
		return Host{}, err
	}
	return classifyHost(p.result(), p.scheme), nil
}

// ParsedHost returns the host. Its String method gives JavaScript's hostname.
func (u URL) ParsedHost() Host {
	if !u.HasHost() {
		return Host{}
	}
	host, _ := u.hostParts()
	return classifyHost(host, u.schemeKind())
}

func classifyHost(text string, scheme schemeKind) Host {
	switch {
	case text == "":
		return Host{text, HostEmpty}
	case text[0] == '[':
		return Host{text, HostIPv6}
	case !scheme.isSpecial():
		return Host{text, HostOpaque}
	case endsInNumber(text):
		return Host{text, HostIPv4}
	}
	return Host{text, HostDomain}
}

// Kind returns what sort of host h is.
func (h Host) Kind() HostKind { return h.kind }

// String returns h as it stands in a URL: ASCII, with IPv6 in brackets.
func (h Host) String() string { return h.text }

// Unicode returns a domain with its Punycode labels decoded, for display. For
// any other host, or one that is not valid or over 8 KiB, it returns [Host.String].
// Unicode lets one name look like another: base decisions on String.
func (h Host) Unicode() string {
	if h.kind == HostDomain && len(h.text) <= maxInternationalHost {
		if decoded, ok := uts46.ToUnicode(h.text); ok {
			return decoded
		}
	}
	return h.text
}

// IP returns the address of an IPv4 or IPv6 host. An opaque host has none,
// even if it looks like one.
func (h Host) IP() (netip.Addr, bool) {
	var log errorLog
	switch h.kind {
	case HostIPv4:
		address, _ := parseIPv4(h.text, &log)
		return address.addr(), true
	case HostIPv6:
		var address ipv6
		address.parse(h.text[1:len(h.text)-1], &log)
		return address.addr(), true
	}
	return netip.Addr{}, false
}

// maxInternationalHost bounds the work of IDNA, which is not linear. It is 32
// times what DNS can carry.
const maxInternationalHost = 8 << 10

// parseHost writes the host s.
// https://url.spec.whatwg.org/#concept-host-parser
func (p *parser) parseHost(s string) Error {
	if inside, ok := strings.CutPrefix(s, "["); ok {
		return p.parseBracketedHost(inside)
	}
	if !p.scheme.isSpecial() {
		return p.parseOpaqueHost(s)
	}
	if !p.validating && consistsOf(s, &domainBytes) {
		return p.writeDomainOrIPv4(s)
	}

	if indexEscape(s) >= 0 {
		p.report(ErrDomainPercentEncoded)
		var decoded [256]byte
		s = asString(appendDecoded(decoded[:0], s, '+'))
	}
	var buf [256]byte
	domain, err := parseDomain(buf[:0], s)
	if err != noError {
		return err
	}
	if p.validating {
		var strict [256]byte
		if _, ok := uts46.AppendStrictASCII(strict[:0], s); !ok {
			p.report(ErrDomainToASCII)
		}
		if !consistsOf(s, &asciiBytes) && endsInNumber(domain) {
			p.report(ErrIPv4NonASCIIInput)
		}
	}
	return p.writeDomainOrIPv4(domain)
}

// parseDomain returns the ASCII form of s, which is not empty. It builds it in buf.
// https://url.spec.whatwg.org/#concept-domain-to-ascii
func parseDomain(buf []byte, s string) (string, Error) {
	if consistsOf(s, &nameBytes) {
		return asString(scan.AppendLower(buf, s)), noError
	}
	if consistsOf(s, &asciiBytes) {
		return "", ErrDomainToASCII
	}
	if len(s) > maxInternationalHost {
		return "", ErrHostTooLong
	}
	buf, ok := uts46.AppendASCII(buf, s)
	if !ok || len(buf) == 0 || !consistsOf(asString(buf), &domainBytes) {
		return "", ErrDomainToASCII
	}
	return asString(buf), noError
}

func (p *parser) writeDomainOrIPv4(domain string) Error {
	if !endsInNumber(domain) {
		p.write(domain)
		return noError
	}
	address, err := parseIPv4(domain, &p.errorLog)
	if err == noError {
		var buf [len("255.255.255.255")]byte
		p.write(asString(address.appendTo(buf[:0])))
	}
	return err
}

// parseBracketedHost takes what follows the opening bracket.
func (p *parser) parseBracketedHost(s string) Error {
	s, closed := strings.CutSuffix(s, "]")
	if !closed {
		return ErrIPv6Unclosed
	}
	var address ipv6
	_, err := address.parse(s, &p.errorLog)
	if err == noError {
		var buf [maxIPv6Length]byte
		p.write(asString(address.appendTo(buf[:0])))
	}
	return err
}

// https://url.spec.whatwg.org/#concept-opaque-host-parser
func (p *parser) parseOpaqueHost(s string) Error {
	for _, c := range []byte(s[domainBytes.Span(s):]) {
		if forbiddenInHost.Has(c) {
			return ErrHostInvalidCodePoint
		}
	}
	p.checkOpaqueHostUnits(s)
	p.writeEncoded(s, C0ControlSet)
	return noError
}
