# Lines that only follow from another line: they report a failure without stating its cause.

- id: make-stopped
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: ['] error ', '] fehler ', '] erreur ', '] 错误 ', '] ошибка ', recipe for target,
    waiting for unfinished jobs, not remade because]
  pattern: '\*\*\* |recipe for target|not remade because'
  examples: ['make: *** [Makefile:2: all] Error 1']
  near_misses: ['[worker] error in the table']

- id: build-stopped
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: [build stopped, build failed, build failure, 'failed: ', compilation terminated, error generated,
    errors generated, 'errors occurred!', could not compile, aborting due to, compilation failed,
    did not complete successfully, failed to build, rpm build errors, bad exit status from,
    errors detected in the compilation, error detected in the compilation, compilation error,
    too many errors emitted,
    error generating file]
  pattern: '(?i)build stopped|build fail(?:ed|ure)\b|(?-i:^FAILED: (?:\[code=\d+\] )?\S*[./])|compilation terminated|errors? generated|errors occurred!|could not compile|aborting due to|compilation failed|NOT complete succ|^(?:error: )?failed to build (?!\w+:)|RPM build errors|Bad exit status|detected in the compilation|COMPILATION ERROR :|errors emitted|^Error generating file'
  examples: ['ninja: build stopped: subcommand failed.', 'FAILED: src/a.o']
  near_misses: ['lookup failed: no such host']

- id: linker-stopped
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: [ld returned, linker command failed, 'linking with `', symbol(s) not found, lnk1120]
  examples: ['collect2: error: ld returned 1 exit status']

- id: installer-stopped
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: [subprocess-exited-with-error, did not run successfully, failed building wheel,
    could not build wheels, metadata-generation-failed, legacy-install-failure, command errored out,
    errors were encountered while, returned an error code, 'dpkg: error processing package', elifecycle,
    failed to run custom build, encountered error while, childfailederror, held broken packages,
    'gyp err! not ok']
  examples: ['error: subprocess-exited-with-error']

- id: command-failed
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: [exit code, exit status, exited with, non-zero code, return code, error code, command failed,
    returned code]
  pattern: '(?i)(?:exit (?:code|status)|exited with(?: code| status)?|non-zero code|return(?:ed)? code(?: was)?|failed with error code):? \(?-?[1-9]\d*\)?(?:\.|:| in \S+)?$|command failed[.:]?$|exited with (?:code|status) [1-9]'
  examples: ["error: command 'gcc' failed with exit code 1"]
  near_misses: [finished with exit code 0]

- id: tests-failed
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: [failed, failing, failures, failure, errors, problems, problem]
  pattern: '(?i)(?<![\w.:=/-])(?<!: )[1-9]\d* (?:tests? |specs? |examples? )?(?:failed(?! to)|failing|failures?)(?:$|[,.;)]| in | out of| \(| \|)|\b(?:failures|failed|errors)[:=] ?[1-9]\d*(?:$|[,.)]| {2})|test result: FAILED|^FAILED \(|^(?:some )?tests? failed|there (?:are|were) (?:test failures|failing tests)|\*\* TEST FAILED|^Found [1-9]\d* errors?|problems? \([1-9]|^Errors while running CTest'
  examples: ['2 failed, 10 passed in 0.3s', 'Tests run: 9, Failures: 1, Errors: 0']
  near_misses: ['0 failed, 10 passed']

- id: task-failed
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: [execution failed for task, '> task ', failed to execute goal]
  pattern: 'Execution failed for task|> Task \S+ FAILED|Failed to execute goal.*(?:Compilation failure|test failures)'
  examples: ["Execution failed for task ':app:pack'."]
  near_misses: ['> Task :app:pack']

- id: strict-about-warnings
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: [treated as errors, warnings as errors, too many warnings, fatal-warnings is]
  examples: ['cc1: all warnings being treated as errors']

- id: died
  role: cascade
  weight: 2
  mark: tool-failed
  properties: [always-follows]
  phrases: [aborted, segmentation fault]
  pattern: '(?:Aborted|Segmentation fault)(?: +\(core dumped\)|$)'
  examples: [Aborted (core dumped)]
  near_misses: [the transfer was aborted by the peer]

- id: driver-stopped
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: [command failed with exit, command failed due to]
  examples: ['clang: error: clang frontend command failed due to signal']

- id: check-failed
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: ['hook id:', '~..failed', files were modified by, would be reformatted, code style issues,
    exiting., finished with errors, completed with errors, encountered an error, failed tasks,
    something went wrong]
  pattern: 'hook id|\.Failed$|files were modified|[1-9]\d* files? would be ref|Code style issues|Exiting\.$|with errors|encountered an error|Failed tasks|omething went wrong[^:]{0,40}$'
  examples: [black....................Failed]
  near_misses: ['0 files would be reformatted']

- id: verdict
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: [fail, failed, failure]
  pattern: '(?i)^\W*(?:result: |status: )?fail(?:ed|ure)?\W*$|^FAIL\t|\b(?:tests?|tasks?|checks?) (?:have )?failed\b(?! to)'
  examples: [FAIL, 'Result: FAILED']
  near_misses: [the test failed to start]

- id: npm-report
  name: npm's report
  role: cascade
  weight: 2
  mark: tool-failed
  phrases: ['npm err!', npm error]
  pattern: '^npm (?:ERR!|error)(?:$| +(?:Linux|Darwin|Windows_NT|argv|node|npm|errno|path|syscall|command|cwd|System|This is|There is|If you|Make sure|Tell|You can|Or if|Please|Test failed|\S+@\S+ \S+: `|\S+$))'
  examples: ['npm ERR! errno 1']
  near_misses: ['npm ERR! missing script: build']

- id: npm-code
  name: npm's code
  role: cascade
  weight: 2
  mark: tool-failed
  properties: [always-follows]
  phrases: ['npm err! code', npm error code]
  examples: [npm error code EACCES]

- id: traceback
  role: cascade
  weight: 2
  phrases: [traceback (most recent call last)]
  examples: ['Traceback (most recent call last):']

- id: pointer-to-more-output
  role: cascade
  weight: 2
  phrases: [re-run maven, to see the full stack trace, for more information about th, '[help 1] http~',
    complete log of this run, see above for, not a problem with, this error originates,
    run with --stacktrace, 'see also "', for more information about an error, after correcting the problems,
    rust_backtrace, during handling of the above, was the direct cause, please refer to, failed at the,
    have detailed explanations]
  examples: ['note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace']
