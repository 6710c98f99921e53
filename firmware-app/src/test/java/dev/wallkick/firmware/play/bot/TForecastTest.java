package dev.wallkick.firmware.play.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TForecastTest {
    private static final int PIECES = 35;

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 5})
    void agreesWithCountingEveryPieceSeen(int previews) {
        Match match = new Match(new MatchSetup(Modes.ENDLESS, Rules.STANDARD.withPreviews(previews), previews));
        Game game = match.game(0);
        // This pace never holds, so each lock deals one piece.
        Bot bot = new Bot(match, 0, Pace.EASY);
        TForecast forecast = new TForecast();
        List<Piece> played = new ArrayList<>();
        while (played.size() < PIECES && !match.isOver()) {
            if (game.hasPiece() && game.stats().pieces() == played.size()) {
                played.add(game.piece().piece());
                List<Piece> seen = new ArrayList<>(played);
                for (int index = 0; index < previews; index++) {
                    seen.add(game.queue().preview(index));
                }
                forecast.update(game.queue());
                for (int dealt = 0; dealt <= previews; dealt++) {
                    int wait = piecesBeforeT(seen, played.size() + dealt);
                    assertThat(forecast.nearnessAfter(dealt))
                            .as("%s, %d dealt", seen, dealt)
                            .isEqualTo(Math.max(0, TForecast.NEAREST - wait));
                }
            }
            Games.tick(match, bot);
        }

        assertThat(played).hasSize(PIECES);
    }

    /** An unseen T is expected in the middle of the places that are left to it. */
    private static int piecesBeforeT(List<Piece> seen, int from) {
        int inSight = seen.subList(from, seen.size()).indexOf(Piece.T);
        if (inSight >= 0) {
            return inSight;
        }
        List<Piece> bag = seen.subList(seen.size() - seen.size() % Piece.COUNT, seen.size());
        int left = Piece.COUNT - bag.size();
        return seen.size() - from + (bag.contains(Piece.T) ? left + Piece.COUNT / 2 : left / 2);
    }
}
