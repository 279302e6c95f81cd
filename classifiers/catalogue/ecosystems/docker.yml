# Docker.

- id: docker.socket-permission
  title: You may not use the Docker daemon
  category: permissions
  priority: exact
  audience: setup
  match: 'permission denied while trying to connect to the [Dd]ocker (?:daemon socket|API)'
  fix: >-
    Your user cannot open Docker's socket. Run `sudo usermod -aG docker $USER`, then log out and in again.
    That group is as powerful as root, so on a shared machine prefer rootless Docker or `sudo docker`.
  examples:
    match:
      - 'permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock'
    no_match:
      - 'permission denied while trying to connect to the Docker registry'
      - 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock.'

- id: docker.daemon-not-running
  title: The Docker daemon is not reachable
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'Cannot connect to the Docker daemon at(?: \S*(?P<desktop>/Users/|/desktop/))?|failed to connect to the docker API at|error during connect: .{0,300}(?:(?P<desktop>docker_engine|dockerDesktop)|docker daemon is not running)'
      - "Couldn't connect to Docker daemon at"
      - 'DockerException: Error while fetching server API version'
  fix:
    - fix: Start Docker Desktop, and wait until it says that the engine is running.
      when: {captures: {desktop: '.+'}}
    - fix: >-
        The machine that runs this job has no Docker daemon within reach. A job inside a container or pod needs a
        Docker service of its own, named in `DOCKER_HOST`.
      when: {present: 'Process completed with exit code|ERROR: Job failed|/_work/|script returned exit code'}
      fallback: true
    - fix:
        linux: >-
          Start Docker with `sudo systemctl start docker`. If it is running, `DOCKER_HOST` or `docker context ls`
          points elsewhere.
        macos: Start Docker Desktop. If it is running, `DOCKER_HOST` or `docker context ls` points elsewhere.
        windows: Start Docker Desktop. If it is running, `DOCKER_HOST` or `docker context ls` points elsewhere.
        default: Start the Docker daemon. If it is running, `DOCKER_HOST` or `docker context ls` points elsewhere.
      fallback: true
  examples:
    match:
      - 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
      - "ERROR: Couldn't connect to Docker daemon at http+docker://localhost - is it running?"
      - 'error during connect: Get "http://%2F%2F.%2Fpipe%2FdockerDesktopLinuxEngine/v1.46/info": The system cannot find the file specified.'
    no_match:
      - 'error during connect: Get "https://docker.example.com/version": EOF'
      - 'Sending build context to Docker daemon 2.048kB'

- id: docker.rate-limited
  title: The registry's pull limit was reached
  category: network
  priority: exact
  audience: setup
  match: 'You have reached your (?:unauthenticated )?pull rate limit|toomanyrequests: '
  fix: >-
    The registry limits anonymous pulls by address, and CI runners share theirs. Run `docker login` before
    pulling, use a mirror or cache, or wait for the limit to reset.
  examples:
    match:
      - 'toomanyrequests: You have reached your pull rate limit.'
    no_match:
      - 'You have reached your push rate limit; the pull rate is unaffected'
      - 'Status: Downloaded newer image for demo:latest'

- id: docker.image-not-found
  title: The image or tag cannot be pulled
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'pull access denied(?: for|, repository)|manifest for (?P<image>\S+) not found|manifest unknown|failed to resolve source metadata for \S+ \S+: not found'
      - 'failed to resolve source metadata for (?P<image>\S+): not found'
  fix:
    - fix: >-
        The `openjdk` images are retired, and many tags are gone. Use a maintained one, such as
        `eclipse-temurin:17-jdk` or `amazoncorretto:17`.
      audience: code
      when: {captures: {image: '(?:.*/)?openjdk:.+'}}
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
      - 'manifest for demo:1 found, so it is not built again'
      - 'latest: Pulling from library/demo'

- id: docker.wrong-architecture
  title: The image or its program does not run on this processor
  category: unsupported-hardware
  priority: specific
  audience: setup
  match: '(?P<manifest>no matching manifest for \S+ in the manifest list|no match for platform in manifest)|(?:exec \S+|exec user process caused):? "?exec format error'
  fix:
    - fix: >-
        The image is not published for this processor. Run it under emulation with `--platform linux/amd64`, or build
        it on this machine.
      when: {captures: {manifest: '.+'}}
    - fix: >-
        The image was built for another processor, such as amd64 against arm64. Use or build one for this machine
        (`docker buildx build --platform ...`).
      check: '`docker image inspect` shows another `Architecture` than `docker version`'
      unless: {captures: {manifest: '.+'}}
    - fix: The entrypoint script lacks a `#!` first line. Add one, such as `#!/bin/sh`.
      check: The file that fails is a script of your own
      unless: {captures: {manifest: '.+'}}
  examples:
    match:
      - 'exec /bin/sh: exec format error'
      - 'no matching manifest for linux/arm64/v8 in the manifest list entries'
    no_match:
      - 'fork/exec /tmp/plugin failed with exec format error'
      - 'Building for linux/arm64'

