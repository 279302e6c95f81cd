# pip, and the same failures as uv and Poetry word them.

- id: pip.externally-managed
  title: pip may not install into the system's Python
  category: configuration
  priority: exact
  audience: setup
  match: 'error: externally-managed-environment|The interpreter at \S+ is externally managed'
  fix:
    windows: >-
      This Python is reserved for the package manager that installed it (PEP 668). Use a virtual environment: `py -m
      venv .venv`, then `.venv\Scripts\activate`, then repeat the install. For a command-line tool, use `pipx install`
      instead.
    default: >-
      This Python is reserved for the package manager that installed it (PEP 668). Use a virtual environment: `python3
      -m venv .venv && . .venv/bin/activate`, then repeat the install. For a command-line tool, use `pipx install`
      instead.
  links:
    - https://peps.python.org/pep-668
  examples:
    match:
      - 'error: externally-managed-environment'
    no_match:
      - 'The interpreter at this path is externally managed by the test'
      - 'Requirement already satisfied: pip in ./.venv/lib/python3.12/site-packages'

- id: pip.no-matching-distribution
  title: pip found no release that fits
  category: missing-dependency
  audience: setup
  match:
    any:
      - '[Cc]ould not find (?:a )?version that satisfies (?:the )?requirement (?P<requirement>[\w.\[\],<>=!~*+-]+)(?:.{0,300}\(from versions: (?P<offered>\d))?'
      - 'No matching distribution found for (?P<requirement>[\w.\[\],<>=!~*+-]+)'
  fix:
    - fix: >-
        pip skipped the releases that need another Python. Create the environment with a Python in the range that its
        `Requires-Python` lines show, or choose an older release of {requirement}.
      check: The version that you asked for is among the ignored ones
      when: {present: 'Ignored the following versions that require a different python'}
    - fix: >-
        The pinned version is not offered for this Python and platform. Loosen the pin to a version that the error
        lists, or use the Python that the pin was written for: old pins need an older Python, new releases a newer
        one.
      when: {captures: {offered: '.+'}}
    - fix: >-
        pip looked only in the index that `--index-url` names, which has no {requirement} for this Python and platform.
        Open that address to see what it offers. If PyPI has the package, install it from there first.
      when: {present: '(?:--index-url[ =]|Looking in indexes: )(?!\S{0,30}pypi\.org)[^\s,]{1,300}+(?!,)', absent: 'extra-index-url'}
      unless: {captures: {offered: '.+'}}
    - fix: >-
        No release of {requirement} fits this Python and platform. Upgrade pip, and use a 64-bit Python that the
        package supports: very new and very old Pythons often have no wheel.
      check: Its page on the index lists no file for your `python --version`
      unless: {captures: {offered: '.+'}}
    - fix: >-
        The name is wrong, or this package is on another index or only in Git. Follow the project's install
        instructions, including any `--index-url`.
      check: The index has no page of this name
      unless: {captures: {offered: '.+'}}
  examples:
    match:
      - 'ERROR: Could not find a version that satisfies the requirement demo==1.2 (from versions: 1.0, 1.1)'
      - 'ERROR: Could not find a version that satisfies the requirement demo-with-a-long-name[first,second]==2.10.0+build.20240101 (from versions: 1.0)'
      - 'ERROR: No matching distribution found for demo==1.2'
      - 'pip says it could not find a version that satisfies the requirement demo'
    no_match:
      - '# No matching distribution found for "demo" means a typo'
      - 'Requirement already satisfied: demo==1.2'

- id: pip.nothing-installed
  title: pip gave up on a requirement
  category: missing-dependency
  status: retired
  match: 'No matching distribution found for (?P<requirement>[\w.\[\],<>=!~*+-]+)'
  examples:
    match:
      - 'ERROR: No matching distribution found for demo==1.2'
    no_match:
      - 'Collecting demo==1.2'

