/** The one toolkit of the players' and the owner's menus: a page, its cards, lists and tables. */
@NullMarked
package dev.wallkick.firmware.ui.widget;

import org.jspecify.annotations.NullMarked;
