// What every shipped fight promises: the set pieces of the acts, and the duel stages.

#include "sim/behaviour.h"
#include "sim/casting.h"
#include "sim/decks.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"
#include "sim/view.h"
#include "support/scenario.h"

#include <stdlib.h>

enum { PLACE_CAP = 64, FIGHT_CAP = 64 };

typedef struct {
    Rules rules;
    int32_t piece;
} ShippedFight;

typedef struct {
    Content *content;
    ShippedFight fights[FIGHT_CAP];
    int32_t fight_count;
    StageState stage;
} Shipped;

static void add_fights(Shipped *shipped, Rules rules)
{
    for (int32_t number = 0; number < rules.level->set_piece_count; number++)
        shipped->fights[shipped->fight_count++] =
            (ShippedFight){rules, rules.level->set_pieces[number].thing};
}

static int load_fights(void **state)
{
    Shipped *shipped = calloc(1, sizeof *shipped);
    *state = shipped;
    if (!shipped)
        return -1;
    shipped->content = content_load(&(Error){""});
    if (!shipped->content)
        return -1;
    const Playlist *show = &shipped->content->playlist;
    for (int32_t act = 0; act < show->act_count; act++)
        add_fights(shipped, playlist_rules(show, act));
    Playlist duels;
    if (!content_duel_playlist(shipped->content, NULL, &duels, &(Error){""}))
        return -1;
    for (int32_t at = 0; at < duels.act_count; at++)
        add_fights(shipped, playlist_rules(&duels, at));
    return 0;
}

static int free_fights(void **state)
{
    Shipped *shipped = *state;
    content_destroy(shipped->content);
    free(shipped);
    return 0;
}

static const Thing *piece_of(const ShippedFight *fight)
{
    return &fight->rules.level->things[fight->piece];
}

static void begin_stage(StageState *stage, const Rules *rules)
{
    memset(stage, 0, sizeof *stage);
    stage->tableau.run.takes = rules->tuning->tansy.takes;
    stage_begin(rules, stage, 1);
}

// A puppet is baited if it goes over the edge in an attack on her. She is applauded for that.
typedef enum { FALL_NONE, FALL_BAITED, FALL_UNPROVOKED } Fall;

static Fall step(StageState *stage, const Rules *rules)
{
    const Events *events = &stage->tableau.events;
    int32_t number = events->count;
    stage_step(rules, stage, (Intent){0}, (Intent){0});
    for (; number < events->count; number++)
        if (events->ring[number % EVENT_CAP].kind == EVENT_ACTOR_FELL)
            return events->ring[number % EVENT_CAP].value > 0 ? FALL_BAITED : FALL_UNPROVOKED;
    return FALL_NONE;
}

// She begins it by falling into its middle, and is then put at `place`.
static void begin_fight(StageState *stage, const ShippedFight *fight, Point place)
{
    Tableau *tableau = &stage->tableau;
    begin_stage(stage, &fight->rules);
    Point feet = box_feet(piece_of(fight)->box);
    tableau->tansy.body = (Body){.at = {feet.x, feet.y - 8 * TILE}};
    view_cut(&fight->rules, tableau);
    step(stage, &fight->rules);
    assert_int_equal(tableau->fight.piece, fight->piece);
    tableau->tansy.body = (Body){.at = place};
    view_cut(&fight->rules, tableau);
}

// The ends and the middle of every floor and deck between the curtains. Returns how many.
static int32_t standing_places(const ShippedFight *fight, Point places[PLACE_CAP])
{
    const Level *level = fight->rules.level;
    Box box = piece_of(fight)->box;
    int32_t count = 0;
    for (const Ledge *ledge = level->ledges; ledge < level->ledges + level->ledge_count; ledge++) {
        Fixed left = max_i32(ledge->left, box.left) + TILE / 2;
        Fixed right = min_i32(ledge->right, box.right) - TILE / 2;
        for (int32_t half = 0; half <= 2 && left <= right && ledge->y > box.top && ledge->y <= box.bottom;
             half++)
            places[count++] = (Point){left + (right - left) / 2 * half, ledge->y};
    }
    for (const Thing *deck = level->things; deck < level->things + level->thing_count; deck++)
        if (deck->kind == THING_DECK && box_overlaps(box_grown(box, 0, TILE), deck->box))
            places[count++] = (Point){box_centre(deck->box).x, deck->box.top};
    return count;
}

// The only puppet is the cheapest walker, in that slot.
static bool is_reached_from(StageState *stage, const ShippedFight *fight, int32_t slot, Point place)
{
    Tableau *tableau = &stage->tableau;
    begin_fight(stage, fight, place);
    memset(tableau->casting.slots, 0, sizeof tableau->casting.slots);
    tableau->casting.slots[slot] = cast_find(fight->rules.cast, "clacker") + 1;
    while (tableau->tick < seconds(20) && fight_is_on(tableau) && tableau->run.hits_taken == 0)
        if (step(stage, &fight->rules) == FALL_BAITED)
            return true;
    return tableau->run.hits_taken > 0;
}

