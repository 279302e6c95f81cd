# Node.js, its addons and node-gyp.

- id: node.heap-exhausted
  title: Node.js ran out of heap memory
  category: resources
  priority: exact
  audience: setup
  match: 'JavaScript heap out of memory'
  fix: >-
    Node.js hit its own heap limit. Raise it with `NODE_OPTIONS=--max-old-space-size=4096` (in MB, and below
    the memory that the machine or container really has). If use keeps growing whatever the limit, look for
    a leak, or turn off source maps and use fewer workers.
  examples:
    match:
      - 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'
    no_match:
      - 'if grep -q "JavaScript heap out of memory" build.log; then'
      - 'NODE_OPTIONS=--max-old-space-size=4096'

- id: node.missing-module
  title: Node.js cannot find a package
  category: missing-dependency
  priority: broad
  audience: setup
  match:
    any:
      - 'Error(?: \[ERR_MODULE_NOT_FOUND\])?: Cannot find (?:module|package) ''(?P<package>(?!node:)[@a-z][\w@/.-]*)'''
      - 'Module not found: (?:Error: )?Can''t resolve ''(?P<package>(?!(?:encoding|fs|path|crypto|stream|os|http|https|buffer|zlib)'')@?[a-z][\w/.-]*)'''
      - '(?:Rollup failed|Failed) to resolve import "(?P<package>(?!src/)@?[a-z][\w/.-]*)" from'
      - 'ERROR\]:? Could not resolve "(?P<package>(?!(?:fs|path|crypto|stream|os|http|https|buffer|zlib)")@?[a-z][\w/.-]*)"'
  fix:
    - fix: >-
        `ajv-keywords` needs ajv 8, but version 6 was installed in its place, usually after `--legacy-peer-deps`. Run
        `npm install --save-dev ajv@8`.
      audience: known-bug
      when: {captures: {package: 'ajv/dist/.*'}}
    - fix: >-
        {package} is not in `node_modules`. Run `npm install` in the project (with `--include=dev` if `NODE_ENV` is
        `production`). If it is still missing, check that `package.json` lists it; if it does, delete `node_modules`
        and install again.
      fallback: true
  examples:
    match:
      - "Error: Cannot find module 'express'"
      - '[vite]: Rollup failed to resolve import "demo" from "/app/src/main.js".'
      - "Error: Cannot find module 'ajv/dist/compile/codegen'"
    no_match:
      - "Error: Cannot find module './config'"

- id: node.esm-mismatch
  title: CommonJS and ES modules are mixed up
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<required>\[ERR_REQUIRE_ESM\])|(?P<statement>Cannot use import statement outside a module)|(?:require|module|exports|__dirname) is not defined (?P<scope>in ES module scope)'
      - '\[ERR_UNKNOWN_FILE_EXTENSION\]: (?P<extension>Unknown file extension) +(?:"(?:(?P<typescript>\.ts)|\.json|)" )?for'
      - '(?P<named_export>Named export ''\w+'' not found\. The requested module ''[^'']+'' is a CommonJS)'
  fix:
    - fix: >-
        Node.js cannot see this CommonJS package's named exports. Import its default export and take the name from
        that, or use a version of the package that ships ES modules. In a Vite server build, list it in
        `ssr.noExternal`.
      when: {captures: {named_export: '.+'}}
    - fix: >-
        A dependency now ships only as an ES module, which `require()` can load only from Node.js 20.19 and 22.12 on.
        Upgrade Node.js, load it with `await import(...)`, or pin its last CommonJS major version.
      when: {captures: {required: '.+'}}
    - fix: >-
        The file is treated as an ES module but is written as CommonJS. Rename it to `.cjs`, or rewrite it with
        `import` and `export`.
      when: {captures: {scope: '.+'}}
    - fix: >-
        Node.js runs TypeScript files by itself only from 22.18 on, and not inside `node_modules`. Upgrade Node.js,
        run the file with `npx tsx`, or compile it first.
      when: {captures: {typescript: '.+'}}
    - fix: >-
        This Node.js cannot load that kind of file as a module; files without an extension need 20.10. Upgrade to a
        current LTS release.
      when: {captures: {extension: '.+'}}
      unless: {captures: {typescript: '.+'}}
    - fix: >-
        The file uses `import` but is loaded as CommonJS. Set `"type": "module"` in `package.json`, or rename it to
        `.mjs`. Under Jest, have the file transformed instead, through `transform` and `transformIgnorePatterns`.
      when: {captures: {statement: '.+'}}
  links:
    - https://github.com/nodejs/node/pull/55085
  examples:
    match:
      - 'Error [ERR_REQUIRE_ESM]: require() of ES Module /app/node_modules/demo/index.js from /app/main.js not supported.'
      - 'TypeError [ERR_UNKNOWN_FILE_EXTENSION]: Unknown file extension ".ts" for /app/cli.ts'
      - "SyntaxError: Named export 'run' not found. The requested module 'demo' is a CommonJS module"
      - 'ReferenceError: require is not defined in ES module scope, you can use import instead'
      - 'SyntaxError: Cannot use import statement outside a module'
      - 'TypeError [ERR_UNKNOWN_FILE_EXTENSION]: Unknown file extension "" for /app/bin/demo'
    no_match:
      - 'TypeError [ERR_UNKNOWN_FILE_EXTENSION]: Unknown file extension ".css" for /app/style.css'
      - '(node:12) ExperimentalWarning: CommonJS module is loading ES Module using require().'

