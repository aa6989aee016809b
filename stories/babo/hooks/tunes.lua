-- Tunes on the PC speaker: the command `tune` turns notes into data, and the native `play_tune` plays that.

local PIT_HERTZ = 1193182
local SEMITONES = { c = -9, d = -7, e = -5, f = -4, g = -2, a = 0, b = 2 }
local ACCIDENTALS = { [""] = 0, ["#"] = 1, b = -1 }
local TICKS_A_BEAT = 4
local MAX_BEATS = 255 // TICKS_A_BEAT

---@param note string such as "f#4"; "-" is a rest
---@return integer? what the timer chip divides its frequency by; 0 for a rest
local function divisor_of(note)
  if note == "-" then return 0 end
  local letter, accidental, octave = note:match("^([a-g])([#b]?)([2-7])$")
  if not letter then return nil end
  local above_a4 = SEMITONES[letter] + ACCIDENTALS[accidental] + 12 * (octave - 4)
  return math.floor(PIT_HERTZ / (440 * 2 ^ (above_a4 / 12)) + 0.5)
end

command {
  name = "tune",
  doc = 'Notes for `play_tune`, such as "c4 e4 g4:2 - f#4": a letter, # or b, an octave, and :beats. "-" is a rest.',
  params = { { name = "notes", type = "string" } },
  run = function(notes)
    local bytes = {}
    for word in notes:gmatch("%S+") do
      local note, beats = word:match("^(.-):(%d+)$")
      local divisor, length = divisor_of(note or word), tonumber(beats or 1)
      if not divisor or length < 1 or length > MAX_BEATS then
        refuse(('%q is no note; write as "c4", "f#5:2" or "-:4", up to %d beats'):format(word, MAX_BEATS))
      end
      table.move({ length * TICKS_A_BEAT, divisor & 0xFF, divisor >> 8 }, 1, 3, #bytes + 1, bytes)
    end
    table.insert(bytes, 0)
    return add_data(bytes)
  end,
}

assembly("hooks/tunes.asm")

native {
  name = "play_tune",
  routine = "tune_play",
  doc = "Starts a tune made by `tune`, in place of any that is playing. The game goes on meanwhile.",
  params = { { name = "tune", type = "integer" } },
}

native {
  name = "allow_tunes",
  routine = "tunes_allow",
  doc = "Turns tunes on or off. That lasts until the program ends, and is no part of a save.",
  params = { { name = "on", type = "boolean" } },
}

native { name = "tunes_allowed", routine = "tunes_are_allowed", doc = "Whether tunes are on.", result = "boolean" }
