interface ReasonText {
  title: string
  /** What the reason means, as a sentence for the summary and the reference. */
  meaning: string
  remedy: string
}

/** Why one case could not look. A cause found outside any case stands for the whole run. */
const CASE_REASONS = {
  credit: {
    title: 'Out of credit',
    meaning: 'The account is out of credit, or past its quota or spend cap.',
    remedy: 'Top up or raise the cap, then run again',
  },
  auth: {
    title: 'No valid key',
    meaning: 'A key is missing, wrong or expired.',
    remedy: 'Set or renew the key. Pull requests from forks get no secrets',
  },
  'rate-limit': {
    title: 'Rate limited',
    meaning: 'A provider throttled the calls.',
    remedy: 'Lower the concurrency, or set `retry-blind`',
  },
  unavailable: {
    title: 'Service unavailable',
    meaning: 'A provider is overloaded or down, a model is gone, or a service is not configured.',
    remedy: 'Check the service and the model name, then run again',
  },
  network: {
    title: 'Network error',
    meaning: 'A service could not be reached: DNS, connection, TLS or a request timeout.',
    remedy: 'Start the service or mend the route to it, then run again',
  },
  'missing-tool': {
    title: 'Tool missing',
    meaning: 'A command, browser or daemon was not found.',
    remedy: 'Install it before this step',
  },
  resources: {
    title: 'Out of resources',
    meaning: 'Memory or disk ran out, or a worker was killed.',
    remedy: 'Use fewer workers or a larger machine',
  },
  'not-built': {
    title: 'Did not build',
    meaning: 'Tests did not compile, import or collect, so an unknown number never ran.',
    remedy: 'Mend the build or the import',
  },
  'no-score': {
    title: 'No score',
    meaning: 'Nothing graded the case: its score is absent or a sentinel, or it has no assertion or scorer.',
    remedy: 'Check the grader. Scores other than 0 and 1 need `pass-score`',
  },
  'no-calls': {
    title: 'No calls made',
    meaning: 'The case passed without one call to what it should exercise.',
    remedy: 'Look for a fallback, mock or cache that answers instead',
  },
} satisfies Record<string, ReasonText>

const RUN_REASONS = {
  empty: {
    title: 'No result found',
    meaning: 'No case was collected, or the output holds no result.',
    remedy: 'Check the paths and filters',
  },
  'nothing-selected': {
    title: 'Nothing selected',
    meaning: 'A tool that runs only affected projects found none.',
    remedy: 'Check the base ref and the fetch depth',
  },
  'all-skipped': {
    title: 'All skipped',
    meaning: 'Every case was skipped.',
    remedy: 'Check the filters and skip conditions',
  },
  'under-measured': {
    title: 'Too little measured',
    meaning: 'The measured fraction is below `min-measured-fraction`.',
    remedy: 'Look for a wide skip, or lower `min-measured-fraction`',
  },
  focused: {
    title: 'Focused',
    meaning: 'A focus marker, such as `.only` or `fit`, left other tests out.',
    remedy: 'Remove the marker',
  },
  'not-run': {
    title: 'Not run',
    meaning: 'A file of `test-files` has no measured case.',
    remedy: "Bring the file into the runner's pattern, or exclude it with a `!` line",
  },
  'too-few': {
    title: 'Too few',
    meaning: 'Fewer cases were measured than `min-tests`, or fewer files hold a case than `min-reports`.',
    remedy: 'Find the missing tests or shards, or lower the floor',
  },
  'no-report': {
    title: 'No report',
    meaning: 'A line of `reports` matched no file.',
    remedy: 'Check that the command writes the report where `reports` looks',
  },
  'stale-report': {
    title: 'Stale report',
    meaning: 'A line of `reports` matched only files that this run did not write.',
    remedy: 'Make the command write the report, and keep old ones out of git',
  },
  'unreadable-report': {
    title: 'Unreadable report',
    meaning: 'A report is empty, cut short, corrupt or past a limit.',
    remedy: 'Find what stopped the writer, or narrow `reports` to real reports',
  },
  incomplete: {
    title: 'Stopped early',
    meaning: 'The run stopped before its plan or declared count was met.',
    remedy: 'See where the log ends: at a failure that stops the runner, an exit or a crash',
  },
  timeout: {
    title: 'Timed out',
    meaning: 'The command was stopped by a time limit.',
    remedy: 'Find what hangs, or raise the limit',
  },
  killed: {
    title: 'Killed',
    meaning: 'The command was stopped by a signal.',
    remedy: 'Check for a cancel, a crash or a lack of memory',
  },
  'dependency-down': {
    title: 'Dependency down',
    meaning: 'Every call to a dependency ended in an error.',
    remedy: 'Mend the dependency, then run again',
  },
  unproven: {
    title: 'Unproven',
    meaning: 'Evidence that a setting asks for is absent, or does not hold.',
    remedy: 'Make the run produce the evidence, or correct the requirement',
  },
  'cannot-fail': {
    title: 'Cannot fail',
    meaning: 'The `control` script gave no failed case, or left tracked files changed.',
    remedy: 'Check that failures are reported, and that `control` restores what it breaks',
  },
  shrunk: {
    title: 'Suite shrank',
    meaning: 'The measured count fell by more than `max-drop` against the baseline.',
    remedy: 'Look for tests that are no longer collected',
  },
  underpowered: {
    title: 'Too little to tell',
    meaning: 'A drop of `detect-regression` would probably have been missed, or there is no history yet.',
    remedy: 'Run the default branch more often, add cases, or raise `detect-regression`',
  },
  'job-skipped': {
    title: 'Job skipped',
    meaning: 'A job in `needs` was skipped.',
    remedy: "Check the job's `if` and the jobs that it needs",
  },
} satisfies Record<string, ReasonText>

