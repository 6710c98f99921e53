package dev.wallkick.firmware.store.model;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** What a card should hold: the set of all that it has heard of, searched afresh for each answer. It imports no store. */
final class Model {
    static final int NONE = 0;
    static final int EVERY_TABLE = -1;
    static final int RACE = 1;
    static final int UNRANKED = 2;

    private final AtomicInteger worldTime;
    private final TreeSet<Deed> deeds = new TreeSet<>(Comparator.comparingInt(Deed::time));

    /** A card takes its name at its first deed, and its clones share that. */
    private int card;

    /** Its time is also its name, and {@code about} is another deed's. */
    record Deed(int time, int card, int about, Object what) {}

    /** No two games have the same {@code lines}, by which they are told apart. */
    record Game(int lines, int table, int score, int ticks, long day) {}

    record Money(int credits, int pulses, int coins, int plays, int ticks) {}

    private record Erase(int table, Set<Deed> knew) {}

    private record Name(String name) {}

    private record Setting(String value) {}

    private enum Plain {
        REMOVE,
        REVIVE,
        BEGIN,
        BEGIN_AGAIN,
        END,
        END_FOR_GOOD,
        UNDO
    }

    Model(AtomicInteger worldTime) {
        this.worldTime = worldTime;
    }

    Model copy() {
        Model copy = new Model(worldTime);
        copy.card = card;
        copy.join(this);
        return copy;
    }

    void join(Model other) {
        deeds.addAll(other.deeds);
    }

    void restore(Model backup) {
        List<Deed> standing =
                Stream.concat(unerased(), backup.unerased()).distinct().toList();
        if (deeds.addAll(backup.deeds)) {
            takeName();
        }
        standing.stream().filter(this::isErased).toList().forEach(game -> add(game.time, Plain.REVIVE));
        latest(all(Setting.class).filter(deed -> deed.card == card && deed.about == NONE))
                .filter(own -> !own.what.equals(new Setting(setting(""))))
                .ifPresent(own -> add(own.time, own.what));
        latest(all(Plain.BEGIN).filter(deed -> deed.card == card && !hasEnded(deed.time)))
                .filter(own -> own.time != runningEvent())
                .ifPresent(own -> add(own.time, Plain.BEGIN_AGAIN));
    }

    void play(Game game) {
        add(runningEvent(), game);
    }

    void rename(int lines, String name) {
        add(game(lines).time, new Name(name));
    }

    void remove(int lines) {
        add(game(lines).time, Plain.REMOVE);
    }

    void erase(int table) {
        if (visible().anyMatch(game -> covers(table, game))) {
            mayErase(table);
        }
    }

    void beginEvent() {
        endEvent();
        add(NONE, Plain.BEGIN);
    }

    void endEvent() {
        int running = runningEvent();
        closeAllBut(running);
        if (running != NONE) {
            add(running, Plain.END);
        }
    }

    void undo() {
        lastAct().ifPresent(act -> {
            if (act.what == Plain.END) {
                closeAllBut(act.about);
            }
            add(act.time, Plain.UNDO);
        });
    }

    void choose(String value) {
        add(NONE, new Setting(value));
    }

    /** Two clones can spend one credit. The debt is not shown, and the next change forgives it. */
    void pay(Money gain) {
        add(
                NONE,
                new Money(
                        gain.credits + Math.max(0, -sum(Money::credits)),
                        gain.pulses + Math.max(0, -sum(Money::pulses)),
                        gain.coins,
                        gain.plays,
                        gain.ticks));
    }

    Money money() {
        return new Money(
                Math.max(0, sum(Money::credits)),
                Math.max(0, sum(Money::pulses)),
                sum(Money::coins),
                sum(Money::plays),
                sum(Money::ticks));
    }

    String setting(String otherwise) {
        return latest(all(Setting.class))
                .map(deed -> ((Setting) deed.what).value)
                .orElse(otherwise);
    }

    String undoable() {
        return lastAct()
                .map(act -> act.what instanceof Erase erase
                        ? (erase.table == EVERY_TABLE ? "reset" : "table")
                        : (act.what == Plain.END ? "event" : "score"))
                .orElse("");
    }

    /** Oldest first. */
    List<Integer> events() {
        return all(Plain.BEGIN).map(Deed::time).toList();
    }

    int runningEvent() {
        return runningBegin().map(Model::eventOf).orElse(NONE);
    }

