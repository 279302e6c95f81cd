# Names that widely used Python libraries removed, with their successors.

- id: django.removed-name
  title: The code was written for an older Django
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - '(?P<in_4>cannot import name ''(?:(?:force|smart)_text'' from ''django\.utils\.encoding|u[n]?gettext\w*'' from ''django\.utils\.translation|url'' from ''django\.conf\.urls)'')'
      - '(?P<in_3>cannot import name ''(?:six'' from ''django\.utils|python_2_unicode_compatible'' from ''django\.utils\.encoding|render_to_response'' from ''django\.shortcuts)''|No module named ''django\.utils\.six'')'
      - '(?P<in_5>cannot import name ''utc'' from ''django\.utils\.timezone''|module ''django\.utils\.timezone'' has no attribute ''utc'')'
  fix:
    - fix: >-
        Django 4.0 removed it. Use `django.urls.re_path` for `url`, `force_str` and `smart_str` for the `_text` names,
        and `gettext` for `ugettext`. If a dependency makes the call, upgrade it, or run `python -m pip install
        "django<4"`.
      when: {captures: {in_4: '.+'}}
    - fix: >-
        Django 3.0 removed its Python 2 helpers and `render_to_response`. Import from the `six` package, and use
        `render`. If a dependency makes the call, upgrade it, or run `python -m pip install "django<3"`.
      when: {captures: {in_3: '.+'}}
    - fix: >-
        Django 5.0 removed `timezone.utc`. Use `datetime.timezone.utc`. If a dependency makes the call, upgrade it, or
        run `python -m pip install "django<5"`.
      when: {captures: {in_5: '.+'}}
  examples:
    match:
      - "ImportError: cannot import name 'url' from 'django.conf.urls'"
      - "ImportError: cannot import name 'six' from 'django.utils'"
      - "AttributeError: module 'django.utils.timezone' has no attribute 'utc'"
    no_match:
      - "ImportError: cannot import name 'urls' from 'django.conf.urls'"
      - "ImportError: cannot import name 'Book' from 'shop.models'"

- id: scipy.removed-name
  title: The code was written for an older SciPy
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<in_1_13>cannot import name ''tri[ul]?'' from ''scipy\.linalg|cannot import name ''(?:gaussian|hann|kaiser|hamming|blackman)'' from ''scipy\.signal''|module ''scipy\.signal'' has no attribute ''(?:gaussian|hann|kaiser|hamming|blackman)'')'
      - '(?P<in_1_14>cannot import name ''(?:simps|trapz|cumtrapz)'' from ''scipy\.integrate''|module ''scipy\.integrate'' has no attribute ''(?:simps|trapz|cumtrapz)'')'
      - '(?P<in_1_16>cannot import name ''_lazywhere'' from ''scipy\._lib)'
      - '(?P<image>cannot import name ''im(?:read|save|resize)'' from ''scipy\.misc''|module ''scipy\.misc'' has no attribute ''(?:im(?:read|save|resize)|toimage)'')'
  fix:
    - fix: >-
        SciPy 1.13 removed it. Take `triu` and `tril` from NumPy, and window functions from `scipy.signal.windows`. If
        a dependency makes the call, upgrade it, or run `python -m pip install "scipy<1.13"`. Gensim is fixed from
        4.3.3.
      audience: code
      when: {captures: {in_1_13: '.+'}}
    - fix: >-
        SciPy 1.14 removed the short names. Use `simpson`, `trapezoid` and `cumulative_trapezoid`. If a dependency
        makes the call, upgrade it, or run `python -m pip install "scipy<1.14"`.
      audience: code
      when: {captures: {in_1_14: '.+'}}
    - fix: >-
        SciPy 1.16 removed a private helper that statsmodels used. Upgrade statsmodels to 0.14.5 or later, or run
        `python -m pip install "scipy<1.16"`.
      audience: known-bug
      when: {captures: {in_1_16: '.+'}}
    - fix: >-
        The image functions of `scipy.misc` have been gone since SciPy 1.3. Use `imageio.imread` and
        `imageio.imwrite`, and Pillow's `Image.fromarray(array).resize(size)`.
      audience: code
      when: {captures: {image: '.+'}}
  examples:
    match:
      - "ImportError: cannot import name 'triu' from 'scipy.linalg'"
      - "ImportError: cannot import name 'simps' from 'scipy.integrate'"
      - "ImportError: cannot import name '_lazywhere' from 'scipy._lib._util'"
      - "AttributeError: module 'scipy.misc' has no attribute 'imread'"
    no_match:
      - "ImportError: cannot import name 'solve' from 'scipy.signal'"
      - "ImportError: cannot import name 'solve' from 'demo.linalg'"

