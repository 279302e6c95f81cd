# Python programs that lack an optional part, or were started the wrong way.

- id: python.optional-part-missing
  title: An optional package or data file is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<postgresql>Error loading psycopg2(?: or psycopg)? module)'
      - '(?P<mysql>Error loading MySQLdb module)'
      - '(?P<libpq>ImportError: no pq wrapper available)'
      - '(?P<django>Couldn''t import Django\. Are you sure)'
      - "(?P<parser>Couldn't find a tree builder with the features you requested)"
      - "(?P<socks>Missing dependencies for SOCKS support|Using SOCKS proxy, but the 'socksio' package)"
      - '(?P<cleaner>lxml\.html\.clean module is now a separate project)'
  fix:
    - fix: >-
        Django needs a PostgreSQL driver. Run `python -m pip install psycopg2-binary` (or `"psycopg[binary]"` from
        Django 4.2) in the environment that runs it.
      when: {captures: {postgresql: '.+'}}
    - fix: >-
        Django needs a MySQL driver. Run `python -m pip install mysqlclient`; if it is installed, it cannot load the
        MySQL client library, so reinstall it with `--force-reinstall --no-cache-dir`.
      when: {captures: {mysql: '.+'}}
    - fix: Psycopg 3 found no libpq. Run `python -m pip install "psycopg[binary]"`, or install `libpq5`.
      when: {captures: {libpq: '.+'}}
    - fix: >-
        Activate the project's virtual environment, and run `python -m pip install -r requirements.txt` (or `django`)
        in it.
      when: {captures: {django: '.+'}}
    - fix: >-
        Run `python -m pip install lxml html5lib` and restart the interpreter, or pass `"html.parser"` to Beautiful
        Soup.
      when: {captures: {parser: '.+'}}
    - fix: >-
        A proxy variable such as `ALL_PROXY` names a SOCKS proxy. Unset it, at least while you run `python -m pip
        install pysocks socksio`, which adds support.
      when: {captures: {socks: '.+'}}
    - fix: lxml 5.2 moved this module out. Run `python -m pip install lxml_html_clean`.
      when: {captures: {cleaner: '.+'}}
  examples:
    match:
      - 'django.core.exceptions.ImproperlyConfigured: Error loading psycopg2 or psycopg module'
      - 'django.core.exceptions.ImproperlyConfigured: Error loading MySQLdb module.'
      - 'ImportError: no pq wrapper available.'
      - "ImportError: Couldn't import Django. Are you sure it's installed and available on your PYTHONPATH environment variable?"
      - "bs4.FeatureNotFound: Couldn't find a tree builder with the features you requested: lxml."
      - 'requests.exceptions.InvalidSchema: Missing dependencies for SOCKS support.'
      - 'ImportError: lxml.html.clean module is now a separate project lxml_html_clean.'
    no_match:
      - 'Error loading psycopg2 extras module'
      - 'Requirement already satisfied: openpyxl'

- id: python.wrapped-program-missing
  title: A Python package needs a program that is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - "(?P<tesseract>tesseract is not installed or it's not in your)"
      - '(?P<poppler>Is poppler installed and in PATH)'
      - '(?P<graphviz>make sure the Graphviz executables are on your)'
  fix:
    - fix:
        debian: pytesseract only calls the Tesseract program. Run `sudo apt install tesseract-ocr`.
        macos: pytesseract only calls the Tesseract program. Run `brew install tesseract`.
        default: >-
          pytesseract only calls the Tesseract program. Install it, and put it on `PATH` or in
          `pytesseract.pytesseract.tesseract_cmd`.
      when: {captures: {tesseract: '.+'}}
    - fix:
        debian: pdf2image only calls Poppler's programs. Run `sudo apt install poppler-utils`.
        macos: pdf2image only calls Poppler's programs. Run `brew install poppler`.
        default: >-
          pdf2image only calls Poppler's programs. Install Poppler, and put its `bin` on `PATH` or in `poppler_path`.
      when: {captures: {poppler: '.+'}}
    - fix: >-
        The Python package only calls Graphviz. Install `graphviz` with the system's package manager too, so that
        `dot` is on `PATH`.
      when: {captures: {graphviz: '.+'}}
  examples:
    match:
      - "pytesseract.pytesseract.TesseractNotFoundError: tesseract is not installed or it's not in your PATH."
      - 'pdf2image.exceptions.PDFInfoNotInstalledError: Unable to get page count. Is poppler installed and in PATH?'
      - "graphviz.backend.execute.ExecutableNotFound: failed to execute 'dot', make sure the Graphviz executables are on your systems' PATH"
    no_match:
      - 'tesseract is not installed or it is too old, so your test is skipped'
      - 'Requirement already satisfied: pytesseract'

