-- Money, prices and buying. What has a price is `unpaid`, and cannot be taken or eaten until it is bought.

---@return Thing|nil
local function currency()
  for pile in piles() do
    if is(pile, "money") then return pile end
  end
end

---How much money someone has, wherever he keeps it.
---@param character Thing
---@return integer
function money_of(character)
  local sum = 0
  for pile in piles() do
    if is(pile, "money") and contains(character, pile) then sum = sum + count_of(pile) end
  end
  return sum
end

---As `say`, with a sum of money as `{1}`.
---@param text string
---@param sum integer
local function say_sum(text, sum)
  local money = currency()
  local whole = count_of(money)
  set_count(money, sum)
  say(text, money)
  set_count(money, whole)
end

---Take a sum from the actor. If he has less, he is told so and keeps it.
---@param actor Thing
---@param sum integer
---@return boolean
function spend(actor, sum)
  local funds = money_of(actor)
  if funds == 0 then return refuse(M.no_money) end
  if funds < sum then
    say_sum(M.has_only, funds)
    return false
  end
  for pile in piles() do
    if sum > 0 and is(pile, "money") and contains(actor, pile) then
      local share = math.min(sum, count_of(pile))
      sum = sum - share
      use_up(pile, share)
    end
  end
  return true
end

---@param thing Thing
function quote_price(thing)
  say_sum(count_of(thing) > 1 and M.costs_each or M.costs, price_of(thing))
end

---Whether neither it nor what it is in has still to be paid for. If not, the actor is told the price.
---@param thing Handle
---@return boolean
function is_paid_for(thing)
  while thing and not is_room(thing) do
    if is(thing, "unpaid") and price_of(thing) then
      say_sum(count_of(thing) > 1 and M.pay_first_each or M.pay_first, price_of(thing))
      return false
    end
    thing = holder(thing)
  end
  return true
end

---Whether it can be carried off with nothing in it that has still to be paid for. If not, the actor is told the price.
---@param thing Handle
---@return boolean
function holds_nothing_unpaid(thing)
  for item in contents(thing) do
    if is(item, "unpaid") and not is_paid_for(item) or not holds_nothing_unpaid(item) then return false end
  end
  return true
end

---@param thing Handle
---@return Handle|nil # for a liquid with no price of its own, the vessel that it is sold with
local function sold_with(thing)
  local vessel = not is(thing, "unpaid") and vessel_of(thing)
  return vessel and is(vessel, "unpaid") and vessel or nil
end

---@param actor Thing
---@return Thing|nil # whoever is there to take money: someone awake who is no hero
local function shopkeeper(actor)
  for other in characters() do
    if other ~= actor and not is_hero(other) and not is(other, "asleep") and can_reach(actor, other) then
      return other
    end
  end
end

verb("ask_price", function(_, thing)
  if sold_with(thing) then return perform("ask_price", sold_with(thing)) end
  if not is(thing, "unpaid") or not price_of(thing) then return refuse(M.not_for_sale) end
  quote_price(thing)
end)

verb("buy", function(actor, thing, target)
  if sold_with(thing) then return perform("buy", sold_with(thing), target) end
  local price = is(thing, "unpaid") and price_of(thing)
  if not price then return refuse(contains(actor, thing) and M.already_held or M.not_for_sale) end
  local seller = not contains(actor, thing) and bearer(thing) or target or shopkeeper(actor)
  if not seller or seller == actor then return refuse(M.nobody_to_pay) end
  if not listening(seller) then return false end
  local vessel = vessel_of(thing)
  if is(thing, "liquid") and not vessel then return refuse(M.needs_vessel) end
  if vessel and not is_paid_for(vessel) then return false end
  local goods = vessel or not is(thing, "fixed") and thing
  if goods == thing and not count_asked(thing) and not split_off(thing, 1) then return false end
  if goods and not contains(actor, goods) and not has_room(goods, actor) then return false end
  local count, funds = count_of(thing), money_of(actor)
  -- The sum itself might pass the largest number.
  if funds // count < price then
    quote_price(thing)
    if funds == 0 then say(M.no_money) else say_sum(M.has_only, funds) end
    return false
  end
  tell_of_some(M.bought, currency(), price * count, seller)
  spend(actor, price * count)
  unset(thing, "unpaid")
  if goods then move(goods, actor) end
end)

---The sum that a `pay` names; nil if it names none.
---@param thing Handle|nil the deed's thing
---@return integer|nil
function sum_offered(thing)
  return typed_number() or thing and is(thing, "money") and count_asked(thing) or nil
end

verb("pay", function(actor, thing, target)
  if thing and is_character(thing) then return perform("pay", nil, thing) end
  if thing and not is(thing, "money") then return perform("buy", thing, target) end
  if money_of(actor) == 0 then return refuse(M.no_money) end
  local sum, payee = sum_offered(thing), target or shopkeeper(actor)
  if not payee or payee == actor then return refuse(M.nobody_to_pay) end
  if not sum or sum < 1 then return refuse(M.pay_what) end
  if not listening(payee) then return false end
  if not is(payee, "grateful") then return refuse(M.takes_no_money, payee) end
  if money_of(actor) < sum then return spend(actor, sum) end
  tell_of_some(M.paid, currency(), sum, payee)
  spend(actor, sum)
  supply(payee, currency(), sum)
end)

verb("sell", function() return refuse(M.no_buyer) end)
