package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Platform;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Encoders, keyboards and pads: a reader for each named device, however many players share it, and one for auto. */
final class UsbSource implements PressSource {
    /** It blocks in the device's own read, so a press waits for no poll. A FIFO's read may outlast {@link #stop}. */
    interface Reader extends Runnable {
        void step();

        boolean isUnplugged();

        void stop();
    }

    private final boolean[][] wired = new boolean[InputSettings.PLAYERS][Button.values().length];
    private final Reader[] readers;

    /** The devices are opened by their readers, and may be absent. */
    UsbSource(List<UsbSettings> panels, Switchboard board, Teaching teaching, Platform platform) {
        Map<String, List<UsbSettings>> byDevice = new LinkedHashMap<>();
        for (UsbSettings panel : panels) {
            byDevice.computeIfAbsent(panel.device(), device -> new ArrayList<>())
                    .add(panel);
            for (Button button : Button.values()) {
                wired[panel.player()][button.ordinal()] |=
                        !panel.controlsOf(button).isEmpty();
            }
        }
        List<Reader> all = new ArrayList<>();
        List<UsbSettings> onAnyPad = byDevice.remove(UsbSettings.AUTO);
        for (Map.Entry<String, List<UsbSettings>> device : byDevice.entrySet()) {
            all.add(new DeviceReader(device.getKey(), device.getValue(), board, platform));
        }
        if (onAnyPad != null) {
            all.add(new PadFinder(onAnyPad, List.copyOf(byDevice.keySet()), board, teaching, platform));
        }
        readers = all.toArray(new Reader[0]);
    }

    @Override
    public boolean isWired(int player, Button button) {
        return wired[player][button.ordinal()];
    }

    @Override
    public int unpluggedDevices() {
        int count = 0;
        for (Reader reader : readers) {
            count += reader.isUnplugged() ? 1 : 0;
        }
        return count;
    }

    @Override
    public void start(BiConsumer<String, Runnable> threads) {
        for (Reader reader : readers) {
            threads.accept("usb", reader);
        }
    }

    @Override
    public void step() {
        for (Reader reader : readers) {
            reader.step();
        }
    }

    @Override
    public void close() {
        for (Reader reader : readers) {
            reader.stop();
        }
    }
}
