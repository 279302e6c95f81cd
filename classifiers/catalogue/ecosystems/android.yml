# Android builds.

- id: android.sdk-not-ready
  title: The Android SDK is missing or incomplete
  category: configuration
  priority: specific
  audience: setup
  match: '(?P<location>SDK location not found)|(?P<licences>as some licences have not been accepted|You have not accepted the license agreements)|(?P<ndk>No version of NDK matched the requested version|(?<!Warning: )NDK not configured|did not have a source\.properties file)'
  fix:
    - fix: Set `ANDROID_HOME` to the SDK's folder, or put `sdk.dir=/path/to/sdk` in `local.properties`.
      when: {captures: {location: '.+'}}
    - fix: Review and accept the SDK licences with `sdkmanager --licenses`, then build again.
      when: {captures: {licences: '.+'}}
    - fix: >-
        The NDK is missing or only partly downloaded. Install the version that the build names with `sdkmanager
        "ndk;VERSION"`, or set `ndkVersion` to one that you have.
      when: {captures: {ndk: '.+'}}
  examples:
    match:
      - 'SDK location not found. Define a valid SDK location with an ANDROID_HOME environment variable'
      - 'Failed to install the following Android SDK packages as some licences have not been accepted.'
      - 'No version of NDK matched the requested version 21.0.6113669.'
    no_match:
      - 'Warning: NDK not configured. Skipping the native build'
      - 'License for package Android SDK Platform 34 accepted.'

- id: android.namespace-missing
  title: Android Gradle plugin 8 needs a namespace
  category: version-mismatch
  priority: exact
  audience: code
  match: 'Namespace not specified\.|Setting the namespace via the package attribute in the source AndroidManifest\.xml is no longer supported\.$'
  fix: >-
    Since version 8, every module needs `namespace = "com.example.app"` in the `android` block of its build
    file, in place of `package` in the manifest. If the module is a third-party plugin, upgrade it, or stay
    on version 7.4 of the Android Gradle plugin.
  examples:
    match:
      - "Namespace not specified. Specify a namespace in the module's build file."
    no_match:
      - 'Setting the namespace via the package attribute in the source AndroidManifest.xml is no longer supported, and the value is ignored.'
      - 'namespace = "com.example.app"'

- id: android.sdk-level-too-low
  title: A dependency needs a higher Android API level
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'uses-sdk:minSdkVersion \d+ cannot be smaller than version (?P<level>\d+)'
      - '(?P<compile_level>depend on it to compile against version \d+ or later|resource android:attr/lStar not found)'
  fix:
    - fix: >-
        A library needs API level {level}. Set `minSdk = {level}` in the app's build file, or use an older release of
        the library.
      audience: code
    - fix: >-
        Raise `compileSdk` to the level that the dependency needs (31 or more for `lStar`) in the module that fails,
        upgrading the Android Gradle plugin if necessary. If that module is a third-party plugin, upgrade it.
      when: {captures: {compile_level: '.+'}}
  examples:
    match:
      - 'Manifest merger failed : uses-sdk:minSdkVersion 19 cannot be smaller than version 21 declared in library [com.example:lib:1.0]'
      - 'ERROR: AAPT: error: resource android:attr/lStar not found.'
    no_match:
      - 'uses-sdk:minSdkVersion N cannot be smaller than version M'
      - 'minSdkVersion 21'

- id: android.plugin-too-old-for-jdk
  title: The Android Gradle plugin is too old for JDK 21
  category: version-mismatch
  priority: exact
  audience: known-bug
  match: 'Error while executing process .{1,250}jlink(?:\.exe)? with arguments'
  fix: >-
    The Android Gradle plugin before 8.2.1 fails in `jlink` on JDK 21, which recent Android Studio releases
    bundle. Upgrade the plugin to 8.2.1 or later, or build with JDK 17.
  examples:
    match:
      - 'Error while executing process /opt/jdk-21/bin/jlink with arguments {--module-path /tmp/jmod --add-modules java.base}'
    no_match:
      - 'Error while executing process /sdk/cmake with arguments {-H/src/jlink}'
      - 'Task :app:jlink UP-TO-DATE'

