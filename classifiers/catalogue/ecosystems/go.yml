# The Go toolchain and modules.

- id: go.toolchain-too-old
  title: The module needs a newer Go
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - 'note: module requires Go (?P<version>\d+(?:\.\d+)*)|requires go ?>= ?(?P<version>[\d.]+) \(running go'
      - 'invalid go version ''(?P<version>[\d.]+)'': must match format 1\.23'
      - 'go\.mod file indicates go (?P<version>[\d.]+), but maximum (?:supported version|version supported)'
      - 'unknown directive: (?:toolchain|tool|godebug)$'
      - 'package (?:slices|maps|cmp|log/slog|iter|embed|io/fs|net/netip|math/rand/v2|crypto/ecdh|unique) is not in (?:GOROOT|std)'
      - "can only use path@version syntax with 'go get'"
      - 'cannot load (?:embed|io/fs|time/tzdata|hash/maphash): malformed module path'
      - '\.go:\d+(?::\d+)?: undefined: (?:(?:any|comparable|min|max|clear)$|(?:atomic|big|binary|bits|bytes|cmp|context|debug|errors|filepath|http|io|maps|math|os|reflect|slices|slog|sort|strconv|strings|sync|time|tls|unsafe|url|x509)\.[A-Z])'
      - 'cannot find package "(?:context|embed|io/fs|math/bits|slices|maps|cmp|log/slog|net/netip|crypto/ed25519)"|unrecognized import path "(?:context|embed|io/fs|math/bits|crypto/ed25519)"'
      - '@v[\d.]+: invalid \S+ import path'
  fix:
    - fix: >-
        This needs Go {version} or later. Install it from go.dev/dl, as distributions' packages are often older, and
        check `go version`. From Go 1.21 on, `GOTOOLCHAIN=auto` fetches it for you. In CI, use `go-version-file:
        go.mod`, or a newer `golang` image.
    - fix: >-
        The code uses something that your Go does not have yet. Upgrade Go to the version that `go.mod` names, from
        go.dev/dl, as distributions' packages are often older, and check `go version`.
      fallback: true
  links:
    - https://go.dev/doc/toolchain
  examples:
    match:
      - 'go: go.mod requires go >= 1.23.0 (running go 1.21.6; GOTOOLCHAIN=local)'
      - 'main.go:4:2: package slices is not in GOROOT (/usr/lib/go-1.19/src/slices)'
      - 'main.go:9:12: undefined: atomic.Bool'
      - 'lock.go:82:18: undefined: os.CreateTemp'
      - 'go mod tidy: go.mod file indicates go 1.19, but maximum supported version is 1.17'
    no_match:
      - 'main.go:5:2: package demo/slices is not in std (/usr/local/go/src/demo/slices)'
      - 'go: downloading go1.23.0 (linux/amd64)'

- id: go.toolchain-not-available
  title: Go cannot download the toolchain that go.mod names
  category: configuration
  priority: exact
  audience: code
  match: 'download go(?P<version>1\.\d+)(?: for \S+: toolchain not available|: zip: not a valid zip file)'
  fix: >-
    Since Go 1.21, a toolchain's name has three parts. Change the line in `go.mod` to `go {version}.0`, or
    install Go {version} or later yourself.
  links:
    - https://go.dev/doc/toolchain
  examples:
    match:
      - 'go: download go1.22 for linux/amd64: toolchain not available'
    no_match:
      - 'go: download go1.99.0 for linux/amd64: toolchain not available'
      - 'go: downloading go1.22.0 (linux/amd64)'

- id: go.language-version
  title: go.mod asks for an older language version than the code uses
  category: configuration
  priority: specific
  audience: code
  match: 'requires go(?P<version>1\.\d+) or later \(-lang was set to'
  fix: >-
    The `go` line in `go.mod` decides which language features are allowed. Run `go mod edit -go={version}`,
    and `go mod vendor` again if you vendor.
  examples:
    match:
      - './main.go:4:17: cannot range over 3 (untyped int constant): requires go1.22 or later (-lang was set to go1.20; check go.mod)'
    no_match:
      - 'requires go1 or later (-lang was set to go1.20)'
      - 'go 1.22'

- id: go.module-not-tidy
  title: go.mod or go.sum is incomplete
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'missing go\.sum entry|updates to go\.(?:mod|sum) needed|no required module provides package \S+; to add it|is replaced but not required; to add it'
  fix: >-
    The code imports something that `go.mod` and `go.sum` do not record. Run `go mod tidy` and commit both
    files. In a Dockerfile, copy `go.sum` along with `go.mod`.
  examples:
    match:
      - 'main.go:4:2: missing go.sum entry for module providing package example.com/lib'
      - 'go: updates to go.mod needed; to update it:'
    no_match:
      - 'no required module provides package example.com/demo: go.mod file not found, so add it'
      - 'go: finding module for package example.com/lib'

