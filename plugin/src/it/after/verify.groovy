def json = new File(basedir, 'target/bricklint.json').getText('UTF-8')

assert json =~ /"pipelines": ?6/
assert json =~ /"errors": ?0/
