# General advice for a name that no table knows is withheld from GPU builds (see `unless`): there, such a
# name mostly means mismatched toolkit versions, not a forgotten flag or package.
- id: cmake.configure-incomplete
  title: CMake could not configure the project
  category: configuration
  role: cascade
  priority: fallback
  match:
    any: ['Configuring incomplete, errors occurred', 'CMake Generate step failed', 'CMake Configure step failed']
  examples:
    match: ['-- Configuring incomplete, errors occurred!']
    no_match: ['-- Configuring done (0.4s)', 'if "Configuring incomplete, errors occurred" in output:']

- id: cmake.external-step-failed
  title: A dependency could not be fetched or built
  category: configuration
  role: cascade
  priority: fallback
  match:
    any: ['(?:Build|CMake) step for [\w.+-]{1,80} failed: ', 'Each download failed!', 'Failed to clone repository: ']
  examples:
    match: ['Build step for googletest failed: 2']
    no_match: ["[ 11%] No build step for 'googletest-populate'", "[2/9] No update step for 'zlib' (0 failed)"]

- id: cmake.probe-failed
  title: An optional feature was not found
  category: configuration
  role: harmless
  priority: fallback
  match:
    any: ['-- Performing Test \w+ - Failed', '-- Looking for .{1,200} - not found', '-- Could NOT find \w']
  examples:
    match:
      - '-- Performing Test CMAKE_HAVE_LIBC_PTHREAD - Failed'
      - '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'
    no_match: ['Could NOT find ZLIB (missing: ZLIB_LIBRARY)', '-- Performing Test HAVE_FAILED_FLAG - Success']

- id: cmake.old-policy-removed
  title: CMake 4 no longer supports projects written for CMake before 3.5
  category: version-mismatch
  priority: exact
  audience: code
  match: 'Compatibility with CMake < 3\.5 has been removed'
  fix: >-
    CMake 4.0 rejects a `cmake_minimum_required` below 3.5. To build as it is, pass `-DCMAKE_POLICY_VERSION_MINIMUM=3.5`, or set
    the environment variable `CMAKE_POLICY_VERSION_MINIMUM=3.5` when another tool runs CMake. To repair it, raise the version in
    the file named above, as in `cmake_minimum_required(VERSION 3.10)`, or update that dependency.
  links: ['https://gitlab.kitware.com/cmake/cmake/-/issues/26613']
  examples:
    match: ['Compatibility with CMake < 3.5 has been removed from CMake.']
    no_match:
      - 'Compatibility with CMake < 3.5 will be removed from a future version of'
      - 'grep -q "Compatibility with CMake < 3.5 has been removed" build.log'

- id: cmake.policy-old-removed
  title: The project asks for a behaviour that CMake has removed
  category: version-mismatch
  priority: exact
  audience: setup
  match: 'Policy (?P<policy>CMP\d{4}) may not be set to OLD behavior'
  fix: >-
    CMake 4.0 removed the old behaviour of policies from before 3.5. Remove `cmake_policy(SET {policy} OLD)` and adapt the code that
    relied on it, or update that dependency. Until then, build with CMake 3, such as `pip install "cmake<4"`.
  links: ['https://gitlab.kitware.com/cmake/cmake/-/issues/26613']
  examples:
    match: ['Policy CMP0026 may not be set to OLD behavior because this version of CMake']
    no_match:
      - 'The OLD behavior for policy CMP0026 will be removed from a future version'
      - 'A policy such as CMP may not be set to OLD behavior for ever'

- id: cmake.too-old
  title: CMake is too old for this project
  category: version-mismatch
  priority: specific
  audience: setup
  match: 'CMake (?P<needed>\d+\.\d[\d.]*) or higher is required'
  fix: >-
    Install CMake {needed} or later. If your distribution's is older, `pipx install cmake` (or `pip install cmake` in a virtual
    environment) gives a current one, as does cmake.org. Check with `cmake --version` that it comes first on `PATH`.
  examples:
    match: ['CMake 3.25 or higher is required.  You are running version 3.22.1']
    no_match: ['cmake version 3.25.1', '-- CMake found Python; 3.9 or higher is required for the tests']

