---@type Voice
function bard_says(about)
  if about == smaug_topic and chapter >= 13 then
    return "-- Egy madár mondta meg, hová lőjek -- feleli Bard. -- A várost nem mondta meg senki, hogyan mentsem."
  end
  if about == black_arrow and chapter >= 13 then
    return "-- A tó fenekén van, benne -- mondja Bard komoran. -- Jó helyen."
  end
  if about == thorin and thorin_is_sick() then
    return "-- Levest adtunk neki, és bárkát -- mondja Bard. -- Most falat kapunk érte."
  end
  if about == arkenstone and stone_is_traded() then
    return "-- Nem tartom meg -- feleli Bard. -- Csak addig kell, amíg szóba áll velem."
  end
  if about == arkenstone and chapter == 13 then
    return "-- Azt mondják, azért a kőért mindent odaadna -- mondja Bard komoran. -- Bár volna nálam."
  end
  if (about == lake_town_topic or about == home_topic) and chapter >= 13 then
    return "-- Nincs. Négyszáz gyerek alszik a parton, és jön a fagy -- mondja Bard."
  end
  if about == lake_town_topic or about == home_topic then
    return "-- Fa, kátrány, nád -- feleli Bard. -- Minden este megszámolom a vödröket."
  end
  if about == gold_topic and chapter >= 13 then
    return "-- Annyi kell, amennyi tetőre elég -- mondja Bard komoran. -- Suhatag kincse is ott van a tiétek között."
  end
  if about == gold_topic then
    return "-- Mindenki aranyról énekel -- mondja Bard. -- Azt, hogy mi jön előtte, senki sem énekli."
  end
  if about == mountain_topic then return "-- Onnan még semmi jó nem jött, amióta élek -- feleli Bard." end
  if about == dale_topic or about == family_topic then
    return "-- Az ősöm volt Suhatag utolsó ura -- mondja Bard komoran. -- Lőtt, amíg volt mivel. Egy nyíl maradt utána."
  end
  if about == lake_master and chapter >= 13 then
    return "-- Az első csónakkal ment el -- mondja Bard. -- A pénztárat megmentette."
  end
  if about == lake_master then return "-- Jó kereskedő -- feleli Bard. -- Csak épp várost bíztak rá." end
  if about == thrush then
    return "-- A mi családunkban azt mesélik, értettük a szavukat -- mondja Bard komoran. -- Sosem próbáltam."
  end
  if about == weapons_topic then
    return "-- Tiszafa, az apámé volt -- mondja Bard. -- Nem szeretem használni, ezért gyakorlok sokat."
  end
  if about == elves_topic or about == elvenking then
    return "-- Ők jöttek elsőnek, valahányszor baj volt -- feleli Bard. -- Ezt nem felejtem el nekik."
  end
  if about == dwarves_topic then
    return "-- Nincs bajom veletek -- mondja Bard komoran. -- Azzal van, amit fölébresztetek."
  end
  if about == bilbo then
    return "-- Te vagy köztük az egyetlen, aki a házakat is megnézte, nem csak a Hegyet -- mondja Bard."
  end
  if (about == goblins_topic or about == bolg or about == war_topic) and chapter >= 13 then
    return "-- Ha jönnek, mindegy lesz, kié az arany -- feleli Bard."
  end
  if about == weather_topic then
    return "-- Északi szél -- mondja Bard komoran. -- Az hozza a szagot, és az viszi a szikrát."
  end
  if about == fear_topic then return "-- Minden nap -- mondja Bard. -- Valakinek muszáj." end

  if about == "identity" then
    return "-- Bard, az íjászok kapitánya -- feleli Bard. -- Én vagyok az, aki elrontja az ünnepet."
  end
  if about == "wellbeing" then return "-- Rosszat sejtek -- mondja Bard komoran. -- De ez nálam az egészség jele." end
  if about == "doing" then return "-- Az eget nézem -- mondja Bard. -- Valaki nézze." end
  if about == "desire" then return "-- Hogy egyszer ne legyen igazam -- feleli Bard." end
  if about == "greeting" then return "-- Jó napot. Amíg az -- mondja Bard komoran." end
  if about == "farewell" then return "-- Járj szerencsével -- mondja Bard. -- Ránk is fér." end
  if about == "thanks" then return "-- Ne köszönd -- feleli Bard. -- Vigyázz inkább." end
  if about == "compliment" then return "-- Tartogasd akkorra, ha megérdemeltem -- mondja Bard komoran." end
  if about == "abuse" then return "-- Mondták már -- mondja Bard. -- Aztán jöttek vödörért." end
  if about == "apology" then return "-- Attól nem lesz tető -- feleli Bard. -- De jólesik." end
  if about == "yes" then return "-- Akkor ebben maradunk -- mondja Bard komoran." end
  if about == "no" then return "-- Sejtettem -- mondja Bard." end
  if about == "statement" then return "-- Lehet. Én a rosszabbra készülök -- feleli Bard." end
  if about == "tell" then return "-- Erről nem tudok -- mondja Bard komoran." end
  if about == "question" then return "-- Nem tudom -- mondja Bard. -- Ha tudnám, valószínűleg nem örülnél neki." end
end