- id: sklearn.removed-name
  title: The code was written for an older scikit-learn
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<old_module>No module named ''sklearn\.(?:cross_validation|grid_search|externals\.(?:joblib|six))''|cannot import name ''(?:joblib|six)'' from ''sklearn\.externals'')'
      - '(?P<in_1_2>Vectorizer'' object has no attribute ''get_feature_names''|cannot import name ''plot_(?:confusion_matrix|roc_curve)'' from ''sklearn\.metrics'')'
      - "(?P<tags>'super' object has no attribute '__sklearn_tags__')"
  fix:
    - fix: >-
        scikit-learn removed these modules by 0.23. Use `sklearn.model_selection` for `cross_validation` and
        `grid_search`, and install and import `joblib` and `six` directly.
      audience: code
      when: {captures: {old_module: '.+'}}
    - fix: >-
        scikit-learn 1.2 removed it. Use `get_feature_names_out`, `ConfusionMatrixDisplay` or `RocCurveDisplay`. If a
        dependency makes the call, upgrade it, or run `python -m pip install "scikit-learn<1.2"`.
      audience: code
      when: {captures: {in_1_2: '.+'}}
    - fix: >-
        scikit-learn 1.6 changed how estimators declare their tags. Upgrade the estimator's package (XGBoost needs
        2.1.4), or run `python -m pip install "scikit-learn<1.6"`.
      audience: known-bug
      when: {captures: {tags: '.+'}}
  examples:
    match:
      - "ModuleNotFoundError: No module named 'sklearn.cross_validation'"
      - "AttributeError: 'CountVectorizer' object has no attribute 'get_feature_names'"
      - "AttributeError: 'super' object has no attribute '__sklearn_tags__'"
    no_match:
      - "AttributeError: 'Pipeline' object has no attribute 'get_feature_names'"
      - "ModuleNotFoundError: No module named 'sklearn'"

- id: tensorflow.older-api
  title: The code was written for an older TensorFlow or Keras
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - "(?P<version_1>module 'tensorflow' has no attribute '(?:placeholder|Session|InteractiveSession|ConfigProto|GPUOptions|GraphDef|get_default_graph|reset_default_graph|variable_scope|get_variable|global_variables_initializer|set_random_seed|random_normal|random_uniform|truncated_normal|gfile|app|flags|logging|log)')"
      - '(?P<contrib>module ''tensorflow'' has no attribute ''contrib''|No module named ''tensorflow\.contrib)'
      - '(?P<keras>Keras is Keras 3, but this is not yet supported|No module named ''keras\.(?:src\.)?engine|`keras\.optimizers\.legacy` is not supported in Keras 3)'
  fix:
    - fix: >-
        This is TensorFlow 1 code. On TensorFlow 2, write `import tensorflow.compat.v1 as tf` and call
        `tf.disable_v2_behavior()`. The real repair is to port it, or to upgrade the package that holds it.
      audience: code
      when: {captures: {version_1: '.+'}}
    - fix: >-
        TensorFlow 2 has no `tf.contrib`, not even under `compat.v1`. Run the code with `tensorflow==1.15`, which
        needs Python 3.7 or older, or port it; `contrib.slim` became the `tf_slim` package.
      when: {captures: {contrib: '.+'}}
    - fix: >-
        This code needs Keras 2, and TensorFlow has installed Keras 3 since 2.16. Run `python -m pip install tf-keras`
        in the version of your TensorFlow, set `TF_USE_LEGACY_KERAS=1`, and import Keras as `tf_keras`. Code that
        imports `keras.engine` needs `tensorflow<2.13`, or a newer release of its package.
      when: {captures: {keras: '.+'}}
  examples:
    match:
      - "AttributeError: module 'tensorflow' has no attribute 'placeholder'"
      - "ModuleNotFoundError: No module named 'tensorflow.contrib'"
      - 'ValueError: Your currently installed version of Keras is Keras 3, but this is not yet supported in Transformers.'
    no_match:
      - "AttributeError: module 'tensorflow' has no attribute 'keras'"
      - "ModuleNotFoundError: No module named 'tensorflow'"

