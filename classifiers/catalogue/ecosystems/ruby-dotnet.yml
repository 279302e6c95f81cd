# Ruby and .NET.

- id: gem.ruby-version
  title: The project or a gem needs another Ruby
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'Your Ruby version is [\d.]+, but your Gemfile specified|requires [Rr]uby version [<>~=]'
  fix: >-
    Install a Ruby in the range that the message names, with rbenv, asdf or `ruby/setup-ruby`, and run
    `bundle install` again. To stay on your Ruby, install an older release of the gem with `gem install NAME
    -v VERSION`.
  examples:
    match:
      - 'Your Ruby version is 3.0.2, but your Gemfile specified 3.2.2'
    no_match:
      - 'This gem requires Ruby version 3 to be tested'
      - 'Using ruby 3.2.2'

- id: gem.headers-missing
  title: Ruby's headers are not installed
  category: missing-dependency
  priority: exact
  audience: setup
  match: 'can''t find header files for ruby|You have to install development tools first'
  fix:
    debian: Native gems need Ruby's headers and a compiler. Run `sudo apt install ruby-dev build-essential`.
    fedora: Native gems need Ruby's headers and a compiler. Run `sudo dnf install ruby-devel gcc make`.
    macos: >-
      Native gems need Ruby's headers and a compiler. Run `xcode-select --install`, and use a Ruby from Homebrew or
      rbenv.
    windows: Native gems need Ruby's headers and a compiler. Run `ridk install`.
    default: >-
      Native gems need Ruby's headers and a compiler. Install them (`ruby-dev` and `build-essential` on Debian or
      Ubuntu).
  examples:
    match:
      - "mkmf.rb can't find header files for ruby at /usr/lib/ruby/include/ruby.h"
    no_match:
      - "Can find header files for ruby; can't find header files for RUBY_DEBUG"
      - 'checking for ruby/thread.h... yes'

- id: gem.no-longer-default
  title: The library is no longer part of Ruby
  category: version-mismatch
  priority: specific
  audience: code
  match: 'cannot load such file -- (?P<gem>webrick|csv|base64|bigdecimal|mutex_m|drb|observer|ostruct|logger|rexml|matrix)\b'
  fix: >-
    Ruby no longer loads {gem} without being asked (`webrick` went in 3.0; `csv`, `base64` and `bigdecimal`
    in 3.4). Run `bundle add {gem}`, or upgrade the gem that requires it.
  examples:
    match:
      - 'cannot load such file -- webrick (LoadError)'
    no_match:
      - 'cannot load such file -- demo/version (LoadError)'

- id: gem.lock-mismatch
  title: The installed gems do not match the lock file
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'Your bundle only supports platforms .{1,200} but your local platform is (?P<name>[\w-]+)'
      - 'Could not find ''bundler'' \((?P<version>[\d.]+)\) required by'
      - '(?P<not_installed>Could not find .{1,400} in (?:locally installed gems|any of the sources))'
      - '(?P<activated>You have already activated \S+ [\d.]+, but your Gemfile requires)'
  fix:
    - fix: >-
        Start the command with `bundle exec`. If the message calls it a default gem, pin the activated version in the
        `Gemfile`, or upgrade Bundler.
      when: {captures: {activated: '.+'}}
    - fix: >-
        Run `bundle install` with the Ruby that runs the program, and start it with `bundle exec`. If that version was
        withdrawn, run `bundle update NAME`.
      when: {captures: {not_installed: '.+'}}
    - fix: >-
        The lock file was made on another platform. Run `bundle lock --add-platform {name}` and commit `Gemfile.lock`.
    - fix: The lock file names another Bundler. Run `gem install bundler -v {version}`.
  examples:
    match:
      - 'Your bundle only supports platforms ["arm64-darwin-22"] but your local platform is x86_64-linux. Add the current platform to the lockfile'
      - 'Could not find demo-1.0.0 in locally installed gems (Bundler::GemNotFound)'
      - 'You have already activated rake 13.1.0, but your Gemfile requires rake 13.0.6. (Gem::LoadError)'
    no_match:
      - 'Found in locally installed gems what it could not find before'
      - 'Bundle complete! 4 Gemfile dependencies, 12 gems now installed.'

