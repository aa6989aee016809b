---@type Voice
function lone_spider_says(about)
  if about == dwarves_topic or about == thorin then
    return "-- A szakállasok? -- kérdi a pók. -- Keleten lógnak, a nővéreimnél. Érnek."
  end
  if about == food_topic or about == bilbo then return "-- Kicsi, de nem kell osztozni rajta -- nyikorogja a pók." end
  if about == sting or about == weapons_topic then
    return "-- Mi az a fényes? -- kérdi a pók. -- Tedd le, elvágod a munkámat."
  end

  if about == "identity" then return "-- Aki betakar -- nyikorogja a pók." end
  if about == "desire" or about == "doing" then return "-- Csomagolok -- sziszegi a pók." end
  if about == "abuse" then return "-- Vén?! Ki a vén?! -- nyikorogja a pók." end
  if about == "tell" or about == "question" then return "-- A vacsora ne kérdezzen -- sziszegi a pók." end
end
