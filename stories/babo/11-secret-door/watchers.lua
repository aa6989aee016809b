-- What does not wait for the company: the crows of the Mountain on their round, and the sun.

crows_have_told = false
sun_was_missed = false

local CROW_ROUND = { rock_bay, ravenhill, ash_field, west_camp }
local AFTERNOON, CLOUD_RISES, CLOUD_COVERS = 10, 20, 30

local function crows_fly()
  if spy_crows.is_scattered then return end
  local room = walk_round(
    spy_crows,
    CROW_ROUND,
    "A varjak {cycle|továbbhúznak|szárnyra kapnak, "
      .. "és elindulnak|károgva elszállnak|odébbállnak|elvitorláznak} {1} felé.",
    "{cycle|Varjak ereszkednek le, és nézelődnek|Megjönnek a varjak|Árnyék suhan át a kövön: a varjak|Károgás, aztán "
      .. "csend: itt vannak a varjak|A varjak megint sorra vesznek mindent}."
  )
  if room ~= west_camp or holder(company_baggage) ~= west_camp then return end
  tell_in(room, "{first|A málhát méregetik, de amíg őrzi valaki, nem mernek rászállni.|}")
  if is_visited(west_camp) and not hero_in(west_camp) and not company_baggage.is_pecked then
    company_baggage.is_pecked = true
    tell_all("A nyugati völgyből diadalmas károgás hallatszik. A málhát nem őrizte senki, és a szalonnának vége.")
  end
end

---The crows see a load in the air if they are at either end of the rope.
function crows_see_hoist()
  local room = location(spy_crows)
  if room ~= west_camp and room ~= rock_bay then return end
  crows_have_told, spy_crows.is_scattered = true, true
  move(spy_crows, nil)
  tell_all(
    "A varjak végignézik, aztán egyenesen a főkapuhoz repülnek, és berikácsolnak rajta. A füst kihagy egy ütemet. "
      .. "Sokáig nem mer mozdulni senki."
  )
  press(smooth_wall, 4)
end

local SCARING = action_set("throw_at", "attack", "shoot", "dismiss", "send_away", "threaten")

before(spy_crows, function(actor)
  if not SCARING[action()] then return end
  if actor ~= fili then return refuse("Pontosan tudják, meddig ér a karod, és egy arasszal messzebb ülnek.") end
  spy_crows.is_scattered = true
  move(spy_crows, nil)
  tell("{actor} egy kaviccsal {kiüt:def} a vezérvarjú farktollát. Az egész csapat elhúz délnek, és vissza sem néz.")
  return true
end)

local function day_passes()
  local time = press(smooth_wall, 1)
  if time == AFTERNOON then
    tell_all("A nap átfordul a Hegy nyugati oldalára. Délután van.")
  elseif time == CLOUD_RISES then
    tell_all("Nyugaton felhőpad emelkedik az ég aljára, és a nap egyenesen felé tart.")
  elseif time >= CLOUD_COVERS and not sun_was_missed then
    sun_was_missed = true
    tell_all("A nap belemerül a felhőbe, és a Hegy elszürkül. -- Elkéstünk -- mondja Thorin. -- Egy év. Megint egy év.")
    if bearer(thror_key) == thorin and location(thorin) == rock_bay then
      move(thror_key, rock_bay)
      tell_all("A fűbe vágja az ezüstkulcsot, és hátat fordít a falnak.")
    end
    tell_all("-- A felhő alatt van még egy ujjnyi ég -- mondja Balin. -- Én nem hagynám félbe.")
  end
end

BEATS[11] = function()
  crows_fly()
  if holder(company_baggage) ~= rock_bay then return day_passes() end
  if hero_in(rock_bay) then let_sun_sink() end
end
