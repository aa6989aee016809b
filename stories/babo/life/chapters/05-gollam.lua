-- What happens unasked under the mountain, and among those who wait outside.

local function alone_in_the_dark()
  happens("Egy csepp lehull valahol. A következőre sokat kell várni.")
  happens("Valami apró átszalad a lábfejeden, és ő ijed meg jobban.")
  happens("Hideg lehelet jön a kövek közül, halszagú.")
  happens("A hegy megroppan a saját súlya alatt, aztán tűri tovább.")
  happens("Nagyon messze dobolnak. Vagy a füledben.")
  happens("Szárny suhan el a fejed fölött, toll nélküli.")
  happens("Kavics gurul valahol. Nem te rúgtad meg.")
  happens("Olyan csend lesz, hogy hallod a saját pislogásodat.")
  bilbo_feels("Megtapogatod a púpot a fejeden. Már tojásnyi, és ettől megéhezel.")
  bilbo_feels("Kiáltanál Dorinak, de eszedbe jut, ki más hallaná még meg.")
  bilbo_feels("Megpróbálod kiszámolni, milyen nap van. Kedd jön ki, de nem bízol benne.")
end

local function out_on_the_slope()
  happens("Mormota füttyent a sziklák közt. Mindenki odakapja a fejét.")
  happens("Az árnyékok megnyúltak egy arasszal. Sötétedés után kijönnek a koboldok.")
  happens("Egy szajkó végigkiabálja a hegyoldalt, hogy törpök vannak itt.")
  happens("Kő gördül le a lejtőn. Nem jön utána senki.")
  if location(bilbo) == location(balin) then return end
  says(dori, "-- A hátamon volt -- mondja Dori, senkinek. -- Aztán nem volt. Olyan könnyű, észre se venni.")
  says(balin, "-- Tizenhárom -- mondja Balin. -- Akárhányszor számolom.")
  says(gloin, "-- Eggyel kevesebb felé kell osztani -- mondja Glóin. Aztán: -- A fene egye meg.")
  does(bofur, "Bofur dúdolni kezd, de két hang után abbahagyja.")
  does(ori, "Ori leírja: ,,Zsákos úr itt'', és nem tudja, milyen igével folytassa.")
  says(gandalf, "-- Én hoztam el otthonról -- mondja Gandalf. -- Nélküle innen nem megy tovább senki.")
  says(bombur, "-- Félretettem volna neki a vacsorából -- mondja Bombur. -- Ha volna vacsora.")
  says(kili, "-- Visszamegyek érte! -- mondja Kili. -- Merre van a vissza?")
  does(bifur, "Bifur a sziklára szorítja a fülét. -- Mély -- mondja. -- De valami jár benne.")
  says(nori, "-- Aki ilyen halkan jár, azt nem kapják el -- mondja Nori. -- Szakmai vélemény.")
  says(dwalin, "-- Várunk -- mondja Dwalin.")
end

---@param room Room
function gollam_lines(room)
  if room == eastern_slope or room == larch_spring or room == back_gate_outside then return out_on_the_slope() end
  if room ~= goblin_guardroom then alone_in_the_dark() end
end
