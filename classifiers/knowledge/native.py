"""Which library defines a symbol, and which header declares a standard name.

Source: model-written from the C, C++ and POSIX standards and each library's public names. Date: 2026-12-25.
The tests compile every standard name with its header, and link a sample of the symbols.
"""

import re
from collections.abc import Mapping

_MATH = (
    "a?(?:sin|cos|tan)h?|atan2|sincos|exp(?:2|10|m1)?|log(?:2|10|1p)?|pow|sqrt|cbrt|hypot|ceil|floor|trunc"
    "|l{0,2}round|l{0,2}rint|nearbyint|fmod|fmin|fmax|fma|erfc?|[lt]gamma|remainder|nextafter"
)
_BOOST = "system filesystem program_options iostreams serialization chrono locale"

# (a pattern for the whole name, the library, its flags). The first that fits wins.
SYMBOLS = (
    (f"(?:{_MATH})[fl]?", "the maths library", "-lm"),
    (r"pthread_\w+|sem_(?:init|wait|post|destroy|open|timedwait|trywait)", "POSIX threads", "-pthread"),
    ("dl(?:open|sym|close|error|addr)", "the dynamic loader's library", "-ldl"),
    ("shm_(?:open|unlink)|clock_gettime|timer_(?:create|settime|delete)", "the real-time library", "-lrt"),
    ("openpty|forkpty", "libutil", "-lutil"),
    ("crypt(?:_r)?", "libcrypt", "-lcrypt"),
    (r"__atomic_\w+", "libatomic", "-latomic"),
    (r"(?:GOMP|omp|_kmpc|__kmpc)_\w+", "the OpenMP runtime", "-fopenmp"),
    (r"_?gfortran_\w+", "the Fortran runtime", "-lgfortran"),
    (r"__asan_\w+", "the AddressSanitizer runtime", "-fsanitize=address"),
    (r"__ubsan_\w+", "the UndefinedBehaviorSanitizer runtime", "-fsanitize=undefined"),
    (r"__tsan_\w+", "the ThreadSanitizer runtime", "-fsanitize=thread"),
    (r"__gcov_\w+|llvm_gcda_\w+", "the coverage runtime", "--coverage"),
    (r"std::(?:experimental::)?filesystem::.+", "the filesystem library of GCC 8 and older", "-lstdc++fs"),
    (
        r"(?:de|in)flate(?:Init2?_|End|Reset)?|gz(?:open|close|read|write|gets|dopen)(?:64)?|zlibVersion"
        "|compress(?:2|Bound)|uncompress|adler32|crc32",
        "zlib",
        "-lz",
    ),
    (r"BZ2_\w+", "bzip2", "-lbz2"),
    (r"lzma_\w+", "liblzma", "-llzma"),
    (r"ZSTD_\w+", "Zstandard", "-lzstd"),
    (r"LZ4F?_\w+", "LZ4", "-llz4"),
    (r"(?:SSL|TLS)_\w+|OPENSSL_init_ssl", "OpenSSL", "-lssl -lcrypto"),
    (
        r"(?:EVP|BIO|X509|PEM|CRYPTO|OPENSSL|BN)_\w+|SHA(?:1|256|512)_(?:Init|Update|Final)",
        "OpenSSL",
        "-lcrypto",
    ),
    (r"curl_(?:easy|multi|global|slist)_\w+", "libcurl", "-lcurl"),
    (r"sqlite3_\w+", "SQLite", "-lsqlite3"),
    (r"png_\w+", "libpng", "-lpng"),
    (r"jpeg_\w+", "libjpeg", "-ljpeg"),
    (r"XML_[A-Z]\w+", "Expat", "-lexpat"),
    (r"xml[A-Z]\w+", "libxml2", "-lxml2"),
    (r"ffi_(?:call|prep_\w+|type_\w+)", "libffi", "-lffi"),
    (r"__gmp[znqf]?_\w+", "GMP", "-lgmp"),
    (r"uuid_(?:generate\w*|parse|unparse\w*)", "libuuid", "-luuid"),
    (r"numa_(?:available|alloc\w*|free|max_node)", "libnuma", "-lnuma"),
    (r"libiconv(?:_open|_close)?", "libiconv", "-liconv"),
    (r"libintl_\w+", "gettext", "-lintl"),
    ("tget(?:ent|str|num|flag)|tputs|tgoto|setupterm|tigetnum|stdscr", "the terminfo library", "-ltinfo"),
    ("initscr|endwin|wrefresh|wgetch|printw|newwin|noecho", "ncurses", "-lncurses"),
    ("yywrap", "the Flex library", "-lfl"),
    ("readline|add_history", "Readline", "-lreadline"),
    ("X(?:Open|Close)Display|XCreate(?:Simple)?Window|XNextEvent|XInitThreads", "Xlib", "-lX11"),
    (r"glfw[A-Z]\w+", "GLFW", "-lglfw"),
    (r"cblas_\w+|[sdcz](?:gemm|gemv|axpy|scal)_", "BLAS", "-lblas"),
    ("[sdcz](?:gesv|getrf|getri|gesvd|potrf|geqrf)_|[sd]syev_", "LAPACK", "-llapack -lblas"),
    (r"tbb::.+", "oneTBB", "-ltbb"),
    (r"glut[A-Z]\w+", "GLUT", "-lglut"),
    (r"glu[A-Z]\w+", "GLU", "-lGLU"),
    (r"_*glew[A-Z]\w+", "GLEW", "-lGLEW"),
    (r"gl(?:Begin|Clear|ClearColor|Enable|Viewport|BindTexture|GetString)|glX[A-Z]\w+", "OpenGL", "-lGL"),
    (r"snd_(?:pcm|seq|mixer|ctl)_\w+", "ALSA", "-lasound"),
    (r"pcap_\w+", "libpcap", "-lpcap"),
    (r"libusb_\w+", "libusb", "-lusb-1.0"),
    (r"udev_(?:new|unref|device_\w+|enumerate_\w+)", "libudev", "-ludev"),
    (r"FT_[A-Z][a-z]\w+", "FreeType", "-lfreetype"),
    (r"gsl_\w+", "GSL", "-lgsl -lgslcblas"),
    (r"fftw_(?:plan_dft\w*|execute\w*|malloc|free|destroy_plan)", "FFTW", "-lfftw3"),
    (r"fmt::v\d+::.+", "fmt", "-lfmt"),
    (r"cv::.+", "OpenCV", "$(pkg-config --libs opencv4)"),
    (r"google::protobuf::.+", "Protobuf", "$(pkg-config --libs protobuf)"),
    (r"testing::.+", "GoogleTest", "-lgtest -pthread"),
    (r"YAML::.+", "yaml-cpp", "-lyaml-cpp"),
    (r"MPI_[A-Z]\w+|ompi_mpi_(?!cxx)\w+", "MPI, which `mpicc` and `mpicxx` link for you", "-lmpi"),
    (r"av(?:format|io)_\w+", "FFmpeg", "-lavformat -lavcodec -lavutil"),
    (r"avcodec_\w+", "FFmpeg", "-lavcodec -lavutil"),
    (r"sws_\w+", "FFmpeg", "-lswscale"),
    (r"SDL_(?!main)[A-Z]\w+", "SDL (version 2 is assumed here)", "-lSDL2"),
    (r"__aeabi_u?[il]div\w*|__u?(?:div|mod)di3", "GCC's support library", "-lgcc"),
    (r"k?CF[A-Z][a-z]\w+", "Apple's Core Foundation", "-framework CoreFoundation"),
    (r"k?Sec(?:Trust|Item|Key|Certificate|Random)\w+", "Apple's Security framework", "-framework Security"),
    (r"IO(?:Service|Registry|Object|Iterator)\w+", "Apple's IOKit", "-framework IOKit"),
    (r"SC(?:DynamicStore|Network)\w+", "Apple's System Configuration", "-framework SystemConfiguration"),
    (r"objc_(?:msgSend|retain|release|getClass)", "the Objective-C runtime", "-lobjc"),
    (
        "GetStockObject|CreateSolidBrush|BitBlt|SwapBuffers|(?:Choose|Set)PixelFormat",
        "Windows' GDI",
        "-lgdi32",
    ),
    ("backtrace(?:_symbols(?:_fd)?)?", "libexecinfo, on musl and the BSDs", "-lexecinfo"),
    ("argp_(?:parse|error|usage|failure)", "argp-standalone, on systems without glibc", "-largp"),
    ("fts_(?:open|read|close)", "musl-fts, on musl", "-lfts"),
    (r"SetupDi[A-Z]\w+", "Windows' setup API", "-lsetupapi"),
    (r"BCrypt[A-Z]\w+", "Windows' cryptography API", "-lbcrypt"),
    (r"Cert(?:Open|Close|Free|Find|Enum|Get)\w+", "Windows' certificate API", "-lcrypt32"),
    ("GetAdapters(?:Addresses|Info)", "Windows' IP helper API", "-liphlpapi"),
    ("time(?:GetTime|BeginPeriod|EndPeriod)", "Windows' multimedia API", "-lwinmm"),
    ("Co(?:Initialize(?:Ex)?|CreateInstance|TaskMemFree)", "Windows' COM library", "-lole32"),
    (r"WSA[A-Z]\w+|closesocket|ioctlsocket", "Winsock", "-lws2_32"),
    *((f"boost::{name}::.+", f"Boost's `{name}` library", f"-lboost_{name}") for name in _BOOST.split()),
)

