package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.HOLD;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.ROTATE_HALF;
import static dev.wallkick.hal.Button.SOFT_DROP;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.firmware.visit.owner.Owners;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PracticeTest {
    /** Switches those options in the menu, and plays. */
    private static Booth practising(Booth booth, String... options) {
        booth.on().menu("PRACTICE", booth.profile.name()).expect("practice-menu");
        for (String option : options) {
            booth.pick(option);
            if (option.equals("SPEED")) {
                booth.tap(RIGHT, ROTATE_CW);
            }
        }
        return booth.pick("PLAY").expect("practice");
    }

    private static Booth withFirstPiece(Piece piece, Booth booth, String... options) {
        practising(booth, options);
        while (booth.game().piece().piece() != piece) {
            openMenu(booth).pick("NEW BAG");
        }
        return booth;
    }

    private static Booth openMenu(Booth booth) {
        if (booth.scheme == Scheme.FOUR_BUTTON) {
            return booth.press(LEFT)
                    .press(RIGHT)
                    .await("practice-menu")
                    .release(LEFT)
                    .release(RIGHT);
        }
        return booth.tap(START);
    }

    private static int pieces(Booth booth) {
        return booth.game().stats().pieces();
    }

    @Test
    void pieceHangsUntilGravityIsSwitchedOnAndThenFallsFromWhereItWas() {
        Booth booth = practising(new Booth()).tap(LEFT, SOFT_DROP);
        int x = booth.game().piece().x();
        int y = booth.game().piece().y();
        assertThat(booth.run(20 * SECOND).game().piece().y()).isEqualTo(y);

        booth.tap(START).pick("SPEED").tap(RIGHT, ROTATE_CW, START).run(3 * SECOND);
        assertThat(booth.game().piece().x()).isEqualTo(x);
        assertThat(booth.game().piece().y()).isEqualTo(y - 3);

        booth.tap(START).pick("SPEED").pick("OFF").tap(START).press(SOFT_DROP).run(10 * SECOND);
        assertThat(pieces(booth)).as("nothing locks by itself").isZero();
    }

    @Test
    void aSpeedTakesHoldAtOnceAndOutlastsAnUndoAndANewBag() {
        Booth booth = practising(new Booth()).tap(HARD_DROP).run(SECOND);
        booth.tap(START).pick("SPEED").tap(ROTATE_CCW).expect("practice-menu");
        booth.pick("SPEED").tap(LEFT, ROTATE_CW, START).run(2);
        assertThat(pieces(booth)).isOne();
        assertThat(booth.game().piece().isResting()).isTrue();
        booth.tap(START).pick("UNDO").tap(ROTATE_CW).expect("practice").run(2);
        assertThat(pieces(booth)).isZero();
        assertThat(booth.game().piece().isResting()).isTrue();
        assertThat(booth.tap(START).pick("NEW BAG").run(2).game().piece().isResting())
                .isTrue();
    }

    @Test
    void undoGoesBackToTheFirstPieceAndForwardAgainWithTheSamePicture() {
        Booth booth = practising(new Booth().sized(128, 64));
        List<Long> scores = new ArrayList<>(List.of(0L));
        Bot bot = new Bot(booth.match(), 0, Pace.FULL);
        InputSource untilBackToBack = () -> {
            if (pieces(booth) == scores.size()) {
                scores.add(booth.game().stats().score());
            }
            return booth.game().stats().backToBacks() == 0 ? bot.nextInput() : Input.NONE;
        };
        booth.follow(untilBackToBack, 60 * SECOND);
        int last = pieces(booth);
        booth.tap(START).pick("UNDO").tap(RIGHT);
        Frame withChain = booth.picture();
        assertThat(booth.game().stats().backToBacks())
                .as("the back-to-backs on show")
                .isOne();
        booth.tap(LEFT);
        assertThat(booth.game().stats().backToBacks()).isZero();
        for (int piece = last - 1; piece >= 0; piece--) {
            assertThat(pieces(booth)).isEqualTo(piece);
            assertThat(booth.game().stats().score()).isEqualTo(scores.get(piece));
            booth.tap(LEFT);
        }
        assertThat(booth.game().field().stackHeight()).isZero();
        booth.press(RIGHT).run(last * 10 + SECOND).release(RIGHT);
        assertThat(pieces(booth)).isEqualTo(last);
        assertThat(booth.picture().looksLike(withChain)).isTrue();
    }

    @Test
    void topOutLeadsToUndoAndTheFieldLooksAsItDid() {
        Booth booth = practising(new Booth().sized(10, 20)).tap(HARD_DROP).run(SECOND);
        Frame afterOne = booth.picture();
        while (!booth.match().isOver()) {
            booth.tap(HARD_DROP).run(10);
        }
        booth.await("practice-menu").tap(ROTATE_CW).expect("practice-undo");
        while (pieces(booth) > 1) {
            booth.tap(LEFT);
        }
        assertThat(booth.tap(ROTATE_CW).expect("practice").picture().looksLike(afterOne))
                .isTrue();
        assertThat(pieces(booth.tap(HARD_DROP))).isEqualTo(2);
    }

    @Test
    void startKeptDownUndoesUntilItIsLetGo() {
        Booth booth = practising(new Booth());
        for (int piece = 0; piece < 4; piece++) {
            booth.tap(HARD_DROP).run(10);
        }
        booth.press(START).run(SECOND + 5).release(START).expect("practice");
        assertThat(pieces(booth)).isEqualTo(2);
    }

    @Test
    void sameBagDealsTheSamePiecesAndNewBagOthers() {
        Booth booth = practising(new Booth());
        String first = dealt(booth);
        assertThat(dealt(booth.tap(START).pick("SAME BAG"))).isEqualTo(first);
        String other = dealt(booth.tap(START).pick("NEW BAG"));
        assertThat(other).isNotEqualTo(first);
        assertThat(dealt(booth.tap(START).pick("SAME BAG"))).isEqualTo(other);
    }

    private static String dealt(Booth booth) {
        assertThat(booth.game().field().stackHeight()).isZero();
        StringBuilder letters = new StringBuilder();
        for (int piece = 0; piece < 8; piece++) {
            letters.append(booth.game().piece().piece().letter());
            booth.tap(HARD_DROP).run(10);
        }
        return letters.toString();
    }

    @Test
    void chordThatOpensTheMenuLeavesThePieceAndHoldAlone() {
        Booth booth = practising(Booth.with(Scheme.FOUR_BUTTON));
        long fresh = booth.match().hash();
        assertThat(openMenu(booth).match().hash()).isEqualTo(fresh);
    }

    @Test
    void hintIsAnOutlineAndThenThePressesThatFillIt() {
        Booth booth = practising(new Booth().sized(10, 20));
        Frame plain = booth.picture();
        Frame outlined = booth.tap(START).pick("HINT").run(SECOND).picture();
        Set<Integer> outline = new HashSet<>();
        for (int pixel = 15 * 10; pixel < 20 * 10; pixel++) {
            if (plain.get(pixel) != outlined.get(pixel)) {
                outline.add(pixel);
            }
        }
        Pupil pupil = new Pupil(booth);
        assertThat(pupil.sign()).isEmpty();

        pupil.placePiece();
        assertThat(outline)
                .hasSize(Piece.CELLS)
                .allMatch(pixel -> (booth.game().field().row(19 - pixel / 10) >> pixel % 10 & 1) == 1);
        booth.run(3 * SECOND);
        assertThat(pupil.sign()).as("the next piece has no hint").isEmpty();
    }

    /** With finesse on, a route that was not the shortest would never lock. */
    @ParameterizedTest
    @CsvSource({
        "KEYBOARD, PRO, true, ''",
        "STICK_FULL, NORMAL, true, ''",
        "STICK_AB, EASY, true, hard_drop",
        "FOUR_BUTTON, NORMAL, true, rotate_ccw|hard_drop",
        "FOUR_BUTTON, NORMAL, false, rotate_ccw|hard_drop|hold",
    })
    void whoeverFollowsTheSignsClearsLinesWithTheButtonsTheyHave(
            Scheme scheme, Profile profile, boolean holdChord, String lacking) {
        Booth booth = Booth.with(scheme).sized(10, 20);
        booth.profile = profile;
        booth.holdChord = holdChord;
        Pupil pupil = new Pupil(practising(booth, "FINESSE", "COACH"));
        for (int piece = 0; piece < 30; piece++) {
            assertThat(pupil.placePiece().split(" ", 0)).noneMatch(sign -> sign.matches(lacking + "|rotate_half"));
        }
        assertThat(booth.game().stats().lines()).isGreaterThan(3);
    }

    @Test
    void finesseSendsAPieceBackAndShowsTheShorterWayToTheSamePlace() {
        Booth booth = withFirstPiece(Piece.O, new Booth(), "FINESSE").tap(LEFT, LEFT, LEFT, HARD_DROP);
        assertThat(pieces(booth)).isZero();
        assertThat(new Pupil(booth).placePiece()).isEqualTo("left... right hard_drop");
        assertThat(booth.game().field().row(0)).isEqualTo(0b110);
    }

    @Test
    void pieceFromHoldIsSentBackStillOutOfHold() {
        Booth booth = withFirstPiece(Piece.O, new Booth(), "FINESSE").tap(HOLD);
        Piece second = booth.game().piece().piece();
        booth.tap(LEFT, RIGHT, HARD_DROP);
        assertThat(booth.game().piece().piece()).isSameAs(second);
        assertThat(booth.game().heldPiece()).isSameAs(Piece.O);
        assertThat(new Pupil(booth).placePiece()).isEqualTo("hard_drop");
    }

    @Test
    void finesseAsksOnlyForTurnsThatThePlayerHas() {
        Booth both = withFirstPiece(Piece.T, new Booth(), "FINESSE").tap(ROTATE_CW, ROTATE_CW, ROTATE_CW, HARD_DROP);
        assertThat(new Pupil(both).placePiece()).isEqualTo("rotate_ccw hard_drop");

        Booth four = withFirstPiece(Piece.T, Booth.with(Scheme.FOUR_BUTTON), "FINESSE");
        four.tap(ROTATE_CW, ROTATE_CW, ROTATE_CW)
                .press(SOFT_DROP)
                .run(2 * SECOND)
                .release(SOFT_DROP);
        assertThat(pieces(four.tap(SOFT_DROP))).isOne();

        Booth half = withFirstPiece(Piece.T, new Booth(), "FINESSE");
        assertThat(pieces(half.tap(ROTATE_CW, ROTATE_CW, HARD_DROP))).isOne();
        half.tap(START).pick("SAME BAG").tap(ROTATE_HALF).tap(START).pick("SAME BAG");
        assertThat(new Pupil(half.tap(ROTATE_CW, ROTATE_CW, HARD_DROP)).placePiece())
                .isEqualTo("rotate_half hard_drop");
    }

    @Test
    void panelWithNeitherStartNorChordOpensTheMenuWithALongTurn() {
        Booth booth = Booth.with(Scheme.STICK_AB);
        booth.switches.setWired(0, ROTATE_CCW, false);
        booth.on().menu("PRACTICE", "NORMAL").press(ROTATE_CW).run(2 * SECOND).expect("practice");
        booth.release(ROTATE_CW).run(1).press(ROTATE_CW).run(SECOND).expect("practice-menu");
        assertThat(booth.game().piece().facing()).isZero();
    }

    @Test
    void oneCreditPaysForTheVisitAndNoScoreOrReplayIsKept() {
        Booth booth = new Booth();
        booth.operator = Owners.charging(1);
        booth.on().tap(COIN, COIN).menu("PRACTICE", "NORMAL", "PLAY").playWell(10 * SECOND);
        assertThat(booth.game().stats().lines()).isPositive();
        booth.tap(START).pick("NEW BAG").tap(HARD_DROP, START).pick("QUIT").expect("title");
        booth.run(10 * SECOND);
        assertThat(booth.store.ledger().credits()).isOne();
        assertThat(booth.store.ledger().plays()).isOne();
        assertThat(booth.savedScores("practice", "normal")).isEmpty();
        assertThat(booth.disk.files().keySet()).noneMatch(name -> name.endsWith(".wkr"));
    }

    @Test
    void threeMinutesWithoutAPressEndTheVisitEvenIfTheStackTopsOutMeanwhile() {
        Booth booth = practising(new Booth(), "SPEED");
        booth.run(179 * SECOND).expect("practice-menu").run(SECOND).expect("title");
    }

    @Test
    void launchedByNameItPlaysAtOnceForEverAndAnInterruptionOpensTheMenu() throws BadInputException {
        Booth booth = new Booth().on();
        booth.flow.start(Modes.PRACTICE);
        booth.expect("practice").run(200 * SECOND).expect("practice");
        booth.flow.pause();
        booth.run(1).expect("practice-menu");
    }

    @ParameterizedTest
    @CsvSource({"FOUR_BUTTON, 8, 10", "STICK_AB, 16, 16", "STICK_FULL, 8, 32", "KEYBOARD, 64, 32"})
    void masherMeetsEveryScreenAndDrawsNothingOffThePanel(Scheme scheme, int width, int height) {
        Booth booth = Booth.with(scheme).sized(width, height);
        booth.mode = Modes.PRACTICE;
        booth.profile = Profile.values()[scheme.ordinal() % Profile.values().length];
        booth.on();
        List<Button> buttons = new ArrayList<>(scheme.buttons());
        buttons.removeAll(List.of(COIN, Button.SERVICE));
        Random random = new Random(scheme.ordinal());
        Set<String> seen = new HashSet<>();
        for (int move = 0; move < 6000; move++) {
            if (!booth.screen().startsWith("practice")) {
                booth.flow.shutdown();
                booth.release(ROTATE_CW).tap(ROTATE_CW).expect("practice-menu");
            }
            booth.flow.edge(Edge.of(0, buttons.get(random.nextInt(buttons.size())), random.nextInt(3) == 0));
            seen.add(booth.run(random.nextInt(12)).screen());
            Frame taller = new Frame(width, height + 1);
            booth.flow.draw(taller);
            for (int x = 0; x < width && booth.screen().startsWith("practice"); x++) {
                assertThat(taller.get(x, height)).isZero();
            }
        }
        assertThat(seen).contains("practice", "practice-menu", "practice-undo");
    }

    @Test
    void playHintsAndSendingBackAllocateNothing() {
        Booth booth = practising(new Booth().sized(64, 64), "SPEED", "FINESSE", "COACH");
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Frame frame = new Frame(booth.width, booth.height);
        // The first piece is sent back, and the second locks.
        Button[] buttons = {LEFT, RIGHT, HARD_DROP, HARD_DROP, HOLD, ROTATE_CW};
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 3; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < buttons.length * 2 * SECOND; tick++) {
                if (tick % (2 * SECOND) < 2) {
                    booth.flow.edge(Edge.of(0, buttons[tick / (2 * SECOND)], tick % 2 == 0));
                }
                booth.flow.tick();
                booth.flow.draw(frame);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
        assertThat(pieces(booth.expect("practice"))).isEqualTo(3);
    }
}
