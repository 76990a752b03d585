package url

import (
	neturl "net/url"
	"strconv"
	"strings"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/internal/netbytes"
)

// Parse is [net/url.Parse], made to agree with browsers. It promises:
//
//  1. What net/url refuses stays refused.
//  2. An http, https, ws, wss or ftp URL, or a "//host" reference, has the host
//     and path that a browser would use, and is refused if a browser would
//     refuse it. An explicit port stays, even the default one, and an empty
//     path stays empty. The query and fragment stay as written.
//  3. What net/url and a browser would send to different places, such as
//     "///evil.test" or "https:evil.test", is refused with [ErrAmbiguous].
//  4. So a result with no scheme and no host is local: a browser stays on the
//     site, whether it is given rawURL, the result's String, or what
//     http.Redirect makes of either.
//  5. Other schemes and ordinary relative references get net/url's own answer.
//  6. Any error is an [*Error], and no layer of it shows a password.
func Parse(rawURL string) (*URL, error) {
	var browser whatwgurl.URL
	var href string // the browser's, less any scheme that rawURL lacks
	switch {
	case strings.HasPrefix(rawURL, "http"):
		browser, _ = whatwgurl.Parse(rawURL)
		href = browser.Href()
	case strings.HasPrefix(rawURL, "//"):
		browser, _ = frontPage.Parse(rawURL)
		href = strings.TrimPrefix(browser.Href(), "https:")
	case strings.HasPrefix(rawURL, "/") && netbytes.ArePlain(rawURL):
		return &URL{Path: rawURL}, nil // with no "?", "#", escape or backslash, it is all path
	default:
		return parseWithBoth(rawURL, browser)
	}
	if u := fromPlainLink(rawURL, href, browser); u != nil {
		return u, nil
	}
	return parseWithBoth(rawURL, browser)
}

// fromPlainLink spares net/url's parser the commonest input, on which the two
// parsers cannot disagree: an http or https URL or a "//host" reference that
// needs no decoding, and is in normal form but for an empty path. For any other
// it returns nil.
func fromPlainLink(rawURL, href string, browser whatwgurl.URL) *URL {
	host, path := browser.Host(), browser.Pathname()
	if len(href) > len(rawURL) && path == "/" {
		href, path = strings.TrimSuffix(href, "/"), ""
	}
	if href != rawURL {
		return nil
	}
	query, fragment := browser.Search(), ""
	if browser.HasFragment() {
		if href, fragment, _ = strings.Cut(href, "#"); !netbytes.ArePlain(fragment) {
			return nil
		}
	}
	endOfPath := len(href) - len(query)
	// More than this is left if there are credentials or an empty query.
	start := href[:endOfPath-len(path)-len(host)]
	if start != "https://" && start != "http://" && start != "//" {
		return nil
	}
	var rawPath string
	if !netbytes.ArePlain(href[:endOfPath]) {
		if !netbytes.ArePlain(host) || netbytes.SpanRaw(path) < len(path) {
			return nil
		}
		rawPath = path
	}
	return &URL{
		Scheme:   start[:max(0, len(start)-len("://"))],
		Host:     host,
		Path:     path,
		RawPath:  rawPath,
		RawQuery: query[min(len("?"), len(query)):],
		Fragment: fragment,
	}
}

// parseWithBoth is [Parse] for any input. It takes the browser's reading of
// rawURL, or the zero URL if that is not known yet.
func parseWithBoth(rawURL string, browser whatwgurl.URL) (*URL, error) {
	u, err := neturl.Parse(rawURL)
	if err != nil {
		return nil, withoutPassword(err, rawURL, neturl.Parse)
	}
	switch {
	case isWebScheme(u.Scheme), u.Scheme == "" && u.Host != "":
		err = alignWithBrowser(u, rawURL, browser)
	case u.Scheme == "":
		err = checkLocal(u, rawURL)
	}
	if err != nil {
		return nil, newError("parse", rawURL, err)
	}
	return u, nil
}

func isWebScheme(scheme string) bool {
	switch scheme {
	case "http", "https", "ws", "wss", "ftp":
		return true
	}
	return false
}

// alignWithBrowser gives u, which is net/url's reading of rawURL, the host and
// path of the browser's.
func alignWithBrowser(u *URL, rawURL string, browser whatwgurl.URL) (err error) {
	if browser.IsZero() {
		var page whatwgurl.URL // none, or "https:evil.test" would be a path on it
		if u.Scheme == "" {
			page = frontPage
		}
		if browser, err = page.Parse(rawURL); err != nil {
			return err
		}
	}
	// Where net/url finds a host, a browser finds it in the same place, since
	// net/url refuses backslashes and white space around it.
	if u.Host == "" {
		return ErrAmbiguous
	}
	if u.Host == browser.Host() && (u.Path == "" || u.EscapedPath() == browser.Pathname()) {
		return nil
	}
	aligned, err := browser.NetURL()
	if err != nil {
		return err
	}
	if u.Port() != "" && browser.Port() == "" {
		port, _ := browser.EffectivePort()
		aligned.Host += ":" + strconv.Itoa(int(port))
	}
	u.Host = aligned.Host
	if u.Path != "" {
		u.Path, u.RawPath = aligned.Path, aligned.RawPath
	}
	return nil
}

// ParseRequestURI is [net/url.ParseRequestURI], except that it reads an http,
// https, ws, wss or ftp URL as [Parse] does.
//
// A request path stays exactly as net/url has it, since servers look for ".."
// there. "//evil.test" is such a path, so check redirect targets with [Parse].
func ParseRequestURI(rawURL string) (*URL, error) {
	u, err := neturl.ParseRequestURI(rawURL)
	if err != nil {
		return nil, withoutPassword(err, rawURL, neturl.ParseRequestURI)
	}
	if isWebScheme(u.Scheme) {
		return Parse(rawURL)
	}
	return u, nil
}

// JoinPath is [net/url.JoinPath], except that it reads base as [Parse] does.
// It cleans away "." and ".." as net/url does, but refuses an encoded one such
// as "%2e%2e", which would survive to be followed later. It also refuses to
// turn a local base into a reference to another site. Any error is an [*Error].
func JoinPath(base string, elem ...string) (result string, err error) {
	u, err := Parse(base)
	if err != nil {
		return "", err
	}
	// The method would ignore every element over one bad escape.
	for _, e := range elem {
		if _, err := PathUnescape(e); err != nil {
			return "", newError("join", base, err)
		}
	}
	u = u.JoinPath(elem...)
	result = u.String()
	if hasDotSegment(u.EscapedPath()) {
		err = errEncodedDotSegment
	} else if u.Scheme == "" && u.Host == "" {
		err = checkLocal(u, result)
	}
	if err != nil {
		return "", newError("join", base, err)
	}
	return result, nil
}

func hasDotSegment(escapedPath string) bool {
	for segment := range strings.SplitSeq(escapedPath, "/") {
		if s := whatwgurl.PercentDecode(segment); s == "." || s == ".." {
			return true
		}
	}
	return false
}

// Resolve returns where a browser goes when it follows the link ref on the page
// base, which must be absolute. Any error is an [*Error].
//
// Unlike [Parse], it accepts all that a browser accepts and normalizes every
// part, so check and use the result, and never ref itself.
func Resolve(base *URL, ref string) (*URL, error) {
	browser, err := whatwgurl.ParseWithBase(ref, base.String())
	if err != nil {
		return nil, newError("resolve", ref, err)
	}
	u, err := browser.NetURL()
	if err != nil {
		return nil, newError("resolve", ref, err)
	}
	return u, nil
}
