- id: qt.unknown-module
  title: A Qt module that the project uses is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'Unknown module\(s\) in QT: (?P<modules>(?P<name>[\w-]+)[\w -]*)'
  fix:
    - fix: >-
        Install Qt's QML development files: `qtdeclarative5-dev` or `qt6-declarative-dev` on Debian or Ubuntu,
        `qt5-qtdeclarative-devel` or `qt6-qtdeclarative-devel` on Fedora. Each other module on this line has a package
        of its own.
      when: {captures: {modules: '.*\b(?:qml|quick)\b.*'}}
    - fix: >-
        Qt's modules are packaged apart. Install the development package of {name}, named like `libqt5svg5-dev`,
        `qtmultimedia5-dev` or `qt6-svg-dev` on Debian or Ubuntu, or add it in Qt's Maintenance Tool. Check `qmake -v`
        too: Qt 6 has no `script`, `webkit`, `x11extras` or `xmlpatterns`.
      fallback: true
  links: ['https://github.com/flaviotordini/minitube/issues/63']
  examples:
    match: ['Project ERROR: Unknown module(s) in QT: qml quick', 'Project ERROR: Unknown module(s) in QT: svg']
    no_match: ['Project MESSAGE: Release Mode', 'Unknown module(s) in QT: <names>']

- id: qt.missing-qml-module
  title: A QML module is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'module "(?P<name>(?:Qt|org\.kde)[\w.]*)"(?: version [\d.]+)? is not installed'
  fix: >-
    QML modules are packaged apart from Qt's libraries. Install the one for {name}. On Debian or Ubuntu the package is
    its name in lower case with hyphens, after `qml6-module-` for Qt 6 or `qml-module-` for Qt 5, as in
    `qml6-module-qtquick-controls`.
  examples:
    match: ['qrc:/main.qml:2:1: module "QtQuick.Controls" is not installed']
    no_match: ['qrc:/main.qml:2:1: module "App.Models" is not installed']

- id: gtk.missing-typelib
  title: A library's GObject introspection data is not installed
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'ValueError: Namespace (?P<name>\w+) not available'
      - 'Typelib file for namespace ''(?P<name>\w+)''.{0,40} not found'
  fix: >-
    {name} comes from the system, not from pip. On Debian or Ubuntu, install the `gir1.2-` package of its name and
    version, such as `gir1.2-gtk-3.0`; elsewhere, the library itself (`gtk3`). Conda's Python does not see the system's
    copy, so run the system's Python or install the library with conda.
  examples:
    match: ['ValueError: Namespace Gtk not available']
    no_match:
      - 'ValueError: Namespace Gtk is already loaded with version 4.0'
      - 'ValueError: Namespace Gtk is already loaded with version 3.0, so 4.0 is not available'

- id: chromium.sandbox-unavailable
  title: Chromium's sandbox cannot start
  category: permissions
  priority: specific
  audience: setup
  match:
    any:
      - 'The SUID sandbox helper binary was found, but is not configured correctly'
      - 'No usable sandbox!'
  fix: >-
    Ubuntu 23.10 and later let AppArmor deny the user namespaces that Electron and Chromium use for their sandbox.
    Install the program's `.deb`, Flatpak or Snap, or give it an AppArmor profile with the `userns,` rule. For an
    installed copy that you trust, making `chrome-sandbox` owned by root with mode 4755 works too, but not inside an
    AppImage. `--no-sandbox` starts it without that protection.
  links: ['https://github.com/jeffvli/feishin/issues/1257']
  examples:
    match:
      - '[17:FATAL:setuid_sandbox_host.cc(163)] The SUID sandbox helper binary was found, but is not configured correctly.'
    no_match:
      - 'Running with the SUID sandbox'
      - 'grep -q "The SUID sandbox helper binary was found, but is not configured correctly" build.log'

