---@return string|nil
local function on_this_chapter()
  if chapter == 1 then
    return "-- Ez volna a betörő háza? -- kérdi Glóin. -- Túl jól megy neki ahhoz, hogy dolgozzon."
  end
  if chapter == 2 then return "-- Egy póni, két zsák liszt, mind a vízben -- feleli Glóin. -- Tizenegy arany!" end
  if chapter == 3 then return "-- Ingyen szállás -- mondja Glóin. -- Hol itt a csalás?" end
  if chapter == 4 then return "-- Ezen a hágón régen vámot szedtek -- pattog Glóin. -- Az olcsóbb volt." end
  if chapter == 5 then return "-- Elhagytuk a betörőt, használat előtt! -- mondja Glóin. -- Keressétek már!" end
  if chapter == 6 then return "-- Gyanta mindenütt -- mondja Glóin. -- Egy szikra, és nappal lesz." end
  if chapter == 7 then return "-- Nem fogad el pénzt -- pattog Glóin. -- Az ilyennel nem lehet bírni." end
  if chapter == 8 then return "-- Ennyi fa, és ha meggyújtom, mind idejön, ami benne lakik -- feleli Glóin." end
  if chapter == 9 then return "-- Elvették a kovámat -- mondja Glóin. -- Nyugtát nem adtak!" end
  if chapter == 10 then return "-- Mindent hitelbe adnak -- pattog Glóin. -- Kezdem megszeretni az embereket." end
  if chapter == 11 then return "-- Ez a hamu százhetven éves -- feleli Glóin. -- Ilyen hőfokot én sem tudok." end
  if chapter == 12 then return "-- Érzed a huzatot? -- kérdi Glóin. -- Odalent valaki nagyon jól fűt." end
  if chapter == 13 and battle_is_joined() then
    return "-- Ha tűz kell, csak mutassátok, hol! -- pattog Glóin. -- Ma ingyen van!"
  end
  if chapter == 13 then
    return "-- Kiszámoltam: olcsóbb volna fizetni -- feleli Glóin. -- Nem mertem megmondani neki."
  end
end

