package dev.wallkick.sim;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** The source stays in parts that can be read one at a time. A nested class counts as part of its file. */
class ShapeTest {
    private static final List<JavaClass> FIRMWARE = ArchitectureTest.PRODUCT.stream()
            .filter(type -> type.getName().startsWith("dev.wallkick.firmware.")
                    && !type.getName().endsWith("package-info"))
            .toList();
    private static final List<JavaClass> FILES =
            FIRMWARE.stream().filter(JavaClass::isTopLevelClass).toList();

    @Test
    void noCircleOutsideTheStoreHasMoreThanSixClasses() {
        Map<String, Set<String>> uses = new HashMap<>();
        for (JavaClass type : FIRMWARE) {
            Set<String> used = uses.computeIfAbsent(file(type), name -> new TreeSet<>());
            type.getDirectDependenciesFromSelf().forEach(use -> used.add(file(use.getTargetClass())));
        }
        Map<String, Set<String>> reaches = new HashMap<>();
        uses.keySet().forEach(name -> reaches.put(name, reachedFrom(name, uses)));
        assertThat(uses.keySet().stream()
                        .filter(name -> !name.contains(".store."))
                        .map(name -> reaches.get(name).stream()
                                .filter(other -> reaches.get(other).contains(name))
                                .toList())
                        .filter(circle -> circle.size() > 6)
                        .distinct())
                .isEmpty();
    }

    /** The display drivers and the released DisplayType need each other, so they cannot part without a cycle. */
    @Test
    void noPackageButTheEngineTheRendererAndTheDisplaysIsCrowded() {
        assertThat(ArchitectureTest.PRODUCT.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getName().endsWith("package-info"))
                        .collect(groupingBy(JavaClass::getPackageName, counting()))
                        .entrySet())
                .filteredOn(
                        files -> files.getValue() > 27 && !files.getKey().matches(".*\\.(engine|render|hal\\.display)"))
                .isEmpty();
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(FILES.stream().map(JavaClass::getSimpleName)).doesNotHaveDuplicates();
    }

    private static String file(JavaClass type) {
        return type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
    }

    private static Set<String> reachedFrom(String start, Map<String, Set<String>> uses) {
        Set<String> reached = new TreeSet<>();
        for (Deque<String> next = new ArrayDeque<>(uses.get(start)); !next.isEmpty(); ) {
            String name = next.pop();
            if (uses.containsKey(name) && reached.add(name)) {
                next.addAll(uses.get(name));
            }
        }
        return reached;
    }
}
