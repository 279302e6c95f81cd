# Cargo, rustc and rustup.

- id: cargo.rust-too-old
  title: A crate needs a newer Rust
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - 'cannot be built because it requires rustc (?P<version>[\d.]+) or newer|\S+@\S+ requires rustc (?P<version>\d+(?:\.\d+)*)'
      - 'rustc [\w.-]+ is not supported by the following package'
  fix: >-
    A crate needs a newer compiler than the active one. Run `rustup update stable`, and check that no
    `rust-toolchain.toml` or distribution package pins an older one (`rustc --version`). To stay on this
    Rust, build with `--locked`, or hold the crate back with `cargo update -p CRATE --precise VERSION`.
  links: ['https://github.com/chainwayxyz/citrea/pull/1187']
  examples:
    match:
      - 'error: package `demo v1.0.0` cannot be built because it requires rustc 1.74 or newer, while the currently active rustc version is 1.70.0'
      - 'error: rustc 1.75.0 is not supported by the following packages:'
    no_match:
      - 'This example requires rustc 1.70 to build.'
      - 'rustc 1.75.0 (82e1608df 2023-12-21)'

- id: cargo.edition-too-new
  title: Cargo is too old for this crate
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - 'feature `(?:edition(?P<edition>20\d\d)|resolver|workspace-inheritance|named-profiles|rename-dependency|strip|edition)` is required|this version of Cargo is older than the `(?P<edition>20\d\d)` edition'
      - 'namespaced features with the `dep:` prefix are only allowed on the nightly'
      - "invalid serialized PackageId for key|failed to parse registry's information for"
  fix:
    - fix: >-
        Edition 2024 needs Rust 1.85. Run `rustup update stable`; a distribution's `cargo` is often too old, so
        install Rust with rustup. Nightly is not needed. If a dependency brought the edition in, `--locked` keeps an
        older one.
      when: {captures: {edition: '2024'}}
    - fix: >-
        The manifest or lock file was written for a newer Cargo. Run `rustup update stable`; a distribution's `cargo`
        is often too old, so install Rust with rustup. Nightly is not needed.
      fallback: true
  links:
    - 'https://github.com/rust-lang/rust/pull/133349'
    - 'https://github.com/matrix-org/rust-synapse-compress-state/issues/17'
  examples:
    match:
      - 'feature `edition2024` is required'
      - |
        Caused by:
          invalid serialized PackageId for key `package.dependencies`
    no_match:
      - 'feature `edition-lints` is required'
      - 'edition = "2024"'

- id: cargo.dependency-syntax
  title: This Rust cannot parse a published crate
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    - {pattern: '^error: expected (?:one of|identifier|expression|item|type|pattern|`)', cause: true}
    - {pattern: '--> .{0,200}cargo[/\\]registry[/\\]src', within: 1}
  fix: >-
    A crate from the registry most likely uses syntax that is newer than your compiler. Run `rustup update stable`, and
    check with `rustc --version` that a distribution's older Rust does not come first on `PATH`.
  examples:
    match:
      - |
        error: expected identifier, found keyword `const`
         --> /home/user/.cargo/registry/src/index/demo-1.0.0/src/lib.rs:4:14
    no_match:
      - |
        error: expected one of `;` or `}`, found `let`
         --> src/main.rs:4:5

- id: cargo.other-rustc
  title: Cargo and rustc are from different releases
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'error: unknown `--json` option `[\w-]+`'
  when: {present: 'could not compile|failed to compile'}
  fix: >-
    Cargo passed an option that the `rustc` it ran does not know, so the two probably come from different
    installations. Keep one: uninstall any Rust that rustup does not manage, and reinstall the toolchain with rustup.
    Check also that `RUSTC` does not name another compiler.
  examples:
    match:
      - |
        error: unknown `--json` option `timings`
        error: could not compile `demo`
    no_match: ['error: unknown `--json` option `colour`']

