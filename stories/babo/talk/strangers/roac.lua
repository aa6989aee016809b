---@type Voice
function roac_says(about)
  if about == smaug_topic then
    return "-- Halott. Láttam -- károgja Roák. -- A halak még mindig nem mernek odamenni."
  end
  if about == thorin or about == gold_topic or about == arkenstone then
    return "-- Sok fényeset gyűjtött, és nem alszik -- recsegi Roák. -- Nálunk az ilyen szarkát kilökik a fészekből."
  end
  if about == balin or about == family_topic then
    return "-- Az apám sokat emlegette -- károgja Roák. -- Azt mondta, annak a törpnek mindig van a zsebében valami."
  end
  if about == thrush then return "-- Rendes madár, csak hadar -- recsegi Roák." end
  if about == mountain_topic or about == home_topic then
    return "-- Mi nem mentünk el -- károgja Roák. -- Valakinek itt kellett maradnia."
  end

  if about == "identity" then
    return "-- Roák, a Hegy hollóinak véne -- recsegi Roák. -- Hírt hordok, annak, akit ismerek."
  end
  if about == "wellbeing" then return "-- Kopaszon. Százötven év, kérem -- károgja Roák." end
  if about == "desire" then return "-- Egy ismerős arcot -- recsegi Roák. -- Vagy valami fényeset." end
  if about == "abuse" then return "-- Kár volt -- károgja Roák." end
end
