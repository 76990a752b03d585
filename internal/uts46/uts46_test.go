package uts46

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/whatwgurl/whatwgurl/internal/testfiles"
)

// failure stands for the result of a conversion that fails.
const failure = "(failure)"

func result[S string | []byte](s S, ok bool) string {
	if !ok {
		return failure
	}
	return string(s)
}

// answers holds what the three conversions make of one domain.
type answers struct{ ascii, strict, unicode string }

func convert(domain string) answers {
	return answers{result(AppendASCII(nil, domain)), result(AppendStrictASCII(nil, domain)), result(ToUnicode(domain))}
}

func TestConformance(t *testing.T) {
	escape := regexp.MustCompile(`\\u[0-9A-F]{4}|\\x\{[0-9A-F]+\}`)
	// An unpaired surrogate becomes U+FFFD, which is as disallowed.
	column := func(s, blank string) string {
		if s = strings.Trim(s, " \t"); s == "" {
			return blank
		}
		return escape.ReplaceAllStringFunc(strings.TrimPrefix(s, `""`), func(e string) string {
			r, err := strconv.ParseInt(strings.Trim(e, `\ux{}`), 16, 32)
			if err != nil {
				t.Fatal(err)
			}
			return string(rune(r))
		})
	}
	strictOnly := regexp.MustCompile(`A4_1|A4_2|X4_2|V2|V3|U1`)
	unless := func(status, value string) string {
		return result(value, strings.Trim(status, "[], ") == "")
	}

	cases := 0
	for _, line := range testfiles.Lines(t, "unicode/IdnaTestV2.txt") {
		line, _, _ = strings.Cut(line, "#")
		if line == "" {
			continue
		}
		cases++
		c := strings.Split(line, ";")
		source := column(c[0], "")
		uni, uniStatus := column(c[1], source), column(c[2], "")
		ascii, asciiStatus := column(c[3], uni), column(c[4], uniStatus)
		want := answers{
			ascii:   unless(strictOnly.ReplaceAllString(asciiStatus, ""), ascii),
			strict:  unless(asciiStatus, ascii),
			unicode: unless(strictOnly.ReplaceAllString(uniStatus, ""), uni),
		}
		if got := convert(source); got != want {
			t.Errorf("%+q: got %+q, want %+q", source, got, want)
		}
	}
	if cases < 6000 {
		t.Errorf("read only %d cases", cases)
	}
}

func TestASCII(t *testing.T) {
	for _, tt := range []struct{ name, domain, want string }{
		{"capital sharp s", "ẞ.de", "xn--zca.de"},
		{"other dots", "a。b．c｡", "a.b.c."},
		{"only ignored", "\u00ad", ""},
		{"invalid UTF-8", "é\xff", failure},
		{"truncated UTF-8", "é.\xc3", failure},
		{"encoded surrogate", "é\xed\xa0\x80", failure},
		{"right-to-left after mapping", "aℵ.com", failure},
		{"bidi rule in an earlier label", "1.א", failure},
		{"bidi rule in a later label", "א.1", failure},
		{"non-joiner before a non-joining letter", "ب\u200cء", failure},
		{"non-joiner justified only by an earlier one", "ب\u094d\u200cب1\u200c1", failure},
		{"non-ASCII in Punycode", "xn--é-", failure},
		{"Punycode for ASCII", "é.xn--a-", failure},
		{"empty Punycode", "é.xn--", failure},
		{"Punycode with a leading delimiter", "é.xn---9ca", failure},
		{"Punycode for surrogates", "é.xn--ib9b66e", failure},
		{"Punycode for a mapped letter", "é.xn--8i7caa", failure},
		{"Punycode that is not NFC", "é.xn--e-xbb", failure},
		{"Punycode after mapping", "ＸＮ--9CA", "xn--9ca"},
		{"Punycode overflow", strings.Repeat("a", 11000) + "\U00030000", failure},
		{"long label", strings.Repeat("é", 300), "xn--9ca" + strings.Repeat("a", 299)},
	} {
		if got := result(AppendASCII(nil, tt.domain)); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestStrict(t *testing.T) {
	label := strings.Repeat("a", 63)
	longest := strings.Repeat(label+".", 3) + label[:61]
	for _, tt := range []struct{ name, domain, want string }{
		{"longest label", label, label},
		{"label too long", label + "a", failure},
		{"longest domain", longest, longest},
		{"domain too long", longest + "a", failure},
		{"padded with ignored code points", strings.Repeat("\u00ad", 5000) + longest, longest},
		{"far too long", strings.Repeat("a.", 5000) + "a", failure},
		{"hyphens third and fourth", "éé--a", failure},
		{"hyphens second and third", "é--a", "xn----a-9la"},
		{"root label", "a.", failure},
		{"underscore", "a_b", failure},
	} {
		if got := result(AppendStrictASCII(nil, tt.domain)); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestNormalization(t *testing.T) {
	for _, tt := range []struct{ name, domain, want string }{
		{"over 30 marks", "a" + strings.Repeat("\u0316", 40) + "\u0301", "á" + strings.Repeat("\u0316", 40)},
		{"mark inside a composite", "â\u0323", "ậ"},
		{"blocked mark", "a\u0305\u0301", "a\u0305\u0301"},
		{"across an ignored code point", "e\u034f\u0301", "é"},
		{"Hangul", "\u1112\u1161\u11ab", "한"},
		{"Unicode 16 composition", "\U000105d2\u0307", "\U000105c9"},
		{"Unicode 16 decomposition", "\U000105c9\u0323", "\U000105c9\u0323"},
		{"composite that composes backwards", "\U00016d63\U00016d68", "\U00016d6a"},
		{"Unicode 17 mark", "x\u1acf\u0316", "x\u0316\u1acf"},
	} {
		if got := result(ToUnicode(tt.domain)); got != tt.want {
			t.Errorf("%s: got %+q, want %+q", tt.name, got, tt.want)
		}
	}
}

func TestKeepsPrefix(t *testing.T) {
	prefix := strings.Repeat("/", 300)
	for _, appendTo := range []func([]byte, string) ([]byte, bool){AppendASCII, AppendStrictASCII} {
		for domain, want := range map[string]string{"é.fr": prefix + "xn--9ca.fr", "é.\ufffd": prefix} {
			if got, _ := appendTo([]byte(prefix), domain); string(got) != want {
				t.Errorf("%q: got %q, want %q", domain, got, want)
			}
		}
	}
}

// TestEveryCodePoint keeps a new toolchain or dependency from changing a host
// unnoticed. The hash is that of the answers of tr46 6.0.0, the IDNA library of
// the URL Standard's reference implementation.
func TestEveryCodePoint(t *testing.T) {
	const want = "e4e409417f8a83a7c24fb0edffb41de6d2e31edfda998234402d23cea165a79a"
	contexts := [][2]string{
		{"", ""},
		{"a", "\u0334\u0323\u0301"}, // decomposition, order and composition
		{"א", ""},
		{"ب", "\u200cب"},
		{"ب\u200c", "ب"},
	}
	hash := sha256.New()
	var line []byte
	for r := range rune(unicode.MaxRune + 1) {
		for _, c := range contexts {
			var ok bool
			line, ok = AppendASCII(line[:0], c[0]+string(r)+c[1])
			if !ok {
				line = append(line, failure...)
			}
			line = append(line, '\n')
			hash.Write(line)
		}
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)); got != want {
		t.Errorf("got hash %s, want %s", got, want)
	}
}
