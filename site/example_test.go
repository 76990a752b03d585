package site_test

import (
	"fmt"
	"log"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/site"
)

func Example() {
	host := whatwgurl.MustParse("https://www.Shop.example.co.uk:8443/basket").ParsedHost()
	fmt.Println(site.Subdomain(host))
	fmt.Println(site.RegistrableDomain(host))
	fmt.Println(site.PublicSuffix(host))
	// Output:
	// www.shop true
	// example.co.uk true
	// co.uk true
}

func ExampleRegistrableDomain() {
	for _, link := range []string{
		"https://www.example.com/",
		"https://www.example.com./",
		"https://example.github.io/",
		"https://localhost/",
		"https://192.0.2.1/",
	} {
		host := whatwgurl.MustParse(link).ParsedHost()
		if domain, ok := site.RegistrableDomain(host); ok {
			fmt.Println(host, "belongs to", domain)
		} else {
			fmt.Println(host, "stands alone")
		}
	}
	// Output:
	// www.example.com belongs to example.com
	// www.example.com. belongs to example.com.
	// example.github.io belongs to example.github.io
	// localhost stands alone
	// 192.0.2.1 stands alone
}

func ExampleSame() {
	own := whatwgurl.MustParse("https://api.example.com/orders").Origin()
	for _, header := range []string{"https://www.example.com:8443", "http://www.example.com", "https://example.com.evil.test", "null"} {
		origin, err := whatwgurl.ParseOrigin(header)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(header, site.Same(own, origin))
	}
	// Output:
	// https://www.example.com:8443 true
	// http://www.example.com false
	// https://example.com.evil.test false
	// null false
}

func ExampleSameSchemeless() {
	page := whatwgurl.MustParse("https://www.example.com/chat")
	socket := whatwgurl.MustParse("wss://live.example.com/feed")
	fmt.Println(site.SameSchemeless(page.Origin(), socket.Origin()))
	// Output: true
}
