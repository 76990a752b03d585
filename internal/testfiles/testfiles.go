// Package testfiles finds the third-party data that tests and benchmarks use.
// That data is not part of the repository.
package testfiles

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// Read returns the file called name, such as "wpt/toascii.json", from the
// repository's testdata directory or from a directory called shared beside
// the repository. Without the file it skips the test, or fails it if the CI
// environment variable is set.
func Read(tb testing.TB, name string) []byte {
	tb.Helper()
	root := repositoryRoot(tb)
	for _, dir := range []string{"testdata", "../shared"} {
		data, err := os.ReadFile(filepath.Join(root, dir, name))
		if err == nil {
			return data
		}
		if !errors.Is(err, fs.ErrNotExist) {
			tb.Fatal(err)
		}
	}
	missing := name + " is in neither testdata nor ../shared"
	if path.Dir(name) == "wpt" {
		missing += "; download it with: go run ./internal/getwpt"
	}
	if os.Getenv("CI") != "" {
		tb.Fatal(missing)
	}
	tb.Skip(missing)
	return nil
}

// Lines is like [Read] but returns the file's lines.
func Lines(tb testing.TB, name string) []string {
	tb.Helper()
	return strings.Split(strings.TrimSuffix(string(Read(tb, name)), "\n"), "\n")
}

// repositoryRoot looks for LICENSE rather than go.mod, since the repository
// holds two modules.
func repositoryRoot(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "LICENSE")); err == nil {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			tb.Fatal("the working directory is outside the repository")
		}
		dir = parent
	}
}
