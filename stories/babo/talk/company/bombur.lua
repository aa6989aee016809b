---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Mákos kalács van a házban -- feleli Bombur. -- Magasan. Idáig érzem." end
  if chapter == 2 then return "-- Valahol ürüt sütnek -- mondja Bombur. -- Rosszul." end
  if chapter == 3 then return "-- Mandula, vaj, egy csepp rózsavíz -- szuszogja Bombur. -- Maradjunk." end
  if chapter == 4 then
    return "-- Ezek az utak nem rám készültek -- feleli Bombur. -- Fél lábam mindig a levegőben van."
  end
  if chapter == 5 then return "-- Félretettem neki egy kétszersültet -- mondja Bombur. -- Már egy órája megvan." end
  if chapter == 6 then return "-- Két napja nem ettem -- szuszogja Bombur. -- Már a felhőkön is a tejszínt látom." end
  if chapter == 7 then return "-- Cipó, túró, lépes méz -- feleli Bombur. -- Hús nincs, de megbocsátok." end
  if chapter == 8 then return "-- Olyan szépet tudnék álmodni -- mondja Bombur. -- Terített asztallal." end
  if chapter == 9 then return "-- Fölöttünk pástétom sül -- szuszogja Bombur. -- Ez kínzás, ezt tiltja valami." end
  if chapter == 10 then return "-- Halászlé! Megérte a hordó -- feleli Bombur." end
  if chapter == 11 then
    return "-- Nem férek én föl oda -- mondja Bombur. -- Menjetek csak, az elemózsiával maradok."
  end
  if chapter == 12 then return "-- Kénszag. Így nem lehet enni -- szuszogja Bombur. -- Azért megpróbálom." end
  if chapter == 13 and battle_is_joined() then return "-- Tegyetek valahová, és én ott maradok! -- mondja Bombur." end
  if chapter == 13 then return "-- Aranytányérról eszünk kétszersültet -- mondja Bombur. -- Fordítva jobb volt." end
end

