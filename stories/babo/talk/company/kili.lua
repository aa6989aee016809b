---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Egy ház, amelynek a tetején legelni lehet! -- mondja Kili. -- Hogy nincs emelete?" end
  if chapter == 2 then return "-- Ez már a vadon? -- kérdi Kili. -- Azt hittem, szárazabb." end
  if chapter == 3 then return "-- Van egy tornyuk, és lépcsőn járnak föl rá -- feleli Kili. -- Érted ezt?" end
  if chapter == 4 then return "-- Ez az igazi! -- mondja Kili. -- Csak ne mozogna a hegy, amikor fogom." end
  if chapter == 5 then
    return "-- Bekiabáltam minden lyukba -- hadarja Kili. -- Az egyikből visszakiabáltak, de nem ő."
  end
  if chapter == 6 then return "-- Ezek aztán fenyők! -- mondja Kili. -- Kár, hogy sietünk." end
  if chapter == 7 then return "-- Repültünk! -- mondja Kili. -- Ezek után hogy másszak én akármire?" end
  if chapter == 8 then return "-- Valahol fönt kell lennie égnek -- hadarja Kili. -- Ugye kell?" end
  if chapter == 9 then return "-- Már a cella plafonját is unom -- feleli Kili." end
  if chapter == 10 then return "-- Egy egész város cölöpön! -- mondja Kili. -- Alulról is meg lehet mászni!" end
  if chapter == 11 then
    return "-- Valahol itt az ajtó, és én fogom meglátni -- hadarja Kili. -- Vagy Balin. De én szeretném."
  end
  if chapter == 12 then return "-- Most nem mászom sehová -- mondja Kili. -- Itt maradok Fili mellett." end
  if chapter == 13 then return "-- Ilyen az, amikor győztünk? -- kérdi Kili. -- Másmilyennek képzeltem." end
end

