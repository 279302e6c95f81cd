# Node.js, npm, Yarn, pnpm and node-gyp.

- id: npm.peer-conflict
  title: npm cannot satisfy a peer dependency
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<peer>npm (?:ERR!|error) (?:code ERESOLVE|ERESOLVE (?:unable to resolve|could not resolve)))'
      - '(?P<override>Override for \S+ conflicts with direct dependency)'
  fix:
    - fix: >-
        An override must equal the range in `dependencies`. Change the dependency itself, and write the override as
        `"$NAME"` to refer to it.
      when: {captures: {override: '.+'}}
    - fix: >-
        Since version 7, npm enforces peer dependencies. Compare the `Found:` and `peer` lines, and move one of those
        two packages to a version that the other accepts, or use `overrides` in `package.json`. To install anyway, as
        npm 6 did, run `npm install --legacy-peer-deps`.
      when: {captures: {peer: '.+'}}
  examples:
    match:
      - 'npm ERR! ERESOLVE unable to resolve dependency tree'
      - 'npm error code ERESOLVE'
      - 'npm ERR! Override for demo@^2 conflicts with direct dependency'
    no_match:
      - 'npm WARN ERESOLVE could not resolve an optional peer'
      - 'npm WARN ERESOLVE overriding peer dependency'

- id: npm.stale-lock
  title: The lock file does not match package.json
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<npm>can only install (?:packages when your package\.json and package-lock\.json|with an existing package-lock\.json))'
      - '(?P<pnpm>ERR_PNPM_(?:OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH|NO_LOCKFILE|LOCKFILE_BREAKING_CHANGE))|(?P<yarn>Your lockfile needs to be updated, but yarn was run|The lockfile would have been modified by this install)'
  fix:
    - fix: >-
        The lock file is out of step with `package.json`. Run `npm install` with the same major version of npm that
        failed here, and commit the lock file.
      when: {captures: {npm: '.+'}}
    - fix: >-
        The lock file is out of step with `package.json`. Run `pnpm install --no-frozen-lockfile` with the same major
        version of pnpm that failed here, and commit the lock file.
      when: {captures: {pnpm: '.+'}}
    - fix: >-
        The lock file is out of step with `package.json`. Run `yarn install` with the same major version of yarn that
        failed here, and commit the lock file.
      when: {captures: {yarn: '.+'}}
  examples:
    match:
      - 'npm error `npm ci` can only install packages when your package.json and package-lock.json or npm-shrinkwrap.json are in sync.'
      - 'ERR_PNPM_OUTDATED_LOCKFILE Cannot install with "frozen-lockfile" because pnpm-lock.yaml is not up to date'
      - 'error Your lockfile needs to be updated, but yarn was run with `--frozen-lockfile`.'
    no_match:
      - 'You can only install packages when your package.json is valid; the lock is optional'
      - 'Lockfile is up to date, resolution step is skipped'

- id: npm.unsupported-node
  title: A package does not support this Node.js
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'npm (?:ERR!|error) (?:code EBADENGINE|engine Unsupported engine)|The engine "node" is incompatible with this module|ERR_PNPM_UNSUPPORTED_ENGINE'
      - 'You are using Node\.js [\d.]+\. .{0,60}(?:is required|requires Node)|is known not to run on Node\.js|requires (?:a minimum|at least) Node\.js'
  fix: >-
    Your Node.js is outside the range that the message requires. Switch to a version in that range (`nvm
    install VERSION`, or `node-version` in CI) and install again, or use a release of the package that
    supports your `node --version`.
  examples:
    match:
      - 'error demo@2.0.0: The engine "node" is incompatible with this module. Expected version ">=20". Got "18.19.0"'
      - 'npm error code EBADENGINE'
    no_match:
      - 'npm warn code EBADENGINE'
      - 'npm warn EBADENGINE Unsupported engine {'

