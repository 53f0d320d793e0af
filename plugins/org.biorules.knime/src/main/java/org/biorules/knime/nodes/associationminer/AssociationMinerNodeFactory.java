package org.biorules.knime.nodes.associationminer;

import java.util.List;
import java.util.stream.Stream;
import org.biorules.core.annotation.GeneTable;
import org.biorules.core.associate.AssociationMiner;
import org.biorules.core.expression.Items;
import org.biorules.core.rule.RuleTable;
import org.biorules.core.table.Table;
import org.biorules.knime.inputs.TermColumns;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNodeFactory;

public final class AssociationMinerNodeFactory extends DefaultNodeFactory {
    private static final int ITEMS = 0;
    private static final int GENES = 1;
    private static final int TERMS = 2;

    public AssociationMinerNodeFactory() {
        super(TableNode.of("Association Miner", NodeType.Learner, AssociationMinerParameters.class)
                .summary("Finds which annotations go with which expression patterns.")
                .description("""
                        <p>Mines rules such as <i>if Ribosome and FHL1, then down at T6 and T7</i>. Annotations make
                        the if side and expression items the then side, over the genes (or samples) that have at least
                        one annotation. A rule that a larger one repeats with the same support is never listed.</p>
                        <p>Each p-value is corrected for the whole search: the profiles are shuffled among the genes,
                        and a rule must beat the best rule of nearly every shuffle. Without annotations, expression
                        items stand on both sides and the correction is Bonferroni's.</p>
                        <p>Make each gene table with Annotations to Table: connect the items to its <i>reference</i>
                        input, so that synonyms and id maps apply, and set its <i>minimum genes</i> to 1. Add an input
                        for each further source, such as pathways beside the Gene Ontology.</p>
                        """)
                .keywords("association rules", "closed itemsets", "expression", "enrichment", "permutation")
                .link("https://doi.org/10.1186/1471-2105-7-54", "Carmona-Saez et al. 2006, BMC Bioinformatics 7:54")
                .input(
                        "Items",
                        "The Expression Discretizer's table: an <tt>id</tt> and its <tt>items</tt> in each row.")
                .optionalInput("Gene table", """
                        The terms of each gene or sample: the table of Annotations to Table, or any with the columns
                        <tt>gene</tt> and <tt>terms</tt>.
                        """)
                .optionalInput("Terms", TermColumns.PORT + " It is needed if a gene table was made with one.")
                .moreInputs("More gene tables", "The gene table of one more source of annotations.")
                .output("Rules", """
                        One row for each rule, least p-value first, with its sides, its four counts, <tt>confidence</tt>,
                        <tt>lift</tt>, <tt>p_value</tt>, <tt>p_adjusted</tt> and its <tt>members</tt>.
                        """)
                .build(AssociationMinerNodeFactory::configure, AssociationMinerNodeFactory::execute));
    }

    private static List<Table> configure(AssociationMinerParameters parameters, Job job) {
        parameters.options();
        Table items = items(parameters, job);
        parameters.sides().ifColumns().forEach(items::column);
        parameters.sides().thenColumns().forEach(items::column);
        geneTables(parameters, job);
        parameters.terms.table(job, TERMS);
        return List.of(RuleTable.LAYOUT.empty());
    }

    private static List<Table> execute(AssociationMinerParameters parameters, Job job) {
        var input = new AssociationMiner.Input(
                items(parameters, job),
                parameters.sides(),
                geneTables(parameters, job).stream()
                        .map(table -> job.form(table, GeneTable.class, GeneTable::of))
                        .toList(),
                parameters.terms.ontology(job, TERMS));
        return List.of(AssociationMiner.mine(input, parameters.options(), job.run()));
    }

    private static Table items(AssociationMinerParameters parameters, Job job) {
        return job.pick(job.table(ITEMS))
                .required(parameters.idColumn, Items.ID, "gene", "sample")
                .table();
    }

    private static List<Table> geneTables(AssociationMinerParameters parameters, Job job) {
        long fixed = Stream.of(ITEMS, GENES, TERMS)
                .flatMap(port -> job.optional(port).stream())
                .count();
        return Stream.concat(job.optional(GENES).stream(), job.tables().stream().skip(fixed))
                .map(table -> job.pick(table)
                        .required(parameters.geneColumn, GeneTable.GENE, "id", "sample")
                        .optional(parameters.termsColumn, GeneTable.TERMS, "term")
                        .table())
                .toList();
    }
}
