-- The gist of each thing that matters in chapters 8 to 14, for any question about it that has no closer answer.

---@param who Thing
---@return boolean|nil
function gist_in_the_east(who)
  if chapter == 8 then return gist_in_mirkwood(who) end
  if chapter == 9 then return gist_in_the_palace(who) end
  if chapter == 10 then return gist_in_lake_town(who) end
  if chapter == 11 then return gist_at_the_door(who) end
  if chapter == 12 then return gist_under_the_mountain(who) end
  if chapter == 13 then return gist_at_the_siege(who) end
  return gist_at_home(who)
end

---@param who Thing
---@return boolean|nil
function gist_in_mirkwood(who)
  if stands_in_way(black_boat) and speech_has("? csónak-, ladik-, evező-, túlpart-, széles") then
    return fact(who, "-- A csónak a túlparton áll, tizenkét lépésre, kikötetlenül. Evező nem kell: egy kampós kötél "
      .. "áthúzza, és aki jól dob, eltalálja")
  end
  if speech_has("? patak-, víz-, vize-") then
    return fact(who, "-- A fekete patak el van varázsolva: aki hozzáér, napokig alszik. Csak csónakon szabad átkelni "
      .. "rajta")
  end
  if speech_has("? ösvény-, út, utat, úton, erdő-, sötét-") then
    return fact(who, "-- Az ösvény keletre visz, hetekig, és a lomb nem enged le fényt. Amíg rajta maradunk, nem "
      .. "tévedünk el")
  end
  if speech_has("? pók-, háló-, gubó-") then
    return fact(who, "-- A pókok az ösvényen kívül laknak, falkában. Rosszul látnak, jól hallanak, és a csúfolódást "
      .. "nem állják")
  end
  if speech_has("? tölgy-, fa, fára") then
    return fact(who, "-- A legmagasabb tölgy tetejéről ki lehet látni az erdő fölé. Könnyű mászó kell hozzá")
  end
end

---@param who Thing
---@return boolean|nil
function gist_in_the_palace(who)
  if is_at(elf_bridge) and speech_has("? kapu-, bejárat-, ajtó-, palota-, bemenni") then
    return fact(who, "-- Ez a tündekirály palotája, és egyetlen kapuja van. Jelszóra nyílik, de az almás kordét is "
      .. "beviszik rajta")
  end
  if speech_has("? thorin-") then
    return fact(who, "-- Thorint külön őrzik, legalul, egy rejtett kőajtó mögött. Él, és nem árult el semmit", thorin)
  end
  if speech_has("? őr, őrt, őrnek, őrök-, porkoláb-, kulcs-, pincemester-") then
    return fact(who, "-- A kulcsok a porkolábnál vannak, aki a pincemesterrel iszik a borospince fülkéjében. Erősebb "
      .. "bortól elaludna")
  end
  if speech_has("? hordó-, patak-, csapóajtó-, folyó-") then
    return fact(who, "-- Az üres hordókat a patak viszi ki a palotából, le Tóvárosig. Egy törp éppen elfér bennük")
  end
  if speech_has("? király-, tünde-") then
    return fact(who, "-- A tündekirály addig tartja fogva a törpöket, amíg el nem árulják, hová mennek. Nem kegyetlen, "
      .. "csak ráér")
  end
  if speech_has("? cella-, börtön-, rács-, zár, zárat, törp-") then
    return fact(who, "-- Tizenkét törp ül a nagy cellában, a kapucsarnok alatt. A zárat kulcs nyitja, vagy egy szög, "
      .. "jó kézben")
  end
end

---@param who Thing
---@return boolean|nil
function gist_in_lake_town(who)
  if speech_has("? fogadó-, szállás-, vendégház-, ruha-, szárad-, aludni, aludhat-") then
    return fact(who, "-- A városban van vendégház, a piactól délre, meleg kemencével")
  end
  if speech_has("? bíró-, polgármester-") then
    return fact(who, "-- A bíró a város ura, és a városházán lakomázik. Azt teszi, amit a nép éljenez, és mindenből "
      .. "hasznot húz")
  end
  if speech_has("? bard-") then
    return fact(who, "-- Bard a város legjobb íjásza, a rakparton áll. Komor ember, de amit mond, az bejön")
  end
  if speech_has("? bárka-, csónak-, hajó-") then
    return fact(who, "-- A Hegyhez bárkán megyünk, a rakpartról. A bírótól kell elkérni, és élelmet rakni bele")
  end
  if speech_has("? király-, jóslat-, ismer-, hisz-") then
    return fact(who, "-- Errefelé régi dalok szólnak a Hegy királyáról, aki egyszer visszatér. Csak emlékeztetni kell "
      .. "rá a népet")
  end
  if speech_has("? város-, tó, tavon, emberek, kerül") then
    return fact(who, "-- Tóváros cölöpökön áll a Hosszú-tavon, és emberek lakják. Halból meg kereskedésből él, és egy "
      .. "királynak hitelez")
  end
