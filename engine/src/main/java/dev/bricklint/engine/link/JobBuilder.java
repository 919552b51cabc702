package dev.bricklint.engine.link;

import dev.bricklint.model.Cluster;
import dev.bricklint.model.Code;
import dev.bricklint.model.Job;
import dev.bricklint.model.Links;
import dev.bricklint.model.Workload;
import dev.bricklint.reader.Declaration;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Alternative;
import dev.bricklint.value.Bool;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds a job: each of its clusters, with the source of the tasks that run there. */
final class JobBuilder {
    private final LinkedDeclaration entry;
    private final Links links;
    private final CodeLinker linker;
    private final ResourceIndex index;
    private final Value continuous;
    private final List<Cluster> clusters = new ArrayList<>();

    JobBuilder(LinkedDeclaration entry, Links links, CodeLinker linker, ResourceIndex index) {
        this.entry = entry;
        this.links = links;
        this.linker = linker;
        this.index = index;
        this.continuous = continuous(entry);
    }

    /** Terraform's {@code always_running} is the older way to keep a job running. */
    static Value continuous(LinkedDeclaration job) {
        Obj settings = job.settings();
        return settings.get("continuous")
                .map(block -> block instanceof Obj
                        ? new Bool(true, block.origin())
                        : settings.get("always_running").or(() -> new Bool(false, block.origin())));
    }

    /** The tasks, with each for-each task replaced by the task that it repeats. */
    static List<Value> tasks(LinkedDeclaration job) {
        List<Value> tasks = new ArrayList<>();
        for (Value task : ListSetting.of(job.settings().get("tasks")).all()) {
            Value repeated = task.get("for_each_task", "task");
            tasks.add(repeated instanceof Absent || task instanceof Unknown ? task : repeated);
        }
        return tasks;
    }

    /** The path of the notebook or Python file that a task starts. */
    static Value scriptPath(Value task) {
        return task.get("notebook_task", "notebook_path").or(() -> task.get("spark_python_task", "python_file"));
    }

    Job build() {
        Obj settings = entry.settings();
        List<Value> tasks = tasks(entry);
        Map<String, List<Value>> tasksByCluster = new HashMap<>();
        for (Value task : tasks) {
            tasksByCluster
                    .computeIfAbsent(key(task, "job_cluster_key"), absent -> new ArrayList<>())
                    .add(task);
        }
        Unknown moreTasks = ListSetting.of(settings.get("tasks")).more();
        List<Value> allTasks = new ArrayList<>(tasks);
        if (moreTasks != null) {
            allTasks.add(moreTasks);
        }
        ListSetting shared = ListSetting.of(settings.get("job_clusters"));
        for (Value item : shared.all()) {
            String key = key(item, "job_cluster_key");
            List<Value> users = tasksByCluster.getOrDefault(key, List.of());
            boolean starts = !users.isEmpty() || Job.starts(key, allTasks);
            add(key, item.get("new_cluster"), users, starts ? continuous : new Bool(false, continuous.origin()));
        }
        for (Value task : tasks) {
            add(key(task, "task_key"), task.get("new_cluster"), List.of(task), continuous);
        }
        add("", settings.get("new_cluster"), List.of(settings), continuous);
        Unknown more = shared.more() != null ? shared.more() : moreTasks;
        if (more != null) {
            add("", more, List.of(), continuous);
        }
        List<Value> serverless = new ArrayList<>(tasksByCluster.getOrDefault("", List.of()));
        serverless.removeIf(task -> !(task.get("new_cluster") instanceof Absent));
        List<Value> onExisting = new ArrayList<>(serverless);
        onExisting.add(settings);
        onExisting.removeIf(task -> !runsOnExistingCluster(task));
        serverless.removeIf(JobBuilder::runsOnExistingCluster);
        return new Job(
                entry.identity(),
                settings,
                continuous,
                List.copyOf(allTasks),
                List.copyOf(clusters),
                existingClusters(onExisting),
                workload(serverless, new Absent(settings.origin()), continuous));
    }

    private static boolean runsOnExistingCluster(Value task) {
        return task.get("new_cluster") instanceof Absent
                && task.get("job_cluster_key") instanceof Absent
                && !(Ids.orAbsent(task.get("existing_cluster_id")) instanceof Absent);
    }

    /**
     * The all-purpose clusters that the tasks name. They have no label, and all those outside the repository count as
     * one.
     */
    private List<Cluster> existingClusters(List<Value> tasks) {
        Map<LinkedDeclaration, List<Value>> tasksByCluster = new LinkedHashMap<>();
        List<Value> tasksOutside = new ArrayList<>();
        Unknown outside = null;
        for (Value task : tasks) {
            Value id = task.get("existing_cluster_id");
            Value unresolved = index.follow(Declaration.Kind.CLUSTER, id, entry, cluster -> {
                tasksByCluster
                        .computeIfAbsent(cluster, absent -> new ArrayList<>())
                        .add(task);
                return new Absent(id.origin());
            });
            Unknown why = ListSetting.of(unresolved).more();
            if (why != null) {
                tasksOutside.add(task);
                outside = outside == null ? new Unknown(why.reason(), why.origin()) : outside;
            }
        }
        List<Cluster> existing = new ArrayList<>();
        tasksByCluster.forEach((cluster, itsTasks) -> {
            Value sparkConf = cluster.settings().get("spark_conf");
            existing.add(ToolRewrites.allPurpose(
                    cluster, workload(itsTasks, sparkConf, continuous), index.linksFrom(cluster)));
        });
        if (outside != null) {
            Absent none = new Absent(outside.origin());
            existing.add(new Cluster("", outside, outside, none, workload(tasksOutside, outside, continuous), links));
        }
        return existing;
    }

    private static String key(Value item, String name) {
        Value key = item.get(name);
        return key.isSensitive() ? "" : key.asText().orElse("");
    }

    private void add(String label, Value written, List<Value> tasks, Value isContinuous) {
        Value present = whenPresent(written);
        if (present instanceof Absent) {
            return;
        }
        Value sent = ToolRewrites.apply(
                present, Workload.Kind.JOB, entry.deployment().format());
        clusters.add(new Cluster(
                label,
                sent,
                present,
                ToolRewrites.added(sent, entry.deployment().format()),
                workload(tasks, sent.get("spark_conf"), isContinuous),
                links));
    }

    private Workload workload(List<Value> tasks, Value sparkConf, Value isContinuous) {
        // What a batch job's source sets bears on no rule, and job notebooks are many.
        boolean matters = continuous.asBoolean().orElse(true) && !tasks.isEmpty();
        Code code = matters ? linker.ofTasks(entry, tasks, sparkConf) : Code.NONE;
        return new Workload(
                Workload.Kind.JOB,
                isContinuous,
                new Absent(Origin.of(entry.identity().at())),
                List.of(),
                code);
    }

    /** A cluster that may not exist is checked as if it did. */
    private static Value whenPresent(Value cluster) {
        if (!(cluster instanceof Unknown choice && choice.isChoice())) {
            return cluster;
        }
        List<Alternative> present = new ArrayList<>();
        for (Alternative alternative : choice.alternatives()) {
            Value value = whenPresent(alternative.value());
            if (!(value instanceof Absent)) {
                present.add(alternative.withValue(value));
            }
        }
        if (present.isEmpty()) {
            return new Absent(cluster.origin());
        }
        return present.size() == 1
                ? present.get(0).value()
                : Unknown.choice(choice.reason(), present, Origin.of(choice.at()));
    }
}
