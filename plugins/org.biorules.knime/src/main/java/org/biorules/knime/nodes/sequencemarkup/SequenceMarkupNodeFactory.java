package org.biorules.knime.nodes.sequencemarkup;

import java.util.List;
import org.biorules.core.sequence.Features;
import org.biorules.core.sequence.Markup;
import org.biorules.core.sequence.Motifs;
import org.biorules.core.table.Table;
import org.biorules.knime.inputs.FeatureColumns;
import org.biorules.knime.inputs.SequenceColumns;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNodeFactory;

public final class SequenceMarkupNodeFactory extends DefaultNodeFactory {
    private static final int FEATURES = 1;
    private static final int MATRICES = 2;

    public SequenceMarkupNodeFactory() {
        super(TableNode.of("Sequence Markup", NodeType.Manipulator, SequenceMarkupParameters.class)
                .summary("Marks sequences with their features and with the hits of weight matrices.")
                .description("""
                        <p>Marks are what signals are built from, beside words. A feature beyond the end of its sequence is an
                        error, and features on unknown sequences are counted in a warning. A matrix is scored by log odds
                        against four equally common bases.</p>
                        <p>Mark all sets alike: a feature that only the positive sequences were annotated with tells the sets
                        apart for no biological reason.</p>
                        """)
                .keywords("PWM", "scan", "binding sites", "TFBS", "marks")
                .input("Sequences", SequenceColumns.PORT)
                .optionalInput("Features", "A reader's features, or " + FeatureColumns.PORT)
                .optionalInput("Matrices", """
                        The Motif Reader's table, or any table with the columns <tt>name</tt>, <tt>position</tt>, <tt>A</tt>,
                        <tt>C</tt>, <tt>G</tt> and <tt>T</tt>.
                        """)
                .output("Marks", """
                        One row a mark: <tt>sequence</tt>, <tt>name</tt>, <tt>start</tt>, <tt>end</tt>, <tt>strand</tt> and
                        <tt>score</tt>, which for a matrix is in bits.
                        """)
                .build(SequenceMarkupNodeFactory::configure, SequenceMarkupNodeFactory::execute));
    }

    private static List<Table> configure(SequenceMarkupParameters parameters, Job job) {
        parameters.options();
        parameters.sequences.table(job, job.table(0));
        job.optional(FEATURES).ifPresent(table -> parameters.features.table(job, table));
        job.optional(MATRICES).ifPresent(Motifs::of);
        return List.of(Features.LAYOUT.empty());
    }

    private static List<Table> execute(SequenceMarkupParameters parameters, Job job) {
        if (job.optional(FEATURES).isEmpty() && job.optional(MATRICES).isEmpty()) {
            job.warn("Neither features nor matrices are connected, so there are no marks.");
        }
        return List.of(FeatureColumns.offer(
                job,
                Markup.mark(
                        parameters.sequences.sequences(job, job.table(0)),
                        List.of(parameters.features.features(job, FEATURES)),
                        job.optional(MATRICES).map(Motifs::of).stream().toList(),
                        parameters.options(),
                        job.run())));
    }
}
