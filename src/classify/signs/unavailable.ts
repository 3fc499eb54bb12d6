import type { Signs } from './signs.js'
import { ADDRESS_NAME, unset } from './unset.js'

export const UNAVAILABLE: Signs = {
  exact: {
    'OpenAI, down':
      /server (?:had|experienced) an error (?:while )?processing your request|(?:model|engine) is currently overloaded|server is overloaded or not ready|server_is_overloaded|processing your request\. You can retry/,
    'OpenAI, Groq, vLLM, no such model':
      /model_not_(?:found|supported)|model_decommissioned|The model:? \S+ (?:does not exist|has been (?:decommissioned|deprecated))|\b[Mm]odel \S+ not found\. Available/,
    'Anthropic, down': /overloaded_error|OverloadedError|(?:^|: |529 )Overloaded(?:$|[,.])/,
    'Anthropic, no such model':
      /model: [\w.-]+.{0,120}not_found_error|not_found_error.{0,30}model: |issue with the selected model/,
    'Azure OpenAI': /DeploymentNotFound|API deployment for this resource does not exist/,
    'Gemini, Vertex':
      /model is overloaded|experiencing high (?:demand|traffic)|No capacity available for model|model (?:\S+ )?is (?:no longer available|at capacity)|is not found for API version|Publisher Model \S+ (?:was )?not found|service is currently unavailable|internal error has occurred\. Please retry or report/,
    Bedrock:
      /Model(?:NotReady|Timeout)Exception|model version has reached the end of its life|provided model identifier is invalid|marked by provider as Legacy|Could not resolve the foundation model|unexpected error during (?:inferencing|processing\. Try your)|Too many connections, please wait|Bedrock is unable to process/,
    'OpenRouter, DeepSeek, Together':
      /No endpoints (?:found for|available matching)|No allowed providers are available|No instances available \(yet\)|The requested model is not supported\.|is not a valid model ID|Model Not Exist|model_not_available/,
    Ollama:
      /try pulling it first|ResponseError: model \S+ not found|server busy, please try again|runner process has terminated|(?:waiting for|start a) llama runner/,
    'AWS, with no region': /NoRegionError|Error: Region is missing/,
    'vLLM, LM Studio': /EngineDeadError|Background loop has errored|No models loaded\. Please load/,
    'Hugging Face': /Model \S+ is currently loading|endpoint is paused, ask|is not a valid model identifier/,
    LiteLLM: /No deployments available for selected model|no healthy deployments/,
    'AI SDK, LangChain': /NoSuchModelError|MODEL_NOT_FOUND/,
    'Envoy, Cloudflare':
      /no healthy upstream|upstream connect error|upstream request timeout|Web server is (?:down|returning an unknown error)/,
    databases:
      /database system is (?:starting up|shutting down|in recovery mode|not yet accepting)|[Nn]o [Ll]iving connections|too many clients already|remaining connection slots are reserved|terminating connection due to administrator|1040\W+Too many connections|Redis is loading the dataset|NotPrimaryError|not present in metadata after|CLUSTERDOWN|ClusterDown: |MASTERDOWN/,
    'a script': unset(ADDRESS_NAME),
  },
  common: {
    HTTP: /Service (?:Temporarily )?Unavailable|Bad Gateway|Gateway Time-?out/i,
    'a service, of itself':
      /\b(?:model|service|server) (?:(?:is )?(?:currently|temporarily) (?:unavailable|overloaded)|is too busy|is unavailable\.)(?! (?:in|for|on) )|server (?:is )?busy[,.] please|上游负载已饱和/i,
    'a stop reason': /^(?:overloaded|(?:service_|provider_)?unavailable|provider_(?:error|down))$/i,
  },
  vague: {
    'provider SDKs':
      /Internal ?Server ?(?:Error|Exception)|Internal error encountered|ServiceUnavailable|\bserver_error\b|overloaded|over capacity|capacity_exceeded/i,
    'Ollama, Mistral, Cohere':
      /\bmodel \S+ (?:was )?not found|Invalid model: |(?:404|NotFoundError:|APICallError:) model: /i,
  },
}
