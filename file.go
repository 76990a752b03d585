package whatwgurl

// fileState takes in the file slash state.
// https://url.spec.whatwg.org/#file-state
func (p *parser) fileState(s string) Error {
	s, oneSlash := p.cutSlash(s)
	if rest, twoSlashes := p.cutSlash(s); twoSlashes {
		return p.fileHostState(rest)
	}
	if p.base.schemeKind() != schemeFile {
		p.beginAuthority("", "")
		p.beginPath()
		p.pathState(s)
		return noError
	}

	p.startWithAuthority(p.base)
	switch {
	case startsWithDriveLetter(s):
		if !oneSlash {
			p.report(ErrFileInvalidWindowsDriveLetter)
		}
		p.pathState(s)
	case oneSlash:
		p.write(driveOf(p.base.pathPart()))
		p.pathState(s)
	default:
		p.relativePath(s)
	}
	return noError
}

// https://url.spec.whatwg.org/#file-host-state
func (p *parser) fileHostState(s string) Error {
	p.beginAuthority("", "")
	if startsWithDriveLetter(s) {
		p.report(ErrFileInvalidWindowsDriveLetterHost)
		p.beginPath()
		p.writeDriveLetter(s[0])
		if rest, more := p.cutSlash(s[2:]); more {
			p.pathState(rest)
		} else {
			p.afterPath(rest)
		}
		return noError
	}
	n := p.segmentLength(s)
	if err := p.parseFileHost(s[:n]); err != noError {
		return err
	}
	p.pathStartState(s[n:])
	return noError
}

// localFileHost means the same as no host in a file URL, and is dropped.
const localFileHost = "localhost"

func (p *parser) parseFileHost(host string) Error {
	if host == "" {
		return noError
	}
	err := p.parseHost(host)
	if p.text()[p.host:] == localFileHost {
		p.truncate(int(p.host))
	}
	return err
}

func (p *parser) writeDriveLetter(letter byte) {
	p.writeByte('/')
	p.writeByte(letter)
	p.writeByte(':')
}

// https://url.spec.whatwg.org/#start-with-a-windows-drive-letter
func startsWithDriveLetter(s string) bool {
	return len(s) >= 2 && isAlpha(s[0]) && (s[1] == ':' || s[1] == '|') &&
		(len(s) == 2 || delimiterBytes.Has(s[2]))
}

// driveOf returns the first segment of a parsed path, with its slash, if that
// is a normalized Windows drive letter.
func driveOf(path string) string {
	if startsWithDriveLetter(withoutDelimiter(path)) && path[2] == ':' {
		return path[:len("/C:")]
	}
	return ""
}