---@type Voice
function kili_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Látod azt a gerincet? -- kérdi Kili. -- Két óra alatt fönt volnék. Másfél!"
  end
  if about == mountain_topic then
    return "-- Azt mondják, a csúcsán még senki sem járt -- feleli Kili. -- Hát mit csináltak ott annyi ideig?"
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- És én nem láttam repülni! -- mondja Kili. -- Mindig mindenről lemaradok."
  end
  if about == smaug_topic then return "-- Szerinted a hátára föl lehet jutni? -- kérdi Kili. -- A pikkely jó fogás." end
  if about == gold_topic then return "-- Halomban áll, igaz? -- kérdi Kili. -- Milyen magas halomban?" end
  if about == road_topic then
    return "-- Én kétszer teszem meg, mert mindig előreszaladok és visszajövök -- mondja Kili."
  end
  if about == home_topic then
    return "-- Anyám ilyenkor kiáll az ajtóba, és fölnéz a tetőre -- hadarja Kili. -- Megszokásból."
  end
  if about == food_topic then
    return "-- Mindig a legfelső polcon van a legjobb -- feleli Kili. -- Ezt miért nem tudja más?"
  end
  if about == thror_map then
    return "-- Olyan, mintha nagyon magasról néznéd a világot -- mondja Kili. -- Aki rajzolta, hová mászott föl?"
  end
  if about == the_ring and ring_is_known() then
    return "-- Kipróbálhatom? -- kérdi Kili. -- Csak egyszer! Csak amíg Dori keres!"
  end
  if about == the_ring then return "-- Gyűrű? Kinek? -- kérdi Kili. -- Nősül valaki?" end
  if about == elves_topic then return "-- Fán laknak, nem? -- kérdi Kili. -- Én nem értem, mi bajunk velük." end
  if about == goblins_topic then return "-- A plafonra sosem néznek föl -- hadarja Kili. -- Ezt jó tudni, nem?" end
  if about == contract then return "-- Én írtam alá elsőnek! -- mondja Kili. -- Elolvasni Ori szokta." end
  if about == weather_topic then return "-- A felhő fölött mindig süt a nap -- mondja Kili. -- Egyszer megnézem." end
  if about == thror_key then
    return "-- Egyszer foghattam! -- hadarja Kili. -- Aztán a bácsikám meglátta, hol ülök vele."
  end
  if about == arkenstone then return "-- Tényleg világít? -- kérdi Kili. -- Akkor éjjel is lehetne vele mászni!" end
  if about == dwarves_topic then
    return "-- Mind úgy bánik velem, mint egy gyerekkel -- mondja Kili. -- Hetvenhét éves vagyok!"
  end
  if about == weapons_topic then return "-- Van egy kis baltám -- hadarja Kili. -- Leginkább fogást vágok vele." end
  if about == song_topic then return "-- A gyorsakat szeretem -- feleli Kili. -- A lassúk alatt el szoktam tűnni." end
  if about == family_topic then
    return "-- Fili a bátyám, Thorin a nagybátyám -- mondja Kili. -- Mindenki a valakim, és mind parancsol."
  end
  if about == fear_topic then return "-- Lent szoktam -- hadarja Kili. -- Fönt soha." end
  if about == beard_topic then return "-- Nő! Oldalról nézd, fényben -- feleli Kili." end
  if about == thorin and thorin_is_sick() then
    return "-- Szóltam hozzá, és nem jutott eszébe a nevem -- mondja Kili. -- Ugye elmúlik?"
  end
  if about == thorin then return "-- Egyszer azt mondta: „Ügyes.” -- hadarja Kili. -- Négy éve, kedden." end
  if about == bilbo then return "-- Mezítláb jár! -- mondja Kili. -- Tudod, milyen fogása lehet annak a talpnak?" end
  if about == balin then return "-- Lentről meglátja, amiért én fölmászom -- mondja Kili. -- Ez csalás, nem?" end
  if about == dwalin then return "-- Mindig alattam áll, amikor mászom -- hadarja Kili. -- Biztos véletlen." end
  if about == fili then
    return "-- Mindenben jobb, ami a földön történik -- feleli Kili. -- Ahová ő megy, oda én is."
  end
  if about == dori then return "-- „Gyere le onnan!” -- mondja Kili. -- Sokáig azt hittem, ez a nevem." end
  if about == nori then return "-- Ő is ablakon jár be, csak nem dicsekszik vele -- hadarja Kili." end
  if about == ori then
    return "-- Én elmesélem, mit láttam föntről, ő meg lerajzolja -- feleli Kili. -- Szebben, mint volt."
  end
  if about == oin then return "-- Előre beköt, reggelente -- mondja Kili. -- Azt mondja, időt spórol." end
  if about == gloin then
    return "-- Van egy fia, aki nem jöhetett, mert kicsi -- hadarja Kili. -- Kisebb nálam! Van ilyen!"
  end
  if about == bifur then return "-- Ő lefelé szeret, én fölfelé -- feleli Kili. -- Félúton szoktunk köszönni." end
  if about == bofur then return "-- Tanított egy versszakot, amit anyám előtt nem szabad -- mondja Kili." end
  if about == bombur and is(bombur, "asleep") then
    return "-- Ráültem, és azt sem vette észre -- hadarja Kili. -- Szerinted mit álmodik?"
  end
  if about == bombur then return "-- Megmásztam egyszer -- feleli Kili. -- Nem haragudott." end
  if about == gandalf then return "-- Szerinted mi van a kalapja alatt? -- kérdi Kili. -- Egyszer majdnem fölértem." end

  if about == "identity" then
    return "-- Kili! A fiatalabbik -- hadarja Kili. -- Ha valamire föl kell mászni, nekem szólj, ne másnak!"
  end
  if about == "wellbeing" then return "-- Remekül! Miért, megyünk valahová? -- kérdi Kili." end
  if about == "doing" then return "-- Fogást keresek -- mondja Kili. -- Mindenen van, csak meg kell találni." end
  if about == "desire" then return "-- Elsőnek odaérni -- hadarja Kili. -- Mindegy, hová!" end
  if about == "greeting" then return "-- Szia! Észre sem vetted, honnan jöttem, ugye? -- kérdi Kili." end
  if about == "farewell" then return "-- Mész? Mehetek én is? -- kérdi Kili." end
  if about == "thanks" then return "-- Tényleg? Mondd a bácsikám előtt is! -- hadarja Kili." end
  if about == "compliment" then return "-- Ugye? Ugye! -- mondja Kili. -- Fili, hallottad?" end
  if about == "abuse" then return "-- Ezt mondd föl is, ha utánam tudsz jönni! -- mondja Kili." end
  if about == "apology" then return "-- Miért, mi volt? -- kérdi Kili. -- Már el is felejtettem." end
  if about == "yes" then return "-- Akkor mire várunk? -- kérdi Kili." end
  if about == "no" then return "-- De miért nem? -- kérdi Kili." end
  if about == "statement" then return "-- Komolyan? És aztán? -- kérdi Kili." end
  if about == "tell" then return "-- Arról nekem senki sem mondott semmit -- feleli Kili. -- Mint rendesen." end
  if about == "question" then return "-- Nem tudom! -- mondja Kili. -- Megnézzem föntről?" end
  if about == "refer" then return "-- Nem tudom, de {1:name} biztosan! -- hadarja Kili. -- Szaladjak oda?" end
  if about == "done" then return "-- Az már megvolt! -- mondja Kili. -- Nem figyeltél?" end
  if about == "now" then return on_this_chapter() end
end
