def log = new File(basedir, 'build.log').getText('UTF-8')

assert log.contains('error[no-gpu-nodes]: cluster "etl" uses GPU nodes')
assert log.contains('main.tf:3:18')
assert log.contains('the check failed with 1 error')
