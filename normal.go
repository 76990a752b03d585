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
	opaquePathBytes  = scan.NewClass(c0ControlEncoded.Plus(scan.Of("?#")).Complement())

	// numberEndBytes are those that a host which ends in a number can end with.
	numberEndBytes = scan.NewClass(digits.Plus(scan.Of("abcdefx.")))
)

// A normalStart is as much of an input as is surely in normal form: nothing, if
// path is zero, or else at least the scheme and authority.
type normalStart struct {
	offsets
	scheme schemeKind
}

// recognize returns the normal start of s, and whether that is the whole of it.
func recognize(s string) (start normalStart, whole bool) {
	if len(s) > MaxLength {
		return normalStart{}, false
	}
	scheme, host := cutWebScheme(s)
	if host == 0 {
		n := lowerSchemeBytes.Span(s)
		if n == len(s) || s[n] != ':' || !isAlpha(s[0]) {
			return normalStart{}, false
		}
		if scheme = kindOfScheme(s[:n]); !strings.HasPrefix(s[n:], "://") {
			return recognizeOpaquePath(s, scheme, n+1)
		}
		host = n + len("://")
	}

	path, query, fragment := normalRuns.Ends(s, host)
	plainHost := host < path && path < len(s) && s[path] == '/' && !numberEndBytes.Has(s[path-1])
	if !plainHost || scheme == schemeFile {
		if host, path = recognizeAuthority(s, scheme, host, path); path == 0 {
			return normalStart{}, false
		}
		if path == query && scheme.isSpecial() {
			return normalStart{offsets{host: uint32(host), path: uint32(path)}, scheme}, false
		}
	}
	return normalStart{offsets{uint32(host), uint32(path), uint32(query), uint32(fragment)}, scheme}, isNormalEnding(s, query, fragment)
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
	// Whether there is a query is also too random to branch on.
	if oneIf(query == fragment)|oneIf(s[min(query, len(s)-1)] == '?') == 0 {
		return false
	}
	return fragment == len(s) || isNormalFragment(s[fragment:])
}

func isNormalFragment(s string) bool {
	return s[0] == '#' && consistsOf(s, &encoders[FragmentSet].unchanged)
}

// recognizeAuthority checks the authority at s[from], whose bytes suit a domain
// up to s[end]. It returns the indexes of the host and the path, or zeros.
func recognizeAuthority(s string, scheme schemeKind, from, end int) (host, path int) {
	if path = recognizeHostAndPort(s, scheme, from, end); path != 0 {
		return from, path
	}
	host = from + credentialBytes.Span(s[from:])
	if host < len(s) && s[host] == ':' {
		host += 1 + credentialBytes.Span(s[host+1:])
	}
	if host == from || host == len(s) || s[host] != '@' || s[host-1] == ':' || scheme == schemeFile {
		return 0, 0
	}
	host++
	if path = recognizeHostAndPort(s, scheme, host, host+domainBytes.Span(s[host:])); path > host {
		return host, path
	}
	return 0, 0
}

// recognizeHostAndPort is recognizeAuthority for an authority with no credentials.
func recognizeHostAndPort(s string, scheme schemeKind, from, end int) (path int) {
	var log errorLog
	var ok bool
	switch host := s[from:end]; {
	case strings.HasPrefix(s[from:], "["):
		end = from + strings.IndexByte(s[from:], ']') + 1
		var address ipv6
		var buf [maxIPv6Length]byte
		ok = end > from && address.parse(s[from+1:end-1], &log) == noError && asString(address.appendTo(buf[:0])) == s[from:end]
	case host == "":
		ok = scheme == schemeFile || scheme == schemeOther
	case scheme.isSpecial() && endsInNumber(host):
		_, err := parseIPv4(host, &log)
		ok = err == noError && !log.reported
	default:
		ok = scheme != schemeFile || host != localFileHost
	}

	if port, found := strings.CutPrefix(s[end:], ":"); found {
		port = port[:countDigits(port)]
		number, fits := parsePort(port)
		ok = ok && end > from && scheme != schemeFile && port != "" && port[0] != '0' && fits && !scheme.isDefaultPort(number)
		end += len(":") + len(port)
	}
	if ok && (endsPath(s[end:]) || s[end] == '/') {
		return end
	}
	return 0
}

// recognizeOpaquePath is recognize for a URL with no "//" at s[path].
func recognizeOpaquePath(s string, scheme schemeKind, path int) (start normalStart, whole bool) {
	if scheme.isSpecial() || strings.HasPrefix(s[path:], "/") {
		return normalStart{}, false
	}
	query := path + opaquePathBytes.Span(s[path:])
	fragment := query + encoders[QuerySet].unchanged.Span(s[query:])
	if s[query-1] == ' ' || !isNormalEnding(s, query, fragment) {
		return normalStart{}, false
	}
	return normalStart{offsets{uint32(path), uint32(path), uint32(query), uint32(fragment)}, scheme}, true
}

// oneIf compiles to no branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
