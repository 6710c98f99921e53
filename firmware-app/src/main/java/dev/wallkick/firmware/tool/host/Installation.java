package dev.wallkick.firmware.tool.host;

import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** The machine that is being set up, and the package's two services on it, where it has them. */
public final class Installation implements AutoCloseable {
    public static final String CONFIG = "/etc/wallkick/cabinet.toml";

    private static final String GAME = "wallkick";

    private final LinuxHost host;
    private final Systemctl systemctl;
    private final boolean hasServices;
    private volatile boolean gameIsOwed;
    private volatile boolean serverIsOnTrial;
    private boolean awaitsReboot;

    public Installation(LinuxHost host, Systemctl systemctl) {
        this.host = host;
        this.systemctl = systemctl;
        hasServices = Files.isDirectory(host.path("/run/systemd/system"))
                && Files.exists(host.path("/usr/lib/systemd/system/" + GAME + ".service"));
    }

    public LinuxHost host() {
        return host;
    }

    /** Where the wizard's first answers wait over the reboot. */
    public static Path unfinished(Path config) {
        return config.resolveSibling(config.getFileName() + ".unfinished");
    }

    /** For each pin that config.txt or the kernel has given away, the line or the device that has it. */
    public Map<Integer, String> takenPins() {
        Map<Integer, String> taken = new TreeMap<>(OverlayPins.of(new BootConfig(host)));
        KernelPins.of(host).ifPresent(taken::putAll);
        return taken;
    }

    /** Frees the LEDs and buttons until {@link #close}. Returns whether the game had them. */
    public boolean stopGame() throws IOException {
        if (!hasServices) {
            return false;
        }
        gameIsOwed = systemctl.run("is-active", GAME);
        // A service that is still starting, or waiting to start again, does not count as active.
        if (!systemctl.run("stop", GAME) && gameIsOwed) {
            gameIsOwed = false;
            throw new IOException("The game is running, and could not be stopped. Use sudo.");
        }
        return gameIsOwed;
    }

    public boolean lacksServer() {
        return hasServices && !Files.isExecutable(host.path(Hub75Server.PROGRAM));
    }

    public boolean canRunServer() {
        return hasServices && Files.isWritable(host.path("/run"));
    }

    /** Runs the HUB75 driver or server with these settings until {@link #close}. Returns false if it could not be started. */
    public boolean tryServer(Hub75Server server) throws IOException {
        if (!canRunServer()) {
            return false;
        }
        serverIsOnTrial = true;
        Files.writeString(host.path(Hub75Server.FLAGS_ON_TRIAL), server.plan(host::path) + "\n");
        host.path(Hub75Server.FLAGS_ON_TRIAL).toFile().setReadable(true, false);
        boolean started = restart(Hub75Server.UNIT);
        if (started) {
            // Quick trials would otherwise use up the starts that systemd allows.
            systemctl.run("reset-failed", Hub75Server.UNIT);
        }
        return started;
    }

    /** Keeps the game from starting at the next boot on a config that is for other hardware. */
    public void holdGameOverReboot(Path config) {
        awaitsReboot = true;
        gameIsOwed = false;
        if (isRunByService(config)) {
            systemctl.run("disable", GAME);
        }
    }

    public boolean awaitsReboot() {
        return awaitsReboot;
    }

    public boolean reboot() {
        return systemctl.run("reboot");
    }

    /** Puts the HUB75 server on the flags of a new config, if the service runs that config. */
    public void adopt(Path file) {
        if (isRunByService(file)) {
            gameIsOwed = false;
            serverIsOnTrial = true;
            endTrial();
        }
    }

    /** Starts the game if the service runs this config, or else says how to. Returns false if it would not start. */
    public boolean startGame(Path file, PrintWriter out) {
        boolean ours = isRunByService(file);
        boolean started = ours && systemctl.run("enable", GAME) && restart(GAME);
        if (!ours) {
            out.println("Start the game with: wallkick run --config " + file);
        } else if (started) {
            out.println("The game is running, and starts at every boot.");
        } else {
            out.println("The game did not start. \"journalctl -u wallkick\" says why.");
        }
        out.flush();
        return started || !ours;
    }

    /** Puts back what the wizard stopped or changed and did not finish. Any thread may call this. */
    @Override
    public synchronized void close() {
        endTrial();
        if (gameIsOwed) {
            gameIsOwed = false;
            systemctl.run("start", "--no-block", GAME);
        }
    }

    private void endTrial() {
        if (serverIsOnTrial) {
            serverIsOnTrial = false;
            host.path(Hub75Server.FLAGS_ON_TRIAL).toFile().delete();
            restart(Hub75Server.UNIT);
        }
    }

    private boolean restart(String unit) {
        if (systemctl.run("is-failed", unit)) {
            systemctl.run("reset-failed", unit);
        }
        return systemctl.run("restart", unit);
    }

    private boolean isRunByService(Path config) {
        return hasServices && config.toAbsolutePath().normalize().equals(host.path(CONFIG));
    }
}
