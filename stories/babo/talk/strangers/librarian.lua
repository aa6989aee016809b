---@type Voice
function elf_librarian_says(about)
  if about == elrond then
    return "-- Háromszáz éve nem hozott vissza egy kötetet -- ásít a könyvtáros. -- Nem merek szólni."
  end
  if about == gondolin_topic then return "-- Negyedik polc, a szomorúak között -- mondja a könyvtáros." end
  if about == mountain_topic or about == smaug_topic or about == dwarves_topic then
    return "-- Törp ügyek: pince, jobbra -- ásít a könyvtáros. -- Nem kölcsönözhető."
  end

  if about == "identity" then
    return "-- A könyvtáros -- mondja a könyvtáros. -- Mindent olvastam, ezért most már alhatok."
  end
  if about == "wellbeing" or about == "doing" then
    return "-- Csak a szememet pihentettem -- ásít a könyvtáros. -- Tavasz van még?"
  end
  if about == "thanks" then return "-- Pszt. Szívesen -- mondja a könyvtáros." end
  if about == "farewell" then return "-- Az ajtót halkan -- ásít a könyvtáros." end
end