- id: langchain.moved-module
  title: LangChain moved this module
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - '(?P<classic>No module named ''langchain\.(?:chains|memory|retrievers|indexes|schema|prompts|text_splitter|docstore|document_loaders|vectorstores|llms|callbacks|output_parsers)[.''](?!.*not a package)|cannot import name ''(?:AgentExecutor|initialize_agent|create_(?:react|tool_calling)_agent)'' from ''langchain\.agents'')'
      - '(?P<pydantic>No module named ''langchain(?:_core)?\.pydantic_v1'')'
  fix:
    - fix: >-
        LangChain 1.0 moved its older modules out. Run `python -m pip install langchain-classic` and import from
        `langchain_classic`; prompts and documents are in `langchain_core`, splitters in `langchain_text_splitters`,
        loaders and stores in `langchain_community`. To keep the code as it is, install `"langchain<1"`.
      when: {captures: {classic: '.+'}}
    - fix: >-
        LangChain 1.0 removed `pydantic_v1`. Import from `pydantic` itself. If a dependency makes the call, upgrade
        it, or run `python -m pip install "langchain-core<1"`.
      when: {captures: {pydantic: '.+'}}
  links:
    - https://github.com/langchain-ai/langchain/issues/33933
  examples:
    match:
      - "ModuleNotFoundError: No module named 'langchain.chains'"
      - "ModuleNotFoundError: No module named 'langchain_core.pydantic_v1'"
    no_match:
      - "ModuleNotFoundError: No module named 'langchain'"

- id: openai.version-1
  title: The code and the openai package are of different major versions
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<old_call>but this is no longer supported in openai>=1\.0\.0|No module named ''openai\.(?:error|embeddings_utils)''|module ''openai'' has no attribute ''error'')'
      - "(?P<new_call>cannot import name '(?:Async|Azure)?OpenAI' from 'openai'|module 'openai' has no attribute '(?:OpenAI|chat)')"
  fix:
    - fix: >-
        `openai` 1.0 replaced the old interface. Create `client = openai.OpenAI()` and call
        `client.chat.completions.create(...)`; errors are now at the top level, as in `openai.RateLimitError`. To keep
        the code as it is, run `python -m pip install openai==0.28.1`.
      audience: code
      when: {captures: {old_call: '.+'}}
    - fix: >-
        This interface came in `openai` 1.0. Run `python -m pip install --upgrade openai` and restart the interpreter.
        If that is the version already, rename any file of yours called `openai.py`.
      when: {captures: {new_call: '.+'}}
  examples:
    match:
      - 'You tried to access openai.ChatCompletion, but this is no longer supported in openai>=1.0.0'
      - "ImportError: cannot import name 'OpenAI' from 'openai'"
    no_match:
      - "ModuleNotFoundError: No module named 'openai'"

- id: huggingface.removed-name
  title: The code was written for an older Hugging Face library
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - "(?P<adamw>cannot import name 'AdamW' from 'transformers)"
      - "(?P<strategy>unexpected keyword argument 'evaluation_strategy')"
      - "(?P<metric>cannot import name 'load_metric' from 'datasets')"
      - '(?P<scripts>Dataset scripts are no longer supported)'
      - "(?P<hub>cannot import name '(?:cached_download|HfFolder)' from 'huggingface_hub)"
  fix:
    - fix: >-
        `huggingface_hub` removed `cached_download` in 0.26 and `HfFolder` in 1.0. Upgrade the library that imports it
        (often `diffusers`, `sentence-transformers` or `gradio`), or run `python -m pip install
        "huggingface_hub<0.26"` (`<1` is enough for `HfFolder`).
      audience: known-bug
      when: {captures: {hub: '.+'}}
    - fix: >-
        Transformers 4.50 removed `AdamW`. Use `from torch.optim import AdamW`. If a dependency makes the call,
        upgrade it, or run `python -m pip install "transformers<4.50"`.
      audience: code
      when: {captures: {adamw: '.+'}}
    - fix: >-
        Transformers renamed `evaluation_strategy` to `eval_strategy` in 4.41, and later dropped the old name. Rename
        the argument, or install the `transformers` that the project names.
      audience: code
      when: {captures: {strategy: '.+'}}
    - fix: >-
        `datasets` 3.0 removed `load_metric`. Install `evaluate` and call `evaluate.load(...)`, or run `python -m pip
        install "datasets<3"`.
      audience: code
      when: {captures: {metric: '.+'}}
    - fix: >-
        `datasets` 4.0 no longer runs loading scripts. Use a Parquet copy of the data set, or run `python -m pip
        install "datasets<4"`.
      audience: known-bug
      when: {captures: {scripts: '.+'}}
  examples:
    match:
      - "ImportError: cannot import name 'AdamW' from 'transformers'"
      - "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'"
      - "ImportError: cannot import name 'load_metric' from 'datasets'"
      - 'RuntimeError: Dataset scripts are no longer supported, but found demo.py'
      - "ImportError: cannot import name 'cached_download' from 'huggingface_hub'"
    no_match:
      - "ImportError: cannot import name 'AdamW' from 'demo.optim'"
      - "ModuleNotFoundError: No module named 'transformers'"

