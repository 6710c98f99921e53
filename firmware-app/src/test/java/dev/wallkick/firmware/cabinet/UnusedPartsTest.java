package dev.wallkick.firmware.cabinet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.tool.Main;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.mock.MockPlatform;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the config does not ask for is not even loaded. */
class UnusedPartsTest {
    /** Runs a cabinet that has more of the scoreboard each time, with a line printed before each. */
    static final class Program {
        public static void main(String[] args) throws Exception {
            String listen = "scoreboard.listen = '127.0.0.1:8080'\n";
            for (String keys : List.of("", listen, listen + "scoreboard.phones = true")) {
                System.out.println("NEXT CABINET");
                MockPlatform pi = new MockPlatform();
                Config config = Config.parse("c.toml", "display = {type = 'apa102', width = 10, height = 20}\n" + keys);
                Cabinet cabinet = Cabinet.assemble(config, pi);
                for (int step = 0; step < 400; step++) {
                    cabinet.flow().edge(Edge.of(0, Button.HARD_DROP, step > 300 && step % 2 == 0));
                    pi.clock().advanceMillis(50);
                    cabinet.stepFrame();
                }
            }
        }

        private Program() {}
    }

    @Test
    void noWebClassWithoutListenAndNoPhoneClassWithoutPhones() throws Exception {
        String[] loaded = classesLoadedBy(Program.class).split("NEXT CABINET", -1);
        String phoneClass = "dev\\.wallkick\\.\\S*(Phone|Lobby|JoinCodes|JoinSign)";

        assertThat((loaded[0] + loaded[1]).lines()).noneMatch(line -> line.contains("firmware.web."));
        assertThat(loaded[2]).contains("firmware.web.Scoreboard");
        assertThat(loaded[0] + loaded[1] + loaded[2]).doesNotContainPattern(phoneClass);
        assertThat(loaded[3]).containsPattern(phoneClass);
    }

    @Test
    void sqliteStartsNeitherTheLogNorJdbc(@TempDir Path state) throws Exception {
        String loaded = classesLoadedBy(Main.class, "scores", "begin-event", "--state", state.toString());

        assertThat(loaded).contains("org.sqlite.core.NativeDB");
        assertThat(loaded.lines())
                .noneMatch(line -> line.contains("org.tinylog."))
                .noneMatch(line -> line.contains("org.sqlite.SQLiteConfig"));
    }

    private static String classesLoadedBy(Class<?> main, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-verbose:class",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String loaded = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        return loaded;
    }
}
