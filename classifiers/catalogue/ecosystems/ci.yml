# Jenkins and GitHub Actions.

- id: jenkins.wrapper-script-lost
  title: Jenkins lost contact with its wrapper script
  category: ci-infrastructure
  priority: exact
  audience: setup
  match: 'wrapper script does not seem to be touching the log file(?!["''])'
  fix: >-
    Jenkins stopped seeing the heartbeat of the `sh` step and gave up on it, so this failure comes from the
    agent and is not a test result. Run the job again. If it recurs, check whether the agent or its
    container was restarted, ran out of memory or disk, or stalled under load. On a slow file system, allow
    longer gaps by starting the controller with
    `-Dorg.jenkinsci.plugins.durabletask.BourneShellScript.HEARTBEAT_CHECK_INTERVAL=86400`.
  examples:
    match:
      - 'wrapper script does not seem to be touching the log file in /home/ci/workspace/demo@tmp/durable-0a1b2c3d'
    no_match:
      - 'if (log.contains("wrapper script does not seem to be touching the log file")) {'
      - 'Running on agent-1 in /home/ci/workspace/demo'

- id: jenkins.script-never-started
  title: Jenkins could not start the shell step
  category: ci-infrastructure
  priority: exact
  audience: setup
  match: 'process apparently never started in (?:/|[A-Z]:)'
  fix: >-
    The agent could not launch the script of the `sh` step. Set
    `-Dorg.jenkinsci.plugins.durabletask.BourneShellScript.LAUNCH_DIAGNOSTICS=true` on the controller to see
    why. Usually the workspace is not mounted in the build container or not writable by its user ID, or a
    `PATH` set in Jenkins hides `sh` and `nohup`.
  links:
    - https://community.jenkins.io/t/durable-task-plugin-process-apparently-never-started/22038
  examples:
    match:
      - 'process apparently never started in /home/ci/workspace/demo@tmp/durable-0a1b2c3d'
    no_match:
      - 'the child process apparently never started in time'
      - '[Pipeline] sh'

- id: jenkins.agent-lost
  title: The Jenkins agent went offline
  category: ci-infrastructure
  priority: specific
  audience: setup
  match:
    any:
      - 'hudson\.remoting\.(?:ChannelClosedException|RequestAbortedException)'
      - 'Agent went offline during the build|AgentOfflineException|RemovedNodeListener|ExecutorStepExecution\$RemovedNodeCause'
      - 'FATAL: (?:command execution failed|Remote call on \S+ failed)|Unexpected termination of the channel'
  fix: >-
    The connection to the agent broke during the build. Run the job again. If it recurs, look in the agent's
    own log and in `dmesg` for an out-of-memory kill, a reboot or an evicted pod. A pipeline can recover by
    wrapping its `node` block in `retry(count: 2, conditions: [agent(), nonresumable()])`.
  examples:
    match:
      - 'hudson.remoting.ChannelClosedException: Channel "unknown": Remote call on agent-1 failed.'
      - 'Agent went offline during the build'
    no_match:
      - 'Agent went offline during the busy period, between builds'
      - 'Agent successfully connected and online'

- id: jenkins.missing-step
  title: A Jenkins pipeline step is unknown
  category: configuration
  priority: specific
  audience: setup
  match: 'No such DSL method ''(?P<step>\w+)'' found among'
  fix: >-
    Jenkins has no step named {step}. Install the plugin that provides it, or load the shared library that
    defines it with `@Library`. The Pipeline Syntax page of the job lists the steps that exist.
  examples:
    match:
      - "java.lang.NoSuchMethodError: No such DSL method 'readJSON' found among steps [archive, bat, sh]"
    no_match:
      - 'No such DSL method as this was found among the docs'
      - '[Pipeline] readJSON'

- id: ci.timed-out
  title: The job ran past its time limit
  category: ci-infrastructure
  match:
    any:
      - 'has exceeded the maximum execution time of \d'
      - 'The action (?:''.{1,120}'' )?has timed out'
      - 'Build timed out \(after \d+ minutes\)|Cancelling nested steps due to timeout'
      - 'Job failed: execution took longer than|Too long with no output \(exceeded'
      - 'No output has been received in the last \d+m|The job exceeded the maximum time limit for jobs'
  examples:
    match:
      - 'The job running on runner demo-1 has exceeded the maximum execution time of 360 minutes.'
      - 'Build timed out (after 60 minutes). Marking the build as aborted.'
    no_match:
      - 'Build timed out (after N minutes) is what Jenkins prints'
      - 'Timeout set to expire in 1 hr 0 min'

- id: actions.runner-lost
  title: The runner went away during the job
  category: ci-infrastructure
  priority: specific
  audience: setup
  match:
    any:
      - 'The runner has received a shutdown signal'
      - 'lost communication with the server\.(?! Retrying)'
  fix:
    - fix: >-
        A runner that dies at the same step every time is usually out of memory or disk. Lower the parallelism of that
        step, or use a larger runner.
      check: A second run stops at the same step. If it passes, the machine was only taken away
  examples:
    match:
      - 'The runner has received a shutdown signal. This can happen when the runner service is stopped, or a manually started runner is canceled.'
    no_match:
      - 'The client lost communication with the server. Retrying in 5s.'
      - "Current runner version: '2.320.0'"

