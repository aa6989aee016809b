-- The contract is signed, and the company sets out.

---@param actor Thing
---@param pen Handle|nil
---@return boolean
local function writes_with(actor, pen)
  if pen ~= quill and pen ~= charcoal then return refuse("{1:ins} nem lehet írni.", pen) end
  return in_hand(actor, pen)
end

verb("sign", function(actor, thing, _, tool)
  if thing ~= contract then return refuse("{thing:sub} nem kell aláírás.") end
  if actor ~= bilbo then return refuse("A törpök neve már rajta van. Bilbóé hiányzik.") end
  if contract_is_signed then return refuse("Egyszer is elég volt.") end
  local pen = tool or can_reach(actor, quill) and quill or can_reach(actor, charcoal) and charcoal
  if not pen then return refuse("Nincs mivel. Pedig ebben a házban sokat leveleznek.") end
  if not writes_with(actor, pen) then return false end
  contract_is_signed = true
  tell("{actor} mély lélegzetet {vesz}, és {aláír} {thing:acc}.")
  award(3)
  for hero in heroes() do
    if hero ~= bilbo then set_leader(hero, bilbo) end
  end
  tell_all("-- Indulás a fogadóhoz! -- rendelkezik Thorin. -- Ki-ki szedje össze, ami nélkül nem tud élni.")
end)

---@param actor Thing
local function set_out_from_inn(actor)
  if actor ~= bilbo or not contract_is_signed or chapter ~= 1 then return end
  local keeper = bearer(handkerchief)
  if keeper and is_hero(keeper) then
    tell_to(bilbo, "Megtapogatod a zsebedet: a zsebkendő megvan. Így már jöhet a sárkány.")
    award(2)
  end
  begin_chapter(2)
end

on_enter(green_dragon, set_out_from_inn)
after("sign", green_dragon, set_out_from_inn)
