package whatwgurl

import (
	"strings"

	"github.com/whatwgurl/whatwgurl/internal/scan"
)

// This file is the fast path for credentials, IP addresses and ports.

var ipv6Bytes = scan.NewClass(digits.Plus(scan.Of("abcdef:")))

// recognizeUnusual is recognize for an authority that is more than a plain name.
func recognizeUnusual(s string, scheme schemeKind, host, path, query, fragment int) (found findings, normal bool) {
	host, path = recognizeAuthority(s, scheme, host, path)
	if path == 0 && scheme == schemeFile {
		return findings{}, false // it has states of its own
	}
	normal = path != 0 && (path < query || !scheme.isSpecial()) && isNormalEnding(s, query, fragment)
	return findings{newOffsets(host, path, query, fragment), scheme}, normal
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
	unchanged := &encoders[UserinfoSet].unchanged
	n := unchanged.Span(s)
	if n == len(s) {
		return n > 0
	}
	password := s[n+1:]
	return s[n] == ':' && password != "" && consistsOf(password, unchanged)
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
