package dev.wallkick.firmware.store.old;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.report.Listing;
import dev.wallkick.firmware.store.report.ScoreReport;
import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** State folders that releases 1 and 2 wrote. Each zip has a text beside it, of what release 2 showed of it. */
final class OldCards {
    /** The evening of the last day on which their games were played. */
    private static final long EVENING = 1_800_040_800;

    private OldCards() {}

    static MockStorage card(String name) throws IOException {
        MockStorage card = new MockStorage();
        try (ZipInputStream zip = new ZipInputStream(OldCards.class.getResourceAsStream(name + ".zip"))) {
            for (ZipEntry file = zip.getNextEntry(); file != null; file = zip.getNextEntry()) {
                card.put(file.getName(), zip.readAllBytes());
            }
        }
        return card;
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream in = OldCards.class.getResourceAsStream("/dev/wallkick/firmware/store/" + name)) {
            return in.readAllBytes();
        }
    }

    /** But for this: in an event's table a name now holds only its best place. */
    static List<String> shownByRelease2(String name) throws IOException {
        List<String> shown = new ArrayList<>();
        List<String> placed = new ArrayList<>();
        Pattern entry = Pattern.compile("(.*\"place\":)(\\d+)(,\"name\":\"(.*?)\".*\"period\":\"event\".*)");
        for (String line : new String(resource("old/" + name + ".txt"), StandardCharsets.UTF_8).split("\\R", 0)) {
            Matcher inEvent = entry.matcher(line);
            if (!inEvent.matches()) {
                shown.add(line);
                continue;
            } else if (inEvent.group(2).equals("1")) {
                placed.clear();
            }
            if (inEvent.group(4).equals("---") || !placed.contains(inEvent.group(4))) {
                placed.add(inEvent.group(4));
                shown.add(inEvent.group(1) + placed.size() + inEvent.group(3));
            }
        }
        return shown;
    }

    static ManualClock evening() {
        ManualClock clock = new ManualClock();
        clock.setDate(EVENING, 60);
        return clock;
    }

    /** A cabinet that has started, and has had time for its first save. */
    static Store boot(MockStorage card) {
        Store store = Store.open(card, evening());
        store.worker().step();
        return store;
    }

    static MockStorage duplicate(MockStorage card) {
        MockStorage copy = new MockStorage();
        card.files().forEach(copy::put);
        return copy;
    }

    /** The bytes with their checksum made right again. */
    static byte[] resealed(byte[] file) {
        int checked = file.length - Integer.BYTES;
        return ByteBuffer.wrap(file.clone())
                .putInt(checked, Hashes.checksum(file, checked))
                .array();
    }

    /** All that an owner can see of a card: its counters and settings, and its tables now and after each undo. */
    static List<String> shown(MockStorage original) throws IOException, BadInputException {
        MockStorage card = duplicate(original);
        Store store = Store.visit(card, evening());
        List<String> lines = new ArrayList<>(List.of(store.ledger().toString()));
        lines.add("brightness %s, code [%s], last name [%s], players %s"
                .formatted(
                        store.setting("brightness", "50"),
                        store.setting("service_code", ""),
                        store.lastName(),
                        store.recentPlayers()));
        notes(store, "handling", List.of("ADA", "BO ", "CY ", "DEE", "EVE", "FOX"), lines);
        notes(store, "drill", List.of("Tuck", "Spin"), lines);
        lines.addAll(tables(card));
        while (!store.undoable().isEmpty()) {
            lines.add("undo " + store.undoable());
            store.undo();
            store.worker().flush();
            lines.addAll(tables(card));
        }
        return lines;
    }

    /** The lines of {@code scores --json} and of {@code --event}, in release 2's keys. A replay is its checksum. */
    static List<String> tables(MockStorage card) throws IOException, BadInputException {
        var files = card.files();
        try (Archive archive =
                Archive.open(card, name -> Archive.isReplay(name) ? checksum(files.get(name)) : name, evening())) {
            List<String> lines = new ArrayList<>();
            ScoreReport report = new ScoreReport(
                    archive,
                    new Listing(
                            Listing.Format.JSON,
                            line -> lines.add(line.replaceAll(",\"(grade|level|start_level)\":[^,}]*", ""))));
            report.tables(Period.ALL_TIME);
            report.tables(archive.current());
            return lines;
        }
    }

    private static String checksum(byte[] replay) {
        return Integer.toHexString(Hashes.checksum(replay, replay.length - Integer.BYTES));
    }

    private static void notes(Store store, String topic, List<String> keys, List<String> lines) {
        for (String key : keys) {
            if (!store.note(topic, key).isEmpty()) {
                lines.add(topic + " " + key + ": " + store.note(topic, key));
            }
        }
    }
}
