- id: autotools.step-failed
  title: A step of configure or autoreconf failed
  category: configuration
  role: cascade
  priority: fallback
  match:
    any:
      - 'See [`'']config\.log'' for more details'
      - 'autoreconf(?:-[\d.]+)?: (?:error: )?\S{1,100} failed with exit status'
      - 'configure: error: \S{0,200}configure failed for'
      - 'configure: error: in [`'']'
  examples:
    match: ["See `config.log' for more details", 'autoreconf: error: aclocal failed with exit status: 1']
    no_match:
      - 'config.status: creating config.h'
      - 'autoreconf: running: aclocal (an earlier run failed with exit status 1)'

- id: autotools.configure-error
  title: The configure script stopped
  category: configuration
  priority: fallback
  match: 'configure: error: (?!in [`'']|\S{0,200}configure failed for)\S'
  examples:
    match: ['configure: error: unknown value for --with-backend']
    no_match: ["configure: error: in `/src':"]

- id: autotools.missing-header
  title: A header that configure requires is missing
  category: missing-dependency
  audience: setup
  match:
    - 'checking for (?P<header>[\w+/.-]{1,100}\.h(?:pp)?)\.\.\. no'
    - {pattern: 'configure: error: ', within: 1}
  fix: 'The last check failed to find {header}. {header.install} Then run `./configure` again.'
  examples:
    match: ["checking for zlib.h... no\nconfigure: error: zlib is required"]
    no_match: ["checking for zlib.h... no\nchecking for unistd.h... yes\nconfigure: error: bad option"]

- id: autotools.missing-library
  title: A library that configure requires is missing
  category: missing-dependency
  audience: setup
  match:
    - 'checking for \w{1,100} in -l(?P<library>[\w+.-]{1,60}?)\.\.\. no'
    - {pattern: 'configure: error: ', within: 1}
  fix: 'The last check failed to link {library}. {library.install} If it is in a prefix of its own, pass `LDFLAGS=-L...` and `CPPFLAGS=-I...` to `./configure`.'
  examples:
    match: ["checking for deflate in -lz... no\nconfigure: error: zlib is required"]
    no_match: ["checking for deflate in -lz... yes\nconfigure: error: bad option"]

- id: autotools.missing-program
  title: A program that configure requires is missing
  category: missing-dependency
  audience: setup
  match:
    - 'checking for (?P<command>bison|flex|gperf|nasm|yasm|swig|m4|perl|makeinfo|msgfmt|xsltproc|pkg-config|gawk|doxygen|re2c|help2man|protoc)\.\.\. no'
    - {pattern: 'configure: error: ', within: 2}
  fix: '`configure` did not find {command}. {command.install} Then run it again.'
  examples:
    match: ["checking for bison... no\nconfigure: error: bison is required"]
    no_match: ["checking for bison... bison\nconfigure: error: bad option"]

- id: autotools.missing-dependency
  title: Something that configure requires is missing
  category: missing-dependency
  priority: broad
  audience: setup
  match:
    any:
      - 'configure: error: .{0,60}?(?<![\w/.-])(?P<header>[\w+/-]{1,60}\.h)\b'
      - 'configure: error: Package requirements \((?P<pkgconfig>[\w+.-]{1,60})(?: [>=]+ [\w.]+)? ?\) were not met'
      - '(?i)configure: error: [*" ]{0,6}(?P<cmake_package>[\w+-]{2,40})(?: development| devel)?(?: librar(?:y|ies)| headers?| files| package| support)? (?:is |are |was )?(?:not found|required|missing)'
      - '(?i)configure: error: [*" ]{0,6}(?:cannot|could not|unable to|can''t) (?:find|locate) (?:a version of )?(?:the )?(?P<cmake_package>[\w+-]{2,40})\b(?![./])'
      - 'configure: error: Building G(?:CC|DB) requires (?P<need>GMP)'
      - 'configure: error: [Nn]o (?P<need>termcap|terminal|curses|curses/termcap) library found'
      - 'configure: error: (?P<need>XML::Parser) perl module is required'
      - '^ERROR: (?P<cmake_package>lib[\w+-]{2,40})(?: >= [\d.]+)? not found$'
  fix:
    - fix: >-
        Run `./contrib/download_prerequisites` in GCC's source, or install `libgmp-dev libmpfr-dev libmpc-dev`
        (`gmp-devel mpfr-devel libmpc-devel` on Fedora).
      when: {captures: {need: 'GMP'}}
      fallback: true
    - fix: Install `libncurses-dev` (`ncurses-devel` on Fedora), then run `./configure` again.
      when: {captures: {need: '(?:term|curses).*'}}
      fallback: true
    - fix: >-
        Install `libxml-parser-perl` (`perl-XML-Parser` on Fedora). If it is there, another `perl`, such as conda's,
        comes first on `PATH`.
      when: {captures: {need: 'XML::Parser'}}
      fallback: true
    - fix: >-
        `configure` needs {header}. {header.install} Then run it again.
    - fix: >-
        `configure` needs {pkgconfig}. {pkgconfig.install} If it is installed, check its version and `PKG_CONFIG_PATH`.
    - fix: >-
        `configure` needs {cmake_package}. {cmake_package.install} If it is installed already, install `pkg-config` too.
        Then run it again.
  examples:
    match:
      - 'configure: error: zlib not found'
      - 'configure: error: Unable to find zlib.h'
      - 'configure: error: Could not find a version of the Boost library!'
      - 'configure: error: no termcap library found'
      - 'ERROR: libx264 not found'
    no_match: ['configure: WARNING: zlib not found', "configure: error: unrecognized option: `--enable'"]

