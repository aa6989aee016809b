// Names that proba lacks: compounds, "of", owners, twins, women, and nouns that are verbs or fillers too.

import { beforeAll, expect, test } from "vitest";
import { folderWith } from "../../../temporary-folder.ts";
import { deedReader, rowsOf } from "./deeds.ts";

const TABLES = `import { character, room, story, thing, topic } from "babo/story";
  export const manor = story({ title: "Manor", language: "en" });
  export const study = room({
    name: "study",
    text: "This is the study.",
    exits: { north: { to: "garden", door: "garden_door" }, south: { to: "hall", door: "oak_door" },
      up: { to: "attic", door: "stairs" } },
  });
  export const garden = room({ name: "rose garden", text: "This is the garden.",
    exits: { south: { to: "study", door: "garden_door" } } });
  export const hall = room({ name: "Hall of Kings", text: "This is the hall.",
    exits: { north: { to: "study", door: "oak_door" } } });
  export const attic = room({ name: "attic", text: "This is the attic.",
    exits: { down: { to: "study", door: "stairs" } } });
  export const paul = character({ name: "Paul", in: "study", page: 1, pronoun: "he" });
  export const anna = character({ name: "Anna", in: "study", hero: true, pronoun: "she" });
  export const cook = character({ name: "old cook", in: "study", pronoun: "he", obedient: true });
  export const dog = character({ name: "dog", in: "study" });
  export const garden_door = thing({ name: "garden door" });
  export const oak_door = thing({ name: "oak door" });
  export const stairs = thing({ name: "stair", plural: true, open: true });
  export const desk = thing({ name: "desk", in: "study", fixed: true, surface: true });
  export const chair = thing({ name: "chair", in: "study", fixed: true, surface: true, enterable: true });
  export const boat = thing({ name: "boat", in: "study", fixed: true, container: true, enterable: true });
  export const can = thing({ name: "watering can", in: "study", container: true });
  export const well = thing({ name: "well", in: "study", fixed: true, container: true });
  export const brass_key = thing({ name: "small brass key", in: "desk" });
  export const kings_key = thing({ name: "key of Thrór", in: "study" });
  export const annas_hat = thing({ name: "hat", in: "anna", wearable: true });
  export const cooks_hat = thing({ name: "hat", in: "cook", wearable: true });
  export const pauls_hat = thing({ name: "hat", in: "paul", wearable: true });
  export const diary = thing({ name: "Anna's diary", in: "study" });
  export const wine = thing({ name: "glass of wine", in: "desk", drinkable: true });
  export const armour = thing({ name: "grey armour", in: "study", mass: true });
  export const ax = thing({ name: "colorful ax", in: "study" });
  export const light_switch = thing({ name: "light switch", in: "study", fixed: true });
  export const watch = thing({ name: "gold watch", in: "study" });
  export const gold = thing({ name: "gold", in: "study", mass: true });
  export const knife = thing({ name: "knife", in: "study", sharp: true });
  export const apple_1 = thing({ name: "apple", in: "study", edible: true });
  export const apple_2 = thing({ name: "apple", in: "study", edible: true });
  export const apple_3 = thing({ name: "apple", in: "study", edible: true });
  export const boots = thing({ name: "boot", plural: true, in: "study", wearable: true });
  export const flowers = thing({ name: "flower", plural: true, in: "paul" });
  export const saw = thing({ name: "saw", in: "study", sharp: true });
  export const chart = thing({ name: "map", in: "study" });
  export const war = topic({ name: "war of the roses" });`;

let deedsOf;

beforeAll(async () => {
  deedsOf = await deedReader(folderWith({ "story.ts": TABLES }), "paul");
});

test.each(
  rowsOf(`
    open garden door => open garden_door
    open the door to the garden => open garden_door
    open south door => open oak_door
    x the door to the north => examine garden_door
    open door | the garden one => open garden_door
    x door | garden => examine garden_door
    go to the garden => go_to garden
    go to the Hall of Kings => go_to hall
    go up the stairs => go_to stairs, direction up
    take key => take; several fit: brass_key kings_key
    take key of Thror => take kings_key
    take Thrór's key => take kings_key
    take key | the one on the desk => take brass_key, target desk
    x the key on the desk => examine brass_key
    take brass => take brass_key
    drink the glass of wine => drink wine
    drink wine => drink wine
    ask Anna about the war of the roses => ask anna, target war
    x the old cook's hat => examine cooks_hat
    x the cooks hat => examine cooks_hat
    x the hat of the cook => examine cooks_hat
    x my hat => examine pauls_hat
    x cook | x his hat => examine cooks_hat
    Anna, give me your hat => anna: give annas_hat, target paul
    Anna, take my hat => anna: take pauls_hat
    give Anna Anna's diary => give diary, target anna
    give old cook flowers => give flowers, target cook
    x Anna | x cook | give her flowers => give flowers, target anna
    x cook | x Anna | give him the flowers => give flowers, target cook
    x Anna | x her hat => examine annas_hat
    x dog | hit it => attack dog
    x Anna | hit it => attack; cannot resolve: it
    take boots | x desk | put them on => wear boots
    take gray armor => take armour
    take the colourful axe => take ax
    push light switch => push light_switch
    take gold => take gold
    take gold watch => take watch
    take watch and saw => take watch saw
    take knife and saw the desk with it => take knife; cut desk, tool knife
    can I take the can => take can
    well, look in the well => search well
    take knife, map => take knife chart
    take | map => take chart
    take apples => take apple_1 apple_2 apple_3
    take two of the apples => take apple_1 apple_2
    cook, take knife => cook: take knife
    ask the old cook to take the knife => cook: take knife
    get in the boat | get out of the boat => leave boat
    sit in the chair => enter chair
    with the knife, cut an apple => cut apple_1, tool knife
  `),
)("%s", (lines, deeds) => {
  expect(deedsOf(lines)).toBe(deeds);
});
