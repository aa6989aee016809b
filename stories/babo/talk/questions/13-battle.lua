-- What is asked behind the wall, and in the battle.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_at_the_siege(who, point)
  if speech_has("? sárkány-, smaug-; meghalt, él, ki ölte, mi lett, mi történt, hol, halott, hogy") then
    return fact(who, "-- Meghalt. Bard lőtte le Tóváros fölött, de a város leégett")
  end
  if thorin_is_sick()
    and speech_has("? tábor-, sátr-, odalent, odakint, kint, sereg-, ezek, azok; kik, ki, mit, miért, kié, hány-") then
    return fact(who, "-- Tóvárosiak Barddal, meg az erdei tündék, több százan. Leégett a városuk, és részt kérnek a "
      .. "kincsből")
  end
  if thorin_is_sick()
    and speech_has("? thorin-, király-; mi baja, mi van, mi történt, mi lett, miért, beteg-, megőrült, megváltoz-") then
    return fact(who, "-- Megszállta az arany. Az Arkenkövet keresi, és amíg nincs meg, mindenkiben tolvajt lát")
  end
  if thorin_is_sick()
    and speech_has("? háború-, csata-, harc-, -támad-, ostrom-; lesz, fog-, kell, megtámad-, győz-") then
    return fact(who, "-- Ha Thorin nem enged, lesz. Hacsak nem kerül Bard kezébe valami, amiért a király mindent "
      .. "megadna")
  end
  if thorin_is_sick()
    and speech_has("? béke-, -békít-, elkerül-, megakadályoz-, meggyőz-, arkenkő-, arkenköv-; hogy, hogyan, mit, "
      .. "lehet, adjam, kinek") then
    return fact(who, "-- Szóból Thorin már nem ért. Egyedül az Arkenkőért alkudna, ha az a másik oldalon volna")
  end
  if stands_in_way(wall_breach) and speech_has("? pillér-; merre, dől-, -dönt-, ha") then
    return fact(who, "-- A rés felé hajlik. Ha jó helyen kap egy ütést, éppen belefekszik")
  end
  if stands_in_way(wall_breach)
    and speech_has("? rés, rést, résbe, fal, falat, lyuk-; hogy, hogyan, mivel, miért, minek, mit") then
    return fact(who, "-- Thorin be akarja falazni a kaput. A résbe a kváderkő illik, vagy a megroppant pillér")
  end
  if thorin_is_sick() and speech_has("? holló-, roák-; ki, mit, miért, hol, hogy") then
    return fact(who, "-- Roák az, a vén holló, fönt a mellvéden. Hírt hozott, de csak régi ismerősnek mondja el, vagy "
      .. "valami fényesért")
  end
  if thorin_is_sick() and speech_has("? dáin-, segítség-, erősítés-; mikor, jön, hol, ki") then
    return fact(who, "-- Dáin, Thorin unokatestvére, ötszáz törppel jön a Vasdombokról. Két nap, és itt van")
  end
  if thorin_is_sick() and (point == "how" or point == "question")
    and speech_has("? lejut-, jutok le, lemász-, kijut-, jutok ki, kiszök-, kötel-, kötél-") then
    return fact(who, "-- Kötélen, a mellvédről, sötétben. Kikötni nincs hová, úgyhogy egy nehéz vagy erős törpnek kell "
      .. "tartania")
  end
  if thorin_is_sick() and point == "where" and speech_has("? bard-, tábor-, sátor-, sátr-, tündekirály-") then
    return fact(who, "-- A táborban, délre, a gázlón túl. A vezéri sátor a tábor keleti végén áll")
  end
  if thorin_is_sick() and speech_has("? őrség-, őrköd-, őrt; ki, mikor, átve-, meddig") then
    return fact(who, "-- Éjjel Bombur áll őrt a mellvéden. Ő nem kérdez sokat", bombur)
  end
  if battle_is_joined() and speech_has("? sas, sasok-, jelz-, máglya-, torony-, tüzet") then
    return fact(who, "-- A sasok csak a jelzőtüzet látják meg. Az őrtoronyban kell meggyújtani, de előbb a gázlót és a "
      .. "szorost kell tartani")
  end
  if battle_is_joined() and speech_has("? gázló-") then
    return fact(who, "-- A gázló keletre van, a táboron túl. Oda súly kell: két széles hát, vagy egy, pajzzsal")
  end
  if battle_is_joined() and speech_has("? szoros-, varg-, farkas-") then
    return fact(who, "-- A szoros nyugatra van, és egy törp fér el benne. A vargok ellen lándzsa kell, tűz vagy árok")
  end
  if battle_is_joined() and speech_has("? denevér-") then
    return fact(who, "-- Elvernék a lángot. Nyíl, parittya vagy egy nagyon magas hang távol tartja őket")
  end
  if battle_is_joined() and point == "where" and speech_has("? fegyver-, lándzsa-, pajzs-, parittya-, kötszer-") then
    return fact(who, "-- Ami fegyver maradt, az a táborban van, keletre")
  end
  if battle_is_joined() and speech_has("? ki ellen, kik, ellenség-, hányan, győz-, nyer-, állunk") then
    return fact(who, "-- Bolg hozta ránk a Ködhegység minden koboldját. Többen vannak, és a sasok nélkül nem bírunk "
      .. "velük")
  end
  if battle_is_joined() and point == "where" and speech_has("? thorin-, fili-, kili-") then
    return fact(who, "-- Elöl, a csata sűrűjében, és az unokaöccsei mellette")
  end
  if speech_has("? tóváros-, város-; mi történt, mi lett, leégett, él-") then
    return fact(who, "-- A sárkány fölgyújtotta, mielőtt Bard lelőtte. Akik megmaradtak, fedél nélkül vannak")
  end
  if thorin_is_sick() and speech_has("? ember-, tünde-, bard-; mit akar-, mit kér-, miért jö-") then
    return fact(who, "-- Részt a kincsből, hogy legyen tetejük télire. A sárkányt ők ölték meg")
  end
  if thorin_is_sick() and speech_has("? kiengedtek, kimehet-, elmehet-") then
    return fact(who, "-- A kapu be van falazva, és a király nem enged ki senkit. Legföljebb éjjel, kötélen")
  end
  if thorin_is_sick() and speech_has("? ki jön, kik jönnek, közeled-") then
    return fact(who, "-- Mindenki, aki hallott a kincsről: a tóvárosiak, a tündék, északról meg Dáin")
  end
end
