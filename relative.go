package whatwgurl

import "strings"

// MakeRelative returns a short reference that [URL.Parse] resolves against u to
// exactly target. It returns target's href if the two differ before the path,
// or if no path, query or fragment would do.
func (u URL) MakeRelative(target URL) string {
	if u.href[:u.path] == target.href[:target.path] || !u.HasHost() {
		// The parser has the last word, so its quirks need not be repeated here.
		for _, ref := range u.referencesTo(target) {
			if resolved, err := u.Parse(ref); err == nil && resolved == target {
				return ref
			}
		}
	}
	return target.href
}

// referencesTo returns two references that may lead to target, the better first.
func (u URL) referencesTo(target URL) [2]string {
	fromRoot := target.href[target.path:]
	if strings.HasPrefix(fromRoot, "//") {
		fromRoot = pathMarker + fromRoot
	}
	var nearby string
	switch samePath := u.pathPart() == target.pathPart(); {
	case samePath && u.queryPart() == target.queryPart():
		nearby = target.fragmentPart()
	case samePath && target.HasQuery():
		nearby = target.href[target.query:]
	default:
		steps, shared := stepsBetween(u.pathPart(), target.pathPart())
		nearby = steps + target.href[int(target.path)+shared:]
	}
	if len(fromRoot) < len(nearby) {
		return [...]string{fromRoot, nearby}
	}
	return [...]string{nearby, fromRoot}
}

// stepsBetween returns the dot segments that lead from one path to the last
// directory that it shares with another, and the length of that directory.
func stepsBetween(from, to string) (steps string, shared int) {
	for i := 0; i < min(len(from), len(to)) && from[i] == to[i]; i++ {
		if from[i] == '/' {
			shared = i + 1
		}
	}
	steps = strings.Repeat("../", strings.Count(from[shared:], "/"))
	// On its own, such a segment would not be read as the start of a path.
	if first, _ := cutAt(to[shared:], '/'); steps == "" && (first == "" || strings.ContainsAny(first, ":|")) {
		steps = "./"
	}
	return steps, shared
}
