# Docker.

- id: docker.socket-permission
  title: You may not use the Docker daemon
  category: permissions
  priority: exact
  match: 'permission denied while trying to connect to the [Dd]ocker (?:daemon socket|API)'
  fix: >-
    Your user cannot open Docker's socket. Run `sudo usermod -aG docker $USER`, then log out and in again.
    That group is as powerful as root, so on a shared machine prefer rootless Docker or `sudo docker`.
  examples:
    match:
      - 'permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock'
    no_match:
      - 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock.'

- id: docker.daemon-not-running
  title: The Docker daemon is not reachable
  category: configuration
  priority: specific
  match: 'Cannot connect to the Docker daemon at|failed to connect to the docker API at|error during connect: .{0,300}(?:docker_engine|dockerDesktop|docker daemon is not running)'
  fix: >-
    Start Docker: `sudo systemctl start docker`, or open Docker Desktop. If it is running, `DOCKER_HOST` or
    `docker context ls` points elsewhere. A CI job inside a container needs a Docker service of its own.
  examples:
    match:
      - 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
    no_match:
      - 'Sending build context to Docker daemon 2.048kB'

- id: docker.rate-limited
  title: The registry's pull limit was reached
  category: network
  priority: exact
  match: 'You have reached your (?:unauthenticated )?pull rate limit|toomanyrequests: '
  fix: >-
    The registry limits anonymous pulls by address, and CI runners share theirs. Run `docker login` before
    pulling, use a mirror or cache, or wait for the limit to reset.
  examples:
    match:
      - 'toomanyrequests: You have reached your pull rate limit.'
    no_match:
      - 'Status: Downloaded newer image for demo:latest'

- id: docker.image-not-found
  title: The image or tag cannot be pulled
  category: missing-dependency
  priority: specific
  match:
    any:
      - 'pull access denied(?: for|, repository)|manifest for \S+ not found|manifest unknown|failed to resolve source metadata for \S+ \S+: not found'
      - 'failed to resolve source metadata for \S+: not found'
  fix:
    - fix: >-
        The `openjdk` images are retired, and many tags are gone. Use a maintained one, such as
        `eclipse-temurin:17-jdk` or `amazoncorretto:17`.
      when: {present: 'openjdk:\S+ not found'}
    - fix: >-
        The registry has no such image and tag, or it is private. Check the spelling, and that the tag is still
        published: not every image has `latest`. For a private image, run `docker login`. If the project builds this
        image itself, build it first.
      fallback: true
  examples:
    match:
      - 'Error response from daemon: manifest for demo:9 not found: manifest unknown'
      - 'ERROR: failed to solve: demo:9: failed to resolve source metadata for example.com/demo:9: not found'
      - 'Error response from daemon: manifest for openjdk:17-jdk-slim not found: manifest unknown'
    no_match:
      - 'latest: Pulling from library/demo'

- id: docker.wrong-architecture
  title: The image is for another processor
  category: unsupported-hardware
  priority: specific
  match: 'no matching manifest for \S+ in the manifest list|no match for platform in manifest|(?:exec \S+|exec user process caused):? "?exec format error'
  fix: >-
    The image does not match this machine's processor, such as amd64 against arm64. Use or build one for it
    (`docker buildx build --platform linux/amd64,linux/arm64`), or emulate it with `--platform linux/amd64`,
    which on Linux needs QEMU's binfmt support. If only your entrypoint script fails, it lacks a `#!` first
    line.
  examples:
    match:
      - 'exec /bin/sh: exec format error'
      - 'no matching manifest for linux/arm64/v8 in the manifest list entries'
    no_match:
      - 'Building for linux/arm64'

- id: docker.copy-source-missing
  title: A COPY source is not in the build context
  category: configuration
  priority: specific
  match:
    any:
      - 'failed to (?:compute cache key|calculate checksum).{0,250}not found|(?:COPY|ADD) failed: .{0,200}(?:not found in build context|no such file or directory|no source files)'
      - 'failed to compute cache key: .{0,400}no such file or directory'
  fix: >-
    `COPY` paths are relative to the build context, the last argument of `docker build`, and not to the
    Dockerfile. Build from the folder that holds the file (`docker build -f path/Dockerfile .`), check that
    `.dockerignore` does not exclude it, and create it first if it is a build product.
  examples:
    match:
      - 'ERROR: failed to solve: failed to compute cache key: failed to calculate checksum of ref abc: "/app.jar": not found'
      - 'failed to solve: failed to compute cache key: lstat /tmp/mount/app: no such file or directory'
    no_match: ['#6 [2/4] COPY app.jar /app/']

- id: docker.needs-buildkit
  title: The Dockerfile needs BuildKit
  category: version-mismatch
  priority: specific
  match: 'option requires BuildKit|Dockerfile parse error.{0,30}Unknown flag: (?:mount|link|chmod)|BuildKit is enabled but the buildx component is missing'
  fix: >-
    Install Docker's buildx plugin (`docker-buildx-plugin`, or `docker-buildx` on Ubuntu) and build with
    `docker buildx build` or `DOCKER_BUILDKIT=1`. BuildKit is the default from Docker 23 on.
  examples:
    match:
      - 'the --mount option requires BuildKit.'
    no_match:
      - '#0 building with "default" instance using docker driver'

- id: docker.compose-v1
  title: The old docker-compose is gone or broken
  category: version-mismatch
  priority: exact
  match: 'docker-compose: (?:command )?not found|KeyError: ''ContainerConfig''|Not supported URL scheme http\+docker'
  fix: >-
    Compose v1 has been retired, and does not work with current Docker or `requests` 2.32. Install the
    Compose plugin and run `docker compose`, with a space. If your own Python code fails this way, upgrade
    the `docker` package to 7.1 or later.
  examples:
    match:
      - './up.sh: line 4: docker-compose: command not found'
    no_match:
      - 'docker-compose version 1.29.2'

