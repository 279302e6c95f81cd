# Interfaces that widely used C and C++ libraries have changed or removed.
- id: glibc.sigstksz
  title: SIGSTKSZ is no longer a constant
  category: version-mismatch
  priority: specific
  audience: known-bug
  match:
    any:
      - 'error: size of array ''altStackMem'' is not an integral constant'
      - 'error: call to non-''constexpr'' function ''long int sysconf\(int\)'''
      - 'error: constexpr variable ''sigStackSize'' must be initialized'
      - 'failure_signal_handler\.cc:\d+:\d+: error: no matching function for call to ''max'
      - 'c-stack\.c:\d+:\d+: error: missing binary operator'
  fix: >-
    Since glibc 2.34, `SIGSTKSZ` and `MINSIGSTKSZ` are computed at run time. Update the bundled code that treats them as constants (Catch2 to
    2.13.5 or later, doctest to 2.4.6, m4 to 1.4.19, or Abseil), or allocate the stack dynamically. For Catch2, `-DCATCH_CONFIG_NO_POSIX_SIGNALS` also works.
  links: ['https://github.com/catchorg/Catch2/issues/2421']
  examples:
    match: ["catch.hpp:10822:58: error: call to non-'constexpr' function 'long int sysconf(int)'"]
    no_match:
      - "main.cpp:4:20: error: call to non-'constexpr' function 'int size()'"
      - 'c-stack-test.c:55:26: error: missing binary operator before token "("'

- id: glibc.removed-header
  title: glibc no longer has this header
  category: version-mismatch
  priority: specific
  audience: code
  match: 'error: ''?(?P<name>sys/sysctl|xlocale|termio|stropts|sys/ustat|rpc/(?:rpc|types|xdr))\.h''?(?:: No such file| file not found)'
  fix:
    - fix: >-
        glibc 2.32 removed Sun RPC. Install `libtirpc-dev` (`libtirpc-devel` on Fedora), compile with
        `-I/usr/include/tirpc` and link with `-ltirpc`.
      audience: setup
      when: {captures: {name: 'rpc/.+'}}
    - fix: >-
        glibc removed `xlocale.h` in 2.26 (use `<locale.h>`), `sys/ustat.h` in 2.28, `stropts.h` in 2.30 (use
        `<sys/ioctl.h>`), `sys/sysctl.h` in 2.32 (read `/proc/sys`) and `termio.h` in 2.42 (use `<termios.h>`). Update
        to a newer release of this code, or remove the `#include` on Linux, where it is often unused.
      fallback: true
  examples:
    match: ['cpu.c:5:10: fatal error: sys/sysctl.h: No such file or directory']
    no_match: ['cpu.c:5:10: fatal error: sys/socket.h: No such file or directory']

- id: glibc.new-function-clash
  title: The project defines a function that glibc now has
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'error: (?:static declaration of|conflicting types for|ambiguating new declaration of) ''(?:[\w ]{1,20} )?(?P<name>gettid|strlcpy|strlcat|memfd_create|copy_file_range|renameat2|closefrom|close_range|arc4random(?:_buf)?|sched_[gs]etattr)\b'
  fix: >-
    Newer glibc declares {name} itself (`gettid` since 2.30, `closefrom` 2.34, `arc4random` 2.36, `strlcpy` 2.38, `sched_setattr` 2.41). Update this code,
    or rename its own copy, or compile that copy only where the C library lacks it.
  examples:
    match: ["log.c:4:14: error: static declaration of 'gettid' follows non-static declaration"]
    no_match: ["log.c:4:14: error: static declaration of 'get_id' follows non-static declaration"]

- id: openssl.deprecated-in-3
  title: The code uses functions that OpenSSL 3 deprecates
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'error: ''.{1,300}'' is deprecated: Since OpenSSL 3\.0'
  fix: >-
    OpenSSL 3.0 deprecated its low-level functions, and this build treats warnings as errors. Add `-DOPENSSL_API_COMPAT=0x10100000L` or
    `-Wno-error=deprecated-declarations` to `CFLAGS` and `CXXFLAGS`. The repair is to move to the `EVP_` functions.
  links: ['https://manpages.ubuntu.com/manpages/noble/man7/migration_guide.7ssl.html']
  examples:
    match: ["sum.c:5:3: error: 'MD5_Init' is deprecated: Since OpenSSL 3.0 [-Werror=deprecated-declarations]"]
    no_match:
      - "sum.c:5:3: warning: 'MD5_Init' is deprecated: Since OpenSSL 3.0 [-Wdeprecated-declarations]"
      - "error.c:5:3: warning: 'MD5_Init' is deprecated: Since OpenSSL 3.0 [-Wdeprecated-declarations]"

