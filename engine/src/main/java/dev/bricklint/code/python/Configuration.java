package dev.bricklint.code.python;

import dev.bricklint.value.Value;

/** The settings that the code runs under, noting whether it asks for any. */
public final class Configuration {
    private final Value settings;
    private boolean consulted;

    public Configuration(Value settings) {
        this.settings = settings;
    }

    public boolean wasConsulted() {
        return consulted;
    }

    Value get(String key) {
        consulted = true;
        return settings.get(key);
    }
}
