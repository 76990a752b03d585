package whatwgurl_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/whatwgurl/whatwgurl"
)

func Example() {
	u, err := whatwgurl.Parse("https://user:pa55@Shop.Example.com:8443/a/b/../c/./d.html?q=url+parser&tag=a&tag=b&empty=&x=%C3%A9#section-2")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(u.Redacted())
	fmt.Println(u.Origin())
	fmt.Println(u.Protocol(), u.Username(), u.Password(), u.Hostname(), u.Port())
	fmt.Println(u.Pathname(), u.Search(), u.Hash())
	for name, value := range u.SearchParams().All() {
		fmt.Printf("%s: %q\n", name, value)
	}
	// Output:
	// https://user:xxxxx@shop.example.com:8443/a/c/d.html?q=url+parser&tag=a&tag=b&empty=&x=%C3%A9#section-2
	// https://shop.example.com:8443
	// https: user pa55 shop.example.com 8443
	// /a/c/d.html ?q=url+parser&tag=a&tag=b&empty=&x=%C3%A9 #section-2
	// q: "url parser"
	// tag: "a"
	// tag: "b"
	// empty: ""
	// x: "é"
}

func ExampleError() {
	_, err := whatwgurl.Parse("https://example.com:70000/")
	fmt.Println(err)
	fmt.Println(errors.Is(err, whatwgurl.ErrPortOutOfRange))
	// Output:
	// the port is over 65535
	// true
}

func ExampleValidate() {
	for _, err := range whatwgurl.Validate(`https://0xC0.0.2.1\a`) {
		fmt.Printf("%s: %v\n", err.Name(), err)
	}
	// Output:
	// IPv4-non-decimal-part: a part of the IPv4 address is in hexadecimal or octal
	// invalid-reverse-solidus: a backslash stands for a slash
}

func ExampleURL_Parse() {
	page := whatwgurl.MustParse("https://example.com/docs/intro")
	for _, link := range []string{"setup", "../img/a b.png", "?page=2", `/\other.test`} {
		u, err := page.Parse(link)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(u)
	}
	// Output:
	// https://example.com/docs/setup
	// https://example.com/img/a%20b.png
	// https://example.com/docs/intro?page=2
	// https://other.test/
}

func ExampleURL_SetHost() {
	u := whatwgurl.MustParse("https://example.com/a")
	fmt.Println(u.SetHost("Bücher.example:8443"), u)
	fmt.Println(u.SetHost("[::1"), u)
	// Output:
	// <nil> https://xn--bcher-kva.example:8443/a
	// the IPv6 address does not end with "]" https://xn--bcher-kva.example:8443/a
}

func ExampleURL_SearchParams() {
	u := whatwgurl.MustParse("https://example.com/search?q=go&page=1")
	if err := u.SearchParams().Set("q", "fish & chips"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(u)
	fmt.Println(u.SearchParams().Get("q"))
	// Output:
	// https://example.com/search?q=fish+%26+chips&page=1
	// fish & chips
}

func ExampleURL_UnmarshalText() {
	var config struct{ Endpoint whatwgurl.URL }
	if err := json.Unmarshal([]byte(`{"Endpoint": "HTTPS://API.example.com:443"}`), &config); err != nil {
		log.Fatal(err)
	}
	fmt.Println(config.Endpoint)
	// Output: https://api.example.com/
}

func ExampleURL_ParsedHost() {
	for _, input := range []string{"http://3221225985/", "http://[2001:DB8:0::1]/", "http://bücher.example/"} {
		host := whatwgurl.MustParse(input).ParsedHost()
		_, isIP := host.IP()
		fmt.Println(host.Kind(), host, host.Unicode(), isIP)
	}
	// Output:
	// IPv4 192.0.2.1 192.0.2.1 true
	// IPv6 [2001:db8::1] [2001:db8::1] true
	// domain xn--bcher-kva.example bücher.example false
}

func ExampleParseOrigin() {
	ours := whatwgurl.MustParse("https://example.com/app").Origin()
	for _, header := range []string{"https://example.com", "https://example.com:8443", "null"} {
		origin, err := whatwgurl.ParseOrigin(header)
		fmt.Println(err == nil && origin.Same(ours))
	}
	// Output:
	// true
	// false
	// false
}

func ExamplePercentEncode() {
	encoded := whatwgurl.PercentEncode("50% off/é", whatwgurl.ComponentSet)
	fmt.Println(encoded)
	fmt.Println(whatwgurl.PercentDecode(encoded))
	// Output:
	// 50%25%20off%2F%C3%A9
	// 50% off/é
}

func ExampleURL_Segments() {
	for segment := range whatwgurl.MustParse("https://example.com/bands/AC%2FDC").Segments() {
		fmt.Println(segment)
	}
	// Output:
	// bands
	// AC/DC
}

func ExampleURL_AppendPath() {
	u := whatwgurl.MustParse("https://api.example.com/v1/?key=k")
	if err := u.AppendPath("users", "../admin?"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(u)
	// Output: https://api.example.com/v1/users/..%2Fadmin%3F?key=k
}

func ExampleURL_MakeRelative() {
	page := whatwgurl.MustParse("https://example.com/docs/guide/intro.html")
	fmt.Println(page.MakeRelative(whatwgurl.MustParse("https://example.com/docs/img/logo.png")))
	// Output: ../img/logo.png
}

func ExampleFromFilePath() {
	u, err := whatwgurl.FromFilePath(`C:\My Files\#1.txt`, whatwgurl.WindowsPaths)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(u)
	fmt.Println(u.FilePath(whatwgurl.WindowsPaths))
	// Output:
	// file:///C:/My%20Files/%231.txt
	// C:\My Files\#1.txt <nil>
}

func ExampleURL_Canonical() {
	u := whatwgurl.MustParse("https://example.com/%7euser/?utm_source=mail&b=%c3%a9&a=1#top")
	key, err := u.Canonical(whatwgurl.CanonicalOptions{
		DropFragment:      true,
		SortQuery:         true,
		DropParamPrefixes: []string{"utm_"},
		TrailingSlash:     whatwgurl.RemoveTrailingSlash,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(key)
	// Output: https://example.com/~user?a=1&b=%C3%A9
}
