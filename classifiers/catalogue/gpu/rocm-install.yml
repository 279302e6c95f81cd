# Installing ROCm from AMD's repositories.

- id: rocm.repository-not-found
  title: The ROCm repository has nothing at this address
  category: packaging
  priority: exact
  match:
    any:
      - "The repository '\\S{0,10}repo\\.radeon\\.com/[^']{1,150}' (?:does not have|no longer has) a Release file"
      - 'Failed to fetch \S{0,10}repo\.radeon\.com/\S+?(?P<listed>\.deb)? +404'
      - 'Status code: 404 for \S{0,10}repo\.radeon\.com/(?:\S{1,300}(?P<listed>-primary\.xml|\.rpm))?'
      - '(?:Err|Fehl|错误):\d+ \S{0,10}repo\.radeon\.com/\S+ \w+ Release$'
  audience: setup
  fix:
    - fix: >-
        Correct or comment out the repository entry, found with `grep -r repo.radeon.com /etc --include='*.list'
        --include='*.repo'`, then reinstall the `amdgpu-install` package of the release that you want and refresh the
        package lists.
      check: The address has a version or distribution that AMD does not publish. Since ROCm 7, `amdgpu/` has its own numbers, such as 30.20
      unless: {captures: {listed: '.+'}}
    - fix: Refresh the package lists and try again later, or name a numbered release in place of `latest` or `debian`. If it lasts, the repository itself needs repair.
      check: The address is the one in AMD's guide
  # Source (2026-02-17): https://github.com/ROCm/ROCm/issues/5968
  links: [https://github.com/ROCm/ROCm/issues/5968]
  examples:
    match: ["E: The repository 'https://repo.radeon.com/amdgpu/7.1/ubuntu jammy Release' does not have a Release file."]
    no_match:
      - 'E: The repository ''https://example.com/ubuntu jammy Release'' does not have a Release file.'
      - 'E: Failed to fetch https://repo.radeon.com/rocm/apt/6.4/pool/main/r/rocm-404.deb  503  Service Unavailable'

- id: rocm.repository-out-of-sync
  title: The ROCm repository's index does not match its files
  category: network
  priority: exact
  match: 'Failed to fetch \S{0,10}repo\.radeon\.com/\S+ +(?:File has unexpected size|Hash Sum mismatch)'
  audience: setup
  fix: >-
    This happens while AMD publishes a release, or when a proxy holds an old index. Run
    `sudo apt clean && sudo apt update` again later. Naming a numbered release in the source, in place of `latest` or
    `debian`, avoids it. If it lasts, the repository itself needs repair.
  examples:
    match: ['E: Failed to fetch https://repo.radeon.com/rocm/apt/latest/dists/jammy/main/binary-amd64/Packages.gz  Hash Sum mismatch']
    no_match:
      - 'Get:5 https://repo.radeon.com/rocm/apt/latest jammy/main amd64 Packages [60 kB]'
      - 'if "Failed to fetch https://repo.radeon.com/rocm/apt/latest/dists/jammy/main/binary-amd64/Packages.gz  Hash Sum mismatch" in output:'

- id: rocm.repository-key
  title: The ROCm repository's signing key is missing or out of date
  category: packaging
  priority: exact
  match:
    any:
      - '(?:NO_PUBKEY|EXPKEYSIG) 9386B48A1A693C5C'
      - "The repository '\\S{0,10}repo\\.radeon\\.com/[^']{1,150}' is (?:not|no longer) signed"
      - 'GPG error: \S{0,10}repo\.radeon\.com/'
  when: {absent: ['1A693C5C is not bound']}
  audience: setup
  fix: |-
    Import AMD's current key:
    ```
    sudo mkdir -p /etc/apt/keyrings
    wget -O - https://repo.radeon.com/rocm/rocm.gpg.key | gpg --dearmor | sudo tee /etc/apt/keyrings/rocm.gpg >/dev/null
    ```
    Make sure that each `repo.radeon.com` source has `signed-by=/etc/apt/keyrings/rocm.gpg`, then run `sudo apt update`.
  links: [https://github.com/ROCm/ROCm/issues/5268]
  examples:
    match: ["The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 9386B48A1A693C5C"]
    no_match:
      - 'The following signatures couldn''t be verified because the public key is not available: NO_PUBKEY 0123456789ABCDEF'
      - "Signing key on CA8BB4727A47B4D09B4EE8969386B48A1A693C5C is not bound:\nE: The repository 'https://repo.radeon.com/rocm/apt/6.4 noble InRelease' is not signed."

- id: rocm.repository-key-too-weak
  title: apt rejects the signing key of older ROCm repositories
  category: packaging
  priority: exact
  match: 'Signing key on \w{24}9386B48A1A693C5C is not bound'
  audience: known-bug
  fix: >-
    Debian 13 verifies repositories with stricter rules, which the key of older ROCm releases does not meet. Move to
    ROCm 7.0.2 or later, which supports Debian 13: import its key again, and change the version in every
    `repo.radeon.com` source.
  # Source (2025-11-03): https://github.com/ROCm/ROCm/issues/5619
  # Source (2025-10-24): https://github.com/ROCm/ROCm/issues/5566
  links: [https://github.com/ROCm/ROCm/issues/5619]
  examples:
    match: ['Signing key on CA8BB4727A47B4D09B4EE8969386B48A1A693C5C is not bound:']
    no_match:
      - 'Signing key on 0123456789ABCDEF0123456789ABCDEF01234567 is not bound:'
      - 'if "Signing key on CA8BB4727A47B4D09B4EE8969386B48A1A693C5C is not bound" in output:'

- id: rocm.distribution-package-preferred
  title: apt prefers the distribution's ROCm packages to AMD's
  category: packaging
  priority: exact
  match: 'Depends: (?:hipcc|rocminfo|rocm-(?:cmake|device-libs|smi|opencl-icd)) \(= [^)]{1,60}\) but \d[\d.]*(?:\+\w+)?-\d{1,2}(?:(?:build|ubuntu)[\d.]+)? is to be installed'
  audience: setup
  fix: |-
    Your distribution has packages of the same names with higher version numbers. Give AMD's repository priority, then install again:
    ```
    printf 'Package: *\nPin: release o=repo.radeon.com\nPin-Priority: 600\n' | sudo tee /etc/apt/preferences.d/rocm-pin-600
    sudo apt update
    ```
  links: [https://github.com/ROCm/ROCm/issues/5797]
  examples:
    match: ['rocm-hip-runtime : Depends: rocminfo (= 1.0.0.60200-66~24.04) but 5.7.1-3build1 is to be installed']
    no_match: ['rocm-dev : Depends: rocminfo (= 1.0.0.60200-66~24.04) but 1.0.0.60300-39~24.04 is to be installed']

- id: rocm.packages-for-another-distribution
  title: These ROCm packages were built for another distribution release
  category: packaging
  priority: exact
  match: '\b(?:roc|hip|llvm-amdgpu|openmp-extras|amdgpu|comgr|mivisionx)[\w.-]{0,40} : Depends: (?:libstdc\+\+-\d+-dev|libgcc-\d+-dev|libpython3[\d.]+|python|libtinfo5|libncurses5|libcholmod\d|libsuitesparseconfig\d)\b.{0,40} but it is not installable'
  audience: setup
  fix: >-
    They depend on library versions that your distribution does not have. Use the repository for your exact release
    (`jammy` for Ubuntu 22.04, `noble` for 24.04) and a ROCm version that lists it as supported. On an unlisted
    distribution, install its own ROCm packages or use one of AMD's `rocm/dev-*` container images.
  examples:
    match: ['rocm-gdb : Depends: libpython3.8 but it is not installable']
    no_match: ['gdb : Depends: libpython3.8 but it is not installable']

- id: rocm.built-for-newer-distribution
  title: This ROCm was built for a newer distribution release
  category: version-mismatch
  priority: exact
  match: ': /(?:usr/)?lib\S{0,60}: version .?GLIBC(?:XX)?_[\d.]+.? ?not found \(required by \S{0,200}/rocm[\d.-]{0,12}/'
  audience: setup
  fix: >-
    It needs a newer C or C++ library than the system has. Replace it with the ROCm packages for your exact distribution
    release (on a derivative, its base), and leave the system's C library as it is. If this ROCm version no longer lists
    that release, upgrade the distribution or use an older ROCm.
  links: [https://github.com/ROCm/ROCm/issues/2043]
  examples:
    match: ["hipcc: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /opt/rocm-6.0.0/bin/hipcc)"]
    no_match: ["python: /opt/conda/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /opt/rocm/lib/libamdhip64.so.6)"]

- id: rocm.linker-needs-old-libxml2
  title: ROCm's linker needs a libxml2 that this distribution has replaced
  category: version-mismatch
  priority: exact
  match: 'lld: error while loading shared libraries: libxml2\.so\.2:'
  when: {present: ['(?i)rocm|hipcc']}
  audience: known-bug
  fix:
    arch: ROCm up to 7.2 links `libxml2.so.2`, which Arch has replaced with `libxml2.so.16`. Install `libxml2-legacy`.
    default: >-
      ROCm up to 7.2 links `libxml2.so.2`, which recent distributions have replaced with `libxml2.so.16`. Use AMD's
      TheRock builds (the `amdrocm` packages), which run there. On an older distribution, just install `libxml2`.
  # Source (2026-04-01): https://github.com/ROCm/ROCm/issues/6046
  links: [https://github.com/ROCm/ROCm/issues/6046]
  examples:
    match: ['/opt/rocm/llvm/bin/ld.lld: error while loading shared libraries: libxml2.so.2: cannot open shared object file: No such file or directory']
    no_match:
      - 'xmllint: error while loading shared libraries: libxml2.so.2: cannot open shared object file: No such file or directory'
      - '/usr/bin/ld.lld: error while loading shared libraries: libxml2.so.2: cannot open shared object file'

- id: rocm.uninstaller-missing
  title: amdgpu-uninstall is not installed
  category: packaging
  priority: exact
  match: 'amdgpu-uninstall: (?:command )?not found'
  audience: setup
  fix: Run `sudo amdgpu-install --uninstall` in its place, and read its list of packages before you agree.
  links: [https://github.com/ROCm/ROCm/issues/1914]
  examples:
    match: ['sudo: amdgpu-uninstall: command not found']
    no_match:
      - 'sudo: amdgpu-install: command not found'
      - 'amdgpu-uninstall: /etc/amdgpu-install/amdgpu-setup.conf not found'

- id: rocm.smi-source-read-only
  title: pip cannot build amdsmi inside the ROCm folder
  category: permissions
  priority: exact
  match: "error: (?:Cannot update time stamp of directory|could not create) 'amdsmi\\.egg-info'"
  audience: setup
  fix: >-
    pip writes into the folder that it builds from, and that one belongs to root. Copy it first:
    `cp -r /opt/rocm/share/amd_smi ~/amd_smi && pip install ~/amd_smi`.
  links: [https://github.com/ROCm/ROCm/issues/5988]
  examples:
    match: ["error: Cannot update time stamp of directory 'amdsmi.egg-info'"]
    no_match:
      - 'writing amdsmi.egg-info/PKG-INFO'
      - 'if "error: Cannot update time stamp of directory ''amdsmi.egg-info''" in output:'

- id: rocm.package-file-conflict
  title: Two ROCm or amdgpu packages hold the same file
  category: packaging
  priority: exact
  match: "trying to overwrite '[^']{0,200}(?:/opt/rocm|amdgpu|rock-dkms)[^']{0,200}', which is also in package (?P<package>[\\w.+-]+)"
  audience: setup
  fix:
    - fix: >-
        The file belongs to {package}, which your desktop may depend on, so leave that installed. Install ROCm without
        AMD's graphics stack (`--usecase=rocm` for `amdgpu-install`), from the repository for your exact distribution
        release.
      when: {captures: {package: &desktop '(?:lib(?:drm|gl|egl|gbm|va|vdpau|wayland)|mesa|xserver|linux-|firmware-).*'}}
    - fix: >-
        The file also belongs to {package}, which is usually left from AMDGPU-PRO or another ROCm release. Versioned and
        unversioned packages cannot be mixed, and upgrading in place often fails. Uninstall the older installation as its
        own guide describes, then install the new one. Stop if apt proposes to remove packages that are not AMD's.
      check: On a clean system, the two packages themselves conflict, and only one of them can be installed
      unless: {captures: {package: *desktop}}
  links: [https://github.com/ROCm/ROCm/issues/1237]
  examples:
    match: ["trying to overwrite '/opt/rocm-6.1.0/.info/version', which is also in package rocm-core6.1.0 6.1.0.60100-82~22.04"]
    no_match: ["trying to overwrite '/usr/bin/tool', which is also in package tool-legacy 1.0-1"]

- id: rocm.wsl-package-missing
  title: This ROCm release has no WSL packages
  category: packaging
  priority: exact
  match: 'Unable to locate package hsa-runtime-rocr4wsl-amdgpu'
  audience: setup
  fix: >-
    Only some older ROCm releases have this package, and current ones do without it. Install ROCm as on Linux but without
    the kernel driver, then add AMD's `librocdxg`, following its README. Before ROCm 7.13, also set
    `HSA_ENABLE_DXG_DETECTION=1`.
  # Source (2026-12-30): https://github.com/ROCm/TheRock/blob/main/RELEASES.md
  links: [https://github.com/ROCm/librocdxg, https://github.com/ROCm/ROCm/issues/5509]
  examples:
    match: ['E: Unable to locate package hsa-runtime-rocr4wsl-amdgpu']
    no_match:
      - 'Setting up hsa-runtime-rocr4wsl-amdgpu:amd64 (24.30-2127960.22.04) ...'
      - 'if "Unable to locate package hsa-runtime-rocr4wsl-amdgpu" in output:'

- id: rocm.package-not-found
  title: The configured repositories do not have this ROCm package
  category: packaging
  priority: exact
  match:
    any:
      - '(?:Unable to locate package|No match for argument:|Unable to find a match:) (?P<package>(?:rocm|rock-dkms|amdgpu|amdrocm)[\w.+-]{0,60})'
      - 'Depends: (?P<package>(?:rock|amdgpu)-dkms)\b.{0,40} but it is not installable'
  audience: setup
  fix:
    - fix: >-
        The `amdrocm` packages come from the ROCm Core SDK's own repository, not from `repo.radeon.com`. Add it as AMD's
        install guide shows for your distribution, and take the name from there: it may end in a release and a GPU target.
      when: {captures: {package: 'amdrocm.*'}}
    - fix: That name is from an older guide. From ROCm 4.5, the driver is `amdgpu-dkms`, and the rest is installed apart from it.
      when: {captures: {package: 'roc[mk]-dkms'}, facts: {rocm: '>=4.5'}}
    - fix: From ROCm 7.14, AMD's packages are named `amdrocm-*`. Install `amdrocm` to run programs, or `amdrocm-core-sdk` to build them.
      when: {captures: {package: 'rocm.*'}, present: ['amdrocm|repo\.amd\.com|(?i:rocm)\W{0,3}(?:7\.1[3-9]|1\d\.\d)']}
    - fix: >-
        Add or repair AMD's repositories, as its install guide shows for your exact distribution release, and refresh the
        package lists.
      check: The refresh lists no repository of AMD's, or reports an error for it. An unlisted distribution may have none
      unless: {captures: {package: 'amdrocm.*'}}
    - fix: Take the package's name from the guide of the release that the repository holds. Names have changed several times.
      check: The refresh works, and a search for `rocm` finds other packages
      unless: {captures: {package: 'amdrocm.*'}}
  # Source (2021-11-16): https://github.com/ROCm/ROCm/issues/1619
  # Source (2026-12-30): https://rocm.docs.amd.com/en/docs-10.0.0/_sources/about/transition-guide-TheRock.md
  examples:
    match: ['E: Unable to locate package rocm-dkms', 'E: Unable to locate package amdgpu-dkms', 'E: Unable to locate package amdrocm-core-sdk']
    no_match: ['E: Unable to locate package rocksdb-tools']

- id: rocm.extra-repositories-needed
  title: ROCm needs packages from EPEL or CRB
  category: missing-dependency
  priority: exact
  match: "nothing provides '?(?:perl[-(](?:File|URI)[\\w:)-]{1,20}|dkms|suitesparse|libva)\\b.{0,30} needed by (?:the to be installed )?(?:hip|roc|amdgpu|amdrocm)"
  audience: setup
  fix:
    suse: Add the Perl and PackageHub repositories that ROCm's installation prerequisites name, then install again.
    default: >-
      Enable AppStream, EPEL and CodeReady Builder, then install again: `sudo dnf install epel-release && sudo crb
      enable`. On version 7, EPEL is enough. On RHEL itself, install `epel-release` from the Fedora project first.
  links: [https://rocm.docs.amd.com/projects/install-on-linux/en/docs-6.2.2/install/prerequisites.html]
  examples:
    match: ['- nothing provides perl-File-BaseDir needed by hip-devel-6.0.32830.60000-91.el9.x86_64']
    no_match: ['- nothing provides perl-File-BaseDir needed by xdg-tools-1.0-1.el9.x86_64']

- id: rocm.unsupported-os
  title: The amdgpu installer does not know this distribution
  category: packaging
  priority: specific
  match: "Unsupported (?:DEB-based |RPM-based )?OS: /etc/os-release ID"
  audience: setup
  fix: >-
    `amdgpu-install` accepts only the distributions that it lists. On a derivative, add AMD's repository for the base
    release by hand and install `rocm` with the package manager, keeping the kernel's own driver. Or use your
    distribution's ROCm packages.
  examples:
    match: ["Unsupported OS: /etc/os-release ID 'pop'"]
    no_match:
      - 'cat /etc/os-release'
      - 'if "Unsupported OS: /etc/os-release ID" in output:'

- id: rocm.mesa-mismatch
  title: ROCm's video driver does not match the system's Mesa
  category: version-mismatch
  priority: specific
  match: 'Cannot find target for triple amdgcn-- '
  audience: setup
  fix: >-
    A compute-only install brought AMD's `mesa-amdgpu-va-drivers` without the rest of its graphics stack. On a desktop,
    install both with `sudo amdgpu-install --usecase=graphics,rocm`, then reboot.
  links: [https://github.com/ROCm/ROCm/issues/4056]
  examples:
    match: ['Cannot find target for triple amdgcn-- Unable to find target for this triple (no targets are registered)']
    no_match:
      - 'Target: amdgcn-amd-amdhsa'
      - 'if "Cannot find target for triple amdgcn--" in output:'

- id: rocm.tool-not-on-path
  title: A ROCm tool was not found
  category: configuration
  priority: specific
  match:
    any:
      - '(?<![\w/-])(?P<tool>hipcc|hipconfig|rocminfo|rocm-smi|amd-smi|rocm_agent_enumerator|hipify-perl): (?:[Cc]ommand )?not found'
      - 'command not found: (?P<tool>hipcc|hipconfig|rocminfo|rocm-smi|amd-smi)\b'
      - '\bmake(?:\[\d+\])?: (?P<tool>hipcc|hipconfig): No such file'
      - '/opt/rocm/bin/(?P<tool>hipcc|hipconfig|rocminfo|rocm-smi): (?:No such file|not found)'
  audience: setup
  fix:
    - fix: AMD's packages do not always change the path. Run `export PATH="{rocm.root}/bin:$PATH"`.
      check: That folder has {tool}
      when: {facts: {platform: linux}}
    - fix: Install {rocm.sdk}.
      check: '{tool} is nowhere on the machine'
  examples:
    match: ['bash: hipcc: command not found']
    no_match: ['sh: 1: /opt/rocm/hip/bin/hipcc: not found']

- id: rocm.environment-listing
  title: The command that lists the reporter's GPU found no ROCm
  category: configuration
  role: harmless
  priority: exact
  match:
    - '^GPU:$'
    - {pattern: '/opt/rocm/bin/rocminfo: No such file', within: 2}
  examples:
    match: ["GPU:\nbash: /opt/rocm/bin/rocminfo: No such file or directory"]
    no_match: ["$ /opt/rocm/bin/rocminfo\nbash: /opt/rocm/bin/rocminfo: No such file or directory"]

- id: rocm.old-layout
  title: The build uses a path that ROCm no longer has
  category: version-mismatch
  priority: specific
  match:
    any:
      - '/opt/rocm[\d.-]{0,12}/(?:hip|opencl|rocprofiler)/bin/(?:x86_64/)?(?P<tool>[\w-]+)"?: (?:No such file|(?:[Cc]ommand )?not found)'
      - "fatal error: '?(?P<part>rccl|rocblas|hipblas|hipsparse|rocsparse|rocfft|hipfft|hiprand|rocrand|rocsolver|hipsolver)\\.h(?:' file not found|: No such file)"
  audience: setup
  fix:
    - fix: ROCm now keeps each library's headers in a folder of its own. Write `#include <{part}/{part}.h>`.
      audience: code
    - fix: >-
        ROCm now keeps its programs in `/opt/rocm/bin`. Use `/opt/rocm/bin/{tool}`, and if `HIP_PATH` is set, make it
        `/opt/rocm`, not `/opt/rocm/hip`.
      check: '`find /opt/rocm*/ -name "{tool}"` shows where it is'
    - fix: Install {rocm.sdk}.
      check: The file is nowhere in the ROCm installation
  examples:
    match: ['make: /opt/rocm/hip/bin/hipcc: No such file or directory', 'ops.h:3:10: fatal error: rccl.h: No such file or directory']
    no_match: ['ops.h:3:10: fatal error: nccl.h: No such file or directory']

- id: rocm.script-finds-no-compiler
  title: hipcc or hipconfig cannot find the compiler that it wraps
  category: configuration
  priority: specific
  match: 'Can''t exec "[^"]{0,200}(?P<compiler>nvcc|hcc|clang\+*|llc|rocm_agent_enumerator)": .{1,60} at \S{0,200}/hip(?:cc|config|vars)'
  when: {absent: ['WSL environment|microsoft-standard|WSL2']}
  audience: setup
  fix:
    - fix: HIP has taken this for an NVIDIA system. Run `export HIP_PLATFORM=amd` (in the oldest releases, `hcc`).
      check: Your GPU is from AMD. Otherwise, put CUDA's `nvcc` on the `PATH`
      when: {captures: {compiler: nvcc}}
    - fix: >-
        Install ROCm's compiler and tools with `rocm-dev`, since HIP's own package does not always bring them. Upgrading
        in place can also lose them.
      check: The file is nowhere under `/opt/rocm*`. HIP also asks for `hcc` when it finds no Clang
      unless: {captures: {compiler: nvcc}}
    - fix: Set `ROCM_PATH` to the installed release's folder, which `ls -d /opt/rocm*` shows.
      check: The file is in another folder than the message names
      unless: {captures: {compiler: nvcc}}
  links: [https://github.com/ROCm/ROCm/issues/1231]
  examples:
    match:
      - 'Can''t exec "/opt/rocm/llvm/bin/clang++": No such file or directory at /opt/rocm/bin/hipconfig line 100.'
      - 'Can''t exec "nvcc": No such file or directory at /opt/rocm/bin/hipconfig line 100.'
    no_match: ['Can''t exec "file": No such file or directory at /opt/rocm/bin/hipcc line 100.']

- id: rocm.tool-noise
  title: A message that working ROCm installations also print
  category: driver
  role: harmless
  priority: exact
  match:
    any:
      - 'amdgpu\.ids: No such file or directory'
      - 'Error [Cc]orrection support:? +(?:0|No)\b'
      - 'MIOpen.{0,40}Missing system database file'
      - 'Warning: Attempting to use hipBLASLt on an unsupported architecture'
      - '\(NULL, CL_DEVICE_TYPE_ALL, \.\.\.\) +(?:No platform|Success)'
      - 'Unable to detect fan speed for GPU'
      - 'NCCL WARN (?:NUMA auto balancing enabled|Missing "iommu=pt")'
      - 'Torch was not compiled with (?:flash|memory efficient) attention'
  examples:
    match: ['/opt/amdgpu/share/libdrm/amdgpu.ids: No such file or directory']
    no_match:
      - '/opt/rocm/bin/rocminfo: No such file or directory'
      - 'Error correction support: Yes'
