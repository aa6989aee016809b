---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Végre egy rendes háztartás -- zsörtölődik Dori. -- Kár, hogy mi jöttünk bele." end
  if chapter == 2 then return "-- Megmondtam, hogy esni fog -- mondja Dori. -- Még tavasszal megmondtam." end
  if chapter == 3 then return "-- Vasalt lepedő! -- morogja Dori. -- Innen engem vinni kell." end
  if chapter == 4 then return "-- Huzat, mindenhonnan -- zsörtölődik Dori. -- Egy hegytől több tartást várnék." end
  if chapter == 5 then return "-- Elkapták a bokámat! -- mondja Dori. -- Mit tehettem volna? Meg kell lennie." end
  if chapter == 6 then
    return "-- Elveszett az összes csomag -- morogja Dori. -- Nem tudom, mit csináljak a kezemmel."
  end
  if chapter == 7 then return "-- Állatok a házban -- zsörtölődik Dori. -- És tisztábbak nálunk." end
  if chapter == 8 then return "-- Pókháló mindenütt -- mondja Dori. -- Egy partvissal csodát tennék." end
  if chapter == 9 then
    return "-- Száraz, és nem kell vinni semmit -- morogja Dori. -- Szégyellem, de kipihentem magam."
  end
  if chapter == 10 then return "-- Almaszagú a szakállam -- zsörtölődik Dori. -- Háromszor mostam." end
  if chapter == 11 then return "-- Mindent föl kell vinni egy hegyre -- mondja Dori. -- Vajon kire gondoltak?" end
  if chapter == 12 then return "-- Zsebkendő van nálad? -- kérdi Dori. -- Vigyázz magadra, te szerencsétlen." end
  if chapter == 13 and battle_is_joined() then
    return "-- Ori mögöttem marad! -- zsörtölődik Dori. -- Engem meg oda tegyetek, ahol tartani kell!"
  end
  if chapter == 13 then return "-- Hazaértünk, és az első dolgunk befalazni az ajtót -- mondja Dori." end
end

