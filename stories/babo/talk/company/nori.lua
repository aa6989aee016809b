---@return string|nil
local function on_this_chapter()
  if chapter == 1 then
    return "-- Tizenkét ezüstkanál, és egy zár sincs -- súgja Nori. -- Mind megvan, megszámolhatod."
  end
  if chapter == 2 then return "-- Lakatlan vidék -- feleli Nori. -- Egy zseb sincs tíz mérföldön belül, remélem." end
  if chapter == 3 then return "-- Itt semmit sem zárnak be -- mondja Nori. -- Ez sértés." end
  if chapter == 4 then return "-- Ebben a hegyben ajtók vannak -- súgja Nori. -- Érzem a zsanérszagot." end
  if chapter == 5 then return "-- Minden háznak van cselédbejárója -- feleli Nori. -- Ennek is." end
  if chapter == 6 then return "-- Üldöznek. Végre valami, amiben van gyakorlatom -- mondja Nori." end
  if chapter == 7 then return "-- Ebből a házból én semmit sem viszek el -- súgja Nori. -- Láttad a gazda kezét?" end
  if chapter == 8 then return "-- Figyelnek -- feleli Nori. -- Tudom, milyen az, és ez most nagyon az." end
  if chapter == 9 then return "-- Ültem már jobb helyen is -- mondja Nori. -- Mindenemet elszedték, a szögeimet is." end
  if chapter == 10 then return "-- Ebben a városban a bíró a legjobb a szakmában -- súgja Nori." end
  if chapter == 11 then return "-- Zár, amelyet nem is látni -- feleli Nori. -- Le a csuklyával." end
  if chapter == 12 then return "-- A fal mellett menj, kolléga, és abból vegyél, ami szélen van -- mondja Nori." end
  if chapter == 13 and battle_is_joined() then
    return "-- Van innen egy kiút hátrafelé -- súgja Nori. -- Megnéztem, és itt maradok."
  end
  if chapter == 13 then return "-- Ennyi arany, és semmi kedvem hozzá -- feleli Nori. -- Beteg lehetek." end
end