- id: cmake.package-not-found
  title: CMake cannot find a required package
  category: missing-dependency
  audience: setup
  # A status line, which starts with two hyphens, reports an optional package.
  match: '^(?!.{0,60}-- ).{0,300}Could NOT find (?P<cmake_package>[\w+-]{1,60})(?: \(missing(?:: +(?P<missing>\w+))?|[,.]|:(?! Found unsuitable)|$)'
  fix:
    - fix: Set `JAVA_HOME` to a full JDK. A JRE or a headless package lacks the headers or the AWT library.
      when: {captures: {cmake_package: 'JNI'}}
    - fix: >-
        Threads come with the C library, so CMake's test program failed for another reason, which its log in
        `CMakeFiles` shows. Check that `project()` enables C or C++, and that the compiler flags are valid.
      when: {captures: {cmake_package: 'Threads'}}
    - fix: Install NumPy for the Python that CMake found, with `python -m pip install numpy`.
      when: {captures: {missing: 'Python3?_NumPy.*'}}
    - fix: >-
        With vcpkg, add {cmake_package}'s port to `vcpkg.json` or install it for the triplet that you build. Then
        configure a new build folder with `-DCMAKE_TOOLCHAIN_FILE=VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake`.
      when: {present: '(?:vcpkg|\[CMake\] )'}
    - fix: >-
        CMake did not find {cmake_package}. {cmake_package.install} If it is installed in a prefix of its own, pass that
        in `-DCMAKE_PREFIX_PATH` or `-D{cmake_package}_ROOT`. Then configure again.
      unless: {captures: {missing: 'Python3?_NumPy.*'}}
    - fix: >-
        Install {cmake_package} with its development files. If it is installed in a prefix of its own, pass that in
        `-DCMAKE_PREFIX_PATH`, or set the variables listed as missing. Then configure again.
      fallback: true
  links: ['https://www.cmake.org/cmake/help/latest/variable/CMAKE_PREFIX_PATH.html']
  examples:
    match:
      - 'Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)'
      - 'Could NOT find OpenSSL, try to set the path to OpenSSL root folder in the'
    no_match: ['-- Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)']

