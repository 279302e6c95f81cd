# General advice for a name that no table knows is withheld from GPU builds (see `unless`): there, such a
# name mostly means mismatched toolkit versions, not a forgotten flag or package.
- id: linker.failed
  title: The linker failed
  category: link-error
  role: cascade
  priority: fallback
  match:
    any:
      - 'Undefined symbols for architecture'
      - 'error adding symbols: DSO missing from command line'
      - 'error: ld returned \d+ exit status'
      - 'collect2: ld returned \d+ exit status'
      - 'linker command failed (?:with exit code|due to signal)'
      - '\bLNK1120[:\t]'
      - '\bLNK1169[:\t]'
      - 'ld: symbol\(s\) not found for architecture'
      - 'final link failed: (?:[Bb]ad value|[Nn]onrepresentable section)'
  examples:
    match:
      - 'collect2: error: ld returned 1 exit status'
      - 'clang: error: linker command failed with exit code 1 (use -v to see invocation)'
      - 'app.exe : fatal error LNK1120: 2 unresolved externals'
    no_match: ['-- Detecting linker: ld', 'ld: final link failed: No space left on device']

- id: linker.library-not-found
  title: The linker cannot find a library
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '(?:cannot find|找不到|ne peut (?:pas )?trouver|no se puede encontrar|impossibile trovare|não foi possível localizar|невозможно найти|не вдалося знайти) -l:?(?!\w+::)(?P<library>[\w+.-]*[\w+])'
      - 'unable to find library -l:?(?P<library>[\w+.-]+)'
      - '(?P<apple>library not found) for -l(?P<library>[\w+.-]+)'
      - '(?P<apple>ld: library) ''(?P<library>[\w+.-]+)'' not found'
      - 'mold: (?:fatal|error): library not found: (?P<library>[\w+.-]+)'
      - '-l(?P<library>[\w+.-]*[\w+]) (?:が見つかりません|bulunamadı)'
  fix:
    - fix: >-
        The only copy of {library} is for another architecture. Install the one that matches the target (for `-m32`,
        `gcc-multilib` and the `:i386` or `.i686` package), or drop the flag.
      when: {present: 'skipping incompatible'}
    - fix: >-
        The C library is always there for a dynamic link, so this is most likely a static one (`-static`). Install
        `glibc-static` (Fedora, RHEL) or `glibc-devel-static` (SUSE), or link without `-static`. A cross compiler needs
        the target's C library in its `--sysroot`.
      when: {captures: {library: '[cm]'}}
      unless: {present: '(?:skipping incompatible|have you installed the static version|\s-static\s)'}
    - fix: >-
        A static link needs the `.a` archive of {library}, which many distributions package apart (`glibc-static` and
        `libstdc++-static` on Fedora). Install it, or link without `-static`.
      when: {present: '(?:have you installed the static version|\s-static\s)'}
    - fix: >-
        Install the development package of exactly that Python version, such as `python3.12-dev`. For conda or pyenv,
        add that Python's `lib` folder with `-L`.
      when: {captures: {library: 'python\d.*'}}
      fallback: true
    - fix: >-
        {library.install} Homebrew's folders are not searched by default on Apple silicon, so also run `export
        LIBRARY_PATH=$(brew --prefix)/lib`, or add `-L$(brew --prefix FORMULA)/lib` to `LDFLAGS` for a keg-only formula.
      when: {captures: {apple: '.+'}}
    - fix: >-
        The development files of {library} are missing. {library.install} If it is installed in a prefix of its own, add
        its folder with `-L` in `LDFLAGS`, or to `LIBRARY_PATH`.
      when: {absent: 'ld: library (?:not found for|''[\w+.-]+'' not found)'}
      unless: {present: 'skipping incompatible'}
    - fix: >-
        Install {library} if it is missing. Homebrew's folders are not searched by default on Apple silicon, so also run
        `export LIBRARY_PATH=$(brew --prefix)/lib`, or add `-L$(brew --prefix FORMULA)/lib` to `LDFLAGS` for a keg-only
        formula.
      when: {captures: {apple: '.+'}, present: '(?i)homebrew|brew install'}
      fallback: true
    - fix: >-
        The linker looks for `lib{library}.so` or `lib{library}.a`. If that file exists, add its folder with `-L`, and
        write the name after `-l` without `lib` or a suffix. If there is only a numbered file such as `.so.1`, or none,
        install the library's development package. If this build should make it, look for an earlier error.
      unless: {present: '(?i)(?:rocm|amdgpu|cuda|nvcc|hipcc|\bhip_|\bhip/)|cannot find -l:'}
      fallback: true
  examples:
    match:
      - '/usr/bin/ld: cannot find -lz: No such file or directory'
      - 'ld.lld: error: unable to find library -lssl'
      - "ld: library 'zstd' not found"
      - '/usr/bin/ld: невозможно найти -lz: Нет такого файла или каталога'
      - '/usr/bin/ld: -lz が見つかりません'
    no_match: ['checking for deflate in -lz... no', '/usr/bin/ld: cannot find crt1.o: No such file or directory']

- id: linker.undefined-symbol
  title: A symbol is not defined by anything that is linked
  category: link-error
  priority: broad
  audience: setup
  match:
    any:
      - '(?<!\.so: )(?<!\.so\.\d: )(?:undefined reference to|Nicht definierter Verweis auf|référence indéfinie vers|riferimento non definito a|referência não definida para|неопределённая ссылка на|невизначене посилання)\s?(?:symbol )?[`''"«]\s?(?P<symbol>[^''"»]{1,600}?)\s?(?:[''"»]|$)'
      - "对'(?P<symbol>[^']{1,600})'未定义的引用"
      - "referencia a `(?P<symbol>[^']{1,600})' sin definir"
      - "`(?P<symbol>[^']{1,600})' に対する定義されていない参照"
      - 'lld: error: undefined hidden symbol: '
      - '(?:lld|mold|lld-link|\bld): error: undefined symbol: (?P<symbol>.{1,600})'
      - '^"_?(?P<symbol>[^"]{1,600})", referenced from:'
      - '^_(?P<symbol>\w{1,200}), referenced from:'
  fix:
    - fix: >-
        {symbol} is in {symbol.library}. Add `{symbol.flag}` to the link command, after the files that use it, since
        order matters: in `LDLIBS` or `LIBS` for Make, or `target_link_libraries` for CMake. If it is there already, the
        linker found another version than the headers belong to.
      audience: code
    - fix: >-
        The library was built with glibc 2.38 or later, and this link uses an older one. Rebuild that library with your
        toolchain, from a clean tree, or build on a system as new as its own. If conda is active, deactivate it.
      when: {captures: {symbol: '__isoc23_.+'}}
      fallback: true
    - fix: >-
        The program has no entry point of the kind that MinGW expects. Check that the file with `main` is linked. Add
        `-municode` for `wmain` or `wWinMain`, `-mwindows` for a windowed program, or `-shared` for a library. With
        SDL2, link `-lmingw32 -lSDL2main -lSDL2`, in that order.
      when: {captures: {symbol: 'w?WinMain.*'}}
      fallback: true
    - fix: >-
        The library that defines it is not named in the link command, and the linker does not follow indirect
        dependencies. Add `-l` for the library on the "DSO missing" line, after the object files.
      audience: code
      when: {present: 'DSO missing from command line'}
      fallback: true
    - fix: >-
        The header declares {symbol} as coming from a DLL. Link the library's import library, or, for a static build,
        define the library's own static macro, such as `PCRE2_STATIC` or `CURL_STATICLIB`.
      when: {captures: {symbol: '_{0,2}imp_.+'}}
      fallback: true
    - fix: >-
        The link command names libraries before the files that use them, and the linker then drops them, as it does on
        Debian and Ubuntu. Move the `-l` flags to the end: in a Makefile, from `LDFLAGS` to `LDLIBS`.
      audience: code
      when: {present: '^(?:gcc |g\+\+ |c\+\+ |clang)(?!.* -c )(?:.{0,1000} )?-l\w{1,40} (?:(?! -l).){0,1000}\.(?:o|c|cc|cpp)\b(?!.* -l)'}
      fallback: true
    - fix: >-
        Nothing in the link defines {symbol}. If it is the project's own, add its source file to the command or target,
        and check that the definition matches the declaration (a static member needs one too). If it is a library's, add
        that library's `-l` flag after the files that use it; `nm -C LIBRARY` shows whether that version has it. C
        functions called from C++ need `extern "C"`.
      when: {captures: {symbol: '(?!__|std::).+'}}
      unless: {present: '(?i)(?:rocm|amdgpu|cuda|nvcc|hipcc|\bhip_|\bhip/)'}
      fallback: true
  examples:
    match:
      - "main.c:(.text+0x1f): undefined reference to `cos'"
      - 'ld.lld: error: undefined symbol: deflate'
      - '"_libiconv_open", referenced from:'
      - "/usr/bin/ld: main.o: undefined reference to symbol 'pthread_create@@GLIBC_2.2.5'"
      - "main.c:(.text+0x1f): referencia a `cos' sin definir"
      - 'main.c:(.text+0x1f): неопределённая ссылка на «cos»'
      - 'main.c:(.text+0x1f): riferimento non definito a "cos"'
      - "main.c:(.text+0x1f): `cos' に対する定義されていない参照です"
    no_match:
      - 'LaTeX Warning: There were undefined references.'
      - "/usr/bin/ld: libacme.so: undefined reference to `TIFFOpen'"

- id: linker.cxx-runtime-missing
  title: C++ code was linked without the C++ runtime
  category: link-error
  priority: specific
  audience: code
  match:
    any:
      - 'undefined reference to (?:symbol )?[`''](?:__gxx_personality_\w+|std::ios_base::Init::|std::cout|operator new\(unsigned|__cxa_(?:begin_catch|allocate_exception|guard_acquire)|vtable for __cxxabiv1)'
      - 'error: undefined symbol: (?:__gxx_personality_v0|std::ios_base::Init::|std::cout)'
      - '"___gxx_personality_v0", referenced from'
  fix: >-
    Link with the C++ driver, `g++` or `clang++`, instead of `gcc`, `clang` or `ld`, or add `-lstdc++` (`-lc++` on macOS)
    after the object files. In CMake, list `CXX` among the languages of `project()`.
  supersedes: [linker.undefined-symbol]
  examples:
    match: ["main.cpp:(.text+0xa): undefined reference to `std::cout'"]
    no_match: ["main.cpp:(.text+0xa): undefined reference to `log(std::ostream&)'"]

- id: linker.string-abi
  title: A library function that uses std::string is not defined
  category: link-error
  audience: setup
  match: 'undefined reference to [`''](?:c10|at|torch|google|tensorflow|cv|boost|absl|llvm)::[^'']{0,400}(?:std::__cxx11::|\[abi:cxx11\]|std::string\b)'
  fix: >-
    Look for the function with `nm -DC` on the library. If it is there but differs in `__cxx11`, the two were built with
    different `std::string` ABIs: build with the library's `-D_GLIBCXX_USE_CXX11_ABI=0` or `=1`. If it is not there,
    link the version of the library that the headers belong to.
  links: ['https://gcc.gnu.org/onlinedocs/libstdc%2B%2B/manual/using_dual_abi.html']
  examples:
    match: ["main.cpp:(.text+0x4b): undefined reference to `cv::imread(std::__cxx11::basic_string<char> const&, int)'"]
    no_match: ["main.cpp:(.text+0x4b): undefined reference to `cv::waitKey(int)'"]

- id: linker.missing-vtable
  title: The virtual table of a class is not defined
  category: link-error
  audience: setup
  match:
    any: ['undefined reference to [`'']vtable for ', 'error: undefined symbol: vtable for ', '"vtable for [^"]{1,300}", referenced from']
  fix:
    - fix: The class declares a virtual function, often the destructor, that is defined nowhere in the link. Define it, or add its source file to the target.
      check: The class has no `Q_OBJECT`
    - fix: Qt's moc has not run on the class. Set `CMAKE_AUTOMOC` to `ON` and list the header among the sources, or run `qmake` again.
      check: The class has `Q_OBJECT`
  examples:
    match: ["main.cpp:(.text+0x9): undefined reference to `vtable for Shape'"]
    no_match:
      - "main.cpp:(.text+0x9): undefined reference to `Shape::area()'"
      - "main.cpp:(.text+0x9): undefined reference to `vtable_for_shape'"

- id: linker.conda-mixed-with-system
  title: Conda's libraries or linker are mixed with the system's
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?:conda\d?|miniforge\d?|mambaforge)/.{0,300}undefined reference to [`''][^'']{1,400}@+(?:GLIBC|GLIBCXX|CXXABI|LIBTIFF|UUID|LIBFFI|NCURSES)'
      - 'compiler_compat/ld: .{0,300}(?:file format not recognized|unable to initialize decompress status|unknown type \[0x13\]|cannot find /)'
  fix: >-
    The build mixes conda's linker or libraries with the system's, and their versions differ. Use one toolchain: either
    run `conda deactivate` and take conda off `PATH` and the library search path, or build wholly inside the environment
    after `conda install -c conda-forge c-compiler cxx-compiler`. Then start from a new build folder.
  examples:
    match: ["/opt/conda/compiler_compat/ld: /usr/lib/libacme.so: undefined reference to `dlopen@GLIBC_2.34'"]
    no_match: ["/opt/conda/compiler_compat/ld: main.o: undefined reference to `run'"]

- id: linker.versioned-symbol
  title: A library was built against a newer runtime than the one being linked
  category: version-mismatch
  priority: specific
  audience: setup
  match: '\.so[\d.]*: undefined reference to [`''][^'']{1,400}@+(?P<version>(?:GLIBC|GLIBCXX|CXXABI)_[\d.]+)'
  fix: >-
    A prebuilt library needs {version}, which the C or C++ runtime that this link uses does not have. Build with a compiler
    and system at least as new as the library's, or rebuild the library with yours. If a conda environment is active, its
    older runtime may be the one in use: run `conda deactivate` and configure again.
  examples:
    match:
      - "/usr/bin/ld: /opt/acme/libacme.so: undefined reference to `std::condition_variable::wait(std::unique_lock<std::mutex>&)@GLIBCXX_3.4.30'"
    no_match:
      - "/usr/bin/ld: main.o: undefined reference to symbol 'cos@@GLIBC_2.2.5'"
      - "/usr/bin/ld: libacme.so: undefined reference to `TIFFOpen@LIBTIFF_4.0'"

- id: linker.common-symbols
  title: A global variable is defined more than once
  category: link-error
  priority: specific
  audience: code
  match: '\(\.bss[\w.]*\+0x[0-9a-f]+\): multiple definition of [`''](?P<name>\w+)'''
  fix: >-
    GCC 10 and Clang 11 made `-fno-common` the default, so a C variable defined in a header now clashes with itself. To build
    as before, add `-fcommon` to `CFLAGS`. To repair it, or in C++, declare {name} `extern` in the header and define it in
    one source file.
  links: ['https://gcc.gnu.org/gcc-10/porting_to.html']
  examples:
    match: ["/usr/bin/ld: b.o:(.bss+0x0): multiple definition of `counter'; a.o:(.bss+0x0): first defined here"]
    no_match:
      - "b.c:(.text+0x0): multiple definition of `main'; a.o:a.c:(.text+0x0): first defined here"
      - "/usr/bin/ld: bss.o:(.text+0x0): multiple definition of `run'; a.o:(.text+0x0): first defined here"

- id: linker.multiple-definition
  title: A symbol is defined more than once
  category: link-error
  audience: setup
  match:
    any:
      - '(?P<in_header>\.h(?:pp)?:\d+: )?(?:multiple definition of|définitions multiples de|definiciones múltiples de|definizione multipla di|múltiplas definições de|повторное определение)\s[`''"«]\s?(?P<name>\w+)?'
      - 'error: duplicate symbol: (?P<name>\w+)?'
      - '^duplicate symbol (?=(?:''?_?(?P<name>\w+))?)\S{1,300} in:'
      - '(?P<runtime>(?:libcp?mtd?|msvc(?:p)?rtd?|LIBCMTD?|MSVCRTD?)\.lib.{0,300})?\bLNK2005[:\t]\s*_?(?P<name>\w+)?(?P<runtime>.{0,600}\b(?:libcp?mtd?|msvc(?:p)?rtd?|LIBCMTD?|MSVCRTD?)\.lib)?'
  fix:
    - fix: >-
        Static and DLL copies of the C runtime, or debug and release ones, are mixed. Build the program and every
        library with the same `/MD` or `/MT` (C/C++ > Code Generation > Runtime Library).
      when: {captures: {runtime: '.+'}}
      fallback: true
    - fix: >-
        If it is a C variable defined in a header, GCC 10 and Clang 11 stopped merging those: add `-fcommon` to
        `CFLAGS`, or declare it `extern` there and define it in one source file. Make a function defined in a header
        `static inline`.
      when: {captures: {in_header: '.+'}}
    - fix: >-
        Two files in this link define `main`. Give each program a target of its own, or take the other file out of this
        one.
      when: {captures: {name: 'main'}}
      fallback: true
    - fix: >-
        The message names both files. If the definition is in a header, make a function `inline`, and declare a variable
        `extern` there and define it in one source file (for old C code, `-fcommon` in `CFLAGS` also works). Otherwise a
        source file or library is linked twice, or a `.c` or `.cpp` file is included: remove one copy.
      unless: {present: '(?i)(?:rocm|amdgpu|cuda|nvcc|hipcc|\bhip_|\bhip/)'}
      fallback: true
  examples:
    match:
      - "/usr/bin/ld: b.o:/src/app.h:3: multiple definition of `counter'; a.o:/src/app.h:3: first defined here"
      - 'ld.lld: error: duplicate symbol: main'
      - 'LIBCMT.lib(crt0.obj) : error LNK2005: _exit already defined in MSVCRT.lib(MSVCR120.dll)'
    no_match: ["ld: warning: ignoring duplicate libraries: '-lc++'", 'ld: warning: duplicate symbol _run in: a.o']

- id: linker.needs-pic
  title: Code that is not position-independent was linked into a shared object or PIE
  category: link-error
  priority: specific
  audience: setup
  match:
    any:
      - '^(?!.{0,200}R_AMDGPU).{0,1500}?(?P<pie>when making a PIE object; )?recompile with -fPI[CE]'
      - 'error:? .{0,20}You must build your code with position independent code if Qt'
  fix:
    - fix: >-
        Rebuild the object or static library named on this line with `-fPIC`, from a clean tree: `CFLAGS=-fPIC
        CXXFLAGS=-fPIC`, or `-DCMAKE_POSITION_INDEPENDENT_CODE=ON` with CMake. Or link its shared version (often
        `--enable-shared`).
    - fix: >-
        Most distributions' compilers now make position-independent executables by default. If you cannot rebuild that
        file, link with `-no-pie`.
      when: {captures: {pie: '.+'}}
  examples:
    match:
      - "/usr/bin/ld: libacme.a(a.o): relocation R_X86_64_PC32 against symbol `n' can not be used when making a shared object; recompile with -fPIC"
      - 'qglobal.h:1187:4: error: #error "You must build your code with position independent code if Qt was built with -reduce-relocations. "'
    no_match:
      - 'checking if gcc PIC flag -fPIC -DPIC works... yes'
      - "ld.lld: error: relocation R_AMDGPU_REL32_LO cannot be used against symbol 'run'; recompile with -fPIC"

- id: linker.missing-start-files
  title: The C library's start-up files are missing
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'cannot (?:find|open) (?:S?crt1|crti|crtbeginS?)\.o'
  fix:
    debian: Run `sudo apt install build-essential`; for a 32-bit build (`-m32`), `sudo apt install gcc-multilib`. A cross compiler needs the target's C library and `--sysroot`.
    alpine: Run `apk add build-base`, which includes `musl-dev`.
    default: >-
      Install the C library's development files: `libc6-dev` on Debian or Ubuntu, `glibc-devel` on Fedora, `musl-dev` on Alpine.
      A 32-bit build needs `gcc-multilib` or `glibc-devel.i686`, and a cross compiler needs `--sysroot`.
  examples:
    match: ['/usr/bin/ld: cannot find Scrt1.o: No such file or directory']
    no_match: ['/usr/bin/ld: cannot find main.o: No such file or directory']

- id: linker.missing-libstdcxx
  title: The C++ standard library's development files are missing
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any: ['cannot find -lstdc\+\+(?![\w+])', 'unable to find library -lstdc\+\+(?![\w+])']
  fix:
    fedora: Run `sudo dnf install gcc-c++ libstdc++-devel`, and add `libstdc++-static` for a static link.
    default: >-
      Install the C++ library that belongs to the newest GCC on the machine, which is the one that Clang and hipcc
      select (`clang++ -v` prints it). On Debian or Ubuntu, run `sudo apt install libstdc++-12-dev` for GCC 12, or
      install `libstdc++-14-dev` for 14; a 32-bit build needs `g++-multilib`. On Fedora, a static link needs
      `libstdc++-static`.
  examples:
    match: ['/usr/bin/ld: cannot find -lstdc++: No such file or directory']
    no_match: ['/usr/bin/ld: cannot find -lstdc++fs']

- id: linker.wrong-architecture
  title: A library or object file is for another architecture
  category: link-error
  priority: specific
  audience: setup
  match:
    any:
      - 'error adding symbols: [Ff]ile in wrong format'
      - 'architecture of input file .{1,300} is incompatible with'
      - 'is incompatible with (?:elf(?:32|64|_)|aarch64)'
      - '\bLNK1112[:\t]'
  fix: >-
    The link mixes files built for different architectures; `file` (or `dumpbin /headers`) shows which each is for. Use
    the library built for the target, and use a new build folder, so that no objects remain from another compiler or
    platform.
  examples:
    match: ['/usr/bin/ld: libacme.so: error adding symbols: file in wrong format']
    no_match:
      - '/usr/bin/ld: skipping incompatible /usr/lib/libm.so when searching for -lm'
      - 'note: this option is incompatible with elfutils 0.190'

- id: linker.lto-mismatch
  title: Link-time optimisation met files from another compiler
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'bytecode stream.{0,300} generated with (?:LTO version|GCC compiler older)'
      - 'LLVMgold\.so: (?:error loading plugin|cannot open shared)'
      - '(?:\bld|lld|lld-link): .{0,400}\(Producer: ''(?:LLVM|APPLE)[^'']{1,60}'' Reader: ''LLVM'
      - '\bC1047[:\t]'
  fix: >-
    LTO objects can be read only by the compiler version that wrote them, and by a linker with its plugin. Rebuild everything,
    static libraries too, with one compiler in a new build folder; with Clang, link with `-fuse-ld=lld`. Or build without `-flto`
    (`/GL` with MSVC).
  examples:
    match:
      - "lto1: fatal error: bytecode stream in file 'libacme.a' generated with LTO version 11.3 instead of the expected 12.0"
      - "LINK : fatal error C1047: The object or library file 'acme.lib' was created by a different version of the compiler"
    no_match:
      - 'lto-wrapper: warning: using serial compilation of 3 LTRANS jobs'
      - 'a.cpp(4): error C10470: see the log'

- id: linker.not-installed
  title: The linker that the build asks for is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any: ['invalid linker name in argument ''-fuse-ld=', 'collect2(?:\.exe)?: fatal error: cannot find ''ld''']
  fix: >-
    Install the linker that `-fuse-ld=` names (the package `lld` or `mold`; `binutils` for the default one), or remove that
    flag from the build's settings.
  examples:
    match: ["clang: error: invalid linker name in argument '-fuse-ld=lld'", "collect2: fatal error: cannot find 'ld'"]
    no_match:
      - "clang: warning: argument unused during compilation: '-fuse-ld=lld'"
      - "collect2: fatal error: cannot find 'nm' beside ld"

- id: linker.undefined-version-symbol
  title: A version script names a symbol that does not exist
  category: link-error
  priority: specific
  audience: code
  match: 'error: version script assignment of .{1,300} failed: symbol not defined'
  fix: >-
    Recent versions of lld reject this by default. Add `-Wl,--undefined-version` to `LDFLAGS` to link as before, or remove the
    symbol from the version script.
  examples:
    match: ["ld.lld: error: version script assignment of 'V1' to symbol 'old_call' failed: symbol not defined"]
    no_match:
      - "ld.lld: warning: version script assignment of 'V1' to symbol 'old_call' failed: symbol not defined"
      - 'ld.lld: error: version script assignment is not allowed for a symbol defined twice'

- id: linker.old-binutils
  title: The assembler or linker is too old for the compiler's output
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'Error: (?:no such instruction: `v\w+|unsupported instruction `vpdp)'
      - 'unknown type \[0x13\] section `\.relr\.dyn'
      - 'as: unrecognized option ''--gdwarf-5'
      - 'unrecognized relocation \(0x2[ab]\)'
  fix: >-
    The compiler or a library is newer than the `as` and `ld` in use. Install a newer binutils, and check with `which -a as ld`
    that an old copy, such as conda's, does not come first. For an unknown instruction, building without `-march=native` also works.
  examples:
    match: ["/tmp/cc1.s:90: Error: no such instruction: `vpdpbusd %ymm1,%ymm2,%ymm0'"]
    no_match:
      - "boot.s:3: Error: no such instruction: `moov %eax,%ebx'"
      - "/tmp/cc1.s:90: Error: no such instruction: `v'"

- id: linker.file-in-use
  title: The output file is in use
  category: permissions
  priority: specific
  audience: setup
  match:
    any: ['\bLNK1168[:\t]', 'cannot open output file .{1,300}\.exe: Permission denied']
  fix: Windows locks a program while it runs. Close the running copy, and any debugger attached to it, then build again.
  examples:
    match: ['LINK : fatal error LNK1168: cannot open app.exe for writing']
    no_match:
      - "LINK : fatal error LNK1181: cannot open input file 'zlib.lib'"
      - '/usr/bin/ld: cannot open output file /opt/exe/app: Permission denied'

- id: linker.pthreads-probe
  title: One of CMake's checks for the thread library failed
  category: link-error
  role: harmless
  priority: specific
  match: 'cannot find -lpthreads\b'
  examples:
    match: ['/usr/bin/ld: cannot find -lpthreads']
    no_match: ['/usr/bin/ld: cannot find -lpthread', '/usr/bin/ld: cannot find -lpthreadstubs']

- id: linker.damaged-object
  title: An object file or archive is damaged, or from another toolchain
  category: link-error
  audience: setup
  match:
    any:
      - '\.(?:o|a|obj|so[\d.]*): file not recognized: '
      - '\.a: (?:error adding symbols|could not read symbols): (?:[Aa]rchive has no index|[Mm]alformed archive)'
      - 'ar: \S{1,300}\.a: (?:[Ff]ile format not recognized|[Mm]alformed archive)'
  fix: >-
    It was probably left by an interrupted build, or by one for another target. Run `make clean`, or use a new build
    folder, and build again. If it recurs, build without `-j`, and check that the compiler, `ar` and linker are of one
    toolchain. If the file came with the sources and is a short text, run `git lfs pull`.
  links: ['https://github.com/Z3Prover/z3/issues/2512']
  examples:
    match:
      - 'lexer.o: file not recognized: file truncated'
      - 'libacme.a: error adding symbols: archive has no index; run ranlib to add one'
    no_match:
      - 'objdump: notes.txt: file format not recognized'
      - 'api.h: file not recognized: file format not recognized'

- id: linker.dependency-of-library
  title: A shared library needs a symbol that nothing supplies
  category: link-error
  audience: setup
  match: '\.so[.\d]*: undefined reference to [`'']'
  fix:
    - fix: >-
        The linker cannot find a library that this one depends on; the warning above names it. Install it, or add its
        folder with `-Wl,-rpath-link,FOLDER` or to `LD_LIBRARY_PATH`. `-L` does not apply to indirect dependencies.
      when: {present: 'needed by .{1,300}, not found \(try using'}
    - fix: >-
        The library on this line was built against another version of one of its dependencies than the linker found.
        `ldd` on it shows which copy is used. If one comes from conda or `/usr/local`, run `conda deactivate` or take
        that folder off the search paths, and configure in a new build folder. Otherwise link the missing dependency
        too, or rebuild the library.
      unless: {present: '(?i)(?:rocm|amdgpu|cuda|nvcc|hipcc|\bhip_|\bhip/)'}
      fallback: true
  examples:
    match: ["/usr/bin/ld: /usr/lib/libacme.so.2: undefined reference to `TIFFOpen@LIBTIFF_4.0'"]
    no_match: ["main.o: undefined reference to `run'", "solver.o: undefined reference to `dgemm_'"]

- id: linker.relocation-out-of-range
  title: The program is too large for its code model
  category: link-error
  priority: specific
  audience: setup
  match: 'relocation truncated to fit: R_X86_64_(?:PC32|32S?) against (?:symbol .{1,300} defined in (?:COMMON|\.bss|\.data)|[`'']\.(?:bss|data))'
  when: {absent: 'crtstuff\.c:|hip_fatbin|nv_fatbin'}
  fix: >-
    Static data is limited to 2 GB by default. Compile every file with `-mcmodel=medium` (and `-shared-intel` with
    Intel's compilers), or allocate the large arrays at run time.
  examples:
    match:
      - 'a.f90:(.text+0x1d): relocation truncated to fit: R_X86_64_PC32 against `.bss'''
    no_match: ['relocation truncated to fit: R_X86_64_PC32 against undefined symbol `run''']

- id: linker.posix-library-on-mingw
  title: A Linux library is being linked on Windows
  category: configuration
  audience: setup
  match: 'cannot find -l(?P<name>rt|dl)\b'
  when: {present: '(?i)mingw|ucrt64'}
  priority: specific
  fix: >-
    The library {name} belongs to Linux, and MinGW has none, so this build was configured for the wrong system. In MSYS2,
    use the `mingw-w64-` builds of CMake and the other tools, not the MSYS ones, and configure again in an empty build
    folder. Otherwise leave the flag out on Windows.
  examples:
    match: ['C:/msys64/mingw64/bin/ld.exe: cannot find -lrt']
    no_match: ['/usr/bin/ld: cannot find -lrt']
