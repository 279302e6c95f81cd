- id: pkgconfig.package-not-found
  title: pkg-config cannot find a library
  category: missing-dependency
  audience: setup
  match:
    any:
      - 'Package ''?(?P<pkgconfig>[\w+.-]{1,80}?)''? was not found in the pkg-config search path'
      - '^(?!--).{0,200}No package ''(?P<pkgconfig>[\w+.-]{1,80})'' found'
      - '^(?!--).{0,200}Package ''(?P<pkgconfig>[\w+.-]{1,80})''(?:, required by ''[^'']{1,80}'',)? not found'
      - 'ERROR: (?P<pkgconfig>[\w+.-]{1,80})(?: >= [\d.]+)? not found using pkg-config'
  fix: &install-it
    - fix: >-
        The development files of {pkgconfig} are missing. {pkgconfig.install} If it is installed in a prefix of its own, add the folder of its `.pc`
        file to `PKG_CONFIG_PATH`.
    - fix: Install the development package that holds `{pkgconfig}.pc`, or add the folder of that file to `PKG_CONFIG_PATH`.
      fallback: true
  examples:
    match:
      - 'Package libffi was not found in the pkg-config search path.'
      - "No package 'glib-2.0' found"
      - "Package 'gtk+-3.0', required by 'virtual:world', not found"
    no_match: ["--   No package 'libsystemd' found"]

- id: pkgconfig.required-by-cmake
  title: pkg-config cannot find a library
  category: missing-dependency
  supersedes: ['pkgconfig.listed-by-cmake']
  audience: setup
  match:
    - {pattern: '(?:No package|[Pp]ackage) ''(?P<pkgconfig>[\w+.-]{1,80})''(?:, required by ''[^'']{1,80}'',)? (?:not )?found', cause: true}
    - {pattern: 'CMake Error at .{0,300}FindPkgConfig\.cmake', within: 3}
  fix: *install-it
  examples:
    match:
      - "--   No package 'libffi' found\nCMake Error at /usr/share/cmake/Modules/FindPkgConfig.cmake:607 (message):"
    no_match:
      - "--   No package 'libffi' found\n-- Configuring done"
      - "--   No package 'libffi' found\n-- Checking for module 'zlib'\n--   Found zlib, version 1.3\n-- Checking for module 'gtk4'\nCMake Error at /usr/share/cmake/Modules/FindPkgConfig.cmake:607 (message):"

- id: pkgconfig.version-too-old
  title: A library is older than the project requires
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '^(?!--).{0,200}Requested ''(?P<name>[\w+.-]{1,80}) >=? (?P<needed>[\w.]+)'' but version of'
      - '^(?!--).{0,200}Package ''(?P<name>[\w+.-]{1,80})'' has version ''[^'']+'', required version is ''>=? (?P<needed>[\w.]+)'
      - 'ERROR: .{0,200}Invalid version(?: of dependency)?, need ''(?P<name>[\w+.-]{1,80})'' \[''>=? ?(?P<needed>[\w.]+)'
  fix: >-
    The project needs {name} {needed} or later. Install that from a newer distribution release or from source, and put the folder of its `.pc` file first in
    `PKG_CONFIG_PATH`. Or build an older release of the project.
  examples:
    match: ["Requested 'glib-2.0 >= 2.76' but version of GLib is 2.72.4"]
    no_match: ['Found glib-2.0, version 2.76.1', "--   Requested 'glib-2.0 >= 2.76' but version of GLib is 2.72.4"]

- id: pkgconfig.not-installed
  title: pkg-config is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '(?<!-- )Could NOT find PkgConfig'
      - 'The pkg-config script could not be found'
      - 'ERROR: .{0,200}Pkg-config (?:binary )?for machine .{1,40} not found'
      - 'pkg-config tool not found'
  fix:
    debian: Run `sudo apt install pkg-config`.
    fedora: Run `sudo dnf install pkgconf-pkg-config`.
    macos: Run `brew install pkg-config`.
    windows: Install `pkgconf` from vcpkg or MSYS2, and put it on `PATH`.
    default: Install `pkg-config` (also packaged as `pkgconf`) with your package manager, then configure again.
  examples:
    match: ['Could NOT find PkgConfig (missing: PKG_CONFIG_EXECUTABLE)']
    no_match: ['-- Could NOT find PkgConfig (missing: PKG_CONFIG_EXECUTABLE)']

- id: pkgconfig.listed-by-cmake
  title: A library that CMake looks up with pkg-config is missing
  category: missing-dependency
  priority: broad
  audience: setup
  match: 'The following required packages were not found:'
  fix: >-
    Install the development package of each pkg-config name listed below this line. On Debian or Ubuntu, `apt-file
    search NAME.pc` finds it. On Fedora, `sudo dnf install 'pkgconfig(NAME)'` installs it. If it is in a prefix of its
    own, add the folder of its `.pc` file to `PKG_CONFIG_PATH`.
  examples:
    match: ['The following required packages were not found:']
    no_match:
      - '-- The following OPTIONAL packages have not been found:'
      - 'grep -q "The following required packages were not found:" build.log'