- id: go.no-module
  title: Go found no go.mod
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'go\.mod file not found in current directory or any parent|cannot find main module|does not contain main module'
      - "'go get' is no longer supported outside a module"
  fix: >-
    Since Go 1.16, builds need a module. Change to the folder that holds `go.mod`, or create one with `go
    mod init NAME` and `go mod tidy`. To install a tool, use `go install PATH@latest` instead of `go get`.
  examples:
    match:
      - "go: go.mod file not found in current directory or any parent directory; see 'go help modules'"
    no_match:
      - 'go.mod file not found in current directory; searching any parent'
      - 'go: creating new go.mod: module demo'

- id: go.gopath-mode
  title: Go is not using modules
  category: configuration
  audience: setup
  match:
    any:
      - 'cannot find package "[\w-]+\.[\w.]+/[^"]+" in any of'
      - 'code in directory \S+ expects import "'
  fix: >-
    Go looked in `GOPATH`, which it does only when modules are off, and that mode does not understand paths such as
    `/v2`. Set `GO111MODULE=on`, or upgrade Go, which uses modules by default since 1.16. Then run `go install
    PATH@latest`, or build in a clone.
  links: ['https://github.com/schollz/progressbar/issues/46']
  examples:
    match:
      - 'main.go:5:2: cannot find package "example.com/demo/v2" in any of:'
    no_match:
      - 'main.go:5:2: cannot find package "utils" in any of:'

- id: go.inconsistent-vendoring
  title: The vendor folder does not match go.mod
  category: configuration
  priority: specific
  audience: setup
  match: 'inconsistent vendoring in \S.{0,300}:'
  fix: >-
    `go.mod` changed after `vendor/` was written. Run `go mod vendor` and commit the result, or ignore the
    folder with `-mod=mod`.
  examples:
    match:
      - 'go: inconsistent vendoring in /src/demo:'
    no_match:
      - 'Fix inconsistent vendoring in the tools module'
      - 'go: no dependencies to vendor'

- id: go.checksum-mismatch
  title: A module's checksum differs from go.sum
  category: packaging
  priority: specific
  audience: setup
  match: 'verifying \S+: checksum mismatch'
  fix: >-
    The download differs from what `go.sum` recorded. Run `go clean -modcache` and try again, in case the
    cache is damaged. If it persists, the module's tag was probably moved: ask its authors and require a new
    version. Do not turn off checksum verification.
  examples:
    match:
      - 'verifying example.com/lib@v1.2.0: checksum mismatch'
    no_match:
      - 'verifying the archive: checksum mismatch'
      - 'all modules verified'

- id: go.vcs-stamping
  title: Go cannot read the Git status of the source
  category: configuration
  priority: specific
  audience: setup
  match: 'error obtaining VCS status(?::|$)'
  fix: >-
    Since 1.18, Go asks Git about the checkout, and Git refused, usually because another user owns it, as in
    a container. If you trust the folder, run `git config --global --add safe.directory "$PWD"`. Or build
    with `-buildvcs=false`.
  examples:
    match:
      - 'error obtaining VCS status: exit status 128'
    no_match:
      - 'Pass -buildvcs=false to avoid an error obtaining VCS status in containers'
      - 'go build -buildvcs=false ./...'

- id: go.cgo-unavailable
  title: The package cannot be built with these Go settings
  category: configuration
  priority: specific
  audience: setup
  match: '(?P<constraints>build constraints exclude all Go files in)|(?P<compiler>cgo: C compiler "[^"]+" not found)|go-sqlite3 requires cgo to work|-race requires cgo'
  fix:
    - fix: cgo needs a C compiler. Install `gcc`, or name another in `CC`.
      when: {captures: {compiler: '.+'}}
    - fix: >-
        This needs cgo, which is off when cross-compiling or without a C compiler. Install `gcc` (for another target,
        a cross compiler named in `CC`) and build with `CGO_ENABLED=1`.
      check: '`go env CGO_ENABLED` shows 0'
      unless: {captures: {compiler: '.+'}}
    - fix: The package does not support this `GOOS` and `GOARCH`, or needs a `-tags` value.
      check: '`go env CGO_ENABLED` shows 1'
      when: {captures: {constraints: '.+'}}
  examples:
    match:
      - 'package example.com/demo: build constraints exclude all Go files in /src/demo'
      - 'cgo: C compiler "gcc" not found: exec: "gcc": executable file not found in $PATH'
    no_match:
      - 'cgo: C compiler "gcc" found, but not used'
      - 'CGO_ENABLED=0 go build'

