package dev.wallkick.sim.inspect;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Turn;
import dev.wallkick.firmware.engine.rules.AutoShift;
import dev.wallkick.firmware.engine.rules.Handling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One player's game at one moment.
 *
 * @param queue the piece in play, if there is one, and then the previews
 * @param bag what the bag that the next piece comes from still holds
 * @param shiftDirection -1 for left, 1 for right, 0 with neither held
 * @param lastTurn null until a turn has been tried
 * @param modern whether moves restart the lock timer and pieces come in bags
 */
public record GameFacts(
        FilledCells board,
        List<Piece> queue,
        List<Piece> bag,
        Handling handling,
        boolean resting,
        int lockFramesLeft,
        int resetsLeft,
        int shiftDirection,
        int shiftCharge,
        @Nullable TurnStory lastTurn,
        boolean modern) {

    public static GameFacts of(Game game) {
        List<Piece> queue = new ArrayList<>();
        if (game.hasPiece()) {
            queue.add(game.piece().piece());
        }
        for (int index = 0; index < game.queue().previewCount(); index++) {
            queue.add(game.queue().preview(index));
        }
        int width = game.field().width();
        AutoShift shift = game.controls().autoShift();
        Turn turn = game.lastTurn();
        return new GameFacts(
                FilledCells.of(width, game.field()::isFilled),
                List.copyOf(queue),
                IntStream.range(0, Piece.COUNT)
                        .mapToObj(Piece::of)
                        .filter(game.queue()::isInBag)
                        .toList(),
                game.rules().handling(),
                game.hasPiece() && game.piece().isResting(),
                game.lockTimer().framesLeft(),
                game.lockTimer().movesLeft(),
                shift.direction(),
                shift.charge(),
                turn.attempts() == 0 ? null : TurnStory.of(turn, width),
                game.rules().isModern());
    }
}
