# Lines that mark the steps and tests of a run and how they ended. A symptom says how it ended, and not why.

- id: step-start
  role: mark
  mark: step-started
  phrases: ['##[group]run ', '##[section]starting:', '[pipeline] sh', 'executing(%~']
  examples: ['##[group]Run make test']

- id: end-of-the-step-script
  name: end of the step's script
  role: mark
  mark: script-ended
  phrases: ['##[endgroup]']
  examples: ['##[endgroup]']

- id: error-annotation
  role: mark
  mark: step-failed
  phrases: ['##[error]']
  examples: ['##[error]The table is empty']

- id: step-passed
  role: mark
  mark: step-passed
  phrases: ['" exited with 0.']
  examples: ['The command "make" exited with 0.']

- id: job-passed
  role: mark
  mark: job-passed
  phrases: [your build exited with 0, 'finished: success', job succeeded]
  pattern: '^(?:Done\. Your build exited with 0|Finished: SUCCESS|Job succeeded)\.?$'
  examples: ['Finished: SUCCESS']
  near_misses: [the last job succeeded a week ago]

- id: clean-up
  name: clean-up
  role: mark
  mark: cleanup
  phrases: [post job cleanup., cleaning up orphan processes, uploading artifacts for]
  examples: [Post job cleanup.]

- id: step-failed
  role: cascade
  weight: 2
  mark: step-failed
  phrases: [process completed with exit code, '" exited with', '" failed and exited with',
    script returned exit code, marked build as failure, exited with code exit status]
  pattern: 'Process completed with exit code [1-9]|" (?:failed and )?exited with [1-9]|script returned exit code [1-9]|marked build as failure|Exited with code exit status'
  examples: ['##[error]Process completed with exit code 1.']
  near_misses: [Process completed with exit code 0.]

- id: job-failed
  role: cascade
  weight: 2
  mark: job-failed
  phrases: [your build exited with 1, your build has been stopped, 'finished: failure', 'finished: unstable',
    'finished: aborted', 'error: job failed', has been terminated]
  pattern: 'build exited with 1|build has been (?:stopped|terminated)|Finished: [FUA]|ERROR: Job failed|job exceeded .* terminated'
  examples: ['Finished: FAILURE']
  near_misses: [the idle process has been terminated]

- id: test-start
  role: mark
  phrases: ['[ run', '=== run', 'fail:', 'error: test~', '___', '●', stdout ----]
  pattern: '^(?:\[ RUN|=== RUN|(?:--- )?FAIL: |ERROR: test|_{3,} \S|● |---- )'
  examples: ['[ RUN      ] Cart.Total', '--- FAIL: TestSum (0.00s)', '_____ test_total _____']
  near_misses: ['may fail: see the notes']

- id: symptom
  role: mark
  phrases: [segmentation fault, segfault, core dumped, sigsegv, sigabrt, bus error, abort trap, timed out, timeout,
    exceeded the maximum, operation was canceled, no output has been received, unexpected panic, unexpected failure,
    unexpectedly panicked, illegal instruction, explicit failure, access violation]
  pattern: '(?i)segmentation fault|\bsegfault\b|core dumped|signal:? .{0,5}SIG(?:SEGV|ABRT)|bus error|abort trap|\b(?:action|step|job|build|test)s? [^:]{0,80}\btimed out|\*\*\*Timeout|\(Timeout\)|exceeded the maximum|operation was canceled|no output has been|compiler.{0,10}unexpected|illegal instruction$|explicit failure|access violation$'
  examples: [Segmentation fault (core dumped), "The action 'Test' has timed out after 60 minutes.",
    'error: internal compiler error: unexpected panic']
  near_misses: ['connect to build-cache:8080: Connection timed out']

- id: test-end
  role: mark
  phrases: ['[  failed  ]', '[ failed ]']
  examples: ['[  FAILED  ] Cart.Total (1 ms)']

- id: all-passed
  role: mark
  phrases: [passed, pass, ok]
  pattern: '^(?:\[ +PASSED +\] \d|OK(?: \(skipped=\d+\))?$|PASS$|ok\s+\S+\s+(?:\d|\(cached\))|test result: ok|=+ \d+ passed(?!.*(?:fail|error)))'
  examples: ['[  PASSED  ] 12 tests.', OK, 'ok  example.com/cart 0.01s', '=== 42 passed in 3.1s ===']
  near_misses: [ok to retry, '=== 42 passed, 1 error in 3.1s ===']