- id: openssl.opaque-structures
  title: The code was written for OpenSSL 1.0
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - "error: .{0,60}incomplete (?:type|typedef|definition of type) '(?:const )?(?:EVP_(?:MD_CTX|CIPHER_CTX|PKEY)|HMAC_CTX|RSA|DSA|DH|X509(?:_STORE_CTX)?|BIGNUM|BIO|struct (?:rsa|dsa|dh|evp_pkey|bio)_st)'"
      - 'error: aggregate ''(?:EVP_MD_CTX|EVP_CIPHER_CTX|HMAC_CTX) \w+'' has incomplete type'
      - 'error: .{0,60}incomplete (?:type|typedef|definition of type) ''(?:const )?(?P<asn1>ASN1_\w*(?:STRING|TIME|INTEGER)|struct asn1_string_st)'''
  fix:
    - fix: >-
        OpenSSL 4.0 made `ASN1_STRING` opaque. Use a release of this code that supports it, or read the fields with
        `ASN1_STRING_get0_data()` and `ASN1_STRING_length()`.
      audience: code
      when: {captures: {asn1: '.+'}}
    - fix: >-
        OpenSSL 1.1.0 made its structures opaque. Use a release of this code that supports OpenSSL 1.1 and 3, or port
        it: allocate with functions such as `EVP_MD_CTX_new()`, and use accessors such as `RSA_get0_key()` instead of
        fields.
      fallback: true
  examples:
    match:
      - "key.c:9:8: error: invalid use of incomplete typedef 'RSA' {aka 'struct rsa_st'}"
      - "cert.c:40:9: error: invalid use of incomplete typedef 'ASN1_STRING' {aka 'struct asn1_string_st'}"
    no_match: ["key.c:9:8: error: invalid use of incomplete typedef 'Key'"]

- id: openssl.mixed-versions
  title: The OpenSSL headers and library are different versions
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'undefined (?:reference to [`'']|symbol: )(?:SSL_get1?_peer_certificate|EVP_PKEY_(?:get_)?(?:base_id|size|id)|EVP_MD_(?:get_)?size|EVP_CIPHER_CTX_(?:get_)?block_size|FIPS_mode|SSL_library_init|SSLv23_\w*method|EVP_KDF_ctrl)\b'
  fix: >-
    This function was renamed or removed in OpenSSL 1.1 or 3.0, so the code was compiled against one version and is
    linked or loaded with another. Rebuild it against a single installation (`-DOPENSSL_ROOT_DIR` with CMake), and keep
    other copies, such as conda's or one built by hand, off the library search path.
  links: ['https://manpages.ubuntu.com/manpages/noble/man7/migration_guide.7ssl.html']
  examples:
    match: ["tls.c:(.text+0x21): undefined reference to `SSL_get_peer_certificate'"]
    no_match: ["tls.c:(.text+0x21): undefined reference to `SSL_new'"]

