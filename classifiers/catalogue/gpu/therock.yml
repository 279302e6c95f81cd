# TheRock, which builds ROCm from source and publishes it as Python packages.

- id: therock.no-target
  title: TheRock needs a valid GPU target
  category: configuration
  priority: exact
  match:
    any:
      - 'No AMDGPU target selected: make a selection via'
      - "THEROCK_AMDGPU_FAMILIES value '[^']{0,100}' unknown"
      - "Unknown AMDGPU target '[^']{0,100}'\\. Available"
  audience: setup
  fix: >-
    Configure with your GPU's target or its family, as in `-DTHEROCK_AMDGPU_FAMILIES=gfx1100` or `gfx110X-all`.
    `cmake/therock_amdgpu_targets.cmake` lists the names, in which the `X` is a capital. Separate several with `;`. If
    yours is missing, update the checkout.
  links: [https://github.com/ROCm/TheRock/blob/main/README.md]
  examples:
    match: ["THEROCK_AMDGPU_FAMILIES value 'gfx110x' unknown.  Available: gfx906 dgpu-all"]
    no_match:
      - 'cmake -B build -DTHEROCK_AMDGPU_FAMILIES=gfx110X-all'
      - 'if "THEROCK_AMDGPU_FAMILIES value ''gfx110x'' unknown" in output:'

- id: therock.bundle-name
  title: A build for several GPU targets needs a name
  category: configuration
  priority: exact
  match: {text: 'More than one AMDGPU target bundle selected'}
  audience: setup
  fix: Add `-DTHEROCK_AMDGPU_DIST_BUNDLE_NAME=NAME` with a name of your choice, or select one family that holds all your targets.
  examples:
    match: ['More than one AMDGPU target bundle selected (gfx1100;gfx1201):']
    no_match:
      - '-- * Dist bundle: gfx110X-all'
      - 'if "More than one AMDGPU target bundle selected" in output:'

- id: therock.sources-not-fetched
  title: TheRock's sources are incomplete
  category: missing-dependency
  priority: exact
  match: "CMakeLists\\.txt', needed by '(?:compile_commands_fragment_|[^']{1,200}/stamp/configure\\.stamp)[^']{0,100}', missing"
  audience: setup
  fix: >-
    A submodule is not checked out. Run `python ./build_tools/fetch_sources.py`, see that it ends without errors, and
    configure again. Repeat that after every `git pull`.
  links: [https://github.com/ROCm/TheRock/issues/4950]
  examples:
    match: ["ninja: error: '/src/base/rocm-cmake/CMakeLists.txt', needed by 'compile_commands_fragment_rocm-cmake.json', missing and no known rule to make it"]
    no_match:
      - 'ninja: error: ''/src/lib/CMakeLists.txt'', needed by ''build.ninja'', missing and no known rule to make it'
      - 'if "CMakeLists.txt'', needed by ''compile_commands_fragment_rocm-cmake.json'', missing" in output:'

- id: therock.tool-missing
  title: TheRock needs a tool to bundle its system libraries
  category: missing-dependency
  priority: exact
  match: "THEROCK_BUNDLE_SYSDEPS=ON on Linux requires .(?P<tool>patchelf|meson)"
  audience: setup
  fix:
    - fix: >-
        Install the `patchelf` version that TheRock pins, as its environment setup guide shows. Distributions' packages
        can silently corrupt the libraries that the build splits.
      when: {captures: {tool: patchelf}}
    - fix: Activate TheRock's virtual environment, and run `pip install -r requirements.txt`, which brings `meson`.
      when: {captures: {tool: meson}}
  # Source (2026-04-16): https://github.com/ROCm/TheRock/pull/4601
  links: [https://github.com/ROCm/TheRock/blob/main/docs/environment_setup_guide.md]
  examples:
    match: ["Building with THEROCK_BUNDLE_SYSDEPS=ON on Linux requires 'patchelf'"]
    no_match:
      - '-- Building with bundled system dependencies enabled'
      - 'Building with THEROCK_BUNDLE_SYSDEPS=ON on Linux requires more disk space'

- id: therock.windows-compiler
  title: TheRock needs a recent 64-bit MSVC
  category: configuration
  priority: exact
  match:
    any:
      - 'Bootstrap compiler was expected to be MSVC'
      - 'Detected MSVC_VERSION is too old and may encounter'
      - 'Cannot build 32-bit ROCm with MSVC'
  audience: setup
  fix: >-
    Install a current Visual Studio or its Build Tools. Open the "x64 Native Tools Command Prompt", or run
    `vcvars64.bat`, and configure a fresh build folder, since CMake remembers the compiler that it found first.
  examples:
    match: ['Bootstrap compiler was expected to be MSVC (cl.exe).  Instead found:']
    no_match:
      - '-- The CXX compiler identification is MSVC 19.44.35207.1'
      - 'if "Bootstrap compiler was expected to be MSVC" in output:'

- id: therock.profiler-needs-gcc
  title: rocprofiler-systems builds only with GCC
  category: configuration
  priority: exact
  match: {text: 'rocprofiler-systems requires GNU compilers'}
  audience: setup
  fix: >-
    Configure a fresh build folder with `-DCMAKE_C_COMPILER=gcc -DCMAKE_CXX_COMPILER=g++`, or leave the profiler out
    with `-DTHEROCK_ENABLE_ROCPROFSYS=OFF`.
  examples:
    match: ['Currently, rocprofiler-systems requires GNU compilers (gcc/g++).']
    no_match:
      - '-- Including subproject rocprofiler-systems'
      - 'if "rocprofiler-systems requires GNU compilers" in output:'

- id: therock.kernel-database-not-fetched
  title: MIOpen's kernel databases were not downloaded
  category: missing-dependency
  priority: exact
  match:
    - {pattern: 'file failed to open for reading', cause: true}
    - {pattern: 'src/kernels/gfx\w+\.kdb\.bz2', within: 3}
  audience: setup
  fix: >-
    These large files are kept outside Git. In TheRock, install `dvc` and run `python ./build_tools/fetch_sources.py`
    again. In an older MIOpen checkout, install Git LFS and run `git lfs pull`.
  links: [https://github.com/ROCm/MIOpen/issues/2255]
  examples:
    match: ["file failed to open for reading (No such file or directory):\n\n/src/MIOpen/src/kernels/gfx942.kdb.bz2"]
    no_match: ["file failed to open for reading (No such file or directory):\n\n/src/VERSION"]

- id: therock.devel-package-missing
  title: ROCm's development package is not installed
  category: missing-dependency
  priority: exact
  match: {any: ['ROCm SDK development package is not installed', 'Could not load the .rocm(?:-sdk)?\[devel\]. package']}
  audience: setup
  fix: >-
    Run `pip install "rocm[devel]"` with the `--index-url` and version of your other ROCm packages, then `rocm-sdk init`.
    Older messages call it `rocm-sdk[devel]`, which does not exist.
  links: [https://github.com/ROCm/TheRock/pull/3592]
  examples:
    match: ['ERROR: rocm_sdk_devel module for the ROCm SDK development package is not installed.']
    no_match:
      - 'Devel contents expanded to ''/env/lib/python3.12/site-packages/_rocm_sdk_devel'''
      - 'if "ROCm SDK development package is not installed" in output:'
