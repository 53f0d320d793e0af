package org.biorules.knime.nodes.annotationreader;

import java.util.List;
import org.biorules.core.annotation.AnnotationReader;
import org.biorules.core.annotation.AnnotationTable;
import org.biorules.core.annotation.Annotations;
import org.biorules.core.table.Table;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNodeFactory;

public final class AnnotationReaderNodeFactory extends DefaultNodeFactory {
    public AnnotationReaderNodeFactory() {
        super(TableNode.of("Annotation Reader", NodeType.Source, AnnotationReaderParameters.class)
                .summary("Reads which genes have which terms, from GAF and other annotation formats.")
                .description("""
                        <p>Reads GAF, GPAD, NCBI's gene2go, GMT, eggNOG-mapper's output, or a plain table of genes and
                        terms. The format is recognised from the file's content.</p>
                        <p>Negated annotations and all evidence codes are kept, so that you can inspect and filter them.
                        The nodes that use the annotations decide which ones count.</p>
                        """)
                .keywords("GAF", "GPAD", "GMT", "gene2go", "Gene Ontology", "GO", "gene sets")
                .output("Annotations", """
                        One row an annotation: <tt>gene</tt>, <tt>symbol</tt>, <tt>synonyms</tt>, <tt>term</tt>,
                        <tt>evidence</tt>, <tt>negated</tt> and <tt>taxon</tt>.
                        """)
                .build(AnnotationReaderNodeFactory::configure, AnnotationReaderNodeFactory::execute));
    }

    private static List<Table> configure(AnnotationReaderParameters parameters, Job job) {
        parameters.file.check();
        return List.of(AnnotationTable.empty());
    }

    private static List<Table> execute(AnnotationReaderParameters parameters, Job job) {
        Annotations annotations = AnnotationReader.read(parameters.file.text(), parameters.options(), job.run());
        return List.of(job.offer(AnnotationTable.table(annotations), annotations));
    }
}
