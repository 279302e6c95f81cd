- id: cxx.missing-cstdint
  title: Fixed-width integer types are used without <cstdint>
  category: compile-error
  priority: specific
  audience: code
  match:
    any:
      - "error: '(?:std::)?u?int(?:_fast|_least)?(?:8|16|32|64|ptr|max)_t' (?:was not declared|does not name a type|has not been declared|is not a member of 'std'|in namespace 'std')"
      - "error: no (?:type|member) named 'u?int(?:8|16|32|64|ptr)_t' in namespace 'std'"
      - '\.(?:cpp|cc|cxx|hpp|hh):\d+:\d+: error: (?:unknown type name|use of undeclared identifier) ''u?int(?:8|16|32|64|ptr)_t'''
      - "error: '(?:SIZE|U?INT(?:8|16|32|64|PTR))_(?:MAX|MIN|C)' was not declared"
  fix: >-
    In GCC 13, and again in GCC 15, standard headers stopped including `<cstdint>` indirectly. Add `#include <cstdint>` to the file named on this
    line, or update to a release that has. To build without editing, add `-include cstdint` to `CXXFLAGS`.
  links: ['https://www.gnu.org/software/gcc/gcc-13/porting_to.html']
  examples:
    match:
      - "id.h:4:1: error: 'uint32_t' does not name a type"
      - "id.h:4:6: error: 'uint8_t' in namespace 'std' does not name a type"
      - "text.h:27:62: error: 'SIZE_MAX' was not declared in this scope [-Wtemplate-body]"
    no_match: ["id.h:4:1: error: 'uint32' does not name a type"]

- id: cxx.missing-standard-library
  title: The compiler cannot find the C++ standard library
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'error: ''(?:iostream|cmath|cstd\w{2,3}|vector|string|memory|algorithm|type_traits|cassert|cstring|atomic|array|utility|limits|new|map|functional|chrono)'' file not found'
  fix:
    macos: >-
      The Command Line Tools are incomplete, or old headers from an earlier version hide the SDK's. Reinstall them
      (`xcode-select --install`), and set `SDKROOT=$(xcrun --show-sdk-path)`. Check also that the file is compiled as
      C++.
    fedora: >-
      Clang uses GCC's C++ library. Run `sudo dnf install gcc-c++ libstdc++-devel`; with `-stdlib=libc++`, install
      `libcxx-devel`.
    default: >-
      Clang uses the C++ library of the newest GCC that it finds, which `clang++ -v` prints as "Selected GCC
      installation", so install that version's. On Debian or Ubuntu, run `sudo apt install libstdc++-12-dev` for GCC 12,
      or install `libstdc++-14-dev` for 14, or `libc++-dev` with `-stdlib=libc++`. On macOS, reinstall the Command Line
      Tools.
    windows: >-
      Clang uses Visual Studio's C++ library. Install its "Desktop development with C++" workload, and build from its
      developer prompt. For a MinGW target, use the Clang of MSYS2.
  links: ['https://github.com/llvm/llvm-project/issues/59738']
  examples:
    match: ["main.cpp:1:10: fatal error: 'iostream' file not found"]
    no_match: ["main.cpp:1:10: fatal error: 'vector.h' file not found"]

- id: cxx.library-too-old
  title: The C++ standard library is too old
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'fatal error: (?P<name>filesystem|optional|variant|string_view|charconv|span|concepts|ranges|numbers|compare|format|expected|print|source_location|bit|memory_resource|execution): No such file'
      - 'fatal error: ''(?P<name>filesystem|optional|variant|string_view|charconv|span|concepts|ranges|numbers|compare|format|expected|print|source_location|bit|memory_resource|execution)'' file not found'
  fix: >-
    The header {name} needs a newer compiler: GCC 8 for `<filesystem>` and `<charconv>`, 10 for `<span>`, `<ranges>` and `<concepts>`, 12 for
    `<expected>`, 13 for `<format>`, 14 for `<print>`. Install one and select it with `CC` and `CXX` in a new build folder. On Linux, Clang uses
    GCC's library, so it needs that GCC too.
  examples:
    match: ['main.cpp:1:10: fatal error: format: No such file or directory']
    no_match: ['main.cpp:1:10: fatal error: fmt/format.h: No such file or directory']

