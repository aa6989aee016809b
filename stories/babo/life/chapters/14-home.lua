-- What happens unasked on the way home.

local function on_the_road()
  happens("Kökényszirom hull az útra. Senki sem üldöz, meg lehet nézni.")
  happens("Kakukk szól. Hosszú életet ígér, és most el is lehet hinni.")
  happens("A szél nyugatról fúj, és frissen szántott föld szaga van.")
  happens("Egy szekér zörög valahol. Csak egy szekér.")
  happens("Fecske húz el az út fölött, sárral a csőrében.")
  does(balin, "Balin hátrafordul, hogy megszámolja a többieket. Aztán úgy tesz, mintha a tájat nézné.")
  says(balin, "-- Kili erre a fára biztosan felmászott volna -- mondja Balin.")
  says(balin, "-- Bombur küldött útravalót -- mondja Balin. -- A felét meg is hagyta.")
  says_to_bilbo(gandalf, "-- Másképp lépsz, mint tavaly, Bilbó -- mondja Gandalf. -- Nem nézed, hová.")
  says_to_bilbo(gandalf, "-- Ami a zsebedben van, Bilbó, azt ne szokd meg nagyon -- mondja Gandalf.")
  does(gandalf, "Gandalf dúdol. Amikor észreveszi, köhögésnek álcázza.")
  bilbo_feels("Eszedbe jut valami, amit el kell mesélned Thorinnak. Aztán a többi is eszedbe jut.")
  bilbo_feels("A lábad magától szaporázza. Megismerte az utat.")
end

local function at_the_house()
  happens("Két rokon cipel el egy szekrényt, két különböző irányba.")
  happens("Valaki a tömegben azt meséli, hogy Bilbót megette egy béka.")
  happens("Egy gyerek ugrál a dunyhán. A dunyha a kilences tétel.")
  happens("Odébb összevesznek a sodrófán, és az egyik félnél ott a sodrófa.")
  says(balin, "-- A sárkány legalább egyben tartotta, amit elvett -- mondja Balin.")
  says(gandalf, "-- Koboldokkal könnyebb volt -- jegyzi meg Gandalf.")
  bilbo_feels("A babot senki sem locsolta. Ez fáj a legjobban.")
end

local function at_the_fireside()
  happens("Egy hasáb megroskad a tűzben.")
  happens("Odakint eső kezd kopogni. Jó, hogy odakint.")
  does(balin, "Balin a tűz felé nyújtja a lábát, és most az egyszer nem számol meg senkit.")
  does(gandalf, "Gandalf a kézirat felé sandít. -- Remélem, engem jól írtál meg.")
  says(balin, "-- Ori üdvözöl -- mondja Balin. -- A harmadik kötetnél tart. Még el sem indultunk benne.")
end

---@param room Room
function homeward_lines(room)
  if room == last_fireside then return at_the_fireside() end
  if room == auction_garden or room == bare_hall then at_the_house() else on_the_road() end
end
