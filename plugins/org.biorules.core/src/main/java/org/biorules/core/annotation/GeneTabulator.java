package org.biorules.core.annotation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.biorules.core.ontology.Ontology;
import org.biorules.core.run.Loss;
import org.biorules.core.run.Notice;
import org.biorules.core.run.Provenance;
import org.biorules.core.run.Run;
import org.biorules.core.run.Step;
import org.biorules.core.run.Words;
import org.biorules.core.table.IdMatcher;
import org.biorules.core.table.Table;
import org.jspecify.annotations.Nullable;

/** The step that turns annotations and lists of genes into the gene table. */
public final class GeneTabulator {
    public static final String STEP = "make gene table";

    private static final int GENES_PER_TASK = 256;

    private GeneTabulator() {}

    /** Which annotations count, and which terms are kept. */
    public record Options(List<String> excludeEvidence, boolean propagate, TermLimits limits) {
        public static final Options DEFAULTS =
                new Options(List.of(TermFilter.EXCLUDE_DEFAULT), true, TermLimits.DEFAULTS);
    }

    /**
     * What the step is given.
     *
     * @param ontology without one, the terms are unrelated
     * @param genes without them, no gene is in a group
     * @param reference without one, every annotated gene
     */
    public record Input(
            Annotations annotations,
            @Nullable Ontology ontology,
            @Nullable GeneList genes,
            @Nullable GeneList reference,
            @Nullable Table idMap) {}

    /** The gene table, and the user's ids that are not in it, in {@link Unmatched#LAYOUT}. */
    public record Result(GeneTable genes, Table unmatched) {}

    public static Result tabulate(Input input, Options options, Run run) {
        Annotations annotations = input.annotations();
        Ontology ontology = input.ontology() == null ? Ontology.flat(annotations.terms()) : input.ontology();
        TermLimits limits = options.limits();
        IntPredicate allowed = limits.on(ontology);
        var step = Step.named(STEP)
                .option("aspect", limits.aspects())
                .option("propagate", options.propagate())
                .option("min-depth", limits.minDepth())
                .option("max-depth", limits.maxDepth() == TermLimits.ANY_DEPTH ? "" : limits.maxDepth())
                .option("min-genes", limits.minGenes())
                .option("reference", input.reference() == null ? "every annotated gene" : "given");
        run.stage("Matching genes");
        GeneRoster roster = roster(input, step);
        GeneTerms direct = GeneTerms.of(annotations, ontology, options.excludeEvidence(), step);
        int[][] terms = propagate(roster.entries(), direct, ontology, options.propagate(), run);

        int[] place = new int[ontology.size()];
        for (int[] own : terms) {
            tally(own, place);
        }
        var termIds = new ArrayList<String>();
        for (int term = 0; term < place.length; term++) {
            boolean kept = place[term] >= limits.minGenes() && allowed.test(term);
            place[term] = kept ? termIds.size() : -1;
            if (kept) {
                termIds.add(ontology.id(term));
            }
        }

        var rows = new ArrayList<GeneTable.Row>(terms.length);
        var lost = new ArrayList<>(roster.lost());
        for (int i = 0; i < terms.length; i++) {
            GeneRoster.Entry gene = roster.entries().get(i);
            int[] kept = renumber(terms[i], place);
            if (kept.length > 0) {
                rows.add(new GeneTable.Row(gene.id(), gene.symbol(), List.copyOf(gene.groups()), kept));
            } else if (!gene.list().isEmpty()) {
                lost.add(new Unmatched(
                        gene.id(),
                        gene.list(),
                        terms[i].length == 0
                                ? "has no annotation that counts"
                                : "has no term within the chosen aspects, depths and min-genes"));
            }
        }
        lost.sort(Comparator.comparing(Unmatched::list));
        step.fact("terms", termIds.size())
                .fact("universe", rows.size())
                .fact("genes without a kept term", terms.length - rows.size());
        report(lost, step);
        reportEmptyGroups(input.genes(), rows, step);
        Provenance provenance = Provenance.of(GeneTable.KIND, step.build(), sources(input, ontology));
        return new Result(
                new GeneTable(rows, termIds, provenance), Unmatched.LAYOUT.table(lost, provenance.as(Unmatched.KIND)));
    }

    private static GeneRoster roster(Input input, Step.Builder step) {
        List<Gene> annotated = input.annotations().genes();
        var roster = new GeneRoster(annotated);
        if (annotated.isEmpty()) {
            step.warning("There are no annotations.");
            return roster;
        }
        if (input.genes() == null && input.reference() == null) {
            roster.addAllOthers();
            return roster;
        }
        var matcher = new IdMatcher(annotated, input.idMap());
        if (input.genes() != null) {
            roster.add(input.genes(), Unmatched.GENES, matcher, step);
        }
        if (input.reference() == null) {
            roster.addAllOthers();
        } else {
            roster.add(input.reference(), Unmatched.REFERENCE, matcher, step);
        }
        return roster;
    }

    private static int[][] propagate(
            List<GeneRoster.Entry> genes, GeneTerms direct, Ontology ontology, boolean propagate, Run run) {
        int[][] terms = new int[genes.size()][];
        run.each(
                "Propagating terms",
                terms.length,
                GENES_PER_TASK,
                () -> new Propagator(ontology, propagate),
                (propagator, i) -> {
                    for (int object : genes.get(i).objects()) {
                        propagator.add(direct.direct(object));
                    }
                    terms[i] = propagator.take();
                });
        return terms;
    }

    private static void tally(int[] terms, int[] counts) {
        for (int term : terms) {
            counts[term]++;
        }
    }

    /** Overwrites {@code terms}. */
    private static int[] renumber(int[] terms, int[] place) {
        int n = 0;
        for (int term : terms) {
            if (place[term] >= 0) {
                terms[n++] = place[term];
            }
        }
        return Arrays.copyOf(terms, n);
    }

    private static void report(List<Unmatched> lost, Step.Builder step) {
        var losses = new LinkedHashMap<String, Loss>();
        for (Unmatched gene : lost) {
            String reason = gene.reason().startsWith("the same gene as ")
                    ? "a second name of a gene in the list"
                    : gene.reason();
            boolean inSet = gene.list().equals(Unmatched.GENES);
            Notice.Level level =
                    inSet && reason.equals(IdMatcher.Lost.DATE.reason()) ? Notice.Level.WARNING : Notice.Level.NOTE;
            losses.computeIfAbsent(
                            "Left out of the " + (inSet ? "gene set" : "reference") + " (" + reason + ")",
                            what -> new Loss(level, what))
                    .add(gene.gene());
        }
        losses.values().forEach(step::loss);
    }

    private static void reportEmptyGroups(@Nullable GeneList genes, List<GeneTable.Row> rows, Step.Builder step) {
        if (genes != null) {
            var empty = new LinkedHashSet<String>();
            genes.groups().values().forEach(empty::addAll);
            rows.forEach(row -> row.groups().forEach(empty::remove));
            if (genes.groups().isEmpty()) {
                step.warning("The gene set is empty.");
            } else if (!empty.isEmpty()) {
                step.warning(
                        "No gene with a term is left in " + Words.examples(empty) + ". The unmatched genes show why.");
            }
        }
    }

    private static Provenance[] sources(Input input, Ontology ontology) {
        return new Provenance[] {
            ontology.provenance(),
            input.annotations().provenance(),
            input.genes() == null ? Provenance.NONE : input.genes().provenance(),
            input.reference() == null ? Provenance.NONE : input.reference().provenance(),
            input.idMap() == null ? Provenance.NONE : input.idMap().provenance()
        };
    }
}
