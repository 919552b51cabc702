package dev.bricklint.rules.spot;

import dev.bricklint.model.Availability;
import dev.bricklint.model.Cloud;
import dev.bricklint.model.Cluster;
import dev.bricklint.model.Job;
import dev.bricklint.model.Policy;
import dev.bricklint.model.Pool;
import dev.bricklint.model.Resource;
import dev.bricklint.price.Quote;
import dev.bricklint.result.Severity;
import dev.bricklint.rule.Check;
import dev.bricklint.rule.Rule;
import dev.bricklint.rule.Undetermined;
import dev.bricklint.rules.common.Fixes;
import dev.bricklint.rules.common.Hardware;
import dev.bricklint.rules.common.Jobs;
import dev.bricklint.rules.common.Policies;
import dev.bricklint.rules.common.Scopes;
import dev.bricklint.value.Value;
import java.util.Optional;

/** Losing the driver stops everything on the cluster. */
public final class SpotDriver extends Rule {
    public SpotDriver() {
        super("spot-driver", Severity.ERROR, "A driver must not run on spot.");
    }

    @Override
    public boolean appliesTo(Resource resource) {
        return Scopes.hasCluster(resource) || Scopes.isUnusedPolicy(resource);
    }

    @Override
    protected void checkCluster(Cluster cluster, Check check) {
        if (check.isSet(cluster.driverPool())) {
            checkDriverPool(cluster, Severity.ERROR, check);
        } else {
            checkFirstOnDemand(cluster, Severity.ERROR, check);
        }
    }

    @Override
    protected void checkJob(Job job, Check check) {
        Jobs.requireClustersDeclared(job, check);
    }

    /** What the policy leaves a cluster to choose is only a warning. */
    @Override
    protected void checkPolicy(Policy policy, Check check) {
        Policies.ifUnused(policy).ifPresent(cluster -> {
            if (check.isSet(cluster.driverPool())) {
                String rule = Policies.ruleType(cluster, "driver_instance_pool_id", check);
                boolean certain = rule.equals("fixed") || rule.equals("forbidden");
                if (certain || rule.isEmpty()) {
                    checkDriverPool(cluster, certain ? Severity.ERROR : Severity.WARNING, check);
                }
            } else {
                String rule = Policies.ruleType(cluster, "aws_attributes.availability", check);
                checkFirstOnDemand(
                        cluster, rule.isEmpty() || rule.equals("fixed") ? Severity.ERROR : Severity.WARNING, check);
            }
        });
    }

    private static void checkFirstOnDemand(Cluster cluster, Severity worst, Check check) {
        for (Cloud cloud : Cloud.values()) {
            Value count = cluster.firstOnDemand(cloud);
            check.isolated(() -> {
                if (check.all(
                        () -> check.number(count)
                                .filter(number -> number.signum() <= 0)
                                .isPresent(),
                        () -> check.cloud(cluster) == cloud,
                        () -> Hardware.stated(cluster.availability(cloud), check)
                                .orElse(Availability.defaultOn(cloud))
                                .isSpot())) {
                    // Sources disagree on Azure's and GCP's drivers, and a pipeline's default is not documented.
                    boolean confirmed = cloud == Cloud.AWS
                            && (!cluster.workload().isPipeline() || check.isSet(cluster.availability(cloud)));
                    Quote quote = check.quote(cluster);
                    Jobs.milderIfUnused(
                                    check.report(count, message(confirmed ? "runs" : "may run", check)), cluster, check)
                            .label("no node is on demand, not even the driver")
                            .help("set first_on_demand = 1")
                            .price(quote.differenceTo(quote.withFirstOnDemand(1)))
                            .defect("first_on_demand")
                            .atMost(cloud == Cloud.AWS ? worst : Severity.WARNING)
                            .fix(Fixes.set(cluster, cloud.attributes() + ".first_on_demand", "1", false, false));
                }
            });
        }
    }

    private static void checkDriverPool(Cluster cluster, Severity worst, Check check) {
        Value availability = Pool.availability(cluster.driverPool());
        Optional<Availability> stated = Hardware.stated(availability, check);
        if (stated.isEmpty() && check.cloud(cluster) == Cloud.AWS) {
            throw new Undetermined(
                    "the driver's pool does not say whether it is spot",
                    "set aws_attributes.availability on the pool",
                    cluster.driverPool().at());
        }
        if (stated.filter(Availability::isSpot).isPresent()) {
            Jobs.milderIfUnused(check.report(availability, message("runs", check)), cluster, check)
                    .label("the driver comes from this spot pool")
                    .help("set driver_instance_pool_id to an on-demand pool; first_on_demand does not apply to pools")
                    .defect("pool " + availability.at())
                    .atMost(worst);
        }
    }

    private static String message(String verb, Check check) {
        String driver = check.resource() instanceof Policy ? "a driver under " : "the driver of ";
        return driver + check.subject() + " " + verb + " on spot; one reclaim stops the whole cluster";
    }
}
