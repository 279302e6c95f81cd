- id: fortran.argument-mismatch
  title: gfortran 10 rejects calls with mismatched arguments
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any: ['Error: (?:Type|Rank) mismatch between actual argument at', 'Error: (?:Type|Rank) mismatch in argument ''\w+'' at']
  fix: >-
    GCC 10 made mismatched arguments to external procedures an error. For legacy code, add `-fallow-argument-mismatch` to `FFLAGS` and `FCFLAGS`
    (`CMAKE_Fortran_FLAGS` with CMake). If the procedure has an explicit interface, the call itself must be corrected.
  examples:
    match: ['Error: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(4)/INTEGER(4)).']
    no_match:
      - 'Warning: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(4)/INTEGER(4)).'
      - 'error.f:12: Warning: Type mismatch between actual argument at (1) and actual argument at (2)'

- id: fortran.invalid-boz
  title: gfortran 10 rejects non-standard BOZ constants
  category: version-mismatch
  priority: specific
  audience: code
  match: 'Error: .{1,300}-fno-allow-invalid-boz'
  fix: Add `-fallow-invalid-boz` to `FFLAGS` and `FCFLAGS`, or wrap the constant in a conversion, as in `int(z'FF')`.
  examples:
    match:
      - "Error: BOZ literal constant at (1) is neither a data-stmt-constant nor an actual argument to INT [see '-fno-allow-invalid-boz']"
    no_match:
      - 'Warning: BOZ literal constant at (1) is neither a data-stmt-constant nor an actual argument to INT'
      - 'gfortran -fno-allow-invalid-boz -c error.f90'

- id: fortran.line-truncated
  title: A Fortran line is longer than the compiler accepts
  category: compile-error
  priority: specific
  audience: code
  match: 'Error: Line truncated at \(1\)'
  fix: Add `-ffree-line-length-none` to `FFLAGS` and `FCFLAGS` (`-ffixed-line-length-none` for fixed form), or continue the line with `&`.
  examples:
    match: ['Error: Line truncated at (1) [-Werror=line-truncation]']
    no_match:
      - 'Warning: Line truncated at (1) [-Wline-truncation]'
      - 'grep -q "Error: Line truncated at (1)" build.log'

- id: fortran.missing-module
  title: A Fortran module file cannot be found
  category: missing-dependency
  audience: setup
  match: '(?:Cannot|Can''t) open module file ''(?P<name>[\w.]+)'' for reading'
  fix: >-
    If {name} belongs to a library, install its Fortran development files and add their folder with `-I` (for MPI, compile with `mpif90`). If it is the
    project's own, its source must be compiled first: look for an earlier error, or build without `-j`.
  examples:
    match: ["Fatal Error: Cannot open module file 'netcdf.mod' for reading at (1): No such file or directory"]
    no_match:
      - "Fatal Error: Cannot open module file 'grid.mod0' for writing at (1): Permission denied"
      - "Fatal Error: Cannot open module file 'grid.mod0' for writing at (1) after reading"

- id: fortran.module-version
  title: A Fortran module was made by another compiler
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any: ['because it was created by a different version of GNU Fortran', 'is not a (?:GNU Fortran|GFORTRAN) module file']
  fix: Module files work only with the compiler that wrote them. Delete the project's `.mod` files, and rebuild it and the library that supplies the module with one compiler.
  examples:
    match:
      - "Fatal Error: Cannot read module file 'mpi.mod' opened at (1), because it was created by a different version of GNU Fortran"
    no_match:
      - '-- The Fortran compiler identification is GNU 12.2.0'
      - "'mpi.mod' is not a GNU Fortran source or module file"

- id: fortran.no-compiler
  title: There is no Fortran compiler
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'No CMAKE_Fortran_COMPILER could be found'
      - 'Unknown compiler\(s\): \[\[''(?:gfortran|ifort)'
      - '(?:cannot execute|error trying to exec) ''f951'''
      - 'configure: error: (?:[Nn]o (?:suitable )?Fortran|Fortran (?:77 )?compiler cannot create)'
  fix:
    debian: Run `sudo apt install gfortran`.
    fedora: Run `sudo dnf install gcc-gfortran`.
    macos: Run `brew install gcc`, which includes `gfortran`.
    default: >-
      Install `gfortran` (`gcc-gfortran` on Fedora). On macOS, run `brew install gcc`. If pip is building SciPy, it
      found no wheel for your Python: choose a Python and SciPy version that have one.
  examples:
    match: ['No CMAKE_Fortran_COMPILER could be found.']
    no_match: ['-- Looking for a Fortran compiler - NOTFOUND', 'configure: error: Fortran 2008 support is required']

- id: fortran.deleted-feature
  title: The code uses a feature that the standard has deleted
  category: compile-error
  priority: specific
  audience: code
  match: 'Error: (?:Fortran 2018 d|D)eleted feature: '
  fix: >-
    Add `-std=legacy` to `FFLAGS` and `FCFLAGS`, in place of any other `-std=`.
  examples:
    match: ['Error: Fortran 2018 deleted feature: Shared DO termination label 10 at (1)']
    no_match:
      - 'Warning: Fortran 2018 deleted feature: Shared DO termination label 10 at (1)'
      - 'error.f:10: Warning: Fortran 2018 deleted feature: Shared DO termination label 10 at (1)'

- id: fortran.source-form
  title: Free-form source was read as fixed form
  category: compile-error
  priority: specific
  audience: code
  match: 'Error: Non-numeric character in statement label'
  fix: >-
    A `.f` or `.for` file is fixed form, where statements start in column 7. Rename it to `.f90`, or compile with
    `-ffree-form`.
  examples:
    match: ['Error: Non-numeric character in statement label at (1)']
    no_match:
      - 'Error: Unclassifiable statement at (1)'
      - 'if "Error: Non-numeric character in statement label" in output:'
