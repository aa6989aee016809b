-- What each hero notices by the lake and about the back gate.

---@param room Room
function notice_about_the_back_gate(room)
  if room == echo_vault then
    notice(
      bilbo,
      "Valaki gyakran jár erre mezítláb: a kő keletre simára kopott. Ilyet csak az érez, aki maga sem hord cipőt."
    )
  elseif room == fishbone_nook then
    tip_off(bilbo, "Gazda szemével nézve egyetlen dolog van itt, amelyet rendben tartanak: az a rongy.")
  elseif room == low_passage then
    tip_off(
      bilbo,
      location(gollam) == low_passage
        and "Otthon ennél magasabb sövényeken is átjutottál, ha a szomszéd körtéjéről volt szó."
    )
  elseif room == goblin_guardroom then
    notice(bilbo, "A küszöb csupa víz, a hordó a sarokban félig üres. Ide naponta sokszor fordul valaki.")
  elseif room == eastern_slope then
    notice(bifur, "-- Lent, mélyen valaki jár -- {dörmög:def} {actor}. -- Kicsi, és nincs csizmája.")
    notice(oin, "-- Északról vízszag jön -- {mond:def} {actor}. -- Ahol víz van, oda a kobold is kijár.")
  elseif room == larch_spring then
    tip_off(
      ori,
      is(water_path, "hidden")
        and "-- A kérgen nem mind egyforma a véset -- {mond:def} {actor}. -- Az egyikben irány is van."
    )
    tip_off(
      bombur,
      is(water_path, "hidden")
        and "-- Aki itt a sarat dagasztotta, az tele vödörrel ment el -- {mond:def} {actor}. -- Mélyebb a nyoma."
    )
  elseif room == back_gate_outside then
    tip_off(
      nori,
      "-- Zár nincs, csak egy fényes folt, ökölmagasságban -- {súg:def} {actor}. -- Ennek a kapunak az őr a kulcsa."
    )
    tip_off(bofur, "-- Odabent egyvalaki szuszog, és unatkozik -- {súg:def} {actor}. -- Az ilyen minden zajra ugrik.")
  end
end
