package guard

import "net/http"

// Inner returns the transport behind p's clients, for tests to fence it in.
func (p *Policy) Inner() *http.Transport { return p.transport.next }
