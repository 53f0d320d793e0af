package org.biorules.knime.inputs;

import org.biorules.core.run.Provenance;
import org.biorules.core.sequence.Features;
import org.biorules.core.sequence.Sequences;
import org.biorules.core.table.Table;
import org.biorules.knime.node.Job;
import org.biorules.knime.settings.Columns;
import org.biorules.knime.table.Forms;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.widget.choices.ChoicesProvider;

/** An input of features or marks. */
@LoadDefaultsForAbsentFields
public final class FeatureColumns implements NodeParameters {
    /** The end of the port's description. */
    public static final String PORT = "any table with the columns <tt>sequence</tt>, <tt>name</tt>, <tt>start</tt> and"
            + " <tt>end</tt>. Positions count from 1 and include both ends.";

    @Widget(
            title = "Marks: sequence column",
            description = "The column that names the sequence; by default <tt>sequence</tt>.",
            advanced = true)
    @ChoicesProvider(Choices.class)
    String sequence = Columns.AUTO;

    @Widget(
            title = "Marks: name column",
            description = "The column with the mark's own name; by default <tt>name</tt>.",
            advanced = true)
    @ChoicesProvider(Choices.class)
    String name = Columns.AUTO;

    @Widget(
            title = "Marks: start column",
            description = "The column of first letters, from 1; by default <tt>start</tt>.",
            advanced = true)
    @ChoicesProvider(Choices.class)
    String start = Columns.AUTO;

    @Widget(
            title = "Marks: end column",
            description = "The column of last letters; by default <tt>end</tt>.",
            advanced = true)
    @ChoicesProvider(Choices.class)
    String end = Columns.AUTO;

    static final class Choices extends ColumnsOfKind {
        Choices() {
            super(Features.KIND);
        }
    }

    /** The table under the engine's column names. */
    public Table table(Job job, Table table) {
        return job.pick(table)
                .required(sequence, Sequences.SEQUENCE, "seqid", "seqname", "chrom")
                .required(name, Features.NAME, "feature", "type", "motif")
                .required(start, Features.START, "from")
                .required(end, Features.END, "to", "stop")
                .table();
    }

    public Features features(Job job, Table table) {
        Table picked = table(job, table);
        return Forms.find(picked, Features.class)
                .map(form -> new Features(form.all(), picked.origin(), picked.provenance()))
                .orElseGet(() -> job.converted(() -> Features.of(picked, job.run())));
    }

    /** The output table of these features, from which later nodes need not read them. */
    public static Table offer(Job job, Features features) {
        if (!features.survivesTable()) {
            return features.table();
        }
        // Their origin may refer to an input table.
        return job.offer(features.table(), new Features(features.all(), Features.NONE.origin(), Provenance.NONE));
    }

    /** None when the port is not connected. */
    public Features features(Job job, int port) {
        return job.optional(port).map(table -> features(job, table)).orElse(Features.NONE);
    }
}
