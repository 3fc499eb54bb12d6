/** The elements that hold logs and traces, in JUnit, TRX, NUnit and xUnit.net. */
const NAMES = 'system-out|system-err|failure|error|stackTrace|StdOut|StdErr|StackTrace|output|stack-trace'
const LONG_TEXT = new RegExp(`(<(?:${NAMES})(?: [\\w:-]+="[^"<]*")*>)([^<]{100}[^<]*)`, 'g')
/** Where a CDATA section or a comment only quotes such a tag, the text after it may hold the section's end. */
const SECTION_END = /(?:\]\]|--)>/
/** XML forbids this character, so no document holds a placeholder of its own. */
const MARK = '\x01'

/**
 * Swaps each long text for a placeholder, and keeps it in `texts`. Logs are most of a large report
 * and are seldom read, and the parser would copy them a character at a time.
 */
export const setLongTextsAside = (xml: string, texts: string[]): string =>
  xml.replace(LONG_TEXT, (whole, tag: string, text: string) =>
    text.includes('>') && SECTION_END.test(text) ? whole : `${tag}${MARK}${texts.push(text) - 1}${MARK}`,
  )

const PLACEHOLDERS = new RegExp(`${MARK}(\\d+)${MARK}`, 'g')

export const withLongTexts = (text: string, textAt: (index: number) => string): string =>
  text.replace(PLACEHOLDERS, (_, index: string) => textAt(Number(index)))
