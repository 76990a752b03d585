package main

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/publicsuffix"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/guard"
	"github.com/whatwgurl/whatwgurl/site"
	dropin "github.com/whatwgurl/whatwgurl/url"
)

// otherJobs set the rest of the API against its nearest equivalents.
func otherJobs(c *corpus) []job {
	return slices.Concat(parsingJobs(c), getterJobs(c), editJobs(c), queryJobs(c), packageJobs(c))
}

func succeeded[T any](_ T, err error) int {
	if err != nil {
		return 0
	}
	return 1
}

func parseStd(s string) int { return succeeded(url.Parse(s)) }

func parsingJobs(c *corpus) []job {
	twice := func(f func([]string) int) pass {
		return func() int {
			var other sync.WaitGroup
			other.Go(func() { f(c.links) })
			defer other.Wait()
			return f(c.links)
		}
	}
	bad := c.derive(func(u whatwgurl.URL) string {
		return c.pick("https://"+u.Hostname()+":8o", "https://a "+u.Hostname(), "https://["+u.Hostname(), "://"+u.Hostname()) + u.RequestURI()
	})
	long := c.derive(func(u whatwgurl.URL) string { return strings.Repeat(u.Href()+" ", 60) })
	quoted := c.derive(func(u whatwgurl.URL) string { text, _ := json.Marshal(u); return string(text) })
	return []job{
		{"`Parse` + `Href` on two goroutines", "`Parse` + `String`", len(c.links), twice(parseAll), twice(parseAllStd), nil},
		newJob("`Parse` of 4 KiB with spaces", "`Parse` + `String`", long[:min(len(long), 500)],
			func(s string) int { return parseAll([]string{s}) }, func(s string) int { return parseAllStd([]string{s}) }),
		newJob("`Parse` that fails", "`Parse`", bad, func(s string) int { return succeeded(whatwgurl.Parse(s)) }, parseStd),
		newJob("`CanParse`", "`Parse`", c.links, func(s string) int {
			if whatwgurl.CanParse(s) {
				return 1
			}
			return 0
		}, parseStd),
		newJob("`Validate`", "`Parse`", c.links, func(s string) int { return len(whatwgurl.Validate(s)) }, parseStd),
		newJob("`json.Unmarshal`", "into a string + `Parse`", quoted,
			func(s string) int { var u whatwgurl.URL; json.Unmarshal([]byte(s), &u); return len(u.Href()) },
			func(s string) int { var link string; json.Unmarshal([]byte(s), &link); return parseStd(link) }),
		newJob("`json.Marshal`", "of `String`", c.parsed,
			func(l parsedLink) int { return succeeded(json.Marshal(l.ours)) },
			func(l parsedLink) int { return succeeded(json.Marshal(l.std.String())) }),
	}
}

func getterJobs(c *corpus) []job {
	return []job{
		newJob("The other eight getters", "fields and methods", c.parsed,
			func(l parsedLink) int {
				u := l.ours
				return len(u.Scheme()) + len(u.Username()) + len(u.Password()) + len(u.Host()) + len(u.Port()) +
					len(u.Pathname()) + len(u.Search()) + len(u.Hash())
			},
			func(l parsedLink) int {
				u := l.std
				password, _ := u.User.Password()
				return len(u.Scheme) + len(u.User.Username()) + len(password) + len(u.Host) + len(u.Port()) +
					len(u.EscapedPath()) + len(u.RawQuery) + len(u.EscapedFragment())
			}),
		newJob("`Hostname`", "`Hostname`", c.parsed,
			func(l parsedLink) int { return len(l.ours.Hostname()) },
			func(l parsedLink) int { return len(l.std.Hostname()) }),
		newJob("`Origin`", "joining scheme and host", c.parsed,
			func(l parsedLink) int { return len(l.ours.Origin().String()) },
			func(l parsedLink) int { return len(l.std.Scheme + "://" + l.std.Host) }),
		newJob("`Segments`", "`EscapedPath`, `SplitSeq`, `PathUnescape`", c.parsed,
			func(l parsedLink) (sum int) {
				for segment := range l.ours.Segments() {
					sum += len(segment)
				}
				return sum
			},
			func(l parsedLink) (sum int) {
				for segment := range strings.SplitSeq(l.std.EscapedPath(), "/") {
					sum += succeeded(url.PathUnescape(segment))
				}
				return sum
			}),
		newJob("`NetURL`", "`Parse`", c.parsed,
			func(l parsedLink) int { return succeeded(l.ours.NetURL()) },
			func(l parsedLink) int { return parseStd(l.ours.Href()) }),
	}
}

