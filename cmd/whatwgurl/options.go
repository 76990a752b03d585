package main

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/whatwgurl/whatwgurl"
)

//go:embed help.txt
var help string

var encodeSets = map[string]whatwgurl.EncodeSet{
	"c0-control":    whatwgurl.C0ControlSet,
	"fragment":      whatwgurl.FragmentSet,
	"query":         whatwgurl.QuerySet,
	"special-query": whatwgurl.SpecialQuerySet,
	"path":          whatwgurl.PathSet,
	"userinfo":      whatwgurl.UserinfoSet,
	"component":     whatwgurl.ComponentSet,
	"form":          whatwgurl.FormSet,
}

// options is what the command line asks for.
type options struct {
	inputs  []string
	base    whatwgurl.URL
	strict  bool
	edits   []edit
	columns []getter
	json    bool
	encode  *whatwgurl.EncodeSet
	decode  bool
}

// convertsValues reports whether the inputs are plain values rather than URLs.
func (o *options) convertsValues() bool { return o.encode != nil || o.decode }

// explains reports whether no flag chooses the output.
func (o *options) explains() bool {
	return !o.convertsValues() && !o.json && len(o.columns) == 0 && len(o.edits) == 0
}

func (o *options) parse(args []string) error {
	flags := flag.NewFlagSet("whatwgurl", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.strict, "strict", false, "")
	flags.BoolVar(&o.json, "json", false, "")
	flags.BoolVar(&o.decode, "decode", false, "")

	// Package flag would quote a refused value, which may hold a password.
	var refused error
	for name, set := range map[string]func(string) error{
		"base": o.setBase, "get": o.addColumns, "set": o.addEdit, "encode": o.setEncode,
	} {
		flags.Func(name, "", func(value string) error {
			if err := set(value); err != nil {
				refused = fmt.Errorf("--%s: %w", name, err)
			}
			return refused
		})
	}

	// Parse stops at each argument that is not a flag, and for good at "--".
	for len(args) > 0 {
		if err := flags.Parse(args); refused != nil {
			return refused
		} else if err != nil {
			return withoutValue(err)
		}
		rest := flags.Args()
		n := min(1, len(rest))
		if parsed := len(args) - len(rest); parsed > 0 && args[parsed-1] == "--" {
			n = len(rest)
		}
		o.inputs, args = append(o.inputs, rest[:n]...), rest[n:]
	}

	switch {
	case o.convertsValues() && flags.NFlag() > 1:
		return errors.New("--encode and --decode each go with no other flag")
	case o.json && len(o.columns) > 0:
		return errors.New("choose either --get or --json")
	}
	return nil
}

// withoutValue cuts an error of package flag short if it quotes what may be a
// URL with a password or a token, as for "--json=URL" or "-URL".
func withoutValue(err error) error {
	if strings.ContainsAny(err.Error(), "@/?#") {
		return errors.New("a URL is joined to a flag or starts with a dash")
	}
	return err
}

func (o *options) setBase(value string) (err error) {
	o.base, err = whatwgurl.Parse(value)
	if errors.Is(err, whatwgurl.ErrMissingSchemeNonRelativeURL) {
		return errors.New(`the base needs a scheme, such as "https://"`)
	}
	return err
}

func (o *options) addColumns(names string) error {
	for name := range strings.SplitSeq(names, ",") {
		p, err := findPart(strings.TrimSpace(name))
		if err != nil {
			return err
		}
		o.columns = append(o.columns, p.get)
	}
	return nil
}

func (o *options) addEdit(assignment string) error {
	name, value, ok := strings.Cut(assignment, "=")
	if !ok {
		return errors.New("it takes PART=VALUE, such as port=8443")
	}
	p, err := findPart(name)
	if err != nil {
		return err
	}
	if p.set == nil {
		return fmt.Errorf("%s is derived from other parts and cannot be set", name)
	}
	o.edits = append(o.edits, edit{name, value, p.set})
	return nil
}

func (o *options) setEncode(name string) error {
	set, ok := encodeSets[name]
	if !ok {
		return errors.New("the sets are " + keys(encodeSets))
	}
	o.encode = &set
	return nil
}

func keys[V any](m map[string]V) string {
	return strings.Join(slices.Sorted(maps.Keys(m)), ", ")
}
