package dev.wallkick.firmware.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.wallkick.firmware.web.PhoneSeat.Use;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.input.Inputs;
import dev.wallkick.hal.input.PhoneSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The phones that have joined, in their seats and in the queue. It opens no socket. Its methods take one lock, so the
 * frame thread calls none of them and uses only the fields.
 */
public final class Lobby {
    /** The pad's page, to which the QR code adds {@code #} and the code. */
    static final String PATH = "/pad";

    static final int MOST_PHONES = 18;
    static final int MOST_FROM_ONE_ADDRESS = 8;
    static final long SILENCE = MILLISECONDS.toNanos(750);
    /** Less than its rival may wait for it without a press. */
    private static final long SEAT_KEPT = SECONDS.toNanos(45);

    private static final long PLACE_KEPT = SECONDS.toNanos(180);
    private static final long IDLE = SECONDS.toNanos(120);
    private static final long TIME_TO_BEGIN = SECONDS.toNanos(20);
    private static final long TIME_TO_GO_ON = SECONDS.toNanos(60);
    private static final long REST = SECONDS.toNanos(10);
    private static final Button[] BUTTONS = Button.values();

    /** Without a token it says why not. */
    public record Admission(@Nullable String token, String refusal) {}

    /**
     * What a phone is told in answer to each report.
     *
     * @param next the number of the first edge that has not arrived
     * @param seat 0 or 1, or -1 in the queue
     * @param place in the queue from 1, or 0 in a seat
     * @param heard whether its presses count just now
     */
    public record Status(
            long next, int seat, int place, boolean heard, int colour, String name, boolean asksName, String words) {}

    public final PhoneSeat[] seats = {new PhoneSeat(), new PhoneSeat()};
    /** The code for the panel. Null while there is no page to point to. */
    public volatile @Nullable QrCode invitation;
    /** Whether a phone in the queue is listening. */
    public volatile boolean queued;
    /** Someone has opened the pad's page and wants to see the code. Any thread may set it, every few seconds. */
    public volatile boolean knocked;
    /** It is out of hours, or the owner is in the service menu. */
    public volatile boolean closed;

    private final Clock clock;
    private final PhoneSource source;
    private final JoinCodes codes;
    private final Predicate<String> refusedName;
    private final Supplier<@Nullable QrCode> page;
    /** Every phone, seated or not, in the order of their turns. */
    private final List<Phone> phones = new ArrayList<>();
    /** Where only one seat has buttons, phones leave that one for last. */
    private final int firstSeat;

    private long reviewedAt;

    public Lobby(Inputs inputs, Clock clock, Predicate<String> refusedName, Supplier<@Nullable QrCode> page) {
        this.clock = clock;
        this.refusedName = refusedName;
        this.page = page;
        reviewedAt = clock.nanos();
        codes = new JoinCodes(reviewedAt);
        firstSeat = inputs.isWired(0, Button.LEFT) && !inputs.isWired(1, Button.LEFT) ? 1 : 0;
        source = new PhoneSource(inputs, this::review);
    }

    /** The address is the client's own, without its port. */
    public synchronized Admission join(String address, String code) {
        long now = clock.nanos();
        long wait = codes.nanosToWait(address, now);
        if (wait > 0) {
            int seconds = (int) NANOSECONDS.toSeconds(wait - 1) + 1;
            return new Admission(null, "Too many wrong codes. Try again in " + seconds + " s.");
        } else if (!codes.accepts(address, code.replace(" ", ""), now)) {
            return new Admission(null, "That is not the code on the panel.");
        } else if (phones.size() >= MOST_PHONES
                || phones.stream().filter(one -> one.address.equals(address)).count() >= MOST_FROM_ONE_ADDRESS) {
            return new Admission(null, "The queue is full. Try again after this game.");
        }
        Phone phone = new Phone(codes.newToken(), address, now);
        phones.add(phone);
        review();
        return new Admission(phone.token, "");
    }

    /**
     * Takes a phone's edges, packed by {@link Edge} for either player and numbered on from {@code first}. They count
     * from 0, and one that comes again or too soon is passed over. With none it is a heartbeat.
     *
     * @return null if the token is not, or no longer, a phone's
     */
    public synchronized @Nullable Status report(String token, long first, int... edges) {
        Phone phone = find(token);
        if (phone == null) {
            return null;
        }
        int seat = seatOf(phone);
        for (; first >= 0 && first <= phone.next && phone.next - first < edges.length; phone.next++) {
            int edge = edges[(int) (phone.next - first)];
            if (seat >= 0 && !phone.stale) {
                source.set(seat, Edge.button(edge), Edge.isPress(edge));
                phone.idleNanos = 0;
                phone.idleAtSeatNanos = 0;
            }
        }
        phone.heardAt = clock.nanos();
        phone.away = false;
        phone.stale = false;
        return status(phone, seat);
    }

    /** Gives a phone the name to play under, or none. Returns why not, or else an empty string. */
    public synchronized String name(String token, String typed) {
        String name = typed.strip().toUpperCase(Locale.ROOT);
        Phone phone = find(token);
        if (!name.matches("[A-Z0-9 ]{0,3}")) {
            return "A name is up to three letters from A to Z, or digits.";
        } else if (refusedName.test(name)) {
            return "Choose another name.";
        } else if (phone != null) {
            phone.name = name.isEmpty() ? "" : (name + "  ").substring(0, 3);
            phone.typed.set(name.isEmpty() ? null : phone.name);
        }
        return "";
    }

