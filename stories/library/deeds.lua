-- For `before` rules: groups of actions that a rule often treats alike, and a way to answer in place of the verb.

---Ask with `DEEDS.talking[action()]`; `action_set` joins groups and single actions. Stories rely on what each group
---holds, so a new action goes into none of these.
DEEDS = {
  talking = { talk = true, ask = true, greet = true },
  noisy = { shout = true, sing = true },
  sensing = { examine = true, listen = true, smell = true },
  searching = { search = true, look_under = true },
  walking = { go = true, go_to = true, go_back = true },
  taking = { take = true, pick_up = true },
  putting = { put_in = true, put_on = true, put_by = true },
  letting_go = { drop = true, give = true, put_by = true, throw_at = true },
  parting = { drop = true, give = true, put_in = true, put_on = true, put_by = true, throw_at = true },
  consuming = { eat = true, drink = true },
  opening = { open = true, close = true, lock = true },
  shoving = { push = true, pull = true },
  breaking = { smash = true, attack = true },
}

---As `say`, and gives true: `return handled(…)` ends a `before` rule with the action done, where `refuse` fails it.
---@param text string
---@param first? integer|string|Handle
---@param second? integer|string|Handle
---@return boolean
function handled(text, first, second)
  say(text, first, second)
  return true
end