- id: npm.no-write-access
  title: npm cannot write to a folder
  category: permissions
  priority: specific
  audience: setup
  match: 'npm (?:ERR!|error) (?:code EACCES|Error: EACCES: permission denied)|Your cache folder contains root-owned files'
  fix:
    windows: npm may not write to this folder. Close the programs that use it, and work in a folder of your own.
    default: >-
      npm is writing to a folder that another user owns. For global installs, use a folder of your own (`npm config
      set prefix ~/.local`, with `~/.local/bin` on `PATH`) or a version manager such as nvm. If the path is in your
      home or project, an earlier `sudo npm` left it to root: take that folder back, as in `sudo chown -R "$(id
      -u):$(id -g)" ~/.npm`.
  examples:
    match:
      - "npm ERR! Error: EACCES: permission denied, mkdir '/usr/local/lib/node_modules/demo'"
    no_match:
      - 'npm WARN checkPermissions code EACCES'
      - 'npm ERR! code ENOENT'

- id: npm.package-not-found
  title: The registry has no such package or version
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'npm (?:ERR!|error) (?:code (?:E404|ETARGET)|404 Not Found - GET|notarget No matching version)|ERR_PNPM_(?:FETCH_404|NO_MATCHING_VERSION)|Couldn''t find any versions for "'
  fix: >-
    Check the name and version with `npm view NAME versions`, and correct `package.json` or regenerate the
    lock file. If the version exists, `npm config get registry` may show a mirror that lags. A private
    package also looks missing until `.npmrc` has its scope's registry and a valid token.
  examples:
    match:
      - 'npm error notarget No matching version found for demo@^9.0.0.'
    no_match:
      - 'npm WARN audit 404 Not Found - GET https://example.com/audit'
      - 'npm http fetch GET 200 https://example.com/demo'

- id: npm.not-authenticated
  title: The registry refused the credentials
  category: permissions
  priority: specific
  audience: setup
  match: 'npm (?:ERR!|error) code (?:E401|ENEEDAUTH|EOTP)|ERR_PNPM_FETCH_401'
  fix: >-
    The token is missing or has expired. Run `npm login` for that registry. In CI, renew the token and check
    that `.npmrc` uses it; with `actions/setup-node`, set `registry-url` and pass `NODE_AUTH_TOKEN`.
  examples:
    match:
      - 'npm error code E401'
    no_match:
      - 'npm WARN audit code E401'
      - 'npm error code E404'

- id: npm.missing-script
  title: package.json has no such script
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'npm (?:ERR!|error) [Mm]issing script: |ERR_PNPM_NO_SCRIPT'
      - 'npm (?:ERR!|error) enoent .{0,100}(?P<no_manifest>no such file or directory, open) ''.{0,250}package\.json'''
  fix:
    - fix: >-
        There is no `package.json` in this folder. Change to the folder that holds it, which may be a subfolder of the
        repository.
      when: {captures: {no_manifest: '.+'}}
    - fix: >-
        This `package.json` has no such script. `npm run` lists those that it has; in a repository with several
        packages, change to the right one first.
      fallback: true
  examples:
    match:
      - 'npm error Missing script: "build"'
      - "npm error enoent Could not read package.json: Error: ENOENT: no such file or directory, open '/src/package.json'"
    no_match:
      - "npm WARN enoent ENOENT: no such file or directory, open '/app/package.json'"
      - 'npm run build'

- id: npm.optional-dependency-missing
  title: The native package for this platform was not installed
  category: missing-dependency
  priority: exact
  audience: known-bug
  match:
    any:
      - 'Cannot find module ''?@rollup/rollup-(?:linux|darwin|win32)|npm has a bug related to optional dependencies|You installed esbuild for another platform|Could not load the "sharp" module using'
      - 'Something went wrong installing the "sharp" module'
      - 'Cannot find module ''[^'']{0,40}(?:lightningcss\.|@tailwindcss/oxide-|@swc/core-|@next/swc-)(?:linux|darwin|win32)'
      - 'Error: Cannot find native binding'
  fix: >-
    `node_modules` or the lock file was made on another platform; npm before 11.3 can leave other platforms' optional
    packages out of it. Upgrade npm, delete `node_modules` and run `npm install` without `--omit=optional`. If the
    package is still missing, regenerate `package-lock.json`, which also updates the other dependencies.
  links:
    - https://github.com/npm/cli/issues/4828
  examples:
    match:
      - 'Error: Cannot find module @rollup/rollup-linux-x64-gnu. npm has a bug related to optional dependencies'
      - "Error: Cannot find module '../lightningcss.linux-x64-gnu.node'"
    no_match:
      - "Error: Cannot find module 'rollup'"

