// Everything that the engine itself says. Each is a narrator template, and MSG_NAME in assembly.

export const ENGINE_MESSAGES = {
  // What the parser did not understand
  unknownWord: "Nem ismerem ezt a szót: „{quote}”.",
  strayWord: "Nem értem, hogy kerül a mondatba ez: „{quote}”.",
  noSuchUsage: "Így együtt nem értem: „{quote}”.",
  notHere: "{actor} nem {lát} itt ilyet: „{quote}”.",
  notFoundInDark: "{actor} nem {talál} ilyet a sötétben: „{quote}”.",
  notKnown: "{actor} még nem {tud:def}, merre van ilyen: „{quote}”.",
  outOfReach: "{actor} már nem {ér} el {1:acc}.",
  noWords: "Tessék? Ebben nem találok egy szót sem.",
  noAntecedent: "Nem tudom, mire vonatkozik ez: „{quote}”.",
  nothingMeant: "Nincs itt semmi, amire ez illene: „{quote}”.",
  onlyOne: "Itt egyszerre csak egy valamiről lehet szó: „{quote}”.",
  tooManyWords: "Ez így túl hosszú egy parancsnak. Bontsd több mondatra!",
  tooManyThings: "Ennyi mindennel egyszerre nem lehet boldogulni: „{quote}”. Nevezz meg kevesebbet!",
  lineTooLong: "Ez a sor túl hosszú: legfeljebb {#1:digits} betű fér bele.",
  corrected: "({quote})",

  // What it asks
  askPart: "{asked} {verb} {actor} {thing:typed}?",
  askSubject: "Kire vagy mire gondolsz?",
  askVerb: "Mit {csinál} {actor} {thing:ins}?",
  askWhich: "Melyikre gondolsz: {list:sub:or}?",
  questionDropped: "Jól van, hagyjuk.",

  // Orders
  giveOrder: "{actor} {szól} {list:dat}.",
  giveOrderToMany: "{actor} {szól} a többieknek.",
  nobodyToOrder: "Nincs itt senki, akinek szólhatnál.",
  notInEarshot: "Nincs a közelben, akit szólítasz: „{quote}”.",
  orderedFromAfar: "{actor} nincs itt. Előbb hívd ide!",
  offStage: "{actor} most nem {vesz} részt a történetben.",

  // Commands to the program
  nothingToRepeat: "Még nem mondtál semmit, amit megismételhetnék.",
  whichWindow: "Melyik ablakra gondolsz? Írd mellé a számát 1-től 4-ig, például így: ablak 2.",
  howManyWindows: "Egy, két vagy négy ablak lehet, például így: ablakok 2.",
  whichHero: "Kinek a bőrébe bújnál? Közülük választhatsz: {list:name}.",
  notHero: "Őt nem irányíthatod. Közülük választhatsz: {list:name}.",
  heroOffStage: "{thing:name} most nem vesz részt a történetben.",
  nothingToTakeBack: "Nincs mit visszavonni.",
  nowPlaying: "Ebben az ablakban mostantól {thing:name} vagy.",
  paused: "Megállt az idő. Ha újra beírod, hogy „szünet”, megy tovább.",
  stillPaused: "(Áll az idő. Írd be, hogy „szünet”, és megy tovább.)",
  resumed: "Megy tovább az idő.",
  pauseNote: "szünet",
  speedIs: "A sebesség most {#1:digits}. (1 a leglassabb, 5 a leggyorsabb, 3 a szokásos.)",
  turnBased: "Mostantól csak akkor telik az idő, amikor valakinek dolga van. (Vissza: „valós idő”.)",
  realTime: "Mostantól magától telik az idő.",
  storyIsOver: "Ez a történet véget ért. Amit még beírhatsz: mégse, betöltés, újrakezdés, kilépés.",
  inTheDark: "Sötétség",
  nowhere: "Valahol máshol",

  // Faults in a story's rules
  scriptFault: "[Hiba a történet egyik szabályában: {quote}]",
  faultNoActor: "no one is acting; call set_actor first",
  faultNotCharacter: "a character was expected",
  faultNoSuchPage: "pages are numbered 1 to 4, and only a hero can have one",
} as const;
