# General advice for a name that no table knows is withheld from GPU builds (see `unless`): there, such a
# name mostly means mismatched toolkit versions, not a forgotten flag or package.
# What GCC, Clang and MSVC report for both C and C++.
- id: cc.missing-header
  title: A header file cannot be found
  category: missing-dependency
  audience: setup
  match:
    any:
      - '(?:error|Fehler|erreur fatale ?|错误|ошибка)[:：] ?(?P<header>[\w+./-]{1,200}\.h(?:pp)?) ?[:：] ?(?:没有那个文件或目录|Datei oder Verzeichnis nicht gefunden|Aucun fichier ou dossier|No existe el (?:archivo|fichero)|Нет такого файла|Arquivo ou diretório|そのようなファイル)'
      - '\bC1083[:\t][^''"]{1,60}[''"](?P<header>[\w+./-]{1,200}\.h(?:pp|h|xx)?)[''"]'
      - '\d: (?:fatal )?error: (?P<header>[\w+./-]{1,200}): No such file or directory'
      - 'fatal error: (?P<header>[\w+./-]{1,200}\.h(?:pp|h|xx)?): No such file'
      - '''(?P<header>[\w+./-]{1,200}\.h(?:pp)?)'' file not found'
      - 'error: ''(?P<header>[\w+./-]{1,200})'' file not found'
      - 'fatal error: (?P<header>[\w+./-]{1,200}\.h(?:pp|h|xx)?):? (?:file )?not found'
      - "Cannot open include file: '(?P<header>[^']{1,200})'"
      - 'error: cannot open source file "(?P<header>[^"]{1,200})"'
  fix:
    - fix:
        macos: >-
          The compiler cannot find {header}. {header.install} Homebrew's folders are not searched by default on Apple
          silicon, so also run `export CPATH=$(brew --prefix)/include LIBRARY_PATH=$(brew --prefix)/lib`, or use the
          flags from `pkg-config --cflags`.
        default: >-
          The compiler cannot find {header}. {header.install} If it is installed already, add its folder to the include
          path, with `-I` or the flags from `pkg-config --cflags`.
    - fix: >-
        OpenCV 4 keeps its headers in a folder of their own: add `$(pkg-config --cflags opencv4)` or
        `-I/usr/include/opencv4`.
      check: 'It is installed already'
      when: {captures: {header: 'opencv2/(?:opencv|core|highgui|imgproc|imgcodecs|videoio)\b.*'}}
    - fix: >-
        Eigen's headers are in a folder of their own: add `-I/usr/include/eigen3`, or link `Eigen3::Eigen` with CMake.
      check: 'It is installed already'
      when: {captures: {header: 'Eigen/.+'}}
    - fix: >-
        Compile with MPI's wrapper, which knows the folder: `CC=mpicc CXX=mpicxx`. Where MPI is an environment module,
        run `module load mpi` first.
      check: '`mpicc --version` works'
      when: {captures: {header: 'mpi\.h'}}
    - fix:
        macos: >-
          Add both of the JDK's folders: `-I$JAVA_HOME/include -I$JAVA_HOME/include/darwin`.
        windows: >-
          Add both of the JDK's folders to the include path: `include` and `include\win32`, under `JAVA_HOME`.
        default: >-
          Add both of the JDK's folders: `-I$JAVA_HOME/include -I$JAVA_HOME/include/linux`.
      check: 'A JDK is installed'
      when: {captures: {header: 'jni(?:_md)?\.h'}}
    - fix: >-
        The header belongs to a bundled dependency. If that is a Git submodule, run `git submodule update --init
        --recursive`.
      when: {captures: {header: '(?:.*/)?(?:third[_-]?party|3rdparty|external|extern|vendor|deps)/.+'}}
      fallback: true
    - fix: >-
        {header} comes with the C library's development files. Run `sudo apt install build-essential`, which includes
        `libc6-dev`.
      when: {captures: {header: '(?:arpa/inet|netinet/in|netdb|unistd|pthread|sys/(?:types|time|socket|stat))\.h'}, facts: {platform: 'debian'}}
      unless: {present: '(?i)(?:mingw|none-eabi|avr-|xtensa|-elf-)'}
      fallback: true
    - fix: >-
        Search the source tree and the system for {header}. If it is there, add the folder that this path starts from,
        with `-I` or `target_include_directories`, and check its letter case. If it is not, it belongs to a dependency
        that is missing or of another version, to a submodule (`git submodule update --init --recursive`), or to a
        generating step that has not run (build without `-j`).
      unless: {present: '(?i)(?:rocm|amdgpu|cuda|nvcc|hipcc|\bhip_|\bhip/)|DKMS|dkms'}
      fallback: true
  examples:
    match:
      - 'main.c:1:10: fatal error: zlib.h: No such file or directory'
      - "main.c:1:10: fatal error: 'openssl/ssl.h' file not found"
      - "main.c(1): fatal error C1083: Cannot open include file: 'zlib.h': No such file or directory"
      - 'main.c:1:10: fatal error: zlib.h: 没有那个文件或目录'
      - 'fatal error: zlib.h file not found'
    no_match: ['checking for zlib.h... no', 'gcc: error: main.c: No such file or directory']

- id: cc.missing-python-header
  title: Python's development headers are missing
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'error: (?:[\w./-]{1,60}/)?(?:Python|pyconfig)\.h: No such file'
      - '''(?:Python|pyconfig)\.h'' file not found'
      - '\bC1083[:\t][^''"]{1,60}[''"](?:Python|pyconfig)\.h[''"]'
      - 'Cannot open include file: ''(?:Python|pyconfig)\.h'''
  fix:
    debian: >-
      Run `sudo apt install python3-dev`. For a Python other than the system's, install the matching package, such as
      `python3.12-dev`.
    fedora: >-
      Run `sudo dnf install python3-devel`. For a Python other than the system's, install the matching package, such as
      `python3.12-devel`.
    suse: Run `sudo zypper install python3-devel`, or the package for your version, such as `python312-devel`.
    alpine: Run `apk add python3-dev`.
    macos: >-
      Use a Python that comes with headers, from Homebrew or python.org. In your own build, add the flags from
      `python3-config --includes`.
    windows: >-
      The embeddable Python has no headers. Use a full installation, or copy the `include` and `libs` folders from one
      of the same version.
    default: >-
      Install the headers of the Python that you build for: `python3-dev` on Debian or Ubuntu (`python3.12-dev` for
      another version), `python3-devel` on Fedora. If they are there, add the flags from `python3-config --includes`.
  examples:
    match: ['ext.c:1:10: fatal error: Python.h: No such file or directory']
    no_match: ['ext.c:1:10: fatal error: MyPython.h: No such file or directory']

