# ROCm's libraries and tools at run time.

- id: rocblas.no-kernels-for-gpu
  title: rocBLAS has no kernels for this GPU
  category: unsupported-hardware
  priority: exact
  match:
    any:
      - 'rocBLAS error: (?:Cannot read|Could not load) .{0,300}TensileLibrary.{0,80} for GPU arch ?: (?P<amd>gfx\w+)'
      - 'rocBLAS error: (?:Cannot read|Could not load) .{0,300}TensileLibrary(?!.{0,80} for GPU arch ?: gfx)'
      - 'rocBLAS error: Could not initialize Tensile (?:host|library)(?!: No devices found)'
      - 'rocblas/library/TensileLibrary\.dat: Illegal seek(?! for)'
  audience: setup
  fix:
    - fix: '`export HSA_OVERRIDE_GFX_VERSION={amd.override}` uses the kernels of a close relative of `{amd.gfx}`. It is unofficial.'
      check: It is the GPU that you mean to use, and not an integrated one beside it
      when: {facts: {gfx: ['gfx103*', gfx90c]}, absent: ['HSA_OVERRIDE_GFX_VERSION=']}
    - fix: >-
        The installed wheels have no kernels for `{amd.gfx}`. Install `"rocm[libraries,{amd.extra}]"` from the index that
        TheRock's release page names, or for PyTorch `"torch[{amd.extra}]"`.
      when: {present: ['_rocm_sdk_']}
    - fix: >-
        Install a rocBLAS built for `{amd.gfx}`, or a program that bundles one. {amd.support} If the kernels are in
        another folder, set `ROCBLAS_TENSILE_LIBPATH` to it.
      check: The folder in the message has no file for that target
      when: {absent: ['_rocm_sdk_']}
    - fix: >-
        Install a rocBLAS built for your GPU's target, or set `ROCBLAS_TENSILE_LIBPATH` to the folder that holds its
        kernels. An RX 6400 to 6750 on Linux can also borrow a relative's, with `HSA_OVERRIDE_GFX_VERSION=10.3.0`.
      when: {absent: ['for GPU arch']}
      unless: {facts: {gfx: 'gfx*'}}
    - fix: Hide the integrated GPU by setting `HIP_VISIBLE_DEVICES` to the discrete one's index.
      check: The machine has two AMD GPUs
      when: {facts: {gfx: ['gfx90[2c]', 'gfx1*']}}
      unless: {captures: {amd: 'gfx(?:8..|90[068a]|9[45].|101.|103[0124]|110[012]|1151|12..)'}}
    - fix: '`export HSA_OVERRIDE_GFX_VERSION={amd.override}` uses the kernels of a close relative of `{amd.gfx}`. It is unofficial, and some kernels crash.'
      check: You must stay on this build
      when: {facts: {gfx: 'gfx110*'}, absent: ['HSA_OVERRIDE_GFX_VERSION=']}
    - fix: Install a rocBLAS built for your GPU's target, or set `ROCBLAS_TENSILE_LIBPATH` to the folder that holds its kernels.
      fallback: true
  links: [https://github.com/ROCm/TheRock/blob/main/RELEASES.md]
  examples:
    match:
      - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1103'
      - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory'
    no_match:
      - '-- Installing: /opt/rocm/lib/rocblas/library/TensileLibrary.dat'
      - 'if "rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1103" in output:'

- id: hipblaslt.unsupported-gpu
  title: hipBLASLt has no usable kernel for this GPU
  category: unsupported-hardware
  priority: specific
  match:
    any:
      - 'RuntimeError: Attempting to use hipBLASLt on an? unsupported architecture'
      - 'rocblaslt error: (?:Cannot read|Could not load) .{0,300}TensileLibrary'
      - 'HIPBLAS_STATUS_(?:NOT_SUPPORTED|INVALID_VALUE) when calling .\s?hipblasLtMatmul'
  audience: setup
  fix:
    - fix: >-
        hipBLASLt covers fewer GPUs than rocBLAS. Make PyTorch use rocBLAS, with
        `export TORCH_BLAS_PREFER_HIPBLASLT=0 DISABLE_ADDMM_CUDA_LT=1`. If an earlier PyTorch build worked on this GPU, go
        back to it for now.
      when: {present: ['RuntimeError|(?i:torch)']}
    - fix: >-
        Use a build whose `hipblaslt/library` folder has files for your target, and set `HIPBLASLT_TENSILE_LIBPATH` to it
        if it has moved. `ROCBLAS_USE_HIPBLASLT=0` makes rocBLAS do without it.
  examples:
    match: ['RuntimeError: Attempting to use hipBLASLt on a unsupported architecture!']
    no_match:
      - 'UserWarning: Attempting to use hipBLASLt on an unsupported architecture! Overriding blas backend to hipblas'
      - 'if "RuntimeError: Attempting to use hipBLASLt on a unsupported architecture" in output:'

- id: miopen.cache-unusable
  title: MIOpen cannot use its kernel cache
  category: configuration
  priority: specific
  match: 'MIOpen.{0,200}(?P<reason>Cannot open database file|attempt to write a readonly database|database is locked|disk I/O error|database disk image is malformed|SQLite database: no such (?:column|table))'
  audience: setup
  fix:
    - fix: Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR` at a new, writable folder on a local disk.
      check: Your home folder is read-only, on NFS, or shared by several jobs or ROCm versions
    - fix: Install a newer ROCm or PyTorch build, whose MIOpen matches the database that ships with it.
      check: It also fails with a new folder
      when: {captures: {reason: '.*no such.*'}}
  examples:
    match: ['MIOpen Error: /src/sqlite_db.cpp:220: Internal error while accessing SQLite database: attempt to write a readonly database']
    no_match:
      - 'MIOpen(HIP): Warning [SQLiteBase] Missing system database file: gfx1030_40.kdb'
      - 'sqlite3.OperationalError: database is locked, while MIOpen was loading'

- id: miopen.failed
  title: MIOpen could not build or run a kernel
  category: crash
  priority: fallback
  match: 'RuntimeError: miopenStatus(?:Unknown|Internal)Error'
  audience: setup
  fix:
    - fix: >-
        MIOpen found no kernel for this convolution. Until a newer build has one, `torch.backends.cudnn.enabled = False`
        makes PyTorch use its own, which can be slower.
      audience: known-bug
      when: {present: ['No suitable algorithm was found to execute the required convolution'], absent: ['cudnn\.enabled ?= ?False']}
    - fix: MIOpen could not compile a kernel for this GPU. Use a newer PyTorch or ROCm build, made for its target.
      when: {present: ['Code object build failed|AMD_COMGR_ACTION_\w+: ERROR|HIPRTC_ERROR_COMPILATION']}
    - fix: >-
        PyTorch passes on only MIOpen's status, not its reason. Run once with `MIOPEN_LOG_LEVEL=5` set, and add the lines
        that start with `MIOpen` to the report.
      when: {absent: ['MIOpen(?:\(\w+\))?:? Error']}
    - fix: Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR` at a new, writable folder.
      check: It began with an upgrade of ROCm, or your home folder is read-only or shared
      when: {absent: ['No suitable algorithm was found']}
    - fix: Use a newer PyTorch or ROCm build, made for your GPU's target.
      check: It also fails with a new folder
      when: {absent: ['No suitable algorithm was found|Code object build failed|AMD_COMGR_ACTION_\w+: ERROR|HIPRTC_ERROR_COMPILATION']}
  examples:
    match: ['RuntimeError: miopenStatusUnknownError']
    no_match:
      - 'return miopenStatusUnknownError;'
      - 'if "RuntimeError: miopenStatusUnknownError" in output:'

- id: rocm.library-not-found
  title: A ROCm library was not found
  category: missing-dependency
  priority: exact
  match: '\b(?P<name>lib(?:amdhip64|hip_hcc|hiprtc|hip(?:blas|blaslt|fft|rand|solver|sparse|sparselt)|roc(?:blas|fft|rand|solver|sparse|tx64|tracer64|m_smi64|m-core|profiler[\w-]{0,20})|rccl|MIOpen|hsa-runtime64|hsakmt|amd_comgr|amd_smi|amdocl64|mcwamp|hc_am)\.so[\d.]{0,20}): cannot open shared object file'
  audience: setup
  fix:
    - fix: >-
        {name} dates from the HCC compiler, which ROCm has replaced with Clang. Use a build of the program made for your
        ROCm release, or install the older release that it was built for.
      when: {captures: {name: 'lib(?:mcwamp|hc_am|hip_hcc)\..*'}}
    - fix: Correct the path in the file in `/etc/OpenCL/vendors` that gives this library. If `clinfo` lists your GPU all the same, this message does no harm.
      check: The path is that of a ROCm release that is not installed
      when: {captures: {name: 'libamdocl64\..*'}}
    - fix: Run `echo /opt/rocm/lib | sudo tee /etc/ld.so.conf.d/rocm.conf && sudo ldconfig`, or add its folder to `LD_LIBRARY_PATH`.
      check: '`find /opt/rocm*/ -name {name}` finds it'
      unless: &special {captures: {name: 'lib(?:mcwamp|hc_am|hip_hcc|amdocl64)\..*'}}
    - fix: >-
        ROCm's wheels keep their libraries inside the environment, where other programs do not look, and only
        `rocm[devel]` has the names without a version. Install that from the same index, run `rocm-sdk init`, and add
        `{rocm.root}/lib` to `LD_LIBRARY_PATH`.
      when: {present: ['_rocm_sdk_|rocm-sdk-core|rocm\[(?:libraries|devel)'], facts: {rocm_install: wheel}}
      unless: *special
    - fix: Install {rocm.libraries}.
      check: No version of the file exists
      unless: *special
    - fix: Use a build of the program made for your ROCm release, or install the release that it was built for.
      check: The library is there with another number after `.so`
      unless: *special
  examples:
    match: ['ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory']
    no_match: ['ImportError: librocksdb.so.6: cannot open shared object file: No such file or directory']

- id: rocm.older-runtime-loaded
  title: An older ROCm runtime is loaded in place of the installed one
  category: version-mismatch
  priority: exact
  match: {any: ['has \d ISAs but can only support a single ISA', 'GPU node has an unrecognized id']}
  audience: setup
  fix: >-
    The runtime that was loaded does not know this GPU or driver. `ldd` on the program shows where `libamdhip64` and
    `libhsa-runtime64` come from. Put the `lib` folder of the ROCm that you mean first in `LD_LIBRARY_PATH`, or remove
    the distribution's older copies (Ubuntu's `libamdhip64-5` and `libhsa-runtime64-1`). If it is your only ROCm,
    install a newer one.
  links: [https://github.com/ROCm/ROCm/issues/6110]
  examples:
    match: ['HSA device gfx1200 (PCI ID 7590) has 2 ISAs but can only support a single ISA']
    no_match:
      - 'HSA device gfx1200 has 2 ISAs'
      - '"HSA device %s has %d ISAs but can only support a single ISA"'

- id: rocm.wsl-runtime-on-linux
  title: ROCm's WSL runtime cannot find the Windows driver's library
  category: configuration
  priority: exact
  match: {text: 'libdxcore.so: cannot open shared object file'}
  when: {present: ['(?i)rocm|amdhip']}
  audience: setup
  fix:
    - fix: This is the runtime for WSL. On native Linux, replace the package `hsa-runtime-rocr4wsl-amdgpu` with `hsa-rocr`.
      unless: {facts: {wsl: 'yes', container: 'yes'}}
    - fix: Mount `/usr/lib/wsl/lib/libdxcore.so` into the container as `/usr/lib/libdxcore.so`, and add `--device /dev/dxg`.
      check: This is a container under WSL
  links: [https://github.com/ROCm/ROCm/issues/4053]
  examples:
    match: ['rocminfo: error while loading shared libraries: libdxcore.so: cannot open shared object file: No such file or directory']
    no_match: ['glxinfo: libdxcore.so: cannot open shared object file: No such file or directory']

- id: rocm.smi-bindings-mismatch
  title: The amdsmi Python package belongs to another ROCm release
  category: version-mismatch
  priority: exact
  match: {any: ['libamd_smi\.so[\d.]*: undefined symbol: amdsmi_', "module 'amdsmi\\.amdsmi_interface' has no attribute"]}
  audience: setup
  fix: >-
    Run `pip uninstall amdsmi`, then install the copy that came with the ROCm in use:
    `cp -r {rocm.root}/share/amd_smi ~/amd_smi && pip install ~/amd_smi`. With several releases installed, put that
    release's `share/amd_smi` first on `PYTHONPATH`.
  links: [https://github.com/ROCm/ROCm/issues/5966]
  examples:
    match: ['AttributeError: /opt/rocm/lib/libamd_smi.so: undefined symbol: amdsmi_get_gpu_enumeration_info']
    no_match:
      - 'ModuleNotFoundError: No module named ''amdsmi'''
      - 'if "libamd_smi.so: undefined symbol: amdsmi_" in output:'

- id: rocm.sensors-unreadable
  title: The GPU's sensors could not be read
  category: driver
  match: {text: 'Expected integer value from monitor, but got ""'}
  audience: setup
  fix:
    - fix: >-
        An idle GPU may be suspended. To keep it awake until the next boot, run
        `echo on | sudo tee /sys/bus/pci/drivers/amdgpu/*/power/control`.
      check: '`cat /sys/class/drm/card*/device/power/runtime_status` says `suspended`'
      unless: {facts: {gfx: [gfx908, gfx90a, 'gfx94*', 'gfx95*']}}
    - fix: Reboot. If it returns, update the kernel, the driver and `linux-firmware`, and check the card's power cables.
      check: '`dmesg` shows that the GPU did not resume, or that its SMU stopped answering'
  links: [https://github.com/ROCm/ROCm/issues/4878]
  examples:
    match: ['Expected integer value from monitor, but got ""']
    no_match:
      - 'GPU[0] : Unable to detect fan speed for GPU 0'
      - 'if ''Expected integer value from monitor, but got ""'' in output:'
