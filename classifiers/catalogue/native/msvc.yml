- id: msbuild.failed
  title: A step of the MSBuild project failed
  category: compile-error
  role: cascade
  priority: fallback
  match:
    any:
      - '\bMSB(?:3073|6006|8066|3721)[:\t]'
      - 'Done Building Project .{1,400} -- FAILED'
      - 'NMAKE : fatal error U1077'
      - '^Build FAILED\.$'
  examples:
    match:
      - "Microsoft.CppCommon.targets(254,5): error MSB8066: Custom build for 'gen.rule' exited with code 1."
      - 'Build FAILED.'
    no_match: ['Build succeeded.', 'Rebuild: the last Build FAILED. Trying again.']

- id: msbuild.missing-toolset
  title: The project asks for a toolset or SDK that is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '\b(?P<code>MSB80(?:20|36|40|41))[:\t]'
      - '\b(?P<code>MSB4019)[:\t].{1,300}Microsoft\.Cpp\.Default\.props'
      - '\bC1083[:\t][^''"]{1,60}[''"](?P<name>(?:atl|afx)\w+\.h)'
      - 'Cannot open include file: ''(?P<name>(?:atl|afx)\w+\.h)'
  fix:
    - fix: >-
        Add "C++ ATL" (or "C++ MFC" for the `afx` headers) for your toolset, under Individual components in the Visual
        Studio Installer.
      when: {captures: {name: '.+'}}
    - fix: >-
        This MSBuild has no C++ support. Install the "Desktop development with C++" workload, and build from Visual
        Studio's developer prompt.
      when: {captures: {code: 'MSB4019'}}
    - fix: >-
        Add the Spectre-mitigated libraries for your toolset and architecture, under Individual components in the Visual
        Studio Installer.
      when: {captures: {code: 'MSB8040'}}
    - fix: Add "C++ MFC" for your toolset, under Individual components in the Visual Studio Installer.
      when: {captures: {code: 'MSB8041'}}
    - fix: >-
        Add the version named here under Individual components in the Visual Studio Installer, or retarget the solution
        to what you have: "Retarget solution" in the IDE, or `/p:PlatformToolset=v143
        /p:WindowsTargetPlatformVersion=10.0` for Visual Studio 2022.
      fallback: true
  examples:
    match:
      - "error MSB8020: The build tools for v142 (Platform Toolset = 'v142') cannot be found."
      - "a.cpp(3): fatal error C1083: Cannot open include file: 'atlbase.h': No such file or directory"
    no_match:
      - 'warning MSB8029: The Intermediate directory or Output directory cannot reside under the Temporary directory'
      - "a.cpp(1): fatal error C1083: Cannot open include file: 'zlib.h': No such file or directory"

- id: msvc.missing-sdk
  title: The Windows SDK or the C++ headers cannot be found
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '(?i)(?:Cannot open include file: ''|\bC1083[:\t][^''"]{1,60}[''"])(?:io|basetsd|corecrt|crtdbg|stdio|stdlib|stddef|windows|winsock2|assert|vcruntime)\.h[''"]'
      - '(?i)\bLNK11(?:04|81)[:\t][^''"]{0,60}[''"](?:kernel32|ucrtd?|msvcrtd?|libcmtd?|advapi32)\.lib[''"]'
      - '\bLNK1158[:\t][^''"]{0,60}[''"]rc\.exe'
  fix: >-
    In the Visual Studio Installer, add a Windows 10 or 11 SDK to the "Desktop development with C++" workload. Then build from the "x64 Native Tools Command
    Prompt", which sets `INCLUDE` and `LIB`.
  examples:
    match:
      - "pyconfig.h(59): fatal error C1083: Cannot open include file: 'io.h': No such file or directory"
      - 'gpc.h(36): fatal error C1083: 无法打开包括文件: “stdio.h”: No such file or directory'
    no_match: ["main.c(1): fatal error C1083: Cannot open include file: 'zlib.h': No such file or directory"]

