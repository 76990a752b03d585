package url_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/url"
)

type classCase struct {
	class url.Class
	input string
}

// classCases holds, for each class, inputs that show it and no other.
var classCases = []classCase{
	{url.ClassWhitespace, " //evil.test/"},
	{url.ClassWhitespace, "https://exam\nple.com/"},
	{url.ClassWhitespace, "https://example.com/a "},
	{url.ClassBackslash, `/\evil.test/`},
	{url.ClassBackslash, `https://evil.test\@example.com/`},
	{url.ClassSlashCount, "https:evil.test/"},
	{url.ClassSlashCount, "///evil.test/"},
	{url.ClassSlashCount, "///a.invalid/"},
	{url.ClassControlCharacter, "https://example.com/\x01a"},
	{url.ClassStrayPercent, "https://example.com/50%"},
	{url.ClassEscapedHost, "https://ex%61mple.com/"},
	{url.ClassHostCharacter, "https://a{b}.test/"},
	{url.ClassCredentialCharacter, "https://a b@example.com/"},
	{url.ClassColonInPath, "12:30"},
	{url.ClassColonInPath, ":a"},
	{url.ClassMissingHost, "https://:443/"},
	{url.ClassMissingHost, "//"},
	{url.ClassInvalidHost, "https://a<b.test/"},
	{url.ClassInvalidIPv4, "https://192.0.2.256/"},
	{url.ClassIPv6Zone, "https://[fe80::1%25eth0]/"},
	{url.ClassInvalidPort, "https://example.com:99999/"},
	{url.ClassInvalidPort, "mongodb://h1:1,h2:2/db"},
	{url.ClassFileAuthority, "file://user@example.com/a"},
	{url.ClassFileAuthority, "file://[::1]:22/a"},
	{url.ClassHostCase, "https://EXAMPLE.com/"},
	{url.ClassInternationalHost, "https://bücher.example/"},
	{url.ClassIPv4Notation, "https://3221225985/"},
	{url.ClassIPv4Notation, "https://１９２.0.2.1/"},
	{url.ClassIPv6Notation, "https://[2001:db8:0::1]/"},
	{url.ClassOpaqueHost, "app://bücher/"},
	{url.ClassFileLocalhost, "file://localhost/a"},
	{url.ClassRedirectCleaning, `#/../\evil.test`},
	{url.ClassDefaultPort, "https://example.com:443/"},
	{url.ClassPortZeros, "https://example.com:022/"},
	{url.ClassEmptyPath, "https://example.com"},
	{url.ClassDotSegment, "https://example.com/a/%2e%2e/b"},
	{url.ClassDotSegment, "/public/../admin"},
	{url.ClassDecodedSlash, "https://example.com/..%2Fa|"},
	{url.ClassDecodedSlash, "/%2Fevil.test|"},
	{url.ClassPathEscaping, "https://example.com/a|b"},
	{url.ClassPathEscaping, "mailto:é@example.com"},
	{url.ClassRootlessFile, "file:test.db"},
	{url.ClassDriveLetter, "file://C:/a"},
	{url.ClassDriveLetter, "file:///C|/a"},
}

func classesOf(input string) []url.Class {
	var classes []url.Class
	for _, d := range url.Compare(input) {
		classes = append(classes, d.Class)
	}
	return slices.Compact(classes)
}

func TestClasses(t *testing.T) {
	manual, err := os.ReadFile("../docs/net-url.md")
	if err != nil {
		t.Fatal(err)
	}
	// This one is too long to make a good fuzzing seed.
	cases := append(slices.Clip(classCases), classCase{url.ClassTooLong, "https://" + strings.Repeat("é", 5000)})
	shown := map[url.Class]bool{}
	for _, c := range cases {
		if got := classesOf(c.input); !slices.Equal(got, []url.Class{c.class}) {
			t.Errorf("Compare(%.50q) has the classes %q; want only %q", c.input, got, c.class)
		}
		shown[c.class] = true
	}
	for class := range url.Reasons {
		if !shown[class] {
			t.Errorf("no case shows the class %q", class)
		}
		if !strings.Contains(string(manual), "| `"+string(class)+"` |") {
			t.Errorf("the manual's table lacks the class %q", class)
		}
	}
}

func TestCompare(t *testing.T) {
	for input, want := range map[string][]url.Difference{
		"":                          nil,
		"a/b?q#f":                   nil,
		"https://u:p@example.com/a": nil,
		"https://[::1":              nil,
		`https://example.com/?\`:    nil,
		"https://u:secret@EXAMPLE.com:443/": {
			{url.ClassHostCase, url.PartHost, "EXAMPLE.com", "example.com"},
			{url.ClassDefaultPort, url.PartPort, "443", ""},
		},
		"https:u:secret@evil.test/": {
			{url.ClassSlashCount, url.PartCredentials, "", "u:xxxxx"},
			{url.ClassSlashCount, url.PartHost, "", "evil.test"},
			{url.ClassSlashCount, url.PartPath, "xxxxx", "/"},
		},
		// In this scheme a backslash is no slash.
		`app://h/a\b`: {{url.ClassPathEscaping, url.PartPath, "/a%5Cb", `/a\b`}},
		"https://example.com/\t50%": {
			{url.ClassWhitespace, url.PartAcceptance, url.Refused, url.Accepted},
			{url.ClassStrayPercent, url.PartAcceptance, url.Refused, url.Accepted},
		},
	} {
		if diff := cmp.Diff(want, url.Compare(input)); diff != "" {
			t.Errorf("Compare(%q) (-want +got):\n%s", input, diff)
		}
	}
}

func TestEveryDisagreementHasAClass(t *testing.T) { checkOnAllInputs(t, checkCompare) }

func TestDifferenceStringIsSafeToPrint(t *testing.T) {
	differences := url.Compare("app:\u202e\u009b2J")
	if len(differences) != 1 {
		t.Fatalf("got %q; want one difference", differences)
	}
	if s := differences[0].String(); whatwgurl.PercentEncode(s, whatwgurl.C0ControlSet) != s {
		t.Errorf("%+q has unprintable characters", s)
	}
}
