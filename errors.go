package whatwgurl

import "strconv"

// An Error is a reason why an input is refused, or is not valid as written.
// Test for one with [errors.Is]. It holds none of the input, so it is safe to
// log.
type Error uint16 // not a byte, or encoders would take a []Error for binary data

// noError is what the package's own functions return for success. It never
// reaches a caller.
const noError Error = 0

// The Standard's validation errors. Those marked "fatal" make parsing fail;
// the rest appear only in the results of [Validate].
// https://url.spec.whatwg.org/#validation-error
const (
	ErrDomainToASCII        Error = iota + 1 // fatal unless only DNS's stricter rules are broken
	ErrDomainPercentEncoded                  // "https://exam%70le.org"
	ErrHostInvalidCodePoint                  // fatal: "app://a[b"

	ErrIPv4EmptyPart      // "https://192.0.2.1."
	ErrIPv4TooFewParts    // "https://192.513"
	ErrIPv4TooManyParts   // fatal: "https://1.2.3.4.5"
	ErrIPv4NonNumericPart // fatal: "https://example.42"
	ErrIPv4NonDecimalPart // "https://0xC0.0.2.1"
	ErrIPv4OutOfRangePart // fatal unless the last part can fill the missing ones
	ErrIPv4NonASCIIInput  // "https://１９２.0.2.1"

	ErrIPv6Unclosed            // fatal: "https://[::1"
	ErrIPv6InvalidCompression  // fatal: "https://[:1]"
	ErrIPv6TooManyPieces       // fatal: "https://[1:2:3:4:5:6:7:8:9]"
	ErrIPv6MultipleCompression // fatal: "https://[1::2::3]"
	ErrIPv6InvalidCodePoint    // fatal: "https://[::g]"
	ErrIPv6TooFewPieces        // fatal: "https://[1:2]"
	ErrIPv6PieceLeadingZero    // "https://[::01]"

	ErrIPv4InIPv6TooManyPieces    // fatal: "https://[1:2:3:4:5:6:7:192.0.2.1]"
	ErrIPv4InIPv6InvalidCodePoint // fatal: "https://[::192.0.2.x]"
	ErrIPv4InIPv6OutOfRangePart   // fatal: "https://[::192.0.2.256]"
	ErrIPv4InIPv6TooFewParts      // fatal: "https://[::192.0.2]"

	ErrInvalidURLUnit                       // "https://example.com/a b"
	ErrSpecialSchemeMissingFollowingSolidus // "https:example.com"
	ErrMissingSchemeNonRelativeURL          // fatal: "example.com"
	ErrInvalidReverseSolidus                // `https://example.com\a`
	ErrInvalidCredentials                   // "https://user@example.com"
	ErrHostMissing                          // fatal: "https://:443"
	ErrPortOutOfRange                       // fatal: "https://example.com:70000"
	ErrPortInvalid                          // fatal: "https://example.com:x"
	ErrFileInvalidWindowsDriveLetter        // "c|/a" against a file: base
	ErrFileInvalidWindowsDriveLetterHost    // "file://c:/a"

	endOfStandardErrors
)

// Refusals for which the Standard has no name.
const (
	ErrTooLong          Error = iota + endOfStandardErrors // over [MaxLength]
	ErrHostTooLong                                         // an international host over 8 KiB
	ErrZeroURL                                             // the zero URL has no parts
	ErrOpaquePath                                          // no host or segments go with an opaque path
	ErrNoNetworkHost                                       // credentials or a port need a host
	ErrSchemeInvalid                                       // from [URL.SetProtocol]
	ErrSchemeChange                                        // from [URL.SetProtocol]
	ErrHostnameHasPort                                     // from [URL.SetHostname] and [ParseHost]
	ErrOriginInvalid                                       // from [ParseOrigin]
	ErrScanType                                            // from [URL.Scan]
	ErrNotNetURL                                           // from [URL.NetURL]
	ErrSegmentInvalid                                      // from [URL.AppendPath]
	ErrNotFileURL                                          // from [URL.FilePath]
	ErrFileHost                                            // from [URL.FilePath] and [FromFilePath]
	ErrFilePathByte                                        // from [URL.FilePath] and [FromFilePath]
	ErrFilePathRelative                                    // from [URL.FilePath] and [FromFilePath]
)

