package guard_test

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/whatwgurl/whatwgurl/guard"
)

// An exchange is one call of a client in a world, and what should come of it.
type exchange struct {
	name     string
	config   guard.Config
	url      string // empty means a page that redirects to location
	location string
	edit     func(*http.Request)
	want     string // the last server's description of the request
	err      error
}

func (e exchange) run(t *testing.T, w *world, client *http.Client) {
	t.Helper()
	if e.url == "" {
		e.url = "http://outer.test:PORT/go"
	}
	req, err := http.NewRequest(http.MethodGet, w.expand(e.url), nil)
	if err != nil {
		t.Fatal(err)
	}
	req.Header.Set("Go-To", w.expand(e.location))
	if e.edit != nil {
		e.edit(req)
	}
	before := req.URL.String() + req.Host

	got, err := fetch(client, req)
	wantRefusal(t, e.url, err, e.err)
	if want := w.expand(e.want); got != want {
		t.Errorf("the server saw %q, want %q", got, want)
	}
	if after := req.URL.String() + req.Host; after != before {
		t.Errorf("the request changed from %q to %q", before, after)
	}
	if n := w.innerVisits.Swap(0); n > 0 {
		t.Errorf("%d connections reached the inner server", n)
	}
}

func fetch(client *http.Client, req *http.Request) (string, error) {
	resp, err := client.Do(req)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	return string(body), err
}

func runAll(t *testing.T, exchanges []exchange) {
	w := newWorld(t)
	for _, e := range exchanges {
		t.Run(e.name, func(t *testing.T) { e.run(t, w, w.client(t, e.config)) })
	}
}

func withHost(host string) func(*http.Request) {
	return func(r *http.Request) { r.Host = host + ":" + r.URL.Port() }
}

var (
	publicOnly = guard.Config{AllowNetworks: []netip.Prefix{}}
	denyAdmin  = guard.Config{DenyHosts: []string{"admin.test"}}
)

func TestClientRequests(t *testing.T) {
	runAll(t, []exchange{
		{name: "path and query as written", url: "http://outer.test:PORT/a/../b%2Fc?q='", want: "outer.test:PORT/a/../b%2Fc?q='"},
		{name: "default policy, address", config: publicOnly, url: "http://127.0.0.2:PORT", err: guard.ErrNotPublic},
		{name: "default policy, name", config: publicOnly, url: "http://inner.test:PORT", err: guard.ErrNotPublic},
		{name: "name of a closed address", url: "http://inner.test:PORT", err: guard.ErrNotPublic},
		{name: "name of both addresses", url: "http://both.test:PORT", want: "both.test:PORT/"},
		{
			name:   "allowed name of a closed address",
			config: guard.Config{AllowHosts: []string{"inner.test"}},
			url:    "http://inner.test:PORT", err: guard.ErrNotPublic,
		},
		{
			name:   "name of a denied address",
			config: guard.Config{DenyHosts: []string{"127.0.0.2"}, AllowNetworks: prefixes("127.0.0.0/8")},
			url:    "http://inner.test:PORT", err: guard.ErrHostDenied,
		},
		{name: "allowed name", config: guard.Config{AllowHosts: []string{"outer.test"}}, url: "http://OUTER.test:PORT", want: "outer.test:PORT/"},
		{name: "hexadecimal, allowed", url: "http://0x7f.1:PORT", want: "127.0.0.1:PORT/"},
		{name: "hexadecimal, closed", url: "http://0x7f.2:PORT", err: guard.ErrNotPublic},
		{name: "mapped", url: "http://[::ffff:127.0.0.2]:PORT", err: guard.ErrNotPublic},
		{name: "zone", url: "http://[::ffff:127.0.0.2%25lo]:PORT", err: guard.ErrMalformed},
		{name: "international", url: "http://Faß.test:PORT", want: "xn--fa-hia.test:PORT/"},
		{name: "denied", config: denyAdmin, url: "http://ａdmin.test.:PORT", err: guard.ErrHostDenied},
		{name: "port", config: guard.Config{Ports: []uint16{443}}, url: "http://outer.test:PORT", err: guard.ErrPort},
		{name: "credentials", url: "http://user:secret@outer.test:PORT", err: guard.ErrCredentials},
		{
			name:   "credentials allowed",
			config: guard.Config{AllowCredentials: true},
			url:    "http://a:b@outer.test:PORT", want: "outer.test:PORT/ Authorization=Basic YTpi",
		},
		{name: "Host header", url: "http://outer.test:PORT", edit: withHost("WWW.test"), want: "www.test:PORT/"},
		{name: "Host header denied", config: denyAdmin, url: "http://outer.test:PORT", edit: withHost("Admin.test."), err: guard.ErrHostDenied},
		{name: "Host header malformed", url: "http://outer.test:PORT", edit: withHost("admin.test@outer.test"), err: guard.ErrMalformed},
		{
			name: "host in the request line", url: "http://outer.test:PORT", err: guard.ErrMalformed,
			edit: func(r *http.Request) { r.URL.Opaque = "//admin.test:" + r.URL.Port() },
		},
	})
}

