- id: loader.library-not-found
  title: A shared library cannot be found at run time
  category: missing-dependency
  audience: setup
  match:
    any:
      - '(?<![\w+.-])(?P<library>lib[\w+.-]{1,80}?\.so[\d.]{0,20}): (?:cannot open shared object file(?!: (?:Permission|Operation|Too many))|无法打开共享对象文件|Kann die Shared-Object-Datei nicht)'
      - 'Error loading shared library (?P<library>lib[\w+.-]{1,80}?\.so[\d.]{0,20}): No such file'
  fix:
    - fix: >-
        The loader did not find {library}. {library.install} If your release has only another version of it, rebuild or
        reinstall the program for this system.
    - fix: >-
        The loader did not find {library}. If it is on the machine, add its folder to `LD_LIBRARY_PATH`, or run `sudo
        ldconfig` after installing to `/usr/local/lib`. If only another version is there, rebuild or reinstall the
        program against that one.
      unless: {present: '(?:LoadLib\(|dlerror: )'}
      fallback: true
  examples:
    match:
      - './app: error while loading shared libraries: libgomp.so.1: cannot open shared object file: No such file or directory'
      - 'ImportError: libacme.so.2: cannot open shared object file: No such file or directory'
    no_match:
      - 'libacme.so.2 => /usr/lib/libacme.so.2 (0x00007f0000000000)'
      - 'app: error while loading shared libraries: libacme.so.1: cannot open shared object file: Permission denied'

- id: loader.optional-library
  title: An optional library was not loaded
  category: missing-dependency
  role: harmless
  match:
    any:
      - '(?:\bW |[Ww]arning: |WARNING).{0,400}cannot open shared object file'
      - 'from LD_PRELOAD cannot be preloaded.{0,80}: ignored'
  examples:
    match: ["ERROR: ld.so: object 'libfake.so' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored."]
    no_match: ['ImportError: libacme.so.2: cannot open shared object file: No such file or directory']

- id: loader.opencv-needs-gl
  title: Desktop libraries that a Python package needs are not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'ImportError: lib(?:GL|gthread-2\.0|glib-2\.0|SM)\.so\.\d: cannot open shared object file'
  fix:
    fedora: Run `sudo dnf install mesa-libGL glib2`. If this is OpenCV and you need no windows, replace `opencv-python` with `opencv-python-headless` instead.
    default: >-
      Slim images and servers lack the desktop libraries. On Debian or Ubuntu, run `sudo apt install libgl1 libglib2.0-0 libsm6`.
      If this is OpenCV and you need no windows, replace `opencv-python` with `opencv-python-headless` instead.
  examples:
    match: ['ImportError: libGL.so.1: cannot open shared object file: No such file or directory']
    no_match: ['ImportError: libGLU.so.1: cannot open shared object file: No such file or directory']

- id: loader.old-openssl
  title: The program was built for another major version of OpenSSL
  category: version-mismatch
  priority: specific
  audience: setup
  match: '(?P<name>lib(?:ssl|crypto)\.so\.(?:1\.1|1\.0\.\d|10|3)): (?:cannot open shared object file|No such file)'
  fix: >-
    The program needs {name}. Ubuntu 22.04, Debian 12 and RHEL 9 moved from OpenSSL 1.1 to 3, and neither stands in for the other,
    so a symlink will not work. Use a release of the program built for your system, rebuild it, or run it in a container
    of the distribution that it was built for. In a minimal image, install `openssl` first.
  links: ['https://manpages.ubuntu.com/manpages/noble/man7/migration_guide.7ssl.html']
  examples:
    match: ['app: error while loading shared libraries: libssl.so.1.1: cannot open shared object file: No such file or directory']
    no_match: ['app: error while loading shared libraries: libssl3.so: cannot open shared object file: No such file or directory']

