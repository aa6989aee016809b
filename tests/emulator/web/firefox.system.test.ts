// Debian's Firefox, at a real window and keyboard. It gives a page no time to save when its last tab closes.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { buildStory } from "../../../tools/project/build.ts";
import { folderWith } from "../../temporary-folder.ts";
import { publish, siteOf } from "./site.ts";

const SOON = { timeout: 120_000, interval: 250 };

/** The window's title, which can be read from outside, gets the end of the text and the number of finished writes. */
const OBSERVER = `
  let writes = 0;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const made = transaction.apply(this, args);
    if (made.mode === "readwrite") made.addEventListener("complete", () => writes++);
    return made;
  };
  let [text, writesBefore] = ["", 0];
  new MutationObserver(() => {
    const now = document.querySelector("[role=log]:not([hidden])")?.textContent ?? "";
    if (now !== text) [text, writesBefore] = [now, writes];
  }).observe(document, { childList: true, subtree: true });
  setInterval(() => {
    document.title = "game: " + (writes > writesBefore ? "[written] " : "") + text.slice(-200);
  }, 100);`;
const site = await siteOf(await buildStory("proba"));
const SITE = publish("proba", {
  ...site,
  "observer.js": OBSERVER,
  "index.html": site["index.html"].replace("</title>", '</title><script src="observer.js"></script>'),
});

/** Firefox looks up no name, and all but loopback goes to the test's own server, which has nothing for it. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 1,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": Number(new URL(SITE).port),
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": Number(new URL(SITE).port),
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
};

async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x768x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => server.kill());
  const [number] = await once(server.stdout, "data");
  return `:${String(number).trim()}`;
}

test("the game is there after Firefox's last tab has been closed", async () => {
  const lines = Object.entries(PREFERENCES).map((entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});\n`);
  const profile = folderWith({ "user.js": lines.join("") });
  const env = { PATH: process.env.PATH, HOME: folderWith(), LANG: "C.UTF-8", DISPLAY: await startDisplay() };
  const xdotool = async (...args) => (await promisify(execFile)("xdotool", args, { env })).stdout;
  const onWindow = (...args) => xdotool("search", "--onlyvisible", "--name", "^game:", ...args);
  const shows = (text) => expect.poll(() => onWindow("getwindowname"), SOON).toMatch(text);
  const visit = async (greeting, sentence, answer) => {
    const firefox = spawn("firefox-esr", ["--no-remote", "--profile", profile, SITE], { env, stdio: "ignore" });
    onTestFinished(() => firefox.kill());
    const ended = once(firefox, "exit");
    await shows(greeting);
    await onWindow("windowfocus", "--sync");
    await xdotool("mousemove", "300", "250", "click", "1");
    await xdotool("type", sentence);
    await xdotool("key", "Return");
    await shows(answer);
    await setTimeout(2000);
    await xdotool("key", "ctrl+w");
    await ended;
  };
  await visit(/lehet menni/, "ny", /\[written\].*Ez itt a folyosó/);
  await visit(/folyosó.*Folytatod/, "ny", /\[written\].*Ez itt a terem/);
  await visit(/terem.*Folytatod/, "igen", /Folytatódik/);
});
