# Closing lines that only say that something earlier failed. The id's group names the tool.

- id: pip.subprocess-failed
  title: A package's build failed under pip
  category: packaging
  role: cascade
  match:
    any:
      - 'error: (?:subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure|failed-wheel-build-for-install)'
      - '(?:Failed building (?:wheel|editable) for|Could not build wheels for|Failed to build installable wheels for) \S'
      - '× .{1,100} did not run successfully'
      - 'This error originates from a subprocess, and is likely not a problem with pip'
      - 'Encountered error while (?:generating package metadata|trying to install package)'
      - 'ERROR: Command errored out with exit status \d'
      - 'Command "?python setup\.py egg_info"? failed with error code'
      - 'ERROR Backend subprocess exited when trying to invoke'
      - 'The build backend returned an error|× Failed to (?:download and )?build `'
  examples:
    match:
      - 'error: subprocess-exited-with-error'
      - 'ERROR: Failed building wheel for demo'
      - '× Getting requirements to build wheel did not run successfully.'
    no_match:
      - 'Note: the optional check did not run successfully'
      - "Building wheel for demo (pyproject.toml): finished with status 'done'"

- id: setuptools.compiler-failed
  title: The compiler failed on a Python extension
  category: compile-error
  role: cascade
  match:
    any:
      - 'error: [Cc]ommand ''.{1,250}'' failed with exit (?:status|code) \d'
      - 'RuntimeError: Error compiling objects for extension'
  examples:
    match:
      - "error: command '/usr/bin/gcc' failed with exit code 1"
    no_match:
      - "error: command 'gcc' failed with exit code -9"
      - "error: command 'gcc' failed: No such file or directory"

- id: cargo.build-failed
  title: Cargo could not build a crate
  category: compile-error
  role: cascade
  match:
    any:
      - 'error: [Cc]ould not compile `'
      - 'error: aborting due to (?:\d+ )?previous error'
      - 'error: failed to run custom build command for `'
      - 'error: linking with `[^`]+` failed: exit'
      - 'warning: build failed, waiting for other jobs to finish'
      - 'error: failed to (?:compile `|parse (?:lock file|manifest) at|download `|load manifest for|get `[^`]+` as a dependency)'
      - 'error: test failed, to rerun pass'
      - 'error: could not compile [\w-]+ \((?:lib|bin)'
      - 'error: failed to compile [\w-]+ v\d'
  examples:
    match:
      - 'error: could not compile `demo` (bin "demo") due to 1 previous error'
      - 'error: failed to run custom build command for `demo-sys v0.1.0`'
    no_match:
      - 'error: could not compile regular expression'
      - 'Compiling demo v0.1.0'

- id: npm.script-failed
  title: An npm script failed
  category: compile-error
  role: cascade
  match:
    any:
      - 'npm (?:ERR!|error) (?:code (?:ELIFECYCLE|\d+$)|errno \d|command failed|Failed at the |Exit status \d|A complete log of this run|Lifecycle script |Test failed)'
      - 'ELIFECYCLE\W{1,4}(?:Command|Test) failed'
      - 'error Command failed with exit code \d'
      - 'gyp ERR! (?:not ok|build error|configure error|stack Error: `[^`]+` failed with exit code)'
  examples:
    match:
      - 'npm ERR! code ELIFECYCLE'
      - 'npm error command failed'
      - 'gyp ERR! stack Error: `make` failed with exit code: 2'
    no_match:
      - 'error Command failed with exit code null'
      - 'npm warn deprecated inflight@1.0.6: This module is not supported'

- id: maven.build-failed
  title: The Maven build failed
  category: compile-error
  role: cascade
  match:
    any:
      - '\[INFO\] BUILD FAILURE'
      - '\[ERROR\] (?:-> \[Help 1\]|COMPILATION ERROR|To see the full stack trace|Re-run Maven using|For more information about the errors|After correcting the problems|\[Help 1\] http)'
      - 'Failed to execute goal .{1,250}: Compilation failure:?$'
  examples:
    match:
      - '[INFO] BUILD FAILURE'
    no_match:
      - '[WARNING] Failed to execute goal demo:check: Compilation failure: ignored for module docs'
      - '[INFO] BUILD SUCCESS'

- id: gradle.build-failed
  title: The Gradle build failed
  category: compile-error
  role: cascade
  match:
    any:
      - 'FAILURE: Build (?:failed with an exception|completed with \d+ failures)'
      - 'BUILD FAILED in \d'
      - 'Execution failed for task ''[^'']+''\.$'
      - 'Could not resolve all (?:files|dependencies|artifacts|task dependencies) for configuration'
      - 'Task :\S+ FAILED'
      - 'Compilation failed; see the compiler (?:error )?output'
      - '\* What went wrong:'
  examples:
    match:
      - 'FAILURE: Build failed with an exception.'
      - '> Task :app:compileJava FAILED'
    no_match:
      - 'The last build failed in 3s, so this one starts afresh'
      - 'BUILD SUCCESSFUL in 4s'

- id: go.build-failed
  title: A Go package did not build
  category: compile-error
  role: cascade
  match: 'FAIL\s+\S+ \[(?:build|setup) failed\]'
  examples:
    match:
      - 'FAIL example.com/demo [build failed]'
    no_match:
      - 'Retrying after FAIL: example.com/demo [build failed earlier]'
      - 'ok example.com/demo 0.012s'

