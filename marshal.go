package whatwgurl

import (
	"database/sql/driver"
	"log/slog"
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

// LogValue implements [slog.LogValuer]. The value is [URL.Redacted].
func (u URL) LogValue() slog.Value { return slog.StringValue(u.Redacted()) }
