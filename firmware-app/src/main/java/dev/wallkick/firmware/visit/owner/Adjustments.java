package dev.wallkick.firmware.visit.owner;

import dev.wallkick.firmware.store.Store;
import java.util.List;

/**
 * The settings in force: the config's, unless the service menu has chosen otherwise. Reading them allocates nothing, so
 * ask on every frame and a change shows at once.
 */
public final class Adjustments {
    private static final int BRIGHTNESS_STEP = 5;
    private static final int VOLUME_STEP = 10;
    private static final int FULL = 100;

    /** The letter that each of 0 to 9 passes for. */
    private static final String DIGITS_AS_LETTERS = "OIZEASGTBG";

    // These two are in percent.
    public final Dial brightness;
    public final Dial volume;

    public final Dial attractSound;
    public final Dial theme;
    public final Dial freePlay;
    public final Dial pulsesPerCredit;
    public final ServiceLock lock;

    private final List<String> refusedInitials;

    /** The config's values from outside {@code [operator]}, with the names of all themes on offer. */
    public record Configured(int brightness, int volume, boolean attractSound, String theme, List<String> themes) {}

    public Adjustments(Store store, OperatorSettings settings, Configured configured) {
        brightness =
                Dial.ofNumbers(store, "brightness", configured.brightness(), BRIGHTNESS_STEP, FULL, BRIGHTNESS_STEP);
        volume = Dial.ofNumbers(store, "volume", configured.volume(), 0, FULL, VOLUME_STEP);
        attractSound = Dial.ofSwitch(store, "attract_sound", configured.attractSound());
        theme = Dial.ofNames(store, "theme", configured.theme(), configured.themes());
        freePlay = Dial.ofSwitch(store, "free_play", settings.freePlay());
        pulsesPerCredit = Dial.ofNumbers(
                store, "pulses_per_credit", settings.pulsesPerCredit(), 1, OperatorSettings.MAX_PULSES_PER_CREDIT, 1);
        lock = new ServiceLock(store, settings.serviceCode());
        refusedInitials = settings.refusedInitials();
    }

    /** Whether these initials are on the owner's list, however they are spaced or spelt with digits. It allocates. */
    public boolean refuses(String initials) {
        for (String refused : refusedInitials) {
            if (asRead(refused).equals(asRead(initials))) {
                return true;
            }
        }
        return false;
    }

    private static String asRead(String initials) {
        StringBuilder letters = new StringBuilder();
        for (int index = 0; index < initials.length(); index++) {
            char sign = initials.charAt(index);
            if (sign != ' ') {
                letters.append(sign >= '0' && sign <= '9' ? DIGITS_AS_LETTERS.charAt(sign - '0') : sign);
            }
        }
        return letters.toString();
    }
}
