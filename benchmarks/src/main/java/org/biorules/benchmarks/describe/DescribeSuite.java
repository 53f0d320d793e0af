package org.biorules.benchmarks.describe;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.biorules.benchmarks.Bench;
import org.biorules.benchmarks.Suite;
import org.biorules.benchmarks.Timing;
import org.biorules.core.annotation.GeneTable;
import org.biorules.core.annotation.TermLimits;
import org.biorules.core.describe.EveryConjunction;
import org.biorules.core.describe.Explore;
import org.biorules.core.describe.ExploreOptions;
import org.biorules.core.ontology.Ontology;
import org.biorules.core.rule.RuleTable;
import org.biorules.core.run.Run;
import org.biorules.core.run.Words;
import org.biorules.core.stats.Counts;
import org.biorules.core.table.Delimited;
import org.biorules.core.table.Table;
import org.biorules.core.table.TextFile;

/** Loading, the whole command, the search alone, permutations, and inputs of other kinds and sizes. */
public final class DescribeSuite implements Suite {
    private static final String GO = "examples/data/go/go-basic.obo.gz";
    private static final String HUMAN = "examples/data/go/human.gaf.gz";
    private static final String CELL_CYCLE = "test-only/workloads/cell-cycle-200.txt";
    private static final TermLimits DEEP_PROCESSES =
            new TermLimits(List.of("BP"), 3, TermLimits.ANY_DEPTH, TermLimits.MIN_GENES_DEFAULT);

    @Override
    public List<Workload> workloads() {
        return List.of(
                new Workload("describe/load", DescribeSuite::load),
                new Workload("describe/command", DescribeSuite::command),
                new Workload("describe/conjunctions", DescribeSuite::conjunctions),
                new Workload("describe/large", DescribeSuite::large),
                new Workload("describe/permutations", DescribeSuite::permutations),
                new Workload("describe/others", DescribeSuite::others));
    }

    private static void load(Bench bench) throws IOException, InterruptedException {
        Path obo = bench.unzipped(bench.file(GO));
        Path gaf = bench.unzipped(bench.file(HUMAN));
        // As the launcher starts the program: from jars, with an ahead-of-time cache.
        Path java = Path.of(System.getProperty("java.home"), "bin/java");
        String jars = bench.file("plugins/org.biorules.cli/target/biorules.jar") + ":"
                + bench.file("benchmarks/target/benchmarks.jar");
        String flags = "@" + bench.file("config/java.args");
        bench.process(java, flags, "-XX:AOTCacheOutput=load.aot", "-cp", jars, Load.class.getName(), obo, gaf);
        // In turns, so that a spell in which the machine is slow does not fall on one side alone.
        var oursEach = new ArrayList<Timing>();
        var theirsEach = new ArrayList<Timing>();
        for (int round = 0; round < 15; round++) {
            oursEach.add(bench.process(
                    java,
                    flags,
                    "@" + bench.file("config/java-linux.args"),
                    "-XX:AOTCache=load.aot",
                    "-cp",
                    jars,
                    Load.class.getName(),
                    obo,
                    gaf));
            theirsEach.add(bench.process(python(bench), bench.file("benchmarks/describe/load_fastobo.py"), obo, gaf));
        }
        Timing ours = Timing.median(oursEach);
        Timing theirs = Timing.median(theirsEach);
        bench.agree("gene-term pairs", ours.value("pairs"), theirs.value("pairs"));
        bench.faster("GO and human, new process", ours, "fastobo", theirs, 3);
    }

    private static void command(Bench bench) throws IOException, InterruptedException {
        Path genes = bench.external(CELL_CYCLE);
        Path obo = bench.unzipped(bench.file(GO));
        Path gaf = bench.unzipped(bench.file(HUMAN));
        Timing theirs = bench.processes(
                3, python(bench), bench.file("benchmarks/describe/enrich_goatools.py"), obo, gaf, genes);
        Timing ours = bench.command(7, "1g", "describe", "--ontology", obo, "--annotations", gaf, "--genes", genes);
        Table rules = Delimited.read(TextFile.of(bench.scratch("out/all-rules.tsv")), Run.quiet());
        List<Counts> counts = RuleTable.counts(rules);
        for (int row = 0; row < rules.size(); row++) {
            List<String> terms = rules.lists(RuleTable.IF).get(row);
            if (terms.size() == 1) {
                bench.agree(
                        terms.getFirst(),
                        counts.get(row).support() + " " + counts.get(row).ifCount(),
                        theirs.value(terms.getFirst()));
            }
        }
        bench.faster("200 genes, defaults", ours, "goatools", theirs, 10);
    }

    private static void conjunctions(Bench bench) throws IOException, InterruptedException {
        var loaded = Load.read(bench.file(GO), bench.file(HUMAN));
        Ontology go = loaded.first();
        GeneTable table = Load.genes(loaded, bench.external(CELL_CYCLE), DEEP_PROCESSES);
        List<List<String>> set = table.rows().stream()
                .filter(row -> !row.groups().isEmpty())
                .map(row ->
                        IntStream.of(row.terms()).mapToObj(table.termIds()::get).toList())
                .toList();
        Set<String> terms = set.stream().flatMap(List::stream).collect(Collectors.toSet());
        Path genes = Files.write(
                bench.scratch("genes"),
                set.stream().map(own -> String.join(" ", own)).toList());
        Path related = Files.write(
                bench.scratch("related"),
                terms.stream()
                        .flatMap(term -> IntStream.of(go.ancestors(go.find(term)))
                                .mapToObj(go::id)
                                .filter(terms::contains)
                                .flatMap(above -> Stream.of(term + " " + above, above + " " + term)))
                        .toList());
        Timing theirs = bench.process(
                        bench.peers("r-arules").resolve("Rscript"),
                        bench.file("benchmarks/describe/itemsets_arules.R"),
                        genes,
                        related,
                        10,
                        5)
                .asPrinted();
        ExploreOptions options = upToFiveTerms(10);
        long tested = EveryConjunction.test(table, go, options);
        bench.agree("conjunctions", Long.toString(tested), theirs.value("rules"));
        bench.faster(
                Words.grouped(tested) + " tested",
                bench.call(7, () -> EveryConjunction.test(table, go, options)),
                "arules eclat, which lists " + theirs.value("listed"),
                theirs,
                20);
    }

