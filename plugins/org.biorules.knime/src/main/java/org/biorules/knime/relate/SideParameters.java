package org.biorules.knime.relate;

import java.util.List;
import java.util.Optional;
import org.biorules.core.annotation.Annotations;
import org.biorules.core.annotation.TermFilter;
import org.biorules.core.relate.AnnotationStream;
import org.biorules.core.relate.SideInputs;
import org.biorules.core.relate.SideOptions;
import org.biorules.core.relate.Sides;
import org.biorules.core.run.Provenance;
import org.biorules.core.table.Table;
import org.biorules.knime.inputs.AnnotationColumns;
import org.biorules.knime.inputs.RightColumns;
import org.biorules.knime.inputs.TermColumns;
import org.biorules.knime.node.Job;
import org.biorules.knime.node.TableNode;
import org.biorules.knime.settings.BaseParameters;
import org.biorules.knime.settings.ThreadParameters;
import org.biorules.knime.settings.Typed;
import org.biorules.knime.table.Forms;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Before;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.layout.Section;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.widget.text.TextInputWidget;

/** The settings of every node that counts over the annotations and terms of one or two sides. */
@LoadDefaultsForAbsentFields
public abstract class SideParameters extends ThreadParameters {
    /** How many inputs {@link #ports} adds. */
    public static final int PORTS = 5;

    /** For the description of a node that takes rules. */
    public static final String SAME_SIDES =
            "<p>Connect the annotations and terms that the rules were made with. Aspects that"
                    + " you leave empty are those of the rules.</p>";

    @Section(title = "Sides")
    @Before(Rules.class)
    public interface TwoSides {}

    @Section(title = "Rules")
    @Before(Output.class)
    public interface Rules {}

    @Section(title = "Output")
    @Before(InputColumns.class)
    public interface Output {}

    @Widget(title = "Aspect", description = SideOptions.ASPECT_HELP)
    @TextInputWidget(placeholder = "All, or for example MF")
    @Layout(TwoSides.class)
    String aspect = "";

    @Widget(title = "Right aspect", description = SideOptions.RIGHT_ASPECT_HELP)
    @TextInputWidget(placeholder = "The same, or for example BP")
    @Layout(TwoSides.class)
    String rightAspect = "";

    @Widget(title = "Right side has no ontology", description = SideOptions.RIGHT_FLAT_HELP, advanced = true)
    @Layout(TwoSides.class)
    boolean rightFlat = SideOptions.DEFAULTS.rightFlat();

    @Widget(title = "Exclude evidence", description = TermFilter.EXCLUDE_HELP, advanced = true)
    @Layout(TwoSides.class)
    String excludeEvidence = TermFilter.EXCLUDE_DEFAULT;

    @Widget(
            title = "Propagate",
            description = "Gives an object the ancestors of its terms too. Without this, no term has a parent rule.",
            advanced = true)
    @Layout(TwoSides.class)
    boolean propagate = SideOptions.DEFAULTS.propagate();

    @Layout(InputColumns.class)
    AnnotationColumns annotations = new AnnotationColumns();

    @Layout(InputColumns.class)
    TermColumns terms = new TermColumns();

    @Layout(InputColumns.class)
    RightColumns right = new RightColumns();

    /** Adds the inputs of both sides. */
    public static <P extends BaseParameters> TableNode<P> ports(TableNode<P> node) {
        return node.input("Annotations", AnnotationColumns.PORT + " They give the if terms.")
                .optionalInput("Terms", TermColumns.PORT + " Without it, the terms are unrelated.")
                .optionalInput(
                        "Right annotations",
                        "The annotations that give the then terms. Without them, the first serve both sides.")
                .optionalInput(
                        "Right terms", "The ontology of the then terms. Without it, the first serves both sides.")
                .optionalInput(
                        "Id map", "Rows of ids of one object, for sides whose ids, symbols and synonyms do not match.");
    }

    /** The tables at the inputs of the sides, which start at {@code first}, under the engine's column names. */
    private List<Optional<Table>> tables(Job job, int first) {
        return List.of(
                Optional.of(annotations.table(job, job.table(first))),
                terms.table(job, first + 1),
                right.annotations(job, first + 2),
                right.terms(job, first + 3),
                job.optional(first + 4));
    }

    /** Fails, or warns, where a column cannot be found. */
    public void check(Job job, int first) {
        tables(job, first);
    }

    /** {@code rules} is the provenance of the rules that are to be counted, if any. */
    public Sides sides(Job job, int first, Provenance rules) {
        List<Optional<Table>> tables = tables(job, first);
        var inputs = new SideInputs(
                stream(tables.get(0).orElseThrow()),
                TermColumns.ontology(job, tables.get(1)),
                tables.get(2).map(SideParameters::stream).orElse(null),
                TermColumns.ontology(job, tables.get(3)),
                tables.get(4).orElse(null));
        var options = new SideOptions(aspect, rightAspect, rightFlat, Typed.commaSeparated(excludeEvidence), propagate);
        return Sides.of(inputs, options, rules, job.run());
    }

    private static AnnotationStream stream(Table annotations) {
        return Forms.find(annotations, Annotations.class)
                .map(AnnotationStream::of)
                .orElseGet(() -> AnnotationStream.of(annotations));
    }
}