- id: loader.ncurses5
  title: The program needs the old ncurses 5 libraries
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'lib(?:tinfo|ncursesw?)\.so\.5: cannot open shared object file'
  fix:
    fedora: Run `sudo dnf install ncurses-compat-libs`, or use a newer build of the program.
    default: >-
      Current systems ship ncurses 6. Use a newer build of the program, or install your distribution's ncurses 5
      libraries. On Debian or Ubuntu, run `sudo apt install libtinfo5 libncurses5`; Ubuntu 24.04 dropped them, and needs
      the `libtinfo5` package of 22.04.
  examples:
    match:
      - 'clang: error while loading shared libraries: libtinfo.so.5: cannot open shared object file: No such file or directory'
    no_match:
      - 'clang: error while loading shared libraries: libtinfo.so.6: cannot open shared object file'
      - 'ImportError: libgfortran.so.5: cannot open shared object file: No such file or directory'

- id: loader.libpython
  title: Python's shared library cannot be found
  category: missing-dependency
  priority: specific
  audience: setup
  match: '(?P<in_build>(?:Python shared library|Python lib) ''\S{0,300}/build/.{0,600}?)?(?P<name>libpython\d\.\d+m?\.so[\d.]*): cannot open shared object file'
  fix:
    - fix: >-
        PyInstaller's `build` folder holds only working files. Run the program in `dist`, and keep its `_internal`
        folder beside it.
      when: {captures: {in_build: '.+'}}
    - fix: >-
        The program needs {name}, from exactly that version of Python. Install it if you have another. With conda, run
        `export LD_LIBRARY_PATH=$CONDA_PREFIX/lib`. A Python built from source needs `--enable-shared`, and its `lib`
        folder in `LD_LIBRARY_PATH` or `sudo ldconfig` after installing.
      fallback: true
  links: ['https://github.com/pyinstaller/pyinstaller/issues/8968']
  examples:
    match: ['ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory']
    no_match:
      - 'libpython3.8.so.1.0 => /usr/lib/libpython3.8.so.1.0'
      - 'ImportError: libpython_bindings.so: cannot open shared object file: No such file or directory'

- id: loader.glibc-too-old
  title: The program was built for a newer glibc
  category: version-mismatch
  priority: exact
  audience: setup
  match: 'version [`''"]?GLIBC_(?P<version>[\d.]+|ABI_DT_RELR)[''"]? not found'
  fix: >-
    The binary needs glibc {version}, and `ldd --version` shows an older one here. Use a build for older systems (or a static
    musl one), build it from source on this machine, or run it in a newer distribution or container. Do not replace the system's
    glibc by hand. If you ship the binary, build it on the oldest system that you support.
  examples:
    match: ["./app: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by ./app)"]
    no_match: ["./app: /lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by ./app)"]

- id: loader.libstdcxx-too-old
  title: The libstdc++ that was loaded is too old
  category: version-mismatch
  priority: specific
  audience: setup
  match: '(?:(?P<conda>conda\d?|miniforge\d?|mambaforge|/envs)/\S{0,200}: )?version [`''"]?(?P<version>(?:GLIBCXX|CXXABI|GCC|GOMP)_[\d.]+)[''"]? not found'
  fix:
    - fix: >-
        Conda's copy of the GCC runtime lacks {version} and hides the system's. Update it with `conda install -c
        conda-forge libstdcxx-ng`.
      when: {captures: {conda: '.+'}}
    - fix: >-
        The binary was built with a newer GCC than the runtime library on this line, which lacks {version}. If that copy
        is bundled with an application, let it use the system's. Otherwise upgrade `libstdc++6` (in conda, install
        `libstdcxx-ng` and put `$CONDA_PREFIX/lib` in `LD_LIBRARY_PATH`), put the newer GCC's `lib64` in
        `LD_LIBRARY_PATH`, or rebuild the program here.
      fallback: true
  examples:
    match:
      - "ImportError: /opt/miniconda3/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /usr/lib/libacme.so)"
      - "./app: /lib64/libstdc++.so.6: version `CXXABI_1.3.9' not found (required by ./app)"
    no_match: ['GLIBCXX_3.4.30', "./app: /lib/libc.so.6: version `GLIBC_2.34' not found (required by ./app)"]