- id: tauri.cli-major-version
  title: The Tauri CLI and the project are for different major versions
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'tauri\.conf\.json"?`? error.{0,30}: Additional properties are not allowed \(.{0,120}''(?:(?P<old>devPath|distDir|tauri)|(?P<new>devUrl|frontendDist|app))'''
  fix:
    - fix: >-
        The configuration is for Tauri 1, and the CLI is newer. Use version 1 of the CLI: `cargo install tauri-cli
        --version "^1"`, or `@tauri-apps/cli@1` from npm. To move the project to Tauri 2, run `tauri migrate`.
      when: {captures: {old: '.+'}}
    - fix: >-
        The configuration is for Tauri 2, and the CLI is older. Use version 2 of the CLI: `cargo install tauri-cli
        --version "^2"`, or `@tauri-apps/cli@2` from npm.
      when: {captures: {new: '.+'}}
  # Source (2026-12-30): each major version of @tauri-apps/cli, run on the configuration that the other writes.
  examples:
    match:
      - "Error `\"tauri.conf.json\"` error on `build`: Additional properties are not allowed ('distDir' was unexpected)"
      - "Error `tauri.conf.json` error on `build`: Additional properties are not allowed ('frontendDist' was unexpected)"
    no_match:
      - "Error `tauri.conf.json` error on `build`: Additional properties are not allowed ('colour' was unexpected)"

- id: cargo.lock-file-too-new
  title: Cargo is too old for this Cargo.lock
  category: version-mismatch
  priority: exact
  audience: setup
  match: 'lock file version `?\d+`? (?:requires `-Znext-lockfile-bump`|was found, but this version of Cargo does not understand)'
  fix: >-
    This `Cargo.lock` was written by a newer Cargo: version 4 needs Rust 1.78. Run `rustup update stable`.
    If the toolchain is fixed, change the `version` line at the top of `Cargo.lock` to `version = 3`, and
    set `rust-version` in `Cargo.toml` so that it stays so.
  links:
    - https://github.com/rust-lang/cargo/issues/15306
  examples:
    match:
      - 'lock file version 4 requires `-Znext-lockfile-bump`'
    no_match:
      - 'the next lock format version requires `-Znext-lockfile-bump`'
      - |
        error: failed to parse lock file at: /src/Cargo.lock
        TOML parse error at line 3, column 1

- id: cargo.stale-lock
  title: Cargo.lock does not match Cargo.toml
  category: configuration
  priority: specific
  audience: setup
  match: 'needs to be updated but --(?:locked|frozen) was passed|cannot (?:update|create) the lock file .{1,250} because --(?:locked|frozen) was passed'
  fix: >-
    `Cargo.toml` changed after the lock file was written. Run `cargo update --workspace`, which changes only
    what it must, and commit `Cargo.lock`.
  examples:
    match:
      - 'error: the lock file /src/Cargo.lock needs to be updated but --locked was passed to prevent this'
    no_match:
      - 'cannot update the index file because --locked was passed'
      - 'Running `cargo build --locked`'

- id: cargo.unresolvable
  title: Cargo cannot select a version of a dependency
  category: version-mismatch
  audience: setup
  match: 'failed to select a version for (?:the requirement )?`'
  fix:
    - fix: >-
        Two crates link the same native library, and Cargo allows only one. Upgrade the dependencies that
        the message lists until they share one version of the `-sys` crate.
      when: {present: ['links to the native library']}
    - fix: >-
        No published version meets the requirement together with the others; the lines below it say why. Run
        `cargo update`, and relax the version or feature in `Cargo.toml`. If the version does exist, it may
        have been yanked, or your Cargo may be too old to see it: run `rustup update stable`.
      fallback: true
  examples:
    match:
      - 'error: failed to select a version for the requirement `demo = "^9"`'
    no_match:
      - 'failed to select a version for the toolchain'
      - 'Updating demo v1.0.0 -> v1.0.1'

