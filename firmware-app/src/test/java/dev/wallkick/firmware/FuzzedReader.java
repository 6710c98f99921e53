package dev.wallkick.firmware;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.KickFile;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.play.drill.SearchAllowance;
import dev.wallkick.firmware.play.fumen.Fumen;
import dev.wallkick.firmware.play.fumen.FumenPage;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.Stores;
import dev.wallkick.firmware.store.backup.Backup;
import dev.wallkick.firmware.store.report.Listing;
import dev.wallkick.firmware.store.report.ScoreReport;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.TypedText;
import dev.wallkick.firmware.tool.analyze.Analyzer;
import dev.wallkick.firmware.web.FuzzedPage;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.mock.MockPlatform;
import dev.wallkick.hal.mock.MockStorage;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** Each reader of outside bytes. It must return, or refuse them with a BadInputException; all else is a fault. */
enum FuzzedReader {
    CONFIG {
        @Override
        void read(byte[] bytes, Path folder) throws BadInputException, IOException {
            // Without slashes or escapes, a file that the config names is always inside the scratch folder.
            String text = typed(bytes).replaceAll("/|\\.\\.|\\\\[uUx]", "_");
            Config config = Config.parse(folder.resolve("cabinet.toml").toString(), text);
            MockPlatform platform = new MockPlatform();
            platform.setSpiBufferBytes(1 << 20);
            try (Cabinet cabinet = Cabinet.assemble(config, platform)) {
                cabinet.step();
            }
        }
    },
    KICKS {
        @Override
        void read(byte[] bytes, Path folder) throws BadInputException, IOException {
            KickFile.read(Files.write(folder.resolve("kicks.json"), bytes));
        }
    },
    MAP {
        @Override
        void read(byte[] bytes, Path folder) throws BadInputException, IOException {
            Files.write(folder.resolve("map.json"), bytes);
            CONFIG.read(
                    "display = { type = 'ws2812', width = 10, height = 20, map = 'map.json' }".getBytes(UTF_8), folder);
        }
    },
    THEME {
        @Override
        void read(byte[] bytes, Path folder) throws BadInputException {
            Themes.parse("own.theme", typed(bytes));
        }
    },
    DRILL {
        @Override
        void read(byte[] bytes, Path folder) throws BadInputException {
            Drill drill = DrillFormat.parseSolvable(
                    "own.drill", typed(bytes), KickTable.SRS, Turns.BOTH_WAYS, new SearchAllowance());
            assertThat(DrillFormat.write(DrillFormat.parse("own.drill", DrillFormat.write(drill))))
                    .isEqualTo(DrillFormat.write(drill));
        }
    },
    FUMEN {
        @Override
        void read(byte[] bytes, Path folder) throws BadInputException {
            List<FumenPage> pages = Fumen.read("own", 1, new String(bytes, ISO_8859_1));
            // Escaping can make a comment six times as long.
            if (pages.stream().mapToInt(page -> page.comment().length()).sum() < 600) {
                assertThat(Fumen.read("written", 1, Fumen.write(pages))).isEqualTo(pages);
            }
        }
    },
    REPLAY {
        @Override
        void read(byte[] bytes, Path folder) throws BadInputException {
            ReplayFormat.read(withRightChecksum(bytes), "own.wkr").reachesItsResult();
        }
    },
    STORE {
        @Override
        void read(byte[] bytes, Path folder) {
            MockPlatform platform = new MockPlatform();
            platform.storage().put("scores-a.bin", withRightChecksum(bytes));
            platform.storage().put("scores-b.bin", Arrays.copyOf(bytes, bytes.length / 2));
            Store store = Store.open(platform.storage(), platform.clock());
            TableId table = new TableId("marathon", "normal", 10, 20, "");
            store.add(new Result(table, Ranking.HIGHEST_SCORE, 100, 1, 60), new byte[] {1});
            store.countPaidPulse(2);
            store.countGame(60);
            if (store.worker().flush()) {
                assertThat(Store.open(platform.storage(), platform.clock()).scores(table))
                        .hasSameSizeAs(store.scores(table));
            }
        }
    },
    DATABASE {
        @Override
        void read(byte[] bytes, Path folder) throws IOException {
            FuzzedDatabase.checkBesideASoundCopy(bytes);
        }
    },
    BACKUP {
        @Override
        void read(byte[] bytes, Path folder) throws BadInputException, IOException {
            // A fuzzer cannot mend a zip's checksums, so the bytes are also tried as what a sound backup holds.
            MockStorage unzipped = new MockStorage();
            unzipped.put("scores-a.bin", withRightChecksum(bytes));
            if (bytes.length > 0 && bytes[0] == 'W') {
                restore(unzipped);
            } else if (bytes.length > 0 && bytes[0] != 'P') {
                restore(FuzzedDatabase.backup(bytes));
            }
            try (Backup backup = Backup.open(Files.write(folder.resolve("backup.zip"), bytes))) {
                restore(backup);
            }
        }

        private void restore(Storage backup) throws BadInputException, IOException {
            MockPlatform platform = new MockPlatform();
            Store store = Store.visit(platform.storage(), platform.clock());
            store.add(
                    new Result(new TableId("marathon", "normal", 10, 20, ""), Ranking.HIGHEST_SCORE, 100, 1, 60),
                    new byte[] {1});
            Stores.restore(store, backup);
            store.undo();
            assertThat(store.worker().flush()).isTrue();
            try (Archive saved = Archive.open(platform.storage(), name -> name, platform.clock())) {
                assertThat(saved.warnings()).isEmpty();
                for (Listing.Format format : Listing.Format.values()) {
                    ScoreReport report = new ScoreReport(saved, new Listing(format, line -> {}));
                    report.tables(Period.ALL_TIME);
                    report.games();
                    report.events();
                }
            }
        }
    },
    EVDEV {
        @Override
        void read(byte[] bytes, Path folder) throws BadInputException, IOException {
            MockPlatform platform = new MockPlatform();
            Config config = Config.parse(
                    "cabinet.toml", "display = { type = 'apa102', width = 10, height = 20 }\nusb.device = 'pad'");
            try (Cabinet cabinet = Cabinet.assemble(config, platform)) {
                int oddSize = 37;
                for (int start = 0; start < bytes.length; start += oddSize) {
                    platform.eventDevice(config.inputs().usb().get(0).device())
                            .sendBytes(Arrays.copyOfRange(bytes, start, Math.min(start + oddSize, bytes.length)));
                    platform.clock().advanceMillis(17);
                    cabinet.step();
                }
            }
        }
    },
    PAGE {
        @Override
        void read(byte[] bytes, Path folder) throws BadInputException, IOException {
            FuzzedPage.request(new String(bytes, UTF_8));
        }
    },
    ANALYZE {
        @Override
        void read(byte[] bytes, Path folder) throws BadInputException, IOException {
            // Counting four pieces or more is slow by nature, and would only starve the fuzzer.
            String shortened = LONG_QUEUE.matcher(new String(bytes, ISO_8859_1)).replaceAll("$1");
            try {
                new Analyzer(KickTable.SRS, "own.jsonl", Analyzer.COUNT_BUDGET)
                        .answerAll(
                                new ByteArrayInputStream(shortened.getBytes(ISO_8859_1)),
                                new PrintWriter(Writer.nullWriter()));
            } catch (CharConversionException notText) {
                throw new BadInputException(notText.getMessage());
            }
        }
    };

    private static final Pattern LONG_QUEUE = Pattern.compile("(?i)(\"\\s*(?:[IOTSZJL] *){3})[IOTSZJL ]+(?=\")");

    abstract void read(byte[] bytes, Path folder) throws BadInputException, IOException;

    private static String typed(byte[] bytes) throws BadInputException {
        return TypedText.decode("typed", bytes, 1 << 16);
    }

    /** A fuzzer cannot guess a checksum, and would never get past it. */
    private static byte[] withRightChecksum(byte[] bytes) {
        byte[] mended = bytes.clone();
        if (mended.length >= 4) {
            CRC32 crc = new CRC32();
            crc.update(mended, 0, mended.length - 4);
            ByteBuffer.wrap(mended).putInt(mended.length - 4, (int) crc.getValue());
        }
        return mended;
    }
}