- id: python.optional-dependency
  title: An optional dependency is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'ImportError: Missing optional dependency ''(?P<module>\w+)'''
      - 'ImportError: .{0,120}requires the (?P<module>\w+) library but it was not found'
      - 'ImportError: .{0,120} requires `(?P<module>accelerate|bitsandbytes)[>=`]'
  fix: >-
    Run `python -m pip install --upgrade {module.distribution}` with the interpreter that fails, then restart it; in a
    notebook, restart the kernel.
  examples:
    match:
      - "ImportError: Missing optional dependency 'openpyxl'.  Use pip or conda to install openpyxl."
    no_match:
      - 'UserWarning: ImportError ignored: the fast path requires accelerate'
      - 'Requirement already satisfied: openpyxl'

- id: python.language-data-missing
  title: The language data is not downloaded
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '\[E050\] Can''t find model ''(?P<model>[a-z]{2,3}_\w+_(?:sm|md|lg|trf))'''
      - 'Resource ''?(?P<resource>punkt(?:_tab)?|stopwords|wordnet|omw-1\.4|averaged_perceptron_tagger\w*|vader_lexicon|cmudict|words)''? not found'
  fix:
    - fix: spaCy's models are installed separately. Run `python -m spacy download {model}` in the same environment.
    - fix: >-
        NLTK's data is installed separately. Run `nltk.download('{resource}')` once, as the user that runs the
        program. NLTK 3.9 needs new copies, such as `punkt_tab` for `punkt`.
  examples:
    match:
      - "OSError: [E050] Can't find model 'en_core_web_sm'."
      - |
        LookupError:
        Resource punkt_tab not found.
    no_match:
      - 'Resource logo.png not found'
      - '[nltk_data] Package punkt is already up-to-date!'

- id: python.run-as-script
  title: A module of a package was run as a script
  category: configuration
  priority: specific
  audience: setup
  match: '(?<!# .{0,100})attempted relative import (?:with no known parent package|beyond top-level package)'
  fix: >-
    Relative imports work only when Python loads the file as part of its package. From the folder above the package,
    run `python -m package.module` instead of `python package/module.py`. Or change them to absolute imports, and
    install the project with `python -m pip install -e .`.
  examples:
    match:
      - 'ImportError: attempted relative import with no known parent package'
    no_match:
      - '# avoids "attempted relative import with no known parent package"'
      - "ImportError: bad magic number in 'demo'"

- id: python.main-guard-missing
  title: Worker processes run the whole script again
  category: configuration
  priority: specific
  audience: code
  match: '(?<!# .{0,20})An attempt has been made to start a new process before'
  fix: >-
    Workers import the main script again on Windows, on macOS and, since Python 3.14, on Linux. Put the code that
    starts them under `if __name__ == "__main__":`. For a PyTorch `DataLoader`, `num_workers=0` also avoids it.
  examples:
    match:
      - |
        RuntimeError:
        An attempt has been made to start a new process before the
    no_match:
      - '# An attempt has been made to start a new process before the bootstrap ended'
      - 'RuntimeError: context has already been set'

