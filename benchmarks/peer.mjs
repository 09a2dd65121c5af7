// The official JavaScript SDK's stream: `node peer.mjs URL COUNT`.
import { createOpencodeClient } from "@opencode-ai/sdk/v2/client";

const client = createOpencodeClient({ baseUrl: process.argv[2] });

async function read(count) {
  const { stream } = await client.event.subscribe({ directory: `/flood/${count}` });
  for await (const event of stream) {
    if (event.type === "message.part.delta" && event.properties.delta && !--count) break;
  }
}

await read(1);
const start = process.cpuUsage();
await read(Number(process.argv[3]));
const { user, system } = process.cpuUsage(start);
console.log(JSON.stringify({ cpu: (user + system) / 1e6 }));
process.exit(0);
