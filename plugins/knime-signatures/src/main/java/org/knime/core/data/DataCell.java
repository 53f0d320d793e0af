package org.knime.core.data;

public abstract class DataCell implements DataValue {
    public native boolean isMissing();

    @Override
    public final native boolean equals(Object other);

    @Override
    public native int hashCode();

    @Override
    public abstract String toString();
}
