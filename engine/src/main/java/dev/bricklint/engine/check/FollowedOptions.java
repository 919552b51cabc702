package dev.bricklint.engine.check;

import dev.bricklint.engine.filter.git.IgnoredFiles;
import dev.bricklint.model.Identity;
import dev.bricklint.reader.DeploymentReader.Candidate;
import dev.bricklint.reader.Environments;
import dev.bricklint.reader.Ledger;
import dev.bricklint.reader.Selection;
import dev.bricklint.reader.files.Lazy;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.rule.Option;
import dev.bricklint.rule.Rule;
import dev.bricklint.rule.RuleSettings;
import dev.bricklint.terraform.TerraformReader;
import dev.bricklint.terraform.TerraformValues;
import dev.bricklint.value.Num;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Gives each {@link Option#followed} option the value that it has for a resource. */
final class FollowedOptions {
    private final List<Candidate> deployments;
    private final Repository repository;
    private final Selection selection;
    private final Lazy<List<Candidate>> everyRoot = new Lazy<>();
    private final Map<String, Optional<Value>> found = new ConcurrentHashMap<>();

    FollowedOptions(List<Candidate> deployments, Repository repository, Selection selection) {
        this.deployments = deployments;
        this.repository = repository;
        this.selection = selection;
    }

    RuleSettings resolve(Rule rule, RuleSettings settings, Identity resource) {
        RuleSettings resolved = settings;
        for (Option<?> option : rule.options()) {
            Object written = option.type() == Value.class ? settings.options().get(option.name()) : null;
            if (written != null) {
                Map<String, Object> options = new HashMap<>(resolved.options());
                Origin here = Origin.of(resource.outermost());
                options.put(
                        option.name(),
                        written instanceof Integer number
                                ? new Num(number, here)
                                : follow(written.toString(), resource));
                resolved = new RuleSettings(settings.severity(), options, settings.decisions());
            }
        }
        return resolved;
    }

    private Value follow(String address, Identity resource) {
        Origin here = Origin.of(resource.outermost());
        Value value = found.computeIfAbsent(
                        resource.deployment() + "\n" + address, key -> find(address, resource.deployment()))
                .orElseGet(() -> new Unknown(
                        new Reason(
                                address + " is in no Terraform root of this environment, or is in several",
                                "correct the address in bricklint.yml, or check a directory that holds its root"),
                        here));
        if (!value.at().path().isEmpty()) {
            return value;
        }
        // What has no place in a file came from the address itself, as with a misspelt argument.
        return new Unknown(
                new Reason(address + " is not set", "set it, or correct the address in bricklint.yml"), here);
    }

    /** The roots without compute are looked for only when needed, and what is guessed about them is not reported. */
    private Optional<Value> find(String address, String own) {
        return nearest(address, own, deployments)
                .or(() -> nearest(
                        address,
                        own,
                        everyRoot.get(() -> TerraformReader.everyRoot(
                                repository, selection, new Ledger(repository, IgnoredFiles.of(repository))))));
    }

    /** The resource's own root if that has the address, or else the one whose name is most like its deployment's. */
    private static Optional<Value> nearest(String address, String own, List<Candidate> roots) {
        SortedMap<Integer, List<Candidate>> closestFirst = new TreeMap<>(Comparator.reverseOrder());
        for (Candidate other : roots) {
            if (!Environments.differ(own, other.name())) {
                int affinity = own.equals(other.name()) ? Integer.MAX_VALUE : Environments.affinity(own, other.name());
                closestFirst
                        .computeIfAbsent(affinity, absent -> new ArrayList<>())
                        .add(other);
            }
        }
        for (List<Candidate> equallyClose : closestFirst.values()) {
            List<Value> values = new ArrayList<>();
            equallyClose.forEach(other -> TerraformValues.read(other, address).ifPresent(values::add));
            if (!values.isEmpty()) {
                return values.size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
            }
        }
        return Optional.empty();
    }
}
