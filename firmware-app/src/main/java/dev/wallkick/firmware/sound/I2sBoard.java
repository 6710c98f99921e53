package dev.wallkick.firmware.sound;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The amplifiers and converters that take sound from the header. Each is a sound card only once it has its overlay. */
public enum I2sBoard {
    /** Without the parameter its driver takes GPIO 4 as well, for a wire that the usual boards do not need. */
    MAX98357A("MAX98357A", "max98357a", ",no-sdmode"),
    /** And any other that needs no setting up, such as the UDA1334A. */
    PCM5102A("sndrpihifiberry", "hifiberry", "-dac");

    /** The bit clock, the word clock and the data. */
    public static final List<Integer> PINS = List.of(18, 19, 21);

    private final String card;
    private final String family;
    private final String variant;

    I2sBoard(String card, String family, String variant) {
        this.card = card;
        this.family = family;
        this.variant = variant;
    }

    /** The board whose card this ALSA device names, if any. */
    public static @Nullable I2sBoard of(String device) {
        String card = SoundDevice.of(device).card();
        for (I2sBoard board : values()) {
            if (board.card.equals(card)) {
                return board;
            }
        }
        return null;
    }

    public String card() {
        return card;
    }

    /** Its line of config.txt. */
    public String overlay() {
        return "dtoverlay=" + family + variant;
    }

    /** Whether this line of config.txt makes a card of its name. */
    public boolean isMadeBy(String line) {
        return line.startsWith("dtoverlay=" + family);
    }
}
