package dev.wallkick.firmware.store.value;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Drafts a fact of each kind, which has no writer or place in time until it is {@linkplain StoredFact#by stamped}. */
public final class Facts {
    public static final String SETTINGS_TOPIC = "setting";
    public static final String NAMES_TOPIC = "names";
    public static final String LAST_NAME = "last";

    /** This note lists the initials of the latest players to sign in, latest first and a comma apart. */
    public static final String PLAYERS_TOPIC = "handling";

    public static final String PLAYERS = "players";

    private final StringJoiner body = new StringJoiner(",", "{", "}");

    private Facts() {}

    public static StoredFact game(Score game) {
        Result result = game.result();
        Facts fact = new Facts().table(result.table()).text("ranking", result.ranking().word);
        fact.put("score", result.score()).put("lines", result.lines()).put("ticks", result.ticks());
        fact.text("name", game.name()).text("grade", result.grade()).putUnless(0, "event", game.event());
        fact.putUnless(Result.NONE, "level", result.level()).putUnless(Result.NONE, "start_level", result.startLevel());
        ReplayRef replay = game.replay();
        fact.putUnless(0, "replay", replay.checksum()).putUnless(0, "replay_bytes", replay.bytes());
        fact.text("file", replay.oldFile());
        Duel duel = result.duel();
        if (duel != null) {
            fact.put("attack", duel.attack()).text("rival", duel.rival()).text("bot", duel.bot());
            fact.put("rival_score", duel.rivalScore()).put("rival_lines", duel.rivalLines());
            fact.put("rival_attack", duel.rivalAttack()).put("winner", duel.winner());
        }
        return fact.draft(game.id(), "game", 0).dated(game.ended());
    }

    public static StoredFact name(long id, long game, String name) {
        return new Facts().text("name", name).draft(id, "name", game);
    }

    /** Renames a game's second player. */
    public static StoredFact rival(long id, long game, String name) {
        return new Facts().text("name", name).draft(id, "rival", game);
    }

    public static StoredFact remove(long id, long game, boolean undoable) {
        return new Facts().putUnless(0, "final", undoable ? 0 : 1).draft(id, "remove", game);
    }

    /**
     * Hides the games of one table, or of all, that its own writer made before it, or that it knew of another's.
     *
     * @param knew a JSON object that gives the highest seq of each of those writers
     */
    public static StoredFact erase(long id, @Nullable TableId table, String knew) {
        return (table == null ? new Facts() : new Facts().table(table))
                .put("knew", knew)
                .draft(id, "erase", 0);
    }

    /** Makes a game new again to every erasure. */
    public static StoredFact revive(long id, long game) {
        return new Facts().draft(id, "revive", game);
    }

    public static StoredFact begin(long event, Moment at) {
        return new Facts().draft(event, "begin", 0).dated(at);
    }

    public static StoredFact end(long id, long event, boolean undoable) {
        return new Facts().putUnless(0, "final", undoable ? 0 : 1).draft(id, "end", event);
    }

    /** Cancels a remove, an erase or an end. */
    public static StoredFact undo(long id, long act) {
        return new Facts().draft(id, "undo", act);
    }

    public static StoredFact note(long id, String topic, Choice note) {
        Facts fact = new Facts().text("topic", topic).text("key", note.key());
        return fact.text("value", note.chosen()).text("over", note.configured()).draft(id, "note", 0);
    }

    /**
     * States a counter's totals so far.
     *
     * @param marks for an old file that names no cabinet: a later file that shares one of them is of the same
     */
    public static StoredFact count(long id, long counter, Ledger total, long... marks) {
        Facts fact = new Facts().putUnless(0, "credits", total.credits()).putUnless(0, "pulses", total.partPulses());
        fact.putUnless(0, "coins", total.coins()).putUnless(0, "plays", total.plays());
        fact.putUnless(0, "ticks", total.playTicks());
        return (marks.length == 0 ? fact : fact.put("marks", Arrays.toString(marks))).draft(id, "count", counter);
    }

    /** Stating a plan again makes its tournament the latest. */
    public static StoredFact tournament(TournamentPlan plan) {
        Facts fact = new Facts().text("format", plan.format()).text("mode", plan.mode());
        fact.put("first_to", plan.firstTo()).text("names", String.join(",", plan.names()));
        return fact.draft(plan.id(), "tournament", TournamentPlan.ABOUT);
    }

    public static StoredFact move(long tournament, TournamentMove move) {
        Facts fact = new Facts().text("move", move.kind()).text("name", move.name());
        fact.text("rival", move.rival()).putUnless(0, "of", move.of()).putUnless(0, "winner", move.winner());
        fact.putUnless(0, "score", move.score()).putUnless(0, "lines", move.lines());
        return fact.putUnless(0, "ticks", move.ticks()).draft(move.id(), "move", tournament);
    }

    /** Says that the old score files with this hash have been read. */
    public static StoredFact imported(long hash) {
        return new Facts().draft(hash, "import", 0);
    }

    private Facts table(TableId table) {
        text("mode", table.mode()).text("profile", table.profile());
        return put("columns", table.columns()).put("rows", table.rows()).text("rules", table.rules());
    }

    private Facts put(String key, Object json) {
        body.add("\"" + key + "\":" + json);
        return this;
    }

    private Facts putUnless(long usual, String key, long value) {
        return value == usual ? this : put(key, value);
    }

    /** Only ASCII is written, so that no text changes on its way through the database. */
    private Facts text(String key, String value) {
        StringBuilder json = new StringBuilder("\"");
        for (int index = 0; index < value.length(); index++) {
            char sign = value.charAt(index);
            boolean plain = sign >= ' ' && sign <= '~' && sign != '"' && sign != '\\';
            json.append(plain ? String.valueOf(sign) : "\\u" + HexFormat.of().toHexDigits(sign));
        }
        return value.isEmpty() ? this : put(key, json.append('"'));
    }

    private StoredFact draft(long id, String kind, long about) {
        return new StoredFact(id, kind, about, body.toString(), 0, 0, 0, Moment.UNKNOWN);
    }
}
