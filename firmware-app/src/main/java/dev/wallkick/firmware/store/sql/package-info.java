/** The databases: their schema, what is derived from facts, and how two copies are read, joined and mended. */
@NullMarked
package dev.wallkick.firmware.store.sql;

import org.jspecify.annotations.NullMarked;