- id: webkitgtk.no-egl-display
  title: WebKitGTK cannot use the graphics driver
  category: driver
  priority: specific
  audience: known-bug
  match:
    any:
      - 'Could not create (?:default|surfaceless|GBM) EGL display'
      - 'Failed to create GBM buffer of size'
  fix:
    - fix: >-
        An AppImage's own `libwayland-client` is too old for your graphics driver. Start it with the system's copy in
        `LD_PRELOAD` (`/usr/lib/libwayland-client.so.0` on Arch, `/usr/lib64/` on Fedora), or use another package
        format. The repair is to stop bundling that library.
      check: 'You run an AppImage'
    - fix: >-
        Start the program with `WEBKIT_DISABLE_DMABUF_RENDERER=1`, and if that is not enough, also `GDK_BACKEND=x11`.
      check: "You use NVIDIA's driver"
      unless: {facts: {gpu_vendor: 'amd'}}
  links: ['https://github.com/LifetimeLabsDev/PrivacyNotes.app/issues/192']
  examples:
    match: ['Could not create default EGL display: EGL_BAD_PARAMETER. Aborting...']
    no_match:
      - 'libEGL warning: failed to get driver name for fd -1'
      - 'Could not create default context for this EGL display'

- id: desktop.mesa-driver-not-loaded
  title: Mesa cannot load its graphics driver
  category: version-mismatch
  audience: setup
  match: 'MESA-LOADER: failed to open (?:iris|swrast|radeonsi|nouveau|crocus|i965|vmwgfx)\b'
  fix:
    - fix: >-
        The environment's `libstdc++.so.6` is older than the system's driver needs. With conda, run `conda install -c
        conda-forge libstdcxx-ng`; in a bundled program, move its copy of that library aside.
      check: The program runs from conda, or ships its own `libstdc++.so.6`
    - fix: "Install Mesa's drivers: `libgl1-mesa-dri` on Debian or Ubuntu, `mesa-dri-drivers` on Fedora."
      check: '`glxinfo -B` fails too'
  links: ['https://github.com/conda-forge/ctng-compilers-feedstock/issues/95']
  examples:
    match:
      - 'libGL error: MESA-LOADER: failed to open swrast: /usr/lib/dri/swrast_dri.so: cannot open shared object file'
    no_match:
      - 'MESA-LOADER: failed to retrieve device information'
      - 'MESA-LOADER: failed to open iris_legacy: not needed'

- id: qt.removed-in-6
  title: The code was written for Qt 5
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - "error: (?:unknown type name|use of undeclared identifier) '(?:QRegExp|QRegExpValidator|QTextCodec|QDesktopWidget|QLinkedList|QGLWidget)'"
      - "error: '(?:QRegExp|QRegExpValidator|QTextCodec|QDesktopWidget|QLinkedList|QGLWidget)' (?:does not name a type|was not declared|has not been declared|file not found)"
      - 'fatal error: (?:QRegExp|QRegExpValidator|QTextCodec|QDesktopWidget|QLinkedList|QGLWidget): No such file'
  fix: >-
    Qt 6 dropped this class from its main modules. Build with Qt 5 (`qmake-qt5`, or its prefix in
    `-DCMAKE_PREFIX_PATH`), or get a version of the project that supports Qt 6. When porting, the `Core5Compat` module
    still has `QRegExp`, `QTextCodec` and `QLinkedList`. If this is Qt 5 already, include the class's header.
  links: ['https://github.com/nullptrlabs/pgmodeler/issues/1684']
  examples:
    match: ['main.cpp:4:10: fatal error: QTextCodec: No such file or directory']
    no_match:
      - 'main.cpp:4:10: fatal error: QWidget: No such file or directory'
      - "main.cpp:4:1: error: 'QRegularExpression' does not name a type"

