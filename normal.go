package whatwgurl

import (
	"strings"

	"github.com/whatwgurl/whatwgurl/internal/scan"
)

// This file is the fast path. It recognizes input that is already in normal
// form, as nearly all real links are, and finds its offsets. It never rejects
// and never repairs: what it is unsure of, it leaves to the parser's states.

// normalRuns finds the ends of the host, the path and the query in one pass.
// Each set is within the next, and within what that part allows in any scheme.
var normalRuns = func() scan.Nest {
	query := specialQueryEncoded.Complement()
	path := normalInPath.Minus(specialQueryEncoded).Minus(scan.Of("|")) // "C|" in a file URL
	host := normalInDomain.Minus(path.Complement())
	return scan.NewNest(host, path, query, '/', dotSegmentStarts)
}()

var (
	lowerSchemeBytes = scan.NewClass(schemeSet.Minus(upperCase))
	credentialBytes  = scan.NewClass(userinfoEncoded.Complement())
	ipv6Bytes        = scan.NewClass(digits.Plus(scan.Of("abcdef:")))
	opaquePathBytes  = scan.NewClass(c0ControlEncoded.Plus(scan.Of("?#")).Complement())

	// numberEndBytes are those that a host which ends in a number can end with.
	numberEndBytes = scan.NewClass(digits.Plus(scan.Of("abcdefx.")))
)

// findings are what the fast path learns about an input. If all of it is
// normal, these are its offsets. Otherwise they spare the states some work:
//
//	host      0, or the scheme and "//" are normal and end here or before
//	path      0, or the authority is normal too, and host and path are right
//	query     from "//" to here, any bytes in the path are normal
//	fragment  up to here there is no tab or newline, and any query is normal
type findings struct {
	offsets
	scheme schemeKind
}

func newOffsets(host, path, query, fragment int) offsets {
	return offsets{uint32(host), uint32(path), uint32(query), uint32(fragment)}
}

// recognize reports whether s is surely in normal form. Unless implied is
// schemeOther, s must start with "//", and is taken to follow that scheme.
func recognize(s string, implied schemeKind) (found findings, normal bool) {
	if len(s) > MaxLength {
		return findings{}, false
	}
	scheme, host := cutWebScheme(s)
	if host == 0 {
		if scheme, host = implied, len("//"); implied == schemeOther {
			n := lowerSchemeBytes.Span(s)
			if n == len(s) || s[n] != ':' || !isAlpha(s[0]) {
				return findings{}, false
			}
			if scheme = kindOfScheme(s[:n]); !strings.HasPrefix(s[n:], "://") {
				return recognizeOpaquePath(s, scheme, n+1)
			}
			host = n + len("://")
		}
	}

	path, query, fragment := normalRuns.Ends(s, host)
	plainHost := host < path && uint(path) < uint(len(s)) && s[path] == '/' && !numberEndBytes.Has(s[path-1])
	if !plainHost || scheme == schemeFile {
		return recognizeUnusual(s, scheme, host, path, query, fragment)
	}
	normal = fragment == len(s) && isWholePath(s, query, fragment) || isNormalEnding(s, query, fragment)
	return findings{newOffsets(host, path, query, fragment), scheme}, normal
}

// recognizeUnusual is recognize for an authority that is more than a plain name.
func recognizeUnusual(s string, scheme schemeKind, host, path, query, fragment int) (found findings, normal bool) {
	host, path = recognizeAuthority(s, scheme, host, path)
	if path == 0 && scheme == schemeFile {
		return findings{}, false // it has states of its own
	}
	normal = path != 0 && (path < query || !scheme.isSpecial()) && isNormalEnding(s, query, fragment)
	return findings{newOffsets(host, path, query, fragment), scheme}, normal
}

// joinNormal is the fast path for a ref that starts with a slash, on a web page.
func (u URL) joinNormal(ref string) (URL, bool) {
	scheme, authority := cutWebScheme(u.href)
	if authority == 0 || int(u.path)+len(ref) > MaxLength {
		return URL{}, false
	}
	if strings.HasPrefix(ref, "//") {
		found, normal := recognize(ref, scheme)
		if n := uint32(authority - len("//")); normal {
			return URL{u.href[:n] + ref, offsets{n + found.host, n + found.path, n + found.query, n + found.fragment}}, true
		}
	} else if _, query, fragment := normalRuns.Ends(ref, 1); isNormalEnding(ref, query, fragment) {
		n := u.path
		return URL{u.href[:n] + ref, offsets{u.host, n, n + uint32(query), n + uint32(fragment)}}, true
	}
	return URL{}, false
}

