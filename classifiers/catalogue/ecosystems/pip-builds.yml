# What pip lacks when it has to compile a package.

- id: pip.needs-rust
  title: The package has no wheel here and needs Rust to build
  category: missing-dependency
  priority: exact
  audience: setup
  match: 'can''t find Rust compiler|Cargo, the Rust package manager, is not installed'
  fix: >-
    pip found no wheel for this Python and platform, and building the package needs Rust. First run `python
    -m pip install --upgrade pip` and try a newer release of the package, or an older Python that it has
    wheels for. To build it, install Rust with rustup and open a new shell so that `cargo` is on `PATH`.
  examples:
    match:
      - "error: can't find Rust compiler"
    no_match:
      - "We can't find Rust sources, so won't find Rust compiler flags"
      - 'Compiling pyo3 v0.22.0'

- id: pip.needs-msvc
  title: The package needs Microsoft's C++ compiler
  category: missing-dependency
  priority: exact
  audience: setup
  match: 'Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required|error: Unable to find vcvarsall\.bat'
  fix: >-
    pip found no wheel for this Python and is compiling the package. Install the Microsoft C++ Build Tools
    with the "Desktop development with C++" workload, which includes the Windows SDK, and retry in a new
    terminal. To avoid compiling, use a newer release of the package, or an older 64-bit Python for which it
    has wheels.
  examples:
    match:
      - 'error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools"'
    no_match:
      - 'Microsoft Visual C++ Redistributable is required at run time'
      - 'Microsoft (R) C/C++ Optimizing Compiler Version 19.40'

- id: pip.needs-compiler
  title: The package needs a C compiler
  category: missing-dependency
  priority: exact
  audience: setup
  match:
    any:
      - 'command ''(?:[\w/.-]{0,60})(?:gcc|g\+\+|cc|c\+\+|clang(?:\+\+)?)(?:-\d+)?'' failed: No such file or directory'
      - 'unable to execute ''[\w/.-]{0,60}(?:gcc|g\+\+|cc|clang)'': No such file or directory'
  fix:
    fedora: >-
      pip found no wheel and is compiling the package. Run `sudo dnf install gcc gcc-c++ python3-devel`, or
      use a release that has a wheel for your Python.
    alpine: >-
      pip found no wheel for Alpine and is compiling the package. Run `apk add build-base python3-dev`, or
      use a Debian-based image, for which more wheels exist.
    macos: >-
      pip found no wheel and is compiling the package. Run `xcode-select --install`, or use a release that
      has a wheel for your Python.
    default: >-
      pip found no wheel and is compiling the package, but the compiler is not installed. Install `gcc`,
      `g++` and Python's headers (`build-essential` and `python3-dev` on Debian or Ubuntu; slim images lack
      them), or use a release that has a wheel for your Python.
  examples:
    match:
      - "error: command 'gcc' failed: No such file or directory"
      - "error: command 'x86_64-linux-gnu-gcc' failed: No such file or directory"
    no_match:
      - "error: command 'swig' failed: No such file or directory"
      - "error: command 'gcc' failed with exit status 1"

- id: pip.needs-libpq
  title: The PostgreSQL client's development files are missing
  category: missing-dependency
  priority: exact
  audience: setup
  match: 'pg_config executable not found|Can''t find the ''libpq-fe\.h header'
  fix:
    debian: >-
      Building the driver needs `pg_config`. Run `sudo apt install libpq-dev`. For Python, `python -m pip install
      psycopg2-binary` needs no build.
    fedora: >-
      Building the driver needs `pg_config`. Run `sudo dnf install libpq-devel`. For Python, `python -m pip install
      psycopg2-binary` needs no build.
    macos: >-
      Building the driver needs `pg_config`. Run `brew install libpq`, and add its `bin` folder to `PATH`. For Python,
      `python -m pip install psycopg2-binary` needs no build.
    windows: >-
      Building the driver needs `pg_config`. Add PostgreSQL's `bin` folder to `PATH`. For Python, `python -m pip
      install psycopg2-binary` needs no build.
    default: >-
      Building the driver needs `pg_config`. Install PostgreSQL's development files (`libpq-dev` on Debian or Ubuntu).
      For Python, `python -m pip install psycopg2-binary` needs no build.
  examples:
    match:
      - 'Error: pg_config executable not found.'
    no_match:
      - 'Can find the libpq-fe.h header: yes'
      - 'checking for pg_config... /usr/bin/pg_config'

- id: pip.needs-mysql-client
  title: The MySQL client's development files are missing
  category: missing-dependency
  priority: exact
  audience: setup
  match: '(?:OSError|EnvironmentError): (?:mysql|mariadb)_config not found|Specify MYSQLCLIENT_CFLAGS and MYSQLCLIENT_LDFLAGS|Exception: Can not find valid pkg-config name'
  fix:
    debian: >-
      `mysqlclient` compiles against the MySQL or MariaDB client. Run `sudo apt install pkg-config
      default-libmysqlclient-dev build-essential python3-dev`.
    fedora: >-
      `mysqlclient` compiles against the MySQL or MariaDB client. Run `sudo dnf install pkgconf
      mariadb-connector-c-devel`.
    default: >-
      `mysqlclient` compiles against the MySQL or MariaDB client. Install `pkg-config`, which finds it, and the
      client's development files (`default-libmysqlclient-dev` on Debian or Ubuntu).
    macos: >-
      Run `brew install mysql-client pkg-config` and `export PKG_CONFIG_PATH="$(brew --prefix
      mysql-client)/lib/pkgconfig"`, then repeat the install.
  examples:
    match:
      - 'Exception: Can not find valid pkg-config name.'
      - 'OSError: mysql_config not found'
    no_match:
      - '/bin/sh: 1: mysql_config not found, trying pkg-config'
      - 'Trying pkg-config --exists mysqlclient'

