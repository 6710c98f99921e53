package dev.wallkick.sim.hub75;

import dev.wallkick.hal.hub75.Gpio;
import dev.wallkick.hal.hub75.Panels;
import dev.wallkick.hal.hub75.Refresher;
import dev.wallkick.hal.hub75.UnsupportedPanelException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The real driver on the modelled header, with panels plugged in from power-on. */
final class DrivenPanels {
    final GpioBlock header;
    final Refresher driver;
    final ShiftRegisterPanels model;
    final Fold fold;

    /** Every pin that has been an output. */
    int driven;

    private final Kit kit;

    record Kit(Gpio gpio, String board, int columns, int rows, int chain, int parallel, String mapper, String flags) {
        static Kit square(Gpio gpio, String flags) {
            return new Kit(gpio, "adafruit-hat", 64, 64, 1, 1, "", flags);
        }
    }

    DrivenPanels(Kit kit) throws UnsupportedPanelException {
        this(kit, kit.gpio() == Gpio.RP1 ? new Rp1Block() : new GpioBlock());
    }

    DrivenPanels(Kit kit, GpioBlock header) throws UnsupportedPanelException {
        this.kit = kit;
        this.header = header;
        fold = Fold.of(kit.mapper(), kit.columns(), kit.rows(), kit.chain(), kit.parallel());
        model = watch();
        header.attach((nanos, high, low) -> driven |= high | low);
        String flags = "--led-gpio-mapping=%s --led-cols=%d --led-rows=%d --led-chain=%d --led-parallel=%d %s"
                        .formatted(kit.board(), kit.columns(), kit.rows(), kit.chain(), kit.parallel(), kit.flags())
                        .strip()
                + (kit.mapper().isEmpty() ? "" : " --led-pixel-mapper=" + kit.mapper());
        driver = new Refresher(Panels.parse(flags, kit.gpio() == Gpio.RP1 ? 5 : 3), kit.gpio(), header);
        driver.prepare();
        driver.startUp();
    }

    /** The share of full light that a value stands for, by CIE 1931. */
    static double duty(int value) {
        double lightness = value * 100.0 / 255;
        return lightness <= 8 ? lightness / 902.3 : Math.pow((lightness + 16) / 116, 3);
    }

    /** Plugs in more panels, which see only what follows. */
    ShiftRegisterPanels watch() {
        ShiftRegisterPanels panels =
                new ShiftRegisterPanels(kit.board(), kit.columns() * kit.chain(), kit.rows(), kit.parallel());
        header.attach(panels);
        return panels;
    }

    /** One refresh of a picture of red, green and blue bytes. */
    void show(byte[] picture) {
        byte[] head = ("P6\n" + fold.width() + " " + fold.height() + "\n255\n").getBytes(StandardCharsets.US_ASCII);
        show(List.of(ByteBuffer.allocate(head.length + picture.length)
                .put(head)
                .put(picture)
                .flip()));
    }

    void show(List<ByteBuffer> datagrams) {
        datagrams.forEach(driver::receive);
        driver.refresh();
        header.report();
    }

    /** How long the LED behind a pixel was lit through the R, G or B lines. */
    long litNanos(int x, int y, int line) {
        Fold.Spot led = fold.at(x, y);
        return model.litNanos(led.x(), led.y(), line);
    }
}
