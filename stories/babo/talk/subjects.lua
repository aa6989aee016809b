-- Which subject a thing comes under, for whoever has nothing to say on the thing itself.

local SUBJECT_OF = {
  [smaug] = smaug_topic, [glittering_gems] = arkenstone, [mountain_flank] = mountain_topic,
  [troll_hoard] = gold_topic, [troll_gold_pot] = gold_topic, [bright_coin] = gold_topic,
  [long_pipe] = pipe_topic, [clay_pipe] = pipe_topic, [evening_pipe] = pipe_topic,
  [honey_cakes] = food_topic, [venison_pie] = food_topic, [ale] = ale_barrel,
  [orcrist] = weapons_topic, [sting] = weapons_topic, [bag_end_hill] = home_topic,
  [distant_trolls] = trolls_topic, [stone_trolls] = trolls_topic,
  [berci] = trolls_topic, [tomi] = trolls_topic, [vili] = trolls_topic,
  [rhyming_elf] = elves_topic, [elf_hunters] = elves_topic, [camp_sentries] = elves_topic,
  [goblin_guards] = goblins_topic, [goblin_pursuers] = goblins_topic, [gate_guard] = goblins_topic,
  [lone_spider] = spiders_topic, [spider_swarm] = spiders_topic, [warg_chief] = wargs_topic,
  [circling_eagles] = eagles_topic, [eagle_lord] = eagles_topic, [wing_arrow] = eagle_lord,
  [stranded_pony] = ponies_topic, [lent_ponies] = ponies_topic,
  [black_berries] = blue_berries, [smaug_chest] = bare_patch, [jail_keys] = elf_jailer,
  [smooth_wall] = secret_door_topic, [grey_stone] = secret_door_topic, [stone_door] = door_wedge,
  [unseen_steps] = hidden_steps, [baggage_below] = company_baggage, [ashlar_block] = wall_breach,
  [weathercock] = black_arrow, [cousin_umbrella] = greedy_cousin, [missing_spoons] = greedy_cousin,
  [masters_bond] = contract,
}

---@param it Handle
---@return Handle|nil
function subject_of(it) return SUBJECT_OF[it] end

---A thing that the topic hides, and that matters: one at hand, else one that was seen or is in the way.
---@param topic Handle
---@return Handle|nil
function instance_of(topic)
  if not is(topic, "topic") then return nil end
  local known = nil
  for it, subject in pairs(SUBJECT_OF) do
    if subject == topic then
      if can_reach(current_actor(), it) then return it end
      known = known or location(it) and (last_seen(it) or stands_in_way(it)) and it
    end
  end
  return known
end

---An obstacle of the moment that the words being said can name, though the parser took them for something else.
---@return Handle|nil
function obstacle_mentioned()
  for it in all_things() do
    local subject = mentioned(it) and (stands_in_way(it) and it or SUBJECT_OF[it])
    if subject and stands_in_way(subject) then return subject end
  end
end