- id: npm.corepack-keys
  title: Corepack's signing keys are out of date
  category: version-mismatch
  priority: exact
  audience: known-bug
  match: 'Error: Cannot find matching keyid(?::|$)'
  fix: >-
    The registry changed its signing key in early 2025, and Corepack before 0.31 does not know the new one.
    Run `npm install -g corepack@latest` before `corepack enable`, or upgrade Node.js.
  examples:
    match:
      - 'Error: Cannot find matching keyid: {"signatures":[]}'
    no_match:
      - '# Upgrade corepack to avoid "Error: Cannot find matching keyid"'
      - 'Preparing pnpm@9.15.0 for immediate activation...'

- id: pnpm.too-old-for-node
  title: This pnpm does not work with Node.js 20 or later
  category: version-mismatch
  priority: exact
  audience: known-bug
  match: 'ERR_PNPM_META_FETCH_FAIL.{1,300}Value of "this" must be of type URLSearchParams'
  fix: Upgrade pnpm to 8.3.1 or later, or use Node.js 18.
  links: ['https://github.com/pnpm/pnpm/issues/6499']
  examples:
    match:
      - 'ERR_PNPM_META_FETCH_FAIL  GET https://example.com/demo: Value of "this" must be of type URLSearchParams'
    no_match:
      - 'TypeError: Value of "this" must be of type URLSearchParams, not ERR_PNPM_META_FETCH_FAIL'

- id: npm.needs-corepack
  title: The project needs its own version of Yarn or pnpm
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'defines "packageManager": .{1,200}However the current global version of Yarn|Unsupported URL Type "(?:workspace|catalog|link|patch):'
  fix: >-
    The project is set up for another package manager than the one that ran; see `packageManager` in
    `package.json`, or its lock file. Run `corepack enable`, then install with `yarn` or `pnpm` as the
    project does. From Node.js 25 on, run `npm install -g corepack` first.
  examples:
    match:
      - 'npm error Unsupported URL Type "workspace:": workspace:*'
    no_match:
      - 'npm error Unsupported URL Type "htps:": htps://example.com/demo'
      - '"packageManager": "yarn@4.5.0"'

