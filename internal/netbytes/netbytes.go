// Package netbytes says which bytes net/url leaves alone, so that a url.URL can
// be filled in without the cost of its parser.
package netbytes

import "github.com/whatwgurl/whatwgurl/internal/scan"

var (
	plain = scan.Range('a', 'z').Plus(scan.Range('A', 'Z')).Plus(scan.Range('0', '9')).Plus(scan.Of("-._~$&+,/:;=@"))

	plainBytes = scan.NewClass(plain)
	rawBytes   = scan.NewClass(plain.Plus(scan.Of("!'()*[]?")))
)

// ArePlain reports whether net/url neither refuses, decodes nor escapes any
// byte of s, which is a host, a path or a fragment, or several in a row.
func ArePlain(s string) bool { return plainBytes.Span(s) == len(s) }

// SpanRaw returns how many bytes at the start of s, which is a path or a
// fragment, net/url lets stand unescaped in a RawPath or RawFragment.
func SpanRaw(s string) int { return rawBytes.Span(s) }
