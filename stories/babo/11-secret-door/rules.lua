-- The secret door: how far the company has got, and the hints.

on_map("lonely_mountain")

---@saved 11-secret-door/rules.lua:is_load_tied
load_is_tied = false
load_is_snagged = false
---@saved 11-secret-door/rules.lua:is_hoisted
load_is_hoisted = false
---@saved 11-secret-door/rules.lua:is_keyhole_lit
keyhole_is_lit = false

thrush_is_fed = false
edge_is_safe = false

CHAPTERS[11] = {
  title = "A rejtekajtó",
  start = function()
    show_picture(picture("lonely_mountain"))
    assemble(ash_landing)
    move(gandalf, nil)
    give_to(rope, bilbo)
    tell_all(
      "Három nap evezés után elfogy a madárszó. A tóvárosiak a málhát még elviszik a nyugati völgybe, de éjszakára nem "
        .. "maradnak. Ma van az ősz utolsó napja, és a rejtekajtóhoz még az utat sem ismeritek."
        .. "{if biscuits_got_wet| A kétszersült az úton kizöldült.}"
        .. "{if debt_is_heavy| Glóin azóta is a kamatot számolja.}"
    )
    deal_pages(thorin, balin, bombur)
  end,
  notice = function(room) mountain_notices(room) end,
  memoir = function()
    return sun_was_missed and "Durin napján már mind lemondtunk az ajtóról, csak egy rigó nem."
      or crows_have_told and "Bombur húsz öl magasan lógott, és a Hegy összes varja látta."
      or "Az ajtóhoz idejében értünk, és Bombur is, a málha tetején."
  end,
  hint = function()
    if is(hidden_steps, "hidden") then
      give_hint(
        "A nyugati völgyből lépcső visz fel, de közelről nem látszik.",
        "Balin a hollóbércről meglátná. Suhatagban pedig Orinak akad olvasnivaló.",
        "Menj a hollóbércre, és ott: Balin, kémlelj körül."
      )
      hint_at(ravenhill, balin)
    elseif holder(rockfall) then
      give_hint(
        "A völgyből fölfelé omlás zárja el az utat.",
        "Bifur kiássa. A révben heverő vasrúddal bárki kifeszítheti.",
        "A kaptatón: Bifur, ásd ki az omlást."
      )
      hint_at(goat_stair, bifur)
    elseif not load_is_hoisted and rope.tied_to ~= rock_tooth then
      give_hint(
        "Bombur és a málha csak kötélen jut fel.",
        "A sziklaudvar éppen a völgy fölött van.",
        "Vidd a kötelet a sziklaudvarba, és ott: kösd a kötelet a sziklafoghoz."
      )
      hint_holds(bilbo, rope)
      hint_as(bilbo, rock_bay)
    elseif not load_is_tied then
      give_hint(
        "A kötél másik végén is kell valaki.",
        "Bombur a nyugati völgyben ráköthetné a málhát.",
        "Írd be sorban: légy Bombur; menj a nyugati völgybe; kösd a kötelet a málhához; légy Bilbó."
      )
    elseif not load_is_hoisted and not edge_is_safe then
      give_hint(
        "A sziklafog éle elvágná a kötelet.",
        "A zugban puha moha van, Dwalin pedig le is verheti az élét.",
        "A sziklaudvarban: Dwalin, üsd meg a sziklafogat."
      )
      hint_at(rock_bay, dwalin)
    elseif load_is_snagged then
      give_hint(
        "A teher beakadt, és föntről nem lehet kiszabadítani.", "Bombur súlya kilendítené.", "Bomburral: hintázz."
      )
      hint_as(bombur)
    elseif not load_is_hoisted then
      give_hint(
        "Bombur várjon a völgyben, odafent pedig húzni kell.",
        "Dori puszta kézzel is bírja, más csak a suhatagi kút csigájával.",
        "A sziklaudvarban: Dori, húzd meg a kötelet."
      )
      hint_posts(bombur, west_camp)
      hint_at(rock_bay, dori)
    elseif not keyhole_is_lit then
      give_hint(
        "Az utolsó napsugár kell, meg egy kopogó rigó.",
        "Várj a sziklaudvarban. A rigó hálás volna egy csigáért.",
        "A sziklaudvarban írd be háromszor: várj."
      )
      hint_at(rock_bay)
    else
      give_hint("Megvan a kulcslyuk.", "Az ezüstkulcsot Thorin őrizte idáig.", "A sziklaudvarban: nyisd ki az ajtót.")
      if location(thror_key) ~= rock_bay then hint_holds(bilbo, thror_key) end
      hint_as(bilbo, rock_bay)
    end
  end,
}
