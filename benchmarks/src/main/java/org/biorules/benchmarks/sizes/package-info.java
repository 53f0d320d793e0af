/** The workloads of every command and node at three sizes. */
@NullMarked
package org.biorules.benchmarks.sizes;

import org.jspecify.annotations.NullMarked;
