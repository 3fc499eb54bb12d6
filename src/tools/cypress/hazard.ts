import type { Hazard } from '../../inject/hazards.js'

export const cypressHazard: Hazard = {
  runtime: 'Node',
  word: 'cypress',
  sign: /"cypress" *: *"|\bcypress run\b/,
  what: 'uses Electron, which objects to NODE_OPTIONS',
}
