import { answersTo } from '../../src/prove/expressions.js'
import { syntaxErrorIn } from '../../src/settings/expression.js'

const counters = {
  embed_calls: 98,
  errors: 0,
  cost: 0.05,
  totalTokens: 8349,
  model: 'small',
  'detectors.output_drift': 0,
  'detectors.long-loop': 2,
  'tags.0': 'a',
  'tags.1': 'b',
}
const prove = line => answersTo([line], { summaries: [counters], percentages: [] })[0]

test.each([
  'embed_calls > 0 && errors < embed_calls',
  'embed_calls == 98.0',
  'cost < total_tokens * 0.00001',
  '(embed_calls + 2) / 8 == 12.5',
  '!(errors > 0)',
  'embed_calls % 2 == 0',
  'has(detectors.output_drift) && has(detectors) && has(cost)',
  '!has(judge.errors) || judge.errors == 0',
  'detectors["long-loop"] == detectors.long_loop',
  'size(detectors) == 2 && "output_drift" in detectors',
  'tags.all(tag, tag in ["a", "b"])',
  'model.startsWith("sm")',
])('%s holds', line => {
  expect(syntaxErrorIn(line)).toBeUndefined()
  expect(prove(line).isTrue).toBe(true)
})

test.each([
  ['errors > 0 || cost > 1', 'errors = 0, cost = 0.05'],
  ['judge_errors == 0', 'judge_errors is absent'],
  ['!(judge_errors > 0)', 'judge_errors is absent'],
  ['errors == 0 || judge_errors == 0', 'errors = 0, judge_errors is absent'],
  ['has(detectors.hallucination)', 'detectors.hallucination is absent'],
  ['has(judge) || judge != 1', 'judge is absent'],
  ['has(constructor)', 'constructor is absent'],
  ['embed_calls', 'embed_calls = 98, which is not true or false'],
  ['model > 1', 'model = "small"'],
  ['embed_calls / errors > 1', 'division by 0'],
])('%s does not hold', (line, detail) => {
  expect(prove(line).isTrue).not.toBe(true)
  expect(prove(line).detail).toContain(detail)
})

test.each([
  ['errors = 0', 'the operators are'],
  ['errors == 0 and cost < 1', 'the operators are'],
  ['errors >', 'Unexpected'],
  ['errors + 1', 'not true or false'],
  ['1 > 0', 'names no counter'],
  ['has(1)', 'name of one counter'],
  ['exit(1) == errors', 'exit'],
])('%s is refused', (line, cause) => expect(syntaxErrorIn(line)).toContain(cause))
