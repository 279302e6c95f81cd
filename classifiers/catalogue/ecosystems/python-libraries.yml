# Releases of widely used Python libraries that broke their dependents.

- id: numpy.binary-incompatible
  title: A compiled package does not match the installed NumPy
  category: version-mismatch
  priority: exact
  audience: known-bug
  match:
    any:
      - 'A module that was compiled using NumPy 1\.x cannot be run in|numpy\.dtype size changed, may indicate binary incompatibility\. Expected 96 from C header, got 88'
      - 'AttributeError: _ARRAY_API not found|module compiled against ABI version 0x1000009|RuntimeError: Numpy is not available'
  supersedes: [numpy.built-for-other-version]
  fix: >-
    NumPy 2.0 changed its binary interface, and a package here was built for NumPy 1. Upgrade the package
    that the traceback imports, or go back with `python -m pip install "numpy<2"` (possible up to Python
    3.12). If you build the extension, rebuild it against NumPy 2, with pybind11 2.12 or later.
  links:
    - https://numpy.org/doc/2.0/numpy_2_0_migration_guide.html
  examples:
    match:
      - 'A module that was compiled using NumPy 1.x cannot be run in'
      - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
    no_match:
      - 'RuntimeWarning: numpy.dtype size changed, may indicate binary incompatibility. Expected 96, got 88 from PyObject in the C header'
      - 'Successfully installed numpy-2.0.0'

- id: numpy.built-for-other-version
  title: A compiled package was built for another NumPy
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'ValueError: numpy\.(?:ndarray|ufunc|dtype) (?:size changed|has the wrong size)|module compiled against API version 0x|numpy\._?core\.multiarray failed to import'
      - 'No module named ''numpy\._core'
  fix: >-
    A package or saved file was made with a newer NumPy than the installed one. Run `python -m pip install
    --upgrade numpy`. If NumPy must stay, or is already 2.x, upgrade or rebuild the failing package against
    it: `python -m pip install --force-reinstall --no-cache-dir --no-deps PACKAGE`.
  links:
    - https://numpy.org/doc/1.24/user/troubleshooting-importerror.html
  examples:
    match:
      - 'ValueError: numpy.ndarray size changed, may indicate binary incompatibility. Expected 88 from C header, got 80 from PyObject'
    no_match:
      - "ModuleNotFoundError: No module named 'numpy.core.demo'"
      - 'RuntimeWarning: numpy.ufunc size changed, may indicate binary incompatibility.'

- id: numpy.removed-alias
  title: NumPy 1.24 removed np.int, np.float and their kin
  category: version-mismatch
  priority: exact
  audience: code
  match: 'module ''numpy'' has no attribute ''(?P<name>int|float|bool|object|str|complex)'''
  fix: >-
    NumPy 1.24 removed `np.{name}`. Replace it with the built-in `{name}`, which behaves the same. If the
    use is in a dependency, upgrade that package, or run `python -m pip install "numpy<1.24"` (possible up
    to Python 3.11).
  links: ['https://numpy.org/devdocs/release/1.24.0-notes']
  examples:
    match:
      - 'AttributeError: module ''numpy'' has no attribute ''float''.'
    no_match:
      - 'AttributeError: module ''numpy'' has no attribute ''arrray'''

- id: numpy.removed-in-2
  title: The code uses a name that NumPy 2 removed
  category: version-mismatch
  priority: exact
  audience: code
  match:
    any:
      - 'was removed (?:in the NumPy 2\.0 release|from the ndarray class in NumPy 2\.0)'
      - 'module ''numpy'' has no attribute ''(?:bool8|product|cumproduct|alltrue|sometrue|NAN|object0|int0|VisibleDeprecationWarning|ComplexWarning|trapz|in1d|row_stack)'''
      - 'cannot import name ''(?:NaN|Inf|float_|ComplexWarning)'' from ''numpy|No module named ''numpy\.lib\.(?:function_base|arraysetops|arraypad)'''
      - 'PyArray_Descr.{0,60}no member named ''(?:elsize|subarray|fields|names|f)''|no member named ''(?:elsize|subarray)'' in ''\w* ?_PyArray_Descr'
  fix: >-
    NumPy 2 removed many old names. Use the current ones, such as `np.nan`, `np.inf`, `np.float64`,
    `np.prod` and, in C, `PyDataType_ELSIZE`; `ruff check --select NPY201` finds most. If the use is in a
    dependency, upgrade that package, or run `python -m pip install "numpy<2"` (possible up to Python 3.12).
  links:
    - https://docs.astral.sh/ruff/rules/numpy2-deprecation
    - https://numpy.org/doc/2.0/numpy_2_0_migration_guide.html
  examples:
    match:
      - 'AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead.'
      - "ImportError: cannot import name 'NaN' from 'numpy'"
    no_match:
      - "AttributeError: module 'numpy' has no attribute 'products'"
      - 'DeprecationWarning: `product` is deprecated as of NumPy 1.25.0, and will be removed in NumPy 2.0.'