static void a_walker_from_any_slot_gets_at_her_wherever_she_stands(void **state)
{
    Shipped *shipped = *state;
    int32_t failures = 0;
    for (const ShippedFight *fight = shipped->fights; fight < shipped->fights + shipped->fight_count;
         fight++) {
        const Level *level = fight->rules.level;
        const SetPiece *piece = level_set_piece(level, fight->piece);
        Point places[PLACE_CAP];
        int32_t count = standing_places(fight, places);
        assert_true(count >= 3);
        for (int32_t slot = 0; slot < piece->slot_count; slot++) {
            const Thing *thing = &level->things[piece->slots[slot]];
            for (const Point *at = places; thing->kind == THING_PUPPET && at < places + count; at++)
                if (!is_reached_from(&shipped->stage, fight, slot, *at) && ++failures < 40)
                    print_error("%s: object %d never hits her at tile %d, %d\n", level->name, thing->id,
                                tile_of(at->x), tile_of(at->y));
        }
    }
    assert_int_equal(failures, 0);
}

static void no_puppet_falls_into_a_pit_unprovoked(void **state)
{
    Shipped *shipped = *state;
    Tableau *tableau = &shipped->stage.tableau;
    int32_t failures = 0;
    for (const ShippedFight *fight = shipped->fights; fight < shipped->fights + shipped->fight_count;
         fight++) {
        const Rules *rules = &fight->rules;
        Point places[PLACE_CAP];
        int32_t count = standing_places(fight, places);
        for (int32_t trial = 0; trial < count * WAVE_CAP; trial++) {
            Point at = places[trial / WAVE_CAP];
            begin_fight(&shipped->stage, fight, at);
            tableau->invulnerable = true;
            tableau->fight.wave = trial % WAVE_CAP;
            Fall fall = FALL_NONE;
            while (tableau->tick < seconds(20) && fall != FALL_UNPROVOKED)
                fall = step(&shipped->stage, rules);
            if (fall == FALL_UNPROVOKED && ++failures < 40)
                print_error("%s: wave %d loses a puppet with her at tile %d, %d\n", rules->level->name,
                            tableau->fight.wave, tile_of(at.x), tile_of(at.y));
        }
    }
    assert_int_equal(failures, 0);
}

// Whether open air joins the start to the exit, with `barrier` taken as solid.
static bool could_fly_to_the_exit(const Level *level, Box barrier)
{
    static const Point STEPS[] = {{TILE, 0}, {-TILE, 0}, {0, TILE}, {0, -TILE}};
    size_t size = (size_t)level->width * (size_t)level->height;
    bool *seen = calloc(size, sizeof *seen);
    Point *queue = calloc(size + 1, sizeof *queue);
    Box exit = {0};
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        exit = thing->kind == THING_EXIT ? thing->box : exit;
    size_t count = 0;
    queue[count++] = box_centre(level->things[NO_THING].box);
    bool found = false;
    for (size_t next = 0; next < count && !found; next++) {
        found = box_contains(exit, queue[next]);
        for (int way = 0; way < COUNT_OF(STEPS); way++) {
            Point at = point_plus(queue[next], STEPS[way]);
            if (!box_contains(level->rooms[0].box, at) || box_contains(barrier, at) ||
                tile_blocks(level_tile(level, tile_of(at.x), tile_of(at.y))))
                continue;
            bool *cell = &seen[tile_of(at.y) * level->width + tile_of(at.x)];
            if (!*cell)
                queue[count++] = at;
            *cell = true;
        }
    }
    free(seen);
    free(queue);
    return found;
}

// The barrier is the strip down its middle, and any pit under that.
static void no_set_piece_could_be_passed_even_by_flying(void **state)
{
    Shipped *shipped = *state;
    for (const ShippedFight *fight = shipped->fights; fight < shipped->fights + shipped->fight_count;
         fight++) {
        const Thing *piece = piece_of(fight);
        if (piece->ends_stage)
            continue;
        Fixed middle = box_centre(piece->box).x;
        assert_true(could_fly_to_the_exit(fight->rules.level, (Box){0}));
        if (could_fly_to_the_exit(fight->rules.level, (Box){middle - TILE, piece->box.top, middle + TILE,
                                                            piece->box.bottom + 4 * TILE}))
            fail_msg("%s: object %d can be passed", fight->rules.level->name, piece->id);
    }
}

