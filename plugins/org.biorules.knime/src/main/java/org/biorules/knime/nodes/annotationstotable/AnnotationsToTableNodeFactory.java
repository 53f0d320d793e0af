package org.biorules.knime.nodes.annotationstotable;

import java.util.List;
import org.biorules.core.annotation.GeneList;
import org.biorules.core.annotation.GeneTable;
import org.biorules.core.annotation.GeneTabulator;
import org.biorules.core.annotation.Unmatched;
import org.biorules.core.expression.Items;
import org.biorules.core.table.Table;
import org.biorules.knime.inputs.AnnotationColumns;
import org.biorules.knime.inputs.TermColumns;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNodeFactory;

public final class AnnotationsToTableNodeFactory extends DefaultNodeFactory {
    private static final int ANNOTATIONS = 0;
    private static final int TERMS = 1;
    private static final int GENES = 2;
    private static final int REFERENCE = 3;
    private static final int ID_MAP = 4;

    public AnnotationsToTableNodeFactory() {
        super(TableNode.of("Annotations to Table", NodeType.Manipulator, AnnotationsToTableParameters.class)
                .summary("Makes one row for each gene, with its groups and all its terms.")
                .description("""
                        <p>Matches your genes to the annotations by id, then by symbol, then by a synonym that only one
                        gene has, and gives each gene its terms and their ancestors. Negated annotations never count.</p>
                        <p>The result is the universe for Explore Rule Induction: the genes of the set and of the
                        reference that have at least one of the kept terms. Every other gene of yours is listed at the
                        second output with the reason.</p>
                        <p>A DESeq2 or Seurat table works as it is. Connect it to both the genes and the reference, and
                        pick the set with a condition such as <tt>padj &lt; 0.05</tt>.</p>
                        """)
                .keywords("gene list", "propagate", "universe", "background", "id mapping", "DESeq2", "Seurat")
                .input("Annotations", AnnotationColumns.PORT)
                .optionalInput("Terms", TermColumns.PORT + " Without it, the terms are unrelated.")
                .optionalInput(
                        "Genes", "The genes to describe, with or without groups. Without them, no gene is in a group.")
                .optionalInput("Reference", """
                        The genes to compare them with, best all that the experiment could have found. Without it,
                        every annotated gene.
                        """)
                .optionalInput("Id map", "Two columns: your ids, and ids or symbols that the annotations use.")
                .output(
                        "Gene table",
                        "One row a gene: <tt>gene</tt> as you spelt it, <tt>symbol</tt>, <tt>groups</tt> and <tt>terms</tt>.")
                .output(
                        "Unmatched ids",
                        "Each <tt>gene</tt> that was left out, the <tt>list</tt> that it came from, and the <tt>reason</tt>.")
                .build(AnnotationsToTableNodeFactory::configure, AnnotationsToTableNodeFactory::execute));
    }

    private static List<Table> configure(AnnotationsToTableParameters parameters, Job job) {
        parameters.options();
        parameters.annotations.table(job, job.table(ANNOTATIONS));
        parameters.terms.table(job, TERMS);
        genes(parameters, job);
        return List.of(isWide(parameters) ? Job.UNKNOWN : GeneTable.EMPTY.table(), Unmatched.LAYOUT.empty());
    }

    private static List<Table> execute(AnnotationsToTableParameters parameters, Job job) {
        String idColumn = parameters.geneOptions().idColumn();
        var input = new GeneTabulator.Input(
                parameters.annotations.annotations(job, job.table(ANNOTATIONS)),
                parameters.terms.ontology(job, TERMS),
                genes(parameters, job),
                job.optional(REFERENCE)
                        .map(table -> GeneList.reference(
                                table,
                                table.provenance().kind().equals(Items.KIND) && !table.has(idColumn)
                                        ? Items.ID
                                        : idColumn))
                        .orElse(null),
                job.optional(ID_MAP).orElse(null));
        GeneTabulator.Result result = GeneTabulator.tabulate(input, parameters.options(), job.run());
        return List.of(
                job.offer(
                        isWide(parameters)
                                ? result.genes().wideTable()
                                : result.genes().table(),
                        result.genes()),
                result.unmatched());
    }

    private static @Nullable GeneList genes(AnnotationsToTableParameters parameters, Job job) {
        return job.optional(GENES)
                .map(table -> GeneList.of(table, parameters.geneOptions()))
                .orElse(null);
    }

    private static boolean isWide(AnnotationsToTableParameters parameters) {
        return parameters.termForm == AnnotationsToTableParameters.TermForm.COLUMNS;
    }
}
