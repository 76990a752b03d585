//go:build !purego

package scan

// Every arm64 processor has NEON.
const useVector = true

// runEndVector is [Class.runEnd] for at least minVector bytes.
//
//go:noescape
func runEndVector(c *Class, s string, i int) int
