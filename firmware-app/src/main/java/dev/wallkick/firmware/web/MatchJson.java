package dev.wallkick.firmware.web;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.render.FigureWriter;
import dev.wallkick.firmware.render.canvas.Text;
import org.jspecify.annotations.Nullable;

/** Writes a match as board.js draws it. It allocates only at the first sight of each, and belongs to one thread. */
final class MatchJson {
    private final StringBuilder json;
    private final Text text = new Text();

    /** A mode makes its list anew for each who asks, so it is asked once a match. */
    private @Nullable MatchSetup shown;

    private Figure[] sides = {};

    MatchJson(StringBuilder json) {
        this.json = json;
    }

    /** Appends one object. */
    void write(Match match) {
        json.append("{\"mode\":\"").append(match.setup().mode().id());
        json.append("\",\"over\":").append(match.isOver()).append(",\"players\":[");
        for (int player = 0; player < match.players(); player++) {
            json.append(player == 0 ? "" : ",");
            write(match, player);
        }
        json.append("]}");
    }

    /** Each figure is a label and a text, and the main one comes first. */
    private void write(Match match, int player) {
        MatchSetup setup = match.setup();
        Game game = match.game(player);
        if (setup != shown) {
            shown = setup;
            sides = setup.mode().sideFigures(setup.scenario());
        }
        json.append("{\"outcome\":\"").append(setup.mode().outcome(match, player).words);
        json.append("\",\"figures\":[");
        write(setup.mode().mainFigure(setup.scenario()), match, player);
        for (Figure side : sides) {
            // As on the panel, a combo shows only for as long as it lasts.
            if (side != Figure.COMBO || side.of(match, player) > 0) {
                json.append(',');
                write(side, match, player);
            }
        }
        json.append("],\"columns\":").append(game.rules().width()).append(",\"next\":\"");
        for (int index = 0; index < game.queue().previewCount(); index++) {
            json.append(game.queue().preview(index).letter());
        }
        Piece held = game.heldPiece();
        json.append("\",\"hold\":\"").append(held == null ? '.' : held.letter()).append("\",\"cells\":\"");
        writeCells(game, json);
        json.append("\"}");
    }

    private void write(Figure figure, Match match, int player) {
        FigureWriter.write(text, figure, match, player, Integer.MAX_VALUE);
        json.append("[\"").append(figure.label).append("\",\"").append(text).append("\"]");
    }

    /** From the floor up: a piece's letter, # for garbage, + for the ghost and a dot for nothing. */
    private static void writeCells(Game game, StringBuilder json) {
        int first = json.length();
        int width = game.rules().width();
        for (int y = 0; y < game.rules().height(); y++) {
            for (int x = 0; x < width; x++) {
                int cell = game.field().cell(x, y);
                json.append(
                        cell == Playfield.EMPTY
                                ? '.'
                                : cell == Playfield.GARBAGE
                                        ? '#'
                                        : Piece.of(cell).letter());
            }
        }
        if (game.hasPiece()) {
            ActivePiece piece = game.piece();
            if (game.hasGhost()) {
                stamp(piece, first - piece.dropRoom() * width, width, '+', json);
            }
            stamp(piece, first, width, piece.piece().letter(), json);
        }
    }

    private static void stamp(ActivePiece piece, int first, int width, char mark, StringBuilder json) {
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            int at = first + piece.cellY(cell) * width + piece.cellX(cell);
            if (at < json.length()) {
                json.setCharAt(at, mark);
            }
        }
    }
}
