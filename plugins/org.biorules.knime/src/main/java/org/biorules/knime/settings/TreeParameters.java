package org.biorules.knime.settings;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.biorules.core.chain.PredictorOptions;
import org.biorules.core.chain.TestOptions;
import org.biorules.core.chain.tree.TreeOptions;
import org.biorules.core.expression.Matrix;
import org.biorules.core.expression.MatrixReader;
import org.biorules.core.run.Seeds;
import org.biorules.core.run.Words;
import org.biorules.core.table.Table;
import org.biorules.knime.inputs.Matrices;
import org.biorules.knime.node.Job;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Before;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.layout.Section;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.number.NumberInputWidget;
import org.knime.node.parameters.widget.number.NumberInputWidgetValidation.MaxValidation;
import org.knime.node.parameters.widget.text.TextAreaWidget;

/** The settings of the nodes that grow C4.5 trees from samples at input 0 and an optional matrix at input 1. */
@LoadDefaultsForAbsentFields
public abstract class TreeParameters extends ThreadParameters {
    /** The description of input 1. */
    public static final String MATRIX_PORT =
            "An expression matrix with a row a gene, ids first, and a column a sample, named by the sample's id.";

    /** The first section, which each node fills itself. */
    @Section(title = "Outcome")
    @Before(Chaining.class)
    public interface Outcome {}

    /** Shown only in a node that fills it. */
    @Section(title = "Chaining")
    @Before(Predictors.class)
    public interface Chaining {}

    /** What the trees may test. */
    @Section(title = "Predictors")
    @Before(Trees.class)
    public interface Predictors {}

    @Section(title = "Trees")
    @Advanced
    @Before(Testing.class)
    interface Trees {}

    @Section(title = "Test")
    @Advanced
    @Before(InputColumns.class)
    interface Testing {}

    @Widget(title = "Columns to use", description = PredictorOptions.USE_HELP)
    @ChoicesProvider(Columns.ManyOf0.class)
    @Layout(Predictors.class)
    String[] use = {};

    @Widget(title = "Columns to ignore", description = "The columns of the sample table to keep out.", advanced = true)
    @ChoicesProvider(Columns.ManyOf0.class)
    @Layout(Predictors.class)
    String[] ignore = {};

    @Widget(
            title = "Genes to ignore",
            description = "The ids or names of the matrix's genes to keep out, one a line.",
            advanced = true)
    @TextAreaWidget(rows = 2)
    @Layout(Predictors.class)
    String ignoreGenes = "";

    @Widget(title = "Nominal columns", description = PredictorOptions.NOMINAL_HELP, advanced = true)
    @ChoicesProvider(Columns.NumbersOf0.class)
    @Layout(Predictors.class)
    String[] nominal = {};

    @Widget(title = "Pruning", description = TreeOptions.PRUNING_HELP)
    @NumberInputWidget(minValidation = Bounds.Above0.class, maxValidation = MostPruning.class)
    @Layout(Trees.class)
    double pruning = TreeOptions.PRUNING;

    @Widget(title = "Minimum leaf", description = TreeOptions.MIN_LEAF_HELP)
    @NumberInputWidget(minValidation = Bounds.AtLeast1.class)
    @Layout(Trees.class)
    int minLeaf = TreeOptions.MIN_LEAF;

    @Widget(title = "Permutations", description = TestOptions.PERMUTATIONS_HELP)
    @NumberInputWidget(minValidation = Bounds.AtLeast0.class)
    @Layout(Testing.class)
    int permutations = TestOptions.PERMUTATIONS;

    @Widget(title = "Alpha", description = TestOptions.ALPHA_HELP)
    @NumberInputWidget(minValidation = Bounds.AtLeast0.class, maxValidation = Bounds.AtMost1.class)
    @Layout(Testing.class)
    double alpha = TestOptions.ALPHA;

    @Widget(title = "Folds", description = TestOptions.FOLDS_HELP)
    @NumberInputWidget(minValidation = Bounds.AtLeast0.class)
    @Layout(Testing.class)
    int folds = TestOptions.FOLDS;

    @Widget(title = "Random seed", description = Seeds.HELP)
    @Layout(Testing.class)
    long seed = Seeds.DEFAULT;

    @Widget(title = "Samples: id column", description = PredictorOptions.ID_HELP)
    @ChoicesProvider(Columns.OneOf0.class)
    @Layout(InputColumns.class)
    String idColumn = Columns.AUTO;

    @Widget(title = "Matrix: name column", description = PredictorOptions.NAME_HELP)
    @ChoicesProvider(Columns.OneOf1.class)
    @Layout(InputColumns.class)
    String nameColumn = Columns.AUTO;

    static final class MostPruning extends MaxValidation {
        @Override
        protected double getMax() {
            return TreeOptions.MAX_PRUNING;
        }
    }

    /** The column that the user picked, or else the first of the usual names, with a warning for all but the first. */
    protected static String outcome(Job job, String setting, String... usual) {
        Table samples = job.table(0);
        String picked = Columns.chosen(setting);
        if (picked.isEmpty() && Stream.of(usual).noneMatch(samples::has)) {
            throw samples.origin()
                    .error("it has no column " + Words.quote(usual[0]) + ". Pick the column in the dialog.");
        }
        // Only for its warning: a second name for an outcome column would let it pass for a predictor.
        job.pick(samples)
                .required(setting, usual[0], Arrays.copyOfRange(usual, 1, usual.length))
                .table();
        return samples.column(
                        picked.isEmpty()
                                ? Stream.of(usual)
                                        .filter(samples::has)
                                        .findFirst()
                                        .orElseThrow()
                                : picked)
                .name();
    }

    /** Null when the port is not connected. */
    public @Nullable Matrix matrix(Job job) {
        return job.optional(1)
                .map(table ->
                        Matrices.of(job, table, MatrixReader.Options.DEFAULT.withLabel(Columns.chosen(nameColumn))))
                .orElse(null);
    }

    protected PredictorOptions predictors() {
        return new PredictorOptions(
                Columns.chosen(idColumn),
                Columns.chosen(nameColumn),
                List.of(use),
                Stream.concat(Stream.of(ignore), Typed.lines(ignoreGenes).stream())
                        .toList(),
                List.of(nominal));
    }

    protected TreeOptions trees() {
        return new TreeOptions(pruning, minLeaf);
    }

    protected TestOptions test() {
        return new TestOptions(permutations, alpha, folds, seed);
    }
}
