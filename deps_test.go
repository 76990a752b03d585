package whatwgurl_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// TestLightDependencies keeps the binaries of those who only parse small.
func TestLightDependencies(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", ".").Output()
	deps := strings.Fields(string(out))
	if err != nil || !slices.Contains(deps, "net/netip") {
		t.Fatalf("go list printed %q: %v", out, err)
	}
	for _, heavy := range []string{"net/http", "golang.org/x/net/publicsuffix", "golang.org/x/text/encoding/charmap", "golang.org/x/text/encoding/japanese"} {
		if slices.Contains(deps, heavy) {
			t.Errorf("the root package links %s", heavy)
		}
	}
}
