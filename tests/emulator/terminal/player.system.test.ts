import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BABO, babo } from "../../cli/babo.ts";
import { folderWith } from "../../temporary-folder.ts";

const SOON = { timeout: 60_000, interval: 100 };

/** Plays proba in a tmux of the test's own, and notes the terminal's settings before and after. */
function openTerminal({
  columns = 80,
  rows = 25,
  colours = "truecolor",
  saves = "saves",
  options = "",
  story = "proba",
  home = undefined,
  limit = "",
} = {}) {
  const folder = folderWith({
    "play.sh": `stty -g > before
echo what was here before
trap : HUP
sh -c '${limit} echo $$ > pid; exec "${process.execPath}" "${BABO}" play ${story} --saves "${saves}" ${options}'
status=$?
echo $status > status
stty -g > after
echo "ended with $status"
read line`,
  });
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home ?? folder };
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-S", "socket", ...args], { cwd: folder, env, encoding: "utf8" });
  const command = `env -u TMUX TERM=xterm COLORTERM=${colours} sh play.sh`;
  tmux("-f", "/dev/null", "new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, command);
  tmux("set-option", "-g", "exit-empty", "off");
  onTestFinished(() => tmux("kill-server"));
  const screen = (...options) => tmux("capture-pane", "-p", ...options);
  return {
    tmux,
    screen,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    shows: (text) => expect.poll(screen, SOON).toContain(text),
    /** With "-p" tmux marks it as a paste. */
    paste: (text, ...options) => {
      writeFileSync(join(folder, "pasted"), text);
      tmux("load-buffer", "pasted", ";", "paste-buffer", ...options);
    },
    say: (sentence) => tmux("send-keys", "-l", `${sentence}\r`),
  };
}

test.each([
  [25, "truecolor", "[38;2;"],
  [24, "", "[93m"],
])("%i rows show the windows, in colour and with true accents", async (rows, colours, colourCode) => {
  const terminal = openTerminal({ rows, colours });
  await terminal.shows("Bilbó");
  terminal.say("vedd fel a gyűrűt");
  await terminal.shows("Felveszed a gyűrűt.");
  terminal.say("ablakok 4");
  await terminal.shows("Bilbó felveszi a gyűrűt.");
  expect(terminal.screen()).toMatch(/Bilbó.*Thorin[\s\S]*Balin.*Bombur/);
  expect(terminal.screen("-e")).toContain(colourCode);
  terminal.tmux("send-keys", "F7", "ő", "x", "BSpace", "r");
  await expect.poll(terminal.screen, SOON).toMatch(/Balin.*[Kk]amra.*\n > őr\n$/);
});

test("pasted lines are one line of sentences, and a paste of 100 KB is refused with the game going on", async () => {
  const terminal = openTerminal();
  await terminal.shows("Bilbó");
  terminal.paste("vedd fel a gyűrűt\nvedd fel a lámpát\n", "-p");
  await terminal.shows("> vedd fel a gyűrűt. vedd fel a lámpát");
  terminal.say("");
  await terminal.shows("Felveszed a lámpát.");

  terminal.paste("tedd le a lámpát\n".repeat(6000), "-p");
  await terminal.shows("Túl hosszú: legfeljebb 250");
  terminal.tmux("send-keys", "C-u");
  await terminal.shows("F1: billentyűk");
  terminal.paste("tedd le a lámpát ".repeat(6000));
  terminal.say("");
  await terminal.shows("Ez a sor túl hosszú");
  terminal.say("leltár");
  await terminal.shows("Nálad egy gyűrű és egy lámpa van.");
});

