package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/whatwgurl/whatwgurl"
	"github.com/whatwgurl/whatwgurl/url"
)

// A note is something about a URL that deserves a look.
type note struct {
	text   string
	source string // the Standard's name for it, in brackets, if it has one
}

// notesOn returns the notes on u, which is input resolved against base, with
// the likeliest traps first.
func notesOn(u whatwgurl.URL, input string, base whatwgurl.URL) []note {
	faults := distinct(base.Validate(input))
	var notes []note
	for _, text := range slices.Concat(
		hostAsScheme(u),
		driveAsScheme(u, input),
		posingCredentials(u),
		disguisedAddress(u, faults),
		doubleEncoding(u),
		repeatedParameters(u.SearchParams()),
	) {
		notes = append(notes, note{text: text})
	}
	for _, fault := range faults {
		text := fault.Error()
		if fault == whatwgurl.ErrInvalidURLUnit {
			if units := invalidUnits(input); len(units) > 0 {
				text = "the URL has characters to percent-encode or leave out: " + strings.Join(units, ", ")
			}
		}
		notes = append(notes, faultNote(fault, text))
	}
	return append(notes, netURLDifferences(u, input)...)
}

// hostAsScheme spots "localhost:3000".
func hostAsScheme(u whatwgurl.URL) []string {
	port, _, _ := strings.Cut(u.Pathname(), "/")
	_, err := strconv.ParseUint(port, 10, 16)
	if err != nil || slices.Contains([]string{"tel", "sms", "fax"}, u.Scheme()) {
		return nil
	}
	return []string{fmt.Sprintf(`"%s" is read as the scheme, so there is no host or port. Did you mean http://%s?`, u.Scheme(), u)}
}

// driveAsScheme spots `C:\dir`.
func driveAsScheme(u whatwgurl.URL, input string) []string {
	file, err := whatwgurl.FromFilePath(input, whatwgurl.WindowsPaths)
	if err != nil || len(u.Scheme()) > 1 || u.HasHost() {
		return nil
	}
	return []string{fmt.Sprintf(`"%s" is read as the scheme, not as a drive. Did you mean %s?`, u.Scheme(), file)}
}

// domainLike matches a dot, of any kind that IDNA accepts, within a name.
var domainLike = regexp.MustCompile(`[\pL\pN][.。．｡][\pL\pN]|^localhost$`)

// posingCredentials spots "https://example.com@evil.test/".
func posingCredentials(u whatwgurl.URL) []string {
	if !domainLike.MatchString(whatwgurl.PercentDecode(cmp.Or(u.Username(), u.Password()))) {
		return nil
	}
	return []string{fmt.Sprintf(`What comes before the "@" looks like a host, but is only credentials. The real host is %s.`, hostname(u))}
}

// disguisedAddress spots an IPv4 address that is not written as four plain
// numbers, which a check on the text would miss.
func disguisedAddress(u whatwgurl.URL, faults []whatwgurl.Error) []string {
	ip, _ := u.ParsedHost().IP()
	respelled := slices.ContainsFunc(faults, func(fault whatwgurl.Error) bool {
		return strings.HasPrefix(fault.Name(), "IPv4-") || fault == whatwgurl.ErrDomainPercentEncoded
	})
	if ip.Is4() && respelled || ip.Is4In6() {
		return []string{fmt.Sprintf("The host is the IPv4 address %s in disguise.", ip.Unmap())}
	}
	return nil
}

// encodedEscapes matches escapes whose "%" was itself encoded.
var encodedEscapes = regexp.MustCompile(`(%25[[:xdigit:]]{2}){1,4}`)

func doubleEncoding(u whatwgurl.URL) (texts []string) {
	for _, s := range spansOf(u) {
		if twice := encodedEscapes.FindString(u.Href()[s.start:s.end]); twice != "" {
			once := whatwgurl.PercentDecode(twice)
			texts = append(texts, fmt.Sprintf(`The %s may be encoded twice: %s decodes to %s, and that to "%s".`,
				s.name, twice, once, whatwgurl.PercentDecode(once)))
		}
	}
	return texts
}