/** Run reasons that no allowance covers. */
const FINAL_REASONS = {
  'job-cancelled': {
    title: 'Job cancelled',
    meaning: 'A job in `needs` was cancelled.',
    remedy: 'Run the job again',
  },
  'gate-error': {
    title: 'Gate error',
    meaning: 'The gate itself broke.',
    remedy: 'Run again, and report it to measured-gate if it stays',
  },
} satisfies Record<string, ReasonText>

const FAILING_REASONS = {
  'assert-failed': {
    title: 'Assertion failed',
    meaning: 'A line of `assert` is false.',
    remedy: 'Mend what moved the figure, or change the line',
  },
  regressed: {
    title: 'Regressed',
    meaning: 'The run is worse than its history by more than noise.',
    remedy: 'Start with the steady cases that broke',
  },
  contradiction: {
    title: 'Hidden failure',
    meaning: "A header or the output shows a failure that the cases, or the harness's own summary, hide.",
    remedy: 'Mend the failure, and the reporter that hides it',
  },
  'unexplained-exit': {
    title: 'Unexplained exit',
    meaning: 'The command exited non-zero, and no case accounts for that.',
    remedy: 'Read the end of the log: a coverage floor, an unhandled error or another command failed',
  },
  'job-failed': {
    title: 'Job failed',
    meaning: 'A job in `needs` failed, and no merged result says why.',
    remedy: "Read that job's log",
  },
  'drill-failed': {
    title: 'Drill failed',
    meaning: 'The provider was down, and the run did not come out blind for that reason.',
    remedy: "Let the provider's error reach the report, instead of a default answer",
  },
} satisfies Record<string, ReasonText>

export type CaseReason = keyof typeof CASE_REASONS
export type AllowableReason = CaseReason | keyof typeof RUN_REASONS
export type Reason = AllowableReason | keyof typeof FINAL_REASONS | keyof typeof FAILING_REASONS

/** In the order of the reference, where each id is its own anchor. */
export const REASONS: Record<Reason, ReasonText> = {
  ...CASE_REASONS,
  ...RUN_REASONS,
  ...FINAL_REASONS,
  ...FAILING_REASONS,
}
export const REASON_IDS = Object.keys(REASONS) as Reason[]

export const isCaseReason = (id: string): id is CaseReason => Object.hasOwn(CASE_REASONS, id)
export const isAllowable = (id: string): id is AllowableReason => isCaseReason(id) || Object.hasOwn(RUN_REASONS, id)
export const isFailing = (id: Reason): boolean => Object.hasOwn(FAILING_REASONS, id)
