import { vocabulary } from "babo/story";

/** What the everyday verbs are often done to, so that „írj egy levelet” gets its verb's answer in any story. */
export const everyday_objects = vocabulary({
  nouns: `levél üzenet vers napló cédula kép rajz ábra dal nóta ima varázslat varázsige átok rejtvény feladat játék munka
    terv vacsora ebéd reggeli leves kávé palacsinta hús hal tojás sütemény csapda tutaj létra fáklya kunyhó sátor híd
    vad nyúl madár virág mag zokni sál cigaretta csengő rendőrség orvos szerencse múlt jövő otthon család élet halál`,
});
