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
    private static final List<JavaClass> CLASSES = ArchitectureTest.PRODUCT.stream()
            .filter(type -> !type.getName().endsWith("package-info"))
            .toList();
    private static final List<JavaClass> FILES =
            CLASSES.stream().filter(JavaClass::isTopLevelClass).toList();

    @Test
    void noCircleInTheFirmwareHasMoreThanSixClasses() {
        Map<String, Set<String>> uses = new HashMap<>();
        for (JavaClass type : CLASSES) {
            Set<String> used = uses.computeIfAbsent(file(type), name -> new TreeSet<>());
            type.getDirectDependenciesFromSelf().forEach(use -> used.add(file(use.getTargetClass())));
        }
        Map<String, Set<String>> reaches = new HashMap<>();
        uses.keySet().forEach(name -> reaches.put(name, reachedFrom(name, uses)));
        assertThat(uses.keySet().stream()
                        .filter(name -> name.contains(".firmware."))
                        .map(name -> reaches.get(name).stream()
                                .filter(other -> reaches.get(other).contains(name))
                                .toList())
                        .filter(circle -> circle.size() > 6)
                        .distinct())
                .isEmpty();
    }

    @Test
    void noPackageIsCrowded() {
        assertThat(FILES.stream()
                        .collect(groupingBy(JavaClass::getPackageName, counting()))
                        .entrySet())
                .filteredOn(files -> files.getValue() > 28)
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
