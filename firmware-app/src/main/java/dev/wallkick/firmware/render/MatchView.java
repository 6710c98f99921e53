package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Lights;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.canvas.Timer;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Palette;
import dev.wallkick.hal.Frame;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The picture of one match. It only reads the match, so no animation can delay the rules, and it never allocates. */
public final class MatchView {
    private static final int ENDING_TICKS = 100;

    private final Match match;
    private final SeatView[] seats;
    private final @Nullable Frame scenery;
    private final @Nullable Game unseatedRival;
    private final Lights lights;
    private final Attack[] attacks;
    private final Timer ending = new Timer();
    private boolean ended;
    private int ticks;

    /** The match's field must be of the layout's size. */
    public MatchView(Layout layout, LookSettings look, Match match) {
        int columns = match.setup().rules().width();
        int rows = match.setup().rules().height();
        if (columns != layout.columns() || rows != layout.rows()) {
            throw new IllegalArgumentException(
                    "a " + columns + "x" + rows + " field in a layout for " + layout.columns() + "x" + layout.rows());
        }
        this.match = match;
        Palette palette = new Palette(look, layout.mono());
        this.seats = new SeatView[Math.min(layout.fields(), match.players())];
        boolean framed = layout.seat(0).frame.exists() && !layout.mono();
        this.scenery = framed ? new Frame(layout.width(), layout.height()) : null;
        int grain = Math.max(1, layout.seat(0).cell / Canvas.BEVEL_FROM);
        this.lights = new Lights(look.effects() ? layout.width() : 0, layout.height(), grain, layout.mono());
        for (int player = 0; player < seats.length; player++) {
            PlayerStatus standing = new PlayerStatus(match, player);
            seats[player] = new SeatView(standing, layout.seat(player), palette, lights, scenery);
        }
        this.unseatedRival = match.players() > seats.length ? match.game(1) : null;
        this.attacks = new Attack[look.effects() && match.setup().mode().sendsGarbage() ? 2 : 0];
        Arrays.setAll(attacks, player -> new Attack(lights, layout, match.game(player), player, palette.theme()));
    }

    /** Reads the match's reports. Call it once after every {@link Match#apply} and {@link Match#tick}. */
    public void observe() {
        for (SeatView seat : seats) {
            seat.observe();
            seat.overlay.arrange();
        }
        for (Attack attack : attacks) {
            attack.observe();
        }
        if (match.isOver() && !ended) {
            ended = true;
            ending.start(ENDING_TICKS);
            for (int player = 0; player < seats.length; player++) {
                if (match.players() == 1 ? match.isCompleted() : match.winner() == player) {
                    seats[player].celebration.won();
                }
                if (match.players() == 2) {
                    seats[player].overlay.announce(match.setup().mode().outcome(match, player));
                }
            }
        }
    }

    /** Moves the animations on by one frame. Keep calling it after the match is over, so that the ending plays. */
    public void tick() {
        ticks = (ticks + 1) & Integer.MAX_VALUE;
        ending.tick();
        lights.begin();
        for (SeatView seat : seats) {
            seat.tick();
        }
        for (Attack attack : attacks) {
            attack.tick();
        }
        lights.settle();
    }

    /** Follows a match that has been put back or wound on. Every animation ends. */
    public void rewind() {
        ended = false;
        seats[0].forget();
        // The walls and the scenery catch up.
        for (int tick = 0; tick < ENDING_TICKS; tick++) {
            tick();
        }
    }

    /** Whether the match is over and its ending has played. */
    public boolean isSettled() {
        return ended && !ending.isRunning();
    }

    /** Paints the whole canvas. It changes no state, so it may be called at any time and as often as wanted. */
    public void draw(Canvas canvas) {
        draw(canvas, Colours.FULL);
    }

    /** With all but the words over the fields darkened to a share of {@link Colours#FULL}. */
    public void draw(Canvas canvas, int share) {
        canvas.startFrom(scenery);
        lights.draw(canvas);
        for (SeatView seat : seats) {
            if (lights.isLit()) {
                seat.drawMargins(canvas);
            }
            seat.draw(canvas, ticks, unseatedRival);
        }
        if (share < Colours.FULL && !canvas.mono()) {
            canvas.dim(share);
        }
        for (SeatView seat : seats) {
            seat.overlay.draw(canvas);
        }
    }

    /**
     * Shows the record to beat, and against the clock the pace against it.
     *
     * @param score the best score in the match's table, or 0 if it is empty
     * @param recordTicks that game's time, which is what counts against the clock
     */
    public void showRecord(long score, int recordTicks) {
        seats[0].standing.record = seats[0].standing.isTimed() ? recordTicks : score;
    }

    /** The record to beat, as the panel writes it, or null if there is none. */
    public @Nullable Text record(Text text) {
        return seats[0].standing.record > 0
                ? FigureWriter.write(text, Figure.BEST, seats[0].standing, Integer.MAX_VALUE)
                : null;
    }

    /** Whether the latest {@link #observe} saw the record fall. */
    public boolean sawRecordFall() {
        return seats[0].standing.recordFell;
    }

    /** Shows the games that a player has won. */
    public void showWins(int player, int wins) {
        if (player < seats.length) {
            seats[player].standing.wins = wins;
        } else {
            seats[0].standing.rivalWins = wins;
        }
    }

    /** Shows who plays on a field, where there is room. */
    public void showName(int player, String name) {
        if (player < seats.length) {
            seats[player].standing.name = name;
        }
    }

    /** Gives the first player's verdict, as a match for two does by itself. */
    public void announce() {
        seats[0].overlay.announce(match.setup().mode().outcome(match, 0));
    }

    /** What is written over a player's field. */
    public Overlay overlay(int player) {
        return seats[player].overlay;
    }

    /** The aids to learning in the first player's field. */
    public Coaching coaching() {
        return seats[0].coaching;
    }
}