end

---@param who Thing
---@return boolean|nil
function gist_at_the_door(who)
  if speech_has("? hamu-, város-, suhatag-, rom-, romok-") then
    return fact(who, "-- Ez mind a sárkány műve. A romok helyén Suhatag állt, az emberek városa, a hamu helyén meg "
      .. "erdő")
  end
  if is(hidden_steps, "hidden") and speech() ~= "where"
    and speech_has("? ajtó-, rejtekajtó-, látszik, lépcső-, feljárat-, ez az a hely") then
    return fact(who, "-- Az ajtó lentről nem látszik, és közelről sem. A nyugati oldalon van; a hollóbércről talán az "
      .. "odavivő út is kivehető")
  end
  if speech_has("? ajtó-, rejtekajtó-, fal, falat, kulcs-") then
    return fact(who, "-- Az ajtó a sziklaudvar sima fala. Erővel nem nyílik: napnyugtakor mutatja meg a kulcslyukát, "
      .. "és az ezüstkulcs nyitja")
  end
  if is_at(rock_bay) and speech_has("? ez az, jó helyen, itt van") then
    return fact(who, "-- Ez az a hely: sima fal, szürke kő. Már csak a rigó és a napnyugta hiányzik")
  end
  if speech_has("? főkapu-, kapu-") then return fact(who, "-- A főkapun a sárkány füstje jön ki. Arra nem megyünk") end
  if (who == thorin or who == balin) and speech_has("? érzés, érzed, hazajö-, haza-, otthon-") then
    return fact(who, "-- Százhetven évig vártam erre. Kisebbnek emlékeztem a hamura, és nagyobbnak a Hegyre")
  end
end

---@param who Thing
---@return boolean|nil
function gist_under_the_mountain(who)
  if not scene_played("smaug_flies") and speech_has("? sárkány-, smaug-, ő") then
    return fact(who, "-- A sárkány az alagút végén fekszik, az aranyon. Hiú, jó az orra, és karddal nem lehet megölni")
  end
  if speech_has("? alagút-, alagut-") then
    return fact(who, "-- Az alagút egyenesen a kincsesterembe visz. A sárkány nem fér bele, de a lángja igen")
  end
  if speech_has("? kincs-, arany-, serleg-") then
    return fact(who, "-- Thrór egész kincse odalent van, egy halomban. A sárkány minden darabját számon tartja")
  end
  if speech_has("? ajtó-, kőajtó-, ék, éket") then
    return fact(who, "-- Az ajtót egy faék tartja nyitva. Ha becsapódik, többé nem nyílik ki")
  end
end

---@param who Thing
---@return boolean|nil
function gist_at_the_siege(who)
  if thorin_is_sick() and bearer(arkenstone) == bilbo and speech_has("? kő, követ, arkenkő-, arkenköv-") then
    return fact(who, "-- Ha az Arkenkő Bardnál volna, Thorin alkudna érte, és nem kellene meghalnia senkinek. De ezt "
      .. "nem bocsátaná meg")
  end
  if thorin_is_sick() and speech_has("? bard-, ember-, tünde-, sereg-, tábor-") then
    return fact(who, "-- Bard és a tündekirály serege a gázlón túl táborozik. Nem harcolni jöttek, hanem a részükért, "
      .. "de üres kézzel nem mennek el")
  end
  if thorin_is_sick() and speech_has("? fal-, kapu-") then
    return fact(who, "-- A falat Thorin rakatta, hogy senki se jusson az aranyhoz. Kijutni is csak kötélen lehet rajta")
  end
  if thorin_is_sick() and speech_has("? kincs-, arany-, rész-") then
    return fact(who, "-- Volna miből adni, százszor is. De Thorin egy garasról sem akar hallani")
  end
  if battle_is_joined() and speech_has("? kobold-, bolg-, csata-, harc-") then
    return fact(who, "-- Bolg serege a gázlón és a szoroson át tör a toronyra. Ha mindkettőt tartjuk, és ég a "
      .. "jelzőtűz, jönnek a sasok")
  end
end

---@param who Thing
---@return boolean|nil
function gist_at_home(who)
  if speech_has("? thorin-, fili-, kili-") then
    return fact(who, "-- Thorin a Hegy alatt nyugszik, mellén az Arkenkővel, két oldalán Filivel és Kilivel")
  end
  if speech_has("? kémény-, füst-") then
    return fact(who, "-- Az már a babók földje, nyugaton. Az egyik kémény a tiéd")
  end
  if speech_has("? arkenkő-, arkenköv-") then return fact(who, "-- Thorinnal temették el, a Hegy alatt") end
  if speech_has("? sógornő-, rokon-") then
    return fact(who, "-- A sógornő már le is mérte az ablakokat. Ő örül a legkevésbé a hazatérésnek")
  end
end
