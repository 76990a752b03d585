package testfiles

import (
	"encoding/json"
	"testing"
)

// Cases reads a file, found as by [Read], and passes it to [Decode].
func Cases[Case any](tb testing.TB, name string) []Case {
	tb.Helper()
	return Decode[Case](tb, Read(tb, name))
}

// Decode decodes a JSON array in the style of web-platform-tests, in which
// each object is a case and each string a comment.
func Decode[Case any](tb testing.TB, array []byte) []Case {
	tb.Helper()
	var items []json.RawMessage
	if err := json.Unmarshal(array, &items); err != nil {
		tb.Fatal(err)
	}
	var cases []Case
	for _, item := range items {
		if item[0] == '"' {
			continue
		}
		var c Case
		if err := json.Unmarshal(item, &c); err != nil {
			tb.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}
