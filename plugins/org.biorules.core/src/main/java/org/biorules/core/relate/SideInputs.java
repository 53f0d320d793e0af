package org.biorules.core.relate;

import org.biorules.core.ontology.Ontology;
import org.biorules.core.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * The annotations and terms of one or two sides.
 *
 * @param rightAnnotations when absent, the left-hand ones serve both sides, and likewise {@code rightOntology}
 * @param idMap for sides that name their objects differently
 */
public record SideInputs(
        AnnotationStream annotations,
        @Nullable Ontology ontology,
        @Nullable AnnotationStream rightAnnotations,
        @Nullable Ontology rightOntology,
        @Nullable Table idMap) {}
