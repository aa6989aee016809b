-- What happens unasked in the siege and the battle.

local function behind_the_wall()
  happens("A völgyből fejszecsapások hallatszanak. Odalent télire rendezkednek be.")
  happens("Holló károg a kapu fölött, és egy másik továbbadja.")
  happens("A szél sült hús szagát hozza a táborból. Senki sem teszi szóvá.")
  happens("A kövek közt befúj az első hó.")
  says(thorin, "-- Enyém -- mondja Thorin. Nem kérdezte senki.")
  does(thorin, "Thorin sorra megnézi mindenkinek a kezét. A zsebeknél tovább időzik.")
  says(balin, "-- A nagyapja is így kezdte -- mondja Balin nagyon halkan.")
  says(bombur, "-- Ennyi arany -- mondja Bombur --, és egy tojást nem lehet venni rajta.")
  says(bofur, "-- Odalent énekelnek -- mondja Bofur. -- Tudom a második szólamát.")
  says(fili, "-- Ő a király -- mondja Fili. -- Tudom -- feleli Kili. -- Csak régen a nagybátyánk is volt.", kili)
  says(gloin, "-- Megettük a kenyerüket -- morogja Glóin. -- Az tartozás. Akárhogy számolom.")
  does(ori, "Ori kihúz egy mondatot a krónikából. Aztán visszaírja, kisebb betűkkel.")
  if bearer(arkenstone) == bilbo then bilbo_feels("Az Arkenkő nyomja az oldaladat. Mintha mindenki hallaná.") end
end

local function in_the_valley()
  happens("Jég roppan a folyó szélén.")
  happens("Egy gyerek köhög valamelyik sátorban, és valaki csitítja.")
  happens("Őrök kiáltanak egymásnak a tüzek közt, két nyelven.")
  happens("Észak felől madarak jönnek, sokan, éjszaka. Valami felverte őket.")
  bilbo_feels("Visszanézel a Hegyre. Ott alszanak a barátaid, és te itt vagy.")
end

local function in_the_battle()
  happens("Kürt szól a balszárnyon, és a közepén elakad.")
  happens("Nyílzápor zúg át fölöttetek. Nem látni, kié.")
  happens("A denevérek lejjebb ereszkednek.")
  happens("Valaki egy nevet kiált, újra meg újra.")
  happens("A sor meghajlik, hátrál két lépést, és megáll.")
  happens("Kő zúdul le a hegyoldalon. Már odafent is vannak.")
  happens("Egy gazdátlan pajzs gurul le a lejtőn.")
  calls(balin, "-- Maradjatok egymás mellett! -- kiáltja Balin.")
  calls(dori, "-- Ori, mögém! -- kiáltja Dori. Ori most nem vitatkozik.", ori)
  calls(oin, "Óin csíkokra tépi a köpenyét. Tudja, mennyi fog kelleni.")
  calls(bofur, "Bofur nem énekel. Az ütemet számolja, hogy a többiek együtt lépjenek.")
end

---@param room Room
function siege_lines(room)
  if battle_is_joined() then return in_the_battle() end
  if room == gate_hall or room == thorin_treasury or room == gate_rampart then
    behind_the_wall() else in_the_valley()
  end
end