_INTEGERS = " ".join(
    f"{sign}int{kind}{bits}_t"
    for sign in ("", "u")
    for kind in ("", "_fast", "_least")
    for bits in (8, 16, 32, 64)
)

# Names too likely to be a project's own, such as `read`, `time` and `index`, are left out.
C_HEADERS = {
    "assert.h": "assert",
    "ctype.h": "isalnum isalpha isdigit islower isprint isspace isupper isxdigit tolower toupper",
    "errno.h": "errno EAGAIN EINTR EINVAL ENOENT ENOMEM ERANGE",
    "float.h": "DBL_EPSILON DBL_MAX DBL_MIN FLT_EPSILON FLT_MAX FLT_MIN",
    "inttypes.h": "PRId64 PRIu32 PRIu64 PRIx64",
    "limits.h": "CHAR_BIT INT_MAX INT_MIN LLONG_MAX LONG_MAX LONG_MIN UINT_MAX ULONG_MAX",
    "math.h": "ceil cos fabs floor fmod isinf isnan log10 log2 pow sin sqrt",
    "signal.h": "SIGINT SIGTERM sig_atomic_t",
    "stdarg.h": "va_end va_list va_start",
    "stdbool.h": "bool false true",
    "stddef.h": "NULL offsetof ptrdiff_t size_t",
    "stdint.h": f"{_INTEGERS} intptr_t uintptr_t intmax_t uintmax_t SIZE_MAX INT32_MAX INT64_MAX UINT8_MAX"
    " UINT16_MAX UINT32_MAX UINT64_MAX",
    "stdio.h": "FILE fclose fflush fgets fopen fprintf fputs fread fwrite perror printf puts snprintf sprintf"
    " sscanf stderr stdout vsnprintf",
    "stdlib.h": "EXIT_FAILURE EXIT_SUCCESS abort abs atof atoi atol calloc exit free getenv malloc qsort rand"
    " realloc srand strtod strtol strtoul",
    "string.h": "memchr memcmp memcpy memmove memset strcat strchr strcmp strcpy strerror strlen strncmp"
    " strncpy strrchr strstr strtok",
    "time.h": "difftime gmtime localtime mktime strftime time_t",
}
POSIX_HEADERS = {
    "arpa/inet.h": "htonl htons inet_addr inet_ntoa inet_ntop inet_pton ntohl ntohs",
    "fcntl.h": "O_CREAT O_RDONLY O_RDWR fcntl",
    "libgen.h": "basename dirname",
    "strings.h": "bzero strcasecmp strncasecmp",
    "sys/ioctl.h": "ioctl",
    "sys/sysmacros.h": "makedev",
    "sys/time.h": "gettimeofday",
    "sys/types.h": "dev_t gid_t mode_t off_t pid_t ssize_t uid_t",
    "sys/wait.h": "waitpid",
    "unistd.h": "chdir close execvp fork getcwd getopt getpid getuid isatty lseek sleep unlink usleep",
}
CXX_HEADERS = {
    "algorithm": "all_of any_of copy_if copy_n count count_if fill_n find find_if for_each lower_bound max max_element"
    " min min_element none_of remove_if replace reverse shuffle sort stable_sort transform unique upper_bound",
    "array": "array",
    "atomic": "atomic atomic_bool atomic_int",
    "bitset": "bitset",
    "chrono": "chrono",
    "condition_variable": "condition_variable",
    "cstddef": "max_align_t nullptr_t",
    "deque": "deque",
    "exception": "current_exception exception_ptr rethrow_exception terminate",
    "fstream": "fstream ifstream ofstream",
    "functional": "bind function mem_fn placeholders ref reference_wrapper",
    "future": "async future promise",
    "iomanip": "put_time setfill setprecision setw",
    "iostream": "cerr cin cout endl",
    "iterator": "back_inserter istream_iterator ostream_iterator",
    "limits": "numeric_limits",
    "list": "list",
    "map": "map multimap",
    "memory": "make_shared shared_ptr unique_ptr weak_ptr",
    "mutex": "call_once lock_guard mutex once_flag recursive_mutex unique_lock",
    "numeric": "accumulate inner_product iota partial_sum",
    "queue": "priority_queue queue",
    "random": "mt19937 random_device uniform_int_distribution uniform_real_distribution",
    "set": "multiset set",
    "sstream": "istringstream ostringstream stringstream",
    "stdexcept": "invalid_argument length_error logic_error out_of_range overflow_error runtime_error",
    "string": "getline stoi string to_string wstring",
    "system_error": "error_code system_error",
    "thread": "this_thread thread",
    "tuple": "make_tuple tie tuple",
    "unordered_map": "unordered_map",
    "unordered_set": "unordered_set",
    "utility": "as_const exchange",
    "vector": "vector",
    **{name: name for name in ("any", "filesystem", "optional", "span", "string_view", "variant")},
}
# Safe to recognise without `std::`, as after `using namespace std`.
_UNQUALIFIED = (
    "all_of any_of copy_if find find_if for_each lower_bound max_element min_element numeric_limits remove_if"
    " runtime_error setfill setprecision setw sort stable_sort upper_bound"
)

