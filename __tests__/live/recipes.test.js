import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dump as stringify, load as parse } from 'js-yaml'
import { ROOT, workspace } from '../support/gate.js'

const read = path => readFileSync(join(ROOT, path), 'utf8')
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true }).flatMap(name =>
    name.endsWith(ending) ? `${folder}/${name}` : [],
  )

/** actionlint checks inputs and outputs only for an action that it finds in the repository. */
function lint(workflow) {
  const cwd = workspace({
    '.git/HEAD': '',
    'action.yml': read('action.yml'),
    'dist/action.js': '',
    '.github/workflows/sample.yml': workflow.replace(/OWNER\/measured-gate@v1/g, './'),
  })
  const { error, stdout, stderr } = spawnSync('actionlint', ['-oneline', '-no-color'], { cwd, encoding: 'utf8' })
  if (error) throw error
  return stdout + stderr
}

/** Wraps what a page shows in part: inputs, steps, jobs, or a workflow without its trigger. */
function asWorkflow(snippet) {
  const part = parse(snippet)
  const ofSteps = steps => ({ jobs: { sample: { 'runs-on': 'ubuntu-latest', steps } } })
  const ofPart = () => {
    if (Array.isArray(part)) return ofSteps(part)
    if (part.jobs) return part
    if (part.steps) return { jobs: { sample: { 'runs-on': 'ubuntu-latest', ...part } } }
    if (Object.values(part).every(job => job?.steps)) return { jobs: part }
    return ofSteps([{ uses: './', ...(part.with ? part : { with: part }) }])
  }
  return stringify({ on: 'push', ...ofPart() })
}

const pages = [...readdirSync(ROOT).filter(name => name.endsWith('.md')), ...filesIn('docs', '.md')]
const snippets = pages.flatMap(page =>
  [...read(page).matchAll(/^( *)```ya?ml\n([^]*?)^\1```/gm)].map(({ 2: snippet, index, input }) => ({
    place: `${page}:${input.slice(0, index).split('\n').length}`,
    snippet,
  })),
)

describe('actionlint', () => {
  test.each([...filesIn('.github/workflows', '.yml'), ...filesIn('__tests__/live/workflows', '.yml')])(
    'accepts %s',
    path => expect(lint(read(path))).toBe(''),
  )

  test.each(snippets)('accepts the snippet at $place', ({ snippet }) => expect(lint(asWorkflow(snippet))).toBe(''))

  test.each(['- uses: OWNER/measured-gate@v1\n  with: { min-test: 3 }', 'min-test: 3'])('would refuse %j', snippet => {
    expect(lint(asWorkflow(snippet))).toContain('input "min-test" is not defined')
  })
})

test('every recipe that is a whole workflow states its permissions', () => {
  const whole = snippets.filter(({ place, snippet }) => place.startsWith('docs/recipes.md') && parse(snippet).jobs)
  expect(whole.length).toBeGreaterThan(5)
  expect(whole.filter(({ snippet }) => !parse(snippet).permissions)).toEqual([])
})

test("this repository's required job waits for all the others", () => {
  const { required, ...others } = parse(read('.github/workflows/ci.yml')).jobs
  expect(required).toMatchObject({ if: 'always()', needs: Object.keys(others) })
})

describe('the release workflow', () => {
  const { run: script } = parse(read('.github/workflows/release.yml')).jobs['major-tag'].steps.at(-1)

  test.each([
    ['moves the major tag to the newest release', 'v1.10.0', '1.10.0', 0, true],
    ['leaves it for a fix to an older minor', 'v1.2.1', '1.2.1', 0, false],
    ['refuses a bundle of another version', 'v1.10.0', '1.9.0', 1, false],
  ])('%s', (_, TAG, built, status, moves) => {
    const [cwd, origin] = [workspace({ 'dist/cli.js': `console.log('${built}')` }), workspace()]
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
        cwd,
        stdio: 'pipe',
      }).toString()
    git('init', '--bare', origin)
    git('init')
    git('remote', 'add', 'origin', origin)
    git('commit', '--allow-empty', '--no-gpg-sign', '--message=Old')
    for (const tag of ['v1', 'v1.9.0', 'v1.11.0-rc.1', 'v2.0.0']) git('tag', tag)
    git('push', '--tags', 'origin')
    git('commit', '--allow-empty', '--no-gpg-sign', '--message=New')
    git('tag', TAG)

    const step = spawnSync('bash', ['-e', '-o', 'pipefail', '-c', script], { cwd, env: { ...process.env, TAG } })
    expect(step.status).toBe(status)
    expect(git('ls-remote', 'origin', 'v1').slice(0, 40)).toBe(git('rev-parse', moves ? 'HEAD' : 'HEAD~').trim())
  })
})
