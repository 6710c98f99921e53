package dev.wallkick.hal.linux;

import dev.wallkick.hal.Watchdog;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Speaks sd_notify: one datagram to the socket that systemd names. Without that socket JNA is never loaded. */
final class SystemdWatchdog implements Watchdog, Resource {
    private static final short UNIX_FAMILY = 1;
    private static final int DATAGRAM_CLOSED_ON_EXEC = 0x80002;
    private static final int DO_NOT_WAIT = 0x40;

    private final byte[] ready = "READY=1".getBytes(StandardCharsets.US_ASCII);
    private final byte[] alive = "WATCHDOG=1".getBytes(StandardCharsets.US_ASCII);
    private final String socketName;
    private final byte[] address;
    private final RareWarning warning = new RareWarning();
    private int descriptor = -1;
    private boolean silent;

    SystemdWatchdog(@Nullable String socketName) {
        this.socketName = socketName == null ? "" : socketName;
        this.silent = this.socketName.isEmpty();
        this.address = silent ? new byte[0] : address(this.socketName);
    }

    @Override
    public void ready() {
        tell(ready);
    }

    @Override
    public void feed() {
        tell(alive);
    }

    @Override
    public synchronized void close() {
        silent = true;
        if (descriptor >= 0) {
            LibC.close(descriptor);
            descriptor = -1;
        }
    }

    private synchronized void tell(byte[] state) {
        if (silent) {
            return;
        }
        try {
            if (!send(state)) {
                warning.log("systemd cannot be reached at " + socketName + ". Unset NOTIFY_SOCKET outside a service.");
            }
        } catch (LinkageError failure) {
            silent = true;
            warning.log("JNA cannot be loaded, so systemd hears nothing. See that "
                    + System.getProperty("java.io.tmpdir") + " is writable and not mounted noexec.");
        }
    }

    private boolean send(byte[] message) {
        if (descriptor < 0) {
            descriptor = LibC.socket(UNIX_FAMILY, DATAGRAM_CLOSED_ON_EXEC, 0);
        }
        return LibC.sendto(descriptor, message, message.length, DO_NOT_WAIT, address, address.length) == message.length;
    }

    /** A {@code sockaddr_un}. A leading {@code @} stands for the NUL that starts an abstract name. */
    private static byte[] address(String socketName) {
        byte[] name = socketName.getBytes(StandardCharsets.UTF_8);
        if (name[0] == '@') {
            name[0] = 0;
        }
        return ByteBuffer.allocate(Short.BYTES + name.length)
                .order(ByteOrder.nativeOrder())
                .putShort(UNIX_FAMILY)
                .put(name)
                .array();
    }
}
