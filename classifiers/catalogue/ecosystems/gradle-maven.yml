# Gradle and Maven.

- id: maven.http-blocked
  title: Maven refuses a repository that does not use HTTPS
  category: configuration
  priority: exact
  audience: setup
  match: '(?:from/to |from )maven-default-http-blocker.{0,200}Blocked mirror|Blocked mirror for repositories|501,? (?:ReasonPhrase: ?)?HTTPS Required|from server: HTTPS Required|Using insecure protocols with repositories'
  fix: >-
    Maven 3.8.1 and Gradle 7 block plain `http://` repositories, and Maven Central refuses them too. Change
    the repository's URL to `https://`. If a dependency's own POM declares it, upgrade that dependency, or
    add an HTTPS `<mirror>` for that repository's id in `settings.xml`.
  links:
    - https://maven.apache.org/docs/3.8.1/release-notes.html
  examples:
    match:
      - '[ERROR] Could not transfer artifact demo:lib:pom:1.0 from/to maven-default-http-blocker: Blocked mirror for repositories: [old (http://example.com/repo, default, releases)]'
    no_match:
      - 'Port 5010: HTTPS required for the admin console'
      - 'Downloading from central: https://example.com/demo/lib-1.0.pom'

- id: maven.unresolved-dependency
  title: Maven cannot find a dependency
  category: missing-dependency
  audience: setup
  match: '(?:ERROR|FATAL).{0,400}(?:Could not resolve dependencies for project|Non-resolvable (?:parent|import) POM|or one of its dependencies could not be resolved)'
  fix: >-
    If the artifact is a module of this project or a `SNAPSHOT`, build it first: run `mvn install` from the
    root, or add `-am` to `-pl`. Otherwise check that this version is published, and that its repository is
    declared and reachable, with any credentials in `settings.xml`. Maven caches failures, so retry with
    `mvn -U`.
  examples:
    match:
      - '[ERROR] Failed to execute goal on project app: Could not resolve dependencies for project demo:app:jar:1.0: Could not find artifact demo:lib:jar:1.0-SNAPSHOT'
    no_match:
      - '[WARNING] Could not resolve dependencies for project demo:docs:jar:1.0, skipping the report'
      - '[WARNING] The POM for demo:lib:jar:1.0 is missing, no dependency information available'

- id: maven.release-step-failed
  title: A step that only a release needs failed
  category: configuration
  priority: broad
  audience: setup
  match: 'Failed to execute goal \S*:(?P<plugin>maven-gpg-plugin|maven-javadoc-plugin):'
  fix:
    - fix: Signing needs the maintainers' GPG key. To build for your own use, pass `-Dgpg.skip=true`.
      when: {captures: {plugin: 'maven-gpg-plugin'}}
    - fix: To build without the API documentation, pass `-Dmaven.javadoc.skip=true`.
      when: {captures: {plugin: 'maven-javadoc-plugin'}}
  links: ['https://github.com/uhafner/warnings-ng-plugin-devenv/issues/5']
  examples:
    match:
      - '[ERROR] Failed to execute goal org.apache.maven.plugins:maven-gpg-plugin:1.6:sign (sign-artifacts) on project demo: Exit code: 2'
      - '[ERROR] Failed to execute goal org.apache.maven.plugins:maven-javadoc-plugin:3.0.0:jar (attach-javadocs) on project demo'
    no_match:
      - '[WARNING] Failed to execute goal org.apache.maven.plugins:maven-site-plugin:3.3:site, which runs maven-javadoc-plugin'

- id: maven.tool-version-refused
  title: The project does not build with this JDK or Maven
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'Detected (?P<tool>JDK|Maven) [Vv]ersion:? .{1,200}is not in the allowed range (?P<range>\S*[\d\])])'
      - 'The plugin \S+ requires (?P<tool>Maven) version (?P<range>[\d.]*\d)'
  fix:
    - fix: >-
        The build requires JDK {range}. Install it and point `JAVA_HOME` at it; `mvn -version` shows which one Maven
        uses.
      when: {captures: {tool: 'JDK'}}
    - fix: >-
        The build requires Maven {range}. Use the project's `mvnw` if it has one, or upgrade Maven; a distribution's
        package is often too old.
      when: {captures: {tool: 'Maven'}}
  links: ['https://github.com/mwiede/jsch/issues/140']
  examples:
    match:
      - 'Detected JDK Version: 11.0.14 is not in the allowed range 16.'
      - 'Detected Maven Version: 3.6.3 is not in the allowed range [3.8.6,).'
    no_match:
      - 'Detected OS Version: 10 is not in the allowed range 11.'

