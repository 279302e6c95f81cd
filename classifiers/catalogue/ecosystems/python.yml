# The Python interpreter: imports, and what each release removed.

- id: python.missing-module
  title: A Python module is missing
  category: missing-dependency
  audience: setup
  match:
    any:
      - '(?:ModuleNotFoundError|ImportError): No module named ''?(?P<module>(?:(?:google(?:\.cloud)?|azure(?:\.storage)?|ruamel|zope|jaraco|backports|mysql)\.)?\w+)(?![\w.])'
      - 'python[\d.]*(?:\.exe)?: No module named (?P<module>\w+)$'
  fix:
    - fix: >-
        {module} comes from `{module.distribution}`, which the Python that ran does not have. Run `python -m pip
        install {module.distribution}` with that same interpreter, in its virtual environment. If pip says that it is
        installed, that is another environment: compare `python -m pip --version` with the paths in the log.
      unless: {captures: {module: ['torch(?:vision|audio)?', 'triton', 'jax(?:lib)?', 'tensorflow', 'onnxruntime']}}
    - fix: >-
        The Python that ran does not have `{module.distribution}`. Activate the environment that has it, or install it
        there with `python -m pip`. It has a separate build for each kind of GPU, so take the command for yours from
        its install instructions: the default package may be the wrong one.
      when: {captures: {module: ['torch(?:vision|audio)?', 'triton', 'jax(?:lib)?', 'tensorflow', 'onnxruntime']}}
    - fix: >-
        The `fitz` package is not PyMuPDF. Run `python -m pip uninstall fitz`, then `python -m pip install
        --force-reinstall PyMuPDF`.
      when: {captures: {module: ['frontend', 'tools']}, present: 'fitz[/\\]__init__'}
    - fix: >-
        pytest does not put the project's root on the import path. Run `python -m pytest` from the root, set
        `pythonpath = .` in `pytest.ini`, or install the project with `python -m pip install -e .`. If {module} is a
        dependency instead, install the project's test requirements.
      when: {present: 'ImportError while (?:importing test module|loading conftest)'}
      fallback: true
    - fix: >-
        The Python that ran cannot find {module}. If it is part of this project, build and install the project
        (`python -m pip install -e .`) or put its folder on `PYTHONPATH`. Otherwise activate the right virtual
        environment and install the project's declared requirements there. Do not install a package by this name on a
        guess: import names and package names often differ.
      fallback: true
  examples:
    match:
      - "ModuleNotFoundError: No module named 'yaml'"
      - "ModuleNotFoundError: No module named 'google.protobuf'"
      - 'ImportError: No module named demo_core'
      - '/usr/bin/python3: No module named pytest'
    no_match:
      - 'except ModuleNotFoundError:'
      - "ModuleNotFoundError: No module named 'scipy.misc'"

- id: python.missing-submodule
  title: An installed Python package lacks a module
  category: version-mismatch
  priority: broad
  audience: setup
  match: '(?:ModuleNotFoundError|ImportError): No module named ''(?P<module>(?P<parent>\w+)\.[\w.]+)''(?P<hidden>; ''\w+'' is not a package)?'
  fix:
    - fix: Python found {parent}, but a file or folder of yours with that name hides the real package. Rename yours.
      when: {captures: {hidden: '.+'}}
    - fix: >-
        {parent} is installed, but this version of it has no {module}: modules move between releases. Compare `python
        -m pip show {module.distribution}` with the version that the importing code requires, then install that
        version or upgrade the importing package. If the package itself does the import, reinstall it in a fresh
        virtual environment, and run Python from outside its source folder.
      unless: {captures: {hidden: '.+'}}
    - fix: >-
        Python found {parent}, but not {module} in it. If that is a compiled or generated module, build and install
        the package, and run Python from outside its source folder, which hides the installed copy. Otherwise the
        installed version is older or newer than the importing code expects: install the one that the project
        requires.
      fallback: true
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''scipy.misc'''
      - 'ModuleNotFoundError: No module named ''yaml.loader''; ''yaml'' is not a package'
    no_match:
      - 'ModuleNotFoundError: No module named ''scipy'''

