package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Outcome;
import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.render.Message.Kind;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Icon;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The one owner of what is written over a field. Messages take turns and are drawn last, so each shows whole or not at
 * all. In play they keep clear of the piece, its ghost and the stack: they step aside once, and then give way for good.
 * Where the field is narrow they borrow the score's place, a line at a time.
 */
public final class Overlay extends SeatPainter {
    static final int WIDE_FIELD = Font.digitsWidth(7);
    private static final int TICKS_PER_LINE = 32;
    private static final int FADE_TICKS = 12;
    private static final int ROWS_BELOW_TOP = 4;

    /** Words light a row only twice in this time, which leaves an effect the third flash that is allowed. */
    private static final int RESTED_TICKS = 75;

    private static final int VERDICT_DELAY = 15;
    private static final int LAST_WORD_TICKS = 45;
    private static final Icon CUP =
            Icon.of("########", "#.####.#", "#.####.#", ".######.", "..####..", "...##...", "...##...", ".######.");
    private static final Icon SKULL =
            Icon.of(".######.", "########", "#..##..#", "#..##..#", "########", ".##..##.", ".######.", ".#.##.#.");
    private static final Icon HOURGLASS =
            Icon.of("########", ".#....#.", "..#..#..", "...##...", "...##...", "..####..", ".######.", "########");
    private static final Icon EQUALS = Icon.of("######", "######", "......", "......", "######", "######");

    private final Message[] messages = new Message[Kind.values().length];
    private final Box field;
    /** The score's place, if words borrow it. */
    private final Box headline;

    /** For each row of pixels, the ticks on which words last lit up there, and the time before. */
    private final int[] lastLit;

    private final int[] litBefore;
    private int ticks = RESTED_TICKS;
    private @Nullable Message front;

    Overlay(SeatPainter owner) {
        super(owner);
        field = seat.field;
        lastLit = new int[field.bottom()];
        litBefore = new int[field.bottom()];
        Box score = seat.headlineOnTop && field.width() < WIDE_FIELD ? seat.headline.value() : Box.NONE;
        // Two players' words stand side by side, and must not read as one.
        int margin = score.width() > WIDE_FIELD ? 2 * (standing.match.players() - 1) : 0;
        headline = score.narrowed(margin);
        for (Kind kind : Kind.values()) {
            messages[kind.ordinal()] =
                    new Message(kind, kind == Kind.FOOTNOTE ? seat.area.width() : isStill(kind) ? 0 : room());
        }
    }

    /** Queues an empty message, to be filled in at once: {@code say(LEVEL).line("LEVEL ", 7, rgb).or(icon, rgb)}. */
    public Message say(Kind kind) {
        return messages[kind.ordinal()].begin();
    }

    public void drop(Kind kind) {
        messages[kind.ordinal()].live = false;
        arrange();
    }

    void dropNews() {
        for (Message message : messages) {
            message.live &= message.kind == Kind.COUNT || message.kind == Kind.FOOTNOTE;
        }
    }

    /** How wide a line can be in play, for choosing between a long word and a short one. */
    public int room() {
        return headline.exists() ? headline.width() : fieldRoom();
    }

    /** The feat that ended the game has its moment first. */
    void announce(Outcome outcome) {
        boolean won = outcome == Outcome.WIN || outcome == Outcome.WELL_DONE;
        int prize = outcome == Outcome.WIN ? theme.player(standing.player) : theme.highlight();
        int rgb = won ? prize : outcome == Outcome.LOSE ? theme.danger() : theme.text();
        Icon icon = won ? CUP : outcome == Outcome.DRAW ? EQUALS : outcome == Outcome.TIME_UP ? HOURGLASS : SKULL;
        int delay = messages[Kind.FEAT.ordinal()].live ? LAST_WORD_TICKS : VERDICT_DELAY;
        say(Kind.BANNER).line(outcome.words, rgb).or(icon, rgb).after(delay);
    }

    void tick() {
        ticks++;
        for (Message message : messages) {
            if (message.isShowing()) {
                message.live = isStill(message.kind) || ++message.age < lifetime(message);
            } else if (message.live) {
                message.live = ++message.waited <= message.kind.patience || isStill(message.kind);
            }
        }
        Message points = messages[Kind.POINTS.ordinal()];
        if (points.isShowing() && points.age == Message.RISE_TICKS + 1) {
            points.live = lightUp(points.top, points.height);
        }
        arrange();
    }

