---@type Voice
function elrond_says(about)
  if about == gold_topic then
    return "-- Sok kincset láttam gazdát cserélni -- feleli Elrond. -- Egyik sem lett tőle jobb kedvű."
  end
  if about == road_topic then
    return "-- A hágón át visz -- mondja Elrond halkan. -- Amelyik barlang száraz és üres, abban ne aludjatok mélyen."
  end
  if about == home_topic or about == rivendell_topic then
    return "-- Azért építettem völgybe, hogy csak az találja meg, akinek kell -- mondja Elrond."
  end
  if about == food_topic then
    return "-- Egyetek, amennyi jólesik -- feleli Elrond. -- A szakácsom látta Bomburt, és kihívásnak veszi."
  end
  if about == the_ring then
    return "-- A gyűrűkről hosszan tudnék mesélni -- mondja Elrond halkan. -- Örülj, hogy nincs rá okom."
  end
  if about == elves_topic then
    return "-- Nézd el nekik a csúfolódást -- mondja Elrond. -- Kétezer év alatt minden komoly dolgot megbeszéltek már."
  end
  if about == goblins_topic or about == misty_topic then
    return "-- Megint sokan vannak a hegyekben -- feleli Elrond. -- Az őzeink nyíllal a lábukban jönnek le."
  end
  if about == dwarves_topic then
    return "-- Ritkán jönnek, és mindig sietnek -- mondja Elrond halkan. -- Pedig kedvelem őket."
  end
  if about == weather_topic then
    return "-- Ma éjjel tiszta lesz az ég -- mondja Elrond. -- Ennek még hasznát veszitek."
  end
  if about == thror_key then
    return "-- Az ajtaját nem ismerem -- feleli Elrond. -- De aki ilyen kulcsot ad, az a térképre is ír valamit."
  end
  if about == arkenstone then
    return "-- Hallottam róla -- mondja Elrond halkan. -- Azt kívánom Thorinnak, hogy később találja meg, mint "
      .. "szeretné."
  end
  if about == contract then
    return "-- A törpök papírra bízzák, amit mi a csillagokra -- mondja Elrond. -- Az övék pontosabb."
  end
  if about == weapons_topic then
    return "-- Mutasd meg a pengéket, vagy kérdezz a rúnáikról -- feleli Elrond. -- Régi ismerősöket sejtek."
  end
  if about == song_topic then
    return "-- Este lesz ének -- mondja Elrond halkan. -- Ha elalszol rajta, azt dicséretnek vesszük."
  end
  if about == family_topic then
    return "-- Apám csillag lett -- mondja Elrond. -- Ez nem szókép, és nem könnyíti meg a látogatást."
  end
  if about == thorin then
    return "-- A nagyapja is így tartotta a fejét -- feleli Elrond. -- Szeretném, ha ő tovább tarthatná."
  end
  if about == bilbo then return "-- Babó még nem járt nálam -- mondja Elrond halkan. -- Remélem, nem utoljára." end
  if about == trolls_topic then
    return "-- Hárommal kevesebb? -- kérdi Elrond. -- Az utasok hálásak lesznek, a madarak is."
  end
  if about == thror_topic or about == dale_topic then
    return "-- Jártam náluk, amikor még állt a vásár -- feleli Elrond. -- Egy bádogmadarat ma is őrzök."
  end
  if about == forest_topic then
    return "-- Az ottani rokonaim gyanakvóbbak nálam -- mondja Elrond halkan. -- Van rá okuk."
  end
  if about == lame_fawn then
    return "-- Tegnap jött le a hegyről -- mondja Elrond. -- Hozzánk nem engedi a lábát, talán egy vendéghez igen."
  end
  if about == elf_librarian or about == moon_book then
    return "-- A könyvtárosom mindent tud, ha ébren van -- feleli Elrond. -- Nyugodtan keltsétek föl."
  end

  if about == "identity" then
    return "-- Elrond vagyok, ennek a háznak a gazdája -- mondja Elrond halkan. -- Régi írásokat olvasok, és fáradt "
      .. "vendégeket altatok."
  end
  if about == "wellbeing" then return "-- Jól, köszönöm -- mondja Elrond. -- Ebben az évezredben különösen." end
  if about == "doing" then return "-- Hallgatlak -- feleli Elrond. -- Ez a munkám java." end
  if about == "desire" then
    return "-- Hogy kipihenve menjetek tovább, és visszafelé is benézzetek -- mondja Elrond halkan."
  end
  if about == "greeting" then return "-- Légy üdvöz a házamban -- mondja Elrond. -- Tedd le, ami nehéz." end
  if about == "farewell" then return "-- Csillag legyen fölötted, ha már tető nem lesz -- feleli Elrond." end
  if about == "thanks" then return "-- A ház azért van -- mondja Elrond halkan." end
  if about == "compliment" then
    return "-- Csak sokáig éltem -- mondja Elrond. -- Az ragad az emberre is, a tündére is."
  end
  if about == "abuse" then return "-- Hosszú út volt, látom -- feleli Elrond. -- A fürdő balra van." end
  if about == "apology" then return "-- Nincs miért -- mondja Elrond halkan." end
  if about == "yes" then return "-- Örülök -- mondja Elrond." end
  if about == "no" then return "-- Ahogy jónak látod -- feleli Elrond. -- Tanácsot adok, nem parancsot." end
  if about == "statement" then return "-- Megjegyzem -- mondja Elrond halkan. -- Én mindent megjegyzek." end
  if about == "tell" then return "-- Erről nem tudok, és ez ritka öröm -- mondja Elrond. -- Ha megtudod, meséld el." end
  if about == "question" then
    return "-- Erre nincs válaszom -- feleli Elrond. -- A kardokról és a térképről többet mondhatok."
  end
end
