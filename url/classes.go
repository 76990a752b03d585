package url

import (
	"errors"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/whatwgurl/whatwgurl"
)

// A Class is a cause for which net/url and a browser read an input differently.
type Class string

// The classes, each with an input that shows it.
const (
	// These can change any part.
	ClassWhitespace Class = "whitespace"  // " //evil.test"
	ClassBackslash  Class = "backslash"   // `/\evil.test`
	ClassSlashCount Class = "slash-count" // "https:evil.test", "///evil.test"

	// Only net/url refuses these.
	ClassControlCharacter    Class = "control-character"    // "https://example.com/\x01a"
	ClassStrayPercent        Class = "stray-percent"        // "https://example.com/50%"
	ClassEscapedHost         Class = "escaped-host"         // "https://ex%61mple.com/"
	ClassHostCharacter       Class = "host-character"       // "https://a{b}.test/"
	ClassCredentialCharacter Class = "credential-character" // "https://a b@example.com/"
	ClassColonInPath         Class = "colon-in-path"        // "12:30"

	// Only browsers refuse these.
	ClassMissingHost   Class = "missing-host"   // "https://:443/"
	ClassInvalidHost   Class = "invalid-host"   // "https://a<b.test/"
	ClassInvalidIPv4   Class = "invalid-ipv4"   // "https://192.0.2.256/"
	ClassIPv6Zone      Class = "ipv6-zone"      // "https://[fe80::1%25eth0]/"
	ClassInvalidPort   Class = "invalid-port"   // "https://example.com:99999/"
	ClassFileAuthority Class = "file-authority" // "file://user@example.com:22/a"
	ClassTooLong       Class = "too-long"       // over the limits of package whatwgurl

	// These change the host.
	ClassHostCase          Class = "host-case"          // "https://EXAMPLE.com/"
	ClassInternationalHost Class = "international-host" // "https://bücher.example/"
	ClassIPv4Notation      Class = "ipv4-notation"      // "https://3221225985/"
	ClassIPv6Notation      Class = "ipv6-notation"      // "https://[2001:db8:0::1]/"
	ClassOpaqueHost        Class = "opaque-host"        // "app://bücher/"
	ClassFileLocalhost     Class = "file-localhost"     // "file://localhost/a"
	ClassRedirectCleaning  Class = "redirect-cleaning"  // `#/../\evil.test`

	// These change the port.
	ClassDefaultPort Class = "default-port" // "https://example.com:443/"
	ClassPortZeros   Class = "port-zeros"   // "https://example.com:022/"

	// These change the path, and a drive letter also the host.
	ClassEmptyPath    Class = "empty-path"    // "https://example.com"
	ClassDotSegment   Class = "dot-segment"   // "https://example.com/a/%2e%2e/b"
	ClassDecodedSlash Class = "decoded-slash" // "https://example.com/..%2Fa|"
	ClassPathEscaping Class = "path-escaping" // "https://example.com/a|b"
	ClassRootlessFile Class = "rootless-file" // "file:test.db"
	ClassDriveLetter  Class = "drive-letter"  // "file://C:/a"
)

