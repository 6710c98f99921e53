package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.screen.Screen.SECOND;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.controls.PlayerControls;
import dev.wallkick.hal.Button;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Walks the screens by each one's {@link Offer}, and remembers which ways it has taken from each place. */
public final class Robot {
    /** What it gives when it is asked for a code. */
    public static final List<Button> CODE = Collections.nCopies(4, Button.HOLD);

    /** No wait is endless, whatever becomes of the screens. */
    private static final int PATIENCE = 120 * SECOND;

    private static final int TICKS_PER_LOOK = 2 * SECOND;
    private static final int MOST_REPEATS = 8;
    private static final int MOST_MOVES = 40;
    private static final int MOST_VISITS = 500;

    /** Enough to get from a mode's card to its game, and from there to its results. */
    private static final int MOST_STALE_MOVES = 3;

    /** How it works a cabinet. Seat 0 is its own, and seat 1 a friend's. */
    public interface Hands {
        Flow flow();

        void tap(int seat, Button button);

        void pass(int ticks);

        /** There may be something new to see. */
        default void look() {}
    }

    /** The ways on from what is not a menu. */
    private enum Move {
        BROWSE,
        START,
        DROP,
        TYPE_CODE,
        CHANGE,
        FRIEND,
        WAIT
    }

    private static final class Way {
        int taken;

        /** It has not been taken, or leads to one that has not. */
        boolean fresh = true;
    }

    /** The ways on from a place, and those that led there. */
    private record Stop(List<Way> ways, List<Way> route) {}

    private final Hands hands;
    private final Map<String, Map<Object, Way>> places = new HashMap<>();
    private int turns;

    public Robot(Hands hands) {
        this.hands = hands;
    }

    public Offer offer() {
        return screen().offer();
    }

    /** Takes one of the least trodden ways from here. */
    public void wander(Random random) {
        Offer offer = offer();
        List<Way> ways = ways(place(offer), offer);
        int best = random.nextInt(ways.size());
        for (int index = 0; index < ways.size(); index++) {
            best = ways.get(index).taken < ways.get(best).taken ? index : best;
        }
        ways.get(best).taken++;
        take(offer, best);
    }

    /** Forgets what it knew, and takes every way within so many moves of where {@code arrive} leaves it. */
    public void explore(int depth, Runnable arrive) {
        places.clear();
        boolean more = true;
        for (int visit = 0; visit < MOST_VISITS && more; visit++) {
            arrive.run();
            hands.look();
            more = visit(depth);
        }
    }

    /** Lets attract mode go round once. */
    public void watch() {
        String first = screen().name;
        for (int page = 0; page == 0 || (page < MOST_MOVES && !screen().name.equals(first)); page++) {
            // It looks often enough to see each effect of a game that is on show.
            Screen shown = screen();
            for (int ticks = 0; ticks < PATIENCE && isOn(shown); ticks += SECOND / 3) {
                hands.pass(SECOND / 3);
                hands.look();
            }
        }
    }

    /** Gets to a game by the usual answers, and plays it well enough to earn a name in the table. */
    public void earnScore() {
        for (int move = 0; move < MOST_REPEATS && offer().kind() != Offer.Kind.GAME; move++) {
            take(offer(), offer().chosen());
        }
        Screen game = screen();
        Match match = game.match;
        if (match != null) {
            Bot bot = new Bot(match, 0, Pace.MEDIUM);
            for (int tick = 0;
                    tick < PATIENCE && isOn(game) && match.game(0).stats().lines() == 0;
                    tick++) {
                int input = bot.nextInput();
                if (input != Input.NONE && Input.isPress(input)) {
                    hands.tap(0, PlayerControls.buttonOf(Input.action(input)));
                }
                hands.pass(1);
            }
            drop();
        }
        for (int move = 0; move < MOST_REPEATS && offer().kind() == Offer.Kind.KEYS; move++) {
            hands.look();
            make(Move.CHANGE);
        }
    }

