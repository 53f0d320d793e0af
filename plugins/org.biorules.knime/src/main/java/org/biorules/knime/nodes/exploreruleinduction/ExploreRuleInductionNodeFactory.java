package org.biorules.knime.nodes.exploreruleinduction;

import java.util.List;
import org.biorules.core.annotation.GeneTable;
import org.biorules.core.describe.Explore;
import org.biorules.core.describe.ExploreOptions;
import org.biorules.core.describe.SeedTerms;
import org.biorules.core.table.Table;
import org.biorules.knime.inputs.TermColumns;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.biorules.knime.settings.Columns;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNodeFactory;

public final class ExploreRuleInductionNodeFactory extends DefaultNodeFactory {
    private static final int GENES = 0;
    private static final int TERMS = 1;
    private static final int SEEDS = 2;

    public ExploreRuleInductionNodeFactory() {
        super(TableNode.of("Explore Rule Induction", NodeType.Learner, ExploreRuleInductionParameters.class)
                .summary("Finds the combinations of terms that are over-represented in a gene set.")
                .description("""
                        <p>Searches all rules of the form "if a gene has these terms, it is in the group", where no term
                        is an ancestor of another. Each group is compared with all other genes of the table by the
                        hypergeometric test, corrected for the number of rules that were possible.</p>
                        <p>Many of the rules say nearly the same. Pass them through the Rule Quality Scorer and the
                        Two-Step Rule Filter, and read them in the Rule Report. The method is RuleGO, by Gruca and
                        Sikora.</p>
                        """)
                .keywords("RuleGO", "enrichment", "over-representation", "Gene Ontology", "gene set", "describe")
                .input("Gene table", "The first output of Annotations to Table, with at least one group.")
                .optionalInput("Terms", TermColumns.PORT + " It is needed if the gene table was made with terms.")
                .optionalInput("Seed terms", ExploreOptions.SEED_TERMS_HELP)
                .output("Rules", "The significant rules by p-value, each with its terms, its counts and its genes.")
                .output("Undescribed genes", "Each gene of a group that none of the group's rules describes.")
                .output("Nearest rules", "For a group that has no significant rule, the rules that came nearest.")
                .build(ExploreRuleInductionNodeFactory::configure, ExploreRuleInductionNodeFactory::execute));
    }

    private static List<Table> configure(ExploreRuleInductionParameters parameters, Job job) {
        parameters.options();
        genes(parameters, job);
        parameters.terms.table(job, TERMS);
        return outputs(Explore.empty(seeds(parameters, job) != null));
    }

    private static List<Table> execute(ExploreRuleInductionParameters parameters, Job job) {
        return outputs(Explore.induce(
                job.form(genes(parameters, job), GeneTable.class, GeneTable::of),
                parameters.terms.ontology(job, TERMS),
                seeds(parameters, job),
                parameters.options(),
                job.run()));
    }

    private static Table genes(ExploreRuleInductionParameters parameters, Job job) {
        return job.pick(job.table(GENES))
                .required(parameters.geneColumn, GeneTable.GENE, "id", "gene_id")
                .required(parameters.groupColumn, GeneTable.GROUPS, "group", "cluster", "class")
                .optional(parameters.termColumn, GeneTable.TERMS, "term")
                .renamed();
    }

    private static @Nullable SeedTerms seeds(ExploreRuleInductionParameters parameters, Job job) {
        String column = Columns.chosen(parameters.seedColumn);
        return job.optional(SEEDS)
                .map(table -> column.isEmpty()
                        ? SeedTerms.of(table)
                        : new SeedTerms(table, table.column(column).name()))
                .orElse(null);
    }

    private static List<Table> outputs(Explore.Result result) {
        return List.of(result.rules(), result.undescribed(), result.nearest());
    }
}
