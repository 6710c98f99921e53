package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.bot.Solver;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.render.MatchView;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.TargetMarker;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpenerFlowTest {
    private static Booth inOpener(Booth booth, String name) {
        return booth.on().menu("DRILLS", "OPENERS", name).await("play");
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

        assertThat(outline(booth.topOut().await("play"))).isEqualTo(full);
        assertThat(outline(succeed(booth).await("play"))).isZero();
        assertThat(queue(booth)).isEqualTo("ILOSZJT");
        assertThat(booth.store.note("drill", "TKI")).isEmpty();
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
        Frame before = booth.on().menu("DRILLS", "OPENERS").picture();
        inOpener(booth, "TKI");
        for (int step = 0; step < 3; step++) {
            succeed(booth).await("play");
        }
        assertThat(booth.store.worker().flush()).isTrue();

        assertThat(booth.on().menu("DRILLS", "OPENERS").picture().looksLike(before))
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
        Booth booth = new Booth().on().menu("DRILLS", "KICKS", "Tuck").await("play");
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
