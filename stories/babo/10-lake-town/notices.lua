-- What each hero notices in and about Lake-town.

---@param room Room
function lake_town_notices(room)
  if room == lake_shore then
    tip_off(
      bilbo, not is(beached_barrels, "open") and "-- Mint a befőtt -- {motyog:def} {actor}. -- A pereme alá "
        .. "kell nyúlni."
    )
  elseif room == raft_hut then
    notice(gloin, "-- Háromórás hamu -- {mond:def} {actor}. -- Ezek reggelig nem jönnek haza.")
  elseif room == reed_bank then
    tip_off(oin, "-- Valami csípi az orromat a gazból! -- {kiált:def} {actor}. -- Végre egy tisztességes szag.")
  elseif room == lake_bridgehead then
    tip_off(ori, "-- A táblán a moha alatt is van egy sor -- {motyog:def} {actor}. -- Régebbi a többinél.")
  elseif room == pile_bridge then
    notice(dwalin, "-- Fa -- {mond:def} {actor}. -- Mind. Védhetetlen.")
  elseif room == lake_market then
    notice(
      balin, "-- Az a kulcsos ember ingajáratban van -- {mond:def} {actor}. -- Városháza, piac, rakpart, és vissza."
    )
    notice(fili, holder(black_arrow) == weathercock and "-- Valaki farkon lőtte a szélkakast -- {mond:def} {actor}.")
  elseif room == lake_town_hall then
    tip_off(
      bofur,
      not scene_played("lake_feast") and "-- Ez egy régi dal, csak elfelejtették a szövegét -- {súg:def} {actor}."
    )
    tip_off(
      thorin,
      holder(masters_bond) and "-- Itt még tudják az illemet -- {mond:def} {actor}. -- Királyi köszöntőről hivatalnok "
        .. "nem hiányozhat."
    )
    tip_off(gloin, holder(masters_bond) and "-- Aki így mosolyog, abból engedni is lehet -- {morog:def} {actor}.")
  elseif room == lake_belfry then
    tip_off(ori, "-- Ez suhatagi írás a harangon -- {motyog:def} {actor}. -- És rímel.")
  elseif room == lake_guest_house then
    notice(bombur, "-- Forró víz, és nincs benne semmi -- {mond:def} {actor}. -- Szomorúbbat még nem láttam.")
  elseif room == lake_quay then
    notice(nori, holder(barge_chain) and "-- A bárkát ideadják, a láncát nem -- {súg:def} {actor}. -- Ügyes.")
    notice(bifur, holder(barge_leak) and "-- Iszik ez a hajó -- {dörmög:def} {actor}. -- Lék van rajta.")
  end
end