- id: cxx.needs-cxx17
  title: The code needs C++17
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - "error: '(?:optional|variant|string_view|any|filesystem|nullopt|byte|clamp|shared_mutex|scoped_lock|is_same_v|invoke_result_t|void_t)' (?:in namespace 'std' does not|is not a member of 'std')"
      - "error: 'std::(?:filesystem|optional|string_view)' has not been declared"
      - "error: no (?:member|type|template) named '(?:optional|variant|string_view|any|filesystem|nullopt|byte|clamp|scoped_lock|is_same_v|invoke_result_t|void_t)' in namespace 'std'"
      - '\bC2039[:\t]\s*[''"](?:optional|variant|string_view|filesystem|clamp)[''"][^''"]{1,40}[''"]std[''"]'
  fix:
    - fix: Compile as C++17 or later, with `-std=c++17` (`/std:c++17` for MSVC) or `-DCMAKE_CXX_STANDARD=17`. Remove any older `-std=` that the project sets.
      check: The compile command has an older `-std=`, or none with GCC before 11 or Clang before 16
      unless: {present: 'note: ''std::\w+'' is defined in header'}
    - fix: Include the header that declares it, such as `#include <optional>`, or `<algorithm>` for `std::clamp`. Newer standard libraries include fewer headers indirectly.
      check: The file is compiled as C++17 already
      unless: {present: 'is only available from C\+\+17'}
  examples:
    match: ["main.cpp:2:6: error: 'optional' in namespace 'std' does not name a template type"]
    no_match: ["main.cpp:2:6: error: 'vector' in namespace 'std' does not name a template type"]

- id: cxx.needs-cxx14
  title: The code needs C++11 or C++14
  category: configuration
  audience: setup
  match:
    any:
      - 'error: ''(?:make_unique|enable_if_t|index_sequence)'' (?:is not a member of|in namespace) ''std'''
      - 'error: no (?:member|template) named ''(?:make_unique|enable_if_t|index_sequence)'' in namespace ''std'''
      - 'error: ''(?:nullptr|constexpr)'' (?:was not declared|does not name a type)'
      - 'error: .{1,100}(?:not allowed in C\+\+98 mode|in C\+\+98 .{1,100} must be initialized by constructor)'
      - 'error: non-aggregate type ''(?:std::)?(?:vector|map|set)<.{1,300}cannot be initialized with an initializer list'
  fix: >-
    Compile with `-std=c++14` or later (`-DCMAKE_CXX_STANDARD=14`), and raise any older standard that the build files set. If it is set already,
    include the header: `<memory>` for `std::make_unique`.
  examples:
    match:
      - 'main.cpp:2:15: error: ''make_unique'' is not a member of ''std'''
      - 'a.cpp:6:18: error: range-based ''for'' loops are not allowed in C++98 mode'
    no_match: ["main.cpp:2:15: error: 'make_shared' is not a member of 'std'"]

- id: cxx.needs-newer-standard
  title: The code needs a newer C++ standard
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'error:? .{0,60}C\+\+ versions less than C\+\+(?P<standard>\d\d) are not supported'
      - 'error:? .{0,80}(?:requires|You need|needs) (?:at least |a )?C\+\+ ?(?P<standard>11|14|17|20|23)\b(?P<needs_flag>.{0,200}pass the /Zc:__cplusplus)?'
      - 'error:? .{0,60}C\+\+(?P<standard>11|14|17|20|23) (?:or (?:later|newer|higher|greater) )?(?:compatible compiler )?(?:is )?required'
      - 'error:? .{0,60}requires compiler and library support for the ISO C\+\+ 20(?P<standard>\d\d)'
      - 'error: .{1,200} only available with ''?-std=c\+\+(?P<standard>11|14|17|20|23)'
      - 'error C\d+: .{0,200}requires (?:at least|compiler flag) ''/std:c\+\+(?P<standard>\d\d)'
  fix:
    - fix: >-
        Compile with both `/std:c++{standard}` and `/Zc:__cplusplus`. Without the second, MSVC reports C++98 to headers.
      audience: code
      when: {captures: {needs_flag: '.+'}}
    - fix: >-
        Compile with `-std=c++{standard}` or later (`/std:c++{standard}` for MSVC; `-DCMAKE_CXX_STANDARD={standard}`
        with CMake), and raise any older standard that the build files set. This often follows the upgrade of a
        dependency, so its previous version is the alternative.
      fallback: true
  examples:
    match:
      - 'policy_checks.h:79:2: error: #error "C++ versions less than C++14 are not supported."'
      - 'ATen.h:4:2: error: #error C++17 or later compatible compiler is required to use ATen.'
    no_match:
      - "main.cpp:3:8: warning: structured bindings only available with '-std=c++17' or '-std=gnu++17'"
      - 'a.cpp:3:6: error: #error "This library needs at least Boost 1.74"'

