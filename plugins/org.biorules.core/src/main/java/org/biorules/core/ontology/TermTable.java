package org.biorules.core.ontology;

import java.util.regex.Pattern;
import org.biorules.core.run.Provenance;
import org.biorules.core.run.Step;
import org.biorules.core.table.Cells;
import org.biorules.core.table.Layout;
import org.biorules.core.table.Table;

/** The table form of an ontology. */
public final class TermTable {
    public static final String KIND = "terms";
    public static final String TERM = "term";
    public static final String NAME = "name";
    public static final String ASPECT = "aspect";
    public static final String PARENTS = "parents";
    public static final String ALT_IDS = "alt_ids";
    public static final String OBSOLETE = "obsolete";
    public static final String STEP = "take terms";

    public static final Layout<Term> LAYOUT = Layout.<Term>of()
            .text(TERM, Term::id)
            .text(NAME, Term::name)
            .text(ASPECT, Term::aspect)
            .list(PARENTS, Term::parents)
            .list(ALT_IDS, Term::altIds)
            .flag(OBSOLETE, Term::obsolete);

    /** Ids with a prefix hold no comma or semicolon, so users may part them by those too. */
    private static final Pattern PREFIXED_LIST = Pattern.compile("(?:\\w++:[\\w.-]++ *+[,;]?+ *+)++");

    private TermTable() {}

    public static Table table(Ontology ontology) {
        return LAYOUT.table(ontology.terms(), ontology.provenance().as(KIND));
    }

    /**
     * Needs the columns {@code term} and {@code parents}. Rows of one term merge. In a table that the user made, a
     * parent without a row of its own becomes a root; in a reader's table, it was filtered out and stays out.
     */
    public static Ontology ontology(Table table) {
        var terms = new TermCollector(table.origin().name());
        collect(table, terms, (child, row, parent) -> child.parent(parent));
        if (table.provenance().kind().equals(KIND)) {
            return Ontology.of(terms.terms(), table.origin(), table.provenance());
        }
        terms.addAbsentParents();
        return Ontology.of(
                terms.terms(),
                table.origin(),
                Provenance.of(KIND, Step.named(STEP).fact("terms", terms.size()).build(), table.provenance()));
    }

    /** Takes a parent that a row states. */
    @FunctionalInterface
    interface Linker {
        void link(TermCollector.Draft child, int row, String parent);
    }

    private static String[] parted(String item) {
        boolean several = (item.indexOf(',') >= 0 || item.indexOf(';') >= 0)
                && PREFIXED_LIST.matcher(item).matches();
        return several ? item.split("[,;]", -1) : new String[] {item};
    }

    static void collect(Table table, TermCollector terms, Linker linker) {
        var ids = table.texts(TERM);
        var parents = table.lists(PARENTS);
        var names = table.optionalTexts(NAME);
        var aspects = table.optionalTexts(ASPECT);
        var altIds = table.optionalLists(ALT_IDS);
        var obsolete = table.optionalFlags(OBSOLETE);
        for (int row = 0; row < table.size(); row++) {
            String id = ids.get(row).strip();
            if (id.isEmpty()) {
                throw table.origin().error(row, "the term has no id.");
            }
            TermCollector.Draft term = terms.term(id);
            term.name(names.get(row));
            term.aspect(aspects.get(row));
            term.obsolete(obsolete.get(row));
            altIds.get(row).forEach(term::altId);
            for (String item : parents.get(row)) {
                for (String parent : parted(item)) {
                    if (!Cells.isMissing(parent.strip()) && !parent.equals("-")) {
                        linker.link(term, row, parent.strip());
                    }
                }
            }
        }
    }
}
