-- The black stream, and the sleeping Bombur.

---@param text string
---@return boolean
local function fetch_boat(text)
  if not is(black_boat, "distant") then return refuse("A csónak már itt van.") end
  unset(black_boat, "distant")
  tell(text)
  award(3)
  return true
end

before("use", black_stream_bank, function(_, thing)
  if thing == rope then return perform("throw_at", rope, black_boat) end
end)

before("throw_at", black_stream_bank, function(actor, thing)
  if thing ~= rope then return refuse("Kár volna érte: amit ez a víz elnyel, azt nem adja vissza.") end
  if actor ~= fili then return refuse("A kampó egy arasszal a karika mellett csobban a vízbe. Óvatosan kihúzzátok.") end
  return fetch_boat(
    "{actor} {megpörget} {rope:acc}. A kampó csendül a karikán, és a csónak engedelmesen átsiklik hozzátok."
  )
end)

before("climb", leaning_willow, function(actor)
  if actor ~= kili then
    return refuse("Egy rossz fogás, és száz év alvás. Az ág már az első lépésnél meginog alattad.")
  end
  return fetch_boat("{actor} {végigfut} az ágon, {leugrik} a túlparton, és a csónakban állva {visszatér}.")
end)

---@param actor Thing
---@return boolean
local function cross_stream(actor)
  if location(actor) ~= black_stream_bank then return refuse("Ahhoz előbb a partra kell menni.") end
  if is(black_boat, "distant") then
    return refuse("Ebbe a vízbe lépni sem szabad. A csónak pedig a túlparton van.")
  end
  if actor == bombur then
    set_leader(bombur, nil)
    tell("-- Én majd a végén, egyedül -- mondja Bombur, miután megnézte a csónakot.")
    return true
  end
  if leader(bombur) and black_boat.was_swamped then
    tell("-- Tudjátok, mit? -- sóhajt Bombur. -- Én majd a végén, egyedül.")
  elseif leader(bombur) then
    black_boat.was_swamped = true
    return refuse(
      "Bombur is beszáll, és a víz a peremig ér. Gyorsan kikászálódtok. Ahová ti mentek, oda ő is jön: ez most a baj."
    )
  end
  round_up(black_stream_bank, "Addig kiáltoztok a parton, amíg az ösvényen hagyottak is oda nem találnak.")
  assemble(far_stream_bank)
  move(black_boat, far_stream_bank)
  set(bombur, "asleep")
  tell_all(
    "Négyesével keltek át, Bombur a végén, egyedül. Már a parton áll, amikor szarvas ront ki a sásból. Bombur "
      .. "udvariasan hátralép. Mire kihúzzátok, mosolyog és horkol."
  )
  award(2)
  show_surroundings()
  return true
end

before("pull", black_boat, function()
  if is(black_boat, "distant") then
    return refuse("Tizenkét lépésre van, és nincs rajta semmi, aminél fogva húzni lehetne.")
  end
end)

before("fill", black_stream_bank, function() return perform("drink", black_water) end)

before("enter", black_stream_bank, cross_stream)

before("jump", black_stream_bank, cross_stream)

before("scout", black_stream_bank, function() return perform("examine", black_boat) end)

before("row", black_stream_bank, cross_stream)

before("go_to", black_stream_bank, function(actor, thing)
  if thing == black_boat or thing == black_water then return cross_stream(actor) end
end)

before("go", black_stream_bank, function(actor)
  if direction() == "east" then return cross_stream(actor) end
end)

before("swim", black_stream_bank, function() return refuse("Két tempó, és elaludnál. A harmadik már nem kellene.") end)

---@param text string
---@return boolean
local function carry_bombur(text)
  tell_all(text)
  award(2)
  assemble(hungry_valley)
  set(bombur, "asleep")
  move(black_boat, nil)
  move(foxfire, nil)
  move(honey_cakes, nil)
  move(water_skin, nil)
  tell_all(
    "A csónak elmarad, a korhadék kihuny. {if cakes_were_spoilt|A megfogyatkozott kalács már másnap elfogy|"
      .. "Négy nap múlva elfogy az utolsó morzsa}, aztán az utolsó korty is"
      .. "{if water_tastes_of_goat|, és most már a kecskeízét is visszasírjátok}."
  )
  show_surroundings()
  return true
end

---@return boolean
local function sled_bombur()
  return carry_bombur(
    "Bomburt a csónakba gurítjátok, és húzzátok az avaron, amíg a feneke el nem kopik. Mármint a csónaké."
  )
end

verb("haul", function(_, thing) return perform("take", thing) end)

before(far_stream_bank, function(actor, thing, target)
  if location(actor) ~= far_stream_bank then return end
  local deed = action()
  if deed == "go" and direction() == "east" or (deed == "pull" or deed == "enter") and thing == black_boat then
    return refuse("Bomburt nem hagyhatjátok itt. A maga lábán pedig nem jön.")
  end
  if thing ~= bombur then return end
  if target == black_boat then return sled_bombur() end
  if deed ~= "take" and deed ~= "rescue" and deed ~= "pull" and deed ~= "carry_to" then return end
  if actor ~= dori then return refuse("Az egyik lábát sikerül fölemelni. A többi marad.") end
  return carry_bombur("-- Tudtam -- mondja Dori, és a hátára veszi Bomburt. -- Már Zsáklakban tudtam.")
end)

---@return boolean|nil
local function sleeps_on()
  if chapter == 8 and is(bombur, "asleep") then
    return refuse("-- Még egy kis mártást -- motyogja Bombur, és alszik tovább.")
  end
end

before("wake", bombur, sleeps_on)

before("heal", bombur, sleeps_on)
