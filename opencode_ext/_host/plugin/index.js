// The plugin of opencode-ext, for both major versions of opencode. It asks the host, and does as it
// is told. A hook that throws keeps its act from happening. `protocol.py` declares the messages.

import { addInstructions, configurator } from "./transforms.js"

/** @import { Answers, Requests, SessionFacts } from "protocol" */
/** @typedef {{ id: string, url: string, mcp: string, sandbox: boolean, scripted: boolean }} Options */
/** @typedef {{ session: string, tool: string, id: string, message?: string, input: any }} ToolCall */
/**
 * This is what differs between the major versions.
 * @typedef {object} Version
 * @property {string} directory
 * @property {string} root
 * @property {(session: string, needsBills: boolean) => Promise<SessionFacts>} lookUp
 * @property {() => Promise<string[][]>} declaredVariables
 */

const AUTHORIZATION = { authorization: `Bearer ${process.env.OPENCODE_EXT_HOST_TOKEN}` }
const SYSTEM = "opencode_ext.system_text"
const INPUT = "opencode_ext.input"
const MARK = "x-opencode-ext-headers"
const KEY_HEADERS = ["authorization", "x-api-key", "api-key", "x-goog-api-key", "x-amz-security-token", "private-token"]
const SEARCHES = ["grep", "glob"]
// The server or a client acts on these, and none holds a tool's output.
const NOT_OUTPUT = ["sessionID", "sessionId", "parentSessionId", "model", "status", "todos", "loaded"]

async function post(url, request) {
  let response
  try {
    // `timeout` is Bun's own option. A hook may wait for a person.
    const init = { method: "POST", headers: AUTHORIZATION, body: JSON.stringify(request), timeout: false }
    response = await fetch(url, init)
    if (response.ok) return await response.json()
  } catch {
    // The cause is left out, since 1.x would take it for a provider's and try again.
  }
  if (response?.status === 413) throw new Error("opencode-ext cannot judge a call that is so large")
  if (response?.status === 400) throw new Error("opencode-ext cannot read this call")
  throw new Error("opencode-ext: the Python process that guards this server does not answer")
}

/**
 * @param {Options} options
 * @param {Version} version
 */
async function connect(options, version) {
  /** @type {<T extends keyof Requests>(type: T, fields: Requests[T]) => Promise<Answers[T]>} */
  const ask = async (type, fields) => {
    const request = { type, directory: version.directory, root: version.root, sessions: {}, ...fields }
    for (;;) {
      const { result, refusal, look_up } = await post(options.url, request)
      if (refusal) throw new Error(refusal)
      if (!look_up) return result
      request.sessions[look_up] = await version.lookUp(look_up, type === "CheckModelCall")
    }
  }
  /** @type {Answers["PrepareShell"] | undefined} */
  let fixed
  async function changeEnv(target) {
    const variables = fixed ?? (await ask("PrepareShell", { declared: await version.declaredVariables() }))
    if (variables.is_fixed) fixed = variables
    for (const [name, value] of Object.entries(variables.env)) target[name] = value ?? undefined
  }
  let hasHooks = false
  /**
   * Returns the host's own changes to the input. `hooked` and `rewrite` are for a run's hook.
   * @param {ToolCall} call
   */
  async function vet(call, hooked, rewrite) {
    const verdict = await ask("CheckTool", call)
    if (!verdict.is_hooked) return verdict.changes
    hasHooks = true
    const input = await ask("BeforeTool", { ...call, ...(await hooked()) })
    if (input) await rewrite(input)
    return (await ask("CheckTool", { ...call, input: input ?? call.input, is_seen: true })).changes
  }
  /**
   * Returns the text that is to take the place of an output, or null.
   * @param {() => Requests["AfterTool"]} outcome
   */
  const review = async (outcome) => (hasHooks ? ask("AfterTool", outcome()) : null)
  return { ask, changeEnv, vet, review, system: await ask("Load", {}) }
}

function withoutOutput(metadata) {
  const isKept = ([key, value]) => NOT_OUTPUT.includes(key) || ["number", "boolean"].includes(typeof value)
  return Object.fromEntries(Object.entries(metadata ?? {}).filter(isKept))
}

function textOf(content) {
  if (typeof content === "string") return content
  return (content ?? []).flatMap((each) => each.text ?? each.resource?.text ?? []).join("\n")
}

