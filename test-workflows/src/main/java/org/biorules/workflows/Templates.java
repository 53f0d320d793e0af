package org.biorules.workflows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;

/** Builds each workflow of examples/workflows as a .knwf file in examples/target. */
public final class Templates {
    /** Fixed, so that the same sources give the same bytes. */
    private static final LocalDateTime TIME = LocalDateTime.of(2027, 1, 1, 0, 0);

    private Templates() {}

    /** The only argument is the project's root. */
    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]);
        for (Workflow workflow : all(root)) {
            Path scratch = Files.createTempDirectory("biorules-template");
            try {
                workflow.write(root, scratch.resolve(folderName(workflow)));
                zip(scratch, archive(root, workflow.name()));
            } finally {
                PathUtils.deleteDirectory(scratch);
            }
        }
    }

    /** Writes the workflow that a YAML file describes as a folder that KNIME opens. */
    public static void write(Path root, Path yaml, Path folder) throws IOException {
        Workflow.read(yaml).write(root, folder);
    }

    static List<Workflow> all(Path root) throws IOException {
        return Workflow.in(root.resolve("examples/workflows"));
    }

    static Path archive(Path root, String name) {
        return root.resolve("examples/target/" + name + ".knwf");
    }

    /** KNIME names an imported workflow after the one folder in its archive. */
    static String folderName(Workflow workflow) {
        return "BioRules " + workflow.name();
    }

    private static void zip(Path folder, Path archive) throws IOException {
        Files.createDirectories(Objects.requireNonNull(archive.getParent()));
        try (var zip = new ZipOutputStream(Files.newOutputStream(archive));
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                var entry = new ZipEntry(folder.relativize(file).toString().replace('\\', '/'));
                entry.setTimeLocal(TIME);
                zip.putNextEntry(entry);
                Files.copy(file, zip);
            }
        }
    }
}
