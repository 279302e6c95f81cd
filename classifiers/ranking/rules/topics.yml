# What an error is about. These rules vote for its category.

- id: undefined-symbol
  role: cause
  weight: 6
  category: link-error
  properties: [telling]
  phrases: [undefined reference, undefined symbol, undefined symbols, unresolved external,
    multiple definition, duplicate symbol, symbol lookup error, symbol not found, dso missing,
    'relocation r_~', relocation truncated, nicht definierter verweis, référence indéfinie, 'referencia a `',
    未定义的引用, неопределённая ссылка, 'error lnk~']
  examples: ["main.c:(.text+0x9): undefined reference to `frob'"]

- id: linker-message
  role: cause
  weight: 4
  category: link-error
  properties: [telling]
  phrases: ['ld:', '/ld:', 'ld.lld:', 'lld:', 'ld.gold:', 'ld.bfd:', 'ld.exe:', '~/ld.lld:', '~/ld:', nvlink]
  pattern: '(?:ld(?:\.\w+)?|nvlink \w+ *): (?!warning|.*in function)'
  examples: ['/usr/bin/ld: final link failed: bad value']
  near_misses: ['/usr/bin/ld: warning: creating DT_TEXTREL']

- id: missing-library
  role: cause
  weight: 6
  category: missing-dependency
  properties: [telling]
  phrases: ['cannot find -l~', library not found, unable to find library, cannot open shared object,
    library not loaded, dll load failed, error while loading shared]
  examples: ['/usr/bin/ld: cannot find -lfrob']

- id: missing-module
  role: cause
  weight: 5
  category: missing-dependency
  properties: [telling]
  phrases: [no module named, cannot find module, cannot find package, can't locate, cannot load such file,
    module not found, could not find a package, no matching distribution, no matching package,
    unable to locate package, no installation candidate, nothing provides, no match for argument,
    is needed by, could not resolve dependencies, could not find artifact, classnotfoundexception,
    noclassdeffounderror, no package ', there is no package, not installable, can't find crate,
    no such module, cannot open include]
  examples: [No module named 'frob']

- id: missing-command
  role: cause
  weight: 4.5
  category: missing-dependency
  properties: [telling]
  phrases: [command not found, ': not found', is not recognized as, executable file not found,
    not found in path]
  examples: ['sh: 1: frob: not found']

- id: missing-file
  role: cause
  weight: 3.5
  category: missing-dependency
  phrases: [no such file, file not found, enoent, cannot find the path, cannot find the file, nicht gefunden,
    aucun fichier, no existe el, 没有那个文件, нет такого файла]
  examples: ['open a.txt: no such file or directory']

- id: missing-thing
  role: cause
  weight: 3
  category: missing-dependency
  phrases: [not found, could not find, cannot find, can't find, couldn't find, unable to find,
    unable to locate, not installed, does not exist, doesn't exist, is required, are required,
    please install, could not be found]
  examples: [plugin 'zip' is not installed]

- id: absence
  role: cause
  weight: 2
  category: missing-dependency
  phrases: [missing, not available, unavailable, no such]
  examples: [the key is missing]

- id: version-conflict
  role: cause
  weight: 4.5
  category: version-mismatch
  properties: [telling]
  phrases: [version mismatch, incompatible, not compatible, unsupported version, too old,
    or higher is required, or newer is required, or later is required, requires at least, requires python,
    conflicts with, conflicting dependencies, but it is not going to be, is to be installed,
    unsuitable version, 'version `', is insufficient, was compiled with, was compiled against,
    was built with, cannot import name, unsupported class file, has been removed from, was removed in,
    no longer supported, nosuchmethoderror, but it is not installable]
  examples: [frob 2.0 requires at least libwidget 3]

