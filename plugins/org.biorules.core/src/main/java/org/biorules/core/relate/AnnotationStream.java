package org.biorules.core.relate;

import org.biorules.core.annotation.AnnotationReader;
import org.biorules.core.annotation.AnnotationSink;
import org.biorules.core.annotation.AnnotationTable;
import org.biorules.core.annotation.Annotations;
import org.biorules.core.run.Provenance;
import org.biorules.core.run.Run;
import org.biorules.core.table.Table;
import org.biorules.core.table.TextFile;

/** Annotations that can be gone through once, row by row. */
@FunctionalInterface
public interface AnnotationStream {
    /** Hands over every annotation, and returns their provenance. */
    Provenance to(AnnotationSink sink);

    static AnnotationStream of(TextFile file, AnnotationReader.Options options, Run run) {
        return sink -> AnnotationReader.stream(file, options, run, sink);
    }

    static AnnotationStream of(Annotations annotations) {
        return sink -> {
            annotations.forEach(sink);
            return annotations.provenance();
        };
    }

    static AnnotationStream of(Table table) {
        return sink -> {
            AnnotationTable.stream(table, sink);
            return table.provenance();
        };
    }
}
