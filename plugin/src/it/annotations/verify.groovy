def lines = new File(basedir, 'build.log').readLines('UTF-8')

assert lines.count { it =~ /^::error file=[^,]*main.tf,line=3,/ } == 1
assert lines.any { it.startsWith('error[driver-min-cores]') }
assert new File(basedir, 'summary.md').getText('UTF-8').contains('driver-min-cores')
