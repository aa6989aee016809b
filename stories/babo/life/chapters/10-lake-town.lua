-- What happens unasked on the Long Lake.

local function on_the_shore()
  happens("Hullám fut ki a kavicsra, megnézi, mi van itt, és visszamegy.")
  happens("Vadludak húznak dél felé. Ők tudnak valamit.")
  happens("A tó felől halászlé szagát hozza a szél.")
  happens("A köd egy pillanatra szétnyílik északon. Valami nagy áll mögötte.")
  says_from(beached_barrels, dori, "-- Persze, engem hagytok utoljára -- szól az egyik hordó Dori hangján.")
  says_from(beached_barrels, bofur, "Az egyik hordó dúdol. -- Jó itt az öblösség -- szól ki belőle Bofur.")
  says_from(beached_barrels, gloin, "-- Ezt levonom! -- dörömböl Glóin egy hordóban. -- Mindenkiéből!")
  says_from(beached_barrels, oin, "-- Megjöttünk már? -- kiabálja egy hordó. Óin az.")
  says_from(beached_barrels, dwalin, "Az egyik hordó annyit mond: -- Nyisd.")
  does(fili, "Fili fél lábon ugrál, és kiráz a füléből egy kis folyót.")
  does(thorin, "Thorin szalmát szed a szakállából, szálanként, királyi arccal.")
  says(bifur, "-- Nem mozog -- mondja Bifur, és hálásan nézi a földet.")
end

local function in_the_town()
  happens("Víz kotyog a pallók alatt. Az egész város ring egy kicsit.")
  happens("Sirályok vesznek össze valamin, ami egyiküknek sem kell.")
  happens("Valahol a Hegy királyáról énekelnek. A szöveget most találják ki hozzá.")
  happens("Két gyerek les be, kócból kötött szakállal. Amikor észreveszik őket, elszaladnak.")
  happens("Kátrány, füstölt hal és vizes kötél szaga keveredik.")
  bilbo_feels("Csavarja az orrodat a tó levegője. Megvárod, lesz-e belőle valami.")
  says(bifur, "-- Nincs alatta semmi -- mondja Bifur, és nagyon óvatosan áll.")
  says(gloin, "-- Fából az egész -- mondja Glóin. -- Egy sárkány szomszédságában. Ki biztosította ezt?")
  says(bombur, "-- Harcsa -- mondja Bombur lehunyt szemmel. -- Paprikával. Két házzal odébb.")
  says(nori, "-- Itt minden háznak van hátsó kijárata -- mondja Nori. -- Lefelé.")
  says(balin, "-- Gyerekkoromban háromszor ekkora volt -- mondja Balin. -- És nem azért, mert kicsi voltam.")
  says(ori, "-- A dalaikban rosszul van az évszám -- súgja Ori. -- Szóljak?")
  says(dori, "-- Nyirkos -- mondja Dori. -- Az egész város egy nagy vizes zokni.")
  says(kili, "-- Egy lány rám köszönt! -- mondja Kili. -- Azt mondta, bácsi!")
end

---@param room Room
function lake_town_lines(room)
  local is_ashore = room == lake_shore or room == raft_hut or room == reed_bank or room == lake_bridgehead
  if is_ashore then on_the_shore() else in_the_town() end
end
