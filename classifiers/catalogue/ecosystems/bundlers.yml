# TypeScript, bundlers and other front-end build tools.

- id: typescript.compile-error
  title: TypeScript code does not compile
  category: compile-error
  priority: fallback
  audience: setup
  match: '(?P<declarations>node_modules/.{1,200}\.d\.ts.{1,20})?error TS\d{4,5}: (?P<setting>Unknown compiler option|Argument for ''--(?:moduleResolution|target|lib|module)'')?'
  fix:
    - fix: >-
        Unless it is misspelt, this setting is newer than your TypeScript (`bundler` and `verbatimModuleSyntax` need
        5.0). Upgrade `typescript`, and run the project's copy with `npx tsc`.
      when: {captures: {setting: '.+'}}
    - fix: >-
        The errors are in a dependency's type declarations, which are probably newer than your TypeScript. Upgrade
        `typescript`, or pin that package (often `@types/node`) to an older version. `"skipLibCheck": true` hides type
        errors there, but not syntax errors.
      when: {captures: {declarations: '.+'}}
  examples:
    match:
      - "src/main.ts(4,7): error TS2322: Type 'string' is not assignable to type 'number'."
      - "error TS5023: Unknown compiler option 'verbatimModuleSyntax'."
      - "node_modules/@types/node/fs.d.ts(12,3): error TS1005: ';' expected."
    no_match:
      - '// @ts-expect-error TS2322 is expected here'
      - 'Found 0 errors. Watching for file changes.'

- id: node.webpack-polyfills
  title: webpack 5 no longer bundles Node.js core modules
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'webpack < 5 used to include polyfills for node\.js core modules'
      - "Module not found: (?:Error: )?Can't resolve '(?:fs|path|crypto|stream|os|http|https|buffer|zlib|net|tls|child_process)'"
  fix: >-
    Browser code imports a Node.js module, which webpack 5 no longer replaces. Under `resolve.fallback`, map it to a
    browser package, or to `false` if that code never runs. Better still, use a browser build of the dependency. In
    Next.js, import it only from server code.
  examples:
    match:
      - 'BREAKING CHANGE: webpack < 5 used to include polyfills for node.js core modules by default.'
      - "Module not found: Error: Can't resolve 'fs' in '/app/node_modules/demo'"
    no_match:
      - "Module not found: Error: Can't resolve 'fs-extra' in '/app/src'"
      - 'webpack 5.90.0 compiled successfully'

- id: node.openssl-3
  title: Node.js 17 and later refuse an old hash function
  category: version-mismatch
  priority: exact
  audience: known-bug
  match: 'digital envelope routines::unsupported|ERR_OSSL_EVP_UNSUPPORTED(?!_)'
  when: {present: ['(?i)node_modules|node:internal|node\.js|webpack|ERR_OSSL|error:0308010C:digital envelope routines::unsupported$']}
  fix: >-
    Node.js 17 moved to OpenSSL 3, which disables the MD4 hash that webpack 4 uses. Upgrade to webpack 5.61
    or later (`react-scripts` 5, Vue CLI 5). Until then, set `NODE_OPTIONS=--openssl-legacy-provider` for
    the build command only.
  links:
    - https://github.com/webpack/webpack/issues/14532
  examples:
    match:
      - 'Error: error:0308010C:digital envelope routines::unsupported'
    no_match:
      - "code: 'ERR_OSSL_EVP_UNSUPPORTED_ALGORITHM'"
      - 'export NODE_OPTIONS=--openssl-legacy-provider'

- id: bundler.missing-file
  title: The bundler cannot find an imported file
  category: configuration
  priority: broad
  audience: setup
  match:
    any:
      - 'Module not found: (?:Error: )?Can''t resolve ''(?P<path>(?:\.{1,2}|@)/[^'']{1,200})'''
      - 'Failed to resolve import "(?P<path>(?:\.{1,2}|@)/[^"]{1,200})" from'
  fix:
    - fix: >-
        Compare {path} with `git ls-files`. If the file is generated, run the project's build script first. Otherwise
        it was never committed, or its letter case differs, which only Linux notices.
      check: No file has exactly this name
    - fix: >-
        The alias is unknown to the bundler. Define it under `paths` in `tsconfig.json` and, for Vite or webpack, in
        `resolve.alias`.
      check: Every `@/` import fails
      when: {captures: {path: '@/.*'}}
  examples:
    match:
      - "Module not found: Can't resolve './components/Header'"
      - "Module not found: Can't resolve '@/lib/demo'"
    no_match:
      - "Module not found: Can't resolve 'demo'"

