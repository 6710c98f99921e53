package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.fumen.FumenSetup;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The placements that a drill file gives, typed or as a fumen, each with the place where its author will find it. */
final class GivenSolution {
    private static final Pattern PLACEMENT = Pattern.compile("([IOTSZJL]) ?([0R2L]) (\\d{1,2}) (\\d{1,2})");

    private record Source(int line, String key, String name) {}

    private final Problems problems;
    final List<PlacedPiece> placements = new ArrayList<>();
    private final List<Source> sources = new ArrayList<>();

    GivenSolution(Problems problems) {
        this.problems = problems;
    }

    /** Takes a line of placements between commas. */
    void addTyped(int line, String text) {
        for (String typed : text.split("[,;]", -1)) {
            Matcher parts =
                    PLACEMENT.matcher(typed.strip().replaceAll("\\s+", " ").toUpperCase(Locale.ROOT));
            if (parts.matches()) {
                PlacedPiece placed = new PlacedPiece(
                        Objects.requireNonNull(Piece.ofLetter(parts.group(1).charAt(0))),
                        Facing.ofLetter(parts.group(2).charAt(0)),
                        Integer.parseInt(parts.group(3)),
                        Integer.parseInt(parts.group(4)));
                placements.add(placed);
                sources.add(new Source(line, "solution", "piece " + placements.size() + ", " + placed + ","));
            } else if (!typed.isBlank()) {
                problems.add(
                        line,
                        "solution",
                        Words.quote(typed.strip()) + " is not a placement",
                        "Give the piece, its facing (0, R, 2 or L), its leftmost column and its lowest row, as in T 2 1 0");
            }
        }
    }

    void addPages(int line, FumenSetup fumen) {
        if (fumen.redrawnPage() > 0) {
            problems.add(
                    line,
                    "fumen",
                    "the board of page " + fumen.redrawnPage() + " is not what the pieces before it left",
                    "Remove the pages from there on, or give \"solution:\" with nothing after it to keep only the board");
        }
        placements.addAll(fumen.solution());
        for (int index = 0; index < fumen.solution().size(); index++) {
            sources.add(new Source(
                    line,
                    "fumen",
                    "the " + fumen.solution().get(index).piece() + " of page "
                            + fumen.pages().get(index)));
        }
    }

    /** Notes each placement that no drill's field has room for. */
    void checkBounds(int width) {
        for (int index = 0; index < placements.size(); index++) {
            if (!placements.get(index).isInside(width, Drill.MOST_ROWS)) {
                note(new Walkthrough.Fault(
                        index,
                        "is outside the board",
                        "Keep it within " + width + " columns and " + Drill.MOST_ROWS + " rows"));
            }
        }
    }

    void note(Walkthrough.Fault fault) {
        Source source = sources.get(fault.placement());
        problems.add(source.line(), source.key(), source.name() + " " + fault.cause(), fault.fix());
    }
}
