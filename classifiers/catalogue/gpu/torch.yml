# Installing and running PyTorch.

- id: torch.cpu-build
  title: This PyTorch build has no GPU support
  category: configuration
  priority: exact
  match: 'Torch not compiled with CUDA enabled'
  audience: setup
  fix:
    - fix: >-
        A CPU-only PyTorch is installed, often because another package pulled it in over the GPU build. Run
        `pip uninstall torch torchvision torchaudio`, then install `"torch[{amd.extra}]"` from the index that TheRock's
        release page names.
      when: {facts: {gpu_vendor: amd, platform: [linux, windows]}}
    - fix:
        macos: Macs have no CUDA. Use the device `mps` or `cpu` in place of `cuda`.
        default: >-
          A CPU-only build is installed, as a plain `pip install torch` gives on Windows. Run
          `pip uninstall torch torchvision torchaudio`, then reinstall with the `--index-url` that pytorch.org (or, for
          ROCm on Windows, AMD) gives for your GPU, and check `torch.cuda.is_available()`. Without such a GPU, use the
          device `cpu`, or `mps` on a Mac.
      fallback: true
  examples:
    match: ['AssertionError: Torch not compiled with CUDA enabled']
    no_match:
      - 'UserWarning: Torch was not compiled with flash attention.'
      - 'if "Torch not compiled with CUDA enabled" in output:'

