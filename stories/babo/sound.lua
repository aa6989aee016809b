-- The player's switch for the tunes.

---@param on boolean
local function set_sound(on)
  allow_tunes(on)
  note(on and "Mostantól szól a zene." or "Mostantól nem szól a zene.")
  play_tune(tune("c5 e5 g5"))
end

verb("sound_on", function() set_sound(true) end)

verb("sound_off", function() set_sound(false) end)

verb("sound_switch", function() set_sound(not tunes_allowed()) end)