- id: cc.missing-c-library-headers
  title: The C library's headers are missing
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<wrapper>include/c\+\+/[\d.]+/c(?:stdlib|math):\d+:\d+: )?fatal error: (?:stdio|stdlib|string|limits|assert|math|errno|stdint|inttypes|wchar|ctype)\.h: No such file'
      - 'error: ''(?:stdio|stdlib|string|limits|assert|math|errno|stdint|inttypes|wchar|ctype)\.h'' file not found'
  fix:
    - fix: >-
        `/usr/include` was passed with `-isystem`, which breaks the `#include_next` of GCC 6 and later. Remove that flag
        or use `-I`, and take the folder out of `CPLUS_INCLUDE_PATH`.
      when: {captures: {wrapper: '.+'}}
    - fix:
        debian: >-
          Run `sudo apt install build-essential`, which includes `libc6-dev`. A cross compiler needs the target's C
          library, such as `libnewlib-arm-none-eabi`.
        alpine: Run `apk add build-base`, which includes `musl-dev`.
        macos: >-
          The compiler cannot find the macOS SDK, often after an upgrade. Run `xcode-select --install` and `export
          SDKROOT=$(xcrun --show-sdk-path)`, then use a new build folder.
        windows: >-
          Install Visual Studio's "Desktop development with C++" workload with a Windows SDK, and build from its
          developer prompt.
        default: >-
          Install the C library's development files: `libc6-dev` on Debian or Ubuntu, `glibc-devel` on Fedora,
          `musl-dev` on Alpine. On macOS, run `xcode-select --install` and `export SDKROOT=$(xcrun --show-sdk-path)`. A
          cross compiler needs `--sysroot`.
      fallback: true
  examples:
    match:
      - 'main.c:1:10: fatal error: stdio.h: No such file or directory'
      - '/usr/include/c++/12/cstdlib:75:15: fatal error: stdlib.h: No such file or directory'
    no_match: ['main.c:1:10: fatal error: bsd/stdlib.h: No such file or directory']

