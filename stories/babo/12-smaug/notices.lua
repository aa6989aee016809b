-- What each hero notices under the Mountain.

---@param room Room
function notice_under_mountain(room)
  if room == open_threshold then
    tip_off(kili, "-- Ott fönt van egy perem! -- {hadar:def} {actor}. -- Onnan a Hegy másik oldalára is átlátni, nem?")
    notice(
      bifur, not stores_are_saved and "-- Az a szikla fáradt -- {dörmög:def} {actor}. -- Néhány rázás, és leül. Épp "
        .. "a zsákokra."
    )
  elseif room == tunnel_mouth then
    tip_off(
      bofur, not smaug_is_away() and "-- Ez az alagút egy nagy furulya -- {súg:def} {actor}. -- Amit itt fújnak "
        .. "bele, az a Hegy túlsó végén szól."
    )
    tip_off(ori, "-- A mesterjegy alatt van még egy sor -- {motyog:def} {actor}. -- „Kintről ékeld, bentről tartsd.”")
  elseif room == mountain_tunnel then
    notice(gloin, "-- Ez a korom friss -- {morog:def} {actor}. -- Idáig ér a lángja. Jó tudni, utólag.")
  elseif room == red_nook then
    tip_off(
      bilbo, not smaug_is_away() and "A karmolások mind a padló fölött futnak, egy magasságban. Aki ezt csinálta, "
        .. "közben sem emelte föl a hasát a földről."
    )
  elseif room == smaug_lair then
    tip_off(
      bilbo, is(smaug, "asleep") and "Úgy alszik, mint a macskád a kemencepadkán: a farka hegye él csak, és az sem "
        .. "marad sokáig egy helyben."
    )
    notice(
      nori, is(armoury_door, "locked") and "-- Azon a vasajtón karomnyom sincs -- {súg:def} {actor}. -- Ami mögötte "
        .. "van, az mind megvan."
    )
  elseif room == thror_armoury then
    notice(
      thorin, holder(mail_shirt) == room and "-- Az a kis ing többet ér, mint a terem többi része -- {mond:def} "
        .. "{actor}. -- Törpre sosem ment rá."
    )
  elseif room == great_stair then
    notice(
      balin, "-- Negyvenkét fok -- {mond:def} {actor} halkan. -- A műhelyben a kohóban tartották a kulcsokat, ott "
        .. "nem nyúlt hozzájuk gyerek."
    )
  elseif room == cold_forge then
    notice(
      gloin, is(room, "dark") and "-- Be van rakva! -- {súg:def} {actor}. -- Aznap reggel még bekészítették a szenet."
    )
  elseif room == thror_hall then
    tip_off(
      ori, "-- Írás fut a foglalat körül -- {motyog:def} {actor}. -- „Ha minden lámpa kialudt, engem akkor láss.”"
    )
  elseif room == river_source then
    notice(oin, "-- Égett kátrány! -- {harsog:def} {actor}, a huzatba szimatolva. -- Meg hal. Ez nem tábortűz.")
  end
end