// reasons end the sentence of [Difference.String].
var reasons = map[Class]string{
	ClassWhitespace: "browsers drop tabs and newlines, and spaces and control characters at either end",
	ClassBackslash:  "browsers take a backslash for a slash",
	ClassSlashCount: "net/url finds a host only after exactly two slashes, and browsers are not so strict",

	ClassControlCharacter:    "browsers percent-encode control characters",
	ClassStrayPercent:        `browsers keep a "%" that starts no escape`,
	ClassEscapedHost:         "browsers allow percent-encoded ASCII in a host",
	ClassHostCharacter:       "browsers allow a character in the host that net/url does not",
	ClassCredentialCharacter: "browsers percent-encode any character that credentials may not have",
	ClassColonInPath:         "browsers allow a colon in the first segment of a relative path",

	ClassMissingHost:   "browsers need a host here",
	ClassInvalidHost:   "the host has a character or a label that browsers do not allow",
	ClassInvalidIPv4:   "the host ends in a number but is no IPv4 address",
	ClassIPv6Zone:      "browsers allow no zone in an IPv6 address",
	ClassInvalidPort:   "browsers need the port to be one number, no more than 65535",
	ClassFileAuthority: "browsers allow no credentials or port in a file URL",
	ClassTooLong:       "the URL is over 32 MiB, or its international host is over 8 KiB",

	ClassHostCase:          "browsers put a domain in lower case",
	ClassInternationalHost: "browsers map a host that is not ASCII to one that is",
	ClassIPv4Notation:      "browsers read a host that ends in a number as an IPv4 address, in any notation",
	ClassIPv6Notation:      "browsers write an IPv6 address in its shortest form, in lower-case hexadecimal",
	ClassOpaqueHost:        "in this scheme browsers percent-encode the host, and net/url decodes it",
	ClassFileLocalhost:     `browsers drop the host "localhost" from a file URL`,
	ClassRedirectCleaning:  "http.Redirect cleans this reference, fragment and all, into one that leaves the site",

	ClassDefaultPort: "browsers drop the scheme's default port",
	ClassPortZeros:   "browsers drop a port's leading zeros",

	ClassEmptyPath:    `browsers turn an empty path into "/"`,
	ClassDotSegment:   `browsers resolve "." and ".." segments, even percent-encoded ones`,
	ClassDecodedSlash: `net/url turns "%2F" into a slash if the path also has a character that it must escape`,
	ClassPathEscaping: "the two percent-encode different characters",
	ClassRootlessFile: "browsers start every file path at the root",
	ClassDriveLetter:  `browsers take "C:" or "C|" at the start of a file URL for a Windows drive`,
}

