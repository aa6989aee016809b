-- What each hero notices on the way to Völgyzugoly and in it.

---@param room Room
function notice_in_rivendell(room)
  if room == heather_moor then
    notice(
      bifur,
      "-- Ez a fehér kő nem idevalósi -- {dörmög:def} {actor}. -- Hozták. És megfordították, hogy nézzen valamerre."
    )
  elseif room == cotton_bog then
    tip_off(ori, "-- A moha alatt vésés van -- {mond:def} {actor}. -- Nem betű, inkább rajz.")
    notice(bombur, "-- Én itt csak a kőre lépek -- {mond:def} {actor}. -- A többi nem bírna el.")
  elseif room == ravine_edge then
    tip_off(
      oin,
      is(valley_steps, "hidden")
        and "-- A három bokor közül az egyiket nyesik -- {mond:def} {actor}. -- Vadon az ilyen nem nő ekkorára."
    )
  elseif room == pine_stair then
    notice(kili, "-- Heten ülnek fölöttünk az ágakon -- {súg:def} {actor}. -- Az egyik nekem integet.")
  elseif room == valley_bridge then
    tip_off(
      bofur,
      not is_visited(elrond_porch)
        and "-- Két szótag hiányzik neki -- {súg:def} {actor}. -- És van egy olyan érzésem, hogy rólunk szól."
    )
  elseif room == elrond_porch then
    notice(
      balin,
      not scene_played("moon_letters")
        and "-- Azok a lampionok körbejárnak: tornác, kert, terasz -- {mond:def} {actor}. -- Mindig ugyanabban a "
          .. "rendben."
    )
  elseif room == elrond_hall then
    tip_off(
      gloin,
      holder(silver_tray) == elrond_hall
        and "-- Ezt a tálcát nem tálcának csiszolták -- {mond:def} {actor}. -- Ilyen ezüstre süteményt tenni pazarlás."
    )
  elseif room == elf_library then
    tip_off(
      ori, "-- Azt a könyvet a holdnál hagyták nyitva -- {súg:def} {actor}. -- Régi rövidítések, de ismerem őket."
    )
  elseif room == moon_tower then
    tip_off(
      nori,
      "-- Ebből a keretből nem lopták ki, ami benne volt -- {mond:def} {actor}. -- Kölcsönkérték. Az más nyomot hagy."
    )
    tip_off(dori, "-- Itt valakinek sokáig kell majd nyújtott karral állnia -- {mond:def} {actor}. -- Sejtem, kinek.")
  elseif room == moon_terrace then
    notice(thorin, "-- Ezt az asztalt törp faragta -- {mond:def} {actor}. -- A mélyedés a mi térképeink mértéke.")
  elseif room == herb_garden then
    tip_off(
      oin,
      holder(lame_fawn)
        and "-- Kilencvenkilenc fű dísznek -- {mond:def} {actor}. -- És egy, amelyik használ is, ott az út szélén."
    )
  end
end
