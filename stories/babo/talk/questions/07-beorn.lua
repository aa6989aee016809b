-- What is asked on the way to Beorn's house, and in it.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_at_beorns(who, point)
  if speech_has("? beorn-, házigazda-, gazda-, mivé, ő; -változ-, éjjel, éjszaka-, medve-, ember, bőrváltó-") then
    return fact(who, "-- Nappal ember, éjjel medve. Ezt előtte ne hozd szóba, és sötétben ne menj ki")
  end
  if not is_visited(beorn_yard)
    and speech_has("? beorn-, házigazda-, ház, háza, házat; hol, merre, itthon, otthon, lakik") then
    return fact(who, "-- Keletre lakik, a méhlegelőn túl, a nagy sövény mögött. Ilyenkor otthon van, és fát hasogat")
  end
  if speech_has("? beorn-, házigazda-, ő, befogad-; barát-, bízhat-, veszély-, bánt-, befogad-, beenged-, segít-, "
      .. "harag-") then
    return fact(who, "-- Jó barát és rettenetes ellenség. Ha tetszik neki a mesénk, mindent megkapunk tőle")
  end
  if stands_in_way(giant_bees) and (point == "danger" or point == "outcome" or point == "question")
    and speech_has("? méh-; csíp-, veszély-, bánt-, ha, szúr-") then
    return fact(who, "-- Csípnek, és diónyiak. Amíg ébren vannak, senkit sem engednek át")
  end
  if stands_in_way(giant_bees) and (point == "how" or point == "advice" or point == "what" or point == "question")
    and speech_has("? méh-; -altat-, -csendes-, -nyugtat-, -jut-, -kerül-, -zavar-, elűz-, űzni, csináljunk, tegyünk, "
      .. "átmen-") then
    return fact(who, "-- El kell altatni őket. A füst jó erre, meg egy halk altatódal is")
  end
  if point == "sound" and not is_visited(hedge_gate) then
    return fact(who, "-- Méhek zúgnak keleten, Beorn legelőjén. Jó nagyok lehetnek")
  end
  if speech_has("? tapló-; mire, mit, minek, miért, hol") then
    return fact(who, "-- A ligetben nő, a kidőlt rönkön. Lángja alig van, füstje annál több, és azt a méhek nem állják")
  end
  if speech_has("? nyom-, lábnyom-, mancs-; ki, kié, mi, milyen, kinek, mik") then
    return fact(who, "-- Egy emberé meg egy medvéé. Vagy ugyanazé, hol így, hol úgy")
  end
  if not scene_played("beorn_tale")
    and speech_has("? kettesével, egyszerre, -mutatkoz-, menjünk be, megyünk be, bejut-, fütty-, sorrend-, ki menjen, "
      .. "jöhet-") then
    return fact(who, "-- Kettesével, füttyszóra, mert a tömeget kidobja. Bilbó megy elöl, és ő füttyent; Bombur "
      .. "kettőnek számít")
  end
  if stands_in_way(boulder_on_spring) and scene_played("beorn_tale")
    and speech_has("? forrás-, kő, követ, kőtömb-") then
    return fact(who, "-- A kertben van, az udvartól nyugatra. A követ le lehet emelni, szét lehet törni, vagy rúddal "
      .. "legördíteni")
  end
  if scene_played("beorn_tale") and speech_has("? kimehet-, kimenni, kimegy-, odakint, kint, éjjel, éjszaka-") then
    return fact(who, "-- Éjjel tilos kimenni: medvék járnak az udvaron. A padlásablakból viszont ki lehet nézni")
  end
  if point == "where" and scene_played("beorn_tale") and speech_has("? alszunk, aludni, aludhat-, alhat-, ágy-") then
    return fact(who, "-- A csarnokban, a szalmazsákokon, az udvartól északra")
  end
  if (point == "where" or point == "how") and speech_has("? tömlő-, víz, vizet") then
    return fact(who, "-- A tömlő az istállóban lóg, a gerendán. Vizet a kerti forrásból lehet bele meríteni")
  end
  if (point == "where" or point == "how" or point == "when" or point == "question")
    and speech_has("? mézeskalács-, kalács-, tészta-, kemence-, -süt-, megsül-") then
    return fact(who, "-- A csarnokban a tészta és a kemence. Be kell gyújtani, megsütni, és kivenni, amint illata van")
  end
  if not is_visited(tinder_grove) and speech_has("? folyó-, átkel-, gázló-, jutunk át, jutunk le, lejut-") then
    return fact(who, "-- Lépcső visz le a szikláról, lent pedig lapos kövek vezetnek át a keleti partra")
  end
  if speech_has("? sasok-; hová, hova, miért, hol, vissza-") then
    return fact(who, "-- Hazarepültek. Ennél tovább nem hoznak: errefelé íjjal várják őket")
  end
  if not is_visited(tinder_grove) and speech_has("? szikla-, ülés-, lépcső-; ki, kié, mi, milyen") then
    return fact(who, "-- Beorn sziklája. Ő faragta a lépcsőt meg az ülést, és innen nézi a hegyeket")
  end
  if speech_has("? kecske-") then
    return fact(who, "-- Körbejárja a tanyát, és megeszi, amit nem őriznek. Csak annak enged, aki nála is konokabb")
  end
  if speech_has("? póni-; megtart-, tartsuk, vissza-, haza-, muszáj, miért, bevi-") then
    return fact(who, "-- Csak az erdő széléig kaptuk őket. Haza kell küldeni mindet, mert a gazdájuk figyel")
  end
  if speech_has("? gandalf-, velünk; elmegy, elmész, elhagy-, itt hagy-, erdőbe") then
    return fact(who, "-- Az erdőbe Gandalf már nem jön velünk: délen van dolga", gandalf)
  end
  if speech_has("? vigyünk, kell az útra, kell az erdő-, útravaló-") then
    return fact(who, "-- Mézeskalács és egy teli tömlő. Az erdőben se enni, se inni nem szabad semmit")
  end
  if speech_has("? hús, húst, állat-, kutya-; miért, eszik, beszél-, ért-") then
    return fact(who, "-- Az állatai a barátai, és ők szolgálnak föl. Ebben a házban húst kérni sem szabad")
  end
end
