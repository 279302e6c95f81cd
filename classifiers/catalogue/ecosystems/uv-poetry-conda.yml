# uv, Poetry and conda. What they share with pip is in pip.yml.

- id: uv.stale-lock
  title: The lock file does not match pyproject.toml
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<uv>The lockfile at `uv\.lock` needs to be updated, but)'
      - '(?P<poetry>pyproject\.toml changed significantly since poetry\.lock was last generated)'
      - '(?P<pipenv>Your Pipfile\.lock \(\w+\) is out of date\. Expected)'
  fix:
    - fix: >-
        The lock file is out of step with `pyproject.toml`. Run `uv lock` with the same major version of uv that
        failed here, and commit the lock file.
      when: {captures: {uv: '.+'}}
    - fix: >-
        The lock file is out of step with `pyproject.toml`. Run `poetry lock` with the same major version of poetry
        that failed here, and commit the lock file.
      when: {captures: {poetry: '.+'}}
    - fix: >-
        The lock file is out of step with `Pipfile`. Run `pipenv lock` with the same major version of pipenv that
        failed here, and commit the lock file.
      when: {captures: {pipenv: '.+'}}
  examples:
    match:
      - 'error: The lockfile at `uv.lock` needs to be updated, but `--locked` was provided. To update the lockfile, run `uv lock`.'
      - 'pyproject.toml changed significantly since poetry.lock was last generated. Run `poetry lock` to fix the lock file.'
    no_match:
      - 'The lockfile at `uv.lock` needs to be updated later, but not now'
      - 'Installing dependencies from lock file'

- id: uv.no-environment
  title: uv found no virtual environment
  category: configuration
  priority: specific
  audience: setup
  match: 'No virtual environment found(?: for [^;]{1,40})?; run `uv venv`'
  fix: >-
    `uv pip` installs only into a virtual environment unless told otherwise. Run `uv venv` first. In CI or a
    container, pass `--system` or set `UV_SYSTEM_PYTHON=1`.
  examples:
    match:
      - 'error: No virtual environment found; run `uv venv` to create an environment, or pass `--system` to install into a non-virtual environment'
    no_match:
      - 'No virtual environment found, so `uv run` creates .venv'
      - 'Creating virtual environment at: .venv'

- id: poetry.version-changed
  title: The command or project does not fit this version of Poetry
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<command>The command "(?:export|shell)" does not exist|The requested command (?:export|shell) does not exist|The option "--no-(?:dev|update)" does not exist)'
      - '(?P<newer_project>The lock file is not compatible with the current version of Poetry|Additional properties are not allowed \(''(?:group|package-mode)'' was unexpected)'
  fix:
    - fix: >-
        Poetry 2.0 moved `export` and `shell` to plugins (`poetry self add poetry-plugin-export`, or
        `poetry-plugin-shell`), replaced `--no-dev` with `--only main`, and made `--no-update` the default. Update the
        command, or pin `poetry<2`.
      audience: code
      when: {captures: {command: '.+'}}
    - fix: The project was written with a newer Poetry. Upgrade it with `pipx upgrade poetry` or `poetry self update`.
      when: {captures: {newer_project: '.+'}}
  examples:
    match:
      - 'The command "export" does not exist.'
      - 'The lock file is not compatible with the current version of Poetry.'
    no_match:
      - 'The command "instal" does not exist.'
      - 'Poetry (version 2.1.1)'

- id: poetry.no-root-package
  title: Poetry cannot find the project's own package
  category: configuration
  priority: specific
  audience: setup
  match: 'No file/folder found for package \S|Error: The current project could not be installed'
  fix: >-
    Poetry tries to install the project itself, and since 2.0 a failure to do so is an error. If you use it
    only for dependencies, set `package-mode = false` under `[tool.poetry]`, or run `poetry install
    --no-root`. Otherwise point `packages` at the source folder, and in a Dockerfile copy it and the README
    first.
  examples:
    match:
      - 'Error: The current project could not be installed: No file/folder found for package demo'
    no_match:
      - 'Warning: The current project could not be installed: No file/folder found for packages'
      - 'Installing the current project: demo (0.1.0)'

- id: conda.package-not-found
  title: conda found no such package on its channels
  category: missing-dependency
  priority: specific
  audience: setup
  match: '(?<!raise |except |import )PackagesNotFoundError|ResolvePackageNotFound|does not exist \(perhaps a typo or a missing channel\)'
  fix: >-
    The listed packages do not exist on your channels for this platform. If they come from an exported
    `environment.yml`, remove the build strings after the second `=`, which belong to one operating system,
    or export again with `conda env export --from-history`. Otherwise add `-c conda-forge` or loosen the
    version; packages that conda lacks go under `pip:`.
  examples:
    match:
      - 'PackagesNotFoundError: The following packages are not available from current channels:'
    no_match:
      - 'raise PackagesNotFoundError(packages)'
      - 'Collecting package metadata (repodata.json): done'

