- id: linker.objc-class
  title: An Objective-C class is not linked
  category: link-error
  audience: setup
  match: '"_OBJC_(?:META)?CLASS_\$_\w+", referenced from|Undefined symbol: _OBJC_CLASS_'
  fix: >-
    The class is not linked. If it is yours, add its `.m` file to the target's Compile Sources. Otherwise add its
    framework under Link Binary With Libraries (`-framework NAME`). With CocoaPods, open the `.xcworkspace` and keep
    `$(inherited)` in Other Linker Flags.
  examples:
    match: ['"_OBJC_CLASS_$_WKWebView", referenced from:']
    no_match: ['"_run", referenced from:', '"_objc_class_init", referenced from:']

- id: linker.no-main
  title: The program has no main function
  category: link-error
  audience: setup
  match:
    any:
      - 'undefined reference to [`'']main'''
      - 'error: undefined symbol: main$'
      - '"_main", referenced from'
  fix: >-
    No linked file defines `main`. Add and save the source file that has it. To build only an object file, pass `-c`;
    for a library, `-shared`. A test program may need its framework's own, such as `-lgtest_main`.
  examples:
    match:
      - '(.text+0x1b): undefined reference to `main'''
    no_match: ['(.text+0x1b): undefined reference to `main_loop''']

- id: linker.c-header-in-cxx
  title: A C function was declared with C++ linkage
  category: link-error
  audience: code
  match: 'undefined (?:reference to [`'']|symbol: )(?:av(?:codec|format|filter|io)?|sws|swr|luaL?|cblas)_\w+\('
  fix: >-
    This is a C library, but its header was read as C++. Wrap the `#include` in `extern "C" { ... }`.
  examples:
    match:
      - 'a.cpp:(.text+0x9): undefined reference to `av_frame_alloc()'''
    no_match: ['a.cpp:(.text+0x9): undefined reference to `av_frame_alloc''']

- id: linker.python-library
  title: The Python library is not linked
  category: link-error
  audience: setup
  match:
    any:
      - 'undefined reference to [`'']_?Py[A-Za-z]*_\w'
      - '"__?Py[A-Za-z]*_\w+", referenced from'
  fix: >-
    Link the Python library after your own files, with the flags from `python3-config --ldflags --embed` (`--embed` is
    needed from Python 3.8), or `Python3::Python` with CMake. An extension module needs `-shared` instead. On macOS, a
    module also needs `-undefined dynamic_lookup`.
  examples:
    match:
      - 'a.c:(.text+0x9): undefined reference to `Py_Initialize'''
    no_match: ['a.c:(.text+0x9): undefined reference to `Pyramid::draw()''']

- id: linker.template-not-instantiated
  title: A member of a class template has no definition
  category: link-error
  audience: setup
  match: 'undefined reference to [`'']\w{1,100}<[^()]{1,200}>::~?\w+\('
  fix: >-
    A template's definition must be visible where it is used. If it is in a `.cpp` file, move it into the header, or
    instantiate it there explicitly, as in `template class Name<int>;`. If it belongs to a library, link that library.
  examples:
    match:
      - 'a.cpp:(.text+0x1f): undefined reference to `Stack<int>::push(int)'''
    no_match: ['a.cpp:(.text+0x1f): undefined reference to `Stack::push(int)''']

- id: linker.other-cxx-library
  title: The code was compiled for another C++ standard library than the one linked
  category: version-mismatch
  audience: setup
  match:
    any:
      - "undefined (?:reference to [`']|symbol: )std::(?P<libcxx>__1|__ndk1)::"
      - 'undefined (?:reference to [`'']|symbol: )std::(?:__throw_bad_array_new_length|__glibcxx_assert_fail|__exception_ptr::exception_ptr::_M_(?:release|addref)|ios_base_library_init)\('
      - "undefined (?:reference to [`']|symbol: )__cxa_call_terminate"
  fix:
    - fix: >-
        `std::__1` is LLVM's libc++. Compile and link everything, dependencies included, with one library: `clang++
        -stdlib=libc++` throughout, or GCC's throughout.
      when: {captures: {libcxx: '.+'}}
    - fix: >-
        The file on this line was compiled with a newer GCC than the one whose `libstdc++` is linked. Link with the
        newer compiler, or rebuild that file with yours. Check that no older copy, such as conda's, is on the library
        path.
      fallback: true
  examples:
    match:
      - 'a.o: undefined reference to `std::__1::locale::~locale()'''
      - 'a.o: undefined reference to `std::__throw_bad_array_new_length()'''
    no_match: ['a.o: undefined reference to `std::thread::join()''']

