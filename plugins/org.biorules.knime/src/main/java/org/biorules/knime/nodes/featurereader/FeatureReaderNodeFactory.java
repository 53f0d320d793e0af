package org.biorules.knime.nodes.featurereader;

import java.util.List;
import org.biorules.core.sequence.FeatureReader;
import org.biorules.core.sequence.Features;
import org.biorules.core.table.Table;
import org.biorules.knime.inputs.FeatureColumns;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNodeFactory;

public final class FeatureReaderNodeFactory extends DefaultNodeFactory {
    public FeatureReaderNodeFactory() {
        super(TableNode.of("Feature Reader", NodeType.Source, FeatureReaderParameters.class)
                .summary("Reads features of sequences from BED, GFF3, GenBank, EMBL or ExpertDiscovery XML.")
                .description("""
                        <p>Reads a file, gzipped or not, and tells its format by its content. In the table, positions count
                        from 1 and include both ends, whatever the file does. Each part of a joined location is a row.
                        BED rows without a name are named after the file.</p>
                        <p>Sequence Markup turns the features into marks, which signals use as <tt>mark(NAME)</tt>.</p>
                        """)
                .keywords("BED", "GFF", "GTF", "GenBank", "markup", "binding sites")
                .output("Features", """
                        One row a feature: <tt>sequence</tt>, <tt>name</tt>, <tt>start</tt>, <tt>end</tt>,
                        <tt>strand</tt> and <tt>score</tt>.
                        """)
                .build(FeatureReaderNodeFactory::configure, FeatureReaderNodeFactory::execute));
    }

    private static List<Table> configure(FeatureReaderParameters parameters, Job job) {
        parameters.file.check();
        return List.of(Features.LAYOUT.empty());
    }

    private static List<Table> execute(FeatureReaderParameters parameters, Job job) {
        return List.of(FeatureColumns.offer(
                job, FeatureReader.read(parameters.file.text(), parameters.featureNames.names(), job.run())));
    }
}
