package dev.wallkick.firmware.ui.tournament;

import static dev.wallkick.firmware.ui.screen.Screen.SECOND;

import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.ui.widget.FactSheet;
import dev.wallkick.firmware.ui.widget.NameSigns;
import dev.wallkick.firmware.ui.widget.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a tournament stands. A knockout is a tree, on as many leaves as the panel needs, or with no room for one a bout to a
 * leaf. Winner stays on is a list of wins.
 */
public final class Bracket {
    /** A name, and the line that leads on from it. */
    private static final int COLUMN = 16;

    private static final int WIDEST_COLUMN = 26;
    private static final int LINK = 3;
    private static final int LEAF_TICKS = 5 * SECOND;

    private final Page page;
    private final Tournament tournament;
    private final Bout[] bouts;
    private final int rounds;

    /** How many rounds a leaf has room for. */
    private final int depth;

    /** Whether the final's two halves face each other on one leaf. */
    private final boolean facing;

    private Bracket(Page page, Tournament tournament) {
        this.page = page;
        this.tournament = tournament;
        bouts = tournament.bouts().toArray(new Bout[0]);
        rounds = 1 + tournament.bouts().stream().mapToInt(Bout::round).max().orElse(0);
        int most = 0;
        while ((2 << most) * Font.LINE <= NameSigns.room(page) - Font.LINE
                && (most + 2) * COLUMN - LINK <= page.width()) {
            most++;
        }
        depth = Math.min(most, rounds);
        facing = depth == rounds - 1 && 2 * rounds * COLUMN <= page.width();
    }

    public static Booklet of(Page page, Tournament tournament) {
        Booklet leaves = new Booklet(page);
        Bracket bracket = new Bracket(page, tournament);
        if (tournament.format() == Tournament.Format.STAY_ON) {
            bracket.addWins(leaves);
        } else if (bracket.depth < 2) {
            bracket.addBouts(leaves);
        } else {
            bracket.addTrees(leaves, null);
        }
        return leaves;
    }

    /** Adds what matters to the two who are called, if it can be taken in at a glance. */
    static void addPartWithNext(Booklet leaves, Page page, Tournament tournament) {
        Bracket bracket = new Bracket(page, tournament);
        if (tournament.format() == Tournament.Format.KNOCKOUT && bracket.depth >= 2) {
            bracket.addTrees(leaves, tournament.next());
        } else if (tournament.format() == Tournament.Format.STAY_ON && page.isRoomy()) {
            bracket.addWins(leaves);
        }
    }

    static String orUnknown(String name) {
        return name.isEmpty() ? "?" : name;
    }

    private void addWins(Booklet leaves) {
        List<String> names = tournament.byWins();
        if (page.width() >= Page.WIDE) {
            FactSheet.addTo(
                    leaves,
                    "WINS",
                    names.stream()
                            .map(name -> new Fact(name, tournament.wins(name)))
                            .toList());
            return;
        }
        Theme theme = page.theme();
        for (String name : names) {
            String wins = Integer.toString(tournament.wins(name));
            leaves.add(2 * SECOND, ticks -> NameSigns.signed(page, wins, theme.highlight(), name, theme.text(), ticks));
        }
    }

    private void addBouts(Booklet leaves) {
        for (Bout bout : bouts) {
            if (!bout.first().isEmpty() || !bout.second().isEmpty()) {
                String first = orUnknown(bout.first());
                String second = orUnknown(bout.second());
                leaves.add(
                        2 * SECOND,
                        ticks -> NameSigns.pair(page, first, inkOf(bout, 0), second, inkOf(bout, 1), ticks));
            }
        }
    }

    /** The earliest rounds come first. If a bout is given, only the tree that holds it is added. */
    private void addTrees(Booklet leaves, @Nullable Bout only) {
        if (facing) {
            leaves.add(2 * LEAF_TICKS, this::drawFacing);
            return;
        }
        for (int below = rounds; below > 0; below -= depth) {
            int top = Math.max(0, below - depth);
            int levels = Math.max(2, below - top);
            for (int slot = 0; slot < 1 << top; slot++) {
                Bout root = at(top, slot);
                boolean wanted = only == null
                        || (only.round() >= top && only.round() < below && only.slot() >> (only.round() - top) == slot);
                if (root != null && wanted) {
                    String heading = top == 0 ? "TO THE CUP" : (top == 1 ? "HALF " : "PART ") + (slot + 1);
                    leaves.add(LEAF_TICKS, ticks -> drawTree(root, levels, heading));
                }
            }
        }
    }

