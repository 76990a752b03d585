package whatwgurl_test

import (
	"net/url"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/whatwgurl/whatwgurl"
)

func TestParseSearchParams(t *testing.T) {
	for _, tt := range []struct {
		input, want string
		flat        []string
	}{
		{"", "", nil},
		{"??a", "%3Fa=", []string{"?a", ""}},
		{"&&a=b=c&&=&d;e", "a=b%3Dc&=&d%3Be=", []string{"a", "b=c", "", "", "d;e", ""}},
		{"a+b=%20%2b%zz%", "a+b=+%2B%25zz%25", []string{"a b", " +%zz%"}},
		{"%7e~=%2a*%2F%2f", "%7E%7E=**%2F%2F", []string{"~~", "**//"}},
		{"%EF%BB%BFé=%C3\xa9", "%EF%BB%BF%C3%A9=%C3%A9", []string{"\ufeffé", "é"}},
		{"%F0%9F%92=%ff%ff", "%EF%BF%BD=%EF%BF%BD%EF%BF%BD", []string{"\ufffd", "\ufffd\ufffd"}},
	} {
		p := whatwgurl.ParseSearchParams(tt.input)
		var flat []string
		for name, value := range p.All() {
			flat = append(flat, name, value)
		}
		if p.String() != tt.want || !slices.Equal(flat, tt.flat) || p.Len() != len(flat)/2 {
			t.Errorf("%q: got %q, %q and length %d; want %q, %q", tt.input, p, flat, p.Len(), tt.want, tt.flat)
		}
	}
}

func TestSearchParamsReads(t *testing.T) {
	u := whatwgurl.MustParse("https://h/?ab=0&a=1&%61=2+3&empty&=nameless&x%3Dy=4&%ff=5")
	for _, p := range []*whatwgurl.SearchParams{u.SearchParams(), whatwgurl.ParseSearchParams(u.Search())} {
		want := url.Values{"ab": {"0"}, "a": {"1", "2 3"}, "empty": {""}, "": {"nameless"}, "x=y": {"4"}, "\ufffd": {"5"}}
		if diff := cmp.Diff(want, p.Values()); diff != "" {
			t.Errorf("Values (-want +got):\n%s", diff)
		}
		for name, values := range want {
			first, ok := p.Lookup(name)
			if !ok || first != values[0] || p.Get(name) != first || !p.Has(name) || !slices.Equal(p.GetAll(name), values) ||
				!p.HasValue(name, values[len(values)-1]) || p.HasValue(name, "other") {
				t.Errorf("%q: a method disagrees with %q", name, values)
			}
		}
		for _, name := range []string{"b", "A", "%61", "a=1", "empty&", "x"} {
			if _, ok := p.Lookup(name); ok || p.Has(name) || p.GetAll(name) != nil {
				t.Errorf("found %q", name)
			}
		}
	}
}

func TestSearchParamsEdits(t *testing.T) {
	type params = *whatwgurl.SearchParams
	for _, tt := range []struct {
		query string
		edit  func(params) error
		want  string
	}{
		{"", func(p params) error { return p.Append("a&", "b c#") }, "a%26=b+c%23"},
		{"a=%20", func(p params) error { return p.Append("a", "\xff") }, "a=+&a=%FF"},
		{"a=1&b&a=2", func(p params) error { return p.Set("a", "3") }, "a=3&b="},
		{"b", func(p params) error { return p.Set("a", "") }, "b=&a="},
		{"a=1&b&a=2", func(p params) error { return p.Delete("a") }, "b="},
		{"a=1", func(p params) error { return p.Delete("a") }, ""},
		{"a=1&a=2&b=1", func(p params) error { return p.DeleteValue("a", "1") }, "a=2&b=1"},
		{"b=2&a=9&b=1&ab&a=8", params.Sort, "a=9&a=8&ab=&b=2&b=1"},
		{"\ufb03&\U0001F308&é", params.Sort, "%C3%A9=&%F0%9F%8C%88=&%EF%AC%83="},
	} {
		alone := whatwgurl.ParseSearchParams(tt.query)
		if err := tt.edit(alone); err != nil || alone.String() != tt.want {
			t.Errorf("%q: got %q, %v; want %q", tt.query, alone, err, tt.want)
		}
		u, want := whatwgurl.MustParse("https://h/?"+tt.query+"#f"), whatwgurl.MustParse("https://h/#f")
		want.SetSearch(tt.want)
		if err := tt.edit(u.SearchParams()); err != nil || u != want {
			t.Errorf("%q: got %s, %v; want %s", tt.query, u, err, want)
		}
	}
}

func TestSearchParamsAreLive(t *testing.T) {
	u := whatwgurl.MustParse("https://h/?a=1")
	p, copied := u.SearchParams(), u
	u.SetHref("https://h/?b=2")
	p.Append("c", "3")
	if u.Search() != "?b=2&c=3" || copied.Search() != "?a=1" {
		t.Errorf("got %s and its earlier copy %s", u, copied)
	}

	var alone whatwgurl.SearchParams
	alone.Append("d", "4")
	u.SetSearchParams(&alone)
	alone.Append("e", "5")
	if p.String() != "d=4" {
		t.Errorf("after SetSearchParams: got %s", p)
	}
	if u.SetSearchParams(nil); u.HasQuery() {
		t.Errorf("after SetSearchParams(nil): got %s", u)
	}
}

func TestSearchParamsCopiesAreIndependent(t *testing.T) {
	defaults := whatwgurl.ParseSearchParams("a=1")
	defaults.Append("b", "2")
	defaults.Append("c", "3") // which leaves spare room
	var group sync.WaitGroup
	for _, token := range []string{"x", "y", "z"} {
		own := *defaults
		group.Go(func() {
			if own.Append("t", token); own.String() != "a=1&b=2&c=3&t="+token {
				t.Errorf("the copy for %s is %s", token, &own)
			}
		})
	}
	defaults.Append("d", "4")
	if group.Wait(); defaults.String() != "a=1&b=2&c=3&d=4" {
		t.Errorf("the original is %s", defaults)
	}
}

func TestSearchParamsKeepGivenBytes(t *testing.T) {
	var p whatwgurl.SearchParams
	p.Append("hash", "\xff\xfe")
	p.Set("a", "1")
	p.Sort()
	u := whatwgurl.MustParse("https://h/")
	if u.SetSearchParams(&p); u.Search() != "?a=1&hash=%FF%FE" {
		t.Errorf("got %s", u)
	}
}
