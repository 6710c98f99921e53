package dev.wallkick.firmware.play.fumen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.text.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FumenTest {
    private static final PlacedPiece I_AT_LEFT = new PlacedPiece(Piece.I, Facing.SPAWN, 0, 0);
    private static final String GOLDEN = "v115@fhD8hlJexOYOAaHF9BCoo2AlPyHBYzAAAvhBvtBAAPAA";
    private static final List<FumenPage> GOLDEN_PAGES = List.of(
            new FumenPage(List.of("....XXXXLL"), I_AT_LEFT, "Zo\u00EB \u958B"),
            new FumenPage(List.of(), new PlacedPiece(Piece.S, Facing.RIGHT, 8, 0), "Zo\u00EB \u958B"),
            new FumenPage(List.of("........S.", "........SS", ".........S"), null, ""));

    private static List<FumenPage> read(String text) throws BadInputException {
        return Fumen.read("f", 3, text);
    }

    /** Also what the format's own library has been given to decode. */
    static List<FumenPage> randomPages(Random random) {
        List<String> comments =
                List.of("", "a b%41%", "\u958B\uD83C\uDFAE\n\u00E9", "#Q=[](T)SZIO", "#Q=[L](J)I;#Q=[](O);end", "$1\\");
        List<FumenPage> pages = new ArrayList<>();
        FumenPage inherited = new FumenPage(List.of(), null, "");
        int calm = random.nextBoolean() ? 3 : 200;
        for (int left = random.nextInt(calm == 3 ? 8 : 150); left >= 0; left--) {
            PlacedPiece piece = new PlacedPiece(
                    Piece.of(random.nextInt(7)), random.nextInt(4), random.nextInt(10), random.nextInt(23));
            FumenPage page = new FumenPage(
                    random.nextInt(calm) > 0
                            ? inherited.board()
                            : Stream.generate(() -> randomRow(random))
                                    .limit(random.nextInt(24))
                                    .toList(),
                    random.nextInt(calm) > 0 ? inherited.garbage() : randomRow(random),
                    piece.isInside(10, 23) ? piece : null,
                    random.nextInt(4) > 0 ? inherited.comment() : comments.get(random.nextInt(comments.size())),
                    random.nextInt(5) > 0,
                    random.nextInt(5) == 0,
                    random.nextInt(5) == 0);
            pages.add(page);
            inherited = page.next(null);
        }
        return pages;
    }

    private static String randomRow(Random random) {
        StringBuilder row = new StringBuilder();
        random.ints(10, 0, 9).forEach(code -> row.append(FumenCodes.CELLS.charAt(code)));
        return row.toString();
    }

    @Test
    void whatIsWrittenReadsBackTheSame() throws BadInputException {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            List<FumenPage> pages = randomPages(random);
            assertThat(read(Fumen.write(pages))).isEqualTo(pages);
        }
    }

    @Test
    void theGoldenStringKeepsItsMeaning() throws BadInputException {
        assertThat(Fumen.write(GOLDEN_PAGES)).isEqualTo(GOLDEN);
        assertThat(read(GOLDEN)).isEqualTo(GOLDEN_PAGES);
    }

    @Test
    void aLinkReadsLikeTheBareString() throws BadInputException {
        String broken = GOLDEN.substring(0, 12) + "?\n " + GOLDEN.substring(12);
        String escaped = GOLDEN.replace("@", "%40%3f").replace("/", "%2F").replace("+", "%2B");
        for (String text : List.of(
                broken,
                "https://example.org/?a=1&d=" + escaped + "&b=2",
                "m" + GOLDEN.substring(1) + "#en",
                "<https://example.org/?" + GOLDEN + ">\r\n",
                "[mine](https://example.org/?" + GOLDEN + ").",
                '`' + GOLDEN + '`')) {
            assertThat(read(text)).isEqualTo(GOLDEN_PAGES);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[![a](https://example.org/a.png)](URL)",
                "[![a](https://example.org/gif?data=v115@vhAAgH)](URL) and more",
                "[![a](URL)](https://example.org/page)",
                "[![a](URL)](URL)",
                "[v115@fhD8\u2026](URL \"my title\")",
                "<a href=\"URL\" rel=\"nofollow\">v115@fh...</a>",
                "<a href='URL'><img src='a.png'/></a>",
                "<a href=URL target=_blank>it</a>",
                "&lt;URL&gt;",
                "[url=URL]mine[/url]",
                "[url]URL[/url]",
                "<URL|mine>",
                "{\"link\": \"URL\", \"by\": \"me\"}",
                "**URL**",
                "||URL||",
                "_URL_, then",
                "\u201CURL\u201D he said",
                "URL\u3002",
                "Try URL! It works",
                "Is it URL? I hope so",
                "see URL for details",
                "URL ok",
                "URL; or not",
                "URL - mine",
                "https://example.org/?to=URL%29%20x"
            })
    void aFumenEndsWhereItsLinkDoes(String markup) throws BadInputException {
        Random random = new Random(2);
        for (int round = 0; round < 10; round++) {
            List<FumenPage> pages = new ArrayList<>(GOLDEN_PAGES);
            pages.addAll(randomPages(random).stream().limit(round).toList());
            String url = "https://example.org/?" + Fumen.write(pages);
            for (String slash : List.of("/", "%2F", "\\/", "&#x2F;", "&#47;")) {
                assertThat(read(markup.replace("URL", url.replace("/", slash)))).isEqualTo(pages);
            }
        }
        String tki = "v115@vhGRQJKpBTtBvsBUmBGhBFqB";
        for (String key : List.of("", "fumen: ")) {
            assertThat(DrillFormat.parse("f", key + markup.replace("URL", "https://example.org/?" + tki))
                            .solution())
                    .hasSize(7);
        }
        assertThatThrownBy(() -> read(markup.replace("URL", tki.substring(0, tki.length() - 4))))
                .isInstanceOf(BadInputException.class);
    }

    @Test
    void aStringThatIsWrappedAnywhereReadsWhole() throws BadInputException {
        for (int at = "v115@".length(); at < GOLDEN.length(); at++) {
            assertThat(read(GOLDEN.substring(0, at) + "\r\n" + GOLDEN.substring(at)))
                    .isEqualTo(GOLDEN_PAGES);
        }
    }

    @Test
    void version110HasALowerField() throws BadInputException {
        // No change to 220 cells, then an I whose anchor is cell 201.
        assertThat(read("v110@7eAxkB")).containsExactly(new FumenPage(List.of(), I_AT_LEFT, ""));
    }

    @Test
    void aLockedPageClearsThenRisesThenMirrors() {
        FumenPage page =
                new FumenPage(List.of("T.........", "....XXXXXX"), "XX.XXXXXXX", I_AT_LEFT, "", true, true, true);
        assertThat(page.next(null)).isEqualTo(new FumenPage(List.of(".........T", "XXXXXXX.XX"), null, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#Q=[](I)TO'          | '#Q=[](T)O'
            '#Q=[I](T)O'          | '#Q=[T](O)'
            '#Q= [] (T) I O'      | '#Q=[T](O)'
            '#Q=[S](T)I'          | '#Q=[S](T)I'
            '#Q=[S](I)'           | '#Q=[](S)'
            '#Q=[](I);#Q=[S](Z)T' | '#Q=[S](Z)T'
            '#Q=[](I);done'       | done
            '#Q=[](I)'            | ''
            '#Q=what'             | '#Q=what'
            """)
    void aQuizAdvancesAsItsPiecesLock(String comment, String afterAnI) {
        assertThat(new FumenPage(List.of(), I_AT_LEFT, comment).next(null).comment())
                .isEqualTo(afterAnI);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hello              | "hello" is not a fumen
            v105@7eA           | it is of version 105
            v115@              | it ends after character 5, in the middle of page 1
            v115@vhAAg         | it ends after character 10, in the middle of page 1
            v115@vhBAgH        | it ends after character 11, in the middle of page 2
            v115@vhBAgHA!A     | at character 13, on page 2, "!" does not belong in a fumen
            v115@AeAevh        | at character 11, on page 1, the board has too many cells
            v115@AA            | at character 7, on page 1, a cell has no such colour
            v115@vhA///        | at character 11, on page 1, there is no such action
            v115@vhARAA        | at character 11, on page 1, the I is outside the field
            v115@vhAAAPBA///// | at character 18, on page 1, the comment has no such character
            """)
    void aCutOrForeignStringIsRefusedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("f:3: fumen: " + message);
    }

    @Test
    void lengthAndPagesHaveLimits() throws BadInputException {
        FumenPage blank = new FumenPage(List.of(), null, "");
        assertThat(read(Fumen.write(Collections.nCopies(Fumen.MAX_PAGES, blank))))
                .hasSize(Fumen.MAX_PAGES);
        assertThatThrownBy(() -> read(Fumen.write(Collections.nCopies(Fumen.MAX_PAGES + 1, blank))))
                .hasMessageContaining("more than 1000 pages");
        assertThatThrownBy(() -> read(GOLDEN + " ".repeat(Fumen.MAX_CHARACTERS)))
                .hasMessageContaining("longer than 32000 characters");
    }

    @Test
    void aSetupIsTheBoardTheQuizAndThePiecesThatLock() throws BadInputException {
        List<PlacedPiece> solution = List.of(I_AT_LEFT, new PlacedPiece(Piece.O, Facing.SPAWN, 0, 0));
        List<Piece> queue = List.of(Piece.O, Piece.I, Piece.T);
        List<FumenPage> pages = new ArrayList<>(FumenSetup.pagesOf(List.of("....XXXXXX"), queue, solution));
        FumenPage start = pages.get(0);
        pages.add(0, new FumenPage(List.of("X........."), null, "A title"));
        pages.add(new FumenPage(List.of(".........X"), I_AT_LEFT, "Another idea"));
        assertThat(FumenSetup.of(read(Fumen.write(pages))))
                .isEqualTo(new FumenSetup(start, queue, solution, List.of(2, 3), 4));
        assertThat(start.terrain()).containsExactly(0b1111110000);
    }
}