- id: python.missing-build-module
  title: A module is missing from the isolated build environment
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    - pattern: 'pip-build-env-|[/\\]builds-v\d[/\\]|Getting requirements to build \w+ did not run|python setup\.py egg_info did not run|[/\\]build-env-'
    - pattern: 'ModuleNotFoundError: No module named ''(?P<module>(?!pkg_resources|distutils|imp''|pip''|setuptools'')[A-Za-z]\w*)'''
      within: 40
  fix:
    - fix: >-
        The package's build script imports {module}, which is not there at build time: pip builds in an isolated
        environment that cannot see your installed packages. Run `python -m pip install {module.distribution}
        setuptools wheel`, then repeat the install with `--no-build-isolation`. The real repair is to list it under
        `[build-system] requires` in that package's `pyproject.toml`.
      unless: {captures: {module: 'torch'}}
    - fix: >-
        The package compiles against PyTorch, but pip builds in an isolated environment that cannot see it. First
        install the PyTorch build for your GPU, along with `setuptools`, `wheel`, `packaging` and `ninja`. Then repeat
        the install with `--no-build-isolation`.
      when: {captures: {module: 'torch'}}
    - fix: >-
        The package's build script imports {module}, which pip's isolated build environment lacks. If it is a
        dependency, install it with `setuptools` and `wheel`, repeat the install with `--no-build-isolation`, and add
        it to `[build-system] requires`. If it is the project's own file, the source archive may lack it, or
        `setup.py` should read the file instead of importing it.
      fallback: true
  examples:
    match:
      - |
        File "/tmp/pip-build-env-ab12/overlay/lib/python3.11/site-packages/setuptools/build_meta.py", line 317, in run_setup
        ModuleNotFoundError: No module named 'torch'
    no_match:
      - |
        File "/home/user/app.py", line 1, in <module>
        ModuleNotFoundError: No module named 'torch'

- id: python.removed-module
  title: The module was removed from Python's standard library
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'Error: No module named ''(?P<module>aifc|asynchat|asyncore|audioop|binhex|cgi|cgitb|chunk|crypt|formatter|imghdr|imp|lib2to3|mailcap|msilib|nis|nntplib|ossaudiodev|pipes|pyaudioop|smtpd|sndhdr|spwd|sunau|symbol|telnetlib|uu|xdrlib)''$'
  fix:
    - fix: >-
        {module} left the standard library in Python {module.removed_in}. {module.replacement} If the import is in a
        dependency (see the last file in the traceback), upgrade that package. Until then, a Python older than
        {module.removed_in} also works.
      audience: code
    - fix: >-
        Your Python version still has {module}, so its standard library is incomplete or another Python ran. Debian
        and Ubuntu ship `lib2to3` separately, as `python3-lib2to3`; otherwise check which interpreter the traceback's
        paths belong to.
      fallback: true
  links: ['https://docs.python.org/3.13/deprecations/pending-removal-in-3.13.html']
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''cgi'''
      - 'ModuleNotFoundError: No module named ''imp'''
    no_match:
      - 'ModuleNotFoundError: No module named ''impacket'''

- id: python.distutils-missing
  title: Python has no distutils
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - '(?:ModuleNotFoundError|ImportError): No module named ''?distutils(?:\.(?:core|util|cmd|spawn|sysconfig|dir_util|version|command|errors))?''?$'
      - 'ImportError: cannot import name ''(?:sysconfig|spawn)'' from ''distutils'''
  fix:
    - fix: >-
        `distutils` was removed in Python 3.12. Run `python -m pip install --upgrade setuptools`, which
        provides a copy. If pip is building an old pinned package, use a newer release of it (NumPy needs
        1.26) or Python 3.11. The real repair is to use `setuptools`, `packaging` or `sysconfig` instead.
      check: '`python3 --version` shows 3.12 or later'
      when: {facts: {python: '>=3.12'}}
    - fix: >-
        Debian and Ubuntu ship `distutils` separately up to Python 3.11: run `sudo apt install
        python3-distutils`, or the versioned package, such as `python3.10-distutils`, for an extra Python.
      check: '`python3 --version` shows 3.11 or older'
      when: {facts: {python: '<3.12', platform: debian}}
    - fix: >-
        Run `python -m pip install --upgrade setuptools` with the interpreter that fails, which provides a
        copy of `distutils`.
      fallback: true
  links:
    - https://docs.astral.sh/uv/reference/troubleshooting/build-failures
  examples:
    match:
      - "ModuleNotFoundError: No module named 'distutils'"
      - log: "ModuleNotFoundError: No module named 'distutils.util'"
        facts: {python: '3.10.12', platform: debian}
    no_match:
      - "ModuleNotFoundError: No module named 'distutils.msvccompiler'"
      - 'DeprecationWarning: The distutils package is deprecated and slated for removal in Python 3.12.'

