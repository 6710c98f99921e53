package dev.wallkick.firmware.cabinet;

import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.ui.Flow;
import dev.wallkick.firmware.web.Scoreboard;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.input.Inputs;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The frame thread's work. It owns all game state, allocates nothing in play and waits for nothing but time. */
final class FrameLoop {
    /** With a tick to spare, so that a late wake drops none. */
    private static final int TICKS_PUT_OFF_ASLEEP = Metronome.MAX_CATCH_UP - 2;

    private final Clock clock;
    private final Inputs inputs;
    private final Flow flow;
    private final Sound sound;
    private final Output main;
    private final @Nullable Output second;
    private final @Nullable Scoreboard scoreboard;
    private final Metronome metronome;
    private final AtomicLong ticks = new AtomicLong();
    private boolean stale = true;

    FrameLoop(
            Clock clock,
            Inputs inputs,
            Flow flow,
            Sound sound,
            Output main,
            @Nullable Output second,
            @Nullable Scoreboard scoreboard) {
        this.scoreboard = scoreboard;
        this.clock = clock;
        this.inputs = inputs;
        this.flow = flow;
        this.sound = sound;
        this.main = main;
        this.second = second;
        this.metronome = new Metronome(clock.nanos());
    }

    /** Any thread may ask. */
    long ticks() {
        return ticks.get();
    }

    /** A press between ticks is applied and drawn at once, which saves half a frame of lag on average. */
    void step() {
        for (int edge = inputs.nextEdge(); edge != Edge.NONE; edge = inputs.nextEdge()) {
            flow.edge(edge);
            stale = true;
        }
        int due = metronome.takeDue(clock.nanos());
        for (int tick = 0; tick < due; tick++) {
            flow.tick();
            sound.tick();
        }
        if (stale || due > 0) {
            draw();
            ticks.addAndGet(due);
        }
    }

    void skip(long count) {
        for (long tick = 0; tick < count; tick++) {
            flow.tick();
        }
        sound.silence();
        ticks.addAndGet(count);
    }

    /** Returns at the next tick, or sooner on an edge. While the panel is dark, ticks run a few at a time. */
    void sleep() {
        clock.sleepUntil(metronome.dueAfter(flow.isAsleep() ? TICKS_PUT_OFF_ASLEEP : 0));
    }

    /** Has the next step draw even if no time has passed. */
    void markStale() {
        stale = true;
    }

    private void draw() {
        stale = false;
        flow.draw(main.canvas().frame());
        main.offer();
        if (second != null) {
            flow.drawSecond(second.canvas(), second.brightness());
            second.offer();
        }
        if (scoreboard != null) {
            flow.tell(scoreboard.liveGame);
        }
    }
}
