# The NVIDIA driver and container toolkit.

- id: nvidia.driver-library-mismatch
  title: The loaded NVIDIA driver and its libraries differ in version
  category: driver
  priority: exact
  match: {any: ['(?i)driver/library version mismatch', 'NVRM: API mismatch']}
  audience: setup
  fix:
    - fix: Reboot. The driver was updated, and the old kernel module is still loaded.
      check: '`cat /proc/driver/nvidia/version` shows an older version than the installed packages'
    - fix: Keep one driver installation, either the packages or the `.run` file, and rebuild the initramfs. Do not install a driver inside a container.
      check: The error survives a reboot
  examples:
    match: ['Failed to initialize NVML: Driver/library version mismatch']
    no_match:
      - 'NVML library version: 550.54'
      - 'if "Driver/library version mismatch" in output:'

- id: nvidia.driver-not-loaded
  title: The NVIDIA kernel driver is not loaded
  category: driver
  priority: specific
  match:
    any:
      - "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver"
      - '(?i)nvml(?: error)?: driver not loaded'
      - 'FATAL: Module nvidia not found in directory'
  audience: setup
  fix:
    - fix: Install the headers for `uname -r`, run `sudo dkms autoinstall` or reinstall the driver, and reboot.
      check: The kernel was updated, and `modinfo nvidia` finds no module
      when: {facts: {platform: linux}}
      unless: {facts: {wsl: 'yes'}}
    - fix: Enrol the module's signing key with `mokutil --import`, or install your distribution's signed driver.
      check: '`sudo modprobe nvidia` says that the key was rejected, under Secure Boot'
      when: {facts: {platform: linux}}
      unless: {facts: {wsl: 'yes'}}
    - fix: Disable `nouveau`, and use a driver branch that supports your GPU.
      check: '`lsmod` lists `nouveau`, or `dmesg` has `NVRM` errors'
      when: {facts: {platform: linux}}
      unless: {facts: {wsl: 'yes'}}
    - fix: Install or update NVIDIA's Windows driver and restart. WSL uses that driver, and must not have a Linux one of its own.
      fallback: true
  examples:
    match: ["NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."]
    no_match:
      - '| NVIDIA-SMI 550.54.14    Driver Version: 550.54.14    CUDA Version: 12.4 |'
      - 'if "NVIDIA-SMI has failed because it couldn''t communicate with the NVIDIA driver" in output:'

- id: nvidia.dkms-build-failed
  title: The NVIDIA driver does not build for this kernel
  category: version-mismatch
  priority: exact
  match: 'Bad return status for module build on kernel'
  when: {present: ['/var/lib/dkms/nvidia|nvidia-dkms']}
  audience: setup
  fix:
    - fix: Install a newer driver release that supports this kernel, or boot and keep the previous kernel.
      check: '`make.log` under `/var/lib/dkms/nvidia` shows errors about kernel functions or types'
    - fix: Install the GCC version that built the kernel, which `cat /proc/version` names.
      check: '`make.log` shows an unrecognised compiler option'
  examples:
    match:
      - |
        Error! Bad return status for module build on kernel: 6.8.0-45-generic (x86_64)
        Consult /var/lib/dkms/nvidia/535.86.05/build/make.log for more information.
    no_match: ['Error! Bad return status for module build on kernel: 6.8.0-45-generic (x86_64)']

- id: nvidia.needs-open-modules
  title: This GPU needs NVIDIA's open kernel modules
  category: driver
  priority: exact
  match: {text: 'requires use of the NVIDIA open kernel modules'}
  supersedes: [nvidia.driver-not-loaded]
  audience: setup
  fix: >-
    Blackwell and later GPUs do not work with the proprietary modules. Install the open variant of a current driver,
    such as `nvidia-open` or a package whose name ends in `-open`, and reboot.
  examples:
    match: ['NVRM: installed in this system requires use of the NVIDIA open kernel modules.']
    no_match:
      - 'NVRM: loading NVIDIA UNIX Open Kernel Module for x86_64  570.124.04'
      - 'if "requires use of the NVIDIA open kernel modules" in output:'

- id: nvidia.fell-off-the-bus
  title: The GPU dropped off the PCIe bus
  category: driver
  priority: specific
  match: {any: ['GPU has fallen off the bus', 'Unable to determine the device handle for GPU.{0,30}(?:Unknown Error|GPU is lost)']}
  audience: setup
  fix: >-
    Power the machine off and on to get it back. The cause is usually power, heat or the slot: check the power supply,
    cables and any riser, and reseat the card. If it happens when idle, try the kernel option `pcie_aspm=off`.
  examples:
    match: ['NVRM: Xid (PCI:0000:01:00): 79, pid=0, GPU has fallen off the bus.']
    no_match:
      - 'NVRM: GPU at PCI:0000:01:00: GPU-00000000'
      - 'Unable to determine the device handle for GPU 0000:01:00.0: Not Found'

- id: nvidia.repository-key
  title: The CUDA repository's signing key is missing
  category: packaging
  priority: exact
  match: 'NO_PUBKEY A4B469963BF863CC'
  audience: setup
  fix: >-
    NVIDIA replaced this repository's key. Install the `cuda-keyring` package from the repository's folder for your
    distribution, and move the older `cuda.list` and `nvidia-ml.list` out of `/etc/apt/sources.list.d`. In Docker, move
    to a newer `nvidia/cuda` base image.
  examples:
    match: ["The following signatures couldn't be verified because the public key is not available: NO_PUBKEY A4B469963BF863CC"]
    no_match:
      - 'The following signatures couldn''t be verified because the public key is not available: NO_PUBKEY 0123456789ABCDEF'
      - 'if "NO_PUBKEY A4B469963BF863CC" in output:'

