// The plugin of opencode-ext, for both lines of opencode. It asks the Python process that started
// the server, and does as it is told. A hook that throws keeps its act from happening.

const SYSTEM = "opencode_ext.system_text"
const SEARCHES = ["grep", "glob"]

async function post({ port, token }, question) {
  let response
  try {
    response = await fetch(`http://127.0.0.1:${port}/`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(question),
      timeout: false,
    })
    if (response.ok) return await response.json()
  } catch {
    // The cause is left out, since 1.x would take it for a provider's and try again.
  }
  if (response?.status === 413) throw new Error("opencode-ext cannot judge a call that is so large")
  throw new Error("opencode-ext: the Python process that guards this server does not answer")
}

// `line` has what differs: where we are, and how to look up sessions and providers.
async function connect(options, line) {
  async function ask(event, facts) {
    const question = { event, directory: line.directory, root: line.root, sessions: {}, ...facts }
    for (;;) {
      const reply = await post(options, question)
      if (reply.refusal) throw new Error(reply.refusal)
      if (!reply.lookup) return reply
      question.sessions[reply.lookup] = await line.lookUp(reply.lookup, event === "model")
    }
  }
  let env
  async function changeEnv(target) {
    env ??= (await ask("shell", { declared: await line.declaredVariables() })).env
    for (const [name, value] of Object.entries(env)) target[name] = value ?? undefined
  }
  return { ask, changeEnv, system: (await ask("load")).system }
}

function facts({ parentID, metadata }, bills, triples, ...lists) {
  const [rules, agent, shared = []] = lists.map((each) => (each ?? []).map(triples))
  bills = bills.filter((each) => each.tokens).map(({ id, cost, tokens }) => ({ id, cost, tokens }))
  return { parentID, metadata, bills, rules, agent, shared }
}

function recount(metadata, count) {
  for (const key of ["matches", "count"]) if (metadata && key in metadata) metadata[key] = count
}

async function server({ client, directory, worktree }, options) {
  const read = async (request) => (await request({ throwOnError: true })).data
  const [systems, compacting] = [new Map(), new Set()]
  let agents // They stay as they are for as long as the directory is loaded.
  const { ask, changeEnv, system } = await connect(options, {
    directory,
    root: worktree,
    async lookUp(id) {
      const session = await read((more) => client.session.get({ path: { id }, ...more }))
      agents ??= await read((more) => client.app.agents(more))
      const agent = agents.find((each) => each.name === session.agent) ?? agents[0]
      const triples = (rule) => [rule.permission, rule.pattern, rule.action]
      return facts(session, [session], triples, session.permission, agent.permission)
    },
    async declaredVariables() {
      return (await read((more) => client.config.providers(more))).providers.map((each) => each.env)
    },
  })
  return {
    // The config route then shows a client that we are here.
    async config(config) {
      for (const each of config.plugin ?? []) if (each[1]?.id === options.id) each[1].loaded = true
    },
    // The server forgets a turn's system prompt when it adds a message of its own to the turn.
    async "chat.message"({ sessionID }, { message, parts }) {
      if (parts.every((part) => part.synthetic)) return
      message.system ? systems.set(sessionID, message.system) : systems.delete(sessionID)
    },
    "experimental.session.compacting": async ({ sessionID }) => void compacting.add(sessionID),
    async "experimental.chat.system.transform"({ sessionID }, output) {
      if (compacting.delete(sessionID)) return
      for (const text of [system, systems.get(sessionID)])
        if (text && !output.system.some((each) => each.includes(text))) output.system.push(text)
    },
    async "chat.params"({ sessionID, agent, model }) {
      if (agent === "title") return
      await ask("model", { session: sessionID, model: `${model.providerID}/${model.id}` })
    },
    async "tool.execute.before"({ tool, sessionID }, { args }) {
      const { input } = await ask("tool", { session: sessionID, tool, input: args })
      Object.assign(args ?? {}, input)
    },
    async "tool.execute.after"({ tool, sessionID }, result) {
      if (!SEARCHES.includes(tool)) return
      const { text, count } = await ask("search", { session: sessionID, tool, text: result.output })
      if (text === undefined) return
      result.output = text
      recount(result.metadata, count)
    },
    "shell.env": (_, { env }) => changeEnv(env),
  }
}

async function setup(ctx) {
  if (!ctx.tool) return // 1.x has the beginnings of this interface too.
  const { ask, changeEnv, system } = await connect(ctx.options, {
    directory: ctx.location.directory,
    root: ctx.location.project.directory,
    async lookUp(sessionID, needsBills) {
      const [session, { data: agents }] = await Promise.all([ctx.session.get({ sessionID }), ctx.agent.list()])
      const agent = agents.find((each) => each.id === session.agent) ?? agents[0]
      const triples = (rule) => [rule.action, rule.resource, rule.effect]
      // The session's own total counts the making of its title.
      const bills = needsBills ? await ctx.session.context({ sessionID }) : []
      return facts(session, bills, triples, session.permissions, agent.permissions, agents[0].permissions)
    },
    async declaredVariables() {
      const { data } = await ctx.integration.list()
      return data.flatMap((each) => each.methods.filter((way) => way.type === "env").map((way) => way.names))
    },
  })
  await ctx.session.hook("context", async (event) => {
    const { metadata } = await ctx.session.get({ sessionID: event.sessionID })
    const own = metadata?.[SYSTEM] // A subagent inherits its parent's metadata.
    for (const text of [system, own?.session === event.sessionID && own.text])
      if (text) event.system.push({ type: "text", text })
  })
  await ctx.session.hook("model.request", async ({ sessionID, kind, model }) => {
    if (kind !== "title") await ask("model", { session: sessionID, model: `${model.providerID}/${model.id}` })
  })
  await ctx.tool.hook("execute.before", async (event) => {
    const { input } = await ask("tool", { session: event.sessionID, tool: event.tool, input: event.input })
    if (Object.keys(input).length) event.input = { ...event.input, ...input }
  })
  await ctx.tool.hook("execute.after", async ({ tool, sessionID, result }) => {
    if (!result || !SEARCHES.includes(tool)) return
    const paths = result.output.map((each) => (each.entry ?? each).path)
    const shown = result.content.map((each) => each.text).join("\n")
    const { text, count, kept } = await ask("search", { session: sessionID, tool, text: shown, paths })
    if (text === undefined) return
    result.content = [{ type: "text", text }]
    result.output = result.output.filter((_, at) => kept[at])
    recount(result.metadata, count)
  })
  await ctx.permission.hook("evaluate", async (event) => {
    const { sessionID, action, resources, effect } = event
    const is_child = Boolean((await ctx.session.get({ sessionID })).parentID)
    if (!is_child && action !== "read" && action !== "edit") return
    const question = { session: sessionID, permission: action, resources, effect, is_child }
    event.effect = (await ask("permission", question)).effect
  })
  await ctx.shell.hook("create.before", (event) => changeEnv(event.env))
  // This comes last, so that a client which gets an answer knows that every hook is in place.
  const anything = { input: {}, output: {} }
  await ctx.rpc.register({ id: ctx.options.id, methods: { ping: anything }, events: {} }, { ping: async () => true })
}

// A project's plugin with the same ID would take the place of this one.
export default { id: `opencode-ext-${crypto.randomUUID()}`, server, setup }
