# Git.

- id: git.dubious-ownership
  title: Git does not trust a repository that another user owns
  category: permissions
  priority: specific
  audience: setup
  match: 'detected dubious ownership in repository|fatal: unsafe repository \('
  fix: >-
    Since 2.35.2, Git refuses a repository owned by another user, which is common in containers and under
    `sudo`. Run the build as the owner, or, if you trust the folder, run `git config --global --add
    safe.directory "$PWD"` in it as the user that builds.
  examples:
    match:
      - "fatal: detected dubious ownership in repository at '/src/demo'"
    no_match:
      - 'detected dubious ownership in removed repository'
      - 'git config --global --add safe.directory /src/demo'

- id: git.ssh-refused
  title: Git could not log in over SSH
  category: permissions
  priority: specific
  audience: setup
  match: 'git@[\w.-]+: Permission denied \(publickey|^Permission denied \(publickey\)|(?P<host_key>Host key verification failed)'
  fix:
    - fix: >-
        The host refused this machine's SSH key, or it has none. For a public repository, clone its `https://`
        address; for submodules, run `git -c url.https://github.com/.insteadOf=git@github.com: submodule update
        --init`. Otherwise add your SSH key to your account.
      unless: {captures: {host_key: '.+'}}
    - fix: >-
        This machine does not know the host's SSH key. Add the key that the host publishes to `known_hosts`, or use
        the repository's `https://` address.
      when: {captures: {host_key: '.+'}}
  examples:
    match:
      - 'git@example.com: Permission denied (publickey).'
      - 'Host key verification failed.'
    no_match:
      - 'deploy@git.example.com: Permission denied (publickey).'
      - "Warning: Permanently added 'example.com' (ED25519) to the list of known hosts."

- id: git.credentials-refused
  title: Git could not read the repository with these credentials
  category: permissions
  priority: specific
  audience: setup
  match: 'could not read (?:Username|Password) for ''http|fatal: Authentication failed for|Support for password authentication was removed|remote: Repository not found'
  fix: >-
    The repository is private, or its address is wrong or has moved. Check the URL, then log in with a token
    that can read it (`gh auth login`); GitHub does not accept passwords. A workflow's default token reads
    only its own repository. For private Go modules, also set `GOPRIVATE`.
  examples:
    match:
      - "fatal: could not read Username for 'https://example.com': terminal prompts disabled"
    no_match:
      - 'could not read Username for the http proxy'
      - "Cloning into 'demo'..."

- id: git.protocol-retired
  title: GitHub no longer serves git:// addresses
  category: configuration
  priority: exact
  audience: code
  match: 'The unauthenticated git protocol on port 9418 is no longer supported|fatal: unable to connect to github\.com:'
  fix: >-
    GitHub turned off `git://` in 2022. Change the address to `https://`, in `.gitmodules` and lock files
    too, or run `git config --global url."https://github.com/".insteadOf git://github.com/`.
  examples:
    match:
      - 'The unauthenticated git protocol on port 9418 is no longer supported.'
    no_match:
      - 'fatal: unable to connect to github.company.example:'
      - "Cloning into 'demo'..."

- id: git.ref-not-found
  title: The branch, tag or commit is not on the remote
  category: configuration
  audience: setup
  match: 'Remote branch \S+ not found in upstream|fatal: couldn''t find remote ref|upload-pack: not our ref|fatal: reference is not a tree|but it did not contain [0-9a-f]{7}|fatal: invalid reference: '
  fix: >-
    The name or commit is not in what was fetched. See what exists with `git ls-remote URL`: `master` has
    often become `main`. A shallow clone may need `git fetch --unshallow --tags`. For a submodule, run `git
    submodule sync`; if its commit was never pushed, the project must push it or update the pointer.
  examples:
    match:
      - 'fatal: Remote branch master not found in upstream origin'
    no_match:
      - 'Fetched the archive, but it did not contain a README'
      - "Switched to a new branch 'main'"

