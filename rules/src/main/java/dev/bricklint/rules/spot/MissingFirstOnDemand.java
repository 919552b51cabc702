package dev.bricklint.rules.spot;

import dev.bricklint.model.Availability;
import dev.bricklint.model.Catalog;
import dev.bricklint.model.Cloud;
import dev.bricklint.model.Cluster;
import dev.bricklint.model.Job;
import dev.bricklint.model.Policy;
import dev.bricklint.model.Resource;
import dev.bricklint.price.Quote;
import dev.bricklint.result.Severity;
import dev.bricklint.rule.Check;
import dev.bricklint.rule.Draft;
import dev.bricklint.rule.Option;
import dev.bricklint.rule.Rule;
import dev.bricklint.rule.Undetermined;
import dev.bricklint.rules.common.Fixes;
import dev.bricklint.rules.common.Hardware;
import dev.bricklint.rules.common.Jobs;
import dev.bricklint.rules.common.Policies;
import dev.bricklint.rules.common.Scopes;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Value;
import java.math.BigDecimal;
import java.util.List;

/** On AWS, a job's or all-purpose cluster that does not say how many nodes are on demand gets none. */
public final class MissingFirstOnDemand extends Rule {
    private static final Option<Integer> MIN =
            Option.integer("min", 1, "How many nodes must be on demand, counting the driver first.");

    public MissingFirstOnDemand() {
        super("missing-first-on-demand", Severity.ERROR, "A spot cluster must keep its driver on demand.", MIN);
    }

    @Override
    public boolean appliesTo(Resource resource) {
        return Scopes.hasCluster(resource) || Scopes.isUnusedPolicy(resource);
    }

    @Override
    protected void checkCluster(Cluster cluster, Check check) {
        if (!check.all(
                () -> !check.isSet(cluster.driverPool()),
                () -> check.option(MIN) > 1 || check.cloud(cluster) == Cloud.AWS,
                () -> Hardware.availability(cluster, check).isSpot(),
                () -> fallsShort(cluster, check))) {
            return;
        }
        if (!check.isSet(cluster.declared())) {
            throw new Undetermined(Catalog.whyNotFound(check.known(cluster.declared())));
        }
        Cloud cloud = check.cloud(cluster);
        String attribute = cloud.attributes() + ".first_on_demand";
        String needed = String.valueOf(Math.max(needed(cluster, check), stated(cluster.firstOnDemand(cloud), check)));
        Quote quote = check.quote(cluster);
        Jobs.milderIfUnused(report(cluster, cloud, check), cluster, check)
                .help("set " + attribute + " = " + needed)
                .price(quote.differenceTo(quote.withFirstOnDemand(Long.parseLong(needed))))
                .defect("first_on_demand")
                .fix(Fixes.set(cluster, attribute, needed, false, false));
        if (!check.isSet(cluster.availability(cloud)) && !(cluster.declared("autoscale") instanceof Obj)) {
            // The size decides the severity, so an unknown one leaves the cluster not checked as well.
            check.known(cluster.maxWorkers());
        }
    }

    @Override
    protected void checkJob(Job job, Check check) {
        Jobs.requireClustersDeclared(job, check);
    }

    /** A cluster may still state what the policy leaves open, so that is only a warning. */
    @Override
    protected void checkPolicy(Policy policy, Check check) {
        Policies.ifUnused(policy)
                .ifPresent(cluster -> check.each(List.of(Cloud.values()), cloud -> {
                    String attribute = cloud.attributes() + ".first_on_demand";
                    Value availability = cluster.availability(cloud);
                    int min = check.option(MIN);
                    if ((min == 1 && cloud != Cloud.AWS)
                            || Hardware.stated(availability, check)
                                    .filter(Availability::isSpot)
                                    .isEmpty()
                            || check.isSet(cluster.driverPool())) {
                        return;
                    }
                    String help = "fix " + attribute + " = " + min;
                    if (!check.isSet(cluster.rule(attribute))) {
                        check.report(availability, check.subject() + " fixes spot, but has no rule on first_on_demand")
                                .help(help)
                                .atMost(Severity.WARNING);
                    } else if (min > 1
                            && check.isSet(cluster.fixed(attribute))
                            && stated(cluster.fixed(attribute), check) < min) {
                        check.report(cluster.fixed(attribute), check.subject() + " fixes first_on_demand below " + min)
                                .help(help)
                                .defect("first_on_demand");
                    }
                }));
    }

    private static boolean fallsShort(Cluster cluster, Check check) {
        Cloud cloud = check.cloud(cluster);
        long needed = needed(cluster, check);
        if (needed == 1) {
            return cloud == Cloud.AWS
                    && check.number(cluster.firstOnDemand(cloud)).isEmpty();
        }
        // A policy's fixed values are not documented to reach a pipeline, so this much is only trusted on the cluster.
        Value counted = cluster.workload().isPipeline() ? own(cluster, cloud) : cluster.firstOnDemand(cloud);
        return stated(counted, check) < needed;
    }

    private static long needed(Cluster cluster, Check check) {
        int min = check.option(MIN);
        return min == 1 ? 1 : Math.min(min, Math.max(0, Hardware.maxWorkers(cluster, check)) + 1);
    }

    private static long stated(Value count, Check check) {
        return check.number(count).orElse(BigDecimal.ZERO).longValue();
    }

    private static Value own(Cluster cluster, Cloud cloud) {
        return cluster.declared(cloud.attributes() + ".first_on_demand");
    }

    private static Draft report(Cluster cluster, Cloud cloud, Check check) {
        Value effective = cluster.firstOnDemand(cloud);
        long needed = needed(cluster, check);
        if (check.isSet(effective) && stated(effective, check) < needed) {
            return check.report(
                    effective,
                    check.subject() + " has first_on_demand = " + stated(effective, check) + "; it needs " + needed
                            + ", so that a worker outlives a spot reclaim");
        }
        if (check.isSet(effective)) {
            return check.reportMissing(check.subject() + " leaves first_on_demand to its policy, whose values may not"
                            + " reach a pipeline")
                    .related(effective.at(), "the policy sets it here")
                    .about("left to the policy");
        }
        boolean byDefault = !check.isSet(cluster.availability(cloud));
        boolean unconfirmed = byDefault && cluster.workload().isPipeline();
        String risk = cloud != Cloud.AWS
                ? "all its workers can run on spot"
                : unconfirmed ? "nothing keeps its driver off spot" : "its driver can run on spot";
        Draft draft = check.reportMissing(check.subject() + " does not set first_on_demand, so " + risk);
        if (byDefault) {
            draft.label("availability is not set either, and "
                            + (unconfirmed ? "may default to spot, as on other AWS clusters" : "AWS defaults to spot"))
                    .atMost(severityBySize(cluster, check));
        }
        return draft;
    }

    /** A single node that says nothing of spot is mostly a small job. The finding stands whatever the size. */
    private static Severity severityBySize(Cluster cluster, Check check) {
        try {
            return Hardware.isSingleNode(cluster, check) ? Severity.INFO : Severity.ERROR;
        } catch (Undetermined unknownSize) {
            return cluster.declared("autoscale") instanceof Obj ? Severity.ERROR : Severity.WARNING;
        }
    }
}
