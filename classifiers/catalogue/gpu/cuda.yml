# Running CUDA programs, with cuDNN and cuBLAS.

- id: cuda.no-code-for-gpu
  title: The program has no code for this NVIDIA GPU
  category: unsupported-hardware
  priority: specific
  match:
    any:
      - '(?:(?P<package>xformers).{0,200})?no kernel image is available for execution'
      - '(?i)CUDA (?:runtime )?error.{0,20}invalid device function'
      - 'cudaErrorNoKernelImageForDevice: '
      - 'CUDA_ERROR_NO_BINARY_FOR_GPU(?::|\W{0,2}$)'
  audience: setup
  fix:
    - fix: Upgrade `xformers`, or turn it off. Its attention kernels do not cover every GPU that PyTorch does.
      when: {captures: {package: xformers}}
    - fix: >-
        {nvidia.support} Install a build made with such a CUDA (for PyTorch, `cu128` or later), or rebuild the failing
        package with `TORCH_CUDA_ARCH_LIST={nvidia.capability}` or `-DCMAKE_CUDA_ARCHITECTURES=native`.
      when: {facts: {compute_capability: '>=10'}}
    - fix: >-
        {nvidia.support} Install a build made with an earlier CUDA, or rebuild the failing package with one and
        `TORCH_CUDA_ARCH_LIST={nvidia.capability}`. PyTorch's last wheels for Maxwell, Pascal and Volta are those of 2.14
        from the `cu126` index.
      when: {facts: {compute_capability: '<7.5'}}
    - fix: >-
        The failing package was built without your GPU's architecture. Install a build that has it, or rebuild with
        `TORCH_CUDA_ARCH_LIST={nvidia.capability}` or `-DCMAKE_CUDA_ARCHITECTURES=native`. For PyTorch,
        `torch.cuda.get_arch_list()` shows what a wheel covers.
      when: {facts: {compute_capability: '>=7.5,<10'}}
    - fix: >-
        Install a build that includes your GPU's compute capability, or rebuild the failing package with it in
        `TORCH_CUDA_ARCH_LIST` or `CMAKE_CUDA_ARCHITECTURES`. For PyTorch, `torch.cuda.get_arch_list()` shows what a wheel
        covers: RTX 50 cards need `cu128` or later, and GTX 10 cards and the V100 need 2.14 or earlier with `cu126`.
      unless: {facts: {gpu_vendor: amd}}
      fallback: true
  # Source (2026-01-13): https://github.com/pytorch/pytorch/issues/172352
  # Source (2026-09-06): https://github.com/pytorch/test-infra/pull/8739
  links: [https://developer.nvidia.com/cuda-gpus, https://github.com/facebookresearch/xformers/issues/1329]
  examples:
    match:
      - {log: 'RuntimeError: CUDA error: no kernel image is available for execution on the device', facts: {compute_capability: '12.0'}}
      - 'CUDA error: invalid device function'
    no_match:
      - 'RuntimeError: CUDA error: invalid device ordinal'
      - 'if "no kernel image is available for execution" in output:'

- id: cuda.driver-too-old
  title: The NVIDIA driver is older than this CUDA build needs
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'CUDA driver version is (?P<unsure>insufficient) for CUDA runtime version'
      - 'The NVIDIA driver on your system is too old'
      - 'unsatisfied condition: cuda>=[\d.]+'
  audience: setup
  fix:
    - fix: >-
        Update the driver: CUDA 12 needs 525 or later, and CUDA 13 needs 580. Or install a build, or use an image, for
        the CUDA version that your driver supports.
      check: '`nvidia-smi` shows a lower "CUDA Version" than the program was built with'
    - fix: Install the driver, or start the container with `--gpus all`. A missing driver gives the same message.
      check: '`nvidia-smi` does not work here'
      when: {captures: {unsure: insufficient}}
  # Source (2026-12-30): https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  links: [https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html]
  examples:
    match: ['CUDA error: CUDA driver version is insufficient for CUDA runtime version']
    no_match:
      - 'CUDA Driver Version / Runtime Version 12.4 / 12.4'
      - 'if "CUDA driver version is insufficient for CUDA runtime version" in output:'

- id: cuda.ptx-too-new
  title: The driver cannot compile PTX from a newer toolkit
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'provided PTX was compiled with an unsupported toolchain'
      - 'CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
      - "Unsupported \\.version [\\d.]+; current version is"
  audience: setup
  fix: >-
    The code was built with a newer CUDA than the "CUDA Version" that `nvidia-smi` shows. Update the driver, or use a
    build made with a toolkit no newer than that. Compiling for your GPU's exact architecture
    (`-DCMAKE_CUDA_ARCHITECTURES=native`) also avoids the need for PTX.
  links: [https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html]
  examples:
    match: ['CUDA error: the provided PTX was compiled with an unsupported toolchain.']
    no_match:
      - '.version 8.4'
      - 'Unsupported .version directive; current version is unknown'

- id: cuda.compat-library
  title: The CUDA driver library does not match the kernel driver
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'forward compatibility was attempted on non supported HW'
      - 'system has unsupported display driver / cuda driver combination'
  audience: setup
  fix:
    - fix: >-
        Keep the image's `/usr/local/cuda/compat` off the library path, so that the
        host's `libcuda` is used. Or update the host's driver to match the image's CUDA version.
      check: It happens in a container, and `nvidia-smi` works on the host
    - fix: Reboot, so that the updated driver's kernel module is loaded.
      check: '`nvidia-smi` reports a version mismatch'
  examples:
    match: ['RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non supported HW']
    no_match:
      - 'NOTE: CUDA Forward Compatibility mode ENABLED.'
      - 'if "forward compatibility was attempted on non supported HW" in output:'

- id: cuda.fabric-manager
  title: NVIDIA Fabric Manager is not running
  category: driver
  priority: exact
  match: {any: ['Error 802: system not yet initialized', 'CUDA_ERROR_SYSTEM_NOT_READY', '(?i)cuda.{0,40}system not yet initialized']}
  audience: setup
  fix: >-
    Machines with NVSwitch need Fabric Manager, in exactly the driver's version. Install it on the host and run
    `sudo systemctl enable --now nvidia-fabricmanager`. `nvidia-smi -q` should then show the fabric state as completed.
  examples:
    match: ['RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized']
    no_match:
      - 'logging system not yet initialized'
      - 'if "cudaGetDeviceCount(). Error 802: system not yet initialized" in output:'

- id: cuda.wsl-container-library
  title: The container lacks a library of the Windows NVIDIA driver
  category: version-mismatch
  priority: exact
  match: {any: ['Error 500: named symbol not found', 'cuInit.{0,30}CUDA_ERROR_NOT_FOUND']}
  supersedes: [cuda.no-device, torch.gpu-unusable]
  audience: known-bug
  fix: >-
    From driver 555, CUDA in a container under WSL needs a further library, which older container tools do not pass on.
    Update Docker Desktop to 4.31 or later, or `nvidia-container-toolkit` to 1.14.4 or later.
  # Source (2024-05-29): https://github.com/NVIDIA/nvidia-container-toolkit/issues/520
  links: [https://github.com/NVIDIA/nvidia-container-toolkit/issues/520]
  examples:
    match: ['RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 500: named symbol not found']
    no_match:
      - 'CUDA error: named symbol not found'
      - 'if "Error 500: named symbol not found" in output:'

- id: cuda.stub-library
  title: CUDA's stub was loaded in place of the driver
  category: configuration
  priority: exact
  match: {any: ['CUDA driver is a stub library', '(?:cuInit|[Ee]rror).{0,30}CUDA_ERROR_STUB_LIBRARY']}
  audience: setup
  fix:
    - fix: Remove the toolkit's `stubs` folder from `LD_LIBRARY_PATH`, the program's run path and `/etc/ld.so.conf.d`. It is for linking only.
      check: '`nvidia-smi` works here'
    - fix: Install the NVIDIA driver, or start the container with `--gpus all`.
      check: It does not
  links: [https://github.com/NVIDIA/warp/issues/219]
  examples:
    match: ['ggml_cuda_init: failed to initialize CUDA: CUDA driver is a stub library']
    no_match: ['CUDA_ERROR_STUB_LIBRARY = 34,']

- id: cuda.gpu-newer-than-libraries
  title: The program's CUDA libraries may be older than the GPU
  category: version-mismatch
  priority: specific
  match: {any: ['(?P<library>nvrtc): error: invalid value for --gpu-architecture', '(?P<library>cuFFT) error: CUFFT_INTERNAL_ERROR']}
  audience: setup
  fix:
    - fix: >-
        {nvidia.support} Install a build of the framework made with such a CUDA. A newer toolkit on the system does not
        replace the one in a wheel.
      check: '`torch.version.cuda` is older than that'
      when: {facts: {compute_capability: '>=8.6'}}
    - fix: '{nvidia.support} Install a build made with an earlier CUDA.'
      when: {captures: {library: nvrtc}, facts: {compute_capability: '<7.5'}}
    - fix: Install a build of the framework made with a CUDA that knows your GPU. A newer toolkit on the system does not replace the one in a wheel.
      check: '`torch.cuda.get_arch_list()` lacks your GPU'
      unless: {facts: {compute_capability: '>0'}}
    - fix: Use less GPU memory, by transforming less at once. On Linux, also take other CUDA versions out of `LD_LIBRARY_PATH`.
      check: The build is new enough
      when: {captures: {library: cuFFT}}
  links: [https://github.com/pytorch/pytorch/issues/88038, https://github.com/pytorch/pytorch/issues/87595]
  examples:
    match: ['RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)', 'RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR']
    no_match:
      - 'RuntimeError: cuFFT error: CUFFT_INVALID_SIZE'
      - 'if "nvrtc: error: invalid value for --gpu-architecture" in output:'

- id: cuda.no-device
  title: CUDA sees no NVIDIA GPU
  category: driver
  match:
    any:
      - '(?:Runtime|Assertion)Error: (?:No CUDA GPUs are available|Found no NVIDIA driver|CUDA driver initialization failed)'
      - '^(?!.{0,300}(?:cuInit|[Ww]arning)).{0,300}no CUDA-capable device is detected'
  audience: setup
  fix:
    - fix: Install the ROCm build of the framework. This one is for NVIDIA GPUs.
      check: Your GPU is from AMD, and `torch.version.hip` is `None`
      when: {present: ['(?i)rocm|radeon'], facts: {gpu_vendor: amd}}
    - fix: Install or repair the NVIDIA driver. Start a container with `--gpus all`; on a cluster, ask the scheduler for a GPU.
      check: '`nvidia-smi` lists no GPU here'
      unless: {facts: {gpu_vendor: amd}}
    - fix: Unset `CUDA_VISIBLE_DEVICES`, or set it to an index that exists, counting from 0.
      check: '`nvidia-smi` works, and the shell or the script sets that variable'
      unless: {facts: {gpu_vendor: amd}}
  examples:
    match: ['RuntimeError: No CUDA GPUs are available', 'CUDA error: no CUDA-capable device is detected']
    no_match: ['failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected']

- id: cuda.init-unknown-error
  title: CUDA failed to initialise
  category: driver
  match: {any: ['CUDA unknown error - this may be due to an incorrectly set up environment', 'cuInit.{0,30}CUDA_ERROR_UNKNOWN', '(?:init(?:ialize)? (?:CUDA|GPU): unknown error|cuda driver library init failure: 999)']}
  audience: setup
  fix: >-
    This is common after suspend or a driver update, and a reboot clears it. On Linux, it is enough to close the
    programs that use the GPU and run `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`. On Linux, if
    `/dev/nvidia-uvm` is missing, install `nvidia-modprobe`. Set `CUDA_VISIBLE_DEVICES` before the program starts, not
    after.
  examples:
    match: ['RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment']
    no_match:
      - 'RuntimeError: CUDA error: unknown error'
      - 'if "CUDA unknown error - this may be due to an incorrectly set up environment" in output:'

- id: cuda.device-busy
  title: The GPU refused another process
  category: resources
  match: 'CUDA-capable device(?:s are|\(s\) is/are) busy or unavailable'
  audience: setup
  fix:
    - fix: Run one process per GPU, or allow sharing with `sudo nvidia-smi -c DEFAULT`.
      check: '`nvidia-smi` shows the compute mode `E. Process`'
    - fix: Stop leftover processes on that GPU, or reboot.
      check: The mode is `Default`. The GPU is full, or stuck after a crash or suspend
  examples:
    match: ['RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable']
    no_match:
      - 'Detected 1 CUDA Capable device(s)'
      - 'if "CUDA-capable device(s) is/are busy or unavailable" in output:'

- id: cuda.invalid-device
  title: The program asked for a GPU index that does not exist
  category: configuration
  match: '(?P<runtime>CUDA|HIP|cuda runtime) error.{0,10}: invalid device ordinal'
  audience: setup
  fix:
    - fix: >-
        Across nodes, pass vLLM `--distributed-executor-backend ray`. Set `RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1`
        before `ray start`, so that Ray does not narrow each worker's list of GPUs.
      check: You run vLLM under Ray
      when: {present: ['(?i)ray (?:start|cluster|node|instance)|backend.{1,3}ray\b|-packages/ray/'], captures: {runtime: HIP}}
    - fix: >-
        Visible GPUs are numbered from 0, whichever ones `CUDA_VISIBLE_DEVICES` or `HIP_VISIBLE_DEVICES` selects. Use an
        index below `torch.cuda.device_count()`, and start no more processes per node than there are visible GPUs.
      check: The settings or the launcher name more GPUs than this process sees
  examples:
    match: ['RuntimeError: CUDA error: invalid device ordinal']
    no_match:
      - 'RuntimeError: CUDA error: invalid device function'
      - 'SYCL error: invalid device ordinal'

- id: cuda.out-of-memory
  title: The GPU ran out of memory
  category: resources
  priority: specific
  match:
    any:
      - 'CUDA out of memory\. Tried to allocate(?:.{1,60} capaci?ty of (?P<capacity>[\d.]+) GiB of which (?P<free>[\d.]+ \w+) is free.{1,400} memory (?P<held>[\d.]+ \w+) is allocated by PyTorch.{1,100}? (?P<unused>[\d.]+ \w+) is reserved)?'
      - 'CUDA error: (?:out of memory|CUBLAS_STATUS_ALLOC_FAILED)'
      - '(?:cudaMalloc failed:|CUDA failed with error) out of memory'
      - 'cupy\.cuda\.memory\.OutOfMemoryError: '
      - 'OutOfMemoryError: Allocation on device'
      - 'OOM when allocating tensor with shape'
      - 'RESOURCE_EXHAUSTED: Out of memory while trying to allocate'
  audience: setup
  # A smaller batch is the first thing that anyone tries, so only what the log shows is said.
  fix:
    - fix: Decode in tiles ("VAE Decode (Tiled)" in ComfyUI). The VAE needs far more memory than sampling. On AMD, also try `MIOPEN_FIND_MODE=2`.
      when: {present: ['VAE ?Decode|vae\.decode']}
    - fix: >-
        Most of the GPU's memory is held by something else: PyTorch itself has only {held}. Stop the other programs on
        that GPU, or choose a free one with `CUDA_VISIBLE_DEVICES`.
      when: {captures: {held: '0 bytes|[\d.]+ [KM]iB', capacity: '(?:[4-9]|\d{2,})\.\d+', free: '0 bytes|[\d.]+ [KM]iB'}}
    - fix: Set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`. PyTorch holds {unused} that it cannot use, because it is in pieces.
      when: {captures: {unused: '(?:[2-9]|\d{2,})\.\d+ GiB'}, absent: ['(?:export|environ|set) ?\W{0,2}PYTORCH_\w*ALLOC_CONF'], facts: {platform: linux}}
  examples:
    match: ['torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB.']
    no_match:
      - 'test_cuda_out_of_memory PASSED'
      - 'host malloc failed: out of memory'

- id: cuda.device-assert
  title: An assertion failed in a GPU kernel
  category: crash
  priority: broad
  match:
    any:
      - 'CUDA error: device-side assert triggered'
      - 'Assertion .(?:srcIndex < srcSelectDimSize|t >= 0 && t < n_classes). failed'
  supersedes: [cublas.multiplication-failed, cudnn.convolution-failed, cudnn.init-failed]
  audience: setup
  fix:
    - fix: A label is negative, or not below the number of classes that the model puts out. Print `labels.min()` and `labels.max()` before the loss.
      when: {present: ['t >= 0 && t < n_classes']}
    - fix: An index is beyond the size of an embedding. Compare the largest token id with the vocabulary's size, and the input's length with the model's limit.
      when: {present: ['srcIndex < srcSelectDimSize']}
    - fix: The traceback can point at a later call than the one that failed. Run once on the CPU, which names the real one, often an index out of range.
      fallback: true
  examples:
    match: ['RuntimeError: CUDA error: device-side assert triggered']
    no_match:
      - 'Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.'
      - 'if "CUDA error: device-side assert triggered" in output:'

- id: cuda.kernel-fault
  title: A GPU kernel crashed
  category: crash
  priority: broad
  match: '(?:CUDA|HIP|ROCm) error: (?:an illegal (?:memory access|instruction) was encountered|unspecified launch failure|misaligned address)'
  examples:
    match: ['RuntimeError: CUDA error: an illegal memory access was encountered']
    no_match:
      - 'CUDA error: no error'
      - 'UBSan error: store to misaligned address 0x1001'

- id: cuda.fork
  title: A forked process cannot use the GPU
  category: configuration
  priority: exact
  match: 'Error: Cannot re-initialize CUDA in forked subprocess'
  audience: setup
  fix: >-
    The parent used the GPU before forking. Start workers with `spawn`:
    `torch.multiprocessing.set_start_method("spawn")` under `if __name__ == "__main__":`, or
    `VLLM_WORKER_MULTIPROC_METHOD=spawn` for vLLM. Or make no GPU call before the workers start.
  links: [https://docs.vllm.ai/en/latest/design/multiprocessing/]
  examples:
    match: ["RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method"]
    no_match:
      - 'huggingface/tokenizers: The current process just got forked'
      - 'if "Error: Cannot re-initialize CUDA in forked subprocess" in output:'

- id: cuda.used-in-loader-worker
  title: A data loader's worker could not start CUDA
  category: configuration
  priority: exact
  match: 'CUDA error(?: \(3\))?: initialization error'
  when: {present: ['DataLoader worker|_worker_loop']}
  audience: setup
  fix: >-
    A forked worker cannot use the GPU once its parent has. Keep the dataset's tensors on the CPU and move each batch
    in the training loop, or pass `num_workers=0` or `multiprocessing_context="spawn"` to the `DataLoader`.
  links: [https://github.com/pytorch/pytorch/issues/4377]
  examples:
    match: ["RuntimeError: Caught RuntimeError in DataLoader worker process 0.\nRuntimeError: CUDA error: initialization error"]
    no_match: ['RuntimeError: CUDA error: initialization error']

- id: cuda.driver-library-not-found
  title: The NVIDIA driver's library was not found
  category: driver
  priority: exact
  match: '^(?!.{0,300}dlerror).{0,400}\blib(?:cuda|nvidia-ml)\.so(?:\.1)?: cannot open shared object file'
  audience: setup
  fix:
    - fix: >-
        This library is part of NVIDIA's driver, not of the toolkit or a wheel. Start a container with `--gpus all`;
        during `docker build` it is always absent.
      check: You run in a container, and `nvidia-smi` works on the host
      unless: {facts: {gpu_vendor: amd}}
    - fix: Install the NVIDIA driver on the host; the toolkit does not include it. On WSL, it is in `/usr/lib/wsl/lib`.
      check: '`nvidia-smi` fails on the host'
      unless: {facts: {gpu_vendor: amd}}
    - fix: Install the CPU or ROCm build of this program.
      check: The machine has no NVIDIA GPU
      unless: {facts: {gpu_vendor: nvidia}}
  examples:
    match: ['ImportError: libcuda.so.1: cannot open shared object file: No such file or directory']
    no_match: ["Could not load dynamic library 'libcuda.so.1'; dlerror: libcuda.so.1: cannot open shared object file"]

- id: cuda.library-not-found
  title: A CUDA library of the needed version was not found
  category: missing-dependency
  priority: exact
  match:
    any:
      - '^(?!.{0,300}dlerror).{0,600}\b(?P<name>lib(?:cudart|cublas|cublasLt|cufft|curand|cusolver|cusparse|cusparseLt|cupti|cufile|nvshmem_host|nvrtc|nvJitLink|nccl|npp[a-z]{1,5})\.so[\d.]{0,12}): cannot open shared object file'
      - 'Library (?P<name>(?:libcublas\.so\.\d+|cublas64_\d+\.dll)) is not found or cannot be loaded'
      - 'ValueError: (?P<name>lib(?:cu|nv)\w{2,20}\.so)\S{0,20} not found in the system path'
  audience: setup
  fix:
    - fix: The package that needs this library is built for NVIDIA GPUs. Install its ROCm build.
      check: Your GPU is from AMD
      when: {present: ['(?i)rocm|radeon'], facts: {gpu_vendor: amd}}
    - fix: >-
        Reinstall PyTorch with its dependencies, by `pip install --force-reinstall torch` from the index that you used.
        Its `nvidia-*` packages hold these libraries, and lock files or `--no-deps` can leave them out.
      check: '`import torch` alone fails'
      when: {present: ['from torch\._C import \*|_load_global_deps|not found in the system path']}
      unless: {facts: {gpu_vendor: amd}}
    - fix: >-
        Install the build of this package that matches your CUDA version, or the CUDA libraries of the version in
        {name}. Another major version cannot stand in for it.
      check: The machine has the library only with another number, or not at all
      unless: {facts: {gpu_vendor: amd}}
    - fix: Add its folder (the toolkit's `lib64`, or under `site-packages/nvidia`) to `LD_LIBRARY_PATH`, or on Windows to `PATH`.
      check: A file of that exact name exists
      unless: {facts: {gpu_vendor: amd}}
  links: [https://github.com/pytorch/pytorch/issues/100974]
  examples:
    match:
      - 'ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory'
      - "ValueError: libcublas.so.*[0-9] not found in the system path ['/app']"
    no_match: ["Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file"]

- id: cuda.nvrtc-builtins
  title: NVRTC cannot find its companion library
  category: missing-dependency
  priority: exact
  match: 'nvrtc: error: failed to open (?P<name>(?:lib)?nvrtc-builtins[\w.]*\w)'
  audience: setup
  fix: >-
    NVRTC loads {name} by name, and needs the copy from its own CUDA version. Install that toolkit or pip's
    `nvidia-cuda-nvrtc` package for it, and add the folder that holds the file to `LD_LIBRARY_PATH` (on Windows, `PATH`).
  links: [https://github.com/NVIDIA/numba-cuda/pull/196]
  examples:
    match: ['nvrtc: error: failed to open libnvrtc-builtins.so.12.1.']
    no_match:
      - '-- Installing: lib/libnvrtc-builtins.so.12.1'
      - 'if "nvrtc: error: failed to open libnvrtc-builtins.so.12.1" in output:'

- id: cuda.mixed-libraries
  title: CUDA libraries from two versions were loaded together
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'undefined symbol: __nvJitLink\w+'
      - 'libcu(?:blas|dnn|sparse|solver)\w*\.so[\d.]*: (?:undefined )?symbol:? \w+,? version libcu'
      - 'libtorch_(?:cuda|cpu)\.so: undefined symbol: (?:nccl|cuda|cupti)\w+'
  audience: setup
  fix: >-
    A system copy of a CUDA library is loaded in place of the one that the wheel needs. Run `unset LD_LIBRARY_PATH`, or
    remove the CUDA folders from it. If the error stays, the `nvidia-*` packages are out of step: reinstall the
    framework in a fresh environment, with no packages for another CUDA version.
  links: [https://github.com/pytorch/pytorch/issues/111469]
  examples:
    match: ['ImportError: /env/nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12']
    no_match:
      - 'ImportError: /env/libapp.so: undefined symbol: app_start'
      - 'if "undefined symbol: __nvJitLinkAddData_12_1" in output:'

- id: cudnn.library-not-found
  title: The needed cuDNN version was not found
  category: missing-dependency
  priority: exact
  match:
    any:
      - '^(?!.{0,300}dlerror).{0,600}\blibcudnn\w*\.so(?:\.(?P<major>\d{1,2})[\d.]{0,10})?: cannot open shared object file'
      - 'Unable to load any of \{libcudnn\w*\.so(?:\.(?P<major>\d{1,2}))?'
      - 'Could not (?:locate|load library) cudnn\w*64_(?P<major>\d)\.dll'
  audience: setup
  fix:
    - fix:
        windows: >-
          This program needs cuDNN {major}, and no other major version will do. Install it for your CUDA version, and add
          the folder that holds its DLLs to `PATH`.
        default: >-
          This program needs cuDNN {major}, and no other major version will do. If `pip list` shows that version, only add
          its folder, `site-packages/nvidia/cudnn/lib`, to `LD_LIBRARY_PATH`. If not, first run
          `pip install "nvidia-cudnn-cu12=={major}.*"`, with your CUDA version in place of 12, in an environment whose
          PyTorch does not need another.
      when: {captures: {major: '[89]'}}
    - fix: Upgrade the package that asks for cuDNN 8. PyTorch has brought cuDNN 9 since 2.4, and CTranslate2 uses it from 4.5.
      check: '`pip list` shows cuDNN 9'
      when: {captures: {major: '8'}}
    - fix: Install the cuDNN version that this program was built for, and put the folder of its libraries on the library path.
      fallback: true
  # Source (2024-10-28): https://github.com/OpenNMT/CTranslate2/issues/1806
  # Source (2024-10-17): https://github.com/OpenNMT/CTranslate2/pull/1803
  examples:
    match: ['Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file: No such file or directory']
    no_match: ["Could not load dynamic library 'libcudnn.so.8'; dlerror: libcudnn.so.8: cannot open shared object file"]

- id: cudnn.version-mismatch
  title: The loaded cuDNN is not the version that the framework was built with
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'Loaded runtime CuDNN library: [\d.]+.{0,40} but source was compiled with'
      - 'cuDNN version incompatibility'
      - 'CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH'
  supersedes: [cudnn.init-failed]
  audience: setup
  fix: >-
    It needs the same major version, and a minor version at least as high. Upgrade cuDNN (with pip, `nvidia-cudnn-cu12`
    or `-cu13`), or take other copies off the library path so that the bundled one is loaded. Frameworks that pin
    different cuDNN versions need separate environments.
  links: [https://github.com/pytorch/pytorch/issues/80637]
  examples:
    match: ['Loaded runtime CuDNN library: 9.1.0 but source was compiled with: 9.3.0.']
    no_match:
      - 'Loaded cuDNN version 90300'
      - 'if "Loaded runtime CuDNN library: 9.1.0 but source was compiled with" in output:'

- id: cudnn.init-failed
  title: cuDNN or cuBLAS could not start
  category: resources
  priority: broad
  match:
    any:
      - 'Could not create cudnn handle: CUDNN_STATUS_'
      - 'cuDNN error: CUDNN_STATUS_(?:NOT_INITIALIZED|ALLOC_FAILED)'
      - 'CUBLAS_STATUS_NOT_INITIALIZED when calling .(?P<call>cublasCreate)'
      - 'Failed to get convolution algorithm'
      - 'DNN library (?:initialization failed|is not found)'
  audience: setup
  fix:
    - fix: >-
        Free GPU memory or lower the batch size. Stop TensorFlow from taking it all with
        `TF_FORCE_GPU_ALLOW_GROWTH=true`, and JAX with `XLA_PYTHON_CLIENT_PREALLOCATE=false`.
      check: '`nvidia-smi` shows the memory nearly full'
    - fix: Use the cuDNN and CUDA versions that the framework was built for, and take others off the library path.
      check: It fails with plenty of memory free
    - fix: Look for a label or token id out of range, by running once on the CPU. An earlier kernel's failure can surface here.
      check: The log has `Assertion` lines about an index, or only some inputs fail
      when: {captures: {call: cublasCreate}}
  examples:
    match: ['Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR']
    no_match:
      - 'Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN'
      - 'if "Could not create cudnn handle: CUDNN_STATUS_" in output:'

- id: cudnn.convolution-failed
  title: cuDNN could not run this operation
  category: crash
  priority: broad
  match:
    any:
      - '(?:GET|FIND) was unable to find an engine to execute this computation'
      - 'Unable to find a valid cuDNN algorithm to run convolution'
      - 'cuDNN error: CUDNN_STATUS_(?P<status>EXECUTION_FAILED|INTERNAL_ERROR|MAPPING_ERROR|SUBLIBRARY_LOADING_FAILED)'
  audience: setup
  fix:
    - fix: Lower the batch size or resolution. cuDNN also fails like this when it has no memory to work in.
      check: '`nvidia-smi` shows the memory nearly full'
      when: {absent: ['Could not load library libcudnn']}
      unless: {captures: {status: SUBLIBRARY_LOADING_FAILED}}
    - fix: Run `unset LD_LIBRARY_PATH`, so that the wheel's own cuDNN is loaded, or reinstall PyTorch in a fresh environment.
      check: A tiny convolution fails too, or earlier lines say `Could not load library`
    - fix: Install a PyTorch built with a CUDA that knows your GPU. On cards before Ampere, use `float16` in place of `bfloat16`.
      check: '`torch.cuda.get_arch_list()` lacks your GPU, or `float32` works'
  links: [https://github.com/pytorch/pytorch/issues/121222]
  examples:
    match: ['RuntimeError: GET was unable to find an engine to execute this computation', 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED']
    no_match:
      - 'UserWarning: Plan failed with a cudnnException: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED'
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'

- id: cublas.multiplication-failed
  title: cuBLAS could not run a matrix multiplication
  category: crash
  priority: broad
  match:
    any:
      - 'CUBLAS_STATUS_(?:INVALID_VALUE|EXECUTION_FAILED|NOT_SUPPORTED|NOT_INITIALIZED|INTERNAL_ERROR) when calling .?\s?cublas(?!Create)'
      - 'cublas runtime error : the GPU program failed to execute'
  audience: setup
  fix:
    - fix: Run `unset LD_LIBRARY_PATH`. A system `libcublasLt` that is loaded beside the wheel's cuBLAS causes this.
      check: Even a small multiplication fails, and that variable names a CUDA folder
      when: {facts: {platform: linux}}
    - fix: Install a PyTorch built with a CUDA that knows your GPU. On cards before Ampere, use `float16` in place of `bfloat16`.
      check: '`torch.cuda.get_arch_list()` lacks your GPU, or the call names `CUDA_R_16BF`'
    - fix: Run once on the CPU, or with `CUDA_LAUNCH_BLOCKING=1`, to expose an index out of range or mismatched shapes. Or lower the batch size.
      check: Only some inputs fail
  links: [https://github.com/pytorch/pytorch/pull/174320]
  examples:
    match: ['RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasSgemm( handle, opa, opb, m, n, k)`']
    no_match: ['RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`']

- id: cuda.debugging-hint
  title: Advice that follows every GPU error
  category: crash
  role: cascade
  match:
    any:
      - 'kernel errors might be asynchronously reported'
      - 'For debugging consider passing (?:CUDA_LAUNCH_BLOCKING|AMD_SERIALIZE_KERNEL|HIP_LAUNCH_BLOCKING)'
      - 'TORCH_USE_(?:CUDA|HIP)_DSA. to enable device-side assertions'
      - 'Engine core initialization failed\. See root cause above'
  examples:
    match: ['CUDA kernel errors might be asynchronously reported at some other API call']
    no_match:
      - 'export CUDA_LAUNCH_BLOCKING=1'
      - 'if "kernel errors might be asynchronously reported" in output:'