- id: pip.index-unreachable
  title: pip could not reach the package index
  category: network
  priority: specific
  audience: setup
  match:
    - {pattern: 'Retrying \(Retry\(total=0,.{0,100}after connection broken by ''(?:NewConnectionError|ProxyError|ConnectTimeoutError|ReadTimeoutError|ProtocolError|NameResolutionError)', cause: true}
    - {pattern: 'Could not find a version that satisfies|No matching distribution found|Could not install packages', within: 8}
  supersedes: [pip.no-matching-distribution, pip.not-a-package]
  fix: >-
    pip could not connect, so its report that no version exists means nothing. Check the network and DNS, the index in
    `pip config list`, and `HTTPS_PROXY` if you are behind a proxy. On a slow link, add `--timeout 120`. Where builds
    have no network by design, install the requirements beforehand and use `--no-build-isolation`, or `--no-index
    --find-links DIR`.
  examples:
    match:
      - log: |
          WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'NewConnectionError('Failed to establish a new connection')': /simple/demo/
          ERROR: Could not find a version that satisfies the requirement demo (from versions: none)
    no_match:
      - log: |
          WARNING: Retrying (Retry(total=4, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ReadTimeoutError()': /simple/demo/
          Collecting demo

- id: pip.requires-other-python
  title: The package does not support this Python version
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?:Package ''[^'']+''|ERROR: \S+) requires (?:a different Python: \S+ not in|Python) ''(?P<range>[^'']+)'''
      - 'the (?:current|requested) Python version \([^)]+\) does not satisfy Python ?(?P<range>[<>=!~][\d.,<>=!~*]*\d)'
      - 'is incompatible with the project''s Python requirement: `(?P<range>[^`]+)`'
      - 'Current Python version \([\d.]+\) is not allowed by the project \((?P<range>[^)]+)\)'
      - 'Cannot install on Python version [\w.]+; only versions (?P<range>\S+) are supported'
  fix: >-
    The package needs Python {range}. Create the virtual environment with a Python in that range (`python3.X
    -m venv .venv`, `uv venv --python 3.X` or `poetry env use 3.X`) and install again, or choose a release
    of the package that supports your version.
  examples:
    match:
      - "ERROR: Package 'demo' requires a different Python: 3.8.18 not in '>=3.10'"
      - 'Because the current Python version (3.9.18) does not satisfy Python>=3.10 and demo==1.0 depends on Python>=3.10, we can conclude that demo==1.0 cannot be used.'
    no_match:
      - 'This script requires Python 3.8'
      - "Link requires a different Python (3.8.18 not in: '>=3.10'): https://example.com/demo-1.0.tar.gz"

- id: pip.conflicting-requirements
  title: The requirements contradict each other
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'because these package versions have conflicting dependencies'
      - 'we can conclude that .{0,80}requirements (?:are|is) unsatisfiable|No solution found when resolving (?:tool )?dependencies'
      - ', version solving failed\.'
      - 'error: resolution-too-deep|ResolutionTooDeep: \d'
  fix:
    - fix: >-
        A requirement does not support this Python. Use a Python in the range that the resolver names, or narrow the
        project's `requires-python` to it.
      when:
        present: 'requires Python [<>]|not compatible with some of the required packages Python|no wheels with a matching Python'
    - fix: >-
        Loosen the pin that you control among the packages that the resolver names, or upgrade the package that holds
        the other one back. Then install everything in one command in a fresh virtual environment.
      fallback: true
  links:
    - https://pip.pypa.io/en/stable/topics/dependency-resolution/
  examples:
    match:
      - 'ERROR: Cannot install demo==1.0 and other==2.0 because these package versions have conflicting dependencies.'
      - '× No solution found when resolving dependencies:'
    no_match:
      - 'because these package versions have no conflicting dependencies'
      - 'INFO: pip is looking at multiple versions of demo to determine which version is compatible with other requirements.'

- id: pip.unsupported-wheel
  title: The wheel is for another Python or platform
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<wheel>\.whl is not a supported wheel on this platform)'
      - "(?P<uv>doesn't have a source distribution or wheel for the current platform)"
      - '(?P<poetry>Unable to find installation candidates for)'
  fix:
    - fix: >-
        The locked release has no wheel for this Python or system. Choose a Python that it supports (`poetry env use
        3.12`), or pin a release that has one. If it does have one, clear Poetry's cache and run `poetry lock` again.
      when: {captures: {poetry: '.+'}}
    - fix: >-
        The locked release has no wheel for this Python or system; uv's hint lists those that it has. Choose a Python
        that it supports (`uv python pin 3.12`), or another release. To make uv lock one that fits your system, set
        `required-environments` under `[tool.uv]`.
      when: {captures: {uv: '.+'}}
    - fix: >-
        A wheel's name states the Python (`cp311` is 3.11), system and processor that it was built for, and none fits
        this interpreter. Compare it with the tags from `python -m pip debug --verbose`, then take the matching wheel
        or use the matching Python. An old pip does not know newer tags, so run `python -m pip install --upgrade pip`
        too.
      when: {captures: {wheel: '.+'}}
  examples:
    match:
      - 'ERROR: demo-1.0-cp310-cp310-win_amd64.whl is not a supported wheel on this platform.'
      - "error: Distribution `demo==1.0` can't be installed because it doesn't have a source distribution or wheel for the current platform"
      - 'Unable to find installation candidates for demo (1.0)'
    no_match:
      - 'Skipping demo-1.0.whl is not a supported wheel on that platform, unlike this one'
      - 'Processing ./demo-1.0-py3-none-any.whl'

- id: pip.hash-mismatch
  title: A download does not match its recorded hash
  category: packaging
  priority: specific
  audience: setup
  match: 'THESE PACKAGES DO NOT MATCH THE HASHES|Hash mismatch for `'
  fix: >-
    The download is probably cut short or stale in the cache. Repeat the install with `--no-cache-dir`. If
    the same hash comes back, the requirements file may lack the hash of your platform's wheel: regenerate
    it with the tool that wrote it. Do not just paste the new hash in before you know why the file differs.
  examples:
    match:
      - 'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.'
    no_match:
      - 'warning: hash mismatch for `demo`, downloading again'
      - 'Using cached demo-1.0-py3-none-any.whl'

- id: pip.no-write-access
  title: pip cannot write to the installation folder
  category: permissions
  priority: specific
  audience: setup
  match:
    any:
      - 'Could not install packages due to an (?:OS|Environment)Error: \[(?:Errno 13|WinError 5|WinError 32|Errno 30)\]'
      - 'OSError: \[WinError 2\] .{0,500}\.exe\.deleteme'
  fix:
    windows: >-
      A file is in use or not yours to change. Close every program that runs this Python, editors and
      notebooks included, and repeat the install as `python -m pip install ...`, best in a virtual
      environment (`py -m venv .venv`).
    default: >-
      You may not write where this Python keeps its packages. Install into a virtual environment of your
      own: `python3 -m venv .venv && . .venv/bin/activate`, then repeat the install. If you are in one
      already, it was probably created by another user, so create a new one.
  examples:
    match:
      - "ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/usr/lib/python3/dist-packages/demo'"
      - 'ERROR: Could not install packages due to an OSError: [WinError 2] Not found: ''C:\a.exe'' -> ''C:\a.exe.deleteme'''
    no_match: ['ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device']

- id: pip.cannot-uninstall
  title: pip cannot replace a package that the system installed
  category: packaging
  priority: specific
  audience: setup
  match:
    any:
      - 'Cannot uninstall .{1,80}(?:It is a distutils installed project|RECORD file not found)'
      - 'error: uninstall-(?:no-record-file|distutils-installed-package)'
  fix:
    windows: >-
      The installed copy came from the system's package manager or conda, so pip has no list of its files. Install
      into a virtual environment (`py -m venv .venv`, then `.venv\Scripts\activate`). In a throwaway container, `pip
      install --ignore-installed` puts the new version in front of the old one.
    default: >-
      The installed copy came from the system's package manager or conda, so pip has no list of its files. Install
      into a virtual environment (`python3 -m venv .venv && . .venv/bin/activate`). In a throwaway container, `pip
      install --ignore-installed` puts the new version in front of the old one.
  examples:
    match:
      - "ERROR: Cannot uninstall 'PyYAML'. It is a distutils installed project and thus we cannot accurately determine which files belong to it"
      - 'error: uninstall-no-record-file'
    no_match:
      - 'Cannot uninstall requirement demo, not installed'
      - 'Successfully uninstalled PyYAML-6.0'

- id: pip.too-old
  title: pip or setuptools is too old for this project
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<editable>editable mode currently requires a setup(?:\.py|tools)[ -]based build)'
      - "(?P<editable>missing the 'build_editable' hook)"
      - 'Successfully (?:built UNKNOWN|installed UNKNOWN-0\.0\.0)'
      - "No module named '(?:skbuild|setuptools_rust)'"
      - 'setup command: Invalid environment marker'
  fix:
    - fix: >-
        Editable installs of this project need pip 21.3 and setuptools 64. In a virtual environment, run `python -m
        pip install --upgrade pip setuptools wheel`, then repeat the install.
      when: {captures: {editable: '.+'}}
    - fix: >-
        This pip or setuptools is older than the project expects. In a virtual environment, run `python -m pip install
        --upgrade pip setuptools wheel`, then repeat the install. If you run `setup.py` directly, use `python -m pip
        install .` instead.
      fallback: true
  examples:
    match:
      - '(A "pyproject.toml" file was found, but editable mode currently requires a setuptools-based build.)'
      - 'Successfully built UNKNOWN'
      - 'error in demo setup command: Invalid environment marker: python_version < "3.4"'
    no_match:
      - "ModuleNotFoundError: No module named 'skbuild_core'"
      - 'Successfully built demo'