- id: msvc.posix-header
  title: The code uses a POSIX header that Windows lacks
  category: compile-error
  priority: specific
  audience: setup
  match: '(?:Cannot open include file: ''|\bC1083[:\t][^''"]{1,60}[''"])(?P<name>(?:unistd|pthread|dlfcn|dirent|getopt|strings|termios|netdb|sys/(?:time|socket|mman|wait|resource|ioctl)|arpa/inet|netinet/in)\.h)[''"]'
  fix: >-
    MSVC has no {name}, so this code does not build natively on Windows as it is. Build it under WSL or MSYS2, or use a prebuilt release. To port it, guard the
    include with `#ifndef _WIN32` and use the Windows counterparts, such as `<io.h>` and `<winsock2.h>`.
  examples:
    match: ["main.c(2): fatal error C1083: Cannot open include file: 'unistd.h': No such file or directory"]
    no_match: ["main.c(2): fatal error C1083: Cannot open include file: 'unicode.h': No such file or directory"]

- id: msvc.unresolved-symbol
  title: A symbol is not defined by anything that is linked
  category: link-error
  audience: setup
  match: '\bLNK20(?:01|19)[:\t]\s*(?:[^"]{1,60}?(?:[Ss]ymbol|non résolu|externo|esterno|символ|符号|符號|シンボル) ?(?P<name>"[^"]{1,600}"|[A-Za-z0-9_@?$]+)|\S)'
  fix:
    - fix: >-
        The objects were compiled with a newer MSVC than the one that links them. Update Visual Studio, or rebuild the
        library with your version.
      when: {captures: {name: '"?_?__std_.+'}}
    - fix: Link the Winsock library, `ws2_32.lib`.
      audience: code
      when: {captures: {name: '"?_*(?:imp_+)?(?:WSA[A-Z]|closesocket|getaddrinfo).*'}}
    - fix: >-
        The entry point and the subsystem disagree. Use `/SUBSYSTEM:CONSOLE` for `main`, and `/SUBSYSTEM:WINDOWS` for
        `WinMain`.
      when: {captures: {name: '"?_?(?:w?WinMain|main)\b.*'}}
    - fix: The library is for another architecture. Link its x64 build into an x64 program, and x86 into x86.
      when: {present: 'warning LNK4272'}
    - fix: >-
        A library was built before Visual Studio 2015, which reorganised the C runtime. Rebuild it, or get a newer
        build. For the `printf` family, linking `legacy_stdio_definitions.lib` is enough.
      when: {captures: {name: '"?_*(?:imp_+)?(?:iob_func|v?(?:s|f|sn)?printf|sscanf)\b.*'}}
      fallback: true
    - fix: >-
        Link the Windows library that has it: `advapi32.lib` for `Reg` and `Crypt` functions, `crypt32.lib` for `Cert`,
        `bcrypt.lib` for `BCrypt`, `user32.lib` for windows and messages, `ole32.lib` for `Co`, `opengl32.lib` for `gl`.
      audience: code
      when: {captures: {name: '"?_*(?:imp_+)?(?:Reg|Crypt|Cert|BCrypt|MessageBox|Co|gl)[A-Z].*'}}
      fallback: true
    - fix: >-
        Qt's moc has not run on this class. Set `CMAKE_AUTOMOC` to `ON` and list the header among the sources, or run
        `qmake` again.
      when: {captures: {name: '.+::(?:metaObject|qt_metacall)\(.*'}}
      fallback: true
    - fix: >-
        Nothing in the link defines this symbol. If it is the project's own, add its source file to the target; from a
        DLL, export it with `__declspec(dllexport)`. If it is a library's, add that `.lib` under Linker > Input >
        Additional Dependencies, built for the same architecture. A name with `__imp_` expects a DLL, so for a static
        library define its static macro, such as `CURL_STATICLIB`.
      unless: {present: '(?i)(?:rocm|amdgpu|cuda|nvcc|hipcc|\bhip_|\bhip/)'}
      fallback: true
  examples:
    match:
      - 'main.obj : error LNK2019: unresolved external symbol __imp_WSAStartup referenced in function main'
      - 'main.obj : error LNK2019: 无法解析的外部符号 __imp_WSAStartup，函数 main 中引用了该符号'
      - "Error\tLNK2019\tunresolved external symbol list_insert referenced in function add\tapp"
    no_match:
      - 'app.exe : fatal error LNK1120: 1 unresolved externals'
      - 'See the documentation of LNK2019 for possible causes.'

