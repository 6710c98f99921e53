package dev.wallkick.sim.soak;

import static dev.wallkick.sim.soak.Tally.check;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.Flow;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.rig.Rig;
import dev.wallkick.sim.soak.Tally.Count;
import java.util.Set;

/** A cabinet on the rig, with one card that outlives every power cut. The checks watch each of its steps. */
final class Machine {
    /** The most that the frame loop catches up is four ticks, so steps of this length skip none. */
    private static final int IDLE_STEP_MILLIS = 66;

    private static final Set<String> ATTRACT_SCREENS =
            Set.of("title", "demo", "opener-demo", "duel-demo", "controls", "asleep");

    /** A game that is left runs out, and then its results and a tournament's next call each wait. */
    private static final int LONGEST_TIMEOUT_SECONDS = 360;

    private static final int LONGEST_GAME_SECONDS = 1200;
    private static final long FIRST_DATE = 1_800_000_000;

    final MockStorage card = new MockStorage();
    private final Config config;
    private final Tally tally;
    private final GameCheck games;
    private final StoreCheck saves;
    private final CoinCheck coins = new CoinCheck();
    private Rig rig;
    private Cabinet cabinet;
    private Backstage backstage;
    private String screen = "";
    private boolean diskIsSound = true;
    private long millis;
    private int boots;
    private String token;
    private long edgesSent;

    Machine(Config config, Tally tally) {
        this.config = config;
        this.tally = tally;
        games = new GameCheck(card, tally);
        saves = new StoreCheck(card, tally);
        boot();
    }

    Rig rig() {
        return rig;
    }

    String screen() {
        return screen;
    }

    Flow flow() {
        return cabinet.flow();
    }

    Store store() {
        return cabinet.store();
    }

    Round round() {
        return backstage.round();
    }

    int seats() {
        return rig.isWired(1, Button.LEFT) ? 2 : 1;
    }

    long millis() {
        return millis;
    }

    int boots() {
        return boots;
    }

    /** Whether presses that pile up in a stall all belong to one game. A failed drill restarts on a press. */
    boolean isInLastingGame() {
        return screen.equals("play") && cabinet.match().setup().mode().ranking() != Mode.UNRANKED;
    }

    /** The cabinet must be stepped or stalled at once, so that the press meets the screen that is now on show. */
    void press(int seat, Button button) {
        games.pressed(seat, button);
        tally.add(Count.PRESSES);
        set(seat, button, true);
    }

    void release(int seat, Button button) {
        games.released(seat, button);
        set(seat, button, false);
    }

    boolean takesPhones() {
        return cabinet.lobby() != null;
    }

    /** Presses come from a phone until it leaves, is let go or the cabinet restarts. */
    void joinByPhone() {
        idle(IDLE_STEP_MILLIS);
        token = cabinet.lobby()
                .join("visitor", cabinet.lobby().invitation.code())
                .token();
        check(token != null, "the code on the panel was refused");
        edgesSent = 0;
    }

    void leaveByPhone() {
        if (token != null) {
            cabinet.lobby().leave(token);
            token = null;
            idle(IDLE_STEP_MILLIS);
        }
    }

    private void set(int seat, Button button, boolean down) {
        if (token == null) {
            rig.set(seat, button, down);
        } else {
            cabinet.lobby().report(token, edgesSent++, Edge.of(0, button, down));
            if (screen.equals("play")) {
                tally.saw("played by phone");
            }
        }
    }

    void free(Button stuck) {
        games.released(0, stuck);
        rig.setStuck(0, stuck, false);
    }

    void insertCoin() {
        coins.inserted();
        tally.add(Count.COINS);
        rig.press(0, Button.COIN);
        rig.release(0, Button.COIN);
    }

    /** Sticking is a press like any other, and the last that this switch makes until it is freed. */
    void stick(Button button) {
        games.pressed(0, button);
        rig.setStuck(0, button, true);
    }

    void checkCoins() {
        coins.checkAllCounted(cabinet.store());
    }

    void failDisk(boolean full, int spareBytes) {
        diskIsSound = false;
        card.setReadOnly(!full);
        card.setCapacity(card.bytesUsed() + spareBytes);
    }