// cutWebScheme returns the scheme and the index of the host if s starts with
// "http://" or "https://", and otherwise zeros. Real links mix the two at
// random, so it takes no branch between them.
func cutWebScheme(s string) (schemeKind, int) {
	if len(s) < len("https://") || s[:4] != "http" {
		return schemeOther, 0
	}
	secure := oneIf(s[4] == 's')
	if s[4+secure:7+secure] != "://" {
		return schemeOther, 0
	}
	return schemeHTTP + schemeKind(secure), len("http://") + secure
}

// isNormalEnding checks that the runs of normal bytes in the path and query
// ended, at the given indexes, for no other reason than a delimiter, and checks
// the fragment.
func isNormalEnding(s string, query, fragment int) bool {
	return isWholePath(s, query, fragment) && (fragment == len(s) || isNormalFragment(s[fragment:]))
}

func isWholePath(s string, query, fragment int) bool {
	// Whether there is a query is also too random to branch on.
	return oneIf(query == fragment)|oneIf(s[min(query, len(s)-1)] == '?') != 0
}

func isNormalFragment(s string) bool {
	return s[0] == '#' && consistsOf(s, &encoders[FragmentSet].unchanged)
}

// recognizeAuthority checks the authority at s[from], whose bytes suit a domain
// up to s[end]. It returns the indexes of the host and the path, or from and 0.
func recognizeAuthority(s string, scheme schemeKind, from, end int) (host, path int) {
	if path = recognizeHostAndPort(s, scheme, from, end); path != 0 || scheme == schemeFile {
		return from, path
	}
	at := end + strings.IndexByte(s[end:], '@')
	if host = at + 1; at >= end && isNormalUserinfo(s[from:at]) {
		if path = recognizeHostAndPort(s, scheme, host, host+domainBytes.Span(s[host:])); path > host {
			return host, path
		}
	}
	return from, 0
}

func isNormalUserinfo(s string) bool {
	n := credentialBytes.Span(s)
	if n == len(s) {
		return n > 0
	}
	password := s[n+1:]
	return s[n] == ':' && password != "" && consistsOf(password, &credentialBytes)
}

// recognizeHostAndPort is recognizeAuthority for an authority with no credentials.
func recognizeHostAndPort(s string, scheme schemeKind, from, end int) (path int) {
	var log errorLog
	var ok bool
	switch host := s[from:end]; {
	case strings.HasPrefix(s[from:], "["):
		end = from + 1 + ipv6Bytes.Span(s[from+1:])
		var address ipv6
		gap, err := address.parse(s[from+1:end], &log)
		if err != noError || log.reported || gap != address.longestGap() || end == len(s) || s[end] != ']' {
			return 0
		}
		end, ok = end+1, true
	case host == "":
		ok = scheme == schemeFile || scheme == schemeOther
	case scheme.isSpecial() && endsInNumber(host):
		_, err := parseIPv4(host, &log)
		ok = err == noError && !log.reported
	default:
		ok = scheme != schemeFile || host != localFileHost
	}

	if end < len(s) && s[end] == ':' {
		port, digits := leadingNumber(s[end+1:])
		ok = ok && end > from && scheme != schemeFile &&
			digits > 0 && s[end+1] != '0' && port <= maxPort && !scheme.isDefaultPort(uint16(port))
		end += len(":") + digits
	}
	if ok && (endsPath(s[end:]) || s[end] == '/') {
		return end
	}
	return 0
}

// recognizeOpaquePath is recognize for a URL with no "//" at s[path].
func recognizeOpaquePath(s string, scheme schemeKind, path int) (found findings, normal bool) {
	if scheme.isSpecial() || strings.HasPrefix(s[path:], "/") {
		return findings{}, false
	}
	query := path + opaquePathBytes.Span(s[path:])
	fragment := query + encoders[QuerySet].unchanged.Span(s[query:])
	if s[query-1] == ' ' || !isNormalEnding(s, query, fragment) {
		return findings{}, false
	}
	return findings{newOffsets(path, path, query, fragment), scheme}, true
}

// oneIf compiles to no branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
