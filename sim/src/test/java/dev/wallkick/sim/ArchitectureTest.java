package dev.wallkick.sim;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The dependency rules of all three modules. */
class ArchitectureTest {
    static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.wallkick");

    /** What each package may import, beyond itself, the JDK and the null markers. */
    private static final String IMPORTS = """
            hal: hal.internal.evdev hal.internal.audio
            hal.internal.audio:
            hal.internal.evdev:
            hal.display: hal tinylog
            hal.input:   hal.internal.evdev hal
            hal.linux:   hal hal.internal.evdev hal.internal.audio hal.input pi4j jna tinylog
            hal.mock:    hal.internal.evdev hal
            text: guessencoding
            internal.parse: text tomlj jackson
            engine:
            engine.mode: engine
            bot:         engine internal.play
            drill:       engine engine.mode bot text internal.play internal.parse internal.fumen
            replay:      engine engine.mode text internal.play
            internal.scores: engine text jackson
            internal.backup: hal text
            store.internal: hal engine tinylog
            store:       hal engine engine.mode replay text store.internal internal.scores
            render:      hal engine text internal.parse
            sound:       hal hal.internal.audio engine
            internal.ui: hal engine render
            internal.controls: hal engine screen
            internal.round: hal engine engine.mode bot drill replay store render sound operator screen text \
                         internal.controls internal.ui internal.play
            operator.internal: hal store
            operator:    operator.internal hal hal.display engine render store internal.ui
            screen:      hal engine engine.mode bot drill replay store render sound operator text \
                         internal.controls internal.round internal.ui
            internal.scoreboard: engine store internal.scores internal.ui jackson tinylog qrcodegen httpserver
            config:      internal.controls operator.internal internal.hub75 hal hal.display hal.input engine engine.mode drill replay render sound operator screen text \
                         internal.parse
            cabinet:     hal internal.scoreboard internal.ui hal.internal.audio hal.display hal.input engine drill replay store render sound operator screen config text \
                         internal.rehearsal tinylog
            internal.rehearsal: hal hal.display hal.internal.audio engine bot store render sound operator screen config
            analysis:    hal engine engine.mode bot drill replay text jackson internal.parse internal.play \
                         internal.fumen
            bench:       hal hal.input hal.linux engine engine.mode bot replay config cabinet text management \
                         internal.play internal.rehearsal
            internal.hub75: hal.display
            internal.boot: hal.display hal.input hal.linux config text
            internal.doctor: hal hal.internal.evdev hal.display hal.input hal.linux sound config text \
                         internal.boot internal.hub75
            internal.install: hal hal.display hal.linux config text internal.boot internal.doctor internal.hub75
            setup:       operator.internal hal hal.internal.evdev hal.display hal.input hal.linux render sound screen config text \
                         internal.boot internal.doctor internal.hub75 internal.install
            cli:         operator.internal hal hal.display hal.input hal.linux engine engine.mode bot replay store config cabinet \
                         analysis bench setup text picocli tinylog \
                         internal.boot internal.doctor internal.hub75 internal.install internal.scores internal.backup \
                         operator render sound
            internal.play: engine
            internal.fumen: engine text internal.play
            sim.chip:    hal hal.display
            sim.rig:     hal hal.internal.evdev hal.internal.audio hal.display hal.input hal.mock sim.chip
            """;

    private static final Map<String, String> LIBRARIES = Map.of(
            "io.nayuki",
            "qrcodegen",
            "com.sun.net",
            "httpserver",
            "com.pi4j",
            "pi4j",
            "com.sun.jna",
            "jna",
            "com.sun.management",
            "management",
            "org.tinylog",
            "tinylog",
            "org.tomlj",
            "tomlj",
            "com.glaforge",
            "guessencoding",
            "com.fasterxml",
            "jackson",
            "picocli",
            "picocli");

    private static final String[] OUTWARD = {
        "..hal.linux",
        "..backup",
        "..firmware.text",
        "..config",
        "..scoreboard",
        "..analysis",
        "..bench",
        "..setup",
        "..doctor",
        "..boot",
        "..install",
        "..cli",
        "..sim.."
    };

    private static String shortName(JavaClass type) {
        String name = type.getBaseComponentType().getPackageName();
        for (Map.Entry<String, String> library : LIBRARIES.entrySet()) {
            if (name.startsWith(library.getKey())) {
                return library.getValue();
            }
        }
        return name.replace("dev.wallkick.", "").replace("firmware.", "").replaceFirst("screen\\..*", "screen");
    }

    @Test
    void packagesImportOnlyWhatTheTableAllows() {
        Map<String, List<String>> allowed = new HashMap<>();
        IMPORTS.lines()
                .map(line -> List.of(line.split("[: ]+", -1)))
                .forEach(words -> allowed.put(words.get(0), words));
        Stream<String> forbidden = PRODUCT.stream()
                .filter(type ->
                        allowed.containsKey(shortName(type)) || !shortName(type).startsWith("sim"))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> {
                    String target = shortName(use.getTargetClass());
                    return !target.matches("|java\\..*|org\\.jspecify.*")
                            && !allowed.getOrDefault(shortName(use.getOriginClass()), List.of())
                                    .contains(target);
                })
                .map(use -> shortName(use.getOriginClass()) + " -> " + shortName(use.getTargetClass()));
        assertThat(forbidden.distinct()).isEmpty();
    }

    /** The released settings of the flow lie beside it, and are read by the packages under it. */
    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.wallkick.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(alwaysTrue(), nameMatching(".*\\.screen\\.(FlowParts|FlowSettings|Profile|Scheme)"))
                .check(PRODUCT);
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
        assertThat(PRODUCT.stream().filter(type -> shortName(type).startsWith("engine")))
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
