// Package property lets tests edit a URL by JavaScript's names for its parts.
package property

import "github.com/whatwgurl/whatwgurl"

// Setters holds the setter of each property of JavaScript's URL class.
var Setters = map[string]func(*whatwgurl.URL, string) error{
	"href":     (*whatwgurl.URL).SetHref,
	"protocol": (*whatwgurl.URL).SetProtocol,
	"username": (*whatwgurl.URL).SetUsername,
	"password": (*whatwgurl.URL).SetPassword,
	"host":     (*whatwgurl.URL).SetHost,
	"hostname": (*whatwgurl.URL).SetHostname,
	"port":     (*whatwgurl.URL).SetPort,
	"pathname": (*whatwgurl.URL).SetPathname,
	"search":   (*whatwgurl.URL).SetSearch,
	"hash":     (*whatwgurl.URL).SetHash,
}
