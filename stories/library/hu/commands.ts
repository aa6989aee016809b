import { sentences, vocabulary } from "babo/story";

export const help = sentences({ command: ["súgó", "segítség", "help"] });

export const list_commands = sentences({ command: ["parancsok", "commands"] });

export const about = sentences({ command: ["névjegy", "verzió", "szerző", "about"] });

export const hint = sentences({ command: ["tipp", "tippek", "hint", "ötlet", "mit csináljak", "mit tegyek"] });

export const show_score = sentences({
  command: ["pontszám", "pontok", "pont", "hány pontom van", "mennyi pontom van", "mennyi a pontszámom", "score"],
});

export const map = sentences({ command: ["térkép", "map"] });

export const describe_always = sentences({ command: ["hosszú leírás", "hosszú leírások", "verbose"] });

export const describe_once = sentences({ command: ["szokásos leírás", "szokásos leírások", "brief"] });

export const describe_never = sentences({ command: ["rövid leírás", "rövid leírások", "superbrief"] });

export const tell_awards = sentences({ command: ["pontjelzés be", "pontjelzés"] });

export const hide_awards = sentences({ command: ["pontjelzés ki"] });

export const list_places = sentences({ command: ["helyszínek"] });

export const list_things = sentences({ command: ["látott tárgyak"] });

export const list_topics = sentences({ command: ["témák", "miről kérdezhetek", "mit kérdezhetek"] });
export const command_names = vocabulary({ names: "Babó" });