- id: cmake.project-needs-package
  title: The project did not find something that it requires
  category: missing-dependency
  audience: setup
  match:
    - 'CMake Error at .{1,300}\((?:message|MESSAGE)\)'
    - any:
        - '(?i)^(?:could not|cannot|unable to|failed to) find (?:the )?(?P<cmake_package>[\w+-]{2,40})(?: library| headers?)?(?:[,.!]|$)'
        - '(?i)^(?P<cmake_package>[\w+-]{2,40}) (?:library |headers? )?(?:was |is required but )?not found'
        - '^Unable to find the requested (?P<cmake_package>Boost) libraries'
      within: 1
  fix:
    - fix: >-
        The project needs {cmake_package}. {cmake_package.install} If it is installed in a prefix of its own, pass that
        in `-DCMAKE_PREFIX_PATH`.
      fallback: true
    - fix: >-
        GLFW needs X11's development files. Install `xorg-dev` on Debian or Ubuntu, or `libXrandr-devel
        libXinerama-devel libXcursor-devel libXi-devel` on Fedora.
      when: {captures: {cmake_package: 'RandR|Xinerama|Xcursor|XInput'}}
      fallback: true
  examples:
    match: ["CMake Error at CMakeLists.txt:9 (message):\n  GMP not found"]
    no_match:
      - "CMake Warning at CMakeLists.txt:9 (message):\n  GMP not found"
      - "CMake Error at CMakeLists.txt:9 (message):\n  In-source builds are not supported"

- id: cmake.config-not-found
  title: CMake cannot find a required package
  category: missing-dependency
  audience: setup
  match:
    - 'CMake Error'
    - any: &config-line
        - 'Could not find a package configuration file provided by "(?P<cmake_package>[\w+.-]+)"'
        - '^"(?P<cmake_package>[\w+.-]+)"(?: with any| \(requested version)'
        - 'By not providing "Find(?P<cmake_package>[\w+.-]+)\.cmake"(?=.*did not find one)'
      within: 8
  fix: &config-fix
    - fix: >-
        If this is a ROS package, run `source /opt/ros/DISTRO/setup.bash` in this shell, and install the workspace's
        dependencies with `rosdep install --from-paths src --ignore-src`. For a
        package in a prefix of its own, add that to `CMAKE_PREFIX_PATH`.
      when: {present: 'ament_cmake|catkin|colcon|/opt/ros/'}
    - fix: >-
        CMake did not find {cmake_package}. {cmake_package.install} If it is installed in a prefix of its own, pass that in
        `-DCMAKE_PREFIX_PATH`, or set `{cmake_package}_DIR` to the folder of its config file.
    - fix: >-
        Install {cmake_package} with its development files, or build and install it first. Then pass its install prefix in
        `-DCMAKE_PREFIX_PATH`, or set `{cmake_package}_DIR` to the folder that holds `{cmake_package}Config.cmake`.
      fallback: true
  links: ['https://www.cmake.org/cmake/help/latest/variable/CMAKE_PREFIX_PATH.html']
  examples:
    match:
      - |
        CMake Error at CMakeLists.txt:3 (find_package):
          Could not find a package configuration file provided by "fmt" with any of
      - |
        CMake Error at CMakeLists.txt:3 (find_package):
          Could not find a package configuration file provided by
          "acme_message_generation" with any of the following names:
    no_match:
      - |
        CMake Warning at CMakeLists.txt:3 (find_package):
          Could not find a package configuration file provided by "fmt" with any of

- id: cmake.config-not-found-excerpt
  title: CMake cannot find a required package
  category: missing-dependency
  audience: setup
  match: {any: *config-line}
  when: {absent: 'CMake Warning'}
  fix: *config-fix
  links: ['https://www.cmake.org/cmake/help/latest/variable/CMAKE_PREFIX_PATH.html']
  examples:
    match: ['Could not find a package configuration file provided by "fmt" with any of']
    no_match: ["CMake Warning at CMakeLists.txt:3 (find_package):\nCould not find a package configuration file provided by \"fmt\" with any of"]

- id: cmake.missing-qt-module
  title: A Qt module is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'Failed to find (?:required )?Qt component "(?P<name>\w+)"'
  when: {present: 'CMake Error'}
  fix: >-
    Qt's modules are packaged apart. Install the development package that holds {name}, named like `qt6-svg-dev` on Debian or Ubuntu and
    `qt6-qtsvg-devel` on Fedora, or add the module in Qt's Maintenance Tool.
  examples:
    match: ["CMake Error at CMakeLists.txt:5 (find_package):\n  Failed to find required Qt component \"Svg\"."]
    no_match:
      - '-- Could NOT find Qt6Svg (missing: Qt6Svg_DIR)'
      - "CMake Warning at CMakeLists.txt:5 (find_package):\n  Failed to find Qt component \"Svg\"."

- id: cmake.missing-qt-config
  title: A Qt module is not installed
  category: missing-dependency
  priority: exact
  audience: setup
  match:
    - {pattern: 'Failed to find (?:required )?Qt component "(?P<name>\w+)"', cause: true}
    - {pattern: '"/usr/lib\S{0,60}/cmake/\w+/(?P<cmake_package>Qt6\w+)Config\.cmake"', within: 4}
  when: {present: 'CMake Error'}
  fix:
    - fix: Qt's modules are packaged apart, and {name} is missing. {cmake_package.install}
    - fix: >-
        Qt's modules are packaged apart. Install the development package that holds {name}, named like `qt6-svg-dev`
        on Debian or Ubuntu and `qt6-qtsvg-devel` on Fedora.
      fallback: true
  examples:
    match:
      - |
        CMake Error at CMakeLists.txt:5 (find_package):
          Failed to find required Qt component "Svg".
          Expected Config file at "/usr/lib/x86_64-linux-gnu/cmake/Qt6Svg/Qt6SvgConfig.cmake"
    no_match:
      - |
        CMake Error at CMakeLists.txt:5 (find_package):
          Failed to find required Qt component "Svg".
          Expected Config file at "/opt/Qt/6.8.0/gcc_64/lib/cmake/Qt6Svg/Qt6SvgConfig.cmake"

- id: cmake.missing-toolchain-file
  title: The toolchain file does not exist
  category: configuration
  priority: specific
  audience: setup
  match: 'Could not find toolchain file'
  supersedes: [cmake.no-compiler, cmake.no-build-tool]
  fix: >-
    Correct the path in `CMAKE_TOOLCHAIN_FILE`, and configure in a new build folder. For vcpkg, set `VCPKG_ROOT` or check out its submodule; for
    Conan, run `conan install` first, since it generates the file.
  examples:
    match: ['Could not find toolchain file: /scripts/buildsystems/vcpkg.cmake']
    no_match:
      - '-- Using Conan toolchain: /src/build/conan_toolchain.cmake'
      - 'if "Could not find toolchain file" in output:'

- id: cmake.broken-installation
  title: CMake cannot find its own modules
  category: configuration
  priority: specific
  audience: setup
  match: 'Could not find CMAKE_ROOT'
  fix: The shell probably remembers a `cmake` that was since replaced. Run `hash -r` or open a new terminal. If it still fails, reinstall CMake with its `share` folder.
  examples:
    match: ['CMake Error: Could not find CMAKE_ROOT !!!']
    no_match: ['-- CMAKE_ROOT: /usr/share/cmake-3.25', 'grep -q "Could not find CMAKE_ROOT" build.log']

- id: cmake.package-version
  title: A package is installed in the wrong version
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    - 'CMake Error'
    - any:
        - '(?<!-- )Could NOT find (?P<name>[\w+-]+): Found unsuitable version'
        - 'Could not find a configuration file for package "(?P<name>[\w+.-]+)" that'
      within: 2
  fix:
    - fix: >-
        Eigen 5.0 changed its numbering, so `find_package(Eigen3 3.x)` rejects it. Remove the version from that call, or
        ask for a range, as in `3.4...5`. Or build with Eigen 3.4.
      audience: code
      when: {captures: {name: 'Eigen3'}, present: 'Eigen3Config\.cmake, version: 5\.'}
    - fix: >-
        The {name} that CMake found is not a version that the project accepts. Install the version asked for, pass its
        prefix in `-DCMAKE_PREFIX_PATH` or `-D{name}_ROOT`, and delete `CMakeCache.txt` so that the old one is
        forgotten.
      fallback: true
  links: ['https://www.cmake.org/cmake/help/latest/variable/CMAKE_PREFIX_PATH.html']
  examples:
    match:
      - |
        CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):
          Could NOT find ZLIB: Found unsuitable version "1.2.11", but required is at
      - |
        CMake Error at CMakeLists.txt:5 (find_package):
          Could not find a configuration file for package "Eigen3" that is compatible
          with requested version "3.3".
            /usr/share/cmake/eigen3/Eigen3Config.cmake, version: 5.0.0
    no_match: ['-- Could NOT find ZLIB: Found unsuitable version "1.2.11", but required is at least "1.3"']

- id: cmake.python-development
  title: CMake cannot find Python's development files
  category: missing-dependency
  priority: specific
  audience: setup
  match: '(?<!-- )Could NOT find Python(?:3|Libs)? \(missing:.{0,40}(?i:Python3?_(?:INCLUDE_DIR|LIBRAR)| Development)'
  fix: >-
    Install the headers and library of the Python that you build for: `python3-dev` on Debian or Ubuntu
    (`python3.12-dev` for another version), `python3-devel` on Fedora. With several Pythons, choose one with
    `-DPython3_EXECUTABLE=PATH` (`Python_` or `PYTHON_`, as in the message) in a new build folder.
  examples:
    match: ["CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Python3_LIBRARIES"]
    no_match: ['-- Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Python3_LIBRARIES)']

- id: cmake.openmp-not-found
  title: The compiler has no OpenMP runtime
  category: missing-dependency
  priority: specific
  audience: setup
  match: '(?<!-- )Could NOT find OpenMP(?:_(?P<language>\w+))? \('
  fix:
    - fix:
        macos: >-
          Apple's Clang comes without OpenMP. Run `brew install libomp`, then configure with `-DOpenMP_ROOT=$(brew
          --prefix libomp)`.
        default: >-
          Clang needs its OpenMP runtime installed apart: `libomp-dev` on Debian or Ubuntu, `libomp-devel` on Fedora.
          Install it, then configure in a new build folder. On macOS, run `brew install libomp` and pass
          `-DOpenMP_ROOT=$(brew --prefix libomp)`.
      unless: {captures: {language: 'Fortran'}}
  examples:
    match: ["CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find OpenMP_C (missing: OpenMP_C_FLAGS OpenMP_C_LIB_NAMES)"]
    no_match: ['-- Could NOT find OpenMP_C (missing: OpenMP_C_FLAGS OpenMP_C_LIB_NAMES)']

- id: cmake.boost-system
  title: Boost 1.89 has no system library
  category: version-mismatch
  priority: specific
  audience: code
  match:
    - 'CMake Error'
    - {pattern: 'Could not find a package configuration file provided by "boost_system"', within: 3, cause: true}
    - {pattern: 'requested version 1\.(?:89|9\d)', within: 1}
  fix: >-
    Boost.System has been header-only since 1.69, and Boost 1.89 removed its stub library. Remove `system` from the `COMPONENTS` of
    `find_package(Boost ...)`, and `Boost::system` from the link libraries, or build with Boost 1.88 or older.
  links: ['https://github.com/boostorg/system/issues/132']
  examples:
    match:
      - |
        CMake Error at /usr/lib/cmake/Boost-1.89.0/BoostConfig.cmake:141 (find_package):
          Could not find a package configuration file provided by "boost_system"
          (requested version 1.89.0) with any of the following names:
    no_match:
      - |
        CMake Error at /usr/lib/cmake/Boost-1.74.0/BoostConfig.cmake:141 (find_package):
          Could not find a package configuration file provided by "boost_system"
          (requested version 1.74.0) with any of the following names:

- id: cmake.no-compiler
  title: CMake cannot find a compiler
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any: ['No CMAKE_(?:C|CXX)_COMPILER could be found', 'CMAKE_(?:C|CXX)_COMPILER not set, after EnableLanguage']
  fix:
    debian: Run `sudo apt install build-essential`, then configure in a new build folder.
    fedora: Run `sudo dnf install gcc gcc-c++ make`, then configure in a new build folder.
    macos: Run `xcode-select --install`, then configure in a new build folder.
    windows: >-
      Install Visual Studio or its Build Tools with the "Desktop development with C++" workload, and configure from its
      developer prompt in a new build folder.
    default: >-
      Install a C and C++ compiler (`build-essential` on Debian or Ubuntu, `gcc-c++` on Fedora), then configure in a new
      build folder. On macOS, run `xcode-select --install`. On Windows, install Visual Studio's "Desktop development
      with C++" workload.
  examples:
    match: ['No CMAKE_CXX_COMPILER could be found.']
    no_match: ['-- The CXX compiler identification is GNU 12.2.0', 'No CMAKE_CUDA_COMPILER could be found.']

- id: cmake.compiler-path
  title: The compiler that CMake was given does not exist
  category: configuration
  audience: setup
  match:
    any:
      - 'is not a full path (?:and was not found in the PATH|to an existing compiler tool)'
      - 'Could not find (?:the )?compiler (?:set|specified) in (?:the )?environment variable'
  fix: >-
    Install that compiler, or set the `CMAKE_..._COMPILER` that the message names (or `CC`, `CXX` or `FC`) to the full
    path of one that exists. CMake remembers its first choice, so delete `CMakeCache.txt` or use a new build folder. On
    Windows, run CMake from Visual Studio's developer prompt.
  examples:
    match:
      - 'is not a full path and was not found in the PATH.'
      - 'Could not find compiler set in environment variable CXX:'
    no_match:
      - '-- Check for working CXX compiler: /usr/bin/c++ - skipped'
      - '-- Could not find ccache; the compiler is taken from the environment variable CC'

- id: cmake.compiler-broken
  title: The compiler failed CMake's test program
  category: configuration
  role: cascade
  priority: fallback
  match:
    any: ['is not able to compile a simple test program', 'Check for working \w+ compiler: .{1,300} --? broken']
  examples:
    match: ['is not able to compile a simple test program.']
    no_match:
      - '-- Check for working C compiler: /usr/bin/cc - works'
      - '-- Check for working C compiler: /opt/broken-links/cc - skipped'

- id: cmake.no-build-tool
  title: The build tool for CMake's generator is missing
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'unable to find a build program corresponding to(?: "(?P<tool>\w+))?'
      - 'Running ''(?P<tool>nmake)'' ''-\?'' failed'
      - '^''(?P<tool>nmake)'' ''-\?''$'
  supersedes: [cmake.no-compiler]
  fix:
    - fix: >-
        Install Ninja (the package `ninja-build`, or `pip install ninja`), or choose another generator with `-G` in a
        new build folder.
      when: {captures: {tool: 'Ninja'}}
    - fix: >-
        Install `make` (part of `build-essential` on Debian or Ubuntu), or choose another generator with `-G` in a new
        build folder.
      when: {captures: {tool: 'Unix|MinGW|MSYS'}}
    - fix: >-
        CMake falls back to NMake when it finds no Visual Studio. Install the Visual Studio Build Tools with the
        "Desktop development with C++" workload, and build from their developer prompt. For MinGW, pass `-G "MinGW
        Makefiles"`.
      when: {captures: {tool: '(?i)nmake'}}
    - fix: Install the build tool of the generator, or choose another generator with `-G` in a new build folder.
      fallback: true
  examples:
    match:
      - 'CMake Error: CMake was unable to find a build program corresponding to "Ninja".  CMAKE_MAKE_PROGRAM is not set.'
    no_match: ['-- Building for: Ninja', '-- Building for: NMake Makefiles']

