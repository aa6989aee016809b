-- The shapes that the everyday verbs share: each makes its checks, and then tells the verb's own text.

---Whether it is no person. If it is one, the actor is told to keep his hands off.
---@param actor Thing
---@param thing Handle
---@return boolean
local function is_no_person(actor, thing)
  return not is_character(thing) or refuse(thing == actor and M.not_on_oneself or M.hands_off)
end

---@param actor Thing
---@param thing Handle
---@return boolean
function is_own_body(actor, thing)
  return thing == actor or thing == the_body or thing == the_hands
end

---Do something harmless to a thing or a person.
---@param actor Thing
---@param thing Handle
---@param text string
---@return boolean
function try_touching(actor, thing, text)
  if not touchable(actor, thing) then return false end
  tell(text)
  return true
end

---Do something that only a thing would put up with.
---@param actor Thing
---@param thing Handle
---@param text string
---@return boolean
function try_on(actor, thing, text)
  return is_no_person(actor, thing) and try_touching(actor, thing, text)
end

---The same, where the thing has to move.
---@param actor Thing
---@param thing Handle
---@param text string
---@return boolean
function try_moving(actor, thing, text)
  if not is_no_person(actor, thing) or not touchable(actor, thing) then return false end
  if is_room(thing) or is(thing, "fixed") then return refuse(M.does_not_move) end
  tell(text)
  return true
end

---Refuse what would spoil a thing, or do it no good.
---@param actor Thing
---@param thing Handle
---@param text string
---@return boolean
function decline(actor, thing, text)
  return is_no_person(actor, thing) and refuse(text)
end

---Do something that takes someone else's attention.
---@param actor Thing
---@param person Handle
---@param text string
---@return boolean
function address(actor, person, text)
  if person == actor then return refuse(M.not_on_oneself) end
  if not listening(person) then return false end
  tell(text)
  return true
end

---Show some courtesy, to someone or to nobody in particular. He answers as he would words of that kind.
---@param actor Thing
---@param person Handle|nil
---@param text string
---@param kind string
---@return boolean
function be_civil(actor, person, text, kind)
  if not person then
    tell(text)
    return true
  end
  if not address(actor, person, text) then return false end
  note_listener(person)
  local remark = remark_of(person, kind) or answer_of(person) or REPLY_BY_KIND[kind]
  if remark then tell(remark, person) end
  return true
end

---Whether there is something to drink in it, to be got at.
---@param vessel Handle
---@return boolean
function holds_drink(vessel)
  if not is(vessel, "container") or not is(vessel, "open") then return false end
  for item in contents(vessel) do
    if is(item, "drinkable") then return true end
  end
  return false
end
