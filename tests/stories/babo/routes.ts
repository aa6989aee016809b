import { readdirSync } from "node:fs";
import { readWalkthrough } from "../../../emulator/game/walkthrough.ts";
import { STORIES_DIR } from "../../../tools/base/paths.ts";

export const routeFile = (name) => `${STORIES_DIR}/babo/${name}.txt`;
export const routeLines = (name) => readWalkthrough(routeFile(name)).map(({ text }) => text);

/** The lines of a route in each chapter. */
export const chapterRoutes = (name) =>
  readdirSync(`${STORIES_DIR}/babo`)
    .filter((folder) => /^\d\d-/.test(folder))
    .sort()
    .map((folder) => routeLines(`${folder}/${name}`));

export const FULL_SCORE = "Összesen 300 pontot szereztél. Legfeljebb 300 szerezhető.\nVÉGE";
export const ANY_SCORE = /Összesen \d+ pontot szereztél\. Legfeljebb 300 szerezhető\.\nVÉGE\n?$/;
/** What the parser says of a line that it cannot carry out, and a rule's fault. */
export const STUMBLE = /^(Nem ismerem ezt|Nem értem|Így együtt|Nem látsz itt ilyet|Melyikre gondolsz|\[Hiba).*/m;
