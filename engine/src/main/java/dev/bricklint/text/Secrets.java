package dev.bricklint.text;

import java.util.List;
import java.util.Locale;

/** Tells what looks like a credential, by its key or by its text. Errs towards hiding. */
public final class Secrets {
    /** What is printed in place of a sensitive value. */
    public static final String MASK = "(sensitive)";

    private static final List<String> KEY_PARTS = List.of(
            "secret",
            "password",
            "passwd",
            "passphrase",
            "token",
            "credential",
            "apikey",
            "accesskey",
            "accountkey",
            "privatekey",
            "connectionstring",
            "jaas",
            "webhook",
            "authorization",
            "userinfo");
    private static final List<String> LAST_WORDS = List.of("key", "pwd", "pass", "pat", "sas", "auth", "dsn");
    private static final List<String> TEXT_PARTS = List.of(
            "password=",
            "passwd=",
            "pwd=",
            "secret=",
            "token=",
            "key=",
            "sig=",
            "private key",
            "bearer ",
            "hooks.slack.com/");
    private static final List<String> TOKEN_PREFIXES =
            List.of("dapi", "AKIA", "ASIA", "ghp_", "github_pat_", "xox", "eyJ");
    private static final int SHORTEST_TOKEN = 20;

    private Secrets() {}

    public static boolean isSecretKey(String key) {
        String lower = key.toLowerCase(Locale.ROOT);
        String spaced = lower.replace('_', '.').replace('-', '.');
        return containsAny(spaced.replace(".", ""), KEY_PARTS)
                || LAST_WORDS.contains(spaced.substring(spaced.lastIndexOf('.') + 1));
    }

    public static boolean isSecretText(String text) {
        if (text.length() >= SHORTEST_TOKEN && text.indexOf(' ') < 0) {
            for (String prefix : TOKEN_PREFIXES) {
                if (text.startsWith(prefix)) {
                    return true;
                }
            }
        }
        return containsAny(text.toLowerCase(Locale.ROOT), TEXT_PARTS) || hasUrlCredentials(text);
    }

    private static boolean hasUrlCredentials(String text) {
        int scheme = text.indexOf("://");
        int at = scheme < 0 ? -1 : text.indexOf('@', scheme);
        return at > 0 && text.lastIndexOf(':', at) > scheme;
    }

    private static boolean containsAny(String text, List<String> parts) {
        for (String part : parts) {
            if (text.contains(part)) {
                return true;
            }
        }
        return false;
    }
}
