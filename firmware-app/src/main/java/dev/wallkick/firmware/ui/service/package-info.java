/** The service menu and its pages. */
@NullMarked
package dev.wallkick.firmware.ui.service;

import org.jspecify.annotations.NullMarked;
