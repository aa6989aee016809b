-- What each hero notices in the desolation and on the Mountain's side.

---@param room Room
function mountain_notices(room)
  local is_lost, is_below = is(hidden_steps, "hidden"), holder(company_baggage) == west_camp
  if room == ash_landing then
    notice(oin, "-- Kénes a víz! -- {kiált:def} {actor}. -- Köszvényre jó, minden másra rossz.")
  elseif room == ash_field then
    notice(
      gloin, "-- A felső hamu sincs hatvanéves -- {mond:def} {actor}. -- Az alsó sokkal több. Vissza szokott járni."
    )
    tip_off(balin, is_lost and "-- Arról a bércről gyerekkoromban a Hegy minden ráncát láttam -- {mond:def} {actor}.")
  elseif room == smoking_gate then
    notice(bofur, "-- Háromnegyedben horkol -- {súg:def} {actor}. -- Amíg tartja az ütemet, nincs baj.")
  elseif room == dale_ruins then
    tip_off(
      dori, holder(well_pulley) == dale_well and "-- Az a kerék még forog -- {mond:def} {actor}. -- Kímélné a "
        .. "derekamat."
    )
    notice(thorin, "-- Abban a műhelyben törp dolgozott -- {mond:def} {actor}. -- Tőle kaptam az első lovamat.")
  elseif room == dale_toyshop then
    notice(ori, "-- Ez nem mesterjegy a falon -- {motyog:def} {actor}. -- Megszólítással kezdődik.")
  elseif room == ravenhill then
    notice(balin, "-- A varjak körbejárnak -- {mond:def} {actor}. -- Hamumező, völgy, föl a falra, aztán ide. Kémek.")
  elseif room == west_camp then
    notice(bifur, is_lost and "-- Itt faragtak valamit -- {dörmög:def} {actor}. -- Érzem. Túl közel állunk hozzá.")
    notice(bombur, is_below and "-- A málhát nem hagynám magára -- {mond:def} {actor}. -- Szalonna van benne.")
  elseif room == goat_stair then
    notice(dwalin, holder(rockfall) and "-- Ezt nem ütöm meg -- {mond:def} {actor}. -- Ránk jönne.")
  elseif room == narrow_ledge then
    notice(kili, is_below and "-- Félúton kiugrik a fal! -- {mond:def} {actor}. -- Ami ott jön föl, az beakad!")
  elseif room == rock_bay then
    notice(nori, "-- Ebben a falban zár van -- {súg:def} {actor}. -- Nem látom, de viszket tőle az ujjam.")
    tip_off(fili, is_below and "-- A sziklafog töve éles, mint a kés -- {mond:def} {actor}. -- Én nem lógnék rajta.")
  elseif room == mossy_nook then
    tip_off(bilbo, "-- Ennyi csiga! -- {mond:def} {actor}. -- Otthon a rigók tartják kordában őket.")
  end
end
