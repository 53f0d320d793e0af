package org.biorules.knime.inputs;

import java.util.Optional;
import org.biorules.core.ontology.Ontology;
import org.biorules.core.ontology.TermTable;
import org.biorules.core.table.Table;
import org.biorules.knime.node.Job;
import org.biorules.knime.settings.Columns;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.widget.choices.ChoicesProvider;

/** A terms input. */
@LoadDefaultsForAbsentFields
public final class TermColumns implements NodeParameters {
    /** The start of the port's description. */
    public static final String PORT =
            "The Ontology Reader's table, or any table with a column <tt>term</tt> and a column <tt>parents</tt>.";

    @Widget(
            title = "Terms: id column",
            description = "The column of term ids; by default <tt>term</tt>.",
            advanced = true)
    @ChoicesProvider(Choices.class)
    String term = Columns.AUTO;

    @Widget(
            title = "Terms: parent column",
            description = "The column with each term's parents; by default <tt>parents</tt>.",
            advanced = true)
    @ChoicesProvider(Choices.class)
    String parents = Columns.AUTO;

    static final class Choices extends ColumnsOfKind {
        Choices() {
            super(TermTable.KIND);
        }
    }

    /** The table under the engine's column names; empty when the port is not connected. */
    public Optional<Table> table(Job job, int port) {
        return job.optional(port)
                .map(table -> job.pick(table)
                        .required(term, TermTable.TERM, "child", "id", "term_id")
                        .required(parents, TermTable.PARENTS, "parent", "is_a")
                        .table());
    }

    /** Null when the port is not connected. */
    public @Nullable Ontology ontology(Job job, int port) {
        return ontology(job, table(job, port));
    }

    /** Null for an input that is not connected. */
    public static @Nullable Ontology ontology(Job job, Optional<Table> terms) {
        return terms.map(table -> job.form(table, Ontology.class, TermTable::ontology))
                .orElse(null);
    }
}