- id: cmake.no-visual-studio
  title: CMake cannot find the Visual Studio that was asked for
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'could not find any instance of Visual Studio'
      - 'Could not create named generator Visual Studio'
      - '(?P<by_vcpkg>Unable to find a valid) Visual Studio instance'
  supersedes: [cmake.no-compiler]
  fix:
    - fix: >-
        vcpkg needs Visual Studio or its Build Tools, set up by Microsoft's installer. Install the "Desktop development
        with C++" workload, with a Windows SDK and the English language pack.
      when: {captures: {by_vcpkg: '.+'}}
    - fix: >-
        Install that version of Visual Studio with the "Desktop development with C++" workload, or name yours with `-G`
        in a new build folder. CMake must be new enough to know it: 3.21 for Visual Studio 2022, 4.2 for 2026. GitHub's
        `windows-latest` moved to Visual Studio 2026 in June 2026: there, leave out `-G`, or run on `windows-2022`.
      fallback: true
  links: ['https://github.com/privkeyio/libnostr-c/pull/62']
  examples:
    match:
      - 'could not find any instance of Visual Studio.'
      - 'error: in triplet x64-windows: Unable to find a valid Visual Studio instance'
    no_match:
      - '-- Building for: Visual Studio 17 2022'
      - '-- Unable to find vswhere; assuming a valid Visual Studio instance'