- id: torch.gpu-not-in-build
  title: This PyTorch build does not cover the GPU
  category: unsupported-hardware
  priority: specific
  match: 'with CUDA capability (?P<nvidia>sm_\d+) is not compatible with the current PyTorch'
  supersedes: [cuda.no-code-for-gpu]
  audience: setup
  fix:
    - fix: >-
        {nvidia.support} Reinstall `torch`, `torchvision` and `torchaudio` together from the `cu128` index or a later one.
        A newer toolkit on the system does not change what a wheel covers.
      when: {captures: {nvidia: 'sm_1\d\d'}}
    - fix: >-
        {nvidia.support} PyTorch's last wheels for this GPU are those of 2.14 from the `cu126` index. Install
        `"torch<2.15"` from there, together with `torchvision` and `torchaudio`.
      when: {captures: {nvidia: 'sm_(?:5[02]|6[01]|70)'}}
    - fix: Install a PyTorch build whose `torch.cuda.get_arch_list()` includes {nvidia}, or build it from source for that target.
      fallback: true
  # Source (2026-01-13): https://github.com/pytorch/pytorch/issues/172352
  # Source (2026-09-06): https://github.com/pytorch/test-infra/pull/8739
  links: [https://github.com/pytorch/pytorch/issues/172352]
  examples:
    match: ['NVIDIA GeForce RTX 5080 with CUDA capability sm_120 is not compatible with the current PyTorch installation.']
    no_match:
      - 'Found GPU0 with CUDA capability sm_86'
      - '{} with CUDA capability sm_{} is not compatible with the current PyTorch installation.'

- id: torch.gpu-unusable
  title: PyTorch cannot use the GPU
  category: configuration
  match:
    any:
      - 'Error: Torch is not able to use GPU'
      - 'Attempting to (?P<action>deserialize) object on a CUDA device but torch\.cuda\.is_available\(\) is False'
  audience: setup
  fix:
    - fix: The file was saved from a GPU, and PyTorch sees none here. To run on the CPU, load it with `torch.load(path, map_location="cpu")`.
      when: {captures: {action: deserialize}}
    - fix: Reinstall PyTorch in this environment from the wheel index for your GPU, CUDA for NVIDIA or ROCm for AMD.
      check: '`torch.__version__` ends in `+cpu`, or names the other vendor'
    - fix: Install or update the GPU's driver.
      check: The build is the right one, and `torch.cuda.device_count()` is 0
  examples:
    match: ['RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.']
    no_match:
      - 'torch.cuda.is_available() is True'
      - 'if "Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False" in output:'

- id: torch.companion-mismatch
  title: torchvision or torchaudio does not match PyTorch
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'operator (?P<package>torchvision)::nms does not exist'
      - "Could not run '(?P<package>torchvision)::\\w+' with arguments from the '(?:CUDA|HIP)' backend"
      - "Couldn't load custom C\\+\\+ ops"
      - "partially initialized module '(?P<package>torchvision)' has no attribute 'extension'"
      - 'lib(?P<package>torchaudio)\.so: undefined symbol: '
      - 'Detected that PyTorch and (?P<package>torchvision|TorchAudio) were compiled with different CUDA'
  supersedes: [torch.extension-abi]
  audience: setup
  fix:
    - fix: >-
        Reinstall `torch` and `torchaudio` in one command from the same index, so that their `+` suffixes in `pip list`
        agree. Up to 2.10 their versions must be equal too. torchaudio 2.11 works with PyTorch 2.11 and all later
        releases.
      when: {captures: {package: '(?i:torchaudio)'}}
    - fix: >-
        This `torchvision` was built for another PyTorch version or variant (CPU, CUDA or ROCm). Reinstall both in one
        command from the same index, so that pip picks a matching pair, and check that their `+` suffixes in `pip list`
        agree. Nightly builds must be of the same date.
      fallback: true
  # Source (2026-12-30): https://github.com/pytorch/audio/pull/4212, and the metadata of torchaudio 2.11.1
  examples:
    match: ['RuntimeError: operator torchvision::nms does not exist', 'OSError: /env/libtorchaudio.so: undefined symbol: _ZN2at4_ops']
    no_match:
      - 'from torchvision.ops import nms'
      - 'if "operator torchvision::nms does not exist" in output:'

- id: torch.too-old
  title: A package needs a newer PyTorch
  category: version-mismatch
  priority: exact
  match:
    any:
      - "module 'torch' has no attribute '(?:float8_e\\w+|uint(?:16|32|64)|xpu|compiler?|get_default_device|accelerator)'"
      - "module 'torch\\.(?:library|nn|amp|compiler|utils\\._pytree)' has no attribute '(?:custom_op|register_fake|RMSNorm|GradScaler|is_compiling|register_pytree_node)'"
  audience: setup
  fix: >-
    The last package in the traceback uses something that your PyTorch does not have yet. Upgrade `torch`, `torchvision`
    and `torchaudio` together. If the project pins PyTorch, install an older release of that package (often `diffusers`,
    `transformers` or `accelerate`), from the time of the pin.
  links: [https://github.com/huggingface/diffusers/issues/8537]
  examples:
    match: ["AttributeError: module 'torch' has no attribute 'float8_e4m3fn'"]
    no_match: ["AttributeError: module 'torch' has no attribute 'tensr'"]

- id: torchaudio.backends-removed
  title: torchaudio 2.9 removed its own audio back ends
  category: version-mismatch
  priority: exact
  match:
    any:
      - "module 'torchaudio' has no attribute '(?:list_audio_backends|[gs]et_audio_backend|AudioMetaData|info|sox_effects)'"
      - "No module named 'torchaudio\\.(?:backend|io)'"
      - 'TorchCodec is required for (?:load|save)_with_torchcodec'
  audience: known-bug
  fix: >-
    From 2.9, torchaudio reads and writes through `torchcodec`, which needs FFmpeg's shared libraries. Update the package
    that makes the call and install those two, or go back with `pip install "torch<2.9" "torchaudio<2.9"` from the index
    that you used.
  # Source (2025-10-28): https://github.com/speechbrain/speechbrain/pull/2988
  links: [https://github.com/pytorch/audio/issues/4123]
  examples:
    match: ["AttributeError: module 'torchaudio' has no attribute 'list_audio_backends'"]
    no_match: ["AttributeError: module 'torchaudio' has no attribute 'lod'"]

- id: torchaudio.ffmpeg-not-found
  title: torchaudio finds no FFmpeg that it can use
  category: missing-dependency
  priority: specific
  # Not "FFmpeg extension is not available", which is also logged for each version that is merely tried.
  match: 'Error: (?:FFmpeg libraries are not found|Failed to ini?tialize FFmpeg extension)'
  when: {present: 'torchaudio|torio|Tried versions'}
  audience: setup
  fix: >-
    torchaudio needs FFmpeg's shared libraries, and not the newest: version 4.4 to 6 from torchaudio 2.1 on, and 4.1 to
    4.4 for torchaudio 2.0. With conda, run `conda install -c conda-forge "ffmpeg<7"`, or `"ffmpeg<5"` for 2.0.
  # Source (2026-12-30): the installation pages of torchaudio 2.0.1 and 2.1.
  links: [https://docs.pytorch.org/audio/2.1/installation.html]
  examples:
    match: ["ImportError: Failed to intialize FFmpeg extension. Tried versions: ['6', '5', '4', '']."]
    no_match: ['OSError: FFmpeg libraries are not found in the bundle']

- id: torchcodec.not-loadable
  title: TorchCodec cannot load its library
  category: missing-dependency
  priority: exact
  match: 'RuntimeError: Could not load libtorchcodec\b'
  supersedes: [loader.library-not-found, torch.extension-abi]
  audience: setup
  fix:
    - fix: Install FFmpeg's shared libraries, in a version that the message lists. On Windows, that is a "shared" build.
      check: Every attempt in the message misses `libavutil` or another FFmpeg library
    - fix: Install the `torchcodec` release that its README pairs with your PyTorch.
      check: One attempt reports an undefined symbol or a missing entry point
    - fix: If you need it only for `torchaudio.load`, go back to `torch` and `torchaudio` 2.8, which do without it.
  # Source (2025-10-07): https://github.com/speechbrain/speechbrain/issues/2977
  links: [https://github.com/pytorch/audio/issues/4123]
  examples:
    match: ['RuntimeError: Could not load libtorchcodec. Likely causes:']
    no_match:
      - 'Successfully installed torchcodec-0.8.0'
      - 'RuntimeError: Could not load libtorchcodec_custom'

- id: torch.mkl-too-new
  title: This PyTorch build does not work with MKL 2024.1 and later
  category: version-mismatch
  priority: exact
  match: 'undefined symbol: iJIT_'
  when: {present: '(?i)torch'}
  audience: known-bug
  fix: MKL 2024.1 dropped a symbol that conda's PyTorch builds need. Run `conda install "mkl<2024.1"`, or install PyTorch with pip.
  # Source (2024-04-04): https://github.com/pytorch/pytorch/issues/123097
  examples:
    match:
      - 'ImportError: /env/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
      - 'import torch stops with undefined symbol: iJIT_IsProfilingActive'
    no_match:
      - 'ImportError: /env/torch/lib/libtorch_cpu.so: undefined symbol: cblas_sgemm'
      - 'if "libtorch_cpu.so: undefined symbol: iJIT_" in output:'
      - './profiler: symbol lookup error: ./profiler: undefined symbol: iJIT_NotifyEvent'

- id: torch.windows-runtime
  title: PyTorch cannot load its DLLs on Windows
  category: missing-dependency
  priority: specific
  match: '\[WinError (?P<code>126|1114)\] .{0,120}Error loading "[^"]{0,300}torch\\lib\\(?P<file>c10|fbgemm|shm)\.dll'
  audience: setup
  fix:
    - fix: Import `torch` first. Packages such as PyQt load an older C++ runtime of their own.
      check: It fails only after other imports
      when: {captures: {code: '1114'}}
    - fix: >-
        This build may need `libomp140.x86_64.dll`, which comes with Visual Studio's C++ build tools but not with the
        Redistributable. Upgrade to a newer build of PyTorch, or install those tools.
      audience: known-bug
      when: {captures: {code: '126', file: [fbgemm, shm]}, present: ['(?i)rocm|therock']}
    - fix: Upgrade PyTorch. The 2.4.0 wheels need `libomp140.x86_64.dll`, which they do not include; 2.4.1 repaired that.
      audience: known-bug
      when: {captures: {file: fbgemm}, absent: ['(?i)rocm|therock'], facts: {torch: '2.4.0'}}
    - fix: Install the latest Microsoft Visual C++ Redistributable (x64).
      check: '`python -c "import torch"` fails on its own'
  # Source (2024-08-05): https://github.com/pytorch/pytorch/issues/131662
  # Source (2025-08-22): https://github.com/ROCm/TheRock/issues/1309
  links: [https://github.com/pytorch/pytorch/issues/131662]
  examples:
    match:
      - 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\Lib\site-packages\torch\lib\fbgemm.dll" or one of its dependencies.'
      - 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "C:\env\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.'
    no_match: ['OSError: [WinError 1455] The paging file is too small. Error loading "C:\env\Lib\site-packages\torch\lib\shm.dll" or one of its dependencies.']

- id: torch.float8-operator
  title: PyTorch has no FP8 version of this operator
  category: configuration
  priority: specific
  match: '"\w+" not implemented for ''Float8_e\w+'''
  audience: setup
  fix: >-
    Most operators do not take FP8 tensors on any GPU. Convert them first with `.to(torch.bfloat16)`, or multiply
    matrices with `torch._scaled_mm`. In an application, choose 16-bit weights for the part that fails, or update it.
  links: [https://github.com/ROCm/ROCm/issues/6019]
  examples:
    match: ['RuntimeError: "mul_cuda" not implemented for ''Float8_e4m3fn''']
    no_match:
      - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''
      - 'RuntimeError: cast not implemented for ''Float8_e4m3fn'''

- id: torch.half-on-cpu
  title: A half-precision model is running on the CPU
  category: configuration
  priority: specific
  match: '"(?:addmm_impl_cpu_|LayerNormKernelImpl|slow_conv2d_cpu)" not implemented for ''Half'''
  audience: setup
  fix:
    - fix: Install the PyTorch build for your GPU, and move the model to it.
      check: You have a GPU, but `torch.cuda.is_available()` is `False`
    - fix: Load the model as `float32` (`model.float()`, or `--no-half` in Stable Diffusion web UIs), or upgrade PyTorch.
      check: You mean to use the CPU
  examples:
    match: ['RuntimeError: "addmm_impl_cpu_" not implemented for ''Half''']
    no_match:
      - 'RuntimeError: "addmm_cuda" not implemented for ''Long'''
      - 'RuntimeError: "triu_tril_cuda_template" not implemented for ''Half'''

- id: torch.weights-only
  title: PyTorch 2.6 no longer loads arbitrary objects from a checkpoint
  category: version-mismatch
  priority: exact
  match: 'UnpicklingError: Weights only load failed'
  audience: setup
  fix: >-
    From PyTorch 2.6, `torch.load` defaults to `weights_only=True`. Update the package that loads the file, or allow the
    classes that the message names with `torch.serialization.add_safe_globals`. `weights_only=False` restores the old
    behaviour, but lets the file run code, so use it only for a checkpoint that you trust.
  # Source (2026-12-30): the message itself, which names that release
  examples:
    match: ['_pickle.UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options']
    no_match:
      - 'FutureWarning: You are using `torch.load` with `weights_only=False`'
      - 'if "UnpicklingError: Weights only load failed" in output:'

- id: torch.shared-memory
  title: DataLoader workers ran out of shared memory
  category: resources
  priority: exact
  match:
    any:
      - 'DataLoader worker \(pid \d+\) is killed by signal: Bus error'
      - 'Unexpected bus error encountered in worker'
      - 'unable to write to file </torch_'
  audience: setup
  fix: >-
    Docker gives `/dev/shm` only 64 MB. Start the container with `--shm-size=8g` or `--ipc=host`, or set
    `num_workers=0`.
  examples:
    match: ['RuntimeError: DataLoader worker (pid 41) is killed by signal: Bus error.']
    no_match:
      - 'RuntimeError: DataLoader worker (pid 41) is killed by signal: Killed.'
      - 'if "DataLoader worker (pid 41) is killed by signal: Bus error" in output:'

- id: torch.mixed-devices
  title: Tensors are on different devices
  category: crash
  match: 'RuntimeError: Expected all tensors to be on the same device'
  examples:
    match: ['RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!']
    no_match:
      - 'Moving all tensors to the same device'
      - 'if "RuntimeError: Expected all tensors to be on the same device" in output:'

- id: torch.mps-unsupported
  title: PyTorch cannot do this on Apple's GPU
  category: unsupported-hardware
  priority: specific
  match:
    any:
      - 'is not currently (?P<lacking>implemented) for the MPS device'
      - 'Cannot convert a MPS Tensor to (?P<lacking>float64)'
      - 'Trying to convert (?P<lacking>Float8)_e\w+ to the MPS backend'
  audience: setup
  fix:
    - fix: Upgrade PyTorch, which adds operators with each release, or set `PYTORCH_ENABLE_MPS_FALLBACK=1` before starting, to run this one on the CPU.
      when: {captures: {lacking: implemented}}
    - fix: >-
        MPS has no `float64`. Convert before moving to the device, as in `torch.tensor(x, dtype=torch.float32)`, since
        NumPy arrays are `float64` by default. In an application, update it or choose the CPU.
      when: {captures: {lacking: float64}}
    - fix: MPS has no FP8 types. Use 16-bit or GGUF weights.
      when: {captures: {lacking: Float8}}
  links: [https://github.com/pytorch/pytorch/issues/77764]
  examples:
    match:
      - "NotImplementedError: The operator 'aten::acme' is not currently implemented for the MPS device."
      - "TypeError: Cannot convert a MPS Tensor to float64 dtype as the MPS framework doesn't support float64."
    no_match:
      - 'UserWarning: The operator ''aten::acme'' is not currently supported on the MPS backend and will fall back to run on the CPU.'
      - 'if "is not currently implemented for the MPS device" in output:'