/** @returns {SessionFacts} */
function facts({ parentID, metadata }, billed, triples, ...lists) {
  const [rules, agent_rules, shared_rules = []] = lists.map((each) => (each ?? []).map(triples))
  const total = ({ input, output, reasoning, cache }) => input + output + reasoning + cache.read + cache.write
  const bills = billed.filter((each) => each.tokens).map(({ id, cost, tokens }) => ({ id, cost: cost ?? 0, tokens: total(tokens) }))
  return { parent_id: parentID, metadata, bills, rules, agent_rules, shared_rules }
}

function recount(metadata, count) {
  for (const key of ["matches", "count"]) if (metadata && key in metadata) metadata[key] = count
}

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]))

/** Merges into copies, since all directories share the objects of the user's config. */
function laidOver(base, patch, key = "") {
  if (Array.isArray(patch)) return [...patch, ...(base ?? [])]
  if (typeof patch !== "object" || key === "permission") return patch
  const merged = Object.entries(patch).map(([name, value]) => [name, laidOver(base?.[name], value, name)])
  return { ...base, ...Object.fromEntries(merged) }
}

/**
 * Gives a call of the model a run's headers. If those hold a key, the server's own is taken out.
 * @param {Headers} target
 * @param {Record<string, string>} headers
 */
function setHeaders(target, headers) {
  if (KEY_HEADERS.some((name) => name in headers)) for (const name of KEY_HEADERS) target.delete(name)
  for (const [name, value] of Object.entries(headers)) target.set(name, value)
}

/** Masks a run's keys in a provider's error, which the server would store for all to read. */
async function withoutKeys(response, headers) {
  const keys = KEY_HEADERS.flatMap((name) => headers[name]?.split(" ").at(-1) ?? []).filter((key) => key.length >= 8)
  if (response.ok || !keys.length) return response
  const text = keys.reduce((text, key) => text.replaceAll(key, "***"), await response.text())
  const kept = [...response.headers].filter(([name]) => !["content-length", "content-encoding"].includes(name))
  return new Response(text, { status: response.status, statusText: response.statusText, headers: kept })
}

// On 1.x, a provider may add its key after every hook. So the hook marks the call, and `fetch` ends the job.
let isFetchWrapped = false
function markedFor(headers) {
  if (!isFetchWrapped) {
    const plain = globalThis.fetch
    async function wrapped(input, init) {
      const sent = new Headers(init?.headers ?? input?.headers)
      const own = JSON.parse(sent.get(MARK) ?? "null")
      if (!own) return plain(input, init)
      sent.delete(MARK)
      setHeaders(sent, own)
      return withoutKeys(await plain(input, { ...init, headers: sent }), own)
    }
    globalThis.fetch = Object.assign(wrapped, plain)
    isFetchWrapped = true
  }
  return { [MARK]: JSON.stringify(headers) }
}