- id: cmake.stale-cache
  title: The build folder was configured for another source folder or generator
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'is different than the directory .{1,400} where CMakeCache\.txt was created'
      - 'does not match the source .{1,400} used to generate cache'
      - 'Does not match the (?:generator|platform|toolset) used previously'
  fix: >-
    A CMake cache cannot be moved, copied or switched to another generator. Delete `CMakeCache.txt` and `CMakeFiles` from the build
    folder, or pass `--fresh` (CMake 3.24 and later), and configure again.
  examples:
    match: ['Does not match the generator used previously: Unix Makefiles']
    no_match:
      - '-- Build files have been written to: /src/build'
      - 'The checksum does not match the source archive; it was used to generate the cache key'

- id: cmake.missing-submodule
  title: A source folder is empty or missing
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any: ['does not contain a CMakeLists\.txt file', 'add_subdirectory given source "']
  fix: >-
    This is usually a Git submodule that was not checked out. Run `git submodule update --init --recursive`, then configure again.
    GitHub's source archives leave submodules out, so use `git clone --recursive` instead of those.
  examples:
    match:
      - 'does not contain a CMakeLists.txt file.'
      - 'add_subdirectory given source "third_party/fmt" which is not an existing'
    no_match:
      - 'CMake Error: The source directory "/src" does not appear to contain CMakeLists.txt.'
      - 'add_subdirectory given source directory outside the tree, and no binary directory'

