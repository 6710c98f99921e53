package dev.wallkick.sim.hub75;

import java.util.List;
import java.util.function.BiFunction;

/** Where the server's mappers put each pixel of a picture on the chains, worked out apart from the driver. */
record Fold(int width, int height, BiFunction<Integer, Integer, Spot> place) {
    static final List<String> MAPPERS = List.of(
            "",
            "Rotate:90",
            "Rotate:180",
            "Rotate:270",
            "Mirror:H",
            "Mirror:V",
            "U-mapper",
            "V-mapper",
            "V-mapper:Z",
            "U-mapper;Rotate:90");

    record Spot(int x, int y) {}

    static Fold of(String mappers, int columns, int rows, int chain, int parallel) {
        Fold fold = new Fold(columns * chain, rows * parallel, Spot::new);
        for (String mapper : mappers.split(";", -1)) {
            fold = fold.then(mapper, columns, rows);
        }
        return fold;
    }

    Spot at(int x, int y) {
        return place.apply(x, y);
    }

    private Fold then(String mapper, int columns, int rows) {
        int right = width - 1;
        int bottom = height - 1;
        return switch (mapper) {
            case "" -> this;
            case "Rotate:90" -> new Fold(height, width, (x, y) -> at(right - y, x));
            case "Rotate:180" -> new Fold(width, height, (x, y) -> at(right - x, bottom - y));
            case "Rotate:270" -> new Fold(height, width, (x, y) -> at(y, bottom - x));
            case "Mirror:H" -> new Fold(width, height, (x, y) -> at(right - x, y));
            case "Mirror:V" -> new Fold(width, height, (x, y) -> at(x, bottom - y));
            case "U-mapper" ->
                new Fold(width / 2, 2 * height, (x, y) -> {
                    int top = y / (2 * rows) * rows;
                    int down = y % (2 * rows);
                    return down < rows
                            ? at(x + width / 2, top + down)
                            : at(width / 2 - 1 - x, top + 2 * rows - 1 - down);
                });
            case "V-mapper", "V-mapper:Z" ->
                new Fold(height / rows * columns, width / columns * rows, (x, y) -> {
                    int fromPi = width / columns - 1 - y / rows;
                    boolean turned = mapper.endsWith("Z") && fromPi % 2 == 1;
                    return at(
                            y / rows * columns + (turned ? columns - 1 - x % columns : x % columns),
                            x / columns * rows + (turned ? rows - 1 - y % rows : y % rows));
                });
            default -> throw new IllegalArgumentException(mapper);
        };
    }
}