- id: nvidia.container-toolkit-missing
  title: The container engine is not set up for NVIDIA GPUs
  category: configuration
  priority: exact
  match:
    any:
      - 'could not select device driver .{0,14} with capabilities: \[\[[\w ]{0,40}gpu'
      - '(?i)unknown (?:or invalid runtime name:|runtime specified) nvidia'
      - 'unresolvable (?P<interface>CDI) devices nvidia\.com/gpu'
      - '"?nvidia-container-runtime(?:-hook)?"?: (?:executable file not found|no such file)'
  audience: setup
  fix:
    - fix: >-
        Install `nvidia-container-toolkit` on the host, then run `sudo nvidia-ctk runtime configure --runtime=docker &&
        sudo systemctl restart docker`. The host also needs an NVIDIA GPU and its driver; without one, remove the GPU
        request.
      unless: {captures: {interface: CDI}}
    - fix: >-
        Install `nvidia-container-toolkit` on the host, then run `sudo nvidia-ctk cdi generate
        --output=/etc/cdi/nvidia.yaml`. Repeat that after each driver update.
      fallback: true
  examples:
    match:
      - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
      - 'Error: setting up CDI devices: unresolvable CDI devices nvidia.com/gpu=all'
    no_match:
      - 'Runtimes: io.containerd.runc.v2 nvidia runc'
      - 'if ''could not select device driver "" with capabilities: [[gpu'' in output:'

- id: nvidia.container-driver-missing
  title: The container engine cannot see the NVIDIA driver
  category: driver
  supersedes: cuda.driver-library-not-found
  priority: exact
  match: 'nvidia-container-cli: initialization error: (?:load library failed|WSL environment detected but no adapters|driver error)'
  audience: setup
  fix:
    - fix: Install the NVIDIA driver on the host (for WSL, on Windows) and reboot. Without an NVIDIA GPU, remove the GPU request.
      check: '`nvidia-smi` fails on the host'
    - fix: Use Docker Engine from Docker's own packages. Docker Desktop for Linux and the snap cannot reach the host's driver.
      check: '`docker context ls` shows `desktop-linux`, or `snap list` shows `docker`'
  examples:
    match: ['nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file: no such file or directory']
    no_match:
      - 'nvidia-container-cli --load-kmods info'
      - 'nvidia-container-cli: initialization error: change root failed'

- id: nvidia.container-holds-driver
  title: The image already holds files of the NVIDIA driver
  category: configuration
  priority: exact
  match: 'nvidia-container-cli: mount error: file creation failed: .{1,400}file exists'
  audience: setup
  fix: >-
    The host's driver is mounted into the container, and a file of that name is in the way. Build the image again
    without installing the driver in it, and without NVIDIA as Docker's default runtime, which leaves the driver's files
    in the layers. Leave the host's files as they are.
  links: [https://github.com/NVIDIA/nvidia-docker/issues/825]
  examples:
    match: ['nvidia-container-cli: mount error: file creation failed: /var/lib/docker/overlay2/1f/merged/usr/bin/nvidia-smi: file exists: unknown.']
    no_match:
      - 'nvidia-container-cli: mount error: failed to add device rules'
      - 'if "nvidia-container-cli: mount error: file creation failed: /var/lib/docker/overlay2/1f/merged/usr/bin/nvidia-smi: file exists" in output:'

- id: nvidia.container-tied-to-driver
  title: The container is tied to an earlier NVIDIA driver
  category: configuration
  priority: exact
  match: 'no such volume: nvidia_driver_\d'
  audience: setup
  fix: >-
    The first `nvidia-docker` mounted a volume for one driver version. Save the container as an image with
    `docker commit`, and create a new container from that, with `nvidia-container-toolkit` and `--gpus all`.
  links: [https://github.com/NVIDIA/nvidia-docker/issues/493]
  examples:
    match: ['Error response from daemon: get nvidia_driver_390.30: no such volume: nvidia_driver_390.30']
    no_match: ['Error: no such volume: nvidia_driver_cache']

- id: nvidia.container-lost-gpu
  title: The container has no access to its GPU
  category: driver
  priority: specific
  match: 'Failed to initialize NVML: Unknown Error'
  audience: setup
  fix:
    - fix: >-
        Restart the container. To prevent it, request the GPU through CDI (`--device nvidia.com/gpu=all`), or add
        `"exec-opts": ["native.cgroupdriver=cgroupfs"]` to Docker's `daemon.json`.
      check: It worked at first, and stopped after a `systemctl daemon-reload` on the host
    - fix: Set `no-cgroups = false` in `/etc/nvidia-container-runtime/config.toml` and restart Docker.
      check: It fails from the start, and Docker is not rootless
  links: [https://github.com/NVIDIA/nvidia-docker/issues/1730]
  examples:
    match: ['Failed to initialize NVML: Unknown Error']
    no_match:
      - 'Failed to initialize NVML: Driver/library version mismatch'
      - 'if "Failed to initialize NVML: Unknown Error" in output:'
