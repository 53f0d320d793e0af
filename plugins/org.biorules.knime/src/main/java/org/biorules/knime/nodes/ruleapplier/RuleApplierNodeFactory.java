package org.biorules.knime.nodes.ruleapplier;

import java.util.List;
import org.biorules.core.chain.RuleApplier;
import org.biorules.core.expression.Matrix;
import org.biorules.core.expression.MatrixReader;
import org.biorules.core.table.Table;
import org.biorules.knime.inputs.Matrices;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.biorules.knime.settings.Columns;
import org.biorules.knime.settings.TreeParameters;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNodeFactory;

public final class RuleApplierNodeFactory extends DefaultNodeFactory {
    private static final int RULES = 0;
    private static final int ROWS = 1;
    private static final int MATRIX = 2;

    public RuleApplierNodeFactory() {
        super(TableNode.of("Rule Applier", NodeType.Predictor, RuleApplierParameters.class)
                .summary("Tries chained rules on samples: predicts their class, and counts each rule again.")
                .description("""
                        <p>A sample gets the class of the most accurate rule of depth 0 that it meets. A missing value
                        meets no condition. The node warns of columns that are absent, or whose values lie on another
                        scale than in training.</p>
                        <p>If the rows have the class column, or the time and event columns of the Survival Split Finder,
                        the predictions are checked against them. Samples that the rules were learned from are
                        recognised and never count as held-out. Connect both outputs to the Rule Report for the held-out
                        accuracy and the Kaplan-Meier curves.</p>
                        """)
                .keywords("predict", "validate", "second cohort", "held-out", "Kaplan-Meier", "log-rank")
                .input("Rules", """
                        The C4.5 Backward Chainer's rules, or any table with <tt>rule</tt>, <tt>if</tt>, <tt>then</tt>,
                        <tt>depth</tt> and <tt>accuracy</tt>.
                        """)
                .input("Rows", "One row a sample, ids first.")
                .optionalInput("Matrix", TreeParameters.MATRIX_PORT)
                .output("Predictions", """
                        The rows with their <tt>prediction</tt>, the <tt>rule</tt> that made it, the <tt>observed</tt>
                        class, whether they were <tt>held_out</tt>, and in <tt>rules_met</tt> every rule whose
                        conditions they meet.
                        """)
                .output("Rules counted again", """
                        The rules with their counts on these rows, and the earlier ones as <tt>training_support</tt> and
                        so on. They get p-values when all rows are held out.
                        """)
                .build(RuleApplierNodeFactory::configure, RuleApplierNodeFactory::execute));
    }

    private static List<Table> configure(RuleApplierParameters parameters, Job job) {
        return tables(RuleApplier.empty(job.table(RULES), job.table(ROWS)));
    }

    private static List<Table> execute(RuleApplierParameters parameters, Job job) {
        Matrix matrix = job.optional(MATRIX)
                .map(table -> Matrices.of(job, table, MatrixReader.Options.DEFAULT))
                .orElse(null);
        return tables(RuleApplier.apply(
                job.table(RULES), job.table(ROWS), matrix, Columns.chosen(parameters.idColumn), job.run()));
    }

    private static List<Table> tables(RuleApplier.Result result) {
        return List.of(result.rows(), result.rules());
    }
}
