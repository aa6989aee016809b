---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Ennyi tányért! -- vigyorog Fili. -- És egyiket sem szabad eldobni." end
  if chapter == 2 then return "-- Vizes kézzel is találok -- mondja Fili. -- Csak volna mit." end
  if chapter == 3 then return "-- Itt minden törékeny és ezeréves -- feleli Fili. -- Zsebre tettem a kezem." end
  if chapter == 4 then
    return "-- Azok odafönt sziklával dobálóznak -- vigyorog Fili. -- Erő van benne, érzék semmi."
  end
  if chapter == 5 then return "-- Kettő az egyhez, hogy kijön -- mondja Fili. -- Senki sem akar ellene fogadni." end
  if chapter == 6 then
    return "-- Csupa toboz ez a hegyoldal -- feleli Fili. -- Végre egy vidék, ahol gondoltak rám."
  end
  if chapter == 7 then
    return "-- Megígértem, hogy itt semmilyen állatot nem dobok meg -- vigyorog Fili. -- Nehéz nap."
  end
  if chapter == 8 then return "-- Eldobtam egy követ, és nem hallottam leesni -- mondja Fili." end
  if chapter == 9 then return "-- Négy lépés a cella -- feleli Fili. -- Kenyérgalacsinnal tartom magam formában." end
  if chapter == 10 then return "-- Az a szélkakas ötven lépés -- vigyorog Fili. -- Csak mondom." end
  if chapter == 11 then return "-- Innen már a kapuig is eldobnék -- mondja Fili. -- Most az egyszer nem akarok." end
  if chapter == 12 then return "-- Senki sem fogad semmire -- mondja Fili. -- Ebből tudom, hogy komoly." end
  if chapter == 13 then return "-- Ha lőni kell a tóvárosiakra, én most először mellé fogok dobni -- mondja Fili." end
end

