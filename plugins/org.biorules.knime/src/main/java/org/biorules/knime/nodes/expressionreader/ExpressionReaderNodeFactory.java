package org.biorules.knime.nodes.expressionreader;

import java.util.List;
import org.biorules.core.expression.Matrix;
import org.biorules.core.expression.MatrixReader;
import org.biorules.core.expression.MatrixTable;
import org.biorules.core.table.Table;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNodeFactory;

public final class ExpressionReaderNodeFactory extends DefaultNodeFactory {
    public ExpressionReaderNodeFactory() {
        super(TableNode.of("Expression Reader", NodeType.Source, ExpressionReaderParameters.class)
                .summary("Reads an expression matrix from a table, a GCT file or a GEO series matrix.")
                .description("""
                        <p>Reads a matrix with a row for each gene or probe and a column for each sample. The file may
                        be a table separated by tabs, commas or semicolons, a GCT file (1.2 or 1.3) or a GEO series
                        matrix, gzipped or not. The format is recognised from the content.</p>
                        <p>The first column holds the ids. The samples are the longest run of numeric columns after it,
                        and all other columns are labels, which stay text: an id such as <tt>01005</tt> keeps its
                        zero. Columns with names such as <tt>entrez</tt>, <tt>start</tt> or <tt>length</tt> are always
                        labels.</p>
                        """)
                .keywords("matrix", "GCT", "GEO", "series matrix", "microarray", "RNA-seq")
                .output("Matrix", "The labels, then a numeric column for each sample.")
                .build(ExpressionReaderNodeFactory::configure, ExpressionReaderNodeFactory::execute));
    }

    private static List<Table> configure(ExpressionReaderParameters parameters, Job job) {
        parameters.file.check();
        return List.of(Job.UNKNOWN);
    }

    private static List<Table> execute(ExpressionReaderParameters parameters, Job job) {
        Matrix matrix = MatrixReader.read(parameters.file.text(), parameters.options(), job.run());
        return List.of(job.offer(MatrixTable.table(matrix), matrix));
    }
}