    /** Decides what shows, and where. It follows every tick and move, and is for a screen over a match that stands. */
    public void arrange() {
        Message next = front != null && front.isShowing() ? front : null;
        for (Message message : messages) {
            if (isDue(message) && message.kind != Kind.FOOTNOTE && message.kind != Kind.POINTS) {
                next = next == null || goesBefore(message, next) ? message : next;
            }
        }
        if (front != null && front != next && front.isShowing()) {
            // News that a feat has cut short comes back, if it was too brief to read.
            front.live = next != null && next.kind == Kind.FEAT && front.age < TICKS_PER_LINE;
            front.age = -1;
        }
        front = next != null && place(next) ? next : null;
        placeFootnote(messages[Kind.FOOTNOTE.ordinal()]);
        placePoints(messages[Kind.POINTS.ordinal()]);
    }

    /** Whether words have taken the place of that figure. */
    public boolean covers(Box figure) {
        return coversFigures() || (coversHeadline() && figure.holds(headline));
    }

    /** Whether there are words anywhere, to which lesser signs give way. */
    boolean isShowing() {
        return front != null || messages[Kind.POINTS.ordinal()].isShowing();
    }

    boolean coversHeadline() {
        return front != null && isInHeadline(front);
    }

    /** Whether a banner is wider than the field, and would cut through what stands beside it. */
    boolean coversFigures() {
        return front != null && isStill(front.kind) && front.width > field.width();
    }

    /** Where signs of that height, which give way to words, are clear of the play: nearest to a row, or else -1. */
    int freeTop(int wanted, int height) {
        for (int step = 0; step < 2 * field.height(); step++) {
            int top = wanted + (step % 2 == 0 ? step : -step) / 2;
            if (top > field.top() && isClear(top, height)) {
                return top;
            }
        }
        return -1;
    }

    void draw(Canvas canvas) {
        for (Message message : messages) {
            if (!message.isShowing()) {
                continue;
            }
            int left = canvas.mono() ? FADE_TICKS : Math.min(FADE_TICKS, lifetime(message) - message.age);
            int share = left * Colours.FULL / FADE_TICKS;
            if (isInHeadline(message)) {
                canvas.fill(message.left, message.top, message.width, message.height, Colours.BLACK);
                int line = Math.min(message.count - 1, message.age / TICKS_PER_LINE);
                message.drawLine(canvas, line, message.top, message.height, share);
                continue;
            }
            // The margin keeps a spark from joining two letters. It stops at the walls, or else crosses the seat.
            boolean wide = message.width > field.width();
            int from = wide ? seat.area.left() : Math.max(field.left(), message.left - 1);
            int to = wide ? seat.area.right() : Math.min(field.right(), message.left + message.width + 1);
            canvas.fill(from, message.top - 1, to - from, message.height + 2, Colours.BLACK);
            message.draw(canvas, share);
        }
    }

    /** Urgent words and feats cut in. Others wait for what is on show, and go in the order in which they came. */
    private static boolean goesBefore(Message message, Message other) {
        boolean urgent = message.kind.compareTo(Kind.FEAT) <= 0 || other.kind.compareTo(Kind.FEAT) <= 0;
        return urgent ? message.kind.compareTo(other.kind) < 0 : !other.isShowing() && message.waited > other.waited;
    }

    private boolean place(Message message) {
        if (isInHeadline(message)) {
            message.left = headline.left();
            message.width = headline.width();
            message.height = headline.height();
            return show(message, headline.top());
        } else if (isStill(message.kind)) {
            int tallest = field.height() / (message.kind == Kind.COUNT ? 2 : 4) + 1;
            int rows = field.height() - (messages[Kind.FOOTNOTE.ordinal()].live ? Font.LINE : 0);
            return measureStill(message, tallest)
                    && show(message, field.top() + Math.max(0, (rows - message.height) / 2));
        } else if (message.isShowing() && isClear(message.top, message.height)) {
            return true;
        }
        boolean mayMove = !message.isShowing() || message.moves++ == 0;
        if (mayMove && (findRoom(message, field.width() / 4) || findRoom(message, Font.HEIGHT))) {
            return true;
        }
        message.live = !message.isShowing() && measure(message, fieldRoom(), Font.HEIGHT);
        return false;
    }

    /** It stands just under where pieces enter, if it can. */
    private boolean findRoom(Message message, int tallest) {
        int wanted = field.top() + ROWS_BELOW_TOP * grid.cell() + 1;
        // Words that moved to just under a falling piece would have to move again at once.
        int top = measure(message, fieldRoom(), tallest)
                ? freeTop(message.isShowing() ? field.top() : wanted, message.height)
                : -1;
        boolean allowed = top >= 0 && !(message.isShowing() && top > message.top);
        return allowed && lightUp(top, message.height) && show(message, top);
    }