- id: cargo.linker-missing
  title: Rust cannot find a linker
  category: missing-dependency
  priority: exact
  audience: setup
  match:
    any:
      - 'linker `(?P<linker>[^`]+)` not found'
      - '(?P<linker>link): extra operand|you may need to install (?P<linker>Visual Studio) build tools with the'
  fix:
    - fix: >-
        Rust's MSVC target needs Microsoft's linker. Install the Visual Studio Build Tools with the "Desktop
        development with C++" workload, then open a new terminal.
      when: {captures: {linker: ['link(?:\.exe)?', 'Visual Studio']}, facts: {platform: windows}}
    - fix:
        debian: >-
          Rust links with the system's C compiler, which is not installed. Run `sudo apt install build-essential`.
        fedora: Rust links with the system's C compiler, which is not installed. Run `sudo dnf install gcc`.
        alpine: Rust links with the system's C compiler, which is not installed. Run `apk add build-base`.
        macos: Rust links with the system's C compiler, which is not installed. Run `xcode-select --install`.
        default: >-
          Rust links with the system's C compiler, which is not installed. Install `gcc` (the `build-essential`
          package on Debian or Ubuntu).
      when: {captures: {linker: 'g?cc'}}
    - fix: The linker {linker} is not on `PATH`. Install it, or correct the `linker` setting in `.cargo/config.toml`.
      fallback: true
  examples:
    match:
      - 'error: linker `cc` not found'
      - 'error: linker `link.exe` not found'
    no_match:
      - 'error: linker `cc` failed: library not found for -ldemo'
      - 'error: linking with `cc` failed: exit status: 1'

- id: cargo.openssl-not-found
  title: The openssl-sys crate cannot find OpenSSL
  category: missing-dependency
  priority: exact
  audience: setup
  match:
    any:
      - 'Could not find directory of OpenSSL installation|Could not find openssl via pkg-config|The system library `openssl` required by crate'
      - 'requires the `pkg-config` utility to find OpenSSL'
  fix:
    debian: >-
      Run `sudo apt install pkg-config libssl-dev`. When cross-compiling, enable the `vendored` feature of the
      `openssl` crate instead.
    fedora: >-
      Run `sudo dnf install pkgconf openssl-devel`. When cross-compiling, enable the `vendored` feature of the
      `openssl` crate instead.
    macos: >-
      Run `brew install pkg-config openssl@3`. When cross-compiling, enable the `vendored` feature of the `openssl`
      crate instead.
    alpine: >-
      Run `apk add pkgconf openssl-dev`. When cross-compiling, enable the `vendored` feature of the `openssl` crate
      instead.
    windows: >-
      Install OpenSSL, for example with `vcpkg install openssl:x64-windows-static-md`, and set `OPENSSL_DIR` to its
      folder. When cross-compiling, enable the `vendored` feature of the `openssl` crate instead.
    default: >-
      Install `pkg-config` and OpenSSL's development files (`libssl-dev` on Debian or Ubuntu), or set `OPENSSL_DIR` to
      where they are. When cross-compiling, enable the `vendored` feature of the `openssl` crate instead.
  examples:
    match:
      - 'Could not find directory of OpenSSL installation, and this `-sys` crate cannot'
    no_match:
      - 'The system library `openssl` required by this crate was found.'
      - 'Compiling openssl-sys v0.9.102'

- id: cargo.system-library-missing
  title: A crate needs a system library
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'The system library `(?P<pkgconfig>[^`]+)` required by crate `(?P<crate>[^`]+)` was not found'
  fix:
    - fix: The crate {crate} needs the development files of {pkgconfig}. {pkgconfig.install}
    - fix: >-
        The crate {crate} needs the development files of {pkgconfig}. Install them, or add the folder that
        holds its `.pc` file to `PKG_CONFIG_PATH`.
      fallback: true
  examples:
    match:
      - 'The system library `alsa` required by crate `alsa-sys` was not found.'
    no_match:
      - 'The system library `alsa` required by crate `alsa-sys` was found, but its headers were not.'
      - 'cargo:rerun-if-env-changed=PKG_CONFIG_PATH'

