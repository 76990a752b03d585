package whatwgurl

import "github.com/whatwgurl/whatwgurl/internal/scan"

// The Standard's sets of ASCII code points. Every table in the package is
// derived from these.
var (
	c0Controls   = scan.Range(0x00, 0x1F)
	digits       = scan.Range('0', '9')
	upperCase    = scan.Range('A', 'Z')
	alphanumeric = digits.Plus(upperCase).Plus(scan.Range('a', 'z'))
	schemeSet    = alphanumeric.Plus(scan.Of("+-."))

	// https://www.rfc-editor.org/rfc/rfc3986#section-2.3
	unreserved = alphanumeric.Plus(scan.Of("-._~"))

	// https://url.spec.whatwg.org/#url-code-points
	urlCodePoints = alphanumeric.Plus(scan.Of("!$&'()*+,-./:;=?@_~"))

	// https://url.spec.whatwg.org/#host-miscellaneous
	forbiddenInHost   = scan.Of("\x00\t\n\r #/:<>?@[\\]^|")
	forbiddenInDomain = forbiddenInHost.Plus(c0Controls).Plus(scan.Of("%\x7F"))

	// The percent-encode sets, each of which also holds every non-ASCII byte.
	// https://url.spec.whatwg.org/#percent-encoded-bytes
	c0ControlEncoded    = c0Controls.Plus(scan.Of("\x7F"))
	fragmentEncoded     = c0ControlEncoded.Plus(scan.Of(" \"<>`"))
	queryEncoded        = c0ControlEncoded.Plus(scan.Of(" \"#<>"))
	specialQueryEncoded = queryEncoded.Plus(scan.Of("'"))
	pathEncoded         = queryEncoded.Plus(scan.Of("?^`{}"))
	userinfoEncoded     = pathEncoded.Plus(scan.Of("/:;=@[\\]|"))
	componentEncoded    = userinfoEncoded.Plus(scan.Of("$%&+,"))
	formEncoded         = componentEncoded.Plus(scan.Of("!'()~"))

	// What a file's name must not bring into a path as it is.
	filePathEncoded = pathEncoded.Plus(scan.Of(`%\|`))

	// What a parsed domain is made of.
	normalInDomain = forbiddenInDomain.Plus(upperCase).Complement()
	// What the path state copies without a second look...
	normalInPath = pathEncoded.Plus(scan.Of(`\`)).Complement()
	// ...unless one of these follows a slash, and may start a dot segment.
	dotSegmentStarts = scan.Of(".%")
)

var (
	asciiBytes     = scan.NewClass(scan.Set{}.Complement())
	schemeBytes    = scan.NewClass(schemeSet)
	domainBytes    = scan.NewClass(normalInDomain)
	pathBytes      = scan.NewClassBarring(normalInPath, '/', dotSegmentStarts)
	urlUnitBytes   = scan.NewClass(urlCodePoints)
	nameBytes      = scan.NewClass(forbiddenInDomain.Complement())
	delimiterBytes = scan.NewClass(scan.Of(`/\?#`))
)

// consistsOf reports whether all of s is one run of class.
func consistsOf(s string, class *scan.Class) bool { return class.Span(s) == len(s) }

func isDigit(c byte) bool { return c-'0' < 10 }
func isAlpha(c byte) bool { return c|0x20-'a' < 26 }

func toLower(c byte) byte {
	if c-'A' < 26 {
		return c | 0x20
	}
	return c
}

const (
	upperHex = "0123456789ABCDEF"
	lowerHex = "0123456789abcdef"
	notHex   = 0xFF
)

// hexValues maps a hex digit to its value, and any other byte to notHex.
var hexValues = func() (values [256]byte) {
	for c := range values {
		values[c] = notHex
	}
	for v := range byte(16) {
		values[upperHex[v]], values[lowerHex[v]] = v, v
	}
	return values
}()