- id: python.library-dropped-name
  title: A library removed something that the code uses
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<moviepy>No module named ''moviepy\.editor''(?!; ))'
      - '(?P<selenium>object has no attribute ''find_elements?_by_\w+''|WebDriver\.__init__\(\) got an unexpected keyword argument ''(?:executable_path|chrome_options|desired_capabilities)'')'
      - "(?P<sqlalchemy>'(?:Engine|OptionEngine)' object has no attribute 'execute'|ObjectNotExecutableError: Not an executable object)"
      - '(?P<scheme>Can''t load plugin: sqlalchemy\.dialects:postgres$)'
      - '(?P<flask>''Flask'' object has no attribute ''before_first_request''|cannot import name ''(?:Markup|escape|_app_ctx_stack|_request_ctx_stack)'' from ''flask''|cannot import name ''JSONEncoder'' from ''flask\.json'')'
      - '(?P<matplotlib>module ''matplotlib\.cm'' has no attribute ''(?:get|register)_cmap''|object has no attribute ''tostring_rgb'')'
      - '(?P<xlrd>Excel xlsx file; not supported)'
      - '(?P<lightning>No module named ''pytorch_lightning\.utilities\.distributed'')'
  fix:
    - fix: >-
        MoviePy 2.0 removed `moviepy.editor`. Import from `moviepy` directly, where many methods were renamed too, or
        run `python -m pip install "moviepy<2"`.
      audience: code
      when: {captures: {moviepy: '.+'}}
    - fix: >-
        Selenium 4.3 removed `find_element_by_...`: write `find_element(By.ID, ...)`. 4.10 removed the old driver
        arguments: pass `service=Service(path)` and `options=`, or leave out the path and let Selenium fetch the
        driver.
      audience: code
      when: {captures: {selenium: '.+'}}
    - fix: >-
        SQLAlchemy 2.0 runs SQL only on a connection, and only wrapped: `with engine.begin() as connection:
        connection.execute(text(...))`. If a dependency makes the call, upgrade it, or run `python -m pip install
        "sqlalchemy<2"`.
      audience: code
      when: {captures: {sqlalchemy: '.+'}}
    - fix: SQLAlchemy 1.4 dropped the `postgres://` scheme. Start the database URL with `postgresql://`.
      audience: code
      when: {captures: {scheme: '.+'}}
    - fix: >-
        Flask removed this in 2.3 or 3.0. Upgrade the extension in the traceback, or run `python -m pip install
        "flask<2.3" "werkzeug<3"`. In your own code, import `Markup` and `escape` from `markupsafe`, and do
        first-request work at start-up, under `app.app_context()`.
      audience: code
      when: {captures: {flask: '.+'}}
    - fix: >-
        Matplotlib 3.9 removed these colour map functions, and 3.10 `tostring_rgb`. Use `matplotlib.colormaps` and
        `buffer_rgba`. If a dependency makes the call, upgrade it, or run `python -m pip install "matplotlib<3.9"`.
      audience: code
      when: {captures: {matplotlib: '.+'}}
    - fix: xlrd 2.0 reads only `.xls` files. Install `openpyxl`, and pass `engine="openpyxl"` to pandas.
      when: {captures: {xlrd: '.+'}}
    - fix: >-
        PyTorch Lightning 2.0 removed this module. Import `rank_zero_only` from
        `pytorch_lightning.utilities.rank_zero`, or run `python -m pip install "pytorch-lightning<1.8"`.
      audience: code
      when: {captures: {lightning: '.+'}}
  examples:
    match:
      - "ModuleNotFoundError: No module named 'moviepy.editor'"
      - "AttributeError: 'WebDriver' object has no attribute 'find_element_by_id'"
      - "AttributeError: 'Engine' object has no attribute 'execute'"
      - "sqlalchemy.exc.NoSuchModuleError: Can't load plugin: sqlalchemy.dialects:postgres"
      - "ImportError: cannot import name 'Markup' from 'flask'"
      - "AttributeError: module 'matplotlib.cm' has no attribute 'register_cmap'"
      - 'xlrd.biffh.XLRDError: Excel xlsx file; not supported'
      - "ModuleNotFoundError: No module named 'pytorch_lightning.utilities.distributed'"
    no_match:
      - "ImportError: cannot import name 'Flask' from 'flask'"
      - "ModuleNotFoundError: No module named 'moviepy'"

