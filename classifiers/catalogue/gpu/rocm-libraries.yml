# ROCm's libraries and tools at run time.

- id: rocblas.no-kernels-for-gpu
  title: rocBLAS has no kernels for this GPU
  category: unsupported-hardware
  priority: exact
  match:
    any:
      - 'rocBLAS error: (?:Cannot read|Could not load) .{0,300}TensileLibrary.{0,80} for GPU arch ?: (?P<amd>gfx\w+)'
      - 'rocBLAS error: (?:Cannot read|Could not load) .{0,300}TensileLibrary(?!.{0,80} for GPU arch ?: gfx)'
      - 'rocBLAS error: Could not initialize Tensile (?:host|library)'
      - 'rocblas/library/TensileLibrary\.dat: Illegal seek(?! for)'
  fix:
    - fix: '`export HSA_OVERRIDE_GFX_VERSION={amd.override}` uses the kernels of a close relative of `{amd.gfx}`. It is unofficial.'
      check: It is the GPU that you mean to use
    # rocBLAS always covers these two, so a report that names one and shows no target is about a relative.
    - fix: 'Borrow a close relative''s kernels (Linux, unofficial): set `HSA_OVERRIDE_GFX_VERSION` to `10.3.0` or `11.0.0`.'
      check: '`rocminfo` lists `gfx1031` to `gfx1036` for the first, `gfx1101` to `gfx1103` for the second'
      when: {facts: {platform: linux, gfx: [gfx1030, gfx1100]}, absent: ['for GPU arch']}
    - fix: Hide the integrated GPU by setting `HIP_VISIBLE_DEVICES` to the discrete one's index.
      check: The machine has two AMD GPUs
      when: {absent: ['for GPU arch ?: gfx(?:8|90[068a]|9[45]|101|103[0124]|110[012]|12)']}
      unless: {facts: {gfx: [gfx908, gfx90a, 'gfx94*', 'gfx95*']}}
    - fix: >-
        Install a rocBLAS, or a wheel that bundles it, built for your target. If its kernels are in another folder, set
        `ROCBLAS_TENSILE_LIBPATH` to it.
      check: '`rocblas/library` has no file for your target. {amd.support}'
  examples:
    match:
      - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1103'
      - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory'
    no_match: ['-- Installing: /opt/rocm/lib/rocblas/library/TensileLibrary.dat']

- id: hipblaslt.unsupported-gpu
  title: hipBLASLt has no kernels for this GPU
  category: unsupported-hardware
  priority: specific
  match:
    any:
      - 'RuntimeError: Attempting to use hipBLASLt on an? unsupported architecture'
      - 'rocblaslt error: (?:Cannot read|Could not load) .{0,300}TensileLibrary'
      - 'HIPBLAS_STATUS_(?:NOT_SUPPORTED|INVALID_VALUE) when calling .\s?hipblasLtMatmul'
  fix: >-
    hipBLASLt covers fewer GPUs than rocBLAS. In PyTorch, fall back with
    `export TORCH_BLAS_PREFER_HIPBLASLT=0 DISABLE_ADDMM_CUDA_LT=1`; elsewhere, with `ROCBLAS_USE_HIPBLASLT=0`.
    The repair is a newer build whose
    `hipblaslt/library` folder has files for your target; `HIPBLASLT_TENSILE_LIBPATH` points at that folder if it has
    moved. If an earlier build worked on this GPU, go back to it for now.
  examples:
    match: ['RuntimeError: Attempting to use hipBLASLt on a unsupported architecture!']
    no_match: ['UserWarning: Attempting to use hipBLASLt on an unsupported architecture! Overriding blas backend to hipblas']

