import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { renderSummary } from '../../src/present/summary/summary.js'
import { renderTerminal } from '../../src/present/terminal.js'
import { workspace } from '../support/gate.js'
import { contextOf } from './results.js'
import { SCENE_FILES, SCENES } from './scenes.js'

const folder = new URL('rendered/', import.meta.url)
const root = workspace(SCENE_FILES)

// After a deliberate change, run with UPDATE_RENDERED=1 and read the diff.
test.each(Object.keys(SCENES))('%s looks as committed', async scene => {
  const result = SCENES[scene]()
  const context = await contextOf(result, { root })
  const views = { md: renderSummary(result, context, 65_000), txt: renderTerminal(result, context, false) }
  for (const [extension, view] of Object.entries(views)) {
    const file = new URL(`${scene}.${extension}`, folder)
    if (process.env.UPDATE_RENDERED) writeFileSync(file, view)
    expect(view).toBe(readFileSync(file, 'utf8'))
  }
})

test('every committed view has a scene', () => {
  const committed = new Set(readdirSync(folder).map(name => name.replace(/\.\w+$/, '')))
  expect([...committed].sort()).toEqual(Object.keys(SCENES).sort())
})
