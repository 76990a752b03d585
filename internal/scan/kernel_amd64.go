//go:build !purego

package scan

import "golang.org/x/sys/cpu"

var useVector = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

// runEndVector is [Class.runEnd] for at least minVector bytes.
//
//go:noescape
func runEndVector(c *Class, s string, i int) int

// ends is [Nest.Ends]. It passes to endsInTurn what it cannot scan itself,
// so that the common case costs a single call.
//
//go:noescape
func ends(n *Nest, s string, from int) (inner, middle, outer int)
