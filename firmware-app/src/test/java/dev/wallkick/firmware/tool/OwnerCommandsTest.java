package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.ManualClock;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that change scores, each run beside a cabinet that holds the folder. */
class OwnerCommandsTest {
    private static final TableId MARATHON = new TableId("marathon", "normal", 10, 20, "");
    private static final TableId FAST_MARATHON = new TableId("marathon", "normal", 10, 20, "level 15");
    private static final TableId ULTRA = new TableId("ultra", "pro", 10, 20, "");

    private final ManualClock clock = new ManualClock();
    private String out = "";
    private String err = "";
    private Path home;
    private Path folder;
    private Path zip;
    private FolderStorage storage;
    private Store cabinet;

    @BeforeEach
    void startCabinet(@TempDir Path temporary) throws IOException {
        home = temporary.toRealPath();
        folder = home.resolve("state");
        zip = home.resolve("scores.zip");
        storage = FolderStorage.open(folder);
        cabinet = Store.open(storage, clock);
        play(MARATHON, 200, "ADA");
        play(ULTRA, 50, "BOB");
        play(MARATHON, 100, "UGH");
    }

    @AfterEach
    void stopCabinet() {
        storage.close();
    }

    private void play(TableId table, int score, String name) {
        cabinet.add(new Result(table, Ranking.HIGHEST_SCORE, score, 1, 90), new byte[] {(byte) score});
        cabinet.nameLatest(name);
        cabinet.countGame(90);
        cabinet.worker().step();
    }

    /** What the idle cabinet shows a second later. */
    private List<String> shown(TableId table) {
        for (int look = 0; look < 2; look++) {
            clock.advanceMillis(500);
            cabinet.worker().step();
        }
        return cabinet.scores(table).stream().map(Score::name).toList();
    }

    private int run(Path state, Object... arguments) {
        String[] line = Stream.concat(Stream.of(arguments), Stream.of("--state", state))
                .map(String::valueOf)
                .toArray(String[]::new);
        StringWriter printed = new StringWriter();
        StringWriter errors = new StringWriter();
        int status = Main.commandLine(line)
                .setOut(new PrintWriter(printed, true))
                .setErr(new PrintWriter(errors, true))
                .execute(line);
        out = printed.toString().replace(System.lineSeparator(), "\n");
        err = errors.toString();
        return status;
    }

    private void succeed(Object... arguments) {
        assertThat(run(folder, arguments)).as(() -> err).isZero();
    }

    @Test
    void eachEditReachesTheRunningCabinetAndCanBeUndone() {
        succeed("scores", "rename", "Marathon", 1, "al");
        assertThat(shown(MARATHON)).containsExactly("AL ", "UGH");
        succeed("scores", "remove", "marathon", 2);
        assertThat(out).startsWith("Removed UGH's 100 in marathon, normal, 10x20.");
        assertThat(shown(MARATHON)).containsExactly("AL ");
        assertThat(cabinet.lastName()).isEmpty();
        succeed("scores", "clear", "pro");
        assertThat(shown(ULTRA)).isEmpty();
        succeed("scores", "reset");
        assertThat(shown(MARATHON)).isEmpty();

        for (int step = 0; step < 3; step++) {
            succeed("scores", "undo");
        }
        assertThat(shown(MARATHON)).containsExactly("AL ", "UGH");
        assertThat(shown(ULTRA)).containsExactly("BOB");
        assertThat(run(folder, "scores", "undo")).isEqualTo(2);
    }

    @Test
    void anEventHasItsOwnListAndItsOwnPlaces() {
        succeed("scores", "begin-event");
        shown(MARATHON);
        play(MARATHON, 10, "NEW");
        succeed("scores", "--event", "--json");
        assertThat(out).hasLineCount(1).contains("\"place\":1,\"name\":\"NEW\"", "\"period\":\"event\"");
        succeed("scores", "rename", "--event", "marathon", 1, "WIN");
        assertThat(shown(MARATHON)).containsExactly("ADA", "UGH", "WIN");
        assertThat(run(folder, "scores", "reset", "--event")).isEqualTo(2);
        succeed("scores", "end-event");
        succeed("scores", "--event");
        assertThat(out).isEqualTo("No scores yet.\n");
        assertThat(err).contains("The event has ended", "scores undo");
    }