func TestClientRedirects(t *testing.T) {
	withSecrets := func(r *http.Request) {
		r.Header.Set("Authorization", "a")
		r.Header.Set("Cookie", "c")
	}
	runAll(t, []exchange{
		{name: "relative", location: "a?b", want: "outer.test:PORT/a?b"},
		{name: "other host", location: "//www.test:PORT", want: "www.test:PORT/"},
		{name: "closed address", location: "http://127.0.0.2:PORT", err: guard.ErrNotPublic},
		{name: "name of a closed address", location: "http://inner.test:PORT", err: guard.ErrNotPublic},
		{name: "denied", config: denyAdmin, location: "http://admin.test:PORT", err: guard.ErrHostDenied},
		{name: "scheme", location: "ftp://outer.test:PORT", err: guard.ErrScheme},
		{name: "credentials", location: "http://user:secret@outer.test:PORT", err: guard.ErrCredentials},
		{name: "malformed", location: "http://user:secret@[127.0.0.2]:PORT", err: guard.ErrMalformed},

		{name: "backslash, allowed", location: `/\www.test:PORT\a`, want: "www.test:PORT/a"},
		{name: "backslash, closed", location: `http://127.0.0.2:PORT\@outer.test:PORT`, err: guard.ErrNotPublic},
		{name: "three slashes", location: "///inner.test:PORT", err: guard.ErrNotPublic},
		{name: "scheme without slashes", location: "http:a", want: "outer.test:PORT/a"},
		{name: "stray percent sign", location: "/50%zz", want: "outer.test:PORT/50%25zz"},

		{name: "at the limit", url: "http://outer.test:PORT/?hops=10", want: "outer.test:PORT/?hops=0"},
		{name: "past the limit", url: "http://outer.test:PORT/?hops=11", err: guard.ErrTooManyRedirects},

		{
			name: "secrets stay on the origin", url: "http://OUTER.test:PORT/go", location: "/a", edit: withSecrets,
			want: "outer.test:PORT/a Authorization=a Cookie=c",
		},
		{name: "secrets do not leave it", location: "//a.outer.test:PORT", edit: withSecrets, want: "a.outer.test:PORT/"},
		{name: "nor by a backslash", location: `/\www.test:PORT`, edit: withSecrets, want: "www.test:PORT/"},
		{
			name: "the caller's Referer", location: "/a", want: "outer.test:PORT/a Referer=r",
			edit: func(r *http.Request) { r.Header.Set("Referer", "r") },
		},
	})
}

func TestClientAfterDNSChanges(t *testing.T) {
	w := newWorld(t)
	client := w.client(t, guard.Config{})
	exchange{url: "http://rebind.test:PORT", want: "rebind.test:PORT/"}.run(t, w, client)
	w.rebound.Store(true)
	client.CloseIdleConnections()
	exchange{url: "http://rebind.test:PORT", err: guard.ErrNotPublic}.run(t, w, client)
}

