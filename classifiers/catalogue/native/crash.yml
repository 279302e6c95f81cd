- id: crash.segmentation-fault
  title: The program crashed on an invalid memory access
  category: crash
  priority: fallback
  match:
    any:
      - '(?:Segmentation fault|Bus error)(?: \(core dumped\)|: 1[01]\b|$)'
      - '\d+ (?:[Ss]egmentation fault|Bus error)  '
      - 'zsh: (?:segmentation fault|bus error)'
      - 'received signal SIG(?:SEGV|BUS)'
      - 'Exception Type: +EXC_BAD_ACCESS'
  examples:
    match: ['Segmentation fault (core dumped)', 'Thread 1 "app" received signal SIGSEGV, Segmentation fault.']
    no_match: ['Fix a segmentation fault in the parser']

- id: crash.illegal-instruction
  title: The program stopped on an illegal instruction
  category: unsupported-hardware
  audience: setup
  match:
    any:
      - 'Illegal instruction(?: \(core dumped\)|: 4\b|$|  )'
      - 'illegal hardware instruction'
      - 'received signal SIGILL'
      - 'SIGILL: illegal instruction'
  # A runtime that gives up on purpose stops with a trap, which the shell reports in the same words.
  when: {absent: ['(?i)assertion (?:.{1,200} )?failed|fatal runtime error|overflowed its stack|panicked|thread.{1,40} failed at']}
  fix:
    - fix: >-
        The binary was probably built for newer CPU features, such as AVX2 or AVX-512, than this machine or VM offers.
        Build it from source on this machine, or without `-march=native`, or use a build for older CPUs.
      check: 'The CPU lacks `avx`, `avx2` or `avx512f`, or the same binary runs on a newer machine'
      when: {facts: {arch: 'x86_64'}}
      unless: {facts: {platform: 'macos'}}
    - fix: >-
        An x86-64 build under Rosetta may use instructions that are not emulated. Install the native arm64 build, and an
        arm64 Python for Python packages.
      check: '`file` reports the program as x86_64 on an Apple silicon Mac'
      when: {facts: {platform: 'macos'}, present: '(?i)(?:rosetta|apple silicon|\bM[1-5] (?:mac|pro|max|chip)|arm64)'}
    - fix: >-
        If the same binary runs on a newer machine, it was built for a newer CPU than this one. Build it from source on
        this machine, or with a `-march` that yours supports.
      fallback: true
  examples:
    match: ['Illegal instruction (core dumped)', 'zsh: illegal hardware instruction  python app.py']
    no_match: ['Illegal option -o pipefail', 'Illegal instruction traps are enabled']

- id: crash.sanitizer-report
  title: A sanitizer found a bug
  category: crash
  priority: specific
  match:
    any:
      - '(?:ERROR|WARNING): (?:Address|Leak|Thread|Memory|HWAddress|UndefinedBehavior)Sanitizer: '
      - '\.(?:c|cc|cpp|cxx|h|hpp):\d+:\d+: runtime error: '
  examples:
    match: ['==41==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010']
    no_match: ['-- Building with AddressSanitizer: ON']

- id: crash.sanitizer-address-layout
  title: The sanitizer cannot handle this kernel's address randomisation
  category: version-mismatch
  priority: exact
  audience: known-bug
  match:
    any:
      - 'FATAL: ThreadSanitizer: unexpected memory mapping'
      - 'Shadow memory range interleaves with an existing memory mapping'
      - 'MemorySanitizer can not mmap the shadow memory'
  fix: &less-randomisation >-
    Recent kernels can randomise 32 address bits (`vm.mmap_rnd_bits`), more than older sanitizer runtimes expect. Build
    with a current Clang (18.1 or later) or GCC. Until then, run only the test binary without randomisation: `setarch -R
    ./your-test`. On a disposable Linux runner, `sudo sysctl vm.mmap_rnd_bits=28` also works.
  links: ['https://github.com/google/sanitizers/issues/1614']
  examples:
    match: ['FATAL: ThreadSanitizer: unexpected memory mapping 0x5f1c2a000000-0x5f1c2a001000']
    no_match:
      - 'WARNING: ThreadSanitizer: data race (pid=12)'
      - 'grep -q "FATAL: ThreadSanitizer: unexpected memory mapping" build.log'

- id: crash.sanitizer-signal-loop
  title: The sanitizer crashes at start-up
  category: version-mismatch
  priority: specific
  audience: known-bug
  match: {text: 'AddressSanitizer:DEADLYSIGNAL'}
  # A crash in the program itself is followed by a report.
  when: {absent: 'ERROR: AddressSanitizer'}
  fix: *less-randomisation
  links: ['https://github.com/google/sanitizers/issues/1614']
  examples:
    match: ["AddressSanitizer:DEADLYSIGNAL\nAddressSanitizer:DEADLYSIGNAL"]
    no_match: ["AddressSanitizer:DEADLYSIGNAL\n==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0"]

