package dev.wallkick.firmware.config;

import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Document;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Table;
import dev.wallkick.firmware.text.TypedText;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.input.InputSettings;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One attempt to read a config, with what is known even if it failed. */
public final class ConfigReading {

    private static final int PERCENT = 100;

    private final String file;
    private final NamedFiles files;
    private @Nullable DisplaySettings display;
    private @Nullable DisplaySettings secondDisplay;
    private int buzzerPin = SoundSettings.NO_BUZZER;
    private @Nullable Hub75Server hub75Server;
    private @Nullable Config config;
    private @Nullable BadInputException refusal;
    private List<String> keys = List.of();

    private ConfigReading(Path file, Function<String, Path> machine) {
        this.file = file.toString();
        files = new NamedFiles(file, machine);
    }

    public static ConfigReading of(Path file) {
        return of(file, Path::of);
    }

    /** The machine says where the full paths in the config lead. */
    public static ConfigReading of(Path file, Function<String, Path> machine) {
        ConfigReading reading = new ConfigReading(file, machine);
        reading.files.watch(file);
        try {
            reading.read(TypedText.read(file, Config.MAX_BYTES));
        } catch (BadInputException refusal) {
            reading.refusal = refusal;
        }
        return reading;
    }

    static ConfigReading of(String file, String text) {
        ConfigReading reading = new ConfigReading(Path.of(file), Path::of);
        try {
            reading.read(text);
        } catch (BadInputException refusal) {
            reading.refusal = refusal;
        }
        return reading;
    }

    /** The config, or else everything that is wrong with it. */
    public Config config() throws BadInputException {
        if (refusal != null) {
            throw refusal;
        }
        return Objects.requireNonNull(config);
    }

    /** The main display if it can be driven, whatever else is wrong, so that it can show an error. */
    public @Nullable DisplaySettings display() {
        return display;
    }

    /** The second display likewise, so that it can be darkened. */
    public @Nullable DisplaySettings secondDisplay() {
        return secondDisplay;
    }

    /** The buzzer's pin likewise, or {@link SoundSettings#NO_BUZZER}. */
    public int buzzerPin() {
        return buzzerPin;
    }

    /** The server for the main display, likewise. */
    public @Nullable Hub75Server hub75Server() {
        return hub75Server;
    }

    /** Every file and folder that was read or looked for. A change to any of them calls for a new reading. */
    public List<Path> files() {
        return files.watched();
    }

    /** Every key that a config can hold, as {@code table.key}. */
    List<String> keys() {
        return keys;
    }

    private void read(String text) throws BadInputException {
        Problems problems = new Problems(file);
        Document document = new Document(file, text, problems);
        PinPlan pins = new PinPlan();
        DisplayTable main = DisplayTable.main(document.table("display"), files);
        display = main.settings();
        DisplayTable second = DisplayTable.second(document.table("second_display"), files);
        secondDisplay = second.settings();
        main.claim(pins);
        second.claimBeside(main, pins);
        hub75Server = new Hub75Table(document, display, pins).server();
        Table soundTable = document.table("sound");
        String output = Objects.requireNonNullElse(soundTable.key("output").text(), SoundSettings.DEFAULT.output());
        pins.speaker(soundTable.key("output"), output);
        InputTables inputs = new InputTables(document, files, pins);
        GameTable game = new GameTable(document.table("game"), files);
        LookTable look = new LookTable(document.table("look"), files);
        document.listNext(soundTable);
        SoundSettings sound = sound(soundTable, output, pins);
        buzzerPin = sound.pin();
        boolean attractSound = soundTable.key("attract").flag(false);
        Table page = document.table("scoreboard");
        InetSocketAddress scoreboard = ScoreboardTable.listen(page);
        boolean phones = ScoreboardTable.phones(page);
        OperatorSettings operator = operator(document.table("operator"), inputs.settings(), phones);
        document.listNext(page);
        pins.rejectClashes();
        document.rejectUnknown(UsualMistakes.keys());
        keys = document.keys();
        problems.throwIfAny();

        UsualMistakes.warnOfUnits(document);
        ConfigWarnings warnings = new ConfigWarnings(document, inputs.settings());
        warnings.checkHub75Board(Objects.requireNonNull(display));
        warnings.checkBuzzerBeside(display, sound.pin());
        warnings.checkSpiBus("display", display);
        warnings.checkSpiBus("second_display", secondDisplay);
        warnings.checkControls();
        warnings.checkCoins(operator);
        warnings.checkServiceMenu(operator, inputs.scheme());
        Layout layout = Layout.of(
                display.width(),
                display.height(),
                display.type().isMono(),
                1,
                look.settings().bigCells());
        game.checkModeOn(layout);
        problems.throwIfAny();
        config = new Config(
                display,
                secondDisplay,
                inputs.settings(),
                inputs.upKeyDrops(),
                game.playedWith(inputs, layout, phones),
                look.settings(),
                look.themes(),
                sound,
                attractSound,
                operator,
                files.skipped(),
                problems.warnings(),
                document.toToml(),
                hub75Server,
                scoreboard,
                phones);
    }

    private static SoundSettings sound(Table table, String output, PinPlan pins) {
        SoundSettings usual = SoundSettings.DEFAULT;
        Integer pin = pins.buzzer(table.key("buzzer"));
        return new SoundSettings(
                pin == null ? SoundSettings.NO_BUZZER : pin,
                table.key("volume").number(0, PERCENT, usual.volume()),
                table.key("music").flag(usual.music()),
                output);
    }

    private static OperatorSettings operator(Table table, InputSettings inputs, boolean phones) {
        OperatorSettings usual = OperatorSettings.DEFAULTS;
        // A dark panel with no button would not tell a stranger how to wake it.
        int sleepAfter = phones && !inputs.isWired(0, Button.LEFT) ? 0 : usual.sleepAfterSeconds();
        return new OperatorSettings(
                table.key("free_play").flag(usual.freePlay()),
                table.key("pulses_per_credit")
                        .number(1, OperatorSettings.MAX_PULSES_PER_CREDIT, usual.pulsesPerCredit()),
                table.key("dim_after").number(0, OperatorSettings.MAX_IDLE_SECONDS, usual.dimAfterSeconds()),
                table.key("sleep_after").number(0, OperatorSettings.MAX_IDLE_SECONDS, sleepAfter),
                OperatorTable.serviceCode(table.key("service_code"), inputs),
                OperatorTable.refusedInitials(table.key("refused_initials")),
                OperatorTable.openingHours(table.key("opening_hours")));
    }
}
