package main

import (
	"fmt"
	"strings"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/site"
)

// explanation returns a page about u, which is input resolved against base.
func explanation(u whatwgurl.URL, input string, base whatwgurl.URL, color bool) string {
	p := page{color: color}
	p.diagram(u)
	p.parts(u)
	p.host(u)
	p.parameters(u.SearchParams())
	if notes := notesOn(u, input, base); len(notes) > 0 {
		p.heading("Deserves a look")
		for _, n := range notes {
			p.bullet(n)
		}
	}
	return p.String()
}

// refusal returns a page on why input, which is called name, is refused.
func refusal(name, input string, base whatwgurl.URL) string {
	var p page
	p.line("whatwgurl: " + name + " is refused")
	for _, n := range notesOnRefusal(input, base) {
		p.bullet(n)
	}
	return p.String()
}

// decodedPath keeps "%2F", or one segment would show as two.
func decodedPath(u whatwgurl.URL) string {
	if u.HasOpaquePath() {
		return whatwgurl.PercentDecode(u.Pathname())
	}
	var path strings.Builder
	for segment := range u.Segments() {
		path.WriteString("/" + strings.ReplaceAll(segment, "/", "%2F"))
	}
	return path.String()
}

func (p *page) parts(u whatwgurl.URL) {
	const half = labelWidth / 2
	p.line("")
	p.line(p.label(bold, "Standard", half) + p.label(bold, "RFC 3986", half) + p.paint(bold, "Value"))
	row := func(part, standard, rfc, value, remark string) {
		if value == "" && remark == "" {
			return
		}
		decoded := whatwgurl.PercentDecode(value)
		switch part {
		case "path":
			decoded = decodedPath(u)
		case "query": // it is whole above, and again as parameters below
			value, decoded = oneLine(value), oneLine(whatwgurl.PercentDecode(strings.ReplaceAll(value, "+", " ")))
		}
		p.row(p.label(partStyles[part], standard, half)+p.label(plain, rfc, half), value, remark)
		if decoded != value {
			p.row(p.label(dim, "  decoded", labelWidth), decoded, "")
		}
	}
	defaultPort, hasPort := u.EffectivePort()

	row("scheme", "protocol", "scheme", u.Protocol(), "")
	row("username", "username", "userinfo", u.Username(), "")
	row("password", "password", "userinfo", u.Password(), "")
	row("host", "hostname", "host", hostname(u), "")
	row("port", "port", "port", u.Port(), when(hasPort && u.Port() == "", fmt.Sprint(defaultPort, " by default")))
	row("path", "pathname", "path", u.Pathname(), when(u.HasOpaquePath(), "opaque: it has no segments"))
	row("query", "search", "query", u.Search(), when(u.HasQuery() && u.Search() == "", "empty"))
	row("fragment", "hash", "fragment", u.Hash(), when(u.HasFragment() && u.Hash() == "", "empty"))
}

func when(applies bool, remark string) string {
	if applies {
		return remark
	}
	return ""
}

// oneLine shortens s to fit in a row.
func oneLine(s string) string {
	if s = printable(s); cells(s) > valueWidth {
		s, _ = cutCells(s, valueWidth-1)
		s += "…"
	}
	return s
}

func (p *page) host(u whatwgurl.URL) {
	p.heading("Host")
	row := func(label, value, remark string) {
		if value != "" {
			p.row(p.label(plain, label, labelWidth), value, remark)
		}
	}
	host := u.ParsedHost()
	row("kind", host.Kind().String(), hostRemark(host))
	if unicode := host.Unicode(); unicode != host.String() {
		row("Unicode", unicode, "")
	}
	row("subdomain", withUnicode(site.Subdomain(host)), "")
	row("registrable domain", withUnicode(site.RegistrableDomain(host)), "")
	row("public suffix", withUnicode(site.PublicSuffix(host)), "")
	row("origin", origin(u), when(u.Origin().IsOpaque(), "opaque: the same as no other"))
}

// withUnicode returns some labels of a domain, followed by their Unicode form
// if that differs.
func withUnicode(labels string, _ bool) string {
	// One by one, since a subdomain that ends in a number is no host.
	decoded := strings.Split(labels, ".")
	for i, label := range decoded {
		if host, _ := whatwgurl.ParseHost(label); host.Kind() == whatwgurl.HostDomain {
			decoded[i] = host.Unicode()
		}
	}
	if unicode := strings.Join(decoded, "."); unicode != labels {
		return labels + " (" + unicode + ")"
	}
	return labels
}

func hostRemark(host whatwgurl.Host) string {
	switch ip, _ := host.IP(); {
	case host.Kind() == whatwgurl.HostOpaque:
		return "browsers have no rules for this scheme's hosts"
	case ip.IsLoopback():
		return "loopback"
	case ip.IsPrivate():
		return "private"
	case ip.IsLinkLocalUnicast():
		return "link-local"
	}
	return ""
}

func (p *page) parameters(params *whatwgurl.SearchParams) {
	if params.Len() > 0 {
		p.heading("Query parameters")
	}
	for name, value := range params.All() {
		label := p.label(partStyles["query"], printable(name), labelWidth)
		switch {
		case name == "":
			label = p.label(dim, "(no name)", labelWidth)
		case cells(printable(name)) >= labelWidth:
			for _, text := range wrap(printable(name), pageWidth, "") {
				p.line(p.paint(partStyles["query"], text))
			}
			label = spaces(labelWidth)
		}
		p.row(label, value, when(value == "", "empty"))
	}
}
