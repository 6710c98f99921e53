package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Route.Corner;
import dev.wallkick.hal.display.wiring.Route.Lines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Follows the wire through a grid, by lighting parts of it and asking where they are. */
final class GridSurvey {
    /** Spare LEDs are looked for only this far, as each costs a question. */
    static final int MOST_SPARES = 8;

    private static final String NONE = "none";

    /**
     * What the grid is made of.
     *
     * @param noun what one part is called
     * @param whole what the grid is called
     * @param firstLed where on the wire to start looking
     * @param leds in one part
     * @param maySkip whether unused parts may be hidden among the others
     */
    record Parts(String noun, String whole, int firstLed, int leds, boolean maySkip) {}

    /** What was found. Skips count in parts. */
    record Grid(GridSize size, Route route, int skipFirst, int skipPerTurn) {
        int lineLength() {
            return route.lines() == Lines.ROWS ? size.across() : size.down();
        }

        /** The parts on the wire from the first that shows to the last. */
        int span() {
            return size.area() + (size.area() / lineLength() - 1) * skipPerTurn;
        }
    }

    private final Prompter prompter;
    private final LedProbe probe;
    private final Parts parts;
    private int skipFirst;
    private int skipPerTurn;

    GridSurvey(Prompter prompter, LedProbe probe, Parts parts) {
        this.prompter = prompter;
        this.probe = probe;
        this.parts = parts;
    }

    Grid survey(Optional<GridSize> known) throws BadInputException, IOException, DeadEndException {
        return known.isPresent() ? follow(known.get()) : measure();
    }

    /** Finds only where the wire starts and which way it sets off. */
    Route surveyFirstLine() throws BadInputException, DeadEndException {
        return new Route(findStart(), findLines(), false);
    }

    boolean reachesTheEdge(int count) throws BadInputException {
        light(0, count);
        return prompter.confirm("Does the light reach from edge to edge of " + parts.whole() + "?");
    }

    boolean fillsTheGrid(int count) throws BadInputException {
        light(0, count);
        return prompter.confirm("Is all of " + parts.whole() + " lit?");
    }

    /** Asks where the one lit part is. */
    Optional<Corner> askCorner() throws BadInputException {
        List<String> answers =
                new ArrayList<>(Arrays.stream(Corner.values()).map(Corner::key).toList());
        answers.add(NONE);
        String answer =
                prompter.choose("In which corner of " + parts.whole() + " is the lit " + parts.noun() + "?", answers);
        return Arrays.stream(Corner.values())
                .filter(corner -> corner.key().equals(answer))
                .findFirst();
    }

    private Grid follow(GridSize size) throws BadInputException, DeadEndException {
        if (size.down() == 1 || size.across() == 1) {
            return grid(size, new Route(findStart(), size.down() == 1 ? Lines.ROWS : Lines.COLUMNS, false));
        }
        Route first = surveyFirstLine();
        int length = first.lines() == Lines.ROWS ? size.across() : size.down();
        return grid(size, findTurn(first, length).orElseThrow(GridSurvey::noSecondLine));
    }

    private Grid measure() throws BadInputException, IOException, DeadEndException {
        Route first = surveyFirstLine();
        int length = LengthSearch.find(1, usualSides(), this::reachesTheEdge);
        Optional<Route> route = findTurn(first, length);
        if (route.isEmpty() && parts.leds() == 1) {
            throw noSecondLine();
        }
        int count = route.isEmpty() ? 1 : countLines(length);
        GridSize size = first.lines() == Lines.ROWS ? new GridSize(length, count) : new GridSize(count, length);
        return grid(size, route.orElse(first));
    }

    private Grid grid(GridSize size, Route route) {
        return new Grid(size, route, skipFirst, skipPerTurn);
    }

    private static DeadEndException noSecondLine() {
        return new DeadEndException("The second line did not light. Check the size, and the joint after the first.");
    }

    private Corner findStart() throws BadInputException, DeadEndException {
        for (skipFirst = 0; skipFirst <= mostSpares(); skipFirst++) {
            light(0, 1);
            Optional<Corner> corner = askCorner();
            if (corner.isPresent()) {
                return corner.get();
            }
            saySpare(skipFirst);
        }
        throw new DeadEndException("The wire does not start in a corner. A map file can describe any wiring.");
    }

    private Lines findLines() throws BadInputException {
        light(0, 2);
        String answer = prompter.choose(
                "Are the two lit " + parts.noun() + "s in one row or one column?", List.of("row", "column"));
        return answer.equals("row") ? Lines.ROWS : Lines.COLUMNS;
    }

    /** Completes the route, or returns nothing if there is no second line. */
    private Optional<Route> findTurn(Route first, int length) throws BadInputException {
        boolean rows = first.lines() == Lines.ROWS;
        String line = rows ? "row" : "column";
        List<String> ends = rows ? List.of("left", "right", NONE) : List.of("top", "bottom", NONE);
        for (skipPerTurn = 0; skipPerTurn <= mostSpares(); skipPerTurn++) {
            light(length + skipPerTurn, 1);
            String end = prompter.choose(
                    "At which end of its " + line + " in " + parts.whole() + " is the lit " + parts.noun() + "?", ends);
            if (!end.equals(NONE)) {
                return Optional.of(new Route(
                        first.start(), first.lines(), !first.start().key().contains(end)));
            }
            saySpare(skipPerTurn);
        }
        skipPerTurn = 0;
        return Optional.empty();
    }

    private int countLines(int length) throws BadInputException, IOException, DeadEndException {
        return LengthSearch.find(1, usualSides(), lines -> {
            int count = lines * (length + skipPerTurn) - skipPerTurn;
            boolean full = fillsTheGrid(count);
            int leds = parts.firstLed() + (skipFirst + count) * parts.leds();
            // A guess beyond the link's reach is harmless if the panel ends before it.
            if (!full) {
                probe.requireReach(leds);
            }
            return full;
        });
    }

    private void saySpare(int sparesSoFar) {
        if (sparesSoFar < mostSpares()) {
            prompter.say("  Then that one may be a hidden spare. Here is the next.");
        }
    }

    private void light(int first, int count) {
        probe.light(parts.firstLed() + (skipFirst + first) * parts.leds(), count * parts.leds());
    }

    private int mostSpares() {
        return parts.maySkip() ? MOST_SPARES : 0;
    }

    private List<Integer> usualSides() {
        return parts.leds() == 1 ? LengthSearch.USUAL_LEDS : LengthSearch.USUAL_MODULES;
    }
}
