package main

import (
	"slices"
	"strings"

	"github.com/whatwgurl/whatwgurl"
)

// partStyles gives each part one color throughout a page.
var partStyles = map[string]style{
	"scheme": magenta, "username": red, "password": red, "host": green,
	"port": yellow, "path": blue, "query": cyan, "fragment": magenta,
}

// A span is where one part lies in an href.
type span struct {
	name       string
	start, end int
}

// spansOf returns the parts of u that are not empty, in order and without
// their delimiters.
func spansOf(u whatwgurl.URL) []span {
	var spans []span
	add := func(name string, start int, text string) {
		if text != "" {
			spans = append(spans, span{name, start, start + len(text)})
		}
	}
	// No part before the fragment holds a "#", nor one before the query a "?".
	beforeFragment, _, _ := strings.Cut(u.Href(), "#")
	beforeQuery, _, _ := strings.Cut(beforeFragment, "?")
	username := len(u.Protocol() + "//")
	path := len(beforeQuery) - len(u.Pathname())

	add("scheme", 0, u.Scheme())
	add("username", username, u.Username())
	add("password", username+len(u.Username()+":"), u.Password())
	add("host", path-len(u.Host()), hostname(u))
	add("port", path-len(u.Port()), u.Port())
	add("path", path, u.Pathname())
	add("query", len(beforeQuery+"?"), query(u))
	add("fragment", len(beforeFragment+"#"), fragment(u))
	return spans
}

// diagram writes the href with its parts marked under it. An href is ASCII, so
// each byte takes one column.
func (p *page) diagram(u whatwgurl.URL) {
	href, spans := u.Href(), spansOf(u)
	for left := 0; left < len(href); left += pageWidth {
		right := min(left+pageWidth, len(href))
		var text, marks strip
		var names []strip
		hasEnds := false
		for _, s := range spans {
			start, end := max(s.start, left), min(s.end, right)
			if start >= end {
				continue
			}
			style := partStyles[s.name]
			text.put(text.width, href[left+text.width:start], p, dim)
			text.put(start-left, href[start:end], p, style)
			marks.put(start-left, s.bracket(start, end), p, style)
			hasEnds = hasEnds || s.start == start || s.end == end
			if s.start == start {
				names = p.placeName(names, s.name, start-left, end-left)
			}
		}
		text.put(text.width, href[left+text.width:right], p, dim)
		p.line(text.text)
		if hasEnds {
			p.line(marks.text)
		}
		for _, row := range names {
			p.line(row.text)
		}
	}
}

// bracket returns the stretch of the mark under s from start to end.
func (s span) bracket(start, end int) string {
	if s.end-s.start == 1 {
		return "^"
	}
	mark := slices.Repeat([]rune{'─'}, end-start)
	if start == s.start {
		mark[0] = '└'
	}
	if end == s.end {
		mark[len(mark)-1] = '┘'
	}
	return string(mark)
}

// placeName puts name in the first row where it can begin between the columns
// start and end, or as near to them as the page allows.
func (p *page) placeName(rows []strip, name string, start, end int) []strip {
	last := min(end-1, pageWidth-len(name))
	i := slices.IndexFunc(rows, func(row strip) bool { return row.width < last })
	if i < 0 {
		i, rows = len(rows), append(rows, strip{})
	} else {
		start = max(start, rows[i].width+1)
	}
	rows[i].put(min(start, last), name, p, partStyles[name])
	return rows
}

// A strip is a line that is filled from left to right.
type strip struct {
	text  string
	width int
}

func (s *strip) put(column int, text string, p *page, style style) {
	s.text += spaces(column-s.width) + p.paint(style, text)
	s.width = column + cells(text)
}