- id: loader.undefined-symbol
  title: A library lacks a symbol that the program needs
  category: version-mismatch
  priority: broad
  audience: setup
  match:
    any:
      - '(?:symbol lookup error: \S{1,400}|\.so[\d.]{0,20}|\.node): undefined symbol: \S'
      - 'Error relocating \S{1,300}: \w+: symbol not found'
      - '(?:dyld(?:\[\d+\])?: |\): )[Ss]ymbol not found(?:: | in flat namespace)'
      - '\.so[\d.]{0,20}: version `[A-Z]\w+_[\w.]+'' not found'
      - 'The procedure entry point .{1,300} could not be located'
  fix:
    - fix: >-
        The program was built for a newer macOS than yours. Update macOS, use an earlier release of the program, or
        build it from source. Its makers can set `MACOSX_DEPLOYMENT_TARGET` to support older systems.
      when: {present: 'Expected in: +(?:<[\w-]{1,40}> )?''?(?:/usr/lib/lib(?:System|c\+\+)|/System/Library/)'}
    - fix: >-
        Python loaded a library from Intel's own installation, and not the copy in your environment. Take Intel's
        folders out of `LD_LIBRARY_PATH`, or use a shell that has not loaded Intel's environment script or module.
      when: {present: '(?:Import|OS)Error: (?!\S{0,300}(?:conda|forge|intelpython|envs/|-packages/))/\S{0,300}/(?:intel|oneapi|intel64\w{0,4})/\S{0,200}\.so[\d.]{0,20}: undefined symbol'}
    - fix: >-
        The file on this line was built against another version of one of its libraries. Rebuild or reinstall it against
        the versions that you have now; for a Python package, `pip install --force-reinstall --no-cache-dir` it.
      check: 'It stopped working after an upgrade'
    - fix: >-
        Another copy of a library is loaded first. Take its folder out of the library search path, or deactivate conda.
        On Linux, that path is `LD_LIBRARY_PATH`.
      check: 'The file loads a library from an unexpected folder, as `ldd` shows on Linux and `otool -L` on macOS'
  examples:
    match:
      - './app: symbol lookup error: ./app: undefined symbol: acme_open2'
      - 'ImportError: /venv/lib/acme/_core.so: undefined symbol: _ZN4acme4openEv'
      - 'dyld[311]: Symbol not found: _acme_open'
    no_match: ['ld.lld: error: undefined symbol: acme_open']

