- id: c.implicit-declaration
  title: A function is called without a declaration
  category: compile-error
  audience: setup
  match:
    any:
      - 'error: implicit declaration of function ''(?P<std_name>\w{1,100})'''
      - 'error: (?:call to undeclared|implicitly declaring) (?:library )?function ''(?P<std_name>\w{1,100})'''
  fix:
    - fix: >-
        GCC 14, Clang 16 and Xcode 12 made this an error. Add `{std_name.include}` to that file. To build without
        changing it, add `-Wno-error=implicit-function-declaration` to `CFLAGS`.
      audience: code
    - fix: >-
        GCC 14, Clang 16 and Xcode 12 made this an error. Include the header that declares {std_name}. If the function
        exists and only its declaration is missing, `-Wno-error=implicit-function-declaration` in `CFLAGS` builds as
        before. If it belongs to a library, the installed version may not have it.
      unless: {present: '(?:/var/lib/dkms/|scripts/Makefile\.build|CC \[M\]|drivers/[\w/.-]{1,200}\.[ch]:\d)'}
      fallback: true
  links: ['https://www.gnu.org/software/gcc/gcc-14/porting_to.html']
  examples:
    match:
      - "main.c:2:3: error: implicit declaration of function 'strlen' [-Wimplicit-function-declaration]"
      - "main.c:2:3: error: call to undeclared function 'run'; ISO C99 and later do not support implicit function declarations"
    no_match:
      - "main.c:2:3: warning: implicit declaration of function 'strlen' [-Wimplicit-function-declaration]"
      - "error.c:2:3: warning: implicit declaration of function 'strlen' [-Wimplicit-function-declaration]"

- id: c.stricter-types
  title: Newer compilers reject this old C construct
  category: compile-error
  audience: setup
  match: 'error: .{1,1500}\[-W(?P<warning>incompatible-(?:function-)?pointer-types|int-conversion|implicit-int|return-mismatch|declaration-missing-parameter-type)\]'
  fix: >-
    GCC 14 and Clang 15 and 16 turned this warning into an error. To build as before, add `-Wno-error={warning}` to `CFLAGS`, or use an older
    compiler. The repair is to correct the type on this line, which a newer release of the code may have done.
  links: ['https://www.gnu.org/software/gcc/gcc-14/porting_to.html']
  examples:
    match:
      - "main.c:4:9: error: assignment to 'int *' from incompatible pointer type 'long int *' [-Wincompatible-pointer-types]"
      - "main.c:1:1: error: type specifier missing, defaults to 'int'; ISO C99 and later do not support implicit int [-Wimplicit-int]"
    no_match:
      - "main.c:4:9: warning: assignment to 'int *' from incompatible pointer type 'long int *' [-Wincompatible-pointer-types]"
      - "error.c:4:9: warning: assignment to 'int *' from incompatible pointer type 'long int *' [-Wincompatible-pointer-types]"

- id: c.kernel-interface-changed
  title: The module does not support this kernel
  category: version-mismatch
  audience: setup
  match: '\.[ch]:\d+:\d+: error: (?:implicit declaration of function|too (?:few|many) arguments to function|.{1,300}(?:incompatible pointer type|has no member named))'
  when: {present: '(?:dkms|DKMS|/lib/modules/\S{1,100}/build|Entering directory ''/usr/src/(?:linux-headers-|kernels/))'}
  fix: >-
    The kernel's internal interfaces change between releases, and this module was written for other ones. Use a release of the module that supports
    your kernel, or boot a kernel that it supports. Silencing the error would not give a working module.
  examples:
    match: ["make[1]: Entering directory '/usr/src/linux-headers-6.8.0-45-generic'\ndrv.c:40:9: error: implicit declaration of function 'strlcpy' [-Werror=implicit-function-declaration]"]
    no_match: ["main.c:40:9: error: implicit declaration of function 'strlcpy' [-Werror=implicit-function-declaration]"]

- id: c.c23-keywords
  title: The code defines names that C23 reserves
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - "error: 'bool' cannot be defined via 'typedef'"
      - "error: cannot use keyword '(?:false|true|bool|nullptr|constexpr)' as enumeration constant"
      - "note: '(?:bool|true|false|nullptr|constexpr)' is a keyword with '-std=c23'"
      - '\.[ch]:\d+:\d+: error: expected (?:identifier before ''(?:false|true)''|'';'', identifier or ''\('' before ''bool''|identifier or ''\('' before ''(?:bool|true|false|nullptr|constexpr)'')'
  fix: >-
    GCC 15 compiles C as C23 by default, where `bool`, `true` and `false` are keywords. Add `-std=gnu17` to `CFLAGS` to build as before. To repair
    it, remove the project's own definitions and include `<stdbool.h>`.
  links: ['https://www.gnu.org/software//gcc/gcc-15/porting_to.html']
  examples:
    match:
      - "types.h:3:13: error: 'bool' cannot be defined via 'typedef'"
      - "types.h:7:15: error: expected identifier before 'false'"
    no_match:
      - "types.h:3:1: error: unknown type name 'bool'"
      - "types.h:3:13: error: 'wchar_t' cannot be defined via 'typedef' of bool"

