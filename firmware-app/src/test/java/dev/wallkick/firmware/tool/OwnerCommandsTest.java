package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.store.report.ListedTable;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.owner.Adjustments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that change scores. */
class OwnerCommandsTest extends CommandsBesideCabinet {
    @Test
    void eachEditReachesTheRunningCabinetAndCanBeUndone() {
        succeed("scores", "rename", "Marathon", 1, "al");
        assertThat(shown(MARATHON)).containsExactly("AL ", "UGH");
        succeed("scores", "remove", "marathon", 2);
        assertThat(out).startsWith("Removed UGH's 100 in marathon, normal, 10x20.");
        assertThat(shown(MARATHON)).containsExactly("AL ");
        assertThat(cabinet.lastName()).isEmpty();
        succeed("scores", "clear", "pro");
        assertThat(shown(ULTRA)).isEmpty();
        succeed("scores", "reset");
        assertThat(shown(MARATHON)).isEmpty();

        for (int step = 0; step < 3; step++) {
            succeed("scores", "undo");
        }
        assertThat(shown(MARATHON)).containsExactly("AL ", "UGH");
        assertThat(shown(ULTRA)).containsExactly("BOB");
        assertThat(run(folder, "scores", "undo")).isEqualTo(2);
    }

    @Test
    void anEventHasItsOwnListAndItsOwnPlaces() {
        succeed("scores", "begin-event");
        shown(MARATHON);
        play(MARATHON, 10, "NEW");
        succeed("scores", "--event", "--json");
        assertThat(out).hasLineCount(1).contains("\"place\":1,\"name\":\"NEW\"", "\"period\":\"event\"");
        succeed("scores", "rename", "--event", "marathon", 1, "WIN");
        assertThat(shown(MARATHON)).containsExactly("ADA", "UGH", "WIN");
        assertThat(run(folder, "scores", "reset", "--event")).isEqualTo(2);
        succeed("scores", "end-event");
        succeed("scores", "--event");
        assertThat(out).isEqualTo("No scores yet.\n");
        assertThat(err).contains("The event has ended", "scores events");
    }

    @Test
    void aTableIsNeverGuessedAndHouseRulesAreLabelled() {
        play(FAST_MARATHON, 99, "LVL");
        assertThat(run(folder, "scores", "clear", "marathon")).isEqualTo(2);
        assertThat(err).contains("more than one table", "\"marathon L15, normal, 10x20\"");
        assertThat(run(folder, "scores", "clear", "")).isEqualTo(2);
        assertThat(run(folder, "scores", "remove", "ultra", 2)).isEqualTo(2);
        assertThat(run(folder, "scores", "rename", "ultra", 1, "Zoë")).isEqualTo(2);
        succeed("scores", "clear", "marathon normal 10x20");
        succeed("scores");
        assertThat(out).startsWith("marathon L15, normal, 10x20\n").contains("LVL", "BOB");
        succeed("scores", "clear", "marathon, normal, 10x20, house rules: level 15");
        assertThat(ListedTable.title(new TableId("marathon", "normal", 10, 20, "level 5, lock 60")))
                .isEqualTo("marathon L5, normal, 10x20, house rules: lock 60");
        assertThat(ListedTable.title(new TableId("ultra", "normal", 10, 20, "level 5")))
                .isEqualTo("ultra, normal, 10x20, house rules: level 5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =A1   | '=A1
            ---   | '---
            ` +1` | `' +1`
            @X    | '@X
            A,B   | "A,B"
            A;=1  | "A;'=1"
            A"B   | "A""B"
            """)
    void aSpreadsheetTakesAnyNameAsText(String name, String cell) {
        play(MARATHON, 300, name);
        succeed("scores", "--csv");
        assertThat(out)
                .hasLineCount(5)
                .startsWith(
                        "mode,profile,field,rules,period,place,name,score,lines,ticks,seconds,date,replay,id,grade,level,start_level\n"
                                + "marathon,normal,10x20,,all-time,1," + cell + ",300,1,90,1.50,," + folder);
    }

    @Test
    void aDateIsPrintedInTheCabinetsOwnTime() {
        clock.setDate(1_800_000_000, -300);
        clock.advanceMillis(60_000);
        cabinet.worker().step();
        play(ULTRA, 60, "NOW");
        succeed("scores");
        assertThat(out).contains("0:01.50  2027-01-15 03:01  " + folder, "0:01.50  -                 " + folder);
    }

    @Test
    void unlockClearsTheCodeUnderTheRunningCabinet() throws IOException, BadInputException {
        Path file = Files.writeString(home.resolve("cabinet.toml"), """
                display = { type = "apa102", width = 10, height = 20 }
                operator.service_code = "left left right right"
                """);
        Adjustments settings = new Adjustments(
                cabinet,
                Config.load(file).operator(),
                new Adjustments.Configured(50, 50, false, "standard", List.of()));
        assertThat(settings.lock.isSet()).isTrue();
        succeed("unlock", "--config", file);
        shown(MARATHON);
        assertThat(settings.lock.isSet()).isFalse();
        succeed("check", "--config", file);
        assertThat(err).contains("operator.service_code: it is none, not left left right right.");
    }

    @Test
    void theAuditsCanBeExported() {
        succeed("scores", "--audits", "--csv");
        assertThat(out).isEqualTo("plays,coin_pulses,credits,seconds_played,average_game_seconds\n3,0,0,4,1\n");
        succeed("scores", "--audits", "--json");
        assertThat(out).startsWith("{\"plays\":3,\"coin_pulses\":0,");
    }
}