- id: loader.macos-library-not-loaded
  title: A dynamic library cannot be found at run time
  category: missing-dependency
  audience: setup
  match: 'Library not loaded: ''?(?P<path>[^\s'']{1,300})'
  fix:
    - fix: >-
        macOS rejects the library's signature. If you built or changed it, sign it again with `codesign --force --sign -
        LIBRARY`; inside an app, use the app's own identity. If you downloaded it, get a notarised release.
      when: {present: 'code signature.{0,400}(?:not valid for use in process|invalid)'}
    - fix: OpenMP's runtime is not part of macOS. Run `brew install libomp`.
      when: {captures: {path: '.*libomp\.dylib'}}
    - fix: >-
        Homebrew has upgraded or removed {path}. Install the formula named in that path if it is missing; otherwise
        rebuild or reinstall the program that needs it (`brew upgrade` or `brew reinstall`), so that it links the
        current version.
      when: {captures: {path: '/(?:usr/local|opt/homebrew)/(?!.*libomp\.dylib).+'}}
    - fix: >-
        {path} is in none of the folders that the binary searches (`otool -l` lists them under `LC_RPATH`). Install or
        embed the library, or add its folder with `-Wl,-rpath,FOLDER` when linking or `install_name_tool -add_rpath`
        afterwards.
      fallback: true
  examples:
    match:
      - 'dyld[88]: Library not loaded: /opt/homebrew/opt/icu4c/lib/libicui18n.73.dylib'
      - 'Library not loaded: @rpath/libacme.dylib'
    no_match: ['dyld[88]: loaded: /usr/lib/libSystem.B.dylib', 'Optional library not loaded: libacme.dylib']

- id: loader.wrong-architecture
  title: A library is for another architecture than the program
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'but is an incompatible architecture \(have'
      - 'mach-o, but wrong architecture'
      - ': wrong ELF class: ELFCLASS\d\d(?!\): ignored)'
      - 'is not a valid Win32 application'
      - 'unable to start correctly \(0xc000007b\)'
  fix:
    macos: >-
      arm64 and x86_64 code cannot share a process. Check that the terminal, Homebrew and the interpreter are all native (`arch`
      and `file` tell), then reinstall the package without its cache, as with `pip install --force-reinstall --no-cache-dir`.
    windows: >-
      The program and one of its DLLs differ in architecture (32 or 64 bits), or the file is no Windows program;
      `dumpbin /headers` shows which. Use the matching DLL or reinstall the package, take other copies off `PATH`, and
      repair both the x86 and x64 Visual C++ Redistributables.
    default: >-
      The program and the library differ in architecture (32 or 64 bits, x86_64 or arm64), or the file is no binary for this
      system; `file` shows which. Reinstall or rebuild the library for the program's architecture, without cached builds.
  examples:
    match:
      - "tried: '/venv/acme.so' (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
      - 'The application was unable to start correctly (0xc000007b).'
    no_match:
      - "ERROR: ld.so: object 'overlay.so' from LD_PRELOAD cannot be preloaded (wrong ELF class: ELFCLASS32): ignored."
      - "ERROR: ld.so: object 'libhook.so' from LD_PRELOAD cannot be preloaded (wrong ELF class: ELFCLASS32): ignored; libhook.so: wrong ELF class: ELFCLASS32): ignored"

- id: loader.not-a-library
  title: A library file is damaged or for another system
  category: packaging
  priority: specific
  audience: setup
  match: '(?:\.so[\d.]{0,20}|\.node): (?:invalid ELF header|file too short)'
  fix: >-
    The file is not a Linux library; `file` shows what it is. If it was built on macOS or Windows and copied over, install or build
    it on Linux instead. If it is a short text, it is a Git LFS pointer (run `git lfs pull`) or a symlink flattened by a zip file.
  examples:
    match: ['OSError: /app/libacme.so: invalid ELF header']
    no_match: ['ELF Header:', 'readelf: core.1234: file too short']

- id: loader.executable-stack
  title: A library asks for an executable stack
  category: version-mismatch
  priority: exact
  audience: known-bug
  match: 'cannot enable executable stack as shared object requires'
  fix: >-
    From glibc 2.41, `dlopen` refuses a library that asks for an executable stack; WSL 1 and SELinux do too. Upgrade to a release
    of the library without that request. Few really need it, so you can clear it with `patchelf --clear-execstack LIBRARY`
    (patchelf 0.18 or later) or `execstack -c`. When building, link with `-Wl,-z,noexecstack`.
  links: ['https://github.com/ValveSoftware/portal2/issues/451']
  examples:
    match: ['ImportError: libacme.so: cannot enable executable stack as shared object requires: Invalid argument']
    no_match:
      - '/usr/bin/ld: warning: a.o: missing .note.GNU-stack section implies executable stack'
      - 'if "cannot enable executable stack as shared object requires" in output:'

- id: loader.static-tls
  title: A library was loaded too late for its thread-local storage
  category: configuration
  priority: specific
  audience: setup
  match:
    any: ['cannot allocate memory in static TLS block', 'cannot load any more object with static TLS']
  fix: >-
    The library needs thread-local space that is reserved only at start-up. Load it first: set `LD_PRELOAD` to the path of the
    library on this line (often `libgomp.so.1`), or import the package that uses it before the others.
  examples:
    match: ['ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block']
    no_match: ['fork: Cannot allocate memory', 'grep -q "cannot allocate memory in static TLS block" build.log']

- id: loader.windows-dll
  title: A DLL cannot be loaded
  category: missing-dependency
  priority: broad
  audience: setup
  match:
    any:
      - 'DLL load failed(?: while importing \w+)?: (?!%1|The paging file)'
      - 'DLL load failed while importing \w+[.`"]?$'
      - '\[WinError 126\] '
      - 'code execution cannot proceed because (?P<dll>\S{1,100}) was not found'
      - '(?i)(?:\b(?P<tool>link|cl|rc|mt|lib)\.exe"? )?(?:exit|exited with|return) (?:code|status):? ''?(?P<status>-1073741515|3221225781|0xc0000135)'
      - 'program can''t start because (?P<dll>\S{1,100}) is missing'
      - '(?i)MSB6006[:\t](?:.{0,300}\b(?P<tool>link|cl|rc|mt|lib)\.exe)?.{0,300}?(?P<status>-1073741515)'
  fix:
    - fix: >-
        Status 0xC0000135 means that Visual Studio's tool could not find one of its own DLLs. Build from the Developer
        Command Prompt, or run `vcvars64.bat` first, which puts their folders on `PATH`.
      when: {captures: {tool: '.+'}}
    - fix: Install the latest Microsoft Visual C++ Redistributable (x64).
      check: '`msvcp140.dll` or `vcruntime140_1.dll` is missing from `System32`, or is old'
      when: {absent: '(?i)because (?!msvc|vcruntime|vcomp|concrt|api-ms-win-crt)\S{1,100}\.dll (?:was not found|is missing)'}
      unless: {captures: {status: '.+'}}
    - fix: >-
        Another DLL that it depends on is missing or of the wrong version. Reinstall the package in a new environment,
        or add the DLL's folder to `PATH`. Python 3.8 and later ignore `PATH` for this, and need
        `os.add_dll_directory()`.
      check: '`dumpbin /dependents` on the file lists a DLL that is not beside it'
      unless: {captures: {status: '.+'}}
    - fix: >-
        Status 0xC0000135 means that the program could not find a DLL. `dumpbin /dependents` lists those that it needs:
        put the missing one beside it, or its folder on `PATH`. If that is `msvcp140.dll` or `vcruntime140.dll`, install
        the Microsoft Visual C++ Redistributable.
      fallback: true
  examples:
    match:
      - 'ImportError: DLL load failed while importing _core: The specified module could not be found.'
      - "The program can't start because MSVCP140.dll is missing from your computer."
      - 'Microsoft.Cpp.targets(182,5): error MSB6006: "link.exe" exited with code -1073741515.'
      - 'ImportError: DLL load failed while importing _core'
    no_match:
      - 'ImportError: DLL load failed: %1 is not a valid Win32 application.'
      - 'ImportError: DLL load failed while importing _core: %1 is not a valid Win32 application.'

