//go:build linux || darwin

package scan

import (
	"syscall"
	"testing"
)

// A read outside the string crashes this test.
func TestStringsBesideUnreadablePages(t *testing.T) {
	size := syscall.Getpagesize()
	pages, err := syscall.Mmap(-1, 0, 3*size, syscall.PROT_NONE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	defer syscall.Munmap(pages)
	page := pages[size : 2*size]
	if err := syscall.Mprotect(page, syscall.PROT_READ|syscall.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	for i := range page {
		page[i] = 'a'
	}
	for length := range maxLength + 1 {
		for from := 1; from <= length+1; from++ {
			check(t, page[:length], from)
			check(t, page[size-length:], from)
		}
	}
}