- id: cmake.wrong-source-folder
  title: CMake was pointed at a folder without CMakeLists.txt
  category: configuration
  audience: setup
  match: 'does not appear to contain CMakeLists\.txt'
  fix: >-
    Name the folder that holds the top-level `CMakeLists.txt`, as in `cmake -S path/to/source -B build`. If the folder in the message
    is an empty submodule, run `git submodule update --init --recursive`.
  examples:
    match: ['CMake Error: The source directory "/src" does not appear to contain CMakeLists.txt.']
    no_match:
      - 'CMake Error at CMakeLists.txt:3 (message):'
      - 'if "does not appear to contain CMakeLists.txt" in output:'

- id: cmake.variable-not-found
  title: A library or header that the project uses was not found
  category: missing-dependency
  audience: setup
  match:
    - {pattern: 'The following variables are used in this project, but they are set to NOTFOUND', cause: true}
    - {pattern: '(?i)^(?P<variable>(?P<cmake_package>\w{0,60}?)(?:_LIB|_INCLUDE|_DIR)\w{0,30})(?: \(ADVANCED\))?$', within: 3}
  fix:
    - fix: >-
        A search left {variable} unset. {cmake_package.install} Then configure again. If it is installed elsewhere, give
        its location with `-D{variable}=/path` or `-DCMAKE_PREFIX_PATH`.
    - fix: >-
        A search left {variable} unset. Install the development package of that library and configure again, or give its
        location with `-D{variable}=/path` or `-DCMAKE_PREFIX_PATH`.
      fallback: true
  links: ['https://www.cmake.org/cmake/help/latest/variable/CMAKE_PREFIX_PATH.html']
  examples:
    match:
      - "CMake Error: The following variables are used in this project, but they are set to NOTFOUND.\nPlease set them or make sure they are set and tested correctly in the CMake files:\nACME_LIBRARY\n    linked by target \"app\" in directory /src\n"
    no_match:
      - '-- ACME_LIBRARY: ACME_LIBRARY-NOTFOUND'
      - "CMake Error: The following variables are used in this project, but they are set to NOTFOUND.\nPlease set them or make sure they are set and tested correctly in the CMake files:"