- id: boost.asio-removals
  title: The code uses interfaces that Boost has removed
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - "error: 'io_service' (?:in namespace|is not a member of) 'boost::asio'"
      - "error: 'boost::asio::io_service' has not been declared"
      - "no (?:type|member) named 'io_service' in namespace 'boost::asio'"
      - 'error: ''?boost/asio/io_service\.hpp'
      - "error: '(?P<name>deadline_timer|io_service)' (?:in namespace|is not a member of) '(?:boost::)?asio'"
      - "no (?:type|member) named '(?P<name>deadline_timer)' in namespace 'boost::asio'"
      - "boost::asio::.{0,300}has no member named '(?:get_io_service|expires_from_now)'"
      - "error: '(?P<name>child|ipstream|search_path|std_out)' (?:in namespace|is not a member of) '(?:boost::process|bp)'"
      - "no (?:type|member) named '(?P<name>child|ipstream|search_path|std_out)' in namespace 'boost::process"
  fix:
    - fix: >-
        Boost 1.89 no longer includes `deadline_timer` from `<boost/asio.hpp>`. Include
        `<boost/asio/deadline_timer.hpp>`, or move to `steady_timer`.
      when: {captures: {name: 'deadline_timer'}}
    - fix: >-
        Boost 1.88 made version 2 of Boost.Process the default. Include the headers under `boost/process/v1/` and use
        `boost::process::v1`, or build with Boost 1.87 or older.
      when: {captures: {name: 'child|ipstream|search_path|std_out'}}
    - fix: >-
        Boost 1.87 removed Asio's old names. Replace `get_io_service()` (gone since 1.70) with `get_executor()`,
        `expires_from_now` with `expires_after`, `io_service` with `io_context`, `io_service::work` with
        `executor_work_guard` and `address::from_string` with `make_address`, or update to a release that has. Until
        then, build with Boost 1.86 or older.
      fallback: true
  links: ['https://github.com/chriskohlhoff/asio/issues/1653']
  examples:
    match:
      - "net.h:9:16: error: 'io_service' in namespace 'boost::asio' does not name a type"
      - "timer.h:9:18: error: 'deadline_timer' in namespace 'boost::asio' does not name a type"
    no_match: ["net.h:9:16: error: 'io_context' in namespace 'boost::asio' does not name a type"]

- id: boost.filesystem-removals
  title: Boost 1.85 removed deprecated parts of Filesystem
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - 'error: ''?boost/filesystem/convenience\.hpp'
      - 'error: ''(?:boost::filesystem::|fs::)?(?:copy_option|basename|extension|change_extension|complete)'' is not a member of ''boost::filesystem'''
      - 'no member named ''(?:copy_option|basename|extension|change_extension|complete|leaf|branch_path|is_complete)'' in (?:namespace )?''boost::filesystem'
      - 'boost::filesystem::path'' has no member named ''(?:leaf|branch_path|is_complete|normalize)'''
  fix: >-
    Use the current names: `path::stem()`, `extension()`, `replace_extension()`, `filename()`, `parent_path()`, `is_absolute()` and `copy_options`.
    Or update to a release that does, or build with Boost 1.84 or older.
  examples:
    match: ['io.cpp:3:10: fatal error: boost/filesystem/convenience.hpp: No such file or directory']
    no_match:
      - 'io.cpp:3:10: fatal error: boost/filesystem.hpp: No such file or directory'
      - "io.cpp:3:10: error: 'exist' is not a member of 'boost::filesystem'"

- id: protobuf.generated-code-mismatch
  title: Generated Protobuf code does not match the library
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'This program (?:was compiled against|requires) version [\d.]+ of the Protocol Buffer runtime'
      - 'error:? .{0,30}This file was generated by an? (?:older|newer) version of protoc'
      - 'error:? .{0,30}Protobuf C\+\+ gencode is built with an incompatible version'
      - 'error: ''?google/protobuf/(?:runtime_version\.h|port_def\.inc)'
  fix: >-
    The `.pb.h` files were made by a `protoc` of another version than the Protobuf headers in use. Regenerate them with the matching `protoc`, in a
    clean build. `which -a protoc` shows whether a second one, such as conda's, comes first.
  links: ['https://protobuf.dev/support/cross-version-runtime-guarantee']
  examples:
    match: ['api.pb.h:17:2: error: #error This file was generated by an older version of protoc which is']
    no_match:
      - '// Generated by the protocol buffer compiler.  DO NOT EDIT!'
      - 'In file included from google/protobuf/port_def.inc:12, from error.pb.cc:4:'

- id: protobuf.needs-abseil
  title: Protobuf 22 and later also need Abseil's libraries
  category: link-error
  priority: specific
  audience: code
  match: 'undefined reference to (?:symbol )?[`''](?:absl::lts_\d+::log_internal::|_ZN4absl\w{1,20}12log_internal)'
  fix: >-
    Take the link flags from Protobuf itself: `pkg-config --libs protobuf`, or `find_package(Protobuf CONFIG)` with the target
    `protobuf::libprotobuf`. Abseil must be the version that Protobuf was built with, and use the same C++ standard.
  examples:
    match:
      - "api.pb.cc:(.text+0x90): undefined reference to `absl::lts_20240116::log_internal::LogMessageFatal::~LogMessageFatal()'"
    no_match:
      - "main.cc:(.text+0x90): undefined reference to `absl::lts_20240116::StrCat()'"
      - "api.pb.cc:(.text+0x90): undefined reference to `google::protobuf::internal::ArenaStringPtr::Set()'"