- id: pip.not-a-project
  title: pip was pointed at a path that holds no project
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '[Nn]either ''setup\.py'' nor ''pyproject\.toml'' found'
      - 'Could not open requirements file: \[Errno 2\]'
  fix: >-
    The path given to pip does not hold that file. Change to the folder that has `pyproject.toml`,
    `setup.py` or the requirements file, or give its full path. If the folder is an empty submodule, run
    `git submodule update --init --recursive`; in a Dockerfile, `COPY` the files before the `pip install`.
  examples:
    match:
      - "ERROR: Directory '.' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."
    no_match:
      - "ERROR: Could not open requirements file: [Errno 13] Permission denied: 'requirements.txt'"
      - 'Obtaining file:///home/user/demo'

- id: pip.invalid-metadata
  title: pip 24.1 rejects an old package's metadata
  category: packaging
  priority: exact
  audience: setup
  match: 'Please use pip<24\.1 if you need to use this version|error: invalid-installed-package'
  when: {present: ['No matching distribution found|ERROR: Cannot install|invalid-installed-package|Could not find a version']}
  supersedes: [pip.no-matching-distribution, pip.conflicting-requirements]
  fix: >-
    Since 24.1, pip ignores releases whose version or dependency specifiers are not standard. Move to a
    newer release of the package that the warning names. If you need this one, run `python -m pip install
    "pip<24.1"` first.
  examples:
    match:
      - |
        Please use pip<24.1 if you need to use this version.
        ERROR: No matching distribution found for demo==1.0
    no_match:
      - |
        Please use pip<24.1 if you need to use this version.
        Successfully installed demo-1.1

