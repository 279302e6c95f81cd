# Compiling against HIP and the ROCm libraries.

- id: rocm.aqlprofile-read
  title: The installed ROCm is too old for this profiler
  category: version-mismatch
  priority: exact
  match: "no member named 'hsa_ven_amd_aqlprofile_read'"
  fix: >-
    The installed HSA header predates `hsa_ven_amd_aqlprofile_read`, which first shipped in ROCm 1.9.0. Upgrade to
    ROCm 1.9.0 or later. To stay on an older ROCm, run `export CMAKE_CURR_API=1` and rerun CMake, which builds without
    the read API.
  examples:
    match: ["profile.h:10:5: error: 'const pfn_t' has no member named 'hsa_ven_amd_aqlprofile_read'"]
    no_match: ['status = api->hsa_ven_amd_aqlprofile_read(&profile, &packet);']

- id: hip.cxx-library-missing
  title: ROCm's Clang cannot find the C++ standard library
  category: missing-dependency
  priority: exact
  match:
    any:
      - "fatal error: '(?:cmath|cstdlib|limits|type_traits|algorithm|iostream|utility|cstddef|cstdint)' file not found"
      - "Could not find standard C\\+\\+ header 'cmath'"
      - 'ld\.lld: error: unable to find library -lstdc\+\+'
  when: {present: ['(?i)rocm|hipcc|__clang_hip|miopen|comgr|hiprtc']}
  supersedes: [miopen.failed, hip.cmake-compiler-broken]
  fix:
    windows: >-
      HIP's Clang uses Visual Studio's C++ headers. Install the "Desktop development with C++" build tools and run from
      a Developer Command Prompt. If the error comes from MIOpen at run time, also update to a newer ROCm build.
    default: >-
      Clang uses the newest GCC version that it finds, and that one's C++ headers are not installed. `hipcc -v` prints
      it as "Selected GCC installation". Install the matching package: usually `sudo apt install libstdc++-12-dev` on
      Ubuntu 22.04, `libstdc++-14-dev` on 24.04, or `gcc-c++` on Fedora, RHEL and SUSE.
  links: [https://github.com/ROCm/ROCm/issues/2054]
  examples:
    match: ["/opt/rocm/llvm/lib/clang/17/include/__clang_hip_runtime_wrapper.h:50:10: fatal error: 'cmath' file not found"]
    no_match: ["main.cpp:1:10: fatal error: 'cmath' file not found"]

- id: hip.device-library-not-found
  title: Clang cannot find the ROCm device library
  category: configuration
  priority: exact
  match: 'error: cannot find ROCm device library'
  fix:
    - fix: >-
        Install `rocm-device-libs`, and set `ROCM_PATH` to the ROCm root. If that is not enough, set
        `HIP_DEVICE_LIB_PATH` (or pass `--rocm-device-lib-path`) to the `amdgcn/bitcode` folder.
      check: '`find /opt/rocm*/ /usr/lib* -name ockl.bc` shows that folder'
      unless: {present: ['device library for (?:gfx|ABI)']}
    - fix: Use the Clang and the `rocm-device-libs` of one ROCm release, new enough for your target.
      check: The message names a target or an ABI version
      fallback: true
  examples:
    match:
      - "clang: error: cannot find ROCm device library; provide its path via '--rocm-path' or '--rocm-device-lib-path'"
      - "clang: error: cannot find ROCm device library for gfx1201; provide its path via '--rocm-path'"
    no_match: ['Found HIP installation: /opt/rocm, version 6.2.41133']

- id: hip.runtime-not-found
  title: Clang cannot find the HIP runtime
  category: configuration
  priority: specific
  match: 'error: cannot find HIP runtime'
  fix: >-
    Install HIP's development package (`hip-dev`, `hip-devel` or Debian's `libamdhip64-dev`). Then pass
    `--rocm-path=/opt/rocm`, or wherever `include/hip` is, and unset any `HIP_PATH` that ends in `/hip` or is left from
    another version. Compiling with `hipcc` sets the paths for you.
  examples:
    match: ["clang: error: cannot find HIP runtime; provide its path via '--rocm-path', or pass '-nogpuinc' to build without HIP runtime"]
    no_match: ['Found HIP installation: /opt/rocm, version 6.2.41133']

