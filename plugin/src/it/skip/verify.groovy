def log = new File(basedir, 'build.log').getText('UTF-8')

assert log.contains('bricklint is skipped')
assert !new File(basedir, 'target').exists()
