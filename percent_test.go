package whatwgurl_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
)

func TestPercentEncode(t *testing.T) {
	for set, printable := range map[whatwgurl.EncodeSet]string{
		whatwgurl.C0ControlSet:    "",
		whatwgurl.FragmentSet:     " \"<>`",
		whatwgurl.QuerySet:        " \"#<>",
		whatwgurl.SpecialQuerySet: " \"#'<>",
		whatwgurl.PathSet:         " \"#<>?^`{}",
		whatwgurl.UserinfoSet:     " \"#/:;<=>?@[\\]^`{|}",
		whatwgurl.ComponentSet:    " \"#$%&+,/:;<=>?@[\\]^`{|}",
		whatwgurl.FormSet:         "!\"#$%&'()+,/:;<=>?@[\\]^`{|}~",
	} {
		var input, want string
		for c := range 256 {
			text := string([]byte{byte(c)})
			spelling := text
			if c < ' ' || c > '~' || strings.Contains(printable, text) {
				spelling = fmt.Sprintf("%%%02X", c)
			} else if c == ' ' && set == whatwgurl.FormSet {
				spelling = "+"
			}
			if got := whatwgurl.PercentEncode("a"+text, set); got != "a"+spelling {
				t.Errorf("set %d, byte %#x: got %q, want %q", set, c, got, "a"+spelling)
			}
			input, want = input+text, want+spelling
		}
		if got := whatwgurl.PercentEncode(strings.Repeat(input, 9), set); got != strings.Repeat(want, 9) {
			t.Errorf("set %d, long input: got %q", set, got)
		}
	}
}

func TestPercentDecode(t *testing.T) {
	for input, want := range map[string]string{
		"": "", "a+b": "a+b", "%": "%", "%4": "%4", "%41": "A", "%%41%": "%A%", "%4g%g4": "%4g%g4",
		"%2541": "%41", "%c3%A9+%ff%00": "é+\xff\x00", "%41%4": "A%4",
	} {
		if got := whatwgurl.PercentDecode(input); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func FuzzPercentRoundTrip(f *testing.F) {
	f.Add("a %41+\xffé" + strings.Repeat("z", 40) + "/")
	f.Fuzz(func(t *testing.T, s string) {
		if got := whatwgurl.PercentDecode(whatwgurl.PercentEncode(s, whatwgurl.ComponentSet)); got != s {
			t.Errorf("%q came back as %q", s, got)
		}
	})
}
