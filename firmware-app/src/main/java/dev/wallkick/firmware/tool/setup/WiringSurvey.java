package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.setup.GridSurvey.Grid;
import dev.wallkick.firmware.tool.setup.GridSurvey.Parts;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.wiring.Modules;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Route.Corner;
import dev.wallkick.hal.display.wiring.Route.Lines;
import dev.wallkick.hal.display.wiring.Tiles;
import dev.wallkick.hal.display.wiring.Wiring;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Works out the size and wiring of each type of panel. */
record WiringSurvey(Prompter prompter, LedProbe probe, boolean showsTheGame) {
    private static final GridSize ONE_TILE = new GridSize(1, 1);
    private static final GridSize MODULE = new GridSize(LedProbe.MODULE_SIDE, LedProbe.MODULE_SIDE);
    private static final String PANEL = "the panel";

    /** Where a grid's own top left corner hangs when it needs its picture turned by 0, 90, 180 and 270 degrees. */
    private static final List<Corner> ORIGINS =
            List.of(Corner.TOP_LEFT, Corner.BOTTOM_LEFT, Corner.BOTTOM_RIGHT, Corner.TOP_RIGHT);

    private static final int QUARTER_TURN = 90;

    /** A HUB75 panel's size before any turn is known already, if its server is ours. */
    DisplaySettings survey(DisplayType type, Optional<GridSize> unturned)
            throws BadInputException, IOException, DeadEndException {
        return switch (type.topology()) {
            case MODULES -> modules(type);
            case SCANNED -> scanned(type, unturned);
            case STRIP -> strip(type);
        };
    }

    private DisplaySettings strip(DisplayType type) throws BadInputException, IOException, DeadEndException {
        GridSize tiles = prompter.ask(
                        "If it is several tiles chained together, how many across and down? (such as 2x2; Enter for one)",
                        GridSize::parse)
                .orElse(ONE_TILE);
        boolean tiled = !tiles.equals(ONE_TILE);
        Optional<GridSize> known =
                askSize(tiled ? "LEDs in one tile" : "LEDs", tiled ? "8x8" : "10x20", tiles, LedProbe.MOST_LEDS);
        if (known.isPresent()) {
            probe.requireReach(known.get().area() * tiles.area());
        }
        Grid leds = ledsOf(tiled ? "its tile" : PANEL, true).survey(known);
        GridSize tile = leds.size();
        probe.requireReach(leds.skipFirst() + leds.span() * tiles.area());
        Wiring wiring = Wiring.of(leds.route()).withSkips(leds.skipFirst(), leds.skipPerTurn());
        if (tiled) {
            Parts parts = new Parts("tile", PANEL, leds.skipFirst(), leds.span(), false);
            Grid chain = new GridSurvey(prompter, probe, parts).survey(Optional.of(tiles));
            boolean flipped = isSecondLineFlipped(chain, parts, leds.route().start());
            wiring = wiring.withTiles(new Tiles(tile.across(), tile.down(), chain.route(), flipped));
        }
        return DisplaySettings.of(type, tile.across() * tiles.across(), tile.down() * tiles.down())
                .withWiring(wiring);
    }

    private DisplaySettings modules(DisplayType type) throws BadInputException, IOException, DeadEndException {
        Optional<GridSize> known = askSize("8x8 modules", "1x4", MODULE, LedProbe.MOST_LEDS);
        if (known.isPresent()) {
            probe.requireReach(known.get().area() * MODULE.area());
        }
        Parts parts = new Parts("module", PANEL, 0, MODULE.area(), false);
        Grid chain = new GridSurvey(prompter, probe, parts).survey(known);
        Route within = ledsOf("its module", false).surveyFirstLine();
        int quarters = ORIGINS.indexOf(within.start());
        boolean mirrored = isMirrored(within);
        int rotation = QUARTER_TURN * (mirrored ? (quarters + 1) % ORIGINS.size() : quarters);
        boolean flipped = isSecondLineFlipped(chain, parts, within.start());
        GridSize size = chain.size();
        return DisplaySettings.of(type, size.across() * MODULE.across(), size.down() * MODULE.down())
                .withModules(new Modules(chain.route(), flipped, rotation, mirrored));
    }

    private DisplaySettings scanned(DisplayType type, Optional<GridSize> unturned)
            throws BadInputException, IOException, DeadEndException {
        Optional<GridSize> known =
                unturned.isPresent() ? unturned : askSize("LEDs", "64x64", ONE_TILE, Integer.MAX_VALUE);
        GridSurvey leds = ledsOf(PANEL, false);
        Route route = leds.surveyFirstLine();
        if (isMirrored(route)) {
            throw new DeadEndException(
                    "The picture is mirrored. Check mapper in [hub75], or the server's --led-pixel-mapper.");
        }
        GridSize size = known.isPresent() ? known.get() : measureHub75(leds, route.lines());
        if (unturned.isPresent() && route.lines() == Lines.COLUMNS) {
            size = size.turned();
        }
        return DisplaySettings.of(type, size.across(), size.down())
                .withRotation(QUARTER_TURN * ORIGINS.indexOf(route.start()));
    }

    private GridSize measureHub75(GridSurvey leds, Lines lines)
            throws BadInputException, IOException, DeadEndException {
        int length = LengthSearch.find(1, LengthSearch.USUAL_LEDS, leds::reachesTheEdge);
        int count = LengthSearch.find(
                1, LengthSearch.USUAL_LEDS, rows -> leds.fillsTheGrid(rows * LedProbe.HUB75_CANVAS.across()));
        return lines == Lines.ROWS ? new GridSize(length, count) : new GridSize(count, length);
    }

    /** A grid that is only turned has its first line along a row at 0 and 180 degrees, and down a column between. */
    private static boolean isMirrored(Route route) {
        return (ORIGINS.indexOf(route.start()) % 2 == 0) != (route.lines() == Lines.ROWS);
    }

    private boolean isSecondLineFlipped(Grid chain, Parts parts, Corner usualStart) throws BadInputException {
        if (chain.lineLength() == chain.size().area()) {
            return false;
        }
        probe.light(parts.firstLed() + chain.lineLength() * parts.leds(), 1);
        return !ledsOf("its " + parts.noun(), false).askCorner().equals(Optional.of(usualStart));
    }

    private GridSurvey ledsOf(String whole, boolean maySkip) {
        return new GridSurvey(prompter, probe, new Parts("LED", whole, 0, 1, maySkip));
    }

    /** The whole panel is the answer times the scale. */
    private Optional<GridSize> askSize(String of, String example, GridSize scale, int mostLeds)
            throws BadInputException {
        return prompter.ask(
                "How many " + of + " across and down, as it hangs? (such as " + example + "; Enter to work it out)",
                answer -> {
                    Optional<GridSize> size = GridSize.parse(answer);
                    Prompter.refuseIf(size.flatMap(typed -> whyNot(typed.times(scale), mostLeds)));
                    return size;
                });
    }

    private Optional<String> whyNot(GridSize panel, int mostLeds) {
        if (showsTheGame && !Layout.fits(panel.across(), panel.down(), 1)) {
            return Layout.refusal(panel.across(), panel.down(), 1).map(why -> "Then " + why);
        }
        return (long) panel.across() * panel.down() > mostLeds ? Optional.of(LedProbe.TOO_MANY) : Optional.empty();
    }
}
