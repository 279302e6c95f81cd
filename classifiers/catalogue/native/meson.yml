- id: meson.see-log
  title: Meson could not configure the project
  category: configuration
  role: cascade
  priority: fallback
  match: 'A full log can be found at \S{0,400}meson-log\.txt'
  examples:
    match: ['A full log can be found at /src/build/meson-logs/meson-log.txt']
    no_match:
      - 'Full log written to /src/build/meson-logs/testlog.txt'
      - 'A full log can be found at /src/build/meson-logs/testlog.txt'

- id: meson.dependency-not-found
  title: Meson cannot find a dependency
  category: missing-dependency
  audience: setup
  match: 'ERROR: Dependency ["''](?P<pkgconfig>[\w+.-]{1,80})["''] (?:not found|is required but not found)'
  fix:
    - fix: 'The development files of {pkgconfig} are missing. {pkgconfig.install} If it is in a prefix of its own, add the folder of its `.pc` file to `PKG_CONFIG_PATH`.'
    - fix: Install {pkgconfig} with its development files, or add the folder of its `.pc` file to `PKG_CONFIG_PATH`.
      fallback: true
  examples:
    match: ['meson.build:2:0: ERROR: Dependency "libffi" not found, tried pkgconfig and cmake']
    no_match:
      - 'Run-time dependency libffi found: NO (tried pkgconfig and cmake)'
      - "meson.build:2:0: ERROR: Dependency 'glib-2.0' found, but its version 2.50 is not 2.76"

- id: meson.program-not-found
  title: Meson cannot find a program, library or header
  category: missing-dependency
  audience: setup
  match:
    any:
      - 'ERROR: Program(?:\(s\))? \[?''(?P<command>[\w+.-]{1,80})[^'']{0,100}''\]? not found'
      - 'ERROR: C(?:\+\+)? (?:shared or static |static |shared )?library ''(?P<library>[\w+.-]{1,80})'' not found'
      - 'ERROR: C(?:\+\+)? header ''(?P<header>[\w+./-]{1,100})'' not (?:found|usable)'
  fix:
    - 'The build needs {command}. {command.install}'
    - 'The build needs the library {library}. {library.install}'
    - 'The build needs {header}. {header.install}'
  examples:
    match:
      - "meson.build:2:0: ERROR: Program 'bison' not found or not executable"
      - "meson.build:3:0: ERROR: C shared or static library 'z' not found"
    no_match: ['Program bison found: NO', 'Program sphinx-build found: NO (not an error)']

- id: meson.too-old
  title: Meson is too old for this project
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'Meson version is [\d.]+ but project requires >?=? ?(?P<needed>\d+(?:\.\d+)*)'
  fix: Install Meson {needed} or later, for example with `pipx install meson`, and check with `meson --version` that it comes first on `PATH`.
  links: ['https://github.com/Genymobile/scrcpy/issues/170']
  examples:
    match: ['meson.build:1:0: ERROR: Meson version is 0.61.2 but project requires >=1.1.0']
    no_match: ['The Meson build system version: 1.1.0', 'Meson version is 1.3.0 but project requires no minimum']

- id: meson.no-compiler
  title: Meson cannot find a compiler
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'ERROR: Unknown compiler\(s\): \[\[''(?:cc|c\+\+|icl|cl|gcc|g\+\+)'''
  fix: >-
    Install a C and C++ compiler: `build-essential` on Debian or Ubuntu, `gcc-c++` on Fedora, or the Visual Studio Build Tools on Windows. If pip is building
    a package such as NumPy, it found no wheel for your Python: use a newer release of the package, or a 64-bit Python version that it has wheels for.
  examples:
    match: ["meson.build:1:0: ERROR: Unknown compiler(s): [['cc'], ['gcc'], ['clang']]"]
    no_match:
      - 'C compiler for the host machine: cc (gcc 12.2.0)'
      - "meson.build:1:0: ERROR: Unknown compiler(s): [['rustc']]"

- id: meson.no-ninja
  title: Meson cannot find Ninja
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'ERROR: Could not detect Ninja v[\d.]+ or newer'
  fix: Install Ninja, from the package `ninja-build` or with `pip install ninja`, and check that `ninja --version` works.
  examples:
    match: ['ERROR: Could not detect Ninja v1.8.2 or newer']
    no_match: ['Found ninja-1.11.1 at /usr/bin/ninja', 'ERROR: Could not detect Ninja version; newer ones print it']

- id: meson.stale-build-folder
  title: The build folder was made by another version of Meson
  category: configuration
  priority: specific
  audience: setup
  match:
    any: ['Build directory has been generated with Meson version', 'references functions or classes that don''t exist']
  fix: Configure it afresh with `meson setup --wipe build`. If this came from `sudo`, root is running another Meson than you are.
  examples:
    match:
      - 'ERROR: Build directory has been generated with Meson version 0.61.2, which is incompatible with the current version 1.3.0.'
    no_match:
      - 'Directory already configured.'
      - 'if "Build directory has been generated with Meson version" in output:'
