// The plugin of opencode-ext, for both lines of opencode. It asks the Python process that started
// the server, and does as it is told. A hook that throws keeps its act from happening.

const SYSTEM = "opencode_ext.system_text"
const INPUT = "opencode_ext.input"
const SEARCHES = ["grep", "glob"]
// The server or a client acts on these, and none holds a tool's output.
const NOT_OUTPUT = ["sessionID", "sessionId", "parentSessionId", "model", "status", "todos", "loaded"]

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
  let fixed
  async function changeEnv(target) {
    const { env, is_fixed } = fixed ?? (await ask("shell", { declared: await line.declaredVariables() }))
    if (is_fixed) fixed = { env, is_fixed }
    for (const [name, value] of Object.entries(env)) target[name] = value ?? undefined
  }
  let hasHooks = false
  // Returns the host's own changes to the input. `hooked` and `rewrite` are for a run's hook.
  async function vet(call, hooked, rewrite) {
    const reply = await ask("tool", call)
    if (!reply.is_hooked) return reply.input
    hasHooks = true
    const { input } = await ask("before", { ...call, ...(await hooked()) })
    if (input) await rewrite(input)
    return (await ask("tool", { ...call, input: input ?? call.input, is_seen: true })).input
  }
  // Returns the text that is to take the place of an output, if any.
  const review = async (outcome) => (hasHooks ? (await ask("after", outcome())).text : undefined)
  return { ask, changeEnv, vet, review, ...(await ask("load")) }
}

function withoutOutput(metadata) {
  const isKept = ([key, value]) => NOT_OUTPUT.includes(key) || ["number", "boolean"].includes(typeof value)
  return Object.fromEntries(Object.entries(metadata ?? {}).filter(isKept))
}

