package whatwgurl_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/internal/testfiles"
)

func ExampleURL_ParseWithEncoding() {
	page := whatwgurl.MustParse("https://example.com/")
	enc, _ := charset.Lookup("windows-1252")

	link, err := page.ParseWithEncoding("café?q=café", enc)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(link)
	// Output: https://example.com/caf%C3%A9?q=caf%E9
}

var legacyPage = whatwgurl.MustParse("https://example.com/page?é")

// resolveOnLegacyPage resolves ref with the encoding that each of the usual
// packages has for label. They must agree.
func resolveOnLegacyPage(t *testing.T, ref, label string) whatwgurl.URL {
	t.Helper()
	plain, err := htmlindex.Get(label)
	if err != nil {
		t.Fatalf("%s: %v", label, err)
	}
	u, err := legacyPage.ParseWithEncoding(ref, plain)
	if err != nil {
		t.Fatalf("%.80q in %s: %v", ref, label, err)
	}
	wrapped, _ := charset.Lookup(label)
	if v, err := legacyPage.ParseWithEncoding(ref, wrapped); v != u {
		t.Errorf("%.80q in %s = %.80s, %v with charset, but %.80s with htmlindex", ref, label, v, err, u)
	}
	return u
}

func TestParseWithEncodingWPT(t *testing.T) {
	cases := testfiles.Cases[struct {
		Input  string
		Output map[string]string
	}](t, "wpt/percent-encoding.json")
	if len(cases) == 0 {
		t.Fatal("no cases")
	}
	for _, c := range cases {
		for label, query := range c.Output {
			got := resolveOnLegacyPage(t, "/?"+c.Input+"#"+c.Input, label)
			if want := "https://example.com/?" + query + "#" + c.Output["utf-8"]; got.Href() != want {
				t.Errorf("%q in %s = %s, want %s", c.Input, label, got, want)
			}
		}
	}
}

func TestParseWithEncodingParts(t *testing.T) {
	for _, c := range []struct{ ref, want string }{
		{"//é@é.test/é?é#é", "https://%C3%A9@xn--9ca.test/%C3%A9?%E9#%C3%A9"},
		{"http://a.test?é", "http://a.test/?%E9"},
		{"ftp://a.test/?é", "ftp://a.test/?%E9"},
		{"file:///?é", "file:///?%E9"},
		{"ws://a.test/?é", "ws://a.test/?%C3%A9"},
		{"wss://a.test/?é", "wss://a.test/?%C3%A9"},
		{"app://a.test/?é'", "app://a.test/?%C3%A9'"},
		{"mailto:a ?é", "mailto:a%20?%C3%A9"},
		{"", "https://example.com/page?%C3%A9"},
		{"#?é", "https://example.com/page?%C3%A9#?%C3%A9"},
		{"é", "https://example.com/%C3%A9"},
		{"?", "https://example.com/page?"},
		{"?\n#", "https://example.com/page?#"},
		{"??é%C3%A9 '", "https://example.com/page??%E9%C3%A9%20%27"},
		{" a ?\té\r\né \x00", "https://example.com/a%20?%E9%E9"},
		{"?é #a", "https://example.com/page?%E9%20#a"},
	} {
		if got := resolveOnLegacyPage(t, c.ref, "windows-1252"); got.Href() != c.want {
			t.Errorf("%q = %s, want %s", c.ref, got, c.want)
		}
	}
}

func TestParseWithEncodingQueries(t *testing.T) {
	for _, c := range []struct{ label, query, want string }{
		{"latin1", "€\u0081\u0080", "%80%81%26%23128%3B"},
		{"latin1", "&😀;\uFFFD", "&%26%23128512%3B;%26%2365533%3B"},
		{"shift_jis", "表¥‾髙ⅰ￤", `%95\\~%FB%FC%FA@%FAU`},
		{"euc-jp", "あ−ｱé", "%A4%A2%A1%DD%8E%B1%26%23233%3B"},
		{"euc-kr", "한\u0081", "%C7%D1%26%23129%3B"},
		{"big5", "香港À", "%AD%BB%B4%E4%26%23192%3B"},
		{"gbk", "€\uE000\uE7C7", "%80%AA%A1%26%2359335%3B"},
		{"gb18030", "€ḿ\uE7C7😀", "%A2%E3%A8%BC%815%F47%949%FC6"},

		{"iso-2022-jp", "あいa", "%1B$B$%22$$%1B(Ba"},
		{"iso-2022-jp", "あ\nｱ", "%1B$B$%22%%22%1B(B"},
		{"iso-2022-jp", "あéあ", "%1B$B$%22%1B(B%26%23233%3B%1B$B$%22%1B(B"},
		{"iso-2022-jp", "あ\x0Fa", "%1B$B$%22%1B(B%26%2365533%3Ba"},
		{"iso-2022-jp", "¥aé‾~", `%1B(J\a%26%23233%3B~%1B(B~`},
		{"iso-2022-jp", "あ¥あ", `%1B$B$%22%1B(J\%1B$B$%22%1B(B`},
		{"iso-2022-jp", "\x1B$Ba", "%26%2365533%3B$Ba"},

		// Invalid UTF-8.
		{"windows-1252", "\xE9é\xFF\xE3\x81", "%E9%E9%FF%E3%81"},
		{"gb18030", "\xFF一", "%FF%D2%BB"},
		{"iso-2022-jp", "あ\xFF", "%1B$B$%22%1B(B%FF"},
	} {
		if got := resolveOnLegacyPage(t, "?"+c.query, c.label).Search(); got != "?"+c.want {
			t.Errorf("%q in %s = %s, want ?%s", c.query, c.label, got, c.want)
		}
	}
}

