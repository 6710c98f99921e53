package dev.wallkick.firmware.web;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** All that the frame thread and the {@link ScoreboardServer} share. It opens nothing, so the simulator has one too. */
public final class Scoreboard {
    /** An address set aside for examples. It stands in for the cabinet's own until a server has found that. */
    private static final String EXAMPLE_HOST = "192.0.2.1";

    final InetSocketAddress listen;
    public final LiveGame liveGame = new LiveGame();
    /** Null unless phones may play. It is set before the server starts. */
    public @Nullable Lobby lobby;

    private volatile @Nullable QrCode code;
    volatile @Nullable String fault;

    public Scoreboard(InetSocketAddress listen) {
        this.listen = listen;
        code = encode(listen.getAddress().isAnyLocalAddress() ? EXAMPLE_HOST : host(listen.getAddress()));
    }

    /** Null while there is no page to point to. */
    public @Nullable QrCode code() {
        return code;
    }

    /** Why the page is not served, or null. */
    public @Nullable String fault() {
        return fault;
    }

    void advertise(@Nullable InetAddress address) {
        code = address == null ? null : encode(host(address));
    }

    static String host(InetAddress address) {
        return address instanceof Inet6Address ? "[" + address.getHostAddress() + "]" : address.getHostAddress();
    }

    private QrCode encode(String host) {
        return QrCode.of((host + ":" + listen.getPort()).toUpperCase(Locale.ROOT), "");
    }
}
