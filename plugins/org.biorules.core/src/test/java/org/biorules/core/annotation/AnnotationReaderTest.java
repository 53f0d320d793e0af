package org.biorules.core.annotation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.biorules.core.annotation.AnnotationReader.Options;
import org.biorules.core.run.Notice;
import org.biorules.core.run.Run;
import org.biorules.core.table.TextFile;
import org.biorules.core.table.Tsv;
import org.biorules.core.testing.Data;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnnotationReaderTest {
    @Test
    void aTermWithABarStaysOneTermInTheTableAndInItsFile() {
        Annotations sets = AnnotationReader.read(
                TextFile.of("sets.gmt", "DNA|RNA repair\tna\tTP53\tATM\ngrowth\tna\tEGFR\n"),
                AnnotationReader.Options.DEFAULTS,
                Run.quiet());
        assertThat(AnnotationTable.annotations(AnnotationTable.table(sets)).terms())
                .containsExactly("DNA|RNA repair", "growth");
        assertThat(read(Tsv.text(AnnotationTable.table(sets))).terms()).isEqualTo(sets.terms());
    }

    private static final String GAF = """
            !gaf-version: 2.2
            !date-generated: 2024-01-17
            DB~P1~TP53~enables~GO:0000001~PMID:1~IDA~~F~"p53, 5" end~p53|LFS1~protein~taxon:9606~20240101~DB
            DB~P1~TP53~NOT|enables~GO:0000002~PMID:1~IEA~~?~name~~protein~taxon:9606|taxon:11676~bad date~DB~

            DB~P2~NOTCH1~~GO:0000001~~ND~~~"open~~~taxon:9606~~~~
            """.replace('~', '\t');
    private static final List<String> STANDARD =
            List.of("P1 GO:0000001 IDA", "P1 NOT GO:0000002 IEA", "P2 GO:0000001 ND");
    private static final String GENE2GO = """
            #tax_id~GeneID~GO_ID~Evidence~Qualifier~GO_term~PubMed~Category
            3702~814629~GO:0005634~ISM~located_in~nucleus~-~Component
            9606~7157~GO:0000001~IDA~enables~a~1|2~Function
            9606~7157~GO:0000002~IEA~NOT enables~b~-~Function
            """.replace('~', '\t');

    private static Annotations read(String name, String text, Options options) {
        return AnnotationReader.read(TextFile.of(name, text), options, Run.quiet());
    }

    private static Annotations read(String text) {
        return read("a", text, Options.DEFAULTS);
    }

    private static List<String> rows(Annotations annotations) {
        var rows = new ArrayList<String>();
        annotations.forEach((gene, term, evidence, negated) ->
                rows.add((gene.id() + (negated ? " NOT " : " ") + term + " " + evidence).strip()));
        return rows;
    }

    @Test
    void gafIsReadWithQuotesAsTextAndOnlyTheColumnsInUseChecked() {
        Annotations read = read(GAF);
        assertThat(rows(read)).isEqualTo(STANDARD);
        assertThat(read.genes().getFirst()).isEqualTo(new Gene("P1", "TP53", List.of("p53", "LFS1"), "9606"));
        assertThat(read.provenance().notices()).isEmpty();
        assertThat(read.provenance().steps().getFirst().sources().getFirst().release())
                .isEqualTo("2024-01-17");
    }

    @Test
    void gafNeedsNoVersionLineAndMayComeFromASpreadsheet() {
        String rows = GAF.substring(GAF.indexOf("DB")).replace("\"", "");
        assertThat(rows(read(rows.replaceAll("[^\t\n]+", "\"$0\"")))).isEqualTo(STANDARD);
        assertThat(rows(read(rows))).isEqualTo(STANDARD);
        assertThat(rows(read("!gaf-version: 2.2;;\n" + rows.replace('\t', ';'))))
                .isEqualTo(STANDARD);
        assertThat(rows(read(
                        "DB\tID\tSymbol\tQualifier\tGO ID\tRef\tEvidence\tWith\tAspect\tName\tSynonym\tType\tTaxon\n"
                                + rows)))
                .isEqualTo(STANDARD);
    }

    @Test
    void aDamagedGafRowIsNamed() {
        assertThatThrownBy(() -> read(GAF.replace("p53, ", "p53\t")))
                .hasMessageStartingWith("a, line 3: 'protein' in column 13");
        assertThatThrownBy(() -> read(GAF + "DB\tP2\tNOTCH1\t\tGO:0000001\t\tID"))
                .hasMessageStartingWith("a, line 7: a GAF row has 15 columns");
        assertThatThrownBy(() -> read(GAF.replace("GO:0000002", "")))
                .hasMessage("a, line 4: the term in column 5 is empty.");
        assertThatThrownBy(() -> read(GAF.replace("P2", "")))
                .hasMessage("a, line 6: the gene's id in column 2 is empty.");
    }

    @Test
    void gpadGivesTheIdsAndEvidenceCodesOfGaf() {
        assertThat(rows(read("""
                !gpa-version: 1.1
                DB~P1~enables~GO:0000001~PMID:1~ECO:0000314~~~20240101~DB~~
                DB~P1~NOT|enables~GO:0000002~PMID:1~ECO:0000256~~~20240101~DB~~
                DB~P2~enables~GO:0000001~PMID:1~ECO:0000307~~~20240101~DB~~
                """.replace('~', '\t')))).isEqualTo(STANDARD);
        assertThat(rows(read("""
                !gpad-version: 2.0
                DB:P1~~RO:0002327~GO:0000001~PMID:1~ECO:0000314~~~2024-01-01~DB~~
                DB:P1~NOT~RO:0002327~GO:0000002~PMID:1~ECO:0007669~~~2024-01-01~DB~~
                DB:P2~~RO:0002327~GO:0000001~PMID:1~ECO:0000307~~~2024-01-01~DB~~
                """.replace('~', '\t')))).isEqualTo(STANDARD);
    }

    @Test
    void gene2goNeedsASpecies() {
        assertThat(rows(read("a", GENE2GO, new Options("", "", "taxon:9606"))))
                .containsExactly("7157 GO:0000001 IDA", "7157 NOT GO:0000002 IEA");
        assertThat(read("a", GENE2GO, new Options("", "", "all")).size()).isEqualTo(3);
        assertThatThrownBy(() -> read(GENE2GO)).hasMessageContainingAll("line 3", "'3702', '9606'", "taxon");
        assertThatThrownBy(() -> read("a", GENE2GO, new Options("", "", "human")))
                .hasMessageContaining("no row is of taxon 'human'");
    }

    @Test
    void aGafOfSeveralSpeciesGivesAWarning() {
        assertThat(read(GAF.replace("\t\t\ttaxon:9606", "\t\t\ttaxon:10090"))
                        .provenance()
                        .notices()
                        .getFirst()
                        .text())
                .contains("mixes several species ('9606', '10090')");
    }

    @Test
    void gmtIsKnownByItsNameOrItsShape() {
        List<String> expected = List.of("A Glycine, serine", "B Glycine, serine", "A two");
        assertThat(rows(read(
                        "a.GMT.gz", "Glycine, serine\t\tA,1.0\tB\t\nempty\tna\ntwo\tabout two\tA\n", Options.DEFAULTS)))
                .isEqualTo(expected);
        assertThat(rows(read("Glycine, serine\tna\tA\tB\ntwo\thttp://x\tA\n"))).isEqualTo(expected);
        assertThat(read("a.gmt", "one\tA\tB\tC\ntwo\tB\tA\n", Options.DEFAULTS)
                        .provenance()
                        .notices()
                        .getFirst()
                        .text())
                .contains("seems to hold genes");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gene\tterm\n001\tGO:0000001\n001\tGO:0000002\nB\tGO:0000001\n",
                "001\tGO:0000001, GO:0000002\nB\tGO:0000001\n",
                "001\tGO:0000001;GO:0000002\nB\tGO:0000001\nC\t-\n",
                "001,GO:0000001;GO:0000002\r\nB,GO:0000001\r\n",
                "001;GO:0000001;GO:0000002\nB;GO:0000001\n",
                "001 GO:0000001;GO:0000002\nB GO:0000001\n",
                "001\tGO:0000001\tGO:0000002\nB\tGO:0000001\n",
                "GO:0000001\t001\nGO:0000002\t001\nGO:0000001\tB\n",
                "Locus;Things\n001;GO:0000001|GO:0000002\nB;GO:0000001\n",
                "\"\",\"GO.ID\",\"Term\",\"gene_id\"\n\"1\",\"GO:0000001\",\"a\",\"001\"\n\"2\",\"GO:0000002\",\"b\",\"001\"\n\"3\",\"GO:0000001\",\"a\",\"B\"\n",
                "Entry\tLength\tGene Ontology (GO)\n001\t5\tcell [GO:0000001]; cell wall [GO:0000002]\nB\t7\tcell [GO:0000001]\n",
                "id\tBP\tMF\n001\tP:GO:0000001\tF:GO:0000002\nB\tP:GO:0000001\tNA\n",
                "## emapper\n#query\tseed\teggNOG_OGs\tGOs\tKEGG_ko\n001\ts\tCOG1@1|root\tGO:0000001,GO:0000002\tko:K1\nB\ts\t-\tGO:0000001\t-\n## 2 queries\n",
                "!version\n001 > GO:a ; GO:0000001\n001 name > GO:b ; GO:0000002\nB > GO:a ; GO:0000001\n"
            })
    void tablesOfGenesAndTermsAreRead(String text) {
        assertThat(rows(read(text))).containsExactly("001 GO:0000001", "001 GO:0000002", "B GO:0000001");
    }

    @Test
    void namesAreTermsToo() {
        List<String> expected = List.of("A Glycine, serine and threonine", "A t(9;22)", "B x", "B y");
        String body = "A\tGlycine, serine and threonine; t(9;22)\nB\tx,y\n";
        assertThat(rows(read(body))).isEqualTo(expected);
        assertThat(rows(read("Gene\tPathway\n" + body))).isEqualTo(expected);
    }

    @Test
    void aSampleSheetGivesATermForEachValue() {
        String sheet = "SampleID,Condition,Sex,Dose,Relapse\nS1,sx,F,0.5,TRUE\nS2,asx,NA,1.5,FALSE\n";
        assertThat(rows(read(sheet)))
                .containsExactly(
                        "S1 Condition=sx", "S1 Sex=F", "S1 Relapse=TRUE", "S2 Condition=asx", "S2 Relapse=FALSE");
        assertThat(rows(read("a", sheet, new Options("", "condition", "")))).containsExactly("S1 sx", "S2 asx");
        assertThat(rows(read("a", sheet, new Options("1", "Relapse", ""))))
                .containsExactly("S1 Relapse=TRUE", "S2 Relapse=FALSE");
        assertThat(rows(read("a", sheet, new Options("", "Sex,Dose", ""))))
                .containsExactly("S1 Sex=F", "S1 Dose=0.5", "S2 Dose=1.5");
        assertThatThrownBy(() -> read("a", sheet, new Options("", "Conditon", "")))
                .hasMessageContaining("The nearest: 'Condition'");
    }

    @Test
    void theTableOfAnnotationsReadsBack() {
        Annotations first = read(GAF);
        Annotations again = read(Tsv.text(AnnotationTable.table(first)));
        assertThat(rows(again)).isEqualTo(STANDARD);
        assertThat(again.genes()).isEqualTo(first.genes());
    }

    @Test
    void lostRowsAreCounted() {
        assertThat(read("gene\tterm\nA\tx\nB\t\n\ty\n").provenance().notices())
                .extracting(Notice::text)
                .containsExactly(
                        "Rows of a without a term, left out: 1 ('B').",
                        "Rows of a without a gene, left out: 1 ('line 4').");
    }

    @Test
    void otherFilesAreRefused() {
        assertThatThrownBy(() -> read("format-version: 1.2\n")).hasMessageContaining("looks like an ontology");
        assertThatThrownBy(() -> read("TP53\nEGFR\n")).hasMessageContaining("it has one column");
        assertThatThrownBy(() -> read("gene,name,t1,t2\nA,a,0.1,0.2\n")).hasMessageContaining("term-column");
        assertThatThrownBy(() -> read("!gaf-version: 2.2\n")).hasMessageContaining("holds no annotation");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            formats/mgi.gaf | 105 | 14 | 0
            formats/test-qualifiers.gaf | 8 | 6 | 3
            formats/test-qualifiers-2.2.gaf | 9 | 6 | 2
            formats/truncated-pombase.gaf | 370 | 282 | 0
            formats/mgi.test.gpad | 231 | 30 | 0
            formats/truncated-pombase.gpad | 1984 | 753 | 0
            formats/eggnog7.emapper.annotations | 1338 | 18 | 0
            formats/older.emapper.annotations | 62 | 1 | 0
            formats/topgo-geneid2go.map | 892 | 100 | 0
            formats/interproscan.tsv | 3 | 1 | 0
            yeast/sgd-2003.gaf.gz | 27710 | 6905 | 33
            yeast/lee2002-p005.gmt | 8658 | 3747 | 0
            yeast/go_slim_mapping.tab.gz | 41189 | 7014 | 0
            gene-lists/h.all.v7.0.symbols.gmt | 7322 | 4384 | 0
            gene-lists/goatools-association.tsv.gz | 200398 | 34284 | 0
            cross-ontology/human-ec.tsv | 2443 | 2229 | 0
            cross-ontology/ec2go.gz | 5347 | 4232 | 0
            """)
    void publishedSamplesAreRead(String name, int rows, int genes, int negated) {
        Annotations read =
                AnnotationReader.read(TextFile.of(Data.external("test-only/" + name)), Options.DEFAULTS, Run.quiet());
        assertThat(read.size()).isEqualTo(rows);
        assertThat(read.genes()).hasSize(genes);
        assertThat(IntStream.range(0, rows).filter(read::negated).count()).isEqualTo(negated);
    }
}