- id: cc.missing-multilib
  title: The C library's headers for this target are missing
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'error: ''?(?:bits/libc-header-start|gnu/stubs-32|bits/wordsize|bits/c\+\+config)\.h''?(?:: No such file| file not found)'
  fix:
    - fix: >-
        A 32-bit build (`-m32`) needs more packages: `gcc-multilib` and `g++-multilib` on Debian or Ubuntu, or
        `glibc-devel.i686` and `libstdc++-devel.i686` on Fedora. For another target, install its C library and pass
        `--sysroot`.
      unless: {present: '(?:amdgcn|nvptx|wasm32|--target[= ]|-target )'}
  examples:
    match: ['/usr/include/stdio.h:27:10: fatal error: bits/libc-header-start.h: No such file or directory']
    no_match:
      - "main.cpp:1:10: fatal error: 'bits/stdc++.h' file not found"
      - 'In file included from /usr/include/bits/libc-header-start.h:33, from error.c:1:'

- id: cc.linux-only-header
  title: The code includes a header that this platform does not have
  category: compile-error
  priority: specific
  audience: setup
  match: 'fatal error: ''?(?P<name>malloc\.h|endian\.h|byteswap\.h|features\.h|execinfo\.h|bits/stdc\+\+\.h|sys/(?:epoll|prctl|sysinfo|sendfile|inotify|eventfd|cdefs|queue)\.h|(?:linux|asm)/\w+\.h)''?(?:: No such file| file not found)'
  fix:
    - fix: Alpine packages the kernel's headers apart. Run `apk add linux-headers`.
      when: {captures: {name: '(?:linux|asm)/.+'}, present: '(?:[Aa]lpine|\bmusl\b|apk add)'}
    - fix: >-
        {name} belongs to glibc, and musl does not have it. Run `apk add bsd-compat-headers`.
      when: {captures: {name: 'sys/(?:cdefs|queue)\.h'}, present: '(?:[Aa]lpine|\bmusl\b|apk add)'}
    - fix: >-
        {name} comes with Linux, glibc or GCC, and macOS does not have it. Guard the include with `#ifdef __linux__` and
        use the portable counterpart, or build in a Linux container.
      when: {present: '(?i)(?:darwin|macos|xcode|homebrew|(?<!:)/Users/)', facts: {platform: 'macos'}}
      unless: {captures: {name: ['bits/stdc\+\+\.h', 'malloc\.h', 'execinfo\.h']}}
    - fix: >-
        A 32-bit build (`-m32`) needs its own C library headers. Install `gcc-multilib` on Debian or Ubuntu, or
        `glibc-devel.i686` on Fedora.
      when: {captures: {name: '(?:sys/cdefs|asm/\w+)\.h'}, present: '\s-m32\s'}
      fallback: true
    - fix: >-
        `bits/stdc++.h` is internal to GCC's library. Include the standard headers that you use, such as `<iostream>`
        and `<vector>`, or compile with GCC itself.
      audience: code
      when: {captures: {name: 'bits/stdc\+\+\.h'}}
      fallback: true
    - fix: >-
        `malloc.h` is not standard, and macOS does not have it. Include `<stdlib.h>` instead.
      audience: code
      when: {captures: {name: 'malloc\.h'}, facts: {platform: 'macos'}}
      fallback: true
    - fix: >-
        `execinfo.h` belongs to glibc, so musl and MinGW lack it. Guard the include and the backtrace code with `#ifdef
        __GLIBC__`, or turn off that feature. On Alpine, `libexecinfo-dev` supplies it up to release 3.16; 3.17 removed
        that package.
      audience: code
      when: {captures: {name: 'execinfo\.h'}}
      fallback: true
  examples:
    match: ["Alpine Linux 3.20\nnet.c:3:10: fatal error: linux/limits.h: No such file or directory", "/Users/me/a.c:1:10: fatal error: 'malloc.h' file not found"]
    no_match: ["main.c:1:10: fatal error: 'jemalloc/jemalloc.h' file not found"]

