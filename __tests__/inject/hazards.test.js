import { findHazards, startingTexts } from '../../src/inject/hazards.js'
import { TOOL_HAZARDS } from '../../src/tools/hooks.js'
import { workspace } from '../support/gate.js'
import { commitAll } from '../support/posix.js'

const hazardsAt = async place => findHazards(await startingTexts(place), place)
const empty = workspace()
const avoided = async (script, env = {}, root = empty) =>
  Object.keys(await hazardsAt({ script, env, root, directory: root, toolHazards: TOOL_HAZARDS })).join()

test.each([
  ['export NODE_OPTIONS="${NODE_OPTIONS:---max-old-space-size=4096}"', 'Node'],
  ['[ -z "$NODE_OPTIONS" ] && export NODE_OPTIONS=--no-warnings', 'Node'],
  ['node --experimental-permission a.js', 'Node'],
  ['npx cypress run', 'Node'],
  ['docker run -e NODE_OPTIONS image', 'Node'],
  ['PYTHONPATH=${PYTHONPATH:-src} pytest', 'Python'],
  ['export PYTHONPATH=$PYTHONPATH:src', 'Python'],
  ['export PYTHONPATH="$PWD/src:${PYTHONPATH:-}"', 'Python'],
  ['NODE_OPTIONS="${NODE_OPTIONS:-} --no-warnings" jest', ''],
  ['NODE_OPTIONS=--experimental-vm-modules jest', ''],
  ['PYTHONPATH = {env:PYTHONPATH:src}', 'Python'],
  ['PYTHONPATH=src pytest', ''],
  ['PYTHONPATH=src${PYTHONPATH:+:$PYTHONPATH} pytest', ''],
  ['export PYTHONPATH=src; pytest --cov=$PYTHONPATH', 'Python'],
  ['echo "PYTHONPATH=$PYTHONPATH" >> "$GITHUB_ENV"', 'Python'],
  ['"PYTHONPATH=$env:PYTHONPATH" >> $env:GITHUB_ENV', 'Python'],
  ['cat > .env <<EOF\nNODE_OPTIONS=$NODE_OPTIONS\nEOF', 'Node'],
  ['ssh host \\\n  "NODE_OPTIONS=$NODE_OPTIONS npm test"', 'Node'],
  ['docker build --build-arg NODE_OPTIONS .', 'Node'],
  ['env | sort > saved.env', 'Node,Python'],
  ['docker run --env-file <(env) image', 'Node,Python'],
  ['env | grep ^AWS_ > saved.env', ''],
  ['echo "Path: $PYTHONPATH"; pytest > log', ''],
  ['# $PYTHONPATH is set above', ''],
  ['$env:NODE_OPTIONS = "--a $env:NODE_OPTIONS"', ''],
  [String.raw`"test": "NODE_OPTIONS=\"--a $NODE_OPTIONS\" jest"`, ''],
  ['claude --permission-mode plan', ''],
  ['env NODE_OPTIONS=$NODE_OPTIONS jest', ''],
])('%s: stays out of "%s"', async (script, runtime) => {
  expect(await avoided(script)).toBe(runtime)
})

test("the step's own value settles a default, and breaks what is passed without quotes", async () => {
  expect(await avoided('PYTHONPATH=${PYTHONPATH:-src} pytest', { PYTHONPATH: 'lib' })).toBe('')
  expect(await avoided('env NODE_OPTIONS=$NODE_OPTIONS jest', { NODE_OPTIONS: '--no-warnings' })).toBe('Node')
  expect(await avoided('node a.js', { NODE_OPTIONS: '--permission' })).toBe('Node')
})

test('tracked files that start programs count, and prose and examples do not', async () => {
  const root = workspace({
    'ci/test.sh': 'PYTHONPATH=${PYTHONPATH:-src} pytest',
    'README.md': 'node --permission a.js',
    'app/.env.example': 'NODE_OPTIONS=--inspect',
  })
  commitAll(root)
  expect(await hazardsAt({ script: 'make', env: {}, root, directory: root })).toEqual({
    Python: 'ci/test.sh gives PYTHONPATH a default, which the hook would displace',
  })
})

test.each([
  ['.env', '\uFEFFNODE_OPTIONS=--no-warnings\r\n', 'Node'],
  ['package.json', '{ "devDependencies": { "electron": "^30" } }', 'Node'],
  ['Makefile', 'PYTHONPATH ?= src', 'Python'],
])('%s counts without git', async (name, text, runtime) => {
  expect(await avoided('make', {}, workspace({ [name]: text }))).toBe(runtime)
})

test.each([
  ['make test', 'Python'],
  ['sh types.sh', 'Python'],
  ['pytest', ''],
])('a use of the value counts in the files that %s runs', async (script, runtime) => {
  const root = workspace({ Makefile: 'test:\n\tpytest --cov=$(PYTHONPATH)', 'types.sh': 'mypy "$PYTHONPATH"' })
  expect(await avoided(script, {}, root)).toBe(runtime)
})
