package org.biorules.core.annotation;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.biorules.core.ontology.Ontology;
import org.biorules.core.ontology.Term;
import org.biorules.core.run.BadInputException;
import org.biorules.core.run.Loss;
import org.biorules.core.run.Notice;
import org.biorules.core.run.Step;
import org.biorules.core.run.Words;

/** Decides which annotations count and to which current term, and counts those that are lost. */
public final class TermFilter {
    public static final String EXCLUDE_DEFAULT = "ND";
    public static final String EXCLUDE_HELP = "Evidence codes whose annotations do not count, separated by commas."
            + " ND marks a gene about which nothing is known; add IEA to leave out electronic annotations.";
    /** What {@link #resolve} gives for an annotation that does not count. */
    public static final int DROPPED = -1;

    private final Ontology ontology;
    private final Set<String> excluded;
    private final Loss unknown = new Loss(Notice.Level.NOTE, "Annotations to terms that the ontology lacks, left out");
    private final Loss obsolete =
            new Loss(Notice.Level.NOTE, "Annotations to obsolete terms without a replacement, left out");
    private long negatedRows;
    private long excludedRows;
    private long kept;

    /** Not for several threads at once. */
    public TermFilter(Ontology ontology, List<String> excludeEvidence) {
        this.ontology = ontology;
        excluded = excludeEvidence.stream()
                .map(code -> code.strip().toUpperCase(Locale.ROOT))
                .filter(code -> !code.isEmpty())
                .sorted()
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The number of the term that an annotation gives its gene, or {@link #DROPPED}. */
    public int resolve(String term, String evidence, boolean negated) {
        return resolve(term, ontology.find(term), evidence, negated);
    }

    /** For callers that have already looked the term up with {@link Ontology#find}. */
    public int resolve(String term, int found, String evidence, boolean negated) {
        if (negated) {
            negatedRows++;
        } else if (excluded.contains(evidence)) {
            excludedRows++;
        } else if (found == Ontology.UNKNOWN) {
            unknown.add(term);
        } else if (ontology.isObsolete(found)) {
            obsolete.add(term);
        } else {
            kept++;
            return found;
        }
        return DROPPED;
    }

    /** Adds what was lost to a step's record; it is an error when the ontology knew none of the terms. */
    public void report(Step.Builder step) {
        if (kept == 0 && unknown.count() > 0) {
            throw new BadInputException("The annotations and the ontology share no term. "
                    + unknown.notice().orElseThrow().text() + " Terms of the ontology: "
                    + Words.examples(
                            ontology.terms().stream().limit(3).map(Term::id).toList()) + ".");
        }
        step.option("exclude-evidence", excluded)
                .fact("annotations", kept)
                .fact("annotations negated", negatedRows)
                .fact("annotations excluded by evidence", excludedRows)
                .loss(unknown)
                .loss(obsolete);
        if (unknown.count() + obsolete.count() > kept / 10) {
            step.warning("The ontology lacks the terms of "
                    + Words.count(unknown.count() + obsolete.count(), "annotation") + ", and has those of "
                    + Words.grouped(kept) + ". Check that both files are of about the same date.");
        }
        if (negatedRows + excludedRows > 0) {
            step.note("Annotations that do not count: " + Words.grouped(negatedRows) + " qualified NOT, "
                    + Words.grouped(excludedRows) + " with excluded evidence.");
        }
    }
}
