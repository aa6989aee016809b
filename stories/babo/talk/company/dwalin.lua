---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Alacsony a plafon -- morogja Dwalin." end
  if chapter == 2 then return "-- Bűzlik valami -- feleli Dwalin." end
  if chapter == 3 then return "-- Túl szép. Gyanús -- mondja Dwalin." end
  if chapter == 4 then return "-- Jó hely lesnek -- morogja Dwalin." end
  if chapter == 5 then return "-- Visszamegyek érte -- feleli Dwalin." end
  if chapter == 6 then return "-- Farkasszag -- mondja Dwalin." end
  if chapter == 7 then return "-- Végre valaki nagyobb -- morogja Dwalin." end
  if chapter == 8 then return "-- Nincs mit megütni -- feleli Dwalin." end
  if chapter == 9 then return "-- Tündeacél -- mondja Dwalin. -- Még próbálom." end
  if chapter == 10 then return "-- Almát soha többé -- morogja Dwalin." end
  if chapter == 11 then return "-- Ezt nem ütöm át -- feleli Dwalin." end
  if chapter == 12 then return "-- Kiálts, és megyek -- mondja Dwalin." end
  if chapter == 13 and battle_is_joined() then return "-- Végre. Hová álljak? -- kérdi Dwalin." end
  if chapter == 13 then return "-- Rossz falat őrzünk -- feleli Dwalin." end
end

---@type Voice
function dwalin_says(about)
  if about == mountain_topic and chapter >= 11 then return "-- Megjöttünk -- morogja Dwalin." end
  if about == mountain_topic then return "-- A miénk volt -- feleli Dwalin. -- Lesz is." end
  if about == smaug_topic and chapter >= 13 then return "-- Más ölte meg -- mondja Dwalin. -- Kár." end
  if about == smaug_topic then return "-- Nagy. Valahol puha -- morogja Dwalin." end
  if about == gold_topic then return "-- Lágy fém. Semmire se jó -- feleli Dwalin." end
  if about == road_topic then return "-- Hosszú. Menni kell -- mondja Dwalin." end
  if about == home_topic then return "-- Ahol Thorin -- morogja Dwalin." end
  if about == food_topic then return "-- Húst -- feleli Dwalin." end
  if about == thror_map then return "-- Papír. Szakad -- mondja Dwalin." end
  if about == the_ring and ring_is_known() then return "-- Bújócska. De bevált -- morogja Dwalin." end
  if about == the_ring then return "-- Ütésnél zavar -- feleli Dwalin." end
  if about == elves_topic then return "-- Vékonyak -- mondja Dwalin." end
  if about == goblins_topic then return "-- Törnek -- morogja Dwalin." end
  if about == contract then return "-- Kezet adtam -- feleli Dwalin. -- Elég." end
  if about == weather_topic then return "-- Van -- mondja Dwalin." end
  if about == thror_key then return "-- Lassú módszer -- morogja Dwalin." end
  if about == arkenstone then return "-- Thorinnak kell -- feleli Dwalin. -- Hát kell." end
  if about == dwarves_topic then return "-- Tizenkettő -- mondja Dwalin. -- Vigyázok rájuk." end
  if about == weapons_topic then return "-- Kettő van -- morogja Dwalin. -- Bal, jobb." end
  if about == song_topic then return "-- Dobolok -- feleli Dwalin." end
  if about == family_topic then return "-- Balin. Más nincs -- mondja Dwalin." end
  if about == fear_topic then return "-- Egyszer. Elmúlt -- morogja Dwalin." end
  if about == beard_topic then return "-- Ne húzd -- feleli Dwalin." end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Három lépésre voltam -- mondja Dwalin. -- Háromra."
  end
  if about == thorin and thorin_is_sick() then return "-- Ez nem ő -- mondja Dwalin." end
  if about == thorin then return "-- A királyom -- feleli Dwalin." end
  if about == bilbo and chapter >= 9 then return "-- Kicsi. Kemény -- mondja Dwalin." end
  if about == bilbo then return "-- Puha. Meglátjuk -- morogja Dwalin." end
  if about == balin then return "-- Bátyám. Okos -- feleli Dwalin." end
  if about == fili then return "-- Jó kar -- mondja Dwalin." end
  if about == kili then return "-- Leesik egyszer -- morogja Dwalin. -- Elkapom." end
  if about == dori then return "-- Erősebb nálam -- feleli Dwalin. -- Ne mondd neki." end
  if about == nori then return "-- Figyelem -- mondja Dwalin." end
  if about == ori then return "-- Aki bántja, meghal -- morogja Dwalin." end
  if about == oin then return "-- Csíp a kenőcse -- feleli Dwalin." end
  if about == gloin then return "-- Hangos. Megbízható -- mondja Dwalin." end
  if about == bifur then return "-- Vele jó hallgatni -- morogja Dwalin." end
  if about == bofur then return "-- Sok szöveg -- feleli Dwalin." end
  if about == bombur then return "-- Jó fedezék -- mondja Dwalin." end
  if about == gandalf then return "-- Késik -- morogja Dwalin." end

  if about == "identity" then return "-- Dwalin. Török, zúzok -- feleli Dwalin." end
  if about == "wellbeing" then return "-- Egyben -- mondja Dwalin." end
  if about == "doing" then return "-- Várok. Ütésre -- morogja Dwalin." end
  if about == "desire" then return "-- Ellenséget -- feleli Dwalin. -- Szemből." end
  if about == "greeting" then return "-- Hm. Neked is -- mondja Dwalin." end
  if about == "farewell" then return "-- Menj -- morogja Dwalin." end
  if about == "thanks" then return "-- Semmiség -- feleli Dwalin." end
  if about == "compliment" then return "-- Hagyd -- mondja Dwalin." end
  if about == "abuse" then return "-- Még egyszer? -- kérdi Dwalin." end
  if about == "apology" then return "-- Jó. Felejtsd -- feleli Dwalin." end
  if about == "yes" then return "-- Akkor jó -- mondja Dwalin." end
  if about == "no" then return "-- Te tudod -- morogja Dwalin." end
  if about == "statement" then return "-- Hm -- feleli Dwalin." end
  if about == "tell" then return "-- Nem ismerem -- mondja Dwalin." end
  if about == "question" then return "-- Nem tudom -- morogja Dwalin." end
  if about == "refer" then return "-- Kérdezd {1:acc:name} -- feleli Dwalin." end
  if about == "done" then return "-- Megvolt -- mondja Dwalin." end
  if about == "now" then return on_this_chapter() end
end