---@type Voice
function dori_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Csupa korom -- morogja Dori. -- Tudtam, hogy takarítani jövünk."
  end
  if about == mountain_topic then
    return "-- Százhetven éve nem volt benne kisöpörve -- zsörtölődik Dori. -- Erre persze senki sem gondol."
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Beleesett a tóba, és ott hagyták -- mondja Dori. -- Abból isznak!"
  end
  if about == smaug_topic then return "-- Ha megöljük, ki viszi ki? -- kérdi Dori. -- Na ugye." end
  if about == gold_topic then
    return "-- Tudod, mi a legnehezebb fém? -- kérdi Dori. -- És tudod, ki fogja hazahordani?"
  end
  if about == road_topic then return "-- Fölfelé a térdem, lefelé a derekam -- mondja Dori. -- Síkon meg a többiek." end
  if about == home_topic then return "-- Volt egy teázóm, abrosszal -- morogja Dori. -- De az öcséim jönni akartak." end
  if about == food_topic then
    return "-- Kamillatea, pirítós, szalvéta -- zsörtölődik Dori. -- Nem kérek sokat, és azt sem kapom meg."
  end
  if about == thror_map then return "-- Rosszul van összehajtva -- mondja Dori. -- Már megint." end
  if about == the_ring and ring_is_known() then
    return "-- Remek. Most már azt sem látom, kit kell fölvennem -- morogja Dori."
  end
  if about == the_ring then
    return "-- Ha elgurult valami, én nem hajolok le érte -- zsörtölődik Dori. -- Na jó, hol?"
  end
  if about == elves_topic then return "-- Legalább mosakodnak -- mondja Dori. -- Ezt ne add tovább." end
  if about == goblins_topic then return "-- Fogdosnak -- morogja Dori. -- Azzal a kézzel!" end
  if about == contract then
    return "-- A teherhordásról egy szó sincs benne -- zsörtölődik Dori. -- Háromszor olvastam át."
  end
  if about == weather_topic then return "-- Meg fogtok fázni -- mondja Dori. -- Én szóltam." end
  if about == thror_key then return "-- Az egyetlen holmi, amelyet nem velem vitetnek -- morogja Dori." end
  if about == arkenstone then return "-- Két font, ha igaz -- zsörtölődik Dori. -- Azt még elbírja más is." end
  if about == dwarves_topic then
    return "-- Tizenkét felnőtt, és egy sem tud összehajtani egy takarót -- mondja Dori."
  end
  if about == weapons_topic then
    return "-- Fölemelem az illetőt, és leteszem máshol -- morogja Dori. -- Többnyire ért belőle."
  end
  if about == song_topic then
    return "-- Fuvolázom, ha épp üres a kezem -- zsörtölődik Dori. -- Vagyis nem fuvolázom."
  end
  if about == family_topic then
    return "-- Két öcsém van -- mondja Dori. -- Az egyiket félteni kell, a másiktól a többieket."
  end
  if about == fear_topic then return "-- Nem érek rá -- morogja Dori. -- Valakinek vinnie kell azt is, aki elájul." end
  if about == beard_topic then
    return "-- Reggelente negyven perc -- zsörtölődik Dori. -- Valakinek adnia kell a látszatra."
  end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Én hoztam le a fiúkat -- mondja Dori. -- Olyan könnyűek voltak."
  end
  if about == thorin and thorin_is_sick() then
    return "-- Négy napja ugyanaz az ing van rajta -- mondja Dori. -- Odatettem a tisztát, és megmotozta."
  end
  if about == thorin then return "-- Nagy király -- zsörtölődik Dori. -- A batyuja is nagy, azt én tudom." end
  if about == bilbo and chapter == 5 then
    return "-- Az előbb még a hátamon volt -- mondja Dori. -- Ne nézz így, elég, hogy én nézek így."
  end
  if about == bilbo then return "-- Könnyű, tiszta, és megtörli a lábát -- morogja Dori. -- Bár mind ilyen volna." end
  if about == balin then
    return "-- Az egyetlen, aki megköszöni -- zsörtölődik Dori. -- Neki viszem a legszívesebben."
  end
  if about == dwalin then return "-- Ő összetöri, én meg hordhatom el -- mondja Dori." end
  if about == fili then return "-- Egyszer még kiveri valaki szemét, és ki fogja borogatni? -- kérdi Dori." end
  if about == kili then return "-- Hol van? Már megint fönt van valamin? -- kérdi Dori." end
  if about == nori then return "-- Az öcsém. Akármi hiányzik, este visszaadom -- mondja Dori." end
  if about == ori then return "-- Sál nélkül jött el -- morogja Dori. -- Még jó, hogy hoztam hármat." end
  if about == oin then return "-- Ha a derekamat említem, a torkomat ecseteli -- zsörtölődik Dori." end
  if about == gloin then return "-- Minden pokrócunkon van egy lyuk, és mind az övé -- mondja Dori." end
  if about == bifur then return "-- Követ gyűjt -- morogja Dori. -- Kitalálod, kinek a zsákjába?" end
  if about == bofur then return "-- Könnyű annak fütyülni, aki csak egy kötelet hoz -- zsörtölődik Dori." end
  if about == bombur and is(bombur, "asleep") then
    return "-- Alszik. Persze -- mondja Dori. -- És mindenki engem néz."
  end
  if about == bombur then return "-- Valahányszor szed még egy tányérral, megfájdul a hátam -- morogja Dori." end
  if about == gandalf then return "-- Bottal jár, és sosem visz semmit -- zsörtölődik Dori. -- Ez a varázslat." end

  if about == "identity" then
    return "-- Dori. Én emelem föl, amit más nem bír -- mondja Dori. -- Bemutatni persze nem szoktak."
  end
  if about == "wellbeing" then return "-- Most kérdezed? -- kérdi Dori. -- Vizes a zoknim, amióta elindultunk." end
  if about == "doing" then return "-- Rakodom utánatok -- zsörtölődik Dori. -- Mi mást?" end
  if about == "desire" then return "-- Hogy egyszer valaki azt mondja: hagyd, Dori, majd én -- mondja Dori." end
  if about == "greeting" then return "-- Neked is. Gombold be magad -- morogja Dori." end
  if about == "farewell" then return "-- Sálat vigyél! -- zsörtölődik Dori." end
  if about == "thanks" then return "-- Nocsak. Ezt fölíratom Orival -- mondja Dori." end
  if about == "compliment" then return "-- Ilyenkor szokott jönni, hogy mit kell fölemelni -- morogja Dori." end
  if about == "abuse" then return "-- Szép. És holnap ugyanúgy viszem a holmidat -- zsörtölődik Dori." end
  if about == "apology" then return "-- Jól van, na -- mondja Dori. -- Gyere, leporollak." end
  if about == "yes" then return "-- Persze. Gondoltam -- morogja Dori." end
  if about == "no" then return "-- Nem, hát persze hogy nem -- zsörtölődik Dori." end
  if about == "statement" then return "-- És a végén ezt is én cipelem -- mondja Dori." end
  if about == "tell" then return "-- Arról nem tudok -- morogja Dori. -- Nekem csak akkor szólnak, ha nehéz." end
  if about == "question" then return "-- Honnan tudnám? -- kérdi Dori. -- Én hátul megyek, a csomagokkal." end
  if about == "refer" then return "-- Már ezt is én? -- kérdi Dori. -- Ott van {1:name}, nyaggasd őt." end
  if about == "done" then return "-- Az már megvan -- morogja Dori. -- A derekam emlékszik rá." end
  if about == "now" then return on_this_chapter() end
end
