- id: bazel.build-failed
  title: The Bazel build failed
  category: compile-error
  role: cascade
  priority: fallback
  match:
    any:
      - 'Build did NOT complete successfully'
      - 'Target \S{1,300} failed to build'
      - 'ERROR: Analysis of target .{1,300} failed; build aborted'
      - 'ERROR: .{1,600} failed: \(Exit \d+\)'
  examples:
    match: ['ERROR: Build did NOT complete successfully', 'Target //app:main failed to build']
    no_match:
      - 'INFO: Build completed successfully, 12 total actions'
      - 'Target //app:main is up to date, although 2 optional tools failed to build'

- id: bazel.wrong-version
  title: The project needs another version of Bazel
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'The project you''re trying to build requires Bazel \d'
      - 'Please (?:downgrade|upgrade) your bazel installation to version'
      - 'Current Bazel version is \S{1,40}[,;] expected at least'
  fix: Install Bazelisk and run it as `bazel`. It fetches the version named in the project's `.bazelversion`, or in `USE_BAZEL_VERSION`.
  examples:
    match:
      - "ERROR: The project you're trying to build requires Bazel 6.5.0 (specified in /src/.bazelversion), but it wasn't found in /usr/bin."
    no_match: ['Build label: 6.5.0', 'Current Bazel version is 7.4.1 and the project expected at least 7.0.0']

- id: bazel.workspace-disabled
  title: Bazel does not see a repository that the project uses
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'No repository visible as ''@[\w.-]+'' from main repository'
  fix: >-
    Bazel 8 no longer reads `WORKSPACE` by default, and Bazel 9 not at all. Add the dependency to `MODULE.bazel` with `bazel_dep` or `use_repo`. For a project
    that still uses `WORKSPACE`, pass `--enable_workspace` on Bazel 8, or pin version 7 in `.bazelversion`.
  links: ['https://bazel.build/external/migration']
  examples:
    match:
      - "ERROR: no such package '@@[unknown repo 'zlib' requested from @@]//': No repository visible as '@zlib' from main repository"
    no_match:
      - 'INFO: Repository zlib instantiated at:'
      - "No repository visible as '@zlib' from repository '@@protobuf~' (main module: app)"

- id: bazel.undeclared-inclusion
  title: A compiled file includes headers that its rule does not declare
  category: configuration
  priority: specific
  audience: setup
  match: 'undeclared inclusion\(s\) in rule'
  fix:
    - fix: Bazel's record of the compiler is out of date, as after an upgrade. Run `bazel clean --expunge` and build again.
      check: The files listed are system headers
    - fix: Add the headers to `hdrs` or `srcs`, or the library that owns them to `deps`.
      check: The files listed belong to the project
  examples:
    match: ["ERROR: /src/BUILD:1:10: Compiling main.cc failed: undeclared inclusion(s) in rule '//:app':"]
    no_match: ['INFO: From Compiling main.cc:', 'grep -q "undeclared inclusion(s) in rule" build.log']

- id: bazel.checksum-mismatch
  title: A download does not have the expected checksum
  category: network
  priority: specific
  audience: setup
  match: '(?:ERROR|Error).{0,1200}Checksum was [\w+/=-]{20,100} but wanted'
  fix: >-
    The archive changed upstream, or a proxy returned something else. Try again, and update the project if it has a newer pin. If you changed the URL
    yourself, check the new archive and update its `sha256`.
  examples:
    match:
      - 'Error in download_and_extract: Error downloading [https://example.com/a.tar.gz]: Checksum was 0123456789abcdef0123456789abcdef but wanted fedcba9876543210'
    no_match:
      - 'WARNING: Download from https://example.com/a.tar.gz failed: GET returned 404 Not Found'
      - 'WARNING: Download from the mirror failed: Checksum was 0123456789abcdef0123456789abcdef but wanted fedcba98, 0 errors'

- id: bazel.server-died
  title: The Bazel server died
  category: resources
  priority: specific
  audience: setup
  match: 'Server terminated abruptly \(error code: 14'
  fix: >-
    This most often means that memory ran out. Limit the build with `--jobs=2`, or `--local_resources=memory=4096`
    (`--local_ram_resources` before Bazel 7), or give the container or VM more memory.
  examples:
    match:
      - "Server terminated abruptly (error code: 14, error message: 'Socket closed', log file: '/cache/server/jvm.out')"
    no_match:
      - 'Starting local Bazel server and connecting to it...'
      - "Server terminated abruptly (error code: 2, error message: 'pid 14 was stopped')"