- id: miopen.cache-unusable
  title: MIOpen cannot use its kernel cache
  category: configuration
  priority: specific
  match: 'MIOpen.{0,200}(?:Cannot open database file|attempt to write a readonly database|database is locked|disk I/O error|database disk image is malformed|SQLite database: no such (?:column|table))'
  fix:
    - fix: Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR` at a new, writable folder on a local disk.
      check: Your home folder is read-only, on NFS, or shared by several jobs or ROCm versions
    - fix: Install a newer ROCm or PyTorch build, whose MIOpen matches the database that ships with it.
      check: The message says `no such column`, even with a new folder
      when: {present: ['no such column|no such table']}
  examples:
    match: ['MIOpen Error: /src/sqlite_db.cpp:220: Internal error while accessing SQLite database: attempt to write a readonly database']
    no_match: ['MIOpen(HIP): Warning [SQLiteBase] Missing system database file: gfx1030_40.kdb']

- id: miopen.failed
  title: MIOpen could not build or run a kernel
  category: crash
  priority: fallback
  match: 'RuntimeError: miopenStatus(?:Unknown|Internal)Error'
  fix:
    - fix: Install a newer ROCm or PyTorch build that supports your GPU, with a driver to match and nothing left of older ones.
      check: Lines that start with `MIOpen` report a kernel that failed to compile. `MIOPEN_LOG_LEVEL=5` shows more
    - fix: Clear MIOpen's cache in `~/.cache/miopen`, or point `MIOPEN_USER_DB_PATH` at a new, writable folder.
      check: ROCm was upgraded, or the folder is not writable
    - fix: Run where the GPU is visible. On a cluster, ask the scheduler for one.
      check: '`rocminfo` lists no GPU there'
  examples:
    match: ['RuntimeError: miopenStatusUnknownError']
    no_match: ['return miopenStatusUnknownError;']

- id: rocm.library-not-found
  title: A ROCm library was not found
  category: missing-dependency
  priority: exact
  match: '\b(?P<name>lib(?:amdhip64|hip_hcc|hiprtc|hip(?:blas|blaslt|fft|rand|solver|sparse|sparselt)|roc(?:blas|fft|rand|solver|sparse|tx64|tracer64|m_smi64|m-core|profiler[\w-]{0,20})|rccl|MIOpen|hsa-runtime64|hsakmt|amd_comgr|amd_smi|amdocl64|mcwamp|hc_am)\.so[\d.]{0,20}): cannot open shared object file'
  fix:
    - fix: >-
        {name} dates from the HCC compiler, which ROCm 3.5 replaced with Clang. Use a build of the program made for your
        ROCm release, or install the older release that it was built for.
      when: {present: ['lib(?:mcwamp|hc_am|hip_hcc)\.so[\d.]*: cannot open']}
    - fix: Correct or remove the file in `/etc/OpenCL/vendors` that names this library. If `clinfo` lists your GPU all the same, this message does no harm.
      check: The path is that of a ROCm release that is not installed
      when: {present: ['libamdocl64\.so[\d.]*: cannot open']}
    - fix: Run `echo /opt/rocm/lib | sudo tee /etc/ld.so.conf.d/rocm.conf && sudo ldconfig`, or add its folder to `LD_LIBRARY_PATH`.
      check: '`find /opt/rocm*/ -name {name}` finds it'
      unless: {present: ['lib(?:mcwamp|hc_am|hip_hcc|amdocl64)\.so[\d.]*: cannot open']}
    - fix: Install its package (`rocm-libs` has most, `rccl` has RCCL). If that is installed already, purge every ROCm package and install afresh.
      check: No version of the file exists
      unless: {present: ['lib(?:mcwamp|hc_am|hip_hcc|amdocl64)\.so[\d.]*: cannot open']}
    - fix: Use a build of the program made for your ROCm release, or install the release that it was built for.
      check: The library is there with another number after `.so`
      unless: {present: ['lib(?:mcwamp|hc_am|hip_hcc|amdocl64)\.so[\d.]*: cannot open']}
  links: [https://rocm.docs.amd.com/projects/install-on-linux/en/docs-6.2.2/install/post-install.html]
  examples:
    match: ['ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory']
    no_match: ['ImportError: librocksdb.so.6: cannot open shared object file: No such file or directory']

- id: rocm.older-runtime-loaded
  title: An older ROCm runtime is loaded in place of the installed one
  category: version-mismatch
  priority: exact
  match: {any: ['has \d ISAs but can only support a single ISA', 'GPU node has an unrecognized id']}
  fix: >-
    The runtime that was loaded does not know this GPU or driver. `ldd` on the program shows where `libamdhip64` and
    `libhsa-runtime64` come from. Remove the distribution's copies (Ubuntu's `libamdhip64-5` and `libhsa-runtime64-1`)
    and other toolchains' folders from `LD_LIBRARY_PATH`. If it is your only ROCm, install a newer one.
  links: [https://github.com/ROCm/ROCm/issues/6110]
  examples:
    match: ['HSA device gfx1200 (PCI ID 7590) has 2 ISAs but can only support a single ISA']
    no_match: ['HSA device gfx1200 has 2 ISAs']

- id: rocm.wsl-runtime-on-linux
  title: The WSL build of the ROCm runtime is installed outside WSL
  category: configuration
  priority: exact
  match: {text: 'libdxcore.so: cannot open shared object file'}
  when: {present: ['(?i)rocm|amdhip']}
  fix:
    - fix: Remove the package `hsa-runtime-rocr4wsl-amdgpu` and install `hsa-rocr`.
      check: This is native Linux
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
  fix: >-
    Run `pip uninstall amdsmi`, then install the copy that came with the ROCm in use:
    `cp -r /opt/rocm/share/amd_smi ~/amd_smi && pip install ~/amd_smi`. With several releases installed, put that
    release's `share/amd_smi` first on `PYTHONPATH`.
  links: [https://github.com/ROCm/ROCm/issues/5966]
  examples:
    match: ['AttributeError: /opt/rocm/lib/libamd_smi.so: undefined symbol: amdsmi_get_gpu_enumeration_info']
    no_match: ["ModuleNotFoundError: No module named 'amdsmi'"]

- id: rocm.sensors-unreadable
  title: The GPU's sensors could not be read
  category: driver
  match: {text: 'Expected integer value from monitor, but got ""'}
  fix:
    - fix: >-
        An idle GPU may be suspended. To keep it awake until the next boot, run
        `echo on | sudo tee /sys/bus/pci/drivers/amdgpu/*/power/control`.
      check: '`cat /sys/class/drm/card*/device/power/runtime_status` says `suspended`'
      unless: {facts: {gfx: [gfx908, gfx90a, 'gfx94*', 'gfx95*']}}
    - fix: Reboot. If it returns, update the kernel, the driver and the firmware, and check the card's power cables.
      check: '`dmesg` shows that the GPU did not resume, or that its SMU stopped answering'
  links: [https://github.com/ROCm/ROCm/issues/4878]
  examples:
    match: ['Expected integer value from monitor, but got ""']
    no_match: ['GPU[0] : Unable to detect fan speed for GPU 0']
