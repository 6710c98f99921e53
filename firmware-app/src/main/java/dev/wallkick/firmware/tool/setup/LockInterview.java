package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.firmware.tool.setup.Prompter.BadAnswerException;
import dev.wallkick.firmware.visit.owner.ServiceCode;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.InputSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Offers a code for the service menu, made of the buttons that have just been wired. */
record LockInterview(Prompter prompter) {
    void ask(ConfigDraft draft) throws BadInputException {
        InputSettings inputs = draft.config().inputs();
        List<String> buttons = Arrays.stream(Button.values())
                .filter(button -> ServiceCode.mayUse(button) && inputs.isWired(0, button))
                .map(Button::key)
                .toList();
        if (buttons.size() < 2 || draft.keeps("operator", ServiceCode.KEY)) {
            return;
        }
        prompter.say("\nAnyone at the controls can open the service menu and erase scores, unless it has a code.");
        prompter.say("A code is " + ServiceCode.SHORTEST + " to " + ServiceCode.LONGEST + " presses of these: "
                + String.join(", ", buttons) + ".");
        String code =
                prompter.ask("Type a code, with spaces between, or Enter for none:", answer -> code(answer, buttons));
        if (!code.isEmpty()) {
            draft.answers().table("operator", "");
            draft.answers().key(ServiceCode.KEY, code, "\"sudo wallkick unlock\" clears it");
        }
    }

    private static String code(String answer, List<String> buttons) throws BadAnswerException {
        if (List.of("", "no", "none").contains(Words.fold(answer))) {
            return "";
        }
        List<String> presses = new ArrayList<>();
        for (String word : answer.split("[\\s,]+", 0)) {
            presses.add(Prompter.match(word, buttons));
        }
        if (presses.size() < ServiceCode.SHORTEST || presses.size() > ServiceCode.LONGEST) {
            throw new BadAnswerException("Type " + ServiceCode.SHORTEST + " to " + ServiceCode.LONGEST + " buttons.");
        }
        return String.join(" ", presses);
    }
}