- id: cc.x86-only
  title: The build uses x86 features on another architecture
  category: unsupported-hardware
  priority: specific
  audience: setup
  match:
    any:
      - 'error: (?:[ex]mm|imm|x86|[npst]mm)intrin\.h: No such file'
      - 'This header is only meant to be used on x86 and x64'
      - 'unrecognized command.line option ''-m(?:sse[\d.]*|ssse3|avx\w*|fpmath=sse|fma|f16c)'''
      - 'unsupported option ''-m(?:sse[\d.]*|ssse3|avx\w*|fma|f16c)'' for target'
  fix: >-
    SSE and AVX exist only on x86, and this compiler targets another CPU, such as ARM. Turn off the project's SIMD option or use a release
    that supports your architecture. To port it, guard those flags and includes by architecture, or use SIMDe or sse2neon.
  examples:
    match: ["gcc: error: unrecognized command-line option '-msse4.2'", 'simd.c:2:10: fatal error: immintrin.h: No such file or directory']
    no_match: ["gcc: error: unrecognized command-line option '-mno-such'"]

- id: cc.intrinsic-not-enabled
  title: An intrinsic is used without its instruction set enabled
  category: configuration
  priority: specific
  audience: setup
  match:
    any: ['inlining failed in call to ''?always_inline.{1,400}target specific option mismatch', 'always_inline function ''\w+'' requires target feature']
  fix: >-
    Compile that file for a CPU that has the instruction, as `-march=native` does for your own. If your CPU or VM lacks
    it, turn off the project's option for that instruction set instead. On x86, one set is enabled with a flag such as
    `-msse4.1`, `-mavx2` or `-mfma`.
  examples:
    match:
      - "avx2intrin.h:119:1: error: inlining failed in call to 'always_inline' '_mm256_add_epi32': target specific option mismatch"
    no_match:
      - "a.c:3:13: warning: inlining failed in call to 'run': call is unlikely [-Winline]"
      - "error.c:9:1: warning: always_inline function might not be inlinable; the target requires feature 'avx2'"

- id: cc.warning-as-error
  title: A warning is treated as an error
  category: compile-error
  audience: setup
  match:
    any:
      - 'error: .{1,1500}\[-Werror=(?P<warning>[\w+-]+)=?\]'
      - 'error: .{1,1500}\[-Werror,-W(?P<warning>[\w+#-]+)\]'
  when: {captures: {warning: '(?!implicit-function-declaration).+'}}
  fix:
    - fix: >-
        GCC 14 warns about template arguments in a constructor's or destructor's name, and this build turns warnings
        into errors. Write `Name()` instead of `Name<T>()`, or add `-Wno-error={warning}` to `CXXFLAGS`.
      audience: code
      when: {captures: {warning: 'template-id-cdtor'}}
    - fix: >-
        The build turns warnings into errors, and each compiler release warns about more. To build anyway, add
        `-Wno-error={warning}` to `CFLAGS` or `CXXFLAGS`, or turn off the project's `-Werror` option. The repair is to
        change the code that it points at.
      unless: {present: '(?:scripts/Makefile\.build|CC \[M\]|/var/lib/dkms/)'}
      fallback: true
  examples:
    match:
      - "main.c:2:7: error: unused variable 'n' [-Werror=unused-variable]"
      - "main.c:2:7: error: unused variable 'n' [-Werror,-Wunused-variable]"
    no_match:
      - "main.c:2:7: warning: unused variable 'n' [-Wunused-variable]"
      - 'gcc -Werror=format-security -c main.c'
      - 'main.c:2:7: note: diagnostic was promoted here [-Werror=unused-variable]'
      - "mm.c:9:2: error: implicit declaration of function 'release_pages' [-Werror=implicit-function-declaration]"

- id: cc.stopped
  title: The compiler stopped after errors
  category: compile-error
  role: cascade
  priority: fallback
  match:
    any:
      - '^compilation terminated(?:\.| due to)'
      - '\d+ errors? generated(?:\.| when)'
      - '(?:all|some) warnings being treated as errors'
      - 'too many errors emitted, stopping now'
  examples:
    match: ['compilation terminated.', '2 errors generated.', 'cc1: all warnings being treated as errors']
    no_match: ['2 warnings generated.', 'Error tables were generated.']

- id: cc.standard-not-supported
  title: The compiler is too old for the language standard
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'error: unrecognized command.line option ["''](?P<flag>-std=(?:c|gnu)[\w+]+)'
      - 'error: invalid value ''[\w+]+'' in ''(?P<flag>-std=[\w+]+)'
  fix: >-
    This compiler does not know {flag}. Install a newer one (C++17 needs GCC 8, `c++20` GCC 10, `c++23` GCC 11, `c23` GCC 14; on RHEL, use
    `gcc-toolset` or `devtoolset`), and select it with `CC` and `CXX` in a new build folder.
  examples:
    match: ["g++: error: unrecognized command line option '-std=c++20'; did you mean '-std=c++2a'?"]
    no_match:
      - "cc1: warning: command-line option '-std=c++17' is valid for C++/ObjC++ but not for C"
      - "clang: error: invalid value 'fast2' in '-O' (with -std=c++17)"

