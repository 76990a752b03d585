package whatwgurl_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
)

func TestCanonical(t *testing.T) {
	type options = whatwgurl.CanonicalOptions
	var (
		sort   = options{SortQuery: true}
		drop   = options{DropParams: []string{"a b"}, DropParamPrefixes: []string{"utm_"}}
		add    = options{TrailingSlash: whatwgurl.AddTrailingSlash}
		remove = options{TrailingSlash: whatwgurl.RemoveTrailingSlash}
	)
	for _, tt := range []struct {
		options     options
		input, want string
	}{
		{options{}, "app://%75:%3a@%68%c3%a9:1/%7e%2f?%41=%2b+&&b#%2d%ff", "app://u:%3A@h%C3%A9:1/~%2F?A=%2B+&&b#-%FF"},
		{options{}, "https://h/?#", "https://h/?#"},
		{options{}, "https://h/%%34%31/%4%31/%%67/%2541", "https://h/%%341/%4%31/%g/%2541"},
		{options{}, "file:///%43|/a", "file:///C%7C/a"},
		{options{}, "app:/.//%61", "app:/.//a"},
		{options{DropFragment: true}, "https://h/#f", "https://h/"},
		{sort, "https://h/?b=%ff&a=2&%61=1&&c", "https://h/?a=2&a=1&b=%FF&c"},
		{drop, "https://h/?a+b=1&x=%20+&%75tm_id=2&a%20b&a+bc", "https://h/?x=%20+&a+bc"},
		{sort, "https://h/?%82%A2=1&%82%A0=2", "https://h/?%82%A0=2&%82%A2=1"},
		{drop, "https://h/?utm_id=2#f", "https://h/#f"},
		{add, "https://h/a?q", "https://h/a/?q"},
		{add, "app://h", "app://h/"},
		{add, "mailto:a", "mailto:a"},
		{remove, "https://h/a//", "https://h/a"},
		{remove, "https://h/", "https://h/"},
		{remove, "app:/.//", "app:/"},
		{remove, "data:a/", "data:a/"},
	} {
		if got, err := whatwgurl.MustParse(tt.input).Canonical(tt.options); got != whatwgurl.MustParse(tt.want) {
			t.Errorf("%s with %+v: got %s, %v; want %s", tt.input, tt.options, got, err, tt.want)
		}
	}
}

// decodedPairs returns the bytes of each name and value, in sorted order.
func decodedPairs(u whatwgurl.URL) (pairs []string) {
	decode := func(s string) string { return whatwgurl.PercentDecode(strings.ReplaceAll(s, "+", " ")) }
	for pair := range strings.FieldsFuncSeq(strings.TrimPrefix(u.Search(), "?"), func(r rune) bool { return r == '&' }) {
		name, value, _ := strings.Cut(pair, "=")
		pairs = append(pairs, whatwgurl.PercentEncode(decode(name), whatwgurl.ComponentSet)+"="+decode(value))
	}
	slices.Sort(pairs)
	return pairs
}

func FuzzCanonical(f *testing.F) {
	for i, seed := range seedInputs(f) {
		f.Add(seed, uint8(i))
	}
	f.Fuzz(func(t *testing.T, input string, choice uint8) {
		u, err := whatwgurl.Parse(input)
		if err != nil {
			return
		}
		options := whatwgurl.CanonicalOptions{
			DropFragment:  choice&1 != 0,
			SortQuery:     choice&2 != 0,
			TrailingSlash: whatwgurl.TrailingSlash(choice >> 2 % 3),
		}
		dropping := options
		dropping.DropParams, dropping.DropParamPrefixes = []string{"a"}, []string{"q"}
		var got whatwgurl.URL
		for _, options := range []whatwgurl.CanonicalOptions{dropping, options} {
			got, _ = u.Canonical(options)
			checkInvariants(t, got)
			if again, err := got.Canonical(options); again != got || err != nil {
				t.Errorf("%s gives %s, then %s, %v", u, got, again, err)
			}
		}
		samePath := slices.Equal(slices.Collect(got.Segments()), slices.Collect(u.Segments()))
		if !slices.Equal(decodedPairs(got), decodedPairs(u)) || !samePath && options.TrailingSlash == whatwgurl.KeepTrailingSlash {
			t.Errorf("%s decodes unlike %s", got, u)
		}
	})
}
