# Building and loading extensions that are compiled against PyTorch.

- id: torch.extension-abi
  title: An extension was built for another PyTorch version
  category: version-mismatch
  priority: exact
  match:
    any:
      - '(?:ImportError|OSError).{0,400}undefined symbol: _ZNK?(?:3c10|2at|5torch|6caffe2)'
      - 'DLL load failed while importing (?:flash_attn|_qattn|_fused\b)'
  audience: setup
  fix: >-
    Most compiled extensions work only with the PyTorch that they were built against. Install the wheel that matches your
    PyTorch version, GPU variant and C++ ABI, or rebuild it against your PyTorch with
    `pip install --force-reinstall --no-deps --no-cache-dir --no-build-isolation PACKAGE`. For flash-attn, also set
    `FLASH_ATTENTION_FORCE_BUILD=TRUE`.
  examples:
    match: ['ImportError: /env/flash_attn_2_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi']
    no_match: ['ImportError: /env/fast.so: undefined symbol: _ZN5boost6system15system_categoryEv']

- id: torch.extension-library-not-found
  title: An extension cannot find PyTorch's libraries
  category: version-mismatch
  priority: exact
  match: '(?:ImportError|OSError): (?P<name>lib(?:c10|torch)\w{0,20}\.so): cannot open shared object file'
  audience: setup
  fix:
    - fix: Put `import torch` before the extension's import, which loads these libraries.
      check: '`torch/lib` in `site-packages` has {name}'
      unless: {captures: {name: 'libtorch_cuda_c(?:u|pp)\.so'}}
    - fix: >-
        The extension was built for another PyTorch version or variant. Install its wheel for your exact PyTorch, or
        rebuild it with `pip install --force-reinstall --no-deps --no-cache-dir --no-build-isolation PACKAGE`.
      check: '`torch/lib` has no {name}. If `torch.cuda.is_available()` is `False`, install the GPU build of PyTorch first'
  links: [https://github.com/pytorch/extension-cpp/pull/127]
  examples:
    match: ['ImportError: libc10.so: cannot open shared object file: No such file or directory']
    no_match: ['ImportError: libtorrent.so: cannot open shared object file: No such file or directory']

- id: torch.extension-without-gpu
  title: An extension was built without its GPU code
  category: configuration
  priority: specific
  match:
    any:
      - 'RuntimeError: (?:Not compiled with (?:GPU|CUDA) support|\w+ is not compiled with GPU support)'
      - 'RuntimeError: \w+_impl: implementation for device cuda:\d+ not found'
      - "NameError: name '_C' is not defined"
  when: {absent: ['in dir\(_C\)']}
  audience: setup
  fix:
    - fix: >-
        Such packages quietly leave their GPU code out when the build finds no ROCm. Install {rocm.sdk}. Then set
        `ROCM_HOME` to `{rocm.root}`, and rebuild the package in a fresh checkout with `--no-build-isolation
        --no-cache-dir`.
      when: {present: ['(?i)rocm|radeon'], facts: {gpu_vendor: amd}}
    - fix: >-
        Such packages quietly leave their GPU code out when the build finds no CUDA toolkit or no GPU. Install the
        toolkit in the version of `torch.version.cuda`, set `CUDA_HOME` to it, delete the package's `build` folder and
        reinstall it with `--no-build-isolation --no-cache-dir`. Where no GPU is visible, as in `docker build`, also set
        `FORCE_CUDA=1` and `TORCH_CUDA_ARCH_LIST`.
      unless: {facts: {gpu_vendor: amd}}
  links: [https://github.com/aim-uofa/AdelaiDet/issues/507]
  examples:
    match: ['RuntimeError: Not compiled with GPU support', "output = _C.ms_deform_attn_forward(\nNameError: name '_C' is not defined"]
    no_match: ["for name in dir(_C):\nNameError: name '_C' is not defined"]

- id: torch.host-compiler-too-new
  title: The C++ compiler is too new for this CUDA toolkit
  category: version-mismatch
  priority: exact
  match: 'is greater than the maximum required version by CUDA (?P<version>\d+\.\d+)'
  audience: setup
  fix: >-
    Install a GCC within the range that the message gives, and select it for the build, as in
    `export CC=gcc-10 CXX=g++-10`. In a conda environment, install that version of `gxx_linux-64`. Or move from CUDA
    {version} to a newer toolkit, with the PyTorch built for it.
  links: [https://github.com/qwopqwop200/GPTQ-for-LLaMa/issues/33]
  examples:
    match: ['RuntimeError: The current installed version of g++ (13.2.0) is greater than the maximum required version by CUDA 11.8.']
    no_match:
      - 'UserWarning: There are no g++ version bounds defined for CUDA version 12.4'
      - 'f"({version}) is greater than the maximum required version by CUDA {cuda}."'

- id: torch.ninja-missing
  title: PyTorch needs Ninja to compile an extension
  category: missing-dependency
  priority: exact
  match: {text: 'RuntimeError: Ninja is required to load C++ extensions'}
  audience: setup
  fix: Run `pip install ninja`. If it is installed already, activate the environment, so that `ninja --version` works where the program runs.
  examples:
    match: ['RuntimeError: Ninja is required to load C++ extensions']
    no_match:
      - 'UserWarning: Attempted to use ninja as the BuildExtension backend but we could not find ninja.'
      - 'if "RuntimeError: Ninja is required to load C++ extensions" in output:'

- id: torch.extension-not-built
  title: An extension that is compiled on first use was not built
  category: compile-error
  role: cascade
  priority: fallback
  match:
    any:
      - 'ImportError: \S{0,300}/torch_extensions/\S{1,200}\.so: cannot open shared object file'
      - "AttributeError: 'DeepSpeedCPUAdam' object has no attribute 'ds_opt_adam'"
  audience: setup
  fix: >-
    This follows from an earlier failure to build or load it. Point `TORCH_EXTENSIONS_DIR` at an empty folder, run again
    with one process, and look for the first error.
  links: [https://github.com/deepspeedai/DeepSpeed/issues/1846]
  examples:
    match: ['ImportError: /home/u/.cache/torch_extensions/py311_cu124/ops/ops.so: cannot open shared object file: No such file or directory']
    no_match:
      - 'Using /home/u/.cache/torch_extensions/py311_cu124 as PyTorch extensions root...'
      - 'if "ImportError: /home/u/.cache/torch_extensions/py311_cu124/ops/ops.so: cannot open shared object file" in output:'

- id: torch.toolkit-mismatch
  title: The CUDA toolkit differs from PyTorch's
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'The detected CUDA version \([^)]{1,12}\) mismatches the version that was used to compile'
      - 'Cuda extensions are being compiled with a version of Cuda that does not match'
      - 'Installed CUDA version [\d.]+ does not match the version torch was compiled with [\d.]+, unable'
  audience: setup
  fix: >-
    Extensions must be built with the CUDA version in `torch.version.cuda`, or at least the same major version. Install
    that toolkit and point `CUDA_HOME` and `PATH` at it, or install the PyTorch build for the version in
    `nvcc --version`. Pass `--no-build-isolation`, or pip may build against another PyTorch than yours.
  examples:
    match: ['The detected CUDA version (11.8) mismatches the version that was used to compile']
    no_match:
      - 'UserWarning: The detected CUDA version (12.4) has a minor version mismatch with the version that was used to compile PyTorch (12.1).'
      - 'if "The detected CUDA version (11.8) mismatches the version that was used to compile" in output:'

- id: nvcc.headers-from-another-toolkit
  title: The CUDA compiler and the CUDA headers come from different releases
  category: version-mismatch
  priority: exact
  match: {any: ['error.{0,20}CUDA compiler and CUDA toolkit headers are incompatible', 'FindCUDA says CUDA version is']}
  audience: setup
  fix:
    - fix: Point `CUDA_HOME` and the `PATH` at one toolkit, and configure again in an empty build folder.
      check: '`which -a nvcc` lists several, or one outside `CUDA_HOME`'
    - fix: Pin `nvidia-cuda-nvcc`, `nvidia-cuda-crt` and `nvidia-nvvm` to the minor version of `nvidia-cuda-runtime`.
      check: The toolkit came from pip, and `pip list` shows different versions
  links: [https://github.com/traveller59/spconv/issues/65, https://github.com/ls1intum/edutelligence/pull/687]
  examples:
    match: ['cuda_toolkit.h:40:8: error: #error "CUDA compiler and CUDA toolkit headers are incompatible, please check your include paths"']
    no_match:
      - '-- Found CUDA: /usr/local/cuda (found version "12.4")'
      - 'if ''error: #error "CUDA compiler and CUDA toolkit headers are incompatible'' in output:'

- id: nvcc.front-end-crashed
  title: The CUDA compiler's front end crashed on Windows
  category: configuration
  priority: exact
  match: 'cudafe\+\+. died with status 0xC0000005'
  audience: setup
  fix:
    - fix: Build from the x64 Native Tools Command Prompt, in an empty build folder.
      check: '`where cl` shows a compiler for x86'
    - fix: Try another CUDA release, or an MSVC toolset that yours lists.
      check: The compiler is for x64, and only some files crash
  links: [https://github.com/ikawrakow/ik_llama.cpp/pull/1853, https://github.com/microsoft/onnxruntime/pull/25317]
  examples:
    match: ["nvcc error   : 'cudafe++' died with status 0xC0000005 (ACCESS_VIOLATION)"]
    no_match:
      - 'nvcc error   : ''cicc'' died due to signal 9 (Kill signal)'
      - 'if "cudafe++'' died with status 0xC0000005" in output:'

- id: nvcc.separate-library-header
  title: NCCL's or TensorRT's headers cannot be found
  category: missing-dependency
  priority: exact
  match: 'fatal error: .?(?:nccl|NvInfer\w{0,20})\.h\b'
  when: {absent: ['(?i)rocm|hipcc']}
  audience: setup
  fix: >-
    Neither library is part of the CUDA toolkit. Install its development package (`libnccl-dev` or `libnvinfer-dev`
    from NVIDIA's repository) for your CUDA version, or add the `include` folder of your own copy to the build.
  links: [https://github.com/NVIDIA/nccl/issues/139, https://github.com/NVIDIA/TensorRT/issues/773]
  examples:
    match: ['ops.h:3:10: fatal error: nccl.h: No such file or directory', "main.cpp:1:10: fatal error: 'NvInfer.h' file not found"]
    no_match: ["hipcc -c ops.cpp\nops.h:3:10: fatal error: 'nccl.h' file not found"]

- id: torch.cuda-home-unset
  title: The extension build cannot find the CUDA toolkit
  category: missing-dependency
  priority: exact
  match:
    any:
      - 'CUDA_HOME environment variable is not set'
      - 'CUDA_HOME does not exist, unable to compile'
      - 'AssertionError: CUDA_HOME is not set'
  audience: setup
  fix:
    - fix: >-
        The build takes this for an NVIDIA system. Install the ROCm build of PyTorch, pass `--no-build-isolation` so that
        pip builds against it, and check that the package supports ROCm.
      when: {present: ['(?i)rocm|radeon'], facts: {gpu_vendor: amd}}
    - fix: >-
        Install the CUDA toolkit in the version of `torch.version.cuda`, and set `CUDA_HOME` to the folder that holds
        `bin/nvcc`. In Docker, use a `devel` image. A prebuilt wheel of the extension needs no toolkit.
      check: '`nvcc --version` fails. PyTorch and the driver do not include it'
      unless: {facts: {gpu_vendor: amd}}
    - fix: Install the GPU build of PyTorch first. A CPU build ignores `CUDA_HOME`.
      check: '`torch.version.cuda` is `None`'
      unless: {facts: {gpu_vendor: amd}}
  examples:
    match: ['OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.']
    no_match:
      - 'No CUDA runtime is found, using CUDA_HOME=''/usr/local/cuda'''
      - 'if "CUDA_HOME environment variable is not set" in output:'

- id: torch.no-architecture
  title: The extension build found no GPU to compile for
  category: configuration
  priority: exact
  match:
    - 'arch_list\[-1\] \+= .\+PTX'
    - {pattern: 'IndexError: list index out of range', within: 3}
  audience: setup
  fix: >-
    No GPU is visible while building, as in `docker build`. Name the architectures yourself, for example
    `export TORCH_CUDA_ARCH_LIST="8.6;8.9"`. `nvidia-smi --query-gpu=compute_cap --format=csv` on the machine that will
    run it gives the number.
  examples:
    match: ["arch_list[-1] += '+PTX'\nIndexError: list index out of range"]
    no_match: ["name = parts[1]\nIndexError: list index out of range"]

- id: torch.unknown-architecture
  title: This PyTorch does not know the GPU's architecture
  category: version-mismatch
  priority: exact
  match: 'Unknown CUDA arch \((?P<nvidia>[^)]{1,30})\) or GPU not supported'
  audience: setup
  fix: >-
    Upgrade to a PyTorch that knows {nvidia}. Or set `TORCH_CUDA_ARCH_LIST` to the newest architecture that this one
    knows, with PTX, such as `"8.6+PTX"`. Separate several with `;`.
  examples:
    match: ['ValueError: Unknown CUDA arch (8.9) or GPU not supported']
    no_match:
      - 'TORCH_CUDA_ARCH_LIST is not set, all archs for visible cards are included for compilation.'
      - 'Unknown CUDA arch () or GPU not supported'

- id: torch.thc-removed
  title: The extension uses headers that PyTorch removed
  category: version-mismatch
  priority: exact
  match: "(?:fatal error: |Cannot open include file: )'?THC?/THC?\\w*\\.(?:h|cuh)"
  audience: code
  fix: >-
    PyTorch 1.11 removed the THC headers. Use a newer version of the extension, or PyTorch 1.10. To port it, include
    `<ATen/cuda/CUDAContext.h>` in place of `THC/THC.h`, and replace `THCudaCheck` with `AT_CUDA_CHECK` and `THCCeilDiv`
    with `at::ceil_div` from `<ATen/ceil_div.h>`.
  # Source (2022-03-26): https://github.com/CoinCheung/pytorch-loss/pull/37
  # Source (2021-09-22): https://github.com/pytorch/pytorch/pull/65472
  examples:
    match: ['nms.cu:5:10: fatal error: THC/THC.h: No such file or directory']
    no_match:
      - 'nms.cu:5:10: fatal error: torch/extension.h: No such file or directory'
      - 'nms.cu:5:10: fatal error: THD/THD.h: No such file or directory'

- id: torch.tensor-type-removed
  title: The extension uses Tensor.type(), which dispatch macros no longer accept
  category: version-mismatch
  priority: exact
  match: '(?:no suitable conversion function from|cannot convert|no viable conversion from) .const at::DeprecatedTypeProperties. to .(?:const )?c10::ScalarType'
  audience: code
  fix: >-
    Recent PyTorch releases dropped this deprecated conversion. In the `AT_DISPATCH_...` call on that line, replace
    `.type()` with `.scalar_type()`, or use a newer version of the extension.
  examples:
    match: ['attention.cu(65): error: no suitable conversion function from "const at::DeprecatedTypeProperties" to "c10::ScalarType" exists']
    no_match:
      - 'warning: ''at::DeprecatedTypeProperties& at::Tensor::type() const'' is deprecated'
      - 'if ''no suitable conversion function from "const at::DeprecatedTypeProperties" to "c10::ScalarType'' in output:'

- id: flash-attn.toolkit-too-old
  title: FlashAttention needs a newer nvcc
  category: version-mismatch
  priority: exact
  match: 'FlashAttention(?:-3)? is only supported on CUDA (?P<version>\d+(?:\.\d+)?) and above'
  audience: setup
  fix: >-
    The build checks `nvcc -V`, not the version that `nvidia-smi` or PyTorch shows. Install CUDA {version} or later, best
    the version in `torch.version.cuda`, and put it in `CUDA_HOME` and first on the `PATH`. Or install the wheel for your
    PyTorch, CUDA and Python from the project's releases page.
  links: [https://github.com/Dao-AILab/flash-attention/issues/825]
  examples:
    match: ['RuntimeError: FlashAttention is only supported on CUDA 11.7 and above.']
    no_match:
      - 'FlashAttention-2 is supported on CUDA 12.0 and above.'
      - 'FlashAttention is only supported on CUDA GPUs of Ampere and above.'

- id: flash-attn.wheel-not-moved
  title: FlashAttention could not move the wheel that it downloaded
  category: packaging
  priority: exact
  match: "Invalid cross-device link: 'flash_attn"
  audience: known-bug
  fix: >-
    Its setup script cannot move a file between file systems. Add `--no-cache-dir`, or set `TMPDIR` to a folder on the
    same file system as pip's cache. Or run `pip install` on the address that the log prints after `Guessing wheel URL`.
  links: [https://github.com/Dao-AILab/flash-attention/issues/598]
  examples:
    match: ["error: [Errno 18] Invalid cross-device link: 'flash_attn-2.8.0-cp312-cp312-linux_x86_64.whl' -> '/cache/wheels/flash_attn.whl'"]
    no_match:
      - 'OSError: [Errno 18] Invalid cross-device link: ''build'' -> ''/out/build'''
      - 'Invalid cross-device link: ''build'' -> ''/out/flash_attn'''

- id: flash-attn.gpu-too-old
  title: This build of FlashAttention does not support the GPU
  category: unsupported-hardware
  priority: exact
  match: {any: ['FlashAttention only supports Ampere GPUs or newer', 'Bfloat16 is only supported on GPUs with compute capability of at least 8']}
  audience: setup
  fix: >-
    FlashAttention 2 and `bfloat16` need compute capability 8.0 (Ampere) or later. On an older card, such as a T4 or
    V100, use PyTorch's own attention (`attn_implementation="sdpa"` in Transformers) and `float16` (`--dtype half` in
    vLLM). Older builds of `flash-attn` also say this of newer cards, such as the RTX 50 series: upgrade it.
  links: [https://github.com/Dao-AILab/flash-attention/issues/1540]
  examples:
    match: ['RuntimeError: FlashAttention only supports Ampere GPUs or newer.']
    no_match:
      - 'Using FlashAttention backend.'
      - 'if "FlashAttention only supports Ampere GPUs or newer" in output:'

- id: flash-attn.not-usable
  title: The model asks for FlashAttention, which cannot be used here
  category: configuration
  priority: exact
  match: 'FlashAttention ?[23] has been toggled on, but it cannot be used'
  audience: setup
  fix: >-
    Load the model with `attn_implementation="sdpa"`, which needs no other package. Or install a `flash-attn` built for
    your PyTorch and GPU, and check that `import flash_attn` works and that PyTorch sees the GPU.
  links: [https://github.com/QwenLM/Qwen3/issues/56]
  examples:
    match: ['ImportError: FlashAttention2 has been toggled on, but it cannot be used due to the following error: the package flash_attn seems to be not installed.']
    no_match:
      - 'Using FlashAttention backend.'
      - 'preface = f"FlashAttention{version} has been toggled on, but it cannot be used"'

- id: xformers.build-mismatch
  title: xFormers has no kernel for this setup
  category: version-mismatch
  priority: specific
  match: 'NotImplementedError: No operator found for .memory_efficient_attention'
  audience: setup
  fix:
    - fix: Reinstall `xformers` in the release for your exact PyTorch version, from the same wheel index.
      check: '`python -m xformers.info` lists the operators as unavailable'
    - fix: Turn xFormers off in the application, so that it uses PyTorch's own attention.
      check: The reasons under the error name your GPU's capability, the CPU or the data type
  examples:
    match: ['NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:']
    no_match:
      - 'memory_efficient_attention.cutlassF: available'
      - 'if "NotImplementedError: No operator found for `memory_efficient_attention" in output:'

- id: bitsandbytes.no-gpu-library
  title: bitsandbytes has no library for this GPU setup
  category: version-mismatch
  priority: specific
  match: {any: ['CUDA Setup failed despite (?:GPU|CUDA) being available', 'Configured (?:CUDA|ROCm) binary not found at']}
  audience: setup
  fix: >-
    Run `pip install -U bitsandbytes`, since each release has libraries for only some systems and CUDA or ROCm versions.
    If it still fails, `python -m bitsandbytes` shows which library it wants. Install a PyTorch build for a version that
    bitsandbytes ships, or compile it from source.
  examples:
    match: ['CUDA Setup failed despite GPU being available. Please run the following command to get more information:']
    no_match:
      - 'CUDA SETUP: Detected CUDA version 121'
      - 'if "CUDA Setup failed despite GPU being available" in output:'