- id: git.transfer-cut
  title: A Git transfer was cut off
  category: network
  audience: setup
  match: 'error: RPC failed; (?:curl \d|result=)|fatal: early EOF|unexpected disconnect while reading sideband packet'
  fix: >-
    The connection dropped during a large transfer. Try again, and fetch less with `--depth 1` or
    `--filter=blob:none`. If it keeps failing, try `git -c http.version=HTTP/1.1 clone ...`, or another
    network.
  examples:
    match:
      - 'error: RPC failed; curl 92 HTTP/2 stream 5 was not closed cleanly: CANCEL (err 8)'
    no_match:
      - 'error: RPC failed; curl is not installed'
      - 'Receiving objects: 100% (120/120), done.'

- id: git.identity-unknown
  title: Git does not know who is committing
  category: configuration
  priority: specific
  audience: setup
  match: '\*\*\* Please tell me who you are|fatal: (?:unable to auto-detect email address|empty ident name)'
  fix: >-
    A step makes a commit, and Git has no identity. Run `git config --global user.name "Your Name"` and `git
    config --global user.email you@example.com` before it.
  examples:
    match:
      - '*** Please tell me who you are.'
    no_match:
      - 'fatal: unable to auto-detect email server address'
      - 'Author: Demo <demo@example.com>'

- id: git.path-too-long
  title: A path is too long for Windows
  category: configuration
  priority: specific
  audience: setup
  match: '(?:unable to create file|cannot create directory at|unable to stat) .{1,400}: Filename too long'
  fix: >-
    Windows limits paths to 260 characters by default. Run `git config --global core.longpaths true` and
    clone again, into a short folder such as `C:\src`.
  examples:
    match:
      - 'error: unable to create file deep/path/file.txt: Filename too long'
    no_match:
      - "warning: could not open directory 'deep/path/': Filename too long"
      - 'Updating files: 100% (120/120), done.'

- id: git.lfs-quota
  title: The repository's Git LFS allowance is used up
  category: resources
  priority: specific
  audience: setup
  match: '(?<!# .{0,100})This repository (?:is over its data quota|exceeded its LFS budget)'
  fix: >-
    Only the repository's owner can raise the allowance. To get the code without the large files, clone with
    `GIT_LFS_SKIP_SMUDGE=1`, and take those files from a release or mirror.
  examples:
    match:
      - 'batch response: This repository is over its data quota.'
    no_match:
      - '# Skip LFS here, or we get "This repository is over its data quota"'
      - 'Filtering content: 100% (4/4), done.'

- id: git.not-a-repository
  title: The build needs a Git checkout, and this is not one
  category: configuration
  priority: fallback
  audience: setup
  match:
    any:
      - 'fatal: [Nn]ot a git repository \(or any'
      - '\.git directory (?:is not|could not be) found|RepositoryNotFoundException: repository not found|One of setGitDir or setWorkTree must be called'
  when:
    present: '(?i:submodule)|BUILD FAIL|Build failed with an exception|\.git directory|RepositoryNotFoundException|setGitDir'
  fix: >-
    The sources have no `.git` folder, as in a downloaded ZIP or tarball or a Docker `COPY`. If the build stops here,
    get them with `git clone --recursive`, which also fetches submodules. If it carries on, this line only means that no
    version was recorded.
  links: ['https://github.com/RoootTheFox/celeste-ios/issues/5', 'https://github.com/hierynomus/sshj/issues/256']
  examples:
    match:
      - |
        fatal: not a git repository (or any of the parent directories): .git
        error: failed to update submodules
      - '[ERROR] Failed to execute goal pl.project13.maven:git-commit-id-plugin:4.0.0:revision on project demo: .git directory is not found!'
    no_match:
      - 'fatal: not a git repository (or any of the parent directories): .git'

- id: git.no-tags
  title: The build reads its version from Git tags, and there are none
  category: configuration
  priority: fallback
  audience: setup
  match: 'fatal: No (?:names found, cannot describe anything|tags can describe)'
  fix: >-
    A shallow clone or a fork often has no tags. If the build stops here, run `git fetch --unshallow --tags`, or fetch
    the tags of the original repository. With `actions/checkout`, set `fetch-depth: 0`.
  links: ['https://github.com/Vladimir-csp/uwsm/issues/74']
  examples:
    match:
      - 'fatal: No names found, cannot describe anything.'
    no_match:
      - 'fatal: No names found, cannot delete anything or describe it'
      - 'fatal: No such remote'

