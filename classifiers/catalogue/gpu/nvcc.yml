# Compiling CUDA code.

- id: nvcc.unsupported-architecture
  title: This CUDA toolkit cannot compile for that GPU architecture
  category: version-mismatch
  priority: exact
  match:
    any:
      - "Unsupported gpu architecture '(?P<nvidia>(?:compute|sm)_\\d+[af]?)'"
      - "Value '(?P<nvidia>(?:compute|sm)_\\d+[af]?)' is not defined for option"
  audience: setup
  fix:
    - fix: NVIDIA's Triton is compiling for your AMD GPU. Uninstall `triton` and `torch`, then reinstall PyTorch from its ROCm index.
      when: {facts: {gpu_vendor: amd}, present: ['(?i)triton', '(?i)rocm', 'ptxas fatal']}
    - fix: >-
        {nvidia.support} Use a toolkit that covers your GPU, and check with `nvcc --version` that the build picks it up.
        If the target is not your GPU's, take {nvidia} out of `CMAKE_CUDA_ARCHITECTURES`, `TORCH_CUDA_ARCH_LIST` or
        `-arch`. `nvcc --list-gpu-arch` lists what the toolkit accepts.
      unless: {facts: {gpu_vendor: amd}, present: ['(?i)triton']}
    - fix: >-
        `nvcc --list-gpu-arch` lists what this toolkit accepts. Set `CMAKE_CUDA_ARCHITECTURES`, `TORCH_CUDA_ARCH_LIST`
        or `-arch` to one of those, or install a newer toolkit if your GPU is newer than all of them.
      fallback: true
  examples:
    match:
      - "nvcc fatal   : Unsupported gpu architecture 'compute_120'"
      - "nvcc fatal   : Value 'sm_30' is not defined for option 'gpu-architecture'"
    no_match:
      - 'nvcc warning : The ''compute_35'' architecture is deprecated, and may be removed in a future release'
      - 'nvcc fatal   : Unsupported gpu architecture ''compute_native'''

- id: nvcc.no-architecture
  title: The build has no CUDA architecture to compile for
  category: configuration
  priority: specific
  match:
    any:
      - "Unsupported gpu architecture '(?:compute|sm)_(?:native)?'"
      - 'CUDA_ARCHITECTURES is (?:empty for target|set to "native", but no)'
      - 'CMAKE_CUDA_ARCHITECTURES must be (?:non-empty|valid) if set'
      - 'Failed to (?:detect|find) a (?:default|working) CUDA architecture'
  audience: setup
  fix:
    - fix: Name it in a fresh build folder, for example `-DCMAKE_CUDA_ARCHITECTURES=86`. `native` needs a visible GPU and a recent CMake.
      check: '`nvidia-smi --query-gpu=compute_cap --format=csv` gives the number, without its dot'
    - fix: Point CMake at a working toolkit by setting `CMAKE_CUDA_COMPILER` to its `nvcc`.
      check: '`nvcc` is not on the `PATH`, or cannot compile an empty `.cu` file'
  examples:
    match: ['Failed to detect a default CUDA architecture.', "nvcc fatal   : Unsupported gpu architecture 'compute_'"]
    no_match:
      - '-- Using CUDA architectures: 86'
      - 'nvcc fatal   : Unsupported gpu architecture ''compute_120'''

- id: nvcc.host-compiler-too-new
  title: The host compiler is too new for this CUDA toolkit
  category: version-mismatch
  priority: exact
  match: 'unsupported GNU version! gcc versions later than (?P<newest>\d+(?:\.\d+)?)'
  supersedes: [nvcc.cmake-compiler-not-found, nvcc.no-architecture]
  audience: setup
  fix: >-
    This toolkit accepts GCC up to {newest}. Install `g++-{newest}` or your distribution's equivalent, and select it
    with `-ccbin g++-{newest}`, or `-DCMAKE_CUDA_HOST_COMPILER=g++-{newest}` in a fresh build folder (for pip builds,
    set `CC`, `CXX` and `CUDAHOSTCXX`). Or upgrade CUDA: 12.4 accepts GCC 13, 13.0 GCC 15, and 13.5 GCC 16.
  # Source (2026-12-30): crt/host_config.h of CUDA 12.4.131, 13.0.88 and 13.5.79
  examples:
    match: ['host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!']
    no_match:
      - '-- The CUDA host compiler is GNU 12.2.0'
      - 'if "unsupported GNU version! gcc versions later than 12" in output:'

