import { sentences, vocabulary } from "babo/story";

export const help = sentences({
  command: ["help", "h", "help me", "I need help", "instructions", "how to play", "how do I play"],
});

export const list_commands = sentences({
  command: [
    ...["commands", "verbs", "list commands", "options", "menu", "what are the commands", "what commands can I use"],
    ...["what can I type", "what can I say", "how do I undo"],
    ...["save", "restore", "load", "quit"].flatMap((verb) =>
      ["", " the game", " my game"].map((game) => `how do I ${verb}${game}`),
    ),
  ],
});

export const about = sentences({ command: ["about", "credits", "version", "author", "info"] });

export const hint = sentences({
  command: [
    "hint",
    "hints",
    "clue",
    "tip",
    "tips",
    "give me a hint",
    "give me a clue",
    "get a hint",
    "I'm stuck",
    "im stuck",
    "I am stuck",
    "I need a hint",
    "walkthrough",
    "goal",
    "goals",
    "objectives",
    "quest",
  ],
});

export const show_score = sentences({
  command: [
    "score",
    "what is my score",
    "what's my score",
    "how am I doing",
    "points",
    "full score",
    "fullscore",
    "status",
  ],
});

export const map = sentences({ command: ["map", "m", "show map", "show the map"] });

export const describe_always = sentences({ command: ["verbose", "verbose on"] });

export const describe_once = sentences({ command: ["brief", "verbose off"] });

export const describe_never = sentences({ command: ["superbrief"] });

export const tell_awards = sentences({ command: ["notify on", "notify"] });

export const hide_awards = sentences({ command: ["notify off"] });

export const list_places = sentences({ command: ["places", "rooms"] });

export const list_things = sentences({ command: ["objects", "things"] });

export const list_topics = sentences({ command: ["topics", "what can I ask"] });

export const command_names = vocabulary({ names: "superbrief Babó" });