- id: pip.sklearn-name
  title: The package is called scikit-learn
  category: packaging
  priority: exact
  audience: code
  match: "(?<!# .{0,100})The 'sklearn' PyPI package is deprecated"
  fix: >-
    `sklearn` is only the import name, and the package of that name fails on purpose. Run `python -m pip
    install scikit-learn`, and replace `sklearn` with `scikit-learn` in the requirements. If a dependency
    asks for it, upgrade that, or set `SKLEARN_ALLOW_DEPRECATED_SKLEARN_PACKAGE_INSTALL=True` for now.
  examples:
    match:
      - "The 'sklearn' PyPI package is deprecated, use 'scikit-learn'"
    no_match:
      - "scikit-learn  # The 'sklearn' PyPI package is deprecated"
      - 'Collecting scikit-learn'

- id: pip.needs-git
  title: A requirement needs Git
  category: missing-dependency
  priority: exact
  audience: setup
  match: 'Cannot find command ''git'' - do you have|Git executable not found\. Ensure that Git is installed'
  fix:
    debian: A requirement is installed from a Git URL, and `git` is not on `PATH`. Run `sudo apt install git`.
    fedora: A requirement is installed from a Git URL, and `git` is not on `PATH`. Run `sudo dnf install git`.
    default: >-
      A requirement is installed from a Git URL, and `git` is not on `PATH`. Install Git, and open a new terminal.
  examples:
    match:
      - "ERROR: Cannot find command 'git' - do you have 'git' installed and in your PATH?"
    no_match:
      - "ERROR: Cannot find command 'hg' - do you have 'hg' installed beside git?"
      - 'Running command git clone --filter=blob:none --quiet https://example.com/demo.git'