- id: docker.api-version
  title: The Docker client and daemon have no API version in common
  category: version-mismatch
  priority: exact
  match: 'client version [\d.]+ is too (?:old\. Minimum|new\. Maximum) supported API version'
  fix: >-
    Upgrade the older side. If the client is too old (Docker Engine 29 raised the minimum), that is the tool
    or library that talks to Docker, such as Testcontainers, Compose or Traefik. Also unset
    `DOCKER_API_VERSION` if it pins a version.
  examples:
    match:
      - 'Error response from daemon: client version 1.32 is too old. Minimum supported API version is 1.44, please upgrade your client to a newer version'
    no_match:
      - 'API version: 1.47 (minimum version 1.24)'

- id: docker.compose-missing
  title: Docker has no Compose plugin
  category: missing-dependency
  priority: specific
  match:
    any:
      - "unknown shorthand flag: '[dfp]' in -[dfp]$"
      - "docker: 'compose' is not a docker command"
      - 'docker: unknown command: docker compose'
  when: {present: ['(?:docker --help|docker compose|not a docker command)']}
  fix: >-
    `docker compose` comes from a plugin. Install `docker-compose-plugin` from Docker's repository (`docker-compose-v2`
    on Ubuntu), and check with `docker compose version`. If it is there already, put `-f` right after `compose`, before
    the subcommand.
  links: ['https://github.com/aplotor/expanse/issues/35']
  examples:
    match:
      - |
        unknown shorthand flag: 'd' in -d
        See 'docker --help'.
    no_match:
      - |
        unknown shorthand flag: 'n' in -n
        See 'docker run --help'.

- id: docker.credential-helper
  title: Docker's credential helper is missing
  category: configuration
  priority: exact
  match: 'error (?:getting|storing|listing) credentials - err: exec: "docker-credential-'
  fix: >-
    `~/.docker/config.json` names a helper that is not installed, often left by Docker Desktop. Remove its
    `credsStore` line and run `docker login` again, or install that helper.
  examples:
    match:
      - 'error getting credentials - err: exec: "docker-credential-desktop": executable file not found in $PATH, out: ``'
    no_match:
      - 'Login Succeeded'

- id: docker.needs-terminal
  title: Docker was asked for a terminal where there is none
  category: configuration
  priority: specific
  match: 'the input device is not a TTY'
  fix: >-
    In CI, cron or a pipe, drop `-t` from `docker run -it` or `docker exec -it`, and pass `-T` to `docker compose
    exec`. In Git Bash, put `winpty` before the command.
  examples:
    match:
      - 'the input device is not a TTY'
    no_match:
      - 'debconf: (This frontend requires a controlling tty.)'

- id: docker.cannot-start
  title: Docker cannot use this name or path
  category: configuration
  priority: specific
  match:
    any:
      - 'The container name "[^"]+" is already in use by container'
      - 'Are you trying to mount a directory onto a file'
      - 'Dockerfile: no such file or directory'
      - 'repository name.{0,120} must be lowercase'
  fix:
    - fix: >-
        Write the image's name in lower case; in a workflow, `github.repository` keeps its capitals. If the name is a
        piece of a path, put the `-v` argument in quotes.
      when: {present: 'repository name.{0,120} must be lowercase'}
    - fix: >-
        An earlier container has this name. Start it again with `docker start NAME`, or, if you no longer need it,
        remove it with `docker rm NAME`. `docker run --rm` avoids leftovers.
      when: {present: 'The container name "[^"]+" is already in use by container'}
    - fix: >-
        The host file did not exist, so Docker created a folder in its place. Remove that empty folder, create the
        file or correct its path, and recreate the container.
      when: {present: 'Are you trying to mount a directory onto a file'}
    - fix: >-
        Run the build in the folder that holds `Dockerfile`, spelt just so and with no extension, or name it with `-f
        PATH`. In Compose, check `context` and `dockerfile`.
      fallback: true
  examples:
    match:
      - 'docker: Error response from daemon: Conflict. The container name "/demo" is already in use by container "0a1b".'
      - 'Error response from daemon: not a directory: unknown: Are you trying to mount a directory onto a file (or vice-versa)?'
      - 'ERROR: failed to solve: failed to read dockerfile: open Dockerfile: no such file or directory'
      - 'ERROR: invalid tag "Demo/App:1": repository name must be lowercase'
    no_match:
      - 'Container demo Started'

- id: docker.push-denied
  title: The registry refused the push
  category: permissions
  priority: specific
  match: '(?:failed to push \S+ .{0,200}denied: |denied: (?:installation not allowed to|permission_denied: write_package))'
  fix: >-
    Run `docker login` for that registry with a token that may write, and tag the image under your own account, as in
    `ACCOUNT/IMAGE`. In GitHub Actions, grant `packages: write`, and give the repository access in the package's
    settings.
  examples:
    match:
      - 'ERROR: failed to push example.com/demo:1: denied: requested access to the resource is denied'
    no_match:
      - 'pushing manifest for example.com/demo:1'

- id: docker.command-not-in-image
  title: The image lacks the command to run
  category: configuration
  priority: specific
  match: '(?:unable to start container process|starting container process caused).{0,60}exec: \\?"[^"]{1,200}": executable file not found in'
  fix: >-
    Install the program in the image, or give its full path; Alpine has `sh` but no `bash`. If the quoted text is an
    option or a whole command line, put Docker's options before the image's name, and make each word of `CMD` its own
    item.
  examples:
    match:
      - 'OCI runtime create failed: unable to start container process: exec: "bash": executable file not found in $PATH: unknown.'
    no_match:
      - 'Container demo Started'