    /** Oldest first. */
    Stream<Deed> visible() {
        return unerased().filter(game -> active(all(Plain.REMOVE)).noneMatch(act -> act.about == game.time));
    }

    /** The games that nobody ever tried to take away. These stay in whatever order the rest was done. */
    Stream<Deed> untouched() {
        return all(Game.class)
                .filter(game -> all(Plain.REMOVE).noneMatch(act -> act.about == game.time))
                .filter(game -> all(Erase.class).noneMatch(act -> hides(act, game, game)));
    }

    /** As {@link #erase}, but also if there seems to be nothing to erase. */
    void mayErase(int table) {
        add(
                NONE,
                new Erase(
                        table,
                        Set.copyOf(Stream.concat(all(Game.class), all(Plain.REVIVE))
                                .toList())));
    }

    /** The sort is stable, so the earlier game wins a tie. */
    List<String> top(int table, Predicate<Deed> period, boolean onePlaceEach) {
        Set<String> placed = new HashSet<>();
        return visible()
                .filter(period)
                .filter(deed -> gameOf(deed).table == table)
                .sorted(Comparator.comparingInt(deed -> table == RACE ? gameOf(deed).ticks : -gameOf(deed).score))
                .map(this::describe)
                .filter(line -> !onePlaceEach || line.endsWith("---") || placed.add(line.substring(line.indexOf(' '))))
                .limit(10)
                .toList();
    }

    String describe(Deed game) {
        return gameOf(game).lines + " "
                + latest(all(Name.class).filter(name -> name.about == game.time))
                        .map(name -> ((Name) name.what).name)
                        .orElse("---");
    }

    static Game gameOf(Deed deed) {
        return (Game) deed.what;
    }

    private Stream<Deed> unerased() {
        return all(Game.class).filter(game -> !isErased(game));
    }

    private boolean isErased(Deed game) {
        Deed made = latest(all(Plain.REVIVE).filter(revive -> revive.about == game.time))
                .orElse(game);
        return active(all(Erase.class)).anyMatch(act -> hides(act, game, made));
    }

    private static boolean hides(Deed act, Deed game, Deed made) {
        Erase erase = (Erase) act.what;
        return covers(erase.table, game) && erase.knew.contains(made);
    }

    private static boolean covers(int table, Deed game) {
        return table == EVERY_TABLE || table == gameOf(game).table;
    }

    private Optional<Deed> runningBegin() {
        return latest(
                Stream.concat(all(Plain.BEGIN), all(Plain.BEGIN_AGAIN)).filter(begin -> !hasEnded(eventOf(begin))));
    }

    private static int eventOf(Deed begin) {
        return begin.what == Plain.BEGIN ? begin.time : begin.about;
    }

    private boolean hasEnded(int event) {
        return active(Stream.concat(all(Plain.END), all(Plain.END_FOR_GOOD))).anyMatch(end -> end.about == event);
    }

    private void closeAllBut(int spared) {
        events().stream()
                .filter(event -> event != spared && !hasEnded(event))
                .toList()
                .forEach(event -> add(event, Plain.END_FOR_GOOD));
    }

    private Optional<Deed> lastAct() {
        return latest(active(
                Stream.of(all(Plain.REMOVE), all(Plain.END), all(Erase.class)).flatMap(acts -> acts)));
    }

    private Stream<Deed> active(Stream<Deed> acts) {
        return acts.filter(act -> all(Plain.UNDO).noneMatch(undo -> undo.about == act.time));
    }

    private Deed game(int lines) {
        return all(Game.class)
                .filter(game -> gameOf(game).lines == lines)
                .findAny()
                .orElseThrow();
    }

    private int sum(ToIntFunction<Money> part) {
        return all(Money.class).map(deed -> (Money) deed.what).mapToInt(part).sum();
    }

    private Stream<Deed> all(Object kind) {
        return deeds.stream().filter(deed -> deed.what.equals(kind) || kind.equals(deed.what.getClass()));
    }

    private static Optional<Deed> latest(Stream<Deed> some) {
        return some.max(Comparator.comparingInt(Deed::time));
    }

    private void add(int about, Object what) {
        takeName();
        deeds.add(new Deed(worldTime.incrementAndGet(), card, about, what));
    }

    private void takeName() {
        card = card == NONE ? worldTime.incrementAndGet() : card;
    }
}
