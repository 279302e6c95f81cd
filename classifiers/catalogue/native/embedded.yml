- id: embedded.region-overflow
  title: The program does not fit in the memory of the target
  category: resources
  priority: specific
  audience: setup
  match:
    any:
      - 'region [`'']?\w+''? overflowed by \d+ bytes'
      - 'will not fit in region [`'']'
  fix: >-
    Check that the board and the sizes in the linker script match your chip. Then shrink the program: compile with `-Os
    -ffunction-sections -fdata-sections`, and link with `-Wl,--gc-sections` (and `--specs=nano.specs` with newlib). For
    a RAM region, reduce static buffers, the heap or the stack.
  examples:
    match: ["ld: region `FLASH' overflowed by 2312 bytes"]
    no_match:
      - 'Memory region         Used Size  Region Size  %age Used'
      - "the ring's region overflowed by more than 16 bytes"

- id: embedded.float-abi
  title: The files use different floating-point conventions
  category: link-error
  priority: specific
  audience: setup
  match:
    any:
      - 'uses VFP register arguments, .{1,300} does not'
      - 'can''t link (?:soft|double|single)-float modules with'
      - 'fatal error: gnu/stubs-(?:soft|hard)\.h: No such'
  fix: >-
    Compile and link everything, libraries included, with the same `-mfloat-abi` and `-mfpu` (`-mabi` on RISC-V), from a
    clean tree. A `gnueabihf` toolchain needs `-mfloat-abi=hard`.
  examples:
    match: ['ld: error: app.elf uses VFP register arguments, libacme.a(a.o) does not']
    no_match:
      - 'Tag_ABI_VFP_args: VFP registers'
      - 'if "uses VFP register arguments, libacme.a(a.o) does not" in output:'

- id: embedded.riscv-extension
  title: A RISC-V extension must now be named
  category: version-mismatch
  priority: specific
  audience: code
  match: 'Error: unrecognized opcode `(?:csr[rwsc]|fence\.i)'
  fix: >-
    From binutils 2.38 these instructions are outside the base set. Append `_zicsr_zifencei` to `-march`, as in
    `-march=rv32imac_zicsr_zifencei`, or pass `-misa-spec=2.2`.
  links: ['https://github.com/riscv-collab/riscv-gnu-toolchain/issues/1280']
  examples:
    match: ["start.S:31: Error: unrecognized opcode `csrr a5,mhartid', extension `zicsr' required"]
    no_match:
      - "start.S:31: Error: unrecognized opcode `moov a5,a4'"
      - "start.S:31: Error: unrecognized opcode `csrx a5,mhartid'"

- id: embedded.no-system-calls
  title: The C library needs system calls that nothing supplies
  category: link-error
  audience: code
  match: 'undefined (?:reference to [`'']|symbol: )_(?:exit|sbrk|write|read|close|lseek|fstat|isatty|kill|getpid)\b'
  fix:
    - fix: >-
        CMake's test program cannot link for bare metal. In the toolchain file, set `CMAKE_TRY_COMPILE_TARGET_TYPE` to
        `STATIC_LIBRARY`, or add `--specs=nosys.specs` to the linker flags.
      when: {present: 'is not able to compile a simple test'}
      fallback: true
    - fix: >-
        On bare metal, newlib needs system calls from you. Link with `--specs=nosys.specs` for stubs
        (`--specs=rdimon.specs` for semihosting), or add a `syscalls.c` that defines them.
      fallback: true
  examples:
    match:
      - 'exit.c:(.text.exit+0x2c): undefined reference to `_exit'''
    no_match: ['a.c:(.text+0x2c): undefined reference to `_exit_code''']
