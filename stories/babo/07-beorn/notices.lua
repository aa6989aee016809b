-- What each hero notices on the way to Beorn and about his house.

---@param room Room
function beorn_notices(room)
  if room == carrock_top then
    notice(bifur, "-- Ezt az ülést nem vésték -- {dörmög:def} {actor}. -- Kaparták. Körömmel.")
  elseif room == carrock_ford then
    notice(bombur, "-- Ennyi lazac, és sehol egy szálka -- {mond:def} {actor}. -- Aki itt lakik, nem eszik húst.")
  elseif room == tinder_grove then
    tip_off(
      gloin,
      holder(tinder_fungus) == room and "-- Az ott a rönkön egy óráig is elfüstölne -- {mond:def} {actor}. -- Ingyen."
    )
  elseif room == bee_meadow then
    tip_off(
      bofur,
      not is_visited(hedge_gate) and "-- Fél hanggal lejjebb zúgnak, valahányszor felhő megy a napra -- {mond:def} "
        .. "{actor}. -- Álmos népség ez."
    )
  elseif room == hedge_gate then
    notice(nori, "-- Se zár, se retesz -- {súg:def} {actor}. -- Egy ismerősöm szerint az ilyen háztól kell félni.")
  elseif room == beorn_yard then
    notice(
      balin,
      holder(beorn_goat) and "-- Az a kecske körbejár -- {mond:def} {actor}. -- Udvar, istálló, csarnok, kert, és "
        .. "kezdi elölről."
    )
    notice(thorin, "-- Se címere, se kardja -- {mond:def} {actor} halkan. -- Mégis úr. Vele nem alkuszunk.")
  elseif room == spring_garden then
    local is_blocked = holder(boulder_on_spring) ~= nil
    tip_off(dwalin, is_blocked and "-- Repedt -- {mond:def} {actor} a kőről.")
    tip_off(bifur, is_blocked and "-- Puha alatta a föld -- {dörmög:def} {actor}.")
    notice(oin, not is_blocked and "-- Tiszta víz! -- {kiált:def} {actor}. -- Amíg bele nem áll valami patás.")
  elseif room == beorn_stable then
    tip_off(kili, "-- Azon az oszlopon végig ágcsonkok vannak! -- {mond:def} {actor}. -- Egészen a gerendáig!")
  elseif room == beorn_hall then
    notice(ori, "-- A faragáson minden medvének neve van -- {motyog:def} {actor}. -- A legnagyobbé B-vel kezdődik.")
    notice(
      bombur,
      holder(honey_dough) and "-- Ez a tészta forró kemencét kíván -- {mond:def} {actor}. -- És ha illata van, kész."
    )
  elseif room == beorn_loft then
    notice(dori, "-- Mindenütt ujjnyi a por, csak az ablak előtt nincs -- {mond:def} {actor}. -- Oda jár valaki.")
  elseif room == forest_eaves then
    tip_off(fili, "-- Az a szikla a halmon tegnap is háromszáz lépésre volt -- {mond:def} {actor}. -- Fogadjunk?")
  end
end