- id: gradle.unresolved-dependency
  title: Gradle cannot find a dependency
  category: missing-dependency
  audience: setup
  match:
    any:
      - 'Could not find (?P<artifact>[\w.-]+:[\w.-]+:[\w.+-]*[\w+])\.$|Plugin \[id: ''(?P<artifact>[^'']+)''.{0,80}\] was not found in any'
      - 'Could not find any matches for (?P<artifact>[\w.-]+:[\w.-]+):'
  fix:
    - fix: >-
        {artifact} is published in Google's repository. Add `google()` first in each `repositories` block, that of
        `buildscript` included.
      audience: code
      when:
        captures: {artifact: '(?:com\.android\.|androidx\.|com\.google\.(?:android\.gms|gms|firebase)).*'}
        absent: 'dl\.google\.com|maven\.google\.com'
    - fix: >-
        None of the declared repositories has {artifact}. Check that this version exists, and add the repository that
        publishes it, such as `mavenCentral()` or `google()`. JCenter and Bintray have shut down, so an artifact that
        lived only there needs a newer version or new coordinates. Then retry with `--refresh-dependencies`.
      fallback: true
  examples:
    match:
      - 'Could not find com.example:lib:1.2.0.'
      - '> Could not find com.android.tools.build:gradle:3.0.1.'
    no_match:
      - 'Could not find method compile() for arguments [com.example:lib:1.2.0]'

- id: gradle.removed-configuration
  title: The build uses something that Gradle has removed
  category: version-mismatch
  priority: exact
  audience: code
  match:
    any:
      - '(?P<configuration>Could not find method (?:compile|testCompile|runtime|testRuntime|androidTestCompile)\(\) for arguments|Configuration with name ''(?:compile|runtime)'' not found|Plugin with id ''maven'' not found)'
      - '(?P<jcenter>Could not find method jcenter\(\) for arguments)'
  fix:
    - fix: >-
        Gradle 9 removed `jcenter()`. Replace it with `mavenCentral()` in the build file that the error names, or
        upgrade the plugin that the file belongs to. Until then, build with Gradle 8, through the project's own
        `./gradlew`.
      when: {captures: {jcenter: '.+'}}
    - fix: >-
        Gradle 7 removed the old configurations. Replace `compile` with `implementation` (or `api`), `testCompile`
        with `testImplementation`, `runtime` with `runtimeOnly`, and the `maven` plugin with `maven-publish`. Until
        then, build with the project's own `./gradlew`, on Gradle 6.
      when: {captures: {configuration: '.+'}}
  links: ['https://github.com/gradle/gradle/issues/34504']
  examples:
    match:
      - 'Could not find method compile() for arguments [com.example:lib:1.2.0] on object of type DefaultDependencyHandler.'
      - '> Could not find method jcenter() for arguments [] on repository container of type DefaultRepositoryHandler.'
    no_match:
      - "Configuration with name 'default' not found."
      - 'Could not find method android() for arguments'

- id: gradle.too-old
  title: A plugin needs a newer Gradle
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'Minimum supported Gradle version is (?P<version>[\d.]*\d)'
      - 'Could not find method (?:google|gradlePluginPortal)\(\) for arguments'
  fix:
    - fix: >-
        Set `distributionUrl` in `gradle/wrapper/gradle-wrapper.properties` to Gradle {version} or later, and build
        with `./gradlew`.
      audience: code
    - fix: >-
        This Gradle is older than the build script. Build with the project's own `./gradlew`, or upgrade Gradle with
        `distributionUrl` in `gradle/wrapper/gradle-wrapper.properties`.
      fallback: true
  examples:
    match:
      - 'Minimum supported Gradle version is 8.7. Current version is 8.4.'
      - '> Could not find method google() for arguments [] on repository container.'
    no_match:
      - 'Minimum supported Gradle version is listed in the README.'
      - 'Welcome to Gradle 8.7!'