- id: webpack.no-loader
  title: webpack cannot parse this file
  category: configuration
  audience: setup
  match: 'You may need an (?:appropriate|additional) loader to handle'
  fix:
    - fix: >-
        A dependency uses syntax, such as `?.`, that webpack 4 cannot read. Upgrade to webpack 5 (`react-scripts` 5),
        have Babel transpile that package, or pin its previous release.
      check: The file is JavaScript under `node_modules`
    - fix: >-
        No rule covers this kind of file. Add its loader under `module.rules`: `babel-loader` with the React preset
        for JSX, `ts-loader`, `css-loader`, or `type: "asset"` for images and fonts.
      check: The file is your own, or not JavaScript
  examples:
    match:
      - |
        Module parse failed: Unexpected token (12:4)
        You may need an appropriate loader to handle this file type
    no_match:
      - 'You may need an additional plugin, not a loader, to handle this'
      - 'webpack compiled successfully'

- id: webpack.invalid-configuration
  title: The configuration does not fit the installed webpack
  category: version-mismatch
  priority: broad
  audience: setup
  match: 'Invalid configuration object\. Webpack has been initiali[sz]ed using'
  fix:
    - fix: >-
        The configuration was most likely written for another major version of webpack. Install from the project's
        lock file (`npm ci`) and run its own copy, not a global one, or downgrade `webpack` to the version that the
        project was written for.
      check: You did not edit the configuration
  links: ['https://github.com/nightwolfz/mobx-starter/issues/8']
  examples:
    match:
      - 'Invalid configuration object. Webpack has been initialized using a configuration object that does not match the API schema.'
    no_match:
      - 'Invalid configuration object. Webpack Dev Server has been initialized using a configuration object that does not match'

- id: typescript.types-missing
  title: TypeScript lacks type declarations
  category: missing-dependency
  audience: setup
  match:
    any:
      - '(?P<untyped>TS7016: Could not find a declaration file for module)'
      - '(?P<globals>Do you need to install type definitions for (?:node|a test runner))'
      - "(?P<unresolved>TS2307: Cannot find module '@?[a-z])"
  fix:
    - fix: >-
        The package ships no types. Install its `@types/` package as a development dependency if there is one;
        otherwise put `declare module "NAME";` in a `.d.ts` file that `tsconfig.json` includes.
      when: {captures: {untyped: '.+'}}
    - fix: >-
        Run `npm install --save-dev @types/node` (or `@types/jest` or `@types/mocha` for test globals). If
        `tsconfig.json` has a `types` list, add it there too.
      audience: code
      when: {captures: {globals: '.+'}}
    - fix: >-
        Run `npm install`, and check that `package.json` lists the package; one from the same workspace must be built
        first. If it is installed, set `moduleResolution` to `bundler` or `nodenext` in `tsconfig.json`, which read
        its `exports`.
      when: {captures: {unresolved: '.+'}}
  examples:
    match:
      - "src/a.ts(1,20): error TS7016: Could not find a declaration file for module 'demo'."
      - "error TS2580: Cannot find name 'require'. Do you need to install type definitions for node?"
      - "src/a.ts(1,20): error TS2307: Cannot find module 'demo' or its corresponding type declarations."
    no_match:
      - "src/a.ts(1,20): error TS2307: Cannot find module './demo' or its corresponding type declarations."
      - "src/a.ts(1,1): error TS2322: Type 'string' is not assignable to type 'number'."

