import { sentences } from "babo/story";

export const help = sentences({ command: ["help", "h", "instructions", "how to play", "how do I play"] });

export const list_commands = sentences({ command: ["commands", "verbs", "list commands", "options", "menu"] });

export const hint = sentences({
  command: ["hint", "hints", "clue", "tip", "tips", "give me a hint", "get a hint", "I need a hint", "walkthrough"],
});

export const show_score = sentences({ command: ["score", "points", "full score", "fullscore", "full", "status"] });

export const map = sentences({ command: ["map", "m", "show map", "show the map"] });
