/** Flags that leave out no test, with their values. */
const NEUTRAL =
  / (?:(?:-[ROrtsu]|--(?:reporter(?:-options?)?|require|import|timeout|slow|ui|retries))[ =]\S+|--(?:recursive|exit|check-leaks|(?:no-)?colors?)(?!\S)|\d?>+ ?\S*)/g

/** With no path Mocha runs `test`. A glob counts as far as its first pattern. */
export function asksFor(call: string, path: string): boolean {
  const words = call
    .replace(/^.*?\bmocha\S*(?!\S)/, '')
    .replace(NEUTRAL, '')
    .match(/[^\s"']+/g) ?? ['test']
  const starts = words.map(word => word.replace(/^\.\//, '').replace(/\/?(?:[^/]*[*{].*)?$/, ''))
  return !words.some(word => word.startsWith('-')) && starts.some(start => `${path}/`.startsWith(`${start}/`))
}