- id: gradio.version-4
  title: The code was written for Gradio 3
  category: version-mismatch
  priority: specific
  audience: known-bug
  match: "'(?:Button|Row|Column|Textbox|Chatbot|Image|Gallery|Audio|Video)' object has no attribute 'style'|module 'gradio' has no attribute '(?:inputs|outputs|Box)'"
  when: {present: '(?i:gradio)|\)\.style\('}
  fix: This code is for Gradio 3. Run `python -m pip install "gradio<4"`.
  links: ['https://github.com/Maknee/minigpt4.cpp/issues/22']
  examples:
    match:
      - |
        run = gr.Button('Run').style(full_width=True)
        AttributeError: 'Button' object has no attribute 'style'
    no_match:
      - "AttributeError: 'Sheet' object has no attribute 'style'"

- id: gradio.removed-argument
  title: The code passes an argument that Gradio 4 removed
  category: version-mismatch
  priority: specific
  audience: known-bug
  match:
    any:
      - '\b(?:Image|Audio|Video)\.__init__\(\) got an unexpected keyword argument ''(?P<name>source|tool|shape|brush_radius|brush_color|invert_colors|mask_opacity)'''
      - '\b(?:queue|launch)\(\) got an unexpected keyword argument ''(?P<name>concurrency_count|enable_queue|show_tips|file_directories)'''
  when: {present: '(?i:gradio)|\bgr\.(?:Image|Audio|Video|Interface)|\bBlocks\.'}
  fix: Gradio 4 removed the argument {name}, so this code is for Gradio 3. Run `python -m pip install "gradio<4"`.
  # Source (2026-12-30): the signatures in the wheels of Gradio 3.50.2 and 4.0.0.
  examples:
    match:
      - "TypeError: Blocks.launch() got an unexpected keyword argument 'enable_queue'"
      - |
        voice = gr.Audio(source='microphone')
        TypeError: Audio.__init__() got an unexpected keyword argument 'source'
    no_match:
      - "TypeError: Image.__init__() got an unexpected keyword argument 'source'"

- id: bcrypt.passlib-too-old
  title: Passlib does not work with this bcrypt
  category: version-mismatch
  audience: known-bug
  match:
    any:
      - 'password cannot be longer than 72 bytes, truncate manually'
      - "module 'bcrypt' has no attribute '__about__'"
  fix: >-
    Passlib 1.7.4 logs an error with bcrypt 4.1 and fails with 5.0, even on short passwords. Run `python -m pip
    install "bcrypt==4.0.1"`. The real repair is to call `bcrypt` directly, with at most 72 bytes.
  links:
    - https://github.com/pyca/bcrypt/issues/1079
  examples:
    match:
      - 'ValueError: password cannot be longer than 72 bytes, truncate manually if necessary'
    no_match:
      - "AttributeError: module 'demo' has no attribute '__about__' (bcrypt is fine)"
      - 'ValueError: Invalid salt'

