// Package url replaces net/url by a change of one import line:
//
//	import "github.com/whatwgurl/whatwgurl/url"
//
// It has every name of net/url, and its types are aliases, so its values go
// straight into net/http. [Parse], [ParseRequestURI] and [JoinPath] refuse all
// that net/url refuses, give a web URL the host and path that a browser would
// use, and refuse what the two would send to different places. The other
// functions, and all methods, are net/url's own.
//
// It adds [Resolve], which follows a link as a browser does, and [Compare],
// which lists how net/url and a browser read an input differently.
package url

import neturl "net/url"

// The types of net/url.
type (
	// A URL is a [net/url.URL]. Its methods are net/url's, so prefer [Resolve]
	// to Parse and ResolveReference, and the function [JoinPath] to the method.
	URL = neturl.URL
	// A Userinfo is a [net/url.Userinfo].
	Userinfo = neturl.Userinfo
	// Values is [net/url.Values].
	Values = neturl.Values
	// An Error is a [net/url.Error].
	Error = neturl.Error
	// An EscapeError is a [net/url.EscapeError].
	EscapeError = neturl.EscapeError
	// An InvalidHostError is a [net/url.InvalidHostError].
	InvalidHostError = neturl.InvalidHostError
)

// User is [net/url.User].
func User(username string) *Userinfo { return neturl.User(username) }

// UserPassword is [net/url.UserPassword].
func UserPassword(username, password string) *Userinfo {
	return neturl.UserPassword(username, password)
}

// ParseQuery is [net/url.ParseQuery], and so agrees with net/http's FormValue.
func ParseQuery(query string) (Values, error) { return neturl.ParseQuery(query) }

// QueryEscape is [net/url.QueryEscape].
func QueryEscape(s string) string { return neturl.QueryEscape(s) }

// QueryUnescape is [net/url.QueryUnescape].
func QueryUnescape(s string) (string, error) { return neturl.QueryUnescape(s) }

// PathEscape is [net/url.PathEscape].
func PathEscape(s string) string { return neturl.PathEscape(s) }

// PathUnescape is [net/url.PathUnescape].
func PathUnescape(s string) (string, error) { return neturl.PathUnescape(s) }