---@type Voice
function nori_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Egy kapu, egy rejtekajtó -- súgja Nori. -- Ekkora házhoz kevés a kijárat."
  end
  if about == mountain_topic then
    return "-- Sosem jártam benne -- feleli Nori. -- Ezt kivételesen be is tudom bizonyítani."
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Százhetven évig ült a szajrén -- mondja Nori. -- Így bukik le mindenki."
  end
  if about == smaug_topic then return "-- Bement a főkapun, és mindent elvitt -- súgja Nori. -- Semmi finomság." end
  if about == gold_topic then return "-- Nem érdekel -- feleli Nori. -- Mennyi van, és ki számolja?" end
  if about == road_topic then
    return "-- Van egy-két falu, amelyet kerüljünk el -- mondja Nori. -- Nem mondom meg, miért."
  end
  if about == home_topic then return "-- Több is van -- súgja Nori. -- Egyikben sem keress." end
  if about == food_topic then return "-- Milyen kolbász? -- kérdi Nori. -- Én ott sem voltam." end
  if about == thror_map then
    return "-- Alaprajz, bejelölt hátsó bejárattal -- mondja Nori. -- Egy ismerősöm sírna a gyönyörűségtől."
  end
  if about == the_ring and ring_is_known() then
    return "-- Harminc évig tanultam a szakmát, ő meg talál egyet a sárban -- súgja Nori."
  end
  if about == the_ring and chapter >= 6 then
    return "-- Nem tudok gyűrűről -- feleli Nori. -- De a babó újabban mindig ugyanazt a zsebét fogja."
  end
  if about == the_ring then return "-- Nem nálam van -- mondja Nori. -- Melyikről is van szó?" end
  if about == elves_topic then
    return "-- Jó a fülük, rossz a zárjuk -- súgja Nori. -- Azt hiszik, az egyik pótolja a másikat."
  end
  if about == goblins_topic then return "-- A lakatjaikat csúnya szóval is ki lehet nyitni -- feleli Nori." end
  if about == contract then return "-- Aláírtam. Hogy milyen néven, az mellékes -- mondja Nori." end
  if about == weather_topic then return "-- A ködöt szeretem -- súgja Nori. -- Csak úgy, a szépségéért." end
  if about == thror_key then return "-- Szép munka -- feleli Nori. -- Ahhoz a zárhoz én is kulccsal mennék." end
  if about == arkenstone then
    return "-- Eladhatatlan, mindenki ismeri -- mondja Nori. -- Nem mintha érdeklődtem volna."
  end
  if about == dwarves_topic then
    return "-- Tudom, melyik mit hol tart -- súgja Nori. -- Ennél közelebb nem kerültem még senkihez."
  end
  if about == weapons_topic then
    return "-- Egy görbe szög -- feleli Nori. -- Aki kardot ránt, az már elrontott valamit."
  end
  if about == song_topic then return "-- Én nem énekelek -- mondja Nori. -- Ezt a poroszlók is megtanulták." end
  if about == family_topic then return "-- Dori a bátyám, Ori az öcsém -- súgja Nori. -- Ők nem tehetnek róla." end
  if about == fear_topic then return "-- Csak az olyan szobától, amelynek egy ajtaja van -- feleli Nori." end
  if about == beard_topic then return "-- Három ágba fonom -- mondja Nori. -- Hogy mi van benne, az magánügy." end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Tartoztam Filinek két arannyal -- mondja Nori. -- Most mit csináljak vele?"
  end
  if about == thorin and thorin_is_sick() then
    return "-- Mindenkit tolvajnak néz -- mondja Nori. -- Engem nem néz jobban, és ez fáj."
  end
  if about == thorin then return "-- Ő az első úr, aki tudta, ki vagyok, és mégis hívott -- mondja Nori." end
  if about == bilbo then return "-- A kolléga? -- kérdi Nori. -- Őstehetség. Még a padló sem tud róla." end
  if about == balin then return "-- Mindent lát, és nem szól -- feleli Nori. -- Ettől szoktam visszatenni." end
  if about == dwalin then return "-- Egyszer elkapott -- mondja Nori. -- Azóta úgy teszünk, mintha nem." end
  if about == fili then return "-- Becsületesen fogad -- súgja Nori. -- Valakinek szólnia kellene neki." end
  if about == kili then return "-- Jó volna emeletre -- feleli Nori. -- De nem rontom el." end
  if about == dori then
    return "-- Minden este kiforgatja a zsebeimet -- mondja Nori. -- Azt a négyet, amelyikről tud."
  end
  if about == ori then return "-- Belőle rendes törp lesz -- súgja Nori. -- Erre én külön vigyázok." end
  if about == oin then return "-- Előtte mindent meg lehet beszélni -- feleli Nori." end
  if about == gloin then return "-- Az erszényén három csomó van -- mondja Nori. -- A második rossz." end
  if about == bifur then return "-- Ő a fal alatt megy be, én az ajtón -- súgja Nori. -- Tiszteljük egymást." end
  if about == bofur then return "-- Amíg ő énekel, senki sem néz oda -- feleli Nori. -- Régi barátok vagyunk." end
  if about == bombur then
    return "-- Ha eltűnik valami ehető, rá gyanakszanak -- mondja Nori. -- Sokat köszönhetek neki."
  end
  if about == gandalf then return "-- Egyszer belenyúltam a zsebébe -- súgja Nori. -- Valami megfogta a kezem." end

  if about == "identity" then
    return "-- Attól függ, ki kérdezi -- feleli Nori. -- Nori. Zárakkal foglalkozom, többnyire kulcs nélkül."
  end
  if about == "wellbeing" then return "-- Jól. Miért, mit hallottál? -- kérdi Nori." end
  if about == "doing" then return "-- Semmit. Már így volt -- súgja Nori." end
  if about == "desire" then return "-- Egy második kijáratot -- feleli Nori. -- Mindenhonnan." end
  if about == "greeting" then return "-- Szervusz. Nem találkoztunk -- mondja Nori." end
  if about == "farewell" then return "-- Ha kérdik, a másik irányba mentem -- súgja Nori." end
  if about == "thanks" then return "-- Ne köszönd, mert még kiderül, hogy én voltam -- feleli Nori." end
  if about == "compliment" then return "-- Halkabban -- mondja Nori. -- A hírnév árt a szakmának." end
  if about == "abuse" then return "-- Bizonyítani tudod? -- kérdi Nori." end
  if about == "apology" then return "-- Nem történt semmi -- feleli Nori. -- Ezt szoktam én is mondani." end
  if about == "yes" then return "-- Én nem mondtam semmit, te mondtad -- mondja Nori." end
  if about == "no" then return "-- Helyes. Mindent tagadni kell -- súgja Nori." end
  if about == "statement" then return "-- Lehet. Én nem láttam -- feleli Nori." end
  if about == "tell" then return "-- Nem tudok róla -- mondja Nori. -- És most kivételesen tényleg." end
  if about == "question" then return "-- Fogalmam sincs -- súgja Nori. -- Furcsa érzés ezt őszintén mondani." end
  if about == "refer" then return "-- Nem tőlem tudod, de {1:name} tud róla egyet-mást -- feleli Nori." end
  if about == "done" then return "-- Az az ügy le van zárva -- mondja Nori. -- Ne bolygassuk." end
  if about == "now" then return on_this_chapter() end
end
