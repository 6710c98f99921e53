package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.report.Listing;
import dev.wallkick.firmware.store.report.ScoreReport;
import dev.wallkick.firmware.store.report.TournamentReport;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "scores", description = "List or change the saved scores. Works while the cabinet runs.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ScoresCommand implements Callable<Integer> {
    private static final String TABLE = "Enough words of the table's title to tell it apart, such as \"sprint pro\".";
    private static final String PLACE = "1 to 10.";
    private static final String NAME = "One to three letters or digits.";
    private static final int LINES_PER_WRITE = 100;
    private static final String OF_EVENT = "Count places in the event's table, or today's.";
    private static final String UNDO = " \"wallkick scores undo\" takes this back.";

    @Spec
    private CommandSpec spec;

    @Mixin
    private StateOption state;

    @Mixin
    private FormatOption format;

    @Option(names = "--event", description = "List the event's tables, or today's, in place of the all-time ones.")
    private boolean event;

    @Option(names = "--all", description = "List every game, in a table or not, oldest first.")
    private boolean all;

    @Option(names = "--audits", description = "Print the counters in place of the scores.")
    private boolean audits;

    private int lines;

    @Override
    public Integer call() throws BadInputException, IOException {
        Flags.atMostOne(spec, "--json", "--csv");
        Flags.atMostOne(spec, "--event", "--all", "--audits");
        read(archive -> {
            ScoreReport report = new ScoreReport(archive, new Listing(format.chosen(), this::print));
            if (audits) {
                report.audits();
            } else if (all) {
                report.games();
            } else {
                Period period = event ? archive.current() : Period.ALL_TIME;
                if (event && period.event() == 0 && archive.undoable().equals("event")) {
                    PrintWriter err = spec.commandLine().getErr();
                    err.println(
                            "The event has ended, so these are today's scores. \"wallkick scores events\" lists its own.");
                }
                report.tables(period);
            }
        });
        return ExitCode.OK;
    }

    @Command(description = "List the events, or the tables of one.")
    void events(
            @Mixin FormatOption own,
            @Parameters(arity = "0..1", paramLabel = "N", description = "An event's number.") @Nullable Integer number)
            throws BadInputException, IOException {
        Flags.atMostOne(spec, "--json", "--csv");
        read(archive -> {
            ScoreReport report = new ScoreReport(archive, new Listing(own.chosen(), this::print));
            if (number == null) {
                report.events();
            } else {
                report.tables(Period.ofEvent(
                        numbered("event", number, archive.queries().events()).id()));
            }
        });
    }

    @Command(description = "List the tournaments, or the bouts and games of one.")
    void tournaments(
            @Mixin FormatOption own,
            @Parameters(arity = "0..1", paramLabel = "N", description = "A tournament's number.") @Nullable
                    Integer number)
            throws BadInputException, IOException {
        Flags.atMostOne(spec, "--json", "--csv");
        read(archive -> {
            TournamentReport report = new TournamentReport(archive, new Listing(own.chosen(), this::print));
            if (number == null) {
                report.list();
            } else {
                report.bouts(numbered("tournament", number, archive.tournaments()));
            }
        });
    }

    private static <T> T numbered(String what, int number, List<T> all) throws BadInputException {
        if (number < 1 || number > all.size()) {
            throw new BadInputException(
                    "N: there is no " + what + " " + number + ". See \"wallkick scores " + what + "s\".");
        }
        return all.get(number - 1);
    }

    @Command(description = "Take one score out of the tables.")
    void remove(
            @Option(names = "--event", description = OF_EVENT) boolean ofEvent,
            @Parameters(paramLabel = "TABLE", description = TABLE) String title,
            @Parameters(paramLabel = "PLACE", description = PLACE) int place)
            throws BadInputException, IOException {
        edit(store -> {
            NamedTable table = find(store, title, ofEvent);
            String entry = table.describe(place);
            store.remove(table.score(place));
            return "Removed " + entry + "." + UNDO;
        });
    }

    @Command(description = "Give one score other initials.")
    void rename(
            @Option(names = "--event", description = OF_EVENT) boolean ofEvent,
            @Parameters(paramLabel = "TABLE", description = TABLE) String title,
            @Parameters(paramLabel = "PLACE", description = PLACE) int place,
            @Parameters(paramLabel = "NAME", description = NAME) String typed)
            throws BadInputException, IOException {
        String name = initials("NAME", typed);
        edit(store -> {
            NamedTable table = find(store, title, ofEvent);
            String entry = table.describe(place);
            store.rename(table.score(place), name);
            return "Renamed " + entry + " to " + name.strip() + ".";
        });
    }

    @Command(name = "rename-player", description = "Change a name in every game and tournament, Versus too.")
    void renamePlayer(
            @Option(names = "--merge", description = "Allow a new name that has games already.") boolean merge,
            @Parameters(paramLabel = "OLD", description = "The name as it is now.") String typedOld,
            @Parameters(paramLabel = "NEW", description = NAME) String typedNew)
            throws BadInputException, IOException {
        if (typedOld.strip().equals(Score.UNNAMED)) {
            throw new BadInputException("OLD: games without a name are not one player's. Use `scores rename` on each.");
        }
        String old = initials("OLD", typedOld);
        String name = initials("NEW", typedNew);
        edit(store -> {
            int games = store.renamePlayer(old, name, merge);
            return "Renamed " + old.strip() + " to " + name.strip() + " in " + games
                    + (games == 1 ? " game." : " games.");
        });
    }

    private static String initials(String label, String typed) throws BadInputException {
        String name = typed.strip().toUpperCase(Locale.ROOT);
        if (!name.matches("[A-Z0-9][A-Z0-9 ]{0,2}")) {
            throw new BadInputException(
                    label + ": the panel cannot show that. Give one to three of A to Z and 0 to 9.");
        }
        return "%-3s".formatted(name);
    }

    @Command(description = "Empty one all-time table, and the event's for the same game.")
    void clear(@Parameters(paramLabel = "TABLE", description = TABLE) String title)
            throws BadInputException, IOException {
        edit(store -> {
            NamedTable table = find(store, title, false);
            store.clear(table.id());
            return "Cleared " + table.title() + "." + UNDO;
        });
    }

    @Command(description = "Empty every table. Tournaments, credits, audits and settings stay.")
    void reset() throws BadInputException, IOException {
        edit(store -> {
            boolean empty = !store.hasGames();
            store.resetScores();
            return empty ? "There are no scores to erase." : "Erased every score." + UNDO;
        });
    }

    @Command(description = "Bring back what was last removed, cleared, reset or ended. Repeat it to go further back.")
    void undo() throws BadInputException, IOException {
        edit(store -> {
            String what = store.undoable();
            store.undo();
            return switch (what) {
                case "" -> throw new BadInputException("There is nothing to undo.");
                case "reset" -> "Brought back the scores from before the reset.";
                default -> "Brought back the " + what + ".";
            };
        });
    }

    @Command(name = "begin-event", description = "Start a new event, with tables of its own beside the all-time ones.")
    void beginEvent() throws BadInputException, IOException {
        edit(store -> {
            boolean hadOne = store.hasEvent();
            store.beginEvent();
            return hadOne ? "Ended the event and began another." + UNDO : "The event has begun.";
        });
    }

    @Command(name = "end-event", description = "End the event, whose tables are kept, and go back to today's.")
    void endEvent() throws BadInputException, IOException {
        edit(store -> {
            boolean hadOne = store.hasEvent();
            store.endEvent();
            return hadOne ? "The event has ended." + UNDO : "No event was running.";
        });
    }

    private void read(SavedState.Reader reader) throws BadInputException, IOException {
        SavedState.existing(state.folder()).read(spec.commandLine().getErr(), archive -> {
            reader.read(archive);
            requireOutput();
        });
    }

    private static NamedTable find(Store store, String title, boolean ofEvent) throws BadInputException, IOException {
        try (Archive archive = store.archive(name -> name)) {
            return NamedTable.find(archive, title, ofEvent ? archive.current() : Period.ALL_TIME);
        }
    }

    private void edit(SavedState.Edit edit) throws BadInputException, IOException {
        // Reading comes first, so that files of a newer format, or with no sound copy, are refused untouched.
        SavedState saved = SavedState.existing(state.folder());
        try (Archive archive = saved.archive()) {
            archive.warnings().forEach(spec.commandLine().getErr()::println);
        }
        print(saved.edit(spec.commandLine().getErr(), edit));
        requireOutput();
    }

    private void print(String line) throws IOException {
        spec.commandLine().getOut().append(line).append(System.lineSeparator());
        if (++lines % LINES_PER_WRITE == 0) {
            requireOutput();
        }
    }

    /** Writes what waits. A long list ends as soon as its reader has gone. */
    private void requireOutput() throws IOException {
        if (spec.commandLine().getOut().checkError()) {
            throw new IOException(Main.OUTPUT_LOST);
        }
    }
}
