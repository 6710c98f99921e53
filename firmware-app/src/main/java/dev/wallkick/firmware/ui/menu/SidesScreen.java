package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Numeral;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Picture;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.controls.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * Lets two people set up a game at the same time, each with a ring of cards on their own half of the panel. Accepting a
 * profile makes a side ready. The game starts when both are, soon after only one is, or at once on Start.
 */
public final class SidesScreen extends Screen {
    private static final int PATIENCE = 8 * SECOND;
    private static final int MAX_CELL = 3;
    private static final int MAX_GAP = 4;
    private static final List<Integer> HANDICAPS = List.of(100, 150, 200, 25, 50);
    private static final Profile[] PROFILES = Profile.values();
    private static final Sprite SENDS =
            new Sprite("...ZZ.../..ZZZZ../.ZZZZZZ./...ZZ.../...ZZ.../......../=====.==/=====.==");
    private static final Sprite SWAP =
            new Sprite(".....I../IIIIIII./IIIIIII./.....I../..L...../.LLLLLLL/.LLLLLLL/..L.....");

    private enum Item {
        EASY,
        NORMAL,
        PRO,
        NAME,
        SENDS,
        GAME,
        FIRST_TO,
        SWAP;

        boolean isProfile() {
            return ordinal() < PROFILES.length;
        }
    }

    private final ObjIntConsumer<Selection> askName;
    private final Runnable back;
    private final boolean[] ready = new boolean[2];
    private final Item[] items = new Item[2];
    private final Card[] cards = new Card[2];
    private final int[] shownAt = new int[2];
    private Selection selection;

    /** The name is asked for a seat, and with all that has been chosen so far. */
    public SidesScreen(ScreenContext context, Selection selection, ObjIntConsumer<Selection> askName, Runnable back) {
        super(context, "menu-profile");
        this.selection = selection;
        patience = MENU_TIMEOUT;
        this.askName = askName;
        this.back = back;
        turnToProfile(0);
        turnToProfile(1);
        layCards();
    }

    @Override
    public void key(int seat, MenuKey key) {
        click(key);
        boolean wasReady = ready[seat];
        ready[seat] = key == MenuKey.ACCEPT && items[seat].isProfile();
        shownAt[seat] = age();
        if (key.isChoosing()) {
            turn(seat, key.step());
        } else if (key == MenuKey.START || (ready[0] && ready[1])) {
            go.game(selection);
        } else if (key == MenuKey.ACCEPT) {
            change(seat);
        } else if (!items[seat].isProfile()) {
            turnToProfile(seat);
        } else if (!wasReady) {
            back.run();
        }
        layCards();
    }

    private List<Item> ring() {
        List<Item> ring = new ArrayList<>(List.of(Item.values()));
        if (!selection.mode().sendsGarbage()) {
            ring.remove(Item.SENDS);
        }
        if (!selection.isModern()) {
            ring.removeAll(List.of(Item.EASY, Item.PRO));
        }
        return ring;
    }

    private void turn(int seat, int step) {
        items[seat] = following(ring(), items[seat], step);
        if (items[seat].isProfile() && selection.isModern()) {
            selection = selection.withProfileAt(seat, PROFILES[items[seat].ordinal()]);
        }
    }

    private void turnToProfile(int seat) {
        items[seat] = Item.values()[selection.profileOf(seat).ordinal()];
    }

    private void change(int seat) {
        switch (items[seat]) {
            case NAME -> askName.accept(selection, seat);
            case SENDS ->
                selection = selection.withHandicapAt(seat, following(HANDICAPS, selection.handicapOf(seat), 1));
            case GAME -> changeForBoth(selection.with(following(offered.forTwo(), selection.mode(), 1)), seat);
            case FIRST_TO ->
                changeForBoth(selection.withFirstTo(selection.firstTo() % Selection.LONGEST_MATCH + 1), seat);
            case SWAP -> {
                changeForBoth(selection.swapped(), seat);
                turnToProfile(seat);
            }
            case EASY, NORMAL, PRO -> {}
        }
    }

