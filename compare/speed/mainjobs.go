package main

import (
	"encoding/base64"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"

	nlnwa "github.com/nlnwa/whatwg-url/url"
	"golang.org/x/net/idna"

	"github.com/whatwgurl/whatwgurl"
)

// mainJobs are the kinds of work by which URL parsers are usually compared.
func mainJobs(c *corpus) []job {
	queries := c.withQueries()
	return []job{
		parseJob("`Parse` + `Href`, real links", c.links),
		resolveJob(c.pages),
		parseJob("Links that need rewriting", c.needRewriting()),
		parseJob("`file:` and other schemes", c.otherSchemes()),
		parseJob("IPv4 and IPv6 hosts with ports", c.addresses()),
		internationalJob(c.international()),
		getJob(queries),
		setJob(queries),
		newJob("`PercentEncode` of a link", "`QueryEscape`", c.links,
			func(s string) int { return len(whatwgurl.PercentEncode(s, whatwgurl.FormSet)) },
			func(s string) int { return len(url.QueryEscape(s)) }),
		newJob("`PercentDecode` of an encoded link", "`PathUnescape`",
			c.derive(func(u whatwgurl.URL) string { return url.PathEscape(u.Href()) }),
			func(s string) int { return len(whatwgurl.PercentDecode(s)) },
			func(s string) int { s, _ = url.PathUnescape(s); return len(s) }),
		dataJob(),
	}
}

// parseAll and parseAllStd spell their loops out, as a call through a function
// value would be a tenth of what is being timed.
func parseAll(inputs []string) (sum int) {
	for _, input := range inputs {
		u, _ := whatwgurl.Parse(input)
		sum += len(u.Href())
	}
	return sum
}

func parseAllStd(inputs []string) (sum int) {
	for _, input := range inputs {
		if u, err := url.Parse(input); err == nil {
			sum += len(u.String())
		}
	}
	return sum
}

func peerHref(u *nlnwa.Url, err error) int {
	if err != nil {
		return 0
	}
	return len(u.Href(false))
}

func parseJob(name string, inputs []string) job {
	return job{
		name: name, baselineName: "`Parse` + `String`", items: len(inputs),
		ours:     func() int { return parseAll(inputs) },
		baseline: func() int { return parseAllStd(inputs) },
		peer:     over(inputs, func(s string) int { return peerHref(nlnwa.Parse(s)) }),
	}
}

func internationalJob(inputs []string) job {
	j := parseJob("International hosts", inputs)
	j.baselineName += " + `idna.Lookup.ToASCII`"
	j.baseline = over(inputs, func(s string) int {
		u, err := url.Parse(s)
		if err != nil {
			return 0
		}
		u.Host, _ = idna.Lookup.ToASCII(u.Host)
		return len(u.String())
	})
	return j
}

func resolveJob(pages []page) job {
	j := newJob("Resolve the links of real pages", "`base.Parse` + `String`", pages,
		func(p page) (sum int) {
			base, _ := whatwgurl.Parse(p.Base)
			for _, link := range p.Links {
				u, _ := base.Parse(link)
				sum += len(u.Href())
			}
			return sum
		},
		func(p page) (sum int) {
			base, err := url.Parse(p.Base)
			for i := 0; err == nil && i < len(p.Links); i++ {
				if u, err := base.Parse(p.Links[i]); err == nil {
					sum += len(u.String())
				}
			}
			return sum
		})
	j.peer = over(pages, func(p page) (sum int) {
		base, err := nlnwa.Parse(p.Base)
		for i := 0; err == nil && i < len(p.Links); i++ {
			sum += peerHref(base.Parse(p.Links[i]))
		}
		return sum
	})
	j.items = 0
	for _, p := range pages {
		j.items += len(p.Links)
	}
	return j
}

// The corpus holds only links that net/url accepts.
func mustParseStd(link string) *url.URL {
	u, err := url.Parse(link)
	if err != nil {
		panic(err)
	}
	return u
}

func getJob(links []queryLink) job {
	j := newJob("Parse, then read one parameter", "`Parse` + `Query().Get`", links,
		func(q queryLink) int {
			u, _ := whatwgurl.Parse(q.link)
			return len(u.SearchParams().Get(q.name))
		},
		func(q queryLink) int { return len(mustParseStd(q.link).Query().Get(q.name)) })
	j.peer = over(links, func(q queryLink) int {
		u, err := nlnwa.Parse(q.link)
		if err != nil {
			return 0
		}
		return len(u.SearchParams().Get(q.name))
	})
	return j
}

func setJob(links []queryLink) job {
	const value = "new value"
	j := newJob("Parse, set one parameter, serialize", "`Query`, `Set`, `Encode`, `String`", links,
		func(q queryLink) int {
			u, _ := whatwgurl.Parse(q.link)
			u.SearchParams().Set(q.name, value)
			return len(u.Href())
		},
		func(q queryLink) int {
			u := mustParseStd(q.link)
			values := u.Query()
			values.Set(q.name, value)
			u.RawQuery = values.Encode()
			return len(u.String())
		})
	j.peer = over(links, func(q queryLink) int {
		u, err := nlnwa.Parse(q.link)
		if err == nil {
			u.SearchParams().Set(q.name, value)
		}
		return peerHref(u, err)
	})
	return j
}

func dataJob() job {
	image := make([]byte, 1<<20/4*3)
	rand.NewChaCha8([32]byte{}).Read(image)
	inputs := slices.Repeat([]string{"data:image/png;base64," + base64.StdEncoding.EncodeToString(image)}, 4)
	j := parseJob("A 1 MiB `data:` URL", inputs)
	j.baselineName, j.peer = "`strings.IndexByte`", nil
	j.baseline = over(inputs, func(s string) int { return strings.IndexByte(s, '#') })
	return j
}