    /** From attract mode, gets to a tournament's call. If none is on it begins one, with the usual answers and three names. */
    public void goToCall() {
        make(Move.BROWSE);
        for (int move = 0; move < MOST_MOVES; move++) {
            Offer offer = offer();
            int card = Math.max(offer.cards().indexOf("TOURNEY"), offer.cards().indexOf("START"));
            card = card < 0 ? offer.cards().indexOf("MORE") : card;
            if (card < 0 && !offer.cards().contains("VERSUS")) {
                // Two turns at Sprint that clear no line are a draw.
                card = offer.cards().indexOf("ULTRA");
            }
            if (screen().name.equals("resume")) {
                await();
            } else if (!offer.cards().isEmpty()) {
                take(offer, card < 0 ? offer.chosen() : card);
            } else if (screen().name.equals("sign-in")) {
                giveName(move);
            } else {
                return;
            }
        }
    }

    /** From attract mode, plays a tournament's next game, badly, and waits for what follows it. */
    public void playInTournament() {
        goToCall();
        hands.tap(0, Button.ROTATE_CW);
        hands.look();
        make(Move.FRIEND);
        if (screen().name.equals("countdown")) {
            await();
            Match match = screen().match;
            boolean secondTurn = match != null && match.setup().mode().players() == 1 && ++turns % 2 == 0;
            // The same drops on the same pieces would be a draw too.
            for (int step = 0; step < 4 && secondTurn; step++) {
                hands.tap(0, Button.LEFT);
            }
            drop();
        }
        for (int screens = 0; screens < MOST_REPEATS && screen().match != null; screens++) {
            await();
        }
    }

    /** From attract mode, plays badly under a name, walks away, and comes back in time to be offered the visit again. */
    public void playAsGuest() {
        make(Move.BROWSE);
        take(offer(), offer().cards().indexOf("MORE"));
        take(offer(), offer().cards().indexOf("NAME"));
        giveName(0);
        make(Move.START);
        await();
        drop();
        for (int screens = 0; screens < MOST_REPEATS && offer().kind() != Offer.Kind.SHOW; screens++) {
            await();
        }
        make(Move.BROWSE);
        await();
    }

    /** From attract mode, is joined in the countdown if there is room, asks for a retry, loses, and changes sides. */
    public void playWithFriend() {
        make(Move.START);
        make(Move.FRIEND);
        make(Move.START);
        await();
        make(Move.START);
        take(offer(), offer().cards().indexOf("RETRY"));
        take(offer(), offer().chosen());
        await();
        drop();
        for (int screens = 0; screens < MOST_REPEATS && offer().kind() == Offer.Kind.KEYS; screens++) {
            await();
        }
        if (!offer().cards().isEmpty()) {
            take(offer(), offer().cards().size() - 1);
        }
    }

    /** Takes a recent name, or else dials one that the number tells from the others. */
    private void giveName(int number) {
        Screen entry = screen();
        hands.tap(0, Button.ROTATE_CW);
        for (int press = 0; press < number + 2 && isOn(entry); press++) {
            hands.tap(0, press < number ? Button.RIGHT : Button.ROTATE_CW);
        }
    }

    /** Goes depth first, backs out, and says whether that leaves anything for another visit. */
    private boolean visit(int depth) {
        List<String> trail = new ArrayList<>();
        List<Way> taken = new ArrayList<>();
        List<Stop> stops = new ArrayList<>();
        List<Way> first = ways(place(offer()), offer());
        for (int move = 0, stale = 0; move < MOST_MOVES && trail.size() < depth; move++) {
            Offer offer = offer();
            String place = place(offer);
            List<Way> ways = ways(place, offer);
            int fresh = firstFresh(ways);
            int again = trail.indexOf(place);
            stale = fresh < 0 ? stale + 1 : 0;
            if ((again >= 0 && fresh < 0)
                    || stale > MOST_STALE_MOVES
                    || (move > 0 && offer.kind() == Offer.Kind.SHOW)) {
                break;
            } else if (again >= 0) {
                trail.subList(again, trail.size()).clear();
                taken.subList(again, taken.size()).clear();
            }
            int index = fresh < 0 ? offer.chosen() : fresh;
            ways.get(index).fresh = false;
            if (offer.kind() == Offer.Kind.LIST) {
                ways.forEach(way -> way.fresh = false);
            }
            // Menus change with what is done in them, so it comes back even if this visit then takes all the rest.
            if (offer.kind() != Offer.Kind.GAME && firstFresh(ways) >= 0) {
                taken.forEach(way -> way.fresh = true);
            }
            stops.add(0, new Stop(ways, List.copyOf(taken)));
            trail.add(place);
            taken.add(ways.get(index));
            take(offer, index);
        }
        for (Stop stop : stops) {
            if (firstFresh(stop.ways) >= 0) {
                stop.route.forEach(way -> way.fresh = true);
            }
        }
        if (offer().kind() != Offer.Kind.SHOW) {
            hands.tap(0, Button.LEFT);
            hands.tap(0, Button.ROTATE_CCW);
        }
        return firstFresh(first) >= 0;
    }

