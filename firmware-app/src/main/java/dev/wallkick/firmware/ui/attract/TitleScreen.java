package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.FactSheet;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Picture;

/** The logo, and how to begin. It is the first thing lit, so it needs nothing that takes time to build. */
public final class TitleScreen extends AttractScreen {
    private static final int TICKS = 10 * SECOND;
    private static final int NAME_TICKS = 7 * SECOND / 2;
    private static final int PROMPT_TICKS = 5 * SECOND / 2;
    private static final int MAX_CELL = 3;
    private static final int MAX_GAP = 4;
    private static final Picture EMBLEM = Logo::drawEmblem;

    private final AttractRotation rotation;

    public TitleScreen(ScreenContext context, AttractRotation rotation) {
        super(context, "title", null, TICKS);
        this.rotation = rotation;
    }

    @Override
    protected void tick() {
        if (age() == TICKS - SECOND) {
            rotation.turn();
        }
        super.tick();
    }

    @Override
    public void draw() {
        // On a small panel the name and the prompt take turns, unless credits are waiting to be shown.
        int nameTicks = coins.credits() + coins.partPulses() > 0 ? 0 : NAME_TICKS;
        boolean pictured = nameTicks > 0 && !page.fits("PRESS!");
        if (pictured && age() / NAME_TICKS == 1) {
            Invitation.draw(page, coins, age());
            return;
        }
        Rain.draw(page, age());
        boolean cramped = page.width() < Logo.FEWEST_NAME_COLUMNS || page.height() < Logo.NAME_ROWS;
        if (!cramped && page.height() > Logo.NAME_ROWS + Font.HEIGHT) {
            drawNameOverPrompt();
            return;
        }
        if (age() >= nameTicks && !pictured) {
            drawPrompt(FactSheet.drawOverLine(page, EMBLEM, 0, page.height(), age()), age() - nameTicks);
        } else if (cramped) {
            EMBLEM.drawAlone(page, page.height(), age());
        } else {
            int left = (page.width() - Logo.nameWidth(page, 1) + 1) / 2;
            Logo.drawName(page, left, (page.height() - Logo.NAME_ROWS) / 2, 1, age());
        }
    }

    /** The emblem goes above the name or beside it, where there is room. */
    private void drawNameOverPrompt() {
        int room = page.height() - Font.LINE;
        int cell = Math.min(MAX_CELL, Math.min(page.width() / Logo.FEWEST_NAME_COLUMNS, room / Logo.NAME_ROWS));
        int nameHeight = cell * Logo.NAME_ROWS;
        int nameWidth = Logo.nameWidth(page, cell);
        boolean beside = page.width() >= nameWidth + cell * Picture.CELLS + 2 * MAX_GAP;
        int emblemCell = beside ? cell : Math.min(cell, (room - nameHeight - 2) / Picture.CELLS);
        int emblem = emblemCell * Picture.CELLS;
        boolean above = !beside && emblemCell > 0;
        int spare = page.height() - nameHeight - Font.HEIGHT - (above ? emblem : 0);
        int gaps = above ? 2 : 1;
        int gap = Math.max(1, Math.min(MAX_GAP, spare / (gaps + 1)));
        int top = (spare - gap * gaps) / 2;
        int left = (page.width() - nameWidth - (beside ? emblem + MAX_GAP : 0) + 1) / 2;
        if (above) {
            Logo.drawEmblem(page, (page.width() - emblem) / 2, top, emblemCell, age());
            top += emblem + gap;
        } else if (beside) {
            Logo.drawEmblem(page, left, top + (nameHeight - emblem) / 2, emblemCell, age());
            left += emblem + MAX_GAP;
        }
        Logo.drawName(page, left, top, cell, age());
        drawPrompt(top + nameHeight + gap, age());
    }

    private void drawPrompt(int top, int ticks) {
        boolean secondTurn = page.width() >= Page.WIDE && ticks / PROMPT_TICKS % 2 == 1;
        Text prompt = page.compose();
        if (coins.isFreePlay()) {
            prompt.add(secondTurn ? "<MENU>" : page.either("PRESS TO PLAY", "PRESS!"));
        } else if (coins.credits() > 0 && secondTurn) {
            prompt.add(page.either("PRESS TO PLAY", "PRESS!"));
        } else if (coins.credits() > 0) {
            prompt.add(page.fits("CREDITS 99") ? "CREDITS " : "CREDIT ").number(coins.credits());
        } else if (coins.partPulses() > 0 && !secondTurn) {
            prompt.number(coins.partPulses()).add('/').number(coins.pulsesPerCredit());
        } else {
            prompt.add(page.either("INSERT COIN", secondTurn ? "COIN" : "INSERT"));
        }
        int ink = coins.isFreePlay() ? page.theme().text() : page.theme().highlight();
        int glow = Colours.FULL - Colours.pulse(ticks, 2 * SECOND) / 3;
        int rows = page.isRoomy() && top + Page.BOLD < page.height() && page.width() >= 3 * Page.WIDE
                ? Page.BOLD
                : Font.HEIGHT;
        page.fill(0, top - 1, page.width(), rows + 2, Colours.BLACK);
        page.line(prompt, top, rows, Colours.scale(ink, glow), ticks);
    }
}
