# Linking HIP programs.

- id: hip.device-symbol-undefined
  title: A device function is defined in another file
  category: link-error
  priority: specific
  match: 'lld: error: undefined (?:hidden|protected) symbol: (?!__|(?:exp|log|sin|cos|pow|sqrt)f?\b)'
  when: {present: ['amdgcn-link|offload-arch|hipcc']}
  audience: code
  fix: >-
    By default, each file's GPU code is linked alone. Pass `-fgpu-rdc` both when compiling and when linking, or move
    the `__device__` function's definition into a header.
  examples:
    match: ["lld: error: undefined hidden symbol: helper()\nclang: error: amdgcn-link command failed with exit code 1"]
    no_match: ["lld: error: undefined hidden symbol: expf\nclang: error: amdgcn-link command failed with exit code 1"]

- id: hip.math-errno
  title: GPU code was compiled with -fmath-errno
  category: link-error
  priority: exact
  match: 'lld: error: undefined hidden symbol: (?:exp|log|sin|cos|pow|sqrt)f?\b'
  when: {present: ['-fmath-errno']}
  audience: code
  fix: GPU code cannot set `errno`, so the call is left for a maths library that does not exist there. Remove `-fmath-errno`, or put `-Xarch_host` in front of it.
  links: [https://github.com/ROCm/ROCm/issues/3573]
  examples:
    match: ["hipcc -fmath-errno -c kernel.hip\nlld: error: undefined hidden symbol: logf"]
    no_match: ["hipcc -fmath-errno -c kernel.hip\nlld: error: undefined hidden symbol: logistic(float)"]

- id: hip.device-library-mismatch
  title: The GPU code was linked without the right device libraries
  category: version-mismatch
  priority: exact
  match: 'error: undefined (?:hidden |protected )?symbol: __(?:oclc|ocml|ockl)_'
  when: {absent: ['symbol: __ocml_\w{1,20}_rt[znp]_']}
  audience: setup
  fix:
    - fix: Compile with ROCm's own `amdclang++` or `hipcc`, or take Clang and `rocm-device-libs` from one release.
      check: '`hipcc -v` shows a Clang from the distribution, or bitcode from another ROCm'
    - fix: Remove `-nogpulib`. If you link the bitcode yourself, add the missing file, such as `oclc_abi_version_500.bc`.
      check: The build names `.bc` files or that flag
    - fix: Update the application, and use the HIP SDK or ROCm release that matches your driver.
      check: The error comes at run time, from an application that compiles its own kernels
  links: [https://github.com/ROCm/ROCm-Device-Libs/issues/84]
  examples:
    match: ['lld: error: undefined symbol: __oclc_ABI_version', 'lld: error: undefined hidden symbol: __ockl_get_group_id']
    no_match:
      - 'lld: error: undefined symbol: __cxa_throw'
      - 'lld: error: undefined hidden symbol: __ocml_mul_rtz_f32'

- id: hip.rounding-mode-intrinsic
  title: HIP does not implement this rounding mode
  category: version-mismatch
  priority: exact
  match: 'error: undefined (?:hidden |protected )?symbol: __ocml_\w{1,20}_rt[znp]_'
  audience: code
  fix: >-
    The code calls an intrinsic that ends in `_rz`, `_ru` or `_rd`, which ROCm's device library lacks. Use the `_rn`
    form, if rounding to the nearest value will do.
  links: [https://github.com/ROCm/ROCm/issues/3471]
  examples:
    match: ['lld: error: undefined hidden symbol: __ocml_mul_rtz_f32']
    no_match: ['lld: error: undefined hidden symbol: __ocml_sqrt_f32']

- id: hip.comgr-needs-system-tinfo
  title: ROCm's compiler library was linked against another libtinfo
  category: link-error
  priority: exact
  match: 'libamd_comgr\.so[\d.]*: undefined reference to .\w+@NCURSES'
  audience: setup
  fix: >-
    `libamd_comgr` needs the system's `libtinfo`, and the linker found a copy without symbol versions first, usually
    conda's. Build outside the conda environment, or add the system's `libtinfo.so.6` to the link line by its full path.
  links: [https://github.com/ROCm/ROCm/issues/3574]
  examples:
    match: ["/usr/bin/ld: /opt/rocm/lib/libamd_comgr.so.2: undefined reference to `setupterm@NCURSES6_TINFO_5.0.19991023'"]
    no_match:
      - '/usr/bin/ld: main.o: undefined reference to `setupterm'''
      - 'if "libamd_comgr.so.2: undefined reference to `setupterm@NCURSES" in output:'

- id: hip.device-link-missing
  title: Relocatable GPU code was not linked
  category: link-error
  priority: exact
  match: 'undefined (?:reference to|(?:hidden )?symbol:) .?__hip_(?:fatbin|gpubin_handle)'
  audience: code
  fix: >-
    The objects were compiled with `-fgpu-rdc`, so their GPU code must be linked too. Link with `hipcc` or Clang, and
    pass `-fgpu-rdc --hip-link` and the same `--offload-arch`.
  examples:
    match: ["kernel.o:(.hipFatBinSegment+0x8): undefined reference to `__hip_fatbin'"]
    no_match:
      - 'main.o: undefined reference to `__hipRegisterFatBinary'''
      - 'if "undefined reference to `__hip_fatbin" in output:'

- id: hip.runtime-not-linked
  title: The HIP runtime is not linked
  category: link-error
  priority: exact
  match: '(?:undefined reference to|error: undefined symbol:) .?(?:__hip(?:Register|Unregister|Push|Pop)\w+|hip(?:Malloc|Free|Memcpy|SetDevice|GetDevice|GetDeviceCount|GetErrorString|GetLastError|LaunchKernel|DeviceSynchronize|StreamCreate))\b'
  audience: code
  fix: Add `-L{rocm.root}/lib -lamdhip64` after the objects on the link line. In CMake, link `hip::host`.
  examples:
    match: ["main.cpp:(.text+0x1a): undefined reference to `hipMalloc'"]
    no_match: ["main.cpp:(.text+0x1a): undefined reference to `hipblasCreate'"]

- id: hip.library-not-on-link-path
  title: The linker cannot find a ROCm library
  category: link-error
  priority: exact
  match: '(?:cannot find|unable to find library) -l(?P<name>amdhip64|hsakmt|hsa-runtime64|rocm_smi64|rccl|MIOpen|(?:hip|roc)(?:blas|fft|rand|solver|sparse))\b'
  audience: setup
  fix:
    - fix: Add `-L{rocm.root}/lib`, or put that folder in `LIBRARY_PATH`. If you built the library yourself, name its folder.
      check: That folder has `lib{name}.so`
    - fix: Install {rocm.sdk}.
      check: It does not
  examples:
    match: ['/usr/bin/ld: cannot find -lamdhip64: No such file or directory']
    no_match: ['/usr/bin/ld: cannot find -lrocksdb: No such file or directory']