var errorTexts = [...]struct{ name, message string }{
	ErrDomainToASCII:        {"domain-to-ASCII", "the host is not a valid domain name: it has a character that is not allowed there, or a malformed, empty or overlong label"},
	ErrDomainPercentEncoded: {"domain-percent-encoded", "the domain is percent-encoded"},
	ErrHostInvalidCodePoint: {"host-invalid-code-point", "the host has a character that no host may have, such as a space"},

	ErrIPv4EmptyPart:      {"IPv4-empty-part", "the IPv4 address ends with a dot"},
	ErrIPv4TooFewParts:    {"IPv4-too-few-parts", "the IPv4 address has fewer than four parts"},
	ErrIPv4TooManyParts:   {"IPv4-too-many-parts", "the host ends in a number, but has too many parts for an IPv4 address"},
	ErrIPv4NonNumericPart: {"IPv4-non-numeric-part", "the host ends in a number, but one of its parts is not a valid number"},
	ErrIPv4NonDecimalPart: {"IPv4-non-decimal-part", "a part of the IPv4 address is in hexadecimal or octal"},
	ErrIPv4OutOfRangePart: {"IPv4-out-of-range-part", "a part of the IPv4 address is over 255"},
	ErrIPv4NonASCIIInput:  {"IPv4-non-ASCII-input", "the IPv4 address is written with non-ASCII characters"},

	ErrIPv6Unclosed:            {"IPv6-unclosed", `the IPv6 address does not end with "]"`},
	ErrIPv6InvalidCompression:  {"IPv6-invalid-compression", "the IPv6 address starts with a single colon"},
	ErrIPv6TooManyPieces:       {"IPv6-too-many-pieces", "the IPv6 address has more than eight pieces"},
	ErrIPv6MultipleCompression: {"IPv6-multiple-compression", `the IPv6 address has "::" more than once`},
	ErrIPv6InvalidCodePoint:    {"IPv6-invalid-code-point", "the IPv6 address has a zone, a stray character or a piece that is not one to four hex digits"},
	ErrIPv6TooFewPieces:        {"IPv6-too-few-pieces", `the IPv6 address has fewer than eight pieces and no "::"`},
	ErrIPv6PieceLeadingZero:    {"IPv6-piece-leading-zero", "a piece of the IPv6 address has a leading zero"},

	ErrIPv4InIPv6TooManyPieces:    {"IPv4-in-IPv6-too-many-pieces", "the IPv6 address has more than six pieces before its IPv4 ending"},
	ErrIPv4InIPv6InvalidCodePoint: {"IPv4-in-IPv6-invalid-code-point", "the IPv4 ending of the IPv6 address is not four plain decimal numbers"},
	ErrIPv4InIPv6OutOfRangePart:   {"IPv4-in-IPv6-out-of-range-part", "the IPv4 ending of the IPv6 address has a part over 255"},
	ErrIPv4InIPv6TooFewParts:      {"IPv4-in-IPv6-too-few-parts", "the IPv4 ending of the IPv6 address has fewer than four parts"},

	ErrInvalidURLUnit:                       {"invalid-URL-unit", `the URL has a character that should be percent-encoded or left out, such as a space or a stray "%"`},
	ErrSpecialSchemeMissingFollowingSolidus: {"special-scheme-missing-following-solidus", "the scheme is not followed by exactly two slashes"},
	ErrMissingSchemeNonRelativeURL:          {"missing-scheme-non-relative-URL", `the URL has no scheme: start it with one such as "https://", or give it a base URL that starts so`},
	ErrInvalidReverseSolidus:                {"invalid-reverse-solidus", "a backslash stands for a slash"},
	ErrInvalidCredentials:                   {"invalid-credentials", "the URL has a username or password"},
	ErrHostMissing:                          {"host-missing", "the host is missing"},
	ErrPortOutOfRange:                       {"port-out-of-range", "the port is over 65535"},
	ErrPortInvalid:                          {"port-invalid", "the port is not a number"},
	ErrFileInvalidWindowsDriveLetter:        {"file-invalid-Windows-drive-letter", "the relative reference starts with a Windows drive letter"},
	ErrFileInvalidWindowsDriveLetterHost:    {"file-invalid-Windows-drive-letter-host", "a Windows drive letter stands where the host belongs"},

	ErrTooLong:          {"too-long", "the URL is over 32 MiB"},
	ErrHostTooLong:      {"host-too-long", "the international host is over 8 KiB"},
	ErrZeroURL:          {"zero-URL", "the URL is the zero value, which has no parts"},
	ErrOpaquePath:       {"opaque-path", "the URL has an opaque path, as mailto: URLs do, so it cannot take a host or a new path"},
	ErrNoNetworkHost:    {"no-network-host", "a file: URL or a URL without a host cannot have a username, password or port"},
	ErrSchemeInvalid:    {"scheme-invalid", `a scheme is a letter followed by letters, digits, "+", "-" or "."`},
	ErrSchemeChange:     {"scheme-change", "the scheme cannot change between special (http, https, ws, wss, ftp, file) and other, to file with credentials or a port, or from file with no host"},
	ErrHostnameHasPort:  {"hostname-has-port", "the hostname has a colon: give the port apart, and put an IPv6 address in brackets"},
	ErrOriginInvalid:    {"origin-invalid", `an origin is "null", or a scheme, "://", a host and perhaps a port, with no slash or anything else after them`},
	ErrScanType:         {"scan-type", "the database value is neither text nor NULL"},
	ErrNotNetURL:        {"not-net-url", "net/url cannot hold this URL's host"},
	ErrSegmentInvalid:   {"segment-invalid", `a path segment is empty, "." or ".."`},
	ErrNotFileURL:       {"not-file-URL", "the scheme is not file"},
	ErrFileHost:         {"file-host", "the file's host has no equivalent: Unix paths have no host, and a Windows one needs a plain server name as the host, and a share"},
	ErrFilePathByte:     {"file-path-byte", "a name in the file's path holds a separator or a NUL"},
	ErrFilePathRelative: {"file-path-relative", "the file's path is not absolute"},
}

// Name returns the Standard's name for e, such as "port-out-of-range", or a
// name in the same style if the Standard has none.
func (e Error) Name() string {
	if e == noError || int(e) >= len(errorTexts) {
		return "error-" + strconv.Itoa(int(e))
	}
	return errorTexts[e].name
}

// Error returns the cause in plain words.
func (e Error) Error() string {
	if e == noError || int(e) >= len(errorTexts) {
		return e.Name()
	}
	return errorTexts[e].message
}

// A baseError is an Error in the base given to [ParseWithBase].
type baseError Error

func (e baseError) Error() string { return "base URL: " + Error(e).Error() }
func (e baseError) Unwrap() error { return Error(e) }