- id: fmt.stricter-formatting
  title: The code was written for an older fmt
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'error: .{0,200}Cannot format an argument\. To make type T formattable'
      - 'error: .{0,400}type_is_unformattable_for<'
      - 'error: (?:''join'' is not a member of|no member named ''join'' in namespace) ''fmt'''
      - 'error: passing ''const fmt::v1\d::formatter<.{1,600}discards qualifiers'
  fix: >-
    fmt 9 stopped using `operator<<` implicitly (add `fmt::ostream_formatter`), 10 stopped converting enums (use `fmt::underlying`), and 11 moved
    `fmt::join` to `<fmt/ranges.h>` and needs `format()` to be `const`. Update this code, or build with the fmt version that it expects.
  examples:
    match: ["log.cpp:9:30: error: 'join' is not a member of 'fmt'"]
    no_match:
      - "log.cpp:9:30: error: 'join' is not a member of 'util'"
      - "log.cpp:9:30: error: 'joined' is not a member of 'fmt'"

- id: ffmpeg.removed-api
  title: The code was written for an older FFmpeg
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - "error: .{0,40}'(?:av_register_all|avcodec_register_all|avcodec_(?:de|en)code_(?:video2|audio[24])|av_free_packet|avcodec_close|av_get_default_channel_layout|CODEC_FLAG_GLOBAL_HEADER)'"
      - "error: '(?:const )?AV(?:CodecContext|Frame|CodecParameters|Stream)'.{0,60} has no member named '(?:channels|channel_layout|codec|key_frame|pkt_duration)'"
      - "error: no member named '(?:channels|channel_layout|codec|key_frame|pkt_duration)' in '(?:struct )?AV"
      - 'error: .{0,40}''FF_(?:PROFILE|LEVEL)_\w+'''
      - 'error: ''?libavcodec/avfft\.h'
  fix: >-
    FFmpeg removes deprecated interfaces in each major release: 5.0 dropped `av_register_all`, `AVStream.codec` and the
    old decode calls, 7.0 replaced `channels` and `channel_layout` with `ch_layout`, and 8.0 renamed `FF_PROFILE_*` to
    `AV_PROFILE_*` and dropped `avcodec_close` (use `avcodec_free_context`) and `avfft.h`. Update this code to a release
    that supports your FFmpeg, or build against the older FFmpeg that it expects.
  links: ['https://github.com/punesemu/puNES/pull/444']
  examples:
    match:
      - "audio.c:30:12: error: 'AVCodecContext' has no member named 'channels'"
      - "enc.c:27:26: error: 'FF_PROFILE_UNKNOWN' undeclared (first use in this function)"
      - 'fft.c:18:10: fatal error: libavcodec/avfft.h: No such file or directory'
    no_match:
      - "audio.c:30:12: error: 'Mixer' has no member named 'channels'"
      - "audio.c:30:12: error: 'AVCodecContext' has no member named 'ch_layout'"

- id: opencv.legacy-api
  title: The code was written for OpenCV 2 or 3
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - 'error: .{0,30}''CV_(?:LOAD_IMAGE_\w+|BGR2\w+|RGB2\w+|GRAY2\w+|CAP_PROP_\w+|WINDOW_\w+|FILLED|AA|THRESH_\w+|INTER_\w+)'''
      - 'error: ''?opencv/(?:cv|highgui|cxcore)\.h'
  fix: >-
    OpenCV 4 dropped the old C names and the `opencv/` headers. Include `<opencv2/opencv.hpp>` and use the C++ constants, such as `cv::IMREAD_COLOR`,
    `cv::COLOR_BGR2GRAY` and `cv::CAP_PROP_FPS`, or build against OpenCV 3.
  examples:
    match: ["view.cpp:8:30: error: 'CV_LOAD_IMAGE_COLOR' was not declared in this scope"]
    no_match:
      - "view.cpp:8:30: error: 'CV_8UC3' was not declared in this scope"
      - 'error.cpp:8:30: warning: "CV_AA" redefined'