---@type Voice
function gloin_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Leégett, beomlott, és nekem részem van benne -- pattog Glóin. -- Szép befektetés!"
  end
  if about == mountain_topic then
    return "-- Hatvan kohó, egy kéményre kötve! -- mondja Glóin. -- Csak be kell gyújtani."
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Kialudt. A kárt persze nincs kin behajtani -- mondja Glóin."
  end
  if about == smaug_topic then return "-- Ekkora tűz, és semmit sem főz rajta -- pattog Glóin. -- Pazarlás!" end
  if about == gold_topic then
    return "-- Egy tizennegyed, mínusz a költségek -- feleli Glóin. -- A költségeket én előlegeztem!"
  end
  if about == road_topic then return "-- Napi négy ezüst, pónistul -- mondja Glóin. -- Úgyhogy szedd a lábad." end
  if about == home_topic then return "-- Asszony, gyerek, jó huzatú kémény -- pattog Glóin. -- Mit keresek én itt?" end
  if about == food_topic then return "-- Nyersen drága, sülve megéri -- feleli Glóin. -- A tüzet ingyen adom." end
  if about == thror_map then return "-- Jó száraz -- mondja Glóin. -- Ne nézz így, csak megállapítottam." end
  if about == the_ring and ring_is_known() then
    return "-- Út közben találta, tehát közös szerzemény -- pattog Glóin. -- Jó, jó, nem szóltam!"
  end
  if about == the_ring then
    return "-- A jegygyűrűm tizennyolc karátos -- feleli Glóin. -- Másról nem tudok, más nincs a leltárban."
  end
  if about == elves_topic then
    return "-- Egy kosár fáért verset kérnek -- mondja Glóin. -- Mondják meg az árát, mint a rendes népek!"
  end
  if about == goblins_topic then
    return "-- Nedves fával tüzelnek, zárt helyen -- pattog Glóin. -- Mindent elmond róluk."
  end
  if about == contract then
    return "-- A betörő ugyanannyit kap, mint én, és egy garast sem tett be! -- mondja Glóin."
  end
  if about == weather_topic then return "-- Nekem mindegy -- mondja Glóin. -- Gyújtottam már jégesőben is." end
  if about == thror_key then return "-- Ezüst, három lat -- pattog Glóin. -- Az ajtóval együtt többet ér." end
  if about == arkenstone then
    return "-- Fölbecsülhetetlen -- feleli Glóin. -- Utálom az ilyet, nem lehet tizennéggyel osztani."
  end
  if about == dwarves_topic then return "-- Tizenhárom részvényes, és egy tud számolni -- mondja Glóin." end
  if about == weapons_topic then
    return "-- Apám fejszéje -- pattog Glóin. -- A fiamé lesz, úgyhogy csak fát vágok vele."
  end
  if about == song_topic then
    return "-- Nem hoz semmit -- feleli Glóin. -- A harmadik versszaknál mégis mindig belemegy a füst a szemembe."
  end
  if about == family_topic then
    return "-- Van egy fiam, Gimli -- mondja Glóin. -- Jönni akart! Megmutassam a képét?"
  end
  if about == fear_topic then return "-- Egytől: hogy ráfizetünk -- pattog Glóin." end
  if about == beard_topic then return "-- Háromszor égett le -- feleli Glóin. -- Mindig vörösebben nő vissza." end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Odaadnám a részemet -- mondja Glóin. -- Az egészet. Kinek kell szólni?"
  end
  if about == thorin and thorin_is_sick() then
    return "-- Én szeretem a pénzt -- mondja Glóin. -- De ez már nem számolás, ez valami más."
  end
  if about == thorin then return "-- Tartozik nekem négyszáz arannyal -- feleli Glóin. -- Tűzbe mennék érte." end
  if about == bilbo and chapter >= 9 then return "-- Átszámoltam -- mondja Glóin. -- Ő volt a legjobb vételünk." end
  if about == bilbo then return "-- Eddig csak kiadás -- pattog Glóin." end
  if about == balin then return "-- Mindig csitít -- feleli Glóin. -- Attól jövök csak igazán méregbe!" end
  if about == dwalin then return "-- Keveset beszél, sokat tör -- mondja Glóin. -- A kárt külön rovatban vezetem." end
  if about == fili then return "-- Szerencsejátékos a trónon -- pattog Glóin. -- Előre félek a költségvetéstől." end
  if about == kili then return "-- Hetente egy nadrág! -- mondja Glóin." end
  if about == dori then return "-- Tiszta vízzel mosogat -- mondja Glóin. -- Minden este!" end
  if about == nori then return "-- Ha mellettem ül, a számban tartom az erszényt -- pattog Glóin." end
  if about == ori then return "-- Ennyi jó gyújtóst telefirkálni! -- mondja Glóin." end
  if about == oin then
    return "-- A bátyám. Miatta szoktam rá a kiabálásra, egyébként szelíd vagyok! -- mondja Glóin."
  end
  if about == bifur then return "-- Ránéz a földre, és megmondja, van-e alatta szén -- pattog Glóin. -- Aranyat ér." end
  if about == bofur then return "-- Ingyen énekel -- feleli Glóin. -- Sosem lesz belőle semmi." end
  if about == bombur then return "-- Az élelmezés harmada -- mondja Glóin. -- De az én tüzemet ő érti egyedül." end
  if about == gandalf then return "-- Bottal gyújt -- pattog Glóin. -- Úgy könnyű!" end

  if about == "identity" then
    return "-- Glóin! Tüzet rakok akárhol, akármiből, és én vezetem a számadást -- feleli Glóin."
  end
  if about == "wellbeing" then return "-- Nyugodt vagyok! -- mondja Glóin. -- Teljesen nyugodt!" end
  if about == "doing" then return "-- Szárazon tartom a taplót -- pattog Glóin. -- Valaki gondoljon a jövőre is." end
  if about == "desire" then return "-- A pénzemet, kamattal -- feleli Glóin. -- Aztán haza." end
  if about == "greeting" then return "-- Jó napot! Ha kölcsön kell, nincs -- mondja Glóin." end
  if about == "farewell" then return "-- Eredj! És ne költs! -- pattog Glóin." end
  if about == "thanks" then return "-- A köszönet nem fizetőeszköz -- feleli Glóin. -- De elteszem." end
  if about == "compliment" then return "-- Na. Végre valaki, aki tud becsülni -- mondja Glóin." end
  if about == "abuse" then return "-- Mit mondtál?! -- pattog Glóin. -- Ezt levonom a részedből!" end
  if about == "apology" then return "-- Jól van, leírom veszteségnek -- feleli Glóin." end
  if about == "yes" then return "-- Akkor megegyeztünk -- mondja Glóin. -- Visszalépni nincs!" end
  if about == "no" then return "-- Nem?! Hát jó -- pattog Glóin. -- Olcsóbb is." end
  if about == "statement" then return "-- Kevesebb beszéd, több gyújtós! -- mondja Glóin." end
  if about == "tell" then return "-- Ilyen tétel nincs a könyvemben -- mondja Glóin." end
  if about == "question" then return "-- Nem tudom! -- pattog Glóin. -- Ha tudnám, pénzt kérnék érte." end
  if about == "refer" then return "-- Mit tudom én! -- mondja Glóin. -- Azért etetjük {1:acc:name}, hogy tudja." end
  if about == "done" then return "-- Az ki van fizetve -- mondja Glóin. -- Lapozz!" end
  if about == "now" then return on_this_chapter() end
end