- id: msvc.runtime-mismatch
  title: Objects were built with different runtime settings
  category: link-error
  priority: specific
  audience: setup
  match: '\bLNK2038[:\t][^''"]{0,60}[''"](?:RuntimeLibrary|_ITERATOR_DEBUG_LEVEL)[''"]'
  fix: >-
    Build the program and every library in the same configuration (Debug or Release) and with the same runtime (`/MD` or `/MT`). With CMake, set
    `CMAKE_MSVC_RUNTIME_LIBRARY`; for GoogleTest, `-Dgtest_force_shared_crt=ON`; with vcpkg, choose the matching triplet.
  links: ['https://learn.microsoft.com/en-us/previous-versions/jj889284(v=vs.140)']
  examples:
    match:
      - "acme.lib(a.obj) : error LNK2038: mismatch detected for 'RuntimeLibrary': value 'MT_StaticRelease' doesn't match value 'MD_DynamicRelease' in main.obj"
      - 'acme.lib(a.obj) : error LNK2038: 检测到“RuntimeLibrary”的不匹配项: 值“MT_StaticRelease”不匹配值“MD_DynamicRelease”(main.obj 中)'
    no_match:
      - "LINK : warning LNK4098: defaultlib 'LIBCMT' conflicts with use of other libs"
      - "a.obj : error LNK2038: mismatch detected for '_MSC_VER': value '1800' doesn't match value '1900' in RuntimeLibrary.obj"

- id: msvc.library-not-found
  title: The linker cannot find a library
  category: link-error
  priority: broad
  audience: setup
  match: '\bLNK1(?:104|181)[:\t][^''"]{0,60}[''"](?P<name>[^''"]{1,300}\.lib)[''"]'
  fix:
    - fix: >-
        A debug build needs Python's debug library. Build in Release or RelWithDebInfo, or add the debug binaries in
        Python's installer.
      when: {captures: {name: 'python\d+_d\.lib'}}
    - fix: >-
        Boost's headers ask for this exact name, which encodes the toolset (`vc143`), debug (`gd`), static runtime (`s`)
        and architecture. Build that variant, as in `b2 toolset=msvc-14.3 address-model=64 --build-type=complete`, and
        add `stage\lib` to the library directories. When CMake supplies the libraries, define `BOOST_ALL_NO_LIB`.
      when: {captures: {name: '(?:lib)?boost_\w+-vc.+'}}
    - fix: >-
        `m.lib` and `pthread.lib` are Unix libraries that MSVC does not have. Link them only on other systems, as under
        `if(NOT MSVC)` in CMake.
      audience: code
      when: {captures: {name: '(?:m|pthread|dl|rt|stdc\+\+)\.lib'}}
    - fix: >-
        If {name} belongs to a dependency, install that for the same architecture and configuration, and add its folder
        with `/LIBPATH` or to `LIB`. If this build should make it, look for an earlier error; a DLL that exports nothing
        gets no `.lib`.
      fallback: true
  examples:
    match:
      - "LINK : fatal error LNK1181: cannot open input file 'zlib.lib'"
      - 'LINK : fatal error LNK1104: 无法打开文件“zlib.lib”'
    no_match:
      - "LINK : fatal error LNK1104: cannot open file 'app.exe'"
      - 'LINK : fatal error LNK1104: cannot open file ''lib\app.exe'''

- id: msvc.too-many-sections
  title: An object file has too many sections
  category: compile-error
  priority: specific
  audience: code
  match:
    any: ['\bC1128[:\t]', '\.obj: too many sections \(\d+\)']
  fix: Compile that file with `/bigobj`, or with `-Wa,-mbig-obj` under MinGW.
  examples:
    match: ['big.cpp : fatal error C1128: number of sections exceeded object file format limit: compile with /bigobj']
    no_match: ['cl /bigobj /c big.cpp', '# /bigobj avoids C1128 in this file']

