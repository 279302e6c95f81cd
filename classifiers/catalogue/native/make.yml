- id: make.recipe-failed
  title: A command that Make ran failed
  category: compile-error
  role: cascade
  priority: fallback
  match:
    any:
      - '\*\*\* \[.{1,400}\] (?:Error|Fehler|Erreur|Errore|Erro|Ошибка|错误|エラー) ?-?\d+(?!\d| \(ignored\))'
      - '\*\*\* (?:Waiting for unfinished jobs|Deleting file|Error code \d)'
      - 'recipe for target .{1,300} failed'
      - 'not remade because of errors'
  examples:
    match:
      - 'make[2]: *** [CMakeFiles/app.dir/build.make:76: main.o] Error 1'
      - 'make: *** Waiting for unfinished jobs....'
      - "Makefile:12: recipe for target 'all' failed"
    no_match: ['make: [Makefile:9: clean] Error 1 (ignored)', 'make: *** [Makefile:9: clean] Error 1 (ignored)']

- id: make.ignored-error
  title: Make ignored a failing command
  category: compile-error
  role: harmless
  match: '\] Error \d+ \(ignored\)'
  examples:
    match: ['make: [Makefile:9: clean] Error 1 (ignored)']
    no_match: ['make: *** [Makefile:9: clean] Error 1', 'warning: error pages are not configured (ignored)']

- id: make.script-gave-up
  title: A build script reports that a step failed
  category: compile-error
  role: cascade
  priority: fallback
  match: '(?i)^(?:\[?error\]?:? )?something went wrong (?:while|during|when) (?:compil|build|install|configur)'
  examples:
    match: ['ERROR: Something went wrong while building the library.']
    no_match: ['If something went wrong while building, see the log.']

- id: make.missing-separator
  title: A line of the Makefile cannot be parsed
  category: configuration
  audience: setup
  match: '\*\*\* missing separator(?P<hint> \(did you mean TAB)?'
  fix:
    - fix: Recipe lines must start with a tab character. Replace the leading spaces on that line with one tab.
      check: 'That line starts with spaces'
    - fix: >-
        The file uses syntax that your Make lacks. macOS ships GNU Make 3.81; run `brew install make` and build with
        `gmake`.
      check: '`make --version` prints 3.81'
      when: {facts: {platform: 'macos'}}
      unless: {captures: {hint: '.+'}}
  examples:
    match:
      - 'Makefile:4: *** missing separator.  Stop.'
      - 'Makefile:2: *** missing separator (did you mean TAB instead of 8 spaces?).  Stop.'
    no_match: ['Makefile:4: *** unterminated variable reference.  Stop.', 'if "*** missing separator" in output:']

- id: make.no-makefile
  title: There is no Makefile in this folder
  category: configuration
  priority: fallback
  audience: setup
  match: 'No targets specified and no makefile found'
  fix: >-
    The step that generates the Makefile failed, was skipped or ran in another folder. Run `./configure` or
    `cmake -S . -B build` first and fix the first error that it prints. With CMake, build with
    `cmake --build build`, which also works when the generator is Ninja.
  examples:
    match: ['make: *** No targets specified and no makefile found.  Stop.']
    no_match: ["make: Nothing to be done for 'all'.", 'grep -q "No targets specified and no makefile found" build.log']

- id: make.stale-system-path
  title: The build refers to a system file that is not there
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'No rule to make target [`''](?P<path>/(?:usr|opt|lib|lib64|Library|Applications)/[^'']{0,200}?(?:/(?P<library>lib[\w+.-]+?\.so)(?:\.[\d.]+)?|\.(?:a|h|hpp|dylib|tbd)))'', needed by'
      - 'ninja: error: ''(?P<path>/(?:usr|opt|lib|lib64|Library|Applications)/[^'']{0,200}?(?:/(?P<library>lib[\w+.-]+?\.so)(?:\.[\d.]+)?|\.(?:a|h|hpp|dylib|tbd)))'', needed by'
  fix:
    - fix: >-
        An upgrade moved {path} after the build was configured. Configure again in a new build folder, or run `make
        clean`.
      check: 'This build folder worked before'
    - fix: The library's development files are missing. {library.install}
      check: 'A new build folder fails too'
  examples:
    match:
      - "make[2]: *** No rule to make target '/usr/lib/x86_64-linux-gnu/libz.so', needed by 'app'.  Stop."
      - "ninja: error: '/usr/lib/libfmt.so.9.1.0', needed by 'app', missing and no known rule to make it"
    no_match: ["make: *** No rule to make target 'main.c', needed by 'main.o'.  Stop."]

