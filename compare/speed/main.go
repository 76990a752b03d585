// Speed times whatwgurl, the standard library and nlnwa/whatwg-url on the same
// work, in alternating rounds, and prints Markdown tables of the medians.
//
//	go run ./speed -links urls.txt [-pages pages.jsonl]
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime"
	"runtime/pprof"
	"slices"
)

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("speed: ", err)
	}
}

func run() error {
	linksFile := flag.String("links", "", "`file` of absolute URLs, one a line")
	pagesFile := flag.String("pages", "", "`file` of links to resolve, with one {\"base\": ..., \"links\": [...]} a line")
	rounds := flag.Int("rounds", 21, "how many times each contender takes its turn")
	only := flag.String("only", "", "time only the rows that match this `regexp`")
	profile := flag.String("cpuprofile", "", "write a profile to this `file`")
	flag.Parse()
	if *linksFile == "" || *rounds < 1 {
		return errors.New("need a -links file and at least one round; see -help")
	}
	wanted, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	c, err := loadCorpus(*linksFile, *pagesFile)
	if err != nil {
		return err
	}
	if *profile != "" {
		f, err := os.Create(*profile)
		if err != nil {
			return err
		}
		defer f.Close()
		if err := pprof.StartCPUProfile(f); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}

	fmt.Printf("%s %s/%s, %d links, median of %d rounds\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, len(c.links), *rounds)
	for _, jobs := range [][]job{mainJobs(c), otherJobs(c)} {
		jobs = slices.DeleteFunc(jobs, func(j job) bool { return j.items == 0 || !wanted.MatchString(j.name) })
		printTable(jobs, *rounds)
	}
	return nil
}

func printTable(jobs []job, rounds int) {
	if len(jobs) == 0 {
		return
	}
	header, rule := "| Work | Baseline | Ours, ns | Allocations | Times as fast |", "|---|---|--:|--:|--:|"
	hasPeer := slices.ContainsFunc(jobs, func(j job) bool { return j.peer != nil })
	if hasPeer {
		header, rule = header+" Times as fast as nlnwa |", rule+"--:|"
	}
	fmt.Printf("\n%s\n%s\n", header, rule)
	for _, j := range jobs {
		r := j.measure(rounds)
		fmt.Printf("| %s | %s | %.1f | %.2f | %.2f |", j.name, j.baselineName, r.nanoseconds, r.allocations, r.overBaseline)
		if j.peer != nil {
			fmt.Printf(" %.0f |", r.overPeer)
		} else if hasPeer {
			fmt.Print(" |")
		}
		fmt.Println()
	}
}
