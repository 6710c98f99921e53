package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.operator.Coins;
import dev.wallkick.firmware.render.Colours;
import dev.wallkick.firmware.render.Font;
import dev.wallkick.firmware.render.Text;

/** The logo, and how to begin. It is the first thing lit, so it needs nothing that takes time to build. */
final class TitleScreen extends AttractScreen {
    private static final int TICKS = 10 * SECOND;
    private static final int PROMPT_TICKS = 5 * SECOND / 2;
    private static final int MAX_CELL = 4;
    private static final int MAX_GAP = 4;
    private static final String NAME = "WALLKICK";

    TitleScreen(Stage stage) {
        super(stage, "title");
    }

    @Override
    void tick() {
        if (age() == TICKS - SECOND) {
            // The store reads it in the background, in good time for its turn.
            stage.store.bestReplay(stage.catalogue.defaultTable());
        }
        if (age() >= TICKS) {
            stage.show(new DemoScreen(stage));
        }
    }

    @Override
    void draw(Page page) {
        Rain.draw(page, age());
        if (page.width() < Logo.NAME_COLUMNS) {
            drawEmblemOverWords(page);
        } else if (page.height() > Logo.NAME_ROWS + Font.HEIGHT) {
            drawNameOverPrompt(page);
        } else if (age() < TICKS / 2 && stage.coins.credits() == 0) {
            Logo.drawName(page, (page.width() - Logo.NAME_COLUMNS + 1) / 2, 2, 1, age());
        } else {
            Logo.drawEmblem(page, (page.width() - Picture.CELLS) / 2, 1, 1, age());
            drawPrompt(page, page.height() - Font.LINE, age() % (TICKS / 2));
        }
    }

    private void drawEmblemOverWords(Page page) {
        boolean twoLines = page.height() >= Picture.CELLS + 3 * Font.LINE;
        int height = Picture.CELLS + (twoLines ? 2 : 1) * (Font.HEIGHT + 2);
        int top = (page.height() - height) / 2;
        Logo.drawEmblem(page, (page.width() - Picture.CELLS) / 2, top, 1, age());
        top += Picture.CELLS + 2;
        int nameTicks = page.readingTicks(NAME) - SECOND / 2;
        if (age() < nameTicks && stage.coins.credits() == 0) {
            page.line(NAME, top, page.theme().accent(), age());
        } else if (twoLines) {
            page.line(NAME, top, page.theme().accent(), 0);
            drawPrompt(page, top + Font.HEIGHT + 2, Math.max(0, age() - nameTicks));
        } else {
            drawPrompt(page, top, stage.coins.credits() == 0 ? age() - nameTicks : age());
        }
    }

    private void drawNameOverPrompt(Page page) {
        int room = page.height() - Font.LINE;
        int cell = Math.min(MAX_CELL, Math.min(page.width() / Logo.NAME_COLUMNS, room / Logo.NAME_ROWS));
        int emblemCell = Math.max(1, cell - 1);
        int emblem = emblemCell * Picture.CELLS;
        if (cell == MAX_CELL && room < cell * Logo.NAME_ROWS + emblem) {
            cell--;
            emblemCell--;
            emblem -= Picture.CELLS;
        }
        int nameHeight = cell * Logo.NAME_ROWS;
        int nameWidth = cell * Logo.NAME_COLUMNS;
        boolean above = room >= nameHeight + emblem + 2;
        boolean beside = !above && page.width() >= nameWidth + emblem + 2 * MAX_GAP;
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
        drawPrompt(page, top + nameHeight + gap, age());
    }

    /** A wide panel takes turns between two prompts, and a narrow one scrolls the first. */
    private void drawPrompt(Page page, int top, int ticks) {
        Coins coins = stage.coins;
        boolean second = page.width() >= Page.WIDE && ticks / PROMPT_TICKS % 2 == 1;
        Text prompt = page.compose();
        if (!coins.canPay(1)) {
            prompt.add(
                    page.fits("INSERT COIN") || page.width() < Page.WIDE ? "INSERT COIN" : second ? "COIN" : "INSERT");
            if (coins.partPulses() > 0) {
                prompt.clear().number(coins.partPulses()).add('/').number(coins.pulsesPerCredit());
            }
        } else if (!coins.isFreePlay() && !second) {
            prompt.add(page.width() > Page.WIDE + 2 * Font.ADVANCE || page.width() < Page.WIDE ? "CREDITS " : "CR ");
            prompt.number(coins.credits());
        } else if (second && coins.isFreePlay()) {
            prompt.add("<MENU>");
        } else {
            prompt.add(page.fits("PRESS TO PLAY") || page.width() < Page.WIDE ? "PRESS TO PLAY" : "PRESS!");
        }
        int ink = coins.isFreePlay() ? page.theme().text() : page.theme().highlight();
        page.line(prompt, top, Colours.mix(page.theme().dim(), ink, Colours.pulse(ticks + SECOND, 2 * SECOND)), ticks);
    }
}
