---@type Voice
function elf_butler_says(about)
  if about == strong_wine or about == wine_can then
    return "-- A király óbora? -- kérdi a pincemester. -- Gyűszűvel mérjük. Egy kannától még az őr is ledőlne."
  end
  if about == empty_barrels or about == cellar_hatch or about == lake_town_topic then
    return "-- Az üreseket ledobjuk a patakba, és leúsznak Tóvárosba -- mondja a pincemester a kupájának. -- Senki sem "
      .. "néz beléjük."
  end
  if about == dwarves_topic or about == thorin then
    return "-- Tizenhárom vendég, és egyik sem iszik -- motyogja a pincemester. -- Nekem ez nem ügyfél."
  end
  if about == elvenking then return "-- Jó ura a pincének -- mondja a pincemester a kupájának. -- Sosem jön le." end
  if about == "tell" then
    return "-- Te szóltál? -- kérdi a pincemester. -- Nem? Akkor ez jobb évjárat, mint hittem."
  end
end
