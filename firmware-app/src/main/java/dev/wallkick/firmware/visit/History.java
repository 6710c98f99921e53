package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.play.InputFeed;
import java.util.Arrays;

/**
 * A match for one that can be taken back to any of its pieces. It keeps every input, in chapters that each open with a
 * copy of the match, so going back replays at most one chapter. When all are full the oldest is written over. Only
 * {@link #begin} allocates.
 */
final class History {
    private static final int ENTRIES = 2048;

    /** An input, the lock that it causes, and a return to that lock. */
    private static final int MOST_ENTRIES_AT_ONCE = 3;

    /** Keeps a chapter quick to replay, however long the match has been left alone. */
    private static final int MOST_TICKS_IN_AN_ENTRY = 600;

    // An entry is one of these kinds, under its value.
    private static final int TICKS = 0;
    private static final int INPUT = 1;
    private static final int LOCK = 2;
    private static final int RESUME = 3;
    private static final int KIND_BITS = 2;
    private static final int KIND_MASK = (1 << KIND_BITS) - 1;

    private static final class Chapter {
        final Match opening;
        final int[] entries = new int[ENTRIES];
        int speed;
        int size;

        Chapter(MatchSetup setup) {
            opening = new Match(setup);
        }
    }

    private final Chapter[] chapters;
    private Match falling;
    private Match hanging;
    private int speed;

    // Chapters are numbered from the start of the match.
    private int first;
    private int last;
    private int soughtChapter;
    private int soughtSize;

    /** The two set-ups differ only in their handling: the first has gravity. A speed is a level, or 0 for no gravity. */
    History(MatchSetup withGravity, MatchSetup without, int speed, int chapterCount) {
        this.speed = speed;
        chapters = new Chapter[chapterCount];
        // A copy keeps the time on a lock timer only if it has one too.
        Arrays.setAll(chapters, index -> new Chapter(withGravity));
        begin(withGravity, without);
    }

    /** Forgets everything, for a new match on the same rules. */
    void begin(MatchSetup withGravity, MatchSetup without) {
        falling = new Match(withGravity);
        hanging = new Match(without);
        first = 0;
        falling.game(0).useLevel(Math.max(1, speed));
        open(0);
    }

    /** Another object once gravity has been switched. */
    Match match() {
        return speed > 0 ? falling : hanging;
    }

    int speed() {
        return speed;
    }

    void setSpeed(int level) {
        makeRoom();
        add(RESUME, level);
        resume(level);
    }

    void apply(int input) {
        makeRoom();
        add(INPUT, input);
        match().apply(input);
    }

    void tick() {
        makeRoom();
        Chapter chapter = chapter(last);
        int latest = chapter.size == 0 ? INPUT : chapter.entries[chapter.size - 1];
        if ((latest & KIND_MASK) == TICKS && latest >> KIND_BITS < MOST_TICKS_IN_AN_ENTRY) {
            chapter.entries[chapter.size - 1] += 1 << KIND_BITS;
        } else {
            add(TICKS, 1);
        }
        match().tick();
    }

    /** Must follow the input or tick in which a piece locked. */
    void noteLock() {
        add(LOCK, 0);
    }

    /** The fewest pieces that {@link #seek} can leave. */
    int earliest() {
        return first == 0 ? 0 : pieces(chapter(first).opening) + 1;
    }

    /**
     * Puts the match where it was with so many pieces locked, the next just entered and no button down. What came after
     * can still be sought, until {@link #playOn}, which must come before any further input or tick.
     */
    void seek(int pieces) {
        int wanted = speed;
        soughtChapter = last;
        while (soughtChapter > first && pieces(chapter(soughtChapter).opening) >= pieces) {
            soughtChapter--;
        }
        Chapter chapter = chapter(soughtChapter);
        speed = chapter.speed;
        match().copyFrom(chapter.opening);
        boolean found = pieces == 0;
        for (soughtSize = 0; soughtSize < chapter.size && !found; soughtSize++) {
            int value = chapter.entries[soughtSize] >> KIND_BITS;
            switch (chapter.entries[soughtSize] & KIND_MASK) {
                case TICKS -> pass(value);
                case INPUT -> match().apply(value);
                case RESUME -> resume(value);
                default -> found = pieces(match()) >= pieces;
            }
        }
        resume(wanted);
    }

    /** Forgets what came after the place that was sought. */
    void playOn() {
        last = soughtChapter;
        chapter(last).size = soughtSize;
        add(RESUME, speed);
    }

    private void pass(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            match().tick();
        }
    }

    private void resume(int level) {
        Match before = match();
        speed = level;
        if (!match().equals(before)) {
            match().copyFrom(before);
        }
        match().game(0).useLevel(Math.max(1, level));
        InputFeed.awaitPiece(match());
    }

    private void makeRoom() {
        if (chapter(last).size > ENTRIES - MOST_ENTRIES_AT_ONCE) {
            open(last + 1);
        }
    }

    private void open(int number) {
        last = number;
        first = Math.max(first, last - chapters.length + 1);
        Chapter chapter = chapter(last);
        chapter.opening.copyFrom(match());
        chapter.speed = speed;
        chapter.size = 0;
    }

    private void add(int kind, int value) {
        Chapter chapter = chapter(last);
        chapter.entries[chapter.size++] = value << KIND_BITS | kind;
    }

    private Chapter chapter(int number) {
        return chapters[number % chapters.length];
    }

    private static int pieces(Match match) {
        return match.game(0).stats().pieces();
    }
}
