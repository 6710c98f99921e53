package dev.wallkick.firmware.tool.host;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;

/** Gives systemd an order, waits for it, and returns whether it was carried out. */
public interface Systemctl {
    boolean run(String... words);

    /** This machine's own, whose complaints go to standard error. */
    static boolean real(String... words) {
        List<String> command = new ArrayList<>(List.of("systemctl", "--quiet", "--no-ask-password"));
        command.addAll(List.of(words));
        try {
            ProcessBuilder process = new ProcessBuilder(command);
            return process.redirectOutput(Redirect.DISCARD)
                            .redirectError(Redirect.INHERIT)
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException absent) {
            return false;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
