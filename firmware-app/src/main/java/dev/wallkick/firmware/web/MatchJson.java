package dev.wallkick.firmware.web;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Outcome;
import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.render.FigureWriter;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Palette;
import dev.wallkick.firmware.visit.Round;
import org.jspecify.annotations.Nullable;

/** Writes a match as board.js draws it. It allocates only at the first sight of each, and belongs to one thread. */
final class MatchJson {
    private final StringBuilder json;
    private final Text text = new Text();

    /** A mode makes its list anew for each who asks, so it is asked once a match. */
    private @Nullable MatchSetup shown;

    private Figure[] sides = {};
    private Palette palette = new Palette(LookSettings.DEFAULTS, false);

    MatchJson(StringBuilder json) {
        this.json = json;
    }

    /** Appends one object, with no names and in the standard colours. */
    void write(Match match) {
        write(match, null, LookSettings.DEFAULTS);
    }

    void write(Match match, @Nullable Round round, LookSettings look) {
        Mode mode = match.setup().mode();
        if (match.setup() != shown) {
            shown = match.setup();
            sides = mode.sideFigures(shown.scenario());
            palette = new Palette(look, false);
        }
        json.append("{\"mode\":\"").append(mode.name()).append(mode.isRace() ? " race\"" : "\"");
        if (round != null) {
            json.append(",\"firstTo\":").append(round.selection.firstTo());
            quote("verdict", verdict(round));
            quote("drill", round.lesson == null ? "" : round.lesson.drill().name());
            quote("best", round.presenter.view.record(text) == null ? "" : text);
        }
        json.append(",\"players\":[");
        for (int player = 0; player < match.players(); player++) {
            json.append(player == 0 ? "{\"side\":" : ",{\"side\":")
                    .append(look.theme().player(player));
            if (round != null) {
                quote("name", name(round, player));
                json.append(",\"wins\":").append(round.winsOf(player));
            }
            quote("outcome", outcome(match, round, player).words);
            writeInks(mode, match.game(player));
            write(match, player);
        }
        json.append("]}");
    }

    /** The panel says YOU to its player, which would be untrue of whoever reads the page. */
    private static String name(Round round, int player) {
        String given = round.selection.nameOf(player);
        return round.match.players() == 1 ? given : given.isEmpty() && player == 0 ? "1P" : round.sideName(player);
    }

    private static String verdict(Round round) {
        boolean you = round.verdict().startsWith("YOU WIN")
                && round.selection.nameOf(0).isEmpty();
        return !you ? round.verdict() : round.verdict().endsWith("MATCH") ? "1P WINS MATCH" : "1P WINS";
    }

    /** A game that was given up has a winner too. A miss in a drill is only tried again. */
    private static Outcome outcome(Match match, @Nullable Round round, int player) {
        if (round != null && round.winner() != Match.NOBODY) {
            return round.winner() == player ? Outcome.WIN : Outcome.LOSE;
        }
        Mode mode = match.setup().mode();
        return mode.playsDrills() && !match.isCompleted() ? Outcome.UNDECIDED : mode.outcome(match, player);
    }

    /** Appends a further member, whose value may be users' text. */
    void quote(String key, CharSequence value) {
        json.append(",\"").append(key).append("\":\"");
        for (int index = 0; index < value.length(); index++) {
            char each = value.charAt(index);
            json.append(each == '"' || each == '\\' ? "\\" : "").append(each < ' ' ? ' ' : each);
        }
        json.append('"');
    }

    private void writeInks(Mode mode, Game game) {
        if (mode.coloursByLevel()) {
            palette.followLevel(game.stats().level());
        }
        json.append(",\"inks\":{\"#\":").append(palette.theme().garbage());
        for (int kind = 0; kind < Piece.COUNT; kind++) {
            json.append(",\"").append(Piece.of(kind).letter()).append("\":").append(palette.falling(Piece.of(kind)));
        }
        json.append('}');
    }

    /** Each figure is a label and a text, and the main one comes first. Points decide nothing in Versus. */
    private void write(Match match, int player) {
        MatchSetup setup = match.setup();
        Game game = match.game(player);
        Figure main =
                setup.mode().sendsGarbage() ? Figure.ROWS_SENT : setup.mode().mainFigure(setup.scenario());
        json.append(",\"handicap\":").append(setup.hasHandicap() ? setup.handicap(player) : 0);
        json.append(",\"waiting\":").append(game.waitingGarbage()).append(",\"figures\":[");
        write(main, match, player);
        for (Figure side : sides) {
            // As on the panel, a combo shows only for as long as it lasts.
            if (side != main && (side != Figure.COMBO || side.of(match, player) > 0)) {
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
        writeCells(game);
        json.append("\"}");
    }

    private void write(Figure figure, Match match, int player) {
        FigureWriter.write(text, figure, match, player, Integer.MAX_VALUE);
        json.append("[\"").append(figure.label).append("\",\"").append(text).append("\"]");
    }

    /** From the floor up: a piece's letter, # for garbage, + for the ghost and a dot for nothing. */
    private void writeCells(Game game) {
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
            if (game.hasGhost() && palette.look().ghost() > 0) {
                stamp(piece, first - piece.dropRoom() * width, width, '+');
            }
            stamp(piece, first, width, piece.piece().letter());
        }
    }

    private void stamp(ActivePiece piece, int first, int width, char mark) {
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            int at = first + piece.cellY(cell) * width + piece.cellX(cell);
            if (at < json.length()) {
                json.setCharAt(at, mark);
            }
        }
    }
}