- id: numpy.distutils-removed
  title: numpy.distutils does not exist on Python 3.12
  category: version-mismatch
  priority: exact
  audience: setup
  match: 'No module named ''numpy\.distutils'
  fix: >-
    NumPy has no `numpy.distutils` on Python 3.12 or later. Use a newer release of the package that is being
    built, or Python 3.11 with `setuptools<60`. The real repair is to build with meson-python or
    scikit-build-core.
  examples:
    match:
      - "ModuleNotFoundError: No module named 'numpy.distutils'"
    no_match:
      - "ModuleNotFoundError: No module named 'numpy_distutils'"
      - '`numpy.distutils` is deprecated since NumPy 1.23.0'

- id: numpy.broken-install
  title: NumPy's compiled part cannot be loaded
  category: missing-dependency
  priority: broad
  audience: setup
  match: 'Importing the numpy [cC]-extensions failed|No module named ''numpy\._?core\._multiarray_umath'''
  fix: >-
    This NumPy was probably installed for another Python version or platform. Unset `PYTHONPATH`, activate
    the right environment, and run `python -m pip install --force-reinstall numpy` with the interpreter that
    fails. When you bundle it, as for AWS Lambda, install it for the target's Python and processor. If the
    "Original error" names a shared library, install that instead.
  links:
    - https://numpy.org/doc/1.24/user/troubleshooting-importerror.html
  examples:
    match:
      - 'Importing the numpy C-extensions failed. This error can happen for'
    no_match:
      - 'Importing the numpy test extensions failed, skipping them'
      - 'import numpy'

- id: numpy.headers-not-found
  title: The compiler cannot find NumPy's headers
  category: configuration
  priority: exact
  audience: code
  match: '(?:fatal error|Cannot open include file): ''?numpy/\w+\.h'
  fix: >-
    NumPy's headers live inside its Python package. Add `include_dirs=[numpy.get_include()]` to the `Extension` in
    `setup.py`, and `numpy` to the build requirements.
  examples:
    match:
      - 'demo.c:10:10: fatal error: numpy/arrayobject.h: No such file or directory'
    no_match:
      - 'demo_numpy.c:10:10: fatal error: zlib.h: No such file or directory'
      - '#include <numpy/arrayobject.h>'

- id: protobuf.python-runtime-mismatch
  title: Generated protobuf code does not match the runtime
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - '(?P<old_code>Descriptors can ?not be created directly)'
      - '(?P<new_code>cannot import name ''(?:builder|runtime_version)'' from ''google\.protobuf|Detected (?:incompatible|mismatched) Protobuf Gencode/Runtime)'
      - "'MessageFactory' object has no attribute '(?P<prototype>GetPrototype)'"
  fix:
    - fix: >-
        The `_pb2.py` files are too old for protobuf 4.21 or later. Regenerate them with `protoc` 3.19 or later, or
        upgrade the package that ships them. Until then, run `python -m pip install "protobuf<3.21"`.
      audience: known-bug
      when: {captures: {old_code: '.+'}}
    - fix: >-
        protobuf 6 removed `GetPrototype`. Upgrade the package that calls it, or run `python -m pip install
        "protobuf<6"`.
      audience: known-bug
      when: {captures: {prototype: '.+'}}
    - fix: >-
        The `_pb2.py` files come from a newer `protoc` than the installed runtime. Run `python -m pip install
        --upgrade protobuf`, or regenerate them with the `protoc` that matches it.
      when: {captures: {new_code: '.+'}}
  examples:
    match:
      - 'TypeError: Descriptors cannot be created directly.'
      - "ImportError: cannot import name 'builder' from 'google.protobuf.internal'"
    no_match:
      - "ImportError: cannot import name 'demo_pb2' from 'google.protobuf'"
      - 'Collecting protobuf'