// Each sum starts the SHA-256 of the search that whatwg-url 17.1.0 gives for a
// query of every character up to last, but for "#".
func TestParseWithEncodingEveryCharacter(t *testing.T) {
	for _, c := range []struct {
		label string
		last  rune
		sum   string
	}{
		{"big5", 0x2FFFF, "6aaed9a0525b63e5"},
		{"euc-jp", 0xFFFF, "57cfc73eb586df6c"},
		{"euc-kr", 0xFFFF, "1a6a1b94775cad0e"},
		{"gb18030", 0x10FFF, "81a371f64d418259"},
		{"gbk", 0xFFFF, "edb6969aec1a984b"},
		{"iso-2022-jp", 0xFFFF, "79d713ad29bbf7bc"},
		{"iso-8859-2", 0xFFFF, "859bc2d2dc6faec6"},
		{"koi8-u", 0xFFFF, "806bfdf80a39b9f0"},
		{"shift_jis", 0xFFFF, "b37fd699f7651edb"},
		{"windows-874", 0xFFFF, "0aad579d73d04c12"},
		{"windows-1252", 0xFFFF, "65e84c58c7f28e71"},
		{"x-user-defined", 0xFFFF, "2c9d7b8c10a3f6a9"},
	} {
		ref := []byte("?")
		for r := range c.last + 1 {
			if r != '#' && utf8.ValidRune(r) {
				ref = utf8.AppendRune(ref, r)
			}
		}
		sum := sha256.Sum256([]byte(resolveOnLegacyPage(t, string(ref), c.label).Search()))
		if got := fmt.Sprintf("%x", sum[:8]); got != c.sum {
			t.Errorf("%s: sum = %s, want %s", c.label, got, c.sum)
		}
	}
}

func TestParseWithEncodingUsesUTF8(t *testing.T) {
	const ref, want = "?é一\x1B\xFF", "?%C3%A9%E4%B8%80%1B%FF"
	for _, label := range []string{"utf-8", "utf-16le", "utf-16be", "iso-2022-kr"} {
		if got := resolveOnLegacyPage(t, ref, label).Search(); got != want {
			t.Errorf("%s: got %s, want %s", label, got, want)
		}
	}
	for _, enc := range []encoding.Encoding{
		nil,
		encoding.Nop, // what charset.DetermineEncoding returns for undeclared UTF-8
		unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		if u, err := legacyPage.ParseWithEncoding(ref, enc); u.Search() != want {
			t.Errorf("%v: got %s, %v; want %s", enc, u.Search(), err, want)
		}
	}
}

func TestParseWithEncodingErrors(t *testing.T) {
	for _, c := range []struct {
		base whatwgurl.URL
		ref  string
		want error
	}{
		{whatwgurl.URL{}, "?é", whatwgurl.ErrMissingSchemeNonRelativeURL},
		{whatwgurl.MustParse("mailto:a"), "?é#b", whatwgurl.ErrMissingSchemeNonRelativeURL},
		{legacyPage, "//a.test:70000?é", whatwgurl.ErrPortOutOfRange},
		{legacyPage, "?é" + strings.Repeat(" ", whatwgurl.MaxLength), whatwgurl.ErrTooLong},
		{legacyPage, "?" + strings.Repeat("\x0E", whatwgurl.MaxLength/10) + "a", whatwgurl.ErrTooLong},
	} {
		if u, err := c.base.ParseWithEncoding(c.ref, japanese.ISO2022JP); !errors.Is(err, c.want) || !u.IsZero() {
			t.Errorf("%.20q = %.40s, %v; want %v", c.ref, u, err, c.want)
		}
	}
}

func TestParseWithEncodingLimitsTheEncodedLength(t *testing.T) {
	const n = 1000
	padding := strings.Repeat("a", whatwgurl.MaxLength-4*n) // room for "%E9", but not "%C3%A9"
	u, err := legacyPage.ParseWithEncoding("?"+strings.Repeat("é", n)+"#"+padding, charmap.Windows1252)
	if u.Search() != "?"+strings.Repeat("%E9", n) {
		t.Errorf("got %.40s, %v", u, err)
	}
}

func TestParseWithEncodingOfASCIIDoesNotAllocate(t *testing.T) {
	allocs := testing.AllocsPerRun(10, func() {
		if _, err := legacyPage.ParseWithEncoding("https://example.com/?q=a", japanese.ShiftJIS); err != nil {
			t.Fatal(err)
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations, want 0", allocs)
	}
}

func BenchmarkParseWithEncoding(b *testing.B) {
	pages := testfiles.Pages(b)
	for _, enc := range []encoding.Encoding{nil, japanese.ShiftJIS} {
		b.Run(fmt.Sprint(enc), func(b *testing.B) {
			for b.Loop() {
				for _, page := range pages {
					base := whatwgurl.MustParse(page.Base)
					for _, link := range page.Links {
						base.ParseWithEncoding(link, enc)
					}
				}
			}
		})
	}
}
