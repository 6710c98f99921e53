package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.Document;
import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.firmware.visit.controls.ServiceChord;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.UsbSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Warns of a valid config whose cabinet would start, and then not work. A half-built cabinet may mean it. */
record ConfigWarnings(Document document, InputSettings inputs) {
    void checkControls() {
        for (int player = 0; player < InputSettings.PLAYERS; player++) {
            checkPlayable(player);
        }
        for (UsbSettings usb : inputs.usb()) {
            if (isOldJoystickName(usb.device())) {
                document.key(tableOf("usb", usb.player()), "device")
                        .warn(
                                "a js device does not give evdev records, so no press will be heard",
                                "Use the name with \"event\" in it, from \"ls /dev/input/by-id\"");
            } else if (!usb.isAuto() && Files.isRegularFile(Path.of(usb.device()))) {
                document.key(tableOf("usb", usb.player()), "device")
                        .warn(
                                "this is an ordinary file, so its presses and coins are played again at every start",
                                "Use a FIFO, which \"mkfifo\" makes, or a device");
            }
        }
    }

    void checkCoins(OperatorSettings operator) {
        if (!operator.freePlay() && !inputs.isWired(0, Button.COIN) && !inputs.isWired(1, Button.COIN)) {
            document.key("operator", "free_play")
                    .warn("games cost a credit, and no coin switch is wired", "Add coin to [gpio], or use true");
        } else if (!operator.freePlay() && !namesCoinInput()) {
            document.key("operator", "free_play")
                    .warn(
                            "games cost a credit, and no button of a pad or joystick encoder counts as a coin",
                            "Name yours in [usb], as coin = [\"btn_base3\"] for button 9 or [\"key_5\"] for an I-PAC");
        }
    }

    /** A keyboard that is named has its coin key. */
    private boolean namesCoinInput() {
        boolean named = inputs.gpioButtons(0).contains(Button.COIN)
                || inputs.gpioButtons(1).contains(Button.COIN);
        for (UsbSettings usb : inputs.usb()) {
            boolean isPad = usb.isAuto() || usb.device().endsWith("-joystick");
            named |=
                    !isPad || document.key(tableOf("usb", usb.player()), "coin").isGiven();
        }
        return named;
    }

    void checkHub75Board(DisplaySettings display) {
        Key board = document.key("display", "board");
        if (display.type().needsHub75Server()
                && display.connection().isThisMachine()
                && !board.isGiven()
                && !inputs.gpio().isEmpty()) {
            board.warn(
                    "the server is on this machine, and a HUB75 board takes most of the pins that buttons use",
                    "Name the board, such as board = \"adafruit-hat\", to have the pins checked");
        }
    }

    void checkBuzzerBeside(DisplaySettings display, int pin) {
        if (Hub75Server.silencedPins(display.connection().board()).contains(pin)) {
            document.key("sound", "buzzer")
                    .warn(
                            "on this HUB75 board the panel's driver makes GPIO " + pin + " an input, so it is silent",
                            "Move the buzzer to GPIO 19 (header pin 35)");
        }
    }

    void checkSpiBus(String table, @Nullable DisplaySettings display) {
        if (display != null
                && display.type().isOneWire()
                && display.connection().spiBus() == 1) {
            document.key(table, "spi_bus")
                    .warn(
                            "up to the Pi 4, SPI1 pauses within a frame, which garbles these LEDs",
                            "Unless this is a Pi 5, give them SPI0, and SPI1 to any other display");
        }
    }

    /** The ways in are a service switch, the scheme's chord just after the start, and a GPIO Start held at power-on. */
    void checkServiceMenu(OperatorSettings operator, Scheme scheme) {
        List<Button> chord = ServiceChord.buttons(scheme);
        boolean hasSwitch = inputs.isWired(0, Button.SERVICE) || inputs.isWired(1, Button.SERVICE);
        boolean hasChord = inputs.isWired(0, chord.get(0)) && inputs.isWired(0, chord.get(1));
        boolean opens = hasSwitch || hasChord || inputs.gpioButtons(0).contains(Button.START);
        String table = inputs.gpioButtons(0).isEmpty() ? "usb" : "gpio";
        if (!opens) {
            if (hasPlayingButton(0)) {
                document.key(table, "service")
                        .warn("nothing opens the service menu", "Give service a control, or a pin in [gpio]");
            }
            return;
        }
        if (!operator.serviceCode().isEmpty()) {
            return;
        }
        document.key("operator", "service_code").remark("unless LOCK sets one, anyone can open the service menu");
        String fix = "Set service_code in [operator], unless you have set a code under LOCK in that menu";
        if (!hasSwitch && table.equals("usb") && document.key(table, "service").isGiven()) {
            document.key(table, "service")
                    .warn(
                            "anyone who holds " + chord.get(0).key() + " and "
                                    + chord.get(1).key() + " just after the start still opens the service menu",
                            fix);
        }
    }

    private void checkPlayable(int player) {
        List<String> missing = new ArrayList<>();
        addIfUnwired(missing, player, Button.LEFT, Button.LEFT);
        addIfUnwired(missing, player, Button.RIGHT, Button.RIGHT);
        addIfUnwired(missing, player, Button.ROTATE_CW, Button.ROTATE_CCW);
        addIfUnwired(missing, player, Button.SOFT_DROP, Button.HARD_DROP);
        if (!missing.isEmpty() && hasPlayingButton(player)) {
            String table = tableOf(inputs.gpioButtons(player).isEmpty() ? "usb" : "gpio", player);
            document.key(table, missing.get(0))
                    .warn(
                            "player " + (player + 1) + " has no " + Words.either(missing) + " button",
                            "Wire at least left, right, rotate_cw and soft_drop");
        }
    }

    private void addIfUnwired(List<String> missing, int player, Button usual, Button substitute) {
        if (!inputs.isWired(player, usual) && !inputs.isWired(player, substitute)) {
            missing.add(usual.key());
        }
    }

    private boolean hasPlayingButton(int player) {
        for (Button button : Button.values()) {
            if (button != Button.COIN && button != Button.SERVICE && inputs.isWired(player, button)) {
                return true;
            }
        }
        return false;
    }

    /** Goes by the spelling, since the device need not be plugged in. */
    private static boolean isOldJoystickName(String device) {
        return device.startsWith("/dev/input/js")
                || (device.startsWith("/dev/input/by-") && device.endsWith("-joystick") && !device.contains("-event-"));
    }

    private static String tableOf(String kind, int player) {
        return player == 0 ? kind : kind + "2";
    }
}
