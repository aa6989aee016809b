// Serves exported sites on loopback for as long as a test file runs.

import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll } from "vitest";
import { makeSite } from "../../../cli/export/web.ts";
import { firmwareFiles } from "../../../emulator/pc/firmware.ts";

const TYPES = { html: "html", js: "javascript", css: "css" };
const files = new Map();
const unreachable = new Set();
const server = createServer(({ url }, response) => {
  const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
  if (unreachable.has(path.split("/")[1])) return response.destroy();
  const type = `text/${TYPES[path.split(".").pop()] ?? "plain"}; charset=utf-8`;
  response.writeHead(files.has(path) ? 200 : 404, { "content-type": type }).end(files.get(path));
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => server.close());

export const siteOf = async (...editions) => makeSite(editions, await firmwareFiles());

/** As if the site's server were down. */
export function withdraw(folder) {
  unreachable.add(folder);
}

/** Gives its address. All sites have one origin. */
export function publish(folder, site) {
  unreachable.delete(folder);
  for (const [name, content] of Object.entries(site)) files.set(`/${folder}/${name}`, content);
  return `http://127.0.0.1:${server.address().port}/${folder}/`;
}
