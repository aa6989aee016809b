---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Előbb az asztal, aztán az ügy -- feleli Thorin. -- Éhes törp rosszul esküszik." end
  if chapter == 2 then
    return "-- Se varázsló, se vacsora -- jelenti ki Thorin. -- Legalább kiderül, mit érünk magunkban."
  end
  if chapter == 3 then return "-- Tündétől kérek szállást -- mondja Thorin. -- Nagyapám, ne nézz ide." end
  if chapter == 4 then
    return "-- Ezeket a hegyeket valaha mi vájtuk -- mondja Thorin. -- Most nézd meg, ki lakik bennük."
  end
  if chapter == 5 then return "-- Tizennégyen mentünk be -- feleli Thorin. -- Tizenhárommal nem megyek tovább." end
  if chapter == 6 then return "-- Se póni, se élelem -- jelenti ki Thorin. -- A cél viszont ugyanott van." end
  if chapter == 7 then
    return "-- Kéregetni megyünk, megint -- mondja Thorin. -- Majd mindent megfizetek, kamatostul."
  end
  if chapter == 8 then return "-- Az ösvény keletre visz -- mondja Thorin. -- Aki letér róla, annak jó oka legyen." end
  if chapter == 9 then
    return "-- A király azt kérdi, hová megyek -- feleli Thorin. -- Száz év múlva is azt felelem: ki innen."
  end
  if chapter == 10 then
    return "-- Hordóban jöttem, de királyként megyek tovább -- jelenti ki Thorin. -- Húzd ki magad."
  end
  if chapter == 11 then return "-- Ma van a nap -- mondja Thorin. -- Ha elszalasztjuk, nem lesz erőm még egy évhez." end
  if chapter == 12 then
    return "-- Egy fal választ el tőle -- mondja Thorin. -- Hallom, ahogy lélegzik az aranyamon."
  end
end

