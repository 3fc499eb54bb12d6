interface Input {
  /** What stands after the flag in the help. Absent for an input that only the action has. */
  value?: string
  /** The flag may be given several times, one entry each. */
  list?: true
  /** In words, for the help and the reference. */
  default?: string
  /** What action.yml gives as the default. */
  expression?: string
  about: string
}

/** action.yml, `--help` and docs/inputs.md are generated from this table. */
export const INPUTS = {
  run: { value: 'SCRIPT', about: 'Script to run. Without it, the gate only reads reports.' },
  shell: {
    value: 'SHELL',
    default: 'bash with `-e -o pipefail`; pwsh on Windows',
    about: "As in a workflow's `run` step. `defaults.run` does not reach actions.",
  },
  'working-directory': {
    value: 'DIR',
    default: '`.`',
    about: 'Where the command runs, and the base of every glob and path.',
  },
  timeout: {
    value: 'TIME',
    about: 'Limit for each attempt, such as `90s`, `10m` or `1h`. Ends the whole process tree.',
  },
  reports: {
    value: 'GLOB',
    list: true,
    default: "the console, and fresh files in build tools' usual report folders",
    about: 'Report files, one glob a line; `!` excludes. The format is told from the content.',
  },
  name: { value: 'TEXT', default: "the job's id", about: 'Title of the summary, check, status and comment.' },
  matrix: {
    expression: '${{ toJSON(matrix) }}',
    default: "the job's matrix",
    about: 'Keeps matrix legs apart in names, results and cache keys.',
  },
  'min-tests': { value: 'COUNT', default: '1', about: 'Floor on measured cases.' },
  'min-reports': { value: 'COUNT', about: 'Floor on report files that hold a case: the number of shards.' },
  'min-measured-fraction': { value: 'SHARE', default: '50%', about: 'Floor on the measured fraction.' },
  'min-pass-rate': {
    value: 'SHARE',
    default: '100%; 0 with `detect-regression`',
    about: 'The share of cases that must pass.',
  },
  'min-suite-pass-rate': {
    value: 'SHARE',
    about: 'The share that must pass in each suite. Goes with a `min-pass-rate` below 100%.',
  },
  'allow-blind': {
    value: 'REASON[: GLOB]',
    list: true,
    about:
      'Reasons that do not block: `reason`, or `reason: glob` for only the tests, suites, files or jobs that match.',
  },
  'max-allowed-blind': {
    value: 'COUNT|PERCENT',
    default: 'no cap',
    about: 'Cap on allowed blind cases: a count, or a percentage of the total. Past it, none is allowed.',
  },
  'blind-patterns': {
    value: 'REASON: REGEX',
    list: true,
    about:
      "`reason: regex` lines for a project's own errors and skip messages. A match elsewhere in the output is a run reason.",
  },
  'pass-score': { value: 'NUMBER', about: 'Score from which a case passes. Scores of only 0 and 1 need none.' },
  fields: {
    value: 'KEY: WHERE',
    list: true,
    default: 'detected',
    about:
      '`key: where` lines for a home-made report. Keys: `cases`, `name`, `suite`, `pass`, `score`, `weight`, `error`, `calls`.',
  },
  'line-pattern': {
    value: 'REGEX',
    about:
      'Regex for home-made console lines. Groups for one case: `name`, `pass`, `fail`, `calls`. For totals: `passed`, `failed`, `skipped`, `total`.',
  },
  assert: {
    value: 'EXPRESSION',
    list: true,
    about: 'Expressions over figures, such as `gate.score >= 0.8`, one a line. A false one fails the run.',
  },
  require: {
    value: 'EXPRESSION',
    list: true,
    about: 'As `assert`, for evidence such as `calls > 0`. A false line is blind.',
  },
  'require-suites': {
    value: 'GLOB',
    list: true,
    about: 'Names or globs. Each must match a suite, file or test, and each match must have been measured.',
  },
  'test-files': {
    value: 'GLOB',
    list: true,
    default: 'shown, not required',
    about: 'Tracked files that must each have a measured case: globs, or `auto` for the usual names. `!` excludes.',
  },
  'require-coverage': {
    value: 'GLOB',
    list: true,
    about: 'Source globs that a coverage file in `reports` must show as executed.',
  },
  control: {
    value: 'SCRIPT',
    about: 'Script that must give a failed case, to show that the suite can fail. Runs first.',
  },
  'watch-calls': {
    value: 'MODE|HOST',
    list: true,
    default: "`auto`: on where the environment has a provider's key or address",
    about: 'Watch provider calls in Node and Python: `auto`, `on`, `off`, or more hosts to count.',
  },
  drill: {
    value: 'REASON',
    about: 'Run against a stand-in provider that is down: `credit`, `auth`, `rate-limit`, `unavailable` or `network`.',
  },
  'retry-blind': {
    value: 'COUNT',
    default: '0',
    about: 'Reruns when the only trouble is `rate-limit`, `unavailable` or `network`.',
  },
  baseline: {
    value: 'GLOB',
    about: "Earlier result files to compare with, or `cache` for the default branch's last 20 runs.",
  },
  'detect-regression': {
    value: 'SHARE',
    about: 'Fail when worse than `baseline` by more than noise. The value is the smallest drop that must be visible.',
  },
  'max-drop': { value: 'SHARE', default: '10%', about: 'How far the measured count may fall against the baseline.' },
  needs: {
    about: 'The `needs` context as JSON, for a roll-up job. With no `run` or `reports`, the jobs are the cases.',
  },
  enforce: {
    value: 'true|false',
    default: '`true`',
    about: 'With `false` the verdict is shown, and the step exits as the command did.',
  },
  'result-file': { value: 'FILE', about: 'Where to write the JSON result. `reports` and `baseline` read it back.' },
  publish: { about: 'Extra displays through the API: `check`, `status`, and `comment` or `comment-if-red`.' },
  token: { expression: '${{ github.token }}', default: "the workflow's token", about: 'Used only by `publish`.' },
} as const satisfies Record<string, Input>

export type InputName = keyof typeof INPUTS
export const INPUT_ENTRIES = Object.entries(INPUTS) as [InputName, Input][]
export const INPUT_NAMES = Object.keys(INPUTS) as InputName[]

/** Settings as they were typed. An empty one is absent. */
export type RawInputs = Partial<Record<InputName, string>>
