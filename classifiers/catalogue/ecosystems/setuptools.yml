# setuptools, Cython and other Python build back ends.

- id: setuptools.pkg-resources-removed
  title: pkg_resources is no longer available
  category: version-mismatch
  priority: exact
  audience: known-bug
  match: 'No module named ''?pkg_resources''?$'
  fix: >-
    `pkg_resources` was removed in setuptools 82, and since Python 3.12 new virtual environments have no
    setuptools at all. Run `python -m pip install "setuptools<82" wheel`. If the error comes while a package
    is being built, then repeat the install with `--no-build-isolation`. The real repair is to move to
    `importlib.metadata` and `importlib.resources`, or to upgrade the package that imports it.
  links:
    - https://github.com/datahub-project/datahub/pull/16137
  examples:
    match:
      - "ModuleNotFoundError: No module named 'pkg_resources'"
    no_match:
      - "ModuleNotFoundError: No module named 'pkg_resources.py2_warn'"
      - 'UserWarning: pkg_resources is deprecated as an API.'

- id: setuptools.too-old-for-python
  title: An old setuptools does not run on Python 3.12
  category: version-mismatch
  priority: exact
  audience: setup
  match: 'module ''pkgutil'' has no attribute ''ImpImporter''|''FileFinder'' object has no attribute ''find_module'''
  fix:
    - fix: >-
        An old package is being built with the old setuptools that it pins, which cannot run on Python 3.12
        or later. Use a release that supports your Python (for NumPy, 1.26 or later), or Python 3.11.
      when: {present: ['pip-build-env-|to build wheel did not run|builds-v\d']}
    - fix: >-
        Python 3.12 removed import APIs that old releases of setuptools and pip use. Run `python -m
        ensurepip --upgrade` and `python -m pip install --upgrade pip setuptools`, or recreate the virtual
        environment. If it happens while an old pinned package builds (such as NumPy before 1.26), upgrade
        that package or use Python 3.11.
      fallback: true
  examples:
    match:
      - "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?"
    no_match:
      - "AttributeError: module 'demo.pkgutil' has no attribute 'ImpImporter'"
      - 'DeprecationWarning: pkgutil.ImpImporter is deprecated'

- id: setuptools.removed-feature
  title: The package uses something that setuptools removed
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - "(?P<old_feature>use_2to3 is invalid|cannot import name '(?:build_py_2to3|Feature)' from '(?:distutils|setuptools))"
      - 'No module named ''(?:distutils\.msvc9?compiler|setuptools\.command\.test|setuptools\.extern[\w.]*)'''
      - "cannot import name 'packaging' from 'pkg_resources'|(?P<dashed_key>Invalid dash-separated key ')"
      - "(?P<specifier>setup command: '(?:extras_require|install_requires|python_requires|tests_require)' must be a )"
  fix:
    - fix: >-
        The package needs `use_2to3` or `Feature`, which setuptools no longer has. Prefer a newer release of the
        package. Otherwise run `python -m pip install "setuptools<58" wheel` and repeat the install with
        `--no-build-isolation`.
      when: {captures: {old_feature: '.+'}}
    - fix: >-
        The package declares a requirement in a loose form that setuptools refuses since 66. Prefer a newer release of
        the package. Otherwise run `python -m pip install "setuptools==65.5.0" "wheel<0.40"` and repeat the install
        with `--no-build-isolation`.
      when: {captures: {specifier: '.+'}}
    - fix: >-
        Write this key of `setup.cfg` with underscores in place of dashes. If the package is not yours, upgrade
        setuptools: 78.0.2 postponed the refusal.
      audience: code
      when: {captures: {dashed_key: '.+'}}
    - fix: >-
        The package's build imports something that setuptools dropped in version 70 or later. Prefer a newer release
        of the package. Otherwise run `python -m pip install "setuptools<70" wheel` and repeat the install with
        `--no-build-isolation`.
      fallback: true
  examples:
    match:
      - 'error in demo setup command: use_2to3 is invalid.'
      - "ImportError: cannot import name 'packaging' from 'pkg_resources' (/opt/venv/lib/python3.11/site-packages/pkg_resources/__init__.py)"
      - "error in demo setup command: 'extras_require' must be a dictionary whose values are strings"
    no_match:
      - "ModuleNotFoundError: No module named 'setuptools.command.build'"
      - "Usage of dash-separated 'description-file' will not be supported in future versions."

