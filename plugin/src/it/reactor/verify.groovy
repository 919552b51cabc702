def log = new File(basedir, 'build.log').getText('UTF-8')
def builds = log.split('Scanning for projects').tail()

assert builds.collect { it.count('error[driver-min-cores]') } == [1, 1, 1]
assert builds.collect { it.count('bricklint has already run') } == [2, 1, 0]
assert builds.collect { it.count('Failed to execute goal') } == [0, 2, 1]
assert new File(basedir, 'target/bricklint.json').exists()
assert !new File(basedir, 'worker/target').exists()
