package main

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the output in the transcripts")

// TestTranscripts replays the golden files and the manual's examples. In them,
// a line that starts with "$ " is a command. What follows it, up to the next
// command or "```", is what a terminal shows of its two output streams.
func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatal("no golden files: ", err)
	}
	for _, file := range append(files, "../../docs/cli.md", "../../README.md") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			got := replay(t, string(want))
			if *update {
				if err := os.WriteFile(file, []byte(got), 0o666); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(string(want), got); diff != "" {
				t.Errorf("output differs (-want +got); if that is right, run go test -update:\n%s", diff)
			}
		})
	}
}

func replay(t *testing.T, transcript string) string {
	sh := shell{t: t}
	inOutput := false
	for line := range strings.Lines(transcript) {
		pipeline, isCommand := strings.CutPrefix(line, "$ ")
		if isCommand || strings.HasPrefix(line, "```") {
			inOutput = isCommand
		} else if inOutput {
			continue
		}
		sh.screen.WriteString(line)
		if isCommand {
			sh.execute(strings.TrimSpace(pipeline))
		}
	}
	return strings.ReplaceAll(sh.screen.String(), "\x1b", "␛")
}

// A shell knows single quotes, pipes, NAME=value and a few commands.
type shell struct {
	t      *testing.T
	screen strings.Builder
	status int
}

var shellWord = regexp.MustCompile(`'[^']*'|\S+`)

func (sh *shell) execute(pipeline string) {
	stages := strings.Split(pipeline, " | ")
	var piped string
	for i, stage := range stages {
		words := shellWord.FindAllString(stage, -1)
		for i := range words {
			words[i] = strings.Trim(words[i], "'")
		}
		variables := map[string]string{}
		for strings.Contains(words[0], "=") {
			name, value, _ := strings.Cut(words[0], "=")
			variables[name], words = value, words[1:]
		}
		out := &sh.screen
		if i < len(stages)-1 {
			out = new(strings.Builder)
		}

		switch words[0] {
		case "whatwgurl":
			sh.status = run(words[1:], environment{
				stdin: strings.NewReader(piped), stdout: out, stderr: &sh.screen,
				terminal: out == &sh.screen,
				getenv:   func(name string) string { return variables[name] },
			})
		case "printf":
			text, err := strconv.Unquote(`"` + words[1] + `"`)
			if err != nil {
				sh.t.Fatalf("%s: %v", stage, err)
			}
			out.WriteString(strings.ReplaceAll(text, "%%", "%"))
		case "cat":
			out.WriteString(piped)
		case "echo": // only ever "echo $?"
			out.WriteString(strconv.Itoa(sh.status) + "\n")
		default:
			sh.t.Fatalf("%s: unknown command", stage)
		}
		piped = out.String()
	}
}
