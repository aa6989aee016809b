-- Treed by the wargs: how the night stands, and the hints.

---@saved 06-eagles/trees.lua:is_treed
company_is_treed = false
---@saved 06-eagles/trees.lua:glade_burns
glade_is_burning = false
---@saved 06-eagles/trees.lua:decoy
warg_decoy = nil

---@return boolean
function warg_is_lured() return warg_decoy ~= nil end

---The fire is out, and the eagles lose interest.
function quench_glade()
  glade_is_burning, warg_decoy = false, nil
  set(circling_eagles, "hidden")
end

function trees_hint()
  if not company_is_treed then
    give_hint(
      "A fenyvesen túl, a réten fára kell jutnia mindenkinek.",
      "Kili felviszi a kötelet, vagy Dori felemel. Bomburt csak a tölgy bírja el.",
      "A réten: Kili, mássz fel a fenyőre; Bombur, mássz fel a tölgyre; mássz fel a fenyőre."
    )
    hint_as(bilbo, warg_glade)
  elseif not glade_is_burning then
    give_hint(
      "A varg fél a tűztől, a toboz pedig csupa gyanta.",
      "Glóin vagy az égő lámpás meggyújtja. Fili eltalálja a vargot, a tölgyről pedig bárki.",
      "Írd be: Glóin, gyújtsd meg a tobozt; Fili, dobd a tobozt a vargra."
    )
    if location(pine_cone) ~= pine_boughs then hint_holds(bilbo, pine_cone) end
    hint_as(bilbo, pine_boughs, gloin, fili)
  else
    give_hint(
      "Egyvalaki jelezzen a sasoknak a csúcsról, másvalaki kösse le a vargot.",
      "A tölgyről oda lehet csalni a vargot. A csúcs Kilit és Bilbót bírja el. A tüzet Dwalin tartja távol, "
        .. "ha letöri az alsó gallyakat.",
      "Írd be: légy Bombur; csúfold a vargot; légy Bilbó; fel; integess."
    )
    if location(bilbo) == oak_fork then hint_posts(bilbo, pine_boughs) end
  end
end

---@return boolean|nil
local function gandalf_advises()
  if chapter ~= 6 or not company_is_treed then return end
  if action() == "talk" and hand_over(gandalf) then return true end
  if glade_is_burning then return handled("-- Sasok! -- mutat fel Gandalf. -- Csak néznének ide!") end
  return handled(
    is(pine_cone, "lit") and "-- Ég már -- súgja Gandalf. -- Ne nekem mutogasd!" or "-- Adj egy tobozt! -- súgja "
      .. "Gandalf."
  )
end

before("talk", gandalf, gandalf_advises)