    private void drawTree(Bout root, int levels, String heading) {
        int column = Math.min(WIDEST_COLUMN, (page.width() + LINK) / (levels + 1));
        int left = (page.width() + LINK - column * (levels + 1)) / 2 + levels * column;
        int middle = drawHeading(heading, levels);
        Bout next = at(root.round() - 1, root.slot() / 2);
        int ink = next == null ? page.theme().highlight() : inkOf(next, root.slot() % 2);
        drawName(root.winner(), left, middle, column, ink);
        drawBout(root, levels, left, middle, column, 1, pitch(levels) << levels);
    }

    private void drawFacing(int ticks) {
        int column = Math.min(WIDEST_COLUMN, page.width() / (2 * rounds));
        int middle = drawHeading("KNOCKOUT", depth);
        Bout last = bouts[bouts.length - 1];
        for (int side = 0; side < 2; side++) {
            int left = page.width() / 2 + (side == 0 ? 1 - column : 2);
            drawName(side == 0 ? last.first() : last.second(), left, middle, column, inkOf(last, side));
            Bout half = at(1, side);
            if (half != null) {
                drawBout(half, depth, left, middle, column, 1 - 2 * side, pitch(depth) << depth);
            }
        }
        page.line("V", middle - Font.LINE - 3, page.theme().dim(), 0);
    }

    /** Returns the middle row of the tree under it. */
    private int drawHeading(String heading, int levels) {
        page.heading(heading, 0, Font.HEIGHT, page.theme().accent(), 0);
        return Font.LINE + (NameSigns.room(page) - Font.LINE) / 2 - (pitch(levels) == Font.LINE ? 0 : 1) + 1;
    }

    private int pitch(int levels) {
        return Math.min(2 * Font.LINE, (NameSigns.room(page) - Font.LINE) >> levels);
    }

    /**
     * Draws a bout's two names and all that led to them, beside the place of its winner.
     *
     * @param way 1 if the rounds go from left to right, or -1
     * @param rows the height of all that
     */
    private void drawBout(Bout bout, int levels, int winnerLeft, int middle, int column, int way, int rows) {
        int left = winnerLeft - way * column;
        int link = way > 0 ? winnerLeft - LINK + 1 : left - LINK + 1;
        int upper = middle - rows / 4;
        int lower = upper + rows / 2;
        int ink = isNext(bout) ? page.theme().text() : page.theme().dim();
        page.fill(link, upper, 1, lower - upper + 1, ink);
        page.fill(link + way, middle, 1, 1, ink);
        for (int side = 0; side < 2; side++) {
            int row = side == 0 ? upper : lower;
            drawName(side == 0 ? bout.first() : bout.second(), left, row, column, inkOf(bout, side));
            Bout before = at(bout.round() + 1, 2 * bout.slot() + side);
            if (before != null && levels > 1) {
                drawBout(before, levels - 1, left, row, column, way, rows / 2);
            }
        }
    }

    /** A place that no one has reached is a line to write on. */
    private void drawName(String name, int left, int middle, int column, int ink) {
        if (name.isEmpty()) {
            page.fill(left, middle, column - LINK, 1, page.theme().dim());
        } else {
            // A wide name takes the gaps at its sides too.
            int width = Font.fits(name, column - LINK) ? column - LINK : column - 1;
            int from = Math.max(0, Math.min(page.width() - width, left - (width - column + LINK) / 2));
            NameSigns.across(page, name, from, middle - Font.HEIGHT / 2, width, Font.HEIGHT, ink);
        }
    }

    private int inkOf(Bout bout, int side) {
        Theme theme = page.theme();
        if (bout.winner().isEmpty()) {
            // With no tree to part them, two names need two colours.
            return isNext(bout) || depth < 2 ? theme.player(side) : theme.text();
        }
        return bout.winner().equals(side == 0 ? bout.first() : bout.second()) ? theme.good() : theme.dim();
    }

    private boolean isNext(Bout bout) {
        Bout next = tournament.next();
        return next != null && next.round() == bout.round() && next.slot() == bout.slot();
    }

    private @Nullable Bout at(int round, int slot) {
        for (Bout bout : bouts) {
            if (bout.round() == round && bout.slot() == slot) {
                return bout;
            }
        }
        return null;
    }
}
