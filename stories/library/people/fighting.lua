-- Blows. Only a character whom the story gives a `health` property can be hurt: a fist takes 1 of it, a weapon 2.

---What becomes of a character whose health is gone: he lies senseless until he is woken. A story may redefine it.
---@param character Thing
function defeat(character)
  local acting = current_actor()
  set_actor(character)
  tell(M.defeated)
  set(character, "asleep")
  stop_orders(character)
  if acting then set_actor(acting) end
end

---Take that much off his `health`, and defeat him at 0. One who has no such property cannot be hurt.
---@param character Thing
---@param damage integer
function harm(character, damage)
  local health = character.health
  if not health or health == 0 then return end
  character.health = math.max(health - damage, 0)
  if character.health == 0 then defeat(character) end
end

---Land a blow, told with a text of its own.
---@param actor Thing
---@param thing Handle
---@param tool Handle|nil
---@param text string
---@return boolean
function strike(actor, thing, tool, text)
  if not touchable(actor, thing) or not tool_in_hand(actor, tool) then return false end
  tell(text)
  if is_character(thing) then harm(thing, tool and is(tool, "weapon") and 2 or 1) end
  return true
end

verb("attack", function(actor, thing, _, tool)
  return strike(actor, thing, tool, tool and tool ~= the_hands and M.hit_with or M.hit)
end)

verb("shoot", function() return refuse(M.cannot_shoot) end)
