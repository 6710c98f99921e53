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
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.CRC32;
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
                "lines":9,"ticks":600,"replay":"/STATE/score-1.wkr","rules":"","period":"all-time","date":null,"id":"ID"}
                {"mode":"sprint","profile":"pro","field":[10,16],"place":1,"name":"---","score":5000,\
                "lines":40,"ticks":4335,"replay":null,"rules":"","period":"all-time","date":null,"id":"ID"}
                """);
    }

    @Test
    void printsTablesThatCannotWorkTheTerminal() {
        assertThat(scores("--state", folder.toString())).isZero();
        assertThat(printed())
                .doesNotContain("\033")
                .contains("/STATE/score-1.wkr")
                .endsWith("""
                sprint, pro, 10x16
                Place  Name       Score  Lines       Time  Replay
                    1  ---         5000     40    1:12.25  -
                """);
    }

    @Test
    void aReplayThatWasAlteredIsNotOffered() throws IOException {
        Files.write(folder.resolve("score-1.wkr"), new byte[] {8});
        scores("--state", folder.toString(), "--json");
        assertThat(printed()).doesNotContain(".wkr");
    }

    @Test
    void aDamagedCopyIsReportedAndLeftAsItIs() throws IOException {
        Files.writeString(folder.resolve("scores-a.bin"), "rubbish");
        assertThat(scores("--state", folder.toString(), "--json")).isZero();
        assertThat(printed()).hasLineCount(2);
        assertThat(err.toString()).contains("scores-a.bin: the file is damaged.");
        assertThat(folder.resolve("scores-a.bin")).hasContent("rubbish");
        assertThat(folder.resolve("damaged-1.bin")).doesNotExist();

        Files.writeString(folder.resolve("scores-b.bin"), "rubbish");
        assertThat(scores("--state", folder.toString(), "--json")).isEqualTo(2);
    }

    @Test
    void aNewerFormatIsRefusedByName() throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("scores-b.bin")));
        int checked = file.limit() - Integer.BYTES;
        CRC32 crc = new CRC32();
        crc.update(file.putShort(4, (short) 9).array(), 0, checked);
        Files.write(
                folder.resolve("scores-b.bin"),
                file.putInt(checked, (int) crc.getValue()).array());
        assertThat(scores("--state", folder.toString())).isEqualTo(2);
        assertThat(err.toString())
                .contains("scores-b.bin: the file has format 9, and this Wallkick reads up to format 2.");
    }

    @Test
    void anUnreadableFileIsAFailureAndNotAnEmptyTable() throws IOException {
        makeUnreadable("scores-a.bin");
        makeUnreadable("scores-b.bin");
        assertThat(scores("--state", folder.toString())).isOne();
        assertThat(printed()).isEmpty();
    }

    @Test
    void oneUnreadableCopyStillLeavesTheOtherToList() throws IOException {
        makeUnreadable("scores-a.bin");
        assertThat(scores("--state", folder.toString(), "--json")).isZero();
        assertThat(printed()).hasLineCount(2);
        assertThat(err.toString()).contains("scores-a.bin: ", "These scores come from the other copy.");
    }

    @Test
    void aFolderInPlaceOfACopyIsDamageThatTheCabinetMovesAside() throws IOException {
        Files.delete(folder.resolve("scores-b.bin"));
        Files.createDirectories(folder.resolve("scores-b.bin/inner"));
        assertThat(scores("--state", folder.toString(), "--json")).isZero();
        assertThat(err.toString()).contains("scores-b.bin: the file is damaged.");

        assertThat(Store.open(cabinet, new ManualClock()).worker().flush()).isTrue();
        assertThat(folder.resolve("damaged-1.bin/inner")).isDirectory();
        assertThat(folder.resolve("scores-b.bin")).hasSameBinaryContentAs(folder.resolve("scores-a.bin"));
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
