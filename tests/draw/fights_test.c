// What a fight shows on the stage, with the real sim playing it.
#include "canvas_fixture.h"

#include "draw/actors/attack_paths.h"
#include "draw/actors/crook.h"
#include "draw/stage_renderer.h"
#include "replay/frozen_motion.h"
#include "sim/behaviour.h"
#include "support/scenario.h"

enum { PIECE_COLUMN = 8, PIECE_COLUMNS = 18, FOE_COLUMN = 21, PATIENCE_TICKS = 400 };

// Rasterising the sprites is slow, so every test shares these.
static Canvas *canvas;
static StageRenderer *renderer;

static Frame frame_of(Scenario *scenario, Role role)
{
    const Tableau *tableau = scenario_tableau(scenario);
    return (Frame){.rules = scenario->rules, .role = role, .tableau = *tableau, .fraction = 1};
}

static Canvas *draw(Frame frame)
{
    static int32_t cuts;
    frame.tableau.cut = ++cuts; // so that nothing is eased from an earlier picture
    Error error = {0};
    canvas_begin(canvas);
    assert_true(stage_renderer_draw(renderer, &frame, 1, &error));
    return canvas;
}

static int difference(Frame one, Frame other)
{
    SDL_Surface *first = canvas_capture(draw(one));
    return pictures_differ(first, canvas_capture(draw(other)));
}

static void add_set_piece(Scenario *scenario, int column, int columns, bool is_duel)
{
    json_object_set_new(scenario->map, "properties", json_pack("[{s:s,s:i}]", "name", "version", "value", 2));
    scenario_add(scenario, "set-piece", column, 2, columns, FLOOR_ROW - 2, "{'ends_stage':%s}",
                 is_duel ? "true" : "false");
}

// Tansy is about to walk into a set piece that is narrower than the view.
static Scenario *before_a_fight(void **state, const char *foe)
{
    Scenario *scenario = scenario_from(state, "...T..........................E.", "#");
    add_set_piece(scenario, PIECE_COLUMN, PIECE_COLUMNS, false);
    scenario_add(scenario, foe, FOE_COLUMN, strcmp(foe, "kite") == 0 ? 6 : FLOOR_ROW - 2, 2, 2, "{'wave':1}");
    return scenario;
}

// The Understudy is in the one foe, which is ready to attack.
static Actor *play_a_foe(Scenario *scenario, const char *foe)
{
    scenario_tableau(scenario)->invulnerable = true;
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_FIGHT_BEGAN);
    scenario_hold_until(scenario, 0, EVENT_WAVE);
    scenario_glove(scenario, 0, 1);
    scenario_glove(scenario, BUTTON_NEXT_BODY, 1);
    Actor *body = scenario_actor(scenario, foe);
    assert_true(actor_is_played(scenario_tableau(scenario), body));
    while (body->pose != POSE_STAND || scenario_tableau(scenario)->tick < body->ready_at)
        scenario_glove(scenario, 0, 1);
    return body;
}

static float distance_to_forecast(const AttackPaths *forecast, int32_t type, Vec at)
{
    float nearest = INFINITY;
    for (const AttackPath *path = forecast->paths; path < forecast->paths + forecast->count; path++)
        for (int point = 0; point < path->point_count && path->type == type; point++)
            nearest = fminf(nearest, vec_length(vec_sub(path->points[point], at)));
    return nearest;
}

// Returns how many places it checked.
static int check_attack_follows_forecast(Scenario *scenario, const char *foe, int buttons)
{
    static AttackPaths forecast;
    Actor *body = play_a_foe(scenario, foe);
    scenario_glove(scenario, buttons, 1);
    assert_int_equal(body->pose, POSE_WARN);
    Frame frame = frame_of(scenario, ROLE_HERO);
    attack_paths_trace(&forecast, &frame);
    const Tableau *tableau = scenario_tableau(scenario);
    int checked = 0;
    for (int tick = 0; tick < seconds(3); tick++) {
        scenario_glove(scenario, 0, 1);
        for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
            bool moving = actor->body.speed.x != 0 || actor->body.speed.y != 0;
            if (!actor_active(actor) || !moving || (actor == body && actor->pose != POSE_ATTACK))
                continue;
            Vec at = vec_of_point(box_centre(actor_box(&scenario->rules, actor)));
            float off = distance_to_forecast(&forecast, actor->type, at);
            if (off > 16)
                fail_msg("%s, keys %d: %s is %.0f pixels off its warning", foe, buttons,
                         scenario->rules.cast->names[actor->type], off);
            checked++;
        }
    }
    return checked;
}

