package org.biorules.core.relate;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.biorules.core.annotation.Propagator;
import org.biorules.core.ontology.Ontology;
import org.biorules.core.run.Provenance;
import org.biorules.core.run.Run;
import org.biorules.core.run.Step;
import org.biorules.core.run.Words;
import org.biorules.core.table.Column;
import org.biorules.core.table.Table;
import org.jspecify.annotations.Nullable;

/** The step that removes rules which the hierarchy makes needless. */
public final class Pruner {
    public static final String STEP = "prune term pairs";
    public static final String REMOVED_KIND = "relate.removed";
    public static final String REASON = "reason";

    /** Covers the rounding of a product, so that a support of 11 is 1.1 times 10. */
    private static final double ROUNDING = 1 - 1e-12;

    private enum Verdict {
        KEPT(""),
        EXPECTED("not far enough above its expected support"),
        WEAK("too little support, confidence or agreement"),
        GENERAL("a term has too many descendants"),
        NEAR("the terms are too few edges apart"),
        ANCESTOR("a more specific rule is kept"),
        REVERSE("the reverse rule ranks better");

        private final String reason;

        Verdict(String reason) {
            this.reason = reason;
        }
    }

    /** The rows of a rule table, parted; each removed one has its {@code reason}. */
    public record Result(Table kept, Table removed) {}

    private final Ranked rules;
    private final Pairs pairs;
    private final Pruning options;
    private final Run run;

    /** By pair; null for a pair that is none of the rules. */
    private final @Nullable Verdict[] verdicts;

    /** By pair; empty unless the method is GRP. */
    private final double[] expected;

    private Pruner(Ranked rules, Pruning options, Run run) {
        this.rules = rules;
        this.options = options;
        this.run = run;
        pairs = rules.pairs();
        verdicts = new Verdict[pairs.size()];
        expected = options.method() == Pruning.Method.GRP ? pairs.expectedSupports(run) : new double[0];
        run.stage("Pruning");
        rules.held().stream().forEach(pair -> verdicts[pair] = byCounts(pair));
        if (options.method() == Pruning.Method.SSP || options.method() == Pruning.Method.GRL) {
            dropGeneralAndNear();
            dropAncestors();
        }
        if (options.oneDirection()) {
            dropReverses();
        }
    }

    public static Ranked prune(Ranked rules, Pruning options, Run run) {
        if (options.method() == Pruning.Method.NONE && !options.oneDirection()) {
            return rules;
        }
        return new Pruner(rules, options, run).kept();
    }

    /** Parts a table of pairwise rules, best first, and leaves its rows as they are. */
    public static Result prune(Table table, Sides sides, Generalise generalise, Pruning options, Run run) {
        var step = Step.named(PairScorer.RECOUNT).option("generalise", generalise);
        var given = new GivenRules(table, sides, step, run);
        var scoring = new Scoring(Measure.JAC_DIF, generalise, Scoring.ALPHA_DEFAULT, List.of(), false);
        var pruner = new Pruner(PairScorer.inOrder(given, table, scoring, step, run), options, run);
        IntFunction<String> reason = row -> given.flaw(row)
                .map(GivenRules.Flaw::reason)
                .orElseGet(() -> Objects.requireNonNull(pruner.verdicts[given.pair(pruner.pairs, row)]).reason);
        int[] kept = IntStream.range(0, table.size())
                .filter(row -> reason.apply(row).isEmpty())
                .toArray();
        int[] removed = IntStream.range(0, table.size())
                .filter(row -> !reason.apply(row).isEmpty())
                .toArray();
        Provenance provenance = pruner.kept().provenance();
        return new Result(
                table.rows(kept).with(provenance.as(table.provenance().kind())),
                table.with(new Column.Texts(REASON, row -> reason.apply(row)))
                        .rows(removed)
                        .with(provenance.as(REMOVED_KIND)));
    }

    /** The columns of the removed rules. */
    public static Table removed(Table empty) {
        return empty.with(new Column.Texts(REASON, row -> ""));
    }