_INCLUDES = {
    **{
        name: header
        for header, names in CXX_HEADERS.items()
        for name in names.split()
        if name in _UNQUALIFIED.split()
    },
    **{name: header for header, names in (C_HEADERS | POSIX_HEADERS).items() for name in names.split()},
    **{
        f"std::{name}": f"c{header.removesuffix('.h')}"
        for header, names in C_HEADERS.items()
        for name in names.split()
    },
    **{f"std::{name}": header for header, names in CXX_HEADERS.items() for name in names.split()},
}
# Compilers put the namespace last, as in 'sort' is not a member of 'std', so a capture may span both.
_NAME_BEFORE_STD = re.compile(r"""(\w+)['"].*['"]std""")
# MinGW's import prefix, and a symbol's version. An argument list stays: `log(char*)` is not C's `log`.
_DECORATION = re.compile(r"^_{1,2}imp_{1,2}|@.*")


def look_up(table: str, key: str | None, facts: Mapping[str, str]) -> Mapping[str, str]:
    if not key:
        return {}
    return _library_of(key) if table == "symbol" else _include_of(key)


def _library_of(symbol: str) -> Mapping[str, str]:
    name = _DECORATION.sub("", symbol)
    for pattern, library, flag in SYMBOLS:
        if re.fullmatch(pattern, name):
            return {"library": library, "flag": flag}
    return {}


def _include_of(name: str) -> Mapping[str, str]:
    qualified = _NAME_BEFORE_STD.fullmatch(name)
    header = _INCLUDES.get(f"std::{qualified[1]}" if qualified else name)
    return {"include": f"#include <{header}>"} if header else {}
