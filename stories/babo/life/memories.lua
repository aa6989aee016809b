-- What the company notices, and brings up later. Each memory is a property of Bilbó, or of the dwarf who holds it.

local function vanishing_lines()
  says(gandalf, "Gandalf nem szól semmit. Pontosan oda néz, ahol a babó áll, és tovább, mint illenék.")
  if ring_is_known() then
    says(balin, "-- Tudom, hogy itt vagy, fiam -- mondja Balin kissé rossz irányba. -- De megszokni nem fogom.")
    says(nori, "-- Egy ismerősöm a fél karját odaadná ezért -- sóhajt Nori. -- Másét.")
    says(dori, "-- Már megint! -- mondja Dori. -- Aztán ha rálépek, én leszek a hibás.")
    says(bofur, "-- Így is jól áll -- mondja Bofur a levegőnek.")
  else
    says(balin, "-- Az előbb még tizennégyen voltunk -- mondja Balin, és újrakezdi a számolást.")
    says(dori, "-- Hová lett a babó? -- kapja fel a fejét Dori. -- Most nem én voltam!")
    says(gloin, "-- Eltűnt! -- hördül fel Glóin. -- Az előleggel együtt!")
    says(nori, "-- Ezt hogy csinálta? -- súgja Nori, és most először látszik rajta tisztelet.")
  end
end

local function reappearing_lines()
  says(balin, "-- Megvagy, fiam -- mondja Balin. -- Máskor köhints előtte.")
  says(dwalin, "Dwalin ökle félúton megáll. -- Ne csináld.")
  says(oin, "-- A szemem is kezdi! -- kiabálja Óin. -- Eddig csak a fülem volt!")
  says(ori, "-- Azt írjam, hogy előjött, vagy hogy előtűnt? -- kérdi Ori.")
end

---@param lines fun()
---@return boolean
local function remark_on_ring(lines)
  return has_light(bilbo) and not is_hushed(location(bilbo)) and pick_line(lines, bilbo)
end

after("wear", the_ring, function(actor)
  if actor == bilbo and remark_on_ring(vanishing_lines) and not ring_is_known() then bilbo.was_seen_vanishing = true end
end)

after("take_off", the_ring, function(actor)
  if actor == bilbo then remark_on_ring(reappearing_lines) end
end)

after("give", function(actor, thing, receiver)
  if actor ~= bilbo or not receiver or not is_hero(receiver) then return end
  if thing == the_ring then
    bilbo.lent_ring_to = receiver
  elseif not ESSENTIAL[thing] then
    bilbo.gift, bilbo.gave_to = thing, receiver
  end
end)

---@param thing Thing
---@return boolean
function is_with_company(thing)
  local owner = bearer(thing)
  return owner ~= nil and is_hero(owner)
end

---Whether he stands by himself somewhere else, with no page and nothing to do.
---@param hero Thing
---@param room Room
---@return boolean
local function is_forgotten(hero, room)
  local there = holder(hero)
  if not there or there == room or not is_room(there) or is_watched(hero) or goal(hero) then return false end
  return heroes_in(there) == 1 and hero ~= bilbo
end

---Who and what is not where it should be.
---@param room Room
function missing_lines(room)
  for hero in heroes() do
    if is_forgotten(hero, room) then
      hero.is_missed = true
      says_of(balin, "Balin végigszámol a csuklyákon. -- {1:name} nincs velünk. Remélem, valaki tudja, miért.", hero)
      says_of(bofur, "-- {1:name} vajon mit csinál most egyedül? -- tűnődik Bofur. -- Szólamnak kevés.", hero)
    end
  end
  for thing in pairs(ESSENTIAL) do
    local place = holder(thing)
    if place and is_room(place) and thing ~= the_ring and thing ~= arkenstone and not thing.tied_to then
      if place == room and chapter > 1 then
        says(dori, "-- {1} meg csak hever a földön -- mondja Dori. -- Persze. Aztán majd keressük.", thing)
      elseif chapter > 2 and chapter < 10 then
        says(nori, "-- {1} nincs egyikünknél sem -- jegyzi meg Nori. -- Az ilyet én számon tartom.", thing)
      end
    end
  end
end

local function barrel_lines()
  if bearer(ale_barrel) ~= dori or chapter == 1 then return end
  says(dori, "-- Más zsebkendőt hoz az útra -- mondja Dori, és átveszi a hordót a másik vállára.")
  says(gloin, "-- Az a hordó minden mérfölddel drágább -- mondja Glóin. -- Mire odaérünk, nem merjük meginni.")
  if chapter >= 5 then
    says(bofur, "-- Dori áthozott egy söröshordót a Ködhegységen -- mondja Bofur. -- Ez külön versszak.")
    says(gandalf, "-- A babót elejtetted, a hordót nem -- mondja Gandalf. Dori nem néz rá.", dori)
  end
end

local function ring_lines()
  local borrower = bilbo.lent_ring_to
  if borrower then
    does(borrower, "{2} a tenyerét dörzsöli. -- Hideg volt az a gyűrű. Mégis folyton eszembe jut.")
  end
  if bilbo.was_seen_vanishing and not ring_is_known() then
    says_to_bilbo(nori, "-- Az az eltűnés, Bilbó -- súgja Nori. -- Nem kérdezem. Csak ha tanítványt keresnél.")
    says_to_bilbo(gandalf, "-- Sokat jár a kezed a zsebedben, Bilbó -- mondja Gandalf. -- Fázol?")
  elseif ring_is_known() then
    says_to_bilbo(balin, "-- Szóval így jutottál ki a koboldoktól, fiam -- mondja Balin. -- Attól még te jutottál ki.")
    says_to_bilbo(gloin, "-- Az a gyűrű, Bilbó, útközben szerzett vagyon -- mondja Glóin. -- Na jó. Nem írom be.")
  end
end

---What they have been through, and have not forgotten.
function memory_lines()
  local friend, straggler = bilbo.gave_to, bilbo.left_behind
  if friend and bearer(bilbo.gift) == friend then
    does(friend, "{2} megnézi, megvan-e még {1}. -- A babótól kaptam -- mondja, és gondosan elteszi.", bilbo.gift)
  end
  if straggler then
    says(straggler, "-- Engem egyszer már ott felejtettetek -- mondja {2}. -- Nem panasz. Csak közelebb állok.")
  end
  barrel_lines()
  ring_lines()
  if (chapter == 6 or chapter == 7) and scene_played("bilbo_falls") then
    says_to_bilbo(dori, "-- Fáj még a fejed, Bilbó? -- kérdi Dori. -- Nem azért kérdem. Nem az én hibám volt.")
    says_to_bilbo(oin, "-- Aki akkorát esett, mint te, Bilbó, az hány ujjamat látja? -- kiabálja Óin.")
  end
  if chapter >= 10 and not is_with_company(orcrist) then
    does(thorin, "Thorin keze a kardja markolatát keresi, és nem találja. -- Orkrist egy tünde polcán porosodik.")
    says(dwalin, "-- Jó kard volt -- mondja Dwalin. -- Ott maradt.")
  end
  if (chapter == 3 or chapter == 4) and scene_played("troll_dawn") then
    says(dori, "-- Még mindig trollszaga van a csuklyámnak -- mondja Dori. -- Háromszor mostam ki.")
  end
  if chapter >= 11 and scene_played("barrel_ride") then
    says(bombur, "-- Almát többet nem -- mondja Bombur csak úgy maga elé. -- Sütve sem. Na jó, sütve talán.")
  end
end
