---@type Voice
function elf_jailer_says(about)
  if about == jail_keys or about == dwarf_cell then
    return "-- Mit kérdezed? -- kérdi az őr. -- Az övemen van mind. Amíg ébren vagyok, ott is marad."
  end
  if about == dwarves_topic then
    return "-- Az egyik énekel, a másik a rácsot veri, a harmadik repetát kér -- mondja az őr a pincemesternek. -- "
      .. "Tölts."
  end
  if about == thorin then return "-- A vezérük? -- kérdi az őr. -- Legalul, a fal mögött. Egész nap kopog." end
  if about == strong_wine or about == wine_can then
    return "-- Szolgálatban csak vizezve -- mondja az őr a pincemesternek. -- Hacsak véletlenül nem."
  end
  if about == "tell" then return "-- Ne motyogj, nem értem -- morogja az őr. -- És mióta van ilyen vékony hangod?" end
end
