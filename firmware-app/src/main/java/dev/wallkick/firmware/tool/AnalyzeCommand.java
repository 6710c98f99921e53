package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.KickFile;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.NamedFile;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.tool.analyze.Analyzer;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "analyze", description = "Answer questions about the rules, one line of JSON for each.")
final class AnalyzeCommand extends Subcommand {
    @Option(names = "--kicks", paramLabel = "FILE", description = "A kick table to use in place of SRS.")
    private @Nullable Path kickFile;

    @Option(
            names = "--budget",
            paramLabel = "N",
            description = "The placements after which one count gives up. Default: ${DEFAULT-VALUE}.")
    private long budget = Analyzer.COUNT_BUDGET;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The questions. Default: standard input.")
    private @Nullable Path questions;

    @Override
    public Integer call() throws BadInputException, IOException {
        if (budget < 1) {
            throw new BadInputException("--budget: " + budget + " is too few. Use 1 or more.");
        }
        KickTable kicks = kickFile == null ? KickTable.SRS : KickFile.read(kickFile);
        Path file = questions == null || questions.toString().equals("-") ? null : questions;
        String name = file == null ? "<stdin>" : file.toString();
        try (InputStream in = file == null ? System.in : NamedFile.open(file)) {
            Analyzer analyzer = new Analyzer(kicks, name, budget);
            return analyzer.answerAll(in, out()) == 0 ? ExitCode.OK : ExitCode.USAGE;
        } catch (CharConversionException binary) {
            throw Problems.ofFile(name, "this is not a text file", "Check that it is the right file, saved in UTF-8");
        }
    }
}
