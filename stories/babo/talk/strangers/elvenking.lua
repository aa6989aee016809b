---@type Voice
function elvenking_says(about)
  if about == dwarves_topic or about == thorin then
    return "-- Ki kérdezte? -- kérdi a tündekirály. -- Mindegy. Addig maradnak, amíg meg nem mondják, mit keresnek az "
      .. "erdőmben."
  end
  if about == gold_topic or about == arkenstone then
    return "-- A fehér köveket szeretem -- mondja a tündekirály az udvarának. -- Egyszer fizettem is értük egy "
      .. "törpnek, és azóta sem kaptam meg."
  end
  if about == mountain_topic or about == smaug_topic then
    return "-- Ha oda tartanak, jót teszek velük, hogy nem engedem -- feleli a tündekirály oda sem nézve."
  end
  if about == spiders_topic or about == forest_topic then
    return "-- Ez az erdő zöld volt, amikor megkaptam -- mondja a tündekirály az udvarának. -- Nem én rontottam el."
  end
  if about == orcrist then
    return "-- Gondolini penge, törp övén -- feleli a tündekirály oda sem nézve. -- A kincstárban jobb helye van."
  end
  if about == food_topic or about == song_topic then
    return "-- Ma este ünnep lesz -- mondja a tündekirály az udvarának. -- Aki szolgálatban van, az vizezve igya."
  end
  if about == "tell" then
    return "-- Valamelyik tanácsosom megint az oszlop mögül beszél -- feleli a tündekirály oda sem nézve. -- Nem "
      .. "szeretem."
  end
end
