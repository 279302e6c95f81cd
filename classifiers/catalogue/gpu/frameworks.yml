# TensorFlow, JAX, ONNX Runtime and TensorRT.

- id: tensorflow.amd-gpu-ignored
  title: This TensorFlow build does not list the AMD GPU
  category: unsupported-hardware
  priority: specific
  match: 'Ignoring visible gpu device .{0,200}with AMDGPU version ?: (?P<amd>gfx\w+)'
  when: {absent: ['Created device /\S{0,60}GPU:\d']}
  audience: setup
  fix:
    - fix: '`export HSA_OVERRIDE_GFX_VERSION={amd.override}` presents `{amd.gfx}` as a close relative. It is unofficial.'
      check: It is the GPU that you mean to use
    - fix: Install a newer `tensorflow-rocm` that matches your ROCm release, or use AMD's `rocm/tensorflow` image.
      check: The list in the message lacks {amd}, or runs two names together, as in `gfx1030gfx1100`
  examples:
    match: ['Ignoring visible gpu device (device: 0, name: AMD Radeon Graphics, pci bus id: 0000:03:00.0) with AMDGPU version : gfx1031.']
    no_match:
      - 'Created device /device:GPU:0 with 15000 MB memory'
      - "Created device /device:GPU:0 with 15000 MB memory\nIgnoring visible gpu device (device: 1, name: AMD Radeon Graphics) with AMDGPU version : gfx1036."

- id: xla.libdevice-not-found
  title: XLA cannot find CUDA's compiler files
  category: missing-dependency
  priority: exact
  match: {any: ['libdevice not found at \S*libdevice', "(?:Error|INTERNAL|NOT_FOUND).{0,120}Couldn't (?:invoke|find a suitable version of) ptxas"]}
  audience: setup
  fix: >-
    Run `export XLA_FLAGS=--xla_gpu_cuda_data_dir=/usr/local/cuda`, naming the folder that holds
    `nvvm/libdevice/libdevice.10.bc` and `bin/ptxas`. If there is none, install them with
    `pip install "tensorflow[and-cuda]"` or JAX's `cuda12` or `cuda13` extra, or conda's `cuda-nvcc`.
  examples:
    match: ['InternalError: libdevice not found at ./libdevice.10.bc']
    no_match:
      - 'Searched for CUDA in the following directories:'
      - 'W subprocess.cc:40] Couldn''t invoke ptxas --version'

