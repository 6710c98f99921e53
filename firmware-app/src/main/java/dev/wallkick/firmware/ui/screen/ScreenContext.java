package dev.wallkick.firmware.ui.screen;

import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.OfferedGames;

/** What every screen needs. Anything more is handed to the screen that needs it. */
public record ScreenContext(Page page, OfferedGames offered, Routes routes) {}