- id: cxx.needs-cxx20
  title: The code needs C++20
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'error: ''(?:span|format|jthread|bit_cast|source_location|same_as)'' (?:in namespace ''std'' does not|is not a member of ''std'')'
      - 'error: ''std::(?:ranges|views|numbers)'' has not been declared'
      - 'error: no (?:member|type|template) named ''(?:span|format|ranges|views|bit_cast|source_location|same_as)'' in namespace ''std'''
      - 'error: ''(?:concept|consteval)'' does not name a type'
      - 'error: ''(?:const )?(?:class )?std::(?:__cxx11::)?(?:(?:unordered_)?(?:map|set)<.{1,600}has no member named ''contains|(?:basic_)?string.{1,300}has no member named ''(?:starts|ends)_with)'''
      - 'error: no member named ''(?:contains'' in ''std::(?:unordered_)?(?:map|set)<|(?:starts|ends)_with'' in ''std::(?:basic_)?string)'
  fix: >-
    Compile with `-std=c++20` or `-DCMAKE_CXX_STANDARD=20`, and check that the feature's header is included. If both hold, the standard library
    is too old: most of C++20 needs GCC 10 or 11, and `std::format` needs GCC 13.
  examples:
    match:
      - "main.cpp:2:6: error: 'span' in namespace 'std' does not name a template type"
      - "a.cpp:9:11: error: 'class std::map<int, int>' has no member named 'contains'"
    no_match:
      - "main.cpp:2:6: error: 'span' in namespace 'gsl' does not name a template type"
      - "main.cpp:2:6: error: 'spam' is not a member of 'std'"

- id: cxx.removed-in-cxx17
  title: The code uses something that C++17 removed
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - 'error: ISO C\+\+(?:17|1z) does not allow (?:dynamic exception specifications|''register'')'
      - "error: no (?:member|type|template) named '(?P<name>auto_ptr|unary_function|binary_function|random_shuffle|bind1st|bind2nd|ptr_fun|mem_fun)'"
      - '\bC2039[:\t]\s*[''"](?:auto_ptr|unary_function|binary_function|random_shuffle|bind1st|bind2nd|ptr_fun|mem_fun)[''"]'
      - "error: reference to 'byte' is ambiguous"
  fix:
    - fix: >-
        libc++ 16 (Xcode 15) removed `std::unary_function` and `std::binary_function` in C++17 mode. Upgrade the code
        that uses them (for Boost, to 1.81 or later), or add `-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION` to
        `CXXFLAGS`.
      audience: known-bug
      when: {captures: {name: '(?:u|bi)nary_function'}}
    - fix: >-
        GCC 11 and Clang 16 compile as C++17 by default. Add `-std=c++14` to `CXXFLAGS` (`-DCMAKE_CXX_STANDARD=14`) to
        build as before. To repair it, drop `throw(...)` and `register`, replace `auto_ptr` with `unique_ptr` and
        `random_shuffle` with `shuffle`, and keep your `byte` apart from `std::byte`.
      fallback: true
  links: ['https://gcc.gnu.org/gcc-11/porting_to.html']
  examples:
    match:
      - 'io.h:4:13: error: ISO C++17 does not allow dynamic exception specifications'
      - "hash.hpp:132:33: error: no template named 'unary_function' in namespace 'std'; did you mean '__unary_function'?"
    no_match:
      - "io.h:4:13: warning: ISO C++17 does not allow 'register' storage class specifier [-Wregister]"
      - "error.h:4:13: warning: ISO C++17 does not allow 'register' storage class specifier [-Wregister]"

- id: cxx.removed-in-cxx20
  title: The code relies on something that C++20 changed
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - "error: no (?:member|type|template) named 'result_of(?:_t)?' in namespace 'std'"
      - "error: .{0,100}std::allocator<.{1,200}has no member named '(?:construct|destroy)'"
      - 'error: (?:invalid conversion from|cannot convert) ''const char8_t ?\*'' to ''const char ?\*'''
      - 'error: no matching function for call to .{1,300}const char8_t ?[\[*]'
  fix: >-
    GCC 16 compiles as C++20 by default. Build this code with `-std=c++17` (`-DCMAKE_CXX_STANDARD=17`), or update it:
    `std::invoke_result` replaces `std::result_of`, `std::allocator_traits` replaces the allocator's `construct` and
    `destroy`, and `u8` strings are now `char8_t` (`-fno-char8_t` undoes that).
  examples:
    match:
      - "pool.h:20:26: error: no type named 'result_of' in namespace 'std'"
      - "msg.h:13:24: error: no matching function for call to 'put(const char8_t [2])'"
    no_match:
      - "pool.h:20:26: warning: 'result_of<F ()>' is deprecated [-Wdeprecated-declarations]"
      - "pool.h:20:26: error: no type named 'result_type' in namespace 'std'"

