package testfiles

import (
	"encoding/json"
	"testing"
)

// A Page is the address of a real web page and its links as they were written.
type Page struct {
	Base  string
	Links []string
}

// Pages returns the pages of links/pages.jsonl, found as by [Read].
func Pages(tb testing.TB) []Page {
	tb.Helper()
	lines := Lines(tb, "links/pages.jsonl")
	pages := make([]Page, len(lines))
	for i, line := range lines {
		if err := json.Unmarshal([]byte(line), &pages[i]); err != nil {
			tb.Fatal(err)
		}
	}
	return pages
}
