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
	opaquePathBytes  = scan.NewClass(c0ControlEncoded.Plus(scan.Of("?#")).Complement())

	// numberEndBytes are those that a host which ends in a number can end with.
	numberEndBytes = scan.NewClass(digits.Plus(scan.Of("abcdefx.")))
)

// recognize reports whether s is surely the href of a URL, and if so returns
// its offsets.
func recognize(s string) (offsets, bool) {
	if len(s) > MaxLength {
		return offsets{}, false
	}
	scheme, host := cutWebScheme(s)
	if host == 0 {
		n := lowerSchemeBytes.Span(s)
		if n == len(s) || s[n] != ':' || !isAlpha(s[0]) {
			return offsets{}, false
		}
		if scheme = kindOfScheme(s[:n]); !strings.HasPrefix(s[n:], "://") {
			return recognizeOpaquePath(s, scheme, n+1)
		}
		host = n + len("://")
	}

	path, query, fragment := normalRuns.Ends(s, host)
	plainHost := host < path && path < len(s) && s[path] == '/' && !numberEndBytes.Has(s[path-1])
	if !plainHost || scheme == schemeFile {
		n, ok := recognizeHostAndPort(s[host:query], path-host, scheme)
		if !ok {
			return offsets{}, false
		}
		path = host + n
	}
	return offsets{uint32(host), uint32(path), uint32(query), uint32(fragment)}, isNormalEnding(s, query, fragment)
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

// recognizeHostAndPort checks the start of s, which is a host, a port and a
// path, and returns the index of the path. The first n bytes suit a domain.
func recognizeHostAndPort(s string, n int, scheme schemeKind) (path int, ok bool) {
	var log errorLog
	switch host := s[:n]; {
	case strings.HasPrefix(s, "["):
		n = strings.IndexByte(s, ']') + 1
		var address ipv6
		var buf [maxIPv6Length]byte
		ok = n > 0 && address.parse(s[1:n-1], &log) == noError && asString(address.appendTo(buf[:0])) == s[:n]
	case host == "":
		ok = scheme == schemeFile || scheme == schemeOther
	case scheme.isSpecial() && endsInNumber(host):
		_, err := parseIPv4(host, &log)
		ok = err == noError && !log.reported
	default:
		ok = scheme != schemeFile || host != localFileHost
	}

	if port, found := strings.CutPrefix(s[n:], ":"); found {
		port = port[:countDigits(port)]
		number, fits := parsePort(port)
		ok = ok && n > 0 && scheme != schemeFile && port != "" && port[0] != '0' && fits && !scheme.isDefaultPort(number)
		n += len(":") + len(port)
	}
	if n == len(s) {
		return n, ok && !scheme.isSpecial()
	}
	return n, ok && s[n] == '/'
}

// recognizeOpaquePath is recognize for a URL with no "//" at s[path].
func recognizeOpaquePath(s string, scheme schemeKind, path int) (offsets, bool) {
	if scheme.isSpecial() || strings.HasPrefix(s[path:], "/") {
		return offsets{}, false
	}
	query := path + opaquePathBytes.Span(s[path:])
	fragment := query + encoders[QuerySet].unchanged.Span(s[query:])
	ok := s[query-1] != ' ' && isNormalEnding(s, query, fragment)
	return offsets{uint32(path), uint32(path), uint32(query), uint32(fragment)}, ok
}

// oneIf compiles to no branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
