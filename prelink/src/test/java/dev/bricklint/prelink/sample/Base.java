package dev.bricklint.prelink.sample;

class Base {
    String name() {
        return "base";
    }
}
