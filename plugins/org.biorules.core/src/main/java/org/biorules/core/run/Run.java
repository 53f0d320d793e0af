package org.biorules.core.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** The surroundings of a step: its threads and its progress. Neither may change a result. */
public record Run(int threads, Progress progress) {
    public static final String THREADS_HELP = "How many threads to use. The result is the same for any number.";
    public static final int MAX_THREADS = 1024;

    public Run {
        Settings.between("threads", threads, 1, MAX_THREADS);
    }

    /** Every processor, and no progress shown. */
    public static Run quiet() {
        return new Run(processors(), Progress.NONE);
    }

    public static int processors() {
        return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /** Throws if the user has cancelled. Long loops call this at least every few milliseconds of work. */
    public void check() {
        if (progress.cancelled()) {
            throw new CancelledException();
        }
    }

    /** Announces a stage of unknown length. */
    public void stage(String stage) {
        check();
        progress.report(stage, 0, 0);
    }

    /** Runs tasks 0 to {@code tasks - 1} on the threads, started in that order. */
    public void parallel(String stage, int tasks, IntConsumer task) {
        parallel(stage, tasks, () -> task, IntConsumer::accept);
    }

    /**
     * Runs tasks 0 to {@code tasks - 1} on the threads, each thread with a state of its own, and returns those states.
     * When tasks fail, no more are started and the failure of the earliest is thrown.
     */
    public <S> List<S> parallel(String stage, int tasks, Supplier<S> newState, ObjIntConsumer<S> task) {
        stage(stage);
        return new Workers<>(this, stage, tasks, task).run(newState);
    }

    /** Visits items 0 to {@code items - 1} on the threads, so many to a task. */
    public void each(String stage, int items, int perTask, IntConsumer visit) {
        each(stage, items, perTask, () -> visit, IntConsumer::accept);
    }

    /** The same, each thread with a state of its own; returns those states. */
    public <S> List<S> each(String stage, int items, int perTask, Supplier<S> newState, ObjIntConsumer<S> visit) {
        return parallel(stage, Math.ceilDiv(items, perTask), newState, (state, task) -> {
            int first = task * perTask;
            for (int i = first, end = first + Math.min(perTask, items - first); i < end; i++) {
                visit.accept(state, i);
            }
        });
    }

    /** Computes two things side by side. */
    public <A, B> Both<A, B> both(String stage, Supplier<A> first, Supplier<B> second) {
        var a = new ArrayList<A>(1);
        var b = new ArrayList<B>(1);
        parallel(stage, 2, i -> {
            if (i == 0) {
                a.add(first.get());
            } else {
                b.add(second.get());
            }
        });
        return new Both<>(a.getFirst(), b.getFirst());
    }

    /** The results of {@link #both}. */
    public record Both<A, B>(A first, B second) {}
}
