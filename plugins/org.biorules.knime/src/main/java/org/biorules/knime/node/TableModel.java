package org.biorules.knime.node;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.biorules.core.run.BadInputException;
import org.biorules.core.run.CancelledException;
import org.biorules.core.run.Notice;
import org.biorules.core.run.Progress;
import org.biorules.core.run.Run;
import org.biorules.core.table.Table;
import org.biorules.knime.settings.BaseParameters;
import org.biorules.knime.table.Forms;
import org.biorules.knime.table.FromKnime;
import org.biorules.knime.table.ToKnime;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.KNIMEException;
import org.knime.core.node.NodeLogger;
import org.knime.node.DefaultModel;

/** Runs a node's two bodies for KNIME: converts the tables, and turns notices and bad input into KNIME's messages. */
record TableModel<P extends BaseParameters>(
        Class<P> type, List<Port> ports, TableNode.Body<P> columns, TableNode.Body<P> body) {

    /** KNIME's default log drops all but errors from loggers outside its own packages. Each line names its node. */
    private static final NodeLogger LOG = NodeLogger.getLogger(DefaultModel.class);

    void configure(DefaultModel.ConfigureInput in, DefaultModel.ConfigureOutput out) throws InvalidSettingsException {
        P parameters = type.cast(in.getParameters());
        try {
            var job = new Job(
                    inputs(in.getInTableSpecs(), FromKnime::columns), new Run(parameters.threadCount(), Progress.NONE));
            List<Table> tables = columns.apply(parameters, job);
            for (int port = 0; port < tables.size(); port++) {
                if (!tables.get(port).equals(Job.UNKNOWN)) {
                    out.setOutSpec(port, ToKnime.spec(tables.get(port), parameters.listForm()));
                }
            }
            message(job.warnings(List.of())).ifPresent(out::setWarningMessage);
        } catch (BadInputException e) {
            throw plain(new InvalidSettingsException(e.getMessage()));
        }
    }

    void execute(DefaultModel.ExecuteInput in, DefaultModel.ExecuteOutput out)
            throws CanceledExecutionException, KNIMEException {
        P parameters = type.cast(in.getParameters());
        ExecutionContext context = in.getExecutionContext();
        try {
            long start = System.nanoTime();
            var run = new Run(parameters.threadCount(), new MonitorProgress(context));
            var job = new Job(inputs(in.getInTables(), (table, name) -> FromKnime.table(table, name, run)), run);
            long loaded = System.nanoTime();
            List<Table> tables = body.apply(parameters, job);
            long read = loaded + job.buildingNanos();
            long computed = System.nanoTime();
            job.notices(tables, Notice.Level.NOTE).forEach(LOG::info);
            Optional<String> warning = message(job.warnings(tables));
            if (warning.isPresent() && parameters.failsOnWarnings()) {
                throw plain(new KNIMEException(warning.get() + "\nThis node is set to fail on warnings."));
            }
            for (int port = 0; port < tables.size(); port++) {
                Table table = tables.get(port);
                BufferedDataTable written = ToKnime.table(table, parameters.listForm(), context, run);
                job.offered(table).ifPresent(form -> Forms.keep(written, table, form));
                out.setOutData(port, written);
            }
            job.page().ifPresent(html -> out.setInternalData(PageView.store(html, context, run)));
            warning.ifPresent(out::setWarningMessage);
            LOG.info("Rows in " + rows(job.tables()) + ", out " + rows(tables) + ". Milliseconds to read "
                    + millis(start, read) + ", compute " + millis(read, computed) + ", write "
                    + millis(computed, System.nanoTime()) + ".");
        } catch (CancelledException e) {
            throw new CanceledExecutionException();
        } catch (BadInputException e) {
            // Cancelling interrupts the thread, which a file's reader reports as a fault of the file.
            context.checkCanceled();
            throw plain(new KNIMEException(e.getMessage()));
        }
    }

    private <T> List<Optional<Table>> inputs(@Nullable T[] given, BiFunction<T, String, Table> convert) {
        List<Port> declared =
                ports.stream().filter(port -> port.kind() != Port.Kind.OUTPUT).toList();
        var tables = new ArrayList<Optional<Table>>();
        for (int i = 0; i < given.length; i++) {
            Port port = declared.get(Math.min(i, declared.size() - 1));
            String name = "Input " + (i + 1) + " (" + port.name() + ")";
            tables.add(Optional.ofNullable(given[i]).map(table -> convert.apply(table, name)));
        }
        return tables;
    }

    private static long rows(List<Table> tables) {
        return tables.stream().mapToLong(Table::size).sum();
    }

    private static long millis(long from, long to) {
        return TimeUnit.NANOSECONDS.toMillis(to - from);
    }

    /** KNIME logs the stack trace of every error, which for bad input would only bury the message. */
    private static <E extends Exception> E plain(E error) {
        error.setStackTrace(new StackTraceElement[0]);
        return error;
    }

    private static Optional<String> message(List<String> warnings) {
        return warnings.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", warnings));
    }
}