- id: docker.copy-source-missing
  title: A COPY source is not in the build context
  category: configuration
  priority: specific
  audience: setup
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
    no_match:
      - '#5 optional base not found, so it failed to compute cache key and builds afresh'
      - '#6 [2/4] COPY app.jar /app/'

- id: docker.needs-buildkit
  title: The Dockerfile needs BuildKit
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'option requires BuildKit|Dockerfile parse error.{0,30}Unknown flag: (?:mount|link|chmod)|BuildKit is enabled but the buildx component is missing'
  fix: >-
    Install Docker's buildx plugin (`docker-buildx-plugin`, or `docker-buildx` on Ubuntu) and build with
    `docker buildx build` or `DOCKER_BUILDKIT=1`. BuildKit is the default from Docker 23 on.
  examples:
    match:
      - 'the --mount option requires BuildKit.'
    no_match:
      - 'Dockerfile parse error line 4: Unknown flag: form'
      - '#0 building with "default" instance using docker driver'

- id: docker.compose-v1
  title: The old docker-compose is gone or broken
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - 'docker-compose: (?:command )?not found|KeyError: ''ContainerConfig''|(?P<scheme>Not supported URL scheme http\+docker)'
      - '(?P<format>Version in "[^"]+" is unsupported|Unsupported config option for (?:services|\S+ service))'
  fix:
    - fix: >-
        This `docker-compose` is older than the file. Install the current Compose plugin and run `docker compose`,
        with a space.
      when: {captures: {format: '.+'}}
    - fix: >-
        Compose v1 and the `docker` Python package before 7.1 do not work with `requests` 2.32. Install the current
        Compose plugin and run `docker compose`, with a space. In Python code, upgrade `docker`.
      audience: known-bug
      when: {captures: {scheme: '.+'}}
    - fix: >-
        Compose v1 has been retired, and does not work with current Docker. Install the current Compose plugin and run
        `docker compose`, with a space.
      fallback: true
  links: ['https://github.com/immers-space/guppe/issues/56']
  examples:
    match:
      - './up.sh: line 4: docker-compose: command not found'
      - 'ERROR: Version in "./docker-compose.yml" is unsupported.'
      - 'docker.errors.DockerException: Not supported URL scheme http+docker'
    no_match:
      - 'docker-compose: optional override file not found'
      - 'docker-compose version 1.29.2'

- id: docker.api-version
  title: The Docker client and daemon have no API version in common
  category: version-mismatch
  priority: exact
  audience: setup
  match: 'client version [\d.]+ is too (?:old\. Minimum|new\. Maximum) supported API version'
  fix: >-
    Upgrade the older side. If the client is too old (Docker Engine 29 raised the minimum), that is the tool
    or library that talks to Docker, such as Testcontainers, Compose or Traefik. Also unset
    `DOCKER_API_VERSION` if it pins a version.
  examples:
    match:
      - 'Error response from daemon: client version 1.32 is too old. Minimum supported API version is 1.44, please upgrade your client to a newer version'
    no_match:
      - 'client is not too old for the supported API version'
      - 'API version: 1.47 (minimum version 1.24)'

- id: docker.compose-missing
  title: Docker has no Compose plugin
  category: missing-dependency
  priority: specific
  audience: setup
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

- id: docker.compose-variables-unset
  title: Compose has no values for the file's variables
  category: configuration
  priority: specific
  audience: setup
  match:
    - pattern: 'The \\?"?\w+\\?"? variable is not set\. Defaulting to a blank string'
    - pattern: 'The Compose file .{1,200} is invalid|invalid (?:spec|reference format|proto|hostPort)|empty section between colons|no port specified|is not a valid boolean|Duplicate mount points'
      within: 6
  fix: >-
    Compose fills in variables from a file named `.env` beside the Compose file, not from `env_file`. Copy the
    project's example (often `.env.example`) to `.env` and fill it in, or name yours with `--env-file`.
  links: ['https://github.com/mattermost/docker/issues/82']
  examples:
    match:
      - |
        WARNING: The PORT variable is not set. Defaulting to a blank string.
        ERROR: The Compose file './docker-compose.yml' is invalid because:
    no_match:
      - |
        WARNING: The DEBUG variable is not set. Defaulting to a blank string.
        Creating demo_web_1 ... done

- id: docker.credential-helper
  title: Docker's credential helper is missing
  category: configuration
  priority: exact
  audience: setup
  match: 'error (?:getting|storing|listing) credentials - err: exec: "docker-credential-'
  fix: >-
    Docker's `config.json`, in the `.docker` folder of your home, names a helper that is not installed. Take out its
    `credsStore` line and run `docker login` again, or install that helper.
  examples:
    match:
      - 'error getting credentials - err: exec: "docker-credential-desktop": executable file not found in $PATH, out: ``'
    no_match:
      - 'error getting credentials - err: exec: "pass": docker cannot start it'
      - 'Login Succeeded'

