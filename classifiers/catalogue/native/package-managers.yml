- id: vcpkg.port-failed
  title: vcpkg could not build a port
  category: compile-error
  role: cascade
  priority: fallback
  match:
    any: ['(?i)building (?:package )?[\w-]+:[\w-]+ failed with: BUILD_FAILED', 'vcpkg install failed\. +See logs']
  examples:
    match: ['error: building zlib:x64-windows failed with: BUILD_FAILED']
    no_match: ['Building zlib:x64-windows...', 'Building the docs failed with: BUILD_FAILED']

- id: conan.missing-binary
  title: Conan has no prebuilt package for your settings
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'ERROR: Missing (?:prebuilt package for|binary:)'
  fix: Let Conan build it from source, by adding `--build=missing` to `conan install`.
  examples:
    match: ["ERROR: Missing prebuilt package for 'zlib/1.3.1'"]
    no_match: ['zlib/1.3.1: Already installed!', 'if "ERROR: Missing prebuilt package for" in output:']

- id: conan.unknown-compiler-version
  title: Conan does not know this compiler version
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'is not a valid ''settings\.compiler\.version'' value'
  fix: >-
    Upgrade Conan (`pip install -U conan`), or add the version to `settings_user.yml` in its home folder (`settings.yml`
    in Conan 1). For MSVC, the value is the compiler's, such as `193`, not Visual Studio's.
  examples:
    match: ["ERROR: Invalid setting '15' is not a valid 'settings.compiler.version' value."]
    no_match:
      - "ERROR: Invalid setting 'Fast' is not a valid 'settings.build_type' value."
      - "ERROR: Invalid setting 'gnu17' is not a valid 'settings.compiler.cppstd' value for this settings.compiler.version"

- id: vcpkg.baseline-not-fetched
  title: The vcpkg checkout does not have the baseline commit
  category: configuration
  priority: specific
  audience: setup
  match: 'failed to `git show` versions/baseline\.json'
  fix: >-
    Run `git pull` in vcpkg's folder (`git fetch --unshallow` for a shallow clone), then its bootstrap script. In GitHub
    Actions, check it out with `fetch-depth: 0`.
  examples:
    match: ["error: while checking out baseline from commit 'a1b2', failed to `git show` versions/baseline.json."]
    no_match: ['Fetching registry information', 'grep -q "failed to `git show` versions/baseline.json" build.log']

- id: conan.no-profile
  title: Conan has no default profile
  category: configuration
  priority: specific
  audience: setup
  match: 'The default (?:build|host) profile ''.{1,300}'' doesn''t exist'
  fix: >-
    Conan 2 no longer makes one by itself. Run `conan profile detect`.
  examples:
    match: ["ERROR: The default build profile '/home/me/.conan2/profiles/default' doesn't exist."]
    no_match: ['Profile host:', "The default build folder doesn't exist; the profile creates it"]
