---@type Voice
function goblin_guards_says(about)
  if about == great_goblin then return "-- A legnagyobb! -- röhög egy kobold. -- Aki mást mondott, az már kisebb." end

  if about == "identity" then return "-- Mi vagyunk a vendéglátók -- vicsorog egy kobold." end
  if about == "desire" or about == food_topic then return "-- A kövéret -- röhög egy kobold." end
end
