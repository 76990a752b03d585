package whatwgurl

// A schemeKind names a special scheme, or stands for all the others.
// https://url.spec.whatwg.org/#special-scheme
type schemeKind uint8

const (
	schemeOther schemeKind = iota
	schemeFile
	schemeHTTP
	schemeHTTPS
	schemeWS
	schemeWSS
	schemeFTP
)

// kindOfScheme classifies a lower-case scheme.
func kindOfScheme(scheme string) schemeKind {
	switch scheme {
	case "file":
		return schemeFile
	case "http":
		return schemeHTTP
	case "https":
		return schemeHTTPS
	case "ws":
		return schemeWS
	case "wss":
		return schemeWSS
	case "ftp":
		return schemeFTP
	}
	return schemeOther
}

func (k schemeKind) isSpecial() bool { return k != schemeOther }

func (k schemeKind) defaultPort() (uint16, bool) {
	ports := [...]uint16{schemeHTTP: 80, schemeHTTPS: 443, schemeWS: 80, schemeWSS: 443, schemeFTP: 21}
	return ports[k], k > schemeFile
}

func (k schemeKind) isDefaultPort(port uint16) bool {
	defaultPort, ok := k.defaultPort()
	return ok && port == defaultPort
}

// schemeLength returns how many of the first bytes of s could be a scheme.
func schemeLength(s string) int {
	if s == "" || !isAlpha(s[0]) {
		return 0
	}
	return schemeBytes.Span(s)
}
