package org.biorules.knime.node;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.biorules.core.run.Notice;
import org.biorules.core.run.Provenance;
import org.biorules.core.run.Run;
import org.biorules.core.table.Table;
import org.biorules.knime.table.Forms;
import org.jspecify.annotations.Nullable;

/** One configuration or execution of a node: its inputs, counted from 0, and what it tells the user. */
public final class Job {
    /** Stands for an output whose columns are known only once the data has been read. */
    public static final Table UNKNOWN = new Table(0, List.of(), Provenance.NONE.as("unknown"));

    private final List<Optional<Table>> inputs;
    private final Run run;
    private final List<String> warnings = new ArrayList<>();
    private final IdentityHashMap<Table, Object> offered = new IdentityHashMap<>();
    private long buildingNanos;
    private @Nullable String page;

    Job(List<Optional<Table>> inputs, Run run) {
        this.inputs = inputs;
        this.run = run;
    }

    /** The table at an input that is not optional. */
    public Table table(int port) {
        return inputs.get(port).orElseThrow();
    }

    /** Empty when the input is not connected. */
    public Optional<Table> optional(int port) {
        return inputs.get(port);
    }

    /** The tables at all connected inputs. */
    public List<Table> tables() {
        return inputs.stream().flatMap(Optional::stream).toList();
    }

    public Run run() {
        return run;
    }

    /** Starts to find the columns that a step reads. */
    public Picker pick(Table table) {
        return new Picker(table, this::warn);
    }

    /** The engine's form of a {@link #pick picked} input, which all nodes and loop passes share. See {@link Forms}. */
    public <T> T form(Table input, Class<T> type, Function<Table, T> build) {
        return Forms.find(input, type).orElseGet(() -> {
            T form = converted(() -> build.apply(input));
            Forms.keep(input, form);
            return form;
        });
    }

    /** Makes something of an input for this node alone. The log counts the time as reading. */
    public <T> T converted(Supplier<T> build) {
        long start = System.nanoTime();
        T built = build.get();
        buildingNanos += System.nanoTime() - start;
        run.check();
        return built;
    }

    long buildingNanos() {
        return buildingNanos;
    }

    /** Returns the output, and offers later nodes the form that they would build from it. */
    public Table offer(Table output, Object form) {
        offered.put(output, form);
        return output;
    }

    Optional<Object> offered(Table output) {
        return Optional.ofNullable(offered.get(output));
    }

    /** Adds a warning. Those in the outputs' provenance are given without this. */
    public void warn(String text) {
        warnings.add(text);
    }

    /** Sets the self-contained page that the node's view shows. It is saved with the workflow. */
    public void show(String html) {
        page = html;
    }

    Optional<String> page() {
        return Optional.ofNullable(page);
    }

    List<String> warnings(List<Table> outputs) {
        return Stream.concat(warnings.stream(), notices(outputs, Notice.Level.WARNING).stream())
                .distinct()
                .toList();
    }

    /** The notices that the outputs have and no input had. */
    List<String> notices(List<Table> outputs, Notice.Level level) {
        Set<Notice> earlier = notices(tables()).collect(Collectors.toSet());
        return notices(outputs)
                .filter(notice -> notice.level() == level && !earlier.contains(notice))
                .map(Notice::text)
                .distinct()
                .toList();
    }

    private static Stream<Notice> notices(List<Table> tables) {
        return tables.stream().flatMap(table -> table.provenance().notices().stream());
    }
}
