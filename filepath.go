package whatwgurl

import (
	"path"
	"runtime"
	"strings"
)

// A PathStyle is the rules by which an operating system writes file paths.
type PathStyle uint8

// The styles of file path.
const (
	NativePaths  PathStyle = iota // those of the system that the program runs on
	UnixPaths                     // "/srv/a.txt"
	WindowsPaths                  // `C:\srv\a.txt` or `\\server\share\a.txt`
)

func (s PathStyle) isWindows() bool {
	return s == WindowsPaths || s == NativePaths && runtime.GOOS == "windows"
}

// FromFilePath returns the file: URL of an absolute path. It resolves "." and
// ".." without looking at the file system, and keeps a trailing separator.
func FromFilePath(name string, style PathStyle) (URL, error) {
	if len(name) > MaxLength {
		return URL{}, ErrTooLong
	}
	if strings.Contains(name, "\x00") {
		return URL{}, ErrFilePathByte
	}
	var p parser
	p.scheme = p.writeScheme("file")
	p.beginAuthority("", "")
	var volume string
	if style.isWindows() {
		var err Error
		if volume, name, err = p.parseWindowsVolume(strings.ReplaceAll(name, `\`, "/")); err != noError {
			return URL{}, err
		}
	} else if !strings.HasPrefix(name, "/") {
		return URL{}, ErrFilePathRelative
	}

	p.beginPath()
	p.writeEncoded(volume, filePathSet)
	if name != "" {
		p.writeEncoded(path.Clean(name), filePathSet)
	}
	if strings.HasSuffix(name, "/") && !strings.HasSuffix(p.pathText(), "/") {
		p.writeByte('/')
	}
	p.endPath()
	p.endQuery()
	return p.finish()
}

// parseWindowsVolume takes a Windows path with forward slashes. It writes any
// server as the host, and returns the drive or share, after a slash.
func (p *parser) parseWindowsVolume(name string) (volume, rest string, err Error) {
	name, isUNC := strings.CutPrefix(name, "//")
	if long, ok := strings.CutPrefix(name, "?/"); ok && isUNC {
		first, rest := cutAt(long, '/')
		if name, isUNC = long, strings.EqualFold(first, "UNC"); isUNC {
			name = withoutDelimiter(rest)
		}
	}
	first, rest := cutAt(name, '/')
	if !isUNC {
		if driveOf("/"+first) != "/"+first || rest == "" {
			return "", "", ErrFilePathRelative
		}
		return "/" + first, rest, noError
	}
	share, rest := cutAt(withoutDelimiter(rest), '/')
	err = p.parseFileHost(PercentEncode(first, filePathSet))
	// The server "2024" must not become the address 0.0.7.232.
	if host := p.text()[p.host:]; err != noError || !isShare(host, share) || endsInNumber(host) && host != first {
		return "", "", ErrFileHost
	}
	return "/" + share, rest, noError
}

// isShare reports whether a URL's host and first segment name a network share.
// The host "." would name a device instead, and a URL cannot keep "localhost".
func isShare(host, share string) bool {
	return strings.Trim(host, ".") != "" && host[0] != '[' && strings.Trim(share, ".") != "" && !strings.ContainsAny(share, ":|")
}

// FilePath returns the absolute path that a file: URL names, ignoring any query
// or fragment. It refuses a segment that decodes to a separator or a NUL. Only
// Windows paths can have a host, which gives a path on the network.
//
// The path may name any file or device. To confine it, see [os.Root].
func (u URL) FilePath(style PathStyle) (string, error) {
	if u.schemeKind() != schemeFile {
		return "", ErrNotFileURL
	}
	name := PercentDecode(u.pathPart())
	if strings.Count(name, "/") > strings.Count(u.pathPart(), "/") || strings.Contains(name, "\x00") {
		return "", ErrFilePathByte
	}
	host := u.ParsedHost()
	if host.text == localFileHost { // which only SetProtocol keeps
		host = Host{kind: HostEmpty}
	}
	if style.isWindows() {
		return windowsPath(host, name)
	}
	if host.kind != HostEmpty {
		return "", ErrFileHost
	}
	return name, nil
}

// windowsPath takes the host and the decoded path of a file: URL.
func windowsPath(host Host, name string) (string, error) {
	first, rest := cutAt(name[1:], '/')
	switch {
	case strings.Contains(name, `\`):
		return "", ErrFilePathByte
	case host.kind != HostEmpty && !isShare(host.text, first), strings.HasPrefix(name, "//"):
		return "", ErrFileHost
	case host.kind != HostEmpty:
		name = "//" + host.Unicode() + name
	case driveOf(name) != "/"+first:
		return "", ErrFilePathRelative
	case rest == "":
		name = first + "/" // without it, "C:" is that drive's working directory
	default:
		name = name[1:]
	}
	return strings.ReplaceAll(name, "/", `\`), nil
}
