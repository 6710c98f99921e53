/** Where things go on a panel of any size. */
@NullMarked
package dev.wallkick.firmware.render.layout;

import org.jspecify.annotations.NullMarked;
