# Test runners. A failed test gets no fix: only its own output says what is wrong.

- id: pytest.test-failed
  title: A test failed
  category: test-failure
  priority: fallback
  match: '^FAILED \S+\.py::\S|^(?:FAIL|ERROR): test\w* \([\w.]+\)'
  examples:
    match:
      - 'FAILED tests/test_demo.py::test_sum - assert 3 == 4'
      - 'FAIL: test_sum (tests.test_demo.DemoTest.test_sum)'
    no_match:
      - 'tests/test_demo.py::test_failed_login PASSED'
      - 'tests/test_demo.py::test_sum XFAIL'

- id: pytest.plugin-missing
  title: pytest lacks a plugin that the project uses
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'error: unrecognized arguments: .{0,100}?(?P<pytest_feature>--cov|(?<![\w-])-n\b|--numprocesses|--timeout|--reruns|--benchmark|--html)'
      - 'fixture ''(?P<pytest_feature>mocker|benchmark|httpx_mock|requests_mock|qtbot)'' not found|(?P<pytest_feature>async def) functions are not natively supported\.$'
  when: {present: ['(?i)pytest|py\.test|inifile:|fixture ''']}
  fix: >-
    {pytest_feature} needs a plugin that this environment lacks. Install the project's test dependencies, or
    `{pytest_feature.plugin}` itself.
  examples:
    match:
      - 'pytest: error: unrecognized arguments: --cov=demo'
    no_match:
      - 'train.py: error: unrecognized arguments: --timeout 3'

- id: pytest.same-module-name
  title: Two test files have the same name
  category: configuration
  priority: specific
  audience: setup
  match: 'import file mismatch:|(?<!except |import |class )ImportPathMismatchError'
  fix: >-
    pytest imports both files as one module. Run it with `--import-mode=importlib`, add `__init__.py` to the
    test folders, or rename one file. If the project was moved or mounted, delete its `__pycache__` folders.
  examples:
    match:
      - 'import file mismatch:'
    no_match:
      - 'except ImportPathMismatchError as error:'
      - 'collected 12 items'

- id: ctest.test-failed
  title: A CTest test failed
  category: test-failure
  priority: fallback
  match: 'Test +#\d+: .{1,200}\*\*\*(?:Failed|Timeout|Exception)'
  examples:
    match:
      - '2/5 Test #2: sum ..............***Failed    0.01 sec'
    no_match:
      - 'Tests that end in ***Failed are run again'
      - '2/5 Test #2: sum ..............   Passed    0.01 sec'

- id: gtest.test-failed
  title: A GoogleTest test failed
  category: test-failure
  priority: fallback
  match: '\[ +FAILED +\] [\w/]+\.[\w/]+.{0,300} \(\d+ ms\)'
  examples:
    match:
      - '[  FAILED  ] Math.Sum (0 ms)'
    no_match:
      - '[       OK ] Login.FailedAttempt (0 ms)'
      - '[       OK ] Math.Sum (0 ms)'

- id: junit.test-failed
  title: A JUnit test failed
  category: test-failure
  priority: fallback
  match: '<<< (?:FAILURE|ERROR)!|^\w[\w.$]+ > .{1,250} FAILED$'
  examples:
    match:
      - '[ERROR] demo.MathTest.sum -- Time elapsed: 0.01 s <<< FAILURE!'
    no_match:
      - 'LoginTest > rejects a failed attempt PASSED'
      - 'Tests run: 4, Failures: 0, Errors: 0, Skipped: 0'

- id: go.test-failed
  title: A Go test failed
  category: test-failure
  priority: fallback
  match: '--- FAIL: \w'
  examples:
    match:
      - '--- FAIL: TestSum (0.00s)'
    no_match:
      - "go test ./... | grep -e '--- FAIL: '"
      - '--- PASS: TestSum (0.00s)'

- id: cargo.test-failed
  title: A Rust test failed
  category: test-failure
  priority: fallback
  match: '^test \S.{0,250} \.\.\. FAILED$'
  examples:
    match:
      - 'test tests::sum ... FAILED'
    no_match:
      - 'test tests::parse ... failed to find the sample, ignored'
      - 'test tests::sum ... ok'

- id: jest.test-failed
  title: A JavaScript test failed
  category: test-failure
  priority: fallback
  match: '^FAIL +\S+\.(?:test|spec)\.[cm]?[jt]sx?|^[1-9]\d* failing$'
  examples:
    match:
      - 'FAIL src/sum.test.js'
    no_match:
      - '0 failing'
      - 'PASS src/sum.test.js'

- id: tap.test-failed
  title: A test failed
  category: test-failure
  priority: fallback
  match: '^not ok \d+ (?!.*# (?:TODO|SKIP))'
  examples:
    match:
      - 'not ok 3 - adds two numbers'
    no_match:
      - 'not ok 4 - handles overflow # TODO not written yet'

