---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Szép veteményes -- mondja Óin. -- Egy szál gyógyfű sincs benne, csupa ennivaló." end
  if chapter == 2 then return "-- Ebből tüdőgyulladás lesz -- mondja Óin. -- Tizennégy darab." end
  if chapter == 3 then return "-- Micsoda füveskertjük lehet! -- mondja Óin. -- Idáig érzem a zsályát." end
  if chapter == 4 then return "-- Dörög? Azt hittem, végre javul a hallásom -- mondja Óin." end
  if chapter == 5 then return "-- Ha fejre esett, nem szabad aludnia -- mondja Óin. -- Mondja meg neki valaki!" end
  if chapter == 6 then return "-- Éhes törp mindent a szájába vesz -- mondja Óin. -- Előbb nekem mutassátok!" end
  if chapter == 7 then return "-- Méz! Sebre, torokra, mindenre -- mondja Óin. -- Majdnem útifű." end
  if chapter == 8 then
    return "-- Itt semmit meg ne egyetek, meg ne igyatok! -- harsogja Óin. -- Lélegezni is csak módjával."
  end
  if chapter == 9 then return "-- Kenyér és víz -- mondja Óin. -- Bomburnak évek óta ezt írom föl." end
  if chapter == 10 then return "-- Valaki tüsszög -- mondja Óin. -- Ezt még én is hallom." end
  if chapter == 11 then return "-- Hamu, hamu -- mondja Óin. -- Ha itt megsérül valaki, csak szidni tudom." end
  if chapter == 12 then return "-- Kikészítettem az égési kenőcsöt -- mondja Óin. -- Csak úgy, ne törődj vele." end
  if chapter == 13 and battle_is_joined() then
    return "-- A sebesülteket hozzám! -- kiabálja Óin. -- Mindegy, milyen a füle!"
  end
  if chapter == 13 then return "-- Rossz itt a levegő -- mondja Óin. -- És nem a sárkánytól." end
end

