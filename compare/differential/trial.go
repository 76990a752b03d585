package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/internal/property"
)

// A trial parses Input and then applies Edits to the result.
type trial struct {
	Params bool    `json:"params,omitempty"` // whether Input is a list of parameters, not a URL
	Input  string  `json:"input"`
	Base   *string `json:"base,omitempty"`
	Edits  []edit  `json:"edits,omitempty"`
}

// An edit is a call of one of setters, or of paramEdits.
type edit struct {
	Op    string `json:"op"`
	Name  string `json:"name,omitempty"`
	Value string `json:"value,omitempty"`
}

var setters = property.Setters

var paramEdits = map[string]func(p *whatwgurl.SearchParams, name, value string) error{
	"append":      (*whatwgurl.SearchParams).Append,
	"set":         (*whatwgurl.SearchParams).Set,
	"deleteValue": (*whatwgurl.SearchParams).DeleteValue,
	"delete":      func(p *whatwgurl.SearchParams, name, _ string) error { return p.Delete(name) },
	"sort":        func(p *whatwgurl.SearchParams, _, _ string) error { return p.Sort() },
}

// facts are all that can be seen during a trial, each as a label and a value.
// The reference lists the same ones in reference/answer.js.
type facts []string

func (f *facts) add(label, value string) { *f = append(*f, label+" "+value) }

// run returns our side of the trial.
func (t trial) run() facts {
	if t.Params {
		return t.runParams()
	}
	return t.runURL()
}

func (t trial) runParams() (f facts) {
	p := whatwgurl.ParseSearchParams(t.Input)
	f.addParams(p)
	for _, e := range t.Edits {
		f.addLookups(p, e)
		f.editParams(p, e)
		f.addParams(p)
	}
	return f
}

func (t trial) runURL() (f facts) {
	var base whatwgurl.URL
	if t.Base != nil {
		var err error
		if base, err = whatwgurl.Parse(*t.Base); err != nil {
			return facts{"the base fails"}
		}
	}
	u, err := base.Parse(t.Input)
	f.add("parses", strconv.FormatBool(err == nil))
	if t.Base == nil && whatwgurl.CanParse(t.Input) != (err == nil) {
		f.add("CanParse", "differs from Parse")
	}
	var names []string
	for _, err := range base.Validate(t.Input) {
		names = append(names, err.Name())
	}
	f.add("errors", strings.Join(names, " "))
	if err != nil {
		return f
	}

	f.add("kind", u.ParsedHost().Kind().String())
	f.add("unicode", u.ParsedHost().Unicode())
	live := u.SearchParams()
	f.addURL(u, live)
	for _, e := range t.Edits {
		f.addLookups(live, e)
		if set, ok := setters[e.Op]; ok {
			set(&u, e.Value) // JavaScript's setters are silent, so only the URL can be compared
		} else {
			f.editParams(live, e)
		}
		f.addURL(u, live)
	}
	return f
}

func (f *facts) editParams(p *whatwgurl.SearchParams, e edit) {
	if err := paramEdits[e.Op](p, e.Name, e.Value); err != nil {
		f.add(e.Op, err.Error())
	}
}

func (f *facts) addURL(u whatwgurl.URL, live *whatwgurl.SearchParams) {
	f.add("href", u.Href())
	f.add("origin", u.Origin().String())
	f.add("protocol", u.Protocol())
	f.add("username", u.Username())
	f.add("password", u.Password())
	f.add("host", u.Host())
	f.add("hostname", u.ParsedHost().String())
	f.add("port", u.Port())
	f.add("pathname", u.Pathname())
	f.add("search", u.Search())
	f.add("hash", u.Hash())
	f.addParams(live)
}

func (f *facts) addParams(p *whatwgurl.SearchParams) {
	f.add("params", p.String())
	f.add("size", strconv.Itoa(p.Len()))
	for name, value := range p.All() {
		f.add("pair", name+" = "+value)
	}
}

func (f *facts) addLookups(p *whatwgurl.SearchParams, e edit) {
	f.add("has", fmt.Sprint(p.Has(e.Name), p.HasValue(e.Name, e.Value)))
	f.add("get", p.Get(e.Name))
	f.add("getAll", strings.Join(p.GetAll(e.Name), "|"))
}