- id: setuptools.old-packaging
  title: setuptools is using an outdated packaging library
  category: version-mismatch
  priority: exact
  audience: known-bug
  match:
    any:
      - 'canonicalize_version\(\) got an unexpected keyword argument ''strip_trailing_zero'''
      - 'Cannot import `packaging\.licenses`|No module named ''packaging\.licenses'''
  fix: >-
    Since version 71, setuptools prefers the installed `packaging` to its own copy, and yours is too old.
    Run `python -m pip install --upgrade "packaging>=24.2"`, or pin `setuptools<71`.
  examples:
    match:
      - "TypeError: canonicalize_version() got an unexpected keyword argument 'strip_trailing_zero'"
    no_match:
      - "ModuleNotFoundError: No module named 'demo.packaging.licenses'"
      - 'Requirement already satisfied: packaging>=24.2'

- id: setuptools.distutils-version
  title: The code relies on an older setuptools
  category: version-mismatch
  priority: specific
  audience: known-bug
  match: 'module ''(?:setuptools\._)?distutils'' has no attribute ''version'''
  fix: >-
    An old PyTorch expects `distutils.version` to be loaded already. Upgrade PyTorch, or run `python -m pip install
    "setuptools==59.5.0"`.
  links: ['https://github.com/MarkAny-Vision-AI/CenterNeXt/issues/1']
  examples:
    match:
      - "AttributeError: module 'distutils' has no attribute 'version'"
    no_match:
      - "AttributeError: module 'distutils' has no attribute 'versions'"

- id: setuptools.license-format
  title: This setuptools is too old for the license field
  category: version-mismatch
  priority: exact
  audience: code
  match:
    any:
      - 'configuration error: `project\.license` must be valid exactly by one definition|invalid pyproject\.toml config: `project\.license`'
      - '`project` must not contain \{''license-files''\} properties'
  fix: >-
    A plain `license = "MIT"` and `license-files` (PEP 639) need setuptools 77, which needs Python 3.9. Run
    `python -m pip install --upgrade "setuptools>=77"` and require that version under `[build-system]`. To
    support older ones, write `license = { text = "MIT" }`.
  examples:
    match:
      - 'ValueError: invalid pyproject.toml config: `project.license`.'
    no_match:
      - 'invalid pyproject.toml config: `project.license-files`.'
      - 'SetuptoolsDeprecationWarning: `project.license` as a TOML table is deprecated'

- id: setuptools.no-wheel-command
  title: setuptools lacks a command that pip needs
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - "invalid command 'bdist_wheel'"
      - "invalid command 'egg_info'"
  fix: >-
    An old setuptools needs the separate `wheel` package, or lacks this command. Run `python -m pip install --upgrade
    pip setuptools wheel`, then repeat the install.
  examples:
    match:
      - "error: invalid command 'bdist_wheel'"
    no_match:
      - "error: invalid command 'test'"
      - 'running bdist_wheel'

- id: setuptools.package-discovery
  title: The build cannot tell which folders to package
  category: configuration
  priority: specific
  audience: code
  match:
    any:
      - '(?P<flat_layout>Multiple top-level (?:packages|modules) discovered in a flat-layout)'
      - '(?P<hatchling>Unable to determine which files to ship inside the wheel)'
  fix:
    - fix: >-
        Since version 61, setuptools refuses to guess among several top-level folders. Name yours in `pyproject.toml`:
        under `[tool.setuptools]`, set `packages = ["yourpackage"]` (or `py-modules = []` if there is nothing to
        ship), or move the code into `src/`.
      when: {captures: {flat_layout: '.+'}}
    - fix: >-
        Hatchling found no folder named like the project. Under `[tool.hatch.build.targets.wheel]` in
        `pyproject.toml`, set `packages = ["src/yourpackage"]`.
      when: {captures: {hatchling: '.+'}}
  examples:
    match:
      - "error: Multiple top-level packages discovered in a flat-layout: ['data', 'demo']."
    no_match:
      - 'Multiple top-level folders discovered in a flat-layout'
      - "adding 'demo/__init__.py'"

