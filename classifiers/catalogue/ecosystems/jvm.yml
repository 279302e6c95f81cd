# The JDK.

- id: java.runtime-too-old
  title: The code was compiled for a newer Java
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - 'compiled by a more recent version of the Java Runtime(?: \(class file version (?P<class_file>\d+))?|class file has wrong version (?P<class_file>\d+)|Unsupported major\.minor version (?P<class_file>\d+)'
      - 'Android Gradle plugin requires Java \d+ to run|Gradle requires JVM \d+ or later|requires at least JVM runtime version \d|compatible with Java \d+.{0,80} and the consumer needed .{0,80}compatible with Java \d'
  fix:
    - fix: >-
        This code needs Java {class_file.java} or later, and an older one ran it. Install that JDK and point
        `JAVA_HOME` and `PATH` at it; `java -version` shows which one runs. Otherwise use an older release of the
        library.
    - fix: >-
        The Java in use is older than a library or plugin needs. Install the JDK that the message asks for and point
        `JAVA_HOME` and `PATH` at it; `java -version` shows which one runs. An IDE has its own setting for Gradle's
        JDK.
      fallback: true
  examples:
    match:
      - 'java.lang.UnsupportedClassVersionError: Main has been compiled by a more recent version of the Java Runtime (class file version 61.0), this version of the Java Runtime only recognizes class file versions up to 55.0'
      - 'Android Gradle plugin requires Java 17 to run. You are currently using Java 11.'
    no_match:
      - 'The Android Gradle plugin requires Java to run'
      - 'major version: 61'

