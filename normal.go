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

// findings are what the fast path learns about an input. If all of it is
// normal, these are its offsets. If not, they are all zero, or they spare the
// states some work:
//
//   - The scheme and "//" are normal.
//   - If path is not zero, the authority is normal too, and host and path are
//     right. Otherwise the authority starts at host.
//   - Whatever of the path comes before query is normal.
//   - No byte before fragment is one that a query would encode, such as a tab.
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
	switch {
	case host != 0:
	case implied != schemeOther:
		scheme, host = implied, len("//")
	default:
		n := 0
		for n < len(s) && lowerSchemeBytes.Has(s[n]) { // too short a run for Span
			n++
		}
		if n == len(s) || s[n] != ':' || !isAlpha(s[0]) {
			return findings{}, false
		}
		if scheme = kindOfScheme(s[:n]); !strings.HasPrefix(s[n:], "://") {
			return recognizeOpaquePath(s, scheme, n+1)
		}
		host = n + len("://")
	}

	path, query, fragment := normalRuns.Ends(s, host)
	plainHost := host < path && uint(path) < uint(len(s)) && s[path] == '/' && !numberEndBytes.Has(s[path-1])
	if !plainHost || scheme == schemeFile {
		return recognizeUnusual(s, scheme, host, path, query, fragment)
	}
	// The first test only saves a call.
	normal = fragment == len(s) && isWholePath(s, query, fragment) || isNormalEnding(s, query, fragment)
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

// isWholePath is the path's part of isNormalEnding. Whether there is a query is
// also too random to branch on.
func isWholePath(s string, query, fragment int) bool {
	return oneIf(query == fragment)|oneIf(s[min(query, len(s)-1)] == '?') != 0
}

func isNormalFragment(s string) bool {
	return s[0] == '#' && consistsOf(s, &encoders[FragmentSet].unchanged)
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