- id: python.store-alias
  title: Windows found only its placeholder for Python
  category: missing-dependency
  priority: exact
  audience: setup
  match: '(?<!findstr.{0,20})Python was not found; run without arguments to install from the Microsoft Store'
  fix: >-
    Install Python with "Add python.exe to PATH" ticked, and open a new terminal. If it is installed, turn off
    `python.exe` and `python3.exe` under "App execution aliases" in Settings, or run `py`; the usual installer
    provides no `python3`.
  examples:
    match:
      - 'Python was not found; run without arguments to install from the Microsoft Store, or disable this shortcut from Settings'
    no_match:
      - 'python --version 2>&1 | findstr /C:"Python was not found; run without arguments to install from the Microsoft Store"'
      - 'Python 3.12.1'

- id: python.environment-moved
  title: The virtual environment's Python is gone
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'Fatal error in launcher: Unable to create process using'
      - '^No Python at [''"]{1,2}[A-Z]:'
  fix: >-
    A launcher holds the full path of a Python that was moved or upgraded. Create a new virtual environment with `py
    -m venv`, and install the requirements there. Outside one, run `python -m pip install --force-reinstall pip`.
  examples:
    match:
      - 'Fatal error in launcher: Unable to create process using ''"C:\old\python.exe"'''
    no_match:
      - "Found no Python at '/usr/local/bin'"
      - 'Using Python at C:\Python312'

- id: python.circular-import
  title: A module was imported before it had finished loading
  category: configuration
  audience: setup
  match: 'cannot import name ''(?P<name>\w+)'' from partially initialized module ''(?P<module>[\w.]+)''(?P<installed>.{0,300}-packages)?'
  fix:
    - fix: >-
        The installed copy of {module} is probably incomplete, or mixes files of two versions. Reinstall that package
        in a fresh virtual environment, and check that no file of yours has the name of a module in the traceback.
      when: {captures: {installed: '.+'}}
    - fix: >-
        If a file of yours is named like the library that you mean, rename it. If {name} is a compiled extension,
        build the package and run Python from outside its source folder. Otherwise move one of the two imports into
        the function that needs it.
      fallback: true
  examples:
    match:
      - "ImportError: cannot import name 'db' from partially initialized module 'app' (most likely due to a circular import) (/src/app.py)"
      - "ImportError: cannot import name 'core' from partially initialized module 'demo' (most likely due to a circular import) (/venv/lib/site-packages/demo/__init__.py)"
    no_match:
      - 'cannot import name from partially initialized module, says the comment'
      - "ImportError: cannot import name 'db' from 'app'"

- id: python.shadowed-module
  title: A file of yours may hide an installed module
  category: configuration
  audience: setup
  match: 'AttributeError: partially initialized module ''(?P<module>\w+)''.{0,300} has no attribute'
  fix: >-
    Python imported something else in place of `{module.distribution}`, or imported it halfway. If your
    folder has a `{module}.py`, or a file named like a standard module such as `random.py`, rename it. If
    not, restart the interpreter and look at the first import error, which this one hides.
  examples:
    match:
      - "AttributeError: partially initialized module 'requests' has no attribute 'get' (most likely due to a circular import)"
    no_match:
      - "AttributeError: partially initialized module 'demo.core' has no attribute 'run'"
      - "AttributeError: module 'requests' has no attribute 'gte'"

- id: python.program-not-found
  title: Python could not start another program
  category: missing-dependency
  audience: setup
  match:
    - 'in _execute_child'
    - any:
        - 'FileNotFoundError: \[Errno 2\] No such file or directory: ''(?P<command>[\w+.-]{1,60})'''
        - 'FileNotFoundError: \[WinError 2\]'
        - 'OSError: \[Errno 2\] No such file or directory$'
      within: 8
  fix:
    - fix: The code runs {command}, which is not on `PATH`. {command.install}
    - fix: The code runs {command}, which is not on `PATH`. Install that program, or add its folder to `PATH`.
      fallback: true
    - fix: >-
        What is missing is a program that the code starts, not your input file. The `subprocess` call in the traceback
        names it (often `ffmpeg`, `git` or `cmake`). Install it, add its folder to `PATH`, and open a new terminal.
      fallback: true
  links: ['https://github.com/scdl-org/scdl/issues/389']
  examples:
    match:
      - |
        File "/usr/lib/python3.12/subprocess.py", line 1955, in _execute_child
            raise child_exception_type(errno_num, err_msg, err_filename)
        FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'
    no_match: ["FileNotFoundError: [Errno 2] No such file or directory: 'data.csv'"]