static void each_act_has_set_pieces_and_each_follows_a_chalk_mark_closely(void **state)
{
    Shipped *shipped = *state;
    for (int32_t act = 0; act < shipped->content->playlist.act_count; act++) {
        const Level *level = shipped->content->playlist.acts[act];
        bool begins_act = playlist_begins_act(&shipped->content->playlist, act);
        assert_true(level->set_piece_count >= 2 || !begins_act ||
                    act == shipped->content->playlist.act_count - 1);
        const Thing *mark = &level->things[NO_THING];
        for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
            mark = thing->kind == THING_CHALK_MARK ? thing : mark;
            if (thing->kind == THING_SET_PIECE &&
                !box_contains(box_grown(thing->box, VIEW_WIDTH + 2 * TILE, VIEW_HEIGHT), box_feet(mark->box)))
                fail_msg("%s: object %d is far from its chalk mark", level->name, thing->id);
        }
    }
}

// As for a save from before the act had set pieces, in which none is won.
static void resuming_at_any_chalk_mark_begins_no_fight_and_casts_the_one_ahead(void **state)
{
    Shipped *shipped = *state;
    const Tableau *tableau = &shipped->stage.tableau;
    for (const ShippedFight *fight = shipped->fights; fight < shipped->fights + shipped->fight_count;
         fight++) {
        const Level *level = fight->rules.level;
        for (int32_t mark = 0; mark < level->thing_count; mark++) {
            if (level->things[mark].kind != THING_CHALK_MARK)
                continue;
            assert_false(box_overlaps(level->things[mark].box, piece_of(fight)->box));
            begin_stage(&shipped->stage, &fight->rules);
            stage_respawn_at(&fight->rules, &shipped->stage, mark);
            step(&shipped->stage, &fight->rules);
            assert_false(fight_is_on(tableau));
            if (mark < fight->piece)
                assert_between(tableau->casting.piece, mark, fight->piece);
        }
    }
}

static void the_duel_stages_cost_about_alike_and_show_every_puppet(void **state)
{
    Shipped *shipped = *state;
    const Cast *cast = &shipped->content->cast;
    Tableau *tableau = &shipped->stage.tableau;
    ActorTypeSet shown = 0;
    int32_t least = INT32_MAX;
    int32_t most = 0;
    for (const ShippedFight *fight = shipped->fights; fight < shipped->fights + shipped->fight_count;
         fight++) {
        if (!piece_of(fight)->ends_stage)
            continue;
        begin_stage(&shipped->stage, &fight->rules);
        least = min_i32(least, casting_budget(&fight->rules, tableau));
        most = max_i32(most, casting_budget(&fight->rules, tableau));
        for (int32_t slot = 0; slot < level_set_piece(fight->rules.level, fight->piece)->slot_count; slot++)
            if (casting_puppet(&fight->rules, tableau, slot) != NO_ACTOR_TYPE)
                shown |= actor_type_bit(casting_puppet(&fight->rules, tableau, slot));
    }
    assert_between(most, least, least * 3 / 2);
    for (int32_t type = 0; type < cast->count; type++)
        if (cast->types[type].cost > 0 && !(shown & actor_type_bit(type)))
            fail_msg("no duel stage has a %s", cast->names[type]);
}

static void each_duel_stage_has_ten_puppets_in_three_waves_and_two_empty_slots(void **state)
{
    const Content *content = ((Shipped *)*state)->content;
    assert_int_equal(content->duel_stage_count, 6);
    for (int32_t stage = 0; stage < content->duel_stage_count; stage++) {
        const Level *level = content->duel_stages[stage];
        int32_t cast = 0;
        int32_t empty = 0;
        int32_t waves = 0;
        for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
            if (thing->kind != THING_PUPPET || thing->wave == 0)
                continue;
            cast += !thing->spare;
            empty += thing->spare;
            waves = max_i32(waves, thing->wave);
        }
        if (cast != 10 || waves != 3 || empty != 2)
            fail_msg("%s has %d puppets in %d waves, and %d empty slots", level->name, cast, waves, empty);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_from_any_slot_gets_at_her_wherever_she_stands),
        cmocka_unit_test(no_puppet_falls_into_a_pit_unprovoked),
        cmocka_unit_test(no_set_piece_could_be_passed_even_by_flying),
        cmocka_unit_test(each_act_has_set_pieces_and_each_follows_a_chalk_mark_closely),
        cmocka_unit_test(resuming_at_any_chalk_mark_begins_no_fight_and_casts_the_one_ahead),
        cmocka_unit_test(the_duel_stages_cost_about_alike_and_show_every_puppet),
        cmocka_unit_test(each_duel_stage_has_ten_puppets_in_three_waves_and_two_empty_slots),
    };
    return cmocka_run_group_tests(tests, load_fights, free_fights);
}
