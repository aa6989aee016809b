// The trifles that the dwarves fuss over. No puzzle needs them.

import { thing } from "babo/story";

export const ori_pencil = thing({
  name: "ceruza",
  weight: 0,
  text: "Hüvelyknyi csonk, a vége csupa fognyom. Ori a nehéz szavaknál rágja.",
});

export const stray_scone = thing({
  name: "pogácsa",
  weight: 0,
  edible: true,
  text: "Sokat látott darab. Bofur csuklyájában utazott, és fel is vette a formáját.",
});