function textOf(content) {
  if (typeof content === "string") return content
  return (content ?? []).flatMap((each) => each.text ?? each.resource?.text ?? []).join("\n")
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
  const { ask, changeEnv, vet, review, system, agents: ourAgents } = await connect(options, {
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
  const [running, waiting, pythonTools] = [new Map(), new Set(), new Set()]
  let connecting

  // The server does not tell a hook of an abort, and would run the tool when the hook returns.
  async function unlessStopped(sessionID, work) {
    const wait = { sessionID }
    waiting.add(wait)
    const outcome = await work().finally(() => waiting.delete(wait))
    if (wait.isStopped) throw new Error("The turn has been stopped.")
    return outcome
  }
  // The server may call a hook before it has stored the call.
  async function partOf(sessionID, callID) {
    for (let tries = 0; tries < 1000; tries++) {
      for (const part of running.values())
        if (part.sessionID === sessionID && [part.callID, part.id].includes(callID)) return part
      await new Promise((wake) => setTimeout(wake, 5))
    }
  }
  async function addPythonTools() {
    await ask("connect")
    const url = `http://127.0.0.1:${options.port}/mcp/${encodeURIComponent(directory)}`
    const config = { type: "remote", url, headers: { authorization: `Bearer ${options.token}` }, oauth: false }
    const { py } = await read((more) => client.mcp.add({ body: { name: "py", config }, ...more }))
    if (py.status !== "connected") throw new Error(`opencode-ext could not add the Python tools: ${py.error}`)
  }
  async function offerPythonTools(session, is_typed) {
    const is_connected = Boolean(connecting)
    await connecting
    const { names } = await ask("prompt", { session, is_typed, is_connected })
    for (const name of names) pythonTools.add(name)
    if (!names.length || is_connected) return
    if (connecting) return connecting.then(() => offerPythonTools(session, is_typed))
    await (connecting = addPythonTools().catch((error) => ((connecting = undefined), Promise.reject(error))))
  }
  return {
    async event({ event: { type, properties } }) {
      const { part, sessionID, status, error } = properties ?? {}
      if (type === "message.part.updated" && part.type === "tool")
        part.state.status === "running" ? running.set(part.id, part) : running.delete(part.id)
      if (type === "mcp.tools.changed" && properties.server === "py") await ask("listed").catch(() => {})
      if (status?.type !== "idle" && error?.name !== "MessageAbortedError") return
      const own = [...waiting].filter((each) => each.sessionID === sessionID)
      for (const each of own) each.isStopped = true
      if (own.length) await ask("stopped", { session: sessionID }).catch(() => {})
    },
    async config(config) {
      for (const name of ourAgents)
        config.agent[name].permission = (await ask("agent", { name, base: config.permission ?? null })).rules
      // The config route then shows a client that we are here.
      for (const each of config.plugin ?? []) if (each[1]?.id === options.id) each[1].loaded = true
    },
    // The server forgets a turn's system prompt when it adds a message of its own to the turn.
    async "chat.message"({ sessionID }, { message, parts }) {
      const isTyped = !parts.every((part) => part.synthetic)
      await offerPythonTools(sessionID, isTyped)
      if (!isTyped) return
      message.system ? systems.set(sessionID, message.system) : systems.delete(sessionID)
    },
    "experimental.session.compacting": async ({ sessionID }) => void compacting.add(sessionID),
    async "experimental.chat.system.transform"({ sessionID }, output) {
      if (compacting.delete(sessionID)) return
      const tools = sessionID && pythonTools.size ? await ask("tools", { session: sessionID }) : {}
      for (const text of [system, systems.get(sessionID), tools.text])
        if (text && !output.system.some((each) => each.includes(text))) output.system.push(text)
    },
    async "chat.headers"({ sessionID, agent, model, message }, output) {
      const about = { session: sessionID, model: `${model.providerID}/${model.id}`, is_title: agent === "title" }
      const { headers, is_shown } = await unlessStopped(sessionID, () => ask("model", about))
      Object.assign(output.headers, headers)
      // The server has another run's tools before that run's prompt tells us of them.
      for (const name of Object.keys(is_shown)) pythonTools.add(name)
      // It has yet to filter this call's tools by its copy of the message.
      const hidden = Object.entries(is_shown).filter(([, isShown]) => !isShown)
      if (hidden.length) message.tools = { ...message.tools, ...Object.fromEntries(hidden) }
    },
    async "tool.execute.before"({ tool, sessionID, callID }, { args }) {
      let part
      async function hooked() {
        part = await partOf(sessionID, callID)
        return part && { id: part.callID, message: part.messageID }
      }
      async function rewrite(input) {
        for (const key of Object.keys(args)) delete args[key]
        Object.assign(args, input)
        if (!running.has(part?.id)) return
        const url = `/session/${sessionID}/message/${part.messageID}/part/${part.id}`
        const [body, headers] = [{ ...part, state: { ...part.state, input } }, { "content-type": "application/json" }]
        await read((more) => client._client.patch({ url, body, headers, ...more }))
      }
      const call = { session: sessionID, tool, id: callID, input: args }
      Object.assign(args ?? {}, await unlessStopped(sessionID, () => vet(call, hooked, rewrite)))
    },
    // The result of an MCP tool has `content`, and any other has `output`.
    async "tool.execute.after"({ tool, sessionID, callID, args }, result) {
      if (!result) return
      const call = { session: sessionID, tool, id: callID, input: args }
      if (pythonTools.has(tool)) Object.assign(result, await unlessStopped(sessionID, () => ask("call", call)))
      if (SEARCHES.includes(tool)) {
        const { text, count } = await ask("search", { session: sessionID, tool, text: result.output })
        if (text !== undefined) (result.output = text), recount(result.metadata, count)
      }
      const message = [...running.values()].find((each) => each.callID === callID)?.messageID
      const said = () => ({ text: textOf(result.output ?? result.content), is_error: Boolean(result.isError) })
      const outcome = () => ({ ...call, ...said(), message, metadata: result.metadata })
      const text = await unlessStopped(sessionID, () => review(outcome))
      if (result.isError) throw new Error(text ?? textOf(result.content))
      if (text === undefined) return
      const replaced = result.content ? { content: [{ type: "text", text }] } : { output: text, attachments: undefined }
      Object.assign(result, replaced, { metadata: withoutOutput(result.metadata) })
    },
    "shell.env": (_, { env }) => changeEnv(env),
  }
}

async function setup(ctx) {
  if (!ctx.tool) return // 1.x has the beginnings of this interface too.
  const triples = (rule) => [rule.action, rule.resource, rule.effect]
  const { ask, changeEnv, vet, review, system, agents } = await connect(ctx.options, {
    directory: ctx.location.directory,
    root: ctx.location.project.directory,
    async lookUp(sessionID, needsBills) {
      const [session, { data: agents }] = await Promise.all([ctx.session.get({ sessionID }), ctx.agent.list()])
      const agent = agents.find((each) => each.id === session.agent) ?? agents[0]
      // The session's own total counts the making of its title.
      const bills = needsBills ? await ctx.session.context({ sessionID }) : []
      return facts(session, bills, triples, session.permissions, agent.permissions, agents[0].permissions)
    },
    async declaredVariables() {
      const { data } = await ctx.integration.list()
      return data.flatMap((each) => each.methods.filter((way) => way.type === "env").map((way) => way.names))
    },
  })
  async function addRulesOf(name) {
    const base = (await ctx.agent.list()).data.find((each) => each.id === name).permissions.map(triples)
    const { rules } = await ask("agent", { name, base })
    const own = rules.map(([action, resource, effect]) => ({ action, resource, effect }))
    await ctx.agent.transform((all) => all.update(name, (agent) => void agent.permissions.push(...own)))
  }
  // The config's agents and rules load after us, so this waits for the first use.
  let addingRules
  const tryAgainLater = (error) => ((addingRules = undefined), Promise.reject(error))
  const agentsHaveRules = () => (addingRules ??= Promise.all(agents.map(addRulesOf)).catch(tryAgainLater))

  const pythonTools = new Map()
  async function callPython(tool, input, { sessionID, agent, messageID, id, signal }) {
    const about = { sessionID, agent, source: { type: "tool", messageID, id } }
    if (tool.startsWith("py_")) await ctx.permission.assert({ ...about, action: tool, resources: ["*"], save: ["*"] })
    const stop = () => ask("stopped", { session: sessionID }).catch(() => {})
    signal.addEventListener("abort", stop)
    const call = ask("call", { session: sessionID, tool, id, input })
    const { content, isError } = await call.finally(() => signal.removeEventListener("abort", stop))
    if (isError) throw new Error(textOf(content))
    const file = ({ mimeType, data }) => ({ type: "file", mime: mimeType, uri: `data:${mimeType};base64,${data}` })
    return { content: [{ type: "text", text: textOf(content) }, ...content.filter((each) => each.data).map(file)] }
  }
  // Each name is added once for the directory, and each session gets its own definition or none.
  async function offerPythonTools(session, is_typed) {
    const { names } = await ask("prompt", { session, is_typed })
    for (const name of names.filter((each) => !pythonTools.has(each))) {
      const tool = { name, description: name, input: { type: "object" }, options: { codemode: false } }
      const execute = (input, context) => callPython(name, input, context)
      pythonTools.set(name, ctx.tool.transform((all) => all.add({ ...tool, execute })))
    }
    await Promise.all(pythonTools.values())
  }
  async function showOwnTools(event) {
    const { tools } = pythonTools.size ? await ask("tools", { session: event.sessionID }) : {}
    for (const name of [...pythonTools.keys()].filter((each) => event.tools?.[each])) {
      const { description, inputSchema } = tools[name] ?? {}
      tools[name] ? Object.assign(event.tools[name], { description, input: inputSchema }) : delete event.tools[name]
    }
  }
  await ctx.session.hook("prompt", ({ sessionID }) => Promise.all([agentsHaveRules(), offerPythonTools(sessionID, true)]))
  for (const kind of ["compaction", "generate"]) await ctx.session.hook(kind, showOwnTools)
  await ctx.session.hook("context", async (event) => {
    const [{ metadata }] = await Promise.all([ctx.session.get({ sessionID: event.sessionID }), showOwnTools(event)])
    const own = metadata?.[SYSTEM] // A subagent inherits its parent's metadata.
    for (const text of [system, own?.session === event.sessionID && own.text])
      if (text) event.system.push({ type: "text", text })
  })

  let hasHeaders = false
  const callOf = ({ sessionID, kind, model }) => ({
    session: sessionID,
    model: `${model.providerID}/${model.id}`,
    is_title: kind === "title",
  })
  await ctx.session.hook("model.request", async (event) => {
    if (Object.keys((await ask("model", callOf(event))).headers).length) hasHeaders = true
  })
  // The server adds its own key only after that hook.
  const headersFor = async (event) => (hasHeaders ? (await ask("headers", callOf(event))).headers : {})
  await ctx.session.hook("http.request", async (event) => {
    for (const [name, value] of Object.entries(await headersFor(event))) event.request.headers.set(name, value)
  })
  await ctx.session.hook("experimental.ws.handshake", async (event) => {
    event.headers = { ...event.headers, ...(await headersFor(event)) }
  })

  const rewritten = new WeakMap()
  const toolCallOf = ({ sessionID, tool, id, messageID, input }) => ({ session: sessionID, tool, id, message: messageID, input })
  await ctx.tool.hook("execute.before", async (event) => {
    let own
    const changes = await vet(toolCallOf(event), () => ({}), (input) => (event.input = own = input))
    if (Object.keys(changes).length) event.input = { ...event.input, ...changes }
    if (own) rewritten.set(event.input, own)
  })
  await ctx.tool.hook("execute.after", async (event) => {
    const { tool, sessionID, result, error } = event
    if (result && SEARCHES.includes(tool)) {
      const paths = result.output.map((each) => (each.entry ?? each).path)
      const { text, count, kept } = await ask("search", { session: sessionID, tool, text: textOf(result.content), paths })
      if (text !== undefined) {
        result.content = [{ type: "text", text }]
        result.output = result.output.filter((_, at) => kept[at])
        recount(result.metadata, count)
      }
    }
    const ending = result ?? error
    // The server shows the cause of an error in its place, and acts on that of a refusal.
    const isRefused = /^(Permission|Question)/.test(error?.error?._tag)
    const said = () => (error ? error.error?.message || error.message : textOf(result.content) || JSON.stringify(result.output))
    const outcome = () => ({ ...toolCallOf(event), text: said() ?? "", is_error: !result, metadata: ending.metadata })
    const text = isRefused ? undefined : await review(outcome)
    if (text !== undefined) {
      const output = result && "output" in result ? { output: text } : {}
      const replaced = result ? { content: [{ type: "text", text }], ...output } : { message: text, error: undefined }
      Object.assign(ending, replaced, { metadata: withoutOutput(ending.metadata) })
    }
    // The server keeps the input that the model gave.
    if (rewritten.has(event.input)) ending.metadata = { ...ending.metadata, [INPUT]: rewritten.get(event.input) }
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
  const ping = () => agentsHaveRules().then(() => true, () => false)
  await ctx.rpc.register({ id: ctx.options.id, methods: { ping: anything }, events: {} }, { ping })
}

// A project's plugin with the same ID would take the place of this one.
export default { id: `opencode-ext-${crypto.randomUUID()}`, server, setup }
