-- The list of commands, with this story's own.

verb("list_commands", function()
  note(M.commands)
  note("Továbbá: hang (be, ki), fejezet.")
end)
