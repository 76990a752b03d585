//go:build purego || !amd64

package scan

func ends(n *Nest, s string, from int) (inner, middle, outer int) {
	return endsInTurn(n, s, from)
}
