package guard_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/net/dns/dnsmessage"

	"github.com/whatwgurl/whatwgurl/guard"
)

// TestMain points the proxy variables at a server that fails every request. It
// has to be done here, because net/http reads them only once. It also cuts off
// the system's DNS servers, in case the guard ignores Config.Resolver.
func TestMain(m *testing.M) {
	net.DefaultResolver = &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) {
		return nil, errFenced
	}}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "proxied", http.StatusBadGateway)
	}))
	defer proxy.Close()
	for name, value := range map[string]string{"HTTP_PROXY": proxy.URL, "HTTPS_PROXY": proxy.URL, "NO_PROXY": ""} {
		os.Setenv(name, value)
		os.Setenv(strings.ToLower(name), value)
	}
	m.Run()
}

// A world is all that a client under test can reach, even if the guard is
// broken: two web servers on one port of two loopback addresses, and a DNS
// server that knows no others. The policy allows the outer server only.
type world struct {
	port        string
	resolver    *net.Resolver
	innerVisits atomic.Int32 // connections to the inner server
	rebound     atomic.Bool  // whether rebind.test has moved to the inner server
}

var (
	outer = netip.MustParseAddr("127.0.0.1")
	inner = netip.MustParseAddr("127.0.0.2")
)

func newWorld(t *testing.T) *world {
	t.Helper()
	w := new(world)
	w.resolver = serveDNS(t, w.lookup)

	outerListener, err := net.Listen("tcp", outer.String()+":0")
	if err != nil {
		t.Fatal(err)
	}
	w.port = portOf(outerListener)
	serve(t, outerListener, nil)

	innerListener, err := net.Listen("tcp", inner.String()+":"+w.port)
	if err != nil {
		t.Skipf("no second loopback address: %v", err)
	}
	serve(t, innerListener, func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			w.innerVisits.Add(1)
		}
	})
	return w
}

func (w *world) lookup(name string) []netip.Addr {
	switch {
	case name == "inner.test.", name == "rebind.test." && w.rebound.Load():
		return []netip.Addr{inner}
	case name == "both.test.":
		return []netip.Addr{inner, outer}
	}
	return []netip.Addr{outer}
}

// client returns a client for c, in which no networks means the outer server.
func (w *world) client(t *testing.T, c guard.Config) *http.Client {
	c.Resolver = w.resolver
	if c.AllowNetworks == nil {
		c.AllowNetworks = prefixes(outer.String() + "/32")
	}
	return fencedClient(t, newPolicy(t, c), w.port)
}

var errFenced = errors.New("that is not one of the test's servers")

// fencedClient returns a client that can dial only one port, and only on the
// two loopback addresses or a name for the test's DNS server to answer.
func fencedClient(t *testing.T, p *guard.Policy, port string) *http.Client {
	dial := p.Inner().DialContext
	p.Inner().DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		host, ok := strings.CutSuffix(address, ":"+port)
		if !ok || host != outer.String() && host != inner.String() && !strings.HasSuffix(host, ".test") {
			return nil, errFenced
		}
		return dial(ctx, network, address)
	}
	client := p.Client()
	t.Cleanup(client.CloseIdleConnections)
	return client
}

func portOf(l net.Listener) string { return strconv.Itoa(l.Addr().(*net.TCPAddr).Port) }

// expand puts the servers' port in place of "PORT".
func (w *world) expand(s string) string { return strings.ReplaceAll(s, "PORT", w.port) }

func serve(t *testing.T, l net.Listener, connState func(net.Conn, http.ConnState)) {
	server := &http.Server{Handler: http.HandlerFunc(respond), ConnState: connState}
	go server.Serve(l)
	t.Cleanup(func() { server.Close() })
}

// respond redirects as asked, or else describes the request.
func respond(w http.ResponseWriter, r *http.Request) {
	hops, _ := strconv.Atoi(r.URL.Query().Get("hops"))
	switch {
	case hops > 0:
		http.Redirect(w, r, fmt.Sprint("/?hops=", hops-1), http.StatusFound)
	case r.URL.Path == "/go":
		w.Header().Set("Location", r.Header.Get("Go-To"))
		w.WriteHeader(http.StatusFound)
	default:
		fmt.Fprint(w, r.Host, r.RequestURI)
		for _, name := range []string{"Authorization", "Cookie", "Referer"} {
			if value := r.Header.Get(name); value != "" {
				fmt.Fprintf(w, " %s=%s", name, value)
			}
		}
	}
}

// serveDNS returns a resolver that asks only a new server, which answers from lookup.
func serveDNS(t *testing.T, lookup func(name string) []netip.Addr) *net.Resolver {
	conn, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	go func() {
		buf := make([]byte, 1500)
		for {
			n, from, err := conn.ReadFrom(buf)
			if err != nil {
				return
			}
			if reply, err := answer(buf[:n], lookup); err == nil {
				conn.WriteTo(reply, from)
			}
		}
	}()
	return &net.Resolver{PreferGo: true, Dial: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "udp", conn.LocalAddr().String())
	}}
}

func answer(query []byte, lookup func(name string) []netip.Addr) ([]byte, error) {
	var m dnsmessage.Message
	if err := m.Unpack(query); err != nil {
		return nil, err
	}
	m.Response, m.Authoritative = true, true
	if q := m.Questions[0]; q.Type == dnsmessage.TypeA {
		for _, addr := range lookup(q.Name.String()) {
			m.Answers = append(m.Answers, dnsmessage.Resource{
				Header: dnsmessage.ResourceHeader{Name: q.Name, Class: q.Class},
				Body:   &dnsmessage.AResource{A: addr.As4()},
			})
		}
	}
	return m.Pack()
}