- id: docker.needs-terminal
  title: Docker was asked for a terminal where there is none
  category: configuration
  priority: specific
  audience: setup
  match: 'the input device is not a TTY(?!["''])'
  fix:
    windows: Git Bash gives Docker no terminal. Put `winpty` before the command, or drop `-t` from it.
    default: Drop `-t` from `docker run -it` or `docker exec -it`, and pass `-T` to `docker compose exec`.
  examples:
    match:
      - 'the input device is not a TTY'
    no_match:
      - '# without -T this prints "the input device is not a TTY"'
      - 'debconf: (This frontend requires a controlling tty.)'

- id: docker.cannot-start
  title: Docker cannot use this name or path
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<taken>The container name "[^"]+" is already in use by container)'
      - '(?P<mount>Are you trying to mount a directory onto a file)'
      - '(?P<dockerfile>Dockerfile: no such file or directory)'
      - '(?P<capitals>repository name.{0,120} must be lowercase)'
  fix:
    - fix: >-
        Write the image's name in lower case; in a workflow, `github.repository` keeps its capitals. If the name is a
        piece of a path, put the `-v` argument in quotes.
      when: {captures: {capitals: '.+'}}
    - fix: >-
        An earlier container has this name. Start it again with `docker start NAME`, or give the new one another
        `--name`.
      when: {captures: {taken: '.+'}}
    - fix: >-
        The host file did not exist when the container was made, so Docker created an empty folder in its place. Put
        the file there or correct its path, and recreate the container.
      when: {captures: {mount: '.+'}}
    - fix: >-
        Run the build in the folder that holds `Dockerfile`, spelt just so and with no extension, or name it with `-f
        PATH`. In Compose, check `context` and `dockerfile`.
      when: {captures: {dockerfile: '.+'}}
  examples:
    match:
      - 'docker: Error response from daemon: Conflict. The container name "/demo" is already in use by container "0a1b".'
      - 'Error response from daemon: not a directory: unknown: Are you trying to mount a directory onto a file (or vice-versa)?'
      - 'ERROR: failed to solve: failed to read dockerfile: open Dockerfile: no such file or directory'
      - 'ERROR: invalid tag "Demo/App:1": repository name must be lowercase'
    no_match:
      - 'The network name "demo" is already in use by container "0a1b"'
      - 'Container demo Started'

- id: docker.port-proxy-stuck
  title: Docker Desktop's port forwarding is stuck
  category: configuration
  audience: known-bug
  match: 'Error starting userland proxy: mkdir /port/\S+ input/output error'
  fix: >-
    Restart Docker Desktop. If it comes back after every shutdown, turn off Fast Startup in the power settings of
    Windows.
  links: ['https://github.com/docker/for-win/issues/573']
  examples:
    match:
      - 'Error response from daemon: Error starting userland proxy: mkdir /port/tcp:0.0.0.0:80:tcp:192.0.2.2:80: input/output error'
    no_match:
      - 'Error starting userland proxy: mkdir /var/run/demo: input/output error'
      - 'Error starting userland proxy: mkdir /port/tcp:0.0.0.0:80:tcp:192.0.2.2:80: file exists'

- id: docker.push-denied
  title: The registry refused the push
  category: permissions
  priority: specific
  audience: setup
  match: '(?:failed to push \S+ .{0,200}denied: |denied: (?:installation not allowed to|permission_denied: write_package))'
  fix: >-
    Run `docker login` for that registry with a token that may write, and tag the image under your own account, as in
    `ACCOUNT/IMAGE`. In GitHub Actions, grant `packages: write`, and give the repository access in the package's
    settings.
  examples:
    match:
      - 'ERROR: failed to push example.com/demo:1: denied: requested access to the resource is denied'
    no_match:
      - 'failed to push example.com/demo:1: timed out, though access was not denied'
      - 'pushing manifest for example.com/demo:1'

- id: docker.command-not-in-image
  title: The image lacks the command to run
  category: configuration
  priority: specific
  audience: setup
  match: '(?:unable to start container process|starting container process caused).{0,60}exec: \\?"[^"]{1,200}": executable file not found in'
  fix: >-
    Install the program in the image, or give its full path; small images have `sh` but no `bash`. If the quoted text
    is an option or a whole command line, put Docker's options before the image's name, and make each word of `CMD`
    its own item.
  examples:
    match:
      - 'OCI runtime create failed: unable to start container process: exec: "bash": executable file not found in $PATH: unknown.'
    no_match:
      - 'starting container process caused: exec: "./run": permission denied, executable bit not found'
      - 'Container demo Started'

- id: docker.entrypoint-not-executable
  title: The container's start script is not executable
  category: permissions
  priority: specific
  audience: code
  match: '(?:unable to start container process|starting container process caused).{0,60}exec:? [\\"]*[\w./-]+\.(?:sh|py)[\\"]*: permission denied'
  fix: >-
    Give the script its execute bit in the repository (`git update-index --chmod=+x FILE`, or `chmod +x FILE` in your
    checkout) and rebuild the image. A `RUN chmod` does not help if a later `COPY` or a bind mount covers the file.
  links: ['https://github.com/testdrivenio/django-on-docker/issues/61']
  examples:
    match:
      - 'OCI runtime create failed: unable to start container process: exec: "/app/entrypoint.sh": permission denied: unknown'
    no_match:
      - 'unable to start container process: chdir to cwd "/app" failed before exec: permission denied'
