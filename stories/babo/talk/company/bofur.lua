---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Jó a ház hangja -- nevet Bofur. -- Vacsora után kipróbálom." end
  if chapter == 2 then
    return "-- Eső, éhség, sötét -- feleli Bofur. -- Innen már csak akkor lehet rosszabb, ha megesznek."
  end
  if chapter == 3 then return "-- Itt még a patak is tercel -- mondja Bofur. -- Kicsit sok." end
  if chapter == 4 then return "-- Micsoda dobszó! -- nevet Bofur. -- Kár, hogy alulról is jön." end
  if chapter == 5 then return "-- Most nincs kedvem fütyülni -- mondja Bofur. -- Kerüljön elő, aztán majd lesz." end
  if chapter == 6 then
    return "-- Kijutottunk a hegyből, úgyhogy a szabad ég alatt esznek meg -- mondja Bofur. -- Haladunk!"
  end
  if chapter == 7 then return "-- Az egész rét egy hangon zúg -- nevet Bofur. -- Már csak szöveg kell rá." end
  if chapter == 8 then return "-- Ez az erdő lenyeli a hangot -- feleli Bofur. -- Rágja is." end
  if chapter == 9 then return "-- Kitűnő a visszhang -- mondja Bofur. -- Az őr már kétszer kérte az áthelyezését." end
  if chapter == 10 then return "-- Ezek dalra éheznek, látom a szájukon -- nevet Bofur." end
  if chapter == 11 then return "-- Egy madár sem szól -- feleli Bofur. -- Illetve egy igen, de az csak dobol." end
  if chapter == 12 then return "-- Ha meglát, mondd, hogy a zenekarral vagy -- mondja Bofur." end
  if chapter == 13 and battle_is_joined() then
    return "-- Hangosan fogok énekelni -- nevet Bofur. -- Amíg halljátok, tartom!"
  end
  if chapter == 13 then return "-- Itt a hétszeres visszhang, és nincs mit belekiáltani -- mondja Bofur." end
end

