# The amdgpu kernel driver: its DKMS build and its kernel log.

- id: amdgpu.dkms-build-failed
  title: The amdgpu DKMS driver failed to build
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'Bad return status for module build on kernel(?:: (?P<kernel>\d+\.\d+))?'
      - 'amdgpu dkms failed for running kernel'
      - 'dma_resv->seq is missing'
      - 'ERROR \(dkms apport\): kernel package (?:linux-headers-(?P<kernel>\d+\.\d+))?\S+ is not supported'
      - '/(?:var/lib/dkms/amdgpu|tmp/amd\.\w+)/\S{1,300} (?:fatal )?error: '
      - '(?<!gpu/drm/)\b(?:amd/amd(?:gpu|kcl|kfd)|include/kcl)/\S{1,100}\.[ch]:\d+:\d+: (?:fatal )?error: '
  when: {present: ['amdgpu|amdkcl|rock-dkms|rocm-dkms|include/kcl'], absent: ['/var/lib/dkms/nvidia']}
  audience: setup
  fix:
    - fix: Upgrade to ROCm 6.4.2 or later, whose driver is the first to build for Linux 6.14. Until then, boot an older kernel.
      audience: known-bug
      # A compiler's line does not name the kernel, so the rest of the report must.
      when: {present: ['(?:kernel:? |headers-|for )6\.1[34]\.\d'], facts: {rocm: '<6.4.2'}}
      unless: {captures: {kernel: '(?!6\.1[34]$).+'}}
    - fix: The driver's checks cannot find `objtool` in Debian's kernel headers. Use a release that lists your Debian version.
      audience: known-bug
      when: {present: ['dma_resv->seq is missing', '(?i)debian']}
    - fix: Build again. A compiler that crashes in a different file each time points at unstable memory or an unstable CPU.
      when: {present: ['internal compiler error|Segmentation (?:fault|error)']}
    - fix: >-
        AMD's driver builds only for the kernels that its release lists, and even a small kernel update can break it.
        Install a newer driver release, or boot an earlier kernel that yours lists.
      check: The kernel that failed, which need not be the running one, is newer than the driver or is not listed
    - fix: >-
        Use the kernel's own driver, as AMD advises for Ryzen APUs: remove `amdgpu-dkms`, and install ROCm without it
        (`--no-dkms` for `amdgpu-install`).
      check: Your kernel is newer than the GPU
      when: {facts: {kernel: '>=4.17'}}
    - fix: Install the kernel's headers, and try again. The package `libpam-tmpdir`, or an older AMD driver in `dkms status`, can also break the build.
      check: The kernel is listed, and the build still fails
      when: {absent: ['dma_resv->seq is missing']}
  # Source (2025-07-21): https://github.com/ROCm/ROCm/issues/4619
  links: [https://github.com/ROCm/ROCm/issues/4619, https://github.com/ROCm/ROCm/issues/3379]
  examples:
    match:
      - "Building module amdgpu\nError! Bad return status for module build on kernel: 6.14.0-24-generic (x86_64)"
      - "/tmp/amd.a1B2c3/amd/amdgpu/amdgpu_drv.c:30:10: error: 'const struct drm_driver' has no member named 'date'"
    no_match: ["Building module zfs\nError! Bad return status for module build on kernel: 6.14.0-24-generic (x86_64)"]

- id: dkms.kernel-headers-missing
  title: The kernel's headers are not installed
  category: missing-dependency
  priority: exact
  match:
    any:
      - 'Your kernel headers for kernel \S+ cannot be found'
      - 'Unable to find the kernel source tree for the currently running kernel'
  audience: setup
  fix:
    debian: Run `sudo apt install linux-headers-$(uname -r)`, then `sudo dkms autoinstall`. If there is no such package, update the kernel and reboot first.
    fedora: Run `sudo dnf install kernel-devel-$(uname -r)`, then `sudo dkms autoinstall`. If there is no such package, update the kernel and reboot first.
    default: >-
      Install the headers of the exact kernel in `uname -r` (`linux-headers-$(uname -r)` on Debian and Ubuntu,
      `kernel-devel` on Fedora and RHEL), then run `sudo dkms autoinstall`.
  examples:
    match: ['Error! Your kernel headers for kernel 6.8.0-45-generic cannot be found at /lib/modules/6.8.0-45-generic/build.']
    no_match:
      - 'Setting up linux-headers-6.8.0-45-generic (6.8.0-45.45) ...'
      - 'if "Your kernel headers for kernel 6.8.0-45-generic cannot be found" in output:'

- id: dkms.stale-module
  title: DKMS still lists a driver whose source is gone
  category: configuration
  priority: specific
  match: {text: 'Could not locate dkms.conf file'}
  audience: setup
  fix: >-
    An earlier driver version left its entry behind, which stops every DKMS command. Run
    `ls -l /var/lib/dkms/*/*/source` to find the link that points at a missing folder, move that version's folder out
    of `/var/lib/dkms`, and install the driver again.
  examples:
    match: ['Error! Could not locate dkms.conf file.']
    no_match:
      - 'Deprecated feature: REMAKE_INITRD (/etc/dkms/dkms.conf)'
      - 'if "Could not locate dkms.conf file" in output:'

- id: dkms.unsigned-module
  title: Secure Boot refused the GPU driver
  category: driver
  priority: exact
  match: "could not insert '(?:amd|nvidia)\\w*': (?:Key was rejected by service|Required key not available)"
  audience: setup
  fix: >-
    With Secure Boot on, the kernel loads only modules signed with an enrolled key. Run
    `sudo mokutil --import /var/lib/dkms/mok.pub` (on Ubuntu, `/var/lib/shim-signed/mok/MOK.der`), reboot, and choose
    "Enroll MOK". Or install your distribution's signed driver.
  examples:
    match: ["modprobe: ERROR: could not insert 'amdgpu': Key was rejected by service"]
    no_match:
      - 'amdkcl: module verification failed: signature and/or required key missing - tainting kernel'
      - 'if "could not insert ''amdgpu'': Key was rejected by service" in output:'

- id: amdgpu.module-mismatch
  title: The amdgpu module does not fit the running kernel
  category: driver
  priority: exact
  match:
    any:
      - "could not insert 'amd(?:gpu|kfd|kcl)': (?P<reason>Unknown symbol|Exec format error|Invalid argument)"
      - '\bamd(?:gpu|kfd|kcl|ttm): (?P<reason>Unknown symbol|disagrees about version of symbol) '
  audience: setup
  fix:
    - fix: Install the kernel's extra modules, on Ubuntu with `sudo apt install linux-modules-extra-$(uname -r)`, and reboot.
      check: '`dmesg` reports an unknown symbol such as `amd_iommu_bind_pasid`'
      when: {captures: {reason: Unknown symbol}}
    - fix: Boot a kernel that your ROCm release supports, remove `nomodeset` from its command line, and reinstall `amdgpu-dkms`.
      check: '`dkms status` does not say `installed` for `uname -r`, or `/proc/cmdline` has `nomodeset`'
  examples:
    match: ['[    3.100000] amdgpu: Unknown symbol amd_iommu_bind_pasid (err -2)']
    no_match:
      - 'Warning: fail to get symbol drm_gem_prime_dmabuf_ops, replace it with kcl stub'
      - 'if "amdgpu: Unknown symbol" in output:'

- id: amdgpu.pcie-atomics
  title: The GPU's slot does not support PCIe atomics
  category: unsupported-hardware
  priority: exact
  match: 'skipped device [\w:]+, PCI rejects atomics(?: \d+<(?P<firmware>[1-9]\d*))?'
  supersedes: [rocm.init-failed, rocm.kfd-no-gpu, opencl.no-device, opencl.no-platform]
  audience: setup
  fix:
    - fix: >-
        This card works without PCIe atomics from firmware version {firmware}, and an older one is loaded. Update the
        `linux-firmware` package and reboot.
    - fix: >-
        Move the card to a PCIe 3.0 or later slot that is wired to the CPU, not the chipset or a riser. The CPU must
        support atomics: Ryzen, Haswell or later. A virtual machine must pass them through. In a laptop, the wiring
        cannot be changed, so use Mesa's OpenCL or Vulkan there.
      check: '`sudo lspci -vvv` shows `32bit-` or `Routing-` under `AtomicOpsCap` on a port above the GPU'
  examples:
    match: ['kfd kfd: amdgpu: skipped device 1002:67df, PCI rejects atomics']
    no_match:
      - 'kfd kfd: amdgpu: added device 1002:67df'
      - 'if "skipped device 1002:67df, PCI rejects atomics" in output:'

- id: amdgpu.no-compute-support
  title: The loaded kernel driver has no compute support for this GPU
  category: unsupported-hardware
  priority: specific
  match: {any: ['kfd not supported on this ASIC', 'amdgpu: (?P<chip>\w+) +(?:VF )?not supported in kfd']}
  when: {absent: ['kfd.{0,20}added device']}
  supersedes: [rocm.init-failed, rocm.kfd-no-gpu]
  audience: setup
  fix:
    - fix: ROCm has no compute support for {chip} chips. For OpenCL, use Mesa's Rusticl.
      when: {captures: {chip: &too_old 'TAHITI|PITCAIRN|VERDE|OLAND|HAINAN|BONAIRE|KABINI|MULLINS|TOPAZ|STONEY'}}
    - fix: '{amd.support} Use a GPU from ROCm''s supported list. For OpenCL on this one, try Mesa''s Rusticl.'
      when: {facts: {gfx: ['gfx[67]*', 'gfx80[12]']}}
      unless: {captures: {chip: *too_old}}
    - fix: Boot a newer kernel, or install ROCm's DKMS driver on a kernel that it supports and rebuild the initramfs.
      check: The GPU is Fiji, Polaris or newer, so an old `amdgpu` module is being loaded. ROCm does not support older chips
      when: {facts: {gfx: [gfx803, 'gfx9*', 'gfx1*']}}
      unless: {captures: {chip: *too_old}}
    - fix: Check that the card's slot is wired to a CPU with PCIe atomics (Ryzen, Haswell or later), which Polaris and Fiji need.
      check: With the newer driver, `dmesg` says `PCI rejects atomics`
      when: {facts: {gfx: gfx803}}
      unless: {captures: {chip: '.+'}}
  examples:
    match: ['amdgpu 0000:01:00.0: kfd not supported on this ASIC']
    no_match: ["amdgpu 0000:01:00.0: kfd not supported on this ASIC\nkfd kfd: added device 1002:687f"]

- id: amdgpu.firmware-missing
  title: The GPU's firmware file is missing
  category: driver
  priority: exact
  match:
    # The driver starts without a `_ta.bin` file, which holds optional features.
    - {pattern: 'Direct firmware load for amdgpu/(?P<file>[\w.]+)(?<!_ta\.bin) failed with error -2', cause: true}
    - {pattern: 'Fatal error during GPU init|early_init of IP block|sw_init of IP block|Failed to load \w* ?firmware', within: 30}
  audience: setup
  fix: >-
    The installed firmware is older than this GPU or driver, and lacks {file}. Update `linux-firmware` (on Debian,
    `firmware-amd-graphics`; with AMD's driver, `amdgpu-dkms-firmware`), rebuild the initramfs with
    `sudo update-initramfs -u` or `sudo dracut -f`, and reboot.
  examples:
    match:
      - |
        amdgpu 0000:03:00.0: Direct firmware load for amdgpu/gc_11_0_0_mes.bin failed with error -2
        amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init
    no_match:
      - 'amdgpu 0000:03:00.0: Direct firmware load for amdgpu/gc_11_0_0_mes_2.bin failed with error -2'
      - |
        amdgpu 0000:03:00.0: Direct firmware load for amdgpu/vega20_ta.bin failed with error -2
        amdgpu 0000:03:00.0: psp v11.0: Failed to load firmware "amdgpu/vega20_ta.bin"

- id: amdgpu.no-address-space
  title: The system gave the GPU too little PCI address space
  category: driver
  priority: specific
  match: 'amdgpu(?:: probe of \S+| \S+ probe with driver amdgpu) failed with error -12\b'
  supersedes: [amdgpu.init-failed]
  audience: setup
  fix:
    - fix: >-
        Error -12 here usually means that the GPU's memory window (BAR) could not be mapped. If the machine boots with
        UEFI (`/sys/firmware/efi` exists), turn on "Above 4G Decoding" in its firmware settings.
      check: '`sudo dmesg | grep BAR` shows `no space` or `failed to assign`'
    - fix: >-
        Add `pci=realloc=off` to the kernel's command line, first for one boot from the boot menu. Leave SR-IOV on in the
        firmware: some servers do not boot without it.
      check: That setting is on already, and the failed windows are SR-IOV's (`VF BAR`)
    - fix: Reinstall the driver on a kernel that it lists.
      check: It began with an update
  links: [https://github.com/ROCm/ROCm/issues/6281]
  examples:
    match: ['amdgpu: probe of 0000:03:00.0 failed with error -12']
    no_match:
      - 'amdgpu: probe of 0000:03:00.0 failed with error -22'
      - 'if "amdgpu: probe of 0000:03:00.0 failed with error -12" in output:'

- id: amdgpu.init-failed
  title: The amdgpu driver could not initialise the GPU
  category: driver
  priority: broad
  match: 'amdgpu.{0,40}Fatal error during GPU init'
  audience: setup
  fix:
    - fix: Try the card on the host itself. ROCm supports few GPUs and hypervisors for passthrough, and some cards do not reset between guests.
      when: {present: ['(?i)\b(?:pci\w?|gpu) pass-?through|\besxi\b|\bqemu\b|guest vm|proxmox']}
    - fix: The GPU's memory window (BAR) could not be mapped. If the machine boots with UEFI (`/sys/firmware/efi` exists), turn on "Above 4G Decoding" in its firmware settings.
      when: {present: ['BAR \d.{0,60}(?:no space|failed to assign|can.t assign)']}
    - fix: Power the machine off fully, reseat the card and its cables, and try another slot or machine. If it fails there too, it may be faulty.
      check: Nothing was updated, or an identical card works
      when: {present: ['atombios stuck|ip discovery binary']}
      unless: {facts: {gfx: [gfx902, gfx90c, 'gfx103[356]', gfx1103, 'gfx115*']}}
    - fix: Install a newer kernel and `linux-firmware`, or the DKMS driver of another ROCm release that supports this GPU.
      check: The GPU is newer than your kernel, or it began with an update. The first `amdgpu` error in `sudo dmesg` names the part that failed
  examples:
    match: ['amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init']
    no_match:
      - '[drm] Initialized amdgpu 3.57.0 20150101 for 0000:03:00.0 on minor 0'
      - 'if "amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init" in output:'

- id: amdgpu.resume-failed
  title: The GPU did not wake from its low-power state
  category: driver
  priority: broad
  match: {any: ['resume of IP block <\w+> failed', 'Failed to exit BACO state']}
  when: {absent: ['GPU reset begin']}
  audience: setup
  fix:
    - fix: Update the kernel and `linux-firmware`, to versions that your ROCm release lists.
      check: The GPU is newer than your kernel, or it began with an update
    - fix: Keep the GPU from suspending when idle, by booting with `amdgpu.runpm=0`. If it still fails, check its power cables.
      check: It works just after boot, or with a monitor attached
  links: [https://github.com/ROCm/ROCm/issues/4226]
  examples:
    match: ['[drm:amdgpu_device_ip_resume_phase2 [amdgpu]] *ERROR* resume of IP block <smu> failed -62']
    no_match: ["amdgpu: GPU reset begin!\n[amdgpu]] *ERROR* resume of IP block <smu> failed -62"]

- id: amdgpu.pcie-link-error
  title: The GPU's PCIe link reported a fatal error
  category: driver
  priority: broad
  match: 'PCIe Bus Error: severity=Uncorrect\w+ \(Fatal\)'
  when: {present: ['amdgpu|amdkfd|ROCm']}
  audience: setup
  fix: >-
    Move the card to the main x16 slot, which is wired to the CPU, without a riser or adapter. A chipset's slot may not
    carry the PCIe atomics that ROCm uses. If it is there already, reseat the card and its power cables.
  links: [https://github.com/ROCm/ROCm/issues/32]
  examples:
    match: ["[drm] amdgpu kernel modesetting enabled.\npcieport 0000:00:01.1: PCIe Bus Error: severity=Uncorrected (Fatal), type=Transaction Layer"]
    no_match:
      - "[drm] amdgpu kernel modesetting enabled.\npcieport 0000:00:01.1: PCIe Bus Error: severity=Corrected, type=Physical Layer"
      - "[drm] amdgpu kernel modesetting enabled.\nif \"PCIe Bus Error: severity=Uncorrected (Fatal)\" in output:"

- id: amdgpu.scheduler-hang
  title: The GPU's scheduler firmware stopped answering
  category: driver
  match: 'MES(?:\(\d\))? failed to respon(?:d|se) (?:to )?msg='
  audience: setup
  fix:
    - fix: >-
        Unset `HSA_OVERRIDE_GFX_VERSION`, which is reported to hang `{amd.gfx}`, and use a build for that target.
        {amd.support}
      audience: known-bug
      when: {present: ['HSA_OVERRIDE_GFX_VERSION='], facts: {gfx: ['gfx110[23]', 'gfx115*']}}
    - fix: >-
        Update the kernel and `linux-firmware`, or `amdgpu-dkms` with its firmware. Several hangs of the scheduler (MES)
        were fixed there, so please add its version to the report: `sudo sh -c 'grep MES
        /sys/kernel/debug/dri/*/amdgpu_firmware_info'`.
      audience: known-bug
    - fix: Boot with `amdgpu.cwsr_enable=0`, which avoids one known cause. It turns off the pre-emption of compute work.
      audience: known-bug
      check: The hang comes during compute work
      when: {facts: {gfx: ['gfx11*', 'gfx12*']}}
    - fix: Update ROCm and PyTorch too. In Stable Diffusion, try a full-precision VAE (`--no-half-vae` or `--fp32-vae`).
      check: One workload sets it off
      when: {present: ['(?i)comfyui|stable.diffusion']}
  links: [https://github.com/ROCm/ROCm/issues/5590]
  examples:
    match: ['amdgpu 0000:03:00.0: amdgpu: MES failed to respond to msg=REMOVE_QUEUE']
    no_match:
      - 'amdgpu 0000:03:00.0: amdgpu: MES FW version must be >= 0x82 to enable LR compute workaround'
      - 'if "MES failed to respond to msg=" in output:'

- id: amdgpu.gpu-hang
  title: The GPU hung
  category: driver
  priority: broad
  match:
    any:
      - 'HW Exception by GPU node-\d+ .{0,60}GPU Hang'
      - '\bring [\w.]+ timeout, (?:signaled seq|last signaled|but soft recovered)'
      - '(?P<waiting>qcm fence) wait loop timeout expired'
  audience: setup
  fix:
    - fix: >-
        `HSA_OVERRIDE_GFX_VERSION` runs code that was made for another GPU, which can end like this. Unset it, and use a
        build for your GPU's own target.
      when: {present: ['HSA_OVERRIDE_GFX_VERSION=']}
      unless: {facts: {gfx: [gfx90c, 'gfx101*', 'gfx103[1-6]']}}
    - fix: >-
        Turn PyTorch's optional paths off with `export PYTORCH_TUNABLEOP_ENABLED=0 TORCH_BLAS_PREFER_HIPBLASLT=0`. If that
        helps, the fault is in one of them.
      when: {present: ['(?:PYTORCH_TUNABLEOP_ENABLED|TORCH_BLAS_PREFER_HIPBLASLT)=1']}
    - fix: Put the card in a PCIe 3.0 slot wired to a CPU with PCIe atomics. Without them, older GPUs never signal that work is done.
      check: Even the samples hang, and the CPU is older than Ryzen or Haswell or the slot is the chipset's
      when: {captures: {waiting: qcm fence}, absent: ['(?i)raven|renoir'], facts: {gfx: ['gfx7*', 'gfx8*', gfx900]}}
    - fix: '{amd.support} A build made for it, or the program''s Vulkan back end, may work.'
      check: Simple samples fail too
      when: {facts: {gfx: ['gfx7*', 'gfx8*', gfx902, gfx90c, 'gfx101*', 'gfx103[1-6]', gfx1103], rocm: '<7.9'}}
      unless: {facts: {gfx: gfx803, rocm: '<4'}}
    - fix: >-
        Try ROCm 7.2.1 or later (with pip, wheels built for it). AMD has fixed several hangs with this message since 6.4,
        so that shows whether this one is still open on `{amd.gfx}`.
      audience: known-bug
      when: {facts: {gfx: ['gfx11*', 'gfx12*', 'gfx9[45]*'], rocm: '<7.2.1'}}
    - fix: >-
        This message does not say what hung. Run once with `AMD_SERIALIZE_KERNEL=3` and `AMD_LOG_LEVEL=3` set, and add the
        last `ShaderName` line to the report: it names the kernel that never returned.
      when: {absent: ['AMD_LOG_LEVEL|ShaderName']}
  # Source (2026-12-30): https://github.com/ROCm/ROCm/issues/6137
  examples:
    match:
      - 'HW Exception by GPU node-1 (Agent handle: 0x5600) reason :GPU Hang'
      - '[drm:amdgpu_job_timedout [amdgpu]] *ERROR* ring gfx_0.0.0 timeout, signaled seq=10, emitted seq=12'
    no_match:
      - 'amdgpu 0000:03:00.0: amdgpu: ring gfx_0.0.0 uses VM inv eng 0 on hub 0'
      - 'if "HW Exception by GPU node-1 (Agent handle: 0x5600) reason :GPU Hang" in output:'

- id: amdgpu.page-fault
  title: The kernel logged a GPU page fault
  category: crash
  priority: fallback
  match: {any: ['\[(?:gfxhub|mmhub)\d?\] (?:no-retry |retry |VMC )?page fault', 'amdgpu.{0,30}GPU fault detected: \d+']}
  audience: setup
  fix:
    - fix: >-
        `{amd.gfx}` has such faults with `amdgpu-dkms` and older kernels. Use the kernel's own driver, from Linux 6.18.4
        or Ubuntu's OEM kernel 6.14.0-1018 on, with a current `linux-firmware` and ROCm 7.2 or later. Until then, try
        booting with `amdgpu.cwsr_enable=0`.
      audience: known-bug
      check: Unrelated programs fault too
      when: {facts: {gfx: 'gfx115*', platform: linux, kernel: '<6.18.4'}, absent: ['6\.14\.0-10(?:1[89]|[2-9]\d)-oem', '6\.17\.0-1\d{3}-oem']}
    - fix: Boot with `amdgpu.cwsr_enable=0`, which has stopped such faults on `{amd.gfx}`. It turns off the pre-emption of compute work.
      audience: known-bug
      when: {facts: {gfx: [gfx1103, 'gfx115*'], platform: linux}, absent: ['cwsr_enable=0']}
      fallback: true
  # Source (2026-04-16): https://github.com/ROCm/ROCm/issues/6146
  # Source (2026-12-30): https://github.com/kyuz0/amd-strix-halo-toolboxes
  examples:
    match: ['amdgpu 0000:03:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:24 vmid:8 pasid:32770)']
    no_match: ['BUG: unable to handle page fault for address: ffffa7c100000000']

- id: amdgpu.aftermath
  title: The driver cleaned up after a GPU fault
  category: driver
  role: cascade
  match:
    any:
      - 'amdgpu.{0,40}(?:Failed to (?:evict|restore|remove) (?:process )?queue|Failed to quiesce KFD|GPU reset begin)'
      - 'failed to remove hardware queue from MES'
      - '(?:WALKER_ERROR|MAPPING_ERROR|PERMISSION_FAULTS|MORE_FAULTS): 0x'
      - 'hsa api call failure at: '
  examples:
    match: ['amdgpu 0000:03:00.0: amdgpu: Failed to evict queue 1']
    no_match:
      - 'amdgpu 0000:03:00.0: amdgpu: SMU is resumed successfully!'
      - 'if "amdgpu 0000:03:00.0: amdgpu: Failed to evict queue" in output:'

- id: amdgpu.boot-noise
  title: A message that working AMD GPUs also log
  category: driver
  role: harmless
  priority: exact
  match:
    any:
      - '(?:amd\w+|nvidia): (?:module verification failed|loading out-of-tree module taints)'
      - 'Trusted Memory Zone \(TMZ\) feature'
      - 'Cannot find any crtc or sizes'
      - 'ring \S+ uses VM inv eng \d+ on hub'
      - 'DevCap2: Completion Timeout: '
      - 'send_sigterm:Send sigterm to HSA process'
      - 'Invalid PCI ROM header signature'
      - '[CS]RAT table not found'
      - 'Possible missing firmware \S+ for module amdgpu'
      - '(?i)SMU driver if version not matched'
      - 'fail to get symbol \w+, replace it with kcl stub'
  examples:
    match: ['amdkcl: module verification failed: signature and/or required key missing - tainting kernel']
    no_match:
      - 'Loading of unsigned module is rejected'
      - 'if "amdkcl: module verification failed" in output:'
