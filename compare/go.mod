module github.com/whatwgurl/whatwgurl/compare

go 1.26.0

require (
	github.com/whatwgurl/whatwgurl v0.0.0
	golang.org/x/net v0.64.0
)

require (
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/whatwgurl/whatwgurl => ../
