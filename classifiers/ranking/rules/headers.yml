# Lines that announce a statement on a later line.

- id: cmake-error
  name: CMake error
  role: header
  weight: 6
  category: configuration
  phrases: [cmake error]
  pattern: 'CMake Error(?: at .*| in .*)?:$'
  examples: ['CMake Error at CMakeLists.txt:9 (message):']
  near_misses: ['CMake Error: The source directory does not exist.']

- id: gradle-failure
  name: Gradle failure
  role: header
  weight: 5.5
  phrases: ['what went wrong:']
  examples: ['* What went wrong:']

- id: cause-follows
  role: header
  weight: 5
  phrases: ['caused by:', the conflict is caused by, 'error output:']
  pattern: ':$'
  examples: ['Caused by:']
  near_misses: ['Caused by: the disk was removed']

- id: unmet-dependencies
  role: header
  weight: 5.5
  category: version-mismatch
  phrases: ['unmet dependencies:', dependency problems prevent, could not be resolved to an installable]
  examples: ['The following packages have unmet dependencies:']

- id: numbered-problem
  role: header
  weight: 5.5
  category: version-mismatch
  phrases: [problem]
  pattern: '^Problem \d+:?$'
  examples: [Problem 1]
  near_misses: [no problem here]

- id: thrown
  role: header
  weight: 5
  category: crash
  phrases: [terminate called]
  examples: ["terminate called after throwing an instance of 'std::out_of_range'"]

- id: aborted-task
  role: header
  weight: 4
  phrases: ['rake aborted!', 'error:']
  pattern: '^rake aborted!|^(?i:(?:\w+ )?error):$'
  examples: ['rake aborted!', 'Error:']
  near_misses: ['Error: the table is empty']

- id: failing-tests
  role: header
  weight: 4.5
  category: test-failure
  properties: [from-tests]
  phrases: ['failure:', 'failures:', 'failed tests:', 'failing tests:', 'tests in error:', 'tests failed:',
    'errors:', ': failure', 'failed:']
  pattern: '^(?:\[ERROR\] |\d+\) )?(?:Failures?|failures|Fail\w+ tests|Tests in error|Errors):$|tests FAILED:$|:\d+: (?:Failure|FAILED:)$'
  examples: ['The following tests FAILED:', 'cart_test.cc:12: Failure']
  near_misses: ['Failures: 0']

- id: test-report
  role: header
  weight: 4.5
  category: test-failure
  properties: [names-test, from-tests]
  phrases: ['●', '1) ', stdout ----, '____ test~', 'error: test~']
  pattern: '^(?:● (?!Console|\S+\.service)|1\) \S|---- \S+ stdout|_+ test|ERROR: test\w* \()'
  examples: ['● cart › adds the total', 'ERROR: test_total (tests.Cart)']
  near_misses: ['● nginx.service - A web server']