    private Ranked kept() {
        Ranked kept = rules.keep(rule -> isKept(rules.pair(rule)));
        var step = Step.named(STEP)
                .option("prune", options.method())
                .option("one-direction", options.oneDirection())
                .fact("rules kept", kept.size())
                .fact("rules removed", rules.size() - kept.size());
        if (kept.size() == 0 && rules.size() > 0) {
            step.warning("Pruning removed all " + Words.count(rules.size(), "rule")
                    + ". Loosen its thresholds, or choose another method.");
        }
        return kept.then(options.record(options.method(), step).build());
    }

    private boolean isKept(int pair) {
        return verdicts[pair] == Verdict.KEPT;
    }

    private Verdict byCounts(int pair) {
        int support = pairs.support(pair);
        return switch (options.method()) {
            case NONE, SSP -> Verdict.KEPT;
            case GRP ->
                pairs.sides().left().parents(pairs.ifTerm(pair)).length == 0
                                || (support > 0 && support >= options.grpFactor() * expected[pair] * ROUNDING)
                        ? Verdict.KEPT
                        : Verdict.EXPECTED;
            case GRL ->
                support >= options.grlSupport()
                                && pairs.counts(pair).confidence() >= options.grlConfidence()
                                && pairs.agreement(pair) >= options.grlAgreement()
                        ? Verdict.KEPT
                        : Verdict.WEAK;
        };
    }

    private IntStream keptOf(int ifTerm) {
        return IntStream.range(pairs.start(ifTerm), pairs.start(ifTerm + 1)).filter(this::isKept);
    }

    private void dropGeneralAndNear() {
        Sides sides = pairs.sides();
        IntPredicate generalIf = general(sides.left().ontology());
        IntPredicate generalThen = general(sides.right().ontology());
        for (int a = 0; a < sides.left().size(); a++) {
            run.check();
            drop(
                    keptOf(a)
                            .filter(pair ->
                                    generalIf.test(pairs.ifTerm(pair)) || generalThen.test(pairs.thenTerm(pair))),
                    Verdict.GENERAL);
            if (keptOf(a).findAny().isPresent()) {
                drop(withThenTerms(a, sides.kinship().near(a, options.sspDistance())), Verdict.NEAR);
            }
        }
    }

    private IntPredicate general(Ontology ontology) {
        var known = new Boolean[ontology.size()];
        return term -> {
            if (known[term] == null) {
                known[term] = ontology.height(term) > options.sspDescendants()
                        || ontology.descendants(term).length > options.sspDescendants();
            }
            return known[term];
        };
    }

    /** The order does not matter: whatever a dropped rule would drop, the rule that dropped it drops too. */
    private void dropAncestors() {
        Ontology left = pairs.sides().left().ontology();
        Ontology right = pairs.sides().right().ontology();
        var above = new Propagator(right, true);
        for (int a = 0; a < left.size(); a++) {
            if (keptOf(a).findAny().isPresent()) {
                run.check();
                keptOf(a).forEach(pair -> above.add(right.parents(pairs.thenTerm(pair))));
                for (int below : left.descendants(a)) {
                    above.add(keptOf(below).map(pairs::thenTerm).toArray());
                }
                drop(withThenTerms(a, above.take()), Verdict.ANCESTOR);
            }
        }
    }

    private IntStream withThenTerms(int ifTerm, int[] thenTerms) {
        return keptOf(ifTerm).filter(pair -> Arrays.binarySearch(thenTerms, pairs.thenTerm(pair)) >= 0);
    }

    private void drop(IntStream dropped, Verdict verdict) {
        dropped.forEach(pair -> verdicts[pair] = verdict);
    }

    private void dropReverses() {
        for (int rule = 0; rule < rules.size(); rule++) {
            run.check();
            int pair = rules.pair(rule);
            int reverse = isKept(pair) ? pairs.reverse(pair) : -1;
            if (reverse >= 0 && isKept(reverse)) {
                verdicts[reverse] = Verdict.REVERSE;
            }
        }
    }
}