- id: c.c23-empty-parameters
  title: In C23, empty parentheses declare no parameters
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - '\.[chy]:\d+:\d+: error: too many arguments to function .{1,200}; expected 0, have \d'
      - '\.[chy]:\d+:\d+: error: conflicting types for ''\w+''; have ''[\w *]{1,60}\(void\)'''
      - 'error: .{1,600}\(\*\)\(void\)''.{0,400}\[-Wincompatible-pointer-types\]'
  fix: &declare-parameters >-
    GCC 15 compiles C as C23 by default, where `int f();` means `int f(void);`. If the code built with an older compiler, add `-std=gnu17` to
    `CFLAGS`. To repair it, give the declaration or function pointer its real parameters.
  links: ['https://www.gnu.org/software//gcc/gcc-15/porting_to.html']
  examples:
    match: ["main.c:5:3: error: too many arguments to function 'run'; expected 0, have 2"]
    no_match: ["main.c:5:3: error: too many arguments to function 'run'; expected 1, have 2"]

- id: c.c23-conflicting-declaration
  title: In C23, empty parentheses declare no parameters
  category: version-mismatch
  priority: specific
  audience: code
  match:
    - any:
        - 'error: conflicting types for '
        - 'error: passing argument \d+ of .{1,200} from incompatible pointer type'
      cause: true
    - any:
        - 'note: previous declaration of ''\w+'' with type ''[\w *]{1,60}\(void\)'''
        - 'note: expected ''.{1,100}\(\*\)\(void\)''.{0,3} but argument is of type'
      within: 6
  when: {absent: '\d \| .{1,200}\(void\);'}
  fix: *declare-parameters
  links: ['https://www.gnu.org/software//gcc/gcc-15/porting_to.html']
  examples:
    match:
      - |
        run.c:2:5: error: conflicting types for 'run'; have 'int(int)'
        run.c:1:5: note: previous declaration of 'run' with type 'int(void)'
      - |
        a.c:9:5: error: passing argument 1 of 'run' from incompatible pointer type [-Wincompatible-pointer-types]
        a.h:2:10: note: expected 'void (*)(void)' but argument is of type 'void (*)(int)'
    no_match:
      - |
        run.c:2:5: error: conflicting types for 'run'; have 'int(int)'
        run.c:1:5: note: previous declaration of 'run' with type 'int(void)'
            1 | int run(void);

- id: c.needs-c99
  title: The compiler defaults to C89
  category: version-mismatch
  priority: specific
  audience: code
  match: 'error: ''for'' loop initial declarations? (?:are only allowed in|used outside) C99'
  fix: GCC before 5 defaults to C89. Add `-std=gnu99` to `CFLAGS`, or use a newer compiler.
  examples:
    match: ["main.c:2:3: error: 'for' loop initial declarations are only allowed in C99 or C11 mode"]
    no_match:
      - "main.c:2:3: error: expected ';' before 'for'"
      - "error.c:2:3: warning: ISO C90 does not support 'for' loop initial declarations [-Wc90-c99-compat]"

- id: c.c23-own-bool
  title: The code defines bool, which is a keyword in C23
  category: version-mismatch
  priority: specific
  audience: code
  match:
    - any:
        - 'error: two or more data types in declaration specifiers'
        - 'error: cannot combine with previous ''[\w -]{1,20}'' declaration specifier'
      cause: true
    - {pattern: 'typedef .{1,40}\bbool;', within: 1}
  fix: >-
    GCC 15 compiles C as C23 by default, where `bool` is a keyword. Add `-std=gnu17` to `CFLAGS` to build as before. To
    repair it, or if that does not help, remove this `typedef` and include `<stdbool.h>`.
  links: ['https://github.com/tytso/e2fsprogs/issues/202']
  examples:
    match:
      - |
        db.c:13:13: error: two or more data types in declaration specifiers
           13 | typedef int bool;
    no_match:
      - |
        db.c:13:13: error: two or more data types in declaration specifiers
           13 | int char x;

- id: c.needs-posix-declarations
  title: Strict ISO mode hides a POSIX or GNU declaration
  category: compile-error
  audience: code
  match:
    any:
      - 'error: storage size of ''(?:hints|sa|act|sigact)'' isn''t known'
      - 'error: ''(?:CLOCK_(?:MONOTONIC|REALTIME)|MAP_ANONYMOUS|O_DIRECT|RTLD_NEXT|SA_RESTART|AI_PASSIVE|DT_DIR)'' undeclared'
  fix: >-
    `-std=c99` and `-std=c11` hide names outside ISO C. Compile with `-D_GNU_SOURCE`, or define it before the first
    `#include`. Check also that the header is included: `<netdb.h>` for `addrinfo`, `<signal.h>` for `sigaction`,
    `<time.h>` for the clocks.
  examples:
    match:
      - 'net.c:12:21: error: storage size of ''hints'' isn''t known'
    no_match: ['net.c:12:21: error: storage size of ''table'' isn''t known']

- id: c.needs-gnu-extensions
  title: Strict ISO mode turns off a GNU keyword
  category: compile-error
  audience: code
  match:
    any:
      - 'error: ''asm'' undeclared'
      - 'error: (?:implicit declaration of|call to undeclared) function ''(?:asm|typeof)'''
  fix: >-
    Compile with `-std=gnu11` instead of `-std=c11` or `-std=c99`, or write `__asm__` and `__typeof__`.
  examples:
    match:
      - 'a.c:9:5: error: ''asm'' undeclared (first use in this function)'
    no_match: ['a.c:9:5: error: ''wasm'' undeclared (first use in this function)']
