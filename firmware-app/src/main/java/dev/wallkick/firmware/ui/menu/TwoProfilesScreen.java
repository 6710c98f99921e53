package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Picture;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.controls.Profile;
import java.util.Arrays;

/**
 * Lets two people choose a profile each, at the same time, on their own halves of the panel. The game starts when both
 * have accepted, soon after only one has, or at once on Start.
 */
public final class TwoProfilesScreen extends Screen {
    private static final int PATIENCE = 8 * SECOND;
    private static final int MAX_CELL = 3;
    private static final int MAX_GAP = 4;
    private static final Profile[] PROFILES = Profile.values();

    private final Sprite[] pictures = new Sprite[PROFILES.length];
    private final boolean[] ready = new boolean[2];
    private final Runnable back;
    private Selection selection;

    public TwoProfilesScreen(ScreenContext context, Selection selection, Runnable back) {
        super(context, "menu-profile");
        this.selection = selection;
        this.back = back;
        Arrays.setAll(pictures, index -> Sprites.of(PROFILES[index].id()));
    }

    @Override
    public void key(int seat, MenuKey key) {
        sound.play(key.isChoosing() ? Cue.MENU_MOVE : key == MenuKey.BACK ? Cue.BACK : Cue.ACCEPT);
        boolean leaves = key == MenuKey.BACK && !ready[seat];
        ready[seat] = key == MenuKey.ACCEPT;
        if (key.isChoosing()) {
            int index = Math.floorMod(selection.profileOf(seat).ordinal() + key.step(), PROFILES.length);
            selection = selection.withProfileAt(seat, PROFILES[index]);
        } else if (leaves) {
            back.run();
        } else if (key == MenuKey.START || (ready[0] && ready[1])) {
            go.game(selection);
        }
    }

    @Override
    public void tick() {
        if ((ready[0] || ready[1]) && idleTicks() >= PATIENCE) {
            go.game(selection);
        } else if (idleTicks() >= MENU_TIMEOUT) {
            go.title();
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
        Profile profile = selection.profileOf(seat);
        int own = seat == 0 ? theme.accent() : theme.highlight();
        int width = page.width() / 2 - 1;
        int left = seat * (page.width() - width);
        int words = page.isRoomy() ? Page.BOLD : Font.HEIGHT;
        boolean headed = page.height() >= 5 * Font.LINE;
        int lines = headed ? 2 * words + Font.HEIGHT : words + 1;
        int gaps = headed ? 3 : 2;
        int cell = Math.min(MAX_CELL, Math.min(width, page.height() - lines - gaps) / Picture.CELLS);
        int side = cell * Picture.CELLS;
        int gap = Math.max(1, Math.min(MAX_GAP, (page.height() - lines - side) / (gaps + 1)));
        int top = (page.height() - lines - side - gaps * gap) / 2;
        if (headed) {
            page.write(seat == 0 ? "1P" : "2P", left, top, width, words, own, 0);
            top += words + gap;
        }
        if (cell > 0) {
            pictures[profile.ordinal()].draw(page, left + (width - side) / 2, top, cell, 0);
        }
        top += side + gap;
        page.write(
                profile.name(),
                left,
                top,
                width,
                Math.max(Font.HEIGHT, page.heightOf("NORMAL", width, words)),
                ready[seat] ? theme.good() : own,
                idleTicks());
        top += words + gap;
        if (headed) {
            page.write(
                    ready[seat] ? (Font.fits("READY", width) ? "READY" : "OK") : "< >",
                    left,
                    top,
                    width,
                    Font.HEIGHT,
                    ready[seat] ? theme.good() : theme.accent(),
                    0);
        } else if (ready[seat]) {
            page.fill(left, top, width, 1, theme.good());
        }
    }
}