- id: cargo.build-script-file-missing
  title: A build script could not find a program or file
  category: missing-dependency
  priority: broad
  audience: setup
  match:
    - '[Ff]ailed to run custom build command for'
    - pattern: '(?:panicked at|Err` value|: Os \{).{0,200}(?:code: 2, (?:kind: NotFound|message)|no such file or directory)'
      within: 80
  fix:
    - fix: >-
        The crate's build script most likely starts a program that is not installed, commonly `pkg-config`, `cmake`,
        `clang`, `protoc` or `git`. Install it, and build again.
      check: The line of `build.rs` in the panic, or in the backtrace with `RUST_BACKTRACE=1`, names it
  links: ['https://github.com/nlfiedler/magick-rust/issues/20', 'https://github.com/rust-lang/git2-rs/issues/29']
  examples:
    match:
      - |
        error: failed to run custom build command for `demo-sys v0.1.0`
        --- stderr
        thread 'main' panicked at build.rs:9:40:
        called `Result::unwrap()` on an `Err` value: Os { code: 2, kind: NotFound, message: "No such file or directory" }
    no_match:
      - |
        error: failed to run custom build command for `demo-sys v0.1.0`
        called `Result::unwrap()` on an `Err` value: Os { code: 21, kind: IsADirectory, message: "Is a directory" }

- id: cargo.libclang-missing
  title: bindgen cannot find libclang
  category: missing-dependency
  priority: exact
  audience: setup
  match: '(?<!expect\(")Unable to find libclang(?P<unloadable>.{1,30}shared library at .{1,250} could not be opened)?'
  fix:
    - fix:
        alpine: >-
          `bindgen` cannot load libclang from a static program. Build with `RUSTFLAGS="-C
          target-feature=-crt-static"`.
        macos: >-
          `bindgen` found libclang but could not load it. Point `LIBCLANG_PATH` at one for this processor whose own
          libraries are installed.
        windows: >-
          `bindgen` found libclang but could not load it. Point `LIBCLANG_PATH` at one for this processor whose own
          libraries are installed.
        default: >-
          `bindgen` found libclang but could not load it. If a library beside it is not found, add their folder to
          `LD_LIBRARY_PATH`. Otherwise point `LIBCLANG_PATH` at a libclang for this processor.
      when: {captures: {unloadable: '.+'}}
    - fix:
        debian: >-
          `bindgen` needs Clang's library. Run `sudo apt install libclang-dev`. If it is still not found, set
          `LIBCLANG_PATH` to the folder that holds it.
        fedora: >-
          `bindgen` needs Clang's library. Run `sudo dnf install clang-devel`. If it is still not found, set
          `LIBCLANG_PATH` to the folder that holds it.
        macos: >-
          `bindgen` needs Clang's library. Run `brew install llvm`. If it is still not found, set `LIBCLANG_PATH` to
          the folder that holds it.
        windows: >-
          `bindgen` needs Clang's library. Install LLVM. If it is still not found, set `LIBCLANG_PATH` to the folder
          that holds it.
        default: >-
          `bindgen` needs Clang's library. Install LLVM and Clang (`libclang-dev` on Debian or Ubuntu). If it is still
          not found, set `LIBCLANG_PATH` to the folder that holds it.
      fallback: true
  examples:
    match:
      - 'Unable to find libclang: "couldn''t find any valid shared libraries matching: [''libclang.so'']"'
      - 'Unable to find libclang: "the `libclang` shared library at /usr/lib/libclang.so could not be opened: not supported"'
    no_match:
      - 'let clang = load().expect("Unable to find libclang");'
      - 'Compiling clang-sys v1.8.1'

- id: cargo.target-missing
  title: The Rust target is not installed
  category: missing-dependency
  priority: exact
  audience: setup
  match:
    - pattern: 'can''t find crate for `(?:core|std)`'
      cause: true
    - pattern: 'the `(?P<target>[\w.-]+)` target may not be installed'
      within: 6
  fix: >-
    The standard library for this target is not installed. Run `rustup target add {target}` for the
    toolchain that builds the project. A Rust from Homebrew or a distribution cannot use rustup's targets,
    so check `which cargo` too.
  examples:
    match:
      - |
        error[E0463]: can't find crate for `core`
        = note: the `wasm32-unknown-unknown` target may not be installed
    no_match:
      - |
        error[E0463]: can't find crate for `test`
        = note: the `demo` target may not be installed
      - "error[E0463]: can't find crate for `serde`"