- id: conda.unsatisfiable
  title: conda cannot satisfy the environment
  category: version-mismatch
  audience: setup
  match: 'UnsatisfiableError: |Could not solve for environment specs|Encountered problems while solving'
  fix: >-
    The requested versions conflict with each other or with what is installed, most often with the
    environment's Python. Create a fresh environment with all the packages in one `conda create` command, on
    a Python that they support, and loosen the pins that the message names. Take packages from one channel:
    `--override-channels -c conda-forge`.
  examples:
    match:
      - 'LibMambaUnsatisfiableError: Encountered problems while solving:'
    no_match:
      - 'Could not solve for environment variables in the specs'
      - 'Solving environment: done'

- id: conda.not-initialised
  title: The shell is not set up for conda activate
  category: configuration
  priority: specific
  audience: setup
  match: 'Run ''conda init'' before ''conda activate''|shell has not been properly configured to use ''conda activate'''
  fix:
    windows: >-
      Run `conda init` once and open a new terminal, or use the Anaconda Prompt. In a script, use `conda run -n NAME
      COMMAND`.
    default: >-
      Scripts and CI steps do not load conda's shell setup. Run `eval "$(conda shell.bash hook)"` before `conda
      activate`, or use `conda run -n NAME COMMAND`. In GitHub Actions, set `shell: bash -el {0}`. In a terminal, run
      `conda init` once and open a new one.
  examples:
    match:
      - "CondaError: Run 'conda init' before 'conda activate'"
    no_match:
      - 'Run conda init once before conda activate'
      - '# To activate this environment, use'

- id: conda.terms-not-accepted
  title: Anaconda's channels need their terms accepted
  category: configuration
  priority: exact
  audience: setup
  match: '(?<!raise |except |import )CondaToSNonInteractiveError|Terms of Service have not been accepted for the following channels'
  fix: >-
    Since July 2025, Miniconda asks for consent to the terms of Anaconda's default channels, which fails
    without a terminal. Either avoid them, with Miniforge or `--override-channels -c conda-forge`, or, if
    the terms suit you, run the `conda tos accept` commands that the message lists.
  examples:
    match:
      - 'CondaToSNonInteractiveError: Terms of Service have not been accepted for the following channels.'
    no_match:
      - 'raise CondaToSNonInteractiveError(*channels)'
      - '2 channel Terms of Service accepted'

- id: uv.unreadable-lock
  title: uv cannot read the lock file
  category: version-mismatch
  priority: specific
  audience: setup
  match: '(?<!warning: )Failed to parse `uv\.lock`'
  fix: >-
    The lock file was written by a newer uv, or damaged by an edit or a merge. Upgrade uv (`uv self update`). If it
    still fails, take `uv.lock` from a commit that worked, and run `uv lock`.
  links: ['https://github.com/a2aproject/a2a-samples/issues/284']
  examples:
    match:
      - 'error: Failed to parse `uv.lock`'
    no_match:
      - 'warning: Failed to parse `uv.lock`; ignoring it'
      - 'Updated `uv.lock`'

- id: uv.local-dependency-missing
  title: A dependency on a local path is not there
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'Distribution not found at: file://'
  fix: >-
    The project depends on that path, and it does not exist. If it is in a Git submodule, run `git submodule update
    --init --recursive`. In a Dockerfile, copy or mount it before `uv sync`. Otherwise correct it under
    `[tool.uv.sources]`.
  links: ['https://github.com/langflow-ai/langflow/issues/9758']
  examples:
    match:
      - 'error: Distribution not found at: file:///app/libs/core'
    no_match:
      - 'Distribution not found at: file:demo, trying the index'
      - 'Built core @ file:///app/libs/core'

- id: poetry.keyring-locked
  title: The system's keyring cannot be opened
  category: configuration
  priority: specific
  audience: setup
  match: 'Failed to (?:unlock|create) the collection(?:!|: Prompt dismissed)'
  fix: >-
    There is no desktop session to unlock it. If you need no stored credentials, set
    `PYTHON_KEYRING_BACKEND=keyring.backends.null.Keyring`, or run `poetry config keyring.enabled false`.
  examples:
    match:
      - 'keyring.errors.KeyringLocked: Failed to unlock the collection!'
    no_match:
      - 'raise KeyringLocked("Failed to open the collection!")'
      - "Using keyring backend 'SecretService Keyring'"

- id: conda.damaged
  title: conda's own files are damaged
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<solver>non-default solver backend \(libmamba\) but it was not recognized)'
      - '(?P<cached>CondaVerificationError: The package for|InvalidArchiveError\(.Error with archive)'
  fix:
    - fix: >-
        The solver plugin does not load, usually because the base environment mixes channels. Run `conda install -n
        base --solver=classic --force-reinstall conda-libmamba-solver libmamba libmambapy libarchive`, all from one
        channel. Until then, pass `--solver=classic`.
      when: {captures: {solver: '.+'}}
    - fix: >-
        A cached package is incomplete. Check for free disk space, run `conda clean --packages --tarballs`, and
        install again.
      when: {captures: {cached: '.+'}}
  examples:
    match:
      - 'CondaValueError: You have chosen a non-default solver backend (libmamba) but it was not recognized.'
      - 'CondaVerificationError: The package for demo located at /opt/conda/pkgs/demo'
    no_match:
      - 'You have chosen a non-default solver backend (libmamba) but it was recognized only later'
      - 'Verifying transaction: done'
