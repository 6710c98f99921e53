package dev.wallkick.firmware.tool.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.fumen.Fumen;
import dev.wallkick.firmware.play.fumen.FumenPage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Single quotes stand for double ones. */
class AnalyzerTest {
    private static final String COUNT = "{'id':'a','ask':'count','board':[],'queue':'IO'}";
    private static final String COUNTED = "{'id':'a','result':{'count':153}}";

    private int refused;

    private List<String> ask(String questions) throws IOException {
        return ask(questions, UTF_8);
    }

    private List<String> ask(String questions, Charset charset) throws IOException {
        StringWriter out = new StringWriter();
        byte[] bytes = questions.replace('\'', '"').getBytes(charset);
        refused = new Analyzer(KickTable.SRS, "q.jsonl", Analyzer.COUNT_BUDGET)
                .answerAll(new ByteArrayInputStream(bytes), new PrintWriter(out));
        return out.toString().replace('"', '\'').lines().toList();
    }

    @Test
    void turn() throws IOException {
        assertThat(ask("{'id':[+1,{'x':null}],'ask':'turn','board':['.XXXXXXXXX'],'piece':'t','facing':0,"
                        + "'cells':[[2,1],[0,1],[1,1],[1,2]],'turn':'CW','expect':{}}"))
                .containsExactly("{'id':[1,{'x':null}],'result':{'ok':true,'facing':'R',"
                        + "'cells':[[0,0],[0,1],[0,2],[1,1]],'kick':1,'spin':'mini'}}");
    }

    @Test
    void movesHaveNoLockTimerHoweverManyThereAre() throws IOException {
        assertThat(ask("{'id':1,'ask':'moves','board':['XXXX..XXXX'],'queue':'IO','moves':[['hold'," + "'left','down',"
                        + "'left','right',".repeat(20) + "'right','drop']]}"))
                .containsExactly("{'id':1,'result':{'locks':[{'cells':[[4,0],[4,1],[5,0],[5,1]],'lines':1,"
                        + "'spin':'none','b2b':false,'combo':0,'perfect':false,'points':100,'attack':0}],"
                        + "'board':['....XX....'],'over':false}}");
    }

    @Test
    void timed() throws IOException {
        assertThat(ask("{'id':1,'ask':'timed','board':[],'queue':'TOI','field':[8,16],'level':20.0,'ticks':9,"
                        + "'game':{'lock_delay':5,'entry_delay':9},'events':[[0,'+hold'],[0,'+coin'],[0,'+left']]}"))
                .singleElement()
                .asString()
                .contains("'cells':[[2,0],[2,1],[3,0],[3,1]]", "'tick':5", "'piece':null,'hold':'T','score':0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void filesAsPeopleSaveThemReadTheSame(String charset) throws IOException {
        assertThat(ask("\uFEFF" + COUNT + " \r\n\r\n  " + COUNT + "\r" + COUNT, Charset.forName(charset)))
                .containsExactly(COUNTED, COUNTED, COUNTED);
        assertThat(refused).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'ask':                                                  | the JSON ends too soon
            {} {}                                                    | more follows the end
            [1]                                                      | not a JSON object
            {'ask':'tunr'}                                           | Did you mean
            {'ask':'count','queue':'T'}                              | board: this key is missing
            {'ask':'count','board':['X'],'queue':'T'}                | Give 10 cells
            {'ask':'count','board':['XXXXXXXXXX'],'queue':'T'}       | a row is full
            {'ask':'count','board':[],'queue':'TQ'}                  | is not a piece
            {'ask':'count','board':[],'queue':'TTTTTTTT'}            | Give at most 7
            {'ask':'moves','board':[],'queue':'T','moves':['left']}  | is not a list
            {'ask':'timed','board':[],'queue':'','ticks':1e99}       | ticks:
            {'ask':'timed','board':[],'queue':'','ticks':1.5}        | whole number
            {'ask':'timed','board':[],'queue':'','ticks':1e99999999999} | whole number
            {'ask':'timed','game':{'kicks':'a.json'}}                | --kicks FILE
            {'ask':'timed','board':[],'queue':'','game':{'das':-1}}  | from 0 to 600
            {'ask':'timed','board':[],'queue':'','ticks':1,'events':[[0,'left']]} | has no sign
            {'ask':'turn','board':[],'piece':'O','facing':'0','turn':'cw','cells':[[0,0],[0,1],[1,0],[2,0]]} | do not form O
            {'ask':'turn','board':['X.........'],'piece':'O','facing':'0','turn':'cw','cells':[[0,0],[0,1],[1,0],[1,1]]} | overlaps
            """)
    void badLineIsRefusedByNumberAndTheNextIsAnswered(String line, String error) throws IOException {
        List<String> answers = ask(COUNT + "\r\n" + line + "\n" + COUNT);
        assertThat(answers).hasSize(3).startsWith(COUNTED).endsWith(COUNTED);
        assertThat(answers.get(1)).startsWith("{'id':null,'error':'q.jsonl:2: ").contains(error);
        assertThat(refused).isEqualTo(1);
    }

    @Test
    void hugeAndDeepLinesAreRefused() throws IOException {
        List<String> answers = ask("x".repeat(3 * LineReader.MAX_CHARS) + "\n" + "[".repeat(9999) + "\n" + COUNT);
        assertThat(answers).hasSize(3).endsWith(COUNTED);
        assertThat(answers.get(0)).contains("q.jsonl:1: the line is longer");
        assertThat(answers.get(1)).contains("q.jsonl:2: this is nested too deeply");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16"})
    void eachLineIsAnsweredBeforeTheNextIsRead(String charset) throws IOException {
        StringWriter out = new StringWriter();
        byte[] question = (COUNT.replace('\'', '"') + "\n").getBytes(Charset.forName(charset));
        InputStream pipe = new SequenceInputStream(new ByteArrayInputStream(question), new InputStream() {
            @Override
            public int read() {
                return read(new byte[1], 0, 1);
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                assertThat(out.toString())
                        .as("the answer, by the time that a pipe would block")
                        .contains("153");
                return -1;
            }
        });
        assertThat(new Analyzer(KickTable.SRS, "q", Analyzer.COUNT_BUDGET).answerAll(pipe, new PrintWriter(out)))
                .isZero();
        assertThat(out.toString()).hasLineCount(1);
    }

    @Test
    void aCountStopsAtItsBudgetAndTheNextHasItsOwn() throws IOException {
        String ledges = "{'ask':'count','queue':'TJLTJLT','board':["
                + "'XXX.......','..........','..........',".repeat(9) + "]}\n";
        StringWriter out = new StringWriter();
        byte[] questions = (ledges + COUNT).replace('\'', '"').getBytes(UTF_8);
        assertThat(new Analyzer(KickTable.SRS, "q", 17 + 153)
                        .answerAll(new ByteArrayInputStream(questions), new PrintWriter(out)))
                .isOne();
        assertThat(out.toString())
                .contains("q:1: queue: counting gave up after 170 placements.", "--budget", "\"count\":153");
    }

    @Test
    void fumen() throws IOException {
        FumenPage page =
                new FumenPage(List.of("IIII.....X"), new PlacedPiece(Piece.O, Facing.SPAWN, 4, 0), "\u001B[2J");
        assertThat(ask("{'id':1,'ask':'fumen','fumen':'" + Fumen.write(List.of(page)) + "'}"))
                .containsExactly(
                        "{'id':1,'result':{'pages':[{'board':['XXXX.....X'],'piece':'O','cells':[[4,0],[4,1],[5,0],[5,1]],'comment':'\\u001B[2J'}]}}");
    }
}