func TestClientWithOwnCheckRedirect(t *testing.T) {
	w := newWorld(t)
	client := w.client(t, denyAdmin)
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return nil }
	exchange{location: "http://admin.test:PORT", err: guard.ErrHostDenied}.run(t, w, client)
	exchange{url: "http://outer.test:PORT/?hops=11", err: guard.ErrTooManyRedirects}.run(t, w, client)

	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	resp, err := client.Get(w.expand("http://outer.test:PORT/?hops=1"))
	if err != nil {
		t.Fatal(err)
	}
	resp.Body.Close()
	if got, want := resp.Header.Get("Location"), "/?hops=0"; got != want {
		t.Errorf("Location = %q, want it untouched: %q", got, want)
	}
}

func TestClientIgnoresProxyVariables(t *testing.T) {
	if proxy, err := http.ProxyFromEnvironment(&http.Request{URL: &url.URL{Scheme: "http", Host: "outer.test"}}); proxy == nil {
		t.Fatalf("TestMain's proxy is not in effect (%v)", err)
	}
	runAll(t, []exchange{{name: "direct", url: "http://outer.test:PORT", want: "outer.test:PORT/"}})
}

func TestClientOverTLS(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(respond))
	server.EnableHTTP2 = true
	server.Config.ErrorLog = log.New(io.Discard, "", 0) // one handshake is meant to fail
	server.StartTLS()
	defer server.Close()
	config := guard.Config{AllowNetworks: prefixes("127.0.0.1/32")}

	_, err := fencedClient(t, newPolicy(t, config), portOf(server.Listener)).Get(server.URL)
	if !errors.As(err, new(*tls.CertificateVerificationError)) {
		t.Errorf("without Config.TLS: got error %v, want an untrusted certificate", err)
	}

	config.TLS = &tls.Config{RootCAs: x509.NewCertPool()}
	config.TLS.RootCAs.AddCert(server.Certificate())
	client := fencedClient(t, newPolicy(t, config), portOf(server.Listener))
	config.TLS.RootCAs = nil // too late to matter
	resp, err := client.Get(server.URL + "/?hops=2")
	if err != nil {
		t.Fatal(err)
	}
	resp.Body.Close()
	if resp.ProtoMajor != 2 || resp.StatusCode != http.StatusOK {
		t.Errorf("got %s %s, want HTTP/2.0 200 OK", resp.Proto, resp.Status)
	}
}

func TestClientTimeout(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	defer server.Close()
	p := newPolicy(t, guard.Config{AllowNetworks: prefixes("127.0.0.1/32")})

	client := fencedClient(t, p, portOf(server.Listener))
	client.Timeout = 20 * time.Millisecond
	if _, err := client.Get(server.URL); !os.IsTimeout(err) || errors.Is(err, guard.ErrRefused) {
		t.Errorf("got error %v, want a time-out", err)
	}
	if got := p.Client().Timeout; got != 30*time.Second {
		t.Errorf("a new client's Timeout = %v, want 30s", got)
	}
}

func TestClientClosesRefusedBody(t *testing.T) {
	w := newWorld(t)
	body, feed := io.Pipe()
	req, err := http.NewRequest(http.MethodPost, w.expand("http://127.0.0.2:PORT"), body)
	if err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(5*time.Second, func() { body.CloseWithError(errors.New("left open")) }).Stop()
	_, err = fetch(w.client(t, guard.Config{}), req)
	wantRefusal(t, req.URL.String(), err, guard.ErrNotPublic)
	if _, err := io.Copy(feed, strings.NewReader("x")); err != io.ErrClosedPipe {
		t.Errorf("writing the body: got error %v, want %v", err, io.ErrClosedPipe)
	}
}