- id: cc.apple-openmp
  title: Apple's Clang does not accept -fopenmp
  category: configuration
  priority: specific
  audience: setup
  match: 'error: unsupported option ''-fopenmp'''
  fix: >-
    Run `brew install libomp`, compile with `-Xpreprocessor -fopenmp -I$(brew --prefix libomp)/include`, and link with
    `-L$(brew --prefix libomp)/lib -lomp`. Or run `brew install llvm` and point `CC` and `CXX` at its `clang` and `clang++`.
  examples:
    match: ["clang: error: unsupported option '-fopenmp'"]
    no_match: ["clang: error: unsupported option '-fopenacc'", "clang: error: unsupported option '-fopenmp-simd-only'"]

- id: cc.unknown-option
  title: The compiler does not know an option
  category: version-mismatch
  audience: setup
  match:
    any:
      - 'error: unrecognized command.line option ["''](?P<flag>-[^"'']{1,100})["''](?! \[-Werror)'
      - 'clang[\w+.-]{0,10}: error: (?:unknown argument:?|unsupported option) ''(?P<flag>-[^'']{1,100})''(?! for target ''(?:amdgcn|nvptx))'
      - 'error: bad value \(?''?[\w-]+''?\)? for ''?(?P<flag>-m(?:arch|tune))='
      - 'error: the clang compiler does not support ''(?P<flag>-[^'']{1,100})'''
  fix: >-
    {flag} is meant for another compiler, a newer version or another CPU. Build with the compiler that the project expects, by setting `CC` and
    `CXX` in a new build folder, or remove the flag from the build files, `CFLAGS` or `CXXFLAGS`.
  examples:
    match:
      - "gcc: error: unrecognized command-line option '-stdlib=libc++'"
      - "clang: error: unknown argument: '-fno-tree-vrp2'"
    no_match:
      - "cc1plus: note: unrecognized command-line option '-Wno-foo' may have been intended to silence earlier diagnostics"
      - "clang: error: unsupported option '-msse4.2' for target 'amdgcn-amd-amdhsa'"

- id: cc.missing-front-end
  title: The compiler for this language is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match: '(?:cannot execute|error trying to exec) ''cc1plus'''
  fix: >-
    This GCC has no C++ compiler. Install the `g++` of the same version as `gcc --version` shows: `g++` or, for example,
    `g++-12` on Debian or Ubuntu; `gcc-c++` on Fedora and SUSE.
  examples:
    match: ["gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory"]
    no_match:
      - 'c++: fatal error: Killed signal terminated program cc1plus'
      - "gcc: fatal error: cannot execute 'as' after cc1plus: execvp: No such file or directory"

- id: cc.missing-include
  title: A name is used without being declared
  category: compile-error
  priority: broad
  audience: code
  match:
    any:
      - 'error: ''(?P<std_name>[\w:]{1,100})'' (?:was not declared in this scope|does not name a type|has not been declared|undeclared)'
      - 'error: (?:use of undeclared identifier|unknown type name) ''(?P<std_name>\w{1,100})'''
      - 'error: ''(?P<std_name>\w{1,100}'' (?:is not a member of|in namespace) ''std)'''
      - 'error: no (?:member|type|template) named ''(?P<std_name>\w{1,100}'' in namespace ''std)'''
      - 'error: (?:variable|field|aggregate) ''(?P<std_name>std::\w{1,40})\b.{0,300}'' has (?:initializer but )?incomplete type'
      - 'error: implicit instantiation of undefined template ''(?P<std_name>std::\w{1,40})<'
      - '\bC2039[:\t]\s*[''"](?P<std_name>\w{1,100}[''"][^''"]{1,40}[''"]std)[''"]'
      - '\bC(?:2065|3861)[:\t]\s*[''"](?P<std_name>\w{1,100})[''"]'
      - 'error: no matching function for call to ''(?P<std_name>find_if|remove_if|find|sort)\((?:std::|__gnu_cxx::).{0,400}iterator'
      - 'error: ''(?P<std_name>\w{1,100})'' is not a (?:template|class template|type)'
      - 'error C2079: ''\w+'' uses undefined class ''(?P<std_name>std::\w{1,40})<'
  fix: >-
    Add `{std_name.include}` to the file named on this line. New releases of the standard library, and musl, include
    fewer headers indirectly, so code that relied on that stops compiling there.
  examples:
    match:
      - "main.cpp:3:8: error: 'numeric_limits' is not a member of 'std'"
      - "main.cpp:3:8: error: no member named 'sort' in namespace 'std'"
      - "main.cpp:3:3: error: 'memcpy' was not declared in this scope"
      - "list.cpp:9:20: error: no matching function for call to 'find(std::vector<int>::iterator, std::vector<int>::iterator, int&)'"
      - "a.cpp(9): error C2079: 'row' uses undefined class 'std::array<int,3>'"
      - 'slk.h(88): error C2039: "runtime_error": 不是 "std" 的成员'
      - "Error\tC2039\t'sort': is not a member of 'std'\tapp\tmain.cpp\t12"
    no_match:
      - "main.cpp:3:3: note: 'memcpy' is defined in header '<cstring>'"
      - "main.cpp:3:8: error: 'Widget' in namespace 'app' does not name a type; did you mean 'std::size_t'?"