- id: python.collections-abc
  title: Python 3.10 removed the aliases in collections
  category: version-mismatch
  priority: exact
  audience: code
  match:
    any:
      - 'module ''collections'' has no attribute ''(?P<name>(?:Mutable)?(?:Mapping|Sequence|Set)|Callable|Iterable|Iterator|Hashable|Sized|Container|Generator)'''
      - 'cannot import name ''(?P<name>(?:Mutable)?(?:Mapping|Sequence|Set)|Callable|Iterable|Iterator|Hashable|Sized|Container|Generator)'' from ''collections'''
  fix: >-
    Python 3.10 removed `collections.{name}`. Use `from collections.abc import {name}`. If the last file in
    the traceback belongs to a dependency, upgrade that package; until then, Python 3.9 works.
  examples:
    match:
      - 'AttributeError: module ''collections'' has no attribute ''MutableMapping'''
      - 'ImportError: cannot import name ''Mapping'' from ''collections'' (/usr/lib/python3.10/collections/__init__.py)'
    no_match:
      - 'AttributeError: module ''collections'' has no attribute ''abc'''

- id: python.removed-in-3-11
  title: The code uses an API that Python 3.11 removed
  category: version-mismatch
  priority: exact
  audience: code
  match:
    any:
      - "(?P<argspec>module 'inspect' has no attribute '(?:getargspec|formatargspec|ArgSpec)'|cannot import name '(?:getargspec|formatargspec|ArgSpec)' from 'inspect')"
      - "(?P<coroutine>module 'asyncio' has no attribute 'coroutine'|cannot import name 'coroutine' from 'asyncio')"
      - "(?P<mode>ValueError: invalid mode: 'rUb?')"
      - '(?P<default>ValueError: mutable default <class ''(?!list''|dict''|set'')[\w.]+''> for field \w+ is not allowed)'
  fix:
    - fix: >-
        Python 3.11 removed `inspect.getargspec` and `formatargspec`. Use `inspect.getfullargspec` or
        `inspect.signature`. If the call is in a dependency, upgrade that package; until then, Python 3.10 works.
      when: {captures: {argspec: '.+'}}
    - fix: >-
        Python 3.11 removed `@asyncio.coroutine`. Use `async def` and `await`. If it is in a dependency, upgrade that
        package; until then, Python 3.10 works.
      when: {captures: {coroutine: '.+'}}
    - fix: >-
        Python 3.11 removed the `U` mode of `open`. Use `'r'`, or upgrade the package that opens the file; until then,
        Python 3.10 works.
      when: {captures: {mode: '.+'}}
    - fix: >-
        Since Python 3.11, a dataclass refuses any unhashable default. Write `field(default_factory=...)`, or upgrade
        the package that defines the class; until then, Python 3.10 works.
      when: {captures: {default: '.+'}}
  examples:
    match:
      - "AttributeError: module 'inspect' has no attribute 'getargspec'. Did you mean: 'getargs'?"
      - "ValueError: mutable default <class 'demo.Options'> for field options is not allowed: use default_factory"
    no_match:
      - "AttributeError: module 'inspect' has no attribute 'get_annotations'"
      - 'DeprecationWarning: inspect.getargspec() is deprecated since Python 3.0'

