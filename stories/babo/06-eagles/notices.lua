-- What each hero notices from the scree to the eyrie.

---@param room Room
function notice_beyond_the_mountains(room)
  if room == scree_top then
    tip_off(bifur, "-- Három kő tartja az egészet -- {dörmög:def} {actor}. -- A többi csak lármázik.")
    tip_off(bombur, "-- Olyan az a kéreg, mint egy nagy tepsi -- {mond:def} {actor}. -- Engem is elbírna.")
  elseif room == scree_foot then
    notice(
      balin,
      "-- Ezek a nyomok ma reggeliek, és mind a rét felé tartanak -- {mond:def} {actor}. -- Estére legyen fa a "
        .. "közelünkben."
    )
  elseif room == berry_slope then
    tip_off(oin, "-- Az egyik bokrot a madár is kerüli -- {mond:def} {actor}. -- Több esze van, mint némelyik törpnek.")
  elseif room == pine_wood then
    tip_off(gloin, "-- Itt ne pipázzon senki -- {mond:def} {actor}. -- Egy toboz ebből, és reggelig világos van.")
    notice(bofur, "-- Egyetlen madár sem szól -- {súg:def} {actor}. -- Ez a szünet a nóta előtt.")
  elseif room == warg_glade then
    tip_off(kili, "-- Azon a fenyőn még a csúcsig is van út -- {mond:def} {actor}. -- Csak az eleje hiányzik.")
    notice(dori, "-- Háromembernyi magas -- {mond:def} {actor}. -- Ezt sem törpökre méretezték.")
  elseif room == pine_boughs then
    tip_off(fili, "-- Huszonkét lépés a vezérig -- {mond:def} {actor}. -- A bal fülére fogadok.")
    tip_off(dwalin, "-- Alul száraz ágak -- {mond:def} {actor}. -- Létra a tűznek.")
  elseif room == oak_fork then
    tip_off(
      bombur, "-- Úgy néz rám, mint én a sonkára -- {mond:def} {actor}. -- Csak a sonka nem szokott visszaszólni."
    )
  elseif room == pine_top then
    notice(kili, "-- Innen a hegyekig ellátni -- {mond:def} {actor}. -- És onnan is ide, ha volna mit nézni.")
  elseif room == eagle_ledge then
    tip_off(
      oin,
      holder(ledge_moss) == eagle_ledge
        and "-- Tőzegmoha -- {mond:def} {actor}. -- A nagyanyám ezzel kötözött, és alig halt meg valaki."
    )
    tip_off(
      bombur,
      holder(eagle_hare)
        and "-- Ezek mindent nyersen esznek -- {mond:def} {actor}. -- Szegények, nem is tudják, mit veszítenek."
    )
  elseif room == eagle_nest then
    tip_off(
      thorin,
      "-- Ez uralkodó -- {súg:def} {actor}. -- Az ilyen csak a magafajtával áll szóba, vagy azzal, akinek tartozik."
    )
  end
end
