on_start(function()
  tell_all("Hol volt, hol nem volt, volt egyszer egy falu, ahol három napja nem akart megvirradni. Hogy is virradt "
    .. "volna, mikor a kakast, aki hajnalonta felkukorékolta a napot, elvitte a háromfejű sárkány!\n"
    .. "Volt a faluban derék legény elég, de mind a dunna alatt. Így hát Borka kerekedett fel, "
    .. "meg a macskája, Kormos.\n"
    .. "(Mindkettőjüket te vezeted. Szólj a másiknak: „Kormos, kövess!”, vagy válts: „ablak 2”. "
    .. "Ha elakadsz: „tipp”.)")
end)

max_score = 10

done = {
  pillow = false, key = false, cake = false, stream = false, gate = false,
  fed = false, bedded = false, lulled = false, cage = false, dawn = false,
}

---Give a point for a deed, the first time only.
---@param deed string a field of `done`
function earn(deed)
  if done[deed] then return end
  done[deed] = true
  award(1)
end

before("go", kitchen, function(actor)
  if direction() == "up" and actor ~= kormos then
    return refuse("Ez a gerenda nem bír el {actor:acc}. Legföljebb egy macskát, ha nem vacsorázott.")
  end
end)

---@param thing Handle
---@return boolean|nil
local function shove_pillow(_, thing)
  if thing ~= pillow or pillow:holder() ~= attic then return end
  tell("{actor} {nekifeszül} a párnának, és addig {tol:def}, míg le nem pottyan a konyhába.")
  pillow:move(kitchen)
  tell_in(kitchen, "Puff! Lepottyan a padlásról egy párna.")
  earn("pillow")
  return true
end

before("push", pillow, shove_pillow)
before("pull", pillow, shove_pillow)
before("throw_at", pillow, shove_pillow)
before("drop", pillow, shove_pillow)

before("take", pillow, function(actor)
  if actor == kormos then return refuse("A párna nagyobb {actor:ade}. Elvinni nem {bír:def}, legföljebb eltolni.") end
end)

verb("shove", function(_, thing) return perform("push", thing) end)