- id: pip.damaged
  title: An import from pip's own code failed
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'ImportError: cannot import name ''\w+'' from ''pip\._(?:internal|vendor)'
      - "ImportError: (?P<script>cannot import name (?:'main' from 'pip'|'?main'?$))"
  when: {present: 'from ''pip|from pip import|from pip\._internal import'}
  fix:
    - fix: >-
        The `pip` script belongs to an older pip than the one now installed. Run `python3 -m pip` instead, and upgrade
        pip only inside a virtual environment.
      when: {captures: {script: '.+'}}
    - fix: >-
        Files from two versions of pip are probably mixed. Leave them as they are, and work in a new virtual
        environment (`python -m venv`), which gets a pip of its own. If another tool does the import, such as
        pip-tools, upgrade that tool instead.
      fallback: true
  links:
    - https://github.com/pypa/virtualenv/issues/3205
    - https://github.com/red-hat-storage/ocs-ci/issues/1353
  examples:
    match:
      - "ImportError: cannot import name 'Thing' from 'pip._internal.utils.misc'"
      - "ImportError: cannot import name 'main' from 'pip'"
      - |
        from pip import main
        ImportError: cannot import name main
    no_match:
      - "ImportError: cannot import name 'Thing' from 'pipx.util'"

- id: pip.internals-imported
  title: The code imports pip's internals
  category: version-mismatch
  priority: exact
  audience: code
  match:
    any:
      - 'No module named ''?pip\.(?:req|download|commands|locations|index|utils)\b'
      - "cannot import name '?get_installed_distributions"
  fix: >-
    pip's modules are not a public interface, and this one has moved or gone. Upgrade the package that imports it to a
    newer release. In your own code, use `importlib.metadata`, or read the requirements file with `open()`.
  links: ['https://github.com/datr/MobilePASSER/issues/15']
  examples:
    match:
      - "ModuleNotFoundError: No module named 'pip.req'"
    no_match:
      - "ModuleNotFoundError: No module named 'pip.requests'"

