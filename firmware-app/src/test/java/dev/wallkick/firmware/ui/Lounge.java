package dev.wallkick.firmware.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.web.Lobby;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.mock.MockPlatform;
import java.util.ArrayList;
import java.util.List;

/** A whole cabinet that takes phones, on mocks and the manual clock, and the people in front of it. */
final class Lounge {
    static final String BUTTONS = """
            [gpio]
            left = 5
            right = 6
            soft_drop = 16
            hard_drop = 26
            rotate_cw = 17
            rotate_ccw = 27
            hold = 22
            start = 23
            coin = 24
            service = 25
            """;

    final MockPlatform pi = new MockPlatform();
    final Cabinet cabinet;
    final Lobby lobby;
    /** Someone has the page open, and no code. */
    boolean knocking;

    private final Config config;
    private final List<Guest> guests = new ArrayList<>();

    Lounge(int width, int height, String tables) throws Exception {
        this(width, height, tables, Launch.ATTRACT);
    }

    Lounge(int width, int height, String tables, Launch launch) throws Exception {
        config = Config.parse("c.toml", """
                display = { type = 'ddp', host = '127.0.0.1', width = %d, height = %d }
                scoreboard = { listen = '127.0.0.1:8080', phones = true }
                """.formatted(width, height) + tables);
        cabinet = Cabinet.assemble(config, pi, launch);
        lobby = cabinet.lobby();
        run(50);
    }

    final class Guest {
        final String token;
        Lobby.Status status;
        boolean silent;
        private long sent;

        private Guest(String token) {
            this.token = token;
        }

        Guest set(Button button, boolean down) {
            status = lobby.report(token, sent++, Edge.of(0, button, down));
            return this;
        }

        Guest tap(Button... buttons) {
            for (Button button : buttons) {
                set(button, true).set(button, false);
                run(50);
            }
            return this;
        }

        Guest pick(String... labels) {
            for (String label : labels) {
                assertThat(offer().cards()).contains(label);
                for (int step = 0;
                        step < 20 && !offer().cards().get(offer().chosen()).equals(label);
                        step++) {
                    tap(Button.RIGHT);
                }
                tap(Button.ROTATE_CW);
            }
            return this;
        }

        Guest named(String name) {
            assertThat(lobby.name(token, name)).isEmpty();
            run(100);
            return this;
        }

        /** Drops pieces straight down until the game ends. */
        void topOut() {
            await("play");
            for (int drop = 0; drop < 200 && screen().equals("play"); drop++) {
                tap(Button.HARD_DROP);
                run(100);
            }
            await("results");
        }
    }

    String code() {
        return lobby.invitation.code();
    }

    Guest join() {
        Guest guest = new Guest(lobby.join("guest " + guests.size(), code()).token());
        guests.add(guest);
        run(100);
        return guest;
    }

    /** Every phone that is not silent keeps its heartbeat going. */
    void run(int millis) {
        for (int elapsed = 0; elapsed < millis; elapsed += 50) {
            pi.clock().advanceMillis(50);
            lobby.knocked |= knocking;
            cabinet.stepFrame();
            cabinet.store().worker().step();
            for (Guest guest : guests) {
                guest.status = guest.silent ? guest.status : lobby.report(guest.token, guest.sent);
            }
        }
    }

    void await(String name) {
        for (int step = 0; step < 4000 && !screen().equals(name); step++) {
            run(50);
        }
        assertThat(screen()).isEqualTo(name);
        run(100);
    }

    /** On the cabinet's own switches. */
    void tap(Button... buttons) {
        for (Button button : buttons) {
            for (boolean high : new boolean[] {false, true}) {
                pi.scriptedPin(GpioSettings.DEFAULT_PINS.get(button)).setHigh(high);
                run(100);
            }
        }
    }

    String screen() {
        return cabinet.screenName();
    }

    Offer offer() {
        return cabinet.flow().offer();
    }

    Frame picture() {
        Frame frame = new Frame(config.display().width(), config.display().height());
        cabinet.flow().draw(frame);
        return frame;
    }

    boolean showsCode() {
        return cabinet.flow().phones.sign.ticksHidden() == 0;
    }
}
