-- What happens unasked in and around Zsáklak.

local function outdoors()
  happens("Egy poszméh sorra látogatja a virágokat, és mindenhol marad egy kicsit.")
  happens("Valahol a domb alatt szőnyeget porolnak, ráérősen, két ütés közt beszélgetve.")
  happens("A szél frissen sült kenyér szagát hozza a falu felől.")
  happens("Egy szomszéd néz át a sövényen. Amikor észreveszik, nyírni kezdi.")
  happens("Három liba vonul át az úton, rangsor szerint.")
  happens("A malom felől idehallatszik, ahogy a molnár a zsákokkal veszekszik.")
  happens("Egy babógyerek szalad el lekváros szájjal. Kisvártatva az anyja is, fakanállal.")
  happens("Felhő úszik a nap elé, aztán belátja, hogy nem illik ide.")
  happens("Egy macska végigsétál a kerítésen, mintha ő fizetné a telket.")
  happens("Valahol teáskanna sípol. Felel neki egy másik, két dombbal odébb.")
  happens("Talicska nyikorog el az úton, benne egyetlen, díjnyertes tök.")
  happens("Lehull egy alma, gurul egy keveset, és megáll a legkényelmesebb helyen.")
  happens("A fogadó felől kuglibábuk csattannak, aztán hosszú vita következik.")
  says(dori, "-- Itt még a sár is rendes -- ismeri el Dori.")
  says(gloin, "-- Egy betörő, akinek veteményese van -- morogja Glóin. -- Erre adtam én pénzt.")
  says(bifur, "-- Puha domb -- mondja Bifur. -- Jóindulatú.")
  says(nori, "-- Egy rács sincs az ablakokon -- mondja Nori. -- Szinte sértő.")
  says(bombur, "-- Azt hallottam, itt hatszor esznek -- mondja Bombur. -- Művelt nép.")
  says(dwalin, "-- Se fal, se őr -- mondja Dwalin. -- Furcsa.")
end

local function indoors()
  happens("Az óra üt egyet, csak úgy, a rend kedvéért.")
  happens("Valahol megreccsen a faburkolat. Mindig ott szokott.")
  happens("Egy légy körberepüli a helyiséget, és mindent rendben talál.")
  bilbo_feels("Letörölsz az ujjaddal egy porszemet. Tegnap még nem volt ott.")
  does(nori, "Nori megfordít egy kiskanalat, elolvassa a fémjelet, és nagy önuralommal visszateszi.")
  does(dwalin, "Dwalin beveri a fejét a boltívbe. A boltív húzza a rövidebbet.")
  does(dori, "Dori végighúzza az ujját a lécen, megnézi, és csalódottan nem talál semmit.")
  does(bifur, "Bifur megkopogtatja a falat. -- Jó lyuk -- mondja. -- Ki ásta?")
  does(kili, "Kili a szőnyegbe törli a csizmáját. Aztán a másikat is, hogy egyforma legyen.")
  says_to_bilbo(balin, "-- Szép házad van, fiam -- mondja Balin. -- Reggelre is az lesz. Nagyjából.")
  says_to_bilbo(bombur, "-- Ne fáradj miattam, Bilbó -- mondja Bombur. -- Ami van, az jó lesz. Mind.")
  says_to_bilbo(ori, "-- Zsákos úr, ez itt a dédapád? -- kérdi Ori. -- És mettől meddig?")
  says(bofur, "Bofur két kanállal kipróbálja, hogy szól a ház. Jól.")
  says(gloin, "-- Tölgyfa burkolat -- mondja Glóin. -- Minek ennek a kincs?")
end

---@param room Room
function bag_end_lines(room)
  local is_outside = room == front_garden or room == vegetable_patch or room == hill_path or room == mill_bridge
  if is_outside or room == green_dragon then outdoors() else indoors() end
end
