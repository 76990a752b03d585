package url

import "github.com/whatwgurl/whatwgurl"

// ParseWithBoth is [Parse] without its shortcut for plain links.
func ParseWithBoth(rawURL string) (*URL, error) { return parseWithBoth(rawURL, whatwgurl.URL{}) }

// Reasons has an entry for each class.
var Reasons = reasons
