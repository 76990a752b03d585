// Getwpt downloads the URL test data of web-platform-tests into testdata/wpt.
// Run it at the root of the repository:
//
//	go run ./internal/getwpt
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

const (
	commit = "509e6fa4bc34de46802aae59ff103b87caa426a0"
	source = "https://raw.githubusercontent.com/web-platform-tests/wpt/" + commit + "/url/resources/"
	target = "testdata/wpt"
)

var files = []string{
	"IdnaTestV2-removed.json",
	"IdnaTestV2.json",
	"percent-encoding.json",
	"setters_tests.json",
	"toascii.json",
	"urltestdata-javascript-only.json",
	"urltestdata.json",
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("getwpt: ")
	if err := download(source, target); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("downloaded %d files into %s\n", len(files), target)
}

// download puts the files into dir, but only once all of them have arrived.
func download(baseURL, dir string) error {
	staging, err := os.MkdirTemp(filepath.Dir(dir), "wpt-")
	if err != nil {
		return fmt.Errorf("run this at the root of the repository: %w", err)
	}
	defer os.RemoveAll(staging)
	for _, name := range files {
		data, err := get(baseURL + name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(staging, name), data, 0o666); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, name := range files {
		if err := os.Rename(filepath.Join(staging, name), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

func get(url string) ([]byte, error) {
	client := http.Client{Timeout: time.Minute}
	response, err := client.Get(url)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server answered %s", response.Status)
	}
	data, err := io.ReadAll(response.Body)
	if err == nil && !json.Valid(data) {
		err = errors.New("the answer is not JSON")
	}
	return data, err
}
