package org.biorules.knime.inputs;

import org.biorules.core.expression.Matrix;
import org.biorules.core.expression.MatrixReader;
import org.biorules.core.expression.MatrixTable;
import org.biorules.core.table.Table;
import org.biorules.knime.node.Job;
import org.biorules.knime.table.Forms;

/** A matrix input. */
public final class Matrices {
    private Matrices() {}

    /** The matrix that the table was written from, unless the options ask for another reading of it. */
    public static Matrix of(Job job, Table table, MatrixReader.Options options) {
        return Forms.find(table, Matrix.class)
                .filter(matrix -> options.missing().isEmpty()
                        && matrix.labelTable().names().containsAll(options.labelColumns()))
                .map(matrix -> new Matrix(
                        matrix.labels(), matrix.samples(), matrix.values(), table.provenance(), table.origin()))
                .orElseGet(() -> job.converted(() -> MatrixTable.matrix(table, options, job.run())));
    }
}
