---@type Voice
function dain_says(about)
  if about == thorin then return "-- Makacs, mint az anyja! -- mondja Dáin. -- De most nézd meg, hogy megy!" end
  if about == goblins_topic or about == bolg or about == wargs_topic or about == war_topic then
    return "-- A gázlón meg a szorosban jönnek! -- kiáltja Dáin. -- Ha ott megállnak, győztünk!"
  end
  if about == elves_topic or about == bard then
    return "-- Reggel még őket akartam vágni! -- mondja Dáin. -- Jól lőnek, szerencse, hogy nem ránk!"
  end
  if about == gold_topic or about == arkenstone or about == mountain_topic then
    return "-- Majd aki megéri, megszámolja! -- kiáltja Dáin."
  end
  if about == eagles_topic or about == signal_pyre then
    return "-- Tűz kell a toronyba, hogy idetaláljanak! -- mondja Dáin."
  end

  if about == "identity" then return "-- Dáin, a Vasdombokról! -- kiáltja Dáin. -- Kezet később!" end
  if about == "wellbeing" or about == "doing" then return "-- Dolgozom! -- mondja Dáin." end
  if about == "greeting" then return "-- Neked is! Bukj le! -- kiáltja Dáin." end
  if about == "thanks" then return "-- Rokonok vagyunk, nem? -- kérdi Dáin." end
  if about == "tell" or about == "question" then return "-- Nem tudom! -- kiáltja Dáin. -- Csata van!" end
end
