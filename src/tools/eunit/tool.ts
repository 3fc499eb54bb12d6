import type { Tool } from '../../read/tool.js'
import { eunit } from './console.js'

export const eunitTool: Tool = {
  name: 'EUnit',
  consoles: [eunit],
  gaveUp: /^===> (?:Compiling \S+ failed$|Error Running EUnit Tests:)/,
  calls: { program: /^rebar3$|\brebar3 .*eunit\b/ },
  docs: {
    command: '`rebar3 eunit`',
    notes: 'A cancelled test makes the run `incomplete`.',
    checked: 'OTP 25 with rebar3 3.19',
  },
}