- id: cc.missing-math-constants
  title: M_PI is not part of standard C or C++
  category: compile-error
  audience: code
  match: 'error(?: C2065)?: (?:use of undeclared identifier )?''M_PI(?:_[24])?'''
  fix: >-
    Include `<math.h>` and ask for its constants: define `_USE_MATH_DEFINES` first on Windows, or `_DEFAULT_SOURCE` with glibc under a strict
    `-std=c99` or `-std=c11`.
  examples:
    match:
      - "main.c(4): error C2065: 'M_PI': undeclared identifier"
      - "main.c:4:9: error: 'M_PI' undeclared (first use in this function)"
    no_match:
      - "main.c:4:9: warning: 'M_PI' macro redefined [-Wmacro-redefined]"
      - "main.c:4:9: error: 'M_PI_HALF' undeclared (first use in this function)"

- id: cc.internal-error
  title: The compiler crashed
  category: crash
  priority: specific
  audience: setup
  match:
    any:
      - 'internal compiler error: (?!Killed)'
      - 'frontend command failed (?:due to signal|with exit code 13\d)'
      - '\bC1001[:\t]'
      - 'fatal error: error in (?P<stage>backend): '
  fix:
    - fix: >-
        Another version of the compiler, or a lower optimisation level for that file (`-O1`), often avoids the crash. If
        it moves to a different file on each run, suspect memory instead, and build with fewer parallel jobs.
      when: {present: '\.(?:c|cc|cpp|cxx|h|hpp|cu|[fF]90)[:(]\d.{0,40}internal compiler|frontend command failed|\bC1001\b|(?:cc1\w{0,4}|gcc|g\+\+|c\+\+|lto1): internal compiler|submit a full bug report'}
      unless: {captures: {stage: 'backend'}}
  examples:
    match: ['main.cpp:40:1: internal compiler error: in tsubst_copy, at cp/pt.cc:17004']
    no_match: ['c++: internal compiler error: Killed (program cc1plus)']

- id: cc.nonstandard-type
  title: The code uses a type that only some C libraries define
  category: compile-error
  audience: code
  match: "error(?: C2065)?: (?:unknown type name |use of undeclared identifier )?'(?P<name>uint|ulong|ushort|u_(?:char|short|int|long)|(?:u_|__u?)int(?:8|16|32|64)_t|(?:off|ino)64_t)'(?:$|;| undeclared| does not name| was not declared| has not been|: undeclared)"
  fix:
    - fix: >-
        musl 1.2.4 dropped the `64` names. Use `off_t` and the plain functions with `-D_FILE_OFFSET_BITS=64`. On musl,
        `-D_LARGEFILE64_SOURCE` brings them back for now.
      when: {captures: {name: '(?:off|ino)64_t'}}
    - fix: >-
        {name} is not standard, and musl, macOS and Windows may not define it. Write the standard type instead:
        `unsigned int` for `uint`, or `uint32_t` and its kin from `<stdint.h>`. On Linux, including `<sys/types.h>` also
        supplies the names without leading underscores.
      fallback: true
  links: ['https://github.com/hreinecke/sg3_utils/issues/77']
  examples:
    match:
      - "trie.c:22:9: error: unknown type name 'uint'; did you mean 'int'?"
      - "io.c:4:1: error: unknown type name 'off64_t'"
    no_match: ["trie.c:22:9: error: unknown type name 'uint32_t'"]

