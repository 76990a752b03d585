module github.com/whatwgurl/whatwgurl/compare

go 1.26.0

require (
	github.com/nlnwa/whatwg-url v0.6.2
	github.com/whatwgurl/whatwgurl v0.0.0
	golang.org/x/net v0.64.0
	golang.org/x/text v0.44.0
)

require (
	github.com/bits-and-blooms/bitset v1.20.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
)

replace github.com/whatwgurl/whatwgurl => ../
