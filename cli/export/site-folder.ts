import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { GeneratedFolder } from "../../tools/project/generated-folder.ts";

/** The SHA-256 of release 0.1.0's page, before the title and the version were put in. */
const UNLISTED_PAGE = "11f2ca05f0d48b1c441264a1b0215687ec2ecfe41ecd5c5c7e93699df042cce2";

const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

export function siteFolder(folder: string): GeneratedFolder {
  mkdirSync(folder, { recursive: true });
  return new GeneratedFolder(folder, () => unlistedSite(folder));
}

/** Release 0.1.0 wrote no list of a site's files, but its page has a checksum of the script and the style. */
function unlistedSite(folder: string): string[] {
  const read = (name: string): string => {
    const file = join(folder, name);
    return statSync(file, { throwIfNoEntry: false })?.isFile()
      ? readFileSync(file, "utf8").replaceAll("\r\n", "\n")
      : "";
  };
  const page = read("index.html");
  const template = page.replace(/(?<=<title>|<h1>)[^<]*/g, "%TITLE%").replace(/(?<=player\.\w+\?)\w+/g, "%VERSION%");
  const version = sha256(read("player.js") + read("player.css")).slice(0, 12);
  if (sha256(template) !== UNLISTED_PAGE) return [];
  return [
    "index.html",
    ...(page.includes(`player.js?${version}`) ? ["player.js", "player.css"] : []),
    ...(read("LICENSES.txt").includes("The Babó engine") ? ["LICENSES.txt"] : []),
  ];
}