- id: xla.rocm-path
  title: XLA cannot find ROCm's compiler files
  category: configuration
  priority: exact
  match: {any: ['bitcode module (?:is required by this HLO module but was )?not found at \S+\.bc', 'unable to find ld\.lld in PATH']}
  audience: setup
  fix: >-
    Run `export ROCM_PATH="{rocm.root}" LLVM_PATH="{rocm.root}/llvm"`. If that folder has no `amdgcn/bitcode` or no
    `ld.lld`, install {rocm.sdk}.
  links: [https://github.com/ROCm/ROCm/issues/5998]
  examples:
    match: ['INTERNAL: bitcode module not found at ./opencl.bc']
    no_match:
      - 'Linking bitcode module opencl.bc'
      - 'bitcode module not found at ./plugin.ll'

- id: jax.no-gpu-backend
  title: JAX has no working GPU backend
  category: configuration
  match:
    any:
      - "RuntimeError: Unable to initialize backend '(?P<backend>cuda|rocm|gpu)'"
      - "RuntimeError: Unknown backend:? '?(?P<backend>cuda|rocm|gpu)"
  audience: setup
  fix: &jax_plugin
    - fix: JAX has no GPU build for Windows itself. Run it under WSL, or use the CPU.
      when: {present: ['[A-Z]:\\.{1,200}site-packages\\jax'], facts: {platform: windows}}
    - fix: >-
        Install AMD's JAX plugin for your ROCm's major version (`jax-rocm7-plugin` and `jax-rocm7-pjrt` for ROCm 7), in
        the same version as `jax`. It does not bring ROCm itself.
      check: '`pip list` shows no `jax-rocm` plugin, or one of another version'
      when: {present: ['(?i)jax.rocm|radeon|instinct|gfx1|gfx9|\brocm[ -]?\d'], facts: {gpu_vendor: amd, platform: linux}}
    - fix: >-
        Install the GPU plugin in the same version as `jax` and `jaxlib`, with `pip install -U "jax[cuda13]"`, or `cuda12`
        for a driver before 580 or a GPU before Turing.
      check: '`pip list` shows no `jax-cuda` plugin, or one of another version'
      when: {facts: {gpu_vendor: nvidia, platform: linux}}
      unless: {captures: {backend: rocm}}
    - fix: Take other CUDA versions out of `LD_LIBRARY_PATH`. `JAX_PLATFORMS=cuda` shows why the plugin does not start.
      check: The plugin is installed
      when: {facts: {gpu_vendor: nvidia, platform: linux}}
      unless: {captures: {backend: rocm}}
    - fix: Install JAX's plugin for your GPU, in the same version as `jax`. It exists only for Linux and WSL.
      fallback: true
  # Source (2026-12-30): https://docs.jax.dev/en/latest/installation.html
  # Source (2026-12-30): https://github.com/ROCm/TheRock/blob/main/RELEASES.md
  examples:
    match: ["RuntimeError: Unable to initialize backend 'cuda': Backend 'cuda' is not in the list of known backends: ['cpu', 'tpu']."]
    no_match:
      - 'INFO:jax._src.xla_bridge:Unable to initialize backend ''rocm'': module has no attribute ''GpuAllocatorConfig'''
      - 'RuntimeError: Unable to initialize backend ''tpu'': no device'

- id: jax.cuda-libraries
  title: JAX cannot load the CUDA libraries that it was installed with
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'RuntimeError: Unable to load (?:cuSPARSE|cuSOLVER|cuBLAS|cuDNN|cuFFT|cuPTI|CUDA)\. Is it installed'
      - 'Outdated cu\w+ installation found'
      - '(?:(?P<call>solverDnCreate)\(&handle\) failed|RuntimeError: INTERNAL): cuSolver internal error'
  supersedes: [jax.no-gpu-backend, jax.fell-back-to-cpu]
  audience: setup
  fix:
    - fix: Run `unset LD_LIBRARY_PATH`, or remove the CUDA folders from it. They hide the copies that pip installed.
      check: That variable names a CUDA toolkit
    - fix: Install `jax[cuda12]` or `jax[cuda13]` afresh, in an environment without PyTorch, which pins other versions.
      check: It is unset
    - fix: Free GPU memory, or set `XLA_PYTHON_CLIENT_PREALLOCATE=false`.
      check: '`nvidia-smi` shows the memory nearly full'
      when: {captures: {call: solverDnCreate}}
  links: [https://github.com/jax-ml/jax/issues/29843, https://github.com/jax-ml/jax/issues/29065]
  examples:
    match: ['RuntimeError: Unable to load cuSPARSE. Is it installed?']
    no_match:
      - 'err_msg = f"Unable to load {name}. Is it installed?"'
      - 'if "RuntimeError: Unable to load cuSPARSE. Is it installed" in output:'

- id: xla.ptxas-too-old
  title: XLA's PTX assembler is older than the GPU or the framework
  category: version-mismatch
  priority: exact
  match: {any: ['RuntimeError: UNIMPLEMENTED: .{0,200}ptxas too old', 'RuntimeError: .{0,300}Failed to load PTX text as a module']}
  when: {present: ['ptxas too old|ptxas does not support']}
  audience: setup
  fix: >-
    Upgrade the assembler with `pip install -U nvidia-cuda-nvcc-cu12` (with the `cuda13` plugin, `nvidia-cuda-nvcc`),
    and take older toolkits off the `PATH`. A GPU that is newer than your JAX or TensorFlow may need a later release of
    that too.
  links: [https://github.com/jax-ml/jax/issues/17976]
  examples:
    match: ['XlaRuntimeError: UNIMPLEMENTED: /usr/bin/ptxas ptxas too old. Falling back to the driver to compile.']
    no_match:
      - 'W asm_compiler.cc:200] Falling back to the CUDA driver for PTX compilation; ptxas does not support CC 8.9'
      - 'XlaRuntimeError: INTERNAL: Failed to load PTX text as a module: CUDA_ERROR_OUT_OF_MEMORY'

- id: jax.fell-back-to-cpu
  title: JAX found no GPU and uses the CPU
  category: configuration
  priority: fallback
  match: {any: ['No GPU/TPU found, falling back to CPU', 'but a (?P<backend>CUDA)-enabled jaxlib is not installed']}
  # Jobs that are meant for the CPU print this too.
  when:
    present: ["(?i)nvidia-smi|(?:not|n't|unable to) (?:detect|use|using|find|see|recogni\\w+) (?:\\w+ ){0,2}GPU|GPU (?:is )?not (?:detected|found|used|recogni)"]
    absent: ['Traceback \(most recent call last\)']
  audience: setup
  fix: *jax_plugin
  # Source (2026-12-30): https://docs.jax.dev/en/latest/installation.html
  # Source (2026-12-30): https://github.com/ROCm/TheRock/blob/main/RELEASES.md
  links: [https://github.com/google-research/maxim/issues/42]
  examples:
    match: ["JAX does not use my GPU\nWARNING:jax._src.xla_bridge:No GPU/TPU found, falling back to CPU."]
    no_match: ["WARNING:jax._src.xla_bridge:No GPU/TPU found, falling back to CPU.\n12 passed"]

- id: jax.jaxlib-mismatch
  title: jax and jaxlib are out of step
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'jaxlib is version \S+, but this version of jax requires'
      - 'jaxlib version \S+ is newer than and incompatible with jax'
      - "AttributeError: module 'jaxlib\\.\\w+' has no attribute"
  audience: setup
  fix: >-
    Upgrade them together, with `pip install -U jax jaxlib`, and bring any GPU plugin to the same version. If the
    project pins `jax`, pin `jaxlib` to the same release.
  links: [https://github.com/jax-ml/jax/issues/10717]
  examples:
    match: ['RuntimeError: jaxlib is version 0.4.20, but this version of jax requires version >= 0.4.27.']
    no_match:
      - 'jaxlib version: 0.4.20'
      - 'AttributeError: module ''myjaxlib.ops'' has no attribute ''run'''

- id: jax.api-removed
  title: The code uses a part of JAX that this version does not have
  category: version-mismatch
  priority: specific
  match:
    any:
      - 'AttributeError: jax\.[\w.]+ was removed in JAX v'
      - "module 'jax(?:\\.(?:core|random|numpy|config|ops|interpreters\\.\\w+))?' has no attribute '(?:KeyArray|PRNGKeyArray|DeviceArray|tree_(?:multi)?map|linear_util|define_bool_state|index_(?:update|add)|\\w*Shape\\w*|ConcreteArray|\\w*translations|pytype_aval_mappings)'"
      - "No module named 'jax(?:lib)?\\.(?:config|linear_util|xla_extension|experimental\\.(?:maps|optimizers|stax|host_callback))'"
  audience: setup
  fix: >-
    JAX removes deprecated names in minor releases. Upgrade the last package in the traceback (often `flax`, `optax`,
    `chex` or `diffrax`), or pin `jax` and `jaxlib` together to a release from that package's time. In your own code,
    JAX's changelog names the replacement.
  links: [https://github.com/CDCgov/DynODE/issues/397]
  examples:
    match: ["AttributeError: module 'jax.random' has no attribute 'KeyArray'", 'AttributeError: jax.tree_map was removed in JAX v0.6.0: use jax.tree.map']
    no_match: ["AttributeError: module 'jax.numpy' has no attribute 'arrray'"]

- id: tensorflow.gpu-libraries-missing
  title: TensorFlow cannot load its CUDA libraries and uses the CPU
  category: missing-dependency
  priority: fallback
  match: {text: 'Cannot dlopen some GPU libraries'}
  when:
    present: ["(?i)nvidia-smi|(?:not|n't|unable to) (?:detect|use|using|find|see|recogni\\w+) (?:\\w+ ){0,2}GPU|GPU (?:is )?not (?:detected|found|used|recogni)"]
    absent: ['Traceback \(most recent call last\)']
  audience: setup
  fix:
    - fix: >-
        Run `pip install -U "tensorflow[and-cuda]"`. If TensorFlow still does not find those libraries, add the
        `site-packages/nvidia/*/lib` folders to `LD_LIBRARY_PATH`.
      check: You use a current TensorFlow on Linux or WSL
      unless: {facts: {gpu_vendor: amd}}
    - fix: Install the exact CUDA and cuDNN versions that your release was built for, and put them on the library path.
      check: Earlier lines name the missing files. `TF_CPP_MAX_VLOG_LEVEL=3` shows them if not
      unless: {facts: {gpu_vendor: amd}}
    - fix: Install {rocm.libraries} with RCCL, and the `tensorflow-rocm` made for that ROCm release.
      fallback: true
  links: [https://github.com/tensorflow/tensorflow/issues/63362]
  examples:
    match: ["$ nvidia-smi\nW gpu_device.cc:2251] Cannot dlopen some GPU libraries."]
    no_match: ["W gpu_device.cc:2251] Cannot dlopen some GPU libraries.\n12 passed"]

- id: tensorrt.engine-mismatch
  title: The engine file was built by another TensorRT version or for another GPU
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'Serialization.{0,120}Version tag does not match'
      - 'The engine plan file is (?:not compatible with this version of TensorRT|generated on an incompatible device)'
  audience: setup
  fix: >-
    An engine runs only with the TensorRT version and the kind of GPU that built it. Delete it and build it again from the
    ONNX model, in the environment that loads it. If you did, the machine has two versions: compare `trtexec`'s with
    `tensorrt.__version__`, and check `LD_LIBRARY_PATH`.
  links: [https://github.com/NVIDIA/TensorRT/issues/2195]
  examples:
    match: ['[TRT] [E] 1: Error Code 1: Serialization (Serialization assertion stdVersionRead == serializationVersion failed.Version tag does not match.)']
    no_match:
      - '[TRT] [I] Loaded engine size: 44 MiB'
      - 'if "Serialization (Serialization assertion stdVersionRead == serializationVersion failed.Version tag does not match" in output:'

- id: cupy.source-package
  title: CuPy's wheels are published under other names
  category: packaging
  priority: exact
  match:
    any:
      - '(?:satisfies the requirement|No matching distribution found for) cupy(?![\w-])'
      - 'Failed building wheel for cupy(?![\w-])'
  supersedes: [pip.no-matching-distribution]
  audience: setup
  fix: >-
    The package `cupy` holds only the source. Require the wheel for your GPU in its place. With NVIDIA, that is
    `cupy-cuda12x` or `cupy-cuda13x`, after your CUDA version. With AMD, CuPy's install guide lists the `cupy-rocm-*`
    wheels. If another package requires `cupy`, install it with `--no-deps`.
  # Source (2026-12-30): the published wheels of those names
  links: [https://github.com/szagoruyko/pyinn/issues/26]
  examples:
    match: ['ERROR: No matching distribution found for cupy']
    no_match: ['ERROR: No matching distribution found for cupy-cuda12x']

- id: onnxruntime.cuda-provider
  title: ONNX Runtime cannot load its CUDA provider
  category: version-mismatch
  supersedes: cuda.library-not-found
  priority: exact
  match:
    any:
      - 'Failed to load library \S*libonnxruntime_providers_cuda\.so'
      - 'LoadLibrary failed with error 126 .{0,400}onnxruntime_providers_cuda\.dll'
  audience: setup
  fix: >-
    The CUDA or cuDNN version that this `onnxruntime-gpu` needs is not on the library path. The default wheels need CUDA
    11 and cuDNN 8 up to 1.18, CUDA 12 and cuDNN 9 from 1.19, and CUDA 13 from 1.27. Install those libraries and add
    them to `LD_LIBRARY_PATH` (on Windows, `PATH`), or choose the release that matches yours. Importing a matching
    `torch` first also loads them.
  # Source (2024-08-15): https://github.com/microsoft/onnxruntime/pull/21758
  # Source (2026-07-02): https://github.com/microsoft/onnxruntime/issues/29500
  links: [https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider]
  examples:
    match: ['FAIL : Failed to load library libonnxruntime_providers_cuda.so with error: libcublasLt.so.11: cannot open shared object file']
    no_match:
      - '-- Installing: /usr/local/lib/libonnxruntime_providers_cuda.so'
      - 'Failed to load library libcustom_ops.so, built for libonnxruntime_providers_cuda.so'

- id: tensorflow.startup-noise
  title: A message that working TensorFlow and JAX installations also print
  category: configuration
  role: harmless
  priority: exact
  match:
    any:
      - 'Unable to register cu(?:DNN|FFT|BLAS) factory'
      - 'TF-TRT Warning: '
      - "Could not load dynamic library 'libnvinfer"
      - 'successful NUMA node read from SysFS had negative value'
      - 'computation placer already registered'
      - 'Ignore above cudart dlerror if you do not have a GPU'
      - "(?:INFO|\\bI\\d{4}).{0,80}Unable to initialize backend '(?:tpu|rocm|cuda)"
  examples:
    match: ['E cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered']
    no_match:
      - 'Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR'
      - 'RuntimeError: Unable to initialize backend ''cuda'': no device'
