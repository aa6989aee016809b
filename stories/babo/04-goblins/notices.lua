-- What each hero notices on the pass and under it.

---@param room Room
function notice_in_the_mountains(room)
  if room == pass_foot then
    tip_off(balin, "-- Az eresz alatt kőrakás áll -- {mond:def} {actor}. -- Aki ilyet rak, az üzenni is szokott.")
  elseif room == rock_eaves then
    notice(ori, "-- Ez az írás a szó közepén siet a legjobban -- {mond:def} {actor}. -- Tavalyi.")
  elseif room == giants_ledge then
    tip_off(
      kili,
      not is_visited(pass_saddle)
        and "-- Egy, kettő, ott egy harmadik -- {mond:def} {actor}. -- Ti tényleg simának látjátok?"
    )
    tip_off(
      fili,
      not is_visited(pass_saddle) and "-- A szél minden dörgés után kihagy egyet -- {mond:def} {actor}. -- Számoltam."
    )
  elseif room == pass_saddle then
    notice(dwalin, "-- Egy bejárat -- {mond:def} {actor}. -- Nem szeretem.")
  elseif room == dry_cave then
    tip_off(bifur, "-- A hátsó fal hazudik -- {dörmög:def} {actor}.")
    tip_off(dori, "-- Itt valaki söpört -- {mond:def} {actor}. -- És huzat is van, pedig nem volna honnan.")
  elseif room == goblin_hall then
    tip_off(thorin, "-- Ez királynak képzeli magát -- {súg:def} {actor}. -- És senki sem szólította még úgy.")
    tip_off(nori, "-- Az én lakatom már az első kanyarban elromlott -- {súg:def} {actor}. -- Csak úgy mondom.")
    tip_off(gloin, "-- Egyetlen tűz, száz szemnek -- {súg:def} {actor}. -- Én nem tartanék mellette ennyi vizet.")
  elseif room == goblin_tunnel then
    tip_off(bifur, "-- Ez a mennyezet fáradt -- {dörmög:def} {actor}. -- Egy marék föld tartja ébren.")
    notice(
      bofur,
      "-- Elöl minden harmadik dobpergésnél gong szól -- {súg:def} {actor}. -- Utána egy ideig nem pendül húr."
    )
  elseif room == goblin_forge then
    tip_off(
      gloin,
      "-- Kohó, kémény nélkül, és a huzat nyugatnak tart -- {mond:def} {actor}. -- Hogy nem fulladnak meg ezek?"
    )
  elseif room == archers_gallery then
    notice(dwalin, "-- Húszan vannak -- {súg:def} {actor}. -- Csendben.")
  elseif room == portcullis_gate then
    notice(nori, "-- Ezen nincs mit kinyitni -- {mond:def} {actor}. -- Ez nem zár, ez mérleg.")
  elseif room == winch_room then
    tip_off(bombur, "-- Végre egy ülőhely, amelyet rám méreteztek -- {mond:def} {actor}.")
    tip_off(
      dori,
      holder(pit_prop) == winch_room
        and "-- Az a rönk negyven font, ha nem több -- {mond:def} {actor}. -- És persze éppen olyan magas, mint a kapu."
    )
  elseif room == chasm_bridge then
    tip_off(dwalin, "-- Szúette -- {mond:def} {actor}.")
  end
end
