package dev.wallkick.firmware.web;

import io.nayuki.qrcodegen.QrCode.Ecc;
import io.nayuki.qrcodegen.QrSegment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A web address and the square that encodes it, with no margin.
 *
 * @param code what a phone joins with, or empty for the scores
 * @param dark the dark modules, row by row
 */
public record QrCode(String address, String code, int size, BitSet dark) {
    /** Capitals and digits pack tighter in parts of their own, so that any IPv4 address and a code fit 25 rows. */
    static QrCode of(String address, String code) {
        List<QrSegment> parts = new ArrayList<>();
        for (String part : List.of("HTTP://" + address, code.isEmpty() ? "" : Lobby.PATH + "#", code)) {
            parts.addAll(QrSegment.makeSegments(part));
        }
        var symbol = io.nayuki.qrcodegen.QrCode.encodeSegments(parts, Ecc.LOW);
        BitSet dark = new BitSet();
        for (int at = 0; at < symbol.size * symbol.size; at++) {
            dark.set(at, symbol.getModule(at % symbol.size, at / symbol.size));
        }
        return new QrCode(address, code, symbol.size, dark);
    }

    public boolean isDark(int x, int y) {
        return dark.get(y * size + x);
    }
}
