# Reaching an AMD GPU from user space, and running kernels on it.

- id: rocm.kfd-permission
  title: No permission to open the AMD GPU
  category: permissions
  priority: exact
  match:
    any:
      - 'Unable to open /dev/kfd read-write: Permission denied'
      - '(?i)(?:open|permissions not set up properly:?[\w :]{0,40}) /dev/kfd: permission denied'
  supersedes: [rocm.init-failed, rocm.no-device, opencl.no-device]
  audience: setup
  fix:
    - fix: Run `sudo usermod -a -G render,video $LOGNAME`, then log out and in again, or reboot.
      check: '`id` does not list the group that `ls -l /dev/kfd` shows'
    - fix: >-
        Start the container with `--device /dev/kfd --device /dev/dri`, and `--group-add` with the host's number for
        the group (`getent group render`). Rootless Podman needs `--group-add keep-groups`.
      check: It works on the host
      when: {present: ['(?i)docker|podman|container|kubernetes']}
  examples:
    match: ['Unable to open /dev/kfd read-write: Permission denied']
    no_match:
      - 'Able to open /dev/kfd read-write'
      - 'Unable to open /dev/kfd read-write: Invalid argument'
      - 'stat /dev/kfd: permission denied'

- id: rocm.driver-not-loaded
  title: The amdgpu compute driver is not available
  category: driver
  priority: specific
  match:
    any:
      - 'ROCk module is NOT (?:loaded|live)'
      - 'Unable to open /dev/kfd (?P<opening>read-write): No such file'
      - '[Dd]river not initialized \(amdgpu not found in modules\)'
      - '(?P<container>device) "/dev/kfd": no such file or directory'
  when:
    # Older `rocminfo` also says so of a driver that is built into the kernel, and then lists the agents.
    absent: ['(?i)\bwsl2\b|\b(?:on|in|under) wsl\b|microsoft-standard|WSL environment', '^HSA Agents$']
  supersedes: [rocm.init-failed, rocm.no-device, opencl.no-device]
  audience: setup
  fix:
    - fix: Remove `nomodeset` from the kernel's command line and reboot. It keeps `amdgpu` from loading.
      when: {present: ['(?:BOOT_IMAGE|GRUB_CMDLINE\w+)=.{0,300}nomodeset']}
    - fix: Start the container with `--device /dev/kfd --device /dev/dri`. Docker Desktop cannot pass them on.
      check: '`rocminfo` works on the host'
      when: {present: ['(?i)\b(?:docker|podman|apptainer|singularity) (?:run|exec|image|container)'], absent: ['--device.{1,2}/dev/kfd'], facts: {platform: linux}}
      unless: {captures: {container: device}}
    - fix: Boot a kernel that your ROCm release lists, or build yours with `CONFIG_HSA_AMD`, which provides `/dev/kfd`.
      check: '`lsmod` lists `amdgpu`, but `sudo dmesg | grep kfd` shows nothing'
      when: {captures: {opening: read-write}, absent: ['ROCk module is NOT|(?i:docker|podman)'], facts: {platform: linux}}
    - fix: >-
        Run `sudo modprobe amdgpu` on the host. If that helps, look for `blacklist amdgpu` in `/etc/modprobe.d`. If not,
        `Invalid argument` points at `nomodeset` in `/proc/cmdline`, a rejected key at Secure Boot (enrol it with
        `mokutil --import`), and a missing module at a kernel that `amdgpu-dkms` was not built for: boot a supported
        one.
      when: {facts: {gpu_vendor: amd, platform: linux}}
    - fix: Use an AMD GPU that ROCm supports. A cloud's shared (MxGPU) one needs the provider's driver.
      check: '`lspci` shows no listed GPU, or this is a virtual machine'
      when: {facts: {platform: linux}}
    - fix: >-
        `/dev/kfd` exists only on a Linux host, so Docker Desktop cannot pass it on. On Windows, use AMD's Windows
        builds, or ROCm for WSL if it lists your GPU.
      fallback: true
  examples:
    match:
      - 'ROCk module is NOT loaded, possibly no GPU devices'
      - 'Unable to open /dev/kfd read-write: No such file or directory'
    no_match:
      - 'ROCk module is loaded'
      - 'ROCk module version 6.8.5 is loaded'
      - "ROCk module is NOT loaded, possibly no GPU devices\nHSA Agents\nAgent 1"

