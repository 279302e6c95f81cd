- id: xcode.build-failed
  title: The Xcode build failed
  category: compile-error
  role: cascade
  priority: fallback
  match:
    any:
      - '\*\* (?:BUILD|ARCHIVE|TEST) FAILED \*\*'
      - 'The following build commands failed:'
      - 'Command \w+ failed with a nonzero exit code'
      - 'xcodebuild.{0,20} exited with (?:error )?code:? ''?65'
  examples:
    match: ['** BUILD FAILED **', 'Command PhaseScriptExecution failed with a nonzero exit code']
    no_match: ['** BUILD SUCCEEDED **', '** CLEAN FAILED **']

- id: xcode.no-command-line-tools
  title: The Xcode Command Line Tools are missing
  category: missing-dependency
  priority: exact
  audience: setup
  match:
    any: ['xcrun: error: (?:invalid )?active developer path', 'xcode-select: (?:note|error): [Nn]o developer tools were found']
  fix: A macOS upgrade often removes them. Run `xcode-select --install`. If Xcode was moved or deleted, run `sudo xcode-select --reset`.
  examples:
    match:
      - 'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools), missing xcrun at: /Library/Developer/CommandLineTools/usr/bin/xcrun'
    no_match:
      - 'xcode-select: note: Command line tools are already installed.'
      - 'xcrun: using the active developer path /Applications/Xcode.app, 0 errors'

- id: xcode.needs-full-xcode
  title: The build needs Xcode, not only its Command Line Tools
  category: configuration
  audience: setup
  match:
    any:
      - 'tool ''\w+'' requires Xcode, but active developer directory'
      - 'xcrun: error: SDK "iphone\w+" cannot be located'
      - 'xcrun: error: unable to find utility "(?:metal|simctl|xctest|xcodebuild)"'
  fix: Install Xcode, then select it with `sudo xcode-select -s /Applications/Xcode.app/Contents/Developer`.
  examples:
    match:
      - "xcode-select: error: tool 'xcodebuild' requires Xcode, but active developer directory '/Library/Developer/CommandLineTools' is a command line tools instance"
    no_match:
      - '/Applications/Xcode.app/Contents/Developer'
      - 'xcrun: error: unable to find utility "swiftlint", not a developer tool or in PATH'

- id: xcode.licence
  title: The Xcode licence has not been accepted
  category: configuration
  priority: exact
  audience: setup
  match:
    any: ['You have not agreed to the Xcode (?:and Apple SDKs )?license', 'Agreeing to the Xcode/iOS license requires admin']
  fix: Each Xcode upgrade asks again. Run `sudo xcodebuild -license` to read and accept it.
  examples:
    match: ["You have not agreed to the Xcode license agreements. Please run 'sudo xcodebuild -license'"]
    no_match: ['Xcode 16.2 Build version 16C5032a', 'if "You have not agreed to the Xcode license" in output:']

- id: xcode.stale-sdk
  title: The build refers to a macOS SDK that is missing or does not fit
  category: configuration
  priority: specific
  audience: setup
  match:
    any: ['ld: library (?:not found for -lSystem\b|''System'' not found)', 'ld: unsupported tapi file type']
  fix: >-
    The compiler or build folder is older than the installed SDK. Run `export SDKROOT=$(xcrun --show-sdk-path)`, update the Command Line Tools and any
    Homebrew or conda compiler, and configure in a new build folder.
  examples:
    match: ['ld: library not found for -lSystem']
    no_match: ['ld: library not found for -lSystemd']

