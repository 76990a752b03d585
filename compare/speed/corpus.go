package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/netip"
	"net/url"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/whatwgurl/whatwgurl"
)

// A corpus is real links, from which it derives inputs of other kinds.
type corpus struct {
	links  []string
	parsed []parsedLink
	pages  []page
	random *rand.Rand
}

// A parsedLink is one link as each library holds it.
type parsedLink struct {
	ours whatwgurl.URL
	std  *url.URL
}

type page struct {
	Base  string
	Links []string
}

// loadCorpus keeps the links that both whatwgurl and net/url accept.
func loadCorpus(linksFile, pagesFile string) (*corpus, error) {
	c := &corpus{random: rand.New(rand.NewPCG(1, 1))}
	lines, err := readLines(linksFile)
	if err != nil {
		return nil, err
	}
	for _, line := range lines {
		ours, _ := whatwgurl.Parse(line)
		if std, err := url.Parse(line); err == nil && !ours.IsZero() {
			c.links, c.parsed = append(c.links, line), append(c.parsed, parsedLink{ours, std})
		}
	}
	if len(c.links) == 0 {
		return nil, fmt.Errorf("%s has no line that is an absolute URL", linksFile)
	}
	if pagesFile == "" {
		return c, nil
	}
	if lines, err = readLines(pagesFile); err != nil {
		return nil, err
	}
	c.pages = make([]page, len(lines))
	for i, line := range lines {
		if err := json.Unmarshal([]byte(line), &c.pages[i]); err != nil {
			return nil, fmt.Errorf("%s, page %d: %w", pagesFile, i+1, err)
		}
	}
	return c, nil
}

// readLines returns the lines that are not blank, trimmed.
func readLines(name string) (lines []string, err error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	text, err := io.ReadAll(transform.NewReader(f, unicode.BOMOverride(transform.Nop)))
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines, err
}

// derive returns what f makes of each link.
func (c *corpus) derive(f func(u whatwgurl.URL) string) []string {
	inputs := make([]string, len(c.parsed))
	for i, link := range c.parsed {
		inputs[i] = f(link.ours)
	}
	// Lay them side by side in memory, as the links themselves are.
	return strings.Split(strings.Join(inputs, "\n"), "\n")
}

func (c *corpus) pick(choices ...string) string { return choices[c.random.IntN(len(choices))] }

// needRewriting gives each link one of five faults.
func (c *corpus) needRewriting() []string {
	return c.derive(func(u whatwgurl.URL) string {
		start, path, query := "https://"+u.Hostname(), u.Pathname(), u.Search()
		return c.pick(
			"https://"+strings.ToUpper(u.Hostname())+path+query,
			start+"/old/.."+path+query,
			start+path+"/annual report 2026"+query,
			start+path+"/"+c.pick("café", "статья", "新闻")+query,
			start+":443"+path+query,
		)
	})
}

func (c *corpus) otherSchemes() []string {
	return c.derive(func(u whatwgurl.URL) string {
		return c.pick("file:///home/"+u.Hostname(), "file:///C:/"+u.Hostname(), "s3://"+u.Hostname(),
			"postgres://app:secret@"+u.Hostname()+":5432", "git+ssh://git@"+u.Hostname(), "wss://"+u.Hostname()) + u.RequestURI()
	})
}

func (c *corpus) addresses() []string {
	return c.derive(func(u whatwgurl.URL) string {
		var b [16]byte
		for i := range b {
			b[i] = byte(c.random.Uint32())
		}
		clear(b[4 : 4+2*c.random.IntN(6)])
		address := netip.AddrFrom16(b)
		if c.random.IntN(2) == 0 {
			address = netip.AddrFrom4([4]byte(b[:]))
		}
		return "http://" + netip.AddrPortFrom(address, uint16(1024+c.random.IntN(64000))).String() + u.RequestURI()
	})
}

// international joins words of one language into hosts.
func (c *corpus) international() []string {
	return c.derive(func(u whatwgurl.URL) string {
		words := strings.Fields(c.pick(
			"de bücher müller straße käse shop grün", "fr café école forêt hôtel paris été", "vn tên miền việt sách nhà",
			"рф пример почта книги Москва дом", "gr βιβλία νέα σπίτι αθήνα", "中国 互联网 新闻 中文 商店 北京",
			"jp 日本語 ドメイン さくら 東京", "kr 한국 인터넷 서울 뉴스", "مصر مثال موقع كتاب أخبار",
			"ไทย ข่าว น้ำดื่ม บ้าน", "भारत समाचार किताब बाज़ार",
		))
		return "https://" + c.pick("", "www.") + c.pick(words[1:]...) + c.pick(words[1:]...) + "." + words[0] + u.RequestURI()
	})
}

// A queryLink is a link with the name of one of its parameters.
type queryLink struct{ link, name string }

func (c *corpus) withQueries() (links []queryLink) {
	for i, link := range c.parsed {
		var names []string
		for name := range link.ours.SearchParams().All() {
			names = append(names, name)
		}
		if names != nil {
			links = append(links, queryLink{c.links[i], c.pick(names...)})
		}
	}
	return links
}

// longQueries returns a few queries of 1,000 pairs each.
func (c *corpus) longQueries() []string {
	queries := make([]string, 20)
	for i := range queries {
		var p whatwgurl.SearchParams
		for range 1000 {
			p.Append(fmt.Sprint("key", c.random.IntN(1e5)), c.parsed[c.random.IntN(len(c.parsed))].ours.Pathname())
		}
		queries[i] = p.String()
	}
	return queries
}