- id: node.too-old
  title: The code needs a newer Node.js
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'SyntaxError: Unexpected token ''(?:\?\??=?|\.|\|\|=|&&=)''$|Cannot find module ''node:\w'
      - 'ReferenceError: (?:structuredClone|ReadableStream|fetch|AbortController|globalThis) is not defined|crypto\.hash is not a function|\.(?:toSorted|toReversed|findLastIndex) is not a function'
      - 'The requested module ''(?:node:\w+|util|events|fs|module)'' does not provide an export named'
      - "SyntaxError: (?:Unexpected token 'with'|Invalid regular expression flags)$"
      - 'ReferenceError: File is not defined'
      - 'ERR_UNKNOWN_BUILTIN_MODULE\]: No such built-in module: node:'
  fix:
    - fix: >-
        This is most likely syntax or a built-in that your Node.js lacks. Upgrade to a current LTS release; a
        distribution's `nodejs` is often too old. Check `node --version` where the error occurs.
      unless: {facts: {node: '>=22'}}
  examples:
    match:
      - 'SyntaxError: Unexpected token ''??='''
      - 'ReferenceError: structuredClone is not defined'
    no_match:
      - 'SyntaxError: Unexpected token ''<'''

- id: node.newer-syntax
  title: Node.js cannot parse a dependency's code
  category: version-mismatch
  audience: setup
  match:
    - 'node_modules[/\\]\S+\.[cm]?js:\d+$'
    - pattern: '^SyntaxError: (?:Unexpected (?:token (?!.?(?:<|export|import))|identifier$|reserved word|strict mode)|Block-scoped declarations|Use of const in strict)'
      within: 6
  fix:
    - fix: >-
        The package most likely uses syntax that is newer than your Node.js. Upgrade to a current LTS release; a
        distribution's `nodejs` is often too old.
      check: '`node --version` is below the `engines` field of that package'
      unless: {facts: {node: '>=22'}}
  links: ['https://github.com/iaincollins/nextjs-starter/issues/71']
  examples:
    match:
      - |
        /app/node_modules/demo/index.js:16
        const run = async path => {
        ^^^^
        SyntaxError: Unexpected identifier
    no_match:
      - |
        /app/node_modules/demo/index.js:1
        export default run;
        ^^^^^^
        SyntaxError: Unexpected token 'export'

- id: node.addon-abi
  title: A native addon was built for another Node.js
  category: version-mismatch
  priority: exact
  audience: setup
  match: 'was compiled against a different Node\.js version|NODE_MODULE_VERSION \d+\. This version of Node\.js requires'
  fix: >-
    The addon was compiled for another Node.js version. Run `npm rebuild` with the Node.js that runs it, or
    delete `node_modules` and install again. For Electron, use `npx @electron/rebuild`.
  examples:
    match:
      - 'was compiled against a different Node.js version using'
    no_match:
      - 'The module was compiled against a different V8 version than Node.js has'
      - 'gyp info using node@20.11.0 | linux | x64'

- id: node.addon-too-old
  title: A native addon is too old for this Node.js
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'node-gyp[/\\].{0,120}(?:v8[\w-]*|node)\.h[:(]\d.{0,40}error|[/\\]nan[/\\]nan\w*\.h[:(]\d.{0,40}error|error: #error "C\+\+20 or later required'
      - '(?P<sass>Node Sass does not yet support your current environment|Cannot download "\S+node-sass)'
      - '\.(?:cc|cpp|h)[:(]\d.{0,20}error.{1,200}\b(?:v8|Nan)::[A-Z]'
  fix:
    - fix: >-
        `node-sass` has been discontinued, and has no binary for your Node.js. Replace it with `sass`, or use the
        older Node.js release that it supports.
      when: {captures: {sass: '.+'}}
    - fix: >-
        The addon has no prebuilt binary for your Node.js and does not compile against its headers. Upgrade the addon,
        or use the older Node.js release that it supports.
      fallback: true
  examples:
    match:
      - "/home/user/.node-gyp/16.20.0/include/node/v8-internal.h:492:38: error: 'remove_cv_t' is not a member of 'std'"
      - "../src/addon.cc:12:3: error: 'class v8::Object' has no member named 'ForceSet'"
      - 'Error: Node Sass does not yet support your current environment: Linux 64-bit with Unsupported runtime (115)'
    no_match:
      - "../src/addon.cc:12:3: error: expected ';'"

- id: node.gyp-needs-tools
  title: node-gyp cannot find its build tools
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - "gyp ERR! .{0,30}(?:Could not find any (?P<tool>Python|Visual Studio) installation|Can't find (?P<tool>Python) executable|not found: (?P<tool>make)|You need to install the latest version of (?P<tool>Visual Studio))"
      - 'gyp ERR! find VS could not find a version of (?P<tool>Visual Studio)'
  fix:
    - fix: >-
        node-gyp needs Visual Studio's C++ tools. Install the Build Tools with the "Desktop development with C++"
        workload. If they are installed, upgrade node-gyp: Visual Studio 2026, which GitHub's `windows-latest` now
        has, needs 12.1 or later.
      when: {captures: {tool: 'Visual Studio'}}
    - fix:
        debian: >-
          Building this addon needs Python, `make` and a C++ compiler. Run `sudo apt install python3 build-essential`.
          Point `npm_config_python` at Python if it is not on `PATH`. An addon that asks for Python 2 needs upgrading.
        alpine: >-
          Building this addon needs Python, `make` and a C++ compiler. Run `apk add python3 make g++`. Point
          `npm_config_python` at Python if it is not on `PATH`. An addon that asks for Python 2 needs upgrading.
        macos: >-
          Building this addon needs Python, `make` and a C++ compiler. Run `xcode-select --install`. Point
          `npm_config_python` at Python if it is not on `PATH`. An addon that asks for Python 2 needs upgrading.
        default: >-
          Building this addon needs Python, `make` and a C++ compiler. Install what is missing. Point
          `npm_config_python` at Python if it is not on `PATH`. An addon that asks for Python 2 needs upgrading.
        windows: >-
          Building this addon needs Python. Install it, and point `npm_config_python` at it if it is not on `PATH`. An
          addon that asks for Python 2 needs upgrading.
      when: {captures: {tool: ['Python', 'make']}}
  links: ['https://github.com/tomkp/smartcard/issues/136']
  examples:
    match:
      - 'gyp ERR! stack Error: Could not find any Python installation to use'
      - 'gyp ERR! stack Error: Could not find any Visual Studio installation to use'
    no_match:
      - 'gyp ERR! stack Error: `make` failed with exit code: 2'
      - 'gyp info find Python using Python version 3.11.2'

- id: node.gyp-too-old
  title: node-gyp is too old for this Python
  category: version-mismatch
  priority: exact
  audience: known-bug
  match:
    - pattern: 'gyp[/\\](?:pylib|gyp_main)'
    - pattern: 'No module named ''distutils''|invalid mode: ''rU'''
      within: 12
  fix: >-
    node-gyp before 10 imports `distutils`, which Python 3.12 removed (and before 8 it also fails on 3.11).
    Upgrade npm and any `node-gyp` in the lock file to 10 or later. Until then, install `setuptools` for
    that Python, or point `npm_config_python` at Python 3.10.
  examples:
    match:
      - |
        File "/app/node_modules/node-gyp/gyp/pylib/gyp/input.py", line 19, in <module>
        ModuleNotFoundError: No module named 'distutils'
    no_match:
      - |
        File "setup.py", line 1, in <module>
        ModuleNotFoundError: No module named 'distutils'

- id: node.removed-feature
  title: The code uses something that this Node.js has removed
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - "SyntaxError: (?P<assertion>Unexpected identifier 'assert')"
      - '(?P<util>TypeError: .{0,40}util\w{0,10}\.is(?:Date|RegExp|String|Object|Function|Number|Boolean|NullOrUndefined|Undefined|Buffer|Error)\)? is not a function)'
      - 'ReferenceError: (?P<primordials>(?:primordials|internalBinding) is not defined)'
  fix:
    - fix: >-
        Node.js 22 removed import assertions. Write `with { type: "json" }` in place of `assert`, or upgrade the
        package that holds the import. Until then, Node.js 20 works.
      audience: code
      when: {captures: {assertion: '.+'}}
    - fix: >-
        An old `graceful-fs`, usually from Gulp 3, does not run on a current Node.js. Upgrade to Gulp 4 or later, or
        force `graceful-fs` 4 with `overrides` in `package.json`.
      audience: known-bug
      when: {captures: {primordials: '.+'}}
    - fix: Node.js 23 removed the `util.is...` checks. Upgrade the package in the stack trace, or use Node.js 22.
      audience: known-bug
      when: {captures: {util: '.+'}}
  links: ['https://github.com/sdorra/content-collections/issues/314']
  examples:
    match:
      - "SyntaxError: Unexpected identifier 'assert'"
      - 'TypeError: util.isDate is not a function'
      - 'ReferenceError: primordials is not defined'
    no_match:
      - 'TypeError: util.isReady is not a function'
      - "SyntaxError: Unexpected identifier 'await'"

- id: node.addon-not-built
  title: A native addon was not built
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'Could not locate the bindings file'
      - '(?P<electron>Electron failed to install correctly|Error: Electron uninstall\b)'
      - 'ERR_PNPM_IGNORED_BUILDS'
  fix:
    - fix: >-
        Since version 10, pnpm does not run dependencies' install scripts until you allow them. Run `pnpm
        approve-builds`, choose that package, then run `pnpm rebuild`.
      when: {present: '(?i)pnpm'}
    - fix: >-
        The `electron` package downloads its program in a step of its own, which did not run or failed. Run `node
        node_modules/electron/install.js`, and read its errors if the download fails.
      when: {captures: {electron: '.+'}}
    - fix: >-
        The package's install script did not run, failed, or ran for another Node.js version. Run `npm rebuild` without
        `ignore-scripts`, and read its errors: with no prebuilt binary for your Node.js, it needs Python and a C++
        compiler, or a newer release of the package.
      fallback: true
  links: ['https://github.com/WiseLibs/better-sqlite3/issues/146']
  examples:
    match:
      - 'Error: Could not locate the bindings file. Tried:'
      - 'Error: Electron uninstall'
    no_match:
      - 'Could not locate the bindings field in this file'
      - 'Loaded the bindings file'
      - 'Error: Electron uninstaller was not signed'

- id: node.path-not-exported
  title: A package does not export the path that is imported
  category: version-mismatch
  audience: setup
  match: '\[ERR_PACKAGE_PATH_NOT_EXPORTED\]: (?:Package|No )'
  fix: >-
    The installed version of the package on this line does not offer that entry point to the code that loads it. Upgrade
    the package that imports it (the first one in the stack trace), or pin this one to the version that it was written
    for. If the message says `No "exports" main defined`, the package may be for `import` only.
  examples:
    match:
      - 'Error [ERR_PACKAGE_PATH_NOT_EXPORTED]: Package subpath ''./lib/parse'' is not defined by "exports" in /app/node_modules/acme/package.json'
    no_match:
      - "[ERR_PACKAGE_PATH_NOT_EXPORTED]: 'resolved by the bundler',"
      - "code: 'ERR_PACKAGE_IMPORT_NOT_DEFINED'"

- id: node.missing-file
  title: Node.js cannot find a file of the project
  category: configuration
  priority: broad
  audience: setup
  match: 'Error(?: \[ERR_MODULE_NOT_FOUND\])?: Cannot find module ''(?P<path>(?:\.{1,2}[/\\]|/|[A-Z]:\\)[^'']{0,300})(?P<imported>'' imported from)?'
  fix:
    - fix: >-
        A package's files are missing. Delete `node_modules` and install again; for a global tool, reinstall it. If
        the same file is still missing, that release lacks it, so try another version.
      when: {captures: {path: '.*node_modules.*'}}
    - fix: >-
        ES modules need the full file name in a relative import. Add the extension, as in `./util.js`, also in
        TypeScript sources.
      audience: code
      when: {captures: {path: '(?!.*node_modules).*[/\\][\w-]+', imported: '.+'}}
    - fix: >-
        If the file is a build product, as under `dist`, run the project's build first (often `npm run build`) and
        check where it writes. Otherwise check the working folder and the path, whose letter case matters on Linux.
      fallback: true
  examples:
    match:
      - "Error: Cannot find module '/app/dist/main.js'"
      - "Error [ERR_MODULE_NOT_FOUND]: Cannot find module '/app/src/util' imported from /app/src/index.js"
      - "Error: Cannot find module '/app/node_modules/demo/bin/cli.js'"
    no_match:
      - "Error: Cannot find module 'demo'"

- id: node.prisma-not-generated
  title: The Prisma client was not generated
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '@prisma/client did not initialize yet'
      - 'Cannot find module ''\.prisma/client'
  fix: >-
    Run `npx prisma generate` after every install, for example in a `postinstall` script. If the schema's generator
    sets `output`, import `PrismaClient` from that folder instead of `@prisma/client`.
  examples:
    match:
      - 'Error: @prisma/client did not initialize yet. Please run "prisma generate" and try to import it again.'
    no_match:
      - "Error: Cannot find module '@prisma/client'"
      - 'Generated Prisma Client to ./node_modules/@prisma/client'

- id: node.slow-buffer-removed
  title: Node.js 25 removed SlowBuffer
  category: version-mismatch
  priority: specific
  audience: known-bug
  match:
    - {pattern: 'TypeError: Cannot read properties of undefined \(reading ''prototype''\)', cause: true}
    - {pattern: 'buffer-equal-constant-time', within: 2}
  fix: >-
    Node.js 25 removed `SlowBuffer`, which `buffer-equal-constant-time` uses. Upgrade the package that brings that in
    (usually `jwa`, through `jsonwebtoken`), or use Node.js 24.
  links:
    - https://github.com/cline/cline/issues/8181
  examples:
    match:
      - log: |
          TypeError: Cannot read properties of undefined (reading 'prototype')
              at Object.<anonymous> (/app/node_modules/buffer-equal-constant-time/index.js:37:35)
    no_match:
      - "TypeError: Cannot read properties of undefined (reading 'prototype')"
