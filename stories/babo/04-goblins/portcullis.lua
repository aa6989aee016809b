-- The portcullis: one sits in the basket while another props it up.

local COUNTERWEIGHT = 80

---@return integer
local function basket_load()
  local load = 0
  for item in contents(weight_basket) do
    load = load + weight(item)
  end
  return load
end

function balance_portcullis()
  local is_heavy = basket_load() >= COUNTERWEIGHT
  if gate_is_wedged or is_heavy == is(portcullis, "open") then return end
  if is_heavy then set(portcullis, "open") else unset(portcullis, "open") end
  tell_in(
    winch_room,
    is_heavy and "A kosár nyögve lesüllyed, és odaát csikorogni kezd a rács." or "A kosár felszökken."
  )
  tell_in(
    portcullis_gate,
    is_heavy and "A rács csikorogva felemelkedik, és remegve megáll a vájat tetején." or "A rács dörögve lezuhan."
  )
end

after(winch_room, function(actor)
  balance_portcullis()
  if action() ~= "enter" or gate_is_wedged then return end
  if not is(portcullis, "open") then say("A kosár megrezzen, de ennyi súly még kevés.") end
  set_leader(actor, nil)
end)

---@param actor Thing
---@param prop Handle|nil
---@return boolean
local function prop_gate(actor, prop)
  if gate_is_wedged then return refuse("Tart az már.") end
  if not prop and contains(actor, pit_prop) then prop = pit_prop end
  if not prop then prop = can_reach(actor, iron_bar) and iron_bar or can_reach(actor, pit_prop) and pit_prop end
  if prop ~= iron_bar and prop ~= pit_prop then
    return refuse("Ami itt kéznél van, azt ez a rács elharapná, mint a répát.")
  end
  if not is(portcullis, "open") then
    return refuse("Előbb fel kellene emelni a rácsot. A lánca az északi kamrába fut.")
  end
  local porter = bearer(prop)
  if porter and porter ~= actor then return act(porter, "wedge", portcullis) end
  if not in_hand(actor, prop) then return false end
  gate_is_wedged = true
  tell("{actor} a rács alá {feszít} {1:acc}. Recseg, de tart.", prop)
  move(prop, nil)
  award(5)
  tell_all("-- Mindenki ide! -- kiáltja Gandalf. A kosár kiürül, az utóvéd is beér, a rács pedig fent marad.")
  assemble(portcullis_gate, true)
  move(gandalf, portcullis_gate)
  set_leader(gandalf, bilbo)
  show_surroundings()
  return true
end

verb("wedge", function() return refuse("Itt nincs mit kiékelni.") end)

local PROPPING = action_set("wedge", "put_by", "put_in", "use", "hold_fast", "push")

before(portcullis_gate, function(actor, thing, target, tool)
  if location(actor) ~= portcullis_gate then return end
  local deed = action()
  if PROPPING[deed] and target == portcullis then return prop_gate(actor, thing) end
  if PROPPING[deed] and (thing == iron_bar or thing == pit_prop) then return prop_gate(actor, thing) end
  if thing == portcullis and (deed == "wedge" or deed == "hold_fast" or deed == "tie") then
    return prop_gate(actor, tool)
  end
  if gate_is_wedged then return end
  if thing == portcullis and (deed == "open" or deed == "take" or deed == "pull") and not is(portcullis, "open") then
    return refuse("Kézzel meg sem moccan. A lánca az északi kamrába fut.")
  elseif deed == "go" and direction() == "east" and is(portcullis, "open") then
    return refuse("És aki a kosárban ül? Ha kiszáll, a rács lezuhan. Ő ideát maradna.")
  end
end)
