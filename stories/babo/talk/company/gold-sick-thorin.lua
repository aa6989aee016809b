---@type Voice
function gold_sick_thorin_says(about)
  if about == mountain_topic then return "-- Az enyém. Minden köve, minden visszhangja -- suttogja Thorin." end
  if about == smaug_topic then return "-- Legalább ő tudta, hogyan kell vigyázni rá -- mondja Thorin rekedten." end
  if about == gold_topic then
    return "-- Háromszor számoltam meg, és mindig más jön ki -- mondja Thorin. -- Valaki lop."
  end
  if about == road_topic then return "-- Nincs több út -- suttogja Thorin. -- Aki kimegy, az nem jön vissza." end
  if about == home_topic then return "-- Itthon vagyok -- mondja Thorin rekedten. -- Miért nem érzem?" end
  if about == food_topic then return "-- Nem vagyok éhes -- mondja Thorin. -- Ki küldött, hogy elcsalj innen?" end
  if about == thror_map then return "-- Égesd el. Más is idetalálhat vele -- suttogja Thorin." end
  if about == the_ring then
    return "-- Láthatatlanul jár-kel az aranyam között -- mondja Thorin rekedten. -- Ez eddig eszembe sem jutott."
  end
  if about == elves_topic then return "-- Odalent táboroznak -- mondja Thorin. -- Most bezzeg lejöttek a dombról." end
  if about == goblins_topic then
    return "-- Jöjjenek. Ők legalább nem mondják, hogy kérni jöttek -- suttogja Thorin."
  end
  if about == contract then return "-- Tizennegyed! -- mondja Thorin rekedten. -- Nem tudtam, mit írok alá." end
  if about == weather_topic then return "-- Jöjjön a fagy -- mondja Thorin. -- Nekik nincs tetejük." end
  if about == thror_key then return "-- Minden kulcs nálam lesz -- suttogja Thorin. -- Minden ajtóé." end
  if about == arkenstone then return "-- Megtaláltad? -- kérdi Thorin. -- Mutasd a kezed. A másikat is." end
  if about == dwarves_topic then return "-- Tizenkét törp, huszonnégy zseb -- mondja Thorin." end
  if about == weapons_topic then return "-- Mindenki fegyverben alszik -- suttogja Thorin. -- Én nem alszom." end
  if about == song_topic then return "-- Csend legyen -- mondja Thorin rekedten. -- Nem hallom tőle a pénzt." end
  if about == family_topic then return "-- A vérem. Azok örökölnének, igaz? -- kérdi Thorin." end
  if about == fear_topic then return "-- Nem félek -- suttogja Thorin. -- Ki áll mögöttem?" end
  if about == beard_topic then return "-- Aranypor van benne -- mondja Thorin rekedten. -- Ne nyúlj hozzá." end
  if about == bilbo then return "-- Benne bízom egyedül -- mondja Thorin. -- Ő nem kíván semmit." end
  if about == balin then return "-- Úgy néz rám, ahogy a nagyapámra nézett -- suttogja Thorin. -- Hagyja abba." end
  if about == fili or about == kili then return "-- Suttognak a fiúk -- mondja Thorin rekedten. -- Miről suttognak?" end
  if about == gandalf then return "-- Jó, hogy nincs itt -- mondja Thorin. -- Részt kérne ő is." end
  if about == bard then return "-- Koldus, íjjal -- suttogja Thorin. -- Egy garast sem." end
  if about == dain then return "-- Ötszáz fejsze -- mondja Thorin rekedten. -- Ha ideér, másképp beszélünk." end

  if about == "identity" then return "-- A Hegy királya -- mondja Thorin. -- Van, aki kétli?" end
  if about == "wellbeing" then return "-- Soha jobban -- suttogja Thorin. -- Csak az a kő volna meg." end
  if about == "doing" then return "-- Számolok. Most kezdhetem elölről -- mondja Thorin rekedten." end
  if about == "desire" then return "-- A követ. A többi az enyém, de az én vagyok -- mondja Thorin." end
  if about == "greeting" then return "-- Mit hoztál? -- kérdi Thorin." end
  if about == "farewell" then return "-- Hová? Mit viszel? -- kérdi Thorin." end
  if about == "thanks" then return "-- Nem adtam semmit -- mondja Thorin. -- Mit vettél el?" end
  if about == "compliment" then return "-- Hízelegsz -- suttogja Thorin. -- Mennyit akarsz?" end
  if about == "abuse" then return "-- Áruló. Tudtam, hogy van egy -- mondja Thorin rekedten." end
  if about == "apology" then return "-- Mit tettél? -- kérdi Thorin. -- Mit tettél?!" end
  if about == "why" then return "-- Mert az enyém -- suttogja Thorin. -- Kell ennél több ok?" end
  if about == "tell" or about == "question" or about == "yes" or about == "no" or about == "statement"
    or about == "now" then
    return "-- Megtaláltad? -- kérdi Thorin. -- Másról nem beszélek."
  end
end
