-- How things stand in each chapter, for a question that has no closer answer.

---@param who Thing
---@return boolean|nil
function tell_of_danger(who)
  if chapter == 1 then
    return fact(who, "-- Itt csak a kamrát fenyegeti veszély. Az úton már akad troll, kobold, a végén pedig egy "
      .. "sárkány")
  end
  if chapter == 2 and trolls_are_stone() then
    return fact(who, "-- A trollok kővé váltak, más meg nem lakik erre. Most nincs mitől félni")
  end
  if chapter == 2 and is_visited(beech_wood) then
    return fact(who, "-- A troll megeszi, akit elkap. Csak lopva szabad a közelükbe menni, és nem törpnek")
  end
  if chapter == 2 then
    return fact(who, "-- Ezen a vidéken nem lakik jó lélek. Maradjunk együtt, és ne menjünk a megáradt folyóba")
  end
  if chapter == 3 then
    return fact(who, "-- Itt nincs mitől tartani, ha a lábunk elé nézünk. Elrond völgyébe nem jön be semmi gonosz")
  end
  if chapter == 4 and scene_played("goblin_capture") then
    return fact(who, "-- Ennél veszélyesebb helyen még nem voltunk. Ha a koboldok kezén maradunk, a katlanban végezzük")
  end
  if chapter == 4 then
    return fact(who, "-- Idekint a vihar meg az óriások sziklái, a barlangokban koboldok. Biztonságos hely ezen a "
      .. "hegyen nincs")
  end
  if chapter == 5 and who == bilbo then
    return fact(who, "-- Idelent minden éhes, ami él. Jobb, ha kéznél van a tőr, és nem állok sokáig egy helyben")
  end
  if chapter == 5 then return fact(who, "-- Amíg süt a nap, a koboldok nem jönnek ki. Sötétedés után annál inkább") end
  if chapter == 6 and scene_played("eagle_flight") then
    return fact(who, "-- Ide se varg, se kobold nem jön föl. Csak a peremtől maradjunk távol")
  end
  if chapter == 6 then
    return fact(who, "-- Estére koboldok és vargok lesznek a nyomunkban. A földön nem vagyunk biztonságban")
  end
  if chapter == 7 then
    return fact(who, "-- Beorn földjén nem érhet baj, amíg az állatait békén hagyjuk, és éjjel nem megyünk ki")
  end
  if chapter == 8 then
    return fact(who, "-- Ebben az erdőben minden veszélyes: a víz altat, a sötétben pókok ülnek. Csak az ösvény biztos")
  end
  if chapter == 9 then
    return fact(who, "-- A tündék nem ölnek meg senkit. De ha észrevesznek valamit, napokat vesztünk, és Durin napja "
      .. "nem vár")
  end
  if chapter == 10 then
    return fact(who, "-- Itt legföljebb a pénzünket veszik el. A veszély a tó túlsó végén lakik")
  end
  if chapter == 11 then
    return fact(who, "-- A sárkány küszöbén járunk. Amíg alszik, és a főkaput elkerüljük, csak a mélységtől kell félni")
  end
  if chapter == 12 and scene_played("smaug_flies") then
    return fact(who, "-- Amíg a sárkány odavan, itt nincs más élő. De bármikor megjöhet")
  end
  if chapter == 12 then
    return fact(who, "-- Ha a sárkány meglát valakit, egy lélegzet az egész. Halkan kell menni, és láthatatlanul")
  end
  if thorin_is_sick() then
    return fact(who, "-- A fal kitart. Most inkább attól kell félni, amit a király tesz, ha árulót sejt")
  end
  if chapter == 13 then
    return fact(who, "-- Ma sehol sincs biztonság. Ha a gázló vagy a szoros elesik, a tábor is odavan")
  end
  return fact(who, "-- Errefelé már nincs mitől félni, legföljebb a rokonoktól")
end

