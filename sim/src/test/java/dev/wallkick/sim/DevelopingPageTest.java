package dev.wallkick.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Follows docs/developing.md on a copy of the source: today's page, and the page of each release that promised its
 * examples. The diffs are always today's, since they quote the source, which is not promised.
 */
@Tag("slow")
@ParameterizedClass(name = "{0}")
@ValueSource(strings = {DevelopingPageTest.TODAY, "b3a6dd3"})
class DevelopingPageTest {
    static final String TODAY = "today";
    private static final String PAGE = "docs/developing.md";
    private static final Path PROJECT = Path.of("..");
    private static final String SIMULATOR = "java -jar sim/target/wallkick-sim.jar ";

    private static Path copy;
    private static String page;

    @Parameter
    String release;

    @BeforeParameterizedClassInvocation
    static void followThePage(String release, @TempDir Path folder) throws IOException, InterruptedException {
        String today = Files.readString(PROJECT.resolve(PAGE));
        page = release.equals(TODAY) ? today : run(PROJECT, List.of("git", "show", release + ":" + PAGE));
        copy = folder;
        for (String module : List.of("hal", "firmware-app", "sim")) {
            for (Path source : javaFiles(PROJECT.resolve(module + "/src/main/java"))) {
                write(PROJECT.relativize(source).toString(), Files.readString(source));
            }
        }
        for (String language : List.of("java", "toml")) {
            // A release's files go over today's, which today's diffs may need.
            for (String file : blocks(today + page, language)) {
                write(file.substring(file.indexOf(' ') + 1, file.indexOf('\n')), file);
            }
        }
        for (String diff : blocks(today, "diff")) {
            for (String section : diff.substring("--- ".length()).split("(?m)^--- ", -1)) {
                patch(section);
            }
        }
        compile();
    }

    @Test
    void testAgainstTheMocksPasses() throws Exception {
        List<URL> urls = new ArrayList<>();
        for (String entry : classPath().split(File.pathSeparator, -1)) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Class<?> example = loader.loadClass("dev.wallkick.firmware.cabinet.LeftButtonTest");
            Constructor<?> constructor = example.getDeclaredConstructor();
            constructor.setAccessible(true);
            assertThat(example.getDeclaredMethods()).hasSize(1);
            Method test = example.getDeclaredMethods()[0];
            test.setAccessible(true);
            test.invoke(constructor.newInstance());
        }
    }

    @Test
    void newModeEndsWhileUltraWouldGoOn() throws Exception {
        String command = blocks(page, "sh").get(0);
        assertThat(picture(command)).isNotEqualTo(picture(command.replace("--mode dash", "--mode ultra")));
    }

    @Test
    void newDisplayShowsWhatAnApa102Shows() throws Exception {
        write("apa102.toml", blocks(page, "toml").get(0).replace("p9813", "apa102"));
        String command = blocks(page, "sh").get(1);
        assertThat(picture(command)).isEqualTo(picture(command.replace("p9813", "apa102")));
    }

    private static List<String> blocks(String text, String language) {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(text)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** A section is a file's name, then hunks with a line of @@ between them. */
    private static void patch(String section) throws IOException {
        int nameEnd = section.indexOf('\n');
        Path file = copy.resolve(section.substring(0, nameEnd));
        String text = Files.readString(file);
        for (String hunk : section.substring(nameEnd + 1).split("@@\n", -1)) {
            assertThat(text).as("the lines that the page quotes from " + file).containsOnlyOnce(without("+", hunk));
            text = text.replace(without("+", hunk), without("-", hunk));
        }
        Files.writeString(file, text);
    }

    private static String without(String mark, String hunk) {
        return hunk.lines()
                .filter(line -> !line.startsWith(mark))
                .map(line -> line.substring(1) + "\n")
                .collect(Collectors.joining());
    }

    private static void compile() throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-cp", classPath()));
        arguments.addAll(
                List.of("-d", Files.createDirectory(copy.resolve("classes")).toString()));
        javaFiles(copy).forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int exitCode =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(exitCode).as(messages.toString(StandardCharsets.UTF_8)).isZero();
    }

    /** Runs a simulator command of the page, and returns the file that its last word names. */
    private static byte[] picture(String command) throws IOException, InterruptedException {
        assertThat(command).startsWith(SIMULATOR);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> words = new ArrayList<>(
                List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath(), SimulatorCommand.class.getName()));
        words.addAll(List.of(command.substring(SIMULATOR.length()).strip().split(" ")));
        run(copy, words);
        return Files.readAllBytes(copy.resolve(words.get(words.size() - 1)));
    }

    private static String run(Path folder, List<String> words) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** The changed classes come first; the resources and libraries are the build's own. */
    private static String classPath() {
        return copy.resolve("classes") + File.pathSeparator + System.getProperty("java.class.path");
    }

    private static List<Path> javaFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }

    private static void write(String name, String text) throws IOException {
        Path file = copy.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
