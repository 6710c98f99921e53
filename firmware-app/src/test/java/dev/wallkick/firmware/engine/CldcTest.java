package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The engine compiles against the CLDC 1.1 API. That does not show that it runs on a Java ME machine. */
class CldcTest {
    @TempDir
    Path folder;

    @Test
    void engineCompilesAgainstCldc() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev/wallkick/firmware/engine"))) {
            List<String> sources = files.map(Path::toString)
                    .filter(name -> name.endsWith(".java"))
                    .toList();
            assertThat(sources).anyMatch(name -> name.endsWith("Marathon.java"));
            assertThat(errorsOf(sources)).isEmpty();
        }
    }

    @Test
    void codeThatNeedsMoreDoesNot() throws IOException {
        Path source = Files.writeString(folder.resolve("Bits.java"), "class Bits { int n = Integer.bitCount(7); }");
        assertThat(errorsOf(List.of(source.toString()))).contains("bitCount");
    }

    private String errorsOf(List<String> sources) throws IOException {
        // CLDC has no annotations, and without this empty stand-in javac crashes on the null markers.
        Path annotation = Files.writeString(
                folder.resolve("Annotation.java"), "package java.lang.annotation; public interface Annotation {}");
        String cldc = jarNamed("cldcapi11");
        assertThat(javac(cldc, List.of(annotation.toString()))).isEmpty();
        return javac(cldc + File.pathSeparator + folder, sources);
    }

    private String javac(String bootClassPath, List<String> sources) {
        List<String> arguments = new ArrayList<>(List.of("-source", "8", "-target", "8", "-proc:none", "-nowarn"));
        arguments.addAll(
                List.of("-bootclasspath", bootClassPath, "-cp", jarNamed("jspecify"), "-d", folder.toString()));
        arguments.addAll(sources);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        return status == 0 ? "" : "failed: " + messages.toString(StandardCharsets.UTF_8);
    }

    private static String jarNamed(String name) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> new File(entry).getName().startsWith(name))
                .findFirst()
                .orElseThrow();
    }
}
