package dev.bricklint.engine.price;

import dev.bricklint.model.AllPurposeCluster;
import dev.bricklint.model.Cloud;
import dev.bricklint.model.Cluster;
import dev.bricklint.model.Job;
import dev.bricklint.model.Pipeline;
import dev.bricklint.model.Pool;
import dev.bricklint.model.Resource;
import dev.bricklint.price.Amount;
import dev.bricklint.price.Cost;
import dev.bricklint.price.Need;
import dev.bricklint.price.Pricing;
import dev.bricklint.price.Role;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Prices one resource: which of its clusters count, and for how many hours. */
public final class ResourcePricing implements Pricing {
    /** Tasks that run on compute which is priced elsewhere, or on none. */
    private static final List<String> NOT_SERVERLESS = List.of(
            "job_cluster_key",
            "new_cluster",
            "existing_cluster_id",
            "pipeline_task",
            "run_job_task",
            "condition_task",
            "sql_task",
            "dashboard_task",
            "power_bi_task");

    private final Resource resource;
    private final Pricer pricer;

    ResourcePricing(Resource resource, Pricer pricer) {
        this.resource = resource;
        this.pricer = pricer;
    }

    public Resource resource() {
        return resource;
    }

    @Override
    public ClusterQuote quote(Cluster cluster, UnaryOperator<Value> chosen) {
        return new ClusterQuote(this, cluster, new SettingReader(chosen), false);
    }

    @Override
    public Cost cost(UnaryOperator<Value> chosen) {
        return itemize(chosen, UnaryOperator.identity()).cost();
    }

    /** The cost with the figures and assumptions behind it, for a report. */
    ResourceCost estimate() {
        return itemize(UnaryOperator.identity(), ClusterQuote::estimate);
    }

    private ResourceCost itemize(UnaryOperator<Value> chosen, UnaryOperator<ClusterQuote> assume) {
        SettingReader read = new SettingReader(chosen);
        List<ClusterCost> clusters = new ArrayList<>();
        Map<String, String> uncounted = new LinkedHashMap<>();
        boolean serverless = false;
        try {
            if (resource instanceof Pool pool) {
                clusters.add(idleNodes(pool, read));
            } else if (resource instanceof Pipeline pipeline && read.isTrue(pipeline.serverless(), "serverless")) {
                serverless = true;
            } else if (resource instanceof Pipeline && resource.clusters().size() > 1) {
                throw new UnpricedException("it is not known which of its clusters the pipeline gets", "");
            } else {
                serverless = resource instanceof Job job && hasServerlessTask(job);
                for (Cluster cluster : resource.clusters()) {
                    if (!(resource instanceof Job job) || job.starts(cluster)) {
                        String label = resource.clusters().size() > 1 ? cluster.label() : "";
                        clusters.add(assume.apply(quote(cluster, chosen)).cost(label));
                    } else {
                        uncounted.put(cluster.label(), "no task runs on it, so it never starts");
                    }
                }
                if (resource instanceof Pipeline pipeline
                        && !pipeline.maintenance().isEmpty()) {
                    uncounted.put(Pipeline.MAINTENANCE, "a maintenance cluster runs only when Databricks starts it");
                }
            }
        } catch (UnpricedException unpriced) {
            clusters.add(new ClusterCost.Unpriced("", null, unpriced.reason()));
        }
        return new ResourceCost(resource, clusters, uncounted, summarize(clusters, serverless, hours(read)));
    }

    private Cost summarize(List<ClusterCost> clusters, boolean serverless, @Nullable BigDecimal hours) {
        Amount sum = null;
        String basis = "";
        List<Unknown> unpriced = new ArrayList<>();
        for (ClusterCost cluster : clusters) {
            if (cluster instanceof ClusterCost.Priced priced) {
                sum = sum == null ? priced.hourly() : sum.plus(priced.hourly());
                basis = priced.prices().basis();
            } else {
                Reason reason = ((ClusterCost.Unpriced) cluster).reason();
                unpriced.add(new Unknown(reason, Origin.of(resource.identity().outermost())));
            }
        }
        return new Cost(sum, hours, unpriced, serverless, basis);
    }

