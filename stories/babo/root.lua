-- A babó's build hooks. This runs in full Lua before the scripts are compiled.

require("tilemap")
require("pictures")
require("places")
require("tunes")

-- Comments are matched too, so that a quote in one opens no string.
local COMMENT_OR_STRING = [==[--\[\[[^]*?\]\]|--.*|\[\[[^]*?\]\]|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*']==]

---Hungarian typography from a plain keyboard: ... is an ellipsis, -- a dash, and ,,this'' is in quotation marks.
---@param token string
---@return string? typeset nil to leave it as it is
local function typeset(token)
  if token:find("^%-%-") or not token:find("([.,'-])%1") then return nil end
  return token:replace([[\.\.\.]], "…"):replace("--", "–"):replace(",,", "„"):replace("(?<=.)''", "”")
end

preprocess(function(source)
  return source:replace(COMMENT_OR_STRING, typeset)
end)

-- `curtain()`, alone on a line, ends a scene there when it is only being recalled. The brackets may be left out, but
-- without them a linter cannot read the file.
preprocess(function(source)
  return source:replace([[^([ \t]*)curtain(?:\(\))?(?=[ \t]*(--.*)?$)]], "$1if recalling() then return end")
end)
