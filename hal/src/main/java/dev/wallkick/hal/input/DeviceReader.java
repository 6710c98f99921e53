package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.EventStream;
import dev.wallkick.hal.Platform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps one device open, and passes its records to the lines of its players. While it is away, they are open. */
final class DeviceReader implements PressSource, Runnable {
    static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    /** While a release waits out the debounce time, the device is polled this often instead of blocked on. */
    private static final long RELEASE_POLL_NANOS = TimeUnit.MICROSECONDS.toNanos(250);

    private final String device;
    private final Platform platform;
    private final Switchboard board;
    private final List<UsbSettings> players;
    private final Sides.@Nullable Place place;
    private final boolean grab;
    private final @Nullable Pupil pupil;
    private final EvdevDecoder decoder;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private volatile @Nullable EventStream stream;
    private long retryAt;
    private volatile boolean unplugged;

    DeviceReader(List<UsbSettings> players, Switchboard board, Platform platform) {
        this(players.get(0).device(), players, null, null, false, board, platform);
    }

    /** A grab keeps a HAT's power button from the system, so the cabinet must then answer it. */
    DeviceReader(
            String device,
            List<UsbSettings> players,
            Sides.@Nullable Place place,
            @Nullable Pupil pupil,
            boolean isOnHeader,
            Switchboard board,
            Platform platform) {
        this.device = device;
        this.platform = platform;
        this.board = board;
        this.players = players;
        this.place = place;
        this.pupil = pupil;
        boolean everyoneGrabs = true;
        for (UsbSettings settings : players) {
            everyoneGrabs &= settings.grab();
        }
        this.grab = everyoneGrabs;
        this.decoder = new EvdevDecoder(place, pupil, isOnHeader && grab ? board : null, platform.clock());
        this.retryAt = platform.clock().nanos();
        bind(players);
    }

    /** Gives the device these controls in place of any that it had, and keeps it open. */
    synchronized void bind(List<UsbSettings> laidOut) {
        UsbBinding[] old = decoder.bindings();
        List<UsbBinding> bound = new ArrayList<>();
        for (UsbSettings settings : laidOut) {
            for (Button button : Button.values()) {
                for (UsbControl control : settings.controlsOf(button)) {
                    Line line =
                            board.add(this, settings.player(), button, shapeOf(control, settings), Line.STREAM_BURST);
                    if (settings.needsLongPress(button, control)) {
                        line.needLongPress();
                    }
                    UsbBinding binding = new UsbBinding(control, settings, line, board);
                    measure(binding.axisEnd);
                    bound.add(binding);
                }
            }
        }
        decoder.use(bound.toArray(new UsbBinding[0]));
        for (UsbBinding binding : old) {
            board.remove(binding.line);
        }
    }

    /** Where an axis steers, a key is a button. Keys are a stick if they were taught as one; else only the config knows. */
    private static Line.Shape shapeOf(UsbControl control, UsbSettings settings) {
        if (control.isDirection()) {
            return Line.Shape.STICK;
        }
        boolean goesByPad = settings.isAuto() && !settings.namedControls().containsKey(Button.LEFT);
        for (UsbControl left : settings.controlsOf(Button.LEFT)) {
            if (left.kind() != UsbControl.Kind.KEY) {
                return Line.Shape.BUTTON;
            } else if (goesByPad && left.code() != Evdev.LEFT_ARROW) {
                // Only a key that was taught comes before the axes.
                break;
            }
        }
        return goesByPad ? Line.Shape.STICK : Line.Shape.UNKNOWN;
    }

    UsbBinding[] bindings() {
        return decoder.bindings();
    }

    @Override
    public void start(BiConsumer<String, Runnable> threads) {
        threads.accept("usb", this);
    }

    /** It blocks in the device's own read, so a press waits for no poll. A FIFO's read may outlast {@link #close}. */
    @Override
    public void run() {
        try {
            while (!isStopped()) {
                connect();
                if (!readToEnd()) {
                    disconnect();
                    if (stopped.await(RETRY_NANOS, TimeUnit.NANOSECONDS)) {
                        return;
                    }
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            disconnect();
        }
    }

    @Override
    public void step() {
        long now = platform.clock().nanos();
        if (stream == null && now - retryAt >= 0 && !isStopped()) {
            retryAt = now + RETRY_NANOS;
            connect();
        }
        try {
            for (EventStream open = stream; open != null && open.available() > 0; open = stream) {
                if (!decoder.readFrom(open)) {
                    disconnect();
                }
            }
            decoder.releaseWhatIsDue();
        } catch (IOException gone) {
            noteLoss();
            disconnect();
        }
    }

    @Override
    public boolean isUnplugged() {
        return unplugged;
    }

    boolean isStopped() {
        return stopped.getCount() == 0;
    }

    /** Closes the device at once, so that a program which goes on running does not keep it from the next. */
    @Override
    public void close() {
        stopped.countDown();
        discard(stream);
    }

    /** Opens the new stream before closing the old, because a FIFO with no reader drops what it holds. */
    private void connect() {
        try {
            EventStream fresh = platform.connect(device, grab);
            discard(stream);
            stream = fresh;
            unplugged = false;
            measureAxes();
        } catch (IOException absent) {
            disconnect();
        }
    }

    private synchronized void measureAxes() {
        for (UsbBinding binding : decoder.bindings()) {
            measure(binding.axisEnd);
        }
        if (pupil != null) {
            for (AxisEnd end : pupil.ends) {
                measure(end);
            }
        }
    }

    private void measure(@Nullable AxisEnd end) {
        EventStream open = stream;
        if (end != null && open != null) {
            end.connect(
                    platform.axisRange(device, end.axis()),
                    open.position(end.axis()),
                    platform.clock().nanos());
        }
    }

    /** Returns whether the stream gave records and then simply ended, as a FIFO does between writers. */
    private boolean readToEnd() {
        EventStream open = stream;
        boolean heard = false;
        try {
            while (open != null && !isStopped() && decoder.readFrom(open)) {
                heard = true;
                while (open.available() == 0 && decoder.releaseWhatIsDue()) {
                    LockSupport.parkNanos(RELEASE_POLL_NANOS);
                }
            }
        } catch (IOException gone) {
            noteLoss();
            return false;
        }
        decoder.reset();
        return heard;
    }

    /** The kernel gives a free node to whatever comes next, which may be a keyboard, so {@code auto} lets it go. */
    private void noteLoss() {
        if (players.get(0).isAuto()) {
            stopped.countDown();
        }
        for (UsbSettings settings : players) {
            if (place == null || place.isOn(settings.player())) {
                board.lose(this, settings.player());
            }
        }
    }

    private void disconnect() {
        decoder.reset();
        discard(stream);
        stream = null;
        unplugged = true;
    }

    private static void discard(@Nullable EventStream old) {
        try {
            if (old != null) {
                old.close();
            }
        } catch (IOException ignored) {
            // Closing fails only when the device has gone, and then nothing is left to free.
        }
    }
}
