// `babo play --web`: the exported site, from memory, on loopback.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import open from "open";
import { firmwareFiles } from "../emulator/pc/firmware.ts";
import { UserError } from "../tools/base/errors.ts";
import { buildEditions } from "../tools/project/build.ts";
import { storyHome } from "../tools/project/story-home.ts";
import { makeSite } from "./export/web.ts";

const LOOPBACK = "127.0.0.1";
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".webmanifest": "application/manifest+json",
  ".png": "image/png",
};

export async function serve(story: string, { port, lang }: { port: number; lang?: string }): Promise<void> {
  const editions = await buildEditions(story, lang);
  const site = new Map(Object.entries(await makeSite(editions, await firmwareFiles(), storyHome(editions[0]))));
  const server = createServer(({ url = "/" }, response) => {
    const name = url.replace(/^\/|\?.*/g, "") || "index.html";
    const content = site.get(name);
    response.writeHead(content === undefined ? 404 : 200, {
      "content-type": `${TYPES[extname(name)] ?? "text/plain"}; charset=utf-8`,
      "cache-control": "no-cache",
    });
    response.end(content);
  });
  await once(server.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new UserError(`port ${port} is in use; choose another with --port (a browser keeps each port's saves apart)`);
  });
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`Play at ${address} (Ctrl+C stops the server)`);
  // With no browser to open, the address above is enough.
  if (process.stdout.isTTY) await open(address).catch(() => {});
}
