-- What is asked in the Elvenking's palace, on either side of the bars.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_in_the_palace(who, point)
  if is_at(elf_bridge) and speech_has("? jelszó-, súg-, mondanak, milyen szó-, suttog-") then
    return fact(who, "-- A vadászok egyetlen szót súgnak a kapunak. Láthatatlanul a könyökükig lehetne lopózni, és "
      .. "kihallgatni")
  end
  if is_at(elf_bridge) and speech_has("? bejut-, jutok be, -nyit-, nyílik, kordé-, bemenni, megyek be") then
    return fact(who, "-- A kapu jelszóra nyílik. A kordét viszont jelszó nélkül is beviszik, és a ponyva alá senki sem "
      .. "néz")
  end
  if stands_in_way(thorin_cell_door) and is(thorin_cell_door, "hidden")
    and speech_has("? thorin-; hol, hová, hova, merre, mi lett, mi van, találom") then
    return fact(who, "-- Külön vitték, valahová mélyebbre. A kukta tizenhárom karéj kenyeret hord, pedig a nagy "
      .. "cellában csak tizenketten vannak", thorin)
  end
  if (point == "where" or point == "others") and is(dwarf_cell, "locked") and who == bilbo
    and speech_has("? törp-, többiek, cella-, börtön-, rabok, foglyok") then
    return fact(who, "-- A börtönben: a kapucsarnokból csigalépcső visz le oda")
  end
  if is(dwarf_cell, "locked") and (point == "where" or point == "whose" or point == "how" or point == "who")
    and speech_has("? kulcs-") then
    return fact(who, "-- A kulcscsomó az őrnél van, aki a borospince fülkéjében iszik. Ébren nem adja oda")
  end
  if not is(elf_jailer, "asleep") and speech_has("? -altat-, részeg-, -itat-, berúg-, bor, bort, mák-") then
    return fact(who, "-- Az őr vizezett bort iszik, attól nem alszik el. A király óborától igen, vagy a konyhai máktól")
  end
  if is(dwarf_cell, "locked") and (point == "how" or point == "question" or point == "advice")
    and speech_has("? -szabadít-, -nyit-, segíthet-, kihoz-, -enged-") then
    return fact(who, "-- Előbb az őrt kell elaltatni, aztán jöhet a kulcsa. És Thorin nélkül nem megyünk "
      .. "sehová", thorin)
  end
  if speech_has("? hordó-; hová, hova, merre, mire, minek, miért, mi lesz, visz-") then
    return fact(who, "-- Az üres hordókat a csapóajtón át a patakba dobják, és a víz leviszi őket Tóvárosig")
  end
  if speech_has("? hordó-; -fér-, -fullad-, biztonság-, veszély-, süllyed-, levegő-") then
    return fact(who, "-- Szalmával béleltek, és úsznak. Mindenki belefér egybe, csak Bomburnak kell az almás", bombur)
  end
  if (point == "how" or point == "where" or point == "question") and location(bilbo) ~= elf_bridge
    and speech_has("? kijut-, jutunk ki, jutok ki, -szök-, kijárat-, kiút, -menekül-") then
    return fact(who, "-- A kapun nem, azt őrzik. De a pince alatt patak folyik, és ami abba esik, az kijut")
  end
  if speech_has("? csörlő-, rács-, kar, kart, csapóajtó-; mire, mit, hogy, hogyan, ki") then
    return fact(who, "-- A kar a csapóajtót nyitja, a csörlő a patak rácsát emeli. A csörlőt tartani kell, különben "
      .. "visszaszalad")
  end
  if point == "why" and speech_has("? -zár-, fogság-, fogtak, foglyok, rabok, börtön-, haragsz-") then
    return fact(who, "-- Mert nem mondjuk meg a királynak, mi járatban vagyunk. Ha megtudná, részt kérne a kincsből")
  end
  if speech_has("? bánnak, kaptok enni, adnak enni, bántottak, etetnek") then
    return fact(who, "-- Nem bántanak. Kenyér van, víz van, csak kijárat nincs")
  end
  if speech_has("? látnak, meglát-, észrevesz-, láthatatlan-, látsz engem, lebuk-") then
    return fact(who, "-- Gyűrűvel a betörőt nem látja senki. Azt viszont igen, ami magától mozog, úgyhogy tünde előtt "
      .. "semmihez sem szabad nyúlni")
  end
  if speech_has("? fáklyás-, őrjárat-, járőr-, őrök") then
    return fact(who, "-- A fáklyás körbejár: kapucsarnok, börtön, borospince, hordóraktár, és vissza. Egy jó ballada "
      .. "megállítaná")
  end
  if speech_has("? ünnep-, lakoma-, mulat-") then
    return fact(who, "-- Az őszi ünnepre készülnek. Aznap éjjel mindenki odafent lesz")
  end
  if point == "where" and speech_has("? konyha-, étel-, ennivaló-") then
    return fact(who, "-- A konyha a kapucsarnoktól keletre van")
  end
  if point == "where" and speech_has("? pince-, borospince-, őr, őrt, porkoláb-, hordó-") then
    return fact(who, "-- A borospince a börtönfolyosótól keletre van. Onnan északra az őr fülkéje, keletre a "
      .. "hordóraktár")
  end
  if point == "where" and speech_has("? király-, trón-") then
    return fact(who, "-- A trónteremben, a kapucsarnoktól északra")
  end
  if speech_has("? mióta, meddig; itt, vagyunk, vagytok, tart-") then
    return fact(who, "-- Hetek óta, és a király száz évig is ráér. Mi nem: közeleg Durin napja")
  end
  if is_at(elf_bridge) and speech_has("? vadász-, tünde-, ezek; kik, ki, honnan") then
    return fact(who, "-- A tündekirály vadászai. Ők fogták el a törpöket, és most hazatérnek")
  end
  if is_at(elf_bridge) and speech_has("? kordé-; mi van, mit, hová, hova") then
    return fact(who, "-- Alma van rajta, a palota konyhájára viszik. A ponyva alatt egy babó is elférne")
  end
  if point == "number" and speech_has("? őr, őrök-, tünde-, vannak") then
    return fact(who, "-- Idelent kettő számít: a porkoláb a pincében, meg a fáklyás, aki körbejár. Odafent százak")
  end
  if speech_has("? király-; mit akar, mit kér, mikor enged, elenged-") then
    return fact(who, "-- Azt akarja tudni, hová tartunk. Amíg meg nem mondjuk, nem enged el")
  end
  if who ~= bilbo and speech_has("? mit hozzak, kell valami, szükség-") then
    return fact(who, "-- A kulcsokat, elsősorban. Egy szög vagy valami ennivaló is jól jönne")
  end
  if speech_has("? hová vitték, hova vitték, hová viszik, hova viszik, mit csinálnak velük") then
    return fact(who, "-- Be a kapun, a király elé, onnan pedig a börtönbe")
  end
end