- id: setuptools.scm-no-version
  title: The version cannot be read from Git
  category: configuration
  priority: specific
  audience: setup
  match: 'setuptools[-_]scm was unable to detect version|Versioning for this project requires either an sdist tarball'
  fix: >-
    The project takes its version from Git, and this copy has no `.git` folder, as in a ZIP download or a
    Docker `COPY`. Build from a `git clone` with its tags and with `git` installed, or state the version:
    `SETUPTOOLS_SCM_PRETEND_VERSION=1.2.3` (for pbr, `PBR_VERSION`).
  examples:
    match:
      - 'LookupError: setuptools-scm was unable to detect version for /src.'
    no_match:
      - 'setuptools: hatch-scm was unable to detect version'
      - 'Collecting setuptools-scm'

- id: setuptools.invalid-version
  title: A version number does not follow PEP 440
  category: packaging
  priority: specific
  audience: setup
  match: 'InvalidVersion: Invalid version: ''(?P<version>[^'']+)'''
  fix: >-
    setuptools 66 and `packaging` 22 stopped accepting versions such as {version}. If it is your project's,
    change it to a PEP 440 form such as `1.2.3.dev0+abc`. If it belongs to an installed system package, work
    in a virtual environment, or use `python -m pip install "setuptools<66"` for now.
  examples:
    match:
      - "pkg_resources.extern.packaging.version.InvalidVersion: Invalid version: '1.1build1'"
    no_match:
      - "packaging.version.InvalidVersion: Invalid version: ''"
      - 'Version: 1.1'

- id: cython.pyyaml-5
  title: PyYAML before 6.0.1 does not build with Cython 3
  category: version-mismatch
  priority: exact
  audience: code
  match: 'AttributeError: (?:''build_ext'' object has no attribute '')?cython_sources'
  fix: >-
    PyYAML 5.4 and 6.0 cannot be built with Cython 3. Require `PyYAML>=6.0.1`, upgrading whatever pins the
    older one. If you must keep it, run `python -m pip install "Cython<3" setuptools wheel`, then install it
    with `--no-build-isolation`.
  links:
    - https://github.com/yaml/pyyaml/issues/601
  examples:
    match:
      - 'AttributeError: cython_sources'
    no_match:
      - "AttributeError: module 'demo' has no attribute 'cython_sources'"
      - 'cythoning yaml/_yaml.pyx to yaml/_yaml.c'

- id: cython.version-3
  title: The Cython code predates Cython 3
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'Cannot assign type ''.{1,200}except.{0,200}'' to ''.{1,200}noexcept|Exception values are incompatible'
      - '\.p(?:yx|xd|xi):\d+:\d+: undeclared name not builtin: (?:long|unicode|basestring)\b'
  fix: >-
    Cython 3.0 changed how C functions pass on exceptions, and 3.1 dropped Python 2 names such as `long`.
    Use a newer release of the package, or run `python -m pip install "Cython<3" setuptools wheel` and build
    with `--no-build-isolation`. The real repair is to mark such callbacks `noexcept` and to replace `long`
    with `int`.
  examples:
    match:
      - "demo.pyx:12:8: Cannot assign type 'void (void *) except * nogil' to 'void (*)(void *) noexcept nogil'"
      - 'demo.pyx:40:26: undeclared name not builtin: long'
    no_match:
      - 'demo.pyx:40:26: undeclared name not builtin: longest'
      - 'demo.pyx:40:26: undeclared name not builtin: total'

