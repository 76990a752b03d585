package whatwgurl_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/internal/property"
	"github.com/whatwgurl/whatwgurl/internal/testfiles"
)

// These tests run files in the formats of web-platform-tests through the public
// API: that project's own under wpt, and this project's under cases.

// properties holds the values of JavaScript's URL properties, by their names.
type properties map[string]string

var getters = map[string]func(whatwgurl.URL) string{
	"href":         whatwgurl.URL.Href,
	"protocol":     whatwgurl.URL.Protocol,
	"username":     whatwgurl.URL.Username,
	"password":     whatwgurl.URL.Password,
	"host":         whatwgurl.URL.Host,
	"port":         whatwgurl.URL.Port,
	"pathname":     whatwgurl.URL.Pathname,
	"search":       whatwgurl.URL.Search,
	"hash":         whatwgurl.URL.Hash,
	"hostname":     func(u whatwgurl.URL) string { return u.ParsedHost().String() },
	"origin":       func(u whatwgurl.URL) string { return u.Origin().String() },
	"searchParams": func(u whatwgurl.URL) string { return u.SearchParams().String() },
}

var setters = property.Setters

// diff compares the properties that want names with those of u.
func (want properties) diff(u whatwgurl.URL) string {
	got := properties{}
	for name := range want {
		got[name] = getters[name](u)
	}
	return cmp.Diff(want, got)
}

type parseCase struct {
	Input            string
	Base             *string
	Failure          bool
	ValidationErrors []string // nil if not recorded
	want             properties
}

func (c *parseCase) UnmarshalJSON(data []byte) error {
	type plain parseCase
	var fields map[string]json.RawMessage
	err := errors.Join(json.Unmarshal(data, (*plain)(c)), json.Unmarshal(data, &fields))
	c.want = properties{}
	for name := range getters {
		if raw, ok := fields[name]; ok {
			var value string
			err = errors.Join(err, json.Unmarshal(raw, &value))
			c.want[name] = value
		}
	}
	return err
}

func (c parseCase) String() string {
	if c.Base == nil {
		return fmt.Sprintf("%+q", c.Input)
	}
	return fmt.Sprintf("%+q against %+q", c.Input, *c.Base)
}

func (c parseCase) run(t *testing.T) {
	var base whatwgurl.URL
	u, err := whatwgurl.Parse(c.Input)
	if canParse := whatwgurl.CanParse(c.Input); canParse != (err == nil) {
		t.Errorf("%v: CanParse is %v, but Parse gives %v", c, canParse, err)
	}
	if c.Base != nil {
		base, _ = whatwgurl.Parse(*c.Base)
		u, err = whatwgurl.ParseWithBase(c.Input, *c.Base)
	}
	if c.ValidationErrors != nil {
		if diff := cmp.Diff(c.ValidationErrors, errorNames(base.Validate(c.Input))); diff != "" {
			t.Errorf("%v: validation errors (-want +got):\n%s", c, diff)
		}
	}
	if c.Failure != (err != nil) {
		t.Errorf("%v: got %q and error %v, want failure: %v", c, u, err, c.Failure)
	} else if diff := c.want.diff(u); diff != "" {
		t.Errorf("%v (-want +got):\n%s", c, diff)
	}
	if err := u.CheckInvariants(); err != nil {
		t.Errorf("%v: %v", c, err)
	}
}

func errorNames(errs []whatwgurl.Error) []string {
	names := []string{}
	for _, err := range errs {
		names = append(names, err.Name())
	}
	return names
}

func TestParseCases(t *testing.T) {
	forEachFile(t, []string{
		"wpt/urltestdata.json",
		"wpt/urltestdata-javascript-only.json",
		"cases/parse.json",
		"cases/states.json",
	}, func(t *testing.T, file string) int {
		cases := testfiles.Cases[parseCase](t, file)
		for _, c := range cases {
			c.run(t)
		}
		return len(cases)
	})
}

type setterCase struct {
	Href     string
	NewValue string `json:"new_value"`
	Expected properties
}

func (c setterCase) run(t *testing.T, property string) {
	before := whatwgurl.MustParse(c.Href)
	u := before
	err := setters[property](&u, c.NewValue)
	name := fmt.Sprintf("%+q with %s set to %+q", c.Href, property, c.NewValue)
	if diff := c.Expected.diff(u); diff != "" {
		t.Errorf("%s (-want +got):\n%s", name, diff)
	}
	if err != nil && u != before {
		t.Errorf("%s: changed to %q despite the error %v", name, u, err)
	}
	if err := u.CheckInvariants(); err != nil {
		t.Errorf("%s: %v", name, err)
	}
}

func TestSetterCases(t *testing.T) {
	forEachFile(t, []string{
		"wpt/setters_tests.json",
		"cases/setters.json",
		"cases/edits.json",
	}, func(t *testing.T, file string) (count int) {
		var groups map[string]json.RawMessage
		if err := json.Unmarshal(testfiles.Read(t, file), &groups); err != nil {
			t.Fatal(err)
		}
		for property, group := range groups {
			for _, c := range testfiles.Decode[setterCase](t, group) {
				c.run(t, property)
				count++
			}
		}
		return count
	})
}

type hostCase struct {
	Input  string
	Output *string // nil for a failure
}

func (c hostCase) run(t *testing.T) {
	if c.Input == "" {
		c.Output = nil // an empty domain passes UTS #46, but is no host
	}
	want := "unchanged"
	if c.Output != nil {
		want = *c.Output
	}
	host, err := whatwgurl.ParseHost(c.Input)
	if (err == nil) != (c.Output != nil) || err == nil && host.String() != want {
		t.Errorf("ParseHost(%+q) = %q, %v; want %q", c.Input, host, err, want)
	}
	for _, property := range []string{"host", "hostname"} {
		setterCase{"https://unchanged/x", c.Input, properties{property: want}}.run(t, property)
	}
	if c.Input != "" { // the path would become the host
		p := parseCase{Input: "https://" + c.Input + "/x", Failure: c.Output == nil, want: properties{}}
		if !p.Failure {
			p.want["href"] = "https://" + want + "/x"
		}
		p.run(t)
	}
}

func TestHostCases(t *testing.T) {
	forEachFile(t, []string{
		"wpt/toascii.json",
		"wpt/IdnaTestV2.json",
		"wpt/IdnaTestV2-removed.json",
		"cases/hosts.json",
	}, func(t *testing.T, file string) int {
		cases := testfiles.Cases[hostCase](t, file)
		for _, c := range cases {
			c.run(t)
		}
		return len(cases)
	})
}

// forEachFile runs a subtest for each file, and logs its number of cases. That
// is not pinned, since copies of web-platform-tests differ by revision.
func forEachFile(t *testing.T, files []string, run func(t *testing.T, file string) (count int)) {
	for _, file := range files {
		t.Run(file, func(t *testing.T) {
			count := run(t, file)
			if t.Logf("%d cases", count); count == 0 {
				t.Error("want at least one")
			}
		})
	}
}
