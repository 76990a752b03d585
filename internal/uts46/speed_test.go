package uts46

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/net/idna"
)

var typicalHosts = []struct{ name, host string }{
	{"German", "www.bücher.example"},
	{"GermanCapitals", "Österreich.at"},
	{"Turkish", "İstanbul.com.tr"},
	{"Vietnamese", "tênmiềntiếngviệt.vn"},
	{"Cyrillic", "пример.рф"},
	{"CyrillicCapitals", "Президент.РФ"},
	{"Greek", "παράδειγμα.gr"},
	{"Chinese", "中国互联网.中国"},
	{"Japanese", "日本語ドメイン。JP"},
	{"Korean", "한국인터넷.kr"},
	{"Arabic", "مثال.مصر"},
	{"Hebrew", "דוגמה.co.il"},
	{"Thai", "น้ำดื่ม.ไทย"},
	{"Devanagari", "बाज़ार.भारत"},
	{"Tamil", "இந்தியா.in"},
}

func TestNoAllocations(t *testing.T) {
	for _, tt := range typicalHosts {
		allocs := testing.AllocsPerRun(10, func() {
			// Either buffer would cost an allocation if it escaped.
			var in [32]byte
			var out [64]byte
			domain := string(in[:copy(in[:], tt.host)])
			if _, ok := AppendASCII(out[:0], domain); !ok {
				t.Errorf("AppendASCII refused %s", tt.host)
			}
			if _, ok := AppendStrictASCII(out[:0], domain); !ok {
				t.Errorf("AppendStrictASCII refused %s", tt.host)
			}
		})
		if allocs != 0 {
			t.Errorf("%s: %v allocations", tt.host, allocs)
		}
	}
	if allocs := testing.AllocsPerRun(10, func() { ToUnicode("www.example.com") }); allocs != 0 {
		t.Errorf("ToUnicode of a plain domain: %v allocations", allocs)
	}
}

func BenchmarkToASCII(b *testing.B) {
	for _, tt := range typicalHosts {
		b.Run(tt.name+"/uts46", func(b *testing.B) {
			var buf [64]byte
			for b.Loop() {
				AppendASCII(buf[:0], tt.host)
			}
		})
		b.Run(tt.name+"/idna", func(b *testing.B) {
			for b.Loop() {
				idna.Lookup.ToASCII(tt.host)
			}
		})
	}
}

func BenchmarkStrictPlain(b *testing.B) {
	var buf [64]byte
	for b.Loop() {
		AppendStrictASCII(buf[:0], "www.example.com")
	}
}

func BenchmarkToUnicode(b *testing.B) {
	for _, host := range []string{"www.example.com", "xn--e1afmkfd.xn--p1ai"} {
		b.Run(host+"/uts46", func(b *testing.B) {
			for b.Loop() {
				ToUnicode(host)
			}
		})
		b.Run(host+"/idna", func(b *testing.B) {
			for b.Loop() {
				idna.Lookup.ToUnicode(host)
			}
		})
	}
}

// BenchmarkLongLabel shows how the cost of a round trip grows on the labels
// that are worst for Punycode, normalization and the joiner rules.
func BenchmarkLongLabel(b *testing.B) {
	var ideographs strings.Builder
	for i := range rune(1000) {
		ideographs.WriteRune('一' + 1000 - i)
	}
	for _, tt := range []struct{ name, start, unit string }{
		{"Distinct", "", ideographs.String()},
		{"Marks", "a", "\u0301\u0316"},
		{"Joiners", "ب", "\u064e\u200cب"},
	} {
		for _, size := range []int{1e4, 1e5, 1e6} {
			domain := tt.start + strings.Repeat(tt.unit, size/len(tt.unit))
			b.Run(fmt.Sprintf("%s/%d", tt.name, size), func(b *testing.B) {
				b.SetBytes(int64(len(domain)))
				for b.Loop() {
					ascii, encoded := AppendASCII(nil, domain)
					if _, decoded := ToUnicode(string(ascii)); !encoded || !decoded {
						b.Fatal("refused")
					}
				}
			})
		}
	}
}