- id: crash.asan-not-first
  title: The AddressSanitizer runtime was not loaded first
  category: configuration
  priority: exact
  audience: setup
  match: 'ASan runtime does not come first in initial library list'
  fix: >-
    A library built with AddressSanitizer was loaded by a program built without it. Link the program with
    `-fsanitize=address` too. On Linux, you can instead start it with `LD_PRELOAD=$(gcc -print-file-name=libasan.so)`.
  examples:
    match:
      - '==7==ASan runtime does not come first in initial library list; you should either link runtime to your application or manually preload it with LD_PRELOAD.'
    no_match:
      - '==7==AddressSanitizer Init done'
      - 'if "ASan runtime does not come first in initial library list" in output:'

- id: crash.heap-corruption
  title: The program corrupted its memory
  category: crash
  match:
    any:
      - 'double free (?:or corruption|detected in tcache)'
      - '(?:free|malloc|realloc|munmap_chunk)\(\): (?:invalid|corrupted|unaligned|memory corruption)'
      - 'corrupted (?:size vs\. prev_size|double-linked list)'
      - '\*\*\* (?:stack smashing|buffer overflow) detected \*\*\*'
      - 'pointer being freed was not allocated'
  examples:
    match: ['free(): double free detected in tcache 2', '*** stack smashing detected ***: terminated']
    no_match: ['All heap blocks were freed -- no leaks are possible', 'parse(): invalid pointer in the header']

- id: crash.assertion
  title: An assertion failed
  category: crash
  priority: broad
  match:
    any: [':\d+: .{0,600}Assertion [`''].{1,600}'' failed', 'Assertion failed: .{1,400}, file .{1,300}, line \d+']
  examples:
    match: ["app: main.c:5: main: Assertion `count > 0' failed."]
    no_match: ['All tests passed (12 assertions in 3 test cases)', 'Assertion helpers: 12 passed, 0 failed']

- id: crash.uncaught-exception
  title: A C++ exception was not caught
  category: crash
  priority: fallback
  match:
    any: ['terminate called (?:after throwing an instance of|without an active exception)', 'terminating (?:with|due to) uncaught exception']
  examples:
    match: ["terminate called after throwing an instance of 'std::out_of_range'"]
    no_match: ['terminate called by the user', 'test_terminating_on uncaught exception ... ok']

- id: crash.aborted
  title: The program aborted
  category: crash
  role: cascade
  priority: fallback
  match:
    any: ['Aborted +\(core dumped\)', 'Abort trap: 6']
  examples:
    match: ['Aborted (core dumped)']
    no_match: ['Aborted by the user', 'app aborted: Segmentation fault (core dumped)']

- id: crash.duplicate-openmp
  title: Two OpenMP runtimes are loaded
  category: version-mismatch
  priority: exact
  audience: setup
  match: 'OMP: Error #15: Initializing'
  fix: >-
    Two libraries each brought their own OpenMP runtime, usually from mixing pip and conda packages such as PyTorch and
    an MKL build of NumPy. Install them all from one source in a new environment. `KMP_DUPLICATE_LIB_OK=TRUE` skips the
    check for a quick test, but can give crashes or wrong results.
  examples:
    match: ['OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.']
    no_match: ['OMP: Info #276: omp_set_nested routine deprecated', 'grep -q "OMP: Error #15: Initializing" build.log']

- id: crash.qt-platform-plugin
  title: Qt cannot load its platform plugin
  category: missing-dependency
  priority: specific
  audience: setup
  match: '(?i)could not (?:find or )?load the Qt platform plugin "xcb"'
  fix:
    - fix: There is no display. Set `QT_QPA_PLATFORM=offscreen`, or run the program under `xvfb-run`.
      when: {present: 'could not connect to display'}
    - fix: OpenCV's wheel brings its own Qt plugins, which clash with yours. Replace `opencv-python` with `opencv-python-headless`.
      when: {present: 'cv2/qt/plugins'}
    - fix: >-
        A library that the plugin needs is missing; `QT_DEBUG_PLUGINS=1` names it. Qt 6.5 and later need
        `libxcb-cursor0` (`xcb-util-cursor` on Fedora and Arch), and Qt 5.15 needs `libxcb-xinerama0`.
      fallback: true
  examples:
    match: ['qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.']
    no_match:
      - 'qt.qpa.plugin: Could not find the Qt platform plugin "wayland" in ""'
      - 'qt.qpa.plugin: Could not load the Qt platform plugin "wayland" in ""; using xcb'
