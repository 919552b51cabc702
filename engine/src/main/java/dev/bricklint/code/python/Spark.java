package dev.bricklint.code.python;

import dev.bricklint.code.python.PyValue.External;
import dev.bricklint.code.python.PyValue.Mapping;
import dev.bricklint.code.sql.SqlReader;
import dev.bricklint.text.Flaw;
import dev.bricklint.text.FlawException;
import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Ref;
import dev.bricklint.value.Str;
import dev.bricklint.value.Target;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The Spark session: its settings, its temporary views and the SQL that is handed to it. */
final class Spark {
    static final External SESSION = new External("<spark>");
    static final External BUILDER = new External("<spark>.builder");

    private final Run run;
    private final Dict conf;
    private final Map<String, Map<String, Choice>> answers = new HashMap<>();
    private final Map<String, DataFrame> views = new HashMap<>();

    Spark(Run run) {
        this.run = run;
        this.conf = new Dict(run.branches);
    }

    static boolean owns(External external) {
        return external.name().startsWith(SESSION.name());
    }

    Obj sessionConf(Span file) {
        return run.export.object(new Mapping(conf, Origin.of(file)));
    }

    void addView(PyValue name, DataFrame frame) {
        if (name instanceof Known known) {
            views.put(known.text().toLowerCase(Locale.ROOT), frame);
        }
    }

    boolean isStreamingView(String name) {
        DataFrame view = views.get(name);
        return view != null && view.isStream;
    }

    /** The result; missing when the method is not modelled. */
    PyValue call(External callee, Call call) {
        String name = callee.name().substring(SESSION.name().length());
        Span at = call.at();
        return switch (name) {
            case ".conf.get" -> run.branches.each(call.argument(0, "key"), key -> get(key, call));
            case ".conf.set", ".setConf" -> set(call);
            case ".conf.unset" -> {
                run.containers.remove(conf, call.argument(0, "key"), at);
                yield Known.none(at);
            }
            case ".builder.config" -> {
                if (call.argument(0, "key") != PyValue.MISSING) {
                    set(call);
                }
                run.containers.putAll(conf, call.argument(-1, "map"), at);
                yield BUILDER;
            }
            case ".builder.getOrCreate", ".builder.create", ".newSession", ".getActiveSession" -> SESSION;
            case ".sql" -> run.branches.each(call.argument(0, "sqlQuery"), text -> sql(text, call));
            case ".table" -> {
                String table =
                        Objects.requireNonNullElse(call.argument(0, "tableName").string(), "");
                yield views.getOrDefault(table.toLowerCase(Locale.ROOT), DataFrame.batch());
            }
            case ".range", ".createDataFrame" -> DataFrame.batch();
            default -> name.startsWith(".builder.") ? BUILDER : PyValue.MISSING;
        };
    }

    /** A key that is not known adds an unknown rest, but casts no doubt on what the code says outright. */
    private PyValue set(Call call) {
        PyValue key = call.argument(0, "key");
        List<Dict.Entry> earlier = key instanceof Known || key instanceof Choice ? List.of() : conf.entries();
        run.budget.spend(earlier.size(), call.at());
        run.containers.put(conf, key, call.argument(1, "value"), call.at());
        for (Dict.Entry entry : earlier) {
            if (entry.key() instanceof Known known) {
                conf.put(known, entry.value());
            }
        }
        return Known.none(call.at());
    }

    private PyValue get(PyValue key, Call call) {
        if (!(key instanceof Known name)) {
            return Opaque.from(key, call.at());
        }
        return Choice.or(conf.listed(name.key()), configured(name.text(), call));
    }

    private PyValue configured(String key, Call call) {
        Value given = run.configuration.get(key);
        PyValue fallback = call.argument(1, "default");
        String text = given.asText().orElse(null);
        if (text != null && !given.isSensitive()) {
            return new Known(new Str(text, given.origin()).via(call.at(), key));
        }
        // Spark has defaults of its own for its own keys.
        if (given instanceof Absent && fallback != PyValue.MISSING && !fallback.isNone() && !key.startsWith("spark.")) {
            return fallback;
        }
        Value otherwise = run.export.value(fallback, call.at());
        Ref reference = new Ref(new Target.Setting(key, otherwise), Origin.of(call.at()));
        return new Opaque(
                reference,
                Opaque.Provenance.PLAIN,
                answers.computeIfAbsent(key + "=" + otherwise.asText(), unasked -> new HashMap<>()));
    }

    private PyValue sql(PyValue text, Call call) {
        Value code = run.export.value(text, call.at());
        boolean isReadable = code instanceof Str || (code instanceof Unknown unknown && unknown.makeup() != null);
        if (!isReadable) {
            return unreadable(Opaque.from(text, call.at()));
        }
        for (Value part : Strings.parts(code)) {
            run.budget.spendOnText(part.asText().orElse("").length(), call.at());
        }
        List<DataFrame> inputs = new ArrayList<>();
        try {
            return apply(new SqlReader(run.facts, name -> readsStream(name, call, inputs)).read(code), inputs);
        } catch (FlawException malformed) {
            if (malformed.flaw().kind() == Flaw.Kind.LIMIT) {
                throw malformed;
            }
            return unreadable(Opaque.because("the SQL in a Python string does not parse", call.at()));
        }
    }

    private DataFrame unreadable(Opaque cause) {
        if (run.pipelines.isInQuery()) {
            run.outside.gap("a table's SQL comes from there", cause);
        }
        return DataFrame.batch();
    }

    /** A name in SQL may be a temporary view or, in braces, a DataFrame given as a keyword. */
    private boolean readsStream(String name, Call call, List<DataFrame> inputs) {
        PyValue input = name.startsWith("{") && name.endsWith("}")
                ? call.keywords().dict().listed(name.substring(1, name.length() - 1))
                : views.get(name);
        return input instanceof DataFrame frame && frame.isStream && inputs.add(frame);
    }

    private DataFrame apply(SqlReader.Outcome outcome, List<DataFrame> inputs) {
        for (Map.Entry<String, Value> setting : outcome.settings().entrySet()) {
            Value value = setting.getValue();
            Known key = Known.of(setting.getKey(), value.at());
            if (value instanceof Absent) {
                conf.remove(key);
            } else {
                conf.put(key, value instanceof Str ? new Known(value) : Opaque.of(value, Opaque.Provenance.PLAIN));
            }
        }
        return run.frames.derive(outcome.isStream(), inputs, outcome.reads(), outcome.usages());
    }
}