- id: msvc.warning-as-error
  title: A warning is treated as an error
  category: compile-error
  audience: setup
  match: '\bC2220[:\t]'
  fix:
    - fix: If the source is UTF-8, MSVC reads it in the system's code page. Compile with `/utf-8`.
      audience: code
      when: {present: 'warning C4819'}
    - fix: >-
        The build uses `/WX`, and newer compilers warn about more. Correct the warning printed next to this line, turn
        it off with `/wd` and its number, or build with `/WX-`.
      fallback: true
  examples:
    match: ['main.cpp(4,9): error C2220: the following warning is treated as an error']
    no_match:
      - "main.cpp(4,9): warning C4101: 'n': unreferenced local variable"
      - '# /WX- avoids C2220 in the bundled code'

- id: msvc.gcc-option
  title: A GCC option was passed to MSVC
  category: configuration
  priority: specific
  audience: code
  match: '\bD8021 ?[:\t][^''"]{0,60}[''"](?P<flag>/W[^''"]{1,80})[''"]'
  fix: >-
    {flag} is a GCC and Clang warning option. Pass it only to those compilers (`if(NOT MSVC)` in CMake), or build with MinGW or under WSL if the project does not support MSVC.
  examples:
    match: ["cl : Command line error D8021 : invalid numeric argument '/Wextra'"]
    no_match:
      - "cl : Command line warning D9002 : ignoring unknown option '-fPIC'"
      - "cl : Command line error D8021 : invalid numeric argument '/Zm'"

- id: msvc.unsafe-function
  title: MSVC deprecates a standard C function
  category: compile-error
  priority: specific
  audience: code
  match: '(?i:error)\sC4996[:\t]\s*[''"]\w+[''"]: This function or variable may be unsafe'
  fix: The project's `/sdl` option makes this warning an error. For portable code, define `_CRT_SECURE_NO_WARNINGS`; otherwise use the function's `_s` form.
  examples:
    match: ["main.c(4): error C4996: 'fopen': This function or variable may be unsafe. Consider using fopen_s instead."]
    no_match: ["main.c(4): warning C4996: 'fopen': This function or variable may be unsafe."]

- id: msvc.min-max-macros
  title: The min and max macros of windows.h break C++ code
  category: compile-error
  priority: specific
  audience: code
  match: '\bC2589[:\t]\s*[''"]\([''"].{1,60}::'
  fix: Define `NOMINMAX` before including `<windows.h>`, or compile with `/DNOMINMAX`.
  examples:
    match: ["main.cpp(7): error C2589: '(': illegal token on right side of '::'"]
    no_match:
      - "main.cpp(7): error C2059: syntax error: '::'"
      - "main.cpp(7): error C2589: 'constant': illegal token on right side of '::'"

- id: msvc.source-encoding
  title: MSVC does not read the source as UTF-8
  category: configuration
  priority: specific
  audience: code
  match:
    any:
      - 'Unicode support requires compiling with /utf-8'
  fix: >-
    Compile every file that includes fmt or spdlog with `/utf-8`. With CMake, link their targets, which add it, or use
    `add_compile_options(/utf-8)` for MSVC.
  links: ['https://github.com/fmtlib/fmt/issues/4249']
  examples:
    match: ["base.h(458): error C2338: static_assert failed: 'Unicode support requires compiling with /utf-8'"]
    no_match: ['cl /utf-8 /c main.cpp', 'grep -q "Unicode support requires compiling with /utf-8" build.log']

- id: msvc.code-page
  title: MSVC misreads UTF-8 source in the system's code page
  category: configuration
  audience: code
  match:
    - 'warning C4819'
    - {pattern: 'error C(?:2001|2059|2065|2143|2146|3688|4430|1075|1004)\b', within: 10}
  fix: >-
    The C4819 warning above means that MSVC read UTF-8 source in another code page, which can swallow line ends and
    cause false syntax errors. Compile with `/utf-8`; setting the environment variable `CL=/utf-8` needs no edit.
  links: ['https://github.com/libuv/libuv/pull/2889']
  examples:
    match:
      - "a.h(1): warning C4819: The file contains a character that cannot be represented in the current code page (936).\na.h(68): error C2059: syntax error: '}'\n"
    no_match:
      - "a.h(68): error C2059: syntax error: '}'"
      - "a.h(1): warning C4819: The file contains a character that cannot be represented in the current code page (936).\nBuild succeeded."

