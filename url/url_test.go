package url_test

import (
	"go/parser"
	"go/token"
	neturl "net/url"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl/url"
)

// counterparts pairs each function and type of net/url with ours.
var counterparts = map[string][2]reflect.Type{
	"Error":            {reflect.TypeFor[neturl.Error](), reflect.TypeFor[url.Error]()},
	"EscapeError":      {reflect.TypeFor[neturl.EscapeError](), reflect.TypeFor[url.EscapeError]()},
	"InvalidHostError": {reflect.TypeFor[neturl.InvalidHostError](), reflect.TypeFor[url.InvalidHostError]()},
	"URL":              {reflect.TypeFor[neturl.URL](), reflect.TypeFor[url.URL]()},
	"Userinfo":         {reflect.TypeFor[neturl.Userinfo](), reflect.TypeFor[url.Userinfo]()},
	"Values":           {reflect.TypeFor[neturl.Values](), reflect.TypeFor[url.Values]()},
	"JoinPath":         {reflect.TypeOf(neturl.JoinPath), reflect.TypeOf(url.JoinPath)},
	"Parse":            {reflect.TypeOf(neturl.Parse), reflect.TypeOf(url.Parse)},
	"ParseQuery":       {reflect.TypeOf(neturl.ParseQuery), reflect.TypeOf(url.ParseQuery)},
	"ParseRequestURI":  {reflect.TypeOf(neturl.ParseRequestURI), reflect.TypeOf(url.ParseRequestURI)},
	"PathEscape":       {reflect.TypeOf(neturl.PathEscape), reflect.TypeOf(url.PathEscape)},
	"PathUnescape":     {reflect.TypeOf(neturl.PathUnescape), reflect.TypeOf(url.PathUnescape)},
	"QueryEscape":      {reflect.TypeOf(neturl.QueryEscape), reflect.TypeOf(url.QueryEscape)},
	"QueryUnescape":    {reflect.TypeOf(neturl.QueryUnescape), reflect.TypeOf(url.QueryUnescape)},
	"User":             {reflect.TypeOf(neturl.User), reflect.TypeOf(url.User)},
	"UserPassword":     {reflect.TypeOf(neturl.UserPassword), reflect.TypeOf(url.UserPassword)},
}

// goList returns the lines that go list prints.
func goList(t *testing.T, args ...string) []string {
	out, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func TestHasEveryNameOfNetURL(t *testing.T) {
	found := 0
	for _, path := range goList(t, "-f", "{{range .GoFiles}}{{$.Dir}}/{{.}}\n{{end}}", "net/url") {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for name := range file.Scope.Objects {
			if !token.IsExported(name) {
				continue
			}
			found++
			if types, ok := counterparts[name]; !ok || types[0] != types[1] {
				t.Errorf("net/url.%s has no counterpart of the same type", name)
			}
		}
	}
	if found != len(counterparts) {
		t.Errorf("found %d names in net/url; want %d", found, len(counterparts))
	}
}

func TestDoesNotLinkNetHTTP(t *testing.T) {
	if deps := goList(t, "-deps"); slices.Contains(deps, "net/http") || !slices.Contains(deps, "net/url") {
		t.Errorf("the package depends on %q", deps)
	}
}

func TestOtherFunctionsAreNetURLs(t *testing.T) {
	const text, query = "a b+c/é", "a=b+c%2F&d;e=f"
	unescaped := func(s string, err error) string {
		if err != nil {
			t.Error(err)
		}
		return s
	}
	values, err := url.ParseQuery(query)
	got := []string{url.QueryEscape(text), url.PathEscape(text), unescaped(url.QueryUnescape(query)), unescaped(url.PathUnescape(query)),
		url.User("a@").String(), url.UserPassword("a", "b/").String(), values.Encode()}
	want := []string{"a+b%2Bc%2F%C3%A9", "a%20b+c%2F%C3%A9", "a=b c/&d;e=f", "a=b+c/&d;e=f", "a%40", "a:b%2F", "a=b+c%2F"}
	if !slices.Equal(got, want) || err == nil {
		t.Errorf("got %q and the error %v; want %q and an error for the semicolon", got, err, want)
	}
}
