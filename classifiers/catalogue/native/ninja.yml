- id: ninja.subcommand-failed
  title: A command that Ninja ran failed
  category: compile-error
  role: cascade
  priority: fallback
  match:
    any:
      - 'ninja: build stopped: (?:subcommands? failed|cannot make progress)'
      - '^FAILED: (?:\[code=\d+\] )?\S{1,400}\.(?:o|obj|so|a|dylib|dll|exe|lib|stamp)\b'
      - 'ninja: error: rebuilding ''build\.ninja'': subcommand failed'
  examples:
    match: ['ninja: build stopped: subcommand failed.', 'FAILED: CMakeFiles/app.dir/main.cpp.o']
    no_match: ['ninja: no work to do.', 'FAILED: test_parser (3 ms)']

- id: ninja.no-build-file
  title: There is no build.ninja in this folder
  category: configuration
  priority: fallback
  audience: setup
  match: 'ninja: error: loading ''build\.ninja'''
  fix: >-
    The configure step failed, was skipped or used another folder or generator. Run `cmake -S . -B build -G Ninja`
    or `meson setup build`, fix the first error that it prints, then run `ninja -C build`.
  examples:
    match: ["ninja: error: loading 'build.ninja': No such file or directory"]
    no_match:
      - "ninja: Entering directory `build'"
      - "ninja: error: loading 'rules.ninja' from the build folder: No such file or directory"

- id: ninja.no-rule
  title: Ninja has no rule for a file or target
  category: configuration
  priority: broad
  match:
    any: ['missing and no known rule to make it', 'ninja: error: (?:unknown target|dependency cycle|.{0,80}multiple rules generate)']
  examples:
    match: ["ninja: error: 'gen/api.h', needed by 'app', missing and no known rule to make it"]
    no_match: ['ninja: warning: premature end of file; recovering', 'ninja: warning: multiple rules generate error.h']

- id: ninja.manifest-dirty
  title: Ninja keeps regenerating its build file
  category: configuration
  audience: setup
  match: 'manifest ''build\.ninja'' still dirty after \d+ tries'
  fix:
    windows: >-
      Ninja does this when an input's path has over 260 characters, or its date lies in the future. Move the project to
      a short path, check the system clock, and configure in a new build folder.
    default: >-
      Ninja regenerates its build file for ever when an input is newer than the present time. Correct the system clock,
      or reset the timestamps with `find . -type f -exec touch {} +` in the source folder, then configure in a new build
      folder.
  examples:
    match: ["ninja: error: manifest 'build.ninja' still dirty after 100 tries, perhaps system time is not set"]
    no_match: ['[0/1] Re-running CMake...', "ninja explain: manifest 'build.ninja' still dirty after regenerating"]
