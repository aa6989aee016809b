-- Work that is done on an order, out of the commander's sight.

---As `tell`, and whoever gave the order learns of it too, wherever he is.
---@param text string
function tell_and_report(text)
  tell(text)
  local asker = commander()
  if asker and location(asker) ~= location(current_actor()) then tell_to(asker, text) end
end
