-- What each hero notices in the Elvenking's halls.

---@param room Room
function notice_in_palace(room)
  if room == elf_bridge then
    tip_off(bilbo, "{actor} gazdaszemmel {néz:def} a kordét: aki így rakja meg, az a ponyva alá sem néz be.")
  elseif room == elf_gate_hall then
    notice(bilbo, "A kövön két ösvényt koptattak a talpak: egy csizmásat és egy lisztes papucsosat. Aki házat "
      .. "vezetett, az látja, hogy itt minden óraműre jár.")
  elseif room == elf_kitchen then
    notice(bilbo, "A vágódeszkán tizenhárom karéj kenyér vár a tálcára. Pedig a nagy cellába csak tizenketten férnek.")
  elseif room == elf_treasury then
    notice(bilbo, "Az állványok alatt nincs por. Ahol naponta törölgetnek, ott mindennek észreveszik a hiányát.")
  elseif room == cell_corridor then
    local is_shut = is(dwarf_cell, "locked")
    tip_off(bofur, is_shut and "-- A fáklyás mindig ugyanazt a balladát dúdolja, és a felénél elakad -- {súg:def} "
      .. "{actor}. -- Megöli a kíváncsiság, mi a vége.")
    tip_off(bifur, is(thorin_cell_door, "hidden") and "-- Üreg van alattunk -- {dörmög:def} {actor}. -- Valaki jár "
      .. "benne. Négyet oda, négyet vissza.")
    notice(dwalin, not is_shut and holder(stair_prop) and "-- Egy lépcső. Egy dúc -- {morog:def} {actor}. -- Szúette.")
  elseif room == deepest_passage then
    tip_off(nori, is(thorin_cell_door, "locked") and "-- Ez nem a porkoláb zárja, ez a királyé -- {súg:def} {actor}. "
      .. "-- Három nyelv, egy rugó. Egy ismerősöm abroncsszöggel nyitott ilyet.")
  elseif room == thorin_cell then
    tip_off(thorin, "{actor} {felismer:def} a vésőnyomokat: törp munka. Aki így rak falat, az úgy rakja, hogy átvigye "
      .. "a kopogást.")
  elseif room == royal_cellar then
    notice(oin, "-- Ezt a szagot ismerem! -- {harsog:def} {actor}, suttogásnak szánva. -- Ettől délig alszanak.")
    notice(gloin, "-- Hordója nyolcvan arany -- {sziszeg:def} {actor}. -- És nekünk vizet adtak!")
  elseif room == barrel_store then
    notice(bombur, holder(bombur) == barrel_store and "-- Ezek az én derekamig sem érnek körbe -- {szuszog:def} "
      .. "{actor}. -- De valahol almát érzek, sokat.")
    notice(bifur, "-- A víz odalent megtorpan -- {dörmög:def} {actor}. -- Délen. Vason.")
  elseif room == winch_house then
    notice(dori, "-- Hat mázsa, és letört a kilincsműve -- {sóhajt:def} {actor}. -- Ezt más két percig bírja, ha "
      .. "bírja.")
  end
end
