package dev.bricklint.reader;

import dev.bricklint.model.Cloud;
import dev.bricklint.model.WorkspaceCloud;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.text.InputError;
import dev.bricklint.text.Span;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A Terraform root with one set of variable files, a bundle with one target, or an exported file. One with no
 * declarations, gaps or input errors is dropped.
 *
 * @param name the directory ({@code .} for the scanned one), then {@code :target} or {@code :file}
 * @param directory relative to the scanned directory, empty for that one
 * @param cloud what the providers or the workspace host say, if they agree
 * @param regions the region that it states for each cloud, as written
 * @param productionMode whether a bundle target has {@code mode: production}
 * @param relevant whether it is about Databricks compute at all, which it can be with no instance of any resource
 * @param uploads files that the deployment copies into the workspace
 * @param gaps what may declare compute but cannot be read
 * @param filesRead files whose content went into values, such as by {@code file()}
 * @param secrets where the values of sensitive variables are written, needed or not, so that excerpts can hide them
 */
public record Deployment(
        String name,
        String directory,
        Format format,
        @Nullable WorkspaceCloud cloud,
        Map<Cloud, String> regions,
        boolean productionMode,
        boolean relevant,
        List<Declaration> declarations,
        List<Upload> uploads,
        List<Gap> gaps,
        List<InputError> inputErrors,
        Set<String> filesRead,
        SecretIndex secrets) {

    /** This deployment once all its resources are known, and perhaps some regions. */
    public Deployment resolvedAs(List<Declaration> all, Map<Cloud, String> moreRegions) {
        Map<Cloud, String> allRegions = new HashMap<>(regions);
        allRegions.putAll(moreRegions);
        return new Deployment(
                name,
                directory,
                format,
                cloud,
                allRegions,
                productionMode,
                true,
                all,
                uploads,
                List.of(),
                inputErrors,
                filesRead,
                secrets);
    }

    public Deployment withSecrets(SecretIndex index) {
        return new Deployment(
                name,
                directory,
                format,
                cloud,
                regions,
                productionMode,
                relevant,
                declarations,
                uploads,
                gaps,
                inputErrors,
                filesRead,
                index);
    }

    /** The tool that deploys. Each rewrites a few settings on the way. */
    public enum Format {
        TERRAFORM,
        BUNDLE,
        EXPORTED,
        SPARK_PIPELINE
    }

    /** A local file or directory, relative to the scanned directory, and its path in the workspace. */
    public record Upload(String localPath, Value workspacePath) {}

    /** Something that may declare compute, such as a remote module, and why it cannot be read. */
    public record Gap(String address, Span at, Reason reason) {}
}
