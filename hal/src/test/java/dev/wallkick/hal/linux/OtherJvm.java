package dev.wallkick.hal.linux;

import java.nio.file.Path;
import java.util.List;

/** Starts a test's own main class afresh, for what happens only once in a JVM. */
final class OtherJvm {
    private OtherJvm() {}

    static ProcessBuilder running(String option, Class<?> program, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                option,
                "-cp",
                System.getProperty("java.class.path"),
                program.getName());
        builder.command().addAll(List.of(arguments));
        builder.environment()
                .keySet()
                .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "NOTIFY_SOCKET"));
        return builder;
    }
}
