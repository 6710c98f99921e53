package dev.wallkick.firmware.store.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Facts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BodyTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "plain", "value", "\"value\":\"forged\"", "a\\u0041\\", "é\n\ud83d\ude00"})
    void anyTextReadsAsItWasWritten(String text) {
        Body body = new Body(Facts.note(1, text, new Choice(text, "", text)).body());
        assertThat(body.text("key")).isEqualTo(text);
        assertThat(body.text("value")).isEqualTo(text);
    }

    @Test
    void aKeyIsNotTakenForTheEndOfALongerOne() {
        Body body = new Body("{\"start_level\":5,\"rival_score\":7,\"score\":-9223372036854775808}");
        assertThat(body.smallOr(-1, "level")).isEqualTo(-1);
        assertThat(body.number("score")).isEqualTo(Long.MIN_VALUE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"a\":", "{\"a\":\"cut", "{\"a\":-}", "{\"a\":99999999999999999999}", "{\"a\":null}"})
    void whatIsForeignReadsAsNothing(String json) {
        assertThat(new Body(json).number("a")).isZero();
        assertThat(new Body(json).text("a")).isEmpty();
    }
}
