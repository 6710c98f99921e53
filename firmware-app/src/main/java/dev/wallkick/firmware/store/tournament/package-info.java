/** The rules of tournaments: who plays whom, and who has won. Nothing here reads or saves. */
@NullMarked
package dev.wallkick.firmware.store.tournament;

import org.jspecify.annotations.NullMarked;
