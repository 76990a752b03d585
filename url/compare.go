package url

import (
	"cmp"
	"errors"
	"fmt"
	neturl "net/url"
	"strconv"
	"strings"

	"github.com/whatwgurl/whatwgurl"
)

// A Difference is one way in which net/url and a browser read an input
// differently. It holds no password.
type Difference struct {
	Class Class // why they differ
	Part  Part  // on what they differ

	// What each reads for the part: [Accepted] or [Refused] for [PartAcceptance],
	// "" if it finds none, and "xxxxx" in place of what may be a password.
	NetURL, Browser string
}

// A Part is something on which two parsers can disagree. The scheme is not
// among them: when both accept an input, they find the same one.
type Part string

// The parts that [Compare] compares.
const (
	PartAcceptance  Part = "acceptance"
	PartCredentials Part = "credentials" // decoded
	PartHost        Part = "host"        // as from Hostname
	PartPort        Part = "port"
	PartPath        Part = "path" // as a request would carry it, or else the opaque path
)

var allParts = [...]Part{PartAcceptance, PartCredentials, PartHost, PartPort, PartPath}

// What a [Difference] holds for [PartAcceptance].
const (
	Accepted = "accepted"
	Refused  = "refused"
)

// String returns one sentence, in which any text from the input is quoted.
func (d Difference) String() string {
	reason := reasons[d.Class]
	switch {
	case d.Part != PartAcceptance:
		return fmt.Sprintf("For the %s, net/url reads %s and a browser reads %s: %s.", d.Part, quote(d.NetURL), quote(d.Browser), reason)
	case d.NetURL == Accepted:
		return "A browser refuses this URL and net/url accepts it: " + reason + "."
	}
	return "A browser accepts this URL and net/url refuses it: " + reason + "."
}

func quote(s string) string {
	if s == "" {
		return "nothing"
	}
	return strconv.Quote(s)
}

// Compare lists how [net/url.Parse] and a browser read input differently, with
// one entry for each part and cause. It returns nil if they agree or both refuse
// it. The query and fragment are not compared.
//
// A relative reference is read as a link on the front page of an https site,
// whose host counts as none. So "/a" has no differences, and in "///evil.test"
// only a browser finds a host.
func Compare(input string) []Difference {
	first := readings{input, readByNetURL(input), readByBrowser(input)}
	var list []Difference
	add := func(class Class, part Part) {
		list = append(list, Difference{class, part, first.net.shown(part, input), first.browser.shown(part, input)})
	}

	// A cause that moves the borders between parts is proved by taking it away:
	// a browser must read the same as before, and net/url something else.
	now := first
	for _, r := range repairs {
		repaired := r.repair(now)
		if repaired == now.input || readByBrowser(repaired).reading != now.browser.reading {
			continue
		}
		next := readings{repaired, readByNetURL(repaired), now.browser}
		for _, part := range allParts {
			if first.differ(part) && (next.net.cause() != now.net.cause() || next.net.part(part) != now.net.part(part)) {
				add(r.class, part)
			}
		}
		now = next
	}
	for _, s := range symptoms {
		if first.differ(s.part) && now.differ(s.part) && s.shows(now) {
			add(s.class, s.part)
		}
	}

	if first.net.err == nil && first.net.url.Scheme == "" && first.net.host == "" && checkStaysOnSite(input) == nil {
		if redirected := readByBrowser(cleanedByRedirect(input)); redirected.host != "" {
			list = append(list, Difference{ClassRedirectCleaning, PartHost, "", redirected.shown(PartHost, input)})
		}
	}
	return list
}

// readings holds what the two parsers make of one input.
type readings struct {
	input   string
	net     netReading
	browser browserReading
}

// differ compares the other parts only if both parsers accept the input.
func (r readings) differ(part Part) bool {
	if part != PartAcceptance && (r.net.err != nil || r.browser.err != nil) {
		return false
	}
	return r.net.part(part) != r.browser.part(part)
}

// A reading is one parser's result, in terms that suit both.
type reading struct {
	err                error
	username, password string
	host, port, path   string

	// passwordPlaced is whether the credentials run to the input's last "@",
	// so that no other part can hold a piece of a password.
	passwordPlaced bool
}

func (r reading) part(part Part) string {
	switch part {
	case PartCredentials:
		return QueryEscape(r.username) + ":" + r.password
	case PartHost:
		return r.host
	case PartPort:
		return r.port
	case PartPath:
		return r.path
	}
	if r.err != nil {
		return Refused
	}
	return Accepted
}

// shown is like part, but hides whatever may be a password in input.
func (r reading) shown(part Part, input string) string {
	s := r.part(part)
	if part == PartCredentials {
		if s = r.username; r.password != "" {
			s += ":" + hidden
		}
	}
	if _, found := hidePassword(input); found && !r.passwordPlaced && s != "" && part != PartAcceptance {
		return hidden
	}
	return s
}

type netReading struct {
	reading
	url *URL // nil if err is not
}

func readByNetURL(input string) netReading {
	u, err := neturl.Parse(input)
	if err != nil {
		return netReading{reading: reading{err: errors.Unwrap(err)}}
	}
	r := reading{username: u.User.Username(), host: u.Hostname(), port: u.Port(), path: cmp.Or(u.Opaque, u.EscapedPath())}
	var hasPassword bool
	r.password, hasPassword = u.User.Password()
	r.passwordPlaced = hasPassword && !strings.Contains(u.Path+u.RawQuery+u.Fragment, "@")
	if u.Scheme == "" && u.Host == "" && !strings.HasPrefix(r.path, "/") {
		r.path = frontPage.Pathname() + r.path
	}
	return netReading{r, u}
}

// cause returns why net/url refused the input, or "". Most of its errors have
// no type or name to be told apart by.
func (r netReading) cause() string {
	if r.err == nil {
		return ""
	}
	return r.err.Error()
}

// writtenPath returns the path as it stands in the input.
func (r netReading) writtenPath() string { return cmp.Or(r.url.RawPath, r.url.EscapedPath()) }

type browserReading struct {
	reading
	url whatwgurl.URL
}

func readByBrowser(input string) browserReading {
	u, err := whatwgurl.Parse(input)
	relative := errors.Is(err, whatwgurl.ErrMissingSchemeNonRelativeURL)
	if relative {
		u, err = frontPage.Parse(input)
	}
	r := reading{
		err:            err,
		username:       whatwgurl.PercentDecode(u.Username()),
		password:       whatwgurl.PercentDecode(u.Password()),
		host:           u.Hostname(),
		port:           u.Port(),
		path:           u.Pathname(),
		passwordPlaced: u.Password() != "" && !strings.Contains(u.RequestURI()+u.Hash(), "@"),
	}
	if relative && checkStaysOnSite(input) == nil {
		r.host = ""
	}
	return browserReading{r, u}
}
