import { readFileSync, writeFileSync } from 'node:fs'
import { toJsonSchema } from '@valibot/to-json-schema'
import Ajv from 'ajv'
import { definitions, resultFile } from '../../src/results/definition.js'
import { serialiseResult } from '../../src/results/result-file.js'
import { runCli, workspace } from '../support/gate.js'
import { fullResult, observation, result } from './samples.js'

const PATH = new URL('../../schema/result.schema.json', import.meta.url)
const generated = { title: 'measured-gate result file', ...toJsonSchema(resultFile, { definitions }) }
if (process.env.UPDATE_SCHEMA) {
  const { format } = await import('prettier')
  writeFileSync(PATH, await format(JSON.stringify(generated, null, 2), { parser: 'json', printWidth: 120 }))
}
const committed = readFileSync(PATH, 'utf8')

function faultsOf(document, schema = JSON.parse(committed)) {
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema)
  return validate(document) ? [] : validate.errors
}
const written = sample => JSON.parse(serialiseResult(sample, text => text))

test('the committed schema is the generated one (UPDATE_SCHEMA=1 writes it)', () => {
  expect(JSON.parse(committed)).toEqual(generated)
})

test.each([
  ['a result that uses every field', fullResult('x')],
  ['a result that measured nothing', result([observation([])], { verdict: 'blind', reasons: ['empty'] })],
])('%s holds nothing that the schema does not describe', (_, sample) => {
  const closed = JSON.parse(committed, (_, value) =>
    value?.required ? { ...value, additionalProperties: false } : value,
  )
  expect(faultsOf(written(sample), closed)).toEqual([])
})

test('the schema accepts a file of the first release', () => {
  expect(faultsOf(JSON.parse(readFileSync(new URL('../fixtures/results/version-1.json', import.meta.url))))).toEqual([])
})

test('the schema accepts what the built tool prints', async () => {
  const cwd = workspace({ 'a.xml': '<testsuite><testcase name="a"><failure message="no"/></testcase></testsuite>' })
  await runCli(['--reports', 'a.xml', '--result-file', 'main.json'], { cwd })
  const printed = JSON.parse(
    (await runCli(['--json', '--reports', 'a.xml', '--baseline', 'main.json'], { cwd })).stdout,
  )
  expect(printed).toMatchObject({ verdict: 'fail', comparison: { compared: true } })
  expect(faultsOf(printed)).toEqual([])
})

test('the schema refuses an unknown verdict', () => {
  expect(faultsOf({ ...written(fullResult('x')), verdict: 'green' })).toMatchObject([{ instancePath: '/verdict' }])
})
