-- What is asked in the forest.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_in_mirkwood(who, point)
  if speech_has("? letér-, térni, térhet-, -hagy-, rövidebb; ösvény-, út, útról, utat, letér-") then
    return fact(who, "-- Beorn megmondta: az ösvényről le ne térjünk. Aki letér, nem talál vissza")
  end
  if speech_has("? beorn-; mondott, tanács-, mondta, figyelmeztet-") then
    return fact(who, "-- Hogy a fekete patakhoz ne érjünk, az ösvényről le ne térjünk, és semmit se együnk, ami itt nő")
  end
  if is(bombur, "asleep")
    and speech_has("? bombur-; jól van, mi történt, mi baja, mi lett, mi van, ébred-, ébreszt-, alszik, él, meddig, "
      .. "miért") then
    return fact(who, "-- Beleesett az altató patakba. Nincs baja, de napokig nem ébred föl: vinni kell")
  end
  if point ~= "where" and point ~= "how" and point ~= "advice" and point ~= "tell"
    and speech_has("? patak-, víz, vize, vízbe, vízből, vizet, úsz-, átúsz-, beleesem, beleesik, beleesünk, beleér-; ! "
      .. "van vizünk") then
    return fact(who, "-- El van varázsolva: aki beleér vagy iszik belőle, elalszik, és napokig föl sem ébred")
  end
  if stands_in_way(black_boat)
    and speech_has("? fér-, elfér-, elbír-, bír, bírja, hányan; csónak-, ladik-, bele, benne") then
    return fact(who, "-- Négy törpöt bír el, vagy Bomburt egymagában", bombur)
  end
  if stands_in_way(black_boat) and (point == "how" or point == "where" or point == "advice" or point == "question")
    and speech_has("? csónak-, ladik-, átjut-, jutunk át, kelünk át, átkel-, híd-") then
    return fact(who, "-- A híd elkorhadt, a csónak a túlparton van. Az orrán vaskarika: egy jól dobott kampó áthúzná")
  end
  if point == "food" then
    return fact(who, "-- Ami ebben az erdőben nő vagy szaladgál, az nem ehető. Csak az, amit Beorntól hoztunk")
  end
  if speech_has("? szemek-, szempár-, figyel-, néz minket, les") then
    return fact(who, "-- Valami figyel a sötétből, és amelyiknek nyolc szeme van, az pók. Az ösvényre nem jönnek ki")
  end
  if stands_in_way(moth_hollow) and speech_has("? lámpa-, lepke-, sötét-, világít-, fény-, -gyújt-, korhadék-") then
    return fact(who, "-- A lángra ezrével jönnek a lepkék. Hideg fény kellene, amilyen a korhadéké")
  end
  if scene_played("butterflies") and not spider_is_slain() and who ~= bilbo
    and speech_has("? fény-, füst-, lakoma-, tünde-, zene-, ének-, kik") then
    return fact(who, "-- Erdei tündék lakomáznak északon. Ételük van, de az idegent nem szeretik")
  end
  if not scene_played("butterflies")
    and speech_has("? vége, széle, szélét, kiér-, kijut-, meddig tart, milyen nagy, mekkora; erdő-, kiér-, kijut-") then
    return fact(who, "-- Innen lentről nem látni a végét. Egy magas fa tetejéről talán")
  end
  if who == bilbo and stands_in_way(cocoons) and scene_played("butterflies") and not location(thorin)
    and (point == "where" or point == "others") and speech_has("? többiek, törp-, társai-, mindenki, vagytok") then
    return fact(who, "-- Elhurcolták őket. A letiport páfrány kelet felé mutatja, merre")
  end
  if spider_is_slain() and point == "number" and speech_has("? pók-, vannak") then
    return fact(who, "-- Vagy ötvenen. Rosszul látnak, jól hallanak, és nagyon sértődékenyek")
  end
  if spider_is_slain() and stands_in_way(cocoons) and (point == "how" or point == "advice" or point == "question")
    and speech_has("? pók-, gubó-, -szabadít-, megment-, menteni, mentsük, elcsal-, csalni") then
    return fact(who, "-- Egyvalaki elcsalja a pókokat a szederbozótba, egy másik közben fölvágja a gubókat")
  end
  if spider_is_slain() and speech_has("? mérg-, méreg-, marás-, csípés-, meghal-, ellenszer-, orvosság-, gyógy-") then
    return fact(who, "-- A marás nem halálos, csak zsibbaszt. Az útifű kihúzza, és az a tündék tüzénél nő")
  end
  if scene_played("butterflies") and not location(thorin)
    and speech_has("? thorin-; hol, hová, hova, mi lett, mi történt") then
    return fact(who, "-- A tündék tüzénél látták utoljára. A gubókban nincs: más vitte el")
  end
  if not spider_is_slain() and speech_has("? pók-, háló-; vannak, van, ki, mi, mekkora") then
    return fact(who, "-- Vannak, méghozzá asztalnyiak. Az ösvényre nem szőnek, ezért maradunk rajta")
  end
  if point == "sound" then
    return fact(who, "-- Ebben az erdőben mindig motoz valami. Amíg az ösvényen kívül teszi, ne törődj vele")
  end
  if speech_has("? gandalf-; hol, miért, visszajön, mikor, hová, hova") then
    return fact(who, "-- Délre ment, a maga dolgára. Az erdőn nélküle kell átjutnunk")
  end
  if (point == "looks" or point == "distance") and speech_has("? ösvény-, erdő-") then return tell_of_distance(who) end
  if speech_has("? mókus-") then return fact(who, "-- Fekete, mint itt minden. Ehetetlen, és csak bámul") end
end
