import { withPathAssignments } from '../../src/inject/keep-on-path.js'

const kept = script => withPathAssignments(script, 'PYTHONPATH=/hook:')

test.each([
  'PYTHONPATH=src pytest',
  'cd app && A=1 PYTHONPATH=. python eval.py',
  '# it\'s a comment\nexport PYTHONPATH="$PWD/src"\npytest',
  "echo 'a'; env PYTHONPATH=$(pwd) pytest",
])('the hook stays on the path of %j', script => {
  expect(kept(script)).toBe(script.replace('PYTHONPATH=', 'PYTHONPATH=/hook:'))
})

test.each([
  'echo "PYTHONPATH=src" >> "$GITHUB_ENV"',
  'echo PYTHONPATH=src >> .env',
  "printf 'a\nPYTHONPATH=src\n' > .env",
  'cat > .env <<EOF\nPYTHONPATH=src\nEOF',
  'echo \\\n  PYTHONPATH=src',
  'PYTHONPATH= pytest',
  'PYTHONPATH="" pytest',
  'PYTHONPATH=$MAYBE_EMPTY pytest',
  'PYTHONPATH=src:$PYTHONPATH pytest',
  'docker run -e PYTHONPATH=src app',
  'MYPYTHONPATH=src mypy',
])('%j is left as it is', script => {
  expect(kept(script)).toBe(script)
})