    /** The store has a minute to find out. */
    void mendDisk() {
        card.setReadOnly(false);
        card.setCapacity(Long.MAX_VALUE);
        idle(61_000);
        diskIsSound = true;
        saves.checkAllSaved(cabinet.store());
    }

    /** Steps every millisecond, as the Pi polls. */
    void run(int duration) {
        for (int done = 0; done < duration; done++) {
            step();
            advance(1);
        }
    }

    /** For when no contact is moving. Every tick still runs. */
    void idle(long duration) {
        for (long left = duration; left > 0; left -= IDLE_STEP_MILLIS) {
            advance(Math.min(left, IDLE_STEP_MILLIS));
            step();
        }
    }

    /** Every screen gives way to attract mode, if it is left alone. A replay that was asked for plays to its end. */
    void awaitAttract() {
        int replaySeconds = 0;
        for (int seconds = 0; !ATTRACT_SCREENS.contains(screen); seconds++) {
            replaySeconds += screen.equals("replay") && replaySeconds < LONGEST_GAME_SECONDS ? 1 : 0;
            check(seconds - replaySeconds < LONGEST_TIMEOUT_SECONDS, "left alone, it stays on %s", screen);
            idle(1000);
        }
    }

    /** Only the input thread runs. */
    void stall(int duration) {
        for (int done = 0; done < duration; done++) {
            cabinet.stepInputs();
            advance(1);
        }
    }

    void cutPower() {
        tally.add(Count.POWER_CUTS);
        boot();
    }

    void restart() {
        tally.add(Count.CLEAN_RESTARTS);
        // A switch-off can end during the next mishap, and a panel that cannot be reached cannot be darkened.
        rig.panel().setFailing(false);
        cabinet.close();
        check(!isLit(), "the panel is lit after a clean stop");
        afterStep();
        boot();
    }

    boolean isLit() {
        int light = 0;
        for (int y = 0; y < rig.panel().height(); y++) {
            for (int x = 0; x < rig.panel().width(); x++) {
                light |= rig.panel().light(x, y);
            }
        }
        return light != 0;
    }

    private void advance(long duration) {
        millis += duration;
        rig.clock().advanceMillis(duration);
        token = token == null || cabinet.lobby().report(token, edgesSent) == null ? null : token;
    }

    private void step() {
        long ticksBefore = cabinet.ticks();
        cabinet.step();
        long ticks = cabinet.ticks() - ticksBefore;
        tally.add(Count.TICKS, ticks);
        tally.add(Count.TICKS_AWAKE, screen.equals("asleep") ? 0 : ticks);
        tally.add(Count.TICKS_IN_PLAY, screen.equals("play") ? ticks : 0);
        afterStep();
        if (!card.hasPower()) {
            tally.add(Count.POWER_CUTS_IN_A_WRITE);
            cutPower();
        } else if (backstage.wantsPowerOff()) {
            tally.saw("switched off");
            restart();
        }
    }

    private void afterStep() {
        boolean inService = screen.equals("service") || cabinet.screenName().equals("service");
        if (!screen.equals(cabinet.screenName())) {
            screen = cabinet.screenName();
            tally.screens.add(screen);
        }
        boolean saving = diskIsSound && card.hasPower();
        Round round = round();
        games.afterStep(cabinet, round, saving);
        coins.afterStep(cabinet.store(), screen, round, inService);
        saves.afterStep(cabinet.store(), saving, inService);
    }

    private void boot() {
        if (!card.hasPower()) {
            card.restorePower();
        }
        rig = new Rig(config.display(), null, config.inputs(), saves.watchedCard(), Buzzer.SILENT);
        rig.clock().setDate(FIRST_DATE + millis / 1000, 0);
        rig.setBouncing(true);
        try {
            cabinet = Cabinet.assemble(config, rig);
        } catch (BadInputException | HardwareException refusal) {
            throw new AssertionError("the cabinet did not boot", refusal);
        }
        backstage = new Backstage(cabinet);
        token = null;
        boots++;
        screen = cabinet.screenName();
        saves.booted(cabinet.store());
        games.booted(cabinet);
        coins.booted(cabinet.store());
    }
}
