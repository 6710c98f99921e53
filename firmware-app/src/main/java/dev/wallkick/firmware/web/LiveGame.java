package dev.wallkick.firmware.web;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import org.jspecify.annotations.Nullable;

/**
 * Hands the match on show from the frame thread to the server, as JSON. The two take turns with one buffer: the server
 * asks, the next frame fills it, and nothing is done while no one asks.
 */
final class LiveGame {
    /** Two of the largest fields take under half of this, so the buffer never grows. */
    private static final int CAPACITY = 4096;

    private final StringBuilder json = new StringBuilder(CAPACITY).append("null");
    private volatile boolean asked;

    /** Returns what the last asking brought and asks again, or returns null if no frame has answered yet. */
    @Nullable
    String takeAndAsk() {
        if (asked) {
            return null;
        }
        String taken = json.toString();
        asked = true;
        return taken;
    }

    /** Mode ids and screen names are our own words, and need no escaping. */
    void offer(@Nullable Match match, String screenName) {
        if (!asked) {
            return;
        }
        json.setLength(0);
        if (match == null) {
            json.append("null");
        } else {
            json.append("{\"screen\":\"").append(screenName);
            json.append("\",\"mode\":\"").append(match.setup().mode().id());
            json.append("\",\"seconds\":").append(match.ticks() / Match.TICKS_PER_SECOND);
            json.append(",\"over\":").append(match.isOver()).append(",\"players\":[");
            for (int player = 0; player < match.players(); player++) {
                write(match.game(player), json.append(player == 0 ? "" : ","));
            }
            json.append("]}");
        }
        asked = false;
    }

    private static void write(Game game, StringBuilder json) {
        json.append("{\"score\":").append(game.stats().score());
        json.append(",\"level\":").append(game.stats().level());
        json.append(",\"lines\":").append(game.stats().lines());
        json.append(",\"columns\":").append(game.rules().width()).append(",\"next\":\"");
        for (int index = 0; index < game.queue().previewCount(); index++) {
            json.append(game.queue().preview(index).letter());
        }
        Piece held = game.heldPiece();
        json.append("\",\"hold\":\"").append(held == null ? '.' : held.letter()).append("\",\"cells\":\"");
        writeCells(game, json);
        json.append("\"}");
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
            stamp(piece, first - piece.dropRoom() * width, width, '+', json);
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
