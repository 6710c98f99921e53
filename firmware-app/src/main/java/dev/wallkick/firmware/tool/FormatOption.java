package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.store.report.Listing.Format;
import picocli.CommandLine.Option;

/** The {@code --json} and {@code --csv} options. */
final class FormatOption {
    @Option(names = "--json", description = "Print one JSON line for each entry.")
    private boolean json;

    @Option(names = "--csv", description = "Print a header and one row for each entry, for a spreadsheet.")
    private boolean csv;

    Format chosen() {
        return json ? Format.JSON : csv ? Format.CSV : Format.TEXT;
    }
}
