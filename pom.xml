<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.wallkick</groupId>
  <artifactId>wallkick</artifactId>
  <version>1.2.0</version>
  <packaging>pom</packaging>
  <name>Wallkick</name>
  <description>Falling-block arcade firmware for LED cabinets</description>

  <modules>
    <module>hal</module>
    <module>firmware-app</module>
    <module>sim</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <pi4j.version>2.8.0</pi4j.version>
    <tinylog.version>2.7.0</tinylog.version>
    <excludedGroups>slow</excludedGroups>
    <!-- MissingOverride is off because CLDC 1.1, which the engine compiles against, has no @Override. -->
    <errorprone>-Xplugin:ErrorProne -Xep:MissingOverride:OFF -Xep:EnumOrdinal:OFF -XepOpt:NullAway:AnnotatedPackages=dev.wallkick</errorprone>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.0</version>
          <configuration>
            <!-- The names of local variables would stay in the cabinet's memory. -->
            <debuglevel>lines,source</debuglevel>
            <compilerArgs>
              <!-- Plain concatenation saves the start-up cost of bootstrapping method handles. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <!-- The cabinet's own compiler: it has no escape analysis to hide an allocation from the tests. -->
            <!-- JNA needs native access, which the jars grant in their manifests. -->
            <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dtinylog.level=off --enable-native-access=ALL-UNNAMED</argLine>
            <properties>
              <configurationParameters>
                junit.jupiter.execution.timeout.threaddump.enabled = true
                jqwik.reporting.onlyfailures = true
                jqwik.seeds.whenfixed = ALLOW
                jqwik.database =
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
          <configuration>
            <createDependencyReducedPom>false</createDependencyReducedPom>
            <filters>
              <filter>
                <artifact>*:*</artifact>
                <excludes>
                  <exclude>module-info.class</exclude>
                  <exclude>META-INF/versions/*/module-info.class</exclude>
                  <exclude>META-INF/MANIFEST.MF</exclude>
                  <exclude>META-INF/maven/**/pom.*</exclude>
                  <exclude>META-INF/native-image/**</exclude>
                  <exclude>README.md</exclude>
                  <!-- Several libraries have one. NOTICE.md says where each licence's text is. -->
                  <exclude>META-INF/LICENSE</exclude>
                </excludes>
              </filter>
              <filter>
                <!-- These repeat pi4j-core's. -->
                <artifact>com.pi4j:pi4j-*-*</artifact>
                <excludes>
                  <exclude>LICENSE.txt</exclude>
                  <exclude>NOTICE.txt</exclude>
                </excludes>
              </filter>
            </filters>
            <transformers>
              <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                <resource>META-INF/NOTICE.md</resource>
                <file>${project.basedir}/../NOTICE.md</file>
              </transformer>
              <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                <resource>META-INF/Wallkick-LICENSE</resource>
                <file>${project.basedir}/../LICENSE</file>
              </transformer>
              <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                <mainClass>${main.class}</mainClass>
                <manifestEntries>
                  <Implementation-Version>${project.version}</Implementation-Version>
                  <Multi-Release>true</Multi-Release>
                  <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                </manifestEntries>
              </transformer>
            </transformers>
          </configuration>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <version>1.30.2</version>
          <executions>
            <execution>
              <phase>test</phase>
              <goals>
                <goal>mutationCoverage</goal>
              </goals>
            </execution>
          </executions>
          <configuration>
            <targetClasses>dev.wallkick.firmware.engine.*</targetClasses>
            <targetTests>dev.wallkick.firmware.engine.*Test,dev.wallkick.firmware.play.replay.*Test</targetTests>
            <!-- These are slow, and the drawn boards must stand on their own. -->
            <excludedTestClasses>*CldcTest,*AnyInputTest</excludedTestClasses>
            <jvmArgs>-XX:+UseSerialGC,-XX:TieredStopAtLevel=1</jvmArgs>
            <mutationThreshold>90</mutationThreshold>
            <outputFormats>CSV,HTML</outputFormats>
            <threads>2</threads>
            <timeoutConstant>2000</timeoutConstant>
          </configuration>
          <dependencies>
            <dependency>
              <groupId>org.pitest</groupId>
              <artifactId>pitest-junit5-plugin</artifactId>
              <version>1.2.3</version>
            </dependency>
          </dependencies>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>play</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <args/>
      </properties>
      <build>
        <defaultGoal>verify</defaultGoal>
      </build>
    </profile>

    <!-- Runs only the tests tagged "slow": those that take long or need more than a JDK. -->
    <profile>
      <id>slow</id>
      <properties>
        <groups>slow</groups>
        <excludedGroups/>
      </properties>
    </profile>

    <!-- The formatter and Error Prone on all code, NullAway on the source. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
