import type { Tool } from '../../read/tool.js'
import { cargoBuild } from './build.js'
import { cargoTest } from './console.js'
import { rustLines } from './error-text.js'
import { cargoJson } from './json.js'

export const cargoTool: Tool = {
  name: 'cargo test',
  consoles: [cargoTest, cargoJson, cargoBuild],
  errorText: rustLines,
  gaveUp:
    /^Usage: cargo test |^error: (?:no test target (?:named|matches)|package ID specification .* did not match|could not find `Cargo\.toml`|.{0,80} not contain (?:this|these) features?: |Unrecognized option: '|no such (?:sub)?command: `nextest`)/,
  calls: { program: /^cargo$|\bcargo test\b/ },
  docs: {
    command: '`cargo test --no-fail-fast`',
    notes:
      'Unseen: a test that returns early instead of skipping. With `-q`, names and ignore reasons. Without `--no-fail-fast`, a failure adds `incomplete`.',
    checked: '1.95.0 and 1.63.0',
  },
}
