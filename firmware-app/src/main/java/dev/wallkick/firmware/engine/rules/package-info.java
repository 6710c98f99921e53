/** The rulesets, and the parts that they are chosen from. */
@NullMarked
package dev.wallkick.firmware.engine.rules;

import org.jspecify.annotations.NullMarked;
