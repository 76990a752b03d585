package whatwgurl_test

import (
	"testing"

	"github.com/whatwgurl/whatwgurl"
)

func TestMakeRelative(t *testing.T) {
	const page = "https://h/docs/guide/a?q#f"
	for _, tt := range []struct{ base, target, want string }{
		{page, page, "#f"},
		{page, "https://h/docs/guide/a?q", ""},
		{page, "https://h/docs/guide/a?r", "?r"},
		{page, "https://h/docs/guide/a?", "?"},
		{page, "https://h/docs/guide/a", "a"},
		{page, "https://h/docs/guide/", "./"},
		{page, "https://h/docs/guide/b/c#g", "b/c#g"},
		{page, "https://h/docs/guide/b:c", "./b:c"},
		{page, "https://h/docs/guide//b", ".//b"},
		{page, "https://h/docs/guide", "../guide"},
		{page, "https://h/docs/", "../"},
		{page, "https://h/x", "/x"},
		{page, "https://h//x", "/.//x"},
		{page, "https://other/docs/guide/a", "https://other/docs/guide/a"},
		{page, "https://u@h/docs/guide/a", "https://u@h/docs/guide/a"},
		{page, "http://h/docs/guide/a", "http://h/docs/guide/a"},
		{"file:///C:/a/b", "file:///D:/c", "/D:/c"},
		{"file:///C:/a", "file:///b", "file:///b"},
		{"app:/.//a", "app:/b", "/b"},
		{"app://h/a", "app://h", "app://h"},
		{"mailto:a", "mailto:a#f", "#f"},
		{"mailto:a", "mailto:b", "mailto:b"},
	} {
		if got := whatwgurl.MustParse(tt.base).MakeRelative(whatwgurl.MustParse(tt.target)); got != tt.want {
			t.Errorf("from %s to %s: got %q, want %q", tt.base, tt.target, got, tt.want)
		}
	}
	if got := (whatwgurl.URL{}).MakeRelative(whatwgurl.MustParse(page)); got != page {
		t.Errorf("from the zero URL: got %q", got)
	}
}

func FuzzMakeRelative(f *testing.F) {
	addSeedPairs(f)
	f.Fuzz(func(t *testing.T, input, baseInput string) {
		base, _ := whatwgurl.Parse(baseInput)
		target, err := base.Parse(input)
		if err != nil {
			return
		}
		ref := base.MakeRelative(target)
		if got, err := base.Parse(ref); got != target || len(ref) > len(target.Href()) {
			t.Errorf("from %s to %s: %q gives %s, %v", base, target, ref, got, err)
		}
		if base.Scheme() == "http" && ref == target.Href() && target.Scheme() == "http" && target.Host() == base.Host() &&
			target.Username() == base.Username() && target.Password() == base.Password() {
			t.Errorf("from %s to %s: no reference found", base, target)
		}
	})
}
