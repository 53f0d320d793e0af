package org.biorules.knime.inputs;

import org.biorules.core.annotation.AnnotationTable;
import org.biorules.core.annotation.Annotations;
import org.biorules.core.table.Table;
import org.biorules.knime.node.Job;
import org.biorules.knime.settings.Columns;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.widget.choices.ChoicesProvider;

/** An annotations input. */
@LoadDefaultsForAbsentFields
public final class AnnotationColumns implements NodeParameters {
    /** The start of the port's description. */
    public static final String PORT =
            "The Annotation Reader's table, or any table with a column <tt>gene</tt> and a column <tt>term</tt> that holds a term or a list of terms.";

    @Widget(
            title = "Annotations: gene column",
            description = "The column of annotated genes; by default <tt>gene</tt>.",
            advanced = true)
    @ChoicesProvider(Choices.class)
    String gene = Columns.AUTO;

    @Widget(
            title = "Annotations: term column",
            description = "The column of their terms; by default <tt>term</tt>.",
            advanced = true)
    @ChoicesProvider(Choices.class)
    String term = Columns.AUTO;

    static final class Choices extends ColumnsOfKind {
        Choices() {
            super(AnnotationTable.KIND);
        }
    }

    /** The table under the engine's column names. */
    public Table table(Job job, Table table) {
        return job.pick(table)
                .required(gene, AnnotationTable.GENE, "gene_id", "id", "object")
                .required(term, AnnotationTable.TERM, "terms", "term_id", "go", "go_id")
                .table();
    }

    public Annotations annotations(Job job, Table table) {
        return job.form(table(job, table), Annotations.class, AnnotationTable::annotations);
    }
}
