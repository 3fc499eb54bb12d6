import type { ConsoleReader } from '../console/reader.js'
import { consoleReaders as evalTools } from '../eval-tools/consoles.js'
import { readers as buildTools } from './build-tools/index.js'
import { readers as dotnet } from './dotnet/index.js'
import { readers as go } from './go/index.js'
import { readers as javascript } from './javascript/index.js'
import { readers as jvm } from './jvm/index.js'
import { readers as php } from './php/index.js'
import { readers as python } from './python/index.js'
import { readers as ruby } from './ruby/index.js'
import { readers as rust } from './rust/index.js'
import { readers as tap } from './tap/index.js'

/** Of two readers that claim the same lines the earlier wins, so the general ones, such as TAP, come last. */
export const consoleReaders: ConsoleReader[] = [
  evalTools,
  python,
  javascript,
  go,
  rust,
  jvm,
  dotnet,
  php,
  ruby,
  buildTools,
  tap,
].flat()
