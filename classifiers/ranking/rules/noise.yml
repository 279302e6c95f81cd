# What counts against a line that looks like an error.

- id: warning
  role: noise
  weight: -2.5
  phrases: [warning, warn, '⚠', '~warning:', deprecated, deprecation, 'warnung:', 'attention:', 警告]
  pattern: '(?i)^(?!warning: cpu:|.*\berror[:\] ].*(?:warn|deprecat)).*?(?:warning\b|\bwarn\b|deprecat|warnung:|attention:|警告|⚠)'
  examples: ["a.c:3:9: warning: unused variable 'x'"]
  near_misses: ["a.c:3:9: error: 'f' is deprecated"]

- id: note
  role: noise
  weight: -3
  phrases: ['note:', 'hint:', 'help:', 'remark:', required from, in instantiation of, in file included from,
    in function]
  examples: ['a.h:2:6: note: declared here']

- id: low-log-level
  role: noise
  weight: -1.5
  phrases: [info, debug, trace, notice]
  pattern: '\b(?:INFO|DEBUG|TRACE)\b|\[debug\]|^(?:npm )?(?:info|notice)\b'
  examples: ['INFO could not find a cache, so building one']
  near_misses: [no trace of the file]

- id: passing-test
  role: noise
  weight: -5
  properties: [excuses]
  phrases: ['✓', '✔', '√', '... ok', passed, pass, ok, skipped, skip, xfail, '[ run', '=== run', "' started"]
  pattern: '[✓✔√]|\.\.\. ok$|\b(?:PASSED|PASS|SKIPPED|SKIP|XFAIL|Passed)\b(?!:? +\d)|^ok\b|\[ +OK +\]|\[ RUN|=== RUN|'' (?:passed|started)|\bskipped(?::| --)'
  examples: [test_fatal_error ... ok, '✓ throws when the file is not found']
  near_misses: ['2 failed, 10 passed']

- id: all-is-well
  role: noise
  weight: -3
  phrases: [succeeded, successfully, no error, is ok, '<access denied>', error correction]
  examples: [the plugin loaded successfully]

- id: frame
  role: noise
  weight: -4
  phrases: ['", line']
  pattern: 'File "[^"]+", line \d'
  examples: ['File "load.py", line 2, in <module>']
  near_misses: ['bad token in "load.py", line 2']

- id: zero-count
  role: noise
  weight: -4
  phrases: ['0 failed', '0 errors', '0 failures', 'failures: 0', 'errors: 0', 'failed: 0', no errors,
    '0 error(s)']
  pattern: '^(?!.*(?:[1-9]\d* (?:fail|error)|(?:Failures|Errors|Failed): +[1-9]))'
  examples: ['10 passed, 0 failed']
  near_misses: ['2 failed, 0 errors']

- id: probe
  role: noise
  weight: -4
  phrases: [checking, looking for, performing test, '-- could not find', 'found: no', '-- check for',
    '-- detecting']
  pattern: '^(?:checking|Checking (?:for|if|whether)|-- )|found: NO'
  examples: ['-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)']
  near_misses: [error while checking the table]

- id: trial-program
  role: noise
  weight: -5
  phrases: ['conftest.c~', '~/cmaketmp/', '~/trycompile-~', '~/meson-private/']
  examples: ['conftest.c:9:10: fatal error: none.h: No such file or directory']

- id: tolerated
  role: noise
  weight: -3
  properties: [excuses]
  phrases: [ignored, ignoring, skipping, optional, falling back, fallback, continuing, non-fatal,
    expected error, expected failure, as expected, will be disabled, using default]
  examples: ['cannot open the cache, continuing without it']

- id: retry
  role: noise
  weight: -2
  mark: retry
  phrases: [retrying, will retry, trying again, retries left, retry in, retry attempt]
  examples: [Retrying in 5 seconds...]

- id: progress
  role: noise
  weight: -3
  phrases: [compiling, downloading, downloaded, building, installing, unpacking, setting up, collecting,
    copying, creating, running, adding, inflating, selecting, preparing, requirement already]
  pattern: '^(?:\[[^\]]{1,12}\] +|-- )?(?:Compiling|Download|Building|Installing|Unpacking|Setting up|Collecting|[cC]opying|[cC]reating|[rR]unning|adding|inflating|Selecting|Preparing|Requirement)(?!.*(?:error$|fail))'
  examples: [Compiling error-chain v0.12.4]
  near_misses: [Building wheel for demo (setup.py) ... error]

- id: tool-passed
  role: noise
  weight: -3
  mark: tool-passed
  phrases: [build success, build successful, build succeeded, successfully installed, successfully built,
    'test result: ok', '100% tests passed', all tests passed, build files have been written, test succeeded,
    compiled successfully, completed successfully, all checks passed, passed in, 'wrote: /', 'finished `',
    'result: success', 'result: pass', all tests successful, no issues found, all matched files, built in,
    '[100%] built target', 'config.status: creating', done in, successfully ran, successfully uploaded,
    successfully published, 'return code was: 0']
  pattern: '^(?!.*\b[1-9]\d* (?:failed|error))'
  examples: [Successfully installed six-1.16.0]
  near_misses: ['2 failed, 10 passed in 0.3s']

- id: tests-passed
  role: noise
  weight: -3
  mark: tool-passed
  phrases: [passed, passing, '0 failures']
  pattern: '^(?!.*\b[1-9]\d* (?:fail|error)).*(?:\b[1-9]\d* (?:tests? )?pass(?:ed|ing)\b|, 0 failures)'
  examples: ['12 passing (3s)']
  near_misses: ['2 failed, 10 passed']