- id: dotnet.sdk-missing
  title: The required .NET version is not installed
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'error NETSDK1045|A compatible (?:installed )?\.NET (?:Core )?SDK (?:was not found|for global\.json)|You must install or update \.NET to run this application|error MSB3644'
  fix: >-
    Install the .NET SDK, runtime or Framework developer pack that the message names; `dotnet --info` lists
    what you have. Check that `global.json` does not pin another SDK, and in CI set `dotnet-version` to
    match. Visual Studio must be new enough for that SDK too.
  examples:
    match:
      - 'error NETSDK1045: The current .NET SDK does not support targeting .NET 9.0.'
    no_match:
      - 'A compatible .NET SDK was found.'
      - '.NET SDK: Version: 8.0.100'

- id: dotnet.restore-failed
  title: NuGet packages were not restored
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<missing>error NU110[12]: |error NETSDK1004)'
      - '(?P<downgrade>error NU1605: )'
  fix:
    - fix: >-
        The project asks for a lower version than one of its dependencies needs. Raise its `PackageReference` to the
        higher version in the message.
      when: {captures: {downgrade: '.+'}}
    - fix: >-
        Run `dotnet restore` first. If it cannot find a package, check its name and version, and that `dotnet nuget
        list source` shows the public feed and any private one, enabled.
      when: {captures: {missing: '.+'}}
  examples:
    match:
      - 'error NU1101: Unable to find package Demo. No packages exist with this id in source(s): offline'
      - 'error NU1605: Detected package downgrade: Demo from 2.0.0 to 1.0.0.'
    no_match:
      - 'error NU1107: Version conflict detected for Demo.'
      - 'warning NU1603: Demo depends on Other (>= 1.0.0)'

- id: gem.no-write-access
  title: Gems may not be installed into the system's Ruby
  category: permissions
  priority: specific
  audience: setup
  match:
    any:
      - 'You don''t have write permissions for the \S+ directory'
      - '(?<!rescue )Bundler::PermissionError'
  fix: >-
    Use a Ruby of your own, from rbenv, asdf or Homebrew, or run `gem install --user-install NAME`. For a project, run
    `bundle config set --local path vendor/bundle` first.
  examples:
    match:
      - |
        ERROR:  While executing gem ... (Gem::FilePermissionError)
        You don't have write permissions for the /var/lib/gems/3.1.0 directory.
    no_match:
      - 'rescue Bundler::PermissionError => error'
      - 'Successfully installed demo-1.0'

- id: gem.too-old-for-ruby
  title: A gem is too old for this Ruby or its libraries
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - '(?P<logger>uninitialized constant ActiveSupport::LoggerThreadSafeLevel::Logger)'
      - '(?P<removed>undefined method .(?:untaint|tainted\?)'' for|undefined method .exists\?'' for (?:class )?(?:File|Dir)\b)'
      - '(?P<aliases>Psych::(?:BadAlias|AliasesNotEnabled))'
  fix:
    - fix: >-
        concurrent-ruby 1.3.5 stopped loading `logger`, which Rails before 7.1 relied on. Add `require "logger"`
        before Rails loads (in `config/boot.rb`), pin `concurrent-ruby` to 1.3.4, or upgrade Rails.
      when: {captures: {logger: '.+'}}
    - fix: >-
        Ruby 3.2 removed `File.exists?` (use `exist?`) and the taint methods. Upgrade the gem in the backtrace, often
        Liquid (4.0.4) or Bundler, or use Ruby 3.1.
      when: {captures: {removed: '.+'}}
    - fix: >-
        Psych 4, in Ruby 3.1 and later, refuses YAML aliases by default. Pass `aliases: true` to `YAML.load`, upgrade
        the gem that loads the file, or add `gem "psych", "< 4"`.
      when: {captures: {aliases: '.+'}}
  links:
    - https://github.com/rails/rails/issues/54263
  examples:
    match:
      - 'uninitialized constant ActiveSupport::LoggerThreadSafeLevel::Logger (NameError)'
      - "undefined method `exists?' for File:Class (NoMethodError)"
      - 'Unknown alias: default (Psych::BadAlias)'
    no_match:
      - "undefined method `exists?' for nil:NilClass (NoMethodError)"
      - 'uninitialized constant Demo::Widget (NameError)'

