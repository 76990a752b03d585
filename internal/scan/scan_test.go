package scan

import (
	"bytes"
	"math/rand/v2"
	"testing"
	"unsafe"
)

const (
	lead      = '/'
	maxLength = 130
)

var (
	innerSet  = Range('a', 'z').Plus(Of(".\x00"))
	middleSet = innerSet.Plus(Of("/%:0"))
	outerSet  = middleSet.Plus(Of("?{\x7f"))
	barredSet = Of(".%")

	plain = NewClass(middleSet)
	nest  = NewNest(innerSet, middleSet, outerSet, lead, barredSet)
)

// modelEnd says what a run is, in the plainest way.
func modelEnd(s string, i int, members, barred Set) int {
	for i < len(s) && members.Has(s[i]) && !(i > 0 && s[i-1] == lead && barred.Has(s[i])) {
		i++
	}
	return i
}

// check holds this build's code to the model. Run with and without the purego
// tag, it thus holds the kernels equal to their portable twins.
func check(t *testing.T, b []byte, from int) {
	s := unsafe.String(unsafe.SliceData(b), len(b)) // a copy would leave the guard pages
	if got, want := plain.Span(s), modelEnd(s, 0, middleSet, Set{}); got != want {
		t.Fatalf("Span(%q) = %d, want %d", s, got, want)
	}
	if got, want := nest.middle.Span(s), modelEnd(s, 0, middleSet, barredSet); got != want {
		t.Fatalf("barring Span(%q) = %d, want %d", s, got, want)
	}
	if from > len(s) {
		return
	}
	want := [3]int{
		modelEnd(s, from, innerSet, barredSet),
		modelEnd(s, from, middleSet, barredSet),
		modelEnd(s, from, outerSet, Set{}),
	}
	var got, twin [3]int
	got[0], got[1], got[2] = nest.Ends(s, from)
	twin[0], twin[1], twin[2] = endsInTurn(&nest, s, from)
	if got != want || twin != want {
		t.Fatalf("Ends(%q, %d) = %d, and in turn %d; want %d", s, from, got, twin, want)
	}
}

func TestEveryBytePositionAndLength(t *testing.T) {
	for _, fill := range []string{"a", "/"} {
		for length := range maxLength + 1 {
			b := bytes.Repeat([]byte(fill), length)
			check(t, b, 1)
			for i := range b {
				for c := range 256 {
					b[i] = byte(c)
					check(t, b, 1)
				}
				b[i] = fill[0]
			}
		}
	}
}

func TestRandomRuns(t *testing.T) {
	const unusual = "/./%:?{ A\x00\x7f\x80\xaf"
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200_000 {
		b := bytes.Repeat([]byte("a"), 1+rng.IntN(maxLength))
		for range rng.IntN(8) {
			k := rng.IntN(len(unusual) - 1)
			copy(b[rng.IntN(len(b)):], unusual[k:k+1+rng.IntN(2)])
		}
		check(t, b, 1+rng.IntN(len(b)))
	}
}

func TestSet(t *testing.T) {
	set := Range('0', 'B').Minus(Of("5@")).Plus(Of("\x00\x7f"))
	for i := range 256 {
		c := byte(i)
		want := '0' <= c && c <= 'B' && c != '5' && c != '@' || c == 0 || c == 0x7F
		if set.Has(c) != want || set.Complement().Has(c) != (!want && c < 0x80) {
			t.Errorf("wrong membership for %#x", c)
		}
	}
}

func TestNewNestChecksNesting(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("NewNest accepted an inner set that is not within the middle one")
		}
	}()
	NewNest(middleSet, innerSet, outerSet, lead, barredSet)
}
