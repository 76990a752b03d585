package url_test

import (
	"fmt"
	"log"

	"github.com/whatwgurl/whatwgurl/url"
)

func ExampleParse() {
	for _, link := range []string{"http://3221225985/a/../b?sig=%7e", "https://Bücher.example:443", "s3://Bucket/a/../b"} {
		u, err := url.Parse(link)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(u)
	}
	// Output:
	// http://192.0.2.1/b?sig=%7e
	// https://xn--bcher-kva.example:443
	// s3://Bucket/a/../b
}

// The usual check of a redirect target is sound with this package. With net/url
// it passes all of these.
func ExampleParse_redirect() {
	for _, next := range []string{"/account?tab=2", "///evil.test", `/\evil.test`, `#/../\evil.test`} {
		u, err := url.Parse(next)
		fmt.Println(next, err == nil && u.Scheme == "" && u.Host == "")
	}
	// Output:
	// /account?tab=2 true
	// ///evil.test false
	// /\evil.test false
	// #/../\evil.test false
}

func ExampleJoinPath() {
	fmt.Println(url.JoinPath("https://example.com/files", "2024", "a b.pdf"))
	_, err := url.JoinPath("https://example.com/files", "%2e%2e", "admin")
	fmt.Println(err)
	// Output:
	// https://example.com/files/2024/a%20b.pdf <nil>
	// join "https://example.com/files": the path has an encoded "." or ".." segment
}

func ExampleResolve() {
	page, err := url.Parse("https://example.com/docs/intro")
	if err != nil {
		log.Fatal(err)
	}
	for _, link := range []string{" ../faq\n", `/\evil.test`} {
		u, err := url.Resolve(page, link)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(u)
	}
	// Output:
	// https://example.com/faq
	// https://evil.test/
}

func ExampleCompare() {
	for _, input := range []string{"http://3221225985/", "https://example.com:99999/", "https://example.com/50%"} {
		for _, d := range url.Compare(input) {
			fmt.Printf("%s: %v\n", d.Class, d)
		}
	}
	// Output:
	// ipv4-notation: For the host, net/url reads "3221225985" and a browser reads "192.0.2.1": browsers read a host that ends in a number as an IPv4 address, in any notation.
	// invalid-port: A browser refuses this URL and net/url accepts it: browsers need the port to be one number, no more than 65535.
	// stray-percent: A browser accepts this URL and net/url refuses it: browsers keep a "%" that starts no escape.
}