    private static void large(Bench bench) throws IOException, InterruptedException {
        Path genes = bench.external("test-only/workloads/mixed-2000.txt");
        bench.alone(
                "2,000 genes, length 5, whole command in 1 GB",
                human(bench, 3, "--genes", genes, "--aspect", "BP", "--min-depth", 3, "--max-length", 5));
        var loaded = Load.read(bench.file(GO), bench.file(HUMAN));
        GeneTable table = Load.genes(loaded, genes, DEEP_PROCESSES);
        ExploreOptions options = upToFiveTerms(ExploreOptions.MIN_SUPPORT_DEFAULT);
        var found = new ArrayList<Table>();
        Timing ours = bench.call(
                5,
                () -> found.add(Explore.induce(table, loaded.first(), null, options, Run.quiet())
                        .rules()));
        var plain = new HashSet<List<String>>();
        Timing theirs = bench.call(2, () -> plain.addAll(new PlainSearch(table, loaded.first(), options).rules()));
        Table rules = found.getLast();
        bench.agree(
                "rules",
                IntStream.range(0, rules.size())
                        .mapToObj(rules.lists(RuleTable.IF)::get)
                        .collect(Collectors.toSet()),
                plain);
        bench.faster("its search alone", ours, "plain bit-set search", theirs, 5);
    }

    private static void permutations(Bench bench) throws IOException, InterruptedException {
        Path genes = bench.external(CELL_CYCLE);
        bench.within(
                "1,000 of 200 genes",
                human(bench, 3, "--genes", genes, "--correction", "permutation"),
                "the default command",
                human(bench, 5, "--genes", genes),
                10);
    }

    private static void others(Bench bench) throws IOException, InterruptedException {
        bench.alone(
                "the T-cell example",
                human(
                        bench,
                        3,
                        "--genes",
                        bench.file("examples/data/t-cell/all-t-cell-up.txt"),
                        "--reference",
                        bench.file("examples/data/t-cell/all-reference.txt")));
        bench.alone(
                "3,390 Ensembl ids through an id map",
                human(
                        bench,
                        3,
                        "--genes",
                        bench.external("shippable/gene-lists/androgen-de.txt"),
                        "--reference",
                        bench.external("shippable/gene-lists/androgen-reference.txt"),
                        "--id-map",
                        bench.external("shippable/gene-lists/human-id-map.tsv.gz")));
        Path groups = Files.write(
                bench.scratch("groups.tsv"),
                Files.readAllLines(bench.external("test-only/gene-lists/h.all.v7.0.symbols.gmt")).stream()
                        .limit(20)
                        .map(line -> List.of(line.split("\t")))
                        .flatMap(set -> set.stream().skip(2).map(gene -> gene + "\t" + set.getFirst()))
                        .toList());
        bench.alone("20 hallmark sets at once", human(bench, 3, "--genes", groups));
        bench.alone(
                "100,000 rules kept and written",
                human(bench, 3, "--genes", bench.external(CELL_CYCLE), "--correction", "none", "--keep", "all"));
        Path oldGo = bench.external("shippable/go/go-2013-07-13.obo.gz");
        bench.alone(
                "137 yeast genes",
                bench.command(
                        3,
                        "1g",
                        "describe",
                        "--ontology",
                        oldGo,
                        "--annotations",
                        bench.external("test-only/yeast/sgd-2003.gaf.gz"),
                        "--genes",
                        bench.external("test-only/yeast/ribosome-cytosolic.txt")));
        bench.alone(
                "310 Arabidopsis genes",
                bench.command(
                        3,
                        "1g",
                        "describe",
                        "--ontology",
                        oldGo,
                        "--annotations",
                        bench.external("test-only/gene-lists/goatools-association.tsv.gz"),
                        "--genes",
                        bench.external("test-only/gene-lists/goatools-study.txt"),
                        "--reference",
                        bench.external("test-only/gene-lists/goatools-population.txt.gz")));
        bench.alone(
                "227 genes by human phenotypes",
                bench.command(
                        3,
                        "1g",
                        "describe",
                        "--ontology",
                        bench.external("test-only/cross-ontology/hp.obo.gz"),
                        "--annotations",
                        bench.external("test-only/cross-ontology/human-hpo.tsv.gz"),
                        "--genes",
                        bench.external("shippable/gene-lists/interferon-stimulated.txt")));
    }

    private static Timing human(Bench bench, int runs, Object... flags) throws IOException, InterruptedException {
        return bench.command(
                runs,
                "1g",
                Stream.concat(
                                Stream.of("describe", "--ontology", bench.file(GO), "--annotations", bench.file(HUMAN)),
                                Stream.of(flags))
                        .toArray());
    }

    private static Path python(Bench bench) throws IOException, InterruptedException {
        return bench.peers("goatools", "fastobo").resolve("python");
    }

    private static ExploreOptions upToFiveTerms(int minSupport) {
        ExploreOptions usual = ExploreOptions.DEFAULTS;
        return new ExploreOptions(
                minSupport,
                5,
                usual.alpha(),
                usual.correction(),
                usual.permutations(),
                usual.strata(),
                usual.keep(),
                usual.maxRules(),
                false,
                usual.seed());
    }
}
