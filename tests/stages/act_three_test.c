// What Behind the Scenes and the Understudy's dressing room promise, played with keys.
#include "sim/hook.h"
#include "sim/machinery.h"
#include "sim/stage.h"
#include "sim/view.h"
#include "support/scenario.h"
#include "support/stage_fixture.h"

#include <string.h>

static Tableau *begin(StageFixture *fixture, const char *name)
{
    const Playlist *playlist = &fixture->content->playlist;
    for (int32_t index = 0; index < playlist->act_count; index++)
        if (strcmp(playlist_rules(playlist, index).level->name, name) == 0)
            fixture->rules = playlist_rules(playlist, index);
    assert_string_equal(fixture->rules.level->name, name);
    memset(&fixture->stage, 0, sizeof fixture->stage);
    fixture->stage.tableau.run.takes = fixture->rules.tuning->tansy.takes;
    stage_begin(&fixture->rules, &fixture->stage, 1);
    return &fixture->stage.tableau;
}

static void hold(StageFixture *fixture, int keys, int32_t ticks)
{
    for (int32_t tick = 0; tick < ticks; tick++)
        stage_step(&fixture->rules, &fixture->stage,
                   (Intent){.held = (uint16_t)keys, .pressed = (uint16_t)(tick == 0 ? keys : 0)},
                   (Intent){0});
}

static int32_t page_of(const Level *level)
{
    for (int32_t thing = 0; thing < level->thing_count; thing++)
        if (level->things[thing].kind == THING_PICKUP && level->things[thing].pickup == PICKUP_PAGE)
            return thing;
    return NO_THING;
}

static bool takes_page_from_drum(StageFixture *fixture, int keys)
{
    Tableau *tableau = begin(fixture, "behind-the-scenes");
    int32_t page = page_of(fixture->rules.level);
    Point below = box_feet(fixture->rules.level->things[page].box);
    below.y += level_drop_below(fixture->rules.level, below) - 4 * TILE;
    tableau->tansy.body = (Body){.at = below};
    hold(fixture, keys, seconds(1));
    return thing_spent(tableau, page);
}

static void the_chases_page_takes_a_parasol_bounce_on_its_drum(void **state)
{
    assert_false(takes_page_from_drum(*state, 0));
    assert_true(takes_page_from_drum(*state, BUTTON_DUCK | BUTTON_ATTACK));
}

static void the_dressing_rooms_page_is_a_fling_from_a_ring(void **state)
{
    enum { LATEST_RELEASE_TICKS = 60 };
    int32_t good_ticks = 0;
    for (int32_t release = 0; release < LATEST_RELEASE_TICKS; release++) {
        Tableau *tableau = begin(*state, "understudy");
        tableau->invulnerable = true;
        hold(*state, BUTTON_JUMP | BUTTON_RIGHT, 20 + release);
        hold(*state, BUTTON_RIGHT, seconds(1));
        good_ticks += thing_spent(tableau, page_of(((StageFixture *)*state)->rules.level));
    }
    // Long enough for a person to hit, and not every release.
    assert_between(good_ticks, 8, LATEST_RELEASE_TICKS * 3 / 4);
}

static void she_can_rest_at_every_chalk_mark_of_the_chase(void **state)
{
    StageFixture *fixture = *state;
    begin(fixture, "behind-the-scenes");
    const Level *level = fixture->rules.level;
    for (int32_t thing = 0; thing < level->thing_count; thing++) {
        if (thing != NO_THING && level->things[thing].kind != THING_CHALK_MARK)
            continue;
        Tableau *tableau = begin(fixture, level->name);
        stage_respawn_at(&fixture->rules, &fixture->stage, thing);
        hold(fixture, 0, seconds(10));
        if (tableau->run.hits_taken > 0)
            fail_msg("she is hurt at object %d", level->things[thing].id);
    }
}

// From the very edge, jumping and then holding the parasol open.
static void the_chases_last_gap_is_too_wide_to_glide(void **state)
{
    StageFixture *fixture = *state;
    Tableau *tableau = begin(fixture, "behind-the-scenes");
    const Level *level = fixture->rules.level;
    Tuning no_hook = *fixture->rules.tuning;
    no_hook.hook.reach = -1;
    fixture->rules.tuning = &no_hook;
    Fixed x = (level->width - 1) * TILE;
    while (level_drop_below(level, (Point){x, 0}) < level->height * TILE)
        x -= TILE;
    while (level_drop_below(level, (Point){x, 0}) >= level->height * TILE)
        x -= TILE;
    tableau->tansy.body = (Body){.at = {x + TILE / 2, level_drop_below(level, (Point){x, 0})}};
    view_cut(&fixture->rules, tableau);
    hold(fixture, 0, 2);
    tableau->tansy.body.speed.x = no_hook.tansy.run_speed;
    int32_t takes = tableau->run.takes;
    hold(fixture, BUTTON_JUMP | BUTTON_RIGHT, seconds(3));
    assert_between(tableau->tansy.body.at.x - x, 20 * TILE, 30 * TILE);
    hold(fixture, BUTTON_JUMP | BUTTON_RIGHT, seconds(6));
    assert_int_equal(tableau->run.takes, takes - 1);
}

// She cannot go back past the iron, so the way up must still be hers when it is right behind her.
static void every_high_wall_of_the_chase_has_a_spring_in_the_section_at_its_foot(void **state)
{
    enum { JUMP_TILES = 4 };
    StageFixture *fixture = *state;
    begin(fixture, "behind-the-scenes");
    const Level *level = fixture->rules.level;
    const Thing *end = level->things + level->thing_count;
    int32_t walls = 0;
    for (const Thing *section = level->things; section < end; section++) {
        Box box = section->box;
        for (Fixed x = box.left + TILE / 2; section->kind == THING_SAFETY_CURTAIN && x < box.right;
             x += TILE) {
            Fixed rise = min_i32(level_drop_below(level, (Point){x, 0}), box.bottom) -
                         level_drop_below(level, (Point){x + TILE, 0});
            if (rise <= JUMP_TILES * TILE)
                continue;
            bool has_spring = false;
            for (const Thing *thing = level->things; thing < end; thing++)
                has_spring |= machine_of(thing->kind)->is_spring && box_contains(box, box_centre(thing->box));
            assert_true(has_spring);
            walls++;
        }
    }
    assert_true(walls > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chases_page_takes_a_parasol_bounce_on_its_drum),
        cmocka_unit_test(the_dressing_rooms_page_is_a_fling_from_a_ring),
        cmocka_unit_test(the_chases_last_gap_is_too_wide_to_glide),
        cmocka_unit_test(she_can_rest_at_every_chalk_mark_of_the_chase),
        cmocka_unit_test(every_high_wall_of_the_chase_has_a_spring_in_the_section_at_its_foot),
    };
    return cmocka_run_group_tests(tests, stage_fixture_open, stage_fixture_close);
}
