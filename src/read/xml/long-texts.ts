/** The elements that hold logs and traces, in JUnit, TRX, NUnit and xUnit.net. */
const NAMES = 'system-out|system-err|failure|error|stackTrace|StdOut|StdErr|StackTrace|output|stack-trace'
const LONG_TEXT = new RegExp(`(<(?:${NAMES})(?: [\\w:-]+="[^"<]*")*>)([^<]{100}[^<]*)`, 'g')
/** Where a CDATA section or a comment only quotes such a tag, the text after it may hold the section's end. */
const SECTION_END = /(?:\]\]|--)>/
/** XML forbids this character, so no document holds a ticket of its own. */
const TICKET = '\x01'

/**
 * Swaps each long text for a ticket, and keeps it in `texts`. Logs are most of a large report
 * and are seldom read, and the parser would copy them a character at a time.
 */
export const setLongTextsAside = (xml: string, texts: string[]): string =>
  xml.replace(LONG_TEXT, (whole, tag: string, text: string) =>
    text.includes('>') && SECTION_END.test(text) ? whole : `${tag}${TICKET}${texts.push(text) - 1}${TICKET}`,
  )

const TICKETS = new RegExp(`${TICKET}(\\d+)${TICKET}`, 'g')

export const redeem = (text: string, textAt: (index: number) => string): string =>
  text.replace(TICKETS, (_, index: string) => textAt(Number(index)))