    private static int firstFresh(List<Way> ways) {
        for (int index = 0; index < ways.size(); index++) {
            if (ways.get(index).fresh) {
                return index;
            }
        }
        return -1;
    }

    /** Each mode's game is a place of its own, since each ends and pauses in its own way. Its menus are not. */
    private String place(Offer offer) {
        Match match = screen().match;
        return switch (offer.kind()) {
            case SHOW -> "";
            case GAME ->
                screen().name + (match == null ? "" : match.setup().mode().id());
            default -> screen().name + offer.kind() + (match == null ? offer.topic() : "");
        };
    }

    private List<Way> ways(String place, Offer offer) {
        Map<Object, Way> known = places.computeIfAbsent(place, unknown -> new HashMap<>());
        List<Way> ways = new ArrayList<>();
        for (Object name : offer.cards().isEmpty() ? moves(offer) : offer.cards()) {
            ways.add(known.computeIfAbsent(name, unknown -> new Way()));
        }
        return ways;
    }

    /** The usual one is first. */
    private static List<Move> moves(Offer offer) {
        return switch (offer.kind()) {
            case SHOW -> List.of(Move.BROWSE, Move.START);
            case GAME -> List.of(Move.START, Move.DROP);
            case CODE -> List.of(Move.TYPE_CODE);
            default -> List.of(Move.CHANGE, Move.FRIEND, Move.WAIT);
        };
    }

    private void take(Offer offer, int index) {
        if (!offer.cards().isEmpty()) {
            for (int card = offer.chosen(); card != index; card += Integer.signum(index - card)) {
                hands.tap(0, card < index ? Button.RIGHT : Button.LEFT);
            }
            hands.pass(SECOND / 2);
            hands.tap(0, Button.ROTATE_CW);
        } else {
            make(moves(offer).get(index));
        }
        hands.pass(1);
        hands.look();
    }

    private void make(Move move) {
        switch (move) {
            case BROWSE -> hands.tap(0, Button.RIGHT);
            case START -> hands.tap(0, Button.START);
            case DROP -> drop();
            case TYPE_CODE -> typeCode();
            case CHANGE -> change();
            case FRIEND -> hands.tap(1, Button.ROTATE_CW);
            case WAIT -> await();
        }
    }

    private void drop() {
        Screen game = screen();
        for (int tick = 0; tick < PATIENCE && isOn(game); tick++) {
            // On Easy nothing drops at once, and in practice nothing falls by itself.
            hands.tap(0, tick < 10 * SECOND ? Button.HARD_DROP : Button.SOFT_DROP);
            hands.pass(1);
        }
    }

    /** A new code is asked for twice. */
    private void typeCode() {
        for (int entry = 0; entry < 2 && offer().kind() == Offer.Kind.CODE; entry++) {
            CODE.forEach(button -> hands.tap(0, button));
            hands.look();
            hands.pass(2 * TICKS_PER_LOOK);
        }
    }

    /** With pauses, since the screens after a game take no hurried press. */
    private void change() {
        Screen screen = screen();
        Offer offer = offer();
        for (int press = 0; press < MOST_REPEATS && isOn(screen, offer); press++) {
            hands.pass(SECOND);
            if (isOn(screen, offer)) {
                hands.tap(0, press % 2 == 0 ? Button.RIGHT : Button.ROTATE_CW);
            }
        }
    }

    private void await() {
        Screen screen = screen();
        Offer offer = offer();
        for (int ticks = 0; ticks < PATIENCE && isOn(screen, offer); ticks += TICKS_PER_LOOK) {
            hands.pass(TICKS_PER_LOOK);
            if (ticks < MOST_REPEATS * TICKS_PER_LOOK || !isOn(screen)) {
                hands.look();
            }
        }
    }

    private boolean isOn(Screen screen, Offer offer) {
        return isOn(screen) && offer().topic().equals(offer.topic());
    }

    private boolean isOn(Screen screen) {
        return screen().equals(screen);
    }

    private Screen screen() {
        return hands.flow().screen();
    }
}