- id: java.tool-too-old
  title: A build tool is too old for this JDK
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - 'Unsupported class file major version (?P<class_file>\d+)|Could not initialize class org\.codehaus\.groovy\.(?:vmplugin\.v7\.Java7|reflection\.ReflectionCache|runtime\.InvokerHelper)|Could not determine java version from '''
      - '(?P<byte_buddy>is not supported by the current version of Byte Buddy)'
      - 'Could not create service of type (?:ScriptPluginFactory|PluginResolutionStrategyInternal) using'
  fix:
    - fix: >-
        Java {class_file.java} needs Gradle {class_file.gradle} or later. Upgrade Gradle with `distributionUrl` in
        `gradle/wrapper/gradle-wrapper.properties`, or point `JAVA_HOME` at an older JDK.
      when: {present: '(?i)gradle|_BuildScript_|semantic analysis'}
    - fix: Byte Buddy, which Mockito uses, is older than your JDK. Upgrade it, or use an older JDK.
      when: {captures: {byte_buddy: '.+'}}
    - fix: >-
        A tool that reads class files, such as JaCoCo or ASM, is too old for Java {class_file.java}. Upgrade the one
        in the stack trace, or point `JAVA_HOME` at an older JDK.
      fallback: true
    - fix: >-
        This Gradle or Groovy is too old for your JDK. Upgrade Gradle (a distribution's own is often years old) with
        `distributionUrl` in `gradle/wrapper/gradle-wrapper.properties`, or point `JAVA_HOME` at an older JDK.
      fallback: true
  links:
    - 'https://docs.gradle.org/userguide/compatibility.html'
    - 'https://github.com/apache/cordova-android/issues/1726'
  examples:
    match:
      - "BUG! exception in phase 'semantic analysis' in source unit '_BuildScript_' Unsupported class file major version 65"
      - 'Could not create service of type ScriptPluginFactory using BuildScopeServices.createScriptPluginFactory().'
    no_match:
      - 'Could not create service of type FileHasher using GradleUserHomeServices.createCachingFileHasher().'
      - 'Welcome to Gradle 8.5!'

- id: java.release-too-new
  title: The JDK is older than the project's Java version
  category: version-mismatch
  priority: exact
  audience: setup
  match:
    any:
      - 'invalid (?:target|source) release: (?P<version>[\d.]*\d)|release version (?P<version>[1-9]\d) not supported'
      - 'invalid flag: (?P<flag>--release|-proc:full)'
      - '无效的(?:目标|源)发行版[:：] ?(?P<version>[\d.]*\d)'
  fix:
    - fix: >-
        The project targets Java {version}, but the build runs on an older JDK. Install JDK {version} or later and
        point `JAVA_HOME` at it; `mvn -version` or `./gradlew --version` shows which one is used. If the code does not
        need it, lower `--release` (`maven.compiler.release`) to your JDK's version.
    - fix: The JDK that runs the build is too old to know {flag}. Point `JAVA_HOME` at a newer JDK.
      fallback: true
  examples:
    match:
      - '[ERROR] Fatal error compiling: error: invalid target release: 21'
      - 'error: release version 21 not supported'
    no_match:
      - 'error: release version 5 not supported'

- id: java.release-too-old
  title: The JDK no longer supports the project's Java version
  category: version-mismatch
  priority: exact
  audience: code
  match:
    any:
      - '(?:Source|Target) option (?:1\.)?[5-7] is no longer supported|release version [5-7] not supported'
      - '不再支持(?:源|目标)选项 ?(?:1\.)?[5-7]|不支持发行版本 ?[5-7]$'
  fix: >-
    JDK 9 dropped Java 5 as a target, JDK 12 dropped 6, and JDK 20 dropped 7. Raise the source and target
    level to 8 or later: `maven.compiler.source` and `maven.compiler.target` in `pom.xml`,
    `sourceCompatibility` in Gradle, or `javac --release 8`. Otherwise build with an older JDK.
  examples:
    match:
      - 'error: Source option 6 is no longer supported. Use 7 or later.'
      - '[ERROR] 不再支持源选项 6。请使用 7 或更高版本。'
    no_match:
      - 'warning: the -Xverify option is no longer supported'
      - 'warning: [options] source value 8 is obsolete and will be removed in a future release'

- id: java.lombok-too-old
  title: Lombok is too old for this JDK
  category: version-mismatch
  priority: exact
  audience: known-bug
  match:
    any:
      - 'JCTree\$JCImport does not have member field|class lombok\.javac\.apt\.LombokProcessor .{0,80}cannot access class|com\.sun\.tools\.javac\.code\.TypeTag :: UNKNOWN'
      - 'ExceptionInInitializerError: com\.sun\.tools\.javac\.code\.TypeTags'
  fix: >-
    Lombok, like other tools that use the compiler's internals, must match the JDK. Upgrade it: JDK 17 needs 1.18.22,
    JDK 21 needs 1.18.30 and JDK 25 needs 1.18.40. Or build with the older JDK.
  examples:
    match:
      - "java.lang.NoSuchFieldError: Class com.sun.tools.javac.tree.JCTree$JCImport does not have member field 'com.sun.tools.javac.tree.JCTree qualid'"
      - 'java.lang.ExceptionInInitializerError: com.sun.tools.javac.code.TypeTags'
    no_match:
      - 'java.lang.ExceptionInInitializerError: com.sun.tools.javac.main.Option, before TypeTags'
      - 'Downloading lombok-1.18.30.jar'

- id: java.module-not-open
  title: The JDK blocks access to its internals
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    any:
      - 'module (?P<name>[\w.]+) does not "opens (?P<package>[\w.]+)" to unnamed module'
      - 'because module (?P<name>(?:java|jdk)\.[\w.]+) does not export (?P<package>[\w.]+) to unnamed module'
  fix: >-
    Since JDK 16, libraries cannot reach into the JDK's internals. Upgrade the library, plugin or Gradle
    version that the stack trace shows. Until then, pass `--add-opens {name}/{package}=ALL-UNNAMED` to the
    JVM (Surefire's `argLine`, or `org.gradle.jvmargs`), or use JDK 11.
  examples:
    match:
      - 'java.lang.reflect.InaccessibleObjectException: Unable to make field private final byte[] java.lang.String.value accessible: module java.base does not "opens java.lang" to unnamed module @1b6d3586'
    no_match:
      - 'module demo.core does not export demo.internal to unnamed module @1b6d'
      - 'WARNING: An illegal reflective access operation has occurred'

- id: java.ee-modules-removed
  title: Java 11 removed JAXB and other Java EE modules
  category: version-mismatch
  priority: specific
  audience: code
  match: '(?:NoClassDefFoundError|ClassNotFoundException): javax[./](?:xml[./](?:bind|ws|soap)|activation)|package javax\.(?:xml\.(?:bind|ws|soap)|activation)[\w.]* does not exist'
  fix: >-
    Java 11 removed JAXB, JAX-WS and `javax.activation` from the JDK. Add them as dependencies: for JAXB,
    `javax.xml.bind:jaxb-api:2.3.1` and `org.glassfish.jaxb:jaxb-runtime:2.3.9` (later major versions use
    the `jakarta` namespace). If a tool such as `sdkmanager` fails, upgrade it or run it on Java 8.
  links:
    - https://openjdk.org/jeps/320
  examples:
    match:
      - 'java.lang.NoClassDefFoundError: javax/xml/bind/JAXBException'
    no_match:
      - 'java.lang.NoClassDefFoundError: javax/xml/parsers/Demo'
      - 'java.lang.NoClassDefFoundError: org/slf4j/Logger'

- id: java.jdk-not-found
  title: The build cannot find a JDK
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - 'JAVA_HOME is (?:not set and no ''java''|set to an invalid directory|not defined correctly)|JAVA_HOME environment variable is not defined correctly'
      - 'No compiler is provided in this environment|Could not find tools\.jar|Unable to locate a Java Runtime|does not provide the required capabilities: \[JAVA_COMPILER'
  fix:
    debian: Run `sudo apt install default-jdk`. Set `JAVA_HOME` to its top folder, the one that holds `bin/javac`.
    fedora: >-
      Run `sudo dnf install java-latest-openjdk-devel`. Set `JAVA_HOME` to its top folder, the one that holds
      `bin/javac`.
    default: Install a full JDK, not only a JRE. Set `JAVA_HOME` to its top folder, the one that holds `bin/javac`.
  examples:
    match:
      - 'The JAVA_HOME environment variable is not defined correctly,'
      - '[ERROR] No compiler is provided in this environment. Perhaps you are running on a JRE rather than a JDK?'
    no_match:
      - 'The MAVEN_HOME environment variable is not defined correctly'
      - 'JAVA_HOME=/usr/lib/jvm/default-java'

- id: java.out-of-memory
  title: The JVM ran out of memory
  category: resources
  priority: specific
  audience: setup
  match: 'OutOfMemoryError: (?:Java heap space|Metaspace|GC overhead limit|PermGen)|JVM garbage collector is thrashing|(?P<daemon>Gradle build daemon disappeared unexpectedly)'
  fix:
    - fix: >-
        The Gradle daemon died, most often killed for using more memory than the machine has. Lower `-Xmx` in
        `org.gradle.jvmargs` and pass `--max-workers=2`, or give the machine more memory. An `hs_err_pid` file means
        that it crashed instead.
      when: {captures: {daemon: '.+'}}
    - fix: >-
        The JVM reached its own limit. Raise it, as in `-Xmx4g -XX:MaxMetaspaceSize=1g`: in `org.gradle.jvmargs` in
        `gradle.properties`, in `MAVEN_OPTS`, or for tests in Surefire's `argLine` or Gradle's `maxHeapSize`.
      fallback: true
  examples:
    match:
      - 'java.lang.OutOfMemoryError: Java heap space'
      - 'Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)'
    no_match:
      - 'java.lang.OutOfMemoryError: GC overhead listener hit its limit'
      - '-XX:+HeapDumpOnOutOfMemoryError'

- id: java.heap-too-large
  title: The JVM cannot reserve the heap that it was asked for
  category: resources
  priority: specific
  audience: setup
  match: 'Invalid maximum heap size: -Xmx\d+[mMgG]$|Could not reserve enough space for (?:\d+KB )?object heap'
  fix:
    - fix: A 32-bit Java cannot use a heap of more than about 2 GB. Install a 64-bit Java, and put it first on `PATH`.
      check: '`java -version` does not say `64-Bit`'
    - fix: The machine cannot spare that much memory. Lower `-Xmx`, as in `-Xmx1g`.
  links: ['https://github.com/bernardladenthin/BitcoinAddressFinder/issues/15']
  examples:
    match:
      - 'Invalid maximum heap size: -Xmx4608M'
      - 'Could not reserve enough space for 2097152KB object heap'
    no_match:
      - 'Invalid maximum heap size: -Xmx4GB'

- id: java.unknown-option
  title: This Java does not know an option that it was started with
  category: version-mismatch
  priority: specific
  audience: setup
  match:
    - pattern: 'Unrecognized (?:VM )?option:? ''?(?P<option>[+-]{0,2}\w[\w.-]*)'
      cause: true
    - pattern: '(?i)Could not create the Java Virtual Machine'
      within: 3
  fix:
    - fix: >-
        {option} needs a newer Java than the one that ran. Install a current JDK, and point `JAVA_HOME` and `PATH` at
        it.
      when:
        captures:
          option:
            - '--add-(?:opens|exports|modules)'
            - '--module-path'
            - '--enable-.+'
            - '--illegal-access'
            - '(?:Max|Initial|Min)RAMPercentage'
            - 'UseZGC'
    - fix: >-
        Newer Java releases dropped {option}. Take it out of the start script or of `org.gradle.jvmargs`, or run the
        program on the Java that it was written for, often Java 8.
      audience: code
      when:
        captures:
          option:
            - '.*CMS.*'
            - 'UseConcMarkSweepGC'
            - 'UseParNewGC'
            - '(?:Max)?PermSize'
            - 'AggressiveOpts'
            - '-d64'
            - 'PrintGCDateStamps'
  links: ['https://github.com/rdk/p2rank/issues/44']
  examples:
    match:
      - |
        Unrecognized VM option 'UseConcMarkSweepGC'
        Error: Could not create the Java Virtual Machine.
      - |
        Unrecognized option: --add-opens
        Error: Could not create the Java Virtual Machine.
    no_match:
      - |
        Unrecognized option: --fast
        Error: Could not create the output folder
      - 'Error: Could not create the Java Virtual Machine.'

- id: java.untrusted-certificate
  title: Java does not trust the server's certificate
  category: network
  priority: exact
  audience: setup
  match: 'PKIX path building failed(?!["''])|trustAnchors parameter must be non-empty'
  fix: >-
    Java has its own trust store, and it lacks this server's certificate authority. Update the JDK. Behind a
    company proxy, get its root certificate from your administrator and add it to the JDK that runs the
    build: `keytool -importcert -cacerts -alias company -file root.crt`.
  examples:
    match:
      - 'PKIX path building failed: sun.security.provider.certpath.SunCertPathBuilderException: unable to find valid certification path to requested target'
    no_match:
      - 'if (message.contains("PKIX path building failed")) {'
      - 'Certificate was added to keystore'

- id: javac.compile-error
  title: Java code does not compile
  category: compile-error
  priority: fallback
  match: '\.java:(?:\d+: error: |\[\d+,\d+\] (?:error: |cannot find symbol|package \S+ does not exist|incompatible types))'
  examples:
    match:
      - 'Main.java:4: error: cannot find symbol'
    no_match:
      - 'Main.java:4: warning: this will be an error in a later release'
      - 'Main.java:4: warning: [deprecation] stop() in Thread has been deprecated'

- id: javac.generated-sources-missing
  title: Generated Java sources are missing
  category: configuration
  priority: broad
  audience: setup
  match: 'package (?P<package>(?!com\.google\.protobuf|org\.antlr)[\w.]*\.(?:gen|generated|proto|protos|antlr4?)(?:\.[\w.]+)?) does not exist'
  fix: >-
    {package} is written by the build, from files such as `.proto` or `.g4`. Run the full build on the command line
    once (`mvn install -DskipTests` or `./gradlew build`), then reload the project in the IDE.
  links: ['https://github.com/thingsboard/thingsboard/issues/65']
  examples:
    match:
      - 'Error:(25, 37) java: package com.example.generated.messages does not exist'
    no_match:
      - 'Main.java:3: error: package com.example.generator does not exist'

- id: java.javafx-missing
  title: This Java has no JavaFX
  category: missing-dependency
  priority: specific
  audience: setup
  match:
    any:
      - '(?:NoClassDefFoundError|ClassNotFoundException): javafx[./]'
      - 'JavaFX runtime components are missing'
      - 'package javafx\.[\w.]+ does not exist'
  fix: >-
    JavaFX has not been part of the JDK since Java 11, and most builds of OpenJDK 8 lack it. Use a JDK that bundles it,
    such as Liberica Full or Zulu FX. Or install OpenJFX and pass `--module-path FOLDER --add-modules
    javafx.controls,javafx.fxml`. In a build, add the `org.openjfx` dependencies.
  links: ['https://github.com/janmotl/linkifier/issues/7']
  examples:
    match:
      - 'Caused by: java.lang.NoClassDefFoundError: javafx/application/Application'
    no_match:
      - 'java.lang.NoClassDefFoundError: org/demo/javafxutil/Loader'
      - 'java.lang.NoClassDefFoundError: javax/servlet/Filter'

- id: java.mixed-library-versions
  title: The code was compiled against another version of a library
  category: version-mismatch
  priority: broad
  audience: setup
  match: 'java\.lang\.(?:NoSuchMethodError|NoSuchFieldError|AbstractMethodError|IncompatibleClassChangeError): (?P<member>\S.{0,200})'
  fix:
    - fix: >-
        The code was compiled on JDK 9 or later and runs on Java 8. Run it on a newer Java, or compile with `--release
        8`.
      when: {captures: {member: '\S{0,30} ?java\.nio\.\w*Buffer\..*'}}
    - fix: >-
        The class named here is loaded from another version than its caller was built for. Find the duplicate or
        mismatched library with `mvn dependency:tree` or `./gradlew dependencies`, align the versions, and do a clean
        build. For a plugin, use the release made for your version of the host program.
      fallback: true
  links: ['https://github.com/hapifhir/hapi-fhir/issues/492']
  examples:
    match:
      - 'java.lang.NoSuchMethodError: com.example.Parser.parse(Ljava/lang/String;)V'
      - 'java.lang.NoSuchMethodError: java.nio.ByteBuffer.flip()Ljava/nio/ByteBuffer;'
    no_match:
      - '} catch (java.lang.NoSuchFieldError e) {'
      - 'java.lang.NoSuchMethodException: com.example.Parser.<init>()'

- id: java.jar-without-flag
  title: Java found no class to start
  category: configuration
  priority: specific
  audience: setup
  match:
    any:
      - '(?P<jar>Could not find or load main class \S{1,300}\.jar$)'
      - '(?P<manifest>no main manifest attribute, in )'
      - '(?P<main_class>Could not find or load main class (?!org\.gradle\.)[A-Za-z][\w.]*(?<!\.jar)$)'
  fix:
    - fix: >-
        Give the class's full name, with its package and without `.class`, and put the folder above the package on the
        class path: `java -cp build/classes com.example.Main`. Build it first. If the name is a piece of a path or an
        option, quote the argument that holds a space.
      when: {captures: {main_class: '.+'}}
    - fix: >-
        The JAR names no class to start. Set `Main-Class` in its manifest (`mainClass` in the Maven JAR or Shade
        plugin). For Spring Boot, build with its Maven plugin or `bootJar`, and do not run the `-plain` JAR. Or run
        `java -cp FILE.jar your.Main`.
      when: {captures: {manifest: '.+'}}
    - fix: Java took the file's name for a class. Run `java -jar FILE.jar`, with the path in quotes if it has spaces.
      when: {captures: {jar: '.+'}}
  links:
    - https://github.com/beatngu13/pdf-zoom-wizard/issues/107
  examples:
    match:
      - 'Error: Could not find or load main class app.jar'
      - 'no main manifest attribute, in app.jar'
      - 'Error: Could not find or load main class com.example.Main'
    no_match:
      - 'Error: Could not find or load main class org.gradle.wrapper.GradleWrapperMain'

- id: java.class-not-on-path
  title: A class is missing at run time
  category: missing-dependency
  priority: broad
  audience: setup
  match:
    any:
      - '(?P<enterprise>(?:NoClassDefFoundError|ClassNotFoundException): (?:javax|jakarta)[./](?:servlet|persistence|validation)[./])'
      - '(?P<driver>No suitable driver found for jdbc:|ClassNotFoundException: (?:com\.mysql\.|org\.postgresql\.|org\.sqlite\.))'
      - 'Exception in thread "main" java\.lang\.NoClassDefFoundError: (?!Could not init)\w+/'
  fix:
    - fix: >-
        Spring Boot 3 and Tomcat 10 moved from `javax.*` to `jakarta.*`, and the two cannot be mixed. Use versions of
        your libraries and server that are all on the same side, and check that the API is a dependency.
      when: {captures: {enterprise: '.+'}}
    - fix: >-
        Put the database's JDBC driver on the run-time class path (`com.mysql:mysql-connector-j`,
        `org.postgresql:postgresql` or `org.xerial:sqlite-jdbc`), and check the spelling of the `jdbc:` URL.
      when: {captures: {driver: '.+'}}
    - fix: >-
        The library with this class is not on the run-time class path: a plain JAR does not include its dependencies.
        Run the project's bundled JAR (Shade, Shadow or `-all`), or add the libraries with `-cp`. Check that the
        dependency is not `provided` or `compileOnly`.
      fallback: true
  examples:
    match:
      - 'java.lang.NoClassDefFoundError: javax/servlet/Filter'
      - 'java.sql.SQLException: No suitable driver found for jdbc:mysql://db/demo'
      - 'Exception in thread "main" java.lang.NoClassDefFoundError: org/example/Demo'
    no_match:
      - 'Exception in thread "main" java.lang.NoClassDefFoundError: Could not initialize class demo.Config'
      - 'java.lang.IllegalStateException: not started'

- id: javac.wrong-encoding
  title: The sources are read in the wrong encoding
  category: configuration
  audience: code
  match: '(?:error: |\[ERROR\] .{1,300})unmappable character (?:\(0x\w+\) )?for encoding (?!UTF)'
  fix: >-
    Before JDK 18, `javac` uses the system's encoding. Pass `-encoding UTF-8`: in Maven, set
    `project.build.sourceEncoding`; in Gradle, `options.encoding`.
  examples:
    match:
      - 'Demo.java:3: error: unmappable character for encoding ASCII'
    no_match:
      - 'Demo.java:3: error: unmappable character (0xE9) for encoding UTF-8'
      - 'Demo.java:3: warning: unmappable character for encoding ASCII'

- id: spring.no-data-source
  title: Spring Boot has no database address
  category: configuration
  priority: specific
  audience: setup
  match: "Failed to configure a DataSource: 'url' attribute is not specified"
  fix: >-
    Set `spring.datasource.url`, with the user and password, in the active profile, and add the database's driver. If
    the program needs no database, remove the JPA or JDBC starter.
  examples:
    match:
      - "Failed to configure a DataSource: 'url' attribute is not specified and no embedded datasource could be configured."
    no_match:
      - "Failed to configure a DataSource: 'driver' attribute is not specified"
      - 'HikariPool-1 - Start completed.'
