package dev.wallkick.firmware.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.text.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OperatorTableTest {
    private static final String CABINET =
            Configs.WALL + "[gpio]\nleft = 5\nright = 6\nsoft_drop = 16\nrotate_cw = 17\ncoin = 24\n[operator]\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            opening_hours = '9-17'                       | opening_hours = ["09:00-17:00"]
            opening_hours = '9:30 AM – 12 am'            | opening_hours = ["09:30-00:00"]
            opening_hours = ['12.00 to 14.00', '18-24']  | opening_hours = ["12:00-14:00", "18:00-24:00"]
            service_code = 'Left, left Rotate-CW right'  | service_code = ["left", "left", "rotate_cw", "right"]
            refused_initials = ['poo', ' Bum ']          | refused_initials = ["POO", "BUM"]
            refused_initials = ["F U", 'poo']            | refused_initials = ["F U", "POO"]
            refused_initials = 'poo bum, f u'            | refused_initials = ["POO", "BUM", "F U"]
            service_code = ['soft drop', 'left left', 'Rotate CW'] | service_code = ["soft_drop", "left", "left", "rotate_cw"]
            refused_initials = []                        | refused_initials = []
            """)
    void readsWhatPeopleType(String typed, String printed) throws BadInputException {
        Config config = Configs.parse(CABINET + typed);
        assertThat(config.toml()).contains(printed);
        assertThat(config.warnings()).isEmpty();
        assertThat(Configs.parse(config.toml()).operator()).isEqualTo(config.operator());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            opening_hours = '10:00'                  | is not a span of the day
            opening_hours = '10-25'                  | is not a span of the day
            opening_hours = '10-10'                  | is not a span of the day
            opening_hours = '2-10pm'                 | is not a span of the day
            service_code = 'left left right'         | a code is 4 to 12 presses, not 3
            service_code = 'left left right hold'    | "hold" is not one of this cabinet's playing buttons
            service_code = 'left left right coin'    | Use left, right, soft_drop or rotate_cw
            service_code = 1234                      | "1234" is not one of
            refused_initials = ['RU DE']             | no one can enter "RU DE"
            refused_initials = ['RUDE']              | no one can enter "RUDE"
            """)
    void refusesWhatCannotWork(String typed, String cause) {
        assertThat(Configs.errors(CABINET + typed)).singleElement().asString().contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"9-5, 1", "22-2, 0", "10-4, 1", "11:00-01:00, 0"})
    void hoursThatAreProbablyByTheTwelveHourClockGetAWarning(String hours, int warnings) throws BadInputException {
        assertThat(Configs.parse(CABINET + "opening_hours = '" + hours + "'").warnings())
                .hasSize(warnings);
    }
}
