package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Function;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class SystemdWatchdogTest {
    private static final int UNIX_FAMILY = 1;
    private static final int DATAGRAM_WITHOUT_BLOCKING = 0x802;

    @ParameterizedTest(name = "abstract: {0}")
    @ValueSource(booleans = {false, true})
    void realSocketHearsReadinessAndPingsUntilTheClose(boolean isAbstract, @TempDir Path folder) {
        String path = folder.resolve("notify").toString();
        int socket = LibC.socket(UNIX_FAMILY, DATAGRAM_WITHOUT_BLOCKING, 0);
        ByteArrayOutputStream address = new ByteArrayOutputStream();
        address.writeBytes(((isAbstract ? "\1\0\0" : "\1\0") + path).getBytes(StandardCharsets.UTF_8));
        assertThat(call("bind", socket, address.toByteArray(), address.size())).isZero();
        SystemdWatchdog watchdog = new SystemdWatchdog((isAbstract ? "@" : "") + path);

        watchdog.ready();
        watchdog.feed();
        watchdog.close();
        watchdog.feed();

        assertThat(receive(socket)).isEqualTo("READY=1");
        assertThat(receive(socket)).isEqualTo("WATCHDOG=1");
        assertThat(receive(socket)).isEmpty();
        LibC.close(socket);
    }

    private static String receive(int socket) {
        byte[] message = new byte[64];
        int length = call("recv", socket, message, (long) message.length, 0);
        return new String(message, 0, Math.max(length, 0), StandardCharsets.US_ASCII);
    }

    private static int call(String function, Object... arguments) {
        return Function.getFunction("c", function).invokeInt(arguments);
    }
}
