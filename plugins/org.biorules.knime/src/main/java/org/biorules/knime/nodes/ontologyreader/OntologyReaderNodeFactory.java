package org.biorules.knime.nodes.ontologyreader;

import java.util.List;
import org.biorules.core.ontology.Ontology;
import org.biorules.core.ontology.OntologyReader;
import org.biorules.core.ontology.TermTable;
import org.biorules.core.table.Table;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.biorules.knime.settings.Typed;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNodeFactory;

public final class OntologyReaderNodeFactory extends DefaultNodeFactory {
    public OntologyReaderNodeFactory() {
        super(TableNode.of("Ontology Reader", NodeType.Source, OntologyReaderParameters.class)
                .summary("Reads an ontology, such as the Gene Ontology, as a table of terms and their parents.")
                .description("""
                        <p>Reads an OBO file, an OBO Graphs JSON file, or a table of children and parents. For the Gene
                        Ontology, take <tt>go-basic.obo</tt>.</p>
                        <p>A gene that has a term also has all the terms above it, so the chosen relations shape every
                        later result. A cycle among them is an error. The file's checksum and release travel with the
                        table into the report.</p>
                        """)
                .keywords("OBO", "Gene Ontology", "GO", "hierarchy", "terms")
                .output("Terms", """
                        One row a term: <tt>term</tt>, <tt>name</tt>, <tt>aspect</tt>, <tt>parents</tt>,
                        <tt>alt_ids</tt> (with the ids that it replaced) and <tt>obsolete</tt>.
                        """)
                .build(OntologyReaderNodeFactory::configure, OntologyReaderNodeFactory::execute));
    }

    private static List<Table> configure(OntologyReaderParameters parameters, Job job) {
        parameters.file.check();
        return List.of(TermTable.LAYOUT.empty());
    }

    private static List<Table> execute(OntologyReaderParameters parameters, Job job) {
        List<String> relations = Typed.commaSeparated(parameters.relations);
        Ontology ontology = OntologyReader.read(parameters.file.text(), relations, job.run());
        return List.of(job.offer(TermTable.table(ontology), ontology));
    }
}
