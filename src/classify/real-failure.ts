/** A check that did not hold. Whatever else its text says is a value, not an event. */
const ASSERTIONS = {
  'error classes':
    /Assert(?:ion)?(?:Failed)?(?:Error|Exception|Failure)|ERR_ASSERTION|Expectation(?:NotMet|Failed)|ComparisonFailure|MultipleFailuresError|Minitest::Assertion|Xunit\.Sdk\.|ConditionTimeoutException/,
  'Jest, Playwright': /\bexpect(?:\.\w+)?\(.{0,200}\)\.\w|Snapshot .{0,200} mismatched/,
  'a page that lacks what the test sought':
    /TestingLibraryElementError|NoSuchElementException|ElementNotFound|Unable to find (?:an element|text)/,
  'pytest, Rust, C':
    /^assert |assertion (?:`[^`]*` )?failed|DID NOT RAISE|unwrap_err\(\)|did not (?:panic|contain expected)/i,
  promptfoo: /^Custom function returned false/,
  'grep, whose pattern a failed child process quotes': /Command (?:failed: |'(?:\[')?)grep\b/,
  'PHPUnit, .NET, testify, Test::More, Mockito':
    /Failed asserting|\bAssert\.\w+|^Error Trace:|Failed test\b|Wanted but not invoked/,
  'the sides of a comparison':
    /^(?:expected|received|actual|got|want|left|right|but was)(?: \w+)?\s*:|^Expect(?:ed|ing)\b|^[-+] (?:expected|actual)|\(-(?:want|got) \+|\s!==?\s/i,
}

/** The code under test, or its request, is at fault. Such errors often quote an answer or a prompt. */
const OWN_FAULTS = {
  'a bug':
    /Cannot (?:read|set|destructure) propert|is not a (?:function|constructor)|invoked without 'new'|cannot import name |required \S+ arguments?: |positional arguments? but |ClassCastException|Unhandled case|\b(?:Reference|Attribute|Name|NoMethod|Index|ZeroDivision|UnboundLocal|NotImplemented|Recursion)Error\b|maximum recursion depth|object has no attribute|index out of range|unhashable type|codec can't (?:en|de)code|can only concatenate|unexpected keyword argument|NullPointerException|NullReferenceException|nil pointer dereference/,
  'a value of the wrong type or form':
    /is not (?:subscriptable|callable|iterable|JSON serializable|in list)|unsupported operand|no implicit conversion|Cannot (?:convert|use 'in') |does not appear to be an |ERR_INVALID_ARG|RangeError: Invalid|Illegal character|FrozenError|NoMatchingPattern/,
  'connections that the code never gave back': /QueuePool limit of size/,
  'a database that refused the data': /invalid input syntax|IntegrityError|violates .{0,20}constraint/,
  "a key or a value that is not there, other than an environment variable's":
    /\bKeyError: (?!(?:key not found: )?['"][A-Z0-9]+_[A-Z])|No enum constant|no such (?:column|table)|[Mm]issing translation|[Ii]nvalid value|is not a valid (?!model)/,
  'a parse error':
    /JSONDecodeError|(?:Pars(?:e|er|ing)|Syntax|Scanner|Reader|Mapping|NumberFormat)(?:Error|Exception)|not valid JSON|invalid JSON|(?:not|n't|to) parse(?!.*Error code: \d| your authentication)|invalid literal for|could not convert string|cannot unmarshal|strconv\.|No object generated|tool_use_failed/i,
  'a schema':
    /ZodError|TypeValidationError|(?:Error code: 5\d\d|Exception) - .{0,80}\d validation errors? for|\binput_value=(?!\{)|\[type=missing,|^Failed validating '/,
  'a request that is too long':
    /context.length|context.?window|prompt is too long|input is too long|exceeds the maximum number of tokens/i,
  'a content filter': /content.(?:filter|policy|management)|safety system/i,
  'a bad address':
    /Invalid URL|InvalidURIError|MalformedURL|unknown scheme|bad port|redirect count exceeded|unsupported protocol/i,
  'a mock':
    /Nock: |\[MSW\]|MockNotMatchedError|Connection refused by Responses|NetConnectNotAllowed|\b(?:mock(?:ed)?|simulated|injected|fake) (?:\w+ )?(?:error|failure|outage)/i,
}

const anyOf =
  (patterns: Record<string, RegExp>) =>
  (line: string): boolean =>
    Object.values(patterns).some(pattern => pattern.test(line))

export const isAssertion = anyOf(ASSERTIONS)
export const isOwnFault = anyOf(OWN_FAULTS)

/** Words of a hand-written check, such as Go's `got 503, want 200`. */
export const EXPECTATION =
  /\b(?:expect(?:ed|s|ing)?|want(?:ed|s|Err)?|should|instead of|mismatch|d(?:id|oes) not (?:throw|raise|retry|mention|contain|include)|missing (?:keyword|phrase|term)s?)\b|\b(?:is|was|were) not $/i

/** The same after a cause, or an answer that explains one. Providers' own advice has such words too. */
export const LATER_EXPECTATION =
  /[,;] (?:but )?(?:want|wanted|expected)\b|(?<![Yy]ou) should\b|(?<!ly) means\b|\bnot(?:hing was)? (?:raised|thrown|handled|retried|mapped|caught)\b/

/** Clients word a body that was cut short, or a certificate for another host, as a check would. */
export const NO_EXPECTATION =
  /(?<=\d bytes), expected \d+\)|more expected\)|mismatch: expected \d+ bytes|but wanted to match/

/** The frame in which Python's mock raises a `side_effect`: the test staged this outage, and the code let it through. */
export const RAISED_BY_A_MOCK = /\braise effect\b/
