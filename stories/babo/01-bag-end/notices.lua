-- What each hero notices in and about Zsáklak.

---@param room Room
function notice_at_bag_end(room)
  if room == front_garden then
    notice(ori, not is(door_mark, "hidden") and "-- Rúna van az ajtón, és még friss a széle -- {mond:def} {actor}.")
    notice(nori, "-- Ezen az ajtón nincs is zár -- {súg:def} {actor}. -- Hogy lehet így élni?")
  elseif room == vegetable_patch then
    tip_off(
      bilbo,
      not holder(clay_pipe) and "Csak a gazda szeme látja: a madárijesztő féloldalasan áll. Valami húzza a mellényét."
    )
    notice(oin, "-- Ennyi föld, és egy szál útifű sincs benne -- {mond:def} {actor}.")
  elseif room == mill_bridge then
    notice(
      balin,
      location(gandalf) == front_garden
        and "-- Egy szürke kalap áll a legfelső ajtónál -- {mond:def} {actor}. -- Füstöt még nem látok."
    )
  elseif room == hill_path then
    notice(bombur, "-- Itt gombát sütnek, amott szalonnát -- {mond:def} {actor}. -- De a mákos illat legfölülről jön.")
  elseif room == green_dragon then
    notice(gloin, "-- Tizennégy póni, napi három garas -- {mond:def} {actor}. -- És még el sem indultunk.")
  elseif room == parlour then
    tip_off(
      gloin,
      "-- Ez a tűz tegnap este tízkor aludt ki -- {mond:def} {actor}. -- Jó kis szén maradt utána, írni lehetne vele."
    )
  elseif room == study then
    notice(ori, "-- Valaki ceruzával folytatta a térképet a szélén túl -- {mond:def} {actor}. -- Aztán kiradírozta.")
  elseif room == bedroom then
    tip_off(
      dori,
      "-- Ebben a komódban vasalt holmi van, érzem a keményítőt -- {mond:def} {actor}. -- Bezzeg az úton nem lesz."
    )
  elseif room == dining_room then
    tip_off(
      bofur,
      guests_are_restless()
        and "-- Ismerem ezt a morgást -- {mond:def} {actor}. -- Ha nem kapnak enni vagy hallgatni valót, "
          .. "dobálózni fognak."
    )
  elseif room == kitchen then
    tip_off(
      nori,
      holder(sugar_tongs)
        and "-- Ezüst a nyitott ablakban -- {súg:def} {actor}. -- Egy ismerősöm szerint ez már ajándéknak számít."
    )
  elseif room == larder then
    tip_off(kili, holder(seed_cake) == top_shelf and "-- Ott fönt van valami fonott -- {mond:def} {actor}.")
    notice(bombur, "-- Innen ma reggel két kolbász hiányzik -- {mond:def} {actor}. -- Rendes házigazda.")
  elseif room == wine_cellar then
    notice(bifur, "-- Jó domb -- {dörmög:def} {actor}. -- Szereti, hogy laknak benne.")
    tip_off(
      dori,
      holder(ale_barrel) == wine_cellar
        and "-- Ötvenöt font, ha tele van -- {mond:def} {actor}. -- Persze senki sem kérdezte."
    )
  end
end
