package org.biorules.core.sequence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import org.biorules.core.run.BadInputException;
import org.biorules.core.run.Provenance;
import org.biorules.core.run.Run;
import org.biorules.core.run.Words;
import org.biorules.core.table.Cells;
import org.biorules.core.table.Layout;
import org.biorules.core.table.Origin;
import org.biorules.core.table.Table;

/**
 * Features or marks, and their table form.
 *
 * @param origin names the line or row of each
 */
public record Features(List<Feature> all, Origin origin, Provenance provenance) {
    public static final String KIND = "features";
    public static final String NAME = "name";
    public static final String START = "start";
    public static final String END = "end";
    public static final String STRAND = "strand";
    public static final String SCORE = "score";

    /** The most features in one file, and the most marks in one analysis. */
    public static final int MAX_FEATURES = 10_000_000;

    public static final Features NONE = new Features(List.of(), Origin.named("The marks"), Provenance.NONE);

    public static final Layout<Feature> LAYOUT = Layout.<Feature>of()
            .text(Sequences.SEQUENCE, Feature::sequence)
            .text(NAME, Feature::name)
            .integer(START, Feature::start)
            .integer(END, Feature::end)
            .text(STRAND, feature -> String.valueOf(feature.strand()))
            .number(SCORE, Feature::score);

    /** Needs the columns {@code sequence}, {@code name}, {@code start} and {@code end}. */
    public static Features of(Table table, Run run) {
        var sequences = table.texts(Sequences.SEQUENCE);
        var names = table.texts(NAME);
        var starts = table.texts(START);
        var ends = table.texts(END);
        var strands = table.optionalTexts(STRAND);
        var scores = table.optionalTexts(SCORE);
        var features = new ArrayList<Feature>(table.size());
        for (int i = 0; i < table.size(); i++) {
            run.check();
            int row = i;
            Function<String, BadInputException> error = cause -> table.origin().error(row, cause);
            features.add(Feature.checked(
                    sequences.get(row).strip(),
                    names.get(row).strip(),
                    Feature.position(starts.get(row), error),
                    Feature.position(ends.get(row), error),
                    strands.get(row).strip(),
                    Cells.number(scores.get(row)).orElse(Double.NaN),
                    error));
        }
        return new Features(features, table.origin(), table.provenance());
    }

    /** Whether {@link #of} gives the same features from their table. It drops white space around a name. */
    public boolean survivesTable() {
        return all.stream().allMatch(feature -> isBare(feature.sequence()) && isBare(feature.name()));
    }

    private static boolean isBare(String name) {
        return !name.isEmpty() && name.equals(name.strip());
    }

    public Table table() {
        return LAYOUT.table(all, provenance);
    }

    /**
     * The features of each sequence, in the sequences' order. A name is matched as it is, or else in any letter case.
     *
     * @param unknown gets the sequence's name of each feature that is on none of them
     */
    public List<List<Feature>> on(List<Sequence> sequences, Consumer<String> unknown) {
        var exact = new HashMap<String, Integer>();
        var folded = new HashMap<String, Integer>();
        var placed = new ArrayList<List<Feature>>();
        for (Sequence sequence : sequences) {
            exact.put(sequence.name(), placed.size());
            folded.merge(sequence.name().toLowerCase(Locale.ROOT), placed.size(), (a, b) -> -1);
            placed.add(new ArrayList<>());
        }
        for (int i = 0; i < all.size(); i++) {
            Feature feature = all.get(i);
            Integer known = exact.get(feature.sequence());
            int place = known != null
                    ? known
                    : folded.getOrDefault(feature.sequence().toLowerCase(Locale.ROOT), -1);
            if (place < 0) {
                if (exact.containsKey(feature.sequence() + Sequences.REPEAT + 2)) {
                    throw origin.error(
                            i,
                            "several sequences are named " + Words.quote(feature.sequence())
                                    + ", so the feature cannot be placed. Give each sequence a name of its own.");
                }
                unknown.accept(feature.sequence());
                continue;
            }
            Sequence sequence = sequences.get(place);
            if (feature.end() > sequence.length()) {
                throw origin.error(
                        i,
                        "the feature " + Words.quote(feature.name()) + " ends at letter " + feature.end()
                                + ", beyond the end of " + Words.quote(sequence.name()) + ", which has "
                                + Words.count(sequence.length(), "letter")
                                + ". Positions must count from the start of the sequence, not of its chromosome.");
            }
            placed.get(place).add(known != null ? feature : feature.at(sequence.name(), feature.start()));
        }
        return placed;
    }
}