- id: autotools.no-compiler
  title: There is no C compiler
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'no acceptable C compiler found in \$PATH'
  fix:
    debian: Run `sudo apt install build-essential`.
    fedora: Run `sudo dnf install gcc gcc-c++ make`.
    alpine: Run `apk add build-base`.
    macos: Run `xcode-select --install`.
    default: >-
      Install a compiler: `build-essential` on Debian or Ubuntu, `gcc` on Fedora, `build-base` on Alpine. On macOS, run
      `xcode-select --install`.
  examples:
    match: ['configure: error: no acceptable C compiler found in $PATH']
    no_match: ['checking for gcc... gcc', 'if "no acceptable C compiler found in $PATH" in output:']

- id: autotools.compiler-broken
  title: The compiler failed configure's test program
  category: configuration
  priority: broad
  audience: setup
  match:
    any:
      - 'C(?:\+\+)? compiler cannot create executables'
      - 'preprocessor "/lib/cpp" fails sanity check'
      - 'configure: error: (?P<stage>cannot run) C(?:\+\+)? compiled programs'
  fix:
    - fix: >-
        `config.log` shows why the test program did not start. If the folder is mounted `noexec`, as `/tmp` may be,
        build elsewhere. When cross-compiling, pass `--host`. On Linux, add the folder of any library that was not found
        to `LD_LIBRARY_PATH`.
      when: {captures: {stage: 'cannot run'}}
      fallback: true
    - fix: >-
        The compiler's own message is in `config.log`, just above "failed program was". The usual causes are a wrong
        value in `CC`, `CFLAGS` or `LDFLAGS`, and an incomplete toolchain. On Debian or Ubuntu, install
        `build-essential`. On macOS, run `xcode-select --install`.
      fallback: true
  examples:
    match:
      - 'configure: error: C compiler cannot create executables'
      - 'configure: error: cannot run C compiled programs.'
    no_match:
      - 'checking whether the C compiler works... yes'
      - 'checking whether the Fortran compiler cannot create executables... no'

