- id: system.disk-full
  title: The disk is full
  category: resources
  priority: exact
  audience: setup
  match:
    any:
      - '(?i)no space left on device'
      - 'There is not enough space on the disk'
      - '(?i)disk quota exceeded'
  fix:
    windows: >-
      Free space on the drive that holds the build or `%TEMP%`, or move both to a larger one. On a CI runner, remove
      unused toolchains before the build or choose a larger runner.
    default: >-
      Find the full file system with `df -h`, and with `df -i` for inodes, then free space there or build on a larger
      disk. If it is `/tmp`, set `TMPDIR` to a folder with more room. For Docker, `docker system df` shows what images
      and caches use; on a CI runner, remove unused toolchains before the build or choose a larger runner.
  examples:
    match:
      - 'main.cpp:90:1: fatal error: error writing to /tmp/ccX1.s: No space left on device'
      - 'OSError: [Errno 122] Disk quota exceeded'
    no_match: ['/dev/sda1  50G  20G  30G  40% /', 'grep -q "No space left on device" build.log']

- id: system.inotify-limit
  title: The limit on watched files was reached
  category: resources
  priority: exact
  audience: setup
  match:
    any:
      - 'System limit for number of file watchers reached'
      - '(?i)inotify (?:watch|instance) limit reached'
      - 'inotify_add_watch.{0,200}No space left on device'
  fix: >-
    The kernel ran out of inotify watches; the disk is not full. Raise the limits with
    `sudo sysctl fs.inotify.max_user_watches=524288 fs.inotify.max_user_instances=512`, and put the same settings in
    `/etc/sysctl.d/` to keep them. For a container, do this on the host.
  examples:
    match: ["Error: ENOSPC: System limit for number of file watchers reached, watch '/src/app'"]
    no_match: ['fs.inotify.max_user_watches = 524288', 'inotify: the event queue limit reached, rescanning']

- id: system.compiler-out-of-memory
  title: The compiler or linker ran out of memory
  category: resources
  priority: exact
  audience: setup
  match:
    any:
      - 'Killed(?:: 9)? signal terminated program'
      - 'internal compiler error: Killed'
      - 'terminated with signal 9 \[Killed\]'
      - 'unable to execute command: Killed'
      - 'virtual memory exhausted'
      - '(?:cc1|cc1plus|lto1|f951)(?:\.exe)?: out of memory allocating'
      - '(?:final link failed|error adding symbols|could not read symbols|failed to set dynamic section sizes): [Mm]emory exhausted'
      - '\b(?:C1076|C1002|C3859|LNK1102)[:\t]'
      - '\*\*\* \[.{1,300}\.o\] Killed'
      - '(?:Morto|Getötet|Ucciso|\(killed\)|Processus arrêté|Убито|已杀死|強制終了) signal terminated program'
  fix: &fewer-jobs >-
    Parallel jobs can need several gigabytes of memory each. Build with fewer: `make -j2`, `ninja -j2` or
    `cmake --build build -j2`; under pip, set `MAX_JOBS=2` and `CMAKE_BUILD_PARALLEL_LEVEL=2`; with Bazel, `--jobs=2`.
    If a single job fails too, add swap or raise the memory limit of the container, VM or WSL.
  examples:
    match:
      - 'c++: fatal error: Killed signal terminated program cc1plus'
      - 'collect2: fatal error: ld terminated with signal 9 [Killed]'
      - 'big.cpp(9): fatal error C1076: compiler limit: internal heap limit reached'
      - 'c++: fatal error: Getötet signal terminated program cc1plus'
    no_match: ['c++: internal compiler error: Segmentation fault signal terminated program cc1plus']

- id: system.llvm-out-of-memory
  title: The compiler or linker ran out of memory
  category: resources
  priority: exact
  audience: setup
  match: {text: 'LLVM ERROR: out of memory'}
  # Programs that compile code as they run print it too.
  when: {present: '(?:: \*\*\* \[|ninja: |FAILED: |could not compile|command failed)'}
  fix: *fewer-jobs
  examples:
    match: ["LLVM ERROR: out of memory\nninja: build stopped: subcommand failed."]
    no_match: ['LLVM ERROR: out of memory']

