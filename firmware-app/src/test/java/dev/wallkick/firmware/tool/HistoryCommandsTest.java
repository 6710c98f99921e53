package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every game and every event, as the commands list them. */
class HistoryCommandsTest extends CommandsBesideCabinet {
    private void play(String mode, Ranking ranking, String grade, int level, int startLevel, Duel duel) {
        TableId table = new TableId(mode, "normal", 10, 20, "");
        cabinet.add(new Result(table, ranking, 700, 12, 600, grade, level, startLevel, duel), new byte[0]);
        cabinet.worker().step();
    }

    @Test
    void allListsGamesThatAreInNoTableButNotThoseRemoved() {
        for (int score = 1; score <= 10; score++) {
            play(MARATHON, score, "LOW");
        }
        succeed("scores", "remove", "marathon", 2);

        succeed("scores", "--all", "--json");
        assertThat(out).hasLineCount(12).doesNotContain("UGH").contains("\"score\":1,", "\"event\":null");
        assertThat(out.lines().findFirst().orElseThrow()).contains("\"name\":\"ADA\"", ".wkr\"", "\"ranked\":true");
        succeed("scores", "--all", "--csv");
        assertThat(out).hasLineCount(13).contains("\nultra,pro,10x20,,,true,BOB,50,1,90,1.50,,");
        succeed("scores", "--json");
        assertThat(out).hasLineCount(11);
    }

    @Test
    void versusShowsBothSidesAndTheWinner() {
        play("versus", Ranking.UNRANKED, "", Result.NONE, Result.NONE, new Duel(9, "=EV", "", 400, 7, 4, 2));

        succeed("scores", "--all");
        assertThat(out).endsWith("10x20; sent 9 rows against =EV (score 400, 7 lines, sent 4): player 2 won\n");
        succeed("scores", "--all", "--json");
        assertThat(out).endsWith("""
                "attack":9,"rival":"=EV","bot":null,"rival_score":400,"rival_lines":7,"rival_attack":4,"winner":2,\
                "event":null,"ranked":false}
                """);
        succeed("scores", "--all", "--csv");
        assertThat(out).contains(",attack,rival,bot,rival_score,").endsWith(",9,'=EV,,400,7,4,2\n");
        succeed("scores");
        assertThat(out).doesNotContain("versus");
    }

    @Test
    void eachModeHasItsOwnColumnsAndKeys() {
        play("arcade", Ranking.HIGHEST_SCORE, "S4", 612, Result.NONE, null);
        play("classic", Ranking.HIGHEST_SCORE, "", 19, 18, null);

        succeed("scores");
        assertThat(out).startsWith("""
                arcade, normal, 10x20
                Place  Name       Score  Lines  Grade  Level       Time  Replay
                    1  ---          700     12     S4    612    0:10.00  -

                classic, normal, 10x20
                Place  Name       Score  Lines  Start  Level       Time  Replay
                    1  ---          700     12     18     19    0:10.00  -
                """);
        succeed("scores", "--json");
        assertThat(out).contains("\",\"grade\":\"S4\",\"level\":612}\n", "\",\"level\":19,\"start_level\":18}\n");
        assertThat(out.lines().toList().get(4)).contains("ultra").doesNotContain("level", "grade");
        succeed("scores", "--csv");
        assertThat(out).contains(",S4,612,\n", ",,19,18\n");
    }

    @Test
    void aPastEventIsListedAsItWasWhileItRan() {
        succeed("scores", "begin-event");
        shown(MARATHON);
        play(MARATHON, 10, "ONE");
        succeed("scores", "--event", "--csv");
        String results = out;
        succeed("scores", "begin-event");
        shown(MARATHON);
        play(MARATHON, 20, "TWO");
        play(ULTRA, 30, "TWO");

        succeed("scores", "events", 1, "--csv");
        assertThat(out).isEqualTo(results).contains("event,1,ONE");
        succeed("scores", "--json", "events", 2);
        assertThat(out).hasLineCount(2).startsWith("{").doesNotContain("ONE");
        succeed("scores", "events", "--json");
        assertThat(out)
                .hasLineCount(2)
                .startsWith("{\"event\":1,\"began\":")
                .endsWith("\"ended\":null,\"running\":true,\"games\":2}\n");
        succeed("scores", "events");
        assertThat(out).startsWith("Event  Began").endsWith("running                2\n");
        succeed("scores", "--all", "--csv");
        assertThat(out).contains(",1,true,ONE,", ",2,true,TWO,");
        succeed("scores", "--event", "rename", "marathon", 1, "WIN");
        assertThat(shown(MARATHON)).containsExactly("ADA", "UGH", "WIN", "ONE");
        assertThat(run(folder, "scores", "events", 3)).isEqualTo(2);
        assertThat(run(folder, "scores", "events", 0)).isEqualTo(2);
    }

    @Test
    void aFlagThatASubcommandWouldIgnoreIsRefusedWhereverItStands() {
        succeed("scores", "remove", "marathon", 2);
        succeed("scores", "--all", "--json");
        String before = out;
        for (String command : List.of(
                "reset",
                "undo",
                "clear ultra",
                "begin-event",
                "end-event",
                "remove ultra 1",
                "rename ultra 1 A",
                "events",
                "tournaments")) {
            for (String flag : List.of("--audits", "--all", "--json", "--csv", "--event")) {
                boolean taken = flag.equals("--event")
                        ? command.contains(" 1")
                        : command.matches("events|tournaments") && !flag.startsWith("--a");
                for (String line : taken ? List.<String>of() : List.of(flag + " " + command, command + " " + flag)) {
                    assertThat(run(folder, (Object[]) ("scores " + line).split(" ", -1)))
                            .as(line)
                            .isEqualTo(2);
                    assertThat(err).contains(flag).doesNotContain("Exception");
                }
            }
        }
        succeed("scores", "--all", "--json");
        assertThat(out).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scores --all --event",
                "scores --audits --all",
                "scores --csv events --json",
                "check --server-flags"
            })
    void flagsThatExcludeEachOtherAreRefused(String line) {
        assertThat(run(folder, (Object[]) line.split(" ", -1))).isEqualTo(2);
        assertThat(err).contains("do not go together");
    }

    @Test
    void aListEndsWhenItsReaderHasGone() throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        int status = Main.commandLine()
                .setOut(new PrintWriter(closed))
                .setErr(new PrintWriter(Writer.nullWriter()))
                .execute("scores", "--all", "--state", folder.toString());
        assertThat(status).isOne();
    }
}