- id: autotools.missing-macro
  title: An Autoconf macro is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'error: (?:possibly )?undefined (?:or overquoted )?macro: (?P<macro>\w+)'
      - 'configure: (?:line )?\d+: (?P<macro>(?:PKG|AX|LT|AM|AC)_\w+): (?:command )?not found'
      - "Libtool library used but '(?P<macro>LIBTOOL)' is undefined"
      - 'configure: line \d+: syntax error near unexpected token'
  fix:
    - fix: Install `libtool`, then run `autoreconf -fi`.
      when: {captures: {macro: ['A[CM]_PROG_LIBTOOL', 'LT_.+', 'AC_LIBTOOL_.+', 'AC_(?:DIS|EN)ABLE_S.+', 'LIBTOOL']}}
    - fix: Install `pkg-config`, which supplies the `PKG_` macros, then run `autoreconf -fi`.
      when: {captures: {macro: ['PKG_.+', 'AC_(?:MSG_ERROR|DEFINE|SUBST).*']}}
    - fix: Install `autoconf-archive`, which supplies the `AX_` macros, then run `autoreconf -fi`.
      when: {captures: {macro: ['AX_.+', 'AC_(?:MSG_ERROR|DEFINE|SUBST).*']}}
    - fix: >-
        Install `gettext` (and `autopoint` on Debian or Ubuntu), then run `autoreconf -fi`. Recent releases of gettext
        keep their macros apart, so first run `export ACLOCAL_PATH=/usr/share/gettext/m4`.
      when: {captures: {macro: '(?:AM_GNU_GETTEXT|AM_NLS|AM_ICONV|AC_LIB_PREPARE).*'}}
    - fix: Install `libtool`, then run `autoreconf -fi`.
      when: {present: 'configure: line \d+: `\s*(?:LT|AC_PROG_LIBTOOL)'}
      fallback: true
    - fix: Install `pkg-config`, which supplies the `PKG_` macros, then run `autoreconf -fi`.
      when: {present: 'configure: line \d+: `\s*(?:PKG)'}
      fallback: true
    - fix: Install `autoconf-archive`, which supplies the `AX_` macros, then run `autoreconf -fi`.
      when: {present: 'configure: line \d+: `\s*(?:AX)'}
      fallback: true
    - fix: >-
        A macro was missing when `configure` was generated. Install the package that supplies it (often `pkg-config`,
        `libtool` or `autoconf-archive`), then run `autoreconf -fi`.
      fallback: true
  links: ['https://github.com/codestation/vitamtp/pull/13', 'https://github.com/Yubico/pam-u2f/issues/30']
  examples:
    match:
      - 'configure.ac:5: error: possibly undefined macro: AC_PROG_LIBTOOL'
      - "./configure: line 2100: syntax error near unexpected token `GLIB,'\n./configure: line 2100: `PKG_CHECK_MODULES(GLIB, glib-2.0)'"
    no_match:
      - "configure.ac:5: warning: The macro `AC_PROG_LIBTOOL' is obsolete."
      - 'configure.ac:12: warning: error recovery skipped the undefined name in this macro'

- id: autotools.regenerate
  title: The generated build files are missing or out of date
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '(?:aclocal|automake)-1\.\d+(?:'' is missing on your system|: (?:command )?not found)'
      - 'error: required file ''[\w./-]{0,60}(?:ltmain\.sh|compile|missing|install-sh|config\.guess|config\.sub|depcomp)'' not found'
      - 'configure: error: cannot find (?:install-sh|required auxiliary files)'
      - 'libtool: Version mismatch error'
      - 'config\.status: error: cannot find input file: [`''][\w/]{0,60}Makefile\.in'
  fix: >-
    Regenerate them with your own Autotools: install `autoconf`, `automake` and `libtool`, run `autoreconf -fi` in the source folder, then run
    `./configure` again.
  links: ['https://man.archlinux.org/man/autoreconf.1.en.txt']
  examples:
    match:
      - "WARNING: 'aclocal-1.15' is missing on your system."
      - "configure.ac:4: error: required file './ltmain.sh' not found"
    no_match: ["configure.ac:4: installing './missing'", 'checking for aclocal-1.16... /usr/bin/aclocal-1.16']

- id: autotools.no-configure
  title: There is no configure script
  category: configuration
  audience: setup
  match:
    any: ['\./configure: (?:No such file or directory|not found)', 'no such file or directory: \./configure']
  # After a generating step that failed, the missing script is only a consequence.
  when:
    absent:
      - '(?:autogen|bootstrap|buildconf)(?:\.sh)?: (?:line )?\d+: .{0,40}\./configure: '
      - '\b(?:aclocal|autoconf|automake|autoreconf|g?libtoolize): (?:(?:command )?not found|error: )'
  fix: >-
    A Git checkout usually has no `configure`. Generate it with the project's `./autogen.sh`, or `autoreconf -fi`, or build from a release archive. If there
    is no `configure.ac` either, the project uses another build system.
  links: ['https://man.archlinux.org/man/autoreconf.1.en.txt']
  examples:
    match: ['bash: ./configure: No such file or directory']
    no_match:
      - 'bash: ./configure: Permission denied'
      - 'grep -q "./configure: No such file or directory" build.log'
      - './bootstrap: line 9: ./configure: No such file or directory'
      - |
        sh: 1: autoreconf: not found
        sh: 2: ./configure: not found

- id: autotools.unknown-system
  title: config.guess or config.sub is older than this machine
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any: ['cannot guess build type; you must specify one', 'Invalid configuration [`''][\w.-]+'': (?:machine|system|OS) .{1,60} not recognized']
  fix: >-
    Replace the project's `config.guess` and `config.sub` with current ones, by running `autoreconf -fi` or copying them from Automake. Or name the system
    yourself, as in `./configure --build=aarch64-unknown-linux-gnu`.
  examples:
    match: ['configure: error: cannot guess build type; you must specify one']
    no_match:
      - 'checking build system type... x86_64-pc-linux-gnu'
      - 'Invalid configuration file: the key "host" is not recognized'
