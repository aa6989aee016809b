---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Takaros vidék -- mondja Balin. -- Szinte sajnálom, hogy éppen ide kopogtatunk." end
  if chapter == 2 then return "-- Errefelé valaha laktak -- feleli Balin. -- Nem tetszik, hogy már nem." end
  if chapter == 3 then
    return "-- Itt az egyszer nem kell őrt állnom -- mondja Balin csendesen. -- Azt sem tudom, mit kezdjek magammal."
  end
  if chapter == 4 then return "-- Túl kevés a madár ezen a hágón -- mondja Balin. -- És túl sok a lyuk." end
  if chapter == 5 then
    return "-- Le nem veszem a szemem erről a hegyről, amíg elő nem adja a babót -- feleli Balin."
  end
  if chapter == 6 then return "-- Sötétedés után a koboldok kijönnek -- mondja Balin csendesen. -- És nem gyalog." end
  if chapter == 7 then
    return "-- Sehol egy csapda, sehol egy kerítés a vadak ellen -- mondja Balin. -- Itt a gazdától félnek."
  end
  if chapter == 8 then return "-- Húsz lépésre látok -- feleli Balin. -- Bár ne látnék annyira se." end
  if chapter == 9 then
    return "-- Tudtam, hogy nem hagysz itt, fiam -- mondja Balin csendesen. -- A kulcs az őrnél van, az őr meg a "
      .. "bornál."
  end
  if chapter == 10 then return "-- Fából építkeztek, a Hegy tövében -- mondja Balin. -- Bátor nép, vagy feledékeny." end
  if chapter == 11 then
    return "-- Itt rét volt, ott meg vásár -- feleli Balin. -- Ne haragudj, most nem vagyok jó társaság."
  end
  if chapter == 12 then
    return "-- Ameddig a csizmám engedi, elkísérlek -- mondja Balin csendesen. -- Siess, de ne kapkodj."
  end
  if chapter == 13 and battle_is_joined() then
    return "-- Két helyen törhetnek át, fiam -- mondja Balin. -- Mindkettőre kell valaki."
  end
  if chapter == 13 then
    return "-- Tábortüzek a völgyben -- feleli Balin. -- Azok között vannak, akik levest adtak nekünk."
  end
  if chapter == 14 then return "-- Ráérünk, fiam -- mondja Balin csendesen. -- Most először nem kerget senki." end
end