- id: loader.appimage-fuse
  title: AppImages need FUSE 2
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'dlopen\(\): error loading libfuse\.so\.2'
  fix: >-
    Install FUSE 2: `libfuse2` on Debian or Ubuntu (`libfuse2t64` from Ubuntu 24.04; not the `fuse` package), or
    `fuse-libs` on Fedora. Or run the AppImage with `--appimage-extract-and-run`, which also works in containers.
  links: ['https://github.com/AppImage/AppImageKit/wiki/FUSE']
  examples:
    match: ['dlopen(): error loading libfuse.so.2']
    no_match: ['fusermount3 version: 3.14.0', 'dlopen(): error loading libfuse.so.3']

- id: loader.missing-uuid
  title: macOS refuses a binary that has no UUID
  category: version-mismatch
  priority: specific
  audience: known-bug
  match: 'missing LC_UUID load command'
  fix: >-
    macOS 26 needs a UUID in each binary, which Go's linker writes by default only from 1.24 on. Rebuild with Go 1.24 or
    later, or pass `-ldflags=-linkmode=external` to an older one. For other toolchains, remove `-no_uuid` from the link
    flags (with Bazel, upgrade it and `apple_support`).
  links: ['https://github.com/golang/go/issues/68678']
  examples:
    match: ['dyld[384]: missing LC_UUID load command in /tmp/app.test']
    no_match: ['cmd LC_UUID', 'if "missing LC_UUID load command" in output:']

