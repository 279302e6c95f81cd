# Triton, and torch.compile, which uses it.

- id: triton.not-usable
  title: torch.compile cannot use Triton
  category: missing-dependency
  priority: specific
  match: 'Cannot find a working triton installation'
  audience: setup
  fix:
    windows: Triton has no official Windows build. Install the `triton-windows` release that matches your PyTorch, or turn compilation off with `TORCHDYNAMO_DISABLE=1`.
    default: >-
      Reinstall PyTorch from the index that you used, so that it brings its own Triton version. On Windows, install
      `triton-windows`. To run without compiling, set `TORCHDYNAMO_DISABLE=1`.
  examples:
    match: ['RuntimeError: Cannot find a working triton installation.']
    no_match:
      - 'Successfully installed triton-3.1.0'
      - 'if "Cannot find a working triton installation" in output:'

- id: triton.version-mismatch
  title: Triton's version does not fit the package that uses it
  category: version-mismatch
  priority: exact
  match:
    any:
      - "cannot import name '(?:triton_key|AttrsDescriptor|get_cuda_stream)' from 'triton"
      - "No module named 'triton\\.(?P<part>ops|common)'"
  audience: setup
  fix:
    - fix: Run `pip install -U bitsandbytes`. Its older releases import `triton.ops`, which Triton has removed.
      when: {captures: {part: ops}, present: ['bitsandbytes']}
      audience: known-bug
    - fix: >-
        Each PyTorch release works with one Triton release. Uninstall `triton` and reinstall PyTorch from the index that
        you used, which brings the right one. On Windows, pin `triton-windows` to that version. If another package does
        the import, upgrade it.
      fallback: true
  links: [https://github.com/woct0rdho/triton-windows/issues/89]
  examples:
    match:
      - "ImportError: cannot import name 'triton_key' from 'triton.compiler.compiler' (/env/triton/compiler/compiler.py)"
      - "import bitsandbytes\nModuleNotFoundError: No module named 'triton.ops'"
    no_match: ["ModuleNotFoundError: No module named 'triton'"]

- id: triton.shadowed
  title: Something other than Triton was imported as triton
  category: configuration
  priority: exact
  match:
    any:
      - "No module named 'triton\\.language'"
      - "module 'triton' has no attribute '(?:language|jit)'"
  audience: setup
  fix: >-
    Triton always has this, so another folder named `triton` shadows it, often in the working directory or left by an
    uninstall. `python -c "import triton; print(triton.__path__)"` shows which. Run from another directory, or if it is in
    `site-packages`, reinstall Triton.
  links: [https://github.com/bitsandbytes-foundation/bitsandbytes/issues/561]
  examples:
    match: ["ModuleNotFoundError: No module named 'triton.language'"]
    no_match: ["ModuleNotFoundError: No module named 'triton.language.extra'"]

- id: triton.driver-library-not-found
  title: Triton cannot find the NVIDIA driver's library
  category: configuration
  priority: exact
  match: {text: 'libcuda.so cannot found'}
  audience: setup
  fix: >-
    Triton looks in the loader's cache, which containers and Colab often leave out of date. Run `ldconfig` as root, naming
    the folder that holds `libcuda.so.1` if need be, or set `TRITON_LIBCUDA_PATH` to that folder.
  links: [https://github.com/huggingface/text-generation-inference/issues/1330]
  examples:
    match: ['AssertionError: libcuda.so cannot found!']
    no_match:
      - 'libcuda.so.1 (libc6,x86-64) => /usr/lib/x86_64-linux-gnu/libcuda.so.1'
      - 'if "libcuda.so cannot found" in output:'

- id: triton.gpu-too-old
  title: Triton does not support this GPU
  category: unsupported-hardware
  priority: exact
  match: {text: 'which is too old to be supported by the triton GPU compiler'}
  audience: setup
  fix: Turn compilation off in the application, or with `TORCHDYNAMO_DISABLE=1`.
  examples:
    match: ['RuntimeError: Found Tesla P40 which is too old to be supported by the triton GPU compiler, which is used as the backend.']
    no_match:
      - 'Found GPU0 Tesla T4 which is of cuda capability 7.5.'
      - 'if "which is too old to be supported by the triton GPU compiler" in output:'

- id: triton.no-msvc
  title: torch.compile cannot find Microsoft's compiler
  category: missing-dependency
  priority: exact
  match: 'RuntimeError: Compiler: cl is not found'
  audience: setup
  fix: >-
    Install Visual Studio's "Desktop development with C++" build tools, and start the program from the "x64 Native Tools
    Command Prompt", which puts `cl.exe` on the `PATH`. To run without compiling, set `TORCHDYNAMO_DISABLE=1`.
  links: [https://github.com/BuffMcBigHuge/ComfyUI-Zonos/issues/7]
  examples:
    match: ['RuntimeError: Compiler: cl is not found.']
    no_match:
      - 'raise RuntimeError(f"Compiler: {compiler} is not found.") from exc'
      - 'if "RuntimeError: Compiler: cl is not found" in output:'

- id: triton.no-c-compiler
  title: Triton needs a C compiler at run time
  category: missing-dependency
  priority: exact
  match: {text: 'Failed to find C compiler. Please specify via CC environment variable'}
  audience: setup
  fix:
    windows: Upgrade `triton-windows`, whose later releases bundle a compiler, or install Visual Studio's C++ build tools and set `CC` to `cl.exe`.
    default: >-
      Triton compiles a small launcher on first use. Install a C compiler and Python's headers where the program runs,
      or set `CC` to one. On Debian or Ubuntu, run `sudo apt install build-essential python3-dev`.
  examples:
    match: ['RuntimeError: Failed to find C compiler. Please specify via CC environment variable.']
    no_match:
      - '-- The C compiler identification is unknown'
      - 'if "Failed to find C compiler. Please specify via CC environment variable" in output:'

- id: triton.shared-memory
  title: A Triton kernel needs more shared memory than this GPU has
  category: unsupported-hardware
  priority: specific
  match: 'OutOfResources: out of resource: shared memory, Required'
  audience: setup
  fix: >-
    The kernel was tuned for a GPU with more shared memory per block. Lower its `num_stages` or block sizes, update the
    package that holds it, or choose another attention backend. Freeing video memory does not help.
  examples:
    match: ['triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.']
    no_match:
      - 'ptxas info    : Used 32 registers, 4096 bytes smem'
      - 'if "OutOfResources: out of resource: shared memory, Required" in output:'

- id: triton.float8-unsupported
  title: Triton cannot compile this FP8 type for the GPU
  category: unsupported-hardware
  priority: exact
  match: {any: ['type fp8e4nv not supported in this architecture', 'fp8e4nv data type is not supported on CUDA arch']}
  audience: setup
  fix: >-
    `fp8e4nv`, which is PyTorch's `float8_e4m3fn`, needs a GPU with FP8 hardware, such as NVIDIA's RTX 40 series.
    Without one, use `fp8_e5m2` or 16-bit weights, or turn `torch.compile` off.
  links: [https://github.com/triton-lang/triton/issues/8929]
  examples:
    match: ['ValueError("type fp8e4nv not supported in this architecture. The supported fp8 dtypes are (''fp8e4b15'', ''fp8e5'')")']
    no_match:
      - 'Using fp8e4nv for the KV cache'
      - 'if "type fp8e4nv not supported in this architecture" in output:'