    /** Its page is hidden, so it need not be waited for. It keeps its seat or place, and a report brings it back. */
    public synchronized void hide(String token) {
        Phone phone = find(token);
        if (phone != null) {
            sendAway(phone);
        }
    }

    /** Gives up a phone's seat or place for good. */
    public synchronized void leave(String token) {
        Phone phone = find(token);
        if (phone != null) {
            unseat(seatOf(phone));
            phones.remove(phone);
        }
    }

    private Status status(Phone phone, int seat) {
        int place = 0;
        for (int index = 0; seat < 0 && index <= phones.indexOf(phone); index++) {
            place += seatOf(phones.get(index)) < 0 ? 1 : 0;
        }
        PhoneSeat at = seats[Math.max(seat, 0)];
        boolean heard = seat >= 0 && !closed && at.use.compareTo(Use.INVITED) >= 0;
        Phone rival = seat >= 0 && seats[1 - seat].use == Use.PLAYED ? seats[1 - seat].phone : null;
        String words = rival != null && rival.away ? "Waiting for the other phone." : "Player " + (seat + 1);
        if (closed) {
            words = "The cabinet is closed.";
        } else if (!heard) {
            words = seat < 0 ? "You are number " + place + " in the queue." : "Someone is playing. You are next.";
        } else if (at.use == Use.INVITED) {
            words = "You are next. Start joins their game.";
        }
        return new Status(phone.next, seat, place, heard, at.colour, phone.name, heard && at.asksName, words);
    }

    /** Does what the passing of time brings. It allocates only for a new code. */
    private synchronized void review() {
        long now = clock.nanos();
        for (int index = phones.size() - 1; index >= 0; index--) {
            review(phones.get(index), now);
        }
        reviewedAt = now;
        boolean waiting = false;
        for (int index = 0; index < phones.size(); index++) {
            seatIfCalled(phones.get(index));
        }
        for (int index = 0; index < phones.size(); index++) {
            Phone phone = phones.get(index);
            waiting |= !phone.away && seatOf(phone) < 0 && !seat(phone, now);
        }
        queued = waiting;
        QrCode address = page.get();
        QrCode shown = invitation;
        String code = codes.current(now);
        if (address == null
                || shown == null
                || !shown.code().equals(code)
                || !shown.address().equals(address.address())) {
            invitation = address == null ? null : QrCode.of(address.address(), code);
        }
    }

    private void review(Phone phone, long now) {
        int seat = seatOf(phone);
        Use use = seat < 0 ? Use.HELD : seats[seat].use;
        boolean inUse = seat >= 0 && seats[seat].isInUse();
        long idle = use.compareTo(Use.OPEN) >= 0 ? now - reviewedAt : 0;
        phone.idleNanos += idle;
        phone.idleAtSeatNanos += idle;
        if (now - phone.heardAt >= SILENCE) {
            sendAway(phone);
        }
        if (phone.idleNanos >= IDLE || now - phone.heardAt >= (inUse ? SEAT_KEPT : PLACE_KEPT)) {
            leave(phone.token);
        } else if (phone.turnOver || (queued && phone.idleAtSeatNanos >= (inUse ? TIME_TO_GO_ON : TIME_TO_BEGIN))) {
            unseat(seat);
            phones.remove(phone);
            phones.add(phone);
            phone.restedAt = now + REST;
            phone.turnOver = false;
        } else if (use == Use.BARRED || (queued && phone.away && !inUse)) {
            unseat(seat);
        }
    }

    private void sendAway(Phone phone) {
        int seat = seatOf(phone);
        if (!phone.away && seat >= 0) {
            phone.stale = seats[seat].use == Use.PLAYED;
            phone.dropped = phone.stale;
            release(seat);
        }
        phone.away = true;
    }

    /** A tournament's seats go to the phones that have the names that it calls, wherever those are in the queue. */
    private void seatIfCalled(Phone phone) {
        for (int seat = 0; seat < seats.length && !phone.away && !phone.name.isEmpty(); seat++) {
            Phone there = seats[seat].phone;
            int from = seatOf(phone);
            if (seats[seat].use == Use.OPEN
                    && seats[seat].called.equals(phone.name)
                    && (there == null || !there.name.equals(phone.name))
                    && (from < 0 || !seats[from].isInUse())) {
                unseat(from);
                unseat(seat);
                seats[seat].phone = phone;
            }
        }
    }

    private boolean seat(Phone phone, long now) {
        boolean rested = now - phone.restedAt >= 0 || seats[0].isInUse() || seats[1].isInUse();
        for (int tried = 0; tried < seats.length && rested; tried++) {
            PhoneSeat seat = seats[firstSeat ^ tried];
            if (seat.phone == null && seat.use != Use.BARRED && !seat.isInUse()) {
                seat.phone = phone;
                return true;
            }
        }
        return false;
    }

    private void unseat(int seat) {
        Phone phone = seat < 0 ? null : seats[seat].phone;
        if (phone != null) {
            release(seat);
            phone.idleAtSeatNanos = 0;
            seats[seat].phone = null;
        }
    }

    private void release(int seat) {
        for (Button button : BUTTONS) {
            source.set(seat, button, false);
        }
    }

    private int seatOf(Phone phone) {
        return phone.equals(seats[0].phone) ? 0 : phone.equals(seats[1].phone) ? 1 : -1;
    }

    private @Nullable Phone find(String token) {
        return phones.stream().filter(one -> one.token.equals(token)).findAny().orElse(null);
    }
}