- id: msvc.dll-as-input
  title: A DLL was given to the linker
  category: link-error
  priority: specific
  audience: code
  match: '(?i)\.dll ?: fatal error LNK1107'
  fix: >-
    MSVC links against a DLL's import library. Name the `.lib` instead (`IMPORTED_IMPLIB` in CMake), and put the DLL
    beside the program.
  examples:
    match: ['acme.dll : fatal error LNK1107: invalid or corrupt file: cannot read at 0x2F8']
    no_match:
      - 'acme.obj : fatal error LNK1107: invalid or corrupt file: cannot read at 0x2F8'
      - 'dll_main.obj : fatal error LNK1107: invalid or corrupt file: cannot read at 0x2F8'

- id: msvc.precompiled-header
  title: The precompiled header is not included or not built
  category: configuration
  priority: specific
  audience: setup
  match:
    any: ['\bC1010[:\t]', 'error C1083: Cannot open precompiled header file']
  fix: >-
    Make `#include "pch.h"` (`stdafx.h` in older projects) the first line of the file, and set `pch.cpp` to Create
    (`/Yc`). Or choose "Not Using Precompiled Headers" under C/C++ > Precompiled Headers.
  examples:
    match: ['a.cpp(20): fatal error C1010: unexpected end of file while looking for precompiled header.']
    no_match: ['a.cpp(20): fatal error C1004: unexpected end-of-file found', '# /Y- avoids C1010 in generated files']

- id: msvc.winsock-order
  title: Two versions of Winsock were included
  category: compile-error
  priority: specific
  audience: code
  match: '\bC2011[:\t]\s*[''"](?:sockaddr|fd_set|WSAData)[''"]'
  fix: >-
    `<windows.h>` brings in the old `<winsock.h>`. Include `<winsock2.h>` before it, or define `WIN32_LEAN_AND_MEAN` for
    the whole project.
  examples:
    match: ["ws2def.h(240): error C2011: 'sockaddr': 'struct' type redefinition"]
    no_match:
      - "a.h(2): error C2011: 'point': 'struct' type redefinition"
      - "a.h(9): error C2011: 'sockaddr_un': 'struct' type redefinition"

- id: msvc.wide-string
  title: A narrow string was passed to a Unicode function
  category: compile-error
  audience: code
  match:
    any:
      - '\bC2(?:664|440)[:\t].{1,600}[''"](?:const )?char ?(?:\[\d+\]|\*)[''"][^''"]{1,20}[''"]LPC?WSTR[''"]'
      - 'error: cannot convert ''(?:const )?char\*'' to ''LPC?WSTR'
  fix: >-
    With `UNICODE` defined, Windows functions take wide strings. Write `L"text"`, call the `A` form (such as
    `MessageBoxA`), or set the Character Set of the project to Multi-Byte.
  examples:
    match:
      - "a.cpp(9): error C2664: 'int MessageBoxW(HWND,LPCWSTR,LPCWSTR,UINT)': cannot convert argument 2 from 'const char [6]' to 'LPCWSTR'"
    no_match:
      - "a.cpp(9): error C2664: 'void f(LPCWSTR)': cannot convert argument 1 from 'int' to 'LPCWSTR'"
      - "a.cpp(9): error C2664: 'void show(LPCWSTR)': cannot convert argument 1 from 'char' to 'int'"