- id: xcode.no-sdk-path
  title: The build got no valid path to the macOS SDK
  category: configuration
  priority: specific
  audience: setup
  supersedes: ['cc.missing-input']
  match: "error: no such sysroot directory: '[^']{1,300}'"
  when: {present: '(?i)(?:-mmacosx-version-min|macosx[\d.]*\.sdk|iphoneos|-isysroot)'}
  fix: >-
    `-isysroot` was given nothing, or an SDK that is gone. See what `xcrun --show-sdk-path` prints. If the build asks
    `xcodebuild` for the path, select the full Xcode with `sudo xcode-select -s
    /Applications/Xcode.app/Contents/Developer`. Then configure in a new build folder.
  examples:
    match:
      - "cc -isysroot  -arch arm64 -c a.c\nclang: error: no such sysroot directory: '-arch' [-Werror,-Wmissing-sysroot]"
    no_match:
      - "cc -isysroot /sdk -c a.c\nclang: warning: no such sysroot directory: '/sdk' [-Wmissing-sysroot]\nerror: no such file"
      - "clang: error: no such sysroot directory: '/opt/arm' [-Werror,-Wmissing-sysroot]"

- id: xcode.new-linker
  title: The linker of Xcode 15 and later rejects this input
  category: version-mismatch
  priority: specific
  audience: known-bug
  match:
    any:
      - 'ld: Assertion failed: '
      - 'ld: unknown options?: +-(?:commons|no_compact_linkedit|force_cpusubtype_ALL)'
      - 'ld: duplicate LC_RPATH'
      - 'ld: building exports trie: duplicate symbol'
  fix: Xcode 15 introduced a new linker. Update Xcode, and the compiler or project that passes this input. Until then, select the old linker with `-Wl,-ld_classic` in `LDFLAGS`.
  examples:
    match:
      - 'ld: Assertion failed: (resultIndex < sectData.atoms.size()), function findAtom, file Relocations.cpp, line 1336.'
    no_match: ["ld: warning: duplicate -rpath '/usr/local/lib' ignored", 'ld: unknown option: --gc-sections']

- id: xcode.old-zlib-or-libpng
  title: A bundled zlib or libpng mistakes macOS for classic Mac OS
  category: version-mismatch
  priority: specific
  audience: known-bug
  match:
    any:
      - 'pngpriv\.h:\d+:\d+: fatal error: ''fp\.h'' file not found'
      - '/_stdio\.h:\d+:7: error: expected (?:identifier or ''\(''|''\)'')'
      - 'zutil\.h:\d+:\d+: error: ''OS_CODE'' macro redefined'
  fix: >-
    From Xcode 16.3 the compiler defines `TARGET_OS_MAC` itself, which sends old copies of zlib and libpng down a path for classic Mac OS. Update the
    bundled copy (zlib to 1.3.1) or use the system's. To build as it is, add `-fno-define-target-os-macros` to `CFLAGS`.
  links: ['https://github.com/madler/zlib/issues/1076']
  examples:
    match:
      - "pngpriv.h:524:16: fatal error: 'fp.h' file not found"
      - "/SDKs/MacOSX.sdk/usr/include/_stdio.h:318:7: error: expected identifier or '('"
      - "zlib/zutil.h:170:11: error: 'OS_CODE' macro redefined [-Werror,-Wmacro-redefined]"
    no_match:
      - "math.c:2:10: fatal error: 'fp.h' file not found"
      - "pngpriv.h:58:10: fatal error: 'zlib.h' file not found"

- id: xcode.boringssl-flag
  title: Xcode 16 rejects a flag of the BoringSSL-GRPC pod
  category: version-mismatch
  priority: specific
  audience: known-bug
  match: 'unsupported option ''-G'' for target'
  fix: >-
    Old BoringSSL-GRPC pods pass `-GCC_WARN_INHIBIT_ALL_WARNINGS`, which Clang reads as `-G`. Update gRPC to 1.65.2 or later, or Firebase if it brings it in, and run
    `pod update`. Or remove that flag from the pod's `COMPILER_FLAGS` in the Podfile's `post_install`.
  links: ['https://github.com/grpc/grpc/issues/36888']
  examples:
    match: ["clang: error: unsupported option '-G' for target 'arm64-apple-ios12.0'"]
    no_match:
      - "clang: error: unsupported option '-fopenmp'"
      - "clang: error: unsupported option '-mfpu=' for target 'arm64-apple-ios12.0'"