- id: make.no-rule
  title: Make has no rule for a file or target
  category: configuration
  priority: broad
  audience: setup
  match: '\*\*\* No rule to make target(?: [`''](?P<target>[^'']{1,300})''(?P<needed>, needed by)?)?'
  fix:
    - fix: The file belongs to a Git submodule that is not checked out. Run `git submodule update --init --recursive`.
      check: '`git submodule status` shows a line that starts with `-`'
      when: {captures: {target: '(?:.*/)?(?:third[_-]?party|3rdparty|external|extern|vendor|deps|submodules?)/.*'}}
    - fix: >-
        Dependency files from an earlier build name a file that has since moved. Run `make clean`, or use a new build
        folder, and build again.
      check: 'The tree built before you updated it or switched branch'
      when: {captures: {target: '.+\.(?:h|hpp|c|cc|cpp)', needed: '.+'}}
    - fix: >-
        The Makefile's path to that file is wrong, or the file is missing. Check its name and letter case, and run
        `make` from the Makefile's own folder.
      check: 'A clean tree fails too'
      when: {captures: {target: '.+\.(?:h|hpp|c|cc|cpp)', needed: '.+'}}
    - fix: >-
        The distribution's kernel configuration names certificates that are not in the source. Run `scripts/config
        --set-str SYSTEM_TRUSTED_KEYS '' --set-str SYSTEM_REVOCATION_KEYS ''`, then build again.
      when: {captures: {target: 'debian/.+\.pem'}}
      fallback: true
    - fix: >-
        The Makefile in this folder has no such target, or there is none. Run `./configure` or `cmake` first and see
        that it succeeds, then run `make` in the folder where it wrote the Makefile. With CMake, `cmake --build build`
        and `cmake --install build` work for every generator.
      when: {captures: {target: 'install|all|test|check'}}
      fallback: true
  examples:
    match:
      - "make: *** No rule to make target 'third_party/zip/zip.c', needed by 'zip.o'.  Stop."
      - "make: *** No rule to make target `install'.  Stop."
    no_match:
      - "make: Nothing to be done for 'install'."
      - 'if "*** No rule to make target ''third_party/zip/zip.c'', needed by" in output:'

- id: make.kernel-headers
  title: The headers of the running kernel are missing
  category: missing-dependency
  audience: setup
  match: '\*\*\* /(?:usr/)?lib/modules/[^/ ]{1,100}/build/?: No such file or directory'
  fix:
    - fix:
        debian: >-
          Run `sudo apt install linux-headers-$(uname -r)`. If that version is gone, upgrade the kernel, reboot and try
          again.
        fedora: >-
          Run `sudo dnf install kernel-devel-$(uname -r)`. If that version is gone, upgrade the kernel, reboot and try
          again.
        arch: >-
          Install the headers of your kernel, such as `sudo pacman -S linux-headers`, and reboot if the kernel was
          upgraded.
        default: >-
          Install your distribution's kernel headers in the version that `uname -r` prints. On Debian or Ubuntu, run
          `sudo apt install linux-headers-$(uname -r)`. On Fedora, run `sudo dnf install kernel-devel-$(uname -r)`.
      unless: {facts: {wsl: 'yes'}}
    - fix: >-
        Distributions have no headers for the WSL kernel. Build the module against Microsoft's WSL2-Linux-Kernel source,
        or on native Linux.
      fallback: true
  examples:
    match: ['make[1]: *** /lib/modules/6.8.0-45-generic/build: No such file or directory.  Stop.']
    no_match:
      - "make[1]: Entering directory '/lib/modules/6.8.0-45-generic/build'"
      - 'ls: cannot access /lib/modules/6.8.0/build: No such file or directory'

- id: make.module-for-other-kernel
  title: The module was built for another kernel
  category: version-mismatch
  audience: setup
  match: '(?:insmod|modprobe): (?:ERROR: +could not insert|error inserting) .{1,300}(?:Invalid module format|Exec format error)'
  fix: >-
    Reboot if the kernel was upgraded, install the headers that match `uname -r`, and rebuild the module after `make
    clean`. The `vermagic` line of `modinfo` must name the running kernel; `sudo dmesg | tail` gives the exact reason.
  links: ['https://github.com/fsuarez6/phantom_omni/issues/1']
  examples:
    match: ['insmod: ERROR: could not insert module acme.ko: Invalid module format']
    no_match:
      - 'insmod: ERROR: could not insert module acme.ko: File exists'
      - 'bash: ./insmod.sh: cannot execute binary file: Exec format error'