---@type Voice
function oin_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Egy szál fű sincs rajta! -- kiabálja Óin. -- Ez a hegy beteg."
  end
  if about == mountain_topic then
    return "-- Begy? Ja, a Hegy! -- harsogja Óin. -- A déli oldalán nőtt a legjobb kakukkfű, apám mesélte."
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Meghalt? Mondtam, hogy az a láz nem játék -- mondja Óin."
  end
  if about == smaug_topic then return "-- Sárkány? Égésre hideg víz, aztán útifű -- mondja Óin. -- Ha marad mire." end
  if about == gold_topic then return "-- Fogtömésnek jó -- mondja Óin. -- Másra nem javallom, az agyra megy." end
  if about == road_topic then return "-- Kút? Ja, út! -- mondja Óin. -- Naponta lábat mosni, és meglesz." end
  if about == home_topic then return "-- Tele a padlásom száradó zsályával -- mondja Óin. -- Senki sem forgatja." end
  if about == food_topic then return "-- Keveset, lassan, és előbb mutasd meg nekem! -- harsogja Óin." end
  if about == thror_map then
    return "-- Térdkép? Az enyémről ne akarj -- mondja Óin. -- A másikat meg nem látom, apró."
  end
  if about == the_ring and ring_is_known() then
    return "-- Láthatatlan beteget nem vállalok! -- kiabálja Óin. -- És sápadtabb, amióta hordja."
  end
  if about == the_ring then return "-- Gyűszű? Nincs -- mondja Óin. -- Gyűszűvirág van, de az méreg." end
  if about == elves_topic then return "-- Sosem betegek -- mondja Óin. -- Nem tudom, miről beszélgetnek." end
  if about == goblins_topic then
    return "-- Napfényhiány, mind -- mondja Óin. -- És piszkos a nyiluk, azt a sebet ki kell mosni!"
  end
  if about == contract then
    return "-- Szerzetes? -- kérdi Óin. -- Ja! Aláírtam, de az én írásomat úgysem olvassa el senki."
  end
  if about == weather_topic then return "-- Front jön -- mondja Óin. -- A bal könyököm még sosem tévedett." end
  if about == thror_key then return "-- Kulcscsont? -- kérdi Óin. -- Hat hét, fölkötve." end
  if about == arkenstone then return "-- Kő? Sok folyadék! -- harsogja Óin. -- Ja, az a kő. Arra nincs szerem." end
  if about == dwarves_topic then return "-- Tizenkét beteg, és mind azt hiszi, hogy egészséges -- mondja Óin." end
  if about == weapons_topic then
    return "-- Én azt varrom össze, amit azok csinálnak -- mondja Óin. -- Ne kérdezd a véleményem."
  end
  if about == song_topic then return "-- Bofur szája mozog, a többiek sírnak -- mondja Óin. -- Biztosan szép." end
  if about == family_topic then return "-- Glóin az öcsém -- mondja Óin. -- Őt az egyet mindig hallom." end
  if about == fear_topic then return "-- Félsz? Macskagyökér -- mondja Óin. -- Én is azt szedem." end
  if about == beard_topic then return "-- Melegen tartja a mellkast -- mondja Óin. -- A babó ezért fog megfázni." end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Mindent megpróbáltam -- mondja Óin. -- Most az egyszer mindent hallottam is."
  end
  if about == thorin and thorin_is_sick() then return "-- Aranyláz. Családi baj, és nem nő rá fű -- mondja Óin." end
  if about == thorin then return "-- Nem alszik eleget -- mondja Óin. -- Száz éve mondom." end
  if about == bilbo then return "-- Jó tüdő, jó gyomor -- mondja Óin. -- Az idegei majd hozzáedződnek." end
  if about == balin then return "-- A szeme húszéves, a térde háromszáz -- mondja Óin." end
  if about == dwalin then return "-- Sosem mondja, hol fáj -- mondja Óin. -- Végig kell kopogtatni." end
  if about == fili then return "-- Rámegy a könyöke -- mondja Óin. -- Megmondtam." end
  if about == kili then return "-- Kétszer tört el mindene -- mondja Óin. -- Szépen forr, öröm vele dolgozni." end
  if about == dori then return "-- Semmi baja a derekának! -- harsogja Óin. -- De ne vedd el tőle." end
  if about == nori then return "-- Megmértem a pulzusát, és eltűnt a homokórám -- mondja Óin." end
  if about == ori then return "-- Görbén ül -- mondja Óin. -- És motyog, vagy csak nekem?" end
  if about == gloin then return "-- Epés alkat -- mondja Óin. -- Már a bölcsőt is fölgyújtotta." end
  if about == bifur then return "-- Földet eszik -- mondja Óin. -- És ő a legegészségesebb, ez bosszant." end
  if about == bofur then return "-- Jó torok. Zsályával öblöget, az én érdemem -- mondja Óin." end
  if about == bombur and is(bombur, "asleep") then
    return "-- A szíve jó, a színe jó -- mondja Óin. -- Ezt ki kell aludni, addig vinni kell."
  end
  if about == bombur then return "-- Fogyókúrára fogtam -- mondja Óin. -- Azt is megette." end
  if about == gandalf then return "-- Az a pipa fogja elvinni -- mondja Óin. -- Úgy ezer év múlva." end

  if about == "identity" then
    return "-- Óin, a javas! -- harsogja Óin. -- Füvet, bogyót, sebet hozzám hozz, és hangosan!"
  end
  if about == "wellbeing" then return "-- Hogy fagyok? -- kérdi Óin. -- Nem fagyok! Te viszont sápadt vagy." end
  if about == "doing" then return "-- Gyűjtök. Ami ma gaz, az holnap orvosság -- mondja Óin." end
  if about == "desire" then return "-- Hogy egyszer előtte kérdezzenek meg, ne utána -- mondja Óin." end
  if about == "greeting" then return "-- Neked is! Nyújtsd ki a nyelved -- mondja Óin." end
  if about == "farewell" then return "-- Naponta háromszor! -- kiabálja Óin. -- Ja, csak búcsúzol." end
  if about == "thanks" then return "-- Köszvény? Ja! -- harsogja Óin. -- Szívesen." end
  if about == "compliment" then return "-- Ezt hallottam -- mondja Óin. -- Mondd azért még egyszer." end
  if about == "abuse" then return "-- Tessék? Ezt a fülemet ilyenkor pihentetem -- mondja Óin." end
  if about == "apology" then return "-- Bogáncs? Ja, bocsánat -- mondja Óin. -- Nem hallottam, amiért kéred." end
  if about == "yes" then return "-- Na látod. Használ -- mondja Óin." end
  if about == "no" then return "-- Dehogynem -- mondja Óin. -- Csak keserű." end
  if about == "statement" then return "-- Tessék? Arra is útifű kell -- mondja Óin." end
  if about == "tell" then return "-- Hallom, hallom! -- mondja Óin. -- Csak nem tudok róla semmit." end
  if about == "question" then return "-- Azt nem tudom -- mondja Óin. -- Ha fájna, tudnám." end
  if about == "refer" then return "-- Ez nem az én szakmám! -- harsogja Óin. -- Beutallak {1:all:name}." end
  if about == "done" then return "-- Az már begyógyult -- mondja Óin. -- Ne vakard!" end
  if about == "now" then return on_this_chapter() end
end
