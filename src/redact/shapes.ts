const anyOf = (patterns: RegExp[], flags: string): RegExp =>
  RegExp(patterns.map(({ source }) => source).join('|'), flags)

/** Keys that their prefix gives away. Only a bounded run may be read twice, so time stays linear. */
const KEYS = [
  // OpenAI, Anthropic, OpenRouter, DeepSeek. Not the end of `task-…`, unless that letter ends an escape.
  /sk-(?<!(?<!\\|\[[\d;]{0,12}|%\d)[A-Za-z]sk-)[\w-]{20,}/,
  // Groq, Hugging Face, Replicate, npm, Stripe, xAI, Perplexity
  /(?:gsk_|hf_|r8_|npm_|whsec_|xai-|pplx-)[A-Za-z0-9]{30,}/,
  /[sr]k_(?:live|test)_[A-Za-z0-9]{16,}/,
  // GitHub, GitLab, Slack, NVIDIA, LangSmith, PyPI, Docker Hub, Google
  /gh[pousr]_[A-Za-z0-9]{20}\w*/,
  /(?:github_pat_|glpat-|xox[abeprs]-|nvapi-|lsv2_|pypi-AgE|dckr_pat_|AIza|ya29\.|GOCSPX-)[\w-]{20,}/,
  // AWS
  /A[KS]IA[A-Z0-9]{16}/,
  // JSON Web Tokens
  /eyJ[\w-]{8,200}\.[\w-]{8,}\.[\w-]*/,
  // PEM, also cut short, indented or inside a JSON string
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----[\s\w+/=\\]*(?:-----END [A-Z ]{0,40}-----)?/,
]

/** Secrets that the text before them gives away. That text is the pattern's one group, and stays. */
const LABELLED = [
  /(:\/\/)(?:[^\s/:@"'<>]*:[^\s/"<>]+|[\w-]{16,})(?=@)/,
  /(:\/\/)[^\s/:@"'<>]+:(?!\d+\/)[^\s"<>@]{1,200}(?=@)/,
  /([?&](?:(?:api|access|auth|client)[_-]?)?(?:key|token|secret|password|sig|(?:x-amz-|x-goog-)?signature)=)[^\s&"'<>]{6,}/,
  /(;\s?(?:password|pwd|accountkey|sharedaccesskey)=| password=)[^\s;"']+/,
  /((?:authorization|api-key)["']?[:=] ?["']?(?:(?:bearer|basic|token) )?)[\w.~+/=-]{16,}/,
  /(bearer )(?=[a-z._-]{0,40}\d)[\w.~+/=-]{20,}/,
]

const [ANY_KEY, ANY_LABELLED] = [anyOf(KEYS, 'g'), anyOf(LABELLED, 'gi')]

/** The shapes worth trying on a text. Most names have no label, and a small run then never compiles those patterns. */
export const shapesFor = (text: string): RegExp[] => (/[:=]|bearer/i.test(text) ? [ANY_KEY, ANY_LABELLED] : [ANY_KEY])
