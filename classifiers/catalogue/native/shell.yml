- id: shell.command-not-found
  title: A command is not installed or not on PATH
  category: missing-dependency
  priority: broad
  audience: setup
  match:
    any:
      - '(?:^|[:：] ?)(?P<command>[\w+.-]{1,60}) ?[:：] ?(?:未找到命令|commande introuvable|Kommando nicht gefunden|Befehl nicht gefunden|orden no encontrada|команда не найдена)'
      - 'command not found: (?P<command>[\w+.-]{1,60})'
      - '(?:^|: )(?P<command>[\w+./-]{1,100}): [Cc]ommand not found(?!: \w)'
      - '(?:sh|/[\w.-]{1,60}): (?:line )?\d+: (?:exec: |eval: )?(?P<command>[\w+./-]{1,100}): not found'
      - '\b(?:ba|da|a)?sh: (?P<command>[\w+.-]{1,60}): not found'
      - 'make(?:\[\d+\])?: (?P<command>[\w+-]{1,60}): No such file or directory'
      - '\benv: ''?(?P<command>[\w+.-]{1,60})''?: No such file or directory'
      - 'Command ''(?P<command>[\w+.-]{1,60})'' not found'
      - 'exec: \\?"(?P<command>[\w+.-]{1,60})\\?": executable file not found in'
      - 'Can''t exec "(?P<command>[\w+.-]{1,60})": No such file'
      - 'is `(?P<command>[\w+.-]{1,60})` not installed\?'
      - 'Could not find `(?P<command>protoc)`'
      - '[Ff]ailed to (?:run|execute|spawn|find tool) [`"\\]{0,3}(?P<command>[\w+.-]{1,60})\b.{0,60}No such file or directory'
      - 'Cannot run program "(?P<command>[\w+.-]{1,60})".{0,300}error=2,'
      - 'Error: spawn(?:Sync)? (?P<command>[\w+.-]{1,60}) ENOENT'
  fix:
    - fix: >-
        {command} was not found. {command.install} If it is installed already, add its folder to `PATH`.
    - fix: >-
        Many systems, including macOS since 12.3, have no `python`. Use `python3`, or activate a virtual environment,
        which provides both names.
      when: {captures: {command: 'python'}}
      fallback: true
    - fix: >-
        Install Rust with rustup, since a distribution's version is often too old. If it is installed, run `.
        "$HOME/.cargo/env"` or open a new shell.
      when: {captures: {command: 'cargo|rustc'}}
      fallback: true
    - fix: macOS has no `nproc`. Use `sysctl -n hw.ncpu`, or run `brew install coreutils`.
      when: {captures: {command: 'nproc'}, facts: {platform: 'macos'}}
      fallback: true
    - fix: >-
        {command} is one of the project's Node.js dependencies, and they are not installed. Run `npm install` (or the
        project's own package manager), with `--include=dev` if `NODE_ENV` is `production`. Start it through `npm run`
        or `npx`.
      when: {captures: {command: 'tsc|vite|next|nuxt|react-scripts|webpack|rollup|ng|vue-cli-service|jest|vitest|eslint|cross-env|rimraf|nodemon|ts-node|tsx|electron|electron-builder|gulp|husky|turbo|concurrently'}}
      fallback: true
    - fix: >-
        Debian 13 and apt 3 have no `apt-key`. Save the repository's key under `/etc/apt/keyrings/`, and name it with
        `signed-by=` in the source entry.
      when: {captures: {command: 'apt-key'}}
      fallback: true
  examples:
    match:
      - 'build.sh: line 4: bison: command not found'
      - '/bin/sh: 1: flex: not found'
      - 'zsh: command not found: cmake'
      - 'make: g++: No such file or directory'
      - "/usr/bin/env: 'python': No such file or directory"
      - 'is `cmake` not installed?'
      - 'Error: spawn git ENOENT'
    no_match:
      - 'checking for bison... not found'
      - 'make: main.c: No such file or directory'

- id: shell.windows-command-not-found
  title: A command is not installed or not on PATH
  category: missing-dependency
  priority: broad
  audience: setup
  match:
    any:
      - '''"?(?P<command>[^''"]{1,200}?)(?:\.exe)?"?'' is not recognized as an internal or external command'
      - 'The term ''(?P<command>[^'']{1,200}?)(?:\.exe)?'' is not recognized as (?:the|a) name of'
  fix:
    - fix: >-
        {command} comes with Visual Studio and is on `PATH` only in its developer shell. Install the "Desktop
        development with C++" workload, then build from the "x64 Native Tools Command Prompt", or run `vcvars64.bat`
        first.
      when: {captures: {command: '(?i)cl|nmake|msbuild|link|lib|rc|dumpbin|devenv'}}
    - fix: >-
        The command is written for a Unix shell. Run it in Git Bash, MSYS2 or WSL. To set a variable, use `set
        NAME=value` in cmd or `$env:NAME="value"` in PowerShell, on a line of its own.
      when: {captures: {command: ['[A-Z][A-Z_]{2,40}(?:=.*)?', 'export|source|rm|cp|sh|bash|grep|sed|chmod|touch|\.']}}
    - fix: >-
        Install {command}, or add the folder that holds it to `PATH`, then open a new terminal so that the change takes
        effect.
      when: {captures: {command: '(?i)cmake|make|ninja|git|gcc|g\+\+|clang|perl|nasm|python3?|pip|node|npm|cargo|java|mvn|go|conda|ffmpeg|meson|swig|protoc'}}
    - fix: >-
        {command} is one of the project's Node.js dependencies, and they are not installed. Run `npm install` (or the
        project's own package manager), with `--include=dev` if `NODE_ENV` is `production`. Start it through `npm run`
        or `npx`.
      when: {captures: {command: 'tsc|vite|next|nuxt|react-scripts|webpack|rollup|ng|vue-cli-service|jest|vitest|eslint|cross-env|rimraf|nodemon|ts-node|tsx|electron|electron-builder|gulp|husky|turbo|concurrently'}}
  examples:
    match:
      - "'cl' is not recognized as an internal or external command,"
      - "cmake : The term 'cmake' is not recognized as the name of a cmdlet, function, script file, or operable program."
    no_match: ["'--fast' is not recognized as an option", "The term 'x64' is not recognized as a valid platform name"]

- id: shell.crlf-script
  title: A script has Windows line endings
  category: configuration
  priority: exact
  audience: setup
  match:
    any:
      - '\^M: bad interpreter'
      - '\$''[^'']{0,60}\\r'': command not found'
      - '\\r''?: No such file or directory'
      - 'syntax error near unexpected token `\$''[^'']{0,20}\\r'''
  fix: >-
    The script has CRLF line endings, usually from a Git checkout on Windows. Convert it with `dos2unix` or
    `sed -i 's/\r$//' SCRIPT`. To prevent it, add `*.sh text eol=lf` to `.gitattributes`, or clone again with
    `git clone -c core.autocrlf=input`.
  supersedes: [shell.command-not-found, shell.missing-interpreter]
  examples:
    match:
      - 'bash: ./build.sh: /bin/bash^M: bad interpreter: No such file or directory'
      - './build.sh: line 2: $''\r'': command not found'
      - '/usr/bin/env: ''bash\r'': No such file or directory'
    no_match: ['bash: ./run.py: /usr/bin/python2: bad interpreter: No such file or directory']

- id: shell.missing-interpreter
  title: A script or program cannot be started
  category: configuration
  audience: setup
  match:
    any:
      - 'sh: (?:(?:line )?\d+: )?(?P<script>\.?/[\w./-]{1,200}\.sh): not found'
      - '(?P<named>bad interpreter): .{0,200}[Nn]o such file or directory'
      - 'cannot execute: required file not found'
      - '^exec (?:(?P<script>/\S{1,200}\.sh)|/\S{1,200}): no such file or directory'
      - 'exec user process caused:? "?no such file or directory'
  fix:
    - fix: >-
        Git for Windows checks scripts out with CRLF line endings, which break the `#!` line in a container or WSL.
        Convert the script with `dos2unix`, rebuild any image that holds it, and add
        `*.sh text eol=lf` to `.gitattributes`.
      check: 'Your editor shows CRLF for the script'
      when: {present: '(?i)\bwindows\b|:\\Users\\'}
      unless: {captures: {named: '.+'}}
    - fix: >-
        The interpreter on the script's `#!` line is not installed, or has moved. Install it (Alpine has no `bash` by
        default) or correct the line; recreate a virtual environment that was moved.
      check: 'The path that `head -1` prints for the file does not exist'
    - fix: >-
        The script has CRLF line endings. Convert it with `dos2unix`, and add `*.sh text eol=lf` to `.gitattributes`.
      check: '`file` reports "CRLF line terminators"'
      when: {absent: '(?i)\bwindows\b|:\\Users\\'}
      unless: {captures: {named: '.+'}}
    - fix: >-
        The binary needs another loader, as a glibc program does on Alpine or NixOS. Use a build for this system, or a
        glibc-based image.
      check: '`file` names an interpreter that does not exist'
      when: {absent: 'bad interpreter'}
      unless: {captures: {script: '.+'}}
    - fix: The script is not at that path. Check the working directory, and that it was copied or checked out.
      check: '`ls` does not find it'
      when: {captures: {script: '.+'}}
  examples:
    match:
      - 'bash: ./build.sh: cannot execute: required file not found'
      - 'exec /entrypoint.sh: no such file or directory'
    no_match: ['bash: ./build.sh: No such file or directory', 'exec: cannot open input.txt: no such file or directory']

- id: shell.not-executable
  title: A script is not executable
  category: permissions
  audience: setup
  match:
    any:
      - '(?:sh: (?:line \d+: |\d+: )?|make(?:\[\d+\])?: (?:execvp: )?)(?P<script>\./[\w./+-]{1,100}|[\w./+-]{1,200}(?:\.sh|/configure|/gradlew|/mvnw)): Permission denied'
      - 'zsh: permission denied: (?P<script>\./[\w./+-]{1,100})'
      - 'exec: \\?"(?P<script>[\w./+-]{1,200})\\?": permission denied'
  fix: >-
    {script} lacks the execute permission. Record it in Git with `git update-index --chmod=+x`. On Linux or macOS, run
    `chmod +x` on it. If it has the permission already, its file system is mounted `noexec`; work in another folder.
  examples:
    match: ['bash: ./configure: Permission denied', '/bin/sh: 1: ./gen.sh: Permission denied', 'make: ./gen.sh: Permission denied']
    no_match: ['bash: /etc/hosts: Permission denied']

- id: shell.bash-script-in-sh
  title: A Bash script was run by a plain sh
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - ': \d+: (?:\[\[|source|pushd|popd|shopt|declare|function): not found'
      - ': \d+: (?:\S{1,100}: )?Bad substitution'
      - ': \d+: (?:\S{1,100}: )?Syntax error: (?:"\(" unexpected|redirection unexpected|Bad for loop variable)'
      - 'set: Illegal option -o pipefail'
  fix: >-
    This `sh` lacks Bash's extensions. Run the script with `bash`, and start it with `#!/usr/bin/env bash`. In a
    Makefile set `SHELL := /bin/bash`; in a Dockerfile, `SHELL ["/bin/bash", "-c"]`.
  examples:
    match: ['build.sh: 3: [[: not found', 'build.sh: 2: set: Illegal option -o pipefail', 'run.sh: 4: Syntax error: "(" unexpected']
    no_match: ['build.sh: 3: bison: not found', './app: 1: Syntax error: word unexpected (expecting ")")']

- id: shell.old-bash
  title: The script needs a newer Bash than macOS ships
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?:declare|local): -[Agn]: invalid option'
      - '(?:mapfile|readarray): command not found'
      - 'globstar: invalid shell option name'
      - '\$\{\w+(?:,,|\^\^)\}: bad substitution'
  fix: >-
    The script uses features of Bash 4, and `/bin/bash` on macOS is 3.2. Run `brew install bash`, then start the script
    with `"$(brew --prefix)/bin/bash"`, or give it the first line `#!/usr/bin/env bash`.
  examples:
    match: ['./build.sh: line 5: declare: -A: invalid option']
    no_match: ['./build.sh: line 5: declare: -z: invalid option']

- id: shell.wrong-architecture
  title: The file is no program for this machine
  category: unsupported-hardware
  audience: setup
  match:
    any: ['(?i)exec format error', 'cannot execute binary file', '(?i)(?P<on_macos>bad CPU type) in executable']
  when: {absent: '(?:modprobe|insmod): ERROR'}
  fix:
    - fix: To run an Intel program on Apple silicon, install Rosetta with `softwareupdate --install-rosetta`.
      when: {captures: {on_macos: '.+'}}
    - fix: >-
        Get or build the program for this machine's architecture and system. For a container image, pull or build it
        with the right `--platform`, such as `linux/arm64`.
      check: '`file` on the program and `uname -m` disagree'
    - fix: A script needs a first line such as `#!/bin/sh`, and a failed download needs repeating.
      check: '`file` reports text, HTML or an empty file'
      unless: {captures: {on_macos: '.+'}}
  examples:
    match: ['bash: ./tool: cannot execute binary file: Exec format error', 'zsh: bad CPU type in executable: ./tool']
    no_match: ["modprobe: ERROR: could not insert 'acme': Exec format error"]

- id: shell.argument-list-too-long
  title: A command line is too long
  category: resources
  audience: setup
  match:
    any: [': Argument list too long', 'The command line is too long', 'The input line is too long']
  fix: >-
    The arguments and environment together exceed the system's limit. Build from a shorter path, or pass the arguments
    in a response file (`-DCMAKE_NINJA_FORCE_RESPONSE_FILE=ON` with CMake and Ninja) or through `xargs`. If `PATH` has
    grown from running a setup script many times, open a new terminal.
  examples:
    match: ['make: /bin/sh: Argument list too long']
    no_match: ['error: too many arguments to function', 'grep -q ": Argument list too long" build.log']

- id: shell.powershell-policy
  title: PowerShell does not allow scripts
  category: permissions
  priority: specific
  audience: setup
  match: 'cannot be loaded because running scripts is'
  fix: >-
    Windows blocks PowerShell scripts by default. Use the tool's `.cmd` or `.bat` form, or allow local scripts for this
    window with `Set-ExecutionPolicy -Scope Process RemoteSigned`.
  examples:
    match: ['File C:\app\Activate.ps1 cannot be loaded because running scripts is disabled on this system.']
    no_match: ['Get-ExecutionPolicy: RemoteSigned', 'if "cannot be loaded because running scripts is" in output:']

- id: shell.locale-warning
  title: The locale is not installed
  category: configuration
  role: harmless
  match:
    any: ['warning: setlocale: LC_\w+: cannot change locale', 'perl: warning: Setting locale failed', 'no version information available \(required by']
  examples:
    match: ['bash: warning: setlocale: LC_ALL: cannot change locale (en_US.UTF-8)']
    no_match:
      - 'locale.Error: unsupported locale setting'
      - 'warning: setlocale is slow; LC_ALL: cannot change locale twice'

- id: shell.bsd-tools
  title: The script needs GNU tools, and this system has the BSD ones
  category: configuration
  audience: setup
  match:
    any:
      - 'sed: \d+: ".{1,100}": (?:invalid command code|extra characters at the end|command [a-z] expects|undefined label|bad flag in substitute)'
      - '\b(?:sed|readlink|date|stat|install|xargs|find|mktemp|realpath): illegal option -- \S'
      - 'grep: invalid option -- P'
  fix: >-
    macOS and the BSDs have other options than GNU's tools; their `sed -i` needs a suffix, for example. Run `brew
    install gnu-sed coreutils grep findutils` and put the `libexec/gnubin` folder of each first on `PATH`. The repair is
    to use the portable form, such as `sed -i.bak`.
  links: ['https://github.com/oven-sh/bun/issues/1179']
  examples:
    match: ['sed: 1: "src/config.h": invalid command code c', 'readlink: illegal option -- f']
    no_match: ["sed: -e expression #1, char 5: unterminated `s' command", 'app: illegal option -- x']

- id: shell.build-tool-missing
  title: A tool that the build runs is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<tool>CMake) must be installed to build'
      - 'NASM is too old: No such file'
      - 'No CMAKE_ASM_NASM_COMPILER could be found'
      - 'NASM command not found'
      - 'nasm/yasm not found'
      - 'Neither yasm nor nasm'
      - '(?P<plugin>protoc-gen-[\w-]{1,40}): program not found or is not executable'
  fix:
    - fix: >-
        Install CMake (the package `cmake`, or `python -m pip install cmake`), and check that `cmake --version` works in
        this shell.
      when: {captures: {tool: 'CMake'}}
    - fix: >-
        {plugin} is a `protoc` plugin that is installed apart, for Go with `go install`. Install it, and add its folder
        (`~/go/bin` or `~/.cargo/bin`) to `PATH`.
    - fix: Install the assembler NASM (the package `nasm`) and put it on `PATH`.
      fallback: true
  examples:
    match:
      - 'RuntimeError: CMake must be installed to build the following extensions: acme'
      - 'protoc-gen-go: program not found or is not executable'
      - 'No CMAKE_ASM_NASM_COMPILER could be found.'
    no_match:
      - '-- The ASM_NASM compiler identification is NASM'
      - 'Doxygen must be installed to build the documentation with CMake'

- id: perl.missing-module
  title: A Perl module is not installed
  category: missing-dependency
  audience: setup
  match: 'Can''t locate (?P<path>[\w/]{1,100}\.pm) in @INC'
  fix:
    - fix: >-
        {path} is one of Perl's standard modules, and this Perl is installed only in part. Install the whole `perl`
        package. On Fedora or RHEL, run `sudo dnf install perl` (`perl-core` on RHEL 7 and 8).
      when: {captures: {path: '(?:FindBin|IPC/Cmd|File/(?:Compare|Copy)|Time/Piece|Pod/\w+|bigint|English|lib|open)\.pm'}}
    - fix: >-
        Perl cannot find {path}. Install it from your distribution, or with `cpanm Module::Name`. If it is the project's
        own, add its folder to `PERL5LIB`: Perl 5.26 stopped searching the current one. If it is installed, check `which
        perl`.
      fallback: true
  links: ['https://github.com/zonemaster/zonemaster-engine/issues/537']
  examples:
    match:
      - "Can't locate FindBin.pm in @INC (you may need to install the FindBin module)"
      - "Can't locate XML/Parser.pm in @INC (you may need to install the XML::Parser module)"
    no_match:
      - 'Can''t locate object method "new" via package "Acme"'
      - 'Can''t locate object method "new" via package "Acme" in @INC'