- id: cxx.template-checked-early
  title: A newer compiler checks templates more strictly
  category: version-mismatch
  audience: setup
  match: 'error: (?!''[\w:]{1,60}'' (?:was not declared|is not a member of ''std'')).{1,1500}\[-W(?P<warning>template-body|missing-template-arg-list-after-template-kw|enum-constexpr-conversion)\]'
  fix: >-
    Older compilers let this pass; GCC 15 and Clang 16 to 19 added these checks. Update the library that holds this line, or add `-Wno-{warning}`
    to `CXXFLAGS` to build as before (Clang 20 no longer accepts it for enum conversions).
  examples:
    match: ["tree.h:90:12: error: 'struct Tree<T>' has no member named 'm_root' [-Wtemplate-body]"]
    no_match:
      - 'tree.h:90:12: warning: template-id not allowed for constructor in C++20 [-Wtemplate-id-cdtor]'
      - "tree.h:90:12: error: 'uint32_t' was not declared in this scope [-Wtemplate-body]"

- id: cxx.char-traits-removed
  title: libc++ 19 removed std::char_traits for types that are not characters
  category: version-mismatch
  priority: specific
  audience: known-bug
  match: 'implicit instantiation of undefined template ''std::char_traits<'
  fix: >-
    LLVM 19 and Xcode 16.3 no longer allow types such as `std::basic_string<unsigned char>`. Update the library that uses one, or change it to
    `std::vector` or `std::string`. Until then, build with Xcode 16.2 or LLVM 18.
  examples:
    match: ["string:821:42: error: implicit instantiation of undefined template 'std::char_traits<unsigned char>'"]
    no_match:
      - "main.cpp:3:15: error: implicit instantiation of undefined template 'std::basic_string<char>'"
      - "a.cpp:8:2: error: implicit instantiation of undefined template 'app::traits<int>'"

- id: cxx.narrowing
  title: A list initialiser narrows a value
  category: compile-error
  audience: setup
  match: 'error: .{1,1500}\[-W(?P<warning>narrowing|c\+\+11-narrowing(?:-const-reference)?)\]'
  fix: >-
    Since C++11 a value in braces must fit its type. Add a `static_cast`, or use a type that fits; on ARM, plain `char` is unsigned, so use
    `signed char`. To build as it is, add `-Wno-{warning}` to `CXXFLAGS`.
  examples:
    match: ["main.cpp:1:18: error: narrowing conversion of '200' from 'int' to 'char' [-Wnarrowing]"]
    no_match:
      - "main.cpp:1:18: warning: narrowing conversion of 'n' from 'int' to 'char' [-Wnarrowing]"
      - "error.cpp:1:18: warning: narrowing conversion of 'n' from 'int' to 'char' [-Wnarrowing]"

- id: cxx.permissive
  title: GCC rejects code that older compilers accepted
  category: compile-error
  priority: broad
  audience: setup
  match: 'error: (?!there are no arguments|''\w+'' was not declared|cast from).{1,1500}\[-fpermissive\]'
  fix: >-
    The repair is to correct this line, which a newer release of the code may have done; if it calls a library, that
    library's interface may have changed. To build as it is, add `-fpermissive` to `CXXFLAGS`, which makes this a
    warning.
  examples:
    match: ["a.cpp:4:20: error: invalid conversion from 'const char*' to 'char*' [-fpermissive]"]
    no_match:
      - "a.cpp:4:20: warning: invalid conversion from 'const char*' to 'char*' [-fpermissive]"
      - "a.cpp:4:20: error: 'size' was not declared in this scope, and no declarations were found by argument-dependent lookup [-fpermissive]"

- id: cxx.mingw-without-threads
  title: This MinGW has no standard threads
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - "error: '(?:mutex|thread|condition_variable|recursive_mutex|once_flag)' (?:in namespace 'std' does not name|is not a member of 'std')"
  when: {present: ['(?i)mingw']}
  fix: >-
    Before GCC 13, MinGW's `win32` thread model has no `std::mutex` or `std::thread`, even with their headers. Use the
    `posix` variant, such as `x86_64-w64-mingw32-g++-posix` on Debian or Ubuntu, or the compiler from MSYS2. If `g++ -v`
    already says `Thread model: posix`, include `<mutex>` or `<thread>`.
  links: ['https://github.com/doitsujin/dxvk/issues/1880']
  examples:
    match:
      - |
        x86_64-w64-mingw32-g++ -c lock.cpp
        lock.h:19:14: error: 'mutex' in namespace 'std' does not name a type
    no_match: ["lock.h:19:14: error: 'mutex' in namespace 'std' does not name a type"]

