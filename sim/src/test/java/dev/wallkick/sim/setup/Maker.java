package dev.wallkick.sim.setup;

import dev.wallkick.firmware.tool.setup.Terminal;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.TestPattern;
import dev.wallkick.hal.display.wiring.Tiles;
import dev.wallkick.sim.chip.Panel;
import dev.wallkick.sim.rig.Rig;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A person at the wizard's terminal, who knows what was bought and sees the panel's front, but not its wiring. */
final class Maker implements Terminal {
    private record Spot(int x, int y) {}

    private final Rig rig;
    private Panel panel;
    private final StringBuilder transcript = new StringBuilder();
    private final Map<String, String> habits = new LinkedHashMap<>();
    private final Map<String, Deque<String>> slips = new LinkedHashMap<>();
    private int tileWidth;
    private int tileHeight;
    private String question = "";
    private int player;
    private int answers;
    private int patience = Integer.MAX_VALUE;
    private boolean skipping;
    private Supplier<String> sight = () -> "steady";

    Maker(Rig rig) {
        this.rig = rig;
        lookAt(rig.panel());
        DisplaySettings bought = panel.hardware();
        always("What type", bought.type().key());
        always("name or address", bought.connection().host());
        always("HUB75 board", bought.connection().board().key());
        always("second display", yesIf(rig.panels().size() > 1));
        List.of("sockets", "are chained", "slowdown", "any --led-").forEach(words -> always(words, ""));
        List.of("Make these", "Reboot now", "Carry on").forEach(words -> always(words, "yes"));
        always("several tiles", panel.width() / tileWidth + "x" + panel.height() / tileHeight);
        always("as it hangs", "");
        always("Which port", "");
        always("amps", "");
        always("buzzer", "none");
        always("speaker", "none");
        always("player 1", "gpio");
        always("player 2", "none");
        always("join its pin", "ground");
        always("Type a code", "");
        always("Try again", "no");
    }

    /** Gives this answer to every question with these words. */
    Maker always(String words, String answer) {
        habits.put(words, answer);
        return this;
    }

    /** Gives these answers first. */
    Maker first(String words, String... answers) {
        slips.put(words, new ArrayDeque<>(List.of(answers)));
        return this;
    }

    /** What a HUB75 panel makes of a sound picture, under the driver's settings of the moment. */
    Maker seeing(Supplier<String> sight) {
        this.sight = sight;
        return this;
    }

    /** Ends the input after this many answers. */
    Maker leavingAfter(int answers) {
        patience = answers;
        return this;
    }

    int answers() {
        return answers;
    }

    String transcript() {
        return transcript.toString();
    }

    @Override
    public void print(String text) {
        transcript.append(text);
        question = text;
        if (text.contains("Now look at the second display")) {
            lookAt(rig.panels().get(1));
        }
        if (text.contains("'s buttons?")) {
            player = text.contains("player 1") ? 0 : 1;
        }
        for (Button button : Button.values()) {
            if (text.matches(" {2}" + button.key() + "\\b.*: ")) {
                reachFor(button);
            }
        }
    }

    @Override
    public boolean isLineReady() {
        return skipping;
    }

    @Override
    public @Nullable String readLine() {
        if (answers++ >= patience) {
            return null;
        }
        String answer = skipping ? "" : think();
        skipping = false;
        transcript.append(answer).append('\n');
        return answer;
    }

    private void lookAt(Panel next) {
        panel = next;
        DisplaySettings bought = next.hardware();
        Tiles tiles = bought.wiring().tiles();
        tileWidth = bought.type().isMono() ? 8 : tiles.width() > 0 ? tiles.width() : panel.width();
        tileHeight = bought.type().isMono() ? 8 : tiles.height() > 0 ? tiles.height() : panel.height();
    }

    /** Lets go of the last button only now, as a slow person would. */
    private void reachFor(Button wanted) {
        String slip = slipFor(question);
        Button button = slip == null ? wanted : Button.valueOf(slip);
        for (Button other : Button.values()) {
            rig.release(0, other);
            rig.release(1, other);
        }
        skipping = !rig.isWired(player, button);
        rig.press(player, button);
    }