static void every_attack_goes_where_its_warning_showed(void **state)
{
    const int moves[] = {BUTTON_ATTACK, BUTTON_ATTACK | BUTTON_DUCK, BUTTON_SECOND_MOVE};
    Cast cast = scenario_of_show(state)->content->cast;
    for (int32_t type = 0; type < cast.count; type++) {
        for (int move = 0; move < COUNT_OF(moves) && cast.types[type].cost > 0; move++) {
            scenario_tear_down(state);
            Scenario *scenario = before_a_fight(state, cast.names[type]);
            int checked = check_attack_follows_forecast(scenario, cast.names[type], moves[move]);
            bool is_stance = moves[move] == BUTTON_SECOND_MOVE && strcmp(cast.names[type], "tea-tray") == 0;
            assert_true(checked > 5 || is_stance);
        }
    }
}

static void the_mark_stays_where_a_lob_or_a_leap_comes_down(void **state)
{
    static AttackPaths forecast;
    const struct {
        const char *foe;
        int buttons;
        EventKind landing;
    } MOVES[] = {{"corker", BUTTON_SECOND_MOVE, EVENT_MISSILE_STOPPED},
                 {"concertina", BUTTON_ATTACK, EVENT_SLAM}};
    for (int move = 0; move < COUNT_OF(MOVES); move++) {
        if (move > 0)
            scenario_tear_down(state);
        Scenario *scenario = before_a_fight(state, MOVES[move].foe);
        play_a_foe(scenario, MOVES[move].foe);
        scenario_glove(scenario, MOVES[move].buttons, 1);
        float least = INFINITY;
        float most = -INFINITY;
        for (int tick = 0; scenario_count(scenario, MOVES[move].landing) == 0; tick++) {
            assert_true(tick < PATIENCE_TICKS);
            Frame frame = frame_of(scenario, ROLE_HERO);
            attack_paths_trace(&forecast, &frame);
            assert_true(forecast.count > 0 || tick > seconds(1));
            if (forecast.count > 0 && forecast.paths[0].lands) {
                assert_int_equal(PX(forecast.paths[0].landing.y), FLOOR_Y);
                least = fminf(least, forecast.paths[0].landing.x);
                most = fmaxf(most, forecast.paths[0].landing.x);
            } else {
                assert_true(tick > seconds(1)); // it is nearly down
            }
            scenario_glove(scenario, 0, 1);
        }
        int32_t landed = scenario->latest[MOVES[move].landing].x;
        assert_between((int)least, landed - 2, landed + 2);
        assert_between((int)most, landed - 2, landed + 2);
    }
}

static void a_rope_holds_a_climbing_puppet_and_not_a_hopping_one(void **state)
{
    static AttackPaths forecast;
    for (int climbs = 0; climbs < 2; climbs++) {
        if (climbs)
            scenario_tear_down(state);
        const char *foe = climbs ? "clacker" : "corker";
        Scenario *scenario = before_a_fight(state, foe);
        Actor *body = play_a_foe(scenario, foe);
        scenario_glove(scenario, BUTTON_SECOND_MOVE, 1);
        for (int tick = 0; tick < 20; tick++) {
            scenario_glove(scenario, BUTTON_JUMP, 1);
            Frame frame = frame_of(scenario, ROLE_HERO);
            attack_paths_trace(&forecast, &frame);
            assert_int_equal(body->body.footing, FOOTING_AIR);
            assert_int_equal(forecast.hangs[body - scenario_tableau(scenario)->actors], climbs);
        }
    }
}

static void a_held_blow_looks_different_and_a_tap_does_not(void **state)
{
    Scenario *scenario = before_a_fight(state, "clacker");
    ptrdiff_t slot = play_a_foe(scenario, "clacker") - scenario_tableau(scenario)->actors;
    for (int held = 0; held < 2; held++) {
        scenario_glove(scenario, BUTTON_ATTACK, held ? 16 : 6);
        Frame holding = frame_of(scenario, ROLE_HERO);
        Frame plain = holding;
        plain.tableau.actors[slot].flags &= ~ACTOR_HOLDING;
        assert_between(difference(holding, plain), held ? 500 : 0, held ? INT32_MAX : 0);
    }
}

