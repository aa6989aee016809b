---@type Voice
function lake_guard_says(about)
  if about == lake_master then return "-- A városházán van -- feleli az őr. -- Ilyenkor ebédel, vacsoráig." end
  if about == bard then
    return "-- A rakparton áll, és az eget nézi -- mondja az őr. -- Rendes ember, csak ne kérdezd, mi lesz."
  end
  if about == smaug_topic or about == mountain_topic then
    return "-- A nagyapám látta -- feleli az őr. -- Vagy az ő nagyapja. Én a hidat nézem."
  end
  if about == lake_town_topic or about == home_topic then
    return "-- Ezer cölöp, egy híd -- mondja az őr. -- A hídra én vigyázok."
  end
  if about == elves_topic then
    return "-- Hordót küldenek, bort visznek -- feleli az őr. -- Ilyen hordót még nem küldtek."
  end
  if about == gold_topic then
    return "-- A vám egy garas -- mondja az őr. -- Királynak ingyen, úgy áll a táblán, de olyan még nem jött."
  end
  if about == weather_topic then return "-- Köd. Húsz éve -- feleli az őr." end

  if about == "identity" then
    return "-- A hídőr. Állj, ki vagy! -- mondja az őr. -- Ezt nekem kellett volna kérdeznem."
  end
  if about == "wellbeing" then return "-- Fázik a lábam -- feleli az őr. -- De kösz, ezt még senki sem kérdezte." end
  if about == "doing" then return "-- Őrzök. Eddig sikerrel -- mondja az őr." end
  if about == "desire" then return "-- Hogy egyszer jöjjön valaki, akiről otthon mesélni lehet -- feleli az őr." end
  if about == "abuse" then
    return "-- Ez hatósági személy megsértése -- mondja az őr. -- Volna, ha tudnám, hová kell bejelenteni."
  end
  if about == "thanks" then return "-- Szolgálat, kérem -- feleli az őr." end
  if about == "tell" or about == "question" then return "-- Arról nincs utasításom -- mondja az őr." end
end