- id: cmake.target-not-found
  title: A linked target is not defined
  category: configuration
  audience: setup
  match:
    any:
      - 'links to target "[\w:+.-]+" but'
      - 'but the target was not found\.'
      - 'cannot find -l\w+::\w'
  fix:
    - fix: >-
        Since Qt 6.10, private modules must be asked for by name. Add the one above to `find_package`, as in
        `find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)`, and install Qt's private headers (`qt6-base-private-dev` on
        Debian or Ubuntu).
      audience: code
      when: {present: 'Qt6?::\w{1,30}Private'}
    - fix: >-
        Nothing has defined that target at this point. Call `find_package(... REQUIRED)` for its package, with the right
        component, before it is used (`find_package(Threads)` for `Threads::Threads`). If that is there, the version
        found is too old to define the target.
      fallback: true
  links: ['https://github.com/exeldro/obs-source-copy/issues/22']
  examples:
    match: ['but the target was not found.  Possible reasons include:', '/usr/bin/ld: cannot find -lEigen3::Eigen']
    no_match: ['[100%] Built target app', '/usr/bin/ld: cannot find -lacme']

- id: cmake.unknown-standard
  title: The compiler or CMake does not know the language standard
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any: ['requires the language dialect "(?:CXX|C)\d\d', '(?:CXX|C)_STANDARD is set to invalid value', 'The compiler feature "cxx_std_\d\d" is not known']
  fix: >-
    The project asks for a language standard that this compiler, or this CMake, is too old for. Upgrade CMake (C++20 needs 3.12, C++23
    needs 3.20), and select a newer compiler with `-DCMAKE_CXX_COMPILER` in a new build folder.
  examples:
    match: ['Target "app" requires the language dialect "CXX20" (with compiler']
    no_match: ['-- CMAKE_CXX_STANDARD: 20', 'Target "kernels" requires the language dialect "CUDA17"']