- id: gradle.wrapper-missing
  title: The Gradle wrapper's jar is missing
  category: configuration
  priority: exact
  audience: setup
  match: 'Could not find or load main class org\.gradle\.wrapper\.GradleWrapperMain|Unable to access jarfile .{0,200}gradle-wrapper\.jar'
  fix: >-
    `gradle/wrapper/gradle-wrapper.jar` is not in the checkout, often because `.gitignore` excludes `*.jar`.
    Run `gradle wrapper` and commit it with `git add -f gradle/wrapper/gradle-wrapper.jar`.
  examples:
    match:
      - 'Error: Could not find or load main class org.gradle.wrapper.GradleWrapperMain'
    no_match:
      - 'Error: Unable to access jarfile /src/gradle/wrapper/launcher.jar'
      - 'Error: Could not find or load main class Main'

- id: gradle.toolchain-missing
  title: Gradle cannot find the JDK that the build asks for
  category: missing-dependency
  priority: specific
  audience: setup
  match: 'No (?:matching|compatible) toolchains found for request|Cannot find a Java installation on your machine'
  fix: >-
    Install the JDK version that the message names; `./gradlew javaToolchains` lists those that Gradle sees.
    To let Gradle download it, apply the `org.gradle.toolchains.foojay-resolver-convention` plugin in the
    settings file.
  examples:
    match:
      - 'No matching toolchains found for requested specification: {languageVersion=17, vendor=any}'
    no_match:
      - '2 matching toolchains found for request, no download needed'
      - 'Provisioning toolchain'

- id: gradle.kotlin-mismatch
  title: Kotlin's version or JVM target does not match
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<library>was compiled with an incompatible version of Kotlin)|(?P<target>Inconsistent JVM[- ][Tt]arget [Cc]ompatibility|compatibility should be set to the same Java version|Unknown Kotlin JVM target)'
      - '(?P<library>Your project requires a newer version of the Kotlin Gradle plugin)'
  fix:
    - fix: >-
        A library was built with a newer Kotlin than your plugin can read. Raise the Kotlin Gradle plugin to at least
        the metadata version in the message, or use an older release of the library.
      when: {captures: {library: '.+'}}
    - fix: >-
        Java and Kotlin must target the same JVM version, one that your Kotlin plugin knows. Set both with `kotlin {
        jvmToolchain(17) }`, or make `jvmTarget` equal to `targetCompatibility`.
      when: {captures: {target: '.+'}}
  examples:
    match:
      - 'Module was compiled with an incompatible version of Kotlin. The binary version of its metadata is 1.9.0, expected version is 1.7.1.'
      - "Inconsistent JVM-target compatibility detected for tasks 'compileJava' (17) and 'compileKotlin' (21)."
    no_match:
      - 'w: Inconsistent JVM versions; check the target compatibility of the daemon'
      - 'Kotlin version 1.9.0'

- id: gradle.plugin-api-mismatch
  title: A plugin was written for another version of Gradle
  category: version-mismatch
  priority: specific
  audience: setup
  match: '^(?:> )?''[\w.$]{1,120} org\.gradle\.[\w.$]{1,150}\([^)]{0,300}\)''$'
  fix: >-
    A plugin calls a method that this Gradle does not have, usually because a major release removed it. Upgrade the
    plugin (`--stacktrace` shows which), or build with the Gradle version that the project was made for, through its own
    `./gradlew`.
  links: ['https://github.com/android/nowinandroid/issues/1958', 'https://github.com/stripe/stripe-terminal-android/issues/610']
  examples:
    match: ["> 'void org.gradle.api.Project.removed(java.lang.String)'"]
    no_match: ['at org.gradle.api.Project.run(Project.java:1)']

- id: maven.wrong-folder
  title: The build tool was started outside the project
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<prefix>No plugin found for prefix ''[\w-]+'' in the current project)'
      - "(?P<no_project>requires a project to execute but there is no POM|Directory '[^']+' does not contain a Gradle build)"
  fix:
    - fix: >-
        Run Maven in the folder whose `pom.xml` declares this plugin, or add it under `<build><plugins>`. If download
        warnings come first, mend the proxy or mirror in `settings.xml`.
      when: {captures: {prefix: '.+'}}
    - fix: >-
        Change to the folder that holds `pom.xml` or `settings.gradle`; in CI, check the repository out first. In
        PowerShell, put each `-D` argument in quotes.
      when: {captures: {no_project: '.+'}}
  examples:
    match:
      - "[ERROR] No plugin found for prefix 'spring-boot' in the current project and in the plugin groups"
      - '[ERROR] The goal you specified requires a project to execute but there is no POM in this directory (/src).'
    no_match:
      - 'The directory buildSrc does not contain a Gradle build cache'
      - '[INFO] Scanning for projects...'

