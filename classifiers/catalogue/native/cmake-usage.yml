- id: cmake.target-not-created
  title: A command names a target that does not exist yet
  category: configuration
  audience: code
  match: 'Cannot specify (?:link libraries|include directories|compile \w+|sources) for target "(?P<name>[^"]{1,100})"'
  fix: >-
    Call `add_executable` or `add_library` for {name} before this command, with exactly the same name. An imported
    target takes only the `INTERFACE` keyword.
  examples:
    match: ['Cannot specify link libraries for target "app" which is not built by this']
    no_match: ['Built target app', 'Cannot specify link libraries before project() for a target']

- id: cmake.mixed-link-signatures
  title: Two forms of target_link_libraries are mixed
  category: configuration
  priority: specific
  audience: code
  match: 'The (?:keyword|plain) signature for target_link_libraries has already been used'
  fix: >-
    Either every `target_link_libraries` call for a target has `PRIVATE`, `PUBLIC` or `INTERFACE`, or none has. Change
    yours to match the earlier call that the message lists.
  examples:
    match: ['The keyword signature for target_link_libraries has already been used with']
    no_match:
      - 'target_link_libraries(app PRIVATE acme)'
      - 'The old signature for target_link_libraries has already been deprecated'

- id: cmake.no-linker-language
  title: A target has nothing to compile
  category: configuration
  audience: setup
  match: '(?:can not|Cannot) determine link(?:er)? language for target'
  fix: >-
    Give the target at least one source file in a language that `project()` enables, as in `project(app C CXX)`. For a
    library of headers alone, use `add_library(NAME INTERFACE)`. If the sources are in a submodule, run `git submodule
    update --init --recursive`.
  examples:
    match: ['CMake Error: CMake can not determine linker language for target: acme']
    no_match: ['Linking CXX executable acme', '-- Will determine link language for target app from its sources']

- id: cmake.not-configured
  title: The build folder has not been configured
  category: configuration
  priority: broad
  audience: setup
  match:
    any:
      - 'Error: could not load cache'
      - 'Error: not a CMake build directory'
  fix: >-
    Configure first, with `cmake -S . -B build`, and see that it succeeds. Then give that folder to `cmake --build
    build`.
  examples:
    match: ['Error: could not load cache']
    no_match: ['loading initial cache file init.cmake', 'grep -q "Error: could not load cache" build.log']

- id: cmake.duplicate-target
  title: Two targets have the same name
  category: configuration
  audience: setup
  match: 'add_(?:library|executable|custom_target) cannot create (?:ALIAS |imported )?target "(?P<name>[^"]{1,100})"'
  fix: >-
    If two parts of the build add the same dependency, add it once, or guard it with `if(NOT TARGET {name})`. If they
    are different things, rename one: target names are global.
  examples:
    match: ['add_library cannot create target "gtest" because another target with the same name already exists.']
    no_match: ['Built target gtest', 'add_test cannot create a test for target "app"']

- id: cmake.backslash-in-path
  title: CMake read a backslash as an escape
  category: configuration
  audience: setup
  match: 'Invalid character escape ''\\'
  fix: >-
    Write Windows paths with forward slashes, as in `C:/Users/me`, also in `-D` options and environment variables. In
    CMake code, convert them with `file(TO_CMAKE_PATH ...)`. In a regular expression, double the backslash.
  examples:
    match: ['Invalid character escape ''\U''.']
    no_match: ['Invalid character in identifier', 'json: Invalid character escape in string']

- id: cmake.invalid-regex
  title: A regular expression in the CMake code is not valid
  category: configuration
  priority: specific
  audience: code
  match:
    any:
      - 'Regular expression "(?P<expression>.{1,200})" cannot compile'
      - 'failed to compile regex "(?P<expression>.{1,200})"'
  fix:
    - fix: >-
        CMake 3.21.0 to 3.21.2 identify `hipcc` as `ROCMClang`, which sends projects down branches that were never run.
        Use CMake 3.21.3 or later, or pass `-D__skip_rocmclang=ON`.
      audience: known-bug
      when: {present: 'compiler identification is ROCMClang'}
    - fix: CMake takes {expression} for a regular expression, which cannot start with `*`. Write `.*` for any text.
      when: {captures: {expression: '\*.*'}}
    - fix: >-
        CMake takes {expression} for a regular expression, in which `++` is not valid. Escape each `+` with two
        backslashes, or compare with `STREQUAL` or `string(FIND)`.
      when: {captures: {expression: '.*\+\+.*'}}
  examples:
    match:
      - 'Regular expression "*linux*" cannot compile'
      - 'string sub-command REGEX, mode MATCH failed to compile regex "g++".'
    no_match: ['Regular expression "" cannot compile']

- id: cmake.in-source-build
  title: The project must be built outside its source folder
  category: configuration
  audience: setup
  match: '(?i)^(?:\w{1,30}: )?In-(?:source|tree) builds? (?:are|is) (?:not allowed|not supported|not permitted|disabled|prohibited|forbidden)'
  fix: >-
    Delete the `CMakeCache.txt` and `CMakeFiles` that this attempt left in the source folder, or the error returns. Then
    run `cmake -S . -B build`.
  examples:
    match:
      - 'In-source builds are not allowed.'
    no_match: ['message(FATAL_ERROR "In-source builds are not allowed.")']

- id: cmake.presets-too-new
  title: The presets file is newer than this CMake
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'Unrecognized "version" (?:field|\d)'
  fix: >-
    Upgrade CMake, as with `pipx install cmake`: version 3 of `CMakePresets.json` needs 3.21, 6 needs 3.25, and 8 needs
    3.28.
  examples:
    match: ['CMake Error: Could not read presets from /src: Unrecognized "version" field']
    no_match: ['CMake Error: No such preset in /src: "release"', 'CMake Error: Unrecognized generator version "17"']
