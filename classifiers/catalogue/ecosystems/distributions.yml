# apt, dpkg, dnf, rpmbuild and mock.

- id: apt.package-not-found
  title: apt does not know the package
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'E(?:rror)?: Unable to locate package (?P<package>\S+)|E(?:rror)?: Package ''(?P<package>[^'']+)'' has no installation candidate|E(?:rror)?: Version ''[^'']+'' for ''(?P<package>[^'']+)'' was not found'
  fix:
    - fix: >-
        There is no such package for the running kernel: it is outdated, or not your distribution's own. Run `sudo
        apt-get update`, install the current kernel (`linux-generic` on Ubuntu), reboot and try again. WSL, containers
        and vendor kernels have no such package.
      when: {captures: {package: 'linux-(?:headers|modules-extra)-\d.*'}}
    - fix: Current releases no longer have {package}. Install `libgl1` in its place.
      audience: code
      when: {captures: {package: 'libgl1-mesa-glx'}}
    - fix: Current releases no longer have {package}. Install `libegl1` in its place.
      audience: code
      when: {captures: {package: 'libegl1-mesa'}}
    - fix: Current releases no longer have {package}. Install `python3`, `python3-dev` or `python3-pip` in its place.
      audience: code
      when: {captures: {package: 'python(?:-dev|-pip)?'}}
    - fix: Current releases no longer have {package}. Install `netcat-openbsd` in its place.
      audience: code
      when: {captures: {package: 'netcat'}}
    - fix: Current releases no longer have {package}. Install `libasound2t64` in its place.
      audience: code
      when: {captures: {package: 'libasound2'}}
    - fix: >-
        Run `sudo apt-get update` first; in a Dockerfile, in the same `RUN` as the install. If `apt-cache policy
        {package}` still shows no candidate, the package was renamed, or its repository is not enabled for your
        release and processor: look for it with `apt-cache search`, or add the repository that the install
        instructions name.
      fallback: true
  examples:
    match:
      - 'E: Unable to locate package libdemo-dev'
      - "E: Package 'libgl1-mesa-glx' has no installation candidate"
      - 'E: Unable to locate package linux-headers-5.4.0-1-generic'
    no_match:
      - 'N: Unable to locate package libdemo-dev'
      - 'Selecting previously unselected package libdemo-dev.'

- id: apt.no-release-file
  title: An apt repository does not serve this release
  category: configuration
  priority: specific
  audience: setup
  match: "E(?:rror)?: The repository '(?P<source>[^']+)' (?:does not have a|no longer has a) Release file"
  fix:
    - fix: >-
        The release has reached its end of life, and its packages have moved. Move to a supported release or base
        image. Until then, point the sources at `archive.debian.org` or `old-releases.ubuntu.com`.
      when:
        captures:
          source: '\S+(?:debian|debian-security|ubuntu)/? (?:jessie|stretch|buster|bullseye|groovy|hirsute|impish|kinetic|lunar|mantic|oracular|plucky).*'
    - fix: >-
        The repository has nothing at this address for this release. Open the URL to see what its `dists` folder
        offers, then correct the address (any version in it too) or the release name in its file under
        `/etc/apt/sources.list.d/`, or disable that entry. Then run `sudo apt-get update`.
      fallback: true
  examples:
    match:
      - "E: The repository 'http://example.com/debian buster Release' does not have a Release file."
      - "Error: The repository 'https://example.com/apt trixie Release' does not have a Release file."
    no_match:
      - "W: The repository 'http://example.com/debian stable Release' does not have a Release file."
      - 'Get:1 http://example.com/debian bookworm InRelease'

- id: apt.stale-lists
  title: apt's package lists are out of date
  category: network
  priority: specific
  audience: setup
  match: 'E(?:rror)?: Failed to fetch \S+\.deb\s+404|Failed to fetch \S+\s+(?:Hash Sum mismatch|File has unexpected size)'
  fix: >-
    The mirror has replaced the files that your package lists name. Run `sudo apt-get update` right before
    the install; in a Dockerfile, in the same `RUN`. If it persists, the repository's own index is out of
    step with its files, or a proxy serves an old copy: try again later, and tell its owner.
  examples:
    match:
      - 'E: Failed to fetch http://example.com/pool/main/d/demo/demo_1.0_amd64.deb  404  Not Found'
    no_match:
      - 'W: Failed to fetch http://example.com/debian/dists/stable/InRelease  404  Not Found'
      - 'Fetched 12.3 MB in 2s'

- id: apt.signing-key
  title: apt lacks a repository's current signing key
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - "signatures (?:couldn't be verified because the public key is not available|were invalid: (?:EXPKEYSIG|KEYEXPIRED))"
      - 'Missing key [0-9A-F]{16,40}, which is needed to verify signature'
      - '^(?!Audit).{0,400}sqv returned an error code .{1,600}(?P<sha1>SHA1 is not considered secure)'
  fix:
    - fix: >-
        Since February 2026, apt on Debian 13 rejects keys that are certified with SHA-1. Download the repository's
        key again, in case it was renewed, and run `sudo apt-get update`. Otherwise its owner must sign the key again
        with SHA-256. Do not turn off the signature check.
      audience: known-bug
      when: {captures: {sha1: '.+'}}
    - fix: >-
        The repository's key is missing, expired or was replaced. Download the current key as its vendor's
        instructions say, save it under `/etc/apt/keyrings/`, name it with `signed-by=` in the source entry, and run
        `sudo apt-get update`. Do not turn off the signature check.
      fallback: true
  links: ['https://github.com/spaam/svtplay-dl/issues/1762']
  examples:
    match:
      - "The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 0123456789ABCDEF"
      - 'Sub-process /usr/bin/sqv returned an error code (1), error message is: Missing key 0123456789ABCDEF, which is needed to verify signature.'
      - 'sqv returned an error code (1), error message is: Signing key is not bound because: SHA1 is not considered secure since 2026-02-01'
    no_match:
      - 'Audit: sqv returned an error code (1), error message is: SHA1 is not considered secure'
      - 'gpg: Good signature from "Demo"'

- id: apt.locked
  title: Another process is using the package database
  category: resources
  priority: specific
  audience: setup
  match: 'E(?:rror)?: (?P<locked>Could not get lock /var/)|(?P<interrupted>dpkg was interrupted, you must manually run)'
  fix:
    - fix: An earlier installation was cut short. Run `sudo dpkg --configure -a`, then try again.
      when: {captures: {interrupted: '.+'}}
    - fix: >-
        Another apt, often the automatic updates after boot, is still running. Wait for it, or let apt do so with `-o
        DPkg::Lock::Timeout=300`. Do not delete the lock file.
      when: {captures: {locked: '.+'}}
  examples:
    match:
      - 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 812 (unattended-upgr)'
      - "E: dpkg was interrupted, you must manually run 'dpkg --configure -a' to correct the problem."
    no_match:
      - 'Waiting for cache lock: Could not get lock /var/lib/dpkg/lock-frontend.'

- id: apt.needs-root
  title: apt must run as root
  category: permissions
  priority: specific
  audience: setup
  match: 'E(?:rror)?: (?:Could not open lock file|List directory \S+ is missing).{0,100}\(13: Permission denied\)'
  fix: >-
    Run the command with `sudo`. In a Dockerfile, put `USER root` before it, and switch back afterwards.
  examples:
    match:
      - 'E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)'
    no_match:
      - 'W: Download is performed unsandboxed as root - pkgAcquire::Run (13: Permission denied)'
      - 'E: Could not get lock /var/lib/dpkg/lock-frontend'

- id: apt.unmet-dependencies
  title: apt cannot satisfy a package's dependencies
  category: version-mismatch
  priority: broad
  audience: setup
  match: '(?:Pre)?Depends: (?P<package>[\w.+:-]+)(?: \([^)]+\))? but (?:it is not (?:installable|going to be installed)|\S+ is to be installed)'
  fix: >-
    apt has no suitable version of {package}. Usually a repository or `.deb` is meant for another release of
    the distribution, or packages from two sources are mixed. Run `sudo apt-get update`, see where the
    versions come from with `apt-cache policy {package}`, and use the repository or package that is built
    for your release.
  examples:
    match:
      - 'demo : Depends: libssl1.1 (>= 1.1.0) but it is not installable'
    no_match:
      - 'Recommends: demo-doc but it is not going to be installed, and nothing depends on it'
      - 'Depends: libc6 (>= 2.34)'

- id: apt.updates-missing
  title: A development package lags behind its installed library
  category: version-mismatch
  priority: specific
  audience: setup
  match: '(?P<package>[\w.+-]+-dev) : Depends: \S+ \(= ([^)]+)\) but \2(?:\.\d+|\+deb\d+u\d+|ubuntu0\.[\d.]+) is to be installed'
  supersedes: [apt.unmet-dependencies]
  fix: >-
    The library was updated, but apt sees only the original release of {package}. Enable your release's
    `-updates` and `-security` suites (in `/etc/apt/sources.list`, or `ubuntu.sources` from Ubuntu 24.04
    on), run `sudo apt-get update`, and install again.
  examples:
    match:
      - 'libdemo-dev : Depends: libdemo1 (= 1.2-3ubuntu2) but 1.2-3ubuntu2.1 is to be installed'
    no_match:
      - 'libdemo-dev : Depends: libdemo1 (= 1.2-3) but 2.0-1 is to be installed'

- id: dpkg.file-conflict
  title: Two packages contain the same file
  category: packaging
  priority: specific
  audience: setup
  match: 'trying to overwrite (?:shared )?''[^'']+'', which is also in package (?P<package>[\w.+-]+)'
  fix: >-
    The new package ships a file that {package} owns, usually because the two come from different repositories or
    releases. `apt-cache policy {package}` shows where the installed one came from; install the build of the new
    package that is meant for the same source. Do not force the overwrite.
  examples:
    match:
      - "trying to overwrite '/usr/bin/demo', which is also in package demo-old 1.0-1"
    no_match:
      - "trying to overwrite directory '/usr/share/demo', which is also in package demo-old"
      - 'Unpacking demo (2.0-1) over (1.0-1) ...'

- id: dpkg.build-dependencies
  title: The package's build dependencies are not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'dpkg-checkbuilddeps: (?:error: )?[Uu]nmet build dependencies'
  fix: >-
    Install what `debian/control` asks for by running `sudo apt-get build-dep .` in the source folder. If a
    listed version is newer than your release has, build on a newer release or take it from backports.
  examples:
    match:
      - 'dpkg-checkbuilddeps: error: Unmet build dependencies: debhelper-compat (= 13)'
    no_match:
      - 'dpkg-checkbuilddeps: warning: Unmet build dependencies: debhelper'
      - "dpkg-source: info: using source format '3.0 (quilt)'"

- id: dnf.end-of-life
  title: This CentOS release's mirrors are gone
  category: configuration
  priority: exact
  audience: known-bug
  match: 'Could not resolve host: mirrorlist\.centos\.org|Cannot prepare internal mirrorlist: No URLs in mirrorlist|Cannot find a valid baseurl for repo: (?:base|centos-sclo-\w+)/7'
  fix: >-
    CentOS 7, 8 and Stream 8 have reached their end of life, and their mirror list is gone. Move to a
    maintained base, such as AlmaLinux or Rocky Linux. Until then, in `/etc/yum.repos.d/CentOS-*.repo`,
    comment out `mirrorlist=` and set `baseurl=` to the same path on `vault.centos.org`.
  examples:
    match:
      - "Error: Failed to download metadata for repo 'appstream': Cannot prepare internal mirrorlist: No URLs in mirrorlist"
    no_match:
      - 'Cannot find a valid baseurl for repo: epel/9'
      - 'Loading mirror speeds from cached hostfile'

- id: dnf.package-not-found
  title: No enabled repository has a required package
  category: missing-dependency
  audience: setup
  match: 'Error: Unable to find a match: |No matching package to install: |(?P<needed>nothing provides (?:requested )?\S.{0,150} needed by)|nothing provides requested '
  fix:
    - fix:
        suse: >-
          A package needs something that no enabled repository has. Check with `zypper repos` that each repository is
          the one for your release, and enable the module or repository that holds it. If `zypper search --provides`
          still finds nothing, the package was built for another release, or its dependencies are wrong.
        default: >-
          A package needs something that no enabled repository has. Check that its repository is the one for your
          release; on RHEL and its kin, also enable EPEL and CRB (`sudo dnf install epel-release`, `sudo dnf
          config-manager --set-enabled crb`; `powertools` on 8). If `dnf provides` still finds nothing, the package
          was built for another release, or its dependencies are wrong.
      when: {captures: {needed: '.+'}}
    - fix:
        suse: >-
          The package, or that version of it, is not in the enabled repositories. Look for it with `zypper search
          --provides NAME`, and check with `zypper repos` that each repository is the one for your release. Add any
          that the install instructions name.
        default: >-
          The package, or that version of it, is not in the enabled repositories. Look for its current name with `dnf
          provides` or `dnf search`. On RHEL and its kin, many are in EPEL and CRB: `sudo dnf install epel-release`
          and `sudo dnf config-manager --set-enabled crb` (`powertools` on 8). In a package build, correct the
          `BuildRequires`, or build the dependency for this release first.
      fallback: true
  examples:
    match:
      - 'Error: Unable to find a match: demo-devel'
      - "No matching package to install: 'python3dist(demo) >= 2'"
      - '- nothing provides libdemo.so.1 needed by demo-1.0-1.x86_64'
    no_match:
      - 'Note: nothing provides demo, which is no longer needed, so it is passed by'
      - 'Package demo-devel-1.0-1.fc40.x86_64 is already installed.'

- id: rpm.build-dependencies
  title: The spec's build dependencies are not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'error: Failed build dependencies:'
  when: {absent: ['\.buildreqs\.nosrc\.rpm|%generate_buildrequires']}
  fix: >-
    Install them with `sudo dnf builddep PACKAGE.spec`, or build with `mock`, which does so in a clean root.
  examples:
    match:
      - 'error: Failed build dependencies:'
    no_match:
      - |
        Executing(%generate_buildrequires): /bin/sh -e /var/tmp/rpm-tmp.Ab12Cd
        error: Failed build dependencies:

- id: rpm.unpackaged-files
  title: The build installs files that the spec does not list
  category: packaging
  priority: specific
  audience: setup
  match: '(?<!warning: )Installed \(but unpackaged\) file\(s\) found'
  when: {present: ['error: Installed \(but unpackaged\)|RPM build errors']}
  fix: Add the files listed below this line to a `%files` section, or to `%exclude` there if they should not ship.
  examples:
    match:
      - 'error: Installed (but unpackaged) file(s) found:'
    no_match:
      - 'warning: Installed (but unpackaged) file(s) found:'
      - 'Checking for unpackaged file(s): /usr/lib/rpm/check-files'

- id: rpm.listed-file-missing
  title: The spec lists a file that the build did not install
  category: packaging
  priority: specific
  audience: setup
  match: '(?:File|Directory) not found(?: by glob)?: \S*/BUILD(?:ROOT)?/'
  fix: >-
    `%files` names a path that `%install` did not create, usually because the new version renamed, moved or
    dropped it. Compare it with what the log installed (`lib` or `lib64`, a version in the name,
    `.dist-info` for `.egg-info`) and update `%files`. If an optional feature was silently left out, add its
    `BuildRequires`.
  examples:
    match:
      - 'error: File not found: /builddir/build/BUILDROOT/demo-1.0-1.x86_64/usr/bin/demo'
    no_match:
      - 'Checking /builddir/build/BUILD/demo: optional plugin not found'
      - 'Processing files: demo-1.0-1.x86_64'

- id: rpm.empty-debug-package
  title: The debug package has no sources
  category: packaging
  priority: specific
  audience: setup
  match: 'Empty %files file \S*debug(?:source)?files\.list'
  fix: >-
    RPM found no debug information. If the package compiles code, build with the distribution's flags
    (`%set_build_flags`, which adds `-g`) and do not strip the binaries. If it does not, set `BuildArch:
    noarch`, or `%global debug_package %{nil}` for prebuilt binaries.
  examples:
    match:
      - 'error: Empty %files file /builddir/build/BUILD/demo-1.0/debugsourcefiles.list'
    no_match:
      - 'Empty %files file /builddir/build/BUILD/demo-debug/lang.list'
      - 'Processing files: demo-debugsource-1.0-1.x86_64'

- id: rpm.invalid-rpath
  title: A binary has a run path that RPM forbids
  category: packaging
  priority: specific
  audience: setup
  match: 'ERROR\s+00\d\d: file ''[^'']+'' contains (?:an? |the )?.{0,30}(?:rpath|runpath)'
  fix: >-
    `check-rpaths` rejects this run path. Build without it (`-DCMAKE_SKIP_INSTALL_RPATH=ON` or
    `--disable-rpath`), or remove it in `%install` with `chrpath --delete`. If it is deliberate, allow that
    class with `QA_RPATHS`, as the log explains.
  examples:
    match:
      - "ERROR   0002: file '/usr/bin/demo' contains an invalid runpath '/home/user/lib' in [/home/user/lib]"
    no_match:
      - "WARNING 0001: file '/usr/bin/error' contains a standard rpath '/usr/lib64'"
      - "WARNING 0001: file '/usr/bin/demo' contains a standard runpath '/usr/lib64' in [/usr/lib64]"

- id: rpm.patch-macro
  title: RPM no longer accepts %patchN
  category: version-mismatch
  priority: exact
  audience: code
  match: 'error: .{0,30}%patchN is obsolete|error: .{0,20}Patch number not specified'
  fix: >-
    RPM 4.20 removed the `%patchN` form. Write `%patch -P N` instead, or apply all patches with `%autosetup
    -p1`.
  examples:
    match:
      - 'error: %patchN is obsolete, use %patch N (or %patch -P N): %patch0 -p1'
    no_match:
      - 'warning: %patchN is obsolete, and will become an error'
      - 'warning: %patchN is deprecated (1 usages found), use %patch N (or %patch -P N)'

- id: rpm.source-missing
  title: A source file that the spec names is missing
  category: packaging
  priority: specific
  audience: setup
  match: 'error: Bad (?:source|file): \S+: No such file|error: File \S+/SOURCES/\S+: No such file'
  fix: >-
    Download the sources with `spectool -g -R PACKAGE.spec`, copy any patches into `SOURCES`, and check that
    the `Source` and `Patch` names match the files.
  examples:
    match:
      - 'error: Bad source: /home/user/rpmbuild/SOURCES/demo-1.0.tar.gz: No such file or directory'
    no_match:
      - 'error: File /tmp/notes.txt: No such file or directory'
      - 'Source0: demo-1.0.tar.gz'

- id: patch.does-not-apply
  title: A patch no longer applies
  category: packaging
  priority: specific
  match: 'Hunk #\d+ FAILED at \d|\d out of \d+ hunks? (?:FAILED|ignored)|: patch does not apply|can''t find file to patch at input line|Reversed \(or previously applied\) patch detected'
  examples:
    match:
      - 'Hunk #1 FAILED at 12.'
    no_match:
      - 'Hunk #1 succeeded at 14, where the earlier patch had failed at first'
      - 'Hunk #1 succeeded at 14 (offset 2 lines).'

- id: dnf.no-match
  title: No enabled repository has the package
  category: missing-dependency
  audience: setup
  match:
    - pattern: 'Failed to resolve the transaction'
    - pattern: 'No match for argument: (?P<package>\S+)'
      within: 3
      cause: true
  fix: >-
    No enabled repository has {package}. Look for its current name with `dnf search` or `dnf provides`, or
    enable the repository that publishes it for this release. In a package build, correct the
    `BuildRequires`.
  examples:
    match:
      - |
        Failed to resolve the transaction:
        No match for argument: demo-devel
    no_match:
      - |
        Failed to resolve the transaction:
        Problem: conflicting requests
      - |
        No match for argument: demo-devel
        Nothing to do.

- id: dpkg.unknown-compression
  title: This dpkg cannot unpack Zstandard packages
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'uses unknown compression for member ''\w+\.tar\.zst'''
  fix: >-
    Ubuntu compresses packages with Zstandard since 21.10, and Debian's `dpkg` reads that only from Debian 12 on.
    Install a package built for your distribution. Its makers can build it with `dpkg-deb -Zxz`.
  links: ['https://github.com/saga-soft/novelWriter/issues/956']
  examples:
    match:
      - "dpkg-deb: error: archive 'app.deb' uses unknown compression for member 'control.tar.zst', giving up"
    no_match:
      - "archive 'demo.tar.zst.deb' uses unknown compression for member 'control.tar.xz'"
      - 'Unpacking zstd (1.5.4) ...'

- id: apt.source-refused
  title: apt refuses a package source
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<clock>E(?:rror)?: Release file for \S+ is not valid yet)'
      - "(?P<renamed>E(?:rror)?: Repository '[^']+' changed its '(?:Suite|Origin|Label|Codename)' value)"
      - '(?P<twice>Conflicting values set for option Signed-By regarding source)'
  fix:
    - fix: >-
        This machine's clock is behind. Set it right (`sudo timedatectl set-ntp true`); in WSL or a container, restart
        the virtual machine that it runs in.
      when: {captures: {clock: '.+'}}
    - fix: >-
        If you expect the change, as when a release becomes `oldstable`, accept it with `sudo apt-get update
        --allow-releaseinfo-change`.
      when: {captures: {renamed: '.+'}}
    - fix: >-
        The repository is listed twice, with different keys. Find both with `grep -r HOST /etc/apt/sources.list*`, and
        remove the older entry.
      when: {captures: {twice: '.+'}}
  examples:
    match:
      - 'E: Release file for http://example.com/dists/stable/InRelease is not valid yet (invalid for another 3h).'
      - "E: Repository 'http://example.com/debian buster InRelease' changed its 'Suite' value from 'stable' to 'oldstable'"
      - 'E: Conflicting values set for option Signed-By regarding source https://example.com/ stable: /a.gpg != /b.asc'
    no_match:
      - "N: Repository 'http://example.com/debian stable InRelease' changed its 'Version' value from '12.1' to '12.2'"
      - 'Hit:1 http://example.com/debian stable InRelease'

- id: dnf.signing-key
  title: The package's signing key is not trusted
  category: configuration
  priority: specific
  audience: setup
  match: 'Error: GPG check FAILED|GPG keys listed for the .{1,150} repository are already installed but they are not correct'
  fix: >-
    The key was probably replaced. Upgrade the repository's release package, or import the current key from its vendor
    with `sudo rpm --import URL`, then run `sudo dnf clean packages` and try again. Do not turn off the signature
    check.
  examples:
    match:
      - 'Error: GPG check FAILED'
    no_match:
      - 'The GPG keys listed for the "Demo" repository are already installed and they are correct'
      - 'Key imported successfully'

- id: dnf.minimal-variant
  title: A minimal variant of the package is installed
  category: configuration
  priority: specific
  audience: code
  match: 'package (?:curl|libcurl|coreutils|gnupg2)-(?:minimal|single)-\S+ .{0,60}conflicts with'
  fix: >-
    The image has the minimal variant of this package, which usually suffices. Leave the full package out of the
    install list.
  examples:
    match:
      - 'Problem: package curl-minimal-7.76.1-26.el9.x86_64 conflicts with curl provided by curl-7.76.1-26.el9.x86_64'
    no_match:
      - 'package demo-1.0-1.x86_64 conflicts with other provided by other-2.0-1.x86_64'
      - 'Package curl-minimal-7.76.1-26.el9.x86_64 is already installed.'

- id: apk.package-not-found
  title: apk cannot find a package
  category: missing-dependency
  audience: setup
  match: '(?P<package>[\w.+-]+) \(no such package\):'
  fix: >-
    Install with `apk add --no-cache`, which fetches the index. If {package} is still missing, this Alpine release has
    another name for it (`python3`, `py3-pip`, `build-base`): look with `apk search`.
  examples:
    match:
      - |
        ERROR: unable to select packages:
        python (no such package):
    no_match:
      - 'Skipping <none> (no such package):'
      - '(1/2) Installing python3 (3.12.3-r1)'
