package dev.wallkick.firmware.config;

import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SOFT_DROP;

import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.hal.Button;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** For each key, two values and a situation in which they should differ. */
final class KeyCases {
    /** A cabinet, as values by dotted key, and what is done on it. */
    record Scene(Map<String, String> settings, Launch launch, Consumer<Witness> script) {
        Scene with(String table, String assignments) {
            Map<String, String> more = new LinkedHashMap<>(settings);
            for (String assignment : assignments.split(" ", -1)) {
                String[] parts = assignment.split("=", 2);
                more.put(table + "." + parts[0], parts[1]);
            }
            return new Scene(more, launch, script);
        }

        Scene doing(Launch start, Consumer<Witness> actions) {
            return new Scene(settings, start, actions);
        }

        Scene doing(Consumer<Witness> actions) {
            return doing(Launch.of(null, SEED), actions);
        }
    }

    /** The hardware is always that of the first value. */
    record Case(String key, String first, String second, Scene scene) {
        @Override
        public String toString() {
            return key;
        }
    }

    private static final long SEED = 1;
    private static final long L_THEN_I = 6;
    private static final String PINS = "left=5 right=6 soft_drop=16 hard_drop=26 rotate_cw=17 rotate_ccw=27 hold=22"
            + " start=23 coin=24 service=25 rotate_half=15";
    private static final Scene TITLE =
            new Scene(Map.of(), Launch.of(null, SEED), witness -> {}).with("display", "type=ws2812 width=32 height=16");
    private static final Scene WIRED = TITLE.with("gpio", PINS);
    private static final Scene GAME = WIRED.doing(
            Launch.of(Modes.MARATHON, SEED),
            witness -> witness.tap(0, ROTATE_CW)
                    .hold(0, 500, LEFT)
                    .tap(0, ROTATE_CW)
                    .hold(0, 1500, SOFT_DROP)
                    .tap(0, HARD_DROP)
                    .idle(300));
    private static final Scene BOT_CLEARING_LINES =
            TITLE.with("display", "height=20").doing(Launch.of(Modes.VERSUS, SEED), witness -> witness.idle(15_000));

    private final List<Case> cases = new ArrayList<>();

    private KeyCases() {}

    static List<Case> all() {
        KeyCases all = new KeyCases();
        all.displays("display", TITLE);
        Scene besideNetwork = TITLE.with("display", "type=ddp host=main").doing(GAME.launch(), witness -> {});
        all.displays("second_display", besideNetwork.with("second_display", "type=ws2812 width=32 height=16"));
        all.controls(0, "gpio", "usb");
        all.controls(1, "gpio2", "usb2");
        all.game();
        all.lookAndSound();
        all.operator();
        return all.cases;
    }

    private void add(Scene scene, String table, String... rows) {
        for (String row : rows) {
            String[] words = row.split(" ", -1);
            cases.add(new Case(table + "." + words[0], words[1], words[2], scene));
        }
    }

    private void displays(String table, Scene strip) {
        add(strip, table, "type ws2812 apa102", "width 32 24", "height 16 24", "rotation 0 180");
        add(strip, table, "brightness 5 10", "max_milliamps 0 520", "color_order grb bgr", "gamma 2.2 1");
        add(strip, table, "start top-left top-right", "lines rows columns", "serpentine false true");
        add(strip, table, "skip_first 0 1", "skip_per_turn 0 1", "map forwards.json backwards.json");
        add(strip, table, "spi_bus 0 1", "spi_chip_select 0 1", "spi_hertz 3200000 3500000");
        Scene tiled = strip.with(table, "tile_width=8 tile_height=8");
        add(tiled, table, "tile_width 8 16", "tile_height 8 16", "tile_start top-left top-right");
        add(tiled, table, "tile_lines rows columns", "tile_serpentine false true", "tile_flip false true");
        Scene modules = strip.with(table, "type=max7219");
        add(modules, table, "module_start top-right top-left", "module_lines rows columns", "module_flip false true");
        add(modules, table, "module_serpentine false true", "module_rotation 0 90", "module_mirror false true");
        add(strip.with(table, "type=hub75 host=one"), table, "host one two", "port 1337 1338");
    }