func repeatedParameters(params *whatwgurl.SearchParams) []string {
	counts := map[string]int{}
	var repeated []string
	for name := range params.All() {
		// A name such as "id[]" says that it is meant as a list.
		if counts[name]++; counts[name] == 2 && !strings.HasSuffix(name, "[]") {
			repeated = append(repeated, `"`+name+`"`)
		}
	}
	if len(repeated) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("The query repeats %s. Servers differ on whether the first value counts, the last or all.", strings.Join(repeated, ", "))}
}

func faultNote(fault whatwgurl.Error, text string) note {
	return note{strings.ToUpper(text[:1]) + text[1:] + ".", "[" + fault.Name() + "]"}
}

// strayPercent matches a "%" that starts no escape.
var strayPercent = regexp.MustCompile(`%[[:xdigit:]]?([^[:xdigit:]]|$)`)

// authority matches the start of a URL, as far as its path.
var authority = regexp.MustCompile(`^[^/?#]*//[^/?#]*`)

// invalidUnits names the characters after the authority that are not allowed
// in a URL as they stand.
func invalidUnits(input string) (names []string) {
	rest := strings.Replace(authority.ReplaceAllString(input, ""), "#", "", 1)
	for _, char := range slices.Compact(slices.Sorted(strings.SplitSeq(rest, ""))) {
		switch {
		case char == "%":
			if strayPercent.MatchString(rest) {
				names = append(names, `a "%" that starts no escape`)
			}
		case char == " ":
			names = append(names, "a space")
		case len(whatwgurl.Validate("a:#"+char+"a")) > 0:
			names = append(names, `"`+char+`"`)
		}
	}
	return names
}

// netURLDifferences says where net/url reads input otherwise than as u, once
// for each cause.
func netURLDifferences(u whatwgurl.URL, input string) (notes []note) {
	alone, _ := whatwgurl.Parse(input)
	differences := url.Compare(input)
	for _, d := range differences {
		isEquivalent := d.Class == url.ClassEmptyPath || d.Class == url.ClassDefaultPort
		// Compare resolves a relative input against a base of its own.
		otherBase := alone != u && (d.Part == url.PartPath || d.Part == url.PartHost && d.Browser != u.Hostname())
		followsFromHost := d.Part != url.PartHost && slices.ContainsFunc(differences, func(other url.Difference) bool {
			return other.Class == d.Class && other.Part == url.PartHost
		})
		if !isEquivalent && !otherBase && !followsFromHost {
			notes = append(notes, note{text: d.String()})
		}
	}
	if _, err := url.ParseQuery(query(u)); err != nil {
		notes = append(notes, note{text: fmt.Sprintf("Go's net/url drops parameters that a browser keeps: %v.", err)})
	}
	return notes
}

// notesOnRefusal says why input is refused: by the parser, or else by --strict.
func notesOnRefusal(input string, base whatwgurl.URL) (notes []note) {
	_, err := base.Parse(input)
	for _, fault := range distinct(base.Validate(input)) {
		if err == nil || err == fault {
			notes = append(notes, faultNote(fault, fault.Error()))
		}
	}
	if err != nil && whatwgurl.CanParse(trim(input)) {
		notes = append(notes, note{text: "An invisible character or an unusual space is at the start or the end. Without it, the URL is accepted."})
	}
	if (err == whatwgurl.ErrPortInvalid || err == whatwgurl.ErrPortOutOfRange) && strings.Contains(authority.ReplaceAllString(input, ""), "@") {
		notes = append(notes, note{text: `If that is the start of a password, percent-encode the password: a "/", "?" or "#" in it ends the host.`})
	}
	if err != nil && slices.ContainsFunc(url.Compare(input), func(d url.Difference) bool {
		return d.Part == url.PartAcceptance && d.NetURL == url.Accepted
	}) {
		notes = append(notes, note{text: "Browsers refuse this URL, but Go's net/url accepts it."})
	}
	return notes
}
