package org.biorules.knime.nodes.expressiondiscretizer;

import java.util.List;
import org.biorules.core.expression.Discretizer;
import org.biorules.core.expression.Items;
import org.biorules.core.expression.Matrix;
import org.biorules.core.expression.MatrixTable;
import org.biorules.core.table.Table;
import org.biorules.knime.inputs.Matrices;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNodeFactory;

public final class ExpressionDiscretizerNodeFactory extends DefaultNodeFactory {
    public ExpressionDiscretizerNodeFactory() {
        super(TableNode.of("Expression Discretizer", NodeType.Manipulator, ExpressionDiscretizerParameters.class)
                .summary("Calls each value of a matrix up, down or neither, and lists the calls as items.")
                .description("""
                        <p>In this order, and as far as you ask for it: takes log2, centres each gene on its median,
                        fills missing values from the nearest genes, and averages rows with the same id. Then a value
                        above the upper threshold gives the item <tt>[+]column</tt>, and one below the lower threshold
                        gives <tt>[-]column</tt>.</p>
                        <p>The thresholds are meant for log ratios. A matrix that is none, because it has no negative
                        value or because over two thirds of its values would give an item, is refused with the setting
                        that mends it. A matrix of only -1, 0 and 1 is taken as ready-made calls, for example from a
                        test of differential expression.</p>
                        """)
                .keywords("threshold", "fold change", "log ratio", "up", "down", "impute", "transactions")
                .input("Matrix", """
                        The Expression Reader's table, or any table with a row for each gene: its id first, and a
                        numeric column for each sample.
                        """)
                .output("Items", "One row for each gene or sample: its <tt>id</tt> and its <tt>items</tt>.")
                .output("Prepared matrix", """
                        The values that were called, one row for each distinct gene. Connect it to the Rule Report to
                        see the profiles behind each rule.
                        """)
                .build(ExpressionDiscretizerNodeFactory::configure, ExpressionDiscretizerNodeFactory::execute));
    }

    private static List<Table> configure(ExpressionDiscretizerParameters parameters, Job job) {
        parameters.options();
        parameters.columns().labelColumns().forEach(job.table(0)::column);
        return List.of(Items.LAYOUT.empty(), Job.UNKNOWN);
    }

    private static List<Table> execute(ExpressionDiscretizerParameters parameters, Job job) {
        Matrix matrix = Matrices.of(job, job.table(0), parameters.columns());
        Discretizer.Result result = Discretizer.discretize(matrix, parameters.options(), job.run());
        return List.of(result.items(), MatrixTable.table(result.prepared()));
    }
}
