package dev.wallkick.firmware.web;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a tournament as tournament.js draws it. */
final class TournamentJson {
    private TournamentJson() {}

    static String of(@Nullable Tournament tournament) throws IOException {
        if (tournament == null) {
            return "null";
        }
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            json.writeStringField("format", tournament.format().word);
            json.writeStringField("mode", tournament.mode());
            json.writeNumberField("firstTo", tournament.firstTo());
            json.writeStringField("up", tournament.up());
            json.writeStringField("toBeat", tournament.toBeat());
            Stream<Bout> called = Stream.of(tournament.next(), tournament.following());
            write("next", called.filter(Objects::nonNull).toList(), tournament, json);
            write("bouts", tournament.bouts(), tournament, json);
            write("queue", tournament.queue(), json);
            write("podium", tournament.podium(), json);
            json.writeArrayFieldStart("wins");
            for (String name : tournament.byWins()) {
                json.writeArray(new String[] {name, Integer.toString(tournament.wins(name))}, 0, 2);
            }
        }
        return text.toString();
    }

    private static void write(String key, List<Bout> bouts, Tournament tournament, JsonGenerator json)
            throws IOException {
        json.writeArrayFieldStart(key);
        for (Bout bout : bouts) {
            json.writeStartObject();
            json.writeStringField("title", tournament.nameOf(bout.round()));
            json.writeNumberField("round", bout.round());
            json.writeNumberField("slot", bout.slot());
            write("names", List.of(bout.first(), bout.second()), json);
            json.writeFieldName("wins");
            json.writeArray(new int[] {bout.firstWins(), bout.secondWins()}, 0, 2);
            json.writeStringField("winner", bout.winner());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void write(String key, List<String> names, JsonGenerator json) throws IOException {
        json.writeFieldName(key);
        json.writeArray(names.toArray(String[]::new), 0, names.size());
    }
}
