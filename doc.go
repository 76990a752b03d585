// Package whatwgurl reads URLs exactly as browsers do, by the WHATWG URL
// Standard (https://url.spec.whatwg.org/).
//
// [Parse] reads an absolute URL, and [URL.Parse] resolves a link against one.
// A [URL] is a small comparable value whose getters and setters are those of
// JavaScript's URL class, except that [URL.Hostname] drops the brackets of an
// IPv6 address. [URL.SearchParams] reads and edits its query, and [URL.NetURL]
// hands it to net/http. [Validate] lists what a browser would have to repair.
//
// An [Error] names its cause and holds none of the input. A method that
// returns one has changed nothing.
//
// A URL may share memory with the string that it was parsed from, so clone a
// short substring of a large text before parsing it if the URL is to outlive
// the text. Invalid UTF-8 is percent-encoded byte for byte, and is refused in a
// domain.
//
// Three more packages build on this one:
//
//   - [github.com/whatwgurl/whatwgurl/url] replaces net/url by one import line.
//   - [github.com/whatwgurl/whatwgurl/guard] checks redirects and outgoing requests.
//   - [github.com/whatwgurl/whatwgurl/site] finds public suffixes and sites.
package whatwgurl
