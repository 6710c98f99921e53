/** What {@code wallkick setup} does to the machine around its questions. */
@NullMarked
package dev.wallkick.firmware.internal.install;

import org.jspecify.annotations.NullMarked;
