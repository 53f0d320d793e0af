package org.biorules.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** A KNIME installation: the folder that holds knime.ini and plugins. */
record Knime(Path home) {
    static Knime given() {
        Path home = Project.ROOT.resolve(System.getProperty("knime.home"));
        assertThat(home.resolve("knime.ini"))
                .as("knime.home is the folder that holds knime.ini")
                .exists();
        return new Knime(home);
    }

    /** Starts it with more bundles, through a configuration in {@code scratch}, so that it stays as it is. */
    Exit runWith(Map<String, Path> bundles, Path scratch, String application, List<String> arguments)
            throws IOException, InterruptedException {
        var all = new ArrayList<>(new Launcher(home).adding(bundles, scratch));
        all.addAll(arguments);
        return run(scratch, application, all);
    }

    Exit run(Path scratch, String application, List<String> arguments) throws IOException, InterruptedException {
        return Exit.of(
                new Launcher(home).command(scratch, application, arguments), scratch, scratch.resolve("console.txt"));
    }

    /** The classes of KNIME's own bundles first, then those of all the others. */
    List<Path> classPath() throws IOException {
        var entries = new ArrayList<Path>();
        try (Stream<Path> plugins = Files.list(home.resolve("plugins"))) {
            for (Path plugin : plugins.sorted(Comparator.comparing(
                            p -> !p.getFileName().toString().startsWith("org.knime.core")))
                    .toList()) {
                Path manifest = plugin.resolve("META-INF/MANIFEST.MF");
                if (plugin.getFileName().toString().startsWith("org.biorules.")) {
                    continue;
                }
                entries.add(plugin);
                if (Files.exists(manifest)) {
                    try (InputStream in = Files.newInputStream(manifest)) {
                        String parts = new Manifest(in).getMainAttributes().getValue("Bundle-ClassPath");
                        Stream.of(Objects.requireNonNullElse(parts, ".").split(","))
                                .forEach(part -> entries.add(plugin.resolve(part.strip())));
                    }
                }
            }
        }
        return entries;
    }

    /** Every file with its size and time. */
    List<String> listing() throws IOException {
        return Project.files(home, "").stream()
                .map(file -> file + " " + file.toFile().length() + " "
                        + file.toFile().lastModified())
                .toList();
    }
}
