package whatwgurl_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/internal/testfiles"
)

// The target that compares this parser with net/url is in package url, beside
// the classes of difference.

func seedCases(tb testing.TB) []parseCase {
	return slices.Concat(testfiles.Cases[parseCase](tb, "cases/parse.json"), testfiles.Cases[parseCase](tb, "cases/states.json"))
}

func seedInputs(tb testing.TB) (inputs []string) {
	for _, c := range seedCases(tb) {
		inputs = append(inputs, c.Input)
	}
	return inputs
}

// addSeedPairs adds inputs, each with a base.
func addSeedPairs(f *testing.F) {
	for _, c := range seedCases(f) {
		if c.Base == nil {
			c.Base = new("http://example.com/a/b?q#f")
		}
		f.Add(c.Input, *c.Base)
	}
}

func checkInvariants(t *testing.T, u whatwgurl.URL) {
	t.Helper()
	if err := u.CheckInvariants(); err != nil {
		t.Fatal(err)
	}
}

// FuzzReparse holds that every result keeps the invariants, one of which is that
// its href parses to the same URL, and that Validate agrees with Parse.
func FuzzReparse(f *testing.F) {
	addSeedPairs(f)
	f.Fuzz(func(t *testing.T, input, baseInput string) {
		base, _ := whatwgurl.Parse(baseInput)
		u, err := base.Parse(input)
		checkInvariants(t, u)
		if u.KeepsFileQuirk() || u.IsZero() == (err == nil) {
			t.Errorf("%q against %q gives %q, %v", input, base, u, err)
		}
		if errs := base.Validate(input); err != nil && (len(errs) == 0 || errs[len(errs)-1] != err) {
			t.Errorf("%q against %q fails with %v, but Validate gives %v", input, base, err, errs)
		}
	})
}

func checkFastPath(t *testing.T, base whatwgurl.URL, input string) {
	t.Helper()
	got, gotErr := base.Parse(input)
	if want, wantErr := base.ParseByStates(input); got != want || gotErr != wantErr {
		t.Fatalf("%q against %q gives %#v, %v; the states give %#v, %v", input, base, got, gotErr, want, wantErr)
	}
}

func FuzzFastPath(f *testing.F) {
	addSeedPairs(f)
	f.Fuzz(func(t *testing.T, input, baseInput string) {
		base, _ := whatwgurl.Parse(baseInput)
		checkFastPath(t, base, input)
		if _, err := whatwgurl.Parse(input); whatwgurl.CanParse(input) != (err == nil) {
			t.Errorf("%q: CanParse disagrees with the error %v", input, err)
		}
	})
}

// TestFastPathNearNormal tries every byte, and every end, at every position of
// inputs that the fast path takes.
func TestFastPathNearNormal(t *testing.T) {
	bases := []whatwgurl.URL{{}}
	for _, base := range []string{"https://u@h:1/a/b?q#f", "app://h", "app:/.//a", "file:///C:/a", "data:a"} {
		bases = append(bases, whatwgurl.MustParse(base))
	}
	for _, normal := range []string{
		"https://www.example.com/a/b.c/d%20e/%2f/.f/ghijklmnopqrstuvwxyz?a=b&c=/./d#e/../f",
		"http://a.de/", "http://192.0.2.10:800/a", "wss://[2001:db8::1]:44/a", "ftp://u:p@a.0x/",
		"file:///C:/a", "file://localhos/C/", "app://h:1?a", "app:/a/b", "data:a b?c#d",
		"/a/b.c/defghijklmnopqrstuvwxyz?a=b#c", "/C/", "//example.com/abcdefghijklmnopqrstuvwxyz", "a/b?c", "?a", "#a",
	} {
		for i := range len(normal) + 1 {
			for _, base := range bases {
				checkFastPath(t, base, normal[:i])
				for c := range 0x81 {
					checkFastPath(t, base, normal[:i]+string(rune(c))+normal[i:])
					checkFastPath(t, base, normal[:i]+string(rune(c))+normal[min(i+1, len(normal)):])
				}
			}
		}
	}
}

var edits = []func(u *whatwgurl.URL, value string) error{
	(*whatwgurl.URL).SetHref, (*whatwgurl.URL).SetProtocol, (*whatwgurl.URL).SetUsername,
	(*whatwgurl.URL).SetPassword, (*whatwgurl.URL).SetHost, (*whatwgurl.URL).SetHostname,
	(*whatwgurl.URL).SetPort, (*whatwgurl.URL).SetPathname, (*whatwgurl.URL).SetSearch,
	(*whatwgurl.URL).SetHash,
	func(u *whatwgurl.URL, s string) error { return u.AppendPath(s) },
	func(u *whatwgurl.URL, s string) error { return u.SearchParams().Append(s, s) },
	func(u *whatwgurl.URL, s string) error { return u.SearchParams().Set(s[:len(s)/2], s) },
	func(u *whatwgurl.URL, s string) error { return u.SearchParams().Delete(s) },
	func(u *whatwgurl.URL, s string) error { return u.SearchParams().DeleteValue(s, s) },
	func(u *whatwgurl.URL, _ string) error { return u.SearchParams().Sort() },
	func(u *whatwgurl.URL, s string) error { return u.SetSearchParams(whatwgurl.ParseSearchParams(s)) },
}

// FuzzEdits applies a script of edits, separated by "~". The first byte of each
// chooses the edit, and the rest is its value.
func FuzzEdits(f *testing.F) {
	inputs := seedInputs(f)
	for i, input := range inputs {
		var script strings.Builder
		for j, value := range []string{"file", "", "//a/..", "h:1", inputs[(i+1)%len(inputs)]} {
			script.WriteString(string(rune((i+j*j)%len(edits))) + value + "~")
		}
		f.Add(input, script.String())
	}
	f.Fuzz(func(t *testing.T, input, script string) {
		u, _ := whatwgurl.Parse(input)
		for step := range strings.FieldsFuncSeq(script, func(r rune) bool { return r == '~' }) {
			before := u
			if err := edits[int(step[0])%len(edits)](&u, step[1:]); err != nil && u != before {
				t.Fatalf("%q changed %s to %s despite the error %v", step, before, u, err)
			}
			checkInvariants(t, u)
		}
	})
}