- id: cargo.needs-nightly
  title: The code uses features of nightly Rust
  category: version-mismatch
  priority: specific
  audience: setup
  match: '`?#!\[feature(?:\(\))?\]`? may not be used on the \w+ release channel|is only accepted on the nightly (?:channel|compiler)'
  fix: >-
    This needs the nightly compiler. Run `rustup toolchain install nightly` and build with `cargo +nightly
    build`. If the feature is stable by now, remove the `#![feature(...)]` line instead. If the error is in
    a dependency that should work on stable, run `cargo clean` and `cargo update`.
  examples:
    match:
      - 'error[E0554]: `#![feature]` may not be used on the stable release channel'
    no_match:
      - 'warning: the option is only accepted on the nightly builds of the manual'
      - '#![feature(test)]'

- id: cargo.unstable-feature
  title: The code uses a feature that this Rust does not have yet
  category: version-mismatch
  audience: setup
  match: '(?<!//~ |= note: )error\[E0658\]: '
  fix: >-
    The feature is unstable in your compiler, and has most likely been stabilised since. Run `rustup update
    stable` and check `rustc --version`; a distribution's Rust is often too old. If the newest stable
    release also refuses it, the project needs nightly.
  examples:
    match:
      - "error[E0658]: use of unstable library feature 'is_some_and'"
    no_match:
      - 'let size = demo(); //~ error[E0658]: use of unstable library feature'
      - 'error[E0308]: mismatched types'

- id: cargo.crate-too-old
  title: A locked crate is too old for this Rust
  category: version-mismatch
  priority: exact
  audience: code
  match:
    - pattern: 'error\[E0282\]: type annotations needed for `Box<_>`|error\[E0635\]: unknown feature `(?:proc_macro_span_shrink|stdsimd)`'
      cause: true
    - pattern: '[/\\](?P<crate>time|proc-macro2|ahash|curve25519-dalek)-\d'
      within: 3
  fix: >-
    The locked version of {crate} does not compile with newer compilers (`time` before 0.3.35 broke with
    Rust 1.80). Run `cargo update -p {crate}` and commit `Cargo.lock`. With `cargo install`, leave out
    `--locked`.
  links:
    - https://github.com/time-rs/time/issues/693
  examples:
    match:
      - |
        error[E0282]: type annotations needed for `Box<_>`
        --> /home/user/.cargo/registry/src/index/time-0.3.30/src/format_description/parse/mod.rs:83:9
    no_match:
      - |
        error[E0282]: type annotations needed for `Box<_>`
        --> src/main.rs:8:9

- id: cargo.pyo3-too-old
  title: PyO3 does not support this Python yet
  category: version-mismatch
  priority: exact
  audience: setup
  match: 'is newer than PyO3''s maximum supported version \((?P<version>[\d.]+)\)'
  fix: >-
    The package has no wheel for your Python, and its PyO3 supports only Python {version} and older. Upgrade
    or unpin the package, or use Python {version}. If it is your own, upgrade `pyo3`. Setting
    `PYO3_USE_ABI3_FORWARD_COMPATIBILITY=1` skips the check, but works only for crates that keep to the
    stable ABI.
  examples:
    match:
      - "error: the configured Python interpreter version (3.14) is newer than PyO3's maximum supported version (3.13)"
    no_match:
      - "the interpreter is no newer than PyO3's maximum supported version (3.13)"
      - 'Compiling pyo3-ffi v0.22.0'

- id: rustup.toolchain-missing
  title: rustup has no toolchain or component for this
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'rustup could not choose a version of \S+ to run|error: no (?:override and no )?default toolchain'
      - 'error: ''(?P<component>cargo-\w+|rustfmt)(?:\.exe)?'' is not installed for the toolchain|error: toolchain ''[^'']+'' is not installed'
  fix:
    - fix: The toolchain lacks this component. Add it, as in `rustup component add clippy rustfmt`.
      when: {captures: {component: '.+'}}
    - fix: >-
        Run `rustup default stable`, or `rustup toolchain install` in a project with a `rust-toolchain.toml`; rustup
        1.28.0 does not install it by itself. Under `sudo`, rustup looks in root's home, so build as your own user.
      fallback: true
  examples:
    match:
      - "error: rustup could not choose a version of cargo to run, because one wasn't specified explicitly, and no default is configured."
      - "error: 'cargo-clippy' is not installed for the toolchain 'stable'"
    no_match:
      - "warning: 'rust-src' is not installed for the toolchain, which is not an error"
      - "info: default toolchain set to 'stable-x86_64-unknown-linux-gnu'"

