package dev.wallkick.hal.display;

/**
 * How a display is reached: the first four for SPI, the rest for the network.
 *
 * @param ignoresCoreClock whether the owner wants LEDs that time their pulses lit on a core clock that may move
 * @param host empty until someone names one
 */
public record Connection(
        int spiBus, int chipSelect, int spiHertz, boolean ignoresCoreClock, String host, int port, Hub75Board board) {
    /** Whether the host is spelt as this machine's loopback address. Nothing is looked up. */
    public boolean isThisMachine() {
        return host.equalsIgnoreCase("localhost") || host.startsWith("127.") || host.equals("::1");
    }
}