- id: system.process-killed
  title: A process was killed
  category: resources
  priority: broad
  audience: setup
  match:
    any:
      - '^Killed$'
      - 'line \d+: +\d+ Killed(?:  |$)'
      - '\*\*\* \[.{1,300}\] (?:Killed|Error 137)$'
      - '(?i)out of memory: Kill(?:ed)? process \d+'
      - '(?:Reason: +|reason: )OOMKilled'
      - '\(signal: 9, SIGKILL: kill\)'
  fix:
    - fix: >-
        The system most often kills a process when memory runs out. Run fewer jobs in parallel (such as `-j2`) or use a
        smaller workload, add swap, or raise the memory limit of the container, VM or WSL. On Linux, `sudo dmesg | grep
        -i oom` confirms the cause.
      # A fault in a driver, or a time limit, kills a process too.
      unless: {present: '(?:rocminfo|clinfo|kernel NULL pointer|Oops: |kernel BUG|(?i:timed out|time limit|timeout (?:of|after|reached|expired)))'}
  examples:
    match: ['Killed', 'run.sh: line 3:  4121 Killed                  ./train', 'make: *** [Makefile:4: all] Error 137']
    no_match: ['Killed 3 stale workers', 'OOMKilled: false']

- id: system.out-of-memory
  title: The program ran out of memory
  category: resources
  priority: broad
  match:
    any:
      - 'what\(\): +std::bad_alloc'
      - 'instance of ''std::bad_alloc'''
      - '(?:fork|mmap|\[Errno 12\]):? (?:failed: )?Cannot allocate memory'
      - 'memory allocation of \d+ bytes failed'
  examples:
    match: ["terminate called after throwing an instance of 'std::bad_alloc'", 'bash: fork: Cannot allocate memory']
    no_match: ['[ RUN      ] Allocator.throws_bad_alloc', '  } catch (const std::bad_alloc&) {']

- id: system.paging-file
  title: Windows ran out of virtual memory
  category: resources
  priority: specific
  audience: setup
  match: 'The paging file is too small for this operation to complete'
  fix: >-
    Each process reserves virtual memory for the libraries that it loads. Use fewer worker processes or parallel jobs,
    or enlarge the paging file under Advanced system settings, Performance, Advanced, Virtual memory.
  examples:
    match: ['OSError: [WinError 1455] The paging file is too small for this operation to complete.']
    no_match:
      - 'Page File Location(s): C:\pagefile.sys'
      - 'if "The paging file is too small for this operation to complete" in output:'

- id: system.too-many-open-files
  title: The limit on open files was reached
  category: resources
  priority: specific
  audience: setup
  match: '(?i)(?::|\]|\(|EMFILE,) ?too many open files'
  fix: >-
    Raise the limit in the shell that starts the job, with `ulimit -n 65536` (`ulimit -Hn` shows the most allowed), or
    pass `--ulimit nofile=65536` to Docker. If the count grows until any limit is reached, the program is not closing its files.
  examples:
    match: ['/usr/bin/ld: cannot find obj/a.o: Too many open files', 'OSError: [Errno 24] Too many open files']
    no_match: ['open files                      (-n) 1024', '# Raise the limit, or the linker has too many open files']

- id: system.install-needs-root
  title: The install folder is not writable
  category: permissions
  priority: specific
  audience: setup
  match:
    any:
      - '(?:install|mkdir|cp|ln): (?:cannot (?:create|remove|change permissions of)|failed to create)[a-z ]{0,20} [`'']/(?:usr|opt|etc|lib)\b.{0,200}(?:Permission denied|Operation not permitted)'
      - '(?:install|mkdir|cp): /(?:usr/local|opt)/.{0,200}: Permission denied'
      - 'Maybe need administrative privileges'
      - 'file INSTALL cannot (?:copy file|make directory|set permissions on)(?!.*No space)'
  when: {present: '(?:Permission\b|Operation not permitted|administrative)'}
  fix:
    windows: >-
      Your user may not write to the install folder. Choose one that you own, with `cmake --install build --prefix
      FOLDER`, or run only the install step as administrator.
    default: >-
      Your user may not write to the install folder. Choose one that you own, with `./configure --prefix=$HOME/.local`,
      `cmake --install build --prefix $HOME/.local` or `make install PREFIX=$HOME/.local`. For a system-wide install,
      run only the install step with `sudo`.
  examples:
    match:
      - "install: cannot create regular file '/usr/local/bin/app': Permission denied"
      - "file INSTALL cannot copy file \"/src/build/app\" to\n\"/usr/local/bin/app\": Permission denied."
    no_match: ["install: cannot stat 'app': No such file or directory", 'bash: ./install.sh: Permission denied']

