package dev.wallkick.sim.inspect;

import java.util.ArrayList;
import java.util.List;

/**
 * One entry of a turn's list of kicks, and what became of it.
 *
 * @param number its place in the list, from 0
 * @param dy upwards
 * @param cells where the turned piece would lie
 * @param blocked those of the cells that were filled
 */
public record Kick(int number, int dx, int dy, Outcome outcome, List<Cell> cells, List<Cell> blocked) {
    public enum Outcome {
        BLOCKED,
        WON,
        /** An earlier kick had already won. */
        NOT_TRIED,
        /** The centre column rule allowed no kick. */
        FORBIDDEN
    }

    /** The offset in words, such as "1 left, 2 down". */
    public String offset() {
        List<String> parts = new ArrayList<>();
        if (dx != 0) {
            parts.add(Math.abs(dx) + (dx < 0 ? " left" : " right"));
        }
        if (dy != 0) {
            parts.add(Math.abs(dy) + (dy < 0 ? " down" : " up"));
        }
        return parts.isEmpty() ? "in place" : String.join(", ", parts);
    }

    /** What became of it, in a few words. */
    public String verdict(FilledCells board) {
        return switch (outcome) {
            case WON -> "Fits, so it is taken";
            case NOT_TRIED -> "Not needed";
            case FORBIDDEN -> blocked.isEmpty() ? "Would fit, but is barred" : "Barred";
            case BLOCKED -> {
                List<String> obstacles = blocked.stream()
                        .map(board::obstacle)
                        .distinct()
                        .sorted()
                        .toList();
                String all = String.join(" and ", obstacles);
                yield "Hits " + (obstacles.size() == 1 ? all : all.replace("the ", ""));
            }
        };
    }
}
