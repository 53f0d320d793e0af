package org.biorules.knime.nodes.sequencereader;

import java.util.List;
import org.biorules.core.sequence.Features;
import org.biorules.core.sequence.Role;
import org.biorules.core.sequence.SequenceReader;
import org.biorules.core.sequence.Sequences;
import org.biorules.core.table.Table;
import org.biorules.knime.inputs.FeatureColumns;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNodeFactory;

public final class SequenceReaderNodeFactory extends DefaultNodeFactory {
    public SequenceReaderNodeFactory() {
        super(TableNode.of("Sequence Reader", NodeType.Source, SequenceReaderParameters.class)
                .summary("Reads DNA sequences from FASTA, FASTQ, GenBank or EMBL, as one set.")
                .description("""
                        <p>Reads a file, gzipped or not, and tells its format by its content. Letters become upper case and U
                        becomes T. A FASTA sequence is named by the first word of its header; sequences that share a name
                        are numbered. A protein or an empty sequence is an error.</p>
                        <p>To bring positive and negative sequences into one table, connect one reader to the next.</p>
                        """)
                .keywords("FASTA", "FASTQ", "GenBank", "EMBL", "DNA", "promoter")
                .optionalInput("Earlier sequences", "Another reader's sequences, which this file's are appended to.")
                .output(
                        "Sequences",
                        "One row a sequence: its name in <tt>sequence</tt>, its <tt>letters</tt> and its <tt>set</tt>.")
                .output("Features", "The features of this file, if it is GenBank or EMBL, for Sequence Markup.")
                .build(SequenceReaderNodeFactory::configure, SequenceReaderNodeFactory::execute));
    }

    private static List<Table> configure(SequenceReaderParameters parameters, Job job) {
        parameters.file.check();
        job.optional(0).ifPresent(earlier -> earlier.column(Sequences.LETTERS));
        return List.of(Sequences.LAYOUT.empty(), Features.LAYOUT.empty());
    }

    private static List<Table> execute(SequenceReaderParameters parameters, Job job) {
        SequenceReader.Result read = SequenceReader.read(
                parameters.file.text(),
                Role.valueOf(parameters.set.name()),
                parameters.featureNames.names(),
                job.run());
        Sequences all = job.optional(0)
                .map(earlier -> Sequences.join(List.of(Sequences.of(earlier, job.run()), read.sequences())))
                .orElse(read.sequences());
        return List.of(all.table(), FeatureColumns.offer(job, read.features()));
    }
}
