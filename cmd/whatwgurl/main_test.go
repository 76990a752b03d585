package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	textunicode "golang.org/x/text/encoding/unicode"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/internal/testfiles"
)

type result struct {
	Stdout, Stderr string
	Status         int
}

func noVariables(string) string { return "" }

func runWith(stdin io.Reader, terminal bool, args ...string) result {
	var stdout, stderr strings.Builder
	status := run(args, environment{stdin, &stdout, &stderr, terminal, noVariables})
	return result{stdout.String(), stderr.String(), status}
}

func check(t *testing.T, got, want result) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	const clean = "https://bücher.test/😀\n\nhttps://example.com:x/\nhttps://example.com/a\n"
	want := result{
		"https://xn--bcher-kva.test/%F0%9F%98%80\nhttps://example.com/a\n",
		"whatwgurl: line 3: the port is not a number\n",
		exitFailure,
	}
	endedBy := func(end string) string { return strings.ReplaceAll(clean, "\n", end) }
	utf16 := func(order textunicode.Endianness) string {
		s, err := textunicode.UTF16(order, textunicode.UseBOM).NewEncoder().String(endedBy("\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	for name, list := range map[string]string{
		"clean":          clean,
		"CRLF":           endedBy("\r\n"),
		"CR":             endedBy("\r"),
		"unfinished":     strings.TrimSuffix(clean, "\n"),
		"BOM":            "\ufeff" + clean,
		"joined files":   endedBy("\n\ufeff"),
		"spaces":         endedBy(" \t\n  "),
		"Unicode spaces": endedBy("\u00a0\u200b\n\u3000"),
		"Ctrl-Z":         clean + "\x1a",
		"UTF-16LE":       utf16(textunicode.LittleEndian),
		"UTF-16BE":       utf16(textunicode.BigEndian),
	} {
		t.Run(name, func(t *testing.T) {
			check(t, runWith(strings.NewReader(list), false), want)
			check(t, runWith(iotest.OneByteReader(strings.NewReader(list)), false, "--strict"), want)
		})
	}
}

func TestLongLines(t *testing.T) {
	longest := "https://example.com/" + strings.Repeat("a", whatwgurl.MaxLength-len("https://example.com/"))
	var list []io.Reader
	for _, s := range []string{longest, "\r\n", longest, "a\nhttps://b.test\n", longest, "a"} {
		list = append(list, strings.NewReader(s))
	}
	check(t, runWith(io.MultiReader(list...), false, "--get", "host"), result{
		"example.com\nb.test\n",
		"whatwgurl: line 2: the line is over 32 MiB\nwhatwgurl: line 4: the line is over 32 MiB\n",
		exitFailure,
	})
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestAnswersBeforeReadingMore(t *testing.T) {
	var stdout strings.Builder
	var seen []string
	typed := []string{"https://a.test\n", "https://b.test\rhttps://c", ".test\n"}
	stdin := readerFunc(func(p []byte) (int, error) {
		if seen = append(seen, stdout.String()); len(seen) > len(typed) {
			return 0, io.EOF
		}
		return copy(p, typed[len(seen)-1]), nil
	})
	run([]string{"--get", "host"}, environment{stdin, &stdout, io.Discard, false, noVariables})
	if want := []string{"", "a.test\n", "a.test\nb.test\n", "a.test\nb.test\nc.test\n"}; !slices.Equal(seen, want) {
		t.Errorf("output at each read = %q, want %q", seen, want)
	}
}

func TestReadError(t *testing.T) {
	stdin := io.MultiReader(strings.NewReader("https://a.test\nhttps://cut.sh"), iotest.ErrReader(errors.New("input/output error")))
	check(t, runWith(stdin, false), result{"https://a.test/\n", "whatwgurl: line 2: input/output error\n", exitFailure})
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestWriteError(t *testing.T) {
	endless := readerFunc(func(p []byte) (int, error) { return copy(p, "https://a.test\n"), nil })
	for _, args := range [][]string{nil, {"https://a.test"}, {"--help"}} {
		var stderr strings.Builder
		status := run(args, environment{endless, fullDisk{}, &stderr, false, noVariables})
		check(t, result{"", stderr.String(), status}, result{"", "whatwgurl: cannot write the output: no space left\n", exitFailure})
	}
}

func TestDecodeIsExactInAPipe(t *testing.T) {
	check(t, runWith(nil, false, "--decode", "%1B%00%FF%0A%E2%80%AE+"), result{Stdout: "\x1b\x00\xff\n\u202e+\n"})
}

func TestErrorsHoldNoPassword(t *testing.T) {
	const broken, whole = "https://user:secret@example.com:x/", "https://user:secret@example.com/"
	for _, args := range [][]string{
		{broken}, {"https://user:secret/x@example.com/"}, {"https://user:secret"}, {"--json", broken}, {"--strict", whole},
		{"--base", broken}, {"--get", whole}, {"--set", whole}, {"--set", whole + "?a=b"}, {"--encode", whole},
		{"--json=" + whole}, {"-" + whole}, {"--set", "password=secret", "file:///a"}, {"--set", "href=" + broken, whole},
		{"--json=https://example.com/?token=secret"}, {"-https://example.com/hooks/secret"},
	} {
		if got := runWith(nil, true, args...); got.Stderr == "" || strings.Contains(got.Stderr+got.Stdout, "secret") {
			t.Errorf("%q gave %+v", args, got)
		}
	}
}

func TestInvisibleCauseIsNamed(t *testing.T) {
	for _, input := range []string{"\ufeffhttps://example.com/", "\u200bhttps://example.com/", "https://example.com\u00a0"} {
		if got := runWith(nil, false, input); !strings.Contains(got.Stderr, "invisible character") {
			t.Errorf("%q gave %+v", input, got)
		}
	}
}

func TestJSONHasJavaScriptsValues(t *testing.T) {
	type properties struct {
		Href, Origin, Protocol, Username, Password, Host, Hostname, Port, Pathname, Search, Hash string
	}
	type parseCase struct {
		Input   string
		Base    *string
		Failure bool
		properties
	}
	for _, want := range testfiles.Cases[parseCase](t, "cases/parse.json") {
		args := []string{"--json", "--", want.Input}
		if want.Base != nil {
			args = append([]string{"--base", *want.Base}, args...)
		}
		got := runWith(nil, false, args...)
		if want.Failure {
			if got.Status == exitOK {
				t.Errorf("%q succeeded", args)
			}
			continue
		}
		var printed properties
		if err := json.Unmarshal([]byte(got.Stdout), &printed); err != nil {
			t.Fatalf("%q: %v", args, err)
		}
		if printed != want.properties {
			t.Errorf("%q: got %+v, want %+v", args, printed, want.properties)
		}
	}
}

// FuzzTerminal holds that any text stays text, and that a page fits.
func FuzzTerminal(f *testing.F) {
	for _, c := range testfiles.Cases[struct{ Input string }](f, "cases/parse.json") {
		f.Add(c.Input)
	}
	for _, s := range []string{"\x1b[2J", "\a\b\r\x7f", "\u009b", "\x9b", "\u202e\u2066\u061c\u200f", "\u2028", strings.Repeat("長", 90)} {
		encoded := whatwgurl.PercentEncode(s, whatwgurl.ComponentSet)
		for _, s := range []string{s, encoded, whatwgurl.PercentEncode(encoded, whatwgurl.ComponentSet)} {
			f.Add(s)
			f.Add(strings.ReplaceAll("https://_:_@example.com/_%2F?q=_&_&_#_", "_", s))
			f.Add(strings.ReplaceAll("app://_/", "_", s))
		}
	}
	isUnsafe := func(r rune) bool {
		return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for i, args := range [][]string{
			{"--", input},
			{"--base", "https://example.com/a", "--", input},
			{"--json", "--", input},
			{"--decode", "--", input},
			{"--get", "param:q", "--", input},
			{"--get", "unicode", "--", input},
			{"--set", "param:" + input + "=", "https://example.com/?%FF"},
			{"--x" + input},
		} {
			got := runWith(strings.NewReader(""), true, args...)
			screen := got.Stdout + got.Stderr
			if !utf8.ValidString(screen) || strings.ContainsFunc(screen, isUnsafe) {
				t.Errorf("%q wrote %q", args, screen)
			}
			for line := range strings.SplitSeq(screen, "\n") {
				if isPage := i < 2; isPage && cells(line) > pageWidth {
					t.Errorf("%q wrote a line that is too wide: %q", args, line)
				}
			}
		}
	})
}

func TestHelpNamesEveryPartAndSet(t *testing.T) {
	for name := range strings.SplitSeq(keys(parts)+", "+keys(encodeSets), ", ") {
		if !slices.Contains(strings.Fields(help), name) {
			t.Errorf("the help lacks %s", name)
		}
	}
}

// BenchmarkGetHost runs "--get host" on a million real links, and the loop that
// one would write in its place.
func BenchmarkGetHost(b *testing.B) {
	links := testfiles.Lines(b, "links/absolute.txt")
	var list []byte
	for i := range 1_000_000 {
		list = append(append(list, links[i%len(links)]...), '\n')
	}
	b.Run("whatwgurl", func(b *testing.B) {
		b.SetBytes(int64(len(list)))
		for b.Loop() {
			run([]string{"--get", "host"}, environment{bytes.NewReader(list), io.Discard, io.Discard, false, noVariables})
		}
	})
	b.Run("neturl", func(b *testing.B) {
		b.SetBytes(int64(len(list)))
		for b.Loop() {
			in, out := bufio.NewScanner(bytes.NewReader(list)), bufio.NewWriter(io.Discard)
			for in.Scan() {
				if u, err := url.Parse(in.Text()); err == nil {
					out.WriteString(u.Host)
					out.WriteByte('\n')
				}
			}
			if err := errors.Join(in.Err(), out.Flush()); err != nil {
				b.Fatal(err)
			}
		}
	})
}
