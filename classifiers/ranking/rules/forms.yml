# The forms in which tools print an error, whatever it is about.

- id: compiler-error
  role: cause
  weight: 6
  category: compile-error
  properties: [form, compiler]
  phrases: [': error', ': fatal error', ': catastrophic error', 'error:']
  pattern: '(?:[:(]\d+(?:[:,.-]\d+)*\)?|<command[- ]line>) ?: (?:fatal |catastrophic )?[Ee]rror\b|\d:\d+ error: '
  examples: ['mesh.c:41:9: error: invalid operands to binary %',
    "mesh.cpp(41,9): error: no template named 'span'"]
  near_misses: ['mesh.c:41:9: note: this error: is expected']

- id: localised-compiler-error
  role: cause
  weight: 6
  category: compile-error
  properties: [form, compiler]
  phrases: ['fehler:', 'erreur:', 'erreur :', erreur fatale, 'errore:', errore fatale, 'erro:', erro fatal,
    'fout:', 'błąd:', błąd krytyczny, 'chyba:', 'hiba:', 'virhe:', 'hata:', 'fel:', 'fejl:', 'ошибка:',
    'помилка:', '错误：', '错误:', '錯誤：', '錯誤:', 'エラー:', '오류:', 'lỗi:']
  pattern: '[:：] ?\S'
  examples: ['main.c:4:5: Fehler: »x« nicht deklariert', 'main.c:4:5: 错误：‘x’未声明']
  near_misses: ['Fehler:']

- id: numbered-compiler-error
  role: cause
  weight: 6
  category: compile-error
  properties: [form, compiler]
  phrases: ['error[e~', 'error c~', 'error ts~', 'error fs~', 'error bc~']
  pattern: 'error(?:\[E\d+\]| [A-Z]{1,2}\d{4,5}\b)'
  examples: ['error[E0308]: mismatched types', "app.ts(3,1): error TS2304: Cannot find name 'x'."]
  near_misses: [error code 3]

- id: jvm-compiler-error
  name: JVM compiler error
  role: cause
  weight: 6
  category: compile-error
  properties: [form, compiler]
  phrases: ['.java:[', '.kt:', '.kts:', '[error] /']
  pattern: '^(?:\[(?:ERROR|error)\]|e:) .*\.(?:java|kts?|scala): ?[\[(]?\d+'
  examples: ['[ERROR] /src/App.java:[12,5] cannot find symbol']
  near_misses: ['[WARNING] /src/App.java:[12,5] unchecked call']

- id: go-compiler-error
  name: Go compiler error
  role: cause
  weight: 5
  category: compile-error
  properties: [form, compiler]
  phrases: ['.go:']
  pattern: '^\S+\.go:\d+:\d+: '
  examples: ['pkg/a.go:12:2: undefined: frob']
  near_misses: ['created by main.run at pkg/a.go:12 +0x1d']

- id: exception
  role: cause
  weight: 5
  properties: [form, chained, explains-test]
  phrases: ['~error:', '~exception:', '~error [', '~exception)', '~error)', '~exception :']
  pattern: '(?:^|^E +|Caused by: |Uncaught |Unhandled exception\. |\]:? +|\d\): |^\*\* \(|^\w+: )(?:[\w.:$\\]{0,150}[.:$\\])?_?[A-Z]\w{0,80}(?:Error|Exception)(?: \[\w+\])? ?[:)]|[ "`*](?:[\w.]{0,80}\.)?[A-Z]\w{1,60}(?:Error|Exception): \S'
  examples: ["KeyError: 'table'", 'Caused by: java.io.IOException: closed',
    'It stops with OSError: bad descriptor']
  near_misses: ['except ValueError:']

- id: bare-exception
  role: cause
  weight: 3.5
  properties: [form, chained, explains-test]
  phrases: ['~exception', '~error']
  pattern: '^(?:E +|Caused by: )?[\w.$]*[A-Z]\w*[a-z](?:Error|Exception)$|^Exception: '
  examples: [AssertionError, java.lang.NullPointerException]
  near_misses: [raise KeyError]

- id: uncaught-exception
  role: cause
  weight: 5
  category: crash
  properties: [form, chained]
  phrases: [exception in thread, uncaught exception, unhandled exception, 'what():', uncaught error,
    uncaught typeerror, unhandled rejection, '** (exit)', '** (throw)', 'exception error:', php fatal error]
  examples: ['Exception in thread "main" demo.Broken', 'what():  vector::_M_range_check']

- id: underlying-cause
  role: cause
  weight: 4.5
  properties: [form, chained]
  phrases: ['caused by:']
  pattern: 'Caused by: \S'
  examples: ['Caused by: the disk was removed']
  near_misses: ['Caused by:']

