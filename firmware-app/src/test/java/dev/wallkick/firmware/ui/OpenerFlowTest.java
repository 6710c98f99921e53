package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.bot.Solver;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.play.drill.Drills;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.render.MatchView;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.TargetMarker;
import dev.wallkick.firmware.visit.controls.PlayerControls;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OpenerFlowTest {
    private static Booth inOpener(Booth booth, String name) {
        return booth.on().menu("LEARN", "OPENERS", name).await("play");
    }

    private static Lesson lesson(Booth booth) {
        return booth.flow.round().lesson;
    }

    /** Plays the try that is in hand to its success, and waits for the next. */
    private static Booth succeed(Booth booth) {
        return booth.follow(lesson(booth).solution().demonstrate(booth.match()), 120 * SECOND)
                .expect("drill-solved")
                .run(2 * SECOND);
    }

    /** The green of TKI's first outline, at the left end of the I, over one breath. The piece moves so that its ghost is not there. */
    private static int outline(Booth booth) {
        booth.tap(Button.RIGHT, Button.RIGHT);
        int brightest = 0;
        for (int tick = 0; tick < SECOND; tick++) {
            brightest = Math.max(brightest, booth.run(1).picture().get(3, 19) >> 8 & 0xFF);
        }
        return brightest;
    }

    private static String queue(Booth booth) {
        Scenario scenario = booth.match().setup().scenario();
        return IntStream.range(0, scenario.pieceCount())
                .mapToObj(scenario::piece)
                .map(Piece::toString)
                .collect(Collectors.joining());
    }

    @Test
    void theOutlineFadesWithEachSuccessAndComesBackAfterAMiss() {
        Booth booth = inOpener(new Booth().sized(10, 20), "TKI");
        int full = outline(booth);
        int faint = outline(succeed(booth).await("play"));
        assertThat(faint).isBetween(1, full * 2 / 3);
        assertThat(outline(succeed(booth).await("play"))).isZero();

        assertThat(outline(booth.tap(Button.HARD_DROP).run(2 * SECOND))).isEqualTo(full);
        assertThat(outline(succeed(booth).await("play"))).isZero();
        assertThat(queue(booth)).isEqualTo("ILOSZJT");
        assertThat(booth.store.note("drill", "TKI")).isEmpty();
    }

    private static Booth start(Booth booth, Drill drill) throws BadInputException {
        booth.on().flow.start(drill);
        return booth.await("play");
    }

    /** Follows the solution until so many pieces are down, and the next has entered. */
    private static void build(Booth booth, int pieces) {
        InputSource teacher = lesson(booth).solution().demonstrate(booth.match());
        Game game = booth.game();
        while (game.stats().pieces() < pieces || !game.hasPiece()) {
            if (game.stats().pieces() < pieces) {
                InputFeed.drain(
                        teacher,
                        input -> booth.flow.edge(Edge.of(0, Booth.BUTTONS[Input.action(input)], Input.isPress(input))));
            } else {
                Stream.of(Booth.BUTTONS).forEach(booth::release);
            }
            booth.run(1);
        }
    }

    static List<Drill> openers() {
        return Drills.openers().stream()
                .flatMap(drill -> Stream.of(drill, drill.mirrored()))
                .filter(drill -> drill.givenSolution(Rules.STANDARD, Turns.BOTH_WAYS) != null)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("openers")
    void aWrongPieceComesBackAtOnceAtEveryTurnAndTheReplayStillHolds(Drill drill) throws BadInputException {
        Booth booth = start(new Booth().sized(10, 20), drill);
        Match match = booth.match();
        int danger = Themes.STANDARD.danger();
        for (int pieces = 0; pieces < drill.solution().size(); pieces++) {
            build(booth, pieces);
            int[] stack = booth.game().field().terrain();
            Piece piece = booth.game().piece().piece();
            // A piece that is dropped at the far wall from its own place.
            Button away = drill.solution().get(pieces).left() < 4 ? Button.RIGHT : Button.LEFT;
            booth.tap(away, away, away, away).press(Button.HARD_DROP).expect("play");

            assertThat(booth.match()).isSameAs(match);
            assertThat(booth.game().field().terrain()).isEqualTo(stack);
            assertThat(booth.game().piece().piece()).isSameAs(piece);
            Frame picture = booth.release(Button.HARD_DROP).run(2).picture();
            assertThat(IntStream.range(0, 200)
                            .filter(at -> picture.get(at % 10, at / 10) == danger)
                            .count())
                    .isPositive();
        }
        Round round = booth.flow.round();
        build(booth, drill.solution().size() - 1);
        Playback playback = new Playback(round.unsavedReplay());
        while (!playback.isFinished()) {
            InputFeed.drain(playback, playback.match()::apply);
            if (!playback.isFinished()) {
                playback.match().tick();
            }
        }
        assertThat(playback.match().hash()).isEqualTo(match.hash());
        succeed(booth);
    }

    @ParameterizedTest
    @MethodSource("openers")
    void wherePiecesAreDroppedAtRandomOnlyTheShapeGrowsAndTheTryNeverFails(Drill drill) throws BadInputException {
        Booth booth = start(new Booth().sized(10, 20), drill);
        Match match = booth.match();
        List<String> shape = drill.shape();
        Random random = new Random(1);
        for (int drop = 0; drop < 500 && !match.isOver(); drop++) {
            Button side = random.nextBoolean() ? Button.LEFT : Button.RIGHT;
            booth.tap(Stream.of(
                            Collections.nCopies(random.nextInt(2), Button.HOLD),
                            Collections.nCopies(random.nextInt(4), Button.ROTATE_CW),
                            Collections.nCopies(random.nextInt(6), side),
                            List.of(Button.HARD_DROP))
                    .flatMap(List::stream)
                    .toArray(Button[]::new));
            while (!match.game(0).hasPiece() && !match.isOver()) {
                booth.run(1);
            }
            for (int cell = 0; cell < 200 && match.game(0).stats().lines() == 0; cell++) {
                if (match.game(0).field().isFilled(cell % 10, cell / 10)) {
                    assertThat(shape.get(cell / 10).charAt(cell % 10))
                            .isEqualTo(Piece.of(match.game(0).field().cell(cell % 10, cell / 10))
                                    .toString()
                                    .charAt(0));
                }
            }
        }
        assertThat(match.game(0).stats().pieces()).isGreaterThan(1);
        assertThat(match.isOver()).isEqualTo(match.isCompleted());
    }

    @Test
    void anotherOrderThatBuildsTheShapeIsNoMistakeButAHoldThatRuinsItIs() throws BadInputException {
        Booth booth = start(new Booth(), Drills.openers().get(0));
        booth.tap(Button.HOLD, Button.ROTATE_CW, Button.LEFT, Button.LEFT, Button.LEFT, Button.LEFT, Button.HARD_DROP);
        assertThat(booth.game().stats().pieces()).isOne();

        start(booth, Drills.openers().get(1));
        build(booth, 5);
        booth.tap(Button.HOLD);
        assertThat(booth.game().piece().piece()).isSameAs(Piece.Z);
        assertThat(booth.game().canHold()).isTrue();
    }

    @Test
    void aDrillThatIsLeftToFailShowsNoTargetOnceThePlayerHasStrayed() {
        Frame[] strayed = new Frame[2];
        for (int helped = 0; helped < 2; helped++) {
            Booth booth =
                    new Booth().on().menu("LEARN", "SPINS", "Build a T-spin").await("play");
            if (helped == 1) {
                booth.tap(Button.START, Button.RIGHT, Button.ROTATE_CW)
                        .expect("drill-demo")
                        .await("play");
            }
            booth.tap(Button.ROTATE_CW, Button.RIGHT, Button.RIGHT, Button.RIGHT, Button.HARD_DROP);
            strayed[helped] = booth.run(SECOND / 2).expect("play").picture();
        }
        assertThat(strayed[1].looksLike(strayed[0])).isTrue();
    }

    @Test
    void theRightPlaceWithoutItsSpinComesBackAndTakingBackAllocatesNothing() throws BadInputException {
        Drill mini = DrillFormat.parse("mini", "goal: mini T-spin single\nsolution: T R 0 0\nboard:\n.XXXXXXXXX");
        Booth booth = start(new Booth(), mini);
        PlayerControls controls = booth.flow.round().controlsAt(0);
        Button[] plainDrop = {Button.ROTATE_CW, Button.LEFT, Button.LEFT, Button.LEFT, Button.LEFT, Button.HARD_DROP};
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = 0;
        for (int press = 0; press < 100 * plainDrop.length; press++) {
            before = press <= 2 * plainDrop.length ? threads.getCurrentThreadAllocatedBytes() : before;
            controls.edge(plainDrop[press % plainDrop.length], true);
            controls.edge(plainDrop[press % plainDrop.length], false);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1000);
        assertThat(booth.game().stats().pieces()).isZero();
        succeed(booth);
    }

    @Test
    void theShapeKeepsItsFullRowsAndMarksThePiecesThatClearThem() {
        assertThat(Drills.openers().get(0).shape())
                .containsExactly("LLtIIIISOO", "LtttZZSSOO", "L..ZZJS...", "...JJJ....");
    }

    @Test
    void thenComeOtherOrdersTheMirrorImageAndTheNextOpener() {
        Booth booth = inOpener(new Booth(), "TKI");
        List<String> queues = new ArrayList<>();
        while (lesson(booth).drill().name().equals("TKI")) {
            queues.add(queue(booth));
            succeed(booth).await("play");
        }

        assertThat(queues).hasSize(7).startsWith("ILOSZJT", "ILOSZJT", "ILOSZJT");
        assertThat(queues.subList(2, 7)).doesNotHaveDuplicates().element(3).isEqualTo("IJOZSLT");
        assertThat(lesson(booth).drill().name()).isEqualTo("MKO");
    }

    @Test
    void aPassIsRememberedThroughAPowerCutAndSkipsTheOutlinedSteps() {
        Booth booth = inOpener(new Booth().sized(10, 20), "TKI");
        Frame before = booth.on().menu("LEARN", "OPENERS").picture();
        inOpener(booth, "TKI");
        for (int step = 0; step < 3; step++) {
            succeed(booth).await("play");
        }
        assertThat(booth.store.worker().flush()).isTrue();

        assertThat(booth.on().menu("LEARN", "OPENERS").picture().looksLike(before))
                .isFalse();
        assertThat(outline(inOpener(booth, "TKI"))).isZero();
    }

    @Test
    void aDrillWithOnlyOneOrderPromisesNoOtherAndKeepsItsHalfTurnInTheMirror() throws BadInputException {
        Booth booth = new Booth().on();
        booth.flow.start(DrillFormat.parse("flip", "solution: L R 5 0\nboard:\nXXX....XXX\nXXXXX.XXXX\nXXXXX..XXX"));
        List<String> hints = new ArrayList<>();
        for (Lesson lesson = lesson(booth.await("play")); lesson != null; lesson = lesson.succeed()) {
            assertThat(lesson.solution()).isNotNull();
            hints.add(lesson.hint());
        }

        assertThat(hints).containsExactly("double", "Less help", "From memory", "Mirrored");
    }

    @Test
    void anOrdinaryDrillIsPassedByOneSuccess() {
        Booth booth = new Booth().on().menu("LEARN", "KICKS", "Tuck").await("play");
        Solver solver = new Solver(booth.match().setup(), Turns.BOTH_WAYS);
        solver.finish();
        booth.follow(solver.solution().demonstrate(booth.match()), 60 * SECOND).expect("drill-solved");

        assertThat(booth.store.note("drill", "Tuck")).isEqualTo("passed");
    }

    @Test
    void theDemonstrationHoldsWhereTheSolutionDoes() {
        Booth booth = inOpener(new Booth(), "MKO")
                .tap(Button.START, Button.RIGHT, Button.ROTATE_CW)
                .expect("drill-demo");
        Match demonstration = booth.match();
        booth.await("play");

        assertThat(demonstration.isCompleted()).isTrue();
    }

    @Test
    void fourButtonsWithNoHoldFinishEveryStepOfWhatTheyAreOffered() {
        Booth booth = Booth.with(Scheme.FOUR_BUTTON).sized(10, 20);
        booth.holdChord = false;
        inOpener(booth, "TKI");
        Set<String> played = new LinkedHashSet<>();
        while (!booth.screen().equals("results")) {
            played.add(lesson(booth.await("play")).drill().name());
            assertThat(lesson(booth).drill().needsHold()).isFalse();
            succeed(booth);
        }

        assertThat(played).containsExactly("TKI", "PCO", "Hachispin", "Gamushiro");
    }

    @Test
    void followingAndOutliningATryAllocatesNothing() {
        Booth booth = inOpener(new Booth(), "MKO");
        Match match = booth.match();
        InputSource teacher = lesson(booth).solution().demonstrate(match);
        TargetMarker marker = lesson(booth).newMarker();
        MatchView view = booth.flow.round().presenter.view;
        IntConsumer receiver = input -> {
            match.apply(input);
            marker.mark(view, match.game(0));
        };
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = 0;
        while (!match.isOver()) {
            // The first pieces load classes.
            before = match.game(0).stats().pieces() < 2 ? threads.getCurrentThreadAllocatedBytes() : before;
            InputFeed.drain(teacher, receiver);
            match.tick();
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1000);
        assertThat(match.isCompleted()).isTrue();
    }
}
