// Whatwgurl explains a URL as a browser reads it, and picks apart or rewrites
// lists of URLs for scripts.
//
// Usage:
//
//	whatwgurl [flags] URL...
//	whatwgurl [flags] < list
//
// Run "whatwgurl --help" for the flags, or see docs/cli.md.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/whatwgurl/whatwgurl"
)

// The exit statuses.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

// bufferSize is what a pipe holds on Linux.
const bufferSize = 64 << 10

func main() {
	if len(os.Args) == 1 && isTerminal(os.Stdin) && isTerminal(os.Stdout) {
		fmt.Fprintln(os.Stderr, `Type one URL a line, or run "whatwgurl --help".`)
	}
	os.Exit(run(os.Args[1:], environment{
		stdin:    os.Stdin,
		stdout:   os.Stdout,
		stderr:   os.Stderr,
		terminal: isTerminal(os.Stdout),
		getenv:   os.Getenv,
	}))
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// An environment is what surrounds the command.
type environment struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	terminal       bool // whether stdout is one
	getenv         func(string) string
}

func (e environment) wantsColor() bool {
	term := e.getenv("TERM")
	return e.terminal && e.getenv("NO_COLOR") == "" && term != "" && term != "dumb"
}

// A command is one run of the program.
type command struct {
	options
	environment
	out       *bufio.Writer // keeps its first error for the last Flush
	explained bool          // whether an explanation has been written
	status    int
}

// run runs the command and returns its exit status.
func run(args []string, env environment) int {
	c := &command{environment: env, out: bufio.NewWriterSize(env.stdout, bufferSize)}
	switch err := c.options.parse(args); {
	case errors.Is(err, flag.ErrHelp):
		c.out.WriteString(help)
	case err != nil:
		fmt.Fprintf(c.stderr, "whatwgurl: %s\nRun \"whatwgurl --help\" for the flags and some examples.\n", printable(err.Error()))
		return exitUsage
	case len(c.inputs) > 0:
		c.readArguments()
	default:
		c.readList()
	}
	if err := c.out.Flush(); err != nil {
		c.fail("cannot write the output: ", err)
	}
	return c.status
}

func (c *command) fail(prefix string, err error) {
	c.report("whatwgurl: " + prefix + err.Error() + "\n")
}

// report writes the text of a failure after all the output so far. None quotes
// its input: where the password is in a broken URL is anyone's guess.
func (c *command) report(text string) {
	c.status = exitFailure
	c.out.Flush()
	io.WriteString(c.stderr, text)
}

func (c *command) readArguments() {
	for i, input := range c.inputs {
		name, prefix := "the URL", ""
		if len(c.inputs) > 1 {
			name = fmt.Sprint("URL ", i+1)
			prefix = name + ": "
		}
		if c.explains() {
			c.explain(name, input)
		} else if err := c.process(input); err != nil {
			c.fail(prefix, err)
		}
	}
}

func (c *command) readList() {
	number := 0
	for line, err := range lines(flushingReader{c.stdin, c.out}) {
		number++
		if err == nil {
			if c.convertsValues() {
				err = c.process(line)
			} else if line = trim(line); line != "" {
				err = c.process(line)
			}
		}
		if err != nil {
			c.fail(fmt.Sprintf("line %d: ", number), err)
		}
	}
}

// A flushingReader flushes out before each read, which may block, so that no
// answer waits for more input. Its input ends when out can take no more.
type flushingReader struct {
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	if r.out.Flush() != nil {
		return 0, errStopped
	}
	return r.in.Read(p)
}

// process writes the line of output for one input.
func (c *command) process(input string) error {
	switch {
	case c.encode != nil:
		c.out.WriteString(whatwgurl.PercentEncode(input, *c.encode))
	case c.decode && c.terminal:
		c.out.WriteString(printable(whatwgurl.PercentDecode(input)))
	case c.decode:
		c.out.WriteString(whatwgurl.PercentDecode(input))
	default:
		u, err := c.parseURL(input)
		if err != nil {
			return err
		}
		c.writeURL(u)
	}
	c.out.WriteByte('\n')
	return nil
}

// parseURL applies --base, --strict and --set.
func (c *command) parseURL(input string) (whatwgurl.URL, error) {
	if c.strict {
		if faults := c.base.Validate(input); len(faults) > 0 {
			return whatwgurl.URL{}, joinFaults(faults)
		}
	}
	u, err := c.base.Parse(input)
	if err != nil || len(c.edits) == 0 {
		return u, err
	}
	return edited(u, c.edits)
}

func joinFaults(faults []whatwgurl.Error) error {
	var causes []string
	for _, fault := range distinct(faults) {
		causes = append(causes, fault.Error())
	}
	return errors.New(strings.Join(causes, "; "))
}

func (c *command) writeURL(u whatwgurl.URL) {
	switch {
	case c.json:
		c.out.WriteString(toJSON(u))
	case len(c.columns) == 0:
		c.out.WriteString(u.Href())
	}
	for i, get := range c.columns {
		if i > 0 {
			c.out.WriteByte('\t')
		}
		c.out.WriteString(get(u))
	}
}

// explain writes a page about input: on standard error if it is refused.
func (c *command) explain(name, input string) {
	if c.explained {
		c.out.WriteByte('\n')
	}
	c.explained = true
	if u, err := c.parseURL(input); err == nil {
		c.out.WriteString(explanation(u, input, c.base, c.wantsColor()))
	} else {
		c.report(refusal(name, input, c.base))
	}
}