- id: cxx.jump-past-initialisation
  title: A case label jumps past the declaration of a variable
  category: compile-error
  audience: code
  match:
    any:
      - 'error: jump to case label'
      - 'error: cannot jump from switch statement to this case label'
      - '\bC236[01][:\t]'
  fix: >-
    All cases of a `switch` share one scope. Put braces around the body of the earlier case that declares a variable, or
    declare it before the `switch`.
  examples:
    match: ['a.cpp:14:9: error: jump to case label']
    no_match:
      - 'a.cpp:14:9: error: duplicate case value'
      - "a.cpp(9): error C2362: initialization of 'n' is skipped by 'goto done'"

- id: cxx.pre-standard-header
  title: The code uses a header from before standard C++
  category: compile-error
  priority: specific
  audience: code
  match: '(?:error|include file): ''?(?:iostream|fstream|iomanip)\.h\b'
  fix: >-
    Standard C++ headers have no `.h`. Write `#include <iostream>`, and put `std::` before its names.
  examples:
    match:
      - 'a.cpp:1:22: fatal error: iostream.h: No such file or directory'
    no_match: ['a.cpp:1:22: fatal error: iostream: No such file or directory']

- id: cxx.compiled-as-c
  title: C++ code was compiled as C
  category: configuration
  priority: specific
  audience: setup
  match: '\.c:\d+:\d+: fatal error: ''?(?:iostream|string|vector|cstd\w+|cmath)(?:'' file not found|: No such)'
  fix: >-
    This C++ header was included from a file compiled as C. Name the file `.cpp` and build it with `g++`.
  examples:
    match:
      - 'a.c:1:10: fatal error: iostream: No such file or directory'
    no_match: ['a.cpp:1:10: fatal error: iostream: No such file or directory']

- id: cxx.unqualified-standard-name
  title: A standard name is used without its namespace
  category: compile-error
  priority: broad
  audience: code
  match:
    any:
      - "error: '(?P<name>cout|cin|cerr|endl|string|vector|ifstream|ofstream|shared_ptr|unique_ptr)' (?:was not declared in this scope|does not name a type|has not been declared)"
      - '\.(?:cpp|cc|cxx|hpp):\d+:\d+: error: (?:use of undeclared identifier|unknown type name|no template named) ''(?P<name>cout|cin|cerr|endl|string|vector|ifstream|ofstream|shared_ptr|unique_ptr)'''
      - '\bC2065[:\t]\s*[''"](?P<name>cout|cin|cerr|endl|string|vector|ifstream|ofstream|shared_ptr|unique_ptr)[''"]'
  fix: >-
    Write `std::{name}`, and include its header in that file: `<iostream>`, `<string>`, `<vector>`, `<fstream>` or
    `<memory>`. If the code used to build, a header that it includes has dropped `using namespace std`.
  examples:
    match:
      - 'a.h:4:5: error: ''string'' does not name a type'
    no_match: ['a.h:4:5: error: ''strings'' does not name a type']

- id: cxx.threads-not-linked
  title: The program uses threads without the thread library
  category: link-error
  priority: specific
  audience: code
  match: 'Enable multithreading to use std::thread'
  fix: >-
    Compile and link with `-pthread` (`Threads::Threads` in CMake). A static link before glibc 2.34 also needs
    `-Wl,--whole-archive -lpthread -Wl,--no-whole-archive`.
  examples:
    match: ['what():  Enable multithreading to use std::thread: Operation not permitted']
    no_match: ['what():  Resource temporarily unavailable', 'if "Enable multithreading to use std::thread" in output:']

- id: cxx.compiled-as-cxx98
  title: C++11 code was compiled as C++98
  category: configuration
  audience: code
  match: '\.(?:cpp|cc|cxx|hpp|h):\d+:\d+: error: expected (?:expression|.;. at end of declaration)'
  when: {present: '\[-Wc\+\+11-extensions\]'}
  fix: >-
    Apple's Clang, and old releases of others, compile as C++98 unless told otherwise. Add `-std=c++17`, or at least
    `-std=c++11` (`-DCMAKE_CXX_STANDARD=17` with CMake).
  examples:
    match:
      - "a.cpp:4:3: warning: 'auto' type specifier is a C++11 extension [-Wc++11-extensions]\na.cpp:5:17: error: expected expression"
    no_match: ['a.cpp:5:17: error: expected expression']