- id: nvcc.host-compiler-unsupported
  title: This CUDA toolkit does not support the host compiler's version
  category: version-mismatch
  priority: exact
  match:
    any:
      - '-- unsupported (?P<compiler>Microsoft Visual Studio|clang) version!'
      - 'STL1002: Unexpected compiler version, expected CUDA'
  supersedes: [nvcc.cmake-compiler-not-found, nvcc.no-architecture]
  audience: setup
  fix:
    - fix: >-
        Upgrade CUDA: Visual Studio 2022 17.10 (MSVC 19.40) and later need CUDA 12.4 or later, and Visual Studio 2026
        needs CUDA 13.2. Or install an older MSVC toolset, such as 14.39, and select it with `vcvars64.bat
        -vcvars_ver=14.39`. The flag `-allow-unsupported-compiler` skips only nvcc's own check.
      unless: {captures: {compiler: clang}}
    - fix: Select a Clang within the range in the message, or GCC, with `-ccbin` or `CMAKE_CUDA_HOST_COMPILER`. Or upgrade CUDA.
      fallback: true
  # Source (2024-06-13): https://github.com/pytorch/vision/pull/8492
  # Source (2026-12-30): crt/host_config.h of CUDA 12.4.131, 13.1.115 and 13.2.86
  examples:
    match: ['host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!']
    no_match:
      - '-- Building for: Visual Studio 17 2022'
      - 'if "-- unsupported Microsoft Visual Studio version!" in output:'

- id: nvcc.libstdcxx-too-new
  title: This CUDA toolkit cannot parse GCC's headers
  category: version-mismatch
  priority: exact
  match:
    any:
      - "std_function\\.h:\\d+:\\d+: error: parameter packs not expanded with"
      - 'error: identifier "_Float(?:32|64|128)x?" is undefined'
      - 'error: identifier "__builtin_(?:ia32_\w+|dynamic_object_size)" is undefined'
  audience: setup
  fix: >-
    The toolkit is older than your GCC or C library, as a distribution's own often is. Install a
    newer CUDA and put it first on the `PATH`, since `/usr/bin/nvcc` may still be the old one. Or select an older
    compiler, such as `-ccbin g++-10` or `-DCMAKE_CUDA_HOST_COMPILER=g++-10`.
  examples:
    match: ["/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':"]
    no_match:
      - 'tuple.h:12:9: error: parameter packs not expanded with ''...'':'
      - 'half.cu(3): error: identifier "_Float16" is undefined'