- id: docker.step-failed
  title: A step of the Docker build failed
  category: compile-error
  role: cascade
  match:
    any:
      - 'process ".*" did not complete successfully: exit code: \d'
      - 'The command ''.*'' returned a non-zero code: \d'
      - 'executor failed running \[.*\]: exit code: \d'
  examples:
    match:
      - 'ERROR: failed to solve: process "/bin/sh -c make" did not complete successfully: exit code: 2'
      - "The command '/bin/sh -c make' returned a non-zero code: 2"
    no_match:
      - "The command 'probe' returned a non-zero code: ignored"
      - '#8 DONE 12.4s'

- id: rpm.stage-failed
  title: A stage of the RPM build failed
  category: packaging
  role: cascade
  match:
    any:
      - 'Bad exit status from /\S+ \(%\w+\)'
      - 'RPM build errors:'
      - 'Child return code was: [1-9]'
      - 'mockbuild\.exception\.Error: Command failed'
  examples:
    match:
      - 'error: Bad exit status from /var/tmp/rpm-tmp.Ab12Cd (%build)'
    no_match:
      - 'Child return code was: 0'

- id: dnf.transaction-failed
  title: dnf could not resolve the request
  category: missing-dependency
  role: cascade
  match: 'Failed to resolve the transaction|Error: Some packages could not be found|Not all dependencies satisfied'
  examples:
    match:
      - 'Failed to resolve the transaction:'
    no_match:
      - 'Error: Some packages could not be upgraded, but were found'
      - 'Running transaction'

- id: dpkg.step-failed
  title: A Debian packaging step failed
  category: packaging
  role: cascade
  match:
    any:
      - 'dpkg-buildpackage: error: .{1,80} (?:subprocess returned|subprocess failed with|gave error) exit status \d'
      - 'dh_auto_\w+: (?:error: )?.* returned exit code \d'
      - 'Sub-process /usr/bin/dpkg returned an error code'
      - 'Errors were encountered while processing:'
      - 'dpkg: error processing (?:package|archive) |dpkg: dependency problems prevent configuration'
  examples:
    match:
      - 'dpkg-buildpackage: error: debian/rules binary subprocess returned exit status 2'
      - 'E: Sub-process /usr/bin/dpkg returned an error code (1)'
    no_match:
      - 'dh_auto_test: make check returned exit code (ignored)'
      - 'dpkg-buildpackage: info: binary-only upload (no source included)'

- id: actions.step-failed
  title: A workflow step failed
  category: ci-infrastructure
  role: cascade
  match:
    any:
      - 'Process completed with exit code [1-9]'
      - '(?<!\[warning\]|Warning: )The process ''[^'']+'' failed with exit code [1-9]'
      - '(?:Error: |\[error\]|^)The operation was canceled\.$'
  examples:
    match:
      - 'Error: Process completed with exit code 1.'
    no_match:
      - 'Process completed with exit code 0.'

- id: jenkins.step-failed
  title: A Jenkins step failed
  category: ci-infrastructure
  role: cascade
  match:
    any:
      - 'script returned exit code -?[1-9]'
      - 'Build step ''[^'']+'' marked build as failure'
      - '^Finished: FAILURE'
      - 'skipped due to earlier failure\(s\)'
  examples:
    match:
      - 'ERROR: script returned exit code 2'
    no_match:
      - 'script returned exit code 0'
      - 'Finished: SUCCESS'

- id: gitlab.job-failed
  title: A GitLab job failed
  category: ci-infrastructure
  role: cascade
  match: 'ERROR: Job failed: (?:command terminated with )?exit (?:code|status) [1-9]'
  examples:
    match:
      - 'ERROR: Job failed: exit code 1'
    no_match:
      - 'ERROR: Job failed: exit code 0'
      - 'Job succeeded'

- id: gem.extension-failed
  title: A gem's native extension did not build
  category: compile-error
  role: cascade
  match:
    any:
      - 'ERROR: Failed to build gem native extension'
      - 'An error occurred while installing \S+ \([^)]+\), and Bundler cannot'
      - '\*\*\* extconf\.rb failed \*\*\*'
  examples:
    match:
      - 'Gem::Ext::BuildError: ERROR: Failed to build gem native extension.'
    no_match:
      - 'An error occurred while installing the documentation, and Bundler cannot show it'
      - 'Building native extensions. This could take a while...'

- id: pip.notice
  title: A routine notice from pip
  category: packaging
  role: harmless
  match:
    any:
      - 'WARNING: Running pip as the ''root'' user'
      - 'A new release of pip (?:is )?available|You are using pip version'
      - 'pip''s dependency resolver does not currently take into account'
  examples:
    match:
      - "ERROR: pip's dependency resolver does not currently take into account all the packages that are installed."
    no_match:
      - 'A new release of pip is not available for this Python'
      - 'ERROR: ResolutionImpossible'

- id: apt.notice
  title: A routine notice from apt
  category: packaging
  role: harmless
  match:
    any:
      - 'debconf: (?:unable to initialize frontend|delaying package configuration|falling back to frontend)'
      - 'apt does not have a stable CLI interface'
      - 'invoke-rc\.d: (?:could not determine current runlevel|policy-rc\.d denied execution)'
      - 'dpkg-preconfigure: unable to re-open stdin'
  examples:
    match:
      - 'debconf: unable to initialize frontend: Dialog'
    no_match:
      - 'debconf: delaying package configs until the configuration step'
      - 'E: Unable to locate package demo'

- id: npm.notice
  title: A routine notice from npm
  category: packaging
  role: harmless
  match: 'npm (?:WARN|warn) (?:deprecated|optional|notsup SKIPPING) '
  examples:
    match:
      - 'npm warn deprecated inflight@1.0.6: This module is not supported'
    no_match:
      - 'npm warn ERESOLVE overriding peer dependency'
      - 'npm error code ERESOLVE'
