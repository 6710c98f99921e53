package dev.wallkick.firmware.config;

import dev.wallkick.firmware.sound.I2sBoard;
import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.input.HeaderPins;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Who has each pin of the header. Clashes are reported last, when it is known which pins are really free. */
final class PinPlan {
    private enum Claimant {
        DISPLAY,
        BUTTON,
        BUZZER,
        SPEAKER
    }

    private record Clash(Key key, Claimant claimant, int pin) {}

    private final Map<Integer, String> owners = new TreeMap<>();
    private final List<Clash> clashes = new ArrayList<>();
    private final List<Integer> tonePins = new ArrayList<>(HeaderPins.PWM);
    private final List<Integer> spare = new ArrayList<>();
    private boolean displayIsUnknown;

    /** A display whose type or bus is wrong may take any pin once it is mended, so none is proposed as free. */
    void noteUnknownDisplay() {
        displayIsUnknown = true;
    }

    void display(Key blamed, String table, Map<Integer, String> uses) {
        for (int pin : uses.keySet()) {
            if (owners.containsKey(pin)) {
                clashes.add(new Clash(blamed, Claimant.DISPLAY, pin));
                break;
            }
        }
        shareBus(table, uses);
    }

    /** Adds the pins of a display whose bus another display has claimed already. */
    void shareBus(String table, Map<Integer, String> uses) {
        for (Map.Entry<Integer, String> use : uses.entrySet()) {
            owners.putIfAbsent(use.getKey(), "the " + use.getValue() + " of [" + table + "]");
        }
    }

    /** A button may take these from a display, though none is proposed, since it needs an overlay. */
    void spare(List<Integer> pins) {
        spare.addAll(pins);
    }

    /** A second display on the bus needs the rest. */
    void spareOnly(List<Integer> pins) {
        spare.retainAll(pins);
    }

    /** These will do for a button, but are not proposed for the buzzer. */
    void silence(List<Integer> pins) {
        tonePins.removeAll(pins);
    }

    void reserve(int pin, String owner) {
        owners.putIfAbsent(pin, owner);
    }

    /** An I2S board's pins are fixed, as a display's are, so it claims them before whatever can move. */
    void speaker(Key key, String output) {
        if (!output.isEmpty() && I2sBoard.of(output) != null) {
            I2sBoard.PINS.stream()
                    .filter(owners::containsKey)
                    .findFirst()
                    .ifPresent(pin -> clashes.add(new Clash(key, Claimant.SPEAKER, pin)));
            I2sBoard.PINS.forEach(pin -> reserve(pin, "the I2S board of " + key.path()));
        }
    }

    @Nullable
    Integer button(Key key) {
        Integer pin = pin(key);
        if (pin != null && spare.remove(pin)) {
            owners.remove(pin);
            key.remark("doctor --fix frees it from SPI0, with an overlay such as spi0-1cs,no_miso");
        }
        if (pin != null) {
            claim(key, Claimant.BUTTON, pin);
        }
        return pin;
    }

    @Nullable
    Integer buzzer(Key key) {
        Integer pin = pin(key);
        if (pin != null && !HeaderPins.PWM.contains(pin)) {
            key.reject(HeaderPins.describe(pin) + " cannot make a tone", buzzerFix());
        } else if (pin != null) {
            claim(key, Claimant.BUZZER, pin);
        }
        return pin;
    }

    void rejectClashes() {
        for (Clash clash : clashes) {
            String fix = switch (clash.claimant()) {
                case DISPLAY -> "Put one of the displays on another bus or another machine";
                case BUTTON -> buttonFix();
                case BUZZER -> buzzerFix();
                case SPEAKER -> "An I2S board can use no other pin, so play through USB or HDMI";
            };
            clash.key().reject(HeaderPins.describe(clash.pin()) + " is taken by " + owners.get(clash.pin()), fix);
        }
    }

    private void claim(Key key, Claimant claimant, int pin) {
        if (owners.putIfAbsent(pin, key.path() + " (line " + key.line() + ")") != null) {
            clashes.add(new Clash(key, claimant, pin));
        }
    }

    private static @Nullable Integer pin(Key key) {
        Integer typed = key.peekNumber();
        for (int bcm = 0; typed != null && typed > HeaderPins.MAX_BCM && bcm <= HeaderPins.MAX_BCM; bcm++) {
            if (HeaderPins.of(bcm) == typed) {
                key.reject("there is no GPIO " + typed, "Use BCM numbers: header pin " + typed + " is GPIO " + bcm);
            }
        }
        return key.optionalNumber(0, HeaderPins.MAX_BCM);
    }

    private String buttonFix() {
        if (displayIsUnknown) {
            return "Use another pin";
        }
        List<Integer> pins = IntStream.rangeClosed(0, HeaderPins.MAX_BCM)
                .filter(pin -> !HeaderPins.SYSTEM.contains(pin))
                .boxed()
                .toList();
        return proposal(pins, "a free pin", "No pin is free, so use a USB encoder");
    }

    private String buzzerFix() {
        return proposal(tonePins, "a free PWM pin", "No PWM pin is free, so free one or do without the buzzer");
    }

    private String proposal(List<Integer> pins, String kind, String ifNone) {
        List<String> free = new ArrayList<>();
        for (int pin : pins) {
            if (!owners.containsKey(pin)) {
                free.add(pin + (free.isEmpty() ? " (header pin " : " (") + HeaderPins.of(pin) + ")");
            }
        }
        return free.isEmpty() ? ifNone : "Use " + kind + ": " + Words.either(free);
    }
}