- id: dotnet.icu-missing
  title: .NET cannot find the ICU library
  category: missing-dependency
  priority: exact
  audience: setup
  match: "(?<!# .{0,100})Couldn't find a valid ICU package installed"
  fix:
    debian: >-
      Run `sudo apt install libicu-dev`. If the program needs no culture data, set
      `DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1` instead.
    fedora: >-
      Run `sudo dnf install libicu`. If the program needs no culture data, set
      `DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1` instead.
    alpine: >-
      Run `apk add icu-libs`. If the program needs no culture data, set `DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1`
      instead.
    default: >-
      Install your system's ICU package (`libicu`). If the program needs no culture data, set
      `DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1` instead.
  examples:
    match:
      - "Process terminated. Couldn't find a valid ICU package installed on the system."
    no_match:
      - "# without libicu: Couldn't find a valid ICU package installed"
      - 'Setting up libicu72:amd64'

- id: dotnet.file-in-use
  title: The build cannot replace a file that is in use
  category: configuration
  priority: specific
  audience: setup
  match: 'error MSB302[17]: .{0,600}(?:being used by another process|The file is locked by)'
  fix: >-
    The program is still running from an earlier build. Stop the process that the message names, run `dotnet
    build-server shutdown`, and build again.
  examples:
    match:
      - 'error MSB3027: Could not copy "obj\app.exe" to "bin\app.exe". Exceeded retry count of 10. Failed. The file is locked by: "app (12)"'
    no_match:
      - 'warning MSB3026: Could not copy "app.exe" (error 32). The file is locked by: "app (12)"'
      - 'warning MSB3026: Could not copy "obj\app.exe". Beginning retry 1 in 1000ms.'

- id: gem.system-package-missing
  title: A gem needs a system package
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<psych>An error occurred while installing psych )'
      - '(?P<mysql>An error occurred while installing mysql2 )'
      - '(?P<runtime>Could not find a JavaScript runtime\. See)'
  fix:
    - fix:
        debian: Psych 5 needs libyaml's headers. Run `sudo apt install libyaml-dev`.
        fedora: Psych 5 needs libyaml's headers. Run `sudo dnf install libyaml-devel`.
        macos: Psych 5 needs libyaml's headers. Run `brew install libyaml`.
        default: Psych 5 needs libyaml's headers. Install them (`libyaml-dev` on Debian or Ubuntu).
      when: {captures: {psych: '.+'}}
    - fix:
        debian: "`mysql2` needs the client's headers. Run `sudo apt install default-libmysqlclient-dev`."
        macos: >-
          `mysql2` needs the client's headers. Run `brew install mysql-client zstd`, and add their `lib` folders to
          `LIBRARY_PATH`.
        default: >-
          `mysql2` needs the client's headers. Install them (`default-libmysqlclient-dev` on Debian or Ubuntu).
      when: {captures: {mysql: '.+'}}
    - fix: Install Node.js, and make sure that `node` is on the `PATH` of this process.
      when: {captures: {runtime: '.+'}}
  examples:
    match:
      - 'An error occurred while installing psych (5.1.2), and Bundler cannot continue.'
      - 'An error occurred while installing mysql2 (0.5.6), and Bundler cannot continue.'
      - 'Could not find a JavaScript runtime. See the list of runtimes. (ExecJS::RuntimeUnavailable)'
    no_match:
      - 'An error occurred while installing nokogiri (1.16.0), and Bundler cannot continue.'
      - 'Installing psych 5.1.2 with native extensions'
