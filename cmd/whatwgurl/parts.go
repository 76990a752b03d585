package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/site"
)

type (
	getter func(whatwgurl.URL) string // the result is printable, with no tab
	setter func(*whatwgurl.URL, string) error
)

// A part is what --get and --set can name.
type part struct {
	get getter
	set setter // nil if the part is derived from others
}

var parts = map[string]part{
	// JavaScript's names, with JavaScript's values.
	"href":     {whatwgurl.URL.Href, (*whatwgurl.URL).SetHref},
	"origin":   {get: origin},
	"protocol": {whatwgurl.URL.Protocol, (*whatwgurl.URL).SetProtocol},
	"username": {whatwgurl.URL.Username, (*whatwgurl.URL).SetUsername},
	"password": {whatwgurl.URL.Password, (*whatwgurl.URL).SetPassword},
	"host":     {whatwgurl.URL.Host, (*whatwgurl.URL).SetHost},
	"hostname": {hostname, (*whatwgurl.URL).SetHostname},
	"port":     {whatwgurl.URL.Port, (*whatwgurl.URL).SetPort},
	"pathname": {whatwgurl.URL.Pathname, (*whatwgurl.URL).SetPathname},
	"search":   {whatwgurl.URL.Search, (*whatwgurl.URL).SetSearch},
	"hash":     {whatwgurl.URL.Hash, (*whatwgurl.URL).SetHash},

	// RFC 3986's names, for the values without their delimiters.
	"scheme":   {whatwgurl.URL.Scheme, (*whatwgurl.URL).SetProtocol},
	"path":     {whatwgurl.URL.Pathname, (*whatwgurl.URL).SetPathname},
	"query":    {query, (*whatwgurl.URL).SetSearch},
	"fragment": {fragment, (*whatwgurl.URL).SetHash},

	"subdomain": {get: ofHost(site.Subdomain)},
	"domain":    {get: ofHost(site.RegistrableDomain)},
	"suffix":    {get: ofHost(site.PublicSuffix)},
	"unicode":   {get: func(u whatwgurl.URL) string { return printable(u.ParsedHost().Unicode()) }},
}

func origin(u whatwgurl.URL) string   { return u.Origin().String() }
func hostname(u whatwgurl.URL) string { return u.ParsedHost().String() }
func query(u whatwgurl.URL) string    { return strings.TrimPrefix(u.Search(), "?") }
func fragment(u whatwgurl.URL) string { return strings.TrimPrefix(u.Hash(), "#") }

func ofHost(get func(whatwgurl.Host) (string, bool)) getter {
	return func(u whatwgurl.URL) string {
		s, _ := get(u.ParsedHost())
		return s
	}
}

func findPart(name string) (part, error) {
	if param, ok := strings.CutPrefix(name, "param:"); ok {
		return part{
			get: func(u whatwgurl.URL) string { return printable(u.SearchParams().Get(param)) },
			set: func(u *whatwgurl.URL, value string) error { return setParam(u, param, value) },
		}, nil
	}
	p, ok := parts[name]
	if !ok {
		return part{}, fmt.Errorf("the parts are %s and param:NAME", keys(parts))
	}
	return p, nil
}

func setParam(u *whatwgurl.URL, name, value string) error {
	// SearchParams would turn such bytes in the other parameters into U+FFFD.
	if !utf8.ValidString(whatwgurl.PercentDecode(u.Search())) {
		return errors.New("the query is not UTF-8, so rewriting it would lose data")
	}
	return u.SearchParams().Set(name, value)
}

// An edit is one use of --set.
type edit struct {
	name, value string
	set         setter
}

func edited(u whatwgurl.URL, edits []edit) (whatwgurl.URL, error) {
	for _, e := range edits {
		if err := e.set(&u, e.value); err != nil {
			return whatwgurl.URL{}, fmt.Errorf("cannot set %s: %w", printable(e.name), err)
		}
	}
	return u, nil
}

// toJSON returns the properties that u has in JavaScript, as one line that is
// safe on a terminal.
func toJSON(u whatwgurl.URL) string {
	params := [][2]string{}
	for name, value := range u.SearchParams().All() {
		params = append(params, [2]string{name, value})
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.Encode(struct { // strings always encode
		Href         string      `json:"href"`
		Origin       string      `json:"origin"`
		Protocol     string      `json:"protocol"`
		Username     string      `json:"username"`
		Password     string      `json:"password"`
		Host         string      `json:"host"`
		Hostname     string      `json:"hostname"`
		Port         string      `json:"port"`
		Pathname     string      `json:"pathname"`
		Search       string      `json:"search"`
		SearchParams [][2]string `json:"searchParams"`
		Hash         string      `json:"hash"`
	}{
		u.Href(), origin(u), u.Protocol(), u.Username(), u.Password(), u.Host(),
		hostname(u), u.Port(), u.Pathname(), u.Search(), params, u.Hash(),
	})
	return escapeHidden(strings.TrimSuffix(text.String(), "\n"), escapeForJSON)
}

func escapeForJSON(char string) (escape string) {
	for _, unit := range utf16.Encode([]rune(char)) {
		escape += fmt.Sprintf(`\u%04x`, unit)
	}
	return escape
}
