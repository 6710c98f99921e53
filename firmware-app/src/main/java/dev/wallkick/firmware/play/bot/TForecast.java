package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.PieceQueue;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Rules;

/** How soon the next T will come. Beyond the preview it counts the bag, as a good player does. */
final class TForecast {
    /** The nearness of a T that is in hold or next. It is one less for each piece before the T, down to 0. */
    static final int NEAREST = 5;

    private final int[] nearness = new int[Rules.MAX_PREVIEWS + 1];

    void update(PieceQueue queue) {
        int wait = waitBeyondPreview(queue);
        for (int dealt = queue.previewCount(); dealt >= 0; dealt--) {
            nearness[dealt] = Math.max(0, NEAREST - wait);
            wait = dealt > 0 && queue.preview(dealt - 1) == Piece.T ? 0 : wait + 1;
        }
    }

    /** The nearness once that many pieces of the preview have been dealt. */
    int nearnessAfter(int dealt) {
        return nearness[dealt];
    }

    /** How many pieces are likely to come between the preview and the next T. */
    private static int waitBeyondPreview(PieceQueue queue) {
        int inBag = 0;
        for (int index = 0; index < Piece.COUNT; index++) {
            inBag += queue.isInBag(Piece.of(index)) ? 1 : 0;
        }
        // The preview may have used up that bag and begun another.
        int previews = queue.previewCount();
        boolean sameBag = inBag > previews;
        int unseen = inBag - previews + (sameBag ? 0 : Piece.COUNT);
        boolean unseenT = !sameBag || queue.isInBag(Piece.T);
        for (int index = sameBag ? 0 : inBag; index < previews; index++) {
            unseenT &= queue.preview(index) != Piece.T;
        }
        return unseenT ? unseen / 2 : unseen + Piece.COUNT / 2;
    }
}
