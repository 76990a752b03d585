package uts46

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// slowEncode is a plain model of Punycode. It steps through the states of a
// decoder, and writes out the number of steps between insertions.
func slowEncode(label []rune) string {
	var out []byte
	for _, r := range label {
		if r < 0x80 {
			out = append(out, byte(r))
		}
	}
	basic := len(out)
	if basic > 0 {
		out = append(out, '-')
	}
	done, n, steps, bias := basic, rune(0x80), 0, 72
	for _, target := range slices.Compact(slices.Sorted(slices.Values(label))) {
		if target < 0x80 {
			continue
		}
		steps += int(target-n) * (done + 1)
		for _, r := range label {
			if r < target {
				steps++
			} else if r == target {
				done++
				out, bias = slowAppendSteps(out, steps, bias), slowAdapt(steps, done, done == basic+1)
				steps = 0
			}
		}
		n, steps = target+1, steps+1
	}
	return string(out)
}

func slowAppendSteps(out []byte, steps, bias int) []byte {
	for place := 1; ; place++ {
		t := min(max(36*place-bias, 1), 26)
		if steps < t {
			return append(out, digits[steps])
		}
		out = append(out, digits[t+(steps-t)%(36-t)])
		steps = (steps - t) / (36 - t)
	}
}

func slowAdapt(steps, length int, first bool) int {
	scaled := steps / 2
	if first {
		scaled = steps / 700
	}
	scaled += scaled / length
	places := 0
	for ; scaled > 455; places++ {
		scaled /= 35
	}
	return 36*places + 36*scaled/(scaled+38)
}

func decode(s string) ([]rune, bool) {
	src := []rune(s)
	return decodePunycode(src[:0], src)
}

func checkRoundTrip(t *testing.T, label []rune) {
	t.Helper()
	want := slowEncode(label)
	if got := result(appendPunycode(nil, label)); got != want {
		t.Errorf("encoding %+q: got %q, want %q", string(label), got, want)
	}
	if got, ok := decode(want); !ok || !slices.Equal(got, label) {
		t.Errorf("decoding %q: got %+q, %v, want %+q", want, string(got), ok, string(label))
	}
}

// TestPunycodeLengths crosses the bounds of the insertion sort, of the stack
// buffers and of the words of a positionSet.
func TestPunycodeLengths(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for n := range 600 {
		label := make([]rune, n)
		for i := range label {
			label[i] = []rune{'a', 'я', '中', 0x10FF00}[rng.IntN(4)] + rng.Int32N(20)
		}
		checkRoundTrip(t, label)
	}
}

func FuzzPunycode(f *testing.F) {
	for _, seed := range []string{
		"", "-", "a-", "-a", "bcher-kva", "bücher", "é-a", "ib9b66e", "dn32g", "en32g", "9", "99999999999a",
		strings.Repeat("я中a", 50),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if len(s) > 1000 {
			t.Skip("encoding might overflow")
		}
		checkRoundTrip(t, []rune(s))

		// A label has one encoding, so the decoder must refuse all else.
		label, ok := decode(s)
		if ok && (slowEncode(label) != s || slices.ContainsFunc(label, func(r rune) bool { return !utf8.ValidRune(r) })) {
			t.Errorf("%q decodes to %U, which encodes to %q", s, label, slowEncode(label))
		}
	})
}
