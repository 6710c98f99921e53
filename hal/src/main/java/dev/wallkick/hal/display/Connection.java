package dev.wallkick.hal.display;

/**
 * How a display is reached: the first three for SPI, the rest for the network.
 *
 * @param host empty until someone names one
 */
public record Connection(int spiBus, int chipSelect, int spiHertz, String host, int port, Hub75Board board) {
    private static final int ONE_WIRE_HERTZ = 3_200_000;
    private static final int APA102_HERTZ = 8_000_000;
    private static final int MAX7219_HERTZ = 1_000_000;
    private static final int FLASCHEN_TASCHEN_PORT = 1337;
    private static final int DDP_PORT = 4048;

    /** Whether the host is spelt as this machine's loopback address. Nothing is looked up. */
    public boolean isThisMachine() {
        return host.equalsIgnoreCase("localhost") || host.startsWith("127.") || host.equals("::1");
    }

    static Connection defaultFor(DisplayType type) {
        return switch (type) {
            case WS2812, SK6812 -> spi(ONE_WIRE_HERTZ);
            case APA102 -> spi(APA102_HERTZ);
            case MAX7219 -> spi(MAX7219_HERTZ);
            case HUB75 -> network(FLASCHEN_TASCHEN_PORT);
            case DDP -> network(DDP_PORT);
        };
    }

    private static Connection spi(int hertz) {
        return new Connection(0, 0, hertz, "", 0, Hub75Board.NONE);
    }

    private static Connection network(int port) {
        return new Connection(0, 0, 0, "", port, Hub75Board.NONE);
    }
}
