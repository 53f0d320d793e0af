package org.biorules.knime.inputs;

import java.util.stream.Stream;
import org.biorules.core.sequence.Sequences;
import org.biorules.core.table.Table;
import org.biorules.knime.node.Job;
import org.biorules.knime.settings.Columns;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.widget.choices.ChoicesProvider;

/** A sequences input. */
@LoadDefaultsForAbsentFields
public final class SequenceColumns implements NodeParameters {
    /** The start of the port's description. */
    public static final String PORT =
            "The Sequence Reader's table, or any table with the columns <tt>sequence</tt> (a name),"
                    + " <tt>letters</tt> and <tt>set</tt> (positive, negative, control or scan).";

    private static final String[] OTHER_NAMES = {"seq", "dna"};

    @Widget(
            title = "Sequences: name column",
            description = "The column of names; by default <tt>sequence</tt>.",
            advanced = true)
    @ChoicesProvider(Choices.class)
    String name = Columns.AUTO;

    @Widget(
            title = "Sequences: letter column",
            description = "The column with the DNA; by default <tt>letters</tt>.",
            advanced = true)
    @ChoicesProvider(Choices.class)
    String letters = Columns.AUTO;

    @Widget(
            title = "Sequences: set column",
            description =
                    "The column that says positive, negative, control or scan; by default <tt>set</tt>. A sequence without a set is a control.",
            advanced = true)
    @ChoicesProvider(Choices.class)
    String set = Columns.AUTO;

    static final class Choices extends ColumnsOfKind {
        Choices() {
            super(Sequences.KIND);
        }
    }

    /** The table under the engine's column names. In a table without "letters", a column "sequence" holds the DNA. */
    public Table table(Job job, Table table) {
        boolean dnaInSequence = Columns.chosen(letters).isEmpty()
                && !table.has(Sequences.LETTERS)
                && table.has(Sequences.SEQUENCE)
                && Columns.chosen(name).isEmpty()
                && Stream.of(OTHER_NAMES).noneMatch(table::has);
        Table named = dnaInSequence
                ? table.alias(Sequences.SEQUENCE, Sequences.LETTERS)
                        .without(table.column(Sequences.SEQUENCE).name())
                : table;
        return job.pick(named)
                .required(letters, Sequences.LETTERS, OTHER_NAMES)
                .optional(name, Sequences.SEQUENCE, "name", "id")
                .optional(set, Sequences.SET, "class", "label")
                .table();
    }

    public Sequences sequences(Job job, Table table) {
        return job.form(table(job, table), Sequences.class, picked -> Sequences.of(picked, job.run()));
    }
}
