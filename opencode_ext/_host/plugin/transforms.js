// On 2.x, this gives a directory our defaults and the project's inert settings, which the host has
// read. The server builds its agents, commands, skills and tools by running each plugin's
// transforms in turn. Those that we add at once run before the user's config, and later ones after.

/** @import { Answers, Requests } from "protocol" */
/** @typedef {<T extends keyof Requests>(type: T, fields: Requests[T]) => Promise<Answers[T]>} Ask */

const NO_REPORT = "Subagent completed without a text response."
const asRule = ([action, resource, effect]) => ({ action, resource, effect })

/**
 * @param {Ask} ask
 * @param {Map<string, unknown>} pythonTools
 */
export async function configurator(ctx, ask, pythonTools) {
  let version = ""
  /** @type {Record<string, any>} */
  let settings = { defaults: [], asked_tools: [], hidden_tools: [], rules: {}, agents: {}, commands: {}, skills: [] }
  // This is what the server has made by itself, as the transforms have last seen it.
  const seen = { agents: {}, skills: /** @type {string[]} */ ([]), early: [], names: /** @type {string[]} */ ([]) }

  await ctx.agent.transform((all) => {
    // The config then gives the project's agents the user's rules too.
    for (const id of Object.keys(settings.agents)) all.update(id, () => {})
    for (const { id } of all.list()) all.update(id, (agent) => (agent.permissions = agent.permissions.flatMap(withDefaults)))
  })
  await ctx.skill.transform((all) => settings.skills.forEach((skill) => all.add({ ...skill })))
  await ctx.tool.transform((all) => (seen.early = all.list().map((tool) => tool.id)))

  // The agent that explores has rules of its own that allow what the defaults ask for.
  function withDefaults(rule) {
    const own = settings.defaults.filter(([action]) => action === rule.action)
    return rule.effect === "allow" && rule.resource === "*" && own.length ? own.map(asRule) : [rule]
  }

  function changeAgents(all) {
    seen.agents = {}
    for (const { id } of all.list()) {
      const own = settings.agents[id]
      all.update(id, (agent) => {
        agent.permissions.splice(1, 0, ...settings.defaults.map(asRule)) // The first allows everything.
        seen.agents[id] = agent.permissions.map((rule) => [rule.action, rule.resource, rule.effect])
        agent.permissions.push(...(settings.rules[id] ?? []).map(asRule))
        Object.assign(agent, own?.fields)
        Object.assign(agent.request.body, own?.body)
      })
      if (own?.is_disabled) all.remove(id)
    }
    if (settings.default_agent) all.default(settings.default_agent)
  }

  function changeSkills(all) {
    for (const skill of settings.skills) if (all.get(skill.id)) all.add({ ...skill })
    seen.skills = all.list().map((skill) => skill.path)
  }

  function changeTools(all) {
    seen.names = all.list().map((tool) => tool.id).filter((name) => !pythonTools.has(name))
    for (const name of settings.hidden_tools) all.remove(name)
  }

  function addCommands(all) {
    for (const [name, command] of Object.entries(settings.commands))
      all.add({ name, description: command.description, execute: (call) => runCommand(ctx, ask, name, command, call) })
  }

  let has_plugins
  async function addLateTransforms() {
    has_plugins = (await ctx.plugin.list()).data.filter((each) => each.source.type !== "builtin").length > 1
    await Promise.all([
      ctx.agent.transform(changeAgents),
      ctx.skill.transform(changeSkills),
      ctx.tool.transform(changeTools),
      ctx.command.transform(addCommands),
      ctx.model.transform((all) => settings.model && all.default.set(settings.model.providerID, settings.model.id)),
    ])
  }

  let adding
  async function update() {
    await (adding ??= addLateTransforms())
    // An agent's rules depend on those that it has so far, so it takes two rounds to settle.
    for (let isStale = !version; ; isStale = true) {
      const [{ data }] = await Promise.all([ctx.mcp.list(), ctx.tool.list(), ...(isStale ? [ctx.agent.list(), ctx.skill.list()] : [])])
      const tools = { names: seen.names, early: seen.early, servers: data.map((each) => each.name), has_plugins }
      const next = await ask("Configure", { version, agents: seen.agents, skills: seen.skills, tools })
      if (!next) return
      const before = settings
      ;({ version, settings } = next)
      const parts = { skill: "skills", tool: "hidden_tools", command: "commands", model: "model" }
      const changed = Object.entries(parts).filter(([, key]) => JSON.stringify(before[key] ?? null) !== JSON.stringify(settings[key]))
      await Promise.all([ctx.agent.reload(), ...changed.map(([part]) => ctx[part].reload())])
    }
  }

  let latest, next
  /** Reads the settings again, after any reading that is under way. Callers who wait share one. */
  const configure = () => {
    const begin = () => ((next = undefined), update())
    return (latest = next ??= (latest ?? Promise.resolve()).then(begin, begin))
  }
  return { configure, configured: () => latest?.catch(configure) ?? configure(), settings: () => settings }
}

