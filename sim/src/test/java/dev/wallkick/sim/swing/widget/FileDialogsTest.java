package dev.wallkick.sim.swing.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileDialogsTest {
    @ParameterizedTest
    @CsvSource({"roof, roof.drill", "roof.drill, roof.drill", "ROOF.DRILL, ROOF.DRILL", "roof-1.2, roof-1.2.drill"})
    void savedFileEndsInItsExtension(Path typed, Path saved) {
        assertThat(FileDialogs.withExtension(typed, ".drill")).isEqualTo(saved);
    }
}
