package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/whatwgurl/whatwgurl"
)

var (
	errLineTooLong = fmt.Errorf("the line is over %d MiB", whatwgurl.MaxLength>>20)

	// errStopped is how a reader ends the lines early, with nothing to report.
	errStopped = errors.New("stopped")
)

// lines yields each line of r without its LF, CRLF or CR, as soon as it has
// ended. A line that is too long yields errLineTooLong, and the rest go on; an
// error from r comes last. The text is UTF-16 if a byte-order mark says so, and
// otherwise its bytes are left as they are.
//
// Unlike bufio.Scanner, it can skip a line, and it makes one string for a whole
// block of lines: one for each would take longer than parsing them.
func lines(r io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		text := transform.NewReader(bufio.NewReaderSize(r, bufferSize), textunicode.BOMOverride(transform.Nop))
		var (
			buf     = make([]byte, bufferSize)
			start   partialLine
			afterCR bool
		)
		for {
			n, err := text.Read(buf)
			block := string(buf[:n])
			if n > 0 {
				block, afterCR = withPlainNewlines(block, afterCR), buf[n-1] == '\r'
			}
			for {
				end := strings.IndexByte(block, '\n')
				if end < 0 {
					break
				}
				if !yield(start.finish(block[:end])) {
					return
				}
				block = block[end+1:]
			}
			start.add(block)

			switch {
			case err == nil:
				continue
			case err == io.EOF && start.length > 0:
				yield(start.finish(""))
			case err != io.EOF && err != errStopped:
				yield("", err)
			}
			return
		}
	}
}

// withPlainNewlines turns each CRLF and CR into LF, and drops the LF of a CRLF
// that began in the block before.
func withPlainNewlines(block string, afterCR bool) string {
	if afterCR {
		block = strings.TrimPrefix(block, "\n")
	}
	if !strings.Contains(block, "\r") {
		return block
	}
	return strings.ReplaceAll(strings.ReplaceAll(block, "\r\n", "\n"), "\r", "\n")
}

// A partialLine is the start of a line that spans blocks.
type partialLine struct {
	pieces []string
	length int // stops growing once it is over the limit
}

func (p *partialLine) add(piece string) {
	if p.length = min(p.length+len(piece), whatwgurl.MaxLength+1); p.length > whatwgurl.MaxLength {
		p.pieces = nil
	} else if piece != "" {
		p.pieces = append(p.pieces, piece)
	}
}

// finish returns the line that ends with last, and empties p.
func (p *partialLine) finish(last string) (line string, err error) {
	if p.length == 0 {
		return last, nil
	}
	if p.add(last); p.length > whatwgurl.MaxLength {
		err = errLineTooLong
	}
	line, *p = strings.Join(p.pieces, ""), partialLine{}
	return line, err
}

// trim removes what surrounds a URL in a list unseen: spaces of every kind, and
// the byte-order marks in lists that were joined.
func trim(line string) string {
	isPlain := func(c byte) bool { return ' ' < c && c < utf8.RuneSelf }
	if line != "" && isPlain(line[0]) && isPlain(line[len(line)-1]) {
		return line
	}
	return strings.TrimFunc(line, func(r rune) bool {
		return r <= ' ' || unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff'
	})
}