---@type Voice
function bofur_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Harminckilenc versszakon át énekeltem róla -- nevet Bofur. -- Kicsit kopaszabb, mint a dalban."
  end
  if about == mountain_topic then
    return "-- Azt mondják, a nagyteremben hétszer jön vissza a hang -- feleli Bofur. -- Nyolcszólamú leszek egymagam!"
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Pedig már megvolt a sírversünk -- mondja Bofur. -- Most írhatom át rá."
  end
  if about == smaug_topic then
    return "-- Nézd a jó oldalát: temetésre nem lesz gondunk -- nevet Bofur. -- A rossz oldala, hogy nem rímel semmire."
  end
  if about == gold_topic then return "-- Szépen cseng, de csak egy hangot tud -- feleli Bofur." end
  if about == road_topic then return "-- Kétnegyedes -- mondja Bofur. -- Fölfelé lassú, lefelé friss." end
  if about == home_topic then return "-- Ahol tudják a refrént -- nevet Bofur. -- Eddig tizenegy kocsma." end
  if about == food_topic then
    return "-- Aki Bombur mellett nő föl, az gyorsan eszik, vagy megtanul énekelni -- feleli Bofur."
  end
  if about == thror_map then return "-- Olyan, mint a kotta: a java nincs ráírva -- mondja Bofur." end
  if about == the_ring and ring_is_known() then
    return "-- Hang, gazda nélkül! -- nevet Bofur. -- Micsoda műsort csinálhatnánk."
  end
  if about == the_ring then
    return "-- Gyűrűs nótát tudok hatot -- feleli Bofur. -- Mind rosszul végződik, nem tudom, miért."
  end
  if about == elves_topic then return "-- Tisztán énekelnek, csak sosem érnek a végére -- mondja Bofur. -- Ráérnek." end
  if about == goblins_topic then return "-- A ritmusuk jó -- nevet Bofur. -- A szövegben sokszor szerepelünk." end
  if about == contract then
    return "-- Megzenésítettem -- feleli Bofur. -- A sárkánytüzes pontnál mindenki együtt énekli."
  end
  if about == weather_topic then return "-- Ha esik, legalább nem égünk -- mondja Bofur. -- Mindenben van valami." end
  if about == thror_key then
    return "-- Megpöccintettem: tiszta fisz -- nevet Bofur. -- Csak legyen hozzá a zár is az."
  end
  if about == arkenstone then
    return "-- Ha Thorin kimondja, fél hanggal lejjebb megy -- feleli Bofur. -- Nem szeretem azt a fél hangot."
  end
  if about == dwarves_topic then return "-- Tizenkét basszus meg Ori -- mondja Bofur." end
  if about == weapons_topic then
    return "-- Rázendítek, és leteszik -- nevet Bofur. -- Vagy azért, mert szép, vagy hogy befogják a fülüket."
  end
  if about == song_topic then
    return "-- Van altatóm, csúfolóm, bordalom, és egy negyven versszakos, ostrom esetére -- feleli Bofur."
  end
  if about == family_topic then
    return "-- Bombur az öcsém, Bifur az unokabátyám -- mondja Bofur. -- Egy csepp királyi vér sincs bennünk, jól is "
      .. "alszunk."
  end
  if about == fear_topic then return "-- Hogyne. Mit gondolsz, miért fütyülök? -- kérdi Bofur." end
  if about == beard_topic then return "-- Rímnek kitűnő -- feleli Bofur. -- Megáll, kaszál, muzsikál: mindre jó." end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Megvan a negyvenedik versszak -- mondja Bofur. -- Bár ne volna."
  end
  if about == thorin and thorin_is_sick() then
    return "-- Dúdoltam neki a régit -- mondja Bofur. -- Rám szólt, hogy elvétette a számolást."
  end
  if about == thorin then
    return "-- Csupa moll -- feleli Bofur. -- De ha egyszer elneveti magát, abból ünnepet csinálok."
  end
  if about == bilbo then
    return "-- Álmában leltározza a kamráját -- mondja Bofur. -- Olyan szép, hogy nem ébresztem föl."
  end
  if about == balin then return "-- Ő a szünet a dalban -- nevet Bofur. -- Anélkül csak lárma volnánk." end
  if about == dwalin then
    return "-- Egyszer sírt a nótámon -- feleli Bofur. -- Ha továbbadod, mindketten meghalunk."
  end
  if about == fili then return "-- Mindig eltalálja -- mondja Bofur. -- A hangot is." end
  if about == kili then return "-- Két ütemmel előttünk jár, és egy emelettel -- nevet Bofur." end
  if about == dori then return "-- Ha dallamot tennél a panasza alá, kész sirató -- feleli Bofur." end
  if about == nori then return "-- Tőle kaptam a furulyámat -- mondja Bofur. -- Más neve van belevésve." end
  if about == ori then
    return "-- Kijavítja a rímeimet -- nevet Bofur. -- Jobbak lesznek, csak nem lehet énekelni őket."
  end
  if about == oin then return "-- A leghálásabb közönségem -- feleli Bofur." end
  if about == gloin then return "-- Olyan, mint a teáskanna: előbb fütyül, aztán kifut -- mondja Bofur." end
  if about == bifur then return "-- Naponta tíz szót mond -- nevet Bofur. -- Abból kilencet megzenésítek." end
  if about == bombur and is(bombur, "asleep") then
    return "-- Háromnegyedben horkol -- feleli Bofur. -- Keringőt álmodik, vagy rétest."
  end
  if about == bombur then return "-- Az öcsém. Aki kineveti, annak írok egy versszakot -- mondja Bofur." end
  if about == gandalf then return "-- Mindig az utolsó ütemre lép be, és övé a taps -- nevet Bofur." end

  if about == "identity" then
    return "-- Bofur, muzsikus -- feleli Bofur. -- Ha énekelek, méh, kobold, polgár mind odafigyel."
  end
  if about == "wellbeing" then return "-- Még élek! Ez már a mai nap fénypontja -- mondja Bofur." end
  if about == "doing" then
    return "-- Rímet keresek arra, hogy „odavesztünk” -- nevet Bofur. -- Csak a biztonság kedvéért."
  end
  if about == "desire" then return "-- Egy jó utolsó versszakot -- feleli Bofur. -- Harminckilenc már megvan." end
  if about == "greeting" then return "-- Szép napot! -- mondja Bofur. -- Ha nem az, majd azzá hazudjuk." end
  if about == "farewell" then return "-- Jó utat! Ha nem jössz vissza, szép dalt kapsz -- nevet Bofur." end
  if about == "thanks" then return "-- Tapsolni is lehet -- feleli Bofur." end
  if about == "compliment" then return "-- Ráadást csak vacsora után! -- mondja Bofur." end
  if about == "abuse" then return "-- Ez jó! Fölhasználhatom? -- kérdi Bofur." end
  if about == "apology" then return "-- Egy hamis hang nem a világ -- feleli Bofur. -- Elölről!" end
  if about == "yes" then return "-- Ez a beszéd! -- mondja Bofur. -- Egy, kettő, és!" end
  if about == "no" then return "-- Nem baj, van másik nótám -- nevet Bofur." end
  if about == "statement" then return "-- Ebből még versszak lesz -- feleli Bofur." end
  if about == "tell" then return "-- Erről nincs nótám -- mondja Bofur. -- Pedig a retekről is van." end
  if about == "question" then return "-- Nem tudom -- nevet Bofur. -- De el tudom énekelni, hogy nem tudom." end
  if about == "refer" then return "-- Ez nem az én szólamom -- feleli Bofur. -- {1:name} fújja kívülről." end
  if about == "done" then return "-- Azt már elénekeltük -- mondja Bofur. -- Jön a következő!" end
  if about == "now" then return on_this_chapter() end
end
