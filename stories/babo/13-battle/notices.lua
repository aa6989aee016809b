-- What each hero notices at the siege and in the battle.

---@param room Room
local function notice_in_battle(room)
  if room == battle_plain then
    notice(
      balin, "-- Dob, kürt, denevér, aztán elölről -- {mond:def} {actor}. -- Gázló, szoros, torony. Bolg nem tud "
        .. "mást, csak ezt, de ezt sokáig."
    )
  elseif room == allied_camp then
    tip_off(
      oin, holder(wounded_archer) == room and "-- Annak a fiúnak csak a bal karja vérzik! -- {harsog:def} {actor}. "
        .. "-- Egy szoros kötés, és még ma íjat fog."
    )
    tip_off(
      nori, holder(sling) == room and "-- Valamelyik gyerek elhagyta a parittyáját -- {jegyez:def} meg {actor}. -- "
        .. "Verébre jó. Meg ami akkora."
    )
  elseif room == dale_ford then
    tip_off(
      dori, "-- Itt nem vágni kell, hanem nem elmozdulni -- {morog:def} {actor}. -- Két széles hát, vagy egy, ha van "
        .. "mi mögé állnia."
    )
  elseif room == narrow_gorge then
    tip_off(dwalin, "-- Egy fér el. Hosszú nyél kell -- {morog:def} {actor}.")
    tip_off(bifur, "-- Ér fut keresztben az út alatt -- {dörmög:def} {actor}. -- Megnyílna.")
    tip_off(gloin, "-- Perzselt a bundájuk! -- {kiált:def} {actor}. -- Ezek ott voltak a fenyőknél. Félik még a tüzet.")
  elseif room == beacon_tower then
    tip_off(bofur, "-- Ezek a denevérek énekelve látnak -- {mond:def} {actor}. -- Egy hamis hang, és falnak mennek.")
  end
end

---@param room Room
function notice_at_siege(room)
  if battle_is_joined() then
    if not scene_played("eagles_return") then notice_in_battle(room) end
  elseif room == gate_hall then
    tip_off(
      bifur, holder(cracked_pillar) and "-- Az a pillér dőlni akar -- {dörmög:def} {actor}. -- Már választott is "
        .. "irányt."
    )
    tip_off(
      fili, is_siege_night() and "-- Húsz lépés a kincstár ajtaja, és arasznyira van nyitva -- {súg:def} {actor}. -- "
        .. "Thorin meg minden csörrenésre elölről számol."
    )
  elseif room == gate_rampart then
    tip_off(balin, holder(roac) and "-- Az a fehér toll a szárnyán -- {mond:def} {actor}. -- Az apjának is ott volt.")
    notice(
      bombur, is_siege_night() and "-- Odaát halat főznek, só nélkül -- {szuszog:def} {actor}. -- Ezek nem hódítani "
        .. "jöttek. Ezek éhesek."
    )
  elseif room == thorin_treasury then
    tip_off(
      nori, holder(bright_coin) == room and "-- Egy darab kimaradt a számolásból -- {súg:def} {actor}. -- Nem én "
        .. "voltam. Az ilyet a madarak is szeretik."
    )
  elseif room == wall_foot then
    notice(bilbo, "A part iszapjában puha talpú csizma nyoma, egészen friss. Nem törpé.")
  end
end
