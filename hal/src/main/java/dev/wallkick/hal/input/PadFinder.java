package dev.wallkick.hal.input;

import dev.wallkick.hal.Controller;
import dev.wallkick.hal.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** {@code device = "auto"}: keeps a reader on every pad and encoder, from when it appears until it goes. */
final class PadFinder implements PressSource {
    private record Found(
            Controller pad, DeviceReader reader, Sides.@Nullable Place place, Pupil pupil, String answers) {}

    private final List<UsbSettings> players;
    private final List<String> namedDevices;
    private final Switchboard board;
    private final Platform platform;
    private final Sides sides;
    private final Teaching teaching;
    private final List<Found> found = new ArrayList<>();
    private final CountDownLatch stopped = new CountDownLatch(1);
    private @Nullable List<Controller> seenBefore;
    private long lookAt;

    /** The devices that the config names are left to their own readers. */
    PadFinder(
            List<UsbSettings> players,
            List<String> namedDevices,
            Switchboard board,
            Teaching teaching,
            Platform platform) {
        this.teaching = teaching;
        this.players = players;
        this.namedDevices = namedDevices;
        this.board = board;
        this.platform = platform;
        this.sides = new Sides(platform.clock());
        this.lookAt = platform.clock().nanos();
    }

    @Override
    public void start(BiConsumer<String, Runnable> threads) {
        threads.accept("usb", () -> keepLooking(threads));
    }

    /** Each pad gets a thread for as long as it is connected. */
    private void keepLooking(BiConsumer<String, Runnable> threads) {
        try {
            do {
                for (DeviceReader reader : look()) {
                    threads.accept("pad", reader);
                }
            } while (!stopped.await(DeviceReader.RETRY_NANOS, TimeUnit.NANOSECONDS));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void step() {
        for (int index = 0; index < found.size(); index++) {
            found.get(index).reader().step();
        }
        long now = platform.clock().nanos();
        if (now - lookAt >= 0) {
            lookAt = now + DeviceReader.RETRY_NANOS;
            List<DeviceReader> fresh = look();
            for (int index = 0; index < fresh.size(); index++) {
                fresh.get(index).step();
            }
        }
    }

    @Override
    public synchronized void close() {
        stopped.countDown();
        for (Found each : found) {
            each.reader().close();
        }
    }

    /** Returns readers for the new pads. One is taken when seen twice, so that udev has set its owner and links. */
    private synchronized List<DeviceReader> look() {
        List<Controller> now = platform.controllers(namedDevices);
        for (int index = found.size() - 1; index >= 0; index--) {
            if (found.get(index).reader().isStopped()
                    || !holds(now, found.get(index).pad())) {
                forget(found.remove(index));
            } else {
                found.set(index, recall(found.get(index)));
            }
        }
        List<DeviceReader> fresh = List.of();
        for (int index = 0; index < now.size() && stopped.getCount() > 0; index++) {
            Controller pad = now.get(index);
            if (!isFound(pad) && pad.isForPlay() && (seenBefore == null || holds(seenBefore, pad))) {
                fresh = new ArrayList<>(fresh);
                fresh.add(take(pad));
            }
        }
        seenBefore = now;
        return fresh;
    }

    private DeviceReader take(Controller pad) {
        Pupil pupil = new Pupil(pad, players.get(0), teaching);
        String answers = teaching.answersOf(pupil.model());
        Sides.Place place = players.size() > 1 && !pad.isKeyboardEncoder() ? sides.join(pad) : null;
        DeviceReader reader = new DeviceReader(
                pad.node(), layOut(pad, pupil, answers), place, pupil, pad.isButtonBoard(), board, platform);
        found.add(new Found(pad, reader, place, pupil, answers));
        return reader;
    }

    /** Follows the answers of a pad's model, which change when it or its twin is taught, or a backup is restored. */
    private Found recall(Found was) {
        String answers = teaching.answersOf(was.pupil().model());
        if (answers.equals(was.answers())) {
            return was;
        }
        was.reader().bind(layOut(was.pad(), was.pupil(), answers));
        return new Found(was.pad(), was.reader(), was.place(), was.pupil(), answers);
    }

    private List<UsbSettings> layOut(Controller pad, Pupil pupil, String answers) {
        List<UsbSettings> laidOut = new ArrayList<>();
        for (UsbSettings player : players) {
            laidOut.add(player.withControls(PadLayouts.of(pad, !laidOut.isEmpty(), answers, player.namedControls())));
        }
        pupil.laidOut(PadLayouts.standing(pad, answers, players.get(0)), laidOut);
        return laidOut;
    }

    private void forget(Found gone) {
        teaching.dismiss(gone.pupil());
        gone.reader().close();
        board.remove(gone.reader());
        if (gone.place() != null) {
            gone.place().leave();
        }
    }

    private boolean isFound(Controller pad) {
        for (int index = 0; index < found.size(); index++) {
            if (found.get(index).pad().serial() == pad.serial()) {
                return true;
            }
        }
        return false;
    }

    private static boolean holds(List<Controller> list, Controller pad) {
        for (int index = 0; index < list.size(); index++) {
            if (list.get(index).serial() == pad.serial()) {
                return true;
            }
        }
        return false;
    }
}
