// Differential gives the same inputs to whatwgurl and to the URL Standard's
// reference implementation, and exits with status 1 if any answers differ.
//
// It needs Node.js. In the compare directory:
//
//	npm ci
//	go run ./differential [-seed N] [-count N]
//	go run ./differential -codepoints
//	go run ./differential -links pages.jsonl
//	go run ./differential -replay '{"input":"../a","base":"https://example.com/"}'
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"iter"
	"log"
	"os"
	"slices"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("differential: ")
	seed := flag.Uint64("seed", 1, "seed of the generated trials")
	count := flag.Int("count", 50_000, "number of generated trials")
	codePoints := flag.Bool("codepoints", false, "try every code point in a host instead")
	links := flag.String("links", "", "resolve every link in this `file` of pages instead")
	replay := flag.String("replay", "", "run one trial instead, given as the `JSON` that a disagreement prints")
	flag.Parse()

	var trials iter.Seq[trial]
	var err error
	switch {
	case flag.NArg() > 0:
		err = fmt.Errorf("unexpected argument %q", flag.Arg(0))
	case *codePoints:
		trials = codePointTrials
	case *links != "":
		trials, err = linkTrials(*links)
	case *replay != "":
		var t trial
		err = json.Unmarshal([]byte(*replay), &t)
		trials = slices.Values([]trial{t})
	default:
		trials = generatedTrials(*seed, *count)
	}
	if err != nil {
		log.Fatal(err)
	}

	c := comparison{ours: trial.run, out: os.Stdout}
	if err := errors.Join(c.run("reference/answer.js", trials), c.summarize()); err != nil {
		log.Fatal(err)
	}
}
