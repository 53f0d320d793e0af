package org.biorules.workflows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The command line of a KNIME installation, whose {@code home} holds knime.ini and plugins. */
public record Launcher(Path home) {
    private static final String BUNDLES = "org.eclipse.equinox.simpleconfigurator/bundles.info";

    /** The arguments that add bundles, by "name,version", through a configuration in {@code scratch}. */
    public List<String> adding(Map<String, Path> bundles, Path scratch) throws IOException {
        Path configuration = scratch.resolve("configuration");
        Files.createDirectories(
                Objects.requireNonNull(configuration.resolve(BUNDLES).getParent()));
        Files.copy(home.resolve("configuration/config.ini"), configuration.resolve("config.ini"));
        var lines =
                new ArrayList<>(Files.readAllLines(home.resolve("configuration").resolve(BUNDLES)));
        lines.removeIf(line -> line.startsWith("org.biorules."));
        bundles.forEach((nameAndVersion, file) -> lines.add(nameAndVersion + "," + file.toUri() + ",4,false"));
        Files.write(configuration.resolve(BUNDLES), lines);
        return List.of("-configuration", configuration.toString());
    }

    /** As its own launcher would start it, with a new workspace in which usage statistics are off. */
    public List<String> command(Path scratch, String application, List<String> arguments) throws IOException {
        Path workspace = scratch.resolve("workspace");
        Path preferences =
                Files.createDirectories(workspace.resolve(".metadata/.plugins/org.eclipse.core.runtime/.settings"));
        Files.writeString(
                preferences.resolve("org.knime.workbench.core.prefs"),
                "eclipse.preferences.version=1\nknime.sendAnonymousStatistics=false\n");
        List<String> ini = Files.readAllLines(home.resolve("knime.ini")).stream()
                .map(String::strip)
                .toList();
        var command = new ArrayList<>(List.of(java(ini)));
        ini.stream()
                .dropWhile(line -> !line.equals("-vmargs"))
                .skip(1)
                .filter(line -> line.startsWith("-"))
                .forEach(command::add);
        command.addAll(List.of("-Djava.awt.headless=true", "-Dosgi.configuration.cascaded=false"));
        command.addAll(List.of(
                "-jar", home.resolve(ini.get(ini.indexOf("-startup") + 1)).toString()));
        command.addAll(List.of("-nosplash", "-consoleLog", "-data", workspace.toString(), "-application", application));
        command.addAll(arguments);
        return command;
    }

    /** knime.ini names its Java by the program, by its folder or by a library beside it. */
    private String java(List<String> ini) {
        Path at = ini.contains("-vm")
                ? home.resolve(ini.get(ini.indexOf("-vm") + 1))
                : Path.of(System.getProperty("java.home"));
        while (!Files.isDirectory(at.resolve("bin"))) {
            at = Objects.requireNonNull(at.getParent(), "knime.ini names no Java");
        }
        return at.resolve("bin/java").toString();
    }
}