- id: error-label
  role: cause
  weight: 4
  properties: [form]
  phrases: ['error:', 'error :', 'error!', 'fatal:', fatal error, 'critical:', error -]
  pattern: '(?i)(?:^|[:\]>)] ?|\b(?:fatal|internal|configure|syntax|parse|[a-z]+) )(?:error|fatal|critical)(?: ?:|!| - | error\b)\s*\S'
  examples: ['frob: error: the table is empty', 'fatal: not a git repository']
  near_misses: ['error:']

- id: error-level
  role: cause
  weight: 3.5
  properties: [form]
  phrases: ['[error]', '[fatal]', '[err]', '*error*', 'err!', 'err_pnpm_~', npm error, error, fatal]
  pattern: '(?i:\[(?:error|fatal|err)\]|\*ERROR\*|ERR!|^npm error|^error ) *\S|ERR_PNPM_|\b(?:ERROR|FATAL)\b +\S'
  examples: ['[ERROR] The table is empty', '12:00 FATAL shard map is empty']
  near_misses: [an error was logged]

- id: program-complaint
  name: program's complaint
  role: cause
  weight: 4
  properties: [form]
  phrases: [': cannot', ": can't", ': could not', ": couldn't", ': unable to', ': failed to']
  pattern: '^[\w./+-]+(?:\[\d+\])?: (?i:can|could|unable|failed)'
  examples: ["cp: cannot stat 'a.txt'"]
  near_misses: ['see the note: cannot be helped']

- id: apt-error
  role: cause
  weight: 3.5
  properties: [form]
  phrases: ['e: unable', 'e: could', 'e: failed', 'e: package', 'e: the', 'e: unmet', 'e: version', 'e: you',
    'e: some']
  pattern: '^E: '
  examples: ['E: Unable to locate package frob']
  near_misses: ['NOTE E: the list is long']

- id: lint-message
  role: cause
  weight: 4.5
  category: compile-error
  properties: [form]
  phrases: ['  error  ', '✖', ': e1~', ': e2~', ': e3~', ': e4~', ': e5~', ': e7~', ': f4~', ': f8~',
    ': w2~', ': w6~', ': e: ', ': w: ', ': c: ']
  pattern: '^\d+:\d+ +(?:error|✖) |^\S+:\d+:\d+: (?:[EFWC]\d{3,4}\b|[EFWC]: )'
  examples: ["src/app.py:3:1: F401 'os' imported but unused", "3:7  error  'x' is never used  no-unused-vars"]
  near_misses: ['columns: e1 and e2']

- id: error-word
  role: cause
  weight: 1.5
  properties: [form]
  phrases: [error, fatal, exception, panic, abort, aborted, aborting, critical, problem, timeout]
  examples: [the worker hit a fatal state]
  near_misses: [cc -Wno-error src/error.cpp]

- id: failure
  role: cause
  weight: 3
  properties: [form]
  phrases: [failed to, failed with, 'failed:', 'failure:', fail to, failed for, failed in, failed at,
    failed on, failed (, error while, error occurred, error occured, error when, error during, error loading]
  examples: [failed to open the table]

- id: failure-word
  role: cause
  weight: 2
  properties: [form]
  phrases: [failed, failure, fail, fails, failing, unsuccessful]
  examples: [the upload failed]
  near_misses: ['on_failure=retry']

- id: cross
  role: cause
  weight: 3.5
  category: test-failure
  properties: [form]
  phrases: ['✗', '✘', '✖', '✕', '❌']
  examples: ['✗ adds two numbers']

- id: place-in-a-file
  role: cause
  weight: 1.5
  properties: [form]
  phrases: [at line, on line]
  pattern: 'line \d'
  examples: [bad token at line 12]
  near_misses: [stop at line breaks]

- id: inability
  role: cause
  weight: 2.5
  properties: [form]
  phrases: [cannot, can't, can not, could not, couldn't, unable to, not able to, not allowed, not possible,
    refusing to, not responding]
  examples: [could not read the settings]

- id: denial
  role: cause
  weight: 1.5
  properties: [form]
  phrases: [did not, was not, does not, doesn't, is not a, must be]
  examples: [the table was not created]

- id: make-own-error
  name: make's own error
  role: cause
  weight: 5.5
  category: configuration
  properties: [form]
  phrases: [stop.]
  pattern: '\*\*\* .*Stop\.$'
  examples: ['Makefile:3: *** missing separator.  Stop.']
  near_misses: [Press q to stop.]

- id: bad-value
  role: cause
  weight: 2
  properties: [form]
  phrases: [invalid, illegal, unexpected, unknown, unrecognized, unrecognised, malformed, incorrect, corrupt,
    corrupted, wrong, bad, broken, violation, not valid, not defined, too long, too many]
  examples: [unexpected token in the header]