- id: opencv.wrong-package
  title: The installed OpenCV package lacks this feature
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'module ''cv2(?:\.cv2)?'' has no attribute ''(?:aruco|face|xfeatures2d|ximgproc|legacy|Tracker\w+_create|gapi_wip_gst_GStreamerPipeline|_registerMatType)'''
      - 'module ''cv2\.(?:dnn'' has no attribute ''DictValue|gapi\.wip\.draw'' has no attribute ''Text)'''
      - 'The function is not implemented\. Rebuild the library with Windows, GTK'
  fix: >-
    The OpenCV packages all install into `cv2` and overwrite each other. Run `python -m pip uninstall opencv-python
    opencv-python-headless opencv-contrib-python opencv-contrib-python-headless`, then install only one:
    `opencv-contrib-python` has the extra modules, and the `-headless` ones cannot open windows.
  examples:
    match:
      - "AttributeError: module 'cv2' has no attribute 'aruco'"
    no_match:
      - "AttributeError: module 'cv2' has no attribute 'imraed'"
      - "ModuleNotFoundError: No module named 'cv2'"

- id: pillow.removed-in-10
  title: The code uses an API that Pillow 10 removed
  category: version-mismatch
  priority: exact
  audience: code
  match: 'module ''PIL\.Image'' has no attribute ''(?P<api>ANTIALIAS|LINEAR|CUBIC)''|''(?:FreeTypeFont|ImageFont|ImageDraw)'' object has no attribute ''(?P<api>getsize|textsize)'''
  fix: >-
    {api.release} removed {api}. Use {api.successor} instead. If a dependency makes the call, upgrade it, or run
    `python -m pip install "Pillow<10"`.
  examples:
    match:
      - "AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'"
    no_match:
      - "AttributeError: module 'PIL.Image' has no attribute 'Resampling'"
      - 'DeprecationWarning: ANTIALIAS is deprecated and will be removed in Pillow 10'

- id: pandas.removed-method
  title: The code was written for an older pandas
  category: version-mismatch
  priority: specific
  audience: code
  match: "AttributeError: '(?:DataFrame|Series)' object has no attribute '(?P<api>append|iteritems|as_matrix|ix|get_value|set_value|applymap)'"
  fix: >-
    {api.release} removed {api}. Use {api.successor} instead. If a dependency makes the call, upgrade it, or run
    `python -m pip install "pandas<{api.version}"`.
  examples:
    match: ["AttributeError: 'DataFrame' object has no attribute 'append'"]
    no_match: ["AttributeError: 'DataFrame' object has no attribute 'price'"]

- id: httpx.proxies-removed
  title: httpx 0.28 removed an argument that a library passes
  category: version-mismatch
  priority: specific
  audience: known-bug
  match: 'Client\.__init__\(\) got an unexpected keyword argument ''(?:proxies|app)'''
  fix: >-
    httpx 0.28 removed `proxies` and `app`. Upgrade the library that passes it (`openai` needs 1.55.3,
    Starlette 0.37.2), or run `python -m pip install "httpx<0.28"`.
  examples:
    match:
      - 'TypeError: Client.__init__() got an unexpected keyword argument ''proxies'''
    no_match:
      - 'TypeError: Client.__init__() got an unexpected keyword argument ''retries'''

- id: torchvision.functional-tensor
  title: torchvision 0.17 removed functional_tensor
  category: version-mismatch
  priority: exact
  audience: code
  match: 'No module named ''torchvision\.transforms\.functional_tensor'''
  fix: >-
    torchvision 0.17 removed this module, which `basicsr` and others still import. Change the import to
    `torchvision.transforms.functional`, or install `torchvision<0.17` with its matching PyTorch (2.1).
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''torchvision.transforms.functional_tensor'''
    no_match:
      - 'UserWarning: The torchvision.transforms.functional_tensor module is deprecated in 0.15'

- id: pyyaml.loader-required
  title: PyYAML 6 needs a Loader argument
  category: version-mismatch
  priority: exact
  audience: code
  match: 'load(?:_all)?\(\) missing 1 required positional argument: ''Loader'''
  fix: >-
    Since PyYAML 6.0, `yaml.load` needs a loader. Call `yaml.safe_load(...)` instead, or upgrade the package
    that makes the call.
  examples:
    match:
      - "TypeError: load() missing 1 required positional argument: 'Loader'"
    no_match:
      - "TypeError: load() missing 1 required positional argument: 'data_loader'"
      - 'YAMLLoadWarning: calling yaml.load() without Loader=... is deprecated'
