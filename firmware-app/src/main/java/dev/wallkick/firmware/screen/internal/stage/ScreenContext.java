package dev.wallkick.firmware.screen.internal.stage;

import dev.wallkick.firmware.internal.controls.HeldButtons;
import dev.wallkick.firmware.internal.ui.Page;
import dev.wallkick.firmware.sound.Sound;

/** What every screen needs. Anything more is handed to the screen that needs it. */
public record ScreenContext(Page page, Sound sound, HeldButtons buttons, Routes routes) {}
