// The names that the library and the engine had in release 0.1.0. Stories were written round these. Any other name
// may be some story's own, and then the story's wins. So nothing is ever added here.

const names = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** What the library's name becomes where a story has taken it, and in saves. */
export const LIBRARY_PREFIX = "_library_";

export const RELEASED_KEYS = names("the_ground the_place the_hands");

/** Natives and rules, then the library's globals. */
export const RELEASED_GLOBALS = names(`
  act act_toward action after announce_entry announce_party answer_of array ask_for autosave barrier bearer before
  begin_chorus came_from can_reach can_see characters command_number commander contains contents current_actor
  direction displays draw_picture end_chorus end_party end_story exit_door exit_refusal exit_to exits first_visit
  followers gather_party give_page goal hand_over has_light heroes holder is is_character is_hero is_invisible is_room
  is_visited is_watched key_of label_picture last_seen leader list_add list_clear list_contents list_exits list_text
  location mark_picture move move_party note offer_safe_point on_enter on_order on_start on_step on_utter on_view
  on_walk open_picture overloaded_by page_owner party perform play_scene random recalling refuse route safe_point say
  scene scene_played set set_actor set_commander set_direction set_goal set_leader show_picture start_timer
  stop_orders stop_timer tell tell_all tell_in tell_others tell_to text_of time_left timer unset verb visit_with_party
  way_through way_to weight ipairs pairs

  M award bars covet defeat describe_belongings describe_contents describe_exits describe_room describe_room_to_party
  enter_stage fight floor_of harm has_room hero_in_sight in_hand listening max_score notices ready_to_part score
  the_end tile_at tool_in_hand touchable transport travel walk_to wander the_ground the_place the_hands`);

export const RELEASED_ACTIONS = names(`
  answer ask attack be_quiet blow climb close come cut dig drink drop eat empty enter examine extinguish fill find
  follow give go go_back go_to greet help hide hint hug inventory jump knock leave light list_commands list_ways
  listen lock look look_toward look_under map open pick_up pour pull push put_by put_in put_on read request rescue row
  rub search shake shoot shout show show_score sing sit sleep smash smell stop swim take take_away take_down take_off
  talk taste thank think throw_at tie touch turn untie use wait wake wave wear where`);

/** The entries of the library's table M. */
export const RELEASED_MESSAGES = names(`
  already_closed already_held already_in_place already_lit already_locked already_open already_there already_worn
  arrives arrives_alone asks bars_way blown cannot_climb cannot_empty cannot_enter cannot_extinguish cannot_fill
  cannot_follow cannot_lift_person cannot_lift_self cannot_pour cannot_row cannot_shoot cannot_swim cannot_tie_to
  carried_by carries carries_nothing climbs_on closed commands darkness defeated disobeys does_not_fit does_not_fit_on
  does_not_move dropped drunk drunk_from eaten eaten_from emptied extinguished final_score finds_nothing follows
  follows_self found gets_in gets_off gets_on gets_out gift_refused given gone greets hands_off has_none heading
  hears_nothing held_by_other help hit hit_with holds_actor how_to_use hugs inside inside_itself is_bare is_carried
  is_closed is_distant is_empty is_fixed is_here is_in is_locked is_on is_tied is_with jumps keeps_quiet
  knock_on_person knocked knows_nothing leaves leaves_alone lies_toward lit locked_with looks_around missed
  needs_no_help no_hint no_map no_reply no_route no_score no_way no_way_back no_ways_out nobody_has not_alive
  not_asleep not_binding not_closable not_container not_drinkable not_edible not_held not_in_anything not_lightable
  not_lit not_openable not_sharp not_sleepy not_surface not_there not_tied not_wearable not_worn nothing_special
  nothing_that_way nothing_to_climb nothing_to_read nowhere_to_hide on_top opened opened_with people_here
  pointless_cut pointless_dig pointless_smash pointless_tie pulled pushed put_by put_in put_on put_on_garment requests
  rubbed said score scored shaken shouts shown sings sits smells_nothing state_asleep state_closed state_lit
  state_open stays steps_up stops_following taken taken_from taken_off_garment taken_off_top taken_out talks_to
  talks_to_self tastes_good thanks the_end things_here things_in things_on thinks thrown thrown_at thrown_in tied
  too_dark too_heavy touched turned untied waits wakes wants was_in was_on waves way_is_closed way_leads_on
  way_leads_to ways_out wears will_not_part wrong_key yourself`);