---@type Voice
function bombur_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Olyan, mint egy odaégett kuglóf -- szuszogja Bombur. -- Belül még jó lehet."
  end
  if about == mountain_topic then
    return "-- Kilenc konyhája volt -- feleli Bombur. -- Az egyikben csak mártást csináltak."
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Egy egész tóban főtt meg, só nélkül -- mondja Bombur. -- Szomorú vég."
  end
  if about == smaug_topic then
    return "-- Mindent nagy lángon csinál -- szuszogja Bombur. -- Engem legalább sokáig tart majd átsütni."
  end
  if about == gold_topic then
    return "-- Veszek belőle egy széket -- feleli Bombur. -- Olyat, amelyik nem szól vissza."
  end
  if about == road_topic then return "-- Innen még úgy négyszáz ebéd -- mondja Bombur. -- Ha megtartjuk őket." end
  if about == home_topic then
    return "-- Van egy kovászom, harmincéves -- szuszogja Bombur. -- A szomszédasszony eteti."
  end
  if about == food_topic and chapter == 2 then
    return "-- Ami volt, az a pónival úszott el -- feleli Bombur. -- Maradt egy babérlevél."
  end
  if about == food_topic and chapter == 6 then
    return "-- Semmi sincs -- mondja Bombur. -- Bogyót keresek, és még örülni is fogok neki."
  end
  if about == food_topic and chapter == 8 then
    return "-- Beorn mézeskalácsa, ameddig tart -- szuszogja Bombur. -- Nem tart."
  end
  if about == food_topic and chapter == 9 then
    return "-- Kenyér és víz -- feleli Bombur. -- A kenyér is inkább víz."
  end
  if about == food_topic then
    return "-- Végre egy komoly kérdés -- mondja Bombur. -- Hagymával kezdődik, akármi lesz belőle."
  end
  if about == thror_map then return "-- Egy fogadó sincs rajta -- szuszogja Bombur. -- Mire való az ilyen?" end
  if about == the_ring and ring_is_known() then
    return "-- Azzal éjjel is ki lehetne menni a kamrába -- feleli Bombur. -- Rám nem jön föl, ugye?"
  end
  if about == the_ring then return "-- Hagymakarikát ismerek -- mondja Bombur. -- Másfélét nem." end
  if about == elves_topic then return "-- Szépen tálalnak -- szuszogja Bombur. -- Csak keresni kell a tányéron." end
  if about == goblins_topic then return "-- Úgy néznek rám, ahogy én a sonkára -- feleli Bombur. -- Nem jó érzés." end
  if about == contract then
    return "-- Teljes ellátás van benne -- mondja Bombur. -- Egyszer még hivatkozni fogok rá."
  end
  if about == weather_topic then return "-- Leveses idő -- szuszogja Bombur. -- De hát melyik nem az?" end
  if about == thror_key then return "-- Éléskamrához kicsi -- feleli Bombur. -- Nem értem, mit örülnek neki." end
  if about == arkenstone then return "-- Akkora, mint egy gombóc -- mondja Bombur. -- Ennyit értek belőle." end
  if about == dwarves_topic then
    return "-- Tizenkét száj -- szuszogja Bombur. -- Mindről tudom, mit hagy a tányér szélén."
  end
  if about == weapons_topic then return "-- Merőkanál -- feleli Bombur. -- Ha az kevés, leülök." end
  if about == song_topic then return "-- A bordalt szeretem, mert utána hoznak valamit -- mondja Bombur." end
  if about == family_topic then return "-- Bofur a bátyám -- szuszogja Bombur. -- Mindig nekem adta a csücskét." end
  if about == honey_cakes then
    return "-- Méz, liszt, türelem -- feleli Bombur. -- Ennél jobbat ember nem csinált, medve sem."
  end
  if about == fear_topic then return "-- A keskeny dolgoktól -- mondja Bombur. -- Híd, ajtó, szelet." end
  if about == beard_topic then return "-- Mindig van benne valami estére -- szuszogja Bombur." end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Tizennégy adagot főztem -- mondja Bombur. -- Nem gondolkodtam."
  end
  if about == thorin and thorin_is_sick() then
    return "-- Harmadszor hozom vissza a tányérját -- mondja Bombur. -- Hozzá sem nyúlt."
  end
  if about == thorin then return "-- Állva eszik, és nem tudja, mit -- szuszogja Bombur. -- Sajnálom szegényt." end
  if about == bilbo then return "-- Aki így süt, abban meg lehet bízni -- feleli Bombur." end
  if about == balin then
    return "-- Azt mondja, nem éhes, és odaadja -- mondja Bombur. -- Tudom, hogy éhes. Megeszem, de tudom."
  end
  if about == dwalin then return "-- A csontot is -- szuszogja Bombur. -- Öröm főzni rá." end
  if about == fili then return "-- Ő veri le az almát, én sütöm meg -- feleli Bombur." end
  if about == kili then return "-- Annyit eszik, mint én -- mondja Bombur. -- Hová teszi?" end
  if about == dori then
    return "-- Sokat emelgetett már -- szuszogja Bombur. -- Mindig neki adom a legszebb darabot."
  end
  if about == nori then return "-- Néha tojás van a fazék mellett -- feleli Bombur. -- Nem kérdezem." end
  if about == ori then return "-- Belereszelem neki a zöldséget -- mondja Bombur. -- Ne áruld el." end
  if about == oin then return "-- Azt mondja, egyek kevesebbet -- szuszogja Bombur. -- És még ő a süket." end
  if about == gloin then return "-- Egyenletes parazsat ad -- feleli Bombur. -- A többit elnézem neki." end
  if about == bifur then return "-- Szarvasgombát talál, és visszateszi -- mondja Bombur." end
  if about == bofur then return "-- Sovány, szegény -- szuszogja Bombur. -- Az éneklés viszi el." end
  if about == gandalf then return "-- Mindig vacsorára ér vissza -- feleli Bombur. -- Tényleg bölcs." end

  if about == "identity" then
    return "-- Bombur, a szakács -- mondja Bombur. -- Főzök, és ha valahová súly kell, az is én vagyok."
  end
  if about == "wellbeing" then return "-- Éhesen. De köszönöm, hogy kérded -- szuszogja Bombur." end
  if about == "doing" then return "-- Kifújom magam -- feleli Bombur. -- Még a tegnapit." end
  if about == "desire" then return "-- Leülni. És ha már ülök, valamit -- mondja Bombur." end
  if about == "greeting" then return "-- Jó étvágyat! -- szuszogja Bombur. -- Akarom mondani, szervusz." end
  if about == "farewell" then return "-- Ha látsz valami ehetőt, gondolj rám -- feleli Bombur." end
  if about == "thanks" then return "-- Váljék egészségedre -- mondja Bombur." end
  if about == "compliment" then return "-- A vaj teszi -- szuszogja Bombur." end
  if about == "abuse" then return "-- Ez sótlan volt -- feleli Bombur. -- És fájt is." end
  if about == "apology" then return "-- Nem haragszom -- mondja Bombur. -- Az nagyon fárasztó." end
  if about == "yes" then return "-- Akkor terítek -- szuszogja Bombur." end
  if about == "no" then return "-- Nem kéred? -- kérdi Bombur. -- Megehetem?" end
  if about == "statement" then return "-- Ezt meg kell emésztenem -- mondja Bombur." end
  if about == "tell" then return "-- Azt nem ismerem -- szuszogja Bombur. -- Mivel eszik?" end
  if about == "question" then return "-- Nem tudom -- feleli Bombur. -- Éhgyomorra különösen nem." end
  if about == "refer" then return "-- Ezt nem én főztem -- mondja Bombur. -- Kérdezd meg {1:acc:name}." end
  if about == "done" then return "-- Azt már megettük -- szuszogja Bombur. -- Mi a következő fogás?" end
  if about == "now" then return on_this_chapter() end
end
