import { action, character, synonyms, thing } from "babo/story";

export const scree = thing({
  name: "omladék",
  aliases: ["kőomladék", "görgeteg", "lejtő", "törmelék", "lépcső"],
  in: "scree_top",
  scenery: true,
  text: "Meredek, mint a háztető. Ami ráesik, az lecsúszik, és lent puha fövenyben áll meg.",
});

export const scree_stump = thing({
  name: "tuskó",
  aliases: ["fatuskó", "csonk", "gyökér"],
  in: "scree_top",
  scenery: true,
  text: "A gyökere még erősen tart. A kérgét egy darabban hántotta le a villám.",
});

export const bark_sled = thing({
  name: "fakéreg",
  aliases: ["kéreg", "szánkó", "szán"],
  in: "scree_top",
  weight: 4,
  text: "Hosszú, sima teknő, az eleje felkunkorodik. Sokan elférnének rajta.",
  listed: "A tuskó mellett hosszú fakéreg hever.",
});

export const blue_berries = thing({
  name: "kék bogyó",
  aliases: ["hamvas bogyó", "áfonya"],
  in: "berry_slope",
  scenery: true,
  edible: true,
  text: "Apró, fakó, nem sokat ígér.",
});

export const black_berries = thing({
  name: "fekete bogyó",
  aliases: ["fényes bogyó", "nadragulya"],
  in: "berry_slope",
  scenery: true,
  edible: true,
  text: "Nagy, fényes, szinte kínálja magát.",
});

export const tall_pine = thing({
  name: "fenyő",
  aliases: ["fenyőfa", "fa", "ág", "első ág"],
  in: ["warg_glade", "pine_boughs", "oak_fork", "pine_top"],
  scenery: true,
  text: "A legalsó ága is háromembernyi magasan van. Sok könnyű vendéget elbír, de az ágai vékonyak.",
});

export const stout_oak = thing({
  name: "tölgy",
  aliases: ["tölgyfa"],
  in: ["warg_glade", "pine_boughs", "oak_fork"],
  scenery: true,
  text: "Alacsony, göcsörtös, és akármekkora súlyt megtart. A villájában alig van hely.",
});

export const pine_cone = thing({
  name: "toboz",
  aliases: ["fenyőtoboz", "égő toboz", "tűz"],
  in: "pine_boughs",
  weight: 0,
  lightable: true,
  text: "Ökölnyi, és csöpög a gyantától. Van belőle bőven.",
  listed: "Egy toboz éppen kéznél van.",
});

export const warg_chief = thing({
  name: "varg",
  aliases: ["farkas", "vezér", "vezérfarkas", "falka", "ordas"],
  in: ["pine_boughs", "oak_fork", "pine_top"],
  scenery: true,
  distant: true,
  text: "Ősz pofájú, sárga szemű vezér, mögötte az egész falka. A bundáján régi égésnyom, a tartásán rengeteg önérzet. Sorra járja a két fát, aztán visszaül középre.",
  replies: {
    talk: "A varg felmordul. Nem kell érteni a nyelvén, hogy tudd: az étlapot olvassa.",
    attack: "Lemenni hozzá? Éppen ezt szeretné.",
    shoot: "Az íjak a koboldoknál maradtak.",
  },
});

export const circling_eagles = thing({
  name: "sas",
  aliases: ["madár", "árny", "szárny"],
  in: ["pine_boughs", "oak_fork", "pine_top"],
  hidden: true,
  plural: true,
  scenery: true,
  distant: true,
  text: "A tüzet jöttek megnézni. A füsttől és az ágaktól nem látnak benneteket.",
});

export const eagle_lord = character({
  name: "saskirály",
  aliases: ["sas", "király", "sasok ura", "madár"],
  in: "eagle_nest",
  text: "Akkora, mint egy szénaboglya, és sokkal rosszabb kedvű. A bal szárnyát óvatosan tartja.",
});

export const wing_arrow = thing({
  name: "nyílvessző",
  aliases: ["nyíl", "nyílhegy", "koboldnyíl", "szárny", "seb", "vessző"],
  in: "eagle_nest",
  scenery: true,
  text: "Koboldnyíl tört bele a király szárnyába. Ha kihúzzák, ömleni fog a vér.",
});

export const ledge_moss = thing({
  name: "moha",
  in: "eagle_ledge",
  mass: true,
  weight: 0,
  text: "Tiszta, hűvös, és úgy szív, mint a szivacs.",
  listed: "Egy marék moha könnyen lejönne a kőről.",
});

export const eagle_hare = thing({
  name: "nyúl",
  aliases: ["hús", "vacsora", "pecsenye"],
  in: "eagle_ledge",
  weight: 2,
  text: "A sasok hozták, vendégváróba. A király állítólag még sosem kóstolt sültet.",
  replies: { eat: "Nyersen? Ennyire még Bombur sem éhes." },
});

export const slide = action({
  usages: [
    {
      verbs: "csúszik lecsúszik szánkózik leszánkózik legurul",
      thing: "sup ins?",
      tool: "ins?",
      direction: "optional",
    },
  ],
});

export const ways_to_signal = synonyms({
  action: "wave",
  usages: [{ verbs: "jelt+ad jelet+ad", thing: "dat?", tool: "ins?" }],
});
