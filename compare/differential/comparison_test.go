package main

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
)

// compare runs trials against the real reference.
func compare(t *testing.T, ours func(trial) facts, out io.Writer, trials iter.Seq[trial]) *comparison {
	t.Helper()
	if _, err := os.Stat("../node_modules"); errors.Is(err, fs.ErrNotExist) && os.Getenv("CI") == "" {
		t.Skip("the reference is not installed; run npm ci in the compare directory")
	}
	c := &comparison{ours: ours, out: out}
	if err := c.run("../reference/answer.js", trials); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestWrongAnswersFail(t *testing.T) {
	replacing := func(old, new string) func(trial) facts {
		return func(t trial) facts {
			return strings.Split(strings.ReplaceAll(strings.Join(t.run(), "\xff"), old, new), "\xff")
		}
	}
	for name, ours := range map[string]func(trial) facts{
		"a caret left unencoded": replacing("%5E", "^"),
		"an error misnamed":      replacing("IPv4-empty-part", "IPv4-too-few-parts"),
		"sorting left out": func(t trial) facts {
			t.Edits = slices.DeleteFunc(slices.Clone(t.Edits), func(e edit) bool { return e.Op == "sort" })
			return t.run()
		},
		"a panic": func(trial) facts { panic("bug") },
	} {
		t.Run(name, func(t *testing.T) {
			var out strings.Builder
			c := compare(t, ours, &out, generatedTrials(1, 1200))
			if c.trials != 1200 || c.summarize() == nil {
				t.Fatalf("want 1200 trials and an error, got:\n%s", &out)
			}
			var printed trial
			if err := json.NewDecoder(strings.NewReader(out.String())).Decode(&printed); err != nil {
				t.Fatal(err)
			}
			if slices.Equal(c.oursOrPanic(printed), printed.run()) {
				t.Errorf("the printed trial %+v does not show the fault", printed)
			}
		})
	}
}

func TestKnownDifferences(t *testing.T) {
	trials := []trial{
		{Input: "https://\u0628\u094d\u200c\u06281\u200c1/"},
		{Input: "https://é.xn--ib9b66e/"},
		{Input: "https://h.test/", Edits: []edit{{Op: "search", Value: "a\tb"}}},

		// These come close, but need no correction.
		{Input: "https://\u0628\u200c\u0628\u200c\u0628/"},
		{Input: "https://é.xn--e28h/"},
		{Input: "https://h.test/", Edits: []edit{{Op: "search", Value: "a%09b"}}},
	}
	var out strings.Builder
	c := compare(t, trial.run, &out, slices.Values(trials))
	if counts := slices.Collect(maps.Values(c.known)); c.summarize() != nil || !slices.Equal(counts, []int{1, 1, 1}) {
		t.Errorf("want no disagreement and each known difference once, got:\n%s", &out)
	}

	// Being known excuses no other answer.
	accepting := func(trial) facts { return trial{Input: "https://h.test/"}.run() }
	if c := compare(t, accepting, io.Discard, slices.Values(trials[:3])); c.disagreements != 3 {
		t.Errorf("got %d disagreements, want 3", c.disagreements)
	}
}

// A generator that drifts towards junk would agree on everything, and show nothing.
func TestGeneratedTrialsAreVaried(t *testing.T) {
	const count = 20_000
	normal, seen := 0, map[whatwgurl.Error]bool{}
	for trial := range generatedTrials(1, count) {
		var base whatwgurl.URL
		if trial.Base != nil {
			base, _ = whatwgurl.Parse(*trial.Base)
		}
		for _, err := range base.Validate(trial.Input) {
			seen[err] = true
		}
		if u, err := whatwgurl.Parse(trial.Input); err == nil && u.Href() == trial.Input {
			normal++
		}
	}
	if normal < count/10 {
		t.Errorf("only %d of %d inputs are in normal form", normal, count)
	}
	for err := whatwgurl.ErrDomainToASCII; err <= whatwgurl.ErrFileInvalidWindowsDriveLetterHost; err++ {
		if !seen[err] {
			t.Errorf("no input has the error %s", err.Name())
		}
	}
}
