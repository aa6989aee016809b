---@type Voice
function auctioneer_says(about)
  if about == bilbo then
    return "-- A néhai? Csendes úr volt -- feleli a kikiáltó. -- Ön egyébként feltűnően hasonlít rá."
  end
  if about == home_topic then
    return "-- Tizennégy helyiség, kerek ajtóval -- mondja a kikiáltó. -- Holnap kerül sorra, a tartozékok után."
  end
  if about == contract or about == auction_book then
    return "-- Okiratot elfogadok, ha az örökhagyó saját kezű aláírása van rajta -- feleli a kikiáltó. -- Mutassa föl, "
      .. "kérem."
  end
  if about == gold_topic then
    return "-- Készpénzt bárkitől elfogadunk, állapotára való tekintet nélkül -- mondja a kikiáltó."
  end
  if about == missing_spoons or about == silver_spoons then
    return "-- Tizenkét darab, a leltár szerint -- feleli a kikiáltó. -- Reggel még megvoltak, a hölgy érkezéséig."
  end
  if about == greedy_cousin then
    return "-- A legközelebbi hozzátartozó -- mondja a kikiáltó. -- Ő jelentette be a halálesetet, háromszor."
  end
  if about == gandalf or about == dwarves_topic or about == balin then
    return "-- Tanúnak nem alkalmas -- feleli a kikiáltó. -- Nincs bejelentett lakcíme."
  end
  if about == smaug_topic or about == mountain_topic or about == road_topic then
    return "-- Sárkány nem szerepel az elfogadható távolléti okok között -- mondja a kikiáltó."
  end

  if about == "identity" then
    return "-- Hites árverező és hagyatéki biztos -- feleli a kikiáltó. -- Kérem, ne támaszkodjon a tételre."
  end
  if about == "doing" then return "-- Árverezek, uram -- mondja a kikiáltó. -- Egy év és egy nap után ez a rend." end
  if about == "desire" then return "-- Egy okiratot, egy aláírást vagy egy ajánlatot -- feleli a kikiáltó." end
  if about == "wellbeing" then return "-- Köszönöm, élek -- mondja a kikiáltó. -- Nekem erről papírom is van." end
  if about == "tell" or about == "question" then return "-- Ez nem szerepel a jegyzőkönyvben -- feleli a kikiáltó." end
end