- id: bundler.major-version
  title: The project was written for an older major version of a package
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - '(?P<tailwind>trying to use `tailwindcss` directly as a PostCSS plugin)'
      - '(?P<eslint>ESLint couldn''t find an eslint\.config\.)'
      - "(?P<dev_server>options has an unknown property '(?:contentBase|disableHostCheck|onBeforeSetupMiddleware|onAfterSetupMiddleware)')"
      - '(?P<loader>TypeError: this\.getOptions is not a function)'
      - "(?P<router>'(?:Switch|useHistory|Redirect|withRouter)'.{0,40} (?:was not found in|is not exported from) 'react-router)"
      - '(?P<express>(?:TypeError|PathError).{0,20}: Missing parameter name at)'
  fix:
    - fix: >-
        Express 5 needs a name on every wildcard: write `/*splat` for `*`. Check also that no route is a full URL. Or
        install `express@4`.
      when: {captures: {express: '.+'}}
    - fix: >-
        React Router 6 replaced `Switch` with `Routes`, `useHistory` with `useNavigate` and `Redirect` with
        `Navigate`, and dropped `withRouter`. Update the code, or install `react-router-dom@5`.
      when: {captures: {router: '.+'}}
    - fix: >-
        Tailwind CSS 4 moved its PostCSS plugin. Run `npm install --save-dev @tailwindcss/postcss` and name that in
        the PostCSS configuration, or stay on `tailwindcss@3`.
      when: {captures: {tailwind: '.+'}}
    - fix: >-
        ESLint 9 reads `eslint.config.js` and ignores `.eslintrc`. Convert it with `npx @eslint/migrate-config
        .eslintrc.json`, or stay on `eslint@8`. Version 9 also accepts `ESLINT_USE_FLAT_CONFIG=false`.
      when: {captures: {eslint: '.+'}}
    - fix: >-
        webpack-dev-server 4 replaced `contentBase` with `static` and `disableHostCheck` with `allowedHosts`, and 5
        the middleware hooks with `setupMiddlewares`. Rename the option. `react-scripts` 5 needs version 4, so remove
        any override to 5.
      when: {captures: {dev_server: '.+'}}
    - fix: >-
        This loader needs webpack 5. Upgrade webpack, or install the loader's last release for webpack 4, such as
        `sass-loader@10`, `less-loader@7` or `postcss-loader@4`.
      when: {captures: {loader: '.+'}}
  examples:
    match:
      - "Error: It looks like you're trying to use `tailwindcss` directly as a PostCSS plugin."
      - "ESLint couldn't find an eslint.config.(js|mjs|cjs) file."
      - |
        Invalid options object.
        - options has an unknown property 'contentBase'.
      - 'TypeError: this.getOptions is not a function'
      - "Attempted import error: 'Switch' is not exported from 'react-router-dom'."
      - 'TypeError: Missing parameter name at 1'
    no_match:
      - "- options has an unknown property 'colour'."
      - 'ESLint: 9.0.0'

- id: bundler.warnings-as-errors
  title: Warnings fail the build in CI
  category: configuration
  priority: specific
  audience: setup
  match:
    - {pattern: 'Treating warnings as errors because process\.env\.CI = true', cause: true}
    - {pattern: 'Failed to compile', within: 6}
  fix: >-
    Create React App fails on warnings when `CI` is set. Mend the warnings listed below this line, or build with
    `CI=false npm run build`.
  examples:
    match:
      - |
        Treating warnings as errors because process.env.CI = true.
        Failed to compile.
    no_match:
      - |
        Treating warnings as errors because process.env.CI = true.
        Compiled successfully.
      - 'Compiled with warnings.'

- id: bundler.browser-code-on-server
  title: Browser code ran outside a browser
  category: configuration
  audience: setup
  match: 'ReferenceError: (?:window|document|self|localStorage) is not defined'
  fix:
    - fix: >-
        Server-side rendering runs this code in Node.js. Move it into `useEffect` or `onMounted`, or load that module
        only on the client (in Next.js, `dynamic` with `ssr: false`).
      check: It fails in a build or on the server
    - fix: Run the tests in the `jsdom` environment.
      check: It fails in Jest or Vitest
  examples:
    match:
      - 'ReferenceError: window is not defined'
    no_match:
      - 'ReferenceError: documentId is not defined'
      - 'ReferenceError: result is not defined'
