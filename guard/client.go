package guard

import (
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"syscall"
	"time"

	"github.com/whatwgurl/whatwgurl"
)

const (
	maxRedirects   = 10
	requestTimeout = 30 * time.Second
	connectTimeout = 10 * time.Second // to dial, and again for the TLS handshake
	idleTimeout    = 90 * time.Second
	maxIdleConns   = 100
)

// Client returns a client that applies the policy to each request, each
// redirect and each address that it is about to connect to. It uses no proxy,
// follows at most 10 redirects, and gives up on a request after 30 seconds.
//
// Each call returns a new client, and all share the policy's connections. The
// checks are in its Transport: wrap that if need be, but do not replace it. The
// other fields are free to change.
//
// Like any [http.Client], it wraps errors in a [url.Error] that quotes the URL,
// less its password. If URLs may hold tokens, log only the error inside.
func (p *Policy) Client() *http.Client {
	return &http.Client{Transport: p.transport, CheckRedirect: withholdSecrets, Timeout: requestTimeout}
}

// withholdSecrets keeps from a redirect's target what net/http would tell it
// and a browser would not. It refuses nothing, because net/http would quote the
// Location header in the error, password and all.
func withholdSecrets(req *http.Request, via []*http.Request) error {
	first := via[0]
	if first.Referer() == "" {
		req.Header.Del("Referer") // the whole of the last URL, which for a webhook is the secret
	}
	if !originOf(req.URL).Same(originOf(first.URL)) {
		req.Header.Del("Authorization")
		req.Header.Del("Cookie")
	}
	return nil
}

func originOf(u *url.URL) whatwgurl.Origin {
	parsed, _ := whatwgurl.Parse(root(u)) // on an error, the origin is opaque
	return parsed.Origin()
}

// root returns the parts of u that say where a request goes. String escapes
// any delimiter in them, so no part can pass for another.
func root(u *url.URL) string {
	return (&url.URL{Scheme: u.Scheme, User: u.User, Host: u.Host}).String()
}

// A transport sends only what its policy allows.
type transport struct {
	policy *Policy
	next   *http.Transport
}

func newTransport(p *Policy, resolver *net.Resolver, tlsConfig *tls.Config) *transport {
	dialer := &net.Dialer{
		Timeout:  connectTimeout,
		Resolver: resolver,
		// Control sees the very address that the socket is about to connect to,
		// so there is no second look-up whose answer could differ.
		Control: func(_, address string, _ syscall.RawConn) error {
			to, err := netip.ParseAddrPort(address)
			if err != nil {
				return malformed(err)
			}
			return p.checkDestination(hostAt(to.Addr()))
		},
	}
	return &transport{p, &http.Transport{
		Proxy:               nil, // a proxy would make the connection, unchecked
		DialContext:         dialer.DialContext,
		TLSClientConfig:     tlsConfig,
		ForceAttemptHTTP2:   true,
		TLSHandshakeTimeout: connectTimeout,
		IdleConnTimeout:     idleTimeout,
		MaxIdleConns:        maxIdleConns,
	}}
}

// RoundTrip implements [http.RoundTripper].
func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	checked, err := t.check(req)
	if err != nil {
		if req.Body != nil {
			req.Body.Close()
		}
		return nil, err
	}
	resp, err := t.next.RoundTrip(checked)
	if err != nil {
		return nil, err
	}
	if err := settleLocation(resp); err != nil {
		resp.Body.Close()
		return nil, malformed(err)
	}
	return resp, nil
}

// CloseIdleConnections serves [http.Client.CloseIdleConnections].
func (t *transport) CloseIdleConnections() { t.next.CloseIdleConnections() }

var errOpaque = errors.New("URL.Opaque is set, which could name another host in the request line")

// check returns a copy of req whose hosts are spelled as they were checked, so
// that net/http has no reading of its own to make. The path and query stay as
// they are, because they may be signed.
func (t *transport) check(req *http.Request) (*http.Request, error) {
	if redirectsBefore(req) > maxRedirects {
		return nil, ErrTooManyRedirects
	}
	u, err := t.policy.Check(root(req.URL))
	if err != nil {
		return nil, err
	}
	if req.URL.Opaque != "" {
		return nil, malformed(errOpaque)
	}
	checked, to := *req, *req.URL
	to.Scheme, to.Host = u.Scheme(), u.Host()
	checked.URL, checked.Host = &to, to.Host
	if req.Host != "" && req.Host != req.URL.Host {
		checked.Host, err = t.checkHostHeader(to.Scheme, req.Host)
	}
	return &checked, err
}

// checkHostHeader applies the rules for hosts to a Host header, which picks
// among the sites of one server. It returns the header to send.
func (t *transport) checkHostHeader(scheme, header string) (string, error) {
	u, err := whatwgurl.Parse(root(&url.URL{Scheme: scheme, Host: header}))
	if err != nil {
		return "", malformed(err)
	}
	err = t.policy.checkHost(&u)
	return u.Host(), err
}

func redirectsBefore(req *http.Request) (n int) {
	for ; req != nil && req.Response != nil; req = req.Response.Request {
		n++
	}
	return n
}

// settleLocation rewrites the Location of a redirect if net/http would not
// follow it to where a browser does.
func settleLocation(resp *http.Response) error {
	location := resp.Header.Get("Location")
	if location == "" || !isRedirect(resp.StatusCode) {
		return nil
	}
	from := resp.Request.URL
	u, err := whatwgurl.ParseWithBase(location, from.String())
	if err != nil {
		return err
	}
	want, err := u.NetURL()
	if err != nil {
		return err
	}
	if got, err := from.Parse(location); err != nil || got.String() != want.String() {
		resp.Header.Set("Location", want.String())
	}
	return nil
}

// https://fetch.spec.whatwg.org/#redirect-status
func isRedirect(status int) bool {
	switch status {
	case http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther,
		http.StatusTemporaryRedirect, http.StatusPermanentRedirect:
		return true
	}
	return false
}