- id: xcode.gnu-linker-option
  title: A GNU linker option was passed to Apple's linker
  category: configuration
  priority: specific
  audience: code
  match: 'ld: unknown options?: +(?P<flag>--[\w-]+|-soname|-z\b|-Bsymbolic|-Bstatic)'
  fix: >-
    Apple's linker has no {flag}, so pass it only on Linux. The counterparts are `-install_name` for `-soname`, `-dead_strip` for `--gc-sections` and
    `-force_load` for `--whole-archive`; `--as-needed` and `--start-group` can be dropped.
  examples:
    match: ['ld: unknown option: --gc-sections']
    no_match: ['ld: warning: -s is obsolete', 'ld: unknown option: -commons']

- id: xcode.wrong-architecture
  title: A library is for another architecture or platform
  category: link-error
  priority: specific
  audience: setup
  match:
    any:
      - "[Bb]uilding for '?iOS.(?P<simulator>[Ss]imulator)'?, but linking in"
      - 'ignoring file .{1,400}(?:building for macOS-\w+ but attempting to link with file built for|found architecture ''\w+'', required architecture)'
  when: {present: '(?:linker command failed|Undefined symbols|but linking in)'}
  fix:
    - fix: >-
        That library has no arm64 slice for the simulator. Update it to a release shipped as an XCFramework, or add
        `arm64` to `EXCLUDED_ARCHS` for the simulator and run under Rosetta.
      when: {captures: {simulator: '.+'}}
    - fix: >-
        The linker skipped a library of the other architecture. On Apple silicon, use arm64 tools and the Homebrew in
        `/opt/homebrew`, not the Intel one in `/usr/local`, and build in a new folder. To target Intel, pass
        `-DCMAKE_OSX_ARCHITECTURES=x86_64` throughout.
      fallback: true
  supersedes: [linker.undefined-symbol, linker.missing-vtable]
  examples:
    match: ["ld: warning: ignoring file '/usr/local/lib/libz.dylib': found architecture 'x86_64', required architecture 'arm64'\nUndefined symbols for architecture arm64:"]
    no_match: ["ld: warning: ignoring file '/usr/local/lib/libz.dylib': found architecture 'x86_64', required architecture 'arm64'"]

