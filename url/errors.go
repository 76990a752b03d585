package url

import (
	"errors"
	"strings"
)

// ErrAmbiguous is the cause, for [errors.Is], when an input is refused because
// it would take a browser to a host that net/url does not see in it.
var ErrAmbiguous = errors.New("net/url and a browser would send this URL to different places")

var (
	errEncodedDotSegment = errors.New(`the path has an encoded "." or ".." segment`)
	errInPassword        = errors.New(`invalid character between ":" and "@": a password must be percent-encoded`)
)

// hidden stands for a password, as in URL.Redacted.
const hidden = "xxxxx"

// hidePassword replaces all of rawURL that may be meant as a password, and
// reports whether there was any. No parser can say where that is: an unescaped
// "/", "?" or "#" in a password is the very thing that misleads them.
func hidePassword(rawURL string) (string, bool) {
	before := rawURL[:max(0, strings.LastIndexByte(rawURL, '@'))]
	scheme, password, found := strings.Cut(before, ":")
	if scheme != "" && !strings.Contains(scheme, "/") && strings.HasPrefix(password, "//") {
		_, password, found = strings.Cut(password, ":")
	}
	if !found {
		return rawURL, false
	}
	return before[:len(before)-len(password)] + hidden + rawURL[len(before):], true
}

// newError wraps a cause that holds no part of rawURL.
func newError(op, rawURL string, cause error) error {
	rawURL, _ = hidePassword(rawURL)
	return &Error{Op: op, URL: rawURL, Err: cause}
}

// withoutPassword returns err, which is what parse said of rawURL, or an error
// like it that quotes no password. Even net/url's causes quote their input, so
// it asks again with the password hidden.
func withoutPassword(err error, rawURL string, parse func(string) (*URL, error)) error {
	safe, found := hidePassword(rawURL)
	if !found {
		return err
	}
	if _, err := parse(safe); err != nil {
		return err
	}
	return &Error{Op: "parse", URL: safe, Err: errInPassword}
}