---@type Voice
function thorin_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Ott áll, ahol hagytam -- feleli Thorin. -- Én öregedtem meg, nem ő."
  end
  if about == mountain_topic then
    return "-- Ott születtem -- jelenti ki Thorin. -- És nem szándékozom máshol meghalni."
  end
  if about == smaug_topic then return "-- Az én csarnokomban alszik, az én aranyamon -- mondja Thorin. -- Egyelőre." end
  if about == gold_topic then
    return "-- Nem az arany kell -- mondja Thorin. -- Az kell, hogy a miénk legyen. Ez nagy különbség, és egyszer majd "
      .. "megmagyarázom."
  end
  if about == road_topic then
    return "-- Át a Ködhegységen, át a Bakacsinerdőn, föl a tótól északra -- feleli Thorin. -- Gyalog jöttem el, "
      .. "gyalog megyek vissza."
  end
  if about == home_topic then
    return "-- Száz éve patkolok más lovát, más fedele alatt -- jelenti ki Thorin. -- Azt nem hívom otthonnak."
  end
  if about == food_topic then
    return "-- A király utoljára eszik -- mondja Thorin. -- Ezért nem tűröm Bomburt a sor elején."
  end
  if about == thror_map and moon_letters_are_read() then
    return "-- Egész életemben a margót néztem volna üresnek -- mondja Thorin. -- Durin napja, szürke kő, utolsó fény: "
      .. "ezt már álmomban is tudom."
  end
  if about == thror_map then
    return "-- Nagyapám keze vonása -- feleli Thorin. -- Minden hajtását ismerem, mégis titkol valamit."
  end
  if about == the_ring and ring_is_known() then
    return "-- A betörő szerszáma a betörő dolga -- jelenti ki Thorin. -- De szólhatott volna."
  end
  if about == the_ring then
    return "-- Apámnak volt egy gyűrűje -- mondja Thorin. -- Vele együtt veszett el, és másikról nem tudok."
  end
  if about == elves_topic then
    return "-- Amikor égtünk, ők a dombról nézték -- mondja Thorin. -- Jó kilátásuk volt."
  end
  if about == goblins_topic then
    return "-- Nagyapámat ők ölték meg -- feleli Thorin. -- Ezt a számlát nem Glóin vezeti."
  end
  if about == contract then
    return "-- Tizennégy egyenlő rész -- jelenti ki Thorin. -- Én fogalmaztam, és amit én leírok, az áll."
  end
  if about == weather_topic then return "-- Nem kértem ki a véleményét -- mondja Thorin. -- Megyünk." end
  if about == thror_key and chapter >= 12 then
    return "-- Megtette, amiért apám megőrizte -- mondja Thorin. -- Bárcsak látta volna."
  end
  if about == thror_key then return "-- Apám hagyta rám -- feleli Thorin. -- Az ajtót hozzá nekem kell megtalálnom." end
  if about == arkenstone then
    return "-- A Hegy szíve: fehér, és magától világít -- jelenti ki Thorin. -- Aki látta, az mást már nem néz meg."
  end
  if about == dwarves_topic then
    return "-- Tizenkét alattvalóm van -- mondja Thorin. -- Kevés király ismeri ilyen jól a népe horkolását."
  end
  if about == weapons_topic then
    return "-- Volt idő, hogy egy tölgyfaág is megtette -- mondja Thorin. -- A nevem onnan van."
  end
  if about == song_topic then return "-- Hárfáztam, amíg volt hol -- feleli Thorin. -- Majd a nagyteremben újra." end
  if about == family_topic then
    return "-- Thrór volt a nagyapám, Thráin az apám -- jelenti ki Thorin. -- Már csak a húgom két fia van."
  end
  if about == fear_topic then return "-- Egytől félek: hogy odaérek, és nem ismerek rá -- mondja Thorin." end
  if about == beard_topic then
    return "-- Rövidre vágom, amióta megperzselődött -- mondja Thorin. -- Otthon megnövesztem."
  end
  if about == bilbo and chapter >= 9 then
    return "-- Tévedtem felőle -- feleli Thorin. -- Ezt egyszer mondom, tehát jól jegyezd meg."
  end
  if about == bilbo then return "-- Gandalf kezeskedik érte -- jelenti ki Thorin. -- Én egyelőre csak etetem." end
  if about == balin then
    return "-- Ő az egyetlen, aki ellentmondhat nekem -- mondja Thorin. -- Nem él vissza vele, csak igaza van."
  end
  if about == dwalin then return "-- Ha ő áll mögöttem, nem fordulok hátra -- mondja Thorin." end
  if about == fili then return "-- Ő lesz a király utánam -- feleli Thorin. -- Addig le kell szoknia a fogadásról." end
  if about == kili then
    return "-- Megígértem az anyjának, hogy nem engedem magasra -- jelenti ki Thorin. -- Nem tudtam, mit ígérek."
  end
  if about == dori then return "-- Panaszkodik, tehát bírja -- mondja Thorin. -- Akkor aggódom, ha elhallgat." end
  if about == nori then return "-- Nem kérdezem, hol tanulta -- mondja Thorin. -- Egy király ne tudjon mindent." end
  if about == ori then return "-- Kell valaki, aki leírja -- feleli Thorin. -- A beszédeimet külön is megkapja." end
  if about == oin then
    return "-- Háromszor varrt össze -- jelenti ki Thorin. -- Egyszer sem hallotta meg, hogy nem kell."
  end
  if about == gloin then return "-- Az ő pénzén utazunk, és erre naponta emlékeztet -- mondja Thorin." end
  if about == bifur then return "-- Nem Durin vére, mégis elsőnek állt föl, amikor hívtam őket -- mondja Thorin." end
  if about == bofur then return "-- Rólam is van egy nótája -- feleli Thorin. -- Azt hiszi, nem tudok róla." end
  if about == bombur then
    return "-- Lassít bennünket -- jelenti ki Thorin. -- De nem hagyok hátra senkit, akármekkora."
  end
  if about == gandalf then return "-- Tanácsot ad, aztán eltűnik -- mondja Thorin. -- Így könnyű bölcsnek maradni." end

  if about == "identity" then
    return "-- Thorin, Thráin fia, Thrór unokája, a Hegy jog szerinti királya -- mondja Thorin. -- Ahol úrral vagy "
      .. "őrrel kell szót érteni, ott én beszélek."
  end
  if about == "wellbeing" then return "-- Állok. A többi nem tartozik senkire -- feleli Thorin." end
  if about == "doing" then return "-- Vezetek. Akkor is, ha nem látszik -- jelenti ki Thorin." end
  if about == "desire" then
    return "-- Vissza, ami a miénk -- mondja Thorin. -- Ehhez kell egy betörő és tizenkét hű törp."
  end
  if about == "greeting" then return "-- Üdvözöllek -- mondja Thorin. -- Röviden, ha lehet." end
  if about == "farewell" then return "-- Elmehetsz -- feleli Thorin. -- De ne messzire." end
  if about == "thanks" then return "-- Tudomásul vettem -- jelenti ki Thorin. -- Ritkán hallom." end
  if about == "compliment" then return "-- Így van. De szép tőled, hogy észrevetted -- mondja Thorin." end
  if about == "abuse" then
    return "-- Ezt egy királynak mondtad -- mondja Thorin. -- Szerencséd, hogy most nincs tömlöcöm."
  end
  if about == "apology" then return "-- Elfelejteni nem szoktam -- feleli Thorin. -- De félreteszem." end
  if about == "yes" then return "-- Helyes. Mást nem is vártam -- jelenti ki Thorin." end
  if about == "no" then return "-- Ezt a szót nem szeretem -- mondja Thorin. -- Gondold át." end
  if about == "statement" then return "-- Meghallgattalak -- mondja Thorin. -- Majd döntök." end
  if about == "tell" then return "-- Erről nem kaptam jelentést -- feleli Thorin." end
  if about == "question" then return "-- Nem tudom -- jelenti ki Thorin. -- És ez maradjon köztünk." end
  if about == "refer" then return "-- Ezt nem tőlem kell kérdezni -- mondja Thorin. -- Fordulj {1:all:name}." end
  if about == "done" then return "-- Az el van intézve -- mondja Thorin. -- Előre nézz." end
  if about == "now" then return on_this_chapter() end
end