- id: loader.cpu-level-too-low
  title: The CPU is older than this build supports
  category: unsupported-hardware
  priority: exact
  audience: setup
  match:
    any:
      - '(?i)CPU does not support x86-64-v[234]'
      - 'CPU ISA level is lower than required'
  fix: >-
    This image or binary needs newer CPU instructions; RHEL 9 and its kin need x86-64-v2, and RHEL 10 needs v3. In a
    virtual machine, set the CPU type to `host` instead of `kvm64` or `qemu64`. On an old CPU, use an older tag of the
    image or one based on Debian, or build it from source.
  links: ['https://github.com/Finsys/dockhand/issues/119']
  examples:
    match: ['Fatal glibc error: CPU does not support x86-64-v2']
    no_match: ['x86-64-v2 (supported, searched)', 'The CPU does not support x86-64-vector extensions, so they are off']

- id: loader.cannot-map
  title: A library cannot be mapped into memory
  category: configuration
  priority: specific
  audience: setup
  match: 'failed to map segment from shared object'
  fix:
    - fix: >-
        Its folder may not hold programs. Move it, or, for a program that unpacks itself into `/tmp`, set `TMPDIR` to a
        folder on another file system. With Docker, mount the `tmpfs` with `exec`.
      check: '`findmnt -T FOLDER` shows `noexec`'
    - fix: Raise the limit on virtual memory, or ask the job scheduler for more.
      check: '`ulimit -v` is not `unlimited`'
  links: ['https://github.com/pyinstaller/pyinstaller/issues/3870']
  examples:
    match: ['app: error while loading shared libraries: libacme.so.1: failed to map segment from shared object']
    no_match: ['failed to map the window', 'grep -q "failed to map segment from shared object" build.log']

- id: loader.mingw-runtime
  title: MinGW's runtime DLLs are missing or of another version
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'because lib(?:gcc_s_\w+-1|stdc\+\+-6|winpthread-1|gfortran-\d|gomp-1)\.dll (?:is missing|was not found)'
      - 'procedure entry point (?:_ZN?K?St|__gxx_personality)\w* could not be located'
  fix: >-
    Put the `bin` folder of the MinGW that built the program first on `PATH`, or copy its DLLs beside the program;
    `where libstdc++-6.dll` shows other copies. Or link with `-static`, so that it needs none.
  examples:
    match: ["The program can't start because libgcc_s_dw2-1.dll is missing from your computer."]
    no_match:
      - "The program can't start because acme.dll is missing from your computer."
      - 'Copying it because libgomp-1.dll is needed by app.exe'

- id: loader.glibc-binary-on-musl
  title: A program built for glibc was run on musl
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'Error loading shared library ld-linux[\w-]*\.so\.\d'
      - 'Error relocating \S{1,300}: (?:__\w+_chk|gnu_get_libc_version|fcntl64|__strdup|__register_atfork): symbol not found'
  fix: >-
    Alpine uses musl. Use a musl build of the program, build it there from source, or switch to a glibc image such as
    Debian's slim one. For simple programs, `apk add gcompat` is enough.
  examples:
    match: ['Error loading shared library ld-linux-x86-64.so.2: No such file or directory (needed by /app/acme)']
    no_match:
      - 'Error loading shared library libz.so.1: No such file or directory'
      - 'Error relocating /app/acme.so: acme_init: symbol not found'