func editJobs(c *corpus) []job {
	edit := func(name string, ours func(whatwgurl.URL) whatwgurl.URL, std func(url.URL) url.URL) job {
		return newJob("`"+name+"`", "the field + `String`", c.parsed,
			func(l parsedLink) int { return len(ours(l.ours).Href()) },
			func(l parsedLink) int { u := std(*l.std); return len(u.String()) })
	}
	type (
		ours = whatwgurl.URL
		std  = url.URL
	)
	options := whatwgurl.CanonicalOptions{DropFragment: true, SortQuery: true}
	return []job{
		edit("SetProtocol", func(u ours) ours { u.SetProtocol("wss"); return u }, func(u std) std { u.Scheme = "wss"; return u }),
		edit("SetUsername", func(u ours) ours { u.SetUsername("me"); return u }, func(u std) std { u.User = url.User("me"); return u }),
		edit("SetHost", func(u ours) ours { u.SetHost("b.test:81"); return u }, func(u std) std { u.Host = "b.test:81"; return u }),
		edit("SetPort", func(u ours) ours { u.SetPort("81"); return u }, func(u std) std { u.Host = u.Hostname() + ":81"; return u }),
		edit("SetPathname", func(u ours) ours { u.SetPathname("/a/b"); return u }, func(u std) std { u.Path = "/a/b"; return u }),
		edit("SetSearch", func(u ours) ours { u.SetSearch("a=b"); return u }, func(u std) std { u.RawQuery = "a=b"; return u }),
		edit("SetHash", func(u ours) ours { u.SetHash("top"); return u }, func(u std) std { u.Fragment = "top"; return u }),
		newJob("`AppendPath`", "`JoinPath` + `String`", c.parsed,
			func(l parsedLink) int { l.ours.AppendPath("a", "b"); return len(l.ours.Href()) },
			func(l parsedLink) int { return len(l.std.JoinPath("a", "b").String()) }),
		newJob("`Canonical`, sorted and without fragment", "`Query`, `Encode`, `String`", c.parsed,
			func(l parsedLink) int { return succeeded(l.ours.Canonical(options)) },
			func(l parsedLink) int {
				u := *l.std
				u.RawQuery, u.Fragment = u.Query().Encode(), ""
				return len(u.String())
			}),
	}
}

func queryJobs(c *corpus) []job {
	queries := c.longQueries()
	values := func(s string) url.Values { v, _ := url.ParseQuery(s); return v }
	return []job{
		newJob("1,000 pairs: `ParseSearchParams` + `Values`", "`ParseQuery`", queries,
			func(s string) int { return len(whatwgurl.ParseSearchParams(s).Values()) },
			func(s string) int { return len(values(s)) }),
		newJob("1,000 pairs: parse, `Sort`, `String`", "`ParseQuery` + `Encode`", queries,
			func(s string) int { p := whatwgurl.ParseSearchParams(s); p.Sort(); return len(p.String()) },
			func(s string) int { return len(values(s).Encode()) }),
		newJob("1,000 pairs: `Append` each, `String`", "`Add` each, `Encode`", queries,
			func(s string) int {
				var p whatwgurl.SearchParams
				for pair := range strings.SplitSeq(s, "&") {
					name, value, _ := strings.Cut(pair, "=")
					p.Append(name, value)
				}
				return len(p.String())
			},
			func(s string) int {
				v := url.Values{}
				for pair := range strings.SplitSeq(s, "&") {
					name, value, _ := strings.Cut(pair, "=")
					v.Add(name, value)
				}
				return len(v.Encode())
			}),
	}
}

func packageJobs(c *corpus) []job {
	policy, _ := guard.New(guard.Config{})
	relative := c.derive(whatwgurl.URL.RequestURI)
	parseDropIn := func(s string) int { return succeeded(dropin.Parse(s)) }
	return []job{
		newJob("`url.Parse`", "`Parse`", c.links, parseDropIn, parseStd),
		newJob("`url.Parse`, relative", "`Parse`", relative, parseDropIn, parseStd),
		newJob("`guard.Policy.Check`", "`Parse`", c.links, func(s string) int { return succeeded(policy.Check(s)) }, parseStd),
		newJob("`guard.Redirect`", "`base.Parse`", relative,
			func(s string) int { return succeeded(guard.Redirect(c.parsed[0].ours, s)) },
			func(s string) int { return succeeded(c.parsed[0].std.Parse(s)) }),
		newJob("`site.RegistrableDomain`", "`publicsuffix.EffectiveTLDPlusOne`", c.parsed,
			func(l parsedLink) int { domain, _ := site.RegistrableDomain(l.ours.ParsedHost()); return len(domain) },
			func(l parsedLink) int { return succeeded(publicsuffix.EffectiveTLDPlusOne(l.std.Hostname())) }),
	}
}
