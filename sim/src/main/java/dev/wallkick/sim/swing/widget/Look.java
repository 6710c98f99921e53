package dev.wallkick.sim.swing.widget;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatSystemProperties;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.render.theme.Themes;
import java.awt.Color;
import java.awt.Font;
import java.util.Map;
import javax.swing.UIManager;

/** The window's colours and type. It is dark and quiet, so that the LEDs are the brightest thing on the screen. */
public final class Look {
    public static final Color BACKDROP = new Color(0x0D0F14);
    public static final Color SURFACE = new Color(0x161922);
    public static final Color RAISED = new Color(0x232836);
    public static final Color LINE = new Color(0x343B4E);
    public static final Color WELL = new Color(0x090A0E);
    static final Color STACK = new Color(0x6B7489);
    public static final Color TEXT = new Color(0xE6E9F0);
    public static final Color MUTED = new Color(0x9AA3B8);
    public static final Color FAINT = new Color(0x5D667C);
    public static final Color ACCENT = new Color(0x3CC8E6);
    public static final Color GOOD = new Color(0x52DB8A);
    public static final Color BAD = new Color(0xFF5C68);
    public static final Color GOLD = new Color(0xFFCB47);

    public static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 11);
    public static final Font SMALL_BOLD = SMALL.deriveFont(Font.BOLD);
    public static final Font BODY = SMALL.deriveFont(12f);
    public static final Font HEADING = SMALL.deriveFont(Font.BOLD, 14f);
    public static final Font CODE = new Font(Font.MONOSPACED, Font.PLAIN, 12);

    /** The space round and between things. */
    public static final int GAP = 14;

    private Look() {}

    public static void install() {
        // Java 2D scales the whole window, painted views included; the look and feel must not scale its parts again.
        System.setProperty(FlatSystemProperties.UI_SCALE_ENABLED, "false");
        System.setProperty(FlatSystemProperties.USE_NATIVE_LIBRARY, "false");
        FlatLaf.setGlobalExtraDefaults(Map.of(
                "@background", hex(SURFACE),
                "@foreground", hex(TEXT),
                "@accentColor", hex(ACCENT.darker()),
                "@menuBackground", hex(SURFACE)));
        UIManager.put("defaultFont", BODY);
        FlatDarkLaf.setup();
    }

    public static Color of(Piece piece) {
        return new Color(Themes.STANDARD.piece(piece.letter()));
    }

    /** The colour, letting some of what is behind it through. */
    public static Color translucent(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
    }

    private static String hex(Color colour) {
        return String.format("#%06x", colour.getRGB() & 0xFFFFFF);
    }
}
