def log = new File(basedir, 'build.log').getText('UTF-8')

assert log.count('error[driver-min-cores]') == 1
assert log.contains('bricklint:inspect')
assert new File(basedir, 'bricklint-baseline.json').exists()
assert new File(basedir, 'target/bricklint.sarif').exists()
