---@type Voice
function great_goblin_says(about)
  if about == goblins_topic or about == home_topic then
    return "-- Az én népem, az én hegyem! -- mordul a Nagy Kobold. -- A horkolásotokat három szinttel lejjebb is "
      .. "hallottuk!"
  end
  if about == dwarves_topic or about == thorin then
    return "-- Csupa szőr és csat! -- bömböli a Nagy Kobold. -- De ha van köztük király, az beszélhet."
  end
  if about == orcrist or about == weapons_topic or about == sting then
    return "-- Azt a vasat ne emlegesd! -- mordul a Nagy Kobold. -- Megette a nagyapámat!"
  end
  if about == gandalf then return "-- Miféle öreg? -- kérdi a Nagy Kobold. -- Nem volt ott semmiféle öreg!" end
  if about == elves_topic then return "-- Szappanszagot érzek! -- mordul a Nagy Kobold. -- Náluk jártatok!" end
  if about == food_topic then return "-- Lesz vacsora -- mondja a Nagy Kobold. -- Ti vagytok." end
  if about == bilbo then return "-- És ez mi? Köret? -- kérdi a Nagy Kobold." end

  if about == "identity" then
    return "-- Én kérdezek! -- bömböli a Nagy Kobold. -- Én vagyok a Nagy Kobold, nem látszik?"
  end
  if about == "desire" then return "-- Tudni, mit kerestek itt! -- mordul a Nagy Kobold. -- De csak a vezéretektől!" end
  if about == "abuse" then return "-- Ezt fölírni! -- bömböli a Nagy Kobold. -- Őt tesszük be elsőnek!" end
end