- id: android.duplicate-class
  title: Two dependencies contain the same class
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'Duplicate class \S+ found in modules (?P<artifact>\S+)'
      - '(?P<file>\d files found with path ''|More than one file was found with OS independent path)'
  fix:
    - fix: >-
        Two dependencies ship this file. In the `packaging` block (formerly `packagingOptions`), add it to
        `pickFirsts`, or to `excludes` if it is only a notice under `META-INF`.
      when: {captures: {file: '.+'}}
    - fix: >-
        Kotlin 1.8 merged `kotlin-stdlib-jdk7` and `-jdk8` into `kotlin-stdlib`. Upgrade the Kotlin plugin to 1.8 or
        later, or align the versions with `implementation(platform("org.jetbrains.kotlin:kotlin-bom:1.8.22"))`.
      audience: code
      when: {captures: {artifact: '(?:jetified-)?kotlin-stdlib.*'}}
    - fix: >-
        Find what brings in each of the two modules with `./gradlew :app:dependencies`, then upgrade it or `exclude`
        one of them. If one is an old `com.android.support` library, set `android.enableJetifier=true`.
      when: {captures: {artifact: '.+'}}
      fallback: true
  examples:
    match:
      - 'Duplicate class kotlin.io.path.PathWalkOption found in modules kotlin-stdlib-1.8.10 and kotlin-stdlib-jdk7-1.6.21'
      - |
        Execution failed for task ':app:mergeDebugNativeLibs'.
        > 2 files found with path 'lib/x86/libc++_shared.so' from inputs:
      - 'Duplicate class demo.Util found in modules demo-1.0 and other-2.0'
    no_match:
      - 'No files found with path lib/x86'
      - 'Task :app:checkDebugDuplicateClasses'

- id: android.build-setting
  title: The Android build lacks a required setting
  category: configuration
  priority: specific
  audience: code
  match:
    any:
      - '(?P<exported>android:exported needs to be explicitly specified|specify an explicit value for `?android:exported)'
      - '(?P<dex>Cannot fit requested classes in a single dex file)'
      - '(?P<desugaring>requires core library desugaring to be enabled)'
      - '(?P<androidx>`?android\.useAndroidX`?''? property is not enabled)'
  fix:
    - fix: >-
        From target level 31, every activity, service and receiver with an intent filter needs `android:exported`
        (`"true"` for the launcher). Add it in the manifest, or upgrade the library that declares the component.
      when: {captures: {exported: '.+'}}
    - fix: Raise `minSdk` to 21, or set `multiDexEnabled true` in `defaultConfig` and add `androidx.multidex:multidex`.
      when: {captures: {dex: '.+'}}
    - fix: >-
        Set `coreLibraryDesugaringEnabled true` in `compileOptions`, and add `coreLibraryDesugaring
        "com.android.tools:desugar_jdk_libs:2.1.4"` to the app's dependencies.
      when: {captures: {desugaring: '.+'}}
    - fix: Put `android.useAndroidX=true` in `gradle.properties`.
      when: {captures: {androidx: '.+'}}
  examples:
    match:
      - 'Manifest merger failed : android:exported needs to be explicitly specified for element <activity#demo.Main>.'
      - 'ERROR: Cannot fit requested classes in a single dex file (# methods: 70000 > 65536)'
      - "1. Dependency ':demo' requires core library desugaring to be enabled for :app."
      - '> Configuration contains AndroidX dependencies, but the `android.useAndroidX` property is not enabled'
    no_match:
      - 'The android.enableJetifier property is not enabled, though useAndroidX is'
      - '> Task :app:mergeDexDebug'

- id: android.other-signature
  title: The installed app has another signature
  category: configuration
  priority: specific
  audience: setup
  match: '(?<!case |INSTALL_CODE_|PackageManager\.)INSTALL_FAILED_UPDATE_INCOMPATIBLE(?! = )'
  fix: >-
    The copy on the device was signed with another key. Sign with the same one, or back up the app's data and remove
    it with `adb uninstall PACKAGE`, which erases that data.
  examples:
    match:
      - 'adb: failed to install app.apk: Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE]'
    no_match:
      - 'public static final int INSTALL_FAILED_UPDATE_INCOMPATIBLE = -7;'
      - 'Performing Streamed Install'
