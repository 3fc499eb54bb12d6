import { oneOf } from '../spelling.js'

/** The best name first. */
export const NAME_KEYS = `name test_name case_name eval_name testcase test_case title test case scenario check test_id
  case_id check_id instance_id task_id sample_id question_id query_id eval_id id instance task key description question
  user_input input prompt query text`.split(/\s+/)

/** Says what was wanted, or what another run gave. */
const OF_ANOTHER = /^(?:max|min|pass|passing|expect(?:ed)?|should|must|target|baseline|previous|first|without|default)_/

const like =
  (pattern: RegExp, unless?: RegExp) =>
  (key: string): boolean =>
    pattern.test(key) && !unless?.test(key)

/** What a key means in a row. All keys here are in snake case, and the first role that fits is a key's. */
const ROLES = {
  pass: like(
    /^(?:is_|did_|was_|test_)?(?:pass|passed|passing|ok|success|successful|succeeded|resolved|solved|correct|pass_fail)$/,
  ),
  fail: oneOf('fail failed is_failed'),
  check: like(/_(?:pass|passed|correct|value)$|^correct_(?!answer|count)|(?:^|_)match(?:ed)?$/, OF_ANOTHER),
  unscored: like(/^(?:(?:n|num)_)?(?:errored|unscored)(?:_[a-z]+)?$|^error_(?:cases|samples|rows)$/),
  mishap: like(
    /^(?:(?:is|had|has)_error|timed_out|dry_run|(?:judge|grader|scorer)_(?:failed|skipped|fallback|unavailable|timed_out))$/,
  ),
  label: oneOf('label'),
  gradings: oneOf('assertions expectations trials metrics graders judges'),
  skip: oneOf('skip skipped is_skipped'),
  status: oneOf('status outcome verdict result state grade conclusion judgement judgment test_status test_result'),
  score: oneOf('score scores final_score overall_score'),
  metric: like(/_score$|^reward$/, OF_ANOTHER),
  figure: (key: string): boolean => isQualityKey(key) && !OF_ANOTHER.test(key) && !/judge|mean/.test(key),
  arm: oneOf('configuration config arm variant condition mode treatment'),
  weight: oneOf('weight'),
  cost: oneOf('cost cost_usd usd total_cost total_cost_usd'),
  tokens: oneOf('tokens total_tokens tokens_used'),
  milliseconds: oneOf('ms latency_ms duration_ms elapsed_ms time_ms'),
  seconds: like(/^(?:(?:latency|duration|elapsed|time)_(?:s|sec|seconds)|seconds|secs)$/),
  name: (key: string): boolean => NAME_KEYS.includes(key),
  suite: oneOf('suite suite_name test_suite skill category group section module classname'),
  error: like(
    /^(?:(?:api|judge|grader|scorer|provider|llm|model|agent|generation|eval|run|request|call|infra)_)?(?:errors?|err|exception|failure)(?:_message|_msg|_text|_type)?$/,
  ),
  trace: oneOf('traceback stack stack_trace stacktrace'),
  stop: oneOf('stop_reason finish_reason exit_reason termination_reason exit_status failure_reason'),
  log: like(/^(?:(?:grader|test|build|verifier|harness)_(?:output|log|stderr)|stderr)$/),
  raw: oneOf('raw raw_output raw_response raw_text'),
  answer: oneOf('output response answer actual got prediction predicted completion reply actual_output'),
  message: oneOf('message msg detail details skip_reason'),
  opinion: oneOf(
    'reason note notes explanation reasoning rationale comment feedback evidence judge_reason judge_reasoning',
  ),
  // An agent may well answer without a tool, and a healthy run has no failed calls.
  calls: like(/(?:^|_)(?:calls|call_count)$/, /tool|function|fail|error|cache|retr|max|expected/),
  'call-errors': like(/_errors$/),
  complaints: oneOf('failures reasons issues problems'),
  file: oneOf('file'),
  line: oneOf('line'),
}

export type Role = keyof typeof ROLES
const IN_ORDER = Object.keys(ROLES) as Role[]

export const roleOf = (key: string): Role | undefined => IN_ORDER.find(role => ROLES[role](key))

/** Names a figure that says how good an answer or a run was. */
export const isQualityKey = (key: string): boolean =>
  /(?:^|[._])(?:score|accuracy|acc|precision|recall|f1|mrr|ndcg|bleu|rouge\w*|similarity|faithfulness|relevanc[ey]|correctness|groundedness|correct|judge|mean|(?:pass|success|hit|win)_rate)(?:[._\d]|$)/.test(
    key,
  )

/** Holds the cases. */
export const isListKey =
  oneOf(`results cases tests test_cases testcases test_results rows trials scenarios samples items
  examples evals evaluations specs runs suites groups instances tasks records entries`)

/** Holds the cases of a file, but only the details of a row that has its own verdict. */
export const isDetailKey = oneOf('checks assertions expectations steps data details')

/** Repeats the cases that went wrong, or is all that a script lists. */
export const isFailuresKey = oneOf(
  'failures failed failing errors failed_cases failed_tests regressions unresolved wrong',
)

/** Holds part of its row: `{id, result: {pass}}`. */
export const isWrapperKey = oneOf(
  'result grading grade evaluation eval outcome verdict judge judgement judgment metrics usage',
)

export const isSummaryKey = oneOf('summary totals total stats statistics counts overall aggregate')

/** Says how the run was set up, whatever words it uses. */
export const isSetupKey =
  oneOf(`config configuration meta metadata settings options args params parameters env environment
  input inputs expected thresholds usage dependencies packages`)

/** One side of a comparison, of which only the user knows the one to gate. */
export const isSideKey = oneOf('baseline before previous old history control base')

/** `by_skill` and `by_difficulty` count the same cases again. */
export const isBreakdownKey = (key: string): boolean => /^(?:by|per)_(?!case|sample|test|row|item|question)/.test(key)