- id: tests.formatting
  title: The code is not formatted as the project requires
  category: test-failure
  priority: broad
  match: '[1-9]\d* files? would be reformatted|Code style issues found in|The following files had format violations|error: code should be clang-formatted \[-Wclang-format-violations\]'
  examples:
    match:
      - '2 files would be reformatted, 14 files already formatted'
    no_match:
      - '0 files would be reformatted'
      - '16 files already formatted'

- id: tests.summary
  title: Tests failed
  category: test-failure
  role: cascade
  match:
    any:
      - 'The following tests FAILED:|Errors while running CTest|test result: FAILED\.|There (?:are|were) (?:test failures|failing tests)|^FAILED \((?:failures|errors)=\d'
      - '[1-9]\d* failed(?:, \d+ \w+)* in [\d.]+s|Interrupted: \d+ errors? during collection'
  examples:
    match:
      - '===== 1 failed, 3 passed in 0.12s ====='
    no_match:
      - '===== 4 passed, 0 failed in 0.12s ====='
      - '===== 4 passed in 0.12s ====='

- id: tests.no-display
  title: A graphical program has no display
  category: configuration
  priority: specific
  audience: setup
  match: 'no display name and no \$DISPLAY|(?P<qt>could not connect to display)|Missing X server or \$DISPLAY|(?<!Warning: )[Cc]annot open display: |No X11 DISPLAY variable was set'
  fix:
    - fix: >-
        There is no screen here. Set `QT_QPA_PLATFORM=offscreen`, or run the command under a virtual one: `xvfb-run -a
        COMMAND`.
      when: {captures: {qt: '.+'}}
    - fix: >-
        There is no screen here. Run the command under a virtual one, `xvfb-run -a COMMAND`, or headless:
        `MPLBACKEND=Agg` for Matplotlib, `--headless` for a browser.
      fallback: true
  examples:
    match:
      - '_tkinter.TclError: no display name and no $DISPLAY environment variable'
    no_match:
      - 'Warning: cannot open display: :0; using the text interface'
      - 'DISPLAY=:99'

- id: tests.browser-mismatch
  title: The test browser is missing or does not match its driver
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - "(?P<playwright>Executable doesn't exist at .{0,200}playwright|Host system is missing dependencies to run browsers)|(?P<driver>This version of ChromeDriver only supports Chrome version)"
      - '(?P<puppeteer>Could not find (?:Chrome|Chromium) \((?:ver|rev)\. )'
      - '(?P<cypress>but the Cypress binary is missing)'
  fix:
    - fix: >-
        Run `npx cypress install`. In CI, cache the folder that `npx cypress cache path` shows along with
        `node_modules`.
      when: {captures: {cypress: '.+'}}
    - fix: >-
        Puppeteer's browser was not downloaded for this user. Run `npx puppeteer browsers install chrome`, or set
        `PUPPETEER_EXECUTABLE_PATH` to an installed one.
      when: {captures: {puppeteer: '.+'}}
    - fix: >-
        Chrome has updated past its driver. Use Selenium 4.11 or later and remove the pinned `chromedriver`, so that
        it fetches the matching one.
      when: {captures: {driver: '.+'}}
    - fix: >-
        Each Playwright version needs its own browsers. Run `npx playwright install --with-deps` (in Python,
        `playwright install --with-deps`) after every upgrade.
      when: {captures: {playwright: '.+'}}
  examples:
    match:
      - "browserType.launch: Executable doesn't exist at /home/user/.cache/ms-playwright/chromium-1100/chrome-linux/chrome"
      - 'Error: Could not find Chrome (ver. 120.0.6099.109).'
      - 'The cypress npm package is installed, but the Cypress binary is missing.'
    no_match:
      - 'Could not find Chrome profile, using the default'
      - 'Downloading Chromium 120.0 (playwright build v1100)'

- id: jest.jsdom-missing
  title: Jest's browser environment is not installed
  category: missing-dependency
  priority: specific
  audience: code
  match: 'Test environment jest-environment-jsdom cannot be found'
  fix: >-
    Since version 28, Jest no longer includes it. Run `npm install --save-dev jest-environment-jsdom`, in the same
    major version as Jest.
  examples:
    match:
      - |
        Validation Error:
        Test environment jest-environment-jsdom cannot be found.
    no_match:
      - 'Test environment jest-environment-node cannot be found, unlike jsdom'
      - 'Test Suites: 1 passed, 1 total'

- id: jest.not-transformed
  title: Jest loaded a file without transforming it
  category: configuration
  priority: specific
  audience: setup
  match: 'Jest encountered an unexpected token(?!["''])'
  fix:
    - fix: >-
        A dependency ships only as an ES module. Exempt it in `transformIgnorePatterns`, as in
        `"node_modules/(?!PACKAGE)"`, or point `moduleNameMapper` at its CommonJS build.
      check: The file under `Details:` is in `node_modules`
    - fix: >-
        Set up `babel-jest` with the presets that your code needs, or `ts-jest`. Map styles and images to stubs with
        `moduleNameMapper`.
      check: The file is your own
  examples:
    match:
      - 'Jest encountered an unexpected token'
    no_match:
      - 'expect(output).not.toContain("Jest encountered an unexpected token");'
      - 'Test Suites: 1 passed, 1 total'