- id: python.broken-home
  title: Python cannot find its standard library
  category: configuration
  priority: exact
  audience: setup
  match: 'No module named ''?encodings\b'
  fix: >-
    Unset `PYTHONHOME` and `PYTHONPATH`, which probably point at another Python. If they are not set, the
    interpreter behind this virtual environment was moved or upgraded: create the environment again. A
    program that embeds Python needs `PYTHONHOME` set to the prefix of the version that it was built with.
  examples:
    match:
      - "ModuleNotFoundError: No module named 'encodings'"
    no_match:
      - "ModuleNotFoundError: No module named 'encodings_extra'"
      - "ModuleNotFoundError: No module named 'encodec'"

- id: python.default-encoding
  title: Python read text in the system's default encoding
  category: configuration
  audience: setup
  match: 'Unicode(?:De|En)codeError: ''(?:charmap|ascii|gbk|cp\d+)'' codec can''t (?:de|en)code'
  fix: >-
    Python used the system's legacy encoding for text that is probably UTF-8. Set the environment variable
    `PYTHONUTF8=1` and run it again. The real repair is to pass `encoding="utf-8"` where the file is opened,
    which the traceback shows.
  examples:
    match:
      - 'UnicodeDecodeError: ''charmap'' codec can''t decode byte 0x9d in position 812: character maps to <undefined>'
    no_match:
      - 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0xff in position 0: invalid start byte'

- id: python.local-object-not-picklable
  title: A worker process cannot receive a local function
  category: version-mismatch
  audience: setup
  match: "(?:AttributeError|PicklingError): Can't (?:pickle|get) local object"
  when: {present: ['multiprocessing']}
  fix: >-
    Workers are no longer forked by default: on Linux since Python 3.14, on macOS since 3.8, and never on Windows. What
    they run must then be picklable, so move the function or class to the top level of its module. On Linux,
    `multiprocessing.get_context("fork")` restores the old behaviour for a `Process`.
  links: ['https://github.com/motioneye-project/motioneye/issues/3256']
  examples:
    match:
      - |
        File "/usr/lib/python3.14/multiprocessing/reduction.py", line 60, in dump
        AttributeError: Can't get local object 'main.<locals>.work'
    no_match: ["AttributeError: Can't get local object 'main.<locals>.work'"]