- id: actions.retired-action
  title: The workflow uses a retired version of an action
  category: version-mismatch
  priority: exact
  audience: code
  match:
    any:
      - 'automatically failed because it uses a deprecated version of `?(?P<action>actions/[\w-]+)'
      - 'Missing download info for (?P<action>actions/(?:cache|(?:up|down)load-artifact))@v[123]'
  fix: >-
    GitHub has switched off this version of {action}: versions 1 to 3 of the artifact actions and 1 to 2 of
    `actions/cache` no longer run. Change the workflow to `uses: {action}@v4` or later, also where a
    composite action pulls it in. From v4 on, each uploaded artifact needs its own `name`, so add the matrix
    values to it.
  links:
    - https://github.com/actions/upload-artifact/blob/main/docs/MIGRATION.md
  examples:
    match:
      - 'Error: This request has been automatically failed because it uses a deprecated version of `actions/upload-artifact: v3`.'
      - 'Error: Missing download info for actions/upload-artifact@v3'
    no_match:
      - 'Missing download info for actions/checkout@v4'
      - "Download action repository 'actions/upload-artifact@v4'"

- id: actions.retired-runner
  title: The workflow asks for a retired runner image
  category: ci-infrastructure
  priority: exact
  audience: code
  match:
    any:
      - 'This is a scheduled (?:Ubuntu|macOS|Windows)[\w .-]{0,30} (?:retirement|brownout)'
      - 'The (?:macOS|macos|windows|ubuntu)-[\d.]+ (?:based runner images are now retired|environment is deprecated, (?:consider|please) switching)'
  fix: >-
    GitHub has retired this runner image. Change `runs-on` to a current one, such as `ubuntu-24.04`,
    `macos-15` or `windows-2025`. To keep building on an old Linux distribution, run the job in a
    `container:` on a current runner.
  examples:
    match:
      - 'This is a scheduled Ubuntu 20.04 retirement. Ubuntu 20.04 LTS runner will be removed on 2025-04-15.'
    no_match:
      - 'The staging environment is deprecated, consider switching to the new one'
      - 'Image: ubuntu-24.04'

- id: actions.artifact-name-taken
  title: Two uploads use the same artifact name
  category: configuration
  priority: exact
  audience: code
  match: '(?<!Warning: .{0,200})an artifact with this name already exists on the workflow run'
  fix: >-
    Since v4 of `actions/upload-artifact`, an artifact cannot be added to. Give each job a unique `name`,
    such as `dist-${{ matrix.os }}`, and collect them with `pattern: dist-*` and `merge-multiple: true` in
    `actions/download-artifact`. To replace the earlier upload, set `overwrite: true`.
  links:
    - https://github.com/actions/upload-artifact/blob/main/docs/MIGRATION.md
  examples:
    match:
      - 'Error: Failed to CreateArtifact: Received non-retryable error: Failed request: (409) Conflict: an artifact with this name already exists on the workflow run'
    no_match:
      - 'Warning: an artifact with this name already exists on the workflow run; replacing it'
      - 'Artifact dist has been successfully uploaded!'

- id: actions.python-unavailable
  title: The runner has no build of the requested Python
  category: version-mismatch
  priority: specific
  audience: setup
  match: '(?:The version ''|Version )(?P<version>[\w.]+)''? with arch(?:itecture)? ''?\w+''? (?:was )?not found'
  fix:
    - fix: "YAML read an unquoted `3.10` as the number 3.1. Put it in quotes: `python-version: '3.10'`."
      audience: code
      when: {captures: {version: '3\.1'}}
    - fix: >-
        `actions/setup-python` has no {version} for this image and architecture. Old versions are dropped from new
        images: 3.7 is absent from `ubuntu-24.04` and from arm64 macOS, and 2.7 from all. Use a newer Python, pin
        `runs-on` to an image that has it (`ubuntu-22.04` for 3.7), or run the job in a `container:` such as
        `python:3.6`. For a version that is not released yet, set `allow-prereleases: true`.
      fallback: true
  examples:
    match:
      - "Error: The version '3.7' with architecture 'x64' was not found for Ubuntu 24.04."
      - 'Error: Version 3.1 with arch x64 not found'
    no_match:
      - 'Version 3.9 with arch x64 found in the cache, not downloading'
      - 'Version 3.9 was not found in the local cache'