- id: cmake.unknown-command
  title: A CMake command is not defined
  category: configuration
  priority: broad
  audience: setup
  match: 'Unknown CMake command "(?P<name>\w+)"'
  fix:
    - fix: >-
        {name} comes from one of CMake's modules. Include it first, as in `include(CheckSymbolExists)` for
        `check_symbol_exists`, or `include(FetchContent)`.
      audience: code
      when: {captures: {name: '(?i)(?:check_(?:c|cxx|symbol|function|include|library|type)_|FetchContent_|ExternalProject_).+'}}
    - fix: >-
        {name} is newer than your CMake. Upgrade it, for example with `pipx install cmake`.
      when: {captures: {name: '(?i)add_link_options|target_link_(?:options|directories)|add_compile_definitions|cmake_path|target_precompile_headers|cmake_language|block'}}
  examples:
    match: ['Unknown CMake command "check_symbol_exists".', 'Unknown CMake command "acme_add_test".']
    no_match: ['CMake Warning (dev) at CMakeLists.txt:3 (add_library):', 'Unknown CMake command line option --fresh']

- id: cmake.missing-source
  title: A source file of a target does not exist
  category: configuration
  audience: setup
  match:
    any: ['Cannot find (?P<kind>source) file:', 'include could not find (?:load|requested) file']
  fix:
    - fix: The file belongs to a Git submodule that is not checked out. Run `git submodule update --init --recursive`.
      check: '`git submodule status` shows a line that starts with `-`'
      when: {present: '^\S{0,200}(?:third[_-]?party|3rdparty|external|extern|vendor|deps|submodules?)/\S{1,200}$'}
    - fix: >-
        CMake resolves this path from the folder of the `CMakeLists.txt` that names it. Correct the path and its letter
        case, or remove the entry if the file was deleted. If it belongs to a submodule, run `git submodule update
        --init --recursive`.
      when: {captures: {kind: 'source'}}
      unless: {present: '(?i)(?:rocm|amdgpu|cuda|nvcc|hipcc|\bhip_|\bhip/)'}
      fallback: true
  examples:
    match: ["Cannot find source file:\n\n  third_party/zip/zip.c"]
    no_match: ['-- Found source file list', 'Cannot find source directory for the file list']

- id: cmake.imported-file-missing
  title: A package's CMake files name a file that is not installed
  category: missing-dependency
  audience: setup
  match:
    - 'CMake Error'
    - any:
        - '(?<!-- )The imported target "(?P<name>[\w:.+-]+)" references the file'
        - 'Imported target "(?P<name>[\w:.+-]+)" includes non-existent'
      within: 2
  fix:
    - fix: >-
        Qt's private headers are packaged apart. Install the private development package of the module in the missing
        path. On Debian or Ubuntu, that is `qt6-base-private-dev` for QtCore, QtGui and QtWidgets, and
        `qt6-declarative-private-dev` for QtQml and QtQuick.
      when: {captures: {name: 'Qt6?::\w+Private'}, present: '/qt6/Qt\w+/6\.'}
    - fix: >-
        The installation that defines {name} is incomplete, or was moved. Distributions often put the file named below
        in another package: search yours for the file, and install that. If the CMake files are left from an old or
        relocated copy, reinstall it, and configure in a new build folder.
      fallback: true
  links: ['https://github.com/chipsalliance/Surelog/issues/3854']
  examples:
    match:
      - |
        CMake Error at /usr/lib/cmake/acme/AcmeTargets.cmake:75 (message):
          The imported target "Acme::core" references the file
    no_match: ['-- The imported target "vtk" references the file']