---@type Voice
function fili_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Azt hittem, a bácsikám nagyít -- feleli Fili. -- Vesztettem magammal szemben egy aranyat."
  end
  if about == mountain_topic then
    return "-- Sosem láttam, és egyszer az enyém lesz -- vigyorog Fili. -- Fogadjunk, hogy huzatos."
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Egy lövés, sötétben, mozgó célra -- mondja Fili. -- Ezt az embert meg kell ismernem."
  end
  if about == smaug_topic then
    return "-- Ekkora célt eltéveszteni sem lehet -- feleli Fili. -- A baj a második dobással van."
  end
  if about == gold_topic then
    return "-- A részem felét már elnyertem Kilitől -- vigyorog Fili. -- A másik felét ő tőlem."
  end
  if about == road_topic then return "-- Kétmillió lépés, szemre -- mondja Fili. -- Tartom, ha valaki utánaszámol." end
  if about == home_topic then
    return "-- A Kék-hegységben nőttem föl -- feleli Fili. -- Ott minden ablakot ismerek, a legtöbbet én törtem be."
  end
  if about == food_topic then
    return "-- Ami ágon lóg, azt leszedem -- vigyorog Fili. -- A főzés már nem az én távom."
  end
  if about == thror_map then return "-- Arasznyi az egész -- mondja Fili. -- Papíron átdobnék rajta." end
  if about == the_ring and ring_is_known() then
    return "-- Láthatatlanul dobni! -- mondja Fili. -- Nem is volna benne semmi öröm."
  end
  if about == the_ring then
    return "-- Karikát dobni tudok, húsz lépésről a szögre -- vigyorog Fili. -- Másféléről nem hallottam."
  end
  if about == elves_topic then return "-- Jól lőnek -- mondja Fili. -- Íjjal könnyű." end
  if about == goblins_topic then
    return "-- Sisakban járnak, és szépen kong -- feleli Fili. -- Harminc lépésről is hallani."
  end
  if about == contract then
    return "-- Kilivel fogadtunk, elájul-e tőle a betörő -- vigyorog Fili. -- A tétet nem árulom el."
  end
  if about == weather_topic then return "-- Oldalszél -- mondja Fili. -- Két ujjal balra kell tartani." end
  if about == thror_key then return "-- Rossz a súlypontja -- feleli Fili. -- Ajtóhoz azért jó lehet." end
  if about == arkenstone then
    return "-- Ökölnyi, azt mondják -- vigyorog Fili. -- A bácsikám megtiltotta, hogy befejezzem a gondolatot."
  end
  if about == dwarves_topic then return "-- Mindegyik tartozik nekem -- mondja Fili. -- Így legalább vigyáznak rám." end
  if about == weapons_topic then
    return "-- Minden fegyver, ami elfér a markomban -- feleli Fili. -- Egyszer cipóval nyertem."
  end
  if about == song_topic then return "-- Hegedülök -- vigyorog Fili. -- Kili is, csak ő előbb ér a végére." end
  if about == family_topic then
    return "-- Anyám Thorin húga -- mondja Fili. -- Azt mondta, Kili nélkül haza se menjek."
  end
  if about == fear_topic then return "-- Csak attól, hogy egyszer mellémegy, amikor számít -- feleli Fili." end
  if about == beard_topic then
    return "-- Fonatba kötöm, hogy ne lógjon a dobásba -- vigyorog Fili. -- Kilinek ilyen gondja nincs."
  end
  if about == thorin and thorin_is_sick() then
    return "-- Tegnap megkérdezte, mi van a zsebemben -- mondja Fili. -- Kavics volt. Megnézte."
  end
  if about == thorin then return "-- Sosem dicsér -- feleli Fili. -- De ha találok, mindig éppen odanéz." end
  if about == bilbo then return "-- Egy a tízhez adták, hogy kibírja -- vigyorog Fili. -- Én rá tettem." end
  if about == balin then
    return "-- Ő megmondja, hol a cél, én meg eltalálom -- mondja Fili. -- Ketten vagyunk egy íjász."
  end
  if about == dwalin then return "-- Ő tanított verekedni -- feleli Fili. -- Azóta dobok inkább messziről." end
  if about == kili then return "-- Öt évvel fiatalabb, és azóta is be akar hozni -- vigyorog Fili." end
  if about == dori then return "-- Szerinte kiverem valaki szemét -- mondja Fili. -- Pedig csak ha akarom." end
  if about == nori then return "-- Vele ne fogadj -- feleli Fili. -- Nyertem, és mégis nála lett a pénz." end
  if about == ori then return "-- Ő vezeti az állást -- vigyorog Fili. -- Megvesztegethetetlen, próbáltam." end
  if about == oin then return "-- Fogadtunk, mit ért félre legközelebb -- mondja Fili. -- Mindketten vesztettünk." end
  if about == gloin then return "-- Kamatot számol a fogadásra -- feleli Fili. -- Elveszi az egésznek az ízét." end
  if about == bifur then return "-- Ő válogatja a kavicsaimat -- vigyorog Fili. -- Mindegyiktől elköszön." end
  if about == bofur then
    return "-- Megénekelte a legszebb dobásomat -- mondja Fili. -- Hozzátett tíz lépést, rendes tőle."
  end
  if about == bombur then
    return "-- A szájába dobom a falatot a tűz túloldaláról -- feleli Fili. -- Még egyet sem ejtett el."
  end
  if about == gandalf then return "-- Nem fogad -- vigyorog Fili. -- Azt mondja, nem volna tisztességes." end

  if about == "identity" then return "-- Fili, Thorin örököse -- mondja Fili. -- Mutass rá valamire, és eltalálom." end
  if about == "wellbeing" then return "-- A karom jó, a többi meg jön utána -- feleli Fili." end
  if about == "doing" then return "-- Távolságot becslek -- vigyorog Fili. -- Te például három lépés vagy." end
  if about == "desire" then return "-- Egy dobást, amelyről a bácsikám is beszélni fog -- mondja Fili." end
  if about == "greeting" then return "-- Szervusz! Kapd el! -- mondja Fili. -- Nem, semmi, csak próbáltalak." end
  if about == "farewell" then
    return "-- Viszlát! Hatvan lépésig még utánad tudok szólni kaviccsal -- vigyorog Fili."
  end
  if about == "thanks" then return "-- Írd a többihez -- mondja Fili." end
  if about == "compliment" then return "-- És ez még csak a bal kezem volt -- feleli Fili." end
  if about == "abuse" then return "-- Mellé. Próbáld közelebbről -- vigyorog Fili." end
  if about == "apology" then return "-- Spongyát rá -- mondja Fili. -- Új menet." end
  if about == "yes" then return "-- Áll az alku! -- mondja Fili." end
  if about == "no" then return "-- Kár. Pedig jó tétem lett volna rá -- vigyorog Fili." end
  if about == "statement" then return "-- Fogadjunk, hogy nem úgy van! -- mondja Fili." end
  if about == "tell" then return "-- Erre nem tennék pénzt: semmit sem tudok róla -- feleli Fili." end
  if about == "question" then return "-- Passzolok -- vigyorog Fili. -- Tippelni tudnék, de az nem ugyanaz." end
  if about == "refer" then return "-- Egy aranyat rá, hogy {1:name} tudja -- mondja Fili." end
  if about == "done" then return "-- Az a menet lement -- feleli Fili. -- Nyertünk." end
  if about == "now" then return on_this_chapter() end
end
