/** Uses every screen once, unseen, so that no frame waits for Java to load it. */
@NullMarked
package dev.wallkick.firmware.internal.rehearsal;

import org.jspecify.annotations.NullMarked;
