package dev.wallkick.firmware.tool.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.KickTable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Single quotes stand for double ones. */
class RulesetQuestionsTest {
    private static String ask(String question) throws IOException {
        StringWriter out = new StringWriter();
        byte[] bytes = question.replace('\'', '"').getBytes(UTF_8);
        new Analyzer(KickTable.SRS, "q.jsonl", Analyzer.COUNT_BUDGET)
                .answerAll(new ByteArrayInputStream(bytes), new PrintWriter(out));
        return out.toString().replace('"', '\'');
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            'rotation':'srs-plus','turn':'cw','cells':[[0,0],[1,0],[2,0],[3,0]];  'facing':'R','cells':[[3,0],[3,1],[3,2],[3,3]]
            'rotation':'srs','turn':'half','cells':[[0,0],[1,0],[2,0],[3,0]];     'facing':'2','cells':[[0,0],[1,0],[2,0],[3,0]],'kick':1
            'rotation':'classic','turn':'cw','cells':[[0,1],[1,1],[2,1],[3,1]];   'ok':true,'facing':'R','cells':[[2,0],[2,1],[2,2],[2,3]]
            'rotation':'arcade','turn':'cw','cells':[[0,1],[1,1],[2,1],[3,1]];    'ok':false
            'rotation':'arcade','turn':'half','cells':[[0,9],[1,9],[2,9],[3,9]];  'ok':false
            'rotation':'ars','turn':'cw','cells':[];                              is not known""")
    void turnKnowsEveryRotation(String given, String answer) throws IOException {
        assertThat(ask("{'ask':'turn','board':[],'piece':'I','facing':0," + given + "}"))
                .contains(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            'mode':'classic','level':0,'events':[[0,'+hard_drop']];        'piece':[[4,18],[4,19],[5,18],[5,19]]
            'mode':'arcade','level':500,'events':[[0,'+soft_drop']];       'level':500,'lines':0,'grade':'9'
            'level':0,'events':[];                                         from 1 to 99
            'events':[[0,'+hold'],[0,'+rotate_half']];                     'piece':[[3,19],[4,18],[4,19],[5,19]]
            'events':[[0,'+hard_drop'],[1,'+rotate_cw'],[1,'+hold']];      'piece':[[5,17],[5,18],[5,19],[5,20]],'hold':'T'
            'game':{'initial_turn':true},'events':[[0,'+rotate_half'],[0,'+hard_drop']];  'piece':[[3,19],[4,18],[4,19],[5,19]]""")
    void timedKnowsModesAndHalfTurns(String given, String answer) throws IOException {
        assertThat(ask("{'ask':'timed','board':[],'queue':'OTI','ticks':9," + given + "}"))
                .contains(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            [5,'garbage',3];                     'waiting':3
            [5,'garbage',3],[24,'+hard_drop'];   'waiting':3
            [5,' Garbage',3],[25,'+hard_drop'];  'waiting':0
            [5,'garbage',50],[25,'+hard_drop'];  'over':true
            [5,'garbage'];                       is not a list of 3
            [5,'garbage',-1];                    from 0 to 1000
            [5,'+left',3];                       is not a list of 2""")
    void timedTakesAttacks(String events, String answer) throws IOException {
        assertThat(ask("{'ask':'timed','board':[],'queue':'OTI','ticks':30,'events':[" + events + "]}"))
                .contains(answer);
    }
}