// repairs each try to take one cause out of the input. [Compare] drops a
// repair that changes what a browser reads, so few need to know when they apply.
var repairs = [...]struct {
	class  Class
	repair func(readings) string
}{
	{ClassWhitespace, func(r readings) string {
		return tabAndNewlineRemover.Replace(strings.TrimFunc(r.input, func(c rune) bool { return c <= ' ' }))
	}},
	{ClassBackslash, func(r readings) string { return strings.ReplaceAll(r.input, `\`, "/") }},
	{ClassSlashCount, func(r readings) string {
		if r.net.err != nil || r.net.url.Scheme == "file" { // whose host may be empty
			return r.input
		}
		n := len(r.net.url.Scheme)
		if n > 0 {
			n += len(":")
		}
		return r.input[:n] + "//" + strings.TrimLeft(r.input[n:], "/")
	}},
}

var tabAndNewlineRemover = strings.NewReplacer("\t", "", "\n", "", "\r", "")

// symptoms each test for one cause, given that the readings differ on the part.
var symptoms = [...]struct {
	class Class
	part  Part
	shows func(readings) bool
}{
	{ClassControlCharacter, PartAcceptance, netURLSays("invalid control character")},
	{ClassStrayPercent, PartAcceptance, func(r readings) bool {
		escape, ok := errors.AsType[EscapeError](r.net.err)
		return ok && !isEscape(string(escape))
	}},
	{ClassEscapedHost, PartAcceptance, func(r readings) bool {
		escape, ok := errors.AsType[EscapeError](r.net.err)
		return ok && isEscape(string(escape))
	}},
	{ClassHostCharacter, PartAcceptance, func(r readings) bool {
		return errors.As(r.net.err, new(InvalidHostError))
	}},
	{ClassCredentialCharacter, PartAcceptance, netURLSays("invalid userinfo")},
	{ClassColonInPath, PartAcceptance, netURLSays("missing protocol scheme", "first path segment in URL cannot contain colon")},

	{ClassMissingHost, PartAcceptance, browserSays(whatwgurl.ErrHostMissing)},
	{ClassInvalidHost, PartAcceptance, func(r readings) bool {
		return browserSays(whatwgurl.ErrDomainToASCII, whatwgurl.ErrHostInvalidCodePoint)(r) && !r.fileHasMoreThanHost()
	}},
	{ClassInvalidIPv4, PartAcceptance, browserSays(whatwgurl.ErrIPv4TooManyParts, whatwgurl.ErrIPv4NonNumericPart, whatwgurl.ErrIPv4OutOfRangePart)},
	{ClassIPv6Zone, PartAcceptance, func(r readings) bool {
		address, _ := netip.ParseAddr(r.net.host)
		return address.Zone() != ""
	}},
	{ClassInvalidPort, PartAcceptance, browserSays(whatwgurl.ErrPortInvalid, whatwgurl.ErrPortOutOfRange)},
	{ClassFileAuthority, PartAcceptance, readings.fileHasMoreThanHost},
	{ClassTooLong, PartAcceptance, browserSays(whatwgurl.ErrTooLong, whatwgurl.ErrHostTooLong)},

	{ClassHostCase, PartHost, func(r readings) bool {
		return r.hostBecomes(whatwgurl.HostDomain) && isASCII(r.net.host) && strings.ToLower(r.net.host) == r.browser.host
	}},
	{ClassInternationalHost, PartHost, func(r readings) bool {
		return r.hostBecomes(whatwgurl.HostDomain) && !isASCII(r.net.host)
	}},
	{ClassIPv4Notation, PartHost, func(r readings) bool { return r.hostBecomes(whatwgurl.HostIPv4) }},
	{ClassIPv6Notation, PartHost, func(r readings) bool {
		written, _ := netip.ParseAddr(r.net.host)
		address, _ := r.browser.url.ParsedHost().IP()
		return written.Is6() && written == address
	}},
	{ClassOpaqueHost, PartHost, func(r readings) bool {
		return !r.browser.url.IsSpecial() && whatwgurl.PercentDecode(r.browser.host) == r.net.host
	}},
	{ClassFileLocalhost, PartHost, func(r readings) bool {
		host, _ := whatwgurl.ParseHost(r.net.host)
		return r.net.url.Scheme == "file" && host.String() == "localhost" && r.browser.host == ""
	}},
	{ClassDriveLetter, PartHost, readings.hostIsDrive},

	{ClassDefaultPort, PartPort, func(r readings) bool { return r.samePortNumber() && r.browser.port == "" }},
	{ClassPortZeros, PartPort, func(r readings) bool { return r.samePortNumber() && r.net.port[0] == '0' }},

	{ClassEmptyPath, PartPath, func(r readings) bool { return r.net.path == "" && r.browser.path == "/" }},
	{ClassDotSegment, PartPath, func(r readings) bool { return hasDotSegment(r.net.writtenPath()) }},
	{ClassDecodedSlash, PartPath, readings.decodesSlash},
	{ClassPathEscaping, PartPath, func(r readings) bool {
		return !r.decodesSlash() && whatwgurl.PercentDecode(r.net.path) == whatwgurl.PercentDecode(r.browser.path)
	}},
	{ClassRootlessFile, PartPath, func(r readings) bool { return r.net.url.Scheme == "file" && r.net.url.Opaque != "" }},
	{ClassDriveLetter, PartPath, func(r readings) bool {
		written := r.net.writtenPath()
		barred := len(written) >= len("/C|") && written[2] == '|' && strings.HasPrefix(r.browser.path, written[:2]+":")
		return r.hostIsDrive() || r.net.url.Scheme == "file" && barred
	}},
}

func netURLSays(phrases ...string) func(readings) bool {
	return func(r readings) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(r.net.cause(), phrase) })
	}
}

func browserSays(causes ...error) func(readings) bool {
	return func(r readings) bool { return slices.Contains(causes, r.browser.err) }
}

// hostBecomes reports whether the browser's host is of the given kind, and is
// what the host parser makes of net/url's.
func (r readings) hostBecomes(kind whatwgurl.HostKind) bool {
	host, _ := whatwgurl.ParseHost(r.net.host)
	return host.Kind() == kind && host == r.browser.url.ParsedHost()
}

func (r readings) hostIsDrive() bool {
	host := r.net.url.Host
	return r.net.url.Scheme == "file" && len(host) == len("C:") && host[1] == ':' && strings.HasPrefix(r.browser.path, "/"+host)
}

func (r readings) fileHasMoreThanHost() bool {
	u := r.net.url
	return u != nil && u.Scheme == "file" && (u.User != nil || u.Port() != "" || strings.HasSuffix(u.Host, ":"))
}

func (r readings) samePortNumber() bool {
	written, err := strconv.Atoi(r.net.port)
	port, ok := r.browser.url.EffectivePort()
	return err == nil && ok && written == int(port)
}

func (r readings) decodesSlash() bool {
	return strings.Count(r.net.url.EscapedPath(), "/") > strings.Count(r.net.writtenPath(), "/")
}

func isEscape(s string) bool { return whatwgurl.PercentDecode(s) != s }

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(c rune) bool { return c >= utf8.RuneSelf })
}
