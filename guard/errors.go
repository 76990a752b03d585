package guard

import (
	"errors"
	"fmt"
)

// ErrRefused matches every refusal, through [errors.Is]. It tells a URL that is
// not worth another try from a network that failed.
var ErrRefused = errors.New("guard: URL refused")

// The rules by which a URL is refused. Test for one with [errors.Is]. A refusal
// holds none of the URL, so it is safe to log.
var (
	ErrMalformed        = rule("it is malformed") // comes with the cause, often a [whatwgurl.Error]
	ErrOtherOrigin      = rule("its scheme, host or port is not the base's")
	ErrScheme           = rule("the scheme is not allowed (Config.Schemes)")
	ErrCredentials      = rule("it has a username or password (Config.AllowCredentials)")
	ErrHostDenied       = rule("the host is denied (Config.DenyHosts)")
	ErrHostNotAllowed   = rule("the host is not among those allowed (Config.AllowHosts)")
	ErrNotPublic        = rule("the address is not public (Config.AllowNetworks)")
	ErrPort             = rule("the port is not allowed (Config.Ports)")
	ErrTooManyRedirects = rule(fmt.Sprintf("it redirects more than %d times", maxRedirects))
)

func rule(text string) error { return fmt.Errorf("%w: %s", ErrRefused, text) }

func malformed(cause error) error { return fmt.Errorf("%w: %w", ErrMalformed, cause) }