- id: python.removed-in-3-12
  title: The code uses an API that Python 3.12 removed
  category: version-mismatch
  priority: exact
  audience: code
  match:
    any:
      - "(?P<configparser>module 'configparser' has no attribute 'SafeConfigParser'|cannot import name 'SafeConfigParser'|ConfigParser' object has no attribute 'readfp')"
      - "(?P<ssl>module 'ssl' has no attribute '(?:wrap_socket|match_hostname)')"
      - "object has no attribute '(?P<api>assertEquals|assertNotEquals|assertRegexpMatches|assertRaisesRegexp|assertDictContainsSubset|assertAlmostEquals|assert_|failUnless|failIf)'"
  fix:
    - fix: >-
        Python 3.12 removed `SafeConfigParser` and `readfp`. Use `ConfigParser` and `read_file`; if they are in
        `versioneer.py`, regenerate it with a current Versioneer. For a dependency, install a newer release, or use
        Python 3.11.
      when: {captures: {configparser: '.+'}}
    - fix: >-
        Python 3.12 removed `ssl.wrap_socket` and `ssl.match_hostname`. Use
        `ssl.create_default_context().wrap_socket(...)`. For a dependency, install a newer release, or use Python
        3.11.
      when: {captures: {ssl: '.+'}}
    - fix: '{api.release} removed {api}. Use {api.successor} instead. Until then, Python 3.11 works.'
  examples:
    match:
      - "AttributeError: module 'configparser' has no attribute 'SafeConfigParser'. Did you mean: 'RawConfigParser'?"
      - "AttributeError: 'DemoTest' object has no attribute 'assertEquals'"
    no_match:
      - "AttributeError: module 'ssl' has no attribute 'PROTOCOL_SSLv3'"
      - 'DeprecationWarning: Please use assertEqual instead.'

- id: python.removed-in-3-14
  title: The code relies on behaviour that current Python lacks
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - "(?P<ast>module 'ast' has no attribute '(?:Str|Num|Bytes|NameConstant|Ellipsis)'|cannot import name '(?:Str|Num|Bytes|NameConstant)' from 'ast')"
      - "(?P<pkgutil>module 'pkgutil' has no attribute '(?:find_loader|get_loader)'|cannot import name '(?:find_loader|get_loader)' from 'pkgutil')"
      - "(?P<loop>RuntimeError: There is no current event loop in thread 'MainThread')"
  fix:
    - fix: >-
        Python 3.14 removed `ast.Str`, `ast.Num` and their kin. Use `ast.Constant` and its `value`. If a dependency
        uses them, upgrade it; until then, Python 3.13 works.
      when: {captures: {ast: '.+'}}
    - fix: >-
        Python 3.14 removed `pkgutil.find_loader` and `get_loader`. Use `importlib.util.find_spec`. If a dependency
        uses them, upgrade it; until then, Python 3.13 works.
      when: {captures: {pkgutil: '.+'}}
    - fix: >-
        `asyncio.get_event_loop()` found no loop. Since Python 3.14 it never creates one, nor did it before once
        `asyncio.run` had ended. Start the program with `asyncio.run(main())`, or call
        `asyncio.set_event_loop(asyncio.new_event_loop())` first. If a dependency makes the call, upgrade it.
      when: {captures: {loop: '.+'}}
  examples:
    match:
      - "AttributeError: module 'ast' has no attribute 'Str'"
      - "RuntimeError: There is no current event loop in thread 'MainThread'."
    no_match:
      - "AttributeError: module 'ast' has no attribute 'unparse'"
      - "RuntimeError: There is no current event loop in thread 'Thread-1'."

