package scan

import (
	"bytes"
	"strings"
	"testing"
)

// TestWords tries every byte at every position, on both sides of a word's edge.
func TestWords(t *testing.T) {
	for length := 1; length <= 25; length++ {
		for i := range length {
			for c := range 256 {
				b := bytes.Repeat([]byte("Z"), length)
				b[i] = byte(c)
				s := string(b)

				if got, want := HasByteBelow(s, ' '), c < ' '; got != want {
					t.Fatalf("HasByteBelow(%q) = %v", s, got)
				}
				if got := AppendLower([]byte("A"), s); c < 0x80 && string(got) != "A"+strings.ToLower(s) {
					t.Fatalf("AppendLower(%q) = %q", s, got)
				}
				want, dst := s, make([]byte, length)
				if c == '%' || c == '+' {
					want = s[:i]
				}
				if got := dst[:CopyUntil(dst, s, '%', '+')]; string(got) != want {
					t.Fatalf("CopyUntil(%q) copied %q", s, got)
				}
			}
		}
	}
}
