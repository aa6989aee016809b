-- What is asked on the pass, and under it.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_among_goblins(who, point)
  if not scene_played("goblin_capture") and speech_has("? dörg-, dördül-, robaj-, döng-") then
    return fact(who, "-- Félig a vihar, félig a kőóriások: sziklákkal labdáznak a völgy fölött")
  end
  if not scene_played("goblin_capture") and speech_has("? milyen magas-") then
    return fact(who, "-- Magasabban a felhőknél. A hágó már csak egy falnyira van")
  end
  if not scene_played("goblin_capture") and not is_visited(rock_eaves) and speech_has("? eresz-, sziklaeresz-") then
    return fact(who, "-- Egy kis száraz hely, északra. Mindnyájunknak kevés, de érdemes benézni")
  end
  if not scene_played("goblin_capture") and (point == "where" or point == "question" or point == "advice")
    and speech_has("? menedék-, fedél, fedelet, barlang-, alszunk, aludni, éjszakáz-; hol, merre, van, találunk") then
    return fact(who, "-- Az eresz alatt csak egy arasz a száraz. Följebb, a hágón kell lennie barlangnak, a párkányon "
      .. "túl")
  end
  if is_at(dry_cave)
    and speech_has("? biztonság-, veszély-, éjszakára, maradhat-, lakik, lakatlan, üres, gyanús, jó lesz, ki "
      .. "söpör-") then
    return fact(who, "-- Száraznak száraz, és jobb nincs. De valaki fölsöpörte, úgyhogy alvás előtt megkopogtatnám a "
      .. "hátsó falat")
  end
  if not scene_played("goblin_capture") and speech_has("? éjszakára, maradhat-, jó lesz") then
    return fact(who, "-- Itt nem: reggelre lefújna a szél. Följebb kell barlangot találni")
  end
  if speech_has("? zerge-; miért, mitől, mit") then
    return fact(who, "-- Inkább ázik, mint hogy bemenjen. Tudhat valamit arról a barlangról")
  end
  if not scene_played("goblin_capture")
    and speech_has("? óriás-, kőóriás-, szikla-; mit, miért, kik, bánt-, veszély-, látnak, ki dob-") then
    return fact(who, "-- Kőóriások labdáznak. Nem ránk céloznak, de attól még eltalálhatnak")
  end
  if stands_in_way(sheer_wall) and (point == "how" or point == "advice" or point == "question")
    and speech_has("? jutunk fel, jutunk föl, feljut-, följut-, -mász-, fal, falon, falra") then
    return fact(who, "-- Kötélen. Egyvalaki fölviszi vagy földobja a fenyőre, a többi utánamászik")
  end
  if not scene_played("goblin_capture") and speech_has("? vihar-, jégeső-, eső; mikor, meddig, eláll, elmúlik") then
    return fact(who, "-- Reggelig biztosan kitart. Fedél kell, nem türelem")
  end
  if not scene_played("goblin_capture") and point == "sound" then
    return fact(who, "-- Mennydörgés, meg a kőóriások: sziklákkal labdáznak a völgy fölött")
  end
  if not scene_played("goblin_capture") and speech_has("? üzenet-, pala-, kőrakás-; mit, mi, ki") then
    return fact(who, "-- Régi vándorok hagyták az eresz alatt. Olvasd el, mielőtt barlangba bújunk")
  end
  if is_at(goblin_hall) and speech_has("? gandalf-; hol, hová, hova, mi lett, mi történt, él") then
    return fact(who, "-- Egy villanással eltűnt, amikor ránk törtek. Ha jól ismerem, nincs messze, és a sötétre vár")
  end
  if is_at(goblin_hall) and (point == "how" or point == "advice" or point == "question")
    and speech_has("? -szabadul-, -szök-, -menekül-, kijut-, jutunk ki, elolt-, oltani, oltsuk, -terel-, bilincs-, "
      .. "lánc-") then
    return fact(who, "-- Egyetlen tűz ég, mellette egy dézsa víz. Ha valaki szóval tartaná őket, egy vékony csuklójú "
      .. "odaférne")
  end
  if scene_played("goblin_capture") and not is_at(goblin_hall)
    and speech_has("? -menekül-, fussunk, futunk; merre, hová, hova") then
    return fact(who, "-- Keletre, el a doboktól! Arra kell lennie a kijáratnak")
  end
  if is_at(goblin_hall)
    and speech_has("? visznek, hoztak, mit akarnak, mi lesz velünk, megesznek, megölnek, mit csinálnak") then
    return fact(who, "-- Előbb kikérdeznek, aztán jön a katlan. Amíg a királyuk jól mulat, addig élünk")
  end
  if scene_played("goblin_capture") and speech_has("? póni-, málha-, holmi-; hol, mi lett, mi történt, mi lesz") then
    return fact(who, "-- A koboldoknál maradtak. Azokat már nem látjuk viszont")
  end
  if scene_played("goblin_capture") and speech_has("? íjász-, lőrés-, nyilak-, lőnek") then
    return fact(who, "-- Csak arra lőnek, amit látnak. Sötétben át lehet osonni, vagy amikor a gong őrségváltást jelez")
  end
  if stands_in_way(portcullis) and scene_played("goblin_capture")
    and speech_has("? rács-, vasrács-, kosár-, kosar-, ábra-") then
    return fact(who, "-- A rácsot a kosár emeli, ha elég súly van benne. Utána ki kell ékelni valamivel, különben "
      .. "visszaesik")
  end
  if scene_played("goblin_capture") and speech_has("? híd-, hidat, pallóhíd-") then
    return fact(who, "-- Minket még elbírt. A koboldoknak ne hagyjuk: egy jó ütés vagy egy éles penge elég neki")
  end
  if scene_played("goblin_capture")
    and speech_has("? követnek, üldöz-, utánunk, mögöttünk, -tartani, -tartsuk, utolér-, dob, dobok") then
    return fact(who, "-- A nyomunkban vannak, a dobjuk egyre közelebb szól. Füst vagy egy kis omlás föltartaná őket")
  end
  if scene_played("goblin_capture") and point == "sound" then
    return fact(who, "-- A koboldok dobjai mögöttünk, az íjaik előttünk")
  end
  if scene_played("goblin_capture") and point == "number" and speech_has("? kobold-, vannak, ők") then
    return fact(who, "-- Százan is lehetnek, és jön még. Ezekkel nem verekedni kell, hanem elfutni előlük")
  end
  if scene_played("goblin_capture") and point == "where" and speech_has("? kijárat-, kiút, ki innen, jutunk ki") then
    return fact(who, "-- Keletre, mindig csak keletre: az íjászokon túl egy rács van, azon túl egy híd")
  end
end