    /** The other side has to agree afresh. */
    private void changeForBoth(Selection changed, int seat) {
        selection = changed;
        ready[1 - seat] = false;
        turnToProfile(1 - seat);
    }

    private static <T> T following(List<T> ring, T present, int step) {
        return ring.get(Math.floorMod(ring.indexOf(present) + step, ring.size()));
    }

    private void layCards() {
        for (int seat = 0; seat < cards.length; seat++) {
            Profile profile = selection.profileOf(seat);
            cards[seat] = switch (items[seat]) {
                case EASY, NORMAL, PRO -> new Card(Sprites.of(profile.id()), word(profile.name(), "STD"), "< >");
                case NAME -> new Card(Sprites.PLAYER, word("NAME", "WHO"), "< >");
                case SENDS -> new Card(SENDS, selection.handicapOf(seat) + "%", word("SENDS", "OUT"));
                case GAME ->
                    new Card(
                            Sprites.of(selection.mode().solo().id()),
                            word(selection.modeLabel(), selection.mode().isRace() ? "RACE" : "VS"),
                            word("GAME", ""));
                case FIRST_TO -> new Card(new Numeral(selection.firstTo()), word("TO WIN", "TO"), word("MATCH", "WIN"));
                case SWAP -> new Card(SWAP, word("SWAP", "SEAT"), word("SEATS", ""));
            };
        }
    }

    /** The brief word is for a half that the full one would scroll in, if it has all its lines to explain it. */
    private String word(String full, String brief) {
        return Font.fits(full, halfWidth()) || !isHeaded() ? full : brief;
    }

    private int halfWidth() {
        return page.width() / 2 - 1;
    }

    private boolean isHeaded() {
        return page.height() >= 5 * Font.LINE;
    }

    /** A ready side does not start the game while the other is among the settings. */
    @Override
    protected void tick() {
        if ((ready[0] || ready[1]) && items[0].isProfile() && items[1].isProfile() && idleTicks() >= PATIENCE) {
            go.game(selection);
        }
    }

    @Override
    public void draw() {
        drawHalf(0);
        drawHalf(1);
    }

    /** From the top: whose it is, a picture, its name and whether it is settled. A short panel loses the first two. */
    private void drawHalf(int seat) {
        Theme theme = page.theme();
        Card card = cards[seat];
        int ticks = age() - shownAt[seat];
        int own = theme.player(seat);
        int width = halfWidth();
        int left = seat * (page.width() - width);
        int words = page.isRoomy() ? Page.BOLD : Font.HEIGHT;
        boolean headed = isHeaded();
        int lines = headed ? 2 * words + Font.HEIGHT : words + 1;
        int gaps = headed ? 3 : 2;
        int cell = Math.min(MAX_CELL, Math.min(width, page.height() - lines - gaps) / Picture.CELLS);
        int side = cell * Picture.CELLS;
        int gap = Math.max(1, Math.min(MAX_GAP, (page.height() - lines - side) / (gaps + 1)));
        int top = (page.height() - lines - side - gaps * gap) / 2;
        if (headed) {
            String name = selection.nameOf(seat);
            page.write(!name.isEmpty() ? name : seat == 0 ? "1P" : "2P", left, top, width, words, own, 0);
            top += words + gap;
        }
        if (cell > 0) {
            card.picture().draw(page, left + (width - cell * card.picture().cells()) / 2, top, cell, 0);
        }
        top += side + gap;
        int rows = Math.max(Font.HEIGHT, page.heightOf("NORMAL", width, words));
        page.write(card.label(), left, top, width, rows, ready[seat] ? theme.good() : own, ticks);
        top += words + gap;
        if (headed) {
            page.write(
                    ready[seat] ? (Font.fits("READY", width) ? "READY" : "OK") : card.caption(),
                    left,
                    top,
                    width,
                    Font.HEIGHT,
                    ready[seat] ? theme.good() : own,
                    ticks);
        } else if (ready[seat]) {
            page.fill(left, top, width, 1, theme.good());
        }
    }
}