    @Test
    void aTableIsNeverGuessedAndHouseRulesAreLabelled() {
        play(FAST_MARATHON, 99, "LVL");
        assertThat(run(folder, "scores", "clear", "marathon")).isEqualTo(2);
        assertThat(err).contains("more than one table", "\"marathon, normal, 10x20, house rules: level 15\"");
        assertThat(run(folder, "scores", "clear", "")).isEqualTo(2);
        assertThat(run(folder, "scores", "remove", "ultra", 2)).isEqualTo(2);
        assertThat(run(folder, "scores", "rename", "ultra", 1, "Zoë")).isEqualTo(2);
        succeed("scores", "clear", "marathon normal 10x20");
        succeed("scores");
        assertThat(out)
                .startsWith("marathon, normal, 10x20, house rules: level 15\n")
                .contains("LVL", "BOB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =A1   | '=A1
            ---   | '---
            ` +1` | `' +1`
            @X    | '@X
            A,B   | "A,B"
            A;=1  | "A;'=1"
            A"B   | "A""B"
            """)
    void aSpreadsheetTakesAnyNameAsText(String name, String cell) {
        play(MARATHON, 300, name);
        succeed("scores", "--csv");
        assertThat(out)
                .hasLineCount(5)
                .startsWith("mode,profile,field,rules,period,place,name,score,lines,ticks,seconds,date,replay,id\n"
                        + "marathon,normal,10x20,,all-time,1," + cell + ",300,1,90,1.50,," + folder);
    }

    @Test
    void aDateIsPrintedInTheCabinetsOwnTime() {
        clock.setDate(1_800_000_000, -300);
        clock.advanceMillis(60_000);
        cabinet.worker().step();
        play(ULTRA, 60, "NOW");
        succeed("scores");
        assertThat(out).contains("0:01.50  2027-01-15 03:01  " + folder, "0:01.50  -                 " + folder);
    }

    @Test
    void unlockClearsTheCodeUnderTheRunningCabinet() throws IOException, BadInputException {
        Path file = Files.writeString(home.resolve("cabinet.toml"), """
                display = { type = "apa102", width = 10, height = 20 }
                operator.service_code = "left left right right"
                """);
        Adjustments settings = new Adjustments(
                cabinet,
                Config.load(file).operator(),
                new Adjustments.Configured(50, 50, false, "standard", List.of()));
        assertThat(settings.isLocked()).isTrue();
        succeed("unlock", "--config", file);
        shown(MARATHON);
        assertThat(settings.isLocked()).isFalse();
        succeed("check", "--config", file);
        assertThat(err).contains("operator.service_code: it is none, not left left right right.");
    }

    @Test
    void theAuditsCanBeExported() {
        succeed("scores", "--audits", "--csv");
        assertThat(out).isEqualTo("plays,coin_pulses,credits,seconds_played,average_game_seconds\n3,0,0,4,1\n");
        succeed("scores", "--audits", "--json");
        assertThat(out).startsWith("{\"plays\":3,\"coin_pulses\":0,");
    }

    @Test
    void aRestoreMergesWithTheGamesPlayedSince() throws IOException {
        succeed("backup", zip);
        assertThat(out).startsWith("Backed up 3 scores");
        succeed("scores", "remove", "marathon", 2);
        succeed("scores", "reset");
        shown(MARATHON);
        play(MARATHON, 150, "NEW");

        succeed("restore", zip);
        assertThat(out).endsWith("which added 2 scores.\n");
        assertThat(shown(MARATHON)).containsExactly("ADA", "NEW");
        assertThat(cabinet.ledger().plays()).isEqualTo(4);

        Path newCard = home.resolve("new");
        assertThat(run(newCard, "restore", zip)).isZero();
        run(newCard, "scores", "--json");
        assertThat(out).hasLineCount(3).doesNotContain("\"replay\":null");
    }

    @Test
    void theGoldenBackupAndAZipMadeByHandAreRestored() throws IOException {
        assertThat(run(home.resolve("golden"), "restore", "src/test/resources/backups/version-1.zip"))
                .isZero();
        assertThat(out).endsWith("which added 3 scores.\n");

        byte[] scores = Files.readAllBytes(folder.resolve("scores-b.bin"));
        Files.write(zip, zipOf(Map.of("var/lib/wallkick/scores-b.bin", scores, "__MACOSX/._x", new byte[1])));
        assertThat(run(home.resolve("by hand"), "restore", zip)).isZero();
        assertThat(out).endsWith("which added 3 scores.\n");
    }

    @Test
    void aDamagedOversizedOrForeignZipChangesNothing() throws IOException {
        succeed("backup", zip);
        byte[] sound = Files.readAllBytes(zip);
        byte[] scores = Files.readAllBytes(folder.resolve("scores-a.bin"));
        byte[] flipped = sound.clone();
        flipped[70] ^= 1;
        assertRefused(flipped, "damaged");
        assertRefused(Arrays.copyOf(sound, sound.length - 40), "cut short");
        assertRefused(new byte[0], "not a zip");
        assertRefused(zipOf(Map.of("holiday.jpg", scores)), "holds no Wallkick scores");
        assertRefused(zipOf(Map.of("scores-a.bin", sound)), "the file is damaged");
        assertRefused(zipOf(Map.of("scores-a.bin", scores, "../x", scores)), "outside its folder");
        assertRefused(zipOf(Map.of("a/scores-a.bin", scores, "b/scores-a.bin", scores)), "more than one");
        assertRefused(zipOf(Map.of("scores-a.bin", scores, "x", new byte[Storage.MAX_BYTES + 1])), "larger than");
        sound[sound.length - 1] = '2';
        assertRefused(sound, "newer version 2");
        try (RandomAccessFile sparse = new RandomAccessFile(zip.toFile(), "rw")) {
            sparse.setLength(1L << 30);
        }
        assertThat(run(folder, "restore", zip)).isEqualTo(2);
        assertThat(err).contains("larger than");
    }

    @Test
    void aBackupReplacesOnlyABackupAndMayBeOfNothing() throws IOException {
        Path photos = Files.write(home.resolve("photos.zip"), zipOf(Map.of("holiday.jpg", new byte[1])));
        assertThat(run(folder, "backup", photos)).isEqualTo(2);
        assertThat(run(folder, "backup", folder.resolve("scores-a.bin"))).isEqualTo(2);
        assertThat(run(folder, "backup", home.resolve("absent/scores.zip"))).isEqualTo(2);
        succeed("backup", zip);
        assertThat(run(Files.createDirectory(home.resolve("empty")), "backup", zip))
                .isZero();
        succeed("restore", zip);
        assertThat(shown(MARATHON)).containsExactly("ADA", "UGH");
    }

    /** Only root can give a folder away. For any other user, the files must simply stay theirs. */
    @Test
    void whatACommandWritesBelongsToTheFoldersOwner() throws IOException {
        succeed("backup", zip);
        Path services = Files.createDirectory(home.resolve("services"));
        if (System.getProperty("user.name").equals("root")) {
            Files.setAttribute(services, "unix:uid", 4321);
        }
        assertThat(run(services, "restore", zip)).isZero();
        assertThat(services.toFile().list())
                .hasSize(6)
                .allSatisfy(name ->
                        assertThat(Files.getOwner(services.resolve(name))).isEqualTo(Files.getOwner(services)));
    }

    private void assertRefused(byte[] bytes, String cause) throws IOException {
        Files.write(zip, bytes);
        assertThat(run(home.resolve("untouched"), "restore", zip)).as(cause).isEqualTo(2);
        assertThat(err).startsWith(zip.toString()).contains(cause);
        assertThat(home.resolve("untouched")).doesNotExist();
    }

    private static byte[] zipOf(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