/** Puts a project's instructions where the server would have put them, which is before the date. */
export function addInstructions(system, text) {
  if (!text) return
  const at = system.findIndex((part) => part.metadata?.experimental?.instructions)
  const [, before = "", after] = /^([^]*\n\n)?(Today's date: [^]*)$/.exec(system[at]?.text ?? "") ?? []
  if (after) system[at] = { type: "text", text: `${before}${text}\n\n${after}` }
  else system.push({ type: "text", text })
}

/**
 * Does what the server does for a command of its config, but runs no shell line.
 * @param {Ask} ask
 */
async function runCommand(ctx, ask, name, command, { sessionID, prompt, delivery }) {
  const text = await ask("FillCommand", { name, arguments: prompt.text })
  const [session, { data: agents }] = await Promise.all([ctx.session.get({ sessionID }), ctx.agent.list()])
  const agent = command.agent ? (await ctx.agent.get({ agentID: command.agent })).data : undefined
  const model = command.model ?? agent?.model
  if (!(command.subtask ?? agent?.mode === "subagent")) {
    if (agent && agent.id !== session.agent) await ctx.session.switchAgent({ sessionID, agent: agent.id })
    if (model) await ctx.session.switchModel({ sessionID, model })
    return void (await ctx.session.prompt({ ...prompt, sessionID, text, delivery }))
  }
  const own = agent ?? agents.find((each) => each.id === session.agent) ?? agents[0]
  const description = command.description ?? name
  const child = await ctx.session.create({ parentID: sessionID, title: description, agent: own.id, model: model ?? own.model ?? session.model })
  await ctx.session.prompt({ ...prompt, sessionID: child.id, text: `You are a subagent spawned by another session.\n${text}` })
  report(ctx, sessionID, child, description).catch(() => {}) // A session may have been deleted.
}

/** Tells a session what its subagent has answered, once that has ended. */
async function report(ctx, sessionID, { id, agent }, description) {
  await ctx.session.wait({ sessionID: id })
  const [{ outcome }, messages] = await Promise.all([ctx.session.get({ sessionID: id }), ctx.session.context({ sessionID: id })])
  const last = messages.findLast((each) => each.type === "assistant")
  const answer = (last?.content ?? []).flatMap((part) => (part.type === "text" && part.text) || []).join("\n\n")
  const [state, said] = {
    failed: ["error", last?.error?.message ?? "Subagent failed"],
    interrupted: ["cancelled", "Subagent cancelled"],
  }[outcome] ?? ["completed", answer || NO_REPORT]
  const text = `<subagent sessionID="${id}" state="${state}" description="${description}">\n${said}\n</subagent>`
  const metadata = { source: "subagent", childID: id, agent, state }
  await ctx.session.synthetic({ sessionID, description, text, metadata, resume: state !== "cancelled" })
}