- id: system.permission-denied
  title: A file is not accessible
  category: permissions
  priority: fallback
  match: '(?:cannot (?:create|open|touch|remove)|can''t create|error: (?:opening|unable to open|could not create)).{1,300}(?:Permission denied|Read-only file system)'
  examples:
    match: ["Fatal error: can't create obj/main.o: Permission denied"]
    no_match: ["find: '/root': Permission denied"]

- id: system.path-too-long
  title: A path is longer than Windows allows
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'The filename or extension is too long'
      - 'exceeds the OS max path limit'
      - 'fully qualified file name must be less than 260'
      - 'Filename longer than 260 characters'
      - 'error C1083: Cannot open compiler generated file: '''': Invalid argument'
  fix: >-
    Windows limits paths to 260 characters by default, and command lines too. Move the project and its build folder to
    a short path such as `C:\src`. Turning on `LongPathsEnabled` in the registry helps the tools that support it.
  examples:
    match: ['ninja: error: Stat(src/deep/file.obj): Filename longer than 260 characters']
    no_match: ['The system cannot find the path specified.', 'grep -q "Filename longer than 260 characters" build.log']

- id: archive.wrong-format
  title: The file is not the archive that its name says
  category: packaging
  audience: setup
  match:
    any:
      - 'gzip: \S{1,200}: not in gzip format'
      - 'End-of-central-directory signature not found'
      - 'BadZipFile: File is not a zip file'
      - 'tarfile.ReadError: not a gzip file'
  fix:
    - fix: >-
        The download failed or saved an error page. Check its URL, which may have moved, and fetch it again; `curl -fL`
        follows redirects and stops on errors.
      check: '`file` calls it HTML or text, or it is too small'
    - fix: The file is a Git LFS pointer. Install `git-lfs`, then run `git lfs install` and `git lfs pull`.
      check: 'It came with a Git clone and starts with `version https://`'
  links: ['https://github.com/tudo-astroparticlephysics/PROPOSAL/issues/27']
  examples:
    match: ['gzip: stdin: not in gzip format']
    no_match: ['gzip: stdout: Broken pipe', 'Skipping notes.txt: not in gzip format']

- id: mpi.not-enough-slots
  title: More MPI processes were asked for than there are cores
  category: resources
  priority: specific
  audience: setup
  match: 'There are not enough slots available in the system'
  fix: >-
    Open MPI counts one slot for each physical core. Lower `-np`, or pass `--use-hwthread-cpus` to count threads, or
    `--oversubscribe` to exceed them.
  examples:
    match: ['There are not enough slots available in the system to satisfy the 4']
    no_match:
      - 'Data for node: localhost Num slots: 4 Max slots: 0'
      - 'if "There are not enough slots available in the system" in output:'

- id: locale.not-installed
  title: The locale that the environment names is not installed
  category: configuration
  priority: specific
  audience: setup
  match: '_S_create_c_locale name not valid'
  fix: >-
    Run with `LC_ALL=C.UTF-8`, or install the locale that `locale` shows. On Debian or Ubuntu, run `sudo locale-gen
    en_US.UTF-8`. With MinGW, only the `C` locale works.
  examples:
    match: ['what():  locale::facet::_S_create_c_locale name not valid']
    no_match: ['what():  basic_string::_S_create', 'grep -q "_S_create_c_locale name not valid" build.log']

- id: mpi.run-as-root
  title: Open MPI refuses to run as root
  category: permissions
  priority: specific
  audience: setup
  match: 'has detected an attempt to run as root'
  fix: >-
    Run it as an ordinary user. In a disposable container, set `OMPI_ALLOW_RUN_AS_ROOT=1` and
    `OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1`, or pass `--allow-run-as-root`.
  examples:
    match: ['mpirun has detected an attempt to run as root.']
    no_match: ['mpirun --allow-run-as-root -np 2 app', 'if "has detected an attempt to run as root" in output:']
