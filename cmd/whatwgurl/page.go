package main

import "strings"

// The layout of a page, in columns.
const (
	pageWidth  = 80
	labelWidth = 20
	valueWidth = pageWidth - labelWidth
)

// A style is the parameter of a terminal's escape sequence for it.
type style string

const (
	plain   style = ""
	bold    style = "1"
	dim     style = "2"
	red     style = "31"
	green   style = "32"
	yellow  style = "33"
	blue    style = "94"
	magenta style = "35"
	cyan    style = "36"
)

// A page is text laid out for a terminal.
type page struct {
	strings.Builder
	color bool
}

func (p *page) paint(s style, text string) string {
	if !p.color || s == plain || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (p *page) line(text string) { p.WriteString(strings.TrimRight(text, " ") + "\n") }

func (p *page) heading(text string) {
	p.line("")
	p.line(p.paint(bold, text))
}

// label returns text, padded to the given width.
func (p *page) label(s style, text string, width int) string {
	return p.paint(s, text) + spaces(width-cells(text))
}

// row writes any value, and then a remark on it, beside a label that is
// labelWidth wide.
func (p *page) row(label, value, remark string) {
	if remark != "" {
		remark = "(" + remark + ")"
	}
	if strings.TrimSpace(value) != value {
		value = `"` + value + `"` // or the spaces would not show
	}
	p.hang(label, labelWidth, wrap(printable(value), valueWidth, "/&,"), remark)
}

// bullet writes a sentence as an item of a list.
func (p *page) bullet(n note) {
	const mark = "  ! "
	p.hang(p.paint(yellow, mark), len(mark), wrap(printable(n.text), pageWidth-len(mark), ""), n.source)
}

// hang writes lines beside a label of the given width, and a dim remark after
// them.
func (p *page) hang(label string, indent int, lines []string, remark string) {
	switch last := &lines[len(lines)-1]; {
	case remark == "":
	case *last == "":
		*last = p.paint(dim, remark)
	case indent+cells(*last+" "+remark) <= pageWidth:
		*last += " " + p.paint(dim, remark)
	default:
		lines = append(lines, p.paint(dim, remark))
	}
	for _, text := range lines {
		p.line(label + text)
		label = spaces(indent)
	}
}

func spaces(n int) string { return strings.Repeat(" ", max(0, n)) }
