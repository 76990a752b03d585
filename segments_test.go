package whatwgurl_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/whatwgurl/whatwgurl"
)

func TestSegments(t *testing.T) {
	for input, want := range map[string][]string{
		"https://h/":               {""},
		"https://h/a%2Fb/c+d/?x/y": {"a/b", "c+d", ""},
		"https://h//%ff%zz":        {"", "\xff%zz"},
		"app:/.//a":                {"", "a"},
		"app://h":                  nil,
		"mailto:a/b":               nil,
	} {
		if got := slices.Collect(whatwgurl.MustParse(input).Segments()); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", input, got, want)
		}
	}
}

func TestAppendPath(t *testing.T) {
	for _, tt := range []struct {
		input    string
		segments []string
		want     string
		err      error
	}{
		{"https://h/a?q#f", []string{"b", "c"}, "https://h/a/b/c?q#f", nil},
		{"https://h/a/", []string{"b"}, "https://h/a/b", nil},
		{"https://h/a/", nil, "https://h/a/", nil},
		{"https://h/", []string{"/\\?#%2e\t..;"}, "https://h/%2F%5C%3F%23%252e%09..%3B", nil},
		{"file:///", []string{"C|"}, "file:///C%7C", nil},
		{"app://h", []string{"a"}, "app://h/a", nil},
		{"app:/.//", []string{"a"}, "app:/.//a", nil},
		{"https://h/a", []string{"b", ".."}, "https://h/a", whatwgurl.ErrSegmentInvalid},
		{"https://h/a", []string{"."}, "https://h/a", whatwgurl.ErrSegmentInvalid},
		{"https://h/a", []string{"", "b"}, "https://h/a", whatwgurl.ErrSegmentInvalid},
		{"mailto:a", []string{"b"}, "mailto:a", whatwgurl.ErrOpaquePath},
	} {
		u := whatwgurl.MustParse(tt.input)
		if err := u.AppendPath(tt.segments...); u != whatwgurl.MustParse(tt.want) || !errors.Is(err, tt.err) {
			t.Errorf("%s + %q = %s, %v; want %s, %v", tt.input, tt.segments, u, err, tt.want, tt.err)
		}
	}
}

func FuzzAppendPath(f *testing.F) {
	addSeedPairs(f)
	f.Fuzz(func(t *testing.T, segment, input string) {
		before, _ := whatwgurl.Parse(input)
		u := before
		if u.AppendPath(segment) != nil {
			return
		}
		checkInvariants(t, u)
		want := slices.Collect(before.Segments())
		if n := len(want); n > 0 && want[n-1] == "" {
			want = want[:n-1]
		}
		if got := slices.Collect(u.Segments()); !slices.Equal(got, append(want, segment)) ||
			u.Host() != before.Host() || u.Search() != before.Search() || u.Hash() != before.Hash() {
			t.Errorf("%s + %q = %s", before, segment, u)
		}
	})
}