---@param who Thing
---@return boolean|nil
function tell_of_distance(who)
  if chapter == 1 then
    return fact(who, "-- A Hegy hónapokra van innen, keletre. Ha minden jól megy, őszre odaérünk")
  end
  if chapter == 2 then
    return fact(who, "-- A következő rendes fedél Völgyzugoly, az is napokra van. A Hegy hónapokra")
  end
  if chapter == 3 and not is_visited(elrond_porch) then
    return fact(who, "-- Völgyzugoly itt van valahol a közelben. Ha megleljük a lejáratot, vacsorára ott vagyunk")
  end
  if chapter == 3 then return fact(who, "-- A Ködhegység egy hét járás. A Hegyig onnan még a fél világ van hátra") end
  if chapter == 4 then return fact(who, "-- Már nem sok van a túloldalig, csak éppen az a legrosszabb része") end
  if chapter == 5 then return fact(who, "-- A hegy keleti oldala már közel van. A kapu sem lehet messze") end
  if chapter == 6 then return fact(who, "-- A nagy folyó gyalog napokra van, és a Hegyig ez még csak a fele út") end
  if chapter == 7 and not is_visited(hedge_gate) then
    return fact(who, "-- Beorn háza már közel van: keletre, a ligeten és a méhlegelőn túl")
  end
  if chapter == 7 then return fact(who, "-- Beorntól az erdő négy nap pónin. Azon átkelni hetekbe telik") end
  if chapter == 8 then
    return fact(who, "-- Hetekig tart átkelni rajta, és senki sem tudja, hol tartunk. Az ösvény keletre visz, ennyi "
      .. "biztos")
  end
  if chapter == 9 then return fact(who, "-- A folyón egy nap alatt Tóvárosban volnánk. Onnan már látszik a Hegy") end
  if chapter == 10 then return fact(who, "-- A város egy kőhajításra van a parttól. A Hegy onnan három nap evezés") end
  if chapter == 11 then
    return fact(who, "-- Ez már a Hegy. Az ajtó a nyugati oldalán van, egy jó kapaszkodóra a völgytől")
  end
  if chapter == 12 then return fact(who, "-- Itt már minden pár percre van: az alagút, a terem, azon túl a főkapu") end
  if chapter == 13 then return fact(who, "-- A tábor egy nyíllövésre van a kaputól, a gázlón túl") end
  return fact(who, "-- Már nincs messze. Nyugatra pár domb, és ott van Zsáklak")
end

---@param who Thing
---@return boolean|nil
function tell_what_happened(who)
  if chapter == 2 and trolls_are_stone() then
    return fact(who, "-- Hajnalig húztuk az időt, és a trollok kővé váltak")
  end
  if chapter == 2 and dwarves_are_sacked() then
    return fact(who, "-- A trollok zsákba dugtak kilenc törpöt, és hajnalig meg akarják főzni őket")
  end
  if chapter == 2 then return fact(who, "-- A málhás póni a folyóba ugrott a vacsorával, Gandalf pedig eltűnt") end
  if chapter == 4 and scene_played("goblin_capture") then
    return fact(who, "-- A barlang hátsó fala megnyílt, és a koboldok lehurcoltak a hegy gyomrába")
  end
  if chapter == 4 then return fact(who, "-- Elkapott a vihar a hágó alatt, és az óriások is játszani kezdtek") end
  if chapter == 6 and scene_played("eagle_flight") then
    return fact(who, "-- A sasok leszedtek minket az égő fákról, és fölhoztak a fészkükhöz")
  end
  if chapter == 6 then return fact(who, "-- Kijutottunk a koboldoktól, de a pónik és az élelem odalett") end
  if chapter == 8 and not location(thorin) then
    return fact(who, "-- Letértünk az ösvényről a tündék tüzéhez, a sötétben szétszéledtünk, és jöttek a pókok")
  end
  if chapter == 9 then
    return fact(who, "-- A tündék elfogták a törpöket az erdőben. Egyedül a betörő maradt szabadon")
  end
  if chapter == 10 then
    return fact(who, "-- Hordóban szöktünk meg a tündekirálytól, és a folyó a Hosszú-tóig hozott")
  end
  if chapter == 12 and scene_played("smaug_flies") then
    return fact(who, "-- A sárkány ránk omlasztotta az ajtót, aztán elrepült Tóváros felé")
  end
  if chapter == 12 and scene_played("smaug_wakes") then
    return fact(who, "-- A sárkány fölébredt, és észrevette, hogy hiányzik egy serleg")
  end
end
