package dev.wallkick.firmware.web;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A document that is never whole in the heap: there is no limit on tables, and theirs packs to about a tenth. */
final class PackedText {
    static final PackedText NONE = new PackedText(new byte[0], 0);

    final long length;
    private final byte[] packed;

    interface Author {
        void write(OutputStream out) throws IOException;
    }

    private PackedText(byte[] packed, long length) {
        this.packed = packed;
        this.length = length;
    }

    /** Returns this one if nothing has changed. Slow clients then share one copy, and do not each hold their own. */
    PackedText rewritten(Author author) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            try (OutputStream out = new DeflaterOutputStream(bytes, deflater)) {
                author.write(out);
            }
            byte[] fresh = bytes.toByteArray();
            return Arrays.equals(packed, fresh) ? this : new PackedText(fresh, deflater.getBytesRead());
        } finally {
            deflater.end();
        }
    }

    InputStream open() {
        return new InflaterInputStream(new ByteArrayInputStream(packed));
    }

    int version() {
        return Arrays.hashCode(packed);
    }
}