- id: hip.header-not-found
  title: A ROCm header was not found
  category: missing-dependency
  priority: specific
  match: "fatal error: '?(?P<name>(?:hip|hsa|rccl|miopen|hipcub|rocprim|rocwmma|hipblaslt|hipblas-common|(?:hip|roc)(?:blas|fft|rand|solver|sparse))/[\\w./-]+)(?:' file not found|: No such file)"
  fix:
    - fix: Add `-I/opt/rocm/include`. In CMake, link the library's target, such as `hip::host`.
      check: '`/opt/rocm/include/{name}` exists'
    - fix: Install the library's development package. AMD's `rocm-hip-sdk` brings HIP and its maths libraries; with pip's ROCm, install `rocm[devel]` and run `rocm-sdk init`.
      check: It does not exist. The runtime packages have no headers
  examples:
    match: ['main.cpp:1:10: fatal error: hip/hip_runtime.h: No such file or directory']
    no_match: ['main.cpp:1:10: fatal error: chip/board.h: No such file or directory']

- id: hip.platform-undefined
  title: No HIP platform macro is defined
  category: configuration
  priority: exact
  match: 'error.{0,20}Must define exactly one of __HIP_PLATFORM_'
  fix: >-
    When a compiler other than `hipcc` includes HIP's headers, add `-D__HIP_PLATFORM_AMD__`; in CMake, link
    `hip::host`. ROCm 6.0 dropped the old names `__HIP_PLATFORM_HCC__` and `__HIP_PLATFORM_NVCC__`, so replace those
    with `__HIP_PLATFORM_AMD__` and `__HIP_PLATFORM_NVIDIA__`.
  examples:
    match: ['hip_runtime.h:66:2: error: #error ("Must define exactly one of __HIP_PLATFORM_AMD__ or __HIP_PLATFORM_NVIDIA__");']
    no_match: ['g++ -D__HIP_PLATFORM_AMD__ -c main.cpp']

- id: hip.unknown-target
  title: The compiler does not know this gfx target
  category: version-mismatch
  priority: exact
  match: "error: (?:invalid target ID|unsupported HIP gpu architecture|[Uu]nsupported CUDA gpu architecture):? '?(?P<amd>gfx\\w+)"
  fix:
    - fix: >-
        This Clang is older than {amd}, or the list of targets is malformed. Use the compiler of a newer ROCm, or remove
        the target from `GPU_TARGETS`, `AMDGPU_TARGETS` or `--offload-arch`. Separate targets with `;` in CMake, and give
        `--offload-arch` once for each.
      unless: {present: ['(?:ID|architecture):? .?gfx(?:94[01]|000)']}
    - fix: >-
        Remove {amd} from the build's targets, and name your GPU's own in `GPU_TARGETS` or `--offload-arch`. `gfx942`
        replaced `gfx940` and `gfx941`, and `gfx000` means that no GPU was detected.
      fallback: true
  examples:
    match: ["clang: error: invalid target ID 'gfx1201'; format is a processor name followed by an optional colon-delimited list"]
    no_match: ['clang++ --offload-arch=gfx1201 -c kernel.hip']

- id: hip.no-target-detected
  title: The build could not detect an AMD GPU to compile for
  category: configuration
  priority: specific
  match: {any: ['error: cannot determine (?:amdgcn|AMDGPU) architecture', 'Failed to find a default HIP architecture']}
  fix: >-
    No GPU is visible while building, as in most containers. Name the target yourself, for example
    `--offload-arch=gfx1100`, or `-DCMAKE_HIP_ARCHITECTURES=gfx1100 -DGPU_TARGETS=gfx1100` for CMake.
    `rocminfo | grep gfx` on the machine that will run it gives the name.
  examples:
    match: ["clang++: error: cannot determine amdgcn architecture: amdgpu-arch failed; consider passing it via '--offload-arch'"]
    no_match: ['-- The HIP compiler identification is Clang 18.0.0']