- id: cython.compile-failed
  title: Cython could not compile a file
  category: compile-error
  priority: fallback
  audience: setup
  match: '(?<!except )Cython\.Compiler\.Errors\.CompileError: '
  fix:
    - fix: >-
        If this is an old release of a dependency, it was probably written for an older Cython and has no
        wheel for your Python. Install a newer release, or use an older Python. To build this one, run
        `python -m pip install "Cython<3" setuptools wheel` and install with `--no-build-isolation`.
      when: {present: ['pip-install-|pip-build-env-']}
  examples:
    match:
      - 'Cython.Compiler.Errors.CompileError: demo/core.pyx'
    no_match:
      - 'except Cython.Compiler.Errors.CompileError: pass'
      - 'Compiling demo/core.pyx because it changed.'

- id: setuptools.version-lookup-3-13
  title: An old setup.py cannot read its version on Python 3.13
  category: version-mismatch
  priority: exact
  audience: code
  match:
    - pattern: ', in (?:get|read|find)_version$'
    - pattern: 'KeyError: ''__version__'''
      within: 5
      cause: true
  fix: >-
    Since Python 3.13, `exec` inside a function no longer changes `locals()`, which this `setup.py` relies
    on. Install a newer release of the package (Pillow needs 10.4), or use Python 3.12. The real repair is
    to pass `exec` a dictionary and read the version from that.
  links:
    - https://github.com/python-pillow/Pillow/issues/8089
  examples:
    match:
      - |
        File "<string>", line 27, in get_version
        KeyError: '__version__'
    no_match:
      - |
        File "app.py", line 27, in load_settings
        KeyError: '__version__'

- id: cython.too-old
  title: Cython is too old for this code
  category: version-mismatch
  priority: exact
  audience: setup
  match: 'NumPy Cython headers require Cython 3|Error: .{0,80}requires Cython ?>= ?\d'
  fix: >-
    Run `python -m pip install --upgrade cython`, and remove any `Cython<3` pin from the build requirements.
    If the package itself needs the old Cython, build it against an older NumPy, or use a newer release of
    it.
  examples:
    match:
      - "ValueError: invalid literal for int() with base 10: 'Build aborted: the NumPy Cython headers require Cython 3.0.0 or newer.'"
    no_match:
      - 'This module requires Cython to report an error'
      - 'Requirement already satisfied: Cython>=3.0'

- id: setuptools.file-missing-from-sdist
  title: The source archive lacks a file that setup.py reads
  category: packaging
  audience: setup
  match:
    - '(?:setup\.py|<string>)", line \d+, in '
    - {pattern: '(?:FileNotFoundError|IOError): \[Errno 2\] No such file or directory: ''(?:[^'']{0,300}[/\\])?(?P<name>(?i:[\w-]*requirements[\w-]*|README|CHANGE\w+|HISTORY|VERSION|LICENSE)(?:\.(?:txt|md|rst|in))?)''', within: 8}
  fix: >-
    `setup.py` reads {name}, which is not in the published source archive. Install another release, or install from the
    Git repository with `python -m pip install git+URL`. The repair is to list the file in `MANIFEST.in` and publish
    again, with a wheel.
  links: ['https://github.com/NFJones/pipoe/issues/5']
  examples:
    match:
      - |
        File "setup.py", line 7, in <module>
            with open('requirements.txt') as f:
        FileNotFoundError: [Errno 2] No such file or directory: 'requirements.txt'
    no_match:
      - |
        File "train.py", line 7, in <module>
        FileNotFoundError: [Errno 2] No such file or directory: 'requirements.txt'

- id: setuptools.backend-unavailable
  title: pip cannot load setuptools to build a package
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'BackendUnavailable: Cannot import ''setuptools\.build_meta'''
  fix: >-
    pip is building an old pinned release that has no wheel for your Python, and the setuptools that it asks for does
    not run on Python 3.12 or later. Upgrade or unpin the last package that pip was collecting (NumPy needs 1.26), or
    use an older Python. With `--no-build-isolation`, install `setuptools` first.
  examples:
    match:
      - "pip._vendor.pyproject_hooks._impl.BackendUnavailable: Cannot import 'setuptools.build_meta'"
    no_match:
      - "BackendUnavailable: Cannot import 'setuptools_rust.build'"
      - "BackendUnavailable: Cannot import 'mesonpy'"
