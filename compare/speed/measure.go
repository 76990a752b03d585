package main

import (
	"runtime"
	"slices"
	"testing"
	"time"
)

// A pass does some work on every item of a corpus. It returns a sum of the
// results, so that the compiler cannot drop the work.
type pass func() int

// over returns the pass that calls f on each item.
func over[T any](items []T, f func(T) int) pass {
	return func() (sum int) {
		for _, item := range items {
			sum += f(item)
		}
		return sum
	}
}

// A job is one row of a table.
type job struct {
	name, baselineName   string
	items                int
	ours, baseline, peer pass // peer may be nil
}

// newJob returns the job in which two functions take the same items.
func newJob[T any](name, baselineName string, items []T, ours, baseline func(T) int) job {
	return job{name, baselineName, len(items), over(items, ours), over(items, baseline), nil}
}

// A result has our costs for an item, and how many times as fast we are.
type result struct{ nanoseconds, allocations, overBaseline, overPeer float64 }

// measure takes each ratio within a round, so that a machine whose speed drifts
// treats both sides alike.
func (j job) measure(rounds int) result {
	times, overBaseline, overPeer := make([]float64, rounds), make([]float64, rounds), make([]float64, rounds)
	for i := range rounds {
		times[i] = j.ours.time()
		overBaseline[i] = j.baseline.time() / times[i]
		if j.peer != nil {
			overPeer[i] = j.peer.time() / times[i]
		}
	}
	items := float64(j.items)
	allocations := testing.AllocsPerRun(1, func() { j.ours() })
	return result{median(times) / items, allocations / items, median(overBaseline), median(overPeer)}
}

// time returns the nanoseconds that p takes, its garbage collection included.
func (p pass) time() float64 {
	const turn = 30 * time.Millisecond
	runtime.GC()
	start, passes := time.Now(), 0
	for ; time.Since(start) < turn; passes++ {
		p()
	}
	return float64(time.Since(start)) / float64(passes)
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