test("the game fills the terminal, follows a resize, and stops at 200×60", async () => {
  const terminal = openTerminal({ columns: 100, rows: 40 });
  const frame = () => {
    const lines = terminal.screen().split("\n");
    const top = lines.findIndex((line) => line.includes("1 Bilbó"));
    return [lines[top]?.trim().length, lines.findLastIndex((line) => line.trim() === ">") - top + 1];
  };
  await expect.poll(frame, SOON).toEqual([100, 40]);
  for (const [columns, rows] of [
    [131, 24],
    [220, 70],
  ]) {
    terminal.tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`);
    await expect.poll(frame, SOON).toEqual([Math.min(columns, 200), Math.min(rows, 60)]);
  }
});

test("a small terminal is told so, and the game appears once it has grown", async () => {
  const terminal = openTerminal({ columns: 70, rows: 20 });
  await terminal.shows("too small: 70×20");
  terminal.tmux("resize-window", "-x", "100", "-y", "30");
  await terminal.shows("Thorin");
  expect(terminal.screen()).not.toContain("too small");
});

test.each([
  ["kilépés", 0, (terminal) => terminal.say("kilépés")],
  ["Ctrl+C", 0, (terminal) => terminal.tmux("send-keys", "C-c")],
  ["SIGTERM", 143, (terminal) => process.kill(Number(terminal.read("pid")), "SIGTERM")],
])("the terminal is restored after %s", async (_, status, leave) => {
  const terminal = openTerminal();
  await terminal.shows("Bilbó");
  leave(terminal);
  await terminal.shows(`ended with ${status}`);
  expect(terminal.screen()).toContain("what was here before");
  expect(terminal.read("after")).toBe(terminal.read("before"));
  expect(terminal.tmux("display-message", "-p", "#{alternate_on} #{cursor_flag}")).toBe("0 1\n");
});

const send = (signal) => (terminal) => process.kill(Number(terminal.read("pid")), signal);
const ENDINGS = [
  ["its window is closed", 129, (terminal) => terminal.tmux("kill-session")],
  ["SIGHUP", 129, send("SIGHUP")],
  ["SIGTERM", 143, send("SIGTERM")],
  [
    "SIGKILL, two seconds on",
    137,
    (terminal) => new Promise((resolve) => setTimeout(resolve, 2000)).then(() => send("SIGKILL")(terminal)),
  ],
];

test.each(["", "--plain"].flatMap((options) => ENDINGS.map((ending) => [options, ...ending])))(
  "babo play %s has the last sentence on the disk after %s",
  async (options, _, status, end) => {
    const saves = folderWith();
    const terminal = openTerminal({ saves, options });
    await terminal.shows("Thorin");
    terminal.say("vedd fel a gyűrűt");
    await terminal.shows("Felveszed a gyűrűt.");
    await end(terminal);
    await expect.poll(() => terminal.read("status"), SOON).toBe(`${status}\n`);
    const { stdout } = await babo(["play", "proba", "--saves", saves], { input: "betöltés automatikus\nleltár\n" });
    expect(stdout).toContain("Nálad egy gyűrű van.");
  },
);

test("a game that cannot be saved says so, holds back the first Ctrl+C, and then fails with the reason", async () => {
  // The first run leaves nothing for the second to build.
  await babo(["play", "proba"]);
  const terminal = openTerminal({ columns: 100, limit: "ulimit -f 2;" });
  await terminal.shows("Thorin");
  terminal.say("ablakok 1, vedd fel a gyűrűt");
  await terminal.shows("Nem sikerült az automatikus mentés: megtelt a lemez");
  terminal.tmux("send-keys", "C-c");
  await terminal.shows("írd be még egyszer");
  terminal.tmux("send-keys", "C-c");
  await terminal.shows("ended with 1");
  expect(terminal.screen()).toContain("cannot keep saves in saves");
});

test("a terminal that does not send UTF-8 is told so", async () => {
  const terminal = openTerminal();
  await terminal.shows("Thorin");
  terminal.paste(Buffer.from("lámpa", "latin1"));
  await terminal.shows("The terminal does not send UTF-8");
});

test("a new player of A babó is asked his language once, and a change in the game is remembered", async () => {
  const home = folderWith();
  const first = openTerminal({ story: "", home });
  await first.shows("[M] Magyar");
  first.tmux("send-keys", "x", "e");
  await first.shows("Bilbo");
  first.say("i");
  await first.shows("empty-handed");
  await openTerminal({ story: "", home }).shows("Bilbo");
  await openTerminal({ story: "", home, options: "--lang hu" }).shows("Bilbó");
  first.say("magyarul");
  await first.shows("Bilbó");
  first.say("leltár");
  await first.shows("Nincs nálad semmi.");
  await openTerminal({ story: "", home }).shows("Bilbó");
});

test("someone who has saves is not asked his language", async () => {
  const saves = folderWith();
  await babo(["play", "--saves", saves], { input: "mentés\n" });
  await openTerminal({ story: "", saves }).shows("Bilbó");
});