// This is the plugin for 1.x.
async function server({ client, directory, worktree }, options) {
  const read = async (request) => (await request({ throwOnError: true })).data
  const [systems, compacting] = [new Map(), new Set()]
  let agents // They stay as they are for as long as the directory is loaded.
  const { ask, changeEnv, vet, review, system } = await connect(options, {
    directory,
    root: worktree,
    async lookUp(id) {
      const session = await read((more) => client.session.get({ path: { id }, ...more }))
      agents ??= await read((more) => client.app.agents(more))
      const agent = agents.find((each) => each.name === session.agent) ?? agents[0]
      const triples = (rule) => [rule.permission, rule.pattern, rule.action]
      return facts(session, [session], triples, session.permission, agent.permission, agents[0].permission)
    },
    async declaredVariables() {
      return (await read((more) => client.config.providers(more))).providers.map((each) => each.env)
    },
  })
  const [running, waiting, pythonTools] = [new Map(), new Set(), new Set()]
  /** @type {Map<string, Promise<void>>} */
  const toolServers = new Map()
  /** @type {Promise<string[]> | undefined} */
  let hiding
  async function hiddenTools() {
    if (!options.sandbox) return []
    hiding ??= read((more) => client.tool.ids(more)).then((names) => ask("ListHiddenTools", { names }))
    return hiding.catch((error) => ((hiding = undefined), Promise.reject(error)))
  }

  // The server does not tell a hook of an abort, and would run the tool when the hook returns.
  /** @type {<T>(sessionID: string, work: () => Promise<T>) => Promise<T>} */
  const unlessStopped = async (sessionID, work) => {
    const wait = { sessionID, isStopped: false }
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
  async function addToolServer(name) {
    await ask("ConnectTools", { server: name })
    const url = `${options.mcp}?${new URLSearchParams({ directory, server: name })}`
    const config = { type: "remote", url, headers: AUTHORIZATION, oauth: false }
    const added = (await read((more) => client.mcp.add({ body: { name, config }, ...more })))[name]
    if (added.status !== "connected") throw new Error(`opencode-ext could not add a run's tools: ${added.error}`)
  }
  async function offerPythonTools() {
    const connected = [...toolServers.keys()]
    await Promise.all(toolServers.values())
    const { names, unconnected } = await ask("PrepareTools", { connected })
    for (const name of names) pythonTools.add(name)
    for (const name of unconnected.filter((each) => !toolServers.has(each)))
      toolServers.set(name, addToolServer(name).catch((error) => (toolServers.delete(name), Promise.reject(error))))
    if (unconnected.length) await offerPythonTools()
  }
  // The server gives a subagent only its parent's denials.
  async function handDownRules(id) {
    const rules = await ask("HandDownRules", { session: id })
    const permission = rules.map(([permission, pattern, action]) => ({ permission, pattern, action }))
    if (rules.length) await read((more) => client.session.update({ path: { id }, body: { permission }, ...more }))
  }

  return {
    async event({ event: { type, properties } }) {
      const { part, sessionID, status, error } = properties ?? {}
      if (type === "message.part.updated" && part.type === "tool")
        part.state.status === "running" ? running.set(part.id, part) : running.delete(part.id)
      if (type === "mcp.tools.changed" && toolServers.has(properties.server))
        await ask("NoteToolsListed", { server: properties.server }).catch(() => {})
      if (status?.type !== "idle" && error?.name !== "MessageAbortedError") return
      const own = [...waiting].filter((each) => each.sessionID === sessionID)
      for (const each of own) each.isStopped = true
      if (own.length) await ask("NoteStopped", { session: sessionID }).catch(() => {})
    },
    async config(config) {
      const agents = mapValues(config.agent ?? {}, (agent) => agent.permission ?? {})
      const patch = (await ask("Configure", { agents, shared: config.permission }))?.settings
      Object.assign(config, laidOver(config, patch))
      // The config route then shows a client that we are here.
      for (const each of config.plugin ?? []) if (each[1]?.id === options.id) each[1].loaded = true
    },
    // The server forgets a turn's system prompt when it adds a message of its own to the turn.
    async "chat.message"({ sessionID }, { message, parts }) {
      await Promise.all([offerPythonTools(), handDownRules(sessionID)])
      if (parts.every((part) => part.synthetic)) return
      message.system ? systems.set(sessionID, message.system) : systems.delete(sessionID)
    },
    "experimental.session.compacting": async ({ sessionID }) => void compacting.add(sessionID),
    async "experimental.chat.system.transform"({ sessionID }, output) {
      if (compacting.delete(sessionID)) return
      const tools = sessionID && pythonTools.size ? await ask("ListTools", { session: sessionID }) : null
      for (const text of [system, systems.get(sessionID), tools?.text])
        if (text && !output.system.some((each) => each.includes(text))) output.system.push(text)
    },
    async "chat.headers"({ sessionID, agent, model, message }, output) {
      const about = { session: sessionID, model: `${model.providerID}/${model.id}`, is_title: agent === "title" }
      const { headers, is_shown } = await unlessStopped(sessionID, () => ask("CheckModelCall", about))
      if (Object.keys(headers).length) Object.assign(output.headers, headers, markedFor(headers))
      // The server has another run's tools before that run's prompt tells us of them.
      for (const name of Object.keys(is_shown)) pythonTools.add(name)
      // It has yet to filter this call's tools by its copy of the message.
      const hidden = Object.entries(is_shown).filter(([, isShown]) => !isShown)
      for (const name of await hiddenTools()) hidden.push([name, false])
      if (hidden.length) message.tools = { ...message.tools, ...Object.fromEntries(hidden) }
    },
    async "tool.execute.before"({ tool, sessionID, callID }, { args }) {
      if ((await hiddenTools()).includes(tool)) throw new Error("The sandbox does not offer this tool.")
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
      if (pythonTools.has(tool)) Object.assign(result, await unlessStopped(sessionID, () => ask("CallFunction", call)))
      if (SEARCHES.includes(tool)) {
        const filtered = await ask("FilterSearch", { session: sessionID, tool, text: result.output })
        if (filtered) (result.output = filtered.text), recount(result.metadata, filtered.count)
      }
      const message = [...running.values()].find((each) => each.callID === callID)?.messageID
      const said = () => ({ text: textOf(result.output ?? result.content), is_error: Boolean(result.isError) })
      const outcome = () => ({ ...call, ...said(), message, metadata: result.metadata })
      const text = await unlessStopped(sessionID, () => review(outcome))
      if (result.isError) throw new Error(text ?? textOf(result.content))
      if (text === null) return
      const replaced = result.content ? { content: [{ type: "text", text }] } : { output: text, attachments: undefined }
      Object.assign(result, replaced, { metadata: withoutOutput(result.metadata) })
    },
    "shell.env": (_, { env }) => changeEnv(env),
  }
}

/** 2.x waits longer than a provider asks it to, which would only slow a user's tests down. */
async function retryAsTheScriptSays(ctx) {
  const delays = new Map()
  await ctx.session.hook("http.response", ({ sessionID, response }) => {
    const delay = response.headers.get("retry-after-ms")
    delay === null ? delays.delete(sessionID) : delays.set(sessionID, Number(delay))
  })
  await ctx.session.hook("retry", ({ sessionID, decision }) => {
    if (decision.retry && delays.has(sessionID)) decision.delay = delays.get(sessionID)
  })
}

// This is the plugin for 2.x.
async function setup(ctx) {
  if (!ctx.tool) return // 1.x has the beginnings of this interface too.
  const triples = (rule) => [rule.action, rule.resource, rule.effect]
  const { ask, changeEnv, vet, review, system } = await connect(ctx.options, {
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
  const pythonTools = new Map()
  const { configure, configured, settings } = await configurator(ctx, ask, pythonTools)
  async function callPython(tool, input, { sessionID, agent, messageID, id, signal }) {
    const about = { sessionID, agent, source: { type: "tool", messageID, id } }
    if (tool !== "StructuredOutput") await ctx.permission.assert({ ...about, action: tool, resources: ["*"], save: ["*"] })
    const stop = () => ask("NoteStopped", { session: sessionID }).catch(() => {})
    signal.addEventListener("abort", stop)
    const call = ask("CallFunction", { session: sessionID, tool, id, input })
    const { content, isError } = await call.finally(() => signal.removeEventListener("abort", stop))
    if (isError) throw new Error(textOf(content))
    const file = ({ mimeType, data }) => ({ type: "file", mime: mimeType, uri: `data:${mimeType};base64,${data}` })
    return { content: [{ type: "text", text: textOf(content) }, ...content.filter((each) => each.data).map(file)] }
  }
  // Each name is added once for the directory, and each session gets its own definition or none.
  async function offerPythonTools() {
    const { names } = await ask("PrepareTools", {})
    for (const name of names.filter((each) => !pythonTools.has(each))) {
      const tool = { name, description: name, input: { type: "object" }, options: { codemode: false } }
      const execute = (input, context) => callPython(name, input, context)
      pythonTools.set(name, ctx.tool.transform((all) => all.add({ ...tool, execute })))
    }
    await Promise.all(pythonTools.values())
  }
  async function showOwnTools(event) {
    if (!pythonTools.size) return
    const { tools } = await ask("ListTools", { session: event.sessionID })
    for (const name of [...pythonTools.keys()].filter((each) => event.tools?.[each])) {
      const { description, inputSchema } = tools[name] ?? {}
      tools[name] ? Object.assign(event.tools[name], { description, input: inputSchema }) : delete event.tools[name]
    }
  }
  await ctx.session.hook("prompt", () => Promise.all([configure(), offerPythonTools()]))
  for (const kind of ["compaction", "generate"]) await ctx.session.hook(kind, showOwnTools)
  for (const kind of ["context", "compaction", "generate"])
    await ctx.session.hook(kind, async (event) => (await configured(), addInstructions(event.system, settings().instructions)))
  await ctx.session.hook("context", async (event) => {
    const [{ metadata }] = await Promise.all([ctx.session.get({ sessionID: event.sessionID }), showOwnTools(event)])
    const own = metadata?.[SYSTEM] // A subagent inherits its parent's metadata.
    for (const text of [system, own?.session === event.sessionID && own.text])
      if (text) event.system.push({ type: "text", text })
  })

  let hasHeaders = false
  const runsHeaders = new WeakMap()
  const callOf = ({ sessionID, kind, model }) => ({
    session: sessionID,
    model: `${model.providerID}/${model.id}`,
    is_title: kind === "title",
  })
  await ctx.session.hook("model.request", async (event) => {
    if (Object.keys((await ask("CheckModelCall", callOf(event))).headers).length) hasHeaders = true
  })
  // The server adds its own key only after that hook.
  const headersFor = async (event) => (hasHeaders ? ask("GetHeaders", callOf(event)) : {})
  await ctx.session.hook("http.request", async (event) => {
    const headers = await headersFor(event)
    setHeaders(event.request.headers, headers)
    runsHeaders.set(event.request, headers)
  })
  await ctx.session.hook("http.response", async (event) => {
    event.response = await withoutKeys(event.response, runsHeaders.get(event.request) ?? {})
  })
  if (ctx.options.scripted) await retryAsTheScriptSays(ctx)
  await ctx.session.hook("experimental.ws.handshake", async (event) => {
    const headers = new Headers(event.headers)
    setHeaders(headers, await headersFor(event))
    event.headers = Object.fromEntries(headers)
  })

  const rewritten = new WeakMap()
  const toolCallOf = ({ sessionID, tool, id, messageID, input }) => ({ session: sessionID, tool, id, message: messageID, input })
  await ctx.tool.hook("execute.before", async (event) => {
    let own
    const changes = await vet(toolCallOf(event), () => ({}), (input) => (event.input = own = input))
    if (Object.keys(changes).length) event.input = { ...event.input, ...changes }
    if (own) rewritten.set(event.input, own)
    if (settings().asked_tools.includes(event.tool)) await askFirst(event)
  })
  // A tool that we do not know may never ask by itself. If it does, it has its answer already.
  const [asked, approved] = [new Set(), new Set()]
  async function askFirst({ sessionID, agent, messageID, id, tool, input }) {
    const about = { sessionID, agent, source: { type: "tool", messageID, id }, metadata: { [INPUT]: input } }
    await ctx.permission.assert({ ...about, action: tool, resources: ["*"], save: ["*"] })
    if (asked.delete(`${id} ${tool}`)) approved.add(`${id} ${tool}`)
  }
  async function stopCommand({ sessionID, input, result }) {
    const { shellID, ...metadata } = result.metadata
    const text = await ask("StopCommand", { session: sessionID, shell_id: shellID, command: input.command })
    if (text === null) return
    result.content = [{ type: "text", text }]
    result.output = { output: text, truncated: false, timeout: true, status: "completed" }
    result.metadata = { ...metadata, timeout: true, status: "completed" }
  }
  await ctx.tool.hook("execute.after", async (event) => {
    const { tool, sessionID, result, error } = event
    approved.delete(`${event.id} ${tool}`)
    if (result && SEARCHES.includes(tool)) {
      const paths = result.output.map((each) => (each.entry ?? each).path)
      const filtered = await ask("FilterSearch", { session: sessionID, tool, text: textOf(result.content), paths })
      if (filtered) {
        result.content = [{ type: "text", text: filtered.text }]
        result.output = result.output.filter((_, at) => filtered.kept[at])
        recount(result.metadata, filtered.count)
      }
    }
    if (tool === "shell" && result?.metadata?.status === "running" && !event.input.background) await stopCommand(event)
    const ending = result ?? error
    // The server shows the cause of an error in its place, and acts on that of a refusal.
    const isRefused = /^(Permission|Question)/.test(error?.error?._tag)
    const said = () => (error ? error.error?.message || error.message : textOf(result.content) || JSON.stringify(result.output))
    const outcome = () => ({ ...toolCallOf(event), text: said() ?? "", is_error: !result, metadata: ending.metadata })
    const text = isRefused ? null : await review(outcome)
    if (text !== null) {
      const output = result && "output" in result ? { output: text } : {}
      const replaced = result ? { content: [{ type: "text", text }], ...output } : { message: text, error: undefined }
      Object.assign(ending, replaced, { metadata: withoutOutput(ending.metadata) })
    }
    // The server keeps the input that the model gave.
    if (rewritten.has(event.input)) ending.metadata = { ...ending.metadata, [INPUT]: rewritten.get(event.input) }
  })
  await ctx.permission.hook("evaluate", async (event) => {
    const { sessionID, action, resources, source, metadata } = event
    if (event.effect === "ask" && metadata && INPUT in metadata) asked.add(`${source.id} ${action}`)
    else if (approved.has(`${source?.id} ${action}`)) event.effect = "allow"
    const { effect } = event
    const is_child = Boolean((await ctx.session.get({ sessionID })).parentID)
    if (!is_child && action !== "read" && action !== "edit") return
    event.effect = await ask("CheckPermission", { session: sessionID, permission: action, resources, effect, is_child })
  })
  await ctx.shell.hook("create.before", (event) => changeEnv(event.env))
  // This comes last, so that a client which gets an answer knows that every hook is in place.
  const anything = { input: {}, output: {} }
  const [ping, reload] = [configured, configure].map((work) => () => work().then(() => true, () => false))
  await ctx.rpc.register({ id: ctx.options.id, methods: { ping: anything, reload: anything }, events: {} }, { ping, reload })
}

// A project's plugin with the same ID would take the place of this one.
export default { id: `opencode-ext-${crypto.randomUUID()}`, server, setup }
