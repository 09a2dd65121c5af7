// The protocol's own client, which throws on any event that is out of order.
// Each line of the input is one run, and each line of the output is what came of it.
const { HttpAgent } = require("@ag-ui/client")
const agents = {}

async function run({ url, agent: name, say, resume, leaveAt }) {
  const agent = (agents[name] ??= new HttpAgent({ url, threadId: name }))
  agent.url = url
  if (say) agent.addMessage({ id: crypto.randomUUID(), role: "user", content: say })
  const events = []
  const onEvent = ({ event }) => {
    events.push(event)
    if (event.type === leaveAt) setImmediate(() => agent.abortRun())
  }
  const thrown = await agent.runAgent({ resume }, { onEvent }).then(() => null, String)
  return { events, thrown, messages: agent.messages }
}

;(async () => {
  for await (const line of require("node:readline").createInterface({ input: process.stdin })) {
    console.log(JSON.stringify(await run(JSON.parse(line))))
  }
})()
