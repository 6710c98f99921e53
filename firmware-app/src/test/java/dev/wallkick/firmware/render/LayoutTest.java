package dev.wallkick.firmware.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.layout.Readout;
import dev.wallkick.firmware.render.layout.Seat;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # width, height, people, big, columns, rows, drop, left, top, cell, previews
            8,   10,  1, false, 8,  10, 2, 0,  0,  1, 0
            10,  15,  1, true,  10, 15, 2, 0,  0,  1, 0
            12,  12,  1, false, 10, 12, 2, 1,  0,  1, 0
            8,   16,  1, false, 8,  16, 2, 0,  0,  1, 0
            10,  20,  1, false, 10, 20, 2, 0,  0,  1, 0
            16,  16,  1, false, 10, 16, 2, 0,  0,  1, 3
            8,   32,  1, false, 8,  20, 2, 0,  12, 1, 2
            16,  32,  1, false, 10, 20, 1, 1,  11, 1, 5
            32,  32,  1, false, 10, 20, 1, 5,  11, 1, 5
            32,  32,  1, true,  10, 16, 2, 0,  0,  2, 3
            64,  32,  1, false, 10, 20, 1, 27, 11, 1, 5
            64,  32,  1, true,  10, 16, 2, 1,  0,  2, 4
            64,  32,  2, false, 10, 20, 1, 5,  11, 1, 5
            32,  64,  1, false, 10, 20, 2, 1,  3,  3, 3
            64,  64,  1, false, 10, 20, 1, 1,  3,  3, 5
            64,  64,  2, false, 10, 20, 1, 1,  23, 2, 5
            128, 64,  1, false, 10, 20, 1, 49, 3,  3, 5
            128, 64,  2, false, 10, 20, 1, 1,  3,  3, 5
            128, 128, 1, false, 10, 20, 1, 6,  6,  6, 5
            256, 128, 1, false, 10, 20, 1, 98, 6,  6, 5
            """)
    void commonPanelsKeepTheirLayouts(
            int width,
            int height,
            int people,
            boolean big,
            int columns,
            int rows,
            int drop,
            int left,
            int top,
            int cell,
            int previews) {
        Layout layout = Layout.of(width, height, false, people, big);
        assertThat(List.of(layout.columns(), layout.rows(), layout.spawnDrop())).containsExactly(columns, rows, drop);
        assertThat(layout.field(0)).isEqualTo(new Box(left, top, columns * cell, rows * cell));
        assertThat(layout.seat(0).next).hasSize(previews);
    }

    @Test
    void onEveryPanelRegionsFitAndNeverOverlap() {
        for (int width = 8; width <= 256; width++) {
            for (int height = 10; height <= 128; height++) {
                for (boolean big : new boolean[] {false, true}) {
                    check(Layout.of(width, height, false, 1, big), width, height);
                    check(Layout.againstBot(width, height, true, big), width, height);
                    if (Layout.fits(width, height, 2)) {
                        check(Layout.of(width, height, false, 2, big), width, height);
                    }
                }
            }
        }
    }

    @Test
    void panelsOutsideTheRangeAreRefusedWithAFix() {
        assertThat(Layout.refusal(8, 8, 1))
                .contains("a 8x8 panel is too small for the game. Use one from 8x10 to 256x128.");
        assertThat(Layout.refusal(32, 8, 1).orElseThrow()).endsWith("Turn it a quarter, to make it 8x32.");
        assertThat(Layout.refusal(257, 128, 1).orElseThrow()).contains("too large");
        assertThat(Layout.refusal(10, 20, 2).orElseThrow()).contains("two players", "22x10");
        assertThat(Layout.refusal(22, 10, 2)).isEmpty();
        assertThatThrownBy(() -> Layout.of(7, 16, false, 1, false)).hasMessageContaining("7x16");
    }

    @Test
    void botGetsAFieldOnlyWhereThePersonLosesNothing() {
        assertThat(Layout.againstBot(64, 32, false, false).fields()).isEqualTo(2);
        assertThat(Layout.againstBot(10, 20, false, false).fields()).isEqualTo(1);
        Layout square = Layout.againstBot(64, 64, false, false);
        assertThat(square.field(0)).isEqualTo(Layout.of(64, 64, false, 1, false).field(0));
        assertThat(square.seat(0).rival.exists()).isTrue();
    }

    /** Plain conditions, since this runs on some 160,000 layouts. */
    private static void check(Layout layout, int width, int height) {
        List<Box> boxes = new ArrayList<>();
        for (int player = 0; player < layout.fields(); player++) {
            Seat seat = layout.seat(player);
            addRegions(seat, boxes);
            if (seat.next.isEmpty() == seat.hold.exists() || seat.cell != layout.seat(0).cell) {
                fail("%dx%d: hold without next, next without hold, or unequal seats", width, height);
            }
            if (seat.next.isEmpty() && layout.fields() == 1 && width - seat.field.width() >= 5) {
                fail("%dx%d: room for a preview is unused", width, height);
            }
        }
        for (int index = 0; index < boxes.size(); index++) {
            Box box = boxes.get(index);
            if (box.left() < 0 || box.top() < 0 || box.right() > width || box.bottom() > height) {
                fail("%dx%d: %s sticks out", width, height, box);
            }
            for (int earlier = 0; earlier < index; earlier++) {
                if (overlap(box, boxes.get(earlier))) {
                    fail("%dx%d: %s overlaps %s", width, height, box, boxes.get(earlier));
                }
            }
        }
    }

    private static void addRegions(Seat seat, List<Box> boxes) {
        List<Box> all = new ArrayList<>(seat.next);
        all.addAll(List.of(seat.field, seat.headroom, seat.leftWall, seat.rightWall, seat.floor, seat.progress));
        all.addAll(List.of(seat.ceiling, seat.hold, seat.holdLabel, seat.nextLabel, seat.rival));
        all.addAll(seat.rules);
        for (Readout readout :
                List.of(seat.headline, seat.second, seat.third, seat.record, seat.backToBacks, seat.combo)) {
            all.add(readout.label());
            all.add(readout.value());
        }
        for (Box box : all) {
            if (box.exists()) {
                boxes.add(box);
            }
        }
    }

    private static boolean overlap(Box one, Box other) {
        return one.left() < other.right()
                && other.left() < one.right()
                && one.top() < other.bottom()
                && other.top() < one.bottom();
    }
}