- id: npm.posix-script-on-windows
  title: A script sets a variable in a way that Windows does not accept
  category: configuration
  priority: exact
  audience: code
  match: '''(?:NODE_ENV|NODE_OPTIONS|PORT|CI|DEBUG|BABEL_ENV|export)'' is not recognized as an internal or external command'
  when: {present: ['(?i)\bnpm |yarn |NODE_ENV|NODE_OPTIONS']}
  fix: >-
    npm runs scripts in `cmd.exe`, which does not understand `NAME=value command`. Run `npm install
    --save-dev cross-env` and write the script as `cross-env NAME=value command`, or point npm's
    `script-shell` setting at Git Bash.
  examples:
    match:
      - '''NODE_ENV'' is not recognized as an internal or external command,'
    no_match:
      - '''cmake'' is not recognized as an internal or external command,'

- id: pnpm.needs-terminal
  title: pnpm wants to ask a question, and there is no terminal
  category: configuration
  priority: specific
  audience: setup
  match: '(?<!# .{0,100})ERR_PNPM_ABORTED_REMOVE_MODULES_DIR_NO_TTY'
  fix: >-
    pnpm wants to replace a `node_modules` folder that was made elsewhere. Set `CI=true` (`ENV CI=true` in a
    Dockerfile), and list `node_modules` in `.dockerignore` so that the host's copy stays out of the image.
  links: ['https://github.com/readest/readest/issues/3065']
  examples:
    match:
      - 'ERR_PNPM_ABORTED_REMOVE_MODULES_DIR_NO_TTY  Aborted removal of modules directory due to no TTY'
    no_match:
      - '# CI=true avoids ERR_PNPM_ABORTED_REMOVE_MODULES_DIR_NO_TTY'
      - 'Recreating /app/node_modules'

- id: npm.no-executable
  title: npx found nothing to run in that package
  category: configuration
  audience: setup
  match: 'npm (?:ERR!|error) could not determine executable to run'
  fix:
    - fix: >-
        Tailwind CSS 4 has no `init` command, and its command line moved to `@tailwindcss/cli`. Follow the steps for
        version 4, or run `npm install --save-dev tailwindcss@3` first.
      when: {present: 'tailwindcss'}
    - fix: >-
        The package that `npx` fetched has no command. Install the project's dependencies first, or name the package
        that provides it: `npx --package PACKAGE COMMAND`.
      fallback: true
  examples:
    match:
      - 'npm error could not determine executable to run'
    no_match:
      - 'npm verbose stack Error: could not determine executable to run'
      - 'npm error code E404'

- id: npm.damaged-install
  title: npm could not read or replace installed files
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<integrity>npm (?:ERR!|error) code EINTEGRITY)'
      - '(?P<locked>npm (?:ERR!|error) .{0,20}EPERM: operation not permitted, (?:unlink|rename|rmdir))'
      - '(?P<leftover>npm (?:ERR!|error) ENOTEMPTY: directory not empty)'
      - "(?P<unreadable>npm (?:ERR!|error) Cannot read propert(?:y|ies) .{0,40}'(?:matches|edgesOut|isDescendantOf|pickAlgorithm)')"
  fix:
    - fix: >-
        npm cannot read this `node_modules`, often because pnpm made it. Use the package manager whose lock file the
        project has, or upgrade npm, delete the project's `node_modules` and install again.
      when: {captures: {unreadable: '.+'}}
    - fix: >-
        The download differs from the hash in the lock file. Run `npm cache verify` and try again. If it stays, find
        out why the package changed (a Git dependency, another registry), then regenerate `package-lock.json`.
      when: {captures: {integrity: '.+'}}
    - fix: >-
        Another program holds the file. Stop the development server and close editors, then delete `node_modules` and
        install again. Antivirus and OneDrive can lock files too.
      when: {captures: {locked: '.+'}}
    - fix: >-
        An interrupted install left a folder behind. Delete the project's `node_modules` and install again. For `npx`,
        pass `--cache` with a new folder.
      when: {captures: {leftover: '.+'}}
  examples:
    match:
      - 'npm ERR! code EINTEGRITY'
      - 'npm ERR! Error: EPERM: operation not permitted, unlink ''C:\app\node_modules\demo\demo.exe'''
      - "npm ERR! ENOTEMPTY: directory not empty, rename '/app/node_modules/demo' -> '/app/node_modules/.demo-x'"
      - "npm ERR! Cannot read properties of null (reading 'matches')"
    no_match:
      - "npm ERR! Cannot read properties of undefined (reading 'name')"
      - 'npm warn cleanup Failed to remove some directories'

- id: npm.other-platform
  title: A required package is for another platform
  category: configuration
  priority: specific
  audience: setup
  match: 'npm (?:ERR!|error) (?:code EBADPLATFORM|notsup Unsupported platform for)'
  fix: >-
    If the package is only a helper for one system, such as `fsevents` or a prebuilt binary, remove it from
    `dependencies` or move it to `optionalDependencies`, and regenerate the lock file. Otherwise it does not support
    your system or processor.
  examples:
    match:
      - 'npm ERR! code EBADPLATFORM'
    no_match:
      - 'npm WARN notsup Unsupported platform for fsevents@2.3.2'
      - 'npm WARN notsup SKIPPING OPTIONAL DEPENDENCY: Unsupported platform for fsevents@2.3.2'

- id: yarn.wrong-program
  title: This yarn is another program
  category: configuration
  priority: exact
  audience: setup
  match: '00h00m00s 0/0: : ERROR: (?:\[Errno 2\]|There are no scenarios)'
  fix: >-
    On Debian and Ubuntu, `apt install yarn` installs `cmdtest`. Run `sudo apt remove cmdtest`, then `corepack enable`
    or `npm install -g yarn`.
  examples:
    match:
      - "00h00m00s 0/0: : ERROR: [Errno 2] No such file or directory: 'install'"
    no_match:
      - '00h00m00s 0/0: : ERROR: [Errno 28] No space left on device'
      - 'yarn install v1.22.22'
