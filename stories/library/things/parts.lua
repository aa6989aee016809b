-- Parts of things, and things that their bearer will not let go of.

---Make a part a thing of its own, which lies where its whole is.
---@param part Thing
function detach(part)
  local whole = holder(part)
  unset(part, "part")
  unset(part, "fixed")
  unset(part, "scenery")
  move(part, holder(whole) or location(current_actor()))
end

---What a thing is a part of, if anything.
---@param thing Handle
---@return Handle|nil
function whole_of(thing)
  return is(thing, "part") and holder(thing) or nil
end

---A thing's part, if it shows just one.
---@param whole Handle
---@return Thing|nil
function only_part(whole)
  local found = nil
  for item in contents(whole) do
    if is(item, "part") and not is(item, "hidden") then
      if found then return nil end
      found = item
    end
  end
  return found
end

---@param thing Handle
---@return Handle|nil # it, or something in it, if that is `kept`
function kept_within(thing)
  if is(thing, "kept") then return thing end
  for item in contents(thing) do
    local kept = kept_within(item)
    if kept then return kept end
  end
end

---Whether the actor may let a thing out of his keeping. If not, he is told why.
---@param actor Thing
---@param thing Handle
---@return boolean
function may_let_go(actor, thing)
  local kept = contains(actor, thing) and kept_within(thing)
  return not kept or refuse(reason_kept(kept) or M.kept, kept)
end