static void both_see_the_guard_and_only_the_understudy_sees_the_lamp(void **state)
{
    Scenario *scenario = before_a_fight(state, "clacker");
    ptrdiff_t slot = play_a_foe(scenario, "clacker") - scenario_tableau(scenario)->actors;
    for (Role role = ROLE_HERO; role <= ROLE_UNDERSTUDY; role++) {
        Frame ready = frame_of(scenario, role);
        Frame broken = ready;
        Frame reloading = ready;
        broken.tableau.glove.guard_at = reloading.tableau.actors[slot].ready_at = ready.tableau.tick + 30;
        assert_true(difference(ready, broken) > 1000);
        assert_int_equal(difference(ready, reloading) > 200, role == ROLE_UNDERSTUDY);
    }
}

static void a_replay_from_before_guards_shows_none(void **state)
{
    Scenario *scenario = before_a_fight(state, "clacker");
    play_a_foe(scenario, "clacker");
    Frame old = frame_of(scenario, ROLE_AUDIENCE);
    old.rules.replay_motion = frozen_motion_for(1);
    Frame broken = old;
    broken.tableau.glove.guard_at = old.tableau.tick + 30;
    assert_int_equal(difference(old, broken), 0);
}

static void a_warning_is_as_bright_in_the_dark(void **state)
{
    static AttackPaths forecast;
    Scenario *scenario = before_a_fight(state, "corker");
    scenario_add(scenario, "room", 0, 0, 32, 18, "{'dark':true}");
    play_a_foe(scenario, "corker");
    scenario_glove(scenario, BUTTON_SECOND_MOVE, 1);
    Frame frame = frame_of(scenario, ROLE_HERO);
    attack_paths_trace(&forecast, &frame);
    Vec mark = vec_sub(forecast.paths[0].landing, vec_of_point(frame.tableau.view));
    uint32_t colour = canvas_at(draw(frame), (int)mark.x, (int)mark.y);
    // The footlights' glow may add a little.
    assert_in_range(colour >> 16, 0xB8, 0xBF);
    assert_in_range(colour >> 8 & 0xFF, 0x40, 0x47);
}

static void a_puppet_is_warned_before_it_is_booed_off(void **state)
{
    Scenario *scenario = before_a_fight(state, "corker");
    ptrdiff_t slot = play_a_foe(scenario, "corker") - scenario_tableau(scenario)->actors;
    Frame safe = frame_of(scenario, ROLE_UNDERSTUDY);
    Frame late = safe;
    late.tableau.actors[slot].boo_at = safe.tableau.tick + BOO_WARNING_TICKS + 1;
    assert_int_equal(difference(safe, late), 0);
    late.tableau.actors[slot].boo_at--;
    assert_true(difference(safe, late) > 2000);
}

static void a_bow_fades_before_it_goes(void **state)
{
    Scenario *scenario = before_a_fight(state, "kite");
    play_a_foe(scenario, "kite");
    scenario_glove(scenario, BUTTON_SECOND_MOVE, 1);
    scenario_glove(scenario, 0,
                   actor_type(&scenario->rules, scenario_actor(scenario, "kite"))->warn_ticks + 4);
    scenario_tableau(scenario)->tansy.body.at.x += PX(300); // or it would land on her
    scenario_glove(scenario, 0, seconds(1));
    const Actor *bow = scenario_actor(scenario, "bow");
    ptrdiff_t slot = bow - scenario_tableau(scenario)->actors;
    Frame fresh = frame_of(scenario, ROLE_HERO);
    Frame last = fresh;
    Frame gone = fresh;
    last.tableau.actors[slot].pose_since =
        fresh.tableau.tick - actor_type(&scenario->rules, bow)->attack_ticks + 1;
    gone.tableau.actors[slot].pose = POSE_GONE;
    assert_true(difference(last, gone) * 4 < difference(fresh, gone));
}

// The stage's clock stands still during a casting, so a flash would stay.
static void taking_back_extra_card_does_not_look_like_a_hit(void **state)
{
    Frame plain = frame_of(before_a_fight(state, "clacker"), ROLE_HERO);
    Frame helped = plain;
    helped.tableau.run.extra_card += 3;
    helped.tableau.tansy.card += 3;
    helped.tableau.cut = plain.tableau.cut = -1;
    SDL_Surface *untouched = canvas_capture(draw(plain));
    assert_true(stage_renderer_draw(renderer, &helped, 1, &(Error){0}));
    canvas_begin(canvas);
    assert_true(stage_renderer_draw(renderer, &plain, 1, &(Error){0}));
    assert_int_equal(pictures_differ(untouched, canvas_capture(canvas)), 0);
}

