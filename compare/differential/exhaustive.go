package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"os"
	"slices"
	"unicode"
	"unicode/utf8"
)

// hostContexts bring out the properties of a code point that do not show when
// it stands alone.
var hostContexts = []string{
	"a%c",                       // a mark; the end of a left-to-right label
	"a%ca.\u05d0",               // the middle of one, under the bidi rule
	"\u05d0%c",                  // the end of a right-to-left label
	"\u05d0%c1",                 // its middle; an Arabic number
	"a\u0301%c\u0323",           // combining class
	"a%c\u200d",                 // a virama
	"\u0628%c\u200c\u0628",      // joining type, right to left
	"\u0628\u200c%c",            // likewise
	"\u1820%c\u200c%[1]c\u1820", // joining type, left to right
}

// codePointTrials yields every code point as a host, and in hostContexts those
// of the planes that hold more than ideographs, ignorables and private use.
func codePointTrials(yield func(trial) bool) {
	for r := range rune(unicode.MaxRune + 1) {
		if !utf8.ValidRune(r) {
			continue
		}
		contexts := []string{"%c"}
		if r < 0x20000 {
			contexts = append(contexts, hostContexts...)
		}
		for _, context := range contexts {
			if !yield(trial{Input: "https://" + fmt.Sprintf(context, r) + "/"}) {
				return
			}
		}
	}
}

// linkTrials reads one JSON object a line, each a page's address and its links.
func linkTrials(file string) (iter.Seq[trial], error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var trials []trial
	for line := range bytes.Lines(data) {
		var page struct {
			Base  string
			Links []string
		}
		if err := json.Unmarshal(line, &page); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		for _, link := range page.Links {
			trials = append(trials, trial{Input: link, Base: &page.Base})
		}
	}
	return slices.Values(trials), nil
}