- id: xcode.deployment-target
  title: The deployment target is too old
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - "SDK does not contain '(?P<name>libarclite)'"
      - 'File not found: .{1,300}(?P<name>libarclite)_\w+\.a'
      - 'error: .{1,300}(?:is unavailable: introduced in|is only available (?:in|on)) (?:macOS|iOS) \d'
      - 'required a higher minimum deployment target'
      - 'error: .{0,80}but module ''\w+'' has a minimum deployment target of'
  fix:
    - fix: >-
        Xcode 14.3 removed `libarclite`, which very old deployment targets need. Set `IPHONEOS_DEPLOYMENT_TARGET` to
        12.0 or later for every target, including the pods (in the Podfile's `post_install`).
      audience: known-bug
      when: {captures: {name: 'libarclite'}}
    - fix: >-
        Raise the deployment target to the version that the code needs: `MACOSX_DEPLOYMENT_TARGET` or
        `-DCMAKE_OSX_DEPLOYMENT_TARGET` for macOS; `IPHONEOS_DEPLOYMENT_TARGET` and `platform :ios` in the Podfile for
        iOS.
      fallback: true
  examples:
    match:
      - "main.cpp:4:20: error: 'path' is unavailable: introduced in macOS 10.15"
      - "clang: error: SDK does not contain 'libarclite' at the path '/x/libarclite_iphoneos.a'"
    no_match:
      - "main.m:4:20: warning: 'run' is only available on macOS 11.0 or newer"
      - "error.m:4:20: warning: 'path' is only available on macOS 10.15 or newer"

- id: xcode.script-sandbox
  title: Xcode's sandbox blocked a build script
  category: permissions
  priority: specific
  audience: setup
  match: 'Sandbox: [\w.]+ ?\(\d+\) deny\(1\) file-(?:write|read)'
  fix: >-
    Xcode 15 sandboxes script phases in new and upgraded projects. Declare the script's input and output files, or update CocoaPods. For scripts that you trust
    and cannot change, set `ENABLE_USER_SCRIPT_SANDBOXING` to `NO`.
  examples:
    match: ['error: Sandbox: rsync(4102) deny(1) file-write-create /build/App.app/Frameworks/Acme.framework']
    no_match:
      - 'export ENABLE_USER_SCRIPT_SANDBOXING=YES'
      - 'App Sandbox: Safari (WebContent) deny(1) file-read-data /private/var'

- id: xcode.signing
  title: Code signing is not set up
  category: configuration
  priority: specific
  audience: setup
  match:
    any: ['Signing for "[^"]{1,100}" requires a development team', 'No profiles for ''[^'']{1,200}'' were found', 'No signing certificate "[^"]{1,100}" found']
  fix: >-
    Choose your team under Signing & Capabilities for that target, or pass `DEVELOPMENT_TEAM=...` and `-allowProvisioningUpdates` to `xcodebuild`. A simulator or
    CI build that is not distributed can use `CODE_SIGNING_ALLOWED=NO`.
  examples:
    match:
      - 'error: Signing for "App" requires a development team. Select a development team in the Signing & Capabilities editor.'
    no_match: ['Signing Identity: "Apple Development"', 'No profiles for debugging were found']

- id: xcode.pods-out-of-date
  title: The pods do not match Podfile.lock
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'error:? The sandbox is not in sync with the Podfile\.lock(?!.{0,120}>&2)'
      - 'Unable to load contents of file list: ''.{0,300}Target Support Files'
      - '(?i)error: unable to open .{0,300}Pods-[\w.-]{1,100}\.xcconfig'
      - 'ld: (?:library|framework) (?:not found (?:for -l)?|'')Pods[-_]'
  fix: Run `pod install` in the folder of the Podfile, then open the `.xcworkspace` rather than the `.xcodeproj`.
  examples:
    match:
      - "error: The sandbox is not in sync with the Podfile.lock. Run 'pod install' or update your CocoaPods installation."
      - "error: Unable to load contents of file list: '/Target Support Files/Pods-App/Pods-App-frameworks-Release-input-files.xcfilelist'"
      - 'ld: library not found for -lPods-App'
    no_match:
      - 'Pod installation complete!'
      - 'echo "error: The sandbox is not in sync with the Podfile.lock. Run ''pod install''." >&2'

- id: xcode.agl-removed
  title: The macOS 26 SDK has no AGL framework
  category: version-mismatch
  priority: specific
  audience: known-bug
  match: "ld: framework (?:'AGL' not found|not found AGL)"
  fix: >-
    Xcode 26 removed AGL, which older releases of Qt and wxWidgets link without using. Upgrade the toolkit (Qt to 6.9.2
    or later), or remove `-framework AGL` from the link flags.
  links: ['https://github.com/ahrm/sioyek/issues/1491']
  examples:
    match: ["ld: framework 'AGL' not found"]
    no_match: ["ld: framework 'Pods_App' not found", "ld: framework 'EAGL' not found"]

- id: xcode.old-bison
  title: The Bison that comes with macOS is too old
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'bison: invalid option -- W'
      - 'require bison [\d.]+, but have 2\.3'
      - 'Could NOT find BISON: Found unsuitable version "2\.3"'
      - '\.yy?:\d+\.[\d-]+: (?:invalid directive: `%(?:code|precedence|empty)|syntax error, unexpected identifier, expecting string)'
  fix: >-
    macOS ships Bison 2.3. Run `brew install bison`, and put it first with `export PATH="$(brew --prefix
    bison)/bin:$PATH"`, since Homebrew does not link it. Then configure again in a new build folder.
  links: ['https://github.com/gbdev/rgbds/issues/862']
  examples:
    match: ['/usr/bin/bison: invalid option -- W']
    no_match:
      - 'bison: command not found'
      - '-- Could NOT find BISON: Found unsuitable version "3.0.4", but required is at least "3.8"'

- id: xcode.duplicate-output
  title: Two build steps write the same file
  category: configuration
  priority: specific
  audience: setup
  match: 'Multiple commands produce '''
  fix: >-
    Remove the duplicate from the target's Build Phases: `Info.plist`, or a file listed twice, under Copy Bundle
    Resources. If a pod makes one of the copies, update it and run `pod install`.
  examples:
    match: ["error: Multiple commands produce '/build/App.app/Info.plist'"]
    no_match:
      - "warning: duplicate output file '/build/App.app/Info.plist'"
      - 'Multiple commands produce output in parallel'

- id: xcode.no-such-module
  title: Swift cannot find a module
  category: missing-dependency
  audience: setup
  match: 'error: [Nn]o such module ''(?P<name>\w+)'''
  fix:
    - fix: Run `pod install`, and build from the `.xcworkspace` rather than the `.xcodeproj`.
      check: 'The module comes from CocoaPods'
      unless: {captures: {name: 'UIKit|AppKit|XCTest|SwiftUI|PackageDescription'}}
    - fix: >-
        Add {name} to this target's dependencies, under Frameworks and Libraries or in `Package.swift`. If it is there,
        look for an earlier error in its own build.
      check: 'It is a Swift package or a framework'
      unless: {captures: {name: 'UIKit|AppKit|XCTest|SwiftUI|PackageDescription'}}
  examples:
    match: ["App.swift:2:8: error: no such module 'Acme'"]
    no_match: ["App.swift:2:8: error: cannot find 'Acme' in scope", 'modprobe: error: no such module acme']

- id: cocoapods.version-conflict
  title: CocoaPods cannot satisfy the versions asked for
  category: version-mismatch
  audience: setup
  match: 'CocoaPods could not find compatible versions for pod "(?P<name>[\w+.-]{1,80})'
  fix:
    - fix: >-
        Raise `platform :ios` (or `:osx`) in the Podfile to the version that the pod needs, then run `pod install`.
      when: {present: 'higher minimum deployment target'}
    - fix: >-
        The local index or `Podfile.lock` is out of date. Run `pod install --repo-update`, and if the lock file pins an
        older version, `pod update {name}`.
      fallback: true
  examples:
    match: ['[!] CocoaPods could not find compatible versions for pod "Acme/Core":']
    no_match:
      - 'Installing Acme (1.2.0)'
      - 'If CocoaPods could not find compatible versions for your pods, update the index.'

- id: xcode.extended-attributes
  title: Extended attributes stop code signing
  category: packaging
  priority: specific
  audience: setup
  match: 'resource fork, Finder information, or similar detritus not allowed'
  fix: >-
    Run `xattr -cr .` in the project, then clean and build again. If it returns, move the project out of folders that
    iCloud or OneDrive synchronise, such as Desktop and Documents.
  examples:
    match: ['App.app: resource fork, Finder information, or similar detritus not allowed']
    no_match:
      - 'App.app: replacing existing signature'
      - 'grep -q "resource fork, Finder information, or similar detritus not allowed" build.log'

- id: xcode.swift-version-mismatch
  title: A Swift module was built by another compiler version
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'this SDK is not supported by the compiler'
      - '[Mm]odule compiled with Swift [\d.]+ cannot be imported'
  fix: >-
    For a system module such as `Foundation`, update or reinstall the Command Line Tools, and select one Xcode with
    `xcode-select`. For a third-party framework, rebuild it or get a release for your Xcode; its makers can set
    `BUILD_LIBRARY_FOR_DISTRIBUTION`.
  examples:
    match: ["error: failed to build module 'Foundation'; this SDK is not supported by the compiler"]
    no_match:
      - "error: failed to build module 'Foundation'"
      - 'if "this SDK is not supported by the compiler" in output:'
