package guard_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/guard"
)

// After a login, send users on to the page they asked for, if it is ours.
func ExampleRedirect() {
	home := whatwgurl.MustParse("https://example.com/")

	afterLogin := func(w http.ResponseWriter, r *http.Request) {
		next, err := guard.Redirect(home, r.FormValue("next"))
		if err != nil {
			next = home.Href()
		}
		http.Redirect(w, r, next, http.StatusSeeOther)
	}

	for _, next := range []string{"/orders?page=2", `/\evil.test`, "/.//evil.test", "https://example.com:8443/a"} {
		w := httptest.NewRecorder()
		afterLogin(w, httptest.NewRequest("POST", "/login?next="+url.QueryEscape(next), nil))
		fmt.Println(w.Header().Get("Location"))
	}
	// Output:
	// https://example.com/orders?page=2
	// https://example.com/
	// https://example.com//evil.test
	// https://example.com/
}

// A webhook sender checks a URL when it is registered, to give quick feedback,
// and sends through the policy's client, which checks where it really leads.
func ExamplePolicy_Client() {
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		event, _ := io.ReadAll(r.Body)
		fmt.Printf("received %s\n", event)
	}))
	defer receiver.Close()

	policy, err := guard.New(guard.Config{
		// Only because this example's receiver is on the same machine.
		AllowNetworks: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")},
	})
	if err != nil {
		log.Fatal(err)
	}
	client := policy.Client()

	send := func(hook whatwgurl.URL, event string) error {
		target, err := hook.NetURL()
		if err != nil {
			return err
		}
		resp, err := client.Post(target.String(), "application/json", strings.NewReader(event))
		if err != nil {
			return errors.Unwrap(err) // net/http's wrapper quotes the URL, which is a secret
		}
		defer resp.Body.Close()
		if resp.StatusCode/100 != 2 {
			return fmt.Errorf("the webhook answered with status %d", resp.StatusCode)
		}
		return nil
	}

	hook, err := policy.Check(receiver.URL + "/hooks/orders")
	if err != nil {
		log.Fatal(err)
	}
	if err := send(hook, `{"order":42}`); err != nil {
		log.Fatal(err)
	}
	// Output: received {"order":42}
}

func ExamplePolicy_Check() {
	policy, err := guard.New(guard.Config{DenyHosts: []string{"*.corp.example.com"}})
	if err != nil {
		log.Fatal(err)
	}
	for _, raw := range []string{"HTTPS://Example.com/hook", "https://WIKI.corp.example.com./", "http://0x7f.1/"} {
		if u, err := policy.Check(raw); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(u)
		}
	}
	// Output:
	// https://example.com/hook
	// guard: URL refused: the host is denied (Config.DenyHosts)
	// guard: URL refused: the address is not public (Config.AllowNetworks)
}
