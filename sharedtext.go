package whatwgurl

import (
	"sync/atomic"
	"unsafe"
)

// A sharedText is a string with amortised append. Unlike a slice or a
// strings.Builder it is safe to copy, also across goroutines: copies share an
// array, but only the first to claim the bytes after its end may write there.
type sharedText struct {
	array  *textArray // nil if there never was any text
	length int
}

type textArray struct {
	bytes   []byte
	claimed atomic.Uintptr // the bytes before this index never change
}

func newSharedText(s string) sharedText {
	// The array is full, so it is never written to.
	return sharedTextIn(unsafe.Slice(unsafe.StringData(s), len(s)))
}

// sharedTextIn takes over text, and its spare capacity.
func sharedTextIn(text []byte) sharedText {
	array := &textArray{bytes: text[:cap(text)]}
	array.claimed.Store(uintptr(len(text)))
	return sharedText{array, len(text)}
}

func (t sharedText) String() string {
	if t.length == 0 {
		return ""
	}
	return asString(t.array.bytes[:t.length])
}

func (t *sharedText) append(s string) {
	end := t.length + len(s)
	if t.array != nil && end <= len(t.array.bytes) && t.array.claimed.CompareAndSwap(uintptr(t.length), uintptr(end)) {
		t.length += copy(t.array.bytes[t.length:], s)
		return
	}
	*t = sharedTextIn(append(append(make([]byte, 0, 2*end), t.String()...), s...))
}