    /** Counts a flash in those rows, unless that would be one too many. */
    private boolean lightUp(int top, int height) {
        for (int y = top; y < top + height; y++) {
            if (ticks - litBefore[y] < RESTED_TICKS) {
                return false;
            }
        }
        System.arraycopy(lastLit, top, litBefore, top, height);
        Arrays.fill(lastLit, top, top + height, ticks);
        return true;
    }

    private void placeFootnote(Message message) {
        if (isDue(message)) {
            boolean fits = measureStill(message, field.height() / 8);
            int top = (message.width > field.width() ? seat.area : field).bottom() - message.height - 1;
            showIf(fits && avoidsFront(top, message.height), message, top);
        }
    }

    /** They spring from the stack, as far as there is room, and then stand still. */
    private void placePoints(Message message) {
        if (!isDue(message)) {
            return;
        }
        boolean fits = measure(message, fieldRoom(), field.width() / 5);
        int top = message.isShowing() ? message.top : stackTop() - message.height - 1;
        while (top > field.top() && !message.isShowing() && !isClear(top, message.height)) {
            top--;
        }
        for (; message.moves < Math.min(message.age, Message.RISE_TICKS) * grid.cell() / 3; message.moves++) {
            top -= isFree(top - 1, message.height) ? 1 : 0;
        }
        showIf(fits && isFree(top, message.height), message, top);
    }

    private boolean isFree(int top, int height) {
        return top > field.top() && isClear(top, height) && avoidsFront(top, height);
    }

    private boolean avoidsFront(int top, int height) {
        return front == null || !meet(top, height, front.top, front.top + front.height);
    }

    private static void showIf(boolean fits, Message message, int top) {
        message.live = fits ? show(message, top) : !message.isShowing();
    }

    /** A narrow field lends the words the rest of its seat, short of the other player's. */
    private boolean measureStill(Message message, int tallest) {
        int across = seat.area.width() - 2 * (standing.match.players() - 1);
        boolean inField = message.fits(field.width()) || !message.fits(across) || seat.area.height() <= 2 * Font.LINE;
        return inField
                ? measure(message, message.fits(field.width() - 2) ? field.width() - 2 : field.width(), tallest)
                : measure(message, across, Font.HEIGHT);
    }

    private boolean measure(Message message, int room, int tallest) {
        boolean fits = message.measure(room, tallest);
        int centred = field.left() + (field.width() - message.width) / 2;
        message.left = Math.max(seat.area.left(), Math.min(seat.area.right() - message.width, centred));
        return fits;
    }

    private static boolean show(Message message, int top) {
        message.top = top;
        message.age = Math.max(0, message.age);
        return true;
    }

    private boolean isClear(int top, int height) {
        if (top + height >= stackTop()) {
            return false;
        } else if (!game.hasPiece()) {
            return true;
        }
        // A turning piece sweeps all of its box.
        ActivePiece piece = game.piece();
        int above = grid.top(piece.y() + piece.piece().boxSize() - 1);
        int below = grid.top(piece.y() - 1);
        int drop = piece.dropRoom() * grid.cell();
        return !meet(top, height, above, below) && !meet(top, height, above + drop, below + drop);
    }

    /** With the rows that have just cleared, which are still seen to go. */
    private int stackTop() {
        return grid.top(game.field().stackHeight() + game.lastLock().lines() - 1);
    }

    private static boolean meet(int top, int height, int otherTop, int otherBottom) {
        return top <= otherBottom && top + height >= otherTop;
    }

    private int lifetime(Message message) {
        return isInHeadline(message)
                ? Math.max(message.kind.ticks * 2 / 3, message.count * TICKS_PER_LINE + FADE_TICKS)
                : Math.max(message.kind.ticks, message.scrollTicks());
    }

    private boolean isInHeadline(Message message) {
        return !isStill(message.kind) && message.kind != Kind.POINTS && message.fits(headline.width());
    }

    private int fieldRoom() {
        return field.width() > WIDE_FIELD + 1 ? field.width() - 2 : field.width();
    }

    private static boolean isDue(Message message) {
        return message.live && message.waited >= 0;
    }

    private static boolean isStill(Kind kind) {
        return kind.ticks == Integer.MAX_VALUE;
    }
}
