-- What Elrond and his library know of the swords and the map.

---@saved 03-rivendell/rules.lua:is_book_read
local is_book_read = false

---@param thing Handle|nil
---@param target Handle|nil
---@return boolean|nil
local function consult(_, thing, target)
  local deed, subject = action(), thing == elrond and target or thing
  if deed == "attack" then return refuse("Vendégségbe jöttetek.") end
  if deed == "talk" or deed == "greet" or deed == "ask" and answer_of(elrond, subject) == answer_of(elrond) then
    if swords_are_named and scene_played("moon_letters") then
      return handled("-- Amit tudtam, elmondtam. Jó utat! -- búcsúzik Elrond.")
    end
  end
  if deed ~= "show" and deed ~= "give" and deed ~= "ask" then return end
  if subject == sting or subject == orcrist or subject == runes_topic then
    tell(
      "Elrond sorra a tűz felé fordítja a pengéket. -- Gondolinban kovácsolták őket, amikor még állt. Thoriné Orkrist, "
        .. "Gandalfé Glamdring: a koboldok ma is ezekkel ijesztgetik a kölykeiket. A tőrnek nincs neve. Majd kiérdemel "
        .. "egyet. Ha kéken dereng, kobold jár a közelben."
    )
    if not swords_are_named then award(3) end
    swords_are_named = true
    return true
  elseif subject == thror_map and not scene_played("moon_letters") then
    tell(
      "Elrond végighúzza az ujját az üres margón. -- Holdbetűk. Csak olyan hold fényében látszanak, amilyen ma éjjel "
        .. "jár, és csak a terasz kőasztalán. Oda viszont nyáron nem süt le. A régiek tudták a módját: "
        .. "nézzetek szét a könyvtárban."
    )
    return true
  end
end

before(elrond, consult)

on_order(elrond, function(_, thing)
  if action() ~= "read" or not thing then return end
  act(commander(), "ask", elrond, thing)
  return false
end)

---@param text string
---@return boolean
local function read_book(text)
  tell(text)
  tell(
    "„Ha a hold nem száll le az asztalhoz, vidd fel a toronyba a hétcsillagos tükröt, és tartsd a fénybe. "
      .. "Társad ezalatt odalent olvasson.” Utóirat: „A tükröt elkérte a konyha.”"
  )
  if not is_book_read then award(3) end
  is_book_read = true
  return true
end

before("read", moon_book, function(actor)
  if actor == ori then return read_book("{actor} az ujjával {követ:def} a sorokat:") end
  return refuse("Ősrégi rúnák, tele rövidítéssel. Ezt tanulni kellett valahol.")
end)

---@return boolean|nil
local function ask_librarian()
  if is(elf_librarian, "asleep") then return end
  return read_book("-- A holdról? Kívülről tudom -- ásít a könyvtáros, és elmondja:")
end

before("talk", elf_librarian, ask_librarian)

before("ask", elf_librarian, ask_librarian)

on_order(elf_librarian, function()
  if action() == "read" and ask_librarian() then return false end
end)

after("wake", elf_librarian, function()
  tell("-- Csak pihentettem a szemem -- mondja. -- Kerestek valamit? Kérdezzetek.")
end)
