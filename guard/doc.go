// Package guard checks URLs that come from users before a program redirects to
// them or requests them.
//
// [Redirect] keeps a redirect on the site. A [Policy] says where outgoing
// requests may go, and [Policy.Client] holds every request, redirect and
// connection to it.
//
// Always go on with the value that a check returns, never with its input:
// another parser may read the input another way.
package guard