- id: pip.not-a-package
  title: The requirement is not a package that pip can install here
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '(?:satisfies the requirement|No matching distribution found for) (?P<module>cv2|PIL|yaml|skimage|dateutil|MySQLdb|win32com|win32api|git|OpenSSL|mpl_toolkits)(?:==\S+)?(?: |$)'
      - '(?:satisfies the requirement|No matching distribution found for) (?P<standard>os|sys|re|json|time|math|random|pickle|csv|collections|subprocess|threading|sqlite3|urllib|[Tt]kinter)(?: |$)'
      - '(?:satisfies the requirement|No matching distribution found for) (?P<file>[\w./-]*requirements[\w-]*\.txt)'
      - '(?:satisfies the requirement|No matching distribution found for) (?P<windows_only>pywin32)\b'
      - '(?:satisfies the requirement|No matching distribution found for) (?P<frozen>pkg[-_]resources==0\.0\.0|(?:apturl|python-apt|command-not-found|cloud-init|Brlapi|anaconda-client|anaconda-navigator|conda|clyent)==)'
      - '(?:satisfies the requirement|No matching distribution found for) torch(?:vision|audio)?==[\d.]+\+(?P<build>(?:cu|rocm|cpu)[\d.]*)'
  fix:
    - fix: >-
        {module} is only the import name. Run `python -m pip install {module.distribution}`, and use that name in the
        requirements.
      when: {captures: {module: '.+'}}
    - fix: >-
        This module comes with Python, so remove it from the requirements. Only `tkinter` may need a system package,
        such as `python3-tk`.
      when: {captures: {standard: '.+'}}
    - fix: "pip took the file's name for a package. Add `-r`: `python -m pip install -r requirements.txt`."
      when: {captures: {file: '.+'}}
    - fix:
        windows: This release of `pywin32` has no wheel for your Python. Drop the pin on its version.
        default: '`pywin32` exists only for Windows. In the requirements, write `pywin32; sys_platform == "win32"`.'
      when: {captures: {windows_only: '.+'}}
    - fix: >-
        The requirements were frozen from a system or conda Python, and list its own tools. Remove this line, or
        better, list only what the project imports and freeze them in a clean virtual environment.
      when: {captures: {frozen: '.+'}}
    - fix: >-
        This build is only on PyTorch's own index. Add `--extra-index-url https://download.pytorch.org/whl/{build}`.
        If you did, that release has no wheel for your Python or system: use an older Python, or a newer PyTorch.
      when: {captures: {build: '.+'}}
      unless: {captures: {build: 'cu.*'}, facts: {gpu_vendor: 'amd'}}
    - fix: >-
        This pin is PyTorch's build for NVIDIA GPUs, and yours is from AMD. Take the `+` suffix off the pin, and
        install the ROCm build by PyTorch's instructions first.
      when: {captures: {build: 'cu.*'}, facts: {gpu_vendor: 'amd'}}
      fallback: true
  examples:
    match:
      - 'ERROR: Could not find a version that satisfies the requirement cv2 (from versions: none)'
      - 'ERROR: Could not find a version that satisfies the requirement sqlite3 (from versions: none)'
      - 'ERROR: Could not find a version that satisfies the requirement requirements.txt'
      - 'ERROR: Could not find a version that satisfies the requirement pywin32==306 (from versions: none)'
      - 'ERROR: Could not find a version that satisfies the requirement pkg-resources==0.0.0'
      - 'ERROR: Could not find a version that satisfies the requirement torch==2.0.1+cu118 (from versions: 2.0.0, 2.0.1)'
    no_match:
      - 'ERROR: Could not find a version that satisfies the requirement yamllint==99'

- id: pip.frozen-local-paths
  title: The requirements name paths on someone else's machine
  category: configuration
  priority: specific
  audience: setup
  match: 'Could not install packages due to an \w+Error: \[Errno 2\] No such file or directory: ''.{0,200}(?:/tmp/build/|conda-bld|feedstock_root|croot|[/\\]ci(?:_\d+)?[/\\]|AppleInternal)'
  fix: >-
    `pip freeze` in a conda or system environment writes `name @ file:///...` lines. Remove the `@ file://...` parts,
    or write the file again with `python -m pip list --format=freeze > requirements.txt`.
  examples:
    match:
      - "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/tmp/build/0a1b/demo_1600000000/work'"
    no_match:
      - "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/src/libs/demo'"
      - 'Processing /tmp/build/demo/work'

- id: pip.user-install-in-venv
  title: A virtual environment takes no user install
  category: configuration
  priority: specific
  audience: setup
  match: "(?<!# .{0,100})Can not perform a '--user' install"
  fix: >-
    Drop `--user`. If you did not pass it, unset `PIP_USER`, or remove the `user` setting that `python -m pip config
    debug` shows.
  examples:
    match:
      - "ERROR: Can not perform a '--user' install. User site-packages are not visible in this virtualenv."
    no_match:
      - "# Can not perform a '--user' install in a virtual environment"
      - 'Defaulting to user installation because normal site-packages is not writeable'

- id: pip.long-paths
  title: A path is too long for Windows
  category: configuration
  priority: specific
  audience: setup
  match: '(?<!# .{0,100})this system does not have Windows Long Path support enabled'
  fix: >-
    Set `LongPathsEnabled` to 1 under `HKLM\SYSTEM\CurrentControlSet\Control\FileSystem` and open a new terminal, or
    install into a virtual environment with a short path, such as `C:\venv`.
  examples:
    match:
      - 'HINT: This error might have occurred since this system does not have Windows Long Path support enabled.'
    no_match:
      - '# since this system does not have Windows Long Path support enabled'
      - 'Successfully installed demo-1.0'
