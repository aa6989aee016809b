-- Help, hints, the score and the end.

---The points so far.
score = 0

---A story that keeps a score sets this.
max_score = 0

---Add to the score, and say so.
---@param points integer
function award(points)
  score = score + points
  if awards_are_silent then return end
  set_role("score")
  note(M.scored, points)
end

---Tell every page a title, such as a chapter's.
---@param text string
---@param number? integer for a slot {#1}
function tell_title(text, number)
  set_role("title")
  tell_all(text, number)
end

---End the story, with the score if it keeps one.
function the_end()
  if max_score > 0 then
    set_role("score")
    tell_all(M.final_score, score, max_score)
  end
  tell_title(M.the_end)
  end_story()
end

verb("help", function() note(M.help) end)

verb("list_commands", function() note(M.commands) end)

---@param fact string
---@param text string
local function note_fact(fact, text)
  local value = story_fact(fact)
  if value then note(text, value) end
end

verb("about", function()
  note(story_fact("title"))
  note_fact("author", M.about_author)
  note_fact("version", M.about_version)
  note_fact("released", M.about_released)
  if story_fact("blurb") then note(story_fact("blurb")) end
  note(M.about_engine)
  show_title_picture()
end)

verb("map", function() note(M.no_map) end)

verb("hint", function() note(M.no_hint) end)

verb("show_score", function()
  set_role("score")
  note(max_score > 0 and M.score or M.no_score, score, max_score)
end)