- id: make.needs-gnu-make
  title: The Makefile needs GNU Make
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'line \d+: (?:Need an operator|Missing dependency operator)'
  fix: >-
    The `make` of the BSDs cannot read GNU Make's syntax. Install GNU Make (`pkg install gmake` on FreeBSD), and run
    `gmake` instead.
  links: ['https://github.com/grehan-freebsd/grub2-bhyve/issues/5']
  examples:
    match: ['make: "/src/app/Makefile" line 12: Need an operator']
    no_match: ['line 12: Need an operand', 'calc: line one: Need an operator']

- id: make.kernel-module-failed
  title: A kernel module does not build for this kernel
  category: version-mismatch
  priority: fallback
  audience: setup
  match: 'Bad return status for module build on kernel'
  when: {absent: 'amdgpu|amdkcl|rock-dkms|rocm-dkms|dkms/nvidia|nvidia-dkms'}
  fix:
    - fix: >-
        The kernel has probably changed an interface that the module uses. Update the module to its latest release or
        development version, or boot the previous or an LTS kernel until there is one.
      check: The `make.log` that DKMS names shows compile errors in the module
    - fix: Install the compiler that built the kernel, which `cat /proc/version` names.
      check: It shows a missing compiler or an unrecognised option
  links: ['https://github.com/fmorgner/dev-cyber/issues/9']
  examples:
    match: ['Error! Bad return status for module build on kernel: 6.12.0-1-generic (x86_64)']
    no_match:
      - |
        Error! Bad return status for module build on kernel: 6.12.0
        Consult /var/lib/dkms/nvidia/550/build/make.log

- id: make.windows-program-missing
  title: Make cannot start the program in a recipe
  category: missing-dependency
  audience: setup
  match:
    any:
      - 'process_begin: CreateProcess\(.{1,1500}\) failed'
      - 'make \(e=2\): '
  fix: >-
    The command on the `CreateProcess` line is not on `PATH`. For `cc`, run `make CC=gcc`. For `rm`, `cp` or other Unix
    tools, run Make from an MSYS2 or Git Bash shell. Otherwise add that program's folder to `PATH`.
  examples:
    match: ['make (e=2): The system cannot find the file specified.']
    no_match: ['make (e=5): Access is denied.', 'process_begin: CreateProcess(NULL, cc a.c, ...) succeeded; 0 failed']

- id: kbuild.missing-licence
  title: The kernel module declares no licence
  category: compile-error
  priority: specific
  audience: code
  match: 'ERROR: modpost: missing MODULE_LICENSE'
  fix: >-
    Current kernels require it. Add `MODULE_LICENSE(...)` with the module's licence to its source. If it is there, that
    file is not linked: a module of several files must not share its name with one of them.
  examples:
    match: ['ERROR: modpost: missing MODULE_LICENSE() in /src/hello.o']
    no_match:
      - 'WARNING: modpost: missing MODULE_LICENSE() in /src/hello.o'
      - 'grep -q "ERROR: modpost: missing MODULE_LICENSE" build.log'

- id: kbuild.missing-pahole
  title: The kernel build needs pahole
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'pahole \(\S{1,100}\) is not available'
  fix: >-
    Install the `dwarves` package, which has `pahole`, or turn off BTF with `scripts/config --disable DEBUG_INFO_BTF`.
  examples:
    match: ['BTF: .tmp_vmlinux.btf: pahole (pahole) is not available']
    no_match:
      - 'Skipping BTF generation for hello.ko due to unavailability of vmlinux'
      - 'BTF: pahole found, but the encoder (btf_gen) is not available'

- id: kbuild.unsigned-module
  title: Secure Boot rejects an unsigned module
  category: permissions
  priority: broad
  audience: setup
  match: 'could not insert (?:module )?(?!''?(?:amd|nvidia)).{1,200}: (?:Key was rejected by service|Required key not available)'
  fix: >-
    Sign the module with a key that the firmware trusts. For a DKMS module, enrol its key with `sudo mokutil --import
    /var/lib/dkms/mok.pub` (`/var/lib/shim-signed/mok/MOK.der` on Ubuntu), reboot and confirm. Sign any other with the
    kernel's `scripts/sign-file`.
  examples:
    match: ["modprobe: ERROR: could not insert 'vboxdrv': Key was rejected by service"]
    no_match:
      - "modprobe: ERROR: could not insert 'vboxdrv': No such device"
      - "modprobe: ERROR: could not insert 'amdgpu': Key was rejected by service"