- id: urllib3.version-2
  title: urllib3 2 does not fit this environment
  category: version-mismatch
  priority: exact
  audience: known-bug
  match:
    any:
      - 'ImportError: urllib3 v2(?:\.0)? only supports OpenSSL'
      - 'cannot import name ''(?:DEFAULT_CIPHERS|appengine)'' from ''urllib3|unexpected keyword argument ''method_whitelist''|No module named ''urllib3\.packages\.six'
  fix: >-
    urllib3 2.0 needs OpenSSL 1.1.1 and dropped several old APIs. For now, run `python -m pip install
    "urllib3<2"`. The real repair is to upgrade the package that fails, or, if the message names OpenSSL, to
    use a Python built with a current one.
  examples:
    match:
      - "ImportError: urllib3 v2 only supports OpenSSL 1.1.1+, currently the 'ssl' module is compiled with 'OpenSSL 1.0.2k-fips'."
    no_match:
      - "ImportError: cannot import name 'Retry' from 'urllib3'"
      - 'NotOpenSSLWarning: urllib3 v2 only supports OpenSSL 1.1.1+'

- id: flask.dependency-too-new
  title: Jinja2, MarkupSafe, Werkzeug or itsdangerous is too new
  category: version-mismatch
  priority: exact
  audience: known-bug
  match:
    any:
      - "cannot import name '(?:soft_unicode' from '(?P<package>markupsafe)|(?:escape|Markup|contextfilter|contextfunction|environmentfilter)' from '(?P<package>jinja2)|json' from '(?P<package>itsdangerous))"
      - "cannot import name '(?:url_quote|url_encode|url_decode|url_parse|safe_str_cmp)' from '(?P<package>werkzeug)"
  fix:
    - fix: >-
        MarkupSafe 2.1 removed `soft_unicode`, which Jinja2 2.x imports. Upgrade Jinja2 to 3 along with whatever pins
        it, or run `python -m pip install "markupsafe==2.0.1"`.
      when: {captures: {package: 'markupsafe'}}
    - fix: >-
        Jinja2 3.1 removed these names; `escape` and `Markup` now come from `markupsafe`. Upgrade the package that
        imports them (often Flask, Sphinx or MkDocs), or run `python -m pip install "jinja2<3.1"`.
      when: {captures: {package: 'jinja2'}}
    - fix: >-
        Werkzeug 3.0 removed its URL helpers, and 2.1 `safe_str_cmp`. Upgrade Flask and its extensions together, or
        pin the Werkzeug that they were written for: `python -m pip install "werkzeug<3"` (`<2.1` for `safe_str_cmp`).
      when: {captures: {package: 'werkzeug'}}
    - fix: >-
        itsdangerous 2.1 removed `json`, which Flask 1 imports. Upgrade Flask, or run `python -m pip install
        "itsdangerous<2.1"`.
      when: {captures: {package: 'itsdangerous'}}
  examples:
    match:
      - 'ImportError: cannot import name ''soft_unicode'' from ''markupsafe'''
      - 'ImportError: cannot import name ''url_quote'' from ''werkzeug.urls'''
    no_match:
      - 'ImportError: cannot import name ''app'' from ''server'''