- id: linker.missing-typeinfo
  title: The type information of a class is missing
  category: link-error
  audience: setup
  match: 'undefined (?:reference to [`'']|symbol: )typeinfo for '
  fix:
    - fix: >-
        Link the library or source file that defines the class, and give every virtual function a body or `= 0`.
      check: 'Other members of the class are undefined too, or it is your own'
    - fix: >-
        Its library was built with `-fno-rtti`, as LLVM, RocksDB and LevelDB often are. Compile your code with
        `-fno-rtti` too, or rebuild the library with RTTI.
      check: 'Only `typeinfo` symbols are missing'
  examples:
    match: ["a.o: undefined reference to `typeinfo for llvm::cl::Option'"]
    no_match: ["a.o: undefined reference to `typeinfo_of(int)'", "a.o: undefined reference to `typeinfo_for_widget'"]

- id: linker.implementation-not-compiled
  title: A library that comes as source was not compiled in
  category: link-error
  audience: code
  match: "undefined (?:reference to [`']|symbol: )(?P<name>stbi_(?:load|write|image|set)|gladLoad|glad_gl|ImGui_Impl)"
  fix:
    - fix: >-
        In exactly one source file, define `STB_IMAGE_IMPLEMENTATION` (`STB_IMAGE_WRITE_IMPLEMENTATION` for the writer)
        before including the header.
      when: {captures: {name: 'stbi_.+'}}
    - fix: Add `glad.c` (`gl.c` in glad 2) to the sources. With CMake, `project()` must enable C as well as C++.
      when: {captures: {name: 'glad.+'}}
    - fix: Add the files of the backends that you use, such as `backends/imgui_impl_glfw.cpp`, to the sources.
      when: {captures: {name: 'ImGui_Impl'}}
  examples:
    match:
      - 'a.cpp:(.text+0x15): undefined reference to `stbi_load'''
    no_match: ['a.cpp:(.text+0x15): undefined reference to `load_image''']

- id: linker.boost-log
  title: Boost.Log is linked in another form than it was compiled for
  category: link-error
  audience: code
  match: 'undefined (?:reference to [`'']|symbol: )boost::log::v2s_'
  fix: >-
    `v2s` in the name means the static library. To use the shared one, compile with `-DBOOST_LOG_DYN_LINK`, and link
    `-lboost_log_setup -lboost_log -lboost_thread -pthread`.
  examples:
    match: ["a.o: undefined reference to `boost::log::v2s_mt_posix::core::get()'"]
    no_match:
      - "a.o: undefined reference to `boost::log::v2_mt_posix::core::get()'"
      - "a.o: undefined reference to `app::log(boost::log::v2s_mt_posix::record&)'"

- id: linker.hardening-runtime
  title: The runtime of the stack or buffer checks is not linked
  category: link-error
  audience: setup
  match: 'undefined reference to [`'']__(?P<name>\w{1,20}_chk|stack_chk_\w+)'''
  fix:
    - fix: >-
        MinGW before version 11 keeps the `_FORTIFY_SOURCE` and stack checks in a library of their own. Link with
        `-lssp` or `-fstack-protector`, or drop `-D_FORTIFY_SOURCE`.
      audience: code
      when: {present: '(?i)mingw'}
    - fix: >-
        Many compilers turn on stack protection by default. For a kernel or other code without a C library, compile with
        `-fno-stack-protector`, from a clean tree. Otherwise link with `gcc -fstack-protector` rather than with `ld`.
      when: {captures: {name: 'stack_chk_.+'}}
      fallback: true
  examples:
    match: ["kernel.o: undefined reference to `__stack_chk_fail'"]
    no_match: ["kernel.o: undefined reference to `stack_check'", "a.o: undefined reference to `chksum'"]