- id: git.update-refused
  title: Git refused the command
  category: configuration
  audience: setup
  match:
    any:
      - '(?P<local_changes>Your local changes to the following files would be overwritten by)'
      - '(?P<locked>Unable to create ''[^'']+index\.lock'': File exists)'
      - '(?P<refspec>error: src refspec \S+ does not match any)'
      - "(?P<large_file>this exceeds GitHub's file size limit of)"
      - '(?P<behind>Updates were rejected because the (?:remote contains work|tip of your current branch is behind)|fatal: Need to specify how to reconcile divergent branches)'
      - '(?P<workflow>refusing to allow an? .{1,30} to create or update workflow)'
      - '(?P<unrelated>fatal: refusing to merge unrelated histories)'
  fix:
    - fix: >-
        The branches share no commit. In a shallow clone, run `git fetch --unshallow` first. If they really began
        apart, pass `--allow-unrelated-histories`.
      when: {captures: {unrelated: '.+'}}
    - fix: >-
        Changing `.github/workflows` needs a token with the `workflow` scope: run `gh auth refresh -s workflow`. A
        workflow's own `GITHUB_TOKEN` cannot have it.
      when: {captures: {workflow: '.+'}}
    - fix: 'Commit your changes, or set them aside: `git stash`, repeat the command, then `git stash pop`.'
      when: {captures: {local_changes: '.+'}}
    - fix: >-
        Another Git process, often an editor's, is running, or one crashed. Once none is left, delete
        `.git/index.lock`.
      when: {captures: {locked: '.+'}}
    - fix: >-
        There is no local branch of this name. Make a first commit, and check with `git branch` whether it is `main`
        or `master`. In CI, push `HEAD:BRANCH`.
      when: {captures: {refspec: '.+'}}
    - fix: >-
        Move the file to Git LFS with `git lfs migrate import --include=FILE`, which rewrites the commits that you
        have not pushed. A later commit without the file is not enough.
      when: {captures: {large_file: '.+'}}
    - fix: The remote branch has commits that you lack. Run `git pull --rebase`, then push.
      when: {captures: {behind: '.+'}}
  examples:
    match:
      - 'error: Your local changes to the following files would be overwritten by merge:'
      - "fatal: Unable to create '/src/.git/index.lock': File exists."
      - 'error: src refspec main does not match any'
      - "remote: error: File data.bin is 150.00 MB; this exceeds GitHub's file size limit of 100.00 MB"
      - 'fatal: Need to specify how to reconcile divergent branches.'
      - '! [remote rejected] main -> main (refusing to allow an OAuth App to create or update workflow `ci.yml` without `workflow` scope)'
      - 'fatal: refusing to merge unrelated histories'
    no_match:
      - 'error: src refspec main matches more than one, and the tag does not match any'
      - 'Already up to date.'

- id: git.submodule-unlisted
  title: A submodule has no address
  category: configuration
  priority: broad
  audience: setup
  match: 'fatal: (?:No url found for submodule path|no submodule mapping found in \.gitmodules for path) ''(?P<path>[^'']+)'''
  when: {absent: ['(?i)warning\W{1,3}The process ''\S+git(?:\.exe)?'' failed']}
  fix: >-
    {path} was committed as a submodule, but `.gitmodules` does not list it. Add its `path` and `url` there. If it was
    never meant to be one, it is a nested clone that `git add` picked up.
  examples:
    match:
      - "fatal: No url found for submodule path 'lib/demo' in .gitmodules"
    no_match:
      - "Submodule path 'lib/demo': checked out '0a1b'"
      - log: |
          fatal: No url found for submodule path 'demo' in .gitmodules
          Warning: The process '/usr/bin/git' failed with exit code 128

- id: git.fetch-report
  title: Git reports what it fetched
  category: network
  role: harmless
  match:
    any:
      - '^From https?://\S+$'
      - '^(?:\* )?(?:branch|tag) +\S+ +-> FETCH_HEAD$'
      - '^(?:\* )?\[new (?:branch|tag|ref)\] +\S+ +-> \S+$'
  examples:
    match:
      - ' * branch            main       -> FETCH_HEAD'
      - ' * [new branch]      main       -> origin/main'
    no_match:
      - '! [new branch] main -> origin/main (unable to update local ref)'
      - ' ! [rejected]        main       -> main (fetch first)'
