package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.report.ListedTable;
import dev.wallkick.firmware.store.report.ScoreListing;
import dev.wallkick.firmware.store.report.ScoreReport;
import dev.wallkick.firmware.store.value.Event;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

@Command(name = "scores", description = "List or change the saved scores. Works while the cabinet runs.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ScoresCommand implements Callable<Integer> {
    private static final String TABLE = "Enough words of the table's title to tell it apart, such as \"sprint pro\".";
    private static final String PLACE = "1 to 10.";
    private static final String UNDO = " \"wallkick scores undo\" takes this back.";

    @Spec
    private CommandSpec spec;

    @Mixin
    private StateOption state;

    @Option(names = "--json", description = "Print one JSON line for each score.")
    private boolean json;

    @Option(names = "--csv", description = "Print a header and one row for each score, for a spreadsheet.")
    private boolean csv;

    @Option(
            names = "--event",
            scope = ScopeType.INHERIT,
            description = "Use the event's tables, or today's, in place of the all-time ones.")
    private boolean event;

    @Option(names = "--audits", description = "Print the counters in place of the scores.")
    private boolean audits;

    @Override
    public Integer call() throws BadInputException, IOException {
        if (json && csv) {
            throw new BadInputException("--json and --csv are two ways to print. Give one of them.");
        } else if (audits && event) {
            throw new BadInputException("--audits counts from the first day, not from an event. Leave out --event.");
        }
        PrintWriter out = spec.commandLine().getOut();
        try (Archive archive = SavedState.existing(state.folder()).archive()) {
            if (event && archive.current().event() == 0 && archive.undoable().equals("event")) {
                spec.commandLine().getErr().println("The event has ended, so these are today's scores." + UNDO);
            }
            if (audits) {
                printAudits(archive.ledger(), out);
            } else if (event) {
                Moment since = archive.events().stream()
                        .filter(Event::running)
                        .map(Event::began)
                        .findAny()
                        .orElse(Moment.UNKNOWN);
                print(ScoreListing.tables(archive, archive.current(), since), out);
            } else {
                print(ScoreListing.allTime(archive), out);
            }
            archive.warnings().forEach(spec.commandLine().getErr()::println);
        }
        out.flush();
        return ExitCode.OK;
    }

    @Command(description = "Take one score out of the tables.")
    void remove(
            @Parameters(paramLabel = "TABLE", description = TABLE) String title,
            @Parameters(paramLabel = "PLACE", description = PLACE) int place)
            throws BadInputException, IOException {
        edit(store -> {
            NamedTable table = NamedTable.find(store, title, event);
            String entry = table.describe(place);
            store.remove(table.score(place));
            return "Removed " + entry + "." + UNDO;
        });
    }

    @Command(description = "Give one score other initials.")
    void rename(
            @Parameters(paramLabel = "TABLE", description = TABLE) String title,
            @Parameters(paramLabel = "PLACE", description = PLACE) int place,
            @Parameters(paramLabel = "NAME", description = "One to three letters or digits.") String typed)
            throws BadInputException, IOException {
        String name = typed.strip().toUpperCase(Locale.ROOT);
        if (!name.matches("[A-Z0-9][A-Z0-9 ]{0,2}")) {
            throw new BadInputException("NAME: the panel cannot show that. Give one to three of A to Z and 0 to 9.");
        }
        edit(store -> {
            NamedTable table = NamedTable.find(store, title, event);
            String entry = table.describe(place);
            store.rename(table.score(place), "%-3s".formatted(name));
            return "Renamed " + entry + " to " + name + ".";
        });
    }

    @Command(description = "Empty one all-time table, and the event's for the same game.")
    void clear(@Parameters(paramLabel = "TABLE", description = TABLE) String title)
            throws BadInputException, IOException {
        refuseEventAlone();
        edit(store -> {
            NamedTable table = NamedTable.find(store, title, false);
            store.clear(table.id());
            return "Cleared " + table.title() + "." + UNDO;
        });
    }

    @Command(description = "Empty every table. Credits, audits and settings stay.")
    void reset() throws BadInputException, IOException {
        refuseEventAlone();
        edit(store -> {
            boolean empty = store.tables().isEmpty();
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

    @Command(name = "begin-event", description = "Start the event's tables afresh, beside the all-time ones.")
    void beginEvent() throws BadInputException, IOException {
        edit(store -> {
            boolean hadOne = store.hasEvent();
            store.beginEvent();
            return hadOne ? "Ended the event and began another." + UNDO : "The event has begun.";
        });
    }

    @Command(name = "end-event", description = "Put the event's tables away, and go back to today's.")
    void endEvent() throws BadInputException, IOException {
        edit(store -> {
            boolean hadOne = store.hasEvent();
            store.endEvent();
            return hadOne ? "The event has ended." + UNDO : "No event was running.";
        });
    }

    private void refuseEventAlone() throws BadInputException {
        if (event) {
            throw new BadInputException("--event: this would empty all-time tables too. To start only the event's"
                    + " afresh, use \"wallkick scores begin-event\".");
        }
    }

    private void edit(SavedState.Edit edit) throws BadInputException, IOException {
        SavedState saved = SavedState.existing(state.folder());
        saved.warnings().forEach(spec.commandLine().getErr()::println);
        spec.commandLine().getOut().println(saved.edit(edit));
    }

    private void print(List<ListedTable> tables, PrintWriter out) throws IOException {
        if (json) {
            ScoreReport.jsonObjects(tables).forEach(out::println);
        } else if (csv) {
            ScoreReport.printCsv(tables, out);
        } else {
            ScoreReport.printTables(tables, out);
        }
    }

    private void printAudits(Ledger ledger, PrintWriter out) {
        long seconds = ledger.playTicks() / Match.TICKS_PER_SECOND;
        Map<String, Long> counters = new LinkedHashMap<>();
        counters.put("plays", ledger.plays());
        counters.put("coin_pulses", ledger.coins());
        counters.put("credits", (long) ledger.credits());
        counters.put("seconds_played", seconds);
        counters.put("average_game_seconds", seconds / Math.max(ledger.plays(), 1));
        if (json) {
            out.println(counters.keySet().stream()
                    .map(name -> "\"" + name + "\":" + counters.get(name))
                    .collect(Collectors.joining(",", "{", "}")));
        } else if (csv) {
            out.println(String.join(",", counters.keySet()));
            out.println(counters.values().stream().map(String::valueOf).collect(Collectors.joining(",")));
        } else {
            counters.forEach((name, count) -> out.printf(Locale.ROOT, "%-21s %d%n", name.replace('_', ' '), count));
        }
    }
}
