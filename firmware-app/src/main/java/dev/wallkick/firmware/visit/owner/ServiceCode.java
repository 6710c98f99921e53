package dev.wallkick.firmware.visit.owner;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.Button;
import java.util.List;
import java.util.StringJoiner;

/** What a code for the service menu may be, and how it is stored: as its buttons' names, a space apart. */
public final class ServiceCode {
    public static final int SHORTEST = 4;
    public static final int LONGEST = 12;

    /** In the config, and among the menu's settings. */
    public static final String KEY = "service_code";

    private static final String WRONG_TRIES = "wrong tries";

    private ServiceCode() {}

    public static boolean mayUse(Button button) {
        return button != Button.COIN && button != Button.SERVICE;
    }

    public static String text(List<Button> buttons) {
        StringJoiner text = new StringJoiner(" ");
        for (Button button : buttons) {
            text.add(button.key());
        }
        return text.toString();
    }

    /** Puts a code, or "" for none, in place of the config's, until that is edited. */
    public static void choose(Store store, String configured, String code) {
        store.choose(KEY, configured, code);
        forgetWrongTries(store);
    }

    /** They are saved, as one mark each, so that pulling the plug gains a guesser nothing. */
    public static int wrongTries(Store store) {
        return store.note(KEY, WRONG_TRIES).length();
    }

    public static void countWrongTry(Store store) {
        store.keepNote(KEY, WRONG_TRIES, store.note(KEY, WRONG_TRIES).concat("x"));
    }

    static void forgetWrongTries(Store store) {
        store.keepNote(KEY, WRONG_TRIES, "");
    }
}
