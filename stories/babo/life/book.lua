-- Bilbó's book, which tells at the end what this playthrough did.

---@param number integer
---@return integer
local function chapter_bit(number) return number == 1 and 1 or 2 * chapter_bit(number - 1) end

---@param number integer
---@return boolean
local function was_skipped(number) return (bilbo.skipped_chapters or 0) // chapter_bit(number) % 2 == 1 end

---Leave out of the book the chapters from the present one up to another.
---@param next_played integer
function skip_chapters(next_played)
  bilbo.skipped_chapters = (bilbo.skipped_chapters or 0) + chapter_bit(next_played) - chapter_bit(chapter)
end

local function tell_keepsakes()
  if bearer(ale_barrel) == dori then
    tell_all(
      "Dori végigcipelte a söröshordómat Vadonföldön. Senki sem kérte rá, és senki sem merte megkérdezni, miért."
    )
  end
  if bilbo.gave_to and bearer(bilbo.gift) == bilbo.gave_to then
    tell_all("{1:name} kapott tőlem valamit az úton, és mindvégig megőrizte: {2:acc}.", bilbo.gave_to, bilbo.gift)
  end
  if bilbo.left_behind then
    tell_all("{1:name} egyszer lemaradt, és nem mentünk vissza érte. Utolért. Azóta is szégyellem.", bilbo.left_behind)
  end
  if bilbo.lent_ring_to then
    tell_all("A gyűrűt egyszer kiadtam a kezemből. {1:name} kapta meg, és én addig nem aludtam.", bilbo.lent_ring_to)
  elseif bilbo.was_seen_vanishing then
    tell_all("A gyűrűt titokban akartam tartani, ezért a barátaim szeme láttára tűntem el vele.")
  end
  if not was_skipped(9) then
    tell_all(
      is_with_company(orcrist) and "Orkristot kihoztuk a tündék házából. Thorin mellett fekszik."
        or "Orkrist a tündéknél maradt. A királyuk maga hozta el, amikor már csak a sírra lehetett tenni."
    )
  end
end

function read_from_book()
  tell_all("Bilbó maga elé húzza a kéziratot, megköszörüli a torkát, és felolvas belőle:")
  for number = 1, 13 do
    local memoir = CHAPTERS[number].memoir
    local sentence = memoir and not was_skipped(number) and memoir()
    if sentence then tell_all(sentence) end
  end
  tell_keepsakes()
  tell_all(CHAPTERS[14].memoir())
end
