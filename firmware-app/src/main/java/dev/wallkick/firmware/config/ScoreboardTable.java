package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Table;
import dev.wallkick.firmware.text.Words;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads {@code [scoreboard]}. */
public final class ScoreboardTable {
    /** Lower ports are root's, and the service is not root. */
    private static final int FIRST_FREE_PORT = 1024;

    private static final int LAST_PORT = 65_535;

    private ScoreboardTable() {}

    /** Null unless a scoreboard is asked for. */
    static @Nullable InetSocketAddress listen(Table table) {
        Key key = table.key("listen");
        Integer portAlone = key.peekNumber();
        String typed = portAlone == null ? key.text() : portAlone.toString();
        if (typed == null) {
            return null;
        }
        InetSocketAddress address = parse(typed);
        if (address == null) {
            key.reject(
                    Words.quote(typed) + " is not an IP address and a port",
                    "Use \"0.0.0.0:8080\" for all of the cabinet's networks, or \"127.0.0.1:8080\" for itself alone");
        } else if (address.getPort() < FIRST_FREE_PORT) {
            key.warn("only root may listen on port " + address.getPort(), "Use one such as 8080");
        }
        return address;
    }

    static boolean phones(Table table) {
        boolean phones = table.key("phones").flag(false);
        if (phones && !table.key("listen").isGiven()) {
            table.key("phones")
                    .reject("phones play through the page, and none is served", "Add listen = \"0.0.0.0:8080\"");
        }
        return phones;
    }

    /** It takes no names but localhost, so that reading a config never asks the network. */
    public static @Nullable InetSocketAddress parse(String typed) {
        String text = typed.replace(" ", "").toLowerCase(Locale.ROOT);
        try {
            URI uri = new URI("//" + text.replaceFirst("^localhost:", "127.0.0.1:"));
            String host = uri.getHost();
            boolean numeric = host != null && host.matches("(\\d+\\.){3}\\d+|\\[.*]");
            if (numeric && text.matches("[^/@?#]*") && uri.getPort() > 0 && uri.getPort() <= LAST_PORT) {
                return new InetSocketAddress(InetAddress.getByName(host), uri.getPort());
            }
            return null;
        } catch (URISyntaxException | UnknownHostException malformed) {
            return null;
        }
    }
}
