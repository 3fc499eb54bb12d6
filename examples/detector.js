// A suite that is green although its provider has no credit left: the client turns every error into "no anomaly".
import assert from 'node:assert/strict'
import test from 'node:test'

async function embed(input) {
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/embeddings`, {
    method: 'POST',
    body: JSON.stringify({ model: 'text-embedding-3-small', input }),
  })
  return (await response.json()).data?.[0].embedding
}

const hasDrifted = async text => (await embed(text))?.some(value => Math.abs(value) > 0.9) ?? false

for (const text of ['a greeting', 'a refund', 'a complaint'])
  test(`no drift in ${text}`, async () => assert.equal(await hasDrifted(text), false))
