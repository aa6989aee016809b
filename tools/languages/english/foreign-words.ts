/** What Hungarian sentences to a game are made of, less all that is also English without its accents. */
export const FOREIGN_WORDS: readonly string[] = `
  adj ajtót aludj az azt beszélj betöltés csináljak csukd dél délre dobd egy edd észak északra ez ezt fel fogd
  gyere hallgatózz hogy hogyan hol hova igen irány itt jó kelet keletre kérdezd kérek keresd ki kilépés kiálts köszönj
  köszönöm körbe körül kövess le leltár magam mássz meg mégse menj menjünk mentés merre mesélj mi miért
  milyen mindenki mindent mit mondd napot nekem nem nézd nézz nyisd nyugat nyugatra oda olvasd parancsok pontszám
  reggelt segíts segítség súgó szervusz szia tedd tegyek térkép tipp tudsz újra ülj vagy vagyok várj vedd vissza
  vizsgáld`
  .trim()
  .split(/\s+/);
