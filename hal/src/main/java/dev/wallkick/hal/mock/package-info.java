/** Stand-ins for every port, which a test drives by hand on one thread. The firmware never uses them. */
@NullMarked
package dev.wallkick.hal.mock;

import org.jspecify.annotations.NullMarked;