- id: nvcc.glibc-too-new
  title: CUDA's maths header clashes with glibc 2.41 and later
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'incompatible with that of previous function "(?:cospi|sinpi|rsqrt)f?"'
      - 'mathcalls\.h\(\d+\): error: exception'
  supersedes: [nvcc.cmake-compiler-not-found, nvcc.no-architecture]
  audience: known-bug
  fix: >-
    Recent glibc declares `sinpi`, `cospi` and `rsqrt`, which CUDA's `crt/math_functions.h` declares differently.
    Upgrade to CUDA 13.2 or later (13.0 handles only the first two), or build in a container with an older glibc. To
    keep this toolkit, add `noexcept (true)` to those declarations and their `float` forms in that header.
  # Source (2026-12-30): crt/math_functions.h of CUDA 13.0.88, 13.1.115 and 13.2.86
  links: [https://github.com/opencv/opencv/issues/27111]
  examples:
    match: ['/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"']
    no_match: ['a.cu(3): error: exception specification is incompatible with that of previous function "run"']

- id: nvcc.cmake-compiler-not-found
  title: The build cannot find the CUDA toolkit
  category: missing-dependency
  priority: specific
  match:
    any:
      - 'No CMAKE_CUDA_COMPILER could be found'
      - '^Failed to find nvcc\.'
      - '^(?:Could not find .?nvcc\b.{0,60}CUDAToolkit_ROOT|Specify CUDA_TOOLKIT_ROOT_DIR|CUDA Toolkit not found)'
      - '^Could NOT find CUDA(?:Toolkit)? \(missing'
      - '\bnvcc: (?:[Cc]ommand )?not found|command not found: nvcc|\bnvcc: No such file'
      - "No such file or directory: '[^']{0,200}nvcc'|'nvcc' is not recognized"
  audience: setup
  fix:
    - fix: This build is set up for NVIDIA's CUDA, and your GPU is from AMD. Use the project's ROCm or HIP option.
      when: {present: ['(?i)\brocm\b|radeon'], facts: {gpu_vendor: amd}}
    - fix: >-
        Run `export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH` and configure a fresh build folder, or
        pass `-DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc`.
      check: '`ls /usr/local/cuda*/bin/nvcc` finds it'
      when: {facts: {platform: linux, gpu_vendor: nvidia}}
    - fix: Install the CUDA toolkit. The driver and PyTorch's wheels do not include `nvcc`, and of NVIDIA's images only the `devel` ones do.
      check: '`nvcc` is nowhere on the machine'
      when: {facts: {gpu_vendor: nvidia}}
  examples:
    match: ['No CMAKE_CUDA_COMPILER could be found.', 'bash: nvcc: command not found']
    no_match: ['-- Could not find nvcc, please set CUDAToolkit_ROOT.', '-- Could NOT find CUDA (missing: CUDA_NVCC_EXECUTABLE)']

- id: nvcc.visual-studio-integration
  title: Visual Studio has no CUDA integration
  category: configuration
  priority: exact
  match: {any: ['No CUDA toolset found', "The CUDA Toolkit v?[\\d.]* ?directory '' does not exist"]}
  audience: setup
  fix: >-
    Run the CUDA installer again after installing Visual Studio, with "Visual Studio Integration" ticked, and open a
    new terminal. With Build Tools alone, copy the files in CUDA's `extras\visual_studio_integration\MSBuildExtensions`
    to Visual Studio's `MSBuild\Microsoft\VC\v170\BuildCustomizations` (`v160` for 2019). Or use `-G Ninja` from a
    Developer Command Prompt.
  links: [https://github.com/NVlabs/instant-ngp/issues/18]
  examples:
    match: ['No CUDA toolset found.']
    no_match:
      - '-- The CUDA compiler identification is NVIDIA 12.4.131'
      - 'The CUDA Toolkit v12.4 directory ''D:\cuda'' does not exist'

- id: nvcc.cl-not-found
  title: nvcc cannot find Microsoft's compiler
  category: configuration
  priority: exact
  match: "Cannot find compiler 'cl\\.exe' in PATH"
  audience: setup
  fix: >-
    Install Visual Studio's "Desktop development with C++" workload, and build from the "x64 Native Tools Command
    Prompt", which puts `cl.exe` on the `PATH`.
  examples:
    match: ["nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"]
    no_match:
      - '-- Check for working CXX compiler: cl.exe - skipped'
      - 'nvcc fatal   : Cannot find compiler ''clang-cl.exe'' in PATH'

- id: nvcc.host-flag
  title: A host compiler flag was passed to nvcc
  category: configuration
  priority: exact
  match: "nvcc fatal\\s*: Unknown option '-?(?P<flag>(?:f(?!orward|ile-prefix)|W|m|pthread|pipe|rdynamic)[^' ]{0,80})'"
  audience: code
  fix: >-
    nvcc does not take GCC's options. Pass this one on with `-Xcompiler -{flag}`, or add
    `-forward-unknown-to-host-compiler`. In CMake, limit such options to C++ with `$<$<COMPILE_LANGUAGE:CXX>:...>`.
  examples:
    match: ["nvcc fatal   : Unknown option '-fPIC'"]
    no_match: ["nvcc fatal   : Unknown option '--generate-dependencies-with-compile'"]

- id: nvcc.stray-argument
  title: nvcc took an option for a second input file
  category: configuration
  priority: exact
  match: 'A single input file is required for a non-link phase'
  audience: setup
  fix:
    - fix: >-
        Keep MSVC's options, such as `/wd4996` or `/bigobj`, away from nvcc: pass them with `-Xcompiler`, or in CMake
        limit them with `$<$<COMPILE_LANGUAGE:CXX>:...>`.
      check: The nvcc command has a bare option that starts with `/`
      when: {facts: {platform: windows}}
    - fix: Put the path in quotes, or use one without spaces.
      check: The command has an unquoted path with a space, such as `Program Files`
    - fix: Find the word in the command that is neither an option nor the source file, often a value whose option was lost.
      check: A verbose build shows the command
  links: [https://github.com/pytorch/executorch/pull/20184]
  examples:
    match: ['nvcc fatal   : A single input file is required for a non-link phase when an outputfile is specified']
    no_match:
      - 'nvcc fatal   : No input files specified; use option --help for more information'
      - 'if "A single input file is required for a non-link phase" in output:'

- id: nvcc.too-old
  title: This nvcc is too old for the build's options
  category: version-mismatch
  priority: exact
  match:
    any:
      - "Value 'c\\+\\+\\d\\d' is not defined for option 'std'"
      - "nvcc fatal\\s*: Unknown option '-{0,2}(?:generate-dependencies-with-compile|threads|compress-mode|forward-unknown)"
      - 'requires the language dialect "CUDA\d\d"'
  audience: setup
  fix: >-
    Often an old `nvcc` hides a newer toolkit: compare `which -a nvcc`, then put the newer one first on the `PATH` and
    in `CUDA_HOME` or `CMAKE_CUDA_COMPILER`, with a fresh build folder. Otherwise upgrade the toolkit, and CMake too if
    the message speaks of a language dialect.
  examples:
    match: ["nvcc fatal   : Value 'c++17' is not defined for option 'std'"]
    no_match:
      - 'nvcc -std=c++17 -c kernel.cu'
      - 'nvcc fatal   : Unknown option ''-fPIC'' (with --threads 4)'

- id: nvcc.header-not-found
  title: A CUDA header was not found
  category: missing-dependency
  priority: specific
  match: "(?:fatal error: |Cannot open include file: )'?(?P<name>(?:cuda|cuda_runtime|cuda_runtime_api|cuda_fp16|cuda_bf16|cuda_profiler_api|cublas_v2|cublasLt|cusparse|cusolverDn|curand|curand_kernel|cufft|nvrtc|crt/host_(?:defines|config))\\.h|nv/target)(?:' file not found|'?: No such file)"
  audience: setup
  fix:
    - fix: Set `CUDA_HOME` to the toolkit, or in CMake link `CUDA::cudart`. On Linux, the flag is `-I/usr/local/cuda/include`.
      check: The toolkit's `include` folder has {name}
    - fix: Install the whole CUDA toolkit (conda calls it `cuda-toolkit`), or use a `devel` image. Runtime packages have no headers.
      check: It does not
  examples:
    match: ['main.cpp:1:10: fatal error: cuda_runtime.h: No such file or directory']
    no_match: ['main.cpp:1:10: fatal error: my_cuda.h: No such file or directory']

- id: nvcc.cccl-moved
  title: The host compiler cannot find Thrust or CUB
  category: configuration
  priority: specific
  match: "(?:fatal error: |Cannot open include file: )'?(?:thrust|cub|cuda/std)/[\\w./]+(?:' file not found|'?: No such file)"
  when: {absent: ['(?i)rocm|hipcc']}
  audience: setup
  fix:
    - fix: >-
        CUDA 13 moved Thrust, CUB and libcu++ to `include/cccl`. Add that folder for files that nvcc does not compile,
        or link `CCCL::CCCL` in CMake. On Linux, the flag is `-I/usr/local/cuda/include/cccl`.
      audience: code
      check: That folder exists
      when: {facts: {cuda: '>=13'}}
    - fix: Install the toolkit's `cuda-cccl` package, and add the toolkit's `include` folder to the search path.
      check: The header is nowhere in the toolkit
  # Source (2026-12-30): compiled with nvcc 13.0.88
  examples:
    match: ['main.cpp:1:10: fatal error: thrust/complex.h: No such file or directory']
    no_match: ["hipcc -c main.cpp\nmain.cpp:1:10: fatal error: 'thrust/complex.h' file not found"]

- id: nvcc.nvtx-removed
  title: The old NVTX library is gone from CUDA
  category: version-mismatch
  priority: exact
  match:
    any:
      - "(?:fatal error: |Cannot open include file: )'?nvToolsExt\\.h"
      - '^Failed to find nvToolsExt'
      - 'cannot find -lnvToolsExt'
      - '^CUDA::nvToolsExt$'
  audience: code
  fix: >-
    CUDA 12.9 removed NVTX 2, and some earlier installations lack it too. Include `<nvtx3/nvToolsExt.h>`,
    which needs no library, and replace `CUDA::nvToolsExt` with `CUDA::nvtx3` (CMake 3.25). If the request comes from
    PyTorch's CMake files, upgrade PyTorch.
  # Source (2025-05-03): https://github.com/pytorch/pytorch/issues/147011
  links: [https://github.com/pytorch/pytorch/issues/147011]
  examples:
    match: ['trace.cu:1:10: fatal error: nvToolsExt.h: No such file or directory']
    no_match:
      - '-- Found nvToolsExt: /usr/local/cuda/lib64/libnvToolsExt.so'
      - 'trace.cu:1:10: fatal error: nvtx3/nvToolsExt.h: No such file or directory'

- id: nvcc.texture-references-removed
  title: CUDA 12 removed texture references
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'error\s?: (?:texture|surface) is not a template'
      - 'identifier "(?:cuda(?:Bind|Unbind)Texture\w*|textureReference)" is undefined'
  audience: code
  fix: >-
    CUDA 12.0 removed `texture<...>` references and `cudaBindTexture`. Update to a version of the project that supports
    CUDA 12, or build with CUDA 11. In your own code, use texture objects: `cudaTextureObject_t` and
    `cudaCreateTextureObject`.
  # Source (2023-08-09): https://github.com/ahay/src/issues/294
  examples:
    match: ['blur.cu(4): error: texture is not a template']
    no_match: ['blur.cu(4): error: image is not a template']

- id: nvcc.warp-functions-removed
  title: Warp functions without _sync are gone from Volta on
  category: version-mismatch
  priority: exact
  match:
    any:
      - "Instruction '(?:shfl|vote)' without '\\.sync' is not supported"
      - 'identifier "__(?:shfl(?:_up|_down|_xor)?|ballot)" is undefined'
  audience: code
  fix: >-
    For `sm_70` and later, use the `_sync` forms with a lane mask first, as in `__shfl_down_sync(0xffffffff, value, 1)`
    (in PTX, `shfl.sync`), or update to a version of the project that does. Until then, CUDA 12 and earlier can compile
    it as PTX for an older target, with `-gencode arch=compute_61,code=compute_61`.
  # Source (2026-12-30): nvcc --list-gpu-arch of CUDA 13.0.88, which has no target before sm_75
  links: [https://github.com/weigao95/surfelwarp/issues/56]
  examples:
    match: ['reduce.cu(9): error: identifier "__shfl_down" is undefined']
    no_match: ['reduce.cu(9): error: identifier "__shfl_down_sync" is undefined']

- id: nvcc.cmake-wants-removed-library
  title: This CMake looks for a library that CUDA has removed
  category: version-mismatch
  priority: exact
  match: 'CUDA_cublas_device_LIBRARY(?: \(ADVANCED\)|-NOTFOUND)'
  audience: setup
  fix: >-
    CUDA no longer has `cublas_device`, which older `FindCUDA` modules still ask for. Use a current CMake with a fresh
    build folder. If the project bundles its own `FindCUDA.cmake`, remove that copy.
  links: [https://github.com/andyschwarzl/gpuNUFFT/pull/87]
  examples:
    match: ['CUDA_cublas_device_LIBRARY (ADVANCED)']
    no_match:
      - 'CUDA_cublas_LIBRARY (ADVANCED)'
      - 'if "CUDA_cublas_device_LIBRARY (ADVANCED)" in output:'

- id: nvcc.api-removed-in-13
  title: CUDA 13 removed this API
  category: version-mismatch
  priority: exact
  match:
    any:
      - "cudaDeviceProp[\"'].{0,20} has no member (?:named )?[\"'](?P<field>clockRate|memoryClockRate|computeMode|deviceOverlap|kernelExecTimeoutEnabled|cooperativeMultiDeviceLaunch|singleToDoublePrecisionPerfRatio|maxTexture1DLinear)"
      - 'identifier "(?P<function>cudaThread(?:Synchronize|Exit))" is undefined'
      - "'(?P<function>cudaThread(?:Synchronize|Exit))' was not declared in this scope"
      - 'namespace "cub" has no member "(?P<part>Sum|Max|Min|Equality|\w+InputIterator)"'
  audience: code
  fix:
    - fix: >-
        CUDA 13 removed {field} from `cudaDeviceProp`. Ask `cudaDeviceGetAttribute` for it, as with `cudaDevAttrClockRate`
        for `clockRate`. If the code is not yours, update it or build with CUDA 12.
    - fix: >-
        CUDA 13 removed {function}. Replace `cudaThreadSynchronize` with `cudaDeviceSynchronize`, and `cudaThreadExit`
        with `cudaDeviceReset`. Older toolkits have these too.
    - fix: >-
        CUDA 13 removed `cub::{part}`. Use `cuda::std::plus<>`, `cuda::maximum<>`, `cuda::minimum<>` and
        `cuda::std::equal_to<>` for CUB's operators, and Thrust's iterators for its own. If the code is not yours,
        update it or build with CUDA 12.
  # Source (2026-12-30): compiled with nvcc 13.0.88
  examples:
    match: ['info.cu(7): error: class "cudaDeviceProp" has no member "clockRate"']
    no_match: ['info.cu(7): error: class "cudaDeviceProp" has no member "clockrate"']

- id: nvcc.arguments-changed-in-13
  title: CUDA 13 changed this function's arguments
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'error\b.{0,120}(?P<changed>cuCtxCreate_v4|CUctxCreateParams)'
      - 'error: .{0,100}(?:convert|conversion) .{0,60}(?P<changed>cudaMemLocation)'
      - 'error: .{0,120}const (?P<changed>cudaGraphEdgeData) ?\*'
  audience: code
  fix:
    - fix: >-
        Call `cuCtxCreate(&context, NULL, flags, device)`, under `#if CUDA_VERSION >= 13000`. If the code is not yours,
        update it or build with CUDA 12.
      when: {captures: {changed: [cuCtxCreate_v4, CUctxCreateParams]}}
    - fix: >-
        Under `#if CUDART_VERSION >= 13000`, declare `cudaMemLocation location = {cudaMemLocationTypeDevice, device};` and
        call `cudaMemPrefetchAsync(pointer, size, location, 0, stream)`, where 0 is the new flags argument, or
        `cudaMemAdvise(pointer, size, advice, location)`. For `cudaCpuDeviceId`, the type is `cudaMemLocationTypeHost`. If
        the code is not yours, update it or build with CUDA 12.
      when: {captures: {changed: cudaMemLocation}}
    - fix: >-
        Under `#if CUDART_VERSION >= 13000`, pass `NULL` as the edge data, before the count, as in
        `cudaGraphAddDependencies(graph, from, to, NULL, count)`. If the code is not yours, update it or build with CUDA
        12.
      when: {captures: {changed: cudaGraphEdgeData}}
  # Source (2026-12-30): compiled with nvcc 13.0.88
  links: [https://github.com/inducer/pycuda/issues/485]
  examples:
    match: ["main.c:9:5: error: too few arguments to function 'cuCtxCreate_v4'"]
    no_match:
      - 'main.c:9:5: error: too few arguments to function ''cuCtxCreate_v2'''
      - 'if "error: too few arguments to function ''cuCtxCreate_v4" in output:'

- id: nvcc.needs-cxx17
  title: CUDA's C++ libraries need a newer language standard
  category: version-mismatch
  priority: exact
  match: '#\s*error:? +(?:Thrust|CUB|libcu\+\+) requires at least C\+\+ ?(?P<standard>\d\d)'
  audience: code
  fix: >-
    This toolkit's Thrust, CUB and libcu++ no longer support the standard that the build selects. Compile with
    `-std=c++{standard}`, or set `CMAKE_CUDA_STANDARD` and `CMAKE_CXX_STANDARD` to {standard}.
  examples:
    match: ['cpp_dialect.h:78:6: error: #error Thrust requires at least C++17. Define CCCL_IGNORE_DEPRECATED_CPP_DIALECT to suppress this message.']
    no_match:
      - 'cpp_dialect.h:131:13: warning: Thrust requires at least C++14. C++11 is deprecated but still supported.'
      - 'if "#error Thrust requires at least C++17" in output:'

- id: nvcc.target-too-old
  title: The code needs a newer GPU architecture than the build targets
  category: configuration
  priority: exact
  match: "error\\s*: .{1,120} requires \\.target sm_(?P<capability>\\d+) or higher"
  audience: setup
  fix: >-
    Compile only for `sm_{capability}` and later: pass `-arch=sm_{capability}`, or remove older entries from
    `CMAKE_CUDA_ARCHITECTURES` or `TORCH_CUDA_ARCH_LIST`. If your own GPU is older than that, it cannot run this code,
    so turn the feature off (for `bf16`, use `float16`).
  examples:
    match: ["ptxas /tmp/kernel.ptx, line 21; error   : Feature 'cp.async' requires .target sm_80 or higher"]
    no_match:
      - 'ptxas info    : Compiling entry function for sm_80'
      - 'if "error   : Feature ''cp.async'' requires .target sm_80 or higher" in output:'

- id: nvcc.intrinsic-needs-newer-target
  title: The build targets a GPU that lacks this function
  category: configuration
  priority: exact
  match: 'identifier "__(?:h(?:fma|add|sub|mul)2?|dp4a)" is undefined'
  audience: setup
  fix: >-
    Half-precision arithmetic needs `sm_53` or later, and `__dp4a` needs `sm_61`. An older nvcc's default is below that.
    Name only your own GPU, as in `TORCH_CUDA_ARCH_LIST=8.6`, `-DCMAKE_CUDA_ARCHITECTURES=86` or `-arch=sm_86`.
    `nvidia-smi --query-gpu=compute_cap --format=csv` prints the number.
  links: [https://github.com/SHI-Labs/Neighborhood-Attention-Transformer/issues/48]
  examples:
    match: ['gemm.cu(20): error: identifier "__hfma2" is undefined']
    no_match: ['gemm.cu(20): error: identifier "half2" is undefined']

- id: nvcc.device-symbol-undefined
  title: GPU code in several files was not linked together
  category: link-error
  priority: exact
  match:
    any:
      - 'ptxas fatal\s*: Unresolved extern function'
      - '(?:undefined reference to|unresolved external symbol) .?(?P<registration>__cudaRegisterLinkedBinary)'
  audience: code
  fix:
    - fix: >-
        By default, each file's GPU code is linked alone. Compile and link with `-rdc=true` (in CMake, set
        `CUDA_SEPARABLE_COMPILATION ON`), or move the `__device__` function's definition into a header.
      unless: {captures: {registration: '.+'}}
    - fix: >-
        The objects were compiled with `-rdc=true`, so their GPU code must be linked too. Link with `nvcc`, or add the
        object that `nvcc -dlink` makes. In CMake, set `CUDA_RESOLVE_DEVICE_SYMBOLS ON` on the library.
      fallback: true
  examples:
    match: ["ptxas fatal   : Unresolved extern function '_Z6helperv'"]
    no_match:
      - 'ptxas info    : Function properties for _Z6helperv'
      - 'if "ptxas fatal   : Unresolved extern function" in output:'

- id: nvcc.double-atomics
  title: atomicAdd on doubles needs compute capability 6.0
  category: configuration
  priority: exact
  match:
    - {pattern: 'no instance of overloaded function "atomicAdd" matches', cause: true}
    - {pattern: 'argument types are: \(double \*, (?:const )?double\)', within: 2}
  audience: setup
  fix: >-
    The build targets an older architecture, as an older nvcc does by default. Pass `-arch=sm_60` or later, or
    remove the older entries from `TORCH_CUDA_ARCH_LIST` or `CMAKE_CUDA_ARCHITECTURES`. For an older card, write the
    function with `atomicCAS`, under `#if __CUDA_ARCH__ < 600`.
  examples:
    match:
      - |
        sum.cu(9): error: no instance of overloaded function "atomicAdd" matches the argument list
        argument types are: (double *, double)
    no_match:
      - |
        sum.cu(9): error: no instance of overloaded function "atomicAdd" matches the argument list
        argument types are: (long *, long)

- id: nvcc.compiled-as-host-code
  title: GPU code was compiled as plain C++
  category: configuration
  priority: specific
  match: "error: (?:'__(?:device|global|host)__' does not name a type|'(?:threadIdx|blockIdx|blockDim)' was not declared)"
  audience: code
  fix:
    - fix: Compile this file with `hipcc`, and include `<hip/hip_runtime.h>`. In CMake, set its `LANGUAGE` property to `HIP`.
      when: {present: ['(?i)rocm|hipcc|hip_runtime|HIP_PLATFORM']}
    - fix: >-
        nvcc treats only `.cu` files as CUDA, and hands the rest to the host compiler. Rename the file, pass `-x cu`, or
        in CMake set its `LANGUAGE` property to `CUDA`. Keep kernels out of headers that plain C++ files include.
      fallback: true
  examples:
    match: ["kernel.cpp:2:1: error: '__global__' does not name a type"]
    no_match: ["kernel.cpp:2:1: error: 'global' does not name a type"]

- id: nvcc.runtime-not-linked
  title: The CUDA runtime is not linked
  category: link-error
  priority: exact
  match: '(?:undefined reference to|error: undefined symbol:) .?(?:__cuda(?:RegisterFatBinary|UnregisterFatBinary|RegisterFunction|P(?:ush|op)CallConfiguration)|cuda(?:Malloc|Free|Memcpy|SetDevice|GetDevice|GetDeviceCount|GetErrorString|GetLastError|LaunchKernel|DeviceSynchronize))\b(?!@)'
  audience: code
  fix: Link with `nvcc`, or in CMake link `CUDA::cudart`. On Linux, the flags are `-L/usr/local/cuda/lib64 -lcudart`, after the objects.
  examples:
    match: ["main.cpp:(.text+0x1a): undefined reference to `cudaMalloc'"]
    no_match: ["libapp.so: undefined reference to `cudaMalloc@libcudart.so.11.0'"]

- id: nvcc.extended-lambda
  title: Device lambdas need an nvcc flag
  category: configuration
  priority: exact
  match: 'annotation on lambda requires --(?:expt-)?extended-lambda'
  audience: code
  fix: Add `--extended-lambda` to nvcc's flags, for example with `-DCMAKE_CUDA_FLAGS=--extended-lambda`.
  examples:
    match: ['map.cu(3): error: __host__ or __device__ annotation on lambda requires --extended-lambda nvcc flag']
    no_match:
      - 'nvcc --extended-lambda -c map.cu'
      - 'if "annotation on lambda requires --extended-lambda" in output:'

- id: nvcc.driver-library-not-linked
  title: The linker cannot find CUDA's libraries
  category: link-error
  priority: exact
  match: '(?:cannot find|unable to find library) -l(?:cuda|cudart|cudart_static|cudadevrt|cublas|curand|nvidia-ml)\b'
  audience: setup
  fix: >-
    Add the toolkit's folders when linking: `export LIBRARY_PATH=/usr/local/cuda/lib64:/usr/local/cuda/lib64/stubs`.
    The `stubs` folder stands in for the driver's `libcuda.so`, so keep it out of `LD_LIBRARY_PATH`. In a conda
    environment, the folders are `$CONDA_PREFIX/lib` and `$CONDA_PREFIX/lib/stubs`.
  links: [https://github.com/state-spaces/mamba/issues/123]
  examples:
    match: ['/usr/bin/ld: cannot find -lcuda: No such file or directory']
    no_match: ['/usr/bin/ld: cannot find -lcudnn: No such file or directory']

- id: cudnn.not-installed
  title: The build cannot find cuDNN
  category: missing-dependency
  priority: specific
  match:
    any:
      - "(?:fatal error: |Cannot open include file: )'?cudnn\\.h"
      - 'cannot find -lcudnn'
      - '^Could NOT find (?:CUDNN|cuDNN|CuDNN)'
  audience: setup
  fix: >-
    cuDNN is not part of the CUDA toolkit. Install its development package for your CUDA version, such as
    `libcudnn9-dev-cuda-12` from NVIDIA's repository, or use a `cudnn-devel` image. If it is installed elsewhere, add its
    `include` folder to `CPATH` and its `lib` folder to `LIBRARY_PATH`.
  examples:
    match: ['conv.cpp:2:10: fatal error: cudnn.h: No such file or directory']
    no_match: ['-- Could NOT find CUDNN (missing: CUDNN_LIBRARY_PATH CUDNN_INCLUDE_PATH)']
