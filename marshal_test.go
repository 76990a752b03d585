package whatwgurl_test

import (
	"bytes"
	"database/sql"
	"database/sql/driver"
	"encoding"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/whatwgurl/whatwgurl"
)

var _ interface {
	encoding.TextAppender
	sql.Scanner
} = new(whatwgurl.URL)

func TestJSON(t *testing.T) {
	type record struct {
		Set, Zero whatwgurl.URL
		Keys      map[whatwgurl.URL]int
	}
	u := whatwgurl.MustParse("https://u:p@h/a")
	data, err := json.Marshal(record{Set: u, Keys: map[whatwgurl.URL]int{u: 1}})
	if want := `{"Set":"https://u:p@h/a","Zero":"","Keys":{"https://u:p@h/a":1}}`; string(data) != want {
		t.Fatalf("got %s, %v; want %s", data, err, want)
	}
	got := record{Zero: u}
	if err := json.Unmarshal(data, &got); err != nil || got.Set != u || !got.Zero.IsZero() || got.Keys[u] != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
	if text, _ := u.AppendText([]byte("at ")); string(text) != "at https://u:p@h/a" {
		t.Errorf("AppendText gives %q", text)
	}
}

func TestScanAndValue(t *testing.T) {
	const old = "https://old.test/"
	for _, tt := range []struct {
		src, want driver.Value
		err       error
	}{
		{"HTTPS://h", "https://h/", nil},
		{[]byte("https://h/"), "https://h/", nil},
		{nil, nil, nil},
		{"", nil, nil},
		{"h/a", old, whatwgurl.ErrMissingSchemeNonRelativeURL},
		{[]byte("https://"), old, whatwgurl.ErrHostMissing},
		{int64(1), old, whatwgurl.ErrScanType},
	} {
		u := whatwgurl.MustParse(old)
		err := u.Scan(tt.src)
		if buffer, ok := tt.src.([]byte); ok {
			clear(buffer) // as a driver may
		}
		if got, _ := u.Value(); got != tt.want || !errors.Is(err, tt.err) {
			t.Errorf("%v: got %v, %v; want %v, %v", tt.src, got, err, tt.want, tt.err)
		}
	}
}

func TestLogHidesPassword(t *testing.T) {
	var out strings.Builder
	u := whatwgurl.MustParse("https://u:secret@h/")
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "value", u, "pointer", &u)
	fmt.Fprintf(&out, "%#v", struct{ U whatwgurl.URL }{u})
	if got := out.String(); strings.Count(got, `"https://u:xxxxx@h/"`) != 3 {
		t.Errorf("logged %s", got)
	}
}

func TestOtherTypesMarshal(t *testing.T) {
	const input = "https://u@h:1/?a=b c"
	u := whatwgurl.MustParse(input)
	got, err := json.Marshal(struct {
		H whatwgurl.Host
		O whatwgurl.Origin
		P *whatwgurl.SearchParams
		E []whatwgurl.Error
	}{u.ParsedHost(), u.Origin(), u.SearchParams(), whatwgurl.Validate(input)})
	if want := `{"H":"h","O":"https://h:1","P":"a=b+c","E":["invalid-credentials","invalid-URL-unit"]}`; string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}

	var out strings.Builder
	slog.New(slog.NewTextHandler(&out, nil)).Info("", "err", whatwgurl.ErrHostMissing)
	if !strings.Contains(out.String(), `err="the host is missing"`) {
		t.Errorf("logged %s", &out)
	}
}

func TestGob(t *testing.T) {
	var stream bytes.Buffer
	var got whatwgurl.URL
	want := whatwgurl.MustParse("https://u:p@h/a")
	if err := errors.Join(gob.NewEncoder(&stream).Encode(want), gob.NewDecoder(&stream).Decode(&got)); got != want {
		t.Errorf("got %s, %v", got, err)
	}
}
