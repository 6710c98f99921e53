package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Asks questions, and asks again after an answer that it cannot use. */
final class Prompter {
    /** A script that has lost its place must end, not loop. */
    private static final int MOST_TRIES = 10;

    /** An answer that cannot be used. The message says what to type instead. */
    static final class BadAnswerException extends Exception {
        private static final long serialVersionUID = 1;

        BadAnswerException(String causeAndFix) {
            super(causeAndFix);
        }
    }

    interface Parser<T> {
        T parse(String answer) throws BadAnswerException;
    }

    private final Terminal terminal;

    Prompter(Terminal terminal) {
        this.terminal = terminal;
    }

    void say(String line) {
        terminal.print(line + "\n");
    }

    /** Numbers them from 1. */
    void list(List<String> items) {
        for (int index = 0; index < items.size(); index++) {
            say("  " + (index + 1) + "  " + Words.printable(items.get(index)));
        }
    }

    void prompt(String question) {
        terminal.print(question + " ");
    }

    boolean isAnswered() {
        return terminal.isLineReady();
    }

    String answer() throws BadInputException {
        String line = terminal.readLine();
        if (line == null) {
            say("");
            throw new BadInputException("The input ended before the last question, so nothing was written.");
        }
        return line.strip();
    }

    <T> T ask(String question, Parser<T> parser) throws BadInputException {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            prompt(question);
            try {
                return parser.parse(answer());
            } catch (BadAnswerException bad) {
                say("  " + bad.getMessage());
            }
        }
        throw new BadInputException(MOST_TRIES + " answers in a row could not be used, so nothing was written.");
    }

    /** Takes an option in any letter case, or just enough of its start. */
    String choose(String question, List<String> options) throws BadInputException {
        return choose(question, options, Function.identity());
    }

    <T> T choose(String question, List<T> options, Function<T, String> name) throws BadInputException {
        return choose(question, options, name, option -> Optional.empty());
    }

    /** Asks again if there is a reason why the chosen option cannot be had. */
    <T> T choose(String question, List<T> options, Function<T, String> name, Function<T, Optional<String>> whyNot)
            throws BadInputException {
        List<String> names = options.stream().map(name).toList();
        return ask(question + " (" + String.join(", ", names) + ")", answer -> {
            T chosen = options.get(names.indexOf(match(answer, names)));
            refuseIf(whyNot.apply(chosen));
            return chosen;
        });
    }

    int askNumber(String question, int least, int most, int usual) throws BadInputException {
        return ask(
                question + " (Enter for " + usual + ")",
                answer -> answer.isEmpty() ? usual : number(answer, least, most));
    }

    static void refuseIf(Optional<String> causeAndFix) throws BadAnswerException {
        if (causeAndFix.isPresent()) {
            throw new BadAnswerException(causeAndFix.get());
        }
    }

    boolean confirm(String question) throws BadInputException {
        return choose(question, List.of("yes", "no")).equals("yes");
    }

    static int number(String answer, int least, int most) throws BadAnswerException {
        if (!answer.matches("[0-9]{1,9}") || Integer.parseInt(answer) < least || Integer.parseInt(answer) > most) {
            throw new BadAnswerException("Type a whole number from " + least + " to " + most + ".");
        }
        return Integer.parseInt(answer);
    }

    static String match(String answer, List<String> options) throws BadAnswerException {
        String typed = Words.fold(answer);
        List<String> begun = options.stream()
                .filter(option -> Words.fold(option).startsWith(typed))
                .toList();
        for (String option : begun) {
            if (begun.size() == 1 || Words.fold(option).equals(typed)) {
                return option;
            }
        }
        if (!begun.isEmpty()) {
            throw new BadAnswerException("Type " + Words.either(begun) + ".");
        }
        String nearest = Words.nearest(answer, options);
        throw new BadAnswerException(Words.quote(answer) + " is not one of these."
                + (nearest == null ? "" : " Did you mean " + Words.quote(nearest) + "?"));
    }
}
