package whatwgurl

import (
	"golang.org/x/text/encoding"

	"github.com/whatwgurl/whatwgurl/internal/legacy"
)

// ParseWithEncoding is like [URL.Parse] for a link on a page whose encoding is
// enc, such as Shift_JIS or windows-1252. Get enc from
// [golang.org/x/net/html/charset] or [golang.org/x/text/encoding/htmlindex],
// which read labels as browsers do, and decode the page first: ref is UTF-8.
//
// The encoding applies only to ref's own query, and only in http, https, ftp
// and file URLs. A character that it lacks is written as "&#N;",
// percent-encoded. Bytes that are not valid UTF-8 are percent-encoded as they
// are. If enc is nil, UTF-16 or the replacement encoding, UTF-8 is used.
func (u URL) ParseWithEncoding(ref string, enc encoding.Encoding) (URL, error) {
	resolved, err := u.Parse(ref)
	if enc == nil || err == nil && !resolved.HasQuery() || len(ref) > MaxLength {
		return resolved, err
	}
	before, query, fragment := cutQueryAndFragment(trimControlsAndSpaces(ref))
	if consistsOf(query, &encoders[C0ControlSet].unchanged) { // the same in every encoding
		return resolved, err
	}

	// Start from an empty query, as only the encoded one need fit MaxLength.
	resolved, err = u.Parse(before + "?" + fragment)
	if err != nil {
		return URL{}, err
	}
	switch resolved.schemeKind() {
	case schemeHTTP, schemeHTTPS, schemeFTP, schemeFile:
		query = legacy.Encode(withoutTabsAndNewlines(query), enc, MaxLength)
	}
	if err := resolved.SetSearch(query); err != nil {
		return URL{}, err
	}
	return resolved, nil
}