- id: python.too-old
  title: The code needs a newer Python
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - "TypeError: '(?:type|ABCMeta)' object is (?P<generic>not subscriptable)"
      - '(?P<union>unsupported operand) type\(s\) for \|: ''(?:type|_GenericAlias|types\.GenericAlias|\w*Meta\w*)'' and '''
      - "cannot import name '(?P<api>Literal|Protocol|TypedDict|Final|Annotated|ParamSpec|TypeAlias|TypeGuard|Self|NotRequired|Required|Unpack|Never|assert_never|override|TypeIs)' from 'typing'"
      - "cannot import name '(?:(?P<api>UTC)' from 'datetime|(?P<api>StrEnum)' from 'enum|(?P<api>cache)' from 'functools|(?P<api>pairwise|batched)' from 'itertools)'|module '(?:datetime' has no attribute '(?P<api>UTC)|functools' has no attribute '(?P<api>cache))'"
      - 'No module named ''(?P<api>tomllib|zoneinfo|importlib\.metadata|dataclasses)''|future feature (?P<api>annotations) is not defined'
  fix:
    - fix: >-
        Annotations such as `list[int]` need Python 3.9. Run the code with a newer Python. To support the old one, add
        `from __future__ import annotations` at the top of the file.
      when: {captures: {generic: '.+'}}
      unless: {facts: {python: '>=3.9'}}
    - fix: >-
        Annotations such as `int | None` need Python 3.10. Run the code with a newer Python. To support the old one,
        add `from __future__ import annotations` at the top of the file.
      when: {captures: {union: '.+'}}
      unless: {facts: {python: '>=3.10'}}
    - fix: >-
        {api} came in Python {api.added_in}. Recreate the environment with that Python or a newer one, or install an
        older release of the package that fails.
  examples:
    match:
      - 'TypeError: unsupported operand type(s) for |: ''type'' and ''NoneType'''
      - 'ModuleNotFoundError: No module named ''tomllib'''
    no_match:
      - 'TypeError: ''NoneType'' object is not subscriptable'

- id: python.python2-code
  title: Python 2 code is running on Python 3
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - "Missing parentheses in call to '(?:print|exec)'"
      - "No module named '(?:ConfigParser|urllib2|urlparse|StringIO|cStringIO|cPickle|Queue|httplib|__builtin__|Tkinter|SocketServer|BaseHTTPServer|HTMLParser)'"
      - "NameError: name '(?:xrange|basestring|unicode|execfile|raw_input)' is not defined"
      - 'SyntaxError: multiple exception types must be parenthesized$'
  fix: >-
    The last file in the traceback was written for Python 2. If it belongs to a dependency, install a
    release or a successor that supports Python 3 (for `MySQL-python`, that is `mysqlclient`). If it is the
    project's own, it needs porting (`print(...)`, `configparser`, `urllib.request`, `range`), or an
    explicit `python2` until then.
  examples:
    match:
      - 'SyntaxError: Missing parentheses in call to ''print''. Did you mean print(...)?'
      - 'ModuleNotFoundError: No module named ''ConfigParser'''
    no_match:
      - 'NameError: name ''count'' is not defined'

- id: python.python2-syntax
  title: Python 2 code is running on Python 3
  category: version-mismatch
  audience: setup
  match:
    - any:
        - '^except [\w.]+, ?\w+:$'
        - '^print [''"]'
    - pattern: 'SyntaxError: invalid syntax$'
      within: 4
  fix: >-
    This file was written for Python 2. Install a release or successor of the package that supports Python 3, or run
    it with `python2`.
  links: ['https://github.com/lucc/khard/issues/17']
  examples:
    match:
      - |
        except ValueError, error:
        ^
        SyntaxError: invalid syntax
    no_match:
      - |
        except ValueError as error
        ^
        SyntaxError: invalid syntax

- id: python.running-on-2
  title: Python 3 code is running on Python 2
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - "AttributeError: 'module' object has no attribute '(?:reload|run|which|fullmatch|perf_counter|monotonic|scandir|get_terminal_size|lru_cache|request|parse|cpu_count|JSONDecodeError|isclose)'"
      - 'ImportError: No module named (?:urllib\.)?(?:request|parse|pathlib|configparser|queue|asyncio|builtins|typing|http\.\w+|concurrent\.futures|socketserver|enum)$'
      - 'SyntaxError: Non-ASCII character .{1,300}but no encoding declared'
      - "NameError: (?:global )?name '(?:FileNotFoundError|ModuleNotFoundError|PermissionError)' is not defined"
      - 'TypeError: (?:super\(\) takes at least 1 argument|makedirs\(\) got an unexpected keyword argument ''exist_ok''|''encoding'' is an invalid keyword argument for this function)'
  fix: >-
    Only Python 2 fails this way. Run the program with `python3`, and install its requirements with `python3 -m pip`.
  links: ['https://github.com/chrispetrou/FDsploit/issues/4']
  examples:
    match:
      - "AttributeError: 'module' object has no attribute 'reload'"
      - 'ImportError: No module named pathlib'
    no_match:
      - "AttributeError: 'module' object has no attribute 'PY2'"
      - "ModuleNotFoundError: No module named 'pathlib2'"