- id: msvc.literal-not-const
  title: A string literal is used as a pointer to non-const
  category: compile-error
  audience: code
  match: '\bC2(?:664|440)[:\t].{1,600}[''"]const (?:char|wchar_t) \[\d+\][''"][^''"]{1,20}[''"](?:char \*|wchar_t \*|LPSTR)[''"]'
  fix: >-
    `/permissive-`, which `/std:c++20` and new projects turn on, keeps literals `const`. Declare the pointer `const`, or
    compile with `/Zc:strictStrings-`.
  examples:
    match:
      - 'a.cpp(9): error C2440: ''initializing'': cannot convert from ''const char [6]'' to ''char *'''
    no_match: ['a.cpp(9): error C2440: ''initializing'': cannot convert from ''const char [6]'' to ''int''']

- id: msvc.clang-too-old
  title: Visual Studio's C++ library needs a newer Clang
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'STL1000: Unexpected compiler version, expected Clang (?P<needed>[\d.]+) or newer'
  fix: >-
    Upgrade LLVM to {needed} or later, or select an older MSVC toolset with `vcvarsall.bat x64 -vcvars_ver=VERSION`.
    Defining `_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH` skips the check, and often works.
  examples:
    match: ['yvals_core.h(898): error STL1000: Unexpected compiler version, expected Clang 17.0.0 or newer.']
    no_match:
      - 'yvals_core.h(898): error STL1002: Unexpected compiler version, expected CUDA 12.4 or newer.'
      - 'yvals_core.h(902): error STL1000: Unexpected compiler version, expected Clang or a newer CUDA.'

- id: msvc.no-target-architecture
  title: A Windows header was included on its own
  category: compile-error
  priority: specific
  audience: code
  match: '\bC1189[:\t]\s*#\w+ ?: +"No Target Architecture"'
  fix: >-
    Include `<windows.h>` before, or instead of, headers such as `<windef.h>`, `<winnt.h>` and `<synchapi.h>`.
  examples:
    match: ['winnt.h(173): fatal error C1189: #error:  "No Target Architecture"']
    no_match:
      - 'a.h(3): fatal error C1189: #error:  "No backend"'
      - 'a.h(3): fatal error C1189: #error:  "Set ARCH: no target architecture was given"'

- id: msvc.shared-pdb
  title: The compiler cannot write its debug database
  category: configuration
  priority: specific
  audience: setup
  match: '\bC1041[:\t]'
  fix: >-
    Compile with `/FS`, or with `/Z7` instead of `/Zi`, which sccache needs. If it persists, use a shorter build path,
    outside folders that OneDrive or Dropbox synchronise.
  examples:
    match: ["a.cpp: fatal error C1041: cannot open program database 'vc140.pdb'"]
    no_match: ["LINK : warning LNK4099: PDB 'vc140.pdb' was not found", '# /FS avoids C1041 in parallel builds']

- id: msvc.optimised-debug-build
  title: Optimisation and run-time checks are both on
  category: configuration
  priority: specific
  audience: setup
  match: '\bD8016 ?[:\t](?=.{0,80}[''"]/O[12x][''"]).{0,80}[''"]/RTC1[''"]'
  fix: >-
    Debug builds add `/RTC1`. Build in Release (`cmake --build build --config Release`), or keep `/O2` out of the Debug
    flags.
  examples:
    match: ["cl : Command line error D8016 : '/O2' and '/RTC1' command-line options are incompatible"]
    no_match:
      - "cl : Command line error D8016 : '/ZI' and '/Gy-' command-line options are incompatible"
      - "cl : Command line error D8016 : '/clr' and '/RTC1' command-line options are incompatible"

- id: msvc.out-of-heap
  title: MSVC ran out of memory
  category: resources
  priority: exact
  audience: setup
  match: '\bC1060[:\t]'
  fix: >-
    The 32-bit compiler soon runs out of address space. Use the 64-bit one: the x64 Native Tools prompt, `-T host=x64`
    with CMake, or `/p:PreferredToolArchitecture=x64` with MSBuild. If you do already, build with fewer parallel jobs
    and enlarge the paging file.
  examples:
    match: ['a.cpp(100): fatal error C1060: compiler is out of heap space']
    no_match:
      - 'a.cpp(100): fatal error C1061: compiler limit: blocks nested too deeply'
      - 'GPU 0: Tesla C1060 (4096 MB)'
