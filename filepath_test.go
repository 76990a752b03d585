package whatwgurl_test

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/whatwgurl/whatwgurl"
)

const (
	unix    = whatwgurl.UnixPaths
	windows = whatwgurl.WindowsPaths
)

type fileCase struct {
	style    whatwgurl.PathStyle
	from, to string
	err      error
}

// exactFiles hold from a path to a URL, and back.
var exactFiles = []fileCase{
	{unix, "/", "file:///", nil},
	{unix, "/srv/dir/", "file:///srv/dir/", nil},
	{unix, "/a b/%41?#\\\t\n é\xff ", "file:///a%20b/%2541%3F%23%5C%09%0A%20%C3%A9%FF%20", nil},
	{unix, "/C|/%2e%2e", "file:///C%7C/%252e%252e", nil},
	{windows, `C:\`, "file:///C:/", nil},
	{windows, `c:\a b\#1\`, "file:///c:/a%20b/%231/", nil},
	{windows, `\\server\share`, "file://server/share", nil},
	{windows, `\\server\share\`, "file://server/share/", nil},
	{windows, `\\bücher\c$\a`, "file://xn--bcher-kva/c$/a", nil},
	{windows, `\\192.0.2.1\my share\a`, "file://192.0.2.1/my%20share/a", nil},
}

func TestFromFilePath(t *testing.T) {
	for _, tt := range append([]fileCase{
		{unix, "//a//../b/.", "file:///b", nil},
		{unix, "/C:/../a", "file:///a", nil},
		{unix, "", "", whatwgurl.ErrFilePathRelative},
		{unix, `C:\a`, "", whatwgurl.ErrFilePathRelative},
		{unix, "/a\x00", "", whatwgurl.ErrFilePathByte},
		{windows, `C:/a\\b\..\..\..\c`, "file:///C:/c", nil},
		{windows, `\\SERVER\share\..\a`, "file://server/share/a", nil},
		{windows, `\\?\C:\a`, "file:///C:/a", nil},
		{windows, `\\?\UNC\server\share\a`, "file://server/share/a", nil},
		{windows, `\\?\unc\server\share`, "file://server/share", nil},
		{windows, `\\2024\share`, "", whatwgurl.ErrFileHost},
		{windows, `\\010.0.0.1\share`, "", whatwgurl.ErrFileHost},
		{windows, `C:?\a`, "", whatwgurl.ErrFilePathRelative},
		{windows, `C:`, "", whatwgurl.ErrFilePathRelative},
		{windows, `C:a\b`, "", whatwgurl.ErrFilePathRelative},
		{windows, `\a`, "", whatwgurl.ErrFilePathRelative},
		{windows, `\\server`, "", whatwgurl.ErrFileHost},
		{windows, `\\server\..\a`, "", whatwgurl.ErrFileHost},
		{windows, `\\.\pipe\a`, "", whatwgurl.ErrFileHost},
		{windows, `\\localhost\c$\a`, "", whatwgurl.ErrFileHost},
		{windows, `\\a%41\share`, "", whatwgurl.ErrFileHost},
		{windows, `\\a@b\share`, "", whatwgurl.ErrFileHost},
	}, exactFiles...) {
		u, err := whatwgurl.FromFilePath(tt.from, tt.style)
		if u.Href() != tt.to || !errors.Is(err, tt.err) {
			t.Errorf("%q: got %q, %v; want %q, %v", tt.from, u, err, tt.to, tt.err)
		}
		checkInvariants(t, u)
	}
}

func TestFilePath(t *testing.T) {
	cases := []fileCase{
		{unix, "file://localhost/a?q#f", "/a", nil},
		{unix, "file:///a%2f..", "", whatwgurl.ErrFilePathByte},
		{unix, "file:///a%00", "", whatwgurl.ErrFilePathByte},
		{unix, "file://server/a", "", whatwgurl.ErrFileHost},
		{unix, "https://h/a", "", whatwgurl.ErrNotFileURL},
		{windows, "file:///c%3A/a", `c:\a`, nil},
		{windows, "file:///C|", `C:\`, nil},
		{windows, "file:///C:/a%5C..", "", whatwgurl.ErrFilePathByte},
		{windows, "file:///C:/a%2F..", "", whatwgurl.ErrFilePathByte},
		{windows, "file:///a", "", whatwgurl.ErrFilePathRelative},
		{windows, "file:///C:a", "", whatwgurl.ErrFilePathRelative},
		{windows, "file:////server/share", "", whatwgurl.ErrFileHost},
		{windows, "file://server/", "", whatwgurl.ErrFileHost},
		{windows, "file://./pipe/a", "", whatwgurl.ErrFileHost},
		{windows, "file://[::1]/share", "", whatwgurl.ErrFileHost},
	}
	for _, tt := range exactFiles {
		cases = append(cases, fileCase{tt.style, tt.to, tt.from, nil})
	}
	for _, tt := range cases {
		if got, err := whatwgurl.MustParse(tt.from).FilePath(tt.style); got != tt.to || !errors.Is(err, tt.err) {
			t.Errorf("%s: got %q, %v; want %q, %v", tt.from, got, err, tt.to, tt.err)
		}
	}
}

func TestFilePathOnLocalhost(t *testing.T) {
	u := whatwgurl.MustParse("http://localhost/a")
	u.SetProtocol("file")
	if got, err := u.FilePath(unix); got != "/a" {
		t.Errorf("%s: got %q, %v", u, got, err)
	}
}

func TestNativePaths(t *testing.T) {
	name := filepath.Join(t.TempDir(), "a #1.txt")
	u, _ := whatwgurl.FromFilePath(name, whatwgurl.NativePaths)
	if got, err := u.FilePath(whatwgurl.NativePaths); got != name {
		t.Errorf("%q came back as %q, %v", name, got, err)
	}
}

func FuzzFilePath(f *testing.F) {
	for _, tt := range exactFiles {
		f.Add(tt.from)
	}
	f.Fuzz(func(t *testing.T, name string) {
		for _, style := range []whatwgurl.PathStyle{unix, windows} {
			u, err := whatwgurl.FromFilePath(name, style)
			if err != nil {
				continue
			}
			checkInvariants(t, u)
			back, err := u.FilePath(style)
			if again, _ := whatwgurl.FromFilePath(back, style); again != u {
				t.Errorf("%q gives %s, then %q and %v, then %s", name, u, back, err, again)
			}
		}
	})
}