- id: mismatch
  role: cause
  weight: 2.5
  category: version-mismatch
  phrases: [mismatch, does not match, doesn't match, has no attribute]
  examples: [the header does not match the body]

- id: language-error
  role: cause
  weight: 4
  category: compile-error
  properties: [telling]
  phrases: [syntax error, syntaxerror, parse error, was not declared, undeclared, has no member,
    no member named, no matching function, does not name a type, unknown type name, cannot find symbol,
    mismatched types, internal compiler error, indentationerror, not in scope, 'undefined:',
    implicit declaration, static assertion, cl_build_program_failure]
  examples: ["'count' was not declared in this scope"]

- id: style-check
  role: cause
  weight: 3.5
  category: compile-error
  phrases: [would reformat, not formatted, style issues, trailing whitespace, line too long, diff in,
    diff --git, incorrectly sorted, is not sorted, misspelled, spell check]
  examples: [would reformat src/app.py]

- id: bad-option
  role: cause
  weight: 4
  category: configuration
  properties: [telling]
  phrases: [unrecognized option, unrecognized command, 'unrecognized argument~', unknown option,
    unknown argument, invalid option, unknown flag, no such option, illegal option, unknown command,
    no rule to make target, is not set, not specified, unbound variable, missing separator,
    no makefile found, missing script, unknown target, missing and no known rule, 'configure: error']
  examples: ["frob: unrecognized option '--fast'"]

- id: unsupported-device
  role: cause
  weight: 4.5
  category: unsupported-hardware
  properties: [telling]
  phrases: [unsupported gpu, unsupported device, no kernel image, nobinaryforgpu, invalid device function,
    illegal instruction, unsupported architecture, exec format error, unsupported hardware, invalid_isa,
    pci rejects atomics, unknown target cpu, unsupported platform]
  examples: [no kernel image is available for execution on the device]

- id: unsupported
  role: cause
  weight: 2.5
  phrases: [unsupported, not supported, does not support, not implemented]
  examples: [this format is not supported]

- id: driver-fault
  role: cause
  weight: 5
  category: driver
  properties: [telling]
  phrases: [gpu hang, gpu reset begin, 'warning: cpu:', 'oops:', failed to respond, 'ring gfx~',
    'ring sdma~', 'ring comp~', page fault, vm fault, gpu fault, 'nvrm: xid', fallen off the bus,
    is not loaded, hw exception, probe of, failed to load firmware, no rocm-capable, no cuda-capable,
    no hip gpus, no cuda gpus, hiperrornodevice, bad return status for module]
  examples: ['amdgpu: ring gfx_0.0.0 timeout']

- id: gpu-status
  name: GPU status
  role: cause
  weight: 4
  category: driver
  properties: [telling]
  phrases: ['hsa_status_error~', 'hiperror~', hip error, cuda error, 'cudaerror~', 'cuda_error_~',
    cl_device_not_found, 'cl_out_of_~', clgetplatformids(, clgetdeviceids(, 'rsmi_status_~']
  examples: [hipMalloc returned hipErrorInvalidValue]

- id: kernel-message
  role: cause
  weight: 1
  category: driver
  phrases: [amdgpu, 'kfd~', '[drm~', nvrm, modprobe, dkms, '/dev/kfd']
  examples: ['modprobe: module frob is in use']

- id: refused-access
  role: cause
  weight: 4.5
  category: permissions
  properties: [telling]
  phrases: [permission denied, access denied, access is denied, operation not permitted, eacces, eperm,
    unauthorized, forbidden, authentication failed, read-only file system, not accessible by, must be root,
    bad credentials]
  examples: ['mkdir /var/lib/frob: Permission denied']

- id: exhausted-resource
  role: cause
  weight: 5.5
  category: resources
  properties: [telling]
  phrases: [out of memory, 'outofmemory~', cannot allocate memory, no space left, memory exhausted,
    bad_alloc, killed signal, 'oom-kill~', oomkilled, too many open files, quota exceeded, memoryerror,
    enospc, insufficient memory, not enough memory, failed to allocate, resource temporarily unavailable]
  examples: ['write a.o: No space left on device']

- id: killed
  role: cause
  weight: 4
  category: resources
  properties: [telling]
  phrases: [killed]
  pattern: '\bKilled\b'
  examples: ['./build.sh: line 3: 4242 Killed  make']
  near_misses: [the idle worker is killed on exit]

- id: network-fault
  role: cause
  weight: 4
  category: network
  properties: [telling]
  phrases: [connection refused, connection reset, connection timed out, could not resolve host,
    name resolution, temporary failure resolving, network is unreachable, failed to connect,
    could not connect, unable to connect, 'econnre~', etimedout, enotfound, eai_again,
    certificate verify failed, ssl certificate, handshake, service unavailable, bad gateway, 'gateway time~',
    read timed out, failed to fetch, could not transfer, 'unknownhost~', failed to download, '404 not found',
    '404  not found', too many requests, rate limit, 'returned error: ', connection error,
    name or service not known, hung up unexpectedly, no more mirrors, cannot download, all mirrors]
  examples: ['connect to build-cache:8080: Connection refused']

- id: http-status
  name: HTTP status
  role: cause
  weight: 3
  category: network
  phrases: ['400', '401', '403', '404', '410', '429', '500', '502', '503', '504']
  pattern: '(?i)(?:http(?:/[\d.]+)?|status|code|error|response):? \(?[45]\d\d\b|\b[45]\d\d\]? +https?://'
  examples: [the server answered with status 503]
  near_misses: [copied 503 files]

- id: timeout
  role: cause
  weight: 3
  phrases: [timed out, timeout of, timeout after, timeout exceeded, deadline exceeded]
  examples: [the request timed out]

- id: crash
  role: cause
  weight: 5
  category: crash
  properties: [telling]
  phrases: [segmentation fault, segfault, core dumped, sigsegv, sigabrt, sigbus, sigill, bus error,
    stack overflow, access violation, double free, stack smashing, '~sanitizer: heap~', '~sanitizer: stack~',
    '~sanitizer: global~', '~sanitizer: segv', '~sanitizer:deadlysignal', '~sanitizer: detected',
    'runtime error:', panicked at, "' failed at '", 'panic:', kernel panic, null pointer dereference,
    general protection fault, memory access fault, kernel bug, 'bug:', llvm error, floating point exception,
    illegal memory access, soft lockup, data race, unexpectedly panicked, internal error, list corrupted,
    'exception code: 0x~', 'fatal exception:']
  examples: [Segmentation fault (core dumped), "thread 'main' panicked at src/main.rs:2:5:"]

- id: native-assertion
  role: cause
  weight: 5.5
  category: crash
  properties: [telling, explains-test]
  phrases: ['assertion `', assertion ', 'check failed:', assertion failed]
  examples: ["app: a.c:9: main: Assertion `n > 0' failed."]

- id: test-assertion
  role: cause
  weight: 5
  category: test-failure
  properties: [telling, explains-test, from-tests]
  phrases: ['~assertionerror', '~assertionfailed~', failed asserting, but was, but got, expected to,
    to equal, comparisonfailure, 'failure/error:', 'xctassert~', expect(received), 'error: expect(',
    not equal, 'assertion:', expectation failed, expected equality]
  examples: ['AssertionError: 3 != 4', 'expected: <3> but was: <4>']

- id: expectation
  role: cause
  weight: 2.5
  category: test-failure
  phrases: [expected, 'expected:', assert, assertion, 'actual:', ', got', ', want']
  examples: ['sum = 3, want 4']

- id: failed-test
  role: cause
  weight: 5
  category: test-failure
  properties: [telling, names-test, from-tests]
  phrases: [fail, failed, '--- fail:', '*** failed ***', '[  failed  ]', '... fail', '... failed', not ok,
    '<<< failure', '<<< error', '***timeout', '***exception', '~***failed', '(failed)']
  pattern: '^(?:--- FAIL: |FAIL:? +\S|FAILED +\S+(?:::|\.py)|not ok\b|\[ +FAILED +\] \D|\[(?:FAIL|Fail)\])|<<< (?:FAILURE|ERROR)!|\*\*\* ?(?:FAILED|Failed|Timeout|Exception)|\S +(?:\.\.\. )?FAIL(?:ED)?(?: +\[.*)?$'
  examples: ['--- FAIL: TestSum (0.00s)', '[  FAILED  ] Cart.Total (1 ms)',
    'FAILED tests/test_cart.py::test_total']
  near_misses: [tests that fail are run again]

- id: packaging-fault
  role: cause
  weight: 4.5
  category: packaging
  properties: [telling]
  phrases: [trying to overwrite, unpackaged, 'file not found:', 'hunk #', patch does not apply, no_pubkey,
    is not signed, does not have a release file, hash sum mismatch, checksum mismatch, gpg check failed,
    unexpected size]
  examples: ["trying to overwrite '/usr/bin/frob', which is also in package frob-old"]

- id: ci-fault
  name: CI fault
  role: cause
  weight: 5.5
  category: ci-infrastructure
  properties: [telling]
  phrases: [no output has been received, exceeded the maximum, lost communication with,
    received a shutdown signal, agent went offline, channelclosedexception, build timed out,
    too long with no output, job canceled]
  examples: [The runner has received a shutdown signal.]
