-- What each hero notices in Mirkwood.

---@param room Room
function mirkwood_notices(room)
  if room == forest_tunnel then
    tip_off(gloin, "-- Fénye van, melege nincs -- {mond:def} {actor} a korhadékról. -- Az ilyenre egy bogár se néz rá.")
  elseif room == moth_hollow then
    notice(bofur, "-- Ezer szárny pihen fölöttünk -- {súg:def} {actor}. -- Hallom, ahogy várnak valamire.")
  elseif room == black_stream_bank then
    local is_far = is(black_boat, "distant")
    tip_off(fili, is_far and "-- Tizenkét lépés a csónak orráig, és szél sincs -- {mond:def} {actor}.")
    notice(oin, "-- Mákszaga van ennek a víznek! -- {kiált:def} {actor}. -- Egy cseppje is sok.")
    notice(dori, not is_far and "-- Ez a ladik négy törpöt bír el -- {mond:def} {actor}. -- Vagy egy bizonyosat.")
  elseif room == far_stream_bank then
    tip_off(bifur, "-- Zsíros agyag -- {dörmög:def} {actor}. -- Ami lapos, az siklik rajta.")
  elseif room == hungry_valley then
    tip_off(kili, "-- Annak a tölgynek süt a nap a tetejére! -- {mond:def} {actor}. -- Látjátok? Nem?")
  elseif room == butterfly_crown then
    notice(bilbo, "-- Ez konyhafüst -- {mond:def} {actor}. -- Valahol vacsorához terítenek.")
    notice(kili, "-- Völgyben állunk, azért nem látszik a vége! -- {kiált:def} {actor}.")
  elseif room == elf_feast then
    notice(thorin, "-- A koszorús ott a király -- {súg:def} {actor}. -- Minden fa mögött íjásza áll.")
  elseif room == web_thicket then
    notice(bilbo, "-- Tizenkét nyom -- {motyog:def} {actor}. -- Pedig tizenhárom terítéket szoktam számolni.")
  elseif room == dry_streambed then
    notice(
      bilbo, "-- Puha moha a kövek között -- {motyog:def} {actor}. -- Meghallani nem fognak. Meglátni annál inkább."
    )
  elseif room == spider_colony then
    tip_off(bilbo, "-- A szeder felé egy szál háló sincs -- {motyog:def} {actor}. -- Oda nem szívesen járnak.")
  elseif room == cocoon_branch then
    notice(
      fili,
      holder(sentry_spider) and "-- Az őr három helyre jár: gubók, ágvég, törzs -- {súg:def} {actor}. -- És egyetlen "
        .. "szálon lóg."
    )
    tip_off(gloin, holder(gloin) == room and "-- Száraz ez a háló, mint a kóc -- {morog:def} {actor}.")
  elseif room == bramble_patch then
    tip_off(bilbo, "-- Az a fatörzs kong, mint az üres éléskamra -- {motyog:def} {actor}.")
  elseif room == cold_fire_ring then
    notice(oin, "-- Ez nem halálos, csak zsibbaszt! -- {kiált:def} {actor}. -- És az ellenszere mindig a közelben nő.")
  end
end
