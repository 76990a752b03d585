package url_test

import (
	"errors"
	"maps"
	neturl "net/url"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/url"
)

func fuzz(f *testing.F, check func(*testing.T, string)) {
	for _, c := range classCases {
		f.Add(c.input)
	}
	for _, input := range generate(100) {
		f.Add(input)
	}
	f.Fuzz(check)
}

func FuzzParse(f *testing.F) { fuzz(f, checkParse) }

func FuzzLocalStaysOnSite(f *testing.F) { fuzz(f, checkLocalStaysOnSite) }

// FuzzAgainstNetURL fails on any disagreement that no class explains.
func FuzzAgainstNetURL(f *testing.F) { fuzz(f, checkCompare) }

func FuzzPasswordIsHidden(f *testing.F) {
	for _, input := range generate(100) {
		before, after, _ := strings.Cut(input, "example")
		f.Add(before, after)
	}
	f.Fuzz(checkPasswordIsHidden)
}

func checkCompare(t *testing.T, input string) {
	want := disagreements(input)
	got := map[url.Part]bool{}
	for _, d := range url.Compare(input) {
		if url.Reasons[d.Class] == "" {
			t.Errorf("Compare(%q) has the undocumented class %q", input, d.Class)
		}
		if d.Class != url.ClassRedirectCleaning {
			got[d.Part] = true
		} else if _, err := url.Parse(input); err == nil {
			t.Errorf("Compare(%q) says that it leaves the site, but Parse accepts it", input)
		}
	}
	if !maps.Equal(want, got) {
		t.Errorf("Compare(%q): parts (-that differ +explained):\n%s", input, cmp.Diff(want, got))
	}
}

// disagreements returns the parts of input on which the two parsers disagree.
func disagreements(input string) map[url.Part]bool {
	n, netErr := neturl.Parse(input)
	w, err := whatwgurl.Parse(input)
	scheme, host := w.Scheme(), w.Hostname()
	if errors.Is(err, whatwgurl.ErrMissingSchemeNonRelativeURL) {
		w, err = whatwgurl.ParseWithBase(input, "https://one.test/")
		if other, _ := whatwgurl.ParseWithBase(input, "https://two.test/"); other == w {
			host = w.Hostname()
		}
	}

	parts := map[url.Part]bool{url.PartAcceptance: (netErr == nil) != (err == nil)}
	if netErr == nil && err == nil {
		password, _ := n.User.Password()
		path := n.Opaque + n.EscapedPath()
		if !n.IsAbs() && n.Host == "" {
			path = "/" + strings.TrimPrefix(path, "/")
		}
		parts["scheme"] = n.Scheme != scheme
		parts[url.PartCredentials] = n.User.Username() != whatwgurl.PercentDecode(w.Username()) || password != whatwgurl.PercentDecode(w.Password())
		parts[url.PartHost] = n.Hostname() != host
		parts[url.PartPort] = n.Port() != w.Port()
		parts[url.PartPath] = path != w.Pathname()
	}
	maps.DeleteFunc(parts, func(_ url.Part, differs bool) bool { return !differs })
	return parts
}
