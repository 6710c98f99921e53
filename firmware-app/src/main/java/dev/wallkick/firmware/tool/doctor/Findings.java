package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.text.Words;
import dev.wallkick.firmware.tool.host.BootChange;
import dev.wallkick.firmware.tool.host.BootEdit;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** The doctor's report, printed as it is made: a line for each check, and under a bad one the way to mend it. */
final class Findings {
    private final PrintWriter out;
    private final LinuxHost host;
    private final List<BootChange> changes = new ArrayList<>();
    private int failures;
    private int warnings;
    private int unchecked;

    Findings(LinuxHost host, PrintWriter out) {
        this.host = host;
        this.out = out;
    }

    void ok(String topic, String fact) {
        print("ok", topic, fact);
    }

    /** Neither good nor bad. The text goes on from "not checked:". */
    void unchecked(String topic, String why) {
        unchecked++;
        print("?", topic, "not checked: " + why);
    }

    /** The cabinet runs, but not as well as it should. */
    void warn(String topic, String cause, String fix) {
        warnings++;
        print("warn", topic, cause);
        print("", "", fix);
    }

    /** Reports a line as {@code check} prints it, whose fix is its last sentence. */
    void warn(String topic, String causeAndFix) {
        int fixStart = causeAndFix.lastIndexOf(". ") + 1;
        warn(
                topic,
                causeAndFix.substring(0, fixStart),
                causeAndFix.substring(fixStart).strip());
    }

    void fail(String topic, String cause, String fix) {
        failures++;
        print("FAIL", topic, cause);
        print("", "", fix);
    }

    /** Reports the words that {@code run} would stop with, whose first sentence is the cause. */
    void fail(String topic, HardwareException failure) {
        String message = String.valueOf(failure.getMessage());
        int fixStart = message.indexOf(". ") + 1;
        fail(topic, message.substring(0, fixStart), message.substring(fixStart).strip());
    }

    void warn(String topic, String cause, List<BootChange> cure) {
        warn(topic, cause, prescribe(cure));
    }

    void fail(String topic, String cause, List<BootChange> cure) {
        fail(topic, cause, prescribe(cure));
    }

    /** What the boot files need, to mend all that they can. */
    List<BootChange> changes() {
        return changes;
    }

    int failures() {
        return failures;
    }

    void printSummary() {
        out.println();
        String rest = unchecked == 0 ? "" : " " + count(unchecked, "thing") + " could not be checked.";
        if (failures + warnings == 0) {
            out.println("Nothing to mend." + rest);
        } else {
            out.println(count(failures, "fault") + " and " + count(warnings, "warning") + "." + rest);
        }
        if (!new BootEdit(host, changes).isEmpty()) {
            out.println("To have the boot files changed for you, run this with sudo and --fix.");
        }
        out.flush();
    }

    private String prescribe(List<BootChange> cure) {
        changes.addAll(cure);
        return new BootEdit(host, cure).isEmpty()
                ? "The boot files have " + cure.get(0).text() + " already, so reboot."
                : BootChange.advice(cure);
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private void print(String verdict, String topic, String text) {
        out.printf("%-4s  %-11s  %s%n", verdict, topic, Words.printable(text));
        out.flush();
    }
}
