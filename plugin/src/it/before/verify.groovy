def log = new File(basedir, 'build.log').getText('UTF-8')
def sarif = new File(basedir, 'target/bricklint.sarif').getText('UTF-8')
def json = new File(basedir, 'target/bricklint.json').getText('UTF-8')

['driver-min-cores', 'spot-driver', 'missing-first-on-demand', 'auto-compact-on', 'shuffle-partitions', 'policy-mismatch'].each { rule ->
    assert log.readLines().any { it.startsWith("error[$rule]") }
    assert sarif =~ /"ruleId": ?"$rule"/
    assert json =~ /"rule": ?"$rule"/
}
assert log =~ /Failed to execute goal .* the check failed with \d+ errors/
assert !log.contains('::error')
