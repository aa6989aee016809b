-- Runs before a story's root.lua: gives it the story's files, and the build a way to call it that keeps error places.

---@class Host
---@field read fun(path: string): string
---@field shown fun(path: string): string
---@field find_module fun(name: string): string?
---@field add_preprocessor fun(rewrite: function?)
---@field add_command fun(declaration: table, run: function?)

---@param host Host
---@return function? run_file
return function(host)
  local refusal = {}

  ---Stops a command, blaming the script line that called it.
  ---@param reason string
  function refuse(reason)
    error(setmetatable({ reason = reason }, refusal))
  end

  ---@param path string
  ---@param mode? string
  ---@param environment? table
  function loadfile(path, mode, environment)
    return load(host.read(path), "@" .. host.shown(path), mode, environment or _G)
  end

  ---@param path string
  function dofile(path)
    local chunk, problem = loadfile(path)
    return (chunk or error(problem, 0))()
  end

  package.searchers = {
    function(name)
      local path = host.find_module(name)
      if not path then return "it is in neither the story's nor the library's hooks folder" end
      return function() return dofile(path) end
    end,
  }

  ---The innermost line of a file that is running, for an error that does not say.
  ---@return string
  local function where()
    for level = 3, math.maxinteger do
      local frame = debug.getinfo(level, "Sl")
      if not frame then break end
      if frame.source:sub(1, 1) == "@" then return frame.source:sub(2) .. ":" .. frame.currentline .. ": " end
    end
    return ""
  end

  ---@param problem any
  ---@return { error: string, at_caller: boolean? }
  local function explain(problem)
    if getmetatable(problem) == refusal then return { error = problem.reason, at_caller = true } end
    local message = tostring(problem):gsub("^%a*Error: ", "")
    return { error = message:find("^[^\n]-%.lua:%d+: ") and message or where() .. message }
  end

  ---Wraps a function for the build to call: it gives its value or its error in a table, and never throws.
  ---@param action any
  ---@return function?
  local function guarded(action)
    if type(action) ~= "function" then return nil end
    return function(...)
      local ok, result = xpcall(action, explain, ...)
      return ok and { value = result } or result
    end
  end

  ---@param rewrite fun(source: string, path: string): string
  function preprocess(rewrite)
    host.add_preprocessor(guarded(rewrite))
  end

  ---@param declaration table
  function command(declaration)
    host.add_command(declaration, guarded(declaration.run))
  end

  return guarded(dofile)
end
