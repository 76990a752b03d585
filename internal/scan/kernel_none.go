//go:build purego || !(amd64 || arm64)

package scan

const useVector = false

func runEndVector(*Class, string, int) int { panic("unreachable") }