- id: cpython.removed-c-api
  title: An extension uses parts of Python's C API that have changed
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'error:? .{0,50}\blongintrepr\.h'
      - 'error.{0,200}(?:has no member named|no member named|is not a member of) ''(?:ob_digit|tp_print|curexc_(?:type|value|traceback)|exc_(?:type|value|traceback)|use_tracing|ma_version_tag|_longobject|_typeobject)'''
      - 'error: .{0,60}incomplete (?:type|typedef|definition of type) ''(?:PyFrameObject|struct _frame)'''
      - 'error.{0,200}(?:too few arguments to function|does not take 5 arguments).{0,30}_PyLong_AsByteArray'
      - 'error: .{0,60}''(?:PyUnicode_(?:AS_UNICODE|GET_SIZE|FromUnicode|AsUnicode|WSTR_LENGTH)|PyEval_(?:CallObject\w*|CallFunction|CallMethod)|_PyGen_Send|_PyUnicode_get_wstr_length|_PyInterpreterState_GetConfig|PyObject_As(?:Read|Write|Char)Buffer|_PyDict_SetItem_KnownHash)'''
  fix: >-
    This code is older than your Python: 3.11 hid `longintrepr.h` and the frame structure, 3.12 changed integers, strings and the thread state, and 3.13
    removed more. Upgrade the package that fails to build, or relax its pin, so that you get a release for this Python. Otherwise use the older
    Python that it supports. If it is your Cython code, regenerate the C files with a current Cython.
  examples:
    match:
      - 'fast.c:198:12: fatal error: longintrepr.h: No such file or directory'
      - "fast.c:900:55: error: 'PyLongObject' {aka 'struct _longobject'} has no member named 'ob_digit'"
    no_match:
      - "fast.c:90:5: warning: 'tp_print' is deprecated [-Wdeprecated-declarations]"
      - "error.c:40:3: warning: '_PyGen_Send' is deprecated"

- id: glibc.const-preserving-functions
  title: glibc 2.43 changed the string search functions
  category: version-mismatch
  priority: specific
  audience: code
  match:
    - {any: ["error: (?:assignment|initialization|return) discards 'const' qualifier", 'error: (?:assigning to|initializing) ''char \*'' (?:from|with an expression of type) ''const char \*'' discards', 'error: expected identifier or ''\('' before ''(?P<keyword>_Generic)'''], cause: true}
    - {pattern: '\b(?:strchr|strrchr|strstr|strpbrk|memchr|wmemchr|bsearch|wcschr|wcsrchr|wcsstr) ?\(', within: 1}
  fix:
    - fix: >-
        glibc 2.43 defines `strchr`, `memchr`, `bsearch` and their kin as macros, so redeclaring one fails. Update this
        code (or its bundled gnulib), or put the function's name in parentheses in the declaration.
      when: {captures: {keyword: '_Generic'}}
    - fix: >-
        From glibc 2.43, `strchr`, `strstr` and their kin return a `const` pointer for a `const` argument. Declare the
        variable `const char *`, or cast the result. To build as it is, add `-Wno-error=discarded-qualifiers` to
        `CFLAGS` (for Clang, `-Wno-error=incompatible-pointer-types-discards-qualifiers`).
      fallback: true
  links: ['https://github.com/rockowitz/ddcutil/pull/578']
  examples:
    match:
      - |
        url.c:31:15: error: initialization discards 'const' qualifier from pointer target type [-Werror=discarded-qualifiers]
           31 |     char *p = strchr(text, ',');
    no_match:
      - |
        url.c:31:15: error: initialization discards 'const' qualifier from pointer target type [-Werror=discarded-qualifiers]
           31 |     char *p = text;

- id: openssl.engine-removed
  title: This OpenSSL has no ENGINE interface
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'error: ''?openssl/engine\.h''?(?:: No such file| file not found)'
      - 'undefined (?:reference to [`'']|symbol: )ENGINE_(?:by_id|init|free|finish|load_\w+)\b'
  fix: >-
    OpenSSL 4.0 removed engines, and RHEL 10 turns them off. Update this code, turn off its engine option, or guard the
    include and the calls with `#ifndef OPENSSL_NO_ENGINE`. Fedora 41 and later package the header of OpenSSL 3 apart,
    as `openssl-devel-engine`. If no OpenSSL headers are installed at all, install `libssl-dev` or `openssl-devel`.
  links: ['https://github.com/apache/pulsar-client-cpp/issues/573']
  examples:
    match: ['crypto.h:23:10: fatal error: openssl/engine.h: No such file or directory']
    no_match:
      - 'crypto.h:23:10: fatal error: openssl/ssl.h: No such file or directory'
      - "main.c:(.text+0x9): undefined reference to `ENGINE_start'"