    /** The nodes that clusters take from a pool are priced with those clusters. */
    private ClusterCost idleNodes(Pool pool, SettingReader read) {
        Value settings = pool.settings();
        String type = read.nodeType(settings.get("node_type_id"));
        Cloud cloud = pool.catalog()
                .cloudOf(type)
                .orElseThrow(() -> new UnpricedException("nothing says which cloud " + type + " belongs to", ""));
        long idle = read.count(settings.get("min_idle_instances"), "min_idle_instances");
        PriceList prices = prices(cloud, settings.get(cloud.attributes(), "zone_id"));
        List<Charge> charges = new ArrayList<>();
        if (idle > 0) {
            boolean spot = ClusterQuote.isSpotPool(settings, cloud, read);
            charges.add(new Charge("idle node", type, idle, idle, prices.idleNode(type, spot)));
        }
        return new ClusterCost.Priced("", prices, null, false, charges, List.of());
    }

    private static boolean hasServerlessTask(Job job) {
        for (Value task : job.tasks()) {
            boolean serverless = task.get("notebook_task", "warehouse_id") instanceof Absent;
            for (String key : NOT_SERVERLESS) {
                serverless &= task.get(key) instanceof Absent;
            }
            if (serverless) {
                return true;
            }
        }
        return false;
    }

    /** None when it is not known how long the resource runs in a month. */
    private @Nullable BigDecimal hours(SettingReader read) {
        BigDecimal configured = pricer.settings(resource.identity()).hours();
        try {
            if (resource instanceof Pool || isContinuous(read)) {
                return Cost.HOURS_IN_MONTH;
            }
            return configured == null && neverTerminates(read) ? Cost.HOURS_IN_MONTH : configured;
        } catch (UnpricedException unknown) {
            return null;
        }
    }

    private boolean isContinuous(SettingReader read) {
        if (resource instanceof Job job) {
            Value pause = job.settings().get("continuous", "pause_status");
            return read.isTrue(job.continuous(), "continuous")
                    && !read.text(pause).orElse("").equalsIgnoreCase("PAUSED");
        }
        return resource instanceof Pipeline pipeline
                && read.isTrue(pipeline.workload().continuous(), "continuous");
    }

    private boolean neverTerminates(SettingReader read) {
        return resource instanceof AllPurposeCluster alone
                && read.text(alone.cluster().setting("autotermination_minutes"))
                        .orElse("")
                        .equals("0");
    }

    PriceList prices(Cloud cloud, Value zone) {
        return pricer.prices(resource.identity(), cloud, zone);
    }

    List<Need> ruleNeeds(Cluster cluster, Role role) {
        return pricer.rules().needs(resource, this, cluster, role);
    }

    @Nullable
    BigDecimal hours() {
        return hours(new SettingReader(UnaryOperator.identity()));
    }

    /** A change per hour in words: per month where the hours are known. Empty when it rounds to nothing. */
    String inWords(Amount hourlyChange, PriceList prices) {
        BigDecimal hours = hours();
        int places = hours == null ? Amount.HOURLY : Amount.MONTHLY;
        Amount change = (hours == null ? hourlyChange : hourlyChange.times(hours)).rounded(places);
        String period = hours == null ? " an hour" : " a month";
        String basis = " at " + prices.basis();
        if (change.isZero()) {
            return "";
        }
        if (change.min().signum() * change.max().signum() < 0) {
            return "changes the cost by about " + change.signed(places) + period + basis;
        }
        BigDecimal one = change.min().abs();
        BigDecimal other = change.max().abs();
        String size = new Amount(one.min(other), one.max(other)).text(places);
        return change.min().add(change.max()).signum() > 0
                ? "costs about " + size + period + " more" + basis
                : "saves about " + size + period + basis;
    }
}
