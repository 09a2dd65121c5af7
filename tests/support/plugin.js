// Tools and hooks of the kinds that real plugins have. A prompt turns a hook on by naming it.
import { existsSync } from "node:fs"

const text = (words) => ({ parts: [{ type: "text", text: words }] })
const work = { prompt: { type: "string" } }

export const Plugin = async ({ client }) => {
  const child = async (context) => {
    const body = { parentID: context.sessionID, title: "Helper" }
    return { id: (await client.session.create({ body })).data.id }
  }
  return {
    tool: {
      delegate: {
        description: "Hand work over, and wait for it",
        args: work,
        async execute({ prompt }, context) {
          await client.session.prompt({ path: await child(context), body: text(prompt) })
          return "finished"
        },
      },
      dispatch: {
        description: "Hand work over, and go on",
        args: work,
        async execute({ prompt }, context) {
          await client.session.promptAsync({ path: await child(context), body: text(prompt) })
          return "dispatched"
        },
      },
    },
    async "chat.message"(_, { parts }) {
      const gate = parts[0]?.text?.match(/wait for (\S+)/)?.[1]
      while (gate && !existsSync(gate)) await new Promise((done) => setTimeout(done, 20))
    },
    async "experimental.text.complete"(_, output) {
      output.text = output.text.replace("rewrite me", "rewritten")
    },
  }
}
