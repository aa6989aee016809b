-- The raven's news, and the parley.

scene("parley", "Szóváltás a falnál", function()
  tell_all(
    "Délután Bard jön a fal alá, fegyver nélkül. -- Megöltem a sárkányotokat, és leégett érte a városom. Annyit kérek, "
      .. "amiből tető lesz télire.\n-- Sereggel jöttél kérni -- feleli Thorin. -- Egy garast sem. És aki az Arkenkövet "
      .. "rejtegeti előlem, az ne kerüljön a szemem elé!"
  )
  tell_all(
    "Beesteledik. Bilbó zsebét húzza a kő. Ha Bardnál volna, Thorin bármit megadna érte, és nem kellene meghalnia "
      .. "senkinek."
  )
end)

HAILING = action_set(DEEDS.talking, "listen")

before(roac, function(actor, thing)
  local is_paid = action() == "give" and thing == bright_coin
  if siege_stage > AT_RAVEN or not is_paid and not HAILING[action()] then return end
  if siege_stage == AT_WALL then return refuse("A holló a résre néz. Félkész házba nem hoz hírt.") end
  if not is_paid and actor ~= balin then
    return refuse("-- Téged nem ismerlek -- recsegi a holló. -- Idegennek a hír portéka.")
  end
  siege_stage = AT_NIGHT
  if is_paid then move(bright_coin, nil) end
  move(roac, nil)
  tell(
    "-- Az apám még vitt levelet a tieiteknek -- recsegi Roák. -- Dáin kétnapi járásra van, ötszáz fejszével. Északon "
      .. "meg mozog valami, ami nem szereti a napot. Én a helyetekben barátokat gyűjtenék, nem köveket."
  )
  award(3)
  play_scene("parley")
  for hero in heroes() do
    if hero ~= bilbo and hero ~= bombur and hero ~= dori then place_hero(hero, gate_hall) end
  end
  place_hero(thorin, thorin_treasury)
  place_hero(bombur, gate_rampart)
  place_hero(dori, gate_hall)
  place_hero(bilbo, gate_rampart)
  rope.tied_to = nil
  if bearer(rope) ~= bilbo then tell_to(bilbo, "Lefekvés előtt magadhoz veszed a kötelet, párnának.") end
  hand_to(rope, bilbo)
  tell_all(
    "Bombur áll őrt, Bilbó fölmegy mellé, a többiek a kapucsarnokban vackolnak. Thorin a kincstárban számol, de "
      .. "nincs maradása: időnként kijön, és fölnéz a mellvédre."
  )
  note("(A második ablak mostantól Filié.)")
  deal_pages(fili, balin, bombur)
  begin_night_watch()
  share_notices(fili)
  share_notices(bilbo)
  return true
end)
