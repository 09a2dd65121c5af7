// Keeps back a reply that names `py_late` from our plugin, as a loaded machine may for a moment.
// It writes the file `held` in the project, and goes on once there is a file `go`.
import { existsSync, writeFileSync } from "node:fs"

const { fetch } = globalThis

async function lateFetch(url, options) {
  const response = await fetch(url, options)
  const isPrompt = String(options?.body).includes('"type":"PrepareTools"')
  if (!isPrompt || !(await response.clone().text()).includes("py_late")) return response
  const { directory } = JSON.parse(options.body)
  writeFileSync(`${directory}/held`, "")
  while (!existsSync(`${directory}/go`)) await new Promise((done) => setTimeout(done, 20))
  return response
}

export const Plugin = async () => ((globalThis.fetch = lateFetch), {})