- id: gradle.cache-locked
  title: Another process holds Gradle's cache
  category: configuration
  priority: specific
  audience: setup
  match: 'Timeout waiting to lock .{1,300}It is currently in use by another'
  fix: >-
    Run `./gradlew --stop` and close the IDE, then build again. Builds that run side by side in containers each need
    their own `GRADLE_USER_HOME`.
  examples:
    match:
      - '> Timeout waiting to lock journal cache (/cache/journal-1). It is currently in use by another Gradle instance.'
    no_match:
      - 'Waiting for the cache without a timeout. It is currently in use by another Gradle instance.'
      - 'Starting a Gradle Daemon'

- id: maven.not-authenticated
  title: The repository refused the credentials
  category: permissions
  priority: specific
  audience: setup
  match:
    any:
      - '\[ERROR\].{0,900}(?:status code: 401|Return code is: 401|401 Unauthorized)'
      - 'Received status code 401 from server'
  fix: >-
    Give a valid token for this repository: in Maven, a `<server>` in `settings.xml` whose `<id>` equals the
    repository's; in Gradle, its `credentials` block. GitHub Packages needs one even for public packages.
  examples:
    match:
      - '[ERROR] Failed to deploy artifacts: Could not transfer artifact demo:demo:jar:1: status code: 401, reason phrase: Unauthorized (401)'
    no_match:
      - '[WARNING] Could not transfer metadata: 401 Unauthorized (not an error)'
      - '[INFO] Downloaded from central: demo-401.jar'

- id: gradle.stricter-release
  title: The build script was written for an older Gradle
  category: version-mismatch
  priority: specific
  audience: code
  match:
    any:
      - '(?P<repositories>prefer settings repositories over project repositories but repository)'
      - '(?P<duplicate>is a duplicate but no duplicate handling strategy has been set)'
      - "(?P<archive>unknown property '(?:classifier|baseName|archiveName|destinationDir)' for task)"
      - "(?P<convention>unknown property '(?:mainClassName|sourceCompatibility|archivesBaseName)' for (?:root project|project|extension))"
  fix:
    - fix: >-
        Move the repository to `dependencyResolutionManagement` in `settings.gradle`, and remove the `allprojects`
        repositories from the build file.
      when: {captures: {repositories: '.+'}}
    - fix: >-
        Since Gradle 7, duplicate files are an error. Remove the second source, or set `duplicatesStrategy =
        DuplicatesStrategy.EXCLUDE` on that task.
      when: {captures: {duplicate: '.+'}}
    - fix: >-
        Gradle 8 removed these. Use `archiveClassifier`, `archiveBaseName`, `archiveFileName` and
        `destinationDirectory`, or upgrade the plugin that sets them.
      when: {captures: {archive: '.+'}}
    - fix: >-
        Gradle 9 removed these project properties. Set `mainClass` in the `application` block, `sourceCompatibility`
        in `java`, and `archivesName` in `base`.
      when: {captures: {convention: '.+'}}
  examples:
    match:
      - "> Build was configured to prefer settings repositories over project repositories but repository 'Google' was added by build file 'build.gradle'"
      - '> Entry META-INF/LICENSE is a duplicate but no duplicate handling strategy has been set.'
      - "> Could not set unknown property 'classifier' for task ':sourcesJar'"
      - "> Could not set unknown property 'mainClassName' for root project 'demo'"
    no_match:
      - "Could not set unknown property 'colour' for task ':jar'"
      - 'Deprecated Gradle features were used in this build'

- id: gradle.damaged-download
  title: The wrapper's download of Gradle is damaged
  category: configuration
  priority: specific
  audience: setup
  match:
    - {pattern: 'ZipException: (?:zip END header not found|error in opening zip file)', cause: true}
    - {pattern: 'org\.gradle\.wrapper\.Install', within: 15}
  fix: >-
    Set `GRADLE_USER_HOME` to a new folder, or empty `wrapper/dists` in the `.gradle` folder of your home, and build
    again to download it afresh.
  examples:
    match:
      - log: |
          java.util.zip.ZipException: zip END header not found
          at org.gradle.wrapper.Install.unzip(Install.java:235)
    no_match:
      - 'java.util.zip.ZipException: zip END header not found'