    private void controls(int player, String gpio, String usb) {
        Scene coinOperated = TITLE.with("operator", "free_play=false");
        for (Button button : Button.values()) {
            Scene pressed =
                    coinOperated.doing(witness -> witness.tap(player, button).idle(100));
            add(pressed.with(gpio, PINS), gpio, button.key() + " 4 13");
            add(pressed.with(usb, "device=pad"), usb, button.key() + " key_n key_m");
        }
        Scene menu = TITLE.doing(
                witness -> witness.tap(player, LEFT).tap(player, LEFT).idle(100));
        add(menu.with(gpio, PINS), gpio, "active_high false true", "debounce_ms 8 50");
        Scene stick = menu.with(usb, "device=pad left=abs_x- axis_min=0 axis_max=255");
        add(stick, usb, "device pad other", "axis_min 0 -32768", "axis_max 255 32767");
        add(stick, usb, "grab true false", "debounce_ms 8 50");
    }

    private void game() {
        add(GAME, "game", "das 10 20", "arr 2 0", "soft_drop_factor 20 10", "lock_delay 30 5", "entry_delay 6 12");
        add(GAME, "game", "kicks srs.json none.json", "previews 1 3", "start_level 1 9");
        add(BOT_CLEARING_LINES, "game", "clear_delay 18 40");
        Scene turnOnATower = GAME.doing(
                Launch.of(Modes.MARATHON, L_THEN_I),
                witness -> witness.tap(0, ROTATE_CW)
                        .tap(0, RIGHT)
                        .tap(0, HARD_DROP)
                        .hold(0, 1500, SOFT_DROP)
                        .tap(0, ROTATE_CW)
                        .idle(100));
        add(turnOnATower.with("game", "lock_delay=300"), "game", "rotation srs srs-plus");
        add(
                GAME.doing(GAME.launch(), witness -> witness.hold(0, 400, ROTATE_CW, Button.HOLD)),
                "game",
                "initial_turn false true");
        Scene onePress =
                WIRED.doing(witness -> witness.tap(0, ROTATE_CW).idle(2000).hold(0, 400, LEFT));
        add(onePress, "game", "mode marathon versus", "profile normal pro");
        Scene lastDrill = WIRED.doing(
                witness -> witness.tap(0, LEFT).tap(0, ROTATE_CW).tap(0, LEFT).idle(100));
        add(lastDrill.with("game", "mode=drill"), "game", "drills empty mine");
        Scene chord = GAME.doing(GAME.launch(), witness -> witness.hold(0, 100, LEFT, RIGHT));
        add(chord, "controls", "scheme keyboard four-button");
        Scene fourButtons = TITLE.with("gpio", "left=5 right=6 rotate_cw=17 soft_drop=16");
        add(fourButtons.doing(chord.launch(), chord.script()), "controls", "hold_chord true false");
    }

    private void lookAndSound() {
        add(GAME, "look", "theme standard holiday", "ghost 12 0");
        add(GAME.with("look", "theme=neon"), "look", "themes mine yours");
        add(BOT_CLEARING_LINES, "look", "effects true false");
        Scene turn = GAME.doing(GAME.launch(), witness -> witness.tap(0, ROTATE_CW));
        add(turn.with("display", "height=32"), "look", "big_cells false true");
        add(turn.with("display", "height=48"), "look", "turn_animation true false");
        add(
                GAME.with("sound", "buzzer=12"),
                "sound",
                "buzzer 12 13",
                "volume 60 20",
                "music true false",
                "output default plughw:1");
        Scene demo = TITLE.doing(witness -> witness.idle(12_000));
        add(demo.with("sound", "buzzer=12"), "sound", "attract false true");
    }

    private void operator() {
        Scene coin = WIRED.with("operator", "free_play=false")
                .doing(witness -> witness.tap(0, COIN).idle(200));
        add(coin, "operator", "free_play false true", "pulses_per_credit 1 2");
        add(TITLE.doing(witness -> witness.idle(2500)), "operator", "dim_after 0 1", "sleep_after 0 1");
        add(TITLE, "operator", "opening_hours 11-13 13-14");
        add(WIRED.doing(witness -> witness.tap(0, Button.SERVICE)), "operator", "service_code , left,left,right,hold");
        Scene initials = WIRED.with("game", "entry_delay=0").doing(Launch.of(Modes.MARATHON, SEED), witness -> {
            witness.clearALine();
            for (int press = 0; press < 30; press++) {
                witness.tap(0, HARD_DROP).idle(150);
            }
            for (int press = 0; press < 12; press++) {
                witness.idle(1500).tap(0, ROTATE_CW);
            }
        });
        add(initials, "operator", "refused_initials AAA BBB");
        Scene afterTheTitle = TITLE.with("display", "height=32").doing(witness -> witness.idle(12_000));
        add(afterTheTitle, "scoreboard", "listen 127.0.0.1:8080 127.0.0.1:8081");
        add(afterTheTitle.with("scoreboard", "listen=127.0.0.1:8080"), "scoreboard", "phones false true");
    }
}
