import Anthropic from '@anthropic-ai/sdk'
import { estimateUsd } from '../../claude/prices.js'
import { toUsage } from '../../claude/usage.js'
import { proxyOptions } from '../../sandbox/proxy/fetch-options.js'
import type { Environment } from '../../system/environment.js'
import { errorMessage } from '../../system/errors.js'
import {
  isFinalStatus,
  type SupervisorClient,
  type SupervisorReply,
  VERDICT_JSON_SCHEMA,
} from './answer.js'
import { SUPERVISOR_ROLE } from './prompt.js'

/** The Messages API, with an API key. */
export async function supervisorViaApi(
  model: string,
  environment: Environment,
): Promise<SupervisorClient> {
  const client = new Anthropic({
    apiKey: environment.ANTHROPIC_API_KEY,
    authToken: environment.ANTHROPIC_AUTH_TOKEN || null,
    baseURL: environment.ANTHROPIC_BASE_URL || null,
    maxRetries: 0,
    logLevel: 'off',
    ...(await proxyOptions(environment)),
  })
  // The API reports tokens, not money.
  const spend = (
    message: Anthropic.Message | undefined,
  ): Pick<SupervisorReply, 'costUsd' | 'costIsEstimate'> => {
    const costUsd = estimateUsd(model, toUsage(message?.usage))
    return { costUsd, costIsEstimate: costUsd > 0 }
  }

  return async (question, signal) => {
    const stream = client.messages.stream(
      {
        model,
        max_tokens: 8192,
        system: SUPERVISOR_ROLE,
        messages: [{ role: 'user', content: question }],
        output_config: { format: { type: 'json_schema', schema: VERDICT_JSON_SCHEMA } },
      },
      { signal },
    )
    try {
      const message = await stream.finalMessage()
      const text = message.content
        .map((block) => (block.type === 'text' ? block.text : ''))
        .join('')
      return { answer: text, ...spend(message) }
    } catch (error) {
      const isFinal = error instanceof Anthropic.APIError && isFinalStatus(error.status)
      const isUnknownModel = error instanceof Anthropic.NotFoundError
      return {
        problem: errorMessage(error),
        isFinal,
        isUnknownModel,
        ...spend(stream.currentMessage),
      }
    }
  }
}