- id: python.system-library-missing
  title: A Python package needs a system library that pip does not install
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<cairo>no library called "(?:lib)?cairo)'
      - '(?P<cairo>failed to load a library: cairo)'
      - 'OSError: (?P<portaudio>PortAudio library not found)'
      - '(?P<magic>failed to find libmagic)'
      - '(?P<sndfile>sndfile library not found)'
      - '(?P<zbar>Unable to find zbar shared library)'
      - '(?P<pango>cannot load library ''(?:lib)?(?:gobject-2\.0|pango-1\.0))'
  fix:
    - fix:
        debian: Run `sudo apt install libcairo2`.
        macos: >-
          Run `brew install cairo`. If it is still not found, add Homebrew's `lib` folder to
          `DYLD_FALLBACK_LIBRARY_PATH`.
        windows: Install Cairo, for example with `conda install -c conda-forge cairo`, so that its DLL is on `PATH`.
        default: Install Cairo with your system's package manager (`libcairo2` on Debian or Ubuntu).
      when: {captures: {cairo: '.+'}}
    - fix:
        debian: Run `sudo apt install libportaudio2`.
        macos: >-
          Run `brew install portaudio`. If it is still not found, add Homebrew's `lib` folder to
          `DYLD_FALLBACK_LIBRARY_PATH`.
        windows: >-
          Install PortAudio, for example with `conda install -c conda-forge portaudio`, so that its DLL is on `PATH`.
        default: Install PortAudio with your system's package manager (`libportaudio2` on Debian or Ubuntu).
      when: {captures: {portaudio: '.+'}}
    - fix:
        debian: Run `sudo apt install libmagic1`.
        macos: >-
          Run `brew install libmagic`. If it is still not found, add Homebrew's `lib` folder to
          `DYLD_FALLBACK_LIBRARY_PATH`.
        windows: >-
          Install libmagic, for example with `conda install -c conda-forge libmagic`, so that its DLL is on `PATH`.
        default: Install libmagic with your system's package manager (`libmagic1` on Debian or Ubuntu).
      when: {captures: {magic: '.+'}}
    - fix:
        debian: Run `sudo apt install libsndfile1`.
        macos: >-
          Run `brew install libsndfile`. If it is still not found, add Homebrew's `lib` folder to
          `DYLD_FALLBACK_LIBRARY_PATH`.
        windows: >-
          Install libsndfile, for example with `conda install -c conda-forge libsndfile`, so that its DLL is on
          `PATH`.
        default: Install libsndfile with your system's package manager (`libsndfile1` on Debian or Ubuntu).
      when: {captures: {sndfile: '.+'}}
    - fix:
        debian: Run `sudo apt install libzbar0`.
        macos: >-
          Run `brew install zbar`. If it is still not found, add Homebrew's `lib` folder to
          `DYLD_FALLBACK_LIBRARY_PATH`.
        windows: Install ZBar, for example with `conda install -c conda-forge zbar`, so that its DLL is on `PATH`.
        default: Install ZBar with your system's package manager (`libzbar0` on Debian or Ubuntu).
      when: {captures: {zbar: '.+'}}
    - fix:
        debian: Run `sudo apt install libpangoft2-1.0-0`.
        macos: >-
          Run `brew install pango`. If it is still not found, add Homebrew's `lib` folder to
          `DYLD_FALLBACK_LIBRARY_PATH`.
        windows: Install Pango, for example with `conda install -c conda-forge pango`, so that its DLL is on `PATH`.
        default: Install Pango with your system's package manager (`libpangoft2-1.0-0` on Debian or Ubuntu).
      when: {captures: {pango: '.+'}}
  links: ['https://github.com/fossasia/badgeyay/issues/312']
  examples:
    match:
      - 'OSError: no library called "cairo-2" was found'
      - 'OSError: PortAudio library not found'
    no_match:
      - "OSError: cannot load library 'libdemo.so'"
      - 'OSError: PortAudio not initialized'

- id: python.tkinter-missing
  title: Python's Tk support is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'Error: No module named ''?_?tkinter\b'
  fix:
    debian: pip cannot install `tkinter`. Run `sudo apt install python3-tk`.
    fedora: pip cannot install `tkinter`. Run `sudo dnf install python3-tkinter`.
    macos: pip cannot install `tkinter`. Run `brew install python-tk`.
    arch: pip cannot install `tkinter`. Run `sudo pacman -S tk`.
    windows: pip cannot install `tkinter`. Run the Python installer again, choose Modify, and tick "tcl/tk and IDLE".
    default: >-
      pip cannot install `tkinter`. Install your system's package for it (`python3-tk` on Debian or Ubuntu). A Python
      built by pyenv must be rebuilt once Tk's development package is installed.
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''tkinter'''
    no_match:
      - 'ModuleNotFoundError: No module named ''customtkinter'''

