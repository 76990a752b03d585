// Package site tells which part of a domain is registered, and whether two
// origins belong to one site:
//
//	www.shop.example.co.uk
//	└──────┘                subdomain
//	         └───────────┘  registrable domain
//	                 └───┘  public suffix
//
// Results are in ASCII, like [whatwgurl.Host.String]. As the URL Standard
// requires, a trailing dot is kept, so "example.com." is a site apart from
// "example.com". Only a domain has these parts: an IP address has none, nor has
// the host of a URL whose scheme is not special, nor a domain with an empty
// label, such as ".example.com".
//
// # The list
//
// The answers come from the Public Suffix List (https://publicsuffix.org/),
// private entries such as "github.io" included. The copy is the one compiled
// into [golang.org/x/net/publicsuffix], and is dated 2026-02-06 in the version
// that this module requires. For a newer one, run this in your own module and
// rebuild:
//
//	go get golang.org/x/net@latest
//
// publicsuffix.List.String() gives the date of the list in your program. Since
// copies differ, prefer [whatwgurl.Origin.Same] for a security boundary.
package site

import (
	"strings"

	"golang.org/x/net/publicsuffix"

	"github.com/whatwgurl/whatwgurl"
)

// PublicSuffix returns the ending of h under which names are registered, such
// as "com" or "co.uk". If the list has no rule for h, that is its last label.
// https://url.spec.whatwg.org/#host-public-suffix
func PublicSuffix(h whatwgurl.Host) (string, bool) {
	domain := h.String()
	if h.Kind() != whatwgurl.HostDomain || domain[0] == '.' || strings.Contains(domain, "..") {
		return "", false
	}
	name := strings.TrimSuffix(domain, ".")
	suffix, _ := publicsuffix.PublicSuffix(name)
	return domain[len(name)-len(suffix):], true
}

// RegistrableDomain returns the public suffix of h and the label before it,
// such as "example.co.uk". It reports false if h has no such label.
// https://url.spec.whatwg.org/#host-registrable-domain
func RegistrableDomain(h whatwgurl.Host) (string, bool) {
	suffix, ok := PublicSuffix(h)
	if !ok {
		return "", false
	}
	labels, ok := before(suffix, h)
	if !ok {
		return "", false
	}
	return h.String()[strings.LastIndexByte(labels, '.')+1:], true
}

// Subdomain returns the labels before the registrable domain of h, such as
// "www.shop". It reports false if there are none.
func Subdomain(h whatwgurl.Host) (string, bool) {
	domain, ok := RegistrableDomain(h)
	if !ok {
		return "", false
	}
	return before(domain, h)
}

// before returns the labels of h that precede its ending, if there are any.
func before(ending string, h whatwgurl.Host) (string, bool) {
	return strings.CutSuffix(strings.TrimSuffix(h.String(), ending), ".")
}

// Same reports whether a and b are the same site, as browsers decide it for
// SameSite cookies: they have the same scheme, and either the same host or the
// same registrable domain. Ports do not count. It is false if either is opaque.
// https://html.spec.whatwg.org/multipage/browsers.html#same-site
func Same(a, b whatwgurl.Origin) bool {
	u, v := asURL(a), asURL(b)
	return u.Scheme() == v.Scheme() && sameHosts(u.ParsedHost(), v.ParsedHost())
}

// SameSchemeless is like [Same] but ignores the schemes.
// https://html.spec.whatwg.org/multipage/browsers.html#schemelessly-same-site
func SameSchemeless(a, b whatwgurl.Origin) bool {
	return sameHosts(asURL(a).ParsedHost(), asURL(b).ParsedHost())
}

// asURL returns a URL with the scheme and host of o, or the zero URL if o is
// opaque.
func asURL(o whatwgurl.Origin) whatwgurl.URL {
	u, _ := whatwgurl.Parse(o.String())
	return u
}

func sameHosts(a, b whatwgurl.Host) bool {
	if a == b {
		return a.Kind() != whatwgurl.HostNone
	}
	first, ok := RegistrableDomain(a)
	second, _ := RegistrableDomain(b)
	return ok && first == second
}