- id: rocm.wsl-no-kernel-driver
  title: This tool needs the Linux amdgpu driver, which WSL does not have
  category: driver
  match:
    any:
      - 'ROCk module is NOT (?:loaded|live)'
      - 'Unable to open /dev/kfd read-write: No such file'
      - '[Dd]river not initialized \((?P<monitor>amdgpu) not found in modules\)'
      - '(?P<container>device) "/dev/kfd": no such file or directory'
  when: {present: ['(?i)\bwsl2\b|\b(?:on|in|under) wsl\b|microsoft-standard|WSL environment']}
  audience: setup
  fix:
    - fix: WSL has no `/dev/kfd`. Start the container with `--device /dev/dxg` in its place, as AMD's WSL guide shows.
      when: {captures: {container: device}}
    - fix: >-
        The usual `rocm-smi` and `amd-smi` read the `amdgpu` module, which WSL does not have, so this says nothing about
        your installation. Test it with `rocminfo`. If that lists the GPU but PyTorch does not, move the wheel's
        `torch/lib/libhsa-runtime64.so*` aside, so that the WSL runtime is loaded.
      when: {captures: {monitor: amdgpu}}
    - fix: >-
        WSL reaches the GPU through `/dev/dxg` and the Windows driver, and the runtime that was loaded cannot do that.
        Current ROCm needs AMD's `librocdxg` for it, and before 7.13 also `HSA_ENABLE_DXG_DETECTION=1`. Install that with
        the Adrenalin driver that its README names, if it lists your GPU. Ubuntu's own `rocminfo` does not work there.
      fallback: true
  # Source (2026-12-30): https://github.com/ROCm/TheRock/blob/main/RELEASES.md
  links: [https://github.com/ROCm/librocdxg]
  examples:
    match: ["Linux 5.15.153.1-microsoft-standard-WSL2\nROCk module is NOT loaded, possibly no GPU devices"]
    no_match: ['ROCk module is NOT loaded, possibly no GPU devices']

- id: rocm.wsl-unsupported-gpu
  title: ROCm on WSL does not support this GPU
  category: unsupported-hardware
  priority: exact
  match: {text: 'ROCR: unsupported GPU'}
  supersedes: [rocm.init-failed, rocm.wsl-init-failed]
  audience: setup
  fix: >-
    ROCm on WSL supports fewer GPUs than on Linux, and `HSA_OVERRIDE_GFX_VERSION` does not get round that. Current
    releases reach the GPU through AMD's `librocdxg`, which covers more of them. If its README lists yours, install it
    with the ROCm and Adrenalin versions named there. Otherwise use AMD's Windows builds, or native Linux.
  links: [https://github.com/ROCm/ROCm/issues/4068, https://github.com/ROCm/librocdxg]
  examples:
    match: ["WSL environment detected.\nROCR: unsupported GPU"]
    no_match:
      - 'WSL environment detected.'
      - 'if "ROCR: unsupported GPU" in output:'

- id: rocm.wsl-init-failed
  title: The ROCm runtime could not start under WSL
  category: driver
  match: 'Call returned (?:4104|HSA_STATUS_ERROR_OUT_OF_RESOURCES)'
  when: {present: ['WSL environment|microsoft-standard|WSL2']}
  audience: setup
  fix: >-
    On WSL, the GPU, the distribution, the ROCm release and the Adrenalin driver must all be a combination from AMD's
    WSL compatibility matrix. Many GPUs and releases that work on Linux are not in it. For current releases, that is in
    the README of AMD's `librocdxg`.
  links: [https://github.com/ROCm/ROCm/issues/5106, https://github.com/ROCm/librocdxg]
  examples:
    match: ["WSL environment detected.\nCall returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources."]
    no_match: ['Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.']

- id: rocm.wsl-second-gpu
  title: ROCm on WSL stops at a GPU that it does not support
  category: driver
  priority: exact
  match: 'thunk_proxy::QueryAdapterInfo.{0,80}Assertion .ret == STATUS_SUCCESS. failed'
  fixed_in: {rocm: '6.4'}
  audience: known-bug
  fix: >-
    The WSL runtime fails when Windows has a further GPU that it cannot query, even an NVIDIA or integrated one. As a
    workaround, disable the other GPUs in Device Manager and run `wsl --shutdown`.
  # Source (2025-04-12): https://github.com/ROCm/ROCm/issues/4584
  links: [https://github.com/ROCm/ROCm/issues/4460]
  examples:
    match: ["rocminfo: thunk_proxy.cpp:100: void thunk_proxy::QueryAdapterInfo(D3DKMT_HANDLE, ATIADAPTERINFO*): Assertion `ret == STATUS_SUCCESS' failed."]
    no_match:
      - 'app: device.cpp:10: void open_device(): Assertion `ret == STATUS_SUCCESS'' failed.'
      - '#3 thunk_proxy::QueryAdapterInfo(): Assertion `ret == STATUS_SUCCESS || quiet'' failed.'

- id: rocm.kfd-no-gpu
  title: The compute driver is loaded but has no usable GPU
  category: driver
  priority: specific
  match: 'Unable to open /dev/kfd read-write: (?P<reason>Cannot allocate memory|Bad address|Invalid argument|Resource temporarily|Operation not permitted)'
  supersedes: [rocm.init-failed, opencl.no-device]
  audience: setup
  fix:
    - fix: Allow the container to use the device, with `--device /dev/kfd` or a cgroup rule. Mounting it is not enough.
      check: '`rocminfo` works on the host'
      when: {captures: {reason: Operation not permitted}, present: ['(?i)docker|podman|container|proxmox']}
    - fix: Reboot with every AMD GPU bound to `amdgpu`, and recreate any container. Unbinding or unplugging one leaves the driver unusable.
      check: A GPU was detached or passed through, or the integrated one was turned off
      when: {captures: {reason: [Invalid argument, Resource temporarily]}}
    - fix: >-
        Use a GPU from ROCm's supported list. Polaris and Fiji cards also need a slot wired to a CPU with PCIe atomics.
        For OpenCL on older chips, try Mesa's Rusticl.
      check: Yours is not listed, or `sudo dmesg | grep kfd` says `not supported` or `rejects atomics`
      unless: {facts: {gfx: [gfx803, 'gfx90[068a]', 'gfx9[45]*', 'gfx1*']}}
    - fix: '`{amd.gfx}` needs PCIe atomics. Put the card in a PCIe 3.0 slot wired to a CPU that has them (Ryzen, Haswell or later).'
      check: '`sudo dmesg | grep kfd` says `PCI rejects atomics`'
      when: {facts: {gfx: [gfx803, 'gfx101*']}}
    - fix: Boot a kernel that your ROCm release supports, and reinstall its driver with nothing left of older ones.
      check: '`dkms status` does not say `installed` for `uname -r`, or `dmesg` shows a `kfd` error'
    - fix: If the machine boots with UEFI (`/sys/firmware/efi` exists), turn on "Above 4G Decoding" in its firmware settings.
      check: '`sudo dmesg | grep amdgpu` shows that the GPU failed to start'
      when: {captures: {reason: [Invalid argument, Resource temporarily]}}
    - fix: On an APU, boot with `amdgpu.cwsr_enable=0`. If the display is on a discrete card, the APU's graphics can be turned off instead.
      check: The processor has Radeon graphics
      when: {captures: {reason: [Bad address, Operation not permitted]}}
  examples:
    match: ['Unable to open /dev/kfd read-write: Cannot allocate memory']
    no_match: ['Unable to open /dev/kfd read-write: Permission denied']

- id: rocm.init-failed
  title: The ROCm runtime could not start on this GPU
  category: driver
  match:
    any:
      - 'Call returned (?:4104|HSA_STATUS_ERROR_OUT_OF_RESOURCES)'
      - '(?i)(?:hsa_init|Initializing the hsa runtime)\S{0,3} (?:fail\w+|with error).{0,30}(?:1008|4104|OUT_OF_RESOURCES)'
      - 'Initializing the hsa runtime failed'
  when: {absent: ['WSL environment|microsoft-standard|WSL2']}
  audience: setup
  fix:
    - fix: Run `sudo usermod -a -G render,video $LOGNAME`, then log out and in again.
      check: '`rocminfo` works with `sudo`'
      when: {present: ['sudo \S{0,40}rocminfo', 'HSA Agents'], absent: ['Able to open /dev/kfd']}
    - fix: Reload `amdgpu` or reboot. Compute does not survive handing a GPU to a virtual machine and back.
      check: It worked until the GPU was unbound
      when: {present: ['(?i)vfio-pci|unbind']}
    - fix: Give the container `/dev/kfd` and all of `/dev/dri`, and choose a GPU with `ROCR_VISIBLE_DEVICES`.
      check: It works on the host
      when: {present: ['(?i)podman|rootless|lxc container']}
    - fix: >-
        Use a GPU from ROCm's supported list. Polaris and Fiji cards also need a slot wired to a CPU with PCIe atomics.
        For OpenCL on older chips, try Mesa's Rusticl.
      check: Yours is not listed, or `sudo dmesg | grep kfd` says `not supported` or `rejects atomics`
      unless: {facts: {gfx: [gfx803, 'gfx90[068a]', 'gfx9[45]*', 'gfx1*']}}
    - fix: 'Put the card in a PCIe 3.0 slot wired to a CPU with PCIe atomics (Ryzen, Haswell or later). {amd.support}'
      check: '`sudo dmesg | grep kfd` says `PCI rejects atomics`'
      when:
        absent: ['kfd.{0,20}added device']
        facts: {gfx: [gfx803, 'gfx101*']}
    - fix: >-
        Install the newest ROCm that supports your GPU, on a kernel that it lists (on Ubuntu, with
        `linux-modules-extra`), with nothing left of older ones or of AMDGPU-PRO. Then reboot. If an upgrade broke it,
        go back.
      check: '`dmesg` shows `amdgpu` errors or no `kfd` line, or the GPU is newer than your release'
    - fix: Run `sudo usermod -a -G render,video $LOGNAME`, then log out and in again.
      check: '`rocminfo` works with `sudo`'
      # Only old releases print these. Later ones report a permission fault in words of its own.
      when:
        present: ['Call returned 4104|Initializing the hsa runtime|member of \w+ group']
        absent: ['sudo \S{0,40}rocminfo']
    - fix: Keep an idle GPU from suspending, by booting with `amdgpu.runpm=0`.
      check: It works just after boot, or with a monitor attached
  examples:
    match:
      - 'hsa api call failure at line 900, file: /src/rocminfo.cc. Call returned 4104'
      - 'Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.'
    no_match:
      - 'Queue 0x7f00 aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES'
      - "WSL environment detected.\nCall returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources."

- id: rocm.driver-too-old
  title: The amdgpu driver is older than ROCm needs
  category: version-mismatch
  priority: exact
  match: 'Incompatible kernel and userspace, .{1,80} disabled'
  audience: known-bug
  fix: >-
    ROCm 4.1 and later need a newer kernel driver for this GPU. Install the DKMS driver of the same ROCm release, or
    boot Linux 5.13 or later.
  # Source (2021-12-12): https://github.com/ROCm/ROCm/issues/1423
  links: [https://github.com/ROCm/ROCm/issues/1423]
  examples:
    match: ['HSA Error:  Incompatible kernel and userspace, Vega 20 disabled. Upgrade amdgpu.']
    no_match:
      - 'Kernel and userspace versions: 5.13 and 4.1'
      - 'if "Incompatible kernel and userspace, Vega 20 disabled" in output:'

- id: rocm.no-device
  title: HIP sees no AMD GPU
  category: driver
  match:
    any:
      - 'No HIP GPUs are available'
      - 'no ROCm-capable device is detected'
      - 'Could not initialize Tensile host: No devices found'
      - '(?i)(?:error|failed|returned)\W[^"]{0,40}\bhipErrorNoDevice\b'
      - 'failed call to hipInit: HIP_ERROR_(?:NoDevice|InvalidDevice)'
      - 'could not retrieve ROCM device count: HIP_ERROR_NoDevice'
      - 'Error 101: hipErrorInvalidDevice'
      - 'Unexpected error from hipGetDeviceCount\(\).{0,200}Error 10[01]: '
  audience: setup
  fix:
    - fix: >-
        On WSL, use AMD's wheels and move their `torch/lib/libhsa-runtime64.so*` aside, so that the system's WSL runtime
        is loaded.
      check: '`rocminfo` lists the GPU but PyTorch does not'
      when: {present: ['(?i)\bwsl2\b|\b(?:on|in|under) wsl\b|microsoft-standard', '(?i)torch|HIP GPUs']}
    - fix: Take the program, its libraries and the driver from one ROCm release that lists your GPU. Two releases side by side often fail like this.
      when: {present: ['^Device Type: +GPU'], facts: {platform: linux}}
    - fix: >-
        Run `sudo usermod -a -G render,video $LOGNAME` and log in again. A container also needs
        `--device /dev/kfd --device /dev/dri`.
      check: '`rocminfo` lists no GPU here'
      when: {absent: ['(?i)WSL environment|\bwsl2\b|\b(?:on|in|under) wsl\b|microsoft-standard', '^Device Type: +GPU'], facts: {platform: linux}}
    - fix: Take the program, its libraries and the driver from one current ROCm release that lists your GPU.
      check: The GPU is integrated, old or newer than the release, or several releases are installed
      unless: {present: ['^Device Type: +GPU'], facts: {platform: linux}}
    - fix: Unset `HIP_VISIBLE_DEVICES` and `ROCR_VISIBLE_DEVICES`.
      check: One of them is set, and names no GPU that exists
  examples:
    match:
      - 'RuntimeError: No HIP GPUs are available'
      - 'ggml_cuda_init: failed to initialize ROCm: no ROCm-capable device is detected'
      - 'rocBLAS error: Could not initialize Tensile host: No devices found'
      - "Ubuntu on WSL2\nRuntimeError: No HIP GPUs are available"
    no_match: ['if (status == hipErrorNoDevice) return 0;']

- id: rocm.no-code-for-gpu
  title: HIP found no code for this AMD GPU
  category: unsupported-hardware
  priority: specific
  match:
    any:
      - 'hipErrorNoBinaryForGpu: (?:Unable to find code object|Coul?dn.t find binary)'
      - '(?:HIP|ROCm|[Hh]ip) (?:[Ee]rror|failure):? .?(?:[Ii]nvalid device function|no kernel image is available)'
      - '(?i)(?:error|failed)\W[^"]{0,60}\b(?:hipErrorInvalidDeviceFunction|hipErrorNoBinaryForGpu)\b'
      - 'HIP_ERROR_NoBinaryForGpu'
      - 'has no device code compatible with HIP arch'
      - 'No device code available for (?:function|agent)'
      - 'Fail to find compatible kernel at '
      - 'error encountered: "invalid device function"'
  audience: setup
  fix:
    - fix: Move the environment to a path without spaces, or upgrade to ROCm 7. ROCm 6 cannot load kernels from such a path.
      audience: known-bug
      check: The path of `site-packages` has a space
      when: {present: ['/[\w.-]{1,60} [\w. -]{1,60}/\S{0,200}site-packages|(?i:spaces? in (?:\w+ ){0,2}path)'], facts: {rocm: '6', platform: linux}}
    - fix: '`export HSA_OVERRIDE_GFX_VERSION={amd.override}` runs the code of a close relative on `{amd.gfx}`. It is unofficial.'
      when: {facts: {gfx: ['gfx103*', gfx90c]}, absent: ['HSA_OVERRIDE_GFX_VERSION=']}
    - fix: >-
        This build seems to have no code for `{amd.gfx}`. Install AMD's PyTorch for that target,
        `"torch[{amd.extra}]"`, from the index that TheRock's release page names. Packages that bring kernels of their own
        must be built with `PYTORCH_ROCM_ARCH={amd.gfx}`.
      check: '`torch.cuda.get_arch_list()` lacks `{amd.gfx}`, or the wheel or image was made for another GPU'
      when: {present: ['(?i)torch|RuntimeError: HIP error']}
    - fix: >-
        Use a build for `{amd.gfx}`, or rebuild with `-DGPU_TARGETS={amd.gfx} -DAMDGPU_TARGETS={amd.gfx}` (projects read
        either) or `--offload-arch={amd.gfx}`. {amd.support}
      unless: {present: ['(?i)torch|RuntimeError: HIP error'], facts: {gfx: ['gfx90[068a]', 'gfx9[45]*', 'gfx1*']}}
    - fix: >-
        Use a wheel or image built for your GPU's target, or rebuild for it with `GPU_TARGETS`, `PYTORCH_ROCM_ARCH` or
        `--offload-arch`. An RX 6400 to 6750 on Linux can also borrow a relative's code, with
        `HSA_OVERRIDE_GFX_VERSION=10.3.0`.
      unless: {facts: {gfx: 'gfx*'}}
    - fix: '`export HSA_OVERRIDE_GFX_VERSION={amd.override}` runs the code of a close relative on `{amd.gfx}`. It is unofficial, and some kernels crash.'
      check: You must stay on this build
      when: {facts: {gfx: 'gfx110*'}, absent: ['HSA_OVERRIDE_GFX_VERSION=']}
    - fix: Hide the other GPU, often an integrated one, by setting `HIP_VISIBLE_DEVICES` to the right one's index.
      check: The machine has two different AMD GPUs
      unless: {facts: {gfx: [gfx908, gfx90a, 'gfx94*', 'gfx95*', gfx1151]}}
    - fix: Make the program load only the ROCm libraries that it was built with. In a container, keep the host's out.
      check: The build has your target, and `LD_LIBRARY_PATH` or a mount names another ROCm
      when: {facts: {platform: linux}}
  # Source (2025-07-02): https://github.com/ROCm/ROCm/issues/4329
  # Source (2026-12-30): https://github.com/ROCm/TheRock/blob/main/RELEASES.md
  links: [https://github.com/ROCm/TheRock/blob/main/RELEASES.md]
  examples:
    match:
      - {log: 'RuntimeError: HIP error: invalid device function', facts: {gfx: gfx1031}}
      - '"hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"'
      - 'ROCm error: invalid device function'
    no_match: ['RuntimeError: HIP error: invalid device ordinal', 'case hipErrorNoBinaryForGpu:']

- id: rocm.invalid-code-object
  title: The GPU code does not fit this GPU or runtime
  category: version-mismatch
  match:
    any:
      - 'HSA_STATUS_ERROR_(?:INVALID_ISA|OUT_OF_REGISTERS|ILLEGAL_INSTRUCTION|INVALID_CODE_OBJECT):'
      - '(?:HIP|ROCm) error: (?P<reason>device kernel image is invalid|shared object initialization failed)'
  audience: setup
  fix:
    - fix: >-
        `HSA_OVERRIDE_GFX_VERSION` runs code that was made for another GPU, which can end like this. Unset it, and use a
        build for your GPU's own target.
      when: {present: ['HSA_OVERRIDE_GFX_VERSION=']}
      unless: {facts: {gfx: [gfx90c, 'gfx101*', 'gfx103[1-6]']}}
    - fix: >-
        AMD's multi-arch wheels keep each GPU's kernels in a package of its own. Reinstall from the same index with your
        target as an extra: `"torch[{amd.extra}]"`.
      check: '`pip list` has `rocm-sdk-core`, but no `amd-torch-device` package for your target'
      when: {captures: {reason: device kernel image is invalid}, present: ['(?i)torch'], facts: {rocm: '>=7.13'}}
    - fix: >-
        The kernel that failed is one of MIOpen's, written in assembly. In PyTorch, `torch.backends.cudnn.enabled = False`
        avoids MIOpen, at some cost in speed.
      when: {present: ['Kernel Name: miopenSp3Asm']}
    - fix: >-
        The code may have been sent to an integrated GPU beside your `{amd.gfx}`. Hide that by setting
        `HIP_VISIBLE_DEVICES` to the discrete one's index. Some programs need it disabled altogether.
      check: The machine has two AMD GPUs
      when: {facts: {gfx: ['gfx101*', 'gfx103[0124]', 'gfx110[012]', 'gfx12*']}}
    - fix: Build and run with one ROCm release, on a system and kernel that it lists.
      check: The program loads another ROCm than the one that built it, or it began with a system update
      unless: {facts: {rocm_install: wheel}}
  examples:
    match:
      - 'Queue 0x7f00 aborting with error : HSA_STATUS_ERROR_INVALID_ISA: The instruction set architecture is invalid.'
      - 'ROCm error: device kernel image is invalid'
    no_match: ['CUDA error: device kernel image is invalid']

# Recent PyTorch says "CUDA error" on AMD GPUs too. Only the next line tells them apart.
- id: rocm.torch-kernels-missing
  title: PyTorch has no usable kernels for this AMD GPU
  category: unsupported-hardware
  priority: exact
  match:
    - {pattern: 'CUDA error: (?:device kernel image is invalid|invalid device function|no kernel image is available)', cause: true}
    - {pattern: 'Search for .hipError', within: 2}
  supersedes: [cuda.no-code-for-gpu]
  audience: setup
  fix:
    - fix: >-
        AMD's multi-arch wheels keep each GPU's kernels in a package of its own. Reinstall from the same index with your
        target as an extra: `"torch[device-gfxNNNN]"`.
      check: '`pip list` has `rocm-sdk-core`, but no `amd-torch-device` package for your target'
    - fix: Hide the integrated GPU by setting `HIP_VISIBLE_DEVICES` to the discrete one's index.
      check: The machine has two AMD GPUs
      unless: {facts: {gfx: [gfx908, gfx90a, 'gfx94*', 'gfx95*', gfx1151]}}
    - fix: Change to another PyTorch build for ROCm. Some have shipped without working kernels for one target.
      check: '`torch.cuda.get_arch_list()` lacks your target, or an earlier build worked'
  links: [https://github.com/ROCm/TheRock/issues/7839]
  examples:
    match: ["torch.AcceleratorError: CUDA error: device kernel image is invalid\nSearch for `hipErrorInvalidImage' in the HIP documentation"]
    no_match: ["torch.AcceleratorError: CUDA error: device kernel image is invalid\nSearch for `cudaErrorInvalidKernelImage' in the CUDA documentation"]

- id: rocm.hostcall-needs-atomics
  title: This kernel needs PCIe atomics, which the system lacks
  category: unsupported-hardware
  priority: specific
  match:
    any:
      - 'Pcie atomics not enabled, hostcall not supported'
      - "HIP (?:error|failure):? '?the operation cannot be performed in the present state"
  audience: setup
  fix: >-
    Kernels that use device-side `printf`, `assert` or `malloc` need PCIe atomics. Use a slot that is wired to the CPU
    and not the chipset; in a virtual machine, atomics must be passed through. Or use a build that does without them:
    a current PyTorch, or your own code compiled with `-mprintf-kind=buffered -DNDEBUG`. To confirm, run with
    `AMD_LOG_LEVEL=1` and look for `Pcie atomics not enabled`. If an earlier ROCm worked here, go back to it for now.
  links: [https://github.com/ROCm/ROCm/issues/2950]
  examples:
    match: ['RuntimeError: HIP error: the operation cannot be performed in the present state']
    no_match:
      - 'amdgpu 0000:03:00.0: amdgpu: PCIE atomic ops is not supported'
      - 'if "HIP error: the operation cannot be performed in the present state" in output:'

- id: rocm.memory-access-fault
  title: The GPU reported a memory access fault
  category: crash
  priority: broad
  match:
    any:
      - 'Memory access fault by GPU node-\d+'
      - '(?:HIP|ROCm) error: an illegal memory access was encountered'
      - 'HSA_STATUS_ERROR_MEMORY_(?:APERTURE_VIOLATION|FAULT):'
      - 'VMFaultHandler.{0,80}GPU memory access fault'
  audience: setup
  fix:
    - fix: >-
        `{amd.gfx}` has such faults with `amdgpu-dkms` and older kernels. Use the kernel's own driver, from Linux 6.18.4
        or Ubuntu's OEM kernel 6.14.0-1018 on, with ROCm 7.2 or later.
      audience: known-bug
      check: Unrelated programs fault too
      when: {facts: {gfx: 'gfx115*', platform: linux, kernel: '<6.18.4'}, absent: ['6\.14\.0-10(?:1[89]|[2-9]\d)-oem', '6\.17\.0-1\d{3}-oem']}
    - fix: >-
        `HSA_OVERRIDE_GFX_VERSION` runs code that was made for another GPU, which can end like this. Unset it, and use a
        build for your GPU's own target.
      when: {present: ['HSA_OVERRIDE_GFX_VERSION=']}
      unless: {facts: {gfx: [gfx90c, 'gfx101*', 'gfx103[1-6]']}}
    - fix: >-
        Turn PyTorch's optional paths off with `export PYTORCH_TUNABLEOP_ENABLED=0 TORCH_BLAS_PREFER_HIPBLASLT=0`. If that
        helps, the fault is in one of them.
      when: {present: ['(?:PYTORCH_TUNABLEOP_ENABLED|TORCH_BLAS_PREFER_HIPBLASLT)=1']}
    - fix: >-
        Try ROCm 7.2 or later (with pip, wheels built for it), which resolved a series of such faults in PyTorch on
        `{amd.gfx}`. Until then, try booting with `amdgpu.cwsr_enable=0`.
      audience: known-bug
      when: {facts: {gfx: 'gfx120*', rocm: '<7.2', platform: linux}}
    - fix: >-
        Update `linux-firmware`, or `amdgpu-dkms` with its firmware. Version 0x83 of the scheduler's firmware caused
        such faults on Ryzen GPUs. Booting with `amdgpu.cwsr_enable=0` has also helped.
      audience: known-bug
      check: '`sudo sh -c ''grep MES /sys/kernel/debug/dri/*/amdgpu_firmware_info''` shows that version'
      when:
        present: ['(?i)gfx115[0-3]|gfx1103|strix (?:halo|point)|ryzen ai|ai max|radeon [78][4689]0m|8050s|8060s']
        facts: {gfx: [gfx1103, 'gfx115*'], platform: linux}
    - fix: '{amd.support} A build made for it, or the program''s Vulkan back end, may work.'
      check: Simple samples fail too
      when: {facts: {gfx: ['gfx7*', 'gfx8*', gfx902, gfx90c, 'gfx101*', 'gfx103[1-6]', gfx1103], rocm: '<7.9'}}
      unless: {facts: {gfx: gfx803, rocm: '<4'}}
    - fix: >-
        This message does not say whose fault it is. Run once with `AMD_SERIALIZE_KERNEL=3` and `AMD_LOG_LEVEL=3` set, and
        add the last `ShaderName` line to the report. It names the kernel, and so tells an access out of bounds in the
        program from a fault in a ROCm library.
      when: {absent: ['AMD_LOG_LEVEL|ShaderName']}
    - fix: Use one GPU, chosen with `ROCR_VISIBLE_DEVICES`, and unset a leftover `HSA_OVERRIDE_GFX_VERSION`.
      check: '`rocminfo` lists a second GPU, even an integrated one, or a target that is not yours'
      when: {facts: {platform: linux}}
      unless: {facts: {gfx: [gfx90c, 'gfx101*', 'gfx103[1-6]', 'gfx115*', 'gfx9[45]*']}}
  # Source (2026-04-16): https://github.com/ROCm/ROCm/issues/6146
  # Source (2026-12-30): https://github.com/kyuz0/amd-strix-halo-toolboxes
  # Source (2026-02-11): https://github.com/ROCm/ROCm/issues/5742
  # Source (2025-12-08): https://github.com/ROCm/ROCm/issues/5724
  examples:
    match:
      - 'Memory access fault by GPU node-1 (Agent handle: 0x5600) on address 0x7f00. Reason: Page not present or supervisor privilege.'
      - "HSA_OVERRIDE_GFX_VERSION=11.0.0 on gfx1151\nHIP error: an illegal memory access was encountered"
    no_match: ['CUDA error: an illegal memory access was encountered']

- id: rocm.runtime-segfault
  title: The HIP runtime crashed
  category: crash
  priority: specific
  match:
    any:
      - 'received signal SIGSEGV|Segmentation fault'
      - 'segfault at \w+ ip .{0,80} in libamdhip64'
  when: {present: ['#[0-3] .{0,200}libamdhip64|segfault at .{0,100} in libamdhip64']}
  audience: setup
  # Only a GPU that builds often lack has a likely cause. Any other crash here needs a person.
  fix:
    - fix: >-
        Older HIP runtimes crash like this when the program has no code for the GPU. {amd.support} Try `export
        HSA_OVERRIDE_GFX_VERSION={amd.override}`, which is unofficial, or use a build made for `{amd.gfx}`. If that is
        an integrated GPU beside a discrete one, hide it with `ROCR_VISIBLE_DEVICES` instead.
      check: The first operation on the GPU crashes
      when: {absent: ['HSA_OVERRIDE_GFX_VERSION='], facts: {rocm: '<6.4'}}
    - fix: >-
        Older HIP runtimes crash like this when PyTorch has no code for the GPU. {amd.support} Use a PyTorch whose
        `torch.cuda.get_arch_list()` has `{amd.gfx}`, or build it with `PYTORCH_ROCM_ARCH={amd.gfx}`.
      check: The first operation on the GPU crashes
      when: {present: ['(?i)torch'], facts: {rocm: '<6', gfx: ['gfx8*', 'gfx1*']}}
      fallback: true
  links: [https://github.com/ROCm/ROCm/issues/1973]
  examples:
    match:
      - log: |
          Thread 1 "python" received signal SIGSEGV, Segmentation fault.
          #0  0x00007fff00000000 in ?? () from /opt/rocm/lib/libamdhip64.so.5
        facts: {gfx: gfx1031}
    no_match:
      - |
        Thread 1 "python" received signal SIGSEGV, Segmentation fault.
        #0  0x00007fff00000000 in ?? () from /lib/libc.so.6

- id: rocm.kernel-trap
  title: A GPU kernel aborted
  category: crash
  priority: broad
  match: 'HSA_STATUS_ERROR_EXCEPTION: An HSAIL operation resulted in a hardware exception'
  examples:
    match: ['Queue 0x7f00 aborting with error : HSA_STATUS_ERROR_EXCEPTION: An HSAIL operation resulted in a hardware exception.']
    no_match:
      - 'case HSA_STATUS_ERROR_EXCEPTION:'
      - 'if "HSA_STATUS_ERROR_EXCEPTION: An HSAIL operation resulted in a hardware exception" in output:'

- id: rocm.scratch-exhausted
  title: The GPU had no memory left to launch a kernel
  category: resources
  match: '[Aa]borting with error ?: HSA_STATUS_ERROR_OUT_OF_RESOURCES'
  audience: setup
  fix: >-
    The runtime could not allocate scratch memory for a kernel, usually because video memory is nearly full. Leave more
    free: lower the batch size or the share of memory that the framework reserves.
  examples:
    match: ['Callback: Queue 0x7f00 Aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate']
    no_match:
      - 'Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate'
      - 'if "Aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES" in output:'

- id: rocm.out-of-memory
  title: The AMD GPU ran out of memory
  category: resources
  priority: specific
  match:
    any:
      - 'HIP out of memory\. Tried to allocate'
      - '(?:HIP|ROCm) error: out of memory'
      - '(?i)(?:error|failed)\W[^"]{0,40}\bhipErrorOutOfMemory\b'
  audience: setup
  # PyTorch's message names its allocator's settings itself, and a smaller batch is the first thing that anyone tries.
  fix:
    - fix: Decode in tiles ("VAE Decode (Tiled)" in ComfyUI), or try `export MIOPEN_FIND_MODE=2`. The VAE needs far more memory than sampling.
      when: {present: ['VAE ?Decode|vae\.decode']}
    - fix: >-
        `{amd.gfx}` is an integrated GPU, and may use only part of the machine's memory. Raise that share with the
        `ttm.pages_limit` kernel option, which counts pages of 4 KiB.
      check: The capacity that the program reports is far below the machine's memory
      when: {facts: {gfx: [gfx902, gfx90c, 'gfx103[356]', gfx1103, 'gfx115*'], platform: linux}, absent: ['pages_limit=']}
    - fix: Use a build of the program made for your ROCm release, or go back to the earlier release.
      check: The same model fitted before an update
      when: {present: ['(?i)after (?:up(?:grad|dat)ing|the up(?:grade|date))|regression']}
  examples:
    match: ['torch.OutOfMemoryError: HIP out of memory. Tried to allocate 2.00 GiB.', 'ROCm error: out of memory']
    no_match: ['if (error != hipSuccess) puts("hipErrorOutOfMemory");']

- id: rocm.free-memory-unknown
  title: HIP could not ask the driver how much GPU memory is free
  category: driver
  priority: specific
  match:
    any: ['Failed getting available memory: invalid argument', 'RuntimeError: HIP error: invalid argument']
  when: {present: ['MemGetInfo|Failed getting available memory']}
  supersedes: [miopen.failed]
  audience: setup
  fix: >-
    This usually means that the host's `amdgpu` driver is older than the ROCm in your wheel or container. Install the
    `amdgpu-dkms` of a current ROCm release on the host and reboot, or use a build for the host's own ROCm version.
  links: [https://github.com/ROCm/ROCm/issues/3246]
  examples:
    match: ["return torch.cuda.cudart().cudaMemGetInfo(device)\nRuntimeError: HIP error: invalid argument"]
    no_match: ["return F.conv2d(input, weight)\nRuntimeError: HIP error: invalid argument"]
