// What release 0.1.0 had. Stories were written round it, so nothing is ever added here.

import type { FirstRelease } from "../../language/language.ts";

const PHRASES = `
  súgó, segítség, help, parancsok, commands, tipp, tippek, hint, ötlet, mit csináljak, mit tegyek, pontszám, pontok,
  pont, score, térkép, map, ablak, ablakok, lap, lap eleje, lap elejére, lapozz az elejére, lap vége, lap végére,
  lapozz a végére, lapozz vissza, görgess vissza, lapozz, lapozz tovább, lapozz előre, görgess tovább, görgetés,
  kiosztás, billentyűzet, billentyűk, légy, legyél, legyek, újra, ismét, ismételd, még egyszer, mégegyszer, mégse,
  mégsem, visszavonás, undo, emlékek, emlék, emlékeim, szünet, sebesség, tempó, körökre, körökre osztva, lépésenként,
  valós idő, valós időben, valósidő, mentés törlése, töröld a mentést, mentések, mentések listája, saves, mentés,
  elmentés, játék mentése, save, mentsd el a játékot, mentsd el az állást, mentsd el a mentést, mentsd el, ments el,
  ments, betöltés, visszatöltés, játék betöltése, load, restore, töltsd be a játékot, töltsd be az állást,
  töltsd be a mentést, töltsd vissza a játékot, töltsd vissza az állást, töltsd vissza a mentést, töltsd vissza,
  töltsd be, tölts vissza, tölts be, tölts, újrakezdés, újra kezdés, új játék, kezdd újra, restart, biztonságos pont,
  vissza a biztonságos ponthoz, igen, i, folytatás, folytatom, tovább, nem, n, napló, naplózás, transcript, napló be,
  napló ki, napló vége, kilépés, quit, exit`;

export const FIRST_RELEASE: FirstRelease = { phrases: new Set(PHRASES.trim().split(/,\s+/)), wordCount: 901 };