---@type Voice
function balin_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Erdő volt az oldalán, fiam -- feleli Balin. -- Ott tanultam meg messzire nézni."
  end
  if about == mountain_topic then
    return "-- Gyerek voltam, amikor eljöttünk -- mondja Balin csendesen. -- A lépcsőkorlátra emlékszem, meg a füstre."
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Vége van. Mégis felnézek, ha szél támad -- mondja Balin. -- Ez már így marad."
  end
  if about == smaug_topic then
    return "-- Egyszer láttam, felülről jött -- feleli Balin. -- Azóta mindig felnézek, ha szél támad."
  end
  if about == gold_topic and chapter == 14 then
    return "-- A trollokét a kőszobrok lábánál keresd -- mondja Balin csendesen. -- A Hegyéből meg annyit hoztál, "
      .. "amennyit kértél: semmit."
  end
  if about == gold_topic then
    return "-- Láttam, mit tett Thrórral -- mondja Balin. -- Szép holmi, csak nem szabad sokáig nézni."
  end
  if about == road_topic then
    return "-- Hegyek, folyó, erdő, tó -- feleli Balin. -- Mindig csak a következő kanyarig kell elmenni, fiam."
  end
  if about == home_topic then
    return "-- Az én koromban az az otthon, ahol mindenki megvan estére -- mondja Balin csendesen."
  end
  if about == food_topic then
    return "-- Kevés is elég, ha van kivel elosztani -- mondja Balin. -- Bomburral kicsit több kell."
  end
  if about == thror_map then
    return "-- Jó térkép -- feleli Balin. -- Csak azok a fák nincsenek már meg, amelyek rajta vannak."
  end
  if about == the_ring and ring_is_known() then
    return "-- Hát így mentél el az orrom előtt! -- mondja Balin csendesen. -- Megnyugodtam: nem a szemem romlik."
  end
  if about == the_ring then return "-- Gyűrűt nem láttam senkinél, pedig én sok mindent meglátok -- mondja Balin." end
  if about == elves_topic and chapter == 13 then
    return "-- Az aranyért jöttek, de előbb kenyeret vittek a tóvárosiaknak -- feleli Balin. -- Ezt tartsd észben, "
      .. "fiam."
  end
  if about == elves_topic then
    return "-- Van köztük ilyen is, olyan is -- mondja Balin csendesen. -- Csak tovább tart, míg kiderül."
  end
  if about == goblins_topic then
    return "-- Sötétben jól látnak, napon alig -- mondja Balin. -- Ha választhatsz, délben veszekedj velük."
  end
  if about == contract and chapter == 14 then
    return "-- Elhoztam, itt van nálam -- feleli Balin. -- Sosem tudni, mire jó egy papír."
  end
  if about == contract then
    return "-- A temetési pontot én húzattam ki -- mondja Balin csendesen. -- Minek ijesztgetni azt a derék babót."
  end
  if about == weather_topic then
    return "-- Nézd a madarakat, fiam -- mondja Balin. -- Ha alacsonyan járnak, tedd föl a csuklyát."
  end
  if about == thror_key then return "-- Thráin a nyakában hordta -- feleli Balin. -- Azt hittem, csak emlék." end
  if about == arkenstone and chapter == 14 then
    return "-- Thorin mellén van, a Hegy alatt -- mondja Balin csendesen. -- Ott végre nem kívánja senki."
  end
  if about == arkenstone and bearer(arkenstone) == bilbo then
    return "-- Ha megvolna, attól sem gyógyulna meg -- mondja Balin. -- Ezt csak úgy mondom, ha valaki tudná, hol van."
  end
  if about == arkenstone then
    return "-- Egyszer láttam, a trón fölött -- feleli Balin. -- Thrór attól fogva nem nézett ránk."
  end
  if about == dwarves_topic and chapter == 14 then
    return "-- Tízen maradtunk, fiam -- mondja Balin csendesen. -- Építenek, veszekednek, és mind téged üdvözöl."
  end
  if about == dwarves_topic then
    return "-- Kereskedők, bányászok, egy írnok -- mondja Balin. -- Minden este megszámolom őket, és örülök."
  end
  if about == weapons_topic then
    return "-- Van kardom, de jobb szeretem előbb meglátni, amit különben le kellene vágni -- feleli Balin."
  end
  if about == song_topic then return "-- A régieket szeretem -- mondja Balin csendesen. -- Azokban még él mindenki." end
  if about == family_topic then return "-- Dwalin az öcsém -- mondja Balin. -- Én kaptam a szavakat, ő a többit." end
  if about == fear_topic then return "-- Aki nem fél, azt nem állítom őrségbe -- feleli Balin." end
  if about == beard_topic then
    return "-- Egyetlen éjszaka alatt lett fehér -- mondja Balin csendesen. -- Tudod, melyiken."
  end
  if about == thorin and chapter == 14 then
    return "-- Mindennap lemegyek hozzá, ha otthon vagyok -- mondja Balin. -- Elmondom, mi épült."
  end
  if (about == fili or about == kili) and chapter == 14 then
    return "-- Én tanítottam őket olvasni -- mondja Balin. -- Nem így kellett volna sorra kerülnünk."
  end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Megszámoltam őket, fiam -- mondja Balin. -- Kétszer is. Nem jön ki."
  end
  if about == thorin and thorin_is_sick() then
    return "-- Ezt az arcot ismerem -- mondja Balin. -- A nagyapján láttam utoljára."
  end
  if about == thorin then return "-- Nehéz természet -- feleli Balin. -- De én láttam, mit cipel." end
  if about == bilbo then
    return "-- Fél, és mégis jön -- mondja Balin csendesen. -- Én ennél többet senkitől sem láttam."
  end
  if about == dwalin then return "-- Kiskorában sem beszélt -- mondja Balin. -- Csak odaállt, ha bántottak." end
  if about == fili then return "-- Jó király lesz, ha egyszer veszít egy fogadást -- feleli Balin." end
  if about == kili then
    return "-- Mindig őt számolom utoljára, mert föl kell hozzá nézni -- mondja Balin csendesen."
  end
  if about == dori then return "-- Hagyd, hadd mondja -- mondja Balin. -- Így melegít be." end
  if about == nori then return "-- Amit elvesz, azt megtalálod nála -- feleli Balin. -- Ez is egyfajta rend." end
  if about == ori then return "-- Egyszer még nagy könyvet ír -- mondja Balin csendesen. -- Csak jó vége legyen." end
  if about == oin then return "-- A bal füléhez beszélj -- mondja Balin. -- A jobbal azt hallja, amit szeretne." end
  if about == gloin then return "-- Hamar lobban, de reggelig melegít -- feleli Balin." end
  if about == bifur then return "-- Ha megáll és hallgatózik, állj meg te is -- mondja Balin csendesen." end
  if about == bofur then return "-- Akkor a legvidámabb, amikor baj van -- mondja Balin. -- Ebből szoktam tudni." end
  if about == bombur and is(bombur, "asleep") then
    return "-- Mosolyog. Hetek óta ő az első, aki jóllakott -- feleli Balin."
  end
  if about == bombur then return "-- Sose hagyott még éhen senkit -- mondja Balin csendesen. -- Magát sem, az igaz." end
  if about == gandalf then return "-- Mindig visszajön -- mondja Balin. -- Csak ne az ő órájához igazítsd a bajt." end

  if about == "identity" then
    return "-- Balin vagyok, az őrszem -- feleli Balin. -- Öreg a lábam, de ha körülkémlelek, messzebb látok a "
      .. "fiataloknál."
  end
  if about == "wellbeing" then
    return "-- Megvagyok, fiam -- mondja Balin csendesen. -- A térdem esőt jelez, de azt mindig."
  end
  if about == "doing" then return "-- Nézelődöm -- mondja Balin. -- Valakinek azt is kell." end
  if about == "desire" then return "-- Hogy ugyanannyian érjünk oda, ahányan elindultunk -- feleli Balin." end
  if about == "greeting" then return "-- Adjon isten, fiam! -- mondja Balin csendesen. -- Jó színben vagy." end
  if about == "farewell" then return "-- Eredj csak -- mondja Balin. -- Utánad nézek, ameddig látlak." end
  if about == "thanks" then return "-- Nincs mit, fiam -- feleli Balin. -- Majd visszaadod másnak." end
  if about == "compliment" then return "-- Ugyan. Csak régebb óta csinálom -- mondja Balin csendesen." end
  if about == "abuse" then return "-- Fáradt vagy, fiam -- mondja Balin. -- Reggel majd nem emlékszem rá." end
  if about == "apology" then return "-- Rá se ránts -- feleli Balin. -- Hosszú az út, belefér." end
  if about == "yes" then return "-- No, akkor ebben megvolnánk -- mondja Balin csendesen." end
  if about == "no" then return "-- Ahogy gondolod -- mondja Balin. -- Aludj rá egyet." end
  if about == "statement" then return "-- Lehet benne valami -- feleli Balin. -- Szemmel tartom." end
  if about == "tell" then return "-- Arról nem tudok, fiam -- mondja Balin csendesen. -- Kitalálni meg nem akarok." end
  if about == "question" then return "-- Odáig én sem látok el -- mondja Balin." end
  if about == "refer" then return "-- Azt {1:abl:name} kérdezd, fiam -- feleli Balin. -- Ő jobban tudja nálam." end
  if about == "done" then
    return "-- Az már mögöttünk van, fiam -- mondja Balin csendesen. -- Innen nézve egész kicsi."
  end
  if about == "now" then return on_this_chapter() end
end