- id: actions.token-permissions
  title: The workflow's token lacks a permission
  category: permissions
  priority: specific
  audience: setup
  match:
    any:
      - '(?:Error\]?|GraphQL|HTTP 403)[:"] ?"?Resource not accessible by integration|"message": ?"Resource not accessible by integration'
      - '(?P<push>Permission to \S+ denied to github-actions\[bot\])'
      - '(?P<oidc>Unable to get ACTIONS_ID_TOKEN_REQUEST_(?:URL|TOKEN))'
  fix:
    - fix: >-
        The workflow's token may not push. Add `contents: write` under the job's `permissions:`. Runs for pull
        requests from forks always get a read-only token.
      audience: code
      when: {captures: {push: '.+'}}
    - fix: "Add `id-token: write` under the job's `permissions:`. Runs for pull requests from forks never get it."
      audience: code
      when: {captures: {oidc: '.+'}}
    - fix: >-
        `GITHUB_TOKEN` is not allowed to do this. Grant the job what the step needs under `permissions:`, such as
        `contents: write` to release, `pull-requests: write` to comment, or `actions: read` to read runs; once that
        block exists, whatever it omits is denied. Runs for pull requests from forks always get a read-only token.
      fallback: true
  examples:
    match:
      - 'Error: Resource not accessible by integration'
      - 'remote: Permission to demo/demo.git denied to github-actions[bot].'
      - '[HttpError]: Resource not accessible by integration'
      - 'Error: Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable'
    no_match:
      - 'Warning: Resource not accessible by integration'
      - 'GITHUB_TOKEN Permissions'

- id: actions.unresolved-action
  title: An action or its version does not exist
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'Unable to resolve actions? [`''.]?.{0,150}(?:unable to find version|[Rr]epository (?:or version )?not found)'
      - 'Can''t find ''action\.yml'', ''action\.yaml'' or ''Dockerfile'' under'
  fix: >-
    The `uses:` line names something that the runner cannot find. Check the owner, repository and tag: not
    every action publishes a short tag such as `v2`, so use a full tag or commit that exists. A local action
    (`uses: ./path`) needs `actions/checkout` to run first.
  examples:
    match:
      - 'Error: Unable to resolve action `demo/setup@v9`, unable to find version `v9`'
    no_match:
      - 'Unable to resolve action demo/setup@v1 yet. Retrying.'
      - "Download action repository 'demo/setup@v1'"

- id: actions.node-needs-newer-glibc
  title: The runner's Node.js does not run in this old container
  category: version-mismatch
  priority: exact
  audience: known-bug
  match: '(?:/__e|externals)/node\d+/bin/node: .{0,80}version .GLIBC(?:XX)?_[\d.]+'' not found'
  fix: >-
    JavaScript actions now run on Node.js 20 or later, which needs glibc 2.28; CentOS 7, Ubuntu 18.04 and
    manylinux2014 are older. Move the job to a newer image such as `manylinux_2_28`, or check out on the
    host and run only the build in the old image with `docker run`. Going back to `actions/checkout@v3` no
    longer helps, as the runner has dropped Node.js 16.
  links:
    - https://github.com/actions/checkout/issues/1590
  examples:
    match:
      - "/__e/node20/bin/node: /lib64/libm.so.6: version `GLIBC_2.27' not found (required by /__e/node20/bin/node)"
    no_match:
      - "/opt/app/bin/node: /lib64/libm.so.6: version `GLIBC_2.27' not found"
      - "./app: /lib64/libm.so.6: version `GLIBC_2.27' not found (required by ./app)"

- id: actions.missing-input
  title: An action got an empty input
  category: configuration
  priority: specific
  audience: setup
  match: 'Input required and not supplied: (?P<input>[\w-]+)'
  fix: >-
    The action received nothing for {input}. Set it under `with:`. If it comes from a secret, check the
    secret's name, and note that runs from forks and from Dependabot get no repository secrets, and a
    reusable workflow gets them only when they are passed to it.
  examples:
    match:
      - 'Error: Input required and not supplied: token'
    no_match:
      - 'throw new Error(`Input required and not supplied: ${name}`)'
      - 'token: ***'

- id: actions.cache-setup
  title: The setup action cannot prepare its cache
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<pnpm>Unable to locate executable file: pnpm)'
      - '(?P<lock_file>Dependencies lock file is not found in|Some specified paths were not resolved, unable to cache dependencies)'
  fix:
    - fix: Install pnpm with `pnpm/action-setup` in a step before `actions/setup-node`, whose cache needs it.
      audience: code
      when: {captures: {pnpm: '.+'}}
    - fix: >-
        The `cache` option needs a lock file. Run `actions/checkout` first, and commit the file; if it is in a
        subfolder, name it in `cache-dependency-path`. Or remove `cache`.
      when: {captures: {lock_file: '.+'}}
  examples:
    match:
      - 'Error: Unable to locate executable file: pnpm. Please verify either the file path exists'
      - 'Error: Dependencies lock file is not found in /work/demo. Supported file patterns: package-lock.json'
    no_match:
      - 'Unable to locate executable file: yarn. Is pnpm what you meant?'
      - 'Cache restored successfully'

- id: jenkins.script-not-approved
  title: Jenkins's sandbox rejected a call
  category: permissions
  priority: specific
  match: 'Scripts not permitted to use (?:method|staticMethod|new|field|staticField) '
  examples:
    match:
      - 'RejectedAccessException: Scripts not permitted to use method java.io.File exists'
    no_match:
      - 'Scripts not permitted to use methods like this need approval'
      - '[Pipeline] script'