- id: pip.no-wheel-for-python
  title: pip is compiling a package that has no wheel for this Python
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - 'ERROR: (?:Unknown compiler\(s\)|Dependency "OpenBLAS" not found|Could not (?:parse vswhere\.exe output|find .{1,100}vswhere\.exe))'
      - 'NumPy requires GCC >=|No (?:BLAS/LAPACK|lapack/blas) (?:libraries|resources) found'
  when: {present: ['(?i)\b(?:numpy|scipy|pandas|matplotlib|contourpy|scikit[-_]\w+)-[\d.]+\.(?:tar\.gz|zip)|pip-install-\w+[/\\]+(?:numpy|scipy|pandas|matplotlib|contourpy|scikit)']}
  fix: >-
    pip fell back to compiling because this release has no wheel for your Python or platform, usually as the
    Python is newer than the pinned release. Upgrade or unpin the package (NumPy needs 1.26 for Python 3.12
    and 2.1 for 3.13), or use an older 64-bit Python. `--only-binary :all:` makes pip choose a release with
    a wheel. To compile it anyway, install C, C++ and, for SciPy, Fortran compilers and OpenBLAS.
  links:
    - https://docs.astral.sh/uv/reference/troubleshooting/build-failures
  examples:
    match:
      - |
        Downloading numpy-1.26.4.tar.gz (15.8 MB)
        ..\meson.build:1:0: ERROR: Unknown compiler(s): [['icl'], ['cl'], ['cc'], ['gcc']]
    no_match:
      - 'meson.build:1:0: ERROR: Unknown compiler(s): [[''cc''], [''gcc'']]'

- id: pip.pinned-release-not-built
  title: pip had to compile a package that usually comes as a wheel
  category: version-mismatch
  audience: setup
  match:
    any:
      - '(?:Failed building wheel for|Could not build wheels for|Failed to build `?)\s?(?P<distribution>[\w-]+)'
  when:
    captures:
      distribution: '(?i)numpy|scipy|pandas|matplotlib|scikit[-_](?:learn|image)|pillow|lxml|grpcio(?:[-_]tools)?|tokenizers|sentencepiece|spacy|blis|thinc|numba|llvmlite|pydantic[-_]core|aiohttp|yarl|multidict|frozenlist|greenlet|gevent|cffi|cryptography|pyzmq|pyarrow|h5py|opencv[-_]python(?:[-_]headless)?|pygame|psycopg2[-_]binary|orjson|tiktoken|pyyaml|markupsafe|onnx'
  fix:
    - fix: >-
        {distribution} publishes wheels, so pip compiles it only when the chosen release has none for your Python or
        platform. Upgrade pip and unpin it, or use an older Python, from the time of that release.
      check: pip downloaded a `.tar.gz` of it, not a `.whl`
  examples:
    match:
      - 'ERROR: Failed building wheel for numpy'
    no_match:
      - 'ERROR: Failed building wheel for numpy-stl'

- id: pipx.pinned-release-not-built
  title: A dependency has no wheel here and did not build
  category: version-mismatch
  audience: setup
  match: 'pip seemed to fail to build packages?:'
  when: {absent: 'fatal error: \S+\.h|Microsoft Visual C\+\+|failed: No such file'}
  supersedes: [pip.externally-managed]
  fix:
    - fix: >-
        The release named on the next line has no wheel for this Python, usually because it is pinned and older than
        the Python. Install with an older Python, from the time of that release: `pipx install --python python3.X`.
  links: ['https://github.com/myshell-ai/OpenVoice/issues/407']
  examples:
    match:
      - |
        pip seemed to fail to build package:
            demo==1.2.0
    no_match:
      - |
        pip seemed to fail to build package:
            demo
        demo.c:1:10: fatal error: zlib.h: No such file or directory

- id: pip.needs-library-headers
  title: The package has no wheel here and lacks its libraries
  category: missing-dependency
  priority: exact
  audience: setup
  match:
    any:
      - '(?P<pillow>The headers or library files could not be found for (?:jpeg|zlib))|(?P<lxml>make sure the libxml2 and libxslt development packages are installed)'
      - "(?P<gdal>A GDAL API version must be specified|No such file or directory: 'gdal-config')"
  fix:
    - fix: >-
        Building this needs GDAL's development files (`libgdal-dev` on Debian or Ubuntu, `gdal` from Homebrew).
        Current Fiona and Rasterio releases have wheels that need none, and conda-forge has all of them.
      when: {captures: {gdal: '.+'}}
    - fix: >-
        pip found no Pillow wheel for your Python. Upgrade pip and unpin Pillow, or use an older Python. To compile
        it, install the JPEG and zlib headers (`libjpeg-dev` and `zlib1g-dev` on Debian or Ubuntu).
      when: {captures: {pillow: '.+'}}
    - fix: >-
        pip found no lxml wheel for your Python. Upgrade pip and unpin lxml, or use an older Python. To compile it,
        install its libraries' headers (`libxml2-dev` and `libxslt1-dev` on Debian or Ubuntu).
      when: {captures: {lxml: '.+'}}
  examples:
    match:
      - 'The headers or library files could not be found for jpeg,'
      - 'Error: Please make sure the libxml2 and libxslt development packages are installed.'
      - 'ERROR: A GDAL API version must be specified. Provide a path to gdal-config'
    no_match:
      - "FileNotFoundError: No such file or directory: 'config/gdal.ini'"
      - 'Building against libxml2 2.9.14 and libxslt 1.1.35'
