package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import java.util.List;

/**
 * What the cabinet offers, and how it is controlled.
 *
 * @param rules the Normal profile's handling, with the kicks, previews and start level; the panel settles the field
 * @param mode the mode that one press starts
 * @param profile the profile that one press starts
 * @param holdChord whether two buttons together are hold, in a scheme with no button for it
 * @param players how many control panels there are, 1 or 2
 * @param drills the owner's own drills, which follow the shipped ones
 */
public record VisitSettings(
        Rules rules, Mode mode, Profile profile, Scheme scheme, boolean holdChord, int players, List<Drill> drills) {
    public static final VisitSettings DEFAULTS =
            new VisitSettings(Rules.STANDARD, Modes.MARATHON, Profile.NORMAL, Scheme.KEYBOARD, true, 1, List.of());
}