- id: rustc.compile-error
  title: Rust code does not compile
  category: compile-error
  priority: fallback
  audience: setup
  match: 'error\[E0\d{3}\]: '
  fix:
    - fix: >-
        `cargo install` ignores the lock file, so it may have chosen newer dependencies than the release was tested
        with. Run it again with `--locked`, after `rustup update stable`.
      when: {present: ['cargo[ -]install'], absent: ['--locked']}
    - fix: >-
        The error is in a dependency, which does not fit your compiler or another crate's version. Run `rustup update
        stable`. If it persists, move that crate to a newer release with `cargo update -p CRATE`, or go back to the
        project's committed `Cargo.lock` and build with `--locked`.
      when: {present: '--> .{0,200}cargo[/\\]registry[/\\]src'}
      fallback: true
  examples:
    match:
      - 'error[E0308]: mismatched types'
    no_match:
      - 'For the meaning of error[E0308], run rustc --explain'
      - 'warning: unused variable: `count`'

- id: cargo.install-unlocked
  title: cargo install could not compile a crate
  category: compile-error
  audience: setup
  match:
    - pattern: 'error: could not compile \S+.{0,40} due to (?:\d+ )?previous error'
      cause: true
    - pattern: 'failed to compile .{1,250}intermediate artifacts can be found'
      within: 6
  when: {absent: ['--locked', 'error\[E0\d+\]', 'error: linking with', 'error: linker `']}
  fix: >-
    `cargo install` ignores the lock file, so it may have chosen newer dependencies than the release was tested with.
    Run it again with `--locked`, after `rustup update stable`.
  links: ['https://github.com/lu-zero/cargo-c/issues/456']
  examples:
    match:
      - |
        error: could not compile `demo-core` (lib) due to 2 previous errors
        error: failed to compile `demo v1.0.0`, intermediate artifacts can be found at `/tmp/cargo-install`.
    no_match:
      - |
        $ cargo install --locked demo
        error: could not compile `demo-core` (lib) due to 2 previous errors
        error: failed to compile `demo v1.0.0`, intermediate artifacts can be found at `/tmp/cargo-install`.

- id: cargo.git-authentication
  title: Cargo cannot log in to a Git repository
  category: configuration
  priority: specific
  audience: setup
  match: 'failed to authenticate when downloading repository(?![ \w])'
  fix: >-
    Cargo's built-in Git does not read all of your SSH and credential settings. Set
    `CARGO_NET_GIT_FETCH_WITH_CLI=true` (`net.git-fetch-with-cli`), and check that `git clone` of that address works.
  examples:
    match:
      - |
        Caused by:
        failed to authenticate when downloading repository
    no_match:
      - 'failed to authenticate when downloading repository metadata'
      - 'Updating git repository `https://example.com/demo`'

- id: cargo.path-dependency-missing
  title: A crate that the project refers to by path is missing
  category: missing-dependency
  audience: setup
  match:
    - pattern: 'failed to read `[^`]+Cargo\.toml`'
      cause: true
    - pattern: '\(os error [23]\)'
      within: 4
  fix:
    - fix: >-
        The folder is most likely a Git submodule that was not fetched. Run `git submodule update --init --recursive`;
        a downloaded ZIP has no submodules, so clone instead. In a Dockerfile, copy that folder before the build.
      check: The folder is empty, and `.gitmodules` lists it
  links: ['https://github.com/bytecodealliance/wasmtime/issues/2572']
  examples:
    match:
      - |
        error: failed to read `/src/vendor/demo/Cargo.toml`

        Caused by:
          No such file or directory (os error 2)
    no_match:
      - |
        error: failed to read `/src/vendor/demo/Cargo.toml`

        Caused by:
          Permission denied (os error 13)