- id: cc.needs-64-bit
  title: The code needs a 64-bit target
  category: unsupported-hardware
  priority: specific
  audience: setup
  match:
    any:
      - "error: '?__int128'? is not supported on this target"
      - "error: (?:unknown type name )?'__u?int128_t'"
  fix: >-
    128-bit integers exist only on 64-bit targets. Build on a 64-bit system with a 64-bit compiler (`gcc -dumpmachine`
    shows yours), or guard that code with `#ifdef __SIZEOF_INT128__`.
  links: ['https://github.com/ptitSeb/box64/issues/159']
  examples:
    match: ["a.c:3:9: error: '__int128' is not supported on this target"]
    no_match:
      - "a.c:3:9: warning: ISO C does not support '__int128' types"
      - "a.c:3:9: error: conflicting types for '__int128_t'"

- id: cc.stray-character
  title: The source holds a character that is not part of the language
  category: compile-error
  audience: code
  match: 'error: stray ''\\(?:342|302|357|240|223|224|377)'' in program'
  fix: >-
    Text copied from a web page or document brings typographic quotes, dashes and non-breaking spaces. Retype them on
    that line; `grep -nP '[^\x00-\x7F]' FILE` finds them. If the error is on line 1, save the file as UTF-8 without a
    byte order mark.
  examples:
    match:
      - 'a.c:4:5: error: stray ''\342'' in program'
    no_match: ['a.c:4:5: error: stray ''#'' in program']

- id: cc.missing-input
  title: The compiler cannot find a source file
  category: configuration
  priority: broad
  audience: setup
  match: '(?:\b(?:gcc|g\+\+|cc1|cc1plus)(?:\.exe)?): (?:fatal )?error: (?P<name>[^:]{1,200}\.(?:c|cc|cpp|cxx)): No such file or directory'
  fix: >-
    {name} is not in the folder where the compiler runs. Change to its folder or give its path, in quotes if it has
    spaces, and check that the file is saved under exactly that name. If the build should generate or download it, look
    for an earlier error, and run `git submodule update --init --recursive`.
  examples:
    match:
      - 'g++: error: main.cpp: No such file or directory'
    no_match: ['g++: error: main.o: No such file or directory']

- id: cc.windows-only-header
  title: The code needs a header that only Windows has
  category: compile-error
  priority: specific
  audience: setup
  match: 'fatal error: ''?(?:conio|[Ww]indows)\.h(?:'' file not found|: No such)'
  fix:
    - fix: >-
        `conio.h` and `windows.h` exist only on Windows. Remove the include, or guard it with `#ifdef _WIN32`
        (`getchar()` or ncurses replaces `getch()`). To build a Windows program on Linux, use `mingw-w64`, whose header
        names are in lower case.
      unless: {facts: {platform: 'windows'}}
  examples:
    match:
      - 'a.c:2:10: fatal error: conio.h: No such file or directory'
    no_match: ['a.c:2:10: fatal error: window.h: No such file or directory']

- id: cc.unavailable-function
  title: This C library does not have the function
  category: compile-error
  audience: code
  match:
    any:
      - 'error: (?:use of undeclared identifier |implicit declaration of function |call to undeclared function )?''(?P<name>gets|(?:sprintf|scanf|strcpy|strcat|fopen|sscanf|memcpy)_s|_?stricmp|itoa)''(?: was not declared|$|;| \[)'
  fix:
    - fix: >-
        C11 and C++14 removed `gets`. Use `fgets(buffer, sizeof buffer, stdin)`, which keeps the newline, or
        `std::getline`.
      when: {captures: {name: 'gets'}}
    - fix: >-
        {name} is in Microsoft's C library, but not in glibc or macOS. Use the portable function: `snprintf` for
        `sprintf_s`, `strcpy_s` and `itoa`, `strcasecmp` for `stricmp`, or the name without `_s` (its arguments differ).
      unless: {present: '(?i)mingw'}
      fallback: true
  examples:
    match:
      - 'a.cpp:4:5: error: ''gets'' was not declared in this scope'
      - 'a.cpp:4:5: error: ''sprintf_s'' was not declared in this scope'
    no_match: ['a.cpp:4:5: error: ''fgets'' was not declared in this scope']
