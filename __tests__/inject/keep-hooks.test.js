import { displacementsOf } from '../../src/inject/displacements.js'
import { keptInEnvironment, keptInScript } from '../../src/inject/keep-hooks.js'

const PREFIXES = { PYTHONPATH: '/hook:', NODE_OPTIONS: '--require=/hook ' }
const kept = script => keptInScript(script, 'sh', PREFIXES)

test.each([
  'PYTHONPATH=src pytest',
  'PYTHONPATH=~/src pytest',
  'cd app && A="1 2" PYTHONPATH=. python eval.py',
  '# it\'s a comment\nexport PYTHONPATH="$PWD/src"\npytest',
  "echo 'a'; env PYTHONPATH=$(pwd) pytest",
  'cat > a <<EOF\nit\'s\nEOF\nif true; then CI=1 \\\n  NODE_OPTIONS="--a --b" jest; fi',
  'timeout 9m env NODE_OPTIONS=$FLAGS PYTHONPATH=src jest',
])('the hook stays in %j', script => {
  expect(kept(script)).toBe(
    script.replace('PYTHONPATH=', "$&'/hook':").replace('NODE_OPTIONS=', "$&'--require=/hook '"),
  )
})

test('and in PowerShell', () =>
  expect(keptInScript('$env:NODE_OPTIONS = "--a"; jest', 'pwsh', PREFIXES)).toBe(
    `$env:NODE_OPTIONS = '--require=/hook ' + "--a"; jest`,
  ))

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
  'docker run app env NODE_OPTIONS=--a jest',
  'MYPYTHONPATH=src mypy',
  'NODE_OPTIONS="$NODE_OPTIONS --a" jest',
  'NODE_OPTIONS=--permission node a.js',
  'NODE_OPTIONS=--a; env B=$NODE_OPTIONS jest',
  'constructor=1 jest',
  'export PYTHONPATH=src; pytest --cov="$PYTHONPATH"',
  'VARIABLES=(\n  PYTHONPATH=src\n)',
  'case $1 in\n  NODE_OPTIONS=*|A=*) shift;;\nesac',
  "cat <<'END-OF'\nEND\nPYTHONPATH=src\nEND-OF\n",
  'cat <<\\EOF\nPYTHONPATH=src\nEOF\n',
  'echo "$(echo "a; PYTHONPATH=src")"',
])('%j is left as it is', script => {
  expect(kept(script)).toBe(script)
})

test("a child's variable gets the hook, unless it was cleared or has one", () => {
  expect(keptInEnvironment({ NODE_OPTIONS: '--a' }, PREFIXES)).toEqual([['NODE_OPTIONS', '--require=/hook --a']])
  expect(keptInEnvironment({ NODE_OPTIONS: '', PYTHONPATH: '/.measured-gate-calls/site' }, PREFIXES)).toEqual([])
})

test.each([
  ['Node', 'NODE_OPTIONS=--a jest', {}, []],
  ['Node', 'npm test', { 'package.json': '"test": "NODE_OPTIONS=--a jest"' }, []],
  [
    'Node',
    'node --run test',
    { 'package.json': '"test": "NODE_OPTIONS=--a jest"' },
    ['package.json replaces, unless kept'],
  ],
  ['Node', 'npm test', { 'package.json': '"test": "NODE_OPTIONS= jest"' }, ['package.json starts']],
  ['Node', 'unset NODE_OPTIONS; jest', {}, ['the command starts']],
  ['Node', 'jest', { 'deploy.sh': 'NODE_OPTIONS=--a cdk' }, ['deploy.sh replaces']],
  ['Python', 'python -I eval.py', {}, ['the command starts']],
  ['Python', 'make', { Makefile: 'export PYTHONPATH := src' }, ['Makefile replaces']],
  ['Python', 'make', { Makefile: 'export PYTHONPATH := src:$(PYTHONPATH)' }, []],
  ['Python', 'tox', { 'tox.ini': 'setenv =\n  PYTHONPATH = src' }, []],
])('%s under %j with %j is displaced by %j', (runtime, script, files, expected) => {
  const texts = Object.entries({ 'the command': script, ...files }).map(([name, text]) => ({ name, text }))
  const found = displacementsOf(runtime, ['Node', 'Python'], texts, 'sh')
  expect(
    found.map(({ why, mayBeKept }) => /.*? (?:replaces|starts)/.exec(why) + (mayBeKept ? ', unless kept' : '')),
  ).toEqual(expected)
})