- id: python.name-not-exported
  title: A Python package lacks a name that is imported from it
  category: version-mismatch
  priority: broad
  audience: setup
  match:
    any:
      - 'ImportError: cannot import name ''(?P<name>\w+)'' from ''(?P<module>[\w.]+)'' \(.{0,250}(?P<installed>-packages)'
      - 'ImportError: cannot import name ''(?P<name>\w+)'' from ''(?P<module>[\w.]+)''$'
      - 'ImportError: cannot import name ''(?P<name>\w+)'' from ''(?P<module>[\w.]+)'' \(unknown location\)'
  fix:
    - fix: >-
        The installed `{module.distribution}` has no {name} in {module}, so it is older or newer than the importing
        code expects. If the name is new, run `python -m pip install --upgrade {module.distribution}`. If it was
        removed, upgrade the package that does the import (the last file in the traceback), or pin the
        `{module.distribution}` that it was written for; `python -m pip check` lists conflicts. If the version is
        right, files of two releases are mixed: reinstall it in a fresh virtual environment.
    - fix: >-
        `google` is a namespace that many packages share, and the one with {name} is not installed. For `genai` it is
        `google-genai`; those under `google.cloud` are named like `google-cloud-storage`.
      when: {captures: {module: 'google(?:\.cloud)?'}}
    - fix: >-
        The installed version of {module} has no {name}, so it is older or newer than the importing code expects.
        Install the version that the project's requirements name, best in a fresh virtual environment, or upgrade the
        package that does the import.
      when: {captures: {installed: '.+'}}
      fallback: true
  examples:
    match:
      - "ImportError: cannot import name 'interp' from 'scipy' (/opt/venv/lib/python3.12/site-packages/scipy/__init__.py)"
      - "ImportError: cannot import name 'LegacyVersion' from 'packaging.version'"
      - "ImportError: cannot import name 'genai' from 'google' (unknown location)"
    no_match:
      - "ImportError: cannot import name 'load' from 'util' (/home/user/demo/util.py)"

- id: python.syntax-error
  title: Python could not parse a file
  category: compile-error
  priority: fallback
  match: '^(?:E +)?(?:SyntaxError: (?:invalid syntax|unterminated|unexpected EOF|f-string|expected|''.'' was never closed)|IndentationError: |TabError: )'
  examples:
    match:
      - 'SyntaxError: invalid syntax'
    no_match:
      - 'except IndentationError: pass'
      - 'SyntaxWarning: invalid escape sequence ''\d'''

- id: python.missing-attribute
  title: A module lacks an attribute that the code uses
  category: version-mismatch
  priority: broad
  audience: setup
  match: 'AttributeError: module ''(?P<module>[\w.]+)'' has no attribute ''(?P<name>\w+)'''
  fix: >-
    The installed version of `{module.distribution}` has no {name} in {module}, so it is probably older or newer than
    the code expects. Compare `python -m pip show {module.distribution}` with the project's requirements, then install
    that version or upgrade the package that makes the call. If the versions agree, check that no file or folder of
    yours has the module's name.
  examples:
    match:
      - "AttributeError: module 'scipy.stats' has no attribute 'itemfreq'"
    no_match:
      - 'AttributeError: module has no such option'
      - "AttributeError: 'NoneType' object has no attribute 'shape'"

