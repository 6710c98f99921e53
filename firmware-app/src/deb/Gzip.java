import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** {@code Gzip FOLDER FILE...} does the work of {@code gzip -9n}, which Debian asks for and jdeb and Ant lack. */
final class Gzip {
    private static final int EXTRA_FLAGS_OFFSET = 8;
    private static final byte BEST_COMPRESSION_FLAG = 2;

    private static final class BestStream extends GZIPOutputStream {
        BestStream(ByteArrayOutputStream packed) throws IOException {
            super(packed);
            def.setLevel(Deflater.BEST_COMPRESSION);
        }
    }

    public static void main(String[] args) throws IOException {
        for (int i = 1; i < args.length; i++) {
            Path file = Path.of(args[i]);
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (BestStream gzip = new BestStream(packed)) {
                Files.copy(file, gzip);
            }
            byte[] bytes = packed.toByteArray();
            bytes[EXTRA_FLAGS_OFFSET] = BEST_COMPRESSION_FLAG;
            Files.write(Path.of(args[0], file.getFileName() + ".gz"), bytes);
        }
    }
}
