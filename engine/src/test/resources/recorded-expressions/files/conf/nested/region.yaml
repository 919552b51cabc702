region: north
