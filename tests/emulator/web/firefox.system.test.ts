// Debian's Firefox, at a real window and keyboard. It gives a page no time to save when its last tab closes.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { readWalkthrough, WALKTHROUGH_FILE } from "../../../emulator/game/walkthrough.ts";
import { STORIES_DIR } from "../../../tools/base/paths.ts";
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
const observed = (files) => files["index.html"].replace("</title>", '</title><script src="observer.js"></script>');
const SITE = publish("proba", { ...site, "observer.js": OBSERVER, "index.html": observed(site) });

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

/** Firefox with a profile and a display of its own. */
async function newFirefox() {
  const lines = Object.entries(PREFERENCES).map((entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});\n`);
  const profile = folderWith({ "user.js": lines.join("") });
  const env = { PATH: process.env.PATH, HOME: folderWith(), LANG: "C.UTF-8", DISPLAY: await startDisplay() };
  const xdotool = async (...args) => (await promisify(execFile)("xdotool", args, { env })).stdout;
  const onWindow = (...args) => xdotool("search", "--onlyvisible", "--name", "^game:", ...args);
  const shows = (text, patience = SOON) => expect.poll(() => onWindow("getwindowname"), patience).toMatch(text);
  const open = (address) => {
    const firefox = spawn("firefox-esr", ["--no-remote", "--profile", profile, address], { env, stdio: "ignore" });
    onTestFinished(() => firefox.kill());
    return firefox;
  };
  return { xdotool, onWindow, shows, open };
}

test("the game is there after Firefox's last tab has been closed", async () => {
  const { xdotool, onWindow, shows, open } = await newFirefox();
  const visit = async (greeting, sentence, answer) => {
    const ended = once(open(SITE), "exit");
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

/** Sends each sentence when the orders of the last are done, and puts the chapters' titles in the window's. */
const playing = (sentences) => `
  addEventListener("error", ({ message }) => (document.title = "game: ended in " + message));
  addEventListener("load", async () => {
    const find = (selector) => document.querySelector(selector);
    const until = async (holds) => { while (!holds()) await new Promise(requestAnimationFrame); };
    const echoes = () => document.querySelectorAll(".echo").length;
    await until(() => find("[role=log] p"));
    find("#toggle-view").click();
    for (const sentence of ${JSON.stringify(sentences)}) {
      document.title = "game: at " + sentence;
      const before = echoes();
      find("#sentence").value = sentence;
      find("#prompt").requestSubmit();
      await until(() => echoes() > before && !find(".has-orders"));
    }
    const titles = [...document.querySelectorAll("[role=log] .title")].map((title) => title.innerText);
    document.title = "game: ended in " + titles.join(", ");
  });`;

test("the first chapter of A babó is played to its end in the reading view", async () => {
  const steps = readWalkthrough(join(STORIES_DIR, "babo/01-bag-end", WALKTHROUGH_FILE));
  const babo = await siteOf(await buildStory("babo"));
  const address = publish("babo", {
    ...babo,
    "observer.js": playing(["körökre", "sebesség 5", ...steps.map(({ text }) => text)]),
    "index.html": observed(babo),
  });
  const { onWindow, shows, open } = await newFirefox();
  open(address);
  await shows(/ended in/, { timeout: 400_000, interval: 1000 });
  expect(await onWindow("getwindowname")).toMatch(/2\. fejezet/);
});
