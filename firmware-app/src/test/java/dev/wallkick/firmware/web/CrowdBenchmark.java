package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.ReplayFile;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.Progress;
import dev.wallkick.firmware.tool.Main;
import dev.wallkick.firmware.tool.analyze.BotGame;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;

/**
 * Counts the frames that a crowd at the scoreboard costs. A replay always shows the same pictures, so a cabinet on a
 * manual clock says which are due. Two real ones then show it side by side, so that both meet the same noise from the
 * machine: one has no scoreboard, and one has the crowd. The argument is an empty folder to work in. A
 * number after it makes the crowd a flood from so many threads, at a cabinet that takes phones.
 */
final class CrowdBenchmark {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final String DISPLAY = "display = {type='ddp', width=10, height=20, host='127.0.0.1', port=%d}\n";
    private static final List<String> SERVICE_FLAGS = List.of(
            "-XX:+UseSerialGC",
            "-Xss256k",
            "-Xms6m",
            "-Xmx16m",
            "-Xmn1m",
            "-XX:SurvivorRatio=2",
            "-XX:TargetSurvivorRatio=90",
            "-XX:TieredStopAtLevel=1");
    private static final int DDP_HEADER_BYTES = 10;
    private static final int WARM_UP_SECONDS = 3;
    private static final int SECONDS = 40;
    private static final int TABLES = 20;
    private static final int WATCHERS = 50;
    private static final int DEAF_WATCHERS = 10;
    private static final int STALLED = 100;
    private static final int STALL_SECONDS = 6;

    private final Path folder;
    private final Path replay;
    private final List<Integer> due = new ArrayList<>();
    private final int flooders;
    private int dueInWarmUp;

    private CrowdBenchmark(Path folder, int flooders) {
        this.flooders = flooders;
        this.folder = folder;
        replay = folder.resolve("game.wkr");
    }

    public static void main(String[] args) throws Exception {
        new CrowdBenchmark(Files.createDirectories(Path.of(args[0])), args.length > 1 ? Integer.parseInt(args[1]) : 0)
                .run();
    }

    private void run() throws Exception {
        BotGame game = BotGame.of(Modes.ENDLESS, 1);
        try (Progress progress = Progress.start("Playing")) {
            game.play(60, progress);
        }
        game.saveReplay(replay);
        findPicturesDue();
        int port;
        try (ServerSocket probe = new ServerSocket(0, 1, LOOPBACK)) {
            port = probe.getLocalPort();
        }
        FutureTask<String> alone = new FutureTask<>(() -> show("alone", "", () -> {}));
        FutureTask<String> crowd = new FutureTask<>(() -> flooders > 0 ? flood(port) : crowd(port));
        new Thread(alone).start();
        String served = "scoreboard = {listen='127.0.0.1:%d', phones=%b}".formatted(port, flooders > 0);
        System.out.println(show("crowded", served, new Thread(crowd)::start));
        System.out.println(alone.get());
        System.out.println(crowd.get());
    }

    private void findPicturesDue() throws Exception {
        MockPlatform pi = new MockPlatform();
        Config config = Config.parse("cabinet.toml", DISPLAY.formatted(4048));
        try (Cabinet cabinet = Cabinet.assemble(config, pi, Launch.of(ReplayFile.readToShow(replay)))) {
            while (cabinet.ticks() < (WARM_UP_SECONDS + SECONDS) * 60) {
                cabinet.step();
                byte[] packet = pi.udpLink("127.0.0.1", 4048).last();
                addIfChanged(due, packet, packet.length);
                dueInWarmUp = cabinet.ticks() <= WARM_UP_SECONDS * 60 ? due.size() : dueInWarmUp;
                pi.clock().advanceMillis(4);
            }
        }
    }

    private static void addIfChanged(List<Integer> pictures, byte[] packet, int length) {
        int picture = Arrays.hashCode(Arrays.copyOfRange(packet, DDP_HEADER_BYTES, length));
        if (pictures.isEmpty() || pictures.get(pictures.size() - 1) != picture) {
            pictures.add(picture);
        }
    }

    private String show(String name, String moreConfig, Runnable atFirstPicture) throws Exception {
        Path state = fullTables(name);
        Path collections = folder.resolve(name + ".gc");
        List<Integer> seen = new ArrayList<>();
        try (DatagramSocket leds = new DatagramSocket(0, LOOPBACK)) {
            Path config = folder.resolve(name + ".toml");
            Files.writeString(config, DISPLAY.formatted(leds.getLocalPort()) + moreConfig);
            List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
            command.addAll(SERVICE_FLAGS);
            command.addAll(List.of("-Xlog:gc:" + collections, "-cp", System.getProperty("java.class.path")));
            command.addAll(List.of(Main.class.getName(), "run", "--config=" + config, "--state=" + state));
            command.add("--replay=" + replay);
            Process cabinet = new ProcessBuilder(command).inheritIO().start();
            try {
                DatagramPacket packet = new DatagramPacket(new byte[2048], 2048);
                leds.setSoTimeout(30_000);
                leds.receive(packet);
                atFirstPicture.run();
                long end = System.nanoTime() + (WARM_UP_SECONDS + SECONDS + 3) * 1_000_000_000L;
                while (end - System.nanoTime() > 0) {
                    addIfChanged(seen, packet.getData(), packet.getLength());
                    leds.receive(packet);
                }
            } finally {
                cabinet.destroy();
                cabinet.waitFor();
            }
        }
        return "%s: %d of %d pictures lost; %s"
                .formatted(name, lost(seen), due.size() - dueInWarmUp, pauses(collections));
    }

