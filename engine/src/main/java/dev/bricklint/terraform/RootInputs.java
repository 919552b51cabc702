package dev.bricklint.terraform;

import dev.bricklint.hcl.Attribute;
import dev.bricklint.hcl.Body;
import dev.bricklint.text.Flaw;
import dev.bricklint.text.FlawException;
import dev.bricklint.text.Span;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that variable files, Terragrunt and the configuration give to a root. */
final class RootInputs implements Inputs {

    /** A variable file's content, or else its flaw. */
    private record Layer(
            Map<String, Attribute> attributes, @Nullable Flaw flaw) {}

    private final Run run;

    /** The strongest first. */
    private final Deque<Layer> layers = new ArrayDeque<>();

    RootInputs(Run run) {
        this.run = run;
        List<String> paths =
                VariableFiles.automatic(run.repository(), run.plan().root());
        paths.addAll(run.plan().variableFiles());
        for (String path : paths) {
            try {
                layers.push(new Layer(read(path), null));
            } catch (FlawException failure) {
                run.report(failure.flaw());
                layers.push(new Layer(Map.of(), failure.flaw()));
            }
        }
    }

    private Map<String, Attribute> read(String path) {
        Body file = TerraformFiles.parse(run.repository(), path);
        if (!file.blocks().isEmpty()) {
            throw FlawException.invalid(
                    file.blocks().get(0).header(), "a variable file cannot hold blocks; is an '=' missing?");
        }
        return file.attributes();
    }

    @Override
    public @Nullable Value given(String variable, Span at) {
        Obj configured = run.plan().variables();
        if (configured != null && configured.keys().contains(variable)) {
            return configured.get(variable);
        }
        for (Layer layer : layers) {
            if (layer.flaw != null) {
                return new Unknown(Run.unreadable(layer.flaw), Origin.of(at));
            }
            Attribute attribute = layer.attributes.get(variable);
            if (attribute != null) {
                return Variables.constant(attribute, run);
            }
        }
        // Terragrunt passes inputs through the environment, which any variable file beats.
        for (Terragrunt.Unit unit : run.plan().units()) {
            if (unit.maySet(variable)) {
                return new Unknown(Terragrunt.NOT_EVALUATED, Origin.of(at));
            }
        }
        return null;
    }

    @Override
    public List<Span> written(String variable) {
        List<Span> places = new ArrayList<>();
        Obj configured = run.plan().variables();
        if (configured != null && configured.keys().contains(variable)) {
            places.add(configured.get(variable).at());
        }
        for (Layer layer : layers) {
            Attribute attribute = layer.attributes.get(variable);
            if (attribute != null) {
                places.add(attribute.value().at());
            }
        }
        return places;
    }

    @Override
    public String remedy() {
        return "set it in a .tfvars file, or under deployments in bricklint.yml";
    }
}