    private @Nullable String slipFor(String asked) {
        for (Map.Entry<String, Deque<String>> slip : slips.entrySet()) {
            if (asked.contains(slip.getKey()) && !slip.getValue().isEmpty()) {
                return slip.getValue().remove();
            }
        }
        return null;
    }

    private String think() {
        String slip = slipFor(question);
        if (slip != null) {
            return slip;
        }
        for (Map.Entry<String, String> habit : habits.entrySet()) {
            if (question.contains(habit.getKey())) {
                return habit.getValue();
            }
        }
        return question.contains("what you see") ? yesIf(seesTheTestPattern()) : look();
    }

    private String look() {
        List<Spot> lit = litSpots();
        if (lit.isEmpty()) {
            return question.contains("none") ? "none" : question.contains("dark") ? "dark" : "no";
        }
        Spot first = lit.get(0);
        boolean inTile = question.contains("its tile") || question.contains("its module");
        int width = inTile ? tileWidth : panel.width();
        int height = inTile ? tileHeight : panel.height();
        String side = first.x() % width == 0 ? "left" : "right";
        String end = first.y() % height == 0 ? "top" : "bottom";
        if (question.contains("the grid look")) {
            return colourName(panel.light(first.x(), first.y())).equals("redgreenblue") ? sight.get() : "garbled";
        } else if (question.contains("What colour")) {
            return colourName(panel.light(first.x(), first.y()));
        } else if (question.contains("which corner")) {
            return end + " " + side;
        } else if (question.contains("which end")) {
            return question.contains("its row") ? side : end;
        } else if (question.contains("one row or one column")) {
            int partWidth = question.contains("LEDs") ? 1 : tileWidth;
            return span(lit, true) > partWidth ? "row" : "column";
        } else if (question.contains("edge to edge")) {
            return yesIf(crosses(lit, width, height, inTile));
        } else if (question.contains("Is all of")) {
            return yesIf(lit.size() >= width * height);
        } else if (question.contains("some LEDs lit")) {
            return "yes";
        }
        throw new AssertionError("A question that the maker does not understand: " + question);
    }

    /** A single line of modules is as thick as the panel from the start, which nobody would call crossing it. */
    private boolean crosses(List<Spot> lit, int width, int height, boolean inTile) {
        int thickness = !inTile && panel.hardware().type().isMono() ? tileWidth : 1;
        return (width > thickness && span(lit, true) >= width) || (height > thickness && span(lit, false) >= height);
    }

    private static int span(List<Spot> lit, boolean across) {
        return (int) lit.stream()
                .mapToInt(spot -> across ? spot.x() : spot.y())
                .distinct()
                .count();
    }

    private List<Spot> litSpots() {
        List<Spot> lit = new ArrayList<>();
        for (int y = 0; y < panel.height(); y++) {
            for (int x = 0; x < panel.width(); x++) {
                if (panel.light(x, y) != 0) {
                    lit.add(new Spot(x, y));
                }
            }
        }
        return lit;
    }

    private boolean seesTheTestPattern() {
        Frame described = new Frame(panel.width(), panel.height());
        TestPattern.draw(described);
        boolean mono = panel.hardware().type().isMono();
        for (int y = 0; y < panel.height(); y++) {
            for (int x = 0; x < panel.width(); x++) {
                int expected = mono && described.get(x, y) != 0 ? 0xFF0000 : described.get(x, y);
                if (!colourName(panel.light(x, y)).equals(colourName(expected))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static String colourName(int rgb) {
        return ((rgb & 0xFF0000) == 0 ? "" : "red")
                + ((rgb & 0x00FF00) == 0 ? "" : "green")
                + ((rgb & 0x0000FF) == 0 ? "" : "blue");
    }

    private static String yesIf(boolean so) {
        return so ? "y" : "n";
    }
}
