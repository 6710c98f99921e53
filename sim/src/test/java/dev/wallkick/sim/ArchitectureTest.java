package dev.wallkick.sim;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The dependency rules of all three modules. */
class ArchitectureTest {
    static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.wallkick");

    /** A part of the firmware uses only those on the lines below its own. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("tool"),
            List.of("cabinet"),
            List.of("config", "ui"),
            List.of("web"),
            List.of("visit"),
            List.of("store"),
            List.of("play", "render", "sound"),
            List.of("engine", "text"));

    /** The packages that may use each library, and each part of hal that not everything should see. */
    private static final Map<String, String> USERS = Map.ofEntries(
            entry("com.pi4j..", "hal.linux"),
            entry("com.sun.jna..", "hal.linux"),
            entry("dev.wallkick.hal.linux..", "hal.linux firmware.tool sim"),
            entry("dev.wallkick.hal.mock..", "hal.mock firmware.cabinet firmware.tool.bench sim"),
            entry(
                    "org.tinylog..",
                    "hal.display hal.linux firmware.store firmware.web firmware.cabinet firmware.tool sim"),
            entry("org.sqlite..", "firmware.store.sql"),
            entry("java.sql..", "firmware.store.sql"),
            entry("org.tomlj..", "firmware.text"),
            entry("com.glaforge..", "firmware.text"),
            entry("com.fasterxml..", "firmware.text firmware.store firmware.web firmware.tool"),
            entry("com.sun.net..", "firmware.web"),
            entry("io.nayuki..", "firmware.web"),
            entry("picocli..", "firmware.tool sim"));

    private static final String[] OUTWARD = packages(
            "hal.linux firmware.store.backup firmware.store.sql firmware.text firmware.config firmware.web firmware.tool sim");

    private static String[] packages(String names) {
        return Stream.of(names.split(" ", -1))
                .map(name -> "dev.wallkick." + name + "..")
                .toArray(String[]::new);
    }

    /** Empty outside the firmware. */
    private static String part(JavaClass type) {
        return type.getBaseComponentType().getPackageName().replaceFirst("dev.wallkick.firmware.(\\w+).*|.*", "$1");
    }

    private static int layer(String part) {
        return IntStream.range(0, LAYERS.size())
                .filter(line -> LAYERS.get(line).contains(part))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theFirmwareHasTheseParts() {
        assertThat(PRODUCT.stream()
                        .map(ArchitectureTest::part)
                        .filter(part -> !part.isEmpty())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        LAYERS.stream().flatMap(List::stream).toList());
    }

    @Test
    void noPartUsesOneBesideOrAboveIt() {
        assertThat(PRODUCT.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(use -> {
                    String from = part(use.getOriginClass());
                    String to = part(use.getTargetClass());
                    return !from.isEmpty() && !to.isEmpty() && !from.equals(to) && layer(to) <= layer(from);
                })
                .isEmpty();
    }

    @Test
    void librariesAndTheRealPlatformStayWhereTheyBelong() {
        USERS.forEach((library, users) -> noClasses()
                .that()
                .resideOutsideOfPackages(packages(users))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT));
    }

    @Test
    void theChipModelsKnowNothingOfTheFirmware() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("sim.chip sim.hub75 sim.rig"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages("firmware"))
                .check(PRODUCT);
    }

    @Test
    void theHub75ModelKnowsOnlyTheDriversPort() {
        assertThat(PRODUCT.stream()
                        .filter(type -> type.getPackageName().equals("dev.wallkick.sim.hub75"))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(use -> use.getTargetClass().getName())
                        .filter(name -> name.startsWith("dev.wallkick.") && !name.contains(".sim.hub75.")))
                .containsOnly("dev.wallkick.hal.hub75.Registers");
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.wallkick.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void firmwareNeedsNoDesktop() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..sim..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "java.beans..", "javax..")
                .check(PRODUCT);
    }

    @Test
    void simulatorOpensNoSocketAndLeavesPi4jAlone() {
        noClasses()
                .that()
                .resideInAPackage("..sim..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.net\\.(.*Socket.*|Inet.*)|.*(Socket|Datagram)Channel|com\\.pi4j.*|.*LinuxPlatform")
                .check(PRODUCT);
    }

    @Test
    void noStaticFieldIsMutable() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }

    @Test
    void onlyTheOuterPackagesTouchFilesSocketsOrSystemTime() {
        noClasses()
                .that()
                .resideOutsideOfPackages(OUTWARD)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(net\\..*|nio\\.channels\\..*|nio\\.file\\.Files|io\\.File.*)")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PRODUCT);
    }

    @Test
    void onlyTheSystemClockReadsTheDate() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..sim..")
                .and()
                .doNotHaveSimpleName("SystemClock")
                .should()
                .callMethodWhere(describe(
                        "read the wall clock",
                        call -> call.getName().equals("currentTimeMillis")
                                || (call.getName().equals("now")
                                        && call.getTargetOwner().getName().startsWith("java.time"))))
                .check(PRODUCT);
    }

    @Test
    void onlyTheOuterPackagesTheCabinetAndThePadFinderStartThreads() {
        noClasses()
                .that()
                .resideOutsideOfPackages(OUTWARD)
                .and()
                .resideOutsideOfPackage("..cabinet")
                .and()
                .doNotHaveSimpleName("PadFinder")
                .should()
                .callMethod(Thread.class, "start")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.util\\.(Timer|concurrent\\.(.*Executor.*|CompletableFuture))")
                .check(PRODUCT);
    }

    @Test
    void engineIsIntegerOnlyAndRollsItsOwnDice() {
        Set<String> banned = Set.of("float", "double", "java.util.Random");
        assertThat(PRODUCT.stream().filter(type -> part(type).equals("engine")))
                .isNotEmpty()
                .allSatisfy(type -> {
                    assertThat(type.getMembers().stream().flatMap(member -> member.getAllInvolvedRawTypes().stream()))
                            .noneMatch(used -> banned.contains(used.getName()));
                    assertThat(type.getMethodCallsFromSelf())
                            .noneMatch(call -> call.getName().equals("clone")
                                    || banned.contains(call.getTargetOwner().getName()));
                });
    }
}
