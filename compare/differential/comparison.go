package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"os"
	"os/exec"
	"slices"
	"unicode/utf16"
)

const (
	batchSize = 500 // trials sent to the reference at once
	maxShown  = 25  // disagreements printed
)

// An answer is the reference's side of a trial.
type answer struct {
	Facts facts
	Known string // the known difference that Facts have been corrected for, if any
}

// A comparison tallies trials.
type comparison struct {
	ours func(trial) facts
	out  io.Writer

	trials, failures, disagreements int
	known                           map[string]int
}

// run compares our side of each trial with that of the Node.js script.
func (c *comparison) run(script string, trials iter.Seq[trial]) error {
	node := exec.Command("node", script)
	node.Stderr = os.Stderr
	stdin, inErr := node.StdinPipe()
	stdout, outErr := node.StdoutPipe()
	if err := errors.Join(inErr, outErr, node.Start()); err != nil {
		return err
	}
	err := c.exchange(json.NewEncoder(stdin), json.NewDecoder(stdout), trials)
	stdin.Close()
	if err := errors.Join(err, node.Wait()); err != nil {
		return fmt.Errorf("the reference stopped (run this in the compare directory, after npm ci): %w", err)
	}
	return nil
}

func (c *comparison) exchange(questions *json.Encoder, replies *json.Decoder, trials iter.Seq[trial]) error {
	c.known = map[string]int{}
	for batch := range batches(trials) {
		if err := questions.Encode(batch); err != nil {
			return err
		}
		var answers []answer
		if err := replies.Decode(&answers); err != nil {
			return err
		}
		for i, t := range batch {
			c.judge(t, answers[i])
		}
	}
	return nil
}

func batches(trials iter.Seq[trial]) iter.Seq[[]trial] {
	return func(yield func([]trial) bool) {
		var batch []trial
		for t := range trials {
			if batch = append(batch, t); len(batch) == batchSize {
				if !yield(batch) {
					return
				}
				batch = nil
			}
		}
		if batch != nil {
			yield(batch)
		}
	}
}

func (c *comparison) judge(t trial, theirs answer) {
	c.trials++
	if theirs.Facts[0] == "parses false" || theirs.Facts[0] == "the base fails" {
		c.failures++
	}
	if theirs.Known != "" {
		c.known[theirs.Known]++
	}
	ours := c.oursOrPanic(t)
	if slices.Equal(ours, theirs.Facts) {
		return
	}
	if c.disagreements++; c.disagreements <= maxShown {
		i := 0
		for i < min(len(ours), len(theirs.Facts)) && ours[i] == theirs.Facts[i] {
			i++
		}
		text, _ := json.Marshal(t) // strings always marshal
		first := func(f facts) facts { return f[i:min(i+1, len(f))] }
		fmt.Fprintf(c.out, "%s\n\tours:      %+q\n\treference: %+q\n", escapeForShell(text), first(ours), first(theirs.Facts))
	}
}

// oursOrPanic makes a panic a disagreement, so that its trial is printed.
func (c *comparison) oursOrPanic(t trial) (f facts) {
	defer func() {
		if r := recover(); r != nil {
			f = facts{fmt.Sprint("panic: ", r)}
		}
	}()
	return c.ours(t)
}

// summarize prints the tally, and returns an error unless the sides agreed.
func (c *comparison) summarize() error {
	fmt.Fprintf(c.out, "%d trials, %d of them URLs that must fail: %d disagreements\n", c.trials, c.failures, c.disagreements)
	for _, name := range slices.Sorted(maps.Keys(c.known)) {
		fmt.Fprintf(c.out, "known difference in %d trials: %s\n", c.known[name], name)
	}
	switch {
	case c.trials == 0:
		return errors.New("nothing was compared")
	case c.disagreements > 0:
		return errors.New("the answers differ; pass a printed trial to -replay to run it alone")
	}
	return nil
}

// escapeForShell rewrites JSON as printable ASCII that can go in single quotes.
func escapeForShell(text []byte) []byte {
	var out []byte
	for _, unit := range utf16.Encode([]rune(string(text))) {
		if unit > '~' || unit == '\'' {
			out = fmt.Appendf(out, `\u%04x`, unit)
		} else {
			out = append(out, byte(unit))
		}
	}
	return out
}
