package org.biorules.core.annotation;

import java.util.List;
import java.util.function.IntFunction;
import org.biorules.core.run.Provenance;
import org.biorules.core.table.Cells;
import org.biorules.core.table.Column;
import org.biorules.core.table.Table;

/** The table form of annotations. */
public final class AnnotationTable {
    public static final String KIND = "annotations";
    public static final String GENE = "gene";
    public static final String SYMBOL = "symbol";
    public static final String SYNONYMS = "synonyms";
    public static final String TERM = "term";
    public static final String EVIDENCE = "evidence";
    public static final String NEGATED = "negated";
    public static final String TAXON = "taxon";

    private AnnotationTable() {}

    public static Table table(Annotations all) {
        IntFunction<Gene> gene = row -> all.genes().get(all.gene(row));
        // The column is read as lists, so a bar within a term is escaped.
        List<String> terms =
                all.terms().stream().map(term -> Cells.join(List.of(term))).toList();
        return new Table(
                all.size(),
                List.of(
                        new Column.Texts(GENE, row -> gene.apply(row).id()),
                        new Column.Texts(SYMBOL, row -> gene.apply(row).symbol()),
                        new Column.Lists(SYNONYMS, row -> gene.apply(row).synonyms()),
                        new Column.Texts(TERM, row -> terms.get(all.term(row))),
                        new Column.Texts(EVIDENCE, all::evidence),
                        new Column.Flags(NEGATED, all::negated),
                        new Column.Texts(TAXON, row -> gene.apply(row).taxon())),
                all.provenance().as(KIND));
    }

    public static Table empty() {
        return table(new Annotations.Builder().build(Provenance.NONE));
    }

    /** Needs the columns {@code gene} and {@code term}; the latter may hold lists. */
    public static Annotations annotations(Table table) {
        var builder = new Annotations.Builder();
        stream(table, builder);
        return builder.build(table.provenance());
    }

    /** As {@link #annotations}, without keeping the rows. */
    public static void stream(Table table, AnnotationSink sink) {
        var ids = table.texts(GENE);
        var terms = table.lists(TERM);
        var symbols = table.optionalTexts(SYMBOL);
        var synonyms = table.optionalLists(SYNONYMS);
        var evidence = table.optionalTexts(EVIDENCE);
        var negated = table.optionalFlags(NEGATED);
        var taxa = table.optionalTexts(TAXON);
        Gene gene = Gene.bare("");
        for (int row = 0; row < table.size(); row++) {
            String id = ids.get(row);
            if (id.isEmpty()) {
                throw table.origin().error(row, "the annotation has no gene.");
            }
            if (!id.equals(gene.id())) {
                gene = new Gene(id, symbols.get(row), synonyms.get(row), taxa.get(row));
            }
            for (String term : terms.get(row)) {
                sink.accept(gene, term, evidence.get(row), negated.get(row));
            }
        }
    }
}
