import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.filter.JavadocLikePackageFilter;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiField;
import japicmp.model.JApiHasAccessModifier;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Given the released jar and today's, prints each broken promise, and exits with 1 if there is one. */
final class CompareApi {
    public static void main(String[] jars) {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.getFilters().getIncludes().add(new JavadocLikePackageFilter("dev.wallkick", false));
        options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
        List<String> faults = new JarArchiveComparator(options)
                        .compare(
                                new JApiCmpArchive(new File(jars[0]), "released"),
                                new JApiCmpArchive(new File(jars[1]), "today"))
                        .stream()
                        .filter(type -> !type.getFullyQualifiedName().contains(".internal.") && !wasHidden(type))
                        .flatMap(
                                type -> faults(type).stream().map(fault -> type.getFullyQualifiedName() + ": " + fault))
                        .toList();
        faults.forEach(System.out::println);
        System.exit(faults.isEmpty() ? 0 : 1);
    }

    private static List<String> faults(JApiClass type) {
        if (type.getChangeStatus() == JApiChangeStatus.NEW) {
            boolean promised = !type.getFullyQualifiedName().contains("$")
                    && type.getAccessModifier().getNewModifier().orElseThrow() == AccessModifier.PUBLIC;
            return promised ? List.of("a new public type belongs in a package named internal") : List.of();
        }
        List<JApiCompatibility> parts = new ArrayList<>(List.of(type, type.getSuperclass()));
        parts.addAll(type.getInterfaces());
        parts.addAll(type.getConstructors());
        parts.addAll(type.getMethods());
        parts.addAll(type.getFields());
        parts.removeIf(CompareApi::wasHidden);
        List<String> faults = new ArrayList<>();
        for (JApiCompatibility part : parts) {
            part.getCompatibilityChanges().stream()
                    .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                    .forEach(change -> faults.add(change.getType() + " in " + part));
        }
        type.getFields().stream()
                .filter(CompareApi::isChangedConstant)
                .forEach(field -> faults.add(field.getName() + " changed its value, which callers have compiled in"));
        return faults;
    }

    private static boolean wasHidden(Object part) {
        return part instanceof JApiHasAccessModifier member
                && member.getAccessModifier()
                        .getOldModifier()
                        .filter(access -> access.getLevel() < AccessModifier.PROTECTED.getLevel())
                        .isPresent();
    }

    private static boolean isChangedConstant(JApiField field) {
        Object released =
                field.getOldFieldOptional().map(old -> old.getConstantValue()).orElse(null);
        return released != null
                && !wasHidden(field)
                && field.getNewFieldOptional()
                        .filter(today -> !Objects.equals(released, today.getConstantValue()))
                        .isPresent();
    }
}