    private Path fullTables(String name) throws IOException {
        try (FolderStorage storage = FolderStorage.open(folder.resolve(name))) {
            Store store = Store.open(storage, new ManualClock());
            byte[] bytes = Files.readAllBytes(replay);
            for (int game = 0; game < TABLES * Store.PLACES; game++) {
                TableId table = new TableId("marathon", "normal", 10, 10 + game % TABLES, "");
                store.add(new Result(table, Ranking.HIGHEST_SCORE, game, 4, 600), bytes);
            }
            store.worker().flush();
        }
        return folder.resolve(name);
    }

    /** A picture may come twice, as a blinking one does, so they are counted and not just looked for. */
    private int lost(List<Integer> seen) {
        List<Integer> missing = new ArrayList<>(due.subList(dueInWarmUp, due.size()));
        seen.forEach(missing::remove);
        return missing.size();
    }

    private static String pauses(Path log) throws IOException {
        List<Double> millis = Pattern.compile("Pause.* ([\\d.]+)ms")
                .matcher(Files.readString(log))
                .results()
                .map(pause -> Double.valueOf(pause.group(1)))
                .toList();
        return millis.size() + " collections, the longest " + Collections.max(millis) + " ms";
    }

    private static String crowd(int port) throws IOException, InterruptedException {
        Thread.sleep(WARM_UP_SECONDS * 1000);
        List<InputStream> watchers = new ArrayList<>();
        for (int watcher = 0; watcher < WATCHERS + DEAF_WATCHERS; watcher++) {
            watchers.add(get(port, "/live"));
            try (InputStream tables = get(port, "/tables.json")) {
                tables.readAllBytes();
            }
        }
        long[] heard = new long[WATCHERS];
        for (int round = 0; round < SECONDS / STALL_SECONDS; round++) {
            List<Socket> stalled = new ArrayList<>();
            while (stalled.size() < STALLED) {
                stalled.add(stall(port, stalled.size() % 2 == 0 ? "" : "GET / HT"));
            }
            for (int second = 0; second < STALL_SECONDS; second++) {
                Thread.sleep(1000);
                for (int watcher = 0; watcher < WATCHERS; watcher++) {
                    var in = watchers.get(watcher);
                    heard[watcher] += in.skip(in.available());
                }
            }
            close(stalled);
        }
        close(watchers);
        return "each watcher was sent at least " + Arrays.stream(heard).min().orElseThrow() + " bytes";
    }

    /** Each thread asks again at once: for a file, with a wrong code or token, or not in HTTP. */
    private String flood(int port) throws InterruptedException {
        Thread.sleep(WARM_UP_SECONDS * 1000);
        String post = "POST /pad/%s HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n" + PadHandler.TOKEN
                + ": none\r\nContent-Length: 3\r\n\r\n0 0";
        List<String> requests = List.of(
                "GET /tables.json HTTP/1.1\r\nHost: localhost\r\n\r\n",
                post.formatted("join"),
                post.formatted("keys"),
                "nonsense\r\n");
        long end = System.nanoTime() + SECONDS * 1_000_000_000L;
        LongAdder sent = new LongAdder();
        LongAdder answered = new LongAdder();
        for (int flooder = 0; flooder < flooders; flooder++) {
            String request = requests.get(flooder % requests.size());
            new Thread(() -> {
                        for (; end - System.nanoTime() > 0; sent.increment()) {
                            try (Socket socket = stall(port, request)) {
                                answered.add(Long.signum(
                                        socket.getInputStream().transferTo(OutputStream.nullOutputStream())));
                            } catch (IOException cutOff) {
                                // It counts as sent and not answered.
                            }
                        }
                    })
                    .start();
        }
        Thread.sleep(SECONDS * 1000);
        return "%d requests a second, of which %d were answered"
                .formatted(sent.sum() / SECONDS, answered.sum() / SECONDS);
    }

    private static InputStream get(int port, String path) throws IOException {
        return URI.create("http://127.0.0.1:" + port + path)
                .toURL()
                .openConnection(Proxy.NO_PROXY)
                .getInputStream();
    }

    private static Socket stall(int port, String request) throws IOException {
        Socket socket = new Socket(LOOPBACK, port);
        socket.getOutputStream().write(request.getBytes(US_ASCII));
        return socket;
    }

    private static void close(List<? extends Closeable> clients) throws IOException {
        for (Closeable client : clients) {
            client.close();
        }
    }
}
