-- What happens unasked under the Mountain's walls.

local function in_the_waste()
  happens("A szél felkap egy marék hamut, viszi egy darabon, aztán elejti.")
  happens("Varjak szállnak át fölöttetek, hang nélkül, mint akik hallgatóznak.")
  happens("A föld alig érezhetően megremeg. Valaki a másik oldalára fordult odabent.")
  happens("Kénszag jön a Hegy felől, langyosan.")
  says(balin, "-- Itt fenyves volt -- mondja Balin. -- Ott meg egy pad. Azon ültem aznap.")
  does(thorin, "Thorin a Hegyet nézi, és mozog a szája. A termek nevét sorolja.")
  does(gloin, "Glóin hamut morzsol az ujjai közt. -- Ekkora tüzet én se -- mondja halkan.")
  says(oin, "-- Egy szál fű sincs -- mondja Óin, és most nem kiabál.")
  says(kili, "-- Azt hittem, zöldebb -- mondja Kili. -- Anyánk úgy mesélte.")
  says(bofur, "-- Van erről a völgyről egy táncdal -- mondja Bofur. -- Majd máskor.")
  does(dori, "Dori leporolja a csuklyáját, körülnéz, és életében először feladja.")
  says(bombur, "-- Kétszersült -- mondja Bombur. -- Egyszer is sok volt megsütni.")
  says(dwalin, "-- Nincs fedezék -- mondja Dwalin. -- Menjünk.")
end

local function on_the_flank()
  happens("Kavics pattan le a falról, és sokáig számolja a párkányokat.")
  happens("A szél végigtapogatja a sziklát, mintha ő is ajtót keresne.")
  happens("Messze nyugaton megcsillan valami. Talán a folyó, talán csak a honvágy.")
  happens("Egy gyík kifekszik a kőre, az év utolsó melegére.")
  does(bifur, "Bifur a sziklának támasztja a homlokát. -- Megismert -- mondja.")
  says(nori, "-- Zár nélkül nem tudok dolgozni -- mondja Nori. -- Ez nem ajtó, ez sértés.")
  says(ori, "-- Ide új fejezetet kezdek -- mondja Ori. -- Csak tudnám, milyen hosszút.")
  says(fili, "-- Ez lesz egyszer az enyém? -- kérdi Fili, és most nem fogad rá.")
  says(thorin, "-- Százhetven évet vártam -- mondja Thorin. -- Ez az óra a leghosszabb.")
  says(balin, "-- Lassan a szélén -- szól Balin. -- Idáig mind eljöttünk.")
  says(dori, "-- Nem nézek le -- mondja Dori. -- Ori, te se nézz le. Ori!", ori)
  bilbo_feels("Nyugat felé nézel. Valahol arra van egy domb, és benne egy karosszék.")
end

---@param room Room
function secret_door_lines(room)
  local is_high = room == goat_stair or room == narrow_ledge or room == rock_bay or room == mossy_nook
  if is_high then on_the_flank() else in_the_waste() end
end
