package whatwgurl

import (
	"database/sql/driver"
	"log/slog"
	"strconv"
)

// MarshalText implements [encoding.TextMarshaler]. The text is [URL.Href].
func (u URL) MarshalText() ([]byte, error) { return []byte(u.href), nil }

// AppendText implements [encoding.TextAppender].
func (u URL) AppendText(b []byte) ([]byte, error) { return append(b, u.href...), nil }

// UnmarshalText implements [encoding.TextUnmarshaler]. Empty text is the zero
// URL. On an error, u is unchanged.
func (u *URL) UnmarshalText(text []byte) error {
	if len(text) > MaxLength {
		return ErrTooLong
	}
	return u.setText(string(text))
}

func (u *URL) setText(text string) error {
	if text == "" {
		*u = URL{}
		return nil
	}
	return u.SetHref(text)
}

// MarshalBinary implements [encoding.BinaryMarshaler] as [URL.MarshalText] does.
func (u URL) MarshalBinary() ([]byte, error) { return u.MarshalText() }

// UnmarshalBinary implements [encoding.BinaryUnmarshaler] as [URL.UnmarshalText] does.
func (u *URL) UnmarshalBinary(data []byte) error { return u.UnmarshalText(data) }

// Scan implements [database/sql.Scanner]. NULL and empty text are the zero
// URL. On an error, u is unchanged.
func (u *URL) Scan(src any) error {
	switch src := src.(type) {
	case nil:
		return u.setText("")
	case string:
		return u.setText(src)
	case []byte:
		return u.UnmarshalText(src)
	}
	return ErrScanType
}

// Value implements [driver.Valuer]. The value is [URL.Href], or NULL for the
// zero URL.
func (u URL) Value() (driver.Value, error) {
	if u.IsZero() {
		return nil, nil
	}
	return u.href, nil
}

// LogValue implements [slog.LogValuer]. The value is [URL.Redacted]. Package
// slog asks only a URL that is logged directly: one inside a slice or struct is
// marshalled or printed, password included.
func (u URL) LogValue() slog.Value { return slog.StringValue(u.Redacted()) }

// GoString implements [fmt.GoStringer], so that the verb %#v hides any password.
func (u URL) GoString() string {
	if u.IsZero() {
		return "whatwgurl.URL{}"
	}
	return "whatwgurl.MustParse(" + strconv.Quote(u.Redacted()) + ")"
}

// MarshalText implements [encoding.TextMarshaler]. The text is [Host.String].
func (h Host) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// MarshalText implements [encoding.TextMarshaler]. The text is [Origin.String].
func (o Origin) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// MarshalText implements [encoding.TextMarshaler]. The text is [SearchParams.String].
func (p SearchParams) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// MarshalText implements [encoding.TextMarshaler]. The text is [Error.Name].
func (e Error) MarshalText() ([]byte, error) { return []byte(e.Name()), nil }

// LogValue implements [slog.LogValuer], so that logs have the plain words.
func (e Error) LogValue() slog.Value { return slog.StringValue(e.Error()) }