- id: go.mixed-toolchains
  title: Two versions of Go are mixed
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'version "go[\d.]+" does not match go tool version'
  fix: >-
    `GOROOT` points at another Go than the `go` on `PATH`. Unset `GOROOT`, in your shell profile and IDE too, and run
    `go clean -cache`.
  examples:
    match:
      - 'compile: version "go1.21.0" does not match go tool version "go1.22.1"'
    no_match:
      - "the linter's version does not match go tool version"
      - 'go version go1.22.1 linux/amd64'

- id: go.tool-too-old
  title: A Go tool or x/ module is too old for this Go
  category: version-mismatch
  priority: specific
  audience: setup
  match: '(?P<linter>used to build golangci-lint is lower than the targeted Go version)|(?P<x_module>invalid array length -delta \* delta|//go:linkname must refer to declared function or variable)'
  fix:
    - fix: golangci-lint was built with an older Go than `go.mod` targets. Upgrade golangci-lint.
      when: {captures: {linter: '.+'}}
    - fix: >-
        An old `golang.org/x/tools` or `golang.org/x/sys` does not compile with this Go. Run `go get -u` on the module
        in the error's path and then `go mod tidy`, or install a newer release of the tool.
      audience: known-bug
      when: {captures: {x_module: '.+'}}
  examples:
    match:
      - 'internal/tokeninternal/tokeninternal.go:64:9: invalid array length -delta * delta (constant -256 of type int64)'
      - "Error: can't load config: the Go language version (go1.22) used to build golangci-lint is lower than the targeted Go version (1.23)"
    no_match:
      - 'the Go used to build golangci-lint is later, not lower, than the targeted Go version'
      - 'main.go:4:9: invalid array length n'

- id: go.proxy-unreachable
  title: Go cannot reach its module proxy
  category: network
  priority: specific
  audience: setup
  match: 'Get "?https://\S+/@(?:v/|latest)\S* (?:dial tcp [\d\[]|read tcp |net/http: |proxyconnect |EOF|unexpected EOF)'
  fix: >-
    Go could not connect to the module proxy. Try again. If your network blocks it, name a mirror that you
    can reach and trust with `go env -w GOPROXY=URL,direct`, or set `HTTPS_PROXY`. A Docker build needs the
    setting too, as an `ENV` or `--build-arg`.
  examples:
    match:
      - 'go: example.com/lib@v1.0.0: Get "https://example.com/lib/@v/v1.0.0.mod": dial tcp 192.0.2.1:443: i/o timeout'
    no_match:
      - 'Get "https://example.com/api/items": dial tcp 192.0.2.1:443: i/o timeout'
      - 'go: downloading example.com/lib v1.0.0'

- id: go.compile-error
  title: Go code does not compile
  category: compile-error
  priority: fallback
  audience: setup
  match: '\.go:\d+:\d+: (?:(?P<undefined>undefined: )|cannot use |syntax error: |declared and not used|not enough arguments|too many arguments)'
  fix:
    - fix: >-
        Go turns cgo off when cross-compiling or with `CGO_ENABLED=0`, and then leaves out every file that imports
        `"C"`. If the undefined names come from such a package, build with `CGO_ENABLED=1` and a C compiler for the
        target in `CC`.
      when: {captures: {undefined: '.+'}, present: 'CGO_ENABLED=.?0|GOOS=\w+ .{0,80}go (?:build|install)'}
  examples:
    match:
      - './main.go:8:2: undefined: helper'
    no_match:
      - 'main_test.go:12: cannot use the cache, starting afresh'
      - 'main_test.go:12: starting the server'

- id: go.install-needs-version
  title: go install needs a version
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - "'go install' requires a version when current directory is not in a module"
      - 'go install: version is required when current directory'
  fix: Outside a module, a tool is installed by its path and version. Run `go install PATH@latest`.
  links: ['https://github.com/xxxserxxx/gotop/issues/194']
  examples:
    match:
      - "go: 'go install' requires a version when current directory is not in a module"
    no_match:
      - 'go install: version is required when current folder is not a module directory'
      - 'go: downloading example.com/tool v1.2.0'

- id: go.install-with-replace
  title: go install refuses a module with replace directives
  category: packaging
  priority: specific
  audience: setup
  match:
    any:
      - 'more (?:replace|exclude) directives\. It must not contain'
  fix: >-
    `go install PATH@VERSION` cannot build a module whose `go.mod` has `replace` lines. Clone the repository and run `go
    install` inside it, or use a prebuilt release. The repair is to remove those lines and tag a new version.
  links: ['https://github.com/searKing/golang/issues/20', 'https://github.com/rasky/g64drive/issues/2']
  examples:
    match:
      - 'more replace directives. It must not contain directives that would cause'
    no_match:
      - 'has more build directives. It must not contain spaces'
      - 'replace example.com/a => ../a'

