// What travels from chapter to chapter. journey.lua sees that none of it is left behind.

import { thing, topic } from "babo/story";

const ELVISH = "Ősi tünde rúnák. A társaságban senki sem tudja elolvasni őket.";

export const thror_map = thing({
  name: "Thrór térképe",
  aliases: ["térkép", "pergamen", "holdbetű"],
  weight: 0,
  text: "Megbarnult pergamen. A Magányos Hegy áll a közepén, fölötte vörös sárkány, a nyugati oldalán egyetlen apró rúna.",
});

export const thror_key = thing({
  name: "ezüstkulcs",
  aliases: ["kulcs", "ezüst kulcs", "Thrór kulcsa"],
  weight: 0,
  text: "Hosszú szárú, cifra tollú kis kulcs. Zár még nem akadt hozzá.",
});

export const lantern = thing({
  name: "lámpás",
  aliases: ["lámpa", "viharlámpa"],
  in: "kitchen",
  weight: 2,
  lightable: true,
  text: "Rézkeretes viharlámpa. Az oldalán kis kerék csiholja a szikrát.",
});

export const rope = thing({
  name: "kötél",
  in: "bofur",
  weight: 3,
  binding: true,
  text: "Húsz öl jó kenderkötél, a végén vaskampóval.",
  aliases: ["kampó", "kenderkötél"],
});

export const sting = thing({
  name: "tőr",
  aliases: ["Fullánk", "kis kard", "kés", "penge"],
  variants: { named: { name: "Fullánk", aliases: ["tőr", "kis kard", "kés", "penge"] } },
  weight: 2,
  weapon: true,
  sharp: true,
  text: "Tünde kovácsok munkája, a lapján rúnák futnak. Embernek kés, babónak kard, és kéken dereng, ha kobold jár a közelben.",
  replies: { read: ELVISH },
});

export const orcrist = thing({
  name: "Orkrist",
  aliases: ["kard", "hosszú kard"],
  weight: 5,
  weapon: true,
  sharp: true,
  text: "Hosszú, ékköves markolatú tündekard. A pengéjén rúnák futnak, az éle ma is olyan, mintha tegnap fenték volna.",
  replies: { read: ELVISH },
});

export const the_ring = thing({
  name: "gyűrű",
  aliases: ["aranygyűrű", "arany gyűrű", "varázsgyűrű"],
  weight: 0,
  wearable: true,
  cloaking: true,
  text: "Sima aranykarika. Hideg, és nehezebb, mint egy ekkora holmitól várnád.",
});

export const arkenstone = thing({
  name: "az Arkenkő",
  aliases: ["kő", "drágakő", "ékkő", "fehér kő"],
  weight: 2,
  lit: true,
  secret: true,
  text: "Ökölnyi fehér kő. Minden fényt elnyel, és megszázszorozva adja vissza.",
});

export const smaug_topic = topic({ name: "Smaug", aliases: ["sárkány"] });

export const mountain_topic = topic({ name: "a Magányos Hegy", aliases: ["Erebor"] });

export const gondolin_topic = topic({ name: "Gondolin" });
