-- What each hero notices on the night of the trolls.

---@param room Room
function notice_in_troll_country(room)
  if room == muddy_road then
    notice(ori, "-- Ezen a mérföldkövön kétféle írás van -- {mond:def} {actor}. -- Az újabbat remegő kézzel karcolták.")
  elseif room == oak_camp then
    tip_off(
      gloin,
      not is_visited(beech_wood) and "-- Ez a fa csak kívül vizes -- {mond:def} {actor}. -- Meg egy kicsit belül."
    )
    notice(bombur, "-- Ürü -- {mond:def} {actor}. -- Só nélkül, és legalább egy órája odaégett.")
  elseif room == flood_bank then
    tip_off(
      fili,
      holder(stranded_pony)
        and "-- Tizenkét lépés, oldalszél -- {mond:def} {actor}. -- Az a karika a kantáron akkora, mint egy tányér."
    )
  elseif room == watch_ruin then
    tip_off(
      balin,
      not is_visited(beech_wood)
        and "-- Keleten mintha más színe volna az esőnek -- {mond:def} {actor}. -- Ezt jobban meg kellene nézni."
    )
    tip_off(
      nori,
      holder(jackdaw_nest) == arrow_slit
        and "-- Abba a lőrésbe dugott valaki valamit -- {súg:def} {actor}. -- Szárnyas volt az illető."
    )
  elseif room == beech_wood then
    tip_off(bofur, "-- Három torok, egy hang -- {súg:def} {actor}. -- Én sem tudnám megmondani, melyik beszél.")
    notice(
      balin,
      dwarves_are_sacked()
        and "-- A háttal ülő jár fáért: egyszer északra, egyszer délre -- {súg:def} {actor}. -- Olyankor a másik "
          .. "kettő nem látja, csak hallja."
    )
    tip_off(
      bombur,
      dwarves_are_sacked()
        and "-- Hideg vízbe, pác nélkül -- {súg:def} {actor}. -- Ez a szakács semmit sem tud, és látszik rajta, "
          .. "hogy bántja."
    )
  elseif room == holly_thicket then
    tip_off(
      fili,
      not cauldron_is_spilt and "-- Azt az üstöt egyetlen pecek tartja -- {súg:def} {actor}. -- Húsz lépés, nem több."
    )
  elseif room == hollow_willow then
    tip_off(thorin, "-- Ezeknek nincs vezérük -- {súg:def} {actor}. -- Ahol nincs vezér, ott egy rossz szó elég.")
  elseif room == troll_clearing then
    notice(bifur, holder(stone_trolls) and "-- Jó kő lett belőlük -- {dörmög:def} {actor}. -- Nyugodtabbak így.")
  elseif room == troll_trail then
    notice(dwalin, "-- Hárman jártak itt -- {mond:def} {actor}. -- Több nincs.")
  elseif room == troll_doorstep then
    tip_off(
      nori,
      is(troll_door, "locked") and "-- Egyetlen nyelve van ennek a zárnak -- {mond:def} {actor}. -- Az is lóg."
    )
    tip_off(dwalin, is(troll_door, "locked") and "-- Repedt -- {mond:def} {actor}.")
  elseif room == troll_cave then
    tip_off(
      thorin,
      not bearer(sting)
        and "-- Az ócskavas alatt nemes acél csillan -- {mond:def} {actor}. -- Az ilyet messziről megismerem."
    )
    tip_off(
      bifur,
      holder(troll_hoard) and "-- Odakint, a tisztáson puha a föld -- {dörmög:def} {actor}. -- És titoktartó."
    )
  end
end
