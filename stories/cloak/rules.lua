max_score = 2

-- How much the guest has trampled the message in the dark.
blunders = 0

local has_hung_cloak = false

on_start(function()
  tell_all("Szakad a novemberi eső, amikor végre beérsz az operaházba. Különös: rajtad kívül nincs itt senki.")
end)

-- The cloak swallows the bar's light, and can be left only in the cloakroom.
on_turn(function()
  if guest:contains(cloak) then bar:set("dark") else bar:unset("dark") end
end)

before(cloak, function(actor, thing)
  if thing ~= cloak or not DEEDS.parting[action()] then return end
  if actor:location() ~= cloakroom then return refuse("Kár volna itt hagyni. Erre való a ruhatár.") end
end)

verb("hang_up", function(actor, thing)
  if not actor:can_reach(hook) then return refuse("Itt nincs mire felakasztani.") end
  return perform("put_on", thing, hook)
end)

after("put_on", hook, function()
  if has_hung_cloak then return end
  has_hung_cloak = true
  award(1)
end)

before(bar, function(actor)
  local is_leaving = DEEDS.walking[action()] and (not direction() or direction() == "north" or direction() == "out")
  if actor:has_light() or is_leaving or action() == "look" or action() == "inventory" then return end
  if action() == "go" then
    blunders = blunders + 2
    return refuse("Vaktában botorkálsz, és valami szétcsúszik a talpad alatt.")
  end
  blunders = blunders + 1
  return refuse("Ilyen sötétben? Még kárt tennél valamiben.")
end)

before(message, function()
  if action() ~= "read" and action() ~= "examine" then return end
  if blunders < 2 then
    tell("A fűrészporban szép, kerek betűkkel ez áll: „Nyertél.”")
    award(1)
  else
    tell("Valaki összevissza taposta a fűrészport. Csak ennyit tudsz kibetűzni: „Vesztettél.”")
  end
  the_end()
  return true
end)