- id: hip.wrong-compiler
  title: HIP code was given to GCC
  category: configuration
  priority: exact
  match:
    any:
      - "error: unrecognized command.line option '--?(?:offload-arch|amdgpu-target|hip-link|fgpu-rdc)"
      - 'error: language hip not recognized'
  fix: >-
    These options exist only in Clang. Compile with `hipcc`: for CMake, configure a fresh build folder with
    `-DCMAKE_CXX_COMPILER=hipcc` (or ROCm's `amdclang++`). A target that holds no kernels should link `hip::host`, not
    `hip::device`.
  examples:
    match: ["c++: error: unrecognized command-line option '--offload-arch=gfx90a'"]
    no_match: ["c++: error: unrecognized command-line option '-Wshadow-all'"]

- id: hip.host-hardening-flag
  title: A host-only flag was applied to GPU code
  category: configuration
  priority: exact
  match: "error: option 'cf-protection=\\w+' cannot be specified on this target"
  when: {present: ['compiling for gfx|hipcc|offload-arch']}
  fix: >-
    Distribution build flags include `-fcf-protection`, which the GPU target rejects. Put `-Xarch_host` in front of it,
    or add `-fcf-protection=none` after it for HIP sources.
  examples:
    match: ["error: option 'cf-protection=return' cannot be specified on this target\n1 error generated when compiling for gfx906."]
    no_match: ["error: option 'cf-protection=return' cannot be specified on this target\n1 error generated."]

- id: hip.vector-operator-ambiguous
  title: HIP already defines this operator for vector types
  category: compile-error
  priority: exact
  match: "use of overloaded operator '[^']{1,3}' is ambiguous .{0,200}HIP_vector_type"
  fix: >-
    Unlike CUDA, HIP has its own arithmetic operators for `float2` and its kin. Put the project's copies, often from
    `helper_math.h`, under `#ifndef __HIP_PLATFORM_AMD__`. HIP's complex types are such vectors too, and these operators
    work element by element, so multiply and divide complex numbers with `hipCmulf` and `hipCdivf` (for `double`,
    `hipCmul` and `hipCdiv`).
  links: [https://github.com/ROCm/hip/issues/3510, https://github.com/ROCm/hip/issues/1575]
  examples:
    match: ["math.h:9:20: error: use of overloaded operator '/' is ambiguous (with operand types 'float2' (aka 'HIP_vector_type<float, 2>') and 'float2')"]
    no_match: ["math.h:9:20: error: use of overloaded operator '/' is ambiguous (with operand types 'Vec2' and 'Vec2')"]

- id: hip.distribution-headers
  title: The build uses the distribution's HIP headers with AMD's ROCm
  category: version-mismatch
  priority: specific
  match: '/usr/include/hip(?:blas)?/\S{1,100}:\d+:\d+: error: '
  when: {present: ['/opt/rocm']}
  fix: >-
    The error is in `/usr/include`, whose HIP is usually older than the compiler in `/opt/rocm` and is searched first.
    Remove the distribution's packages (on Ubuntu, `libamdhip64-dev`, `libhipblas-dev` and `libhsa-runtime-dev`), and
    configure a fresh build folder.
  links: [https://github.com/ROCm/ROCm/issues/6111]
  examples:
    match: ["/opt/rocm/bin/hipcc -c main.hip\n/usr/include/hip/amd_detail/amd_hip_bf16.h:50:1: error: unknown type name '__bf16_raw'"]
    no_match: ["/usr/bin/hipcc -c main.hip\n/usr/include/hip/amd_detail/amd_hip_bf16.h:50:1: error: unknown type name '__bf16_raw'"]

- id: hip.find-module-not-loaded
  title: CMake has not loaded FindHIP
  category: configuration
  priority: exact
  match: '(?i)Unknown CMake command "hip_add_(?:library|executable)"'
  fix: >-
    This command comes from `FindHIP.cmake`, which newer ROCm keeps in `/opt/rocm/lib/cmake/hip` and no longer in
    `/opt/rocm/hip/cmake`. Add that folder to `CMAKE_MODULE_PATH` and call `find_package(HIP MODULE REQUIRED)`. The
    lasting repair is `enable_language(HIP)` with a plain `add_library`.
  links: [https://github.com/ROCm/ROCm/issues/3987]
  examples:
    match: ['Unknown CMake command "hip_add_executable".']
    no_match: ['Unknown CMake command "cuda_add_library".']

- id: hip.windows-path-with-spaces
  title: hipcc cannot start from a path with spaces
  category: configuration
  priority: exact
  match: "'C:\\\\Program' is not recognized as an internal or external command"
  when: {present: ['hipcc']}
  fix: Update the HIP SDK to 6.2.4 or later, which quotes its paths. Until then, call the SDK's `clang++` directly, with `-x hip`.
  links: [https://github.com/ROCm/ROCm/issues/3680]
  examples:
    match: ["hipcc main.hip\n'C:\\Program' is not recognized as an internal or external command,"]
    no_match: ["npm run build\n'C:\\Program' is not recognized as an internal or external command,"]

- id: hip.composable-kernel-target
  title: This Composable Kernel does not know the GPU target
  category: unsupported-hardware
  priority: exact
  match: {text: "use of undeclared identifier 'CK_BUFFER_RESOURCE_3RD_DWORD'"}
  fix: >-
    One of the build's targets is missing from the copy of Composable Kernel that the project bundles. Remove targets that
    you do not need from `PYTORCH_ROCM_ARCH` or `GPU_TARGETS`. If it is your own, build a newer version of the project,
    or turn its Composable Kernel back end off.
  examples:
    match: ["amd_buffer_addressing.hpp:32:48: error: use of undeclared identifier 'CK_BUFFER_RESOURCE_3RD_DWORD'"]
    no_match: ['#define CK_BUFFER_RESOURCE_3RD_DWORD 0x31004000']

- id: hip.no-texture-hardware
  title: This GPU has no texture hardware
  category: unsupported-hardware
  priority: exact
  match: {text: 'is unavailable: The image/texture API not supported on the device'}
  fix: >-
    MI300 and later Instinct GPUs have no image instructions. Remove their targets (such as `gfx942`) from the build, or
    read from plain device memory under `#if __HIP_NO_IMAGE_SUPPORT`.
  links: [https://github.com/ROCm/ROCm/issues/3420]
  examples:
    match: ["sample.hip:9:10: error: 'tex2D<float, nullptr>' is unavailable: The image/texture API not supported on the device"]
    no_match: ["sample.hip:9:10: error: use of undeclared identifier 'tex2D'"]

- id: hip.cmake-package-not-found
  title: CMake cannot find a ROCm package
  category: missing-dependency
  priority: exact
  match:
    - 'CMake Error'
    - pattern: 'package configuration file provided by "(?P<name>hip|HIP|hip-lang|amd_comgr|AMDDeviceLibs|hsa-runtime64|hsakmt|ROCM|ROCmCMakeBuildTools|rccl|miopen|MIOpen|hipcub|rocprim|rocthrust|hipblaslt|hipblas-common|(?:hip|roc)(?:blas|fft|rand|solver|sparse))"'
      within: 8
  fix:
    - fix: Configure with `-DCMAKE_PREFIX_PATH=/opt/rocm`, or wherever ROCm is installed.
      check: '`ls /opt/rocm/lib/cmake /opt/rocm/share` lists the package'
    - fix: Install the development package of {name}. AMD's `rocm-hip-sdk` brings HIP, its maths libraries and `rocm-cmake`.
      check: It is not listed
  examples:
    match:
      - |
        CMake Error at CMakeLists.txt:3 (find_package):
          Could not find a package configuration file provided by "hipblas" with any
    no_match:
      - |
        CMake Warning at CMakeLists.txt:3 (find_package):
          Could not find a package configuration file provided by "hipblas" with any

- id: hip.cmake-compiler-broken
  title: CMake cannot set up the HIP language
  category: configuration
  priority: specific
  match:
    any:
      - 'Failed to find ROCm root directory'
      - 'No CMAKE_HIP_COMPILER could be found'
      - 'CMAKE_HIP_COMPILER is set to the hipcc wrapper'
      - 'does not contain the HIP runtime CMake package'
  fix: >-
    CMake's HIP language needs Clang itself, not the `hipcc` wrapper, and HIP's development package. Install
    `rocm-hip-sdk` (with pip's ROCm, `rocm[devel]`), then configure a fresh build folder with
    `HIPCXX="$(hipconfig -l)/clang" HIP_PATH="$(hipconfig -R)" cmake ...`.
  examples:
    match: ['Failed to find ROCm root directory.']
    no_match: ['-- Check for working HIP compiler: /opt/rocm/llvm/bin/clang++ - skipped']

- id: hip.wsl-runtime-file-name
  title: ROCm's CMake files name a runtime file that WSL lacks
  category: packaging
  priority: exact
  match: 'The imported target "hsa-runtime64::hsa-runtime64" references the file'
  fix:
    - fix: >-
        The WSL runtime has another version in its file name. In `/opt/rocm/lib/cmake/hsa-runtime64`, change the name in
        `hsa-runtime64Targets-*.cmake` to the one that `ls /opt/rocm/lib/libhsa-runtime64.so.*` shows.
      check: You build under WSL
    - fix: Reinstall the `hsa-rocr` package.
      check: This is native Linux
      unless: {facts: {wsl: 'yes'}}
  links: [https://github.com/ROCm/ROCm/issues/4682]
  examples:
    match: ['The imported target "hsa-runtime64::hsa-runtime64" references the file']
    no_match: ['The imported target "zstd::libzstd_shared" references the file']

- id: hip.gcnarch-removed
  title: ROCm 6.0 removed gcnArch
  category: version-mismatch
  priority: exact
  match: "no member named 'gcnArch'"
  fix: >-
    ROCm 6.0 removed the number `hipDeviceProp_t::gcnArch`. Use the string `gcnArchName`, such as
    `gfx90a:sramecc+:xnack-`, or update to a version of the project that does. Until then, build with ROCm 5.7.
  examples:
    match: ["device.cpp:9:20: error: no member named 'gcnArch' in 'hipDeviceProp_tR0600'"]
    no_match: ["device.cpp:9:20: error: no member named 'gcnArchName' in 'cudaDeviceProp'"]

- id: hip.memorytype-renamed
  title: ROCm 6.0 renamed memoryType
  category: version-mismatch
  priority: exact
  match: "no member named 'memoryType' in 'hipPointerAttribute_t|hipPointerAttribute_t'.{0,50} has no member named 'memoryType'"
  fix: >-
    ROCm 6.0 renamed `hipPointerAttribute_t::memoryType` to `type`. Use `.type` when `HIP_VERSION_MAJOR >= 6`, or
    update to a version of the project that does. Until then, build with ROCm 5.7.
  examples:
    match: ["memory.cpp:9:14: error: no member named 'memoryType' in 'hipPointerAttribute_t'"]
    no_match: ["memory.cpp:9:14: error: no member named 'memoryType' in 'cudaPointerAttributes'"]

- id: hip.wavefront-size-not-constant
  title: The wavefront size is no longer a compile-time constant
  category: version-mismatch
  priority: exact
  match:
    any:
      - "(?:use of undeclared identifier|error:) '__AMDGCN_WAVEFRONT_SIZE(?:__)?'"
      - "non-constexpr function 'operator int' cannot be used in a constant expression"
  when: {present: ['warpSize|__AMDGCN_WAVEFRONT_SIZE']}
  fix:
    - fix: Remove the distribution's older HIP headers (`libamdhip64-dev`), which hide those in `/opt/rocm`.
      check: The error is in `/usr/include/hip`
      when: {present: ['/usr/include/hip']}
    - fix: >-
        From ROCm 7.0, `warpSize` is not `constexpr`, and the `__AMDGCN_WAVEFRONT_SIZE` macros are being removed. Update
        to a version of the project that supports ROCm 7, or build with 6.4. In your own code, read `warpSize` at run
        time, or define a constant for device code: 64 under `__GFX9__`, otherwise 32.
      check: The error is in the project's code
  links: [https://rocm.docs.amd.com/projects/HIP/en/latest/hip-7-changes.html]
  examples:
    match: ["reduce.hip:4:22: error: use of undeclared identifier '__AMDGCN_WAVEFRONT_SIZE'"]
    no_match: ["reduce.hip:4:22: warning: macro '__AMDGCN_WAVEFRONT_SIZE' has been marked as deprecated"]

- id: hip.warp-mask-too-narrow
  title: HIP's warp functions need a 64-bit mask
  category: compile-error
  priority: exact
  match: 'static.assert.{0,200} failed.{0,200}The mask must be a 64-bit'
  fix: >-
    HIP's `__shfl_*_sync` and `__ballot_sync` reject CUDA's 32-bit mask. Pass a 64-bit
    one, such as `0xffffffffffffffffULL` or `__activemask()`, or update to a version of the project that supports
    your ROCm release.
  links: [https://github.com/ROCm/hip/issues/3667]
  examples:
    match: ["amd_warp_sync_functions.h:270:7: error: static assertion failed due to requirement 'sizeof(unsigned int) == 8': The mask must be a 64-bit integer."]
    no_match: ['// The mask must be a 64-bit integer.']

- id: hipblas.types-changed
  title: The code and hipBLAS disagree on the data type API
  category: version-mismatch
  priority: exact
  match:
    any:
      - "error: (?:unknown type name )?'hipblas(?:Datatype_t|Complex|DoubleComplex)'"
      - "error: no matching function for call to 'hipblasGemm(?:Batched|StridedBatched)?Ex'"
  fix:
    - fix: >-
        ROCm 7.0 replaced `hipblasDatatype_t` with `hipDataType` and `hipblasComputeType_t`, and `hipblasComplex` with
        `hipComplex`. Update the project to a version that supports ROCm 7, or build with 6.4.
      check: The code uses the old names
      when: {facts: {rocm: '>=7'}}
    - fix: On ROCm 6, define `HIPBLAS_V2` to get the new types. On ROCm 7, remove older hipBLAS headers, often the distribution's in `/usr/include`.
      check: The code uses the new names, and the notes point at a header that has the old ones
  links: [https://github.com/icl-utk-edu/magma/issues/63]
  examples:
    match: ["gemm.cpp:5:1: error: unknown type name 'hipblasDatatype_t'"]
    no_match: ["gemm.cpp:5:1: warning: 'hipblasDatatype_t' is deprecated"]

- id: hip.compiler-crash
  title: The AMD GPU compiler back end failed
  category: compile-error
  priority: broad
  match: {any: ['error: (?:unhandled SGPR spill to memory|Illegal instruction detected: )', 'error: Failure when generating HSACO']}
  examples:
    match: ['error: unhandled SGPR spill to memory']
    no_match: ['remark: SGPRs Spill: 0']

- id: hip.error-count
  title: A GPU compile ended with errors
  category: compile-error
  role: cascade
  priority: specific
  match: {any: ['\d+ errors? generated when compiling for ', 'amdgcn-link command failed with exit code', '\d+ errors? detected in the compilation of ', 'Ptx assembly aborted due to errors']}
  examples:
    match: ['2 errors generated when compiling for gfx90a.']
    no_match: ['2 warnings generated when compiling for gfx90a.']
