package guard

import (
	"errors"

	"github.com/whatwgurl/whatwgurl"
)

var errBase = errors.New("guard: the base of a redirect must be an http or https URL")

// Redirect resolves target against base as a browser would, and returns the
// string to pass to [net/http.Redirect] or to put in a Location header. That is
// an absolute URL with base's scheme, host and port, and no credentials. An
// empty target stands for base.
//
// A target that leads elsewhere is refused with [ErrOtherOrigin], and one that
// a browser cannot read with [ErrMalformed]. The base must be an http or https
// URL. Take it from configuration: a request's Host header is the sender's choice.
func Redirect(base whatwgurl.URL, target string) (string, error) {
	scheme := base.Scheme()
	if scheme != "https" && scheme != "http" {
		return "", errBase
	}
	u, err := base.Parse(target)
	if err != nil {
		return "", malformed(err)
	}
	// Comparing origins would let "blob:https://example.com/" through.
	if u.Scheme() != scheme || u.Host() != base.Host() {
		return "", ErrOtherOrigin
	}
	if hasCredentials(u) {
		if err := errors.Join(u.SetUsername(""), u.SetPassword("")); err != nil {
			return "", malformed(err)
		}
	}
	// Only an absolute URL is safe. A path can start with "//", and
	// http.Redirect rewrites whatever is relative, fragment included.
	return u.Href(), nil
}

func hasCredentials(u whatwgurl.URL) bool { return u.Username() != "" || u.Password() != "" }
