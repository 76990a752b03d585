package whatwgurl_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
)

func TestMaxLength(t *testing.T) {
	const start = "https://h/"
	tooLong := start + strings.Repeat("a", whatwgurl.MaxLength-len(start)+1)
	longest, err := whatwgurl.Parse(tooLong[:whatwgurl.MaxLength])
	if err != nil {
		t.Fatal(err)
	}
	for _, input := range []string{tooLong, tooLong[:whatwgurl.MaxLength-2] + "é"} {
		_, err := whatwgurl.Parse(input)
		if !errors.Is(err, whatwgurl.ErrTooLong) || whatwgurl.CanParse(input) || !slices.Contains(whatwgurl.Validate(input), whatwgurl.ErrTooLong) {
			t.Errorf("%d bytes: got %v", len(input), err)
		}
	}
	for _, ref := range []string{"#a", "?a", tooLong[len("https://h"):], tooLong[len("https:"):]} {
		if _, err := longest.Parse(ref); !errors.Is(err, whatwgurl.ErrTooLong) {
			t.Errorf("resolving %.9q: got %v", ref, err)
		}
	}
	for property, set := range setters {
		if u := whatwgurl.MustParse(start); !errors.Is(set(&u, tooLong), whatwgurl.ErrTooLong) || u.Href() != start {
			t.Errorf("%s took a value that is too long", property)
		}
	}
	_, hostErr := whatwgurl.ParseHost(tooLong)
	_, fileErr := whatwgurl.FromFilePath(tooLong, whatwgurl.UnixPaths)
	u := longest
	for i, err := range []error{hostErr, fileErr, u.SetPort("1"), u.SetHash("a"), u.AppendPath("a"), u.SearchParams().Append("", ""), u.UnmarshalText([]byte(tooLong))} {
		if !errors.Is(err, whatwgurl.ErrTooLong) || u != longest {
			t.Errorf("call %d: got %v", i, err)
		}
	}
}

func TestLongHosts(t *testing.T) {
	longest := strings.Repeat("é", 4<<10)
	for host, want := range map[string]error{
		longest:                    nil,
		longest + "a":              whatwgurl.ErrHostTooLong,
		strings.Repeat("A", 1<<20): nil,
	} {
		if _, err := whatwgurl.Parse("https://" + host); !errors.Is(err, want) {
			t.Errorf("%d bytes: got %v, want %v", len(host), err, want)
		}
	}
	if host, err := whatwgurl.ParseHost("xn--9ca" + strings.Repeat("a", 8<<10)); err != nil || host.Unicode() != host.String() {
		t.Errorf("a Punycode host over the limit was decoded, or refused: %v", err)
	}
}

// BenchmarkGrowth shows that cost is linear on awkward input: within a shape,
// ns/byte should not grow with the size, and B/op should grow in step with it.
func BenchmarkGrowth(b *testing.B) {
	type shape struct{ name, start, unit, end string }
	urls := []shape{
		{"at", "https://", "@", "h"}, {"dots", "https://h/", "a/../", ""}, {"climbs", "https://h/", "../", ""},
		{"encodedDots", "https://h/", "%2e/", ""}, {"tabs", "https://h/", "\t", "a"}, {"zeros", "https://", "0", "1"},
		{"portZeros", "https://h:", "0", ""}, {"blob", "", "blob:", "https://h"}, {"emptyLabels", "https://a", ".", "b"},
		{"slashes", "file://h/", `\`, ""}, {"spaces", "https://h/", " /", ""}, {"punycode", "https://xn--", "a", ""},
	}
	values := []shape{{"dots", "", "a/../", ""}, {"tabs", "", "\t", "1"}, {"zeros", "", "0", "1"}, {"at", "", "@", ""}}
	queries := []shape{{"pairs", "", "b=1&a=%20&", ""}, {"ampersands", "", "&", ""}, {"invalid", "", "%ff", ""}}
	base := whatwgurl.MustParse("https://h/")

	for _, job := range []struct {
		name   string
		shapes []shape
		run    func(string)
	}{
		{"Parse", urls, func(s string) { u, _ := whatwgurl.Parse(s); u.Origin(); u.ParsedHost().Unicode() }},
		{"Validate", urls, func(s string) { whatwgurl.Validate(s) }},
		{"Setters", values, func(s string) {
			for _, set := range setters {
				u := base
				set(&u, s)
			}
		}},
		{"SearchParams", queries, func(s string) {
			var built whatwgurl.SearchParams
			for name, value := range whatwgurl.ParseSearchParams(s).All() {
				built.Append(name, value)
			}
			built.Sort()
			built.Set("a", "b")
		}},
	} {
		for _, shape := range job.shapes {
			for _, size := range []int{5e4, 5e5, 5e6} {
				input := shape.start + strings.Repeat(shape.unit, size/len(shape.unit)) + shape.end
				b.Run(fmt.Sprintf("%s/%s/%d", job.name, shape.name, size), func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						job.run(input)
					}
					b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(size), "ns/byte")
				})
			}
		}
	}
}