- id: pydantic.major-version
  title: The code is written for the other major version of Pydantic
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<old_name>`BaseSettings` has been moved to the `pydantic-settings`|PydanticImportError: `[^`]+` has been removed in V2|If you use `@root_validator` with pre=False)'
      - "(?P<new_name>cannot import name '(?:field_validator|model_validator|TypeAdapter|RootModel|computed_field|field_serializer)' from 'pydantic')"
  fix:
    - fix: >-
        This name came in Pydantic 2, and version 1 is installed. Run `python -m pip install --upgrade "pydantic>=2"`.
      when: {captures: {new_name: '.+'}}
    - fix: >-
        This code is for Pydantic 1. Upgrade the package that holds it, or run `python -m pip install "pydantic<2"`.
        In your own code, install `pydantic-settings` and import `BaseSettings` from `pydantic_settings`.
      audience: known-bug
      when: {captures: {old_name: '.+'}}
  examples:
    match:
      - 'pydantic.errors.PydanticImportError: `BaseSettings` has been moved to the `pydantic-settings` package.'
      - "ImportError: cannot import name 'field_validator' from 'pydantic'"
    no_match:
      - "ImportError: cannot import name 'BaseModel' from 'pydantic'"
      - 'PydanticDeprecatedSince20: The `dict` method is deprecated'

- id: pyopenssl.cryptography-mismatch
  title: pyOpenSSL is too old for the installed cryptography
  category: version-mismatch
  priority: exact
  audience: setup
  match: 'module ''lib'' has no attribute ''(?:X509_V_FLAG_\w+|OpenSSL_add_all_algorithms|GEN_EMAIL|SSL_ST_INIT)'''
  fix: >-
    A newer `cryptography` was installed beside an old pyOpenSSL. Run `python -m pip install --upgrade
    pyOpenSSL cryptography`. If pip itself now fails this way, work in a fresh virtual environment (`python3
    -m venv .venv`), which sees neither copy.
  examples:
    match:
      - 'AttributeError: module ''lib'' has no attribute ''X509_V_FLAG_CB_ISSUER_CHECK'''
    no_match:
      - 'AttributeError: module ''lib'' has no attribute ''helper'''

- id: huggingface.unknown-architecture
  title: Transformers is too old for this model
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'but Transformers does not recognize this architecture'
  fix: >-
    The model is newer than your `transformers`. Run `python -m pip install --upgrade transformers`; the
    model's `config.json` states the version that wrote it. A very new model may need the development
    version that its model card names.
  examples:
    match:
      - 'ValueError: The checkpoint you are trying to load has model type `demo` but Transformers does not recognize this architecture.'
    no_match:
      - 'if "but Transformers does not recognize this architecture" in str(error):'
      - 'Some weights of the model checkpoint were not used'

- id: huggingface.gated-model
  title: The model needs access and a login
  category: permissions
  priority: specific
  audience: setup
  match: 'GatedRepoError: (?!#)|You are trying to access a gated repo'
  fix: >-
    Request access on the model's page, then log in with a token from the same account: `hf auth login`
    (formerly `huggingface-cli login`), or set `HF_TOKEN`.
  examples:
    match:
      - 'OSError: You are trying to access a gated repo.'
    no_match:
      - 'except GatedRepoError: # try the mirror'
      - 'Login successful'

- id: ros.wrong-python
  title: The ROS build uses a Python that lacks its tools
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - "Unable to find either executable 'empy' or Python module 'em'"
      - "No module named '(?:catkin_pkg|em|ament_package)'"
      - "(?P<empy>module 'em' has no attribute) '(?:Interpreter|BUFFERED_OPT|RAW_OPT)'"
  fix:
    - fix: >-
        This ROS release needs EmPy 3. Run `python -m pip uninstall em empy`, then `python -m pip install
        empy==3.3.4`; the package named `em` is something else.
      when: {captures: {empy: '.+'}}
    - fix: >-
        CMake has probably picked a conda or virtual environment's Python. Deactivate it, source ROS's `setup.bash`,
        delete the build folder and build again, or pass `-DPYTHON_EXECUTABLE=/usr/bin/python3` (`Python3_EXECUTABLE`
        in ROS 2). To stay in the environment, install `empy==3.3.4`, `catkin_pkg` and `lark` there.
      fallback: true
  links: ['https://github.com/ouster-lidar/ouster-ros/issues/285']
  examples:
    match:
      - "ModuleNotFoundError: No module named 'catkin_pkg'"
      - "AttributeError: module 'em' has no attribute 'BUFFERED_OPT'"
    no_match: ["ModuleNotFoundError: No module named 'emoji'"]

- id: django.not-migrated
  title: The database lacks a table
  category: configuration
  priority: broad
  audience: setup
  match: 'django\.db\.utils\.(?:OperationalError: no such table|ProgrammingError: relation "\w+" does not exist)'
  fix: >-
    Run `python manage.py migrate`, after `makemigrations APP` if the model is new. If `migrate` itself fails this
    way, some code queries the database at import time: move that query into a function.
  examples:
    match:
      - 'django.db.utils.OperationalError: no such table: auth_user'
    no_match:
      - 'django.db.utils.ProgrammingError: column "name" of relation "shop_book" does not exist'
      - 'django.db.utils.OperationalError: database is locked'

- id: huggingface.hub-unreachable
  title: The model could not be downloaded
  category: network
  audience: setup
  match: 'OSError: We couldn''t connect to ''\S+'' to load (?:this file|the files)'
  fix: >-
    Check the connection and `HTTPS_PROXY`, and that `HF_HUB_OFFLINE` is not set. Where the hub is blocked, set
    `HF_ENDPOINT` to a mirror that you trust, or download the model elsewhere and pass its folder. If you meant a
    local folder, check its path.
  examples:
    match:
      - "OSError: We couldn't connect to 'https://example.com' to load this file, couldn't find it in the cached files"
    no_match:
      - "Warning: we couldn't connect to load this file (OSError), using the cache"
      - 'Downloading config.json: 100%'
