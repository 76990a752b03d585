package main

import (
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

// serve answers each request with its path as JSON, but leaves the last file to last.
func serve(t *testing.T, last http.HandlerFunc) (baseURL string) {
	mux := http.NewServeMux()
	mux.HandleFunc("/", echoPath)
	mux.HandleFunc("/"+files[len(files)-1], last)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL + "/"
}

func echoPath(w http.ResponseWriter, r *http.Request) { fmt.Fprintf(w, "%q", r.URL.Path) }

// oldDownload returns a directory that holds wpt with one file in it.
func oldDownload(t *testing.T) string {
	root := t.TempDir()
	if err := os.CopyFS(root, fstest.MapFS{"wpt/" + files[0]: {Data: []byte("old")}}); err != nil {
		t.Fatal(err)
	}
	return root
}

// contents returns the text of every file under root, and "" for each directory.
func contents(t *testing.T, root string) map[string]string {
	found := map[string]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		var data []byte
		if err == nil && !entry.IsDir() {
			data, err = os.ReadFile(filepath.Join(root, name))
		}
		found[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestDownload(t *testing.T) {
	want := map[string]string{".": "", "wpt": ""}
	for _, name := range files {
		want[path.Join("wpt", name)] = `"/` + name + `"`
	}
	for _, root := range []string{t.TempDir(), oldDownload(t)} {
		if err := download(serve(t, echoPath), filepath.Join(root, "wpt")); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, contents(t, root)); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestFailureChangesNothing(t *testing.T) {
	for cause, last := range map[string]http.HandlerFunc{
		"404":      http.NotFound,
		"not JSON": func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, "<title>Sign in</title>") },
		"unexpected EOF": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "100")
			io.WriteString(w, "[]")
		},
	} {
		for _, root := range []string{t.TempDir(), oldDownload(t)} {
			before := contents(t, root)
			err := download(serve(t, last), filepath.Join(root, "wpt"))
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("got the error %v, want %s", err, cause)
			}
			if diff := cmp.Diff(before, contents(t, root)); diff != "" {
				t.Errorf("%s (-before +after):\n%s", cause, diff)
			}
		}
	}
}