- id: python.venv-missing
  title: Python's venv or pip is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'created successfully because ensurepip is not'
      - 'No module named ''?(?:ensurepip|pip|venv)''?$'
  fix:
    - fix:
        debian: >-
          Debian and Ubuntu ship pip and `venv` separately. Run `sudo apt install python3-venv python3-pip` (or the
          versioned package, such as `python3.12-venv`) and create the virtual environment again. Inside an
          environment made without pip, run `python -m ensurepip --upgrade`.
        default: >-
          This Python has no pip. Run `python -m ensurepip --upgrade`. On Debian or Ubuntu, install the `python3-venv`
          and `python3-pip` packages instead.
        windows: This Python has no pip. Run `python -m ensurepip --upgrade`.
        macos: This Python has no pip. Run `python3 -m ensurepip --upgrade`.
      when: {absent: ['pip-build-env-']}
    - fix: >-
        The package's `setup.py` calls pip, which the isolated build environment does not have. Install `setuptools`,
        `wheel` and the package's build requirements yourself, then repeat the install with `--no-build-isolation`.
      fallback: true
  examples:
    match:
      - 'The virtual environment was not created successfully because ensurepip is not'
      - '/usr/bin/python3: No module named pip'
    no_match:
      - 'ModuleNotFoundError: No module named ''pipx'''