- id: tbb.removed-in-2021
  title: The code was written for TBB 2020 or older
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'error: ''?tbb/(?:task_scheduler_init|tbb_stddef|atomic|mutex|pipeline|tbb_thread|parallel_do|recursive_mutex)\.h'
      - "error: '(?:tbb::task' has not been declared|(?:task|task_scheduler_init|atomic)' (?:is not a member of|in namespace) 'tbb')"
      - 'tbb/tbb_stddef\.h" cannot be read'
  fix: >-
    oneTBB 2021 removed `tbb_stddef.h`, `task_scheduler_init` (use `global_control`), `tbb::atomic` (use `std::atomic`)
    and `tbb::task`. Update this code, and use `find_package(TBB CONFIG)` instead of a bundled `FindTBB.cmake`, or build
    against TBB 2020. If TBB is not installed at all, install it first (`libtbb-dev` on Debian or Ubuntu).
  links: ['https://github.com/kahypar/mt-kahypar/issues/106']
  examples:
    match: ['init.h:31:10: fatal error: tbb/task_scheduler_init.h: No such file or directory']
    no_match:
      - 'init.h:31:10: fatal error: tbb/parallel_for.h: No such file or directory'
      - "init.cpp:3:6: error: 'parallel_fr' is not a member of 'tbb'"

- id: webkitgtk.api-4-0-removed
  title: WebKitGTK 4.0 is missing, and current distributions ship only 4.1
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - '(?:ackage|library) [`'']?(?:webkit2gtk|javascriptcoregtk)-4\.0[`'']?(?: was not found| found| required by crate|, required by .{1,60} not found| not found)'
      - '(?:locate package |Package ''|Depends: )libwebkit2gtk-4\.0-(?:dev|37)\b'
      - 'lib(?:webkit2gtk|javascriptcoregtk)-4\.0\.so\.\d+: cannot open shared'
  fix: >-
    Ubuntu 24.04 and Debian 13 dropped WebKitGTK's 4.0 interface. Use a release of the program made for 4.1, or switch
    the build to `webkit2gtk-4.1` and install `libwebkit2gtk-4.1-dev` (Tauri 2 uses it; Wails needs `-tags webkit2_41`).
    On Ubuntu 22.04 or Debian 12, install `libwebkit2gtk-4.0-dev`.
  links: ['https://github.com/unxsist/jet-pilot/issues/11']
  examples:
    match:
      - 'E: Unable to locate package libwebkit2gtk-4.0-dev'
      - 'Package webkit2gtk-4.0 was not found in the pkg-config search path.'
    no_match: ['Package webkit2gtk-4.1 was not found in the pkg-config search path.']

- id: rapidjson.release-too-old
  title: RapidJSON 1.1.0 does not compile with this compiler
  category: version-mismatch
  priority: specific
  audience: known-bug
  match:
    any:
      - "assignment of read-only member 'rapidjson::GenericStringRef"
      - 'document\.h:\d+:\d+: error: cannot assign to non-static data member ''length'''
  fix: >-
    GCC 14 and Clang 19 reject an unused `GenericStringRef::operator=` in RapidJSON 1.1.0. Update the copy to a current
    commit of RapidJSON, which has had no release since, or delete that operator from `document.h`.
  links: ['https://github.com/Tencent/rapidjson/issues/2277']
  examples:
    match: ["document.h:319:82: error: assignment of read-only member 'rapidjson::GenericStringRef<CharType>::length'"]
    no_match:
      - "a.cpp:3:2: error: assignment of read-only member 'Text::length'"
      - "a.cpp:9:8: error: assignment of read-only member 'Node::name', a rapidjson::GenericStringRef"

