package whatwgurl

import (
	"iter"
	"net/url"
	"strings"
)

// SearchParams is the list of names and values in a query, like JavaScript's
// URLSearchParams. It keeps their order and repeats, and decodes invalid UTF-8
// to U+FFFD. Any number of goroutines may read one.
//
// The zero value is an empty list that stands alone, as do those from
// [ParseSearchParams]. Assignment makes an independent copy of such a list.
//
// A list from [URL.SearchParams] is a live view of that URL's query. As in a
// browser, each edit rewrites the whole query from its decoded form, so a query
// in a legacy encoding does not survive one. Only such an edit can fail: if the
// URL is zero or would pass [MaxLength]. It then changes nothing.
//
// Each call takes time in proportion to the list, except for Append on a list
// that stands alone. So build a long list that way, and then call
// [URL.SetSearchParams].
type SearchParams struct {
	// The list is only ever stored as encoded text, so a live view has nothing
	// that could go stale, and reading one parameter decodes only that one.
	url        *URL       // nil if the list stands alone
	own        sharedText // otherwise its text
	serialized bool       // whether own is as the serializer wrote it
}

// ParseSearchParams parses a query or form body, less one leading "?".
func ParseSearchParams(s string) *SearchParams {
	return &SearchParams{own: newSharedText(strings.TrimPrefix(s, "?"))}
}

// SearchParams returns a live view of the query: each sees the other's edits.
func (u *URL) SearchParams() *SearchParams { return &SearchParams{url: u} }

// SetSearchParams replaces the query with a copy of p, or removes it if p is
// empty or nil. It fails as an edit of a live [SearchParams] does.
func (u *URL) SetSearchParams(p *SearchParams) error {
	var w formWriter
	live := u.SearchParams()
	live.beginEdit(&w)
	if p != nil {
		w.serialized = p.serialized
		w.copyPairs(p.encoded())
	}
	return live.endEdit(&w)
}

func (p *SearchParams) encoded() string {
	if p.url != nil {
		return withoutDelimiter(p.url.queryPart())
	}
	return p.own.String()
}

// beginEdit readies w for the pairs that are to replace the list.
func (p *SearchParams) beginEdit(w *formWriter) {
	if w.serialized = p.serialized; p.url != nil {
		w.source = p.url.href
		w.startWith(*p.url, p.url.query)
	}
}

func (p *SearchParams) endEdit(w *formWriter) error {
	switch {
	case p.url == nil:
		p.own, p.serialized = newSharedText(withoutDelimiter(w.result())), true
		return nil
	case p.url.IsZero():
		return ErrZeroURL
	}
	w.endQuery()
	w.write(p.url.fragmentPart())
	return w.assignTo(p.url)
}

// Get returns the first value of name, or "" if there is none.
func (p *SearchParams) Get(name string) string {
	value, _ := p.Lookup(name)
	return value
}

// Lookup returns the first value of name, and whether there is one.
func (p *SearchParams) Lookup(name string) (string, bool) {
	value, ok := p.find(name)
	return value.decode(), ok
}

// Has reports whether a pair has this name.
func (p *SearchParams) Has(name string) bool {
	_, ok := p.find(name)
	return ok
}

func (p *SearchParams) find(name string) (formText, bool) {
	name = toValidUTF8(name)
	for pair := range formPairs(p.encoded()) {
		if pair.hasName(name) {
			return pair.value(), true
		}
	}
	return "", false
}

// GetAll returns the values of name, in order.
func (p *SearchParams) GetAll(name string) []string {
	name = toValidUTF8(name)
	var values []string
	for pair := range formPairs(p.encoded()) {
		if pair.hasName(name) {
			values = append(values, pair.value().decode())
		}
	}
	return values
}

// HasValue reports whether a pair has this name and value.
func (p *SearchParams) HasValue(name, value string) bool {
	name, value = toValidUTF8(name), toValidUTF8(value)
	for pair := range formPairs(p.encoded()) {
		if pair.hasName(name) && pair.value().is(value) {
			return true
		}
	}
	return false
}

// Len returns the number of pairs.
func (p *SearchParams) Len() int { return countFormPairs(p.encoded()) }

// All yields the names and values in order, as they are when the loop starts.
func (p *SearchParams) All() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for pair := range formPairs(p.encoded()) {
			if name, value := pair.cut(); !yield(name.decode(), value.decode()) {
				return
			}
		}
	}
}

// Values returns a copy of the list as a map, which is the faster form for
// looking up many names.
func (p *SearchParams) Values() url.Values {
	values := make(url.Values)
	for name, value := range p.All() {
		values.Add(name, value)
	}
	return values
}

// String returns the list in the form encoding, without a "?".
func (p *SearchParams) String() string {
	if p.serialized {
		return p.encoded()
	}
	var w formWriter
	if p.url != nil {
		w.source = p.url.queryPart()
	}
	w.copyPairs(p.encoded())
	return withoutDelimiter(w.result())
}

// Append adds a pair at the end.
func (p *SearchParams) Append(name, value string) error {
	var w formWriter
	if p.serialized && p.encoded() != "" {
		w.hasPairs = true
		w.writePair(name, value)
		p.own.append(w.text())
		return nil
	}
	p.beginEdit(&w)
	w.copyPairs(p.encoded())
	w.writePair(name, value)
	return p.endEdit(&w)
}

// Set gives the first pair with this name the value and deletes the others.
// If there is none, it appends one.
func (p *SearchParams) Set(name, value string) error {
	if p.url == nil && !p.Has(name) {
		return p.Append(name, value) // which copies nothing
	}
	var w formWriter
	p.beginEdit(&w)
	validName, found := toValidUTF8(name), false
	for pair := range formPairs(p.encoded()) {
		if !pair.hasName(validName) {
			w.copyPair(pair)
		} else if !found {
			w.writePair(name, value)
			found = true
		}
	}
	if !found {
		w.writePair(name, value)
	}
	return p.endEdit(&w)
}

// Delete removes the pairs with this name.
func (p *SearchParams) Delete(name string) error {
	name = toValidUTF8(name)
	return p.deleteFunc(func(pair formPair) bool { return pair.hasName(name) })
}

// DeleteValue removes the pairs with this name and value.
func (p *SearchParams) DeleteValue(name, value string) error {
	name, value = toValidUTF8(name), toValidUTF8(value)
	return p.deleteFunc(func(pair formPair) bool { return pair.hasName(name) && pair.value().is(value) })
}

func (p *SearchParams) deleteFunc(matches func(formPair) bool) error {
	var w formWriter
	p.beginEdit(&w)
	for pair := range formPairs(p.encoded()) {
		if !matches(pair) {
			w.copyPair(pair)
		}
	}
	return p.endEdit(&w)
}

// Sort orders the pairs by name, comparing UTF-16 code units as JavaScript
// does. Pairs with the same name keep their order.
func (p *SearchParams) Sort() error {
	var w formWriter
	p.beginEdit(&w)
	for _, pair := range sortedFormPairs(p.encoded(), formText.decode) {
		w.copyPair(pair.formPair)
	}
	return p.endEdit(&w)
}