// How much of the stage's height is dark red there, in percent.
static int velvet_at(Scenario *scenario, int x)
{
    SDL_Surface *picture = canvas_capture(draw(frame_of(scenario, ROLE_HERO)));
    x -= fixed_to_pixels(scenario_tableau(scenario)->view.x);
    int count = 0;
    for (int y = 330; y < 530; y++) {
        uint32_t pixel = picture_at(picture, x, y);
        count += (pixel >> 8 & 255) < 70 && (pixel >> 16) > (pixel >> 8 & 255);
    }
    SDL_FreeSurface(picture);
    return count / 2;
}

static void the_curtains_cover_all_outside_a_fight_until_it_is_won(void **state)
{
    enum { LEFT = PIECE_COLUMN * TILE_PIXELS, RIGHT = LEFT + PIECE_COLUMNS * TILE_PIXELS, BRAID = 26 };
    Scenario *scenario = before_a_fight(state, "clacker");
    assert_between(velvet_at(scenario, LEFT - 80), 0, 20);
    Actor *foe = play_a_foe(scenario, "clacker");
    for (int outside = BRAID; outside < 160; outside += 43) {
        assert_int_equal(velvet_at(scenario, LEFT - outside), 100);
        assert_int_equal(velvet_at(scenario, RIGHT + outside), 100);
    }
    assert_between(velvet_at(scenario, LEFT + 4), 0, 20);
    assert_between(velvet_at(scenario, RIGHT - 4), 0, 20);
    foe->boo_at = scenario_tableau(scenario)->tick;
    scenario_hold_until(scenario, 0, EVENT_FIGHT_WON);
    scenario_wait(scenario, seconds(1));
    assert_between(velvet_at(scenario, LEFT - 80), 0, 20);
}

static void a_trapdoor_that_is_not_cast_looks_like_floor(void **state)
{
    enum { COLUMN = 15, MIDDLE = COLUMN * TILE_PIXELS + 30 };
    Scenario *scenario = scenario_from(state, "............T...................", "###############...#");
    add_set_piece(scenario, 2, 28, true);
    scenario_add(scenario, "clacker", FOE_COLUMN, FLOOR_ROW - 2, 2, 2, "{'wave':1}");
    int32_t id = scenario_add(scenario, "trapdoor", COLUMN, FLOOR_ROW, 3, 1, "{'spare':true}");
    Frame spare = frame_of(scenario, ROLE_HERO);
    Frame cast = spare;
    cast.tableau.casting.slots[scenario->rules.level->things[scenario_thing(scenario, id)].slot] = 1;
    uint32_t lid = canvas_at(draw(cast), MIDDLE, FLOOR_ROW * TILE_PIXELS + 2);
    assert_int_equal(canvas_at(draw(spare), MIDDLE, FLOOR_ROW * TILE_PIXELS + 2), lid);
    assert_true(difference(spare, cast) > 100);
}

static int open_canvas(void **unused)
{
    (void)unused;
    Error error = {0};
    canvas = test_canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    renderer = stage_renderer_create(canvas, &error);
    return renderer ? 0 : -1;
}

static int close_canvas(void **unused)
{
    (void)unused;
    stage_renderer_destroy(renderer);
    canvas_destroy(canvas);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(every_attack_goes_where_its_warning_showed),
        SCENARIO(the_mark_stays_where_a_lob_or_a_leap_comes_down),
        SCENARIO(a_rope_holds_a_climbing_puppet_and_not_a_hopping_one),
        SCENARIO(a_held_blow_looks_different_and_a_tap_does_not),
        SCENARIO(both_see_the_guard_and_only_the_understudy_sees_the_lamp),
        SCENARIO(a_replay_from_before_guards_shows_none),
        SCENARIO(a_warning_is_as_bright_in_the_dark),
        SCENARIO(a_puppet_is_warned_before_it_is_booed_off),
        SCENARIO(a_bow_fades_before_it_goes),
        SCENARIO(taking_back_extra_card_does_not_look_like_a_hit),
        SCENARIO(the_curtains_cover_all_outside_a_fight_until_it_is_won),
        SCENARIO(a_trapdoor_that_is_not_cast_looks_like_floor),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
