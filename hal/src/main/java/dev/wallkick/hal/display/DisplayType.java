package dev.wallkick.hal.display;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Display;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Keyed;
import dev.wallkick.hal.Link;
import java.util.List;

/** The kinds of panel, named as in the config's {@code display.type}, each with all that sets it apart. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum DisplayType implements Keyed {
    WS2812(Ws2812Display::new, Wire.pulses(4_000_000), ColourOrder.GRB, Power.STRIP),
    /** The RGBW kind. */
    SK6812(Ws2812Display::new, Wire.pulses(4_000_000), ColourOrder.GRB, Power.STRIP),
    APA102(Apa102Display::new, Wire.clocked(8_000_000, Integer.MAX_VALUE, leds -> 4), ColourOrder.BGR, Power.STRIP),
    MAX7219(
            Max7219Display::new,
            Wire.clocked(1_000_000, 10_000_000, Max7219Display::transferBytes),
            ColourOrder.RGB,
            Power.MODULE,
            Topology.MODULES,
            Trait.MONO,
            Trait.CHIP_SELECT),
    /** A HUB75 panel behind a Flaschen-Taschen server. */
    HUB75(
            Hub75Display::new,
            Wire.udp(1337, "server", ""),
            ColourOrder.RGB,
            Power.HUB75,
            Topology.SCANNED,
            Trait.OWN_CURVE,
            Trait.HUB75_SERVER),
    /** Any LEDs behind WLED. */
    DDP(DdpDisplay::new, Wire.udp(4048, "WLED controller", DdpDisplay.ADVICE), ColourOrder.RGB, Power.STRIP),
    /** The WS2812B-V5, whose datasheet asks for a longer rest after a 1. */
    WS2812B_V5(Ws2812Display::new, Wire.pulses(3_400_000), ColourOrder.GRB, Power.STRIP),
    /** It has a WS2812's three colours, but takes a 1 of at most 750 ns. */
    SK6812_RGB(Ws2812Display::new, Wire.pulses(4_000_000), ColourOrder.GRB, Power.STRIP),
    WS2801(Ws2801Display::new, Wire.clocked(1_000_000, 25_000_000, leds -> 3 * leds), ColourOrder.RGB, Power.STRIP);

    interface Driver {
        Display open(DisplaySettings settings, Link link, Clock clock) throws HardwareException;
    }

    private enum Trait {
        MONO,
        CHIP_SELECT,
        OWN_CURVE,
        HUB75_SERVER
    }

    final Driver driver;
    final Wire wire;
    final ColourOrder usualOrder;
    final Power power;
    private final Topology topology;
    private final List<Trait> traits;

    /** A plain strip of colour LEDs. */
    DisplayType(Driver driver, Wire wire, ColourOrder usualOrder, Power power) {
        this(driver, wire, usualOrder, power, Topology.STRIP);
    }

    DisplayType(Driver driver, Wire wire, ColourOrder usualOrder, Power power, Topology topology, Trait... traits) {
        this.driver = driver;
        this.wire = wire;
        this.usualOrder = usualOrder;
        this.power = power;
        this.topology = topology;
        this.traits = List.of(traits);
    }

    /** Whether it is reached by host and port, rather than over SPI. */
    public boolean isNetwork() {
        return wire.usualPort() != 0;
    }

    /** Whether its LEDs time the pulses on one data line, and so need a steady SPI clock. */
    public boolean isOneWire() {
        return wire.slowestHertz() != 0;
    }

    /** Whether its LEDs are only on or off. Any pixel that is not black is on. */
    public boolean isMono() {
        return traits.contains(Trait.MONO);
    }

    public Topology topology() {
        return topology;
    }

    /** Whether its levels are ours to correct. Otherwise it has none, or applies a curve of its own. */
    public boolean takesGamma() {
        return !isMono() && !hasOwnCurve();
    }

    boolean hasOwnCurve() {
        return traits.contains(Trait.OWN_CURVE);
    }

    /** Whether a HUB75 server drives it, through a {@link Hub75Board} that takes pins and the PWM. */
    public boolean needsHub75Server() {
        return traits.contains(Trait.HUB75_SERVER);
    }

    /** What people call the thing at its network address. */
    public String receiver() {
        return wire.receiver();
    }

    /** What its owner must set on that receiver, or nothing. */
    public String receiverAdvice() {
        return wire.advice();
    }

    /** Whether it lacks a chip select, and so takes every byte on its SPI bus as its own. */
    public boolean needsWholeBus() {
        return !isNetwork() && !traits.contains(Trait.CHIP_SELECT);
    }
}
