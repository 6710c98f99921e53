package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.ManualClock;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The folder stays locked throughout, as it is while the cabinet runs. */
class ScoresCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private Path folder;
    private FolderStorage cabinet;

    @BeforeEach
    void playTwoGames(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
        cabinet = FolderStorage.open(folder);
        Store store = Store.open(cabinet, new ManualClock());
        store.add(
                new Result(new TableId("sprint", "pro", 10, 16, ""), Ranking.SHORTEST_TIME, 5000, 40, 4335),
                new byte[0]);
        store.add(
                new Result(new TableId("marathon", "normal", 10, 20, ""), Ranking.HIGHEST_SCORE, 1200, 9, 600),
                new byte[] {7});
        store.nameLatest("A\"\033");
        store.worker().step();
    }

    @AfterEach
    void stopCabinet() {
        cabinet.close();
    }

    @Test
    void printsOneJsonLineForEachScore() {
        assertThat(scores("--state", folder + "/.", "--json")).isZero();
        assertThat(printed().replaceAll("[0-9a-f]{16}", "ID")).isEqualTo("""
                {"mode":"marathon","profile":"normal","field":[10,20],"place":1,"name":"A\\"\\u001B","score":1200,\
                "lines":9,"ticks":600,"replay":"/STATE/game-ID.wkr","rules":"","period":"all-time","date":null,"id":"ID"}
                {"mode":"sprint","profile":"pro","field":[10,16],"place":1,"name":"---","score":5000,\
                "lines":40,"ticks":4335,"replay":null,"rules":"","period":"all-time","date":null,"id":"ID"}
                """);
    }

    @Test
    void aResetOfGamesThatAreInNoTableIsReported() {
        scores("reset", "--state", folder.toString());
        addVersus("ADA");
        assertThat(scores("reset", "--state", folder.toString())).isZero();
        assertThat(printed()).doesNotContain("no scores");
    }

    @Test
    void aPlayerIsRenamedWhereverTheSpacesAre() {
        addVersus(" XX");
        addVersus("XX ");
        assertThat(scores("rename-player", "xx", "ann", "--state", folder.toString()))
                .isZero();
        assertThat(printed()).contains("Renamed XX to ANN in 2 games.");
    }

    @Test
    void twoPlayersAreMergedOnlyWhenThatIsAskedFor() {
        addVersus("XX ");
        addVersus("YY ");
        assertThat(scores("rename-player", "zz", "qq", "--state", folder.toString()))
                .isEqualTo(2);
        assertThat(scores("rename-player", "xx", "yy", "--state", folder.toString()))
                .isEqualTo(2);

        assertThat(scores("rename-player", "--merge", "xx", "yy", "--state", folder.toString()))
                .isZero();
        assertThat(printed()).contains("Renamed XX to YY in 1 game.");
    }

    private void addVersus(String name) {
        Store store = Store.open(cabinet, new ManualClock());
        store.add(
                name, new Result(new TableId("versus", "normal", 10, 20, ""), Ranking.UNRANKED, 5, 1, 60), new byte[0]);
        store.worker().step();
    }

    @Test
    void theAllTimeTablesNeedNoDateAndSoLoadNoJna() throws IOException {
        Process command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-verbose:class",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "scores",
                        "--state",
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(command.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(".wkr")
                .doesNotContain("com.sun.jna");
    }

    @Test
    void printsTablesThatCannotWorkTheTerminal() {
        assertThat(scores("--state", folder.toString())).isZero();
        assertThat(printed()).doesNotContain("\033").contains("/STATE/game-").endsWith("""
                sprint, pro, 10x16
                Place  Name       Score  Lines       Time  Replay
                    1  ---         5000     40    1:12.25  -
                """);
    }

    @Test
    void aReplayThatWasAlteredIsNotOffered() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            Files.write(
                    files.filter(file -> file.toString().endsWith(".wkr") && !file.endsWith("latest.wkr"))
                            .findAny()
                            .orElseThrow(),
                    new byte[] {8});
        }
        scores("--state", folder.toString(), "--json");
        assertThat(printed()).doesNotContain(".wkr");
    }

    @Test
    void aDamagedCopyIsReportedAndLeftAsItIs() throws IOException {
        Files.writeString(folder.resolve("scores-a.db"), "rubbish");
        assertThat(scores("--state", folder.toString(), "--json")).isZero();
        assertThat(printed()).hasLineCount(2);
        assertThat(err.toString()).contains("scores-a.db: the file is damaged.");
        assertThat(folder.resolve("scores-a.db")).hasContent("rubbish");
        assertThat(folder.resolve("damaged-1.db")).doesNotExist();

        Files.writeString(folder.resolve("scores-b.db"), "rubbish");
        assertThat(scores("--state", folder.toString(), "--json")).isEqualTo(2);
    }

    @Test
    void aNewerFormatIsRefusedByName() throws SQLException {
        try (Connection file = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("scores-b.db"));
                Statement change = file.createStatement()) {
            change.executeUpdate("PRAGMA user_version = 9; UPDATE meta SET format = 9");
        }
        assertThat(scores("--state", folder.toString())).isEqualTo(2);
        assertThat(err.toString())
                .contains("scores-b.db: the file has format 9, and this Wallkick reads up to format 3.");
    }

    @Test
    void anUnreadableFileIsAFailureAndNotAnEmptyTable() throws IOException {
        makeUnreadable("scores-a.db");
        makeUnreadable("scores-b.db");
        assertThat(scores("--state", folder.toString())).isOne();
        assertThat(printed()).isEmpty();
    }

    @Test
    void oneUnreadableCopyStillLeavesTheOtherToList() throws IOException {
        makeUnreadable("scores-a.db");
        assertThat(scores("--state", folder.toString(), "--json")).isZero();
        assertThat(printed()).hasLineCount(2);
        assertThat(err.toString()).contains("scores-a.db: ", "These scores come from the other copy.");
    }

    @Test
    void aFolderInPlaceOfACopyIsDamageThatTheCabinetMovesAside() throws IOException {
        Files.delete(folder.resolve("scores-b.db"));
        Files.createDirectories(folder.resolve("scores-b.db/inner"));
        assertThat(scores("--state", folder.toString(), "--json")).isZero();
        assertThat(err.toString()).contains("scores-b.db: the file is damaged.");

        assertThat(Store.open(cabinet, new ManualClock()).worker().flush()).isTrue();
        assertThat(folder.resolve("damaged-1.db/inner")).isDirectory();
        Files.delete(folder.resolve("scores-a.db"));
        assertThat(scores("--state", folder.toString(), "--json")).isZero();
        assertThat(printed()).hasLineCount(4);
    }

    /** A link to itself fails to open even for root. */
    private void makeUnreadable(String name) throws IOException {
        Files.delete(folder.resolve(name));
        Files.createSymbolicLink(folder.resolve(name), Path.of(name));
    }

    @Test
    void anEmptyFolderHasNoScoresAndAMissingOneIsAMistake() throws IOException {
        Path other = folder.resolve("other");
        assertThat(scores("--state", other.toString())).isEqualTo(2);
        assertThat(err.toString()).contains("no such folder");
        assertThat(scores("--state", Files.createDirectory(other).toString(), "--json"))
                .isZero();
        assertThat(printed()).isEmpty();
        assertThat(other).isEmptyDirectory();
    }

    @Test
    void theStateFolderDefaultsToSystemdsAndThenToTheInstalledOne() {
        assertThat(StateOption.defaultFolder("/srv/one:/srv/two")).isEqualTo(Path.of("/srv/one"));
        assertThat(StateOption.defaultFolder(null)).isEqualTo(Path.of("/var/lib/wallkick"));
        assertThat(StateOption.defaultFolder("")).isEqualTo(Path.of("/var/lib/wallkick"));
    }

    private int scores(String... arguments) {
        String[] line = Stream.concat(Stream.of("scores"), Stream.of(arguments)).toArray(String[]::new);
        return Main.commandLine(line)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(line);
    }

    private String printed() {
        return out.toString().replace(folder.toString(), "/STATE").replace(System.lineSeparator(), "\n");
    }
}
