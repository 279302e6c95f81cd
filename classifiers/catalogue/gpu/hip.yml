# Compiling against HIP and the ROCm libraries.

- id: rocm.aqlprofile-read
  title: The installed ROCm is too old for this profiler
  category: version-mismatch
  priority: exact
  match: "no member named 'hsa_ven_amd_aqlprofile_read'"
  audience: known-bug
  fix: >-
    The installed HSA header predates `hsa_ven_amd_aqlprofile_read`, which first shipped in ROCm 1.9.0. Upgrade to
    ROCm 1.9.0 or later. To stay on an older ROCm, run `export CMAKE_CURR_API=1` and rerun CMake, which builds without
    the read API.
  # Source (2026-12-30): https://github.com/ROCm/ROCR-Runtime/tree/roc-1.9.0
  examples:
    match: ["profile.h:10:5: error: 'const pfn_t' has no member named 'hsa_ven_amd_aqlprofile_read'"]
    no_match:
      - 'status = api->hsa_ven_amd_aqlprofile_read(&profile, &packet);'
      - 'if "no member named ''hsa_ven_amd_aqlprofile_read''" in output:'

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
  audience: setup
  fix:
    windows: >-
      HIP's Clang uses Visual Studio's C++ headers. Install the "Desktop development with C++" build tools and run from
      a Developer Command Prompt. If the error comes from MIOpen at run time, also update to a newer ROCm build.
    fedora: Clang takes the C++ headers from GCC, and they are not installed. Run `sudo dnf install gcc-c++`.
    suse: Clang takes the C++ headers from GCC, and they are not installed. Run `sudo zypper install gcc-c++`.
    default: >-
      Clang uses the newest GCC version that it finds, and that one's C++ headers are not installed. `hipcc -v` prints
      it as "Selected GCC installation". On Debian or Ubuntu, install the package with that number, as in
      `sudo apt install libstdc++-12-dev`.
  links: [https://github.com/ROCm/ROCm/issues/2054]
  examples:
    match: ["/opt/rocm/llvm/lib/clang/17/include/__clang_hip_runtime_wrapper.h:50:10: fatal error: 'cmath' file not found"]
    no_match: ["main.cpp:1:10: fatal error: 'cmath' file not found"]

- id: hip.device-library-not-found
  title: Clang cannot find the ROCm device library
  category: configuration
  priority: exact
  match: 'error: cannot find ROCm device library(?: for (?P<wanted>gfx|ABI))?'
  audience: setup
  fix:
    - fix: This device library is too old for the target or the compiler. Use the Clang and the device library of one ROCm release that knows your GPU.
      when: {captures: {wanted: [gfx, ABI]}}
    - fix: >-
        Set `HIP_DEVICE_LIB_PATH` (or pass `--rocm-device-lib-path`) to the folder that holds `ockl.bc`: `amdgcn/bitcode`,
        in `{rocm.root}` or its `lib/llvm`. A `ROCM_PATH` or `HIP_PATH` that names another installation also causes this.
      unless: {captures: {wanted: [gfx, ABI]}}
    - fix: Install {rocm.sdk}.
      check: There is no `ockl.bc` on the machine
      unless: {captures: {wanted: [gfx, ABI]}}
  examples:
    match:
      - "clang: error: cannot find ROCm device library; provide its path via '--rocm-path' or '--rocm-device-lib-path'"
      - "clang: error: cannot find ROCm device library for gfx1201; provide its path via '--rocm-path'"
    no_match:
      - 'Found HIP installation: /opt/rocm, version 6.2.41133'
      - 'if "error: cannot find ROCm device library" in output:'

- id: hip.runtime-not-found
  title: Clang cannot find the HIP runtime
  category: configuration
  priority: specific
  match: 'error: cannot find HIP runtime'
  audience: setup
  fix:
    - fix: >-
        Pass `--rocm-path="{rocm.root}"`, and unset any `HIP_PATH` that ends in `/hip` or is left from another version.
        Compiling with `hipcc` sets the paths for you.
      check: That folder has `include/hip`
    - fix: Install {rocm.sdk}.
      check: It does not
  examples:
    match: ["clang: error: cannot find HIP runtime; provide its path via '--rocm-path', or pass '-nogpuinc' to build without HIP runtime"]
    no_match:
      - 'Found HIP installation: /opt/rocm, version 6.2.41133'
      - 'if "error: cannot find HIP runtime" in output:'

- id: hip.header-not-found
  title: A ROCm header was not found
  category: missing-dependency
  priority: specific
  match: "fatal error: '?(?P<name>(?:hip|hsa|rccl|miopen|hipcub|rocprim|rocwmma|hipblaslt|hipblas-common|(?:hip|roc)(?:blas|fft|rand|solver|sparse))/[\\w./-]+)(?:' file not found|: No such file)"
  audience: setup
  fix:
    - fix: >-
        ROCm's runtime wheels do not have all its headers. Install {rocm.sdk}. Then set `ROCM_HOME` and `ROCM_PATH` to
        `{rocm.root}`, and add its `include` folder to the build.
      when: {present: ['_rocm_sdk_|rocm-sdk-core|rocm\[libraries'], absent: ['_rocm_sdk_devel|rocm\[[\w,-]*devel'], facts: {rocm_install: wheel}}
    - fix: Add `-I{rocm.root}/include`. In CMake, link the library's target, such as `hip::host`.
      check: That folder has {name}
    - fix: Install {rocm.sdk}. The runtime packages have no headers.
      check: It does not
      unless: {facts: {rocm_install: wheel}}
  examples:
    match: ['main.cpp:1:10: fatal error: hip/hip_runtime.h: No such file or directory']
    no_match: ['main.cpp:1:10: fatal error: chip/board.h: No such file or directory']

- id: hip.platform-undefined
  title: No HIP platform macro is defined
  category: configuration
  priority: exact
  match: 'error.{0,20}Must define exactly one of __HIP_PLATFORM_'
  audience: code
  fix: >-
    When a compiler other than `hipcc` includes HIP's headers, add `-D__HIP_PLATFORM_AMD__`; in CMake, link
    `hip::host`. ROCm 6.0 dropped the old names `__HIP_PLATFORM_HCC__` and `__HIP_PLATFORM_NVCC__`, so replace those
    with `__HIP_PLATFORM_AMD__` and `__HIP_PLATFORM_NVIDIA__`.
  # Source (2023-10-06): https://github.com/ROCm/hipBLASLt/pull/369
  examples:
    match: ['hip_runtime.h:66:2: error: #error ("Must define exactly one of __HIP_PLATFORM_AMD__ or __HIP_PLATFORM_NVIDIA__");']
    no_match:
      - 'g++ -D__HIP_PLATFORM_AMD__ -c main.cpp'
      - 'if ''error: #error ("Must define exactly one of __HIP_PLATFORM_'' in output:'

- id: hip.unknown-target
  title: The compiler does not know this gfx target
  category: version-mismatch
  priority: exact
  match: "error: (?:invalid target ID|unsupported HIP gpu architecture|[Uu]nsupported CUDA gpu architecture):? '?(?P<amd>gfx\\w+)"
  audience: setup
  fix:
    - fix: >-
        This Clang is older than {amd}, or the list of targets is malformed. Use the compiler of a newer ROCm, or remove
        the target from `GPU_TARGETS`, `AMDGPU_TARGETS` or `--offload-arch`. Separate targets with `;` in CMake, and give
        `--offload-arch` once for each.
      unless: {captures: {amd: [gfx940, gfx941, gfx000]}}
    - fix: >-
        Remove {amd} from the build's targets, and name your GPU's own in `GPU_TARGETS` or `--offload-arch`. `gfx942`
        replaced `gfx940` and `gfx941`, and `gfx000` means that no GPU was detected.
      fallback: true
  examples:
    match: ["clang: error: invalid target ID 'gfx1201'; format is a processor name followed by an optional colon-delimited list"]
    no_match:
      - 'clang++ --offload-arch=gfx1201 -c kernel.hip'
      - 'clang: error: unsupported CUDA gpu architecture: sm_20 (targets were sm_20;gfx90a)'

- id: hip.no-target-detected
  title: The build has no AMD GPU target to compile for
  category: configuration
  priority: specific
  match:
    any:
      - 'error: cannot determine (?:amdgcn|AMDGPU) architecture'
      - 'Failed to find a default HIP architecture'
      - '\bHIP_ARCHITECTURES is (?:empty for target|set to "native", but no)'
      - 'CMAKE_HIP_ARCHITECTURES must be (?:non-empty|valid) if set'
  audience: setup
  fix:
    - fix: >-
        The build could not detect a GPU, as in most containers. Name the target in a fresh build folder, with
        `-DCMAKE_HIP_ARCHITECTURES={amd.gfx} -DGPU_TARGETS={amd.gfx}`, or pass `--offload-arch={amd.gfx}` to the compiler.
    - fix: >-
        The build could not detect a GPU, as in most containers. Name the target in a fresh build folder, as in
        `-DCMAKE_HIP_ARCHITECTURES=gfx1100 -DGPU_TARGETS=gfx1100`, or pass `--offload-arch` to the compiler.
        `amdgpu-arch` prints the name on the machine that will run it.
      fallback: true
  links: [https://github.com/xuhuisheng/rocm-build/issues/21]
  examples:
    match:
      - "clang++: error: cannot determine amdgcn architecture: amdgpu-arch failed; consider passing it via '--offload-arch'"
      - "CMake Error in CMakeLists.txt:\n  HIP_ARCHITECTURES is empty for target \"saxpy\"."
    no_match:
      - 'HIP_ARCHITECTURES is gfx90a'
      - 'warning: cannot determine amdgcn architecture'
      - 'if "error: cannot determine amdgcn architecture" in output:'

- id: hip.wrong-compiler
  title: HIP code was given to GCC
  category: configuration
  priority: exact
  match:
    any:
      - "error: unrecognized command.line option '--?(?:offload-arch|amdgpu-target|hip-link|fgpu-rdc)"
      - 'error: language hip not recognized'
  audience: setup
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
  audience: code
  fix: >-
    Distribution build flags include `-fcf-protection`, which the GPU target rejects. Put `-Xarch_host` in front of it,
    or add `-fcf-protection=none` after it for HIP sources.
  examples:
    match: ["error: option 'cf-protection=return' cannot be specified on this target\n1 error generated when compiling for gfx906."]
    no_match: ["error: option 'cf-protection=return' cannot be specified on this target\n1 error generated."]

- id: hip.stack-protector
  title: The GPU compiler failed on a stack slot
  category: configuration
  priority: specific
  match: 'LLVM ERROR: Cannot select: \w+: i64 = FrameIndex<'
  when: {present: ['(?i)rocm|hipcc|hiprtc|amdgcn']}
  audience: known-bug
  fix:
    - fix: >-
        The GPU back end cannot compile the stack protector. Pass `-fno-stack-protector` for GPU code. For kernels that
        are compiled at run time, take the option out of the configuration files that `clang -v` lists.
      check: Your distribution's Clang turns the stack protector on by default, as Gentoo's does
  links: [https://github.com/ROCm/clr/issues/21]
  examples:
    match: ["hipcc -c fill.hip\nLLVM ERROR: Cannot select: 0x5600aa00: i64 = FrameIndex<0>"]
    no_match: ["llc -march=bpf probe.ll\nLLVM ERROR: Cannot select: 0x5600aa00: i64 = FrameIndex<0>"]

- id: hip.vector-operator-ambiguous
  title: HIP already defines this operator for vector types
  category: compile-error
  priority: exact
  match: "use of overloaded operator '[^']{1,3}' is ambiguous .{0,200}HIP_vector_type"
  audience: code
  fix: >-
    Unlike CUDA, HIP has its own arithmetic operators for `float2` and its kin. Put the project's copies, often from
    `helper_math.h`, under `#ifndef __HIP_PLATFORM_AMD__`. HIP's complex types are such vectors too, and these operators
    work element by element, so multiply and divide complex numbers with `hipCmulf` and `hipCdivf` (for `double`,
    `hipCmul` and `hipCdiv`).
  links: [https://github.com/ROCm/hip/issues/3510, https://github.com/ROCm/hip/issues/1575]
  examples:
    match: ["math.h:9:20: error: use of overloaded operator '/' is ambiguous (with operand types 'float2' (aka 'HIP_vector_type<float, 2>') and 'float2')"]
    no_match:
      - 'math.h:9:20: error: use of overloaded operator ''/'' is ambiguous (with operand types ''Vec2'' and ''Vec2'')'
      - 'HIP_vector_type.h:9:20: error: use of overloaded operator ''/'' is ambiguous (with operand types ''Vec2'' and ''Vec2'')'

- id: hip.distribution-headers
  title: The build uses the distribution's HIP headers with AMD's ROCm
  category: version-mismatch
  priority: specific
  match: '/usr/include/hip(?:blas)?/\S{1,100}:\d+:\d+: error: '
  when: {present: ['/opt/rocm']}
  audience: setup
  fix: >-
    The error is in `/usr/include`, whose HIP is usually older than the compiler in `/opt/rocm` and is searched first.
    Remove the distribution's packages (on Ubuntu, `libamdhip64-dev`, `libhipblas-dev` and `libhsa-runtime-dev`), and
    configure a fresh build folder. Read what else apt would remove before you agree.
  links: [https://github.com/ROCm/ROCm/issues/6111]
  examples:
    match: ["/opt/rocm/bin/hipcc -c main.hip\n/usr/include/hip/amd_detail/amd_hip_bf16.h:50:1: error: unknown type name '__bf16_raw'"]
    no_match: ["/usr/bin/hipcc -c main.hip\n/usr/include/hip/amd_detail/amd_hip_bf16.h:50:1: error: unknown type name '__bf16_raw'"]

- id: hip.find-module-not-loaded
  title: CMake has not loaded FindHIP
  category: configuration
  priority: exact
  match: '(?i)Unknown CMake command "hip_add_(?:library|executable)"'
  audience: code
  fix: >-
    This command comes from `FindHIP.cmake`, which newer ROCm keeps in `{rocm.root}/lib/cmake/hip` and no longer in
    `hip/cmake`. Add that folder to `CMAKE_MODULE_PATH` and call `find_package(HIP MODULE REQUIRED)`. The lasting repair
    is `enable_language(HIP)` with a plain `add_library`.
  links: [https://github.com/ROCm/ROCm/issues/3987]
  examples:
    match: ['Unknown CMake command "hip_add_executable".']
    no_match:
      - 'Unknown CMake command "cuda_add_library".'
      - 'Unknown CMake command "hip_add_test".'

- id: hip.windows-path-with-spaces
  title: hipcc cannot start from a path with spaces
  category: configuration
  priority: exact
  match: "'C:\\\\Program' is not recognized as an internal or external command"
  when: {present: ['hipcc']}
  audience: known-bug
  fix: Update the HIP SDK, whose later releases quote their paths. Until then, call the SDK's `clang++` directly, with `-x hip`.
  links: [https://github.com/ROCm/ROCm/issues/3680]
  examples:
    match: ["hipcc main.hip\n'C:\\Program' is not recognized as an internal or external command,"]
    no_match: ["npm run build\n'C:\\Program' is not recognized as an internal or external command,"]

- id: hip.composable-kernel-target
  title: This Composable Kernel does not know the GPU target
  category: unsupported-hardware
  priority: exact
  match: {text: "use of undeclared identifier 'CK_BUFFER_RESOURCE_3RD_DWORD'"}
  audience: setup
  fix: >-
    One of the build's targets is missing from the copy of Composable Kernel that the project bundles. Remove targets that
    you do not need from `PYTORCH_ROCM_ARCH` or `GPU_TARGETS`. If it is your own, build a newer version of the project,
    or turn its Composable Kernel back end off.
  examples:
    match: ["amd_buffer_addressing.hpp:32:48: error: use of undeclared identifier 'CK_BUFFER_RESOURCE_3RD_DWORD'"]
    no_match:
      - '#define CK_BUFFER_RESOURCE_3RD_DWORD 0x31004000'
      - 'if "use of undeclared identifier ''CK_BUFFER_RESOURCE_3RD_DWORD''" in output:'

- id: hip.no-texture-hardware
  title: This GPU has no texture hardware
  category: unsupported-hardware
  priority: exact
  match: {text: 'is unavailable: The image/texture API not supported on the device'}
  audience: code
  fix: >-
    MI300 and later Instinct GPUs have no image instructions. Remove their targets (such as `gfx942`) from the build, or
    read from plain device memory under `#if __HIP_NO_IMAGE_SUPPORT`.
  links: [https://github.com/ROCm/ROCm/issues/3420]
  examples:
    match: ["sample.hip:9:10: error: 'tex2D<float, nullptr>' is unavailable: The image/texture API not supported on the device"]
    no_match:
      - 'sample.hip:9:10: error: use of undeclared identifier ''tex2D'''
      - 'if "is unavailable: The image/texture API not supported on the device" in output:'

- id: hip.cmake-package-not-found
  title: CMake cannot find a ROCm package
  category: missing-dependency
  priority: exact
  match:
    - 'CMake Error'
    - pattern: 'package configuration file provided by "(?P<name>hip|HIP|hip-lang|amd_comgr|AMDDeviceLibs|hsa-runtime64|hsakmt|ROCM|ROCmCMakeBuildTools|rccl|miopen|MIOpen|hipcub|rocprim|rocthrust|hipblaslt|hipblas-common|(?:hip|roc)(?:blas|fft|rand|solver|sparse))"'
      within: 8
  audience: setup
  fix:
    - fix: Configure with `-DCMAKE_PREFIX_PATH="{rocm.root}"`, or wherever ROCm is installed.
      check: Its `lib/cmake` or `share` folder lists {name}
    - fix: Install {rocm.sdk}. The runtime packages have no CMake files.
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
      - 'CMAKE_HIP_COMPILER is set to the (?P<wrapper>hipcc) wrapper'
      - 'does not contain the HIP runtime CMake package'
  audience: setup
  fix:
    - fix: CMake's HIP language needs Clang itself. Configure a fresh build folder with `-DCMAKE_HIP_COMPILER=amdclang++`, or leave the variable unset.
      when: {captures: {wrapper: hipcc}}
    - fix: >-
        CMake's HIP language needs ROCm's Clang and HIP's development files. Install {rocm.sdk}. Then configure a fresh
        build folder with `-DCMAKE_PREFIX_PATH="{rocm.root}"`, and with `HIPCXX` set to the `clang++` below that
        folder.
      fallback: true
  examples:
    match: ['Failed to find ROCm root directory.']
    no_match:
      - '-- Check for working HIP compiler: /opt/rocm/llvm/bin/clang++ - skipped'
      - 'if "Failed to find ROCm root directory" in output:'

- id: hip.wsl-runtime-file-name
  title: ROCm's CMake files name a runtime file that WSL lacks
  category: packaging
  priority: exact
  match: 'The imported target "hsa-runtime64::hsa-runtime64" references the file'
  audience: setup
  fix:
    - fix: >-
        The WSL runtime has another version in its file name. In `/opt/rocm/lib/cmake/hsa-runtime64`, change the name in
        `hsa-runtime64Targets-*.cmake` to the one that `ls /opt/rocm/lib/libhsa-runtime64.so.*` shows.
      audience: known-bug
      when: {present: ['(?i)wsl2|(?:on|in|under) wsl|wsl environment|microsoft-standard|rocr4wsl']}
    - fix: A file of ROCm's runtime is missing. Reinstall its package, `hsa-rocr` or `amdrocm-runtime`.
      fallback: true
  links: [https://github.com/ROCm/ROCm/issues/4682]
  examples:
    match: ['The imported target "hsa-runtime64::hsa-runtime64" references the file']
    no_match:
      - 'The imported target "zstd::libzstd_shared" references the file'
      - 'if ''The imported target "hsa-runtime64::hsa-runtime64" references the file'' in output:'

- id: hip.gcnarch-removed
  title: ROCm 6.0 removed gcnArch
  category: version-mismatch
  priority: exact
  match: "no member named 'gcnArch'"
  audience: code
  fix: >-
    ROCm 6.0 removed the number `hipDeviceProp_t::gcnArch`. Use the string `gcnArchName`, such as
    `gfx90a:sramecc+:xnack-`, or update to a version of the project that does. Until then, build with ROCm 5.7.
  # Source (2023-08-16): https://github.com/ROCm/rocPRIM/pull/465
  examples:
    match: ["device.cpp:9:20: error: no member named 'gcnArch' in 'hipDeviceProp_tR0600'"]
    no_match: ["device.cpp:9:20: error: no member named 'gcnArchName' in 'cudaDeviceProp'"]

- id: hip.memorytype-renamed
  title: ROCm 6.0 renamed memoryType
  category: version-mismatch
  priority: exact
  match: "no member named 'memoryType' in 'hipPointerAttribute_t|hipPointerAttribute_t'.{0,50} has no member named 'memoryType'"
  audience: code
  fix: >-
    ROCm 6.0 renamed `hipPointerAttribute_t::memoryType` to `type`. Use `.type` when `HIP_VERSION_MAJOR >= 6`, or
    update to a version of the project that does. Until then, build with ROCm 5.7.
  # Source (2023-10-30): https://github.com/AdaptiveCpp/AdaptiveCpp/pull/1223
  examples:
    match: ["memory.cpp:9:14: error: no member named 'memoryType' in 'hipPointerAttribute_t'"]
    no_match:
      - 'memory.cpp:9:14: error: no member named ''memoryType'' in ''cudaPointerAttributes'''
      - 'memory.cpp:9:14: error: no member named ''isHost'' in ''hipPointerAttribute_t''; did you mean ''memoryType''?'

- id: hip.wavefront-size-not-constant
  title: The wavefront size is no longer a compile-time constant
  category: version-mismatch
  priority: exact
  match:
    any:
      - "(?:use of undeclared identifier|error:) '__AMDGCN_WAVEFRONT_SIZE(?:__)?'"
      - "non-constexpr function 'operator int' cannot be used in a constant expression"
  when: {present: ['warpSize|__AMDGCN_WAVEFRONT_SIZE']}
  audience: setup
  fix:
    - fix: >-
        The error is in the distribution's older HIP headers, which hide those of your ROCm. Remove `libamdhip64-dev`,
        unless apt would take packages that you need with it, and configure a fresh build folder.
      when: &distributions {present: ['/usr/include/hip/']}
    - fix: >-
        From ROCm 7.0, `warpSize` is not `constexpr`, and Clang has since dropped the `__AMDGCN_WAVEFRONT_SIZE` macros.
        Read `warpSize` at run time, or define a constant for device code: 64 under `__GFX9__`, otherwise 32. If the code
        is not yours, update to a version that supports ROCm 7.
      audience: code
      unless: *distributions
  # Source (2025-07-09): https://github.com/ROCm/apex/pull/231
  # Source (2026-12-30): https://github.com/llvm/llvm-project/pull/157463
  links: [https://rocm.docs.amd.com/projects/HIP/en/latest/hip-7-changes.html]
  examples:
    match: ["reduce.hip:4:22: error: use of undeclared identifier '__AMDGCN_WAVEFRONT_SIZE'"]
    no_match: ["reduce.hip:4:22: warning: macro '__AMDGCN_WAVEFRONT_SIZE' has been marked as deprecated"]

- id: hip.warp-mask-too-narrow
  title: HIP's warp functions need a 64-bit mask
  category: compile-error
  priority: exact
  match: 'static.assert.{0,200} failed.{0,200}The mask must be a 64-bit'
  audience: code
  fix: >-
    HIP's `__shfl_*_sync` and `__ballot_sync` reject CUDA's 32-bit mask. Pass a 64-bit
    one, such as `0xffffffffffffffffULL` or `__activemask()`, or update to a version of the project that supports
    your ROCm release.
  links: [https://github.com/ROCm/hip/issues/3667]
  examples:
    match: ["amd_warp_sync_functions.h:270:7: error: static assertion failed due to requirement 'sizeof(unsigned int) == 8': The mask must be a 64-bit integer."]
    no_match:
      - '// The mask must be a 64-bit integer.'
      - 'if "static assertion failed due to requirement ''sizeof(unsigned int) == 8'': The mask must be a 64-bit" in output:'

- id: hipblas.types-changed
  title: The code and hipBLAS disagree on the data type API
  category: version-mismatch
  priority: exact
  match:
    any:
      - "error: (?:unknown type name )?'hipblas(?:Datatype_t|Complex|DoubleComplex)'"
      - "error: no matching function for call to 'hipblasGemm(?:Batched|StridedBatched)?Ex'"
  audience: setup
  fix:
    - fix: >-
        ROCm 7.0 replaced `hipblasDatatype_t` with `hipDataType` and `hipblasComputeType_t`, and `hipblasComplex` with
        `hipComplex`. Use the new names, or update the project to a version that supports ROCm 7.
      audience: code
      check: The code uses the old names
      when: {facts: {rocm: '>=7'}}
    - fix: Define `HIPBLAS_V2` to get the new types from ROCm 6, or keep older hipBLAS headers, often the distribution's, off the include path.
      check: The code uses the new names, and the notes point at a header that has the old ones
  # Source (2025-07-11): https://github.com/ggml-org/llama.cpp/pull/14634
  # Source (2023-06-27): https://github.com/ROCm/hipBLAS/pull/621
  links: [https://github.com/icl-utk-edu/magma/issues/63]
  examples:
    match: ["gemm.cpp:5:1: error: unknown type name 'hipblasDatatype_t'"]
    no_match:
      - 'gemm.cpp:5:1: warning: ''hipblasDatatype_t'' is deprecated'
      - 'gemm.cpp:5:1: error: cannot convert ''int'' to ''hipblasDatatype_t'''

- id: hip.compiler-crash
  title: The AMD GPU compiler back end failed
  category: compile-error
  priority: broad
  match: {any: ['error: (?:unhandled SGPR spill to memory|Illegal instruction detected: )', 'error: Failure when generating HSACO']}
  examples:
    match: ['error: unhandled SGPR spill to memory']
    no_match:
      - 'remark: SGPRs Spill: 0'
      - 'if "error: unhandled SGPR spill to memory" in output:'

- id: hip.error-count
  title: A GPU compile ended with errors
  category: compile-error
  role: cascade
  priority: specific
  match: {any: ['\d+ errors? generated when compiling for ', 'amdgcn-link command failed with exit code', '\d+ errors? detected in the compilation of ', 'Ptx assembly aborted due to errors']}
  examples:
    match: ['2 errors generated when compiling for gfx90a.']
    no_match: ['2 warnings generated when compiling for gfx90a.', 'No errors detected in the compilation of "fill.cu".']