- id: qt.missing-include
  title: A Qt class is used without its header
  category: compile-error
  audience: code
  match:
    any:
      - 'error: (?:aggregate|variable) ''(?P<name>Q[A-Z][a-z]\w+) \w+'' has (?:initializer but )?incomplete type'
      - 'error: (?:invalid use of|variable has|member access into|field ''\w+'' has) incomplete type ''(?:const )?(?:class )?(?P<name>Q[A-Z][a-z]\w+)(?<!Private)'''
  fix: >-
    Add `#include <{name}>` to that file. New Qt releases include fewer headers indirectly, as 5.15 did with
    `QPainterPath`.
  examples:
    match:
      - 'view.cpp:9:23: error: aggregate ''QPainterPath path'' has incomplete type and cannot be defined'
    no_match: ['view.cpp:9:23: error: invalid use of incomplete type ''class Queue''']

- id: qt.mixed-versions
  title: Two versions of Qt were loaded together
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'Cannot mix incompatible Qt library'
      - 'version `Qt_[56][\w.]*'' not found'
  fix: >-
    Take other copies of Qt (conda's, an SDK's, another program's) off the library search path and out of
    `QT_PLUGIN_PATH`; `QT_DEBUG_PLUGINS=1` shows what loads. If the program needs a Qt of its own, put that one's `lib`
    folder first. After a system upgrade, finish it, and rebuild the styles and plugins that you compiled. With pip,
    keep all Qt packages at one version.
  examples:
    match: ['Cannot mix incompatible Qt library (5.15.2) with this library (5.15.3)']
    no_match: ['Using Qt version 5.15.3 in /usr/lib', "version `Qt_Creator_13' not found in the list of kits"]

- id: qt.platform-plugin-not-deployed
  title: Qt's platform plugin is not where the program looks
  category: packaging
  priority: specific
  audience: setup
  match: '(?:find|find or load) the Qt platform plugin "(?:windows|cocoa)"'
  fix: >-
    Run `windeployqt` (or `macdeployqt`) on the program, which copies the `platforms` folder beside it. With Python,
    reinstall PyQt or PySide, and unset `QT_PLUGIN_PATH` and `QT_QPA_PLATFORM_PLUGIN_PATH` if they point at another Qt.
  examples:
    match:
      - 'qt.qpa.plugin: Could not find the Qt platform plugin "windows" in ""'
    no_match: ['qt.qpa.plugin: Could not find the Qt platform plugin "wayland" in ""']

- id: qt.no-default-version
  title: No Qt version is installed or selected
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - 'could not find a Qt installation of '''''
      - 'could not exec ''/usr/lib/[\w/-]{0,40}qt[45]/bin/'
  fix: >-
    This command is only a chooser. On Debian or Ubuntu, install `qtbase5-dev qt5-qmake` (`qttools5-dev-tools` for
    `lrelease` and `designer`), and run `export QT_SELECT=qt5`. For Qt 6, install `qt6-base-dev` and run `qmake6`.
  examples:
    match: ["qmake: could not find a Qt installation of ''"]
    no_match: ['Using Qt version 5.15.3 in /usr/lib', "qmake: could not find a Qt installation of 'qt4'"]

- id: qt.module-not-used
  title: The Qt module of this header is not part of the build
  category: configuration
  priority: specific
  audience: setup
  match: '(?:error|include file): ''?(?P<name>Q(?:Application|Widget|MainWindow|Dialog|Label|PushButton|MessageBox|Printer|SerialPort|TcpSocket|NetworkAccessManager|SqlDatabase|MediaPlayer|WebEngineView|OpenGLWidget))(?:''|: No such)'
  fix: >-
    Add the Qt module that holds {name}. For widgets, that is `QT += widgets` and a new run of `qmake`, or linking
    `Qt6::Widgets` (`Qt5::Widgets`) with CMake. If Qt's headers are not installed, install `qt6-base-dev` or
    `qtbase5-dev` on Debian or Ubuntu.
  examples:
    match: ['main.cpp:1:10: fatal error: QApplication: No such file or directory']
    no_match:
      - 'main.cpp:1:10: fatal error: Queue.h: No such file or directory'
      - "main.cpp:9:3: error: variable 'QApplication app' has initializer but incomplete type"
