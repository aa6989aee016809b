import { action, story, vocabulary } from "babo/story";

export const a_babo = story({
  title: "A babó",
  key: "babo",
  author: "The Babó project",
  version: 2,
  blurb:
    "Egy babó, tizenhárom törp és egy varázsló útra kel, hogy visszaszerezze a sárkánytól a kincset. Tizennégy hősnek parancsolhatsz, magyar mondatokkal.",
});

export const go_to_chapter = action({ command: ["fejezet", "fejezetek"], takesNumber: true });

export const spelling = vocabulary({
  nouns: "gyufa",
  names: `babó Zsákos Zsáklak Tölgypajzsos Thrór Thráin Durin Völgyzugoly Bakacsinerdő Tóváros Vadonföld Arkenkő Fullánk
    Orkrist Glamdring Smaug Gollam Beorn Elrond Bard Dáin Bolg Roák Suhatag varg mithril törp javas`,
});