- id: python.unexpected-keyword
  title: A function does not accept an argument that a package passes
  category: version-mismatch
  priority: broad
  audience: setup
  match:
    - '-packages[/\\].{1,200}", line \d+, in (?!\w*(?:wrap|inner|call|decorat|run))'
    - {pattern: 'TypeError: (?P<function>(?![\w.]*forward\()[\w.]+)\(\) got an unexpected keyword argument ''(?P<name>\w+)''', within: 3}
  fix: >-
    An installed package passes {name} to {function}, which does not accept it. Unless you passed that argument
    yourself, the library that defines the function is older or newer than the caller expects, often after a new
    release. Upgrade the calling package (the last file in the traceback), or install the version of the library that it
    was released with.
  examples:
    match:
      - |
        File "/venv/lib/python3.12/site-packages/acme/cli.py", line 22, in main
            parser = build(strict=True)
        TypeError: build() got an unexpected keyword argument 'strict'
    no_match:
      - |
        File "/src/app.py", line 22, in main
            parser = build(strict=True)
        TypeError: build() got an unexpected keyword argument 'strict'

- id: python.newer-syntax
  title: The code needs a newer Python
  category: version-mismatch
  audience: setup
  match:
    - any:
        - '^(?P<statement>match) \w[^=]{0,100}:$'
        - 'print\(f(?P<python_3>[''"])'
        - 'return f(?P<python_3>[''"])'
        - ' = f(?P<python_3>[''"])'
        - '^(?P<python_3>(?:async def |def \w+\(.{0,200}(?:\) ?-> ?\w|\w: [A-Za-z])|print\(.{0,200}\b(?:file|end|flush)=))'
    - pattern: 'SyntaxError: invalid syntax$'
      within: 4
  fix:
    - fix: The `match` statement needs Python 3.10. Recreate the environment with that Python or a newer one.
      when: {captures: {statement: '.+'}}
      unless: {facts: {python: '>=3.10'}}
    - fix: >-
        This is Python 3 code, and an old Python ran it. On older systems `python` and `pip` are Python 2, so use
        `python3` and `pip3`; f-strings need 3.6.
      check: '`python --version` shows 3.5 or older'
      when: {captures: {python_3: '.+'}}
      unless: {facts: {python: '>=3.6'}}
  links: ['https://github.com/xaitax/PatchaPalooza/issues/1']
  examples:
    match:
      - |
        match command:
        ^
        SyntaxError: invalid syntax
      - |
        print(f"{count} found")
        ^
        SyntaxError: invalid syntax
      - |
        def read(name: str) -> str:
        ^
        SyntaxError: invalid syntax
    no_match:
      - |
        if x = 1:
        ^
        SyntaxError: invalid syntax

- id: python.f-string-needs-3-12
  title: The f-string needs Python 3.12
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - 'SyntaxError: f-string: unmatched ''[(\[]'''
      - 'SyntaxError: f-string expression part cannot include a backslash'
  fix: >-
    Before Python 3.12, an f-string cannot reuse its own kind of quote, or hold a backslash, inside braces. Run the code
    with Python 3.12 or later. To support older versions, use the other kind of quote there, or move the expression into
    a variable.
  links: ['https://github.com/top-on/optimal-congress/issues/1']
  examples:
    match:
      - "SyntaxError: f-string: unmatched '['"
    no_match:
      - "SyntaxError: f-string: unmatched ')'"
      - 'SyntaxError: f-string: empty expression not allowed'

- id: python.removed-in-3-8
  title: The code uses something that Python 3.8 or 3.9 removed
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - "module '(?:time' has no attribute '(?P<api>clock)|platform' has no attribute '(?P<api>linux_distribution|dist)|base64' has no attribute '(?P<api>(?:en|de)codestring))'"
      - "cannot import name '(?:(?P<api>gcd)' from 'fractions|(?P<api>clock)' from 'time|(?P<api>escape)' from 'cgi)'"
      - "object has no attribute '(?P<api>getchildren|getiterator|isAlive)'"
  fix:
    - fix: >-
        PyCrypto is no longer maintained, and calls `time.clock`, which Python 3.8 removed. Replace it with
        `pycryptodome`.
      when: {captures: {api: 'clock'}, present: 'Crypto[/\\]Random'}
    - fix: >-
        {api.release} removed {api}. Use {api.successor} instead. If a dependency makes the call, upgrade that
        package.
      fallback: true
  examples:
    match:
      - "AttributeError: module 'time' has no attribute 'clock'"
    no_match:
      - "AttributeError: module 'time' has no attribute 'now'"
