import { markersByLine } from '../../read/line-markers.js'
import type { MarkerSyntax } from '../../read/test-source.js'
import { goTests } from '../languages/go.js'

export const ginkgoMarkers: MarkerSyntax = {
  kind: goTests,
  words: ['FIt(', 'FSpecify(', 'FDescribe', 'FContext(', 'FWhen(', 'FEntry(', ' Focus,', '.Focus,'],
  outline: markersByLine(
    /^\s*(?:var _ = )?(?:\w+\.)?(?:\w+\(".*", (?:\w+\.)?(?=Focus,))?(?<marker>F(?:It|Specify|Describe(?:Table)?|Context|When|Entry)(?=\()|Focus(?=,))/,
  ),
}