- id: python.built-without-module
  title: Python was built without an optional module
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'Error: No module named ''?(?:_ssl|_bz2|_lzma|_sqlite3|_ctypes|_curses|zlib)\b'
      - 'ssl module in Python is not available|the SSL module is not available|The Python ssl extension was not compiled'
  fix:
    debian: >-
      This Python was compiled without a library's headers, and pip cannot add the module. Run `sudo apt install
      libssl-dev zlib1g-dev libbz2-dev liblzma-dev libsqlite3-dev libffi-dev libncurses-dev`, then rebuild Python (for
      pyenv, `pyenv install --force VERSION`).
    fedora: >-
      This Python was compiled without a library's headers, and pip cannot add the module. Run `sudo dnf install
      openssl-devel zlib-devel bzip2-devel xz-devel sqlite-devel libffi-devel ncurses-devel`, then rebuild Python.
      Python 3.10 and later need OpenSSL 1.1.1, which is newer than that of CentOS 7.
    windows: >-
      Python cannot load its bundled DLLs. With conda, run `conda activate` first, so that `Library\bin` is on `PATH`.
      Otherwise repair the Python installation.
    default: >-
      This Python was compiled without a library's headers, and pip cannot add the module. Install those of OpenSSL,
      zlib, bzip2, xz, SQLite and libffi (on Debian or Ubuntu, `libssl-dev zlib1g-dev libbz2-dev liblzma-dev
      libsqlite3-dev libffi-dev`), then rebuild Python (for pyenv, `pyenv install --force VERSION`).
  examples:
    match:
      - "ModuleNotFoundError: No module named '_ctypes'"
      - 'WARNING: pip is configured with locations that require TLS/SSL, however the ssl module in Python is not available.'
    no_match:
      - "ModuleNotFoundError: No module named '_cffi_backend'"
      - "test_database skipped -- No module named '_sqlite3'"

- id: python.dependency-out-of-range
  title: A package refuses the installed version of another
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'ImportError: (?P<requirement>[\w.-]+[<>=!][\w.,<>=!]+) is required for a normal functioning of this module'
      - 'Numba needs NumPy (?P<version>[\d.]+) or less'
      - '(?:DistributionNotFound: The ''|VersionConflict: .{1,300}Requirement\.parse\('')(?P<requirement>[\w.-]+[<>=!~][\w.,<>=!~]+)'''
  fix:
    - fix: >-
        Run `python -m pip install` with {requirement}, in quotes, or upgrade the package that asks for it. `python -m
        pip check` lists any other conflicts.
    - fix: Run `python -m pip install --upgrade numba`, or go back with `python -m pip install "numpy=={version}.*"`.
  examples:
    match:
      - 'ImportError: tokenizers>=0.19,<0.20 is required for a normal functioning of this module, but found tokenizers==0.21.0.'
      - 'ImportError: Numba needs NumPy 1.26 or less. Got NumPy 2.0.'
    no_match:
      - "pkg_resources.DistributionNotFound: The 'demo' distribution was not found"
      - 'Requirement already satisfied: tokenizers>=0.19'

- id: python.unix-only-module
  title: The code uses a module that Windows lacks
  category: configuration
  priority: specific
  audience: setup
  match: "Error: No module named '(?P<module>fcntl|termios|pwd|grp|resource)'$"
  fix: >-
    {module} is part of Python on Linux and macOS only, and pip cannot add it. Run the program under WSL or Docker, or
    use a release or alternative that supports Windows (`waitress` for Gunicorn). In your own code, import it only
    where `sys.platform != "win32"`.
  examples:
    match:
      - "ModuleNotFoundError: No module named 'fcntl'"
    no_match:
      - "ModuleNotFoundError: No module named 'resources'"

- id: python.wrong-distribution
  title: A package of a similar name is installed
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - "(?P<jwt>module 'jwt' has no attribute '(?:encode|decode|ExpiredSignatureError)')"
      - "(?P<serial>module 'serial' has no attribute 'Serial')"
      - "(?P<whisper>module 'whisper' has no attribute 'load_model')"
      - "(?P<ffmpeg>module 'ffmpeg' has no attribute '(?:input|probe|Error)')"
      - "(?P<fitz>module 'fitz' has no attribute 'open')"
  fix:
    - fix: >-
        The `jwt` package hides PyJWT. Run `python -m pip uninstall jwt PyJWT`, then `python -m pip install PyJWT`.
        Also rename any `jwt.py` of yours.
      when: {captures: {jwt: '.+'}}
    - fix: >-
        The `serial` package hides pySerial. Run `python -m pip uninstall serial pyserial`, then `python -m pip
        install pyserial`. Also rename any `serial.py` of yours.
      when: {captures: {serial: '.+'}}
    - fix: >-
        Run `python -m pip uninstall whisper`, then `python -m pip install openai-whisper`. Also rename any
        `whisper.py` of yours.
      when: {captures: {whisper: '.+'}}
    - fix: >-
        Run `python -m pip uninstall ffmpeg python-ffmpeg ffmpeg-python`, then `python -m pip install ffmpeg-python`.
      when: {captures: {ffmpeg: '.+'}}
    - fix: >-
        The `fitz` package hides PyMuPDF. Run `python -m pip uninstall fitz`, then `python -m pip install
        --force-reinstall PyMuPDF`.
      when: {captures: {fitz: '.+'}}
  examples:
    match:
      - "AttributeError: module 'jwt' has no attribute 'encode'"
      - "AttributeError: module 'serial' has no attribute 'Serial'"
      - "AttributeError: module 'whisper' has no attribute 'load_model'"
      - "AttributeError: module 'ffmpeg' has no attribute 'input'"
      - "AttributeError: module 'fitz' has no attribute 'open'"
    no_match:
      - "AttributeError: module 'jwt' has no attribute 'PyJWKClient'"
      - "ModuleNotFoundError: No module named 'jwt'"

- id: python.event-loop-running
  title: An event loop is already running
  category: configuration
  audience: setup
  match: 'RuntimeError: (?:asyncio\.run\(\) cannot be called from a running event loop|This event loop is already running)'
  fix: >-
    Notebooks and async servers already run a loop. There, write `await main()` in place of `asyncio.run(main())`, or
    use the library's async interface. Otherwise run the code as a script, or in another thread.
  examples:
    match:
      - 'RuntimeError: asyncio.run() cannot be called from a running event loop'
    no_match:
      - 'RuntimeError: This event loop is already closed, not running'
      - 'RuntimeError: Event loop is closed'

- id: python.sqlite-too-old
  title: Python's SQLite is too old
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'Your system has an unsupported version of sqlite3'
      - 'SQLite [\d.]+ or later is required'
  fix: >-
    Python uses the system's SQLite. Move to a newer system or base image, or to a Python from conda or uv, which
    bring their own. On Linux you can also install `pysqlite3-binary` and, before other imports, set
    `sys.modules["sqlite3"] = __import__("pysqlite3")`.
  examples:
    match:
      - 'RuntimeError: Your system has an unsupported version of sqlite3. Chroma requires sqlite3 >= 3.35.0.'
    no_match:
      - 'To use SQLite, Python 3.8 or later is required'
      - 'SQLite version 3.45.1'