- id: opencv.contrib-missing
  title: OpenCV was built without its extra modules
  category: missing-dependency
  priority: specific
  audience: setup
  match: '(?:error|include file): ''?opencv2/(?:xfeatures2d|ximgproc|tracking|face|cuda\w+|nonfree)(?:/\w+)?\.hpp'
  fix: >-
    This header belongs to `opencv_contrib`. Build OpenCV with `-DOPENCV_EXTRA_MODULES_PATH=opencv_contrib/modules`,
    from the same version of both, and with `-DWITH_CUDA=ON` for the CUDA modules. From OpenCV 4.4, SIFT is in the main
    `features2d` module.
  examples:
    match: ['a.cpp:1:10: fatal error: opencv2/xfeatures2d.hpp: No such file or directory']
    no_match:
      - 'a.cpp:1:10: fatal error: opencv2/features2d.hpp: No such file or directory'
      - 'In file included from /usr/include/opencv4/opencv2/tracking.hpp:9,'

- id: boost.bind-placeholders
  title: The placeholders of bind are no longer global
  category: version-mismatch
  audience: code
  match:
    any:
      - 'error: ''_[12]'' was not declared in this scope'
      - 'error: use of undeclared identifier ''_[12]'''
      - 'error C2065: ''_[12]'''
  fix: >-
    Since Boost 1.73, its headers no longer put `_1` in the global namespace for you. Include `<boost/bind/bind.hpp>`
    and write `boost::placeholders::_1`. With `std::bind`, write `std::placeholders::_1`.
  examples:
    match:
      - 'a.cpp:9:55: error: ''_1'' was not declared in this scope'
    no_match: ['a.cpp:9:55: error: ''x_1'' was not declared in this scope']

- id: opengl.header-order
  title: An OpenGL header was included before the loader
  category: compile-error
  priority: specific
  audience: code
  match:
    any:
      - 'error:? .{0,30}(?:gl\.h included before glew\.h|OpenGL (?:\(gl\.h\) )?header already included)'
  fix: >-
    Include `glew.h` or `glad.h` before GLFW, SDL or any other header that brings in OpenGL. For GLFW, defining
    `GLFW_INCLUDE_NONE` works too.
  examples:
    match: ['glew.h:85:2: error: #error gl.h included before glew.h']
    no_match: ['#include <GL/glew.h>', 'glew.h:85:2: warning: gl.h included before glew.h [-Wno-error]']

- id: glm.experimental
  title: An experimental part of GLM is not enabled
  category: configuration
  priority: specific
  audience: code
  match: 'error:? .{0,20}GLM: GLM_GTX_\w+ is an experimental extension'
  fix: >-
    GLM refuses its `gtx` headers by default. Compile with `-DGLM_ENABLE_EXPERIMENTAL`.
  examples:
    match:
      - 'hash.hpp:16:3: error: #error "GLM: GLM_GTX_hash is an experimental extension and may change in the future."'
    no_match:
      - 'note: #pragma message: GLM: GLM_GTX_hash extension included'
      - "error.hpp:16:3: note: '#pragma message: GLM: GLM_GTX_hash is an experimental extension'"

- id: opencv.no-gui
  title: This OpenCV was built without windows
  category: missing-dependency
  priority: exact
  audience: setup
  match: 'Rebuild the library with Windows, GTK\+ 2\.x or (?:Cocoa|Carbon) support'
  fix: >-
    With pip, the headless package is in use: run `pip uninstall opencv-python-headless opencv-python`, then `pip
    install opencv-python`. For a build from source, install `libgtk-3-dev` and `pkg-config`, and configure again. On a
    server, write images with `imwrite` instead.
  examples:
    match:
      - 'error: (-2:Unspecified error) The function is not implemented. Rebuild the library with Windows, GTK+ 2.x or Cocoa support.'
    no_match:
      - 'error: (-2:Unspecified error) could not find a writer for the specified extension'
      - 'Rebuild the library with Windows or Linux support for GTK'

- id: hdf5.mixed-versions
  title: The HDF5 headers and library differ in version
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'HDF5 library version mismatched error'
  fix: >-
    Rebuild or reinstall the program or package against the HDF5 that it loads, and take other copies off the library
    search path. With Python, install `h5py`, `netCDF4` and `hdf5` all from the same source, conda or pip.
  examples:
    match: ['Warning! ***HDF5 library version mismatched error***']
    no_match: ['HDF5 Version: 1.14.3', 'HDF5 library version mismatched headers are allowed, so this is no error']
