package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Storage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class BackupCommandsTest extends CommandsBesideCabinet {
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
    void theGoldenBackupsAndZipsMadeByHandAreRestored() throws IOException {
        for (String golden : List.of("version-1.zip", "version-2.zip")) {
            assertThat(run(home.resolve(golden), "restore", "src/test/resources/backups/" + golden))
                    .isZero();
            assertThat(out).endsWith("which added 3 scores.\n");
        }
        run(home.resolve("version-2.zip"), "scores", "events", 1, "--json");
        assertThat(out).hasLineCount(2).contains("ADA", "S4", ".wkr");

        byte[] scores = Files.readAllBytes(folder.resolve("scores-b.db"));
        Files.write(zip, zipOf(Map.of("var/lib/wallkick/scores-b.db", scores, "__MACOSX/._x", new byte[1])));
        assertThat(run(home.resolve("by hand"), "restore", zip)).isZero();
        assertThat(out).endsWith("which added 3 scores.\n");

        try (ZipFile old = new ZipFile("src/test/resources/backups/version-1.zip")) {
            byte[] binary = old.getInputStream(old.getEntry("scores-a.bin")).readAllBytes();
            Files.write(zip, zipOf(Map.of("wallkick/scores-a.bin", binary)));
        }
        assertThat(run(home.resolve("old by hand"), "restore", zip)).isZero();
        assertThat(out).endsWith("which added 3 scores.\n");
    }

    @Test
    void aDamagedOversizedOrForeignZipChangesNothing() throws IOException {
        succeed("backup", zip);
        byte[] sound = Files.readAllBytes(zip);
        byte[] scores = Files.readAllBytes(folder.resolve("scores-a.db"));
        byte[] flipped = sound.clone();
        flipped[70] ^= 1;
        assertRefused(flipped, "damaged");
        assertRefused(Arrays.copyOf(sound, sound.length - 40), "cut short");
        assertRefused(new byte[0], "not a zip");
        assertRefused(zipOf(Map.of("holiday.jpg", scores)), "holds no Wallkick scores");
        assertRefused(zipOf(Map.of("scores-a.db", sound)), "the file is damaged");
        assertRefused(zipOf(Map.of("scores-a.db", scores, "../x", scores)), "outside its folder");
        assertRefused(zipOf(Map.of("a/scores-a.db", scores, "b/scores-a.db", scores)), "more than one");
        assertRefused(zipOf(Map.of("scores-a.db", scores, "x", new byte[Storage.MAX_BYTES + 1])), "larger than");
        sound[sound.length - 1] = '3';
        assertRefused(sound, "newer version 3");
        try (RandomAccessFile sparse = new RandomAccessFile(zip.toFile(), "rw")) {
            sparse.setLength(1L << 31);
        }
        assertThat(run(folder, "restore", zip)).isEqualTo(2);
        assertThat(err).contains("larger than");
    }

    @Test
    void aBackupReplacesOnlyABackupThatHoldsNoOtherGame() throws IOException {
        Path photos = Files.write(home.resolve("photos.zip"), zipOf(Map.of("holiday.jpg", new byte[1])));
        assertThat(run(folder, "backup", photos)).isEqualTo(2);
        assertThat(run(folder, "backup", folder.resolve("scores-a.db"))).isEqualTo(2);
        assertThat(run(folder, "backup", home.resolve("absent/scores.zip"))).isEqualTo(2);
        Path empty = Files.createDirectory(home.resolve("empty"));
        assertThat(run(empty, "backup", zip)).isZero();
        succeed("restore", zip);
        succeed("backup", zip);
        byte[] full = Files.readAllBytes(zip);

        Path other = home.resolve("other");
        assertThat(run(other, "restore", "src/test/resources/backups/version-2.zip"))
                .isZero();
        for (Path wrong : List.of(empty, other)) {
            assertThat(run(wrong, "backup", zip)).isEqualTo(2);
            assertThat(err).contains("holds what the state folder lacks");
            assertThat(zip).hasBinaryContent(full);
        }

        succeed("scores", "remove", "marathon", 2);
        succeed("backup", zip);
        assertThat(out).startsWith("Backed up 2 scores");
        assertThat(home.toFile().list()).containsOnly("state", "empty", "other", "photos.zip", "scores.zip");
    }

    @Test
    void backupsToOneNameAtOnceAllSucceedAndLeaveOneWholeZip() {
        List<CompletableFuture<Integer>> backups = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> run(folder, "backup", zip), work -> new Thread(work).start()))
                .limit(4)
                .toList();

        assertThat(backups).extracting(CompletableFuture::join).containsOnly(0);
        assertThat(home.toFile().list()).containsOnly("state", "scores.zip");
        assertThat(run(home.resolve("new"), "restore", zip)).isZero();
        assertThat(out).endsWith("which added 3 scores.\n");
    }

    @Test
    void aRestoreThatCannotBeSavedLeavesNothingBehind() throws IOException {
        succeed("backup", zip);
        Path card = Files.createDirectory(home.resolve("card"));
        assertThat(run(card, "scores", "begin-event")).isZero();
        // With folders in the way of their journals, neither copy can be written.
        Files.createDirectories(card.resolve("scores-a.db-journal/x"));
        Files.createDirectories(card.resolve("scores-b.db-journal/x"));
        String[] before = card.toFile().list();
        byte[] database = Files.readAllBytes(card.resolve("scores-a.db"));

        assertThat(run(card, "restore", zip)).isOne();
        assertThat(card.toFile().list()).containsOnly(before);
        assertThat(card.resolve("scores-a.db")).hasBinaryContent(database);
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