- id: go.module-renamed
  title: A module is required under another path than it declares
  category: packaging
  priority: specific
  audience: setup
  match:
    any:
      - 'module declares its path as: (?P<path>\S+)'
      - 'parsing go\.mod: unexpected module path "(?P<path>[^"]+)"'
  fix: >-
    That version of the module calls itself {path}. Import or install it by that path, or clone the repository and
    build there. If a dependency requires the old path, upgrade that dependency, or map the old path to the new one
    with a `replace` line.
  links: ['https://github.com/modelpack/modctl/issues/307']
  examples:
    match:
      - 'module declares its path as: example.com/new/tool'
    no_match:
      - 'go: parsing go.mod: unexpected module path format'
      - 'module example.com/new/tool'

- id: go.package-not-in-module
  title: The module has no package at that path
  category: configuration
  priority: specific
  audience: setup
  match: 'module \S+ found(?: \(\S+\))?, but does not contain package \S'
  fix: >-
    The package has moved, or is not in that version. A program is often under `cmd/`, as in `go install
    MODULE/cmd/NAME@latest`, and versions from 2 on have `/v2` in their path. For an import, require a version that
    still has the package, or update the code that imports it.
  examples:
    match:
      - 'go: module example.com/tool@latest found (v1.2.0), but does not contain package example.com/tool'
    no_match:
      - 'module example.com/tool not found, but does not contain package docs anyway'
      - 'go: found example.com/tool in example.com/tool v1.2.0'

- id: go.module-not-fetched
  title: Go cannot find this module version
  category: missing-dependency
  audience: setup
  match:
    any:
      - 'verifying (?:module|go\.mod): .{1,400}(?:410 Gone|404 Not Found)'
      - '\S+@\S+.{0,200}: unknown revision \S'
  fix:
    - fix: The module is private. Set `GOPRIVATE` to its path prefix, and give Git credentials that can read it.
      check: The repository needs a login
    - fix: >-
        That tag or commit does not exist. Choose one from `go list -m -versions MODULE`; for `v0.0.0`, copy the
        `replace` lines of the module that requires it.
      check: The repository is public
  examples:
    match:
      - 'go: example.com/demo@v1.2.0: invalid version: unknown revision v1.2.0'
    no_match:
      - "fatal: ambiguous argument 'v1': unknown revision or path not in the working tree."
      - 'go: downloading example.com/demo v1.2.0'

- id: go.import-not-in-module
  title: Go took the import for a standard package
  category: configuration
  audience: setup
  match: 'package (?P<path>[\w/-]+) is not in (?:GOROOT|std) \('
  fix:
    - fix: >-
        Begin the import with the `module` name from `go.mod`, and build from inside that module. If the package is
        generated, generate it first.
      check: >-
        {path} is part of the project
    - fix: It came in a later Go. Install the version that `go.mod` names.
      check: >-
        {path} is in the standard library
  examples:
    match:
      - 'main.go:5:2: package demo/utils is not in std (/usr/local/go/src/demo/utils)'
    no_match:
      - 'package example.com/demo is not in std (see go.mod)'
      - 'go: finding module for package example.com/demo'

- id: go.embedded-files-missing
  title: Files that the program embeds have not been built
  category: configuration
  audience: setup
  match: '\.go:\d+:\d+: pattern (?P<pattern>\S+): no matching files found'
  fix: >-
    `go:embed` needs {pattern}, which is usually a build product that Git does not hold, such as the web front end.
    Build that first (often `npm install` and `npm run build` in its folder), or use the project's own build script
    instead of `go build` or `go install`.
  links: ['https://github.com/zincsearch/zincsearch/issues/699']
  examples:
    match:
      - 'main.go:23:12: pattern web/dist: no matching files found'
    no_match:
      - 'copy: pattern docs/*.md: no matching files found, skipping main.go'

- id: go.other-system-call
  title: The code uses a system call that the target system lacks
  category: compile-error
  priority: broad
  audience: setup
  match: '\.go:\d+(?::\d+)?: undefined: (?P<name>(?:syscall|unix|windows)\.[A-Z]\w*)'
  fix:
    - fix: >-
        {name} does not exist for this `GOOS` and `GOARCH`. Build for a system that the project supports, or use a
        release that supports yours. To port the code, move the call into a file with a `//go:build` line for the
        systems that have it.
      unless: {captures: {name: 'unix\..*'}}
  links: ['https://github.com/golang/go/issues/32181']
  examples:
    match:
      - 'runner.go:95:9: undefined: syscall.Setrlimit'
    no_match:
      - 'runner.go:95:9: undefined: syscall'
