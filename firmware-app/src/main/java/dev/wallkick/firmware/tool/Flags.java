package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.text.BadInputException;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;

/** Refuses a flag that would be ignored, since whoever typed it meant something other than what would be done. */
final class Flags {
    private Flags() {}

    /** Runs the last command that is named. A flag in front of it counts as its own, so it must have that flag. */
    static int execute(ParseResult line) {
        for (ParseResult outer = line; outer.hasSubcommand(); outer = outer.subcommand()) {
            CommandSpec last = lastOf(outer).commandSpec();
            for (OptionSpec given : outer.matchedOptions()) {
                OptionSpec own = last.findOption(given.longestName());
                if (own == null) {
                    String cause = given.longestName() + ": \"" + last.qualifiedName()
                            + "\" does not take this, so nothing was done. Leave out one or the other.";
                    throw new ExecutionException(last.commandLine(), cause, new BadInputException(cause));
                } else if (!own.inherited()) {
                    own.setValue(given.getValue());
                }
            }
        }
        return new RunLast().execute(line);
    }

    /** Refuses more than one of these flags, to a command and its subcommand together. */
    static void atMostOne(CommandSpec command, String... flags) throws BadInputException {
        String first = null;
        for (String flag : flags) {
            if (isGiven(command.commandLine().getParseResult(), flag)) {
                if (first != null) {
                    throw new BadInputException(first + " and " + flag + " do not go together. Give one of them.");
                }
                first = flag;
            }
        }
    }

    private static boolean isGiven(ParseResult line, String flag) {
        return line.hasMatchedOption(flag) || (line.hasSubcommand() && isGiven(line.subcommand(), flag));
    }

    private static ParseResult lastOf(ParseResult line) {
        return line.hasSubcommand() ? lastOf(line.subcommand()) : line;
    }
}
