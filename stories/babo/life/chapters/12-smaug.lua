-- What happens unasked inside the Mountain.

local function at_the_door()
  happens("Meleg levegő jön az alagútból, aztán visszaszívja valami.")
  happens("A kő halkan pattog, ahogy kihűl.")
  happens("Kén és régi pénz szaga szivárog a mélyből.")
  says(balin, "-- Halkan -- súgja Balin. -- Ez a járat úgy viszi a hangot, mint a kürt.")
  says(gloin, "-- Tizennegyedrész -- suttogja Glóin. -- Csak azt nem számoltam ki, hogy visszük haza.")
  says(nori, "-- Lemennék én -- súgja Nori. -- De nem veszem el egy kolléga kenyerét.")
  says(oin, "-- Égésre van kenőcsöm! -- közli Óin. -- Kisebbre! Hárman fogják be a száját.")
  says(bofur, "-- A sárkányra csak a ,,hátrány'' rímel -- súgja Bofur. -- Meg a ,,márvány'', de az síremlék.")
  says(thorin, "-- Hallom az aranyat -- mondja Thorin. Senki más nem hall semmit.")
  says(bombur, "-- Mint a sütő, ha kinyitják -- suttogja Bombur. -- Csak most mi vagyunk a tepsi.")
  says(ori, "-- Kihagytam egy üres lapot -- súgja Ori. -- Mindkét esetre jó.")
end

local function in_the_tunnel()
  happens("Korompehely válik le a mennyezetről, és az arcodra ül.")
  happens("A fal itt már langyos, mint egy alvó állat oldala.")
  happens("Odalent megcsúszik egy érme, és magával visz még néhányat.")
  bilbo_feels("A lábad megáll. Megvárod, amíg rábeszéled.")
  bilbo_feels("Olyan hangosan ver a szíved, hogy rászólnál.")
end

local function in_the_halls()
  happens("Valahol megindul egy kupac arany, és sokáig csörög, mire megnyugszik.")
  happens("Denevér rebben fel. A visszhang százat csinál belőle.")
  happens("Huzat jár a termekben, és hideg füstszagot hord egyikből a másikba.")
  happens("Víz csöpög egy pajzsra, egyenletesen, mint az óra.")
  says(balin, "-- Itt szaladgáltam -- mondja Balin. -- Rám is szóltak érte.")
  says(thorin, "-- Minden követ ismerek -- mondja Thorin. -- És mind az enyém.")
  says(gloin, "Glóin számolni kezd, elakad, és csak annyit mond: -- Sok.")
  says(bifur, "-- Tető -- mondja Bifur, és nagyot sóhajt. -- Rendes tető.")
  says(dori, "-- Százhetven éve nem söpörtek -- mondja Dori. -- És tudom, ki fog.")
  says(dwalin, "-- Visszajöhet -- mondja Dwalin. -- Figyeljetek.")
end

---@param room Room
function smaug_lines(room)
  if room == open_threshold or room == tunnel_mouth then return at_the_door() end
  if room == mountain_tunnel or room == red_nook then in_the_tunnel() else in_the_halls() end
end
