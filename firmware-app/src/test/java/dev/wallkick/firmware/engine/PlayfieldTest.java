package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import org.junit.jupiter.api.Test;

class PlayfieldTest {
    @Test
    void rowBetweenTwoClearsFallsToTheFloor() {
        Play play = Play.on("""
                #####.####
                ###...####
                #####.####""", "I").play("cw drop");
        assertThat(play.lock().clearedRows()).isEqualTo(0b101);
        assertThat(play.picture()).isEqualTo("""
                .....I....
                ###..I####""");
        assertThat(play.game.field().row(0)).isEqualTo(0b11_1110_0111);
        assertThat(play.game.field().cellBeforeClear(5, 0)).isEqualTo(Piece.I.index());
        assertThat(play.game.field().cellBeforeClear(4, 2)).isEqualTo(Playfield.GARBAGE);
        assertThat(play.game.field().cellBeforeClear(4, 1)).isEqualTo(Playfield.EMPTY);
    }

    @Test
    void hiddenRowsClearToo() {
        Playfield field = new Playfield(4, new int[0]);
        field.put(Piece.I, Facing.SPAWN, 0, 37);
        assertThat(field.clearFullRows()).isEqualTo(1L << 39);
        assertThat(field.stackHeight()).isZero();
    }

    @Test
    void everythingOutsideTheFieldIsFilled() {
        for (int width : new int[] {4, 10, 16}) {
            Playfield field = new Playfield(width, new int[0]);
            for (int x = -20; x < 40; x++) {
                for (int y = -20; y < 60; y++) {
                    assertThat(field.isFilled(x, y)).isEqualTo(x < 0 || x >= width || y < 0 || y >= 40);
                    boolean inside = x + 2 >= 0 && x + 2 < width && y >= 0 && y + 3 < 40;
                    assertThat(field.fits(Piece.I, Facing.RIGHT, x, y)).isEqualTo(inside);
                }
            }
        }
    }

    @Test
    void garbageLiftsTheStackUntilItWouldLeaveTheTop() {
        Playfield field = new Playfield(4, new int[0]);
        field.put(Piece.O, Facing.SPAWN, 1, 0);
        assertThat(field.raise(3)).isTrue();
        assertThat(Play.picture(field)).isEqualTo("""
                .OO.
                .OO.
                ###.""");
        assertThat(field.row(2)).isEqualTo(0b0110);
        for (int row = 3; row < 40; row++) {
            assertThat(field.raise(0)).isTrue();
        }
        assertThat(field.raise(0)).isFalse();
        assertThat(field.row(39)).isEqualTo(0b0110);
    }

    @Test
    void impossibleTerrainIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Playfield(4, new int[] {0b1111}));
        assertThatIllegalArgumentException().isThrownBy(() -> new Playfield(4, new int[] {0b10000}));
        assertThatIllegalArgumentException().isThrownBy(() -> new Playfield(4, new int[41]));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Playfield(17, new int[0]))
                .withMessage("width is out of range: 17");
        assertThat(new Playfield(4, new int[] {0b1110}).row(0)).isEqualTo(0b1110);
    }
}
