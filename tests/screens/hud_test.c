// What the HUD shows, and to whom. The tests go through whole tables, so a new foe or machine is covered too.
#include "drivers/play.h"
#include "screens/hud/hud_private.h"
#include "sim/behaviour.h"
#include "sim/view.h"

#include <stdlib.h>

// A copy of a real frame, to be changed freely and then drawn.
typedef struct {
    TestUi *test;
    Cast cast;
    Frame frame;
    HudState state;
    Hud hud;
} HudFixture;

static void fixture_open(HudFixture *fixture, void **state, Role role)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){.mode = MODE_COUCH}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_wait_seconds(driver, 5); // until the act's title has gone
    *fixture = (HudFixture){.test = &driver->test, .frame = *driver->state.frame, .state = driver->state};
    fixture->cast = *fixture->frame.rules.cast;
    fixture->frame.rules.cast = &fixture->cast;
    fixture->frame.role = role;
    fixture->frame.shared_screen = false;
    fixture->frame.event_count = 0;
    fixture->state.frame = &fixture->frame;
    fixture->state.players[1 - role] = NO_PLAYER;
}

static void draw(HudFixture *fixture)
{
    const UiContext *ui = &fixture->test->ui;
    fixture->hud = (Hud){0};
    hud_update(&fixture->hud, ui, &fixture->state);
    canvas_begin(ui->canvas);
    assert_true(stage_renderer_draw(ui->stage_renderer, &fixture->frame, ui->seconds, &(Error){0}));
    hud_draw(&fixture->hud, ui, &fixture->state);
}

static void draw_hud_only(HudFixture *fixture)
{
    canvas_begin(fixture->test->ui.canvas);
    hud_draw(&fixture->hud, &fixture->test->ui, &fixture->state);
}

// It looks for the start of `text`, since a long one is wrapped.
static bool shows(const HudFixture *fixture, const char *text)
{
    char start[24];
    SDL_utf8strlcpy(start, text, sizeof start);
    return test_ui_find_text(fixture->test, start) != NULL;
}

static Actor *put_in_view(HudFixture *fixture, int32_t type)
{
    Tableau *tableau = &fixture->frame.tableau;
    tableau->actors[0] = (Actor){.id = 1, .type = type, .card = 1, .body.at = box_centre(view_box(tableau))};
    return &tableau->actors[0];
}

static void every_boss_has_a_gauge_with_its_name(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_HERO);
    for (int32_t type = 0; type < fixture.cast.count; type++) {
        const char *title = behaviour_of(&fixture.cast.types[type])->text.title;
        put_in_view(&fixture, type);
        for (int boss = 0; boss <= 1; boss++) {
            fixture.cast.types[type].boss = boss;
            draw_hud_only(&fixture);
            assert_int_equal(shows(&fixture, title ? title : fixture.cast.names[type]), boss);
        }
    }
}

static void every_puppet_lists_its_own_moves_and_lesson(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_UNDERSTUDY);
    fixture.frame.tableau.match.act = ACT_REHEARSAL;
    for (int32_t type = 0; type < fixture.cast.count; type++) {
        const BehaviourCode *behaviour = behaviour_of(&fixture.cast.types[type]);
        const MoveHint *moves = behaviour->text.moves;
        fixture.frame.tableau.glove.body_id = put_in_view(&fixture, type)->id;
        draw_hud_only(&fixture);
        assert_true(shows(&fixture, "step out"));
        assert_true(moves[0].text || shows(&fixture, "attack"));
        for (int move = 0; move < MOVE_HINT_CAP; move++)
            assert_true(!moves[move].text || shows(&fixture, moves[move].text));
        assert_true(!behaviour->text.lesson || shows(&fixture, behaviour->text.lesson));
    }
}

static void the_rehearsal_lists_the_puppets_that_its_stage_has(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_UNDERSTUDY);
    const Content *content = fixture.test->content;
    fixture.frame.tableau.match.act = ACT_REHEARSAL;
    for (int in_pit = 0; in_pit <= 1; in_pit++) {
        fixture.frame.rules.level = in_pit ? content_find(content, "pit") : content->playlist.rehearsal;
        canvas_begin(fixture.test->ui.canvas);
        key_hints_draw_rehearsal(&fixture.hud.key_hints, &fixture.test->ui, &fixture.state);
        assert_int_equal(shows(&fixture, METRONOME_BEHAVIOUR.text.title), in_pit);
        assert_true(in_pit || shows(&fixture, HOBBYHORSE_BEHAVIOUR.text.title));
    }
}

static void expect_caption(HudFixture *fixture, Event event, const char *caption)
{
    Point at = fixture->frame.tableau.tansy.body.at;
    event.x = fixed_to_pixels(at.x);
    event.y = fixed_to_pixels(at.y);
    fixture->frame.events[0] = event;
    fixture->frame.event_count = 1;
    fixture->hud = (Hud){0};
    hud_update(&fixture->hud, &fixture->test->ui, &fixture->state);
    draw_hud_only(fixture);
    assert_true(shows(fixture, caption ? caption : "A rumble"));
}

static void every_warning_has_its_own_caption(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_HERO);
    fixture.test->settings_file.current.captions = true;
    for (int32_t kind = 0; kind < THING_KIND_COUNT; kind++)
        expect_caption(&fixture, (Event){.kind = EVENT_MACHINE_WARNING, .value = kind},
                       machine_of(kind)->text.caption);
    for (int32_t type = 0; type < fixture.cast.count; type++) {
        const char *const *captions = behaviour_of(&fixture.cast.types[type])->text.captions;
        for (int aim = 0; aim < AIM_COUNT && type != fixture.cast.dart; aim++)
            expect_caption(&fixture, (Event){.kind = EVENT_WARNING, .subject = type, .value = aim},
                           captions[aim] ? captions[aim] : captions[AIM_HIGH]);
    }
}

static void the_understudy_is_not_shown_tansys_hints(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_UNDERSTUDY);
    const Level *level = fixture.frame.rules.level;
    int32_t sign = 0;
    while (level->things[sign].kind != THING_SIGN)
        sign++;
    fixture.frame.tableau.tansy.using = sign;
    fixture.frame.events[fixture.frame.event_count++] = (Event){.kind = EVENT_SLING_EMPTY};
    for (int shared = 0; shared <= 1; shared++) {
        fixture.frame.shared_screen = shared;
        draw(&fixture);
        assert_int_equal(shows(&fixture, ": jump"), shared);
        assert_int_equal(shows(&fixture, level->texts[sign].text), shared);
        assert_int_equal(shows(&fixture, "No buttons left"), shared);
    }
}

static uint32_t key_list_colour(HudFixture *fixture, Point glove)
{
    fixture->frame.tableau.glove.at = glove;
    draw_hud_only(fixture);
    SDL_Surface *picture = canvas_capture(fixture->test->ui.canvas);
    const uint8_t *row =
        (const uint8_t *)picture->pixels + (ptrdiff_t)picture->pitch * (690 / TEST_UI_SHRINK);
    uint32_t colour = ((const uint32_t *)row)[1250 / TEST_UI_SHRINK];
    SDL_FreeSurface(picture);
    return colour;
}

static void the_key_lists_stay_readable_beside_the_glove(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_UNDERSTUDY);
    assert_int_equal(key_list_colour(&fixture, (Point){PX(1200), PX(570)}),
                     key_list_colour(&fixture, (Point){PX(600), PX(300)}));
}

static int minimap_rectangles(HudFixture *fixture, int32_t side_tiles)
{
    Level level = *fixture->frame.rules.level;
    Frame frame = fixture->frame;
    level.thing_count = level.ledge_count = 0;
    level.rooms[frame.tableau.room].box = (Box){0, 0, side_tiles * TILE, (side_tiles + 1) * TILE};
    level.ledges = calloc((size_t)side_tiles * (size_t)side_tiles, sizeof *level.ledges);
    assert_non_null(level.ledges);
    for (int32_t row = 2; row < side_tiles; row += 4)
        for (int32_t column = 0; column < side_tiles; column += 2)
            level.ledges[level.ledge_count++] =
                (Ledge){.left = column * TILE, .right = (column + 1) * TILE, .y = row * TILE};
    frame.rules.level = &level;
    canvas_begin(fixture->test->ui.canvas);
    minimap_draw(&fixture->test->ui, &frame);
    free(level.ledges);
    return canvas_stats(fixture->test->ui.canvas).commands / 2; // each is two triangles
}

static void the_minimap_of_a_huge_room_draws_no_more_floors_than_it_has_pixels(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_HERO);
    // A room of 40 tiles has 10 rows of 20 ledges, and each is drawn.
    assert_int_equal(minimap_rectangles(&fixture, 40) - minimap_rectangles(&fixture, 20), 10 * 20 - 5 * 10);
    assert_between(minimap_rectangles(&fixture, 2000), 1000, 54 * 340);
}

static void the_hud_fades_over_tansy_and_over_ones_own_glove(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    Frame frame = *driver->state.frame;
    Rect corner = {1000, 500, 280, 220};
    assert_true(hud_opacity_over(&frame, corner) == 1);
    assert_true(hud_opacity_over(&frame, rect_around(hud_map_to_canvas(&frame, frame.tableau.tansy.body.at),
                                                     99, 99)) < 0.5F);
    frame.tableau.glove = (Glove){.present = true, .at = {PX(1200), PX(560)}};
    assert_true(hud_opacity_over(&frame, corner) == 1);
    frame.role = ROLE_UNDERSTUDY;
    assert_true(hud_opacity_over(&frame, corner) < 0.5F);
}

static void a_notification_waits_until_the_acts_title_has_gone(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    hud_notify(&driver->view.hud, "");
    hud_notify(&driver->view.hud, "The router says no.");
    play_driver_wait_seconds(driver, 2);
    assert_true(play_driver_shows(driver, "The Painted Orchard"));
    assert_false(play_driver_shows(driver, "The router says no."));
    play_driver_wait_seconds(driver, 5);
    assert_true(play_driver_shows(driver, "The router says no."));
    play_driver_wait_seconds(driver, 2);
    assert_false(play_driver_shows(driver, "The router says no."));
}

static void a_loopback_address_is_not_offered_to_a_friend(void **state)
{
    (void)state;
    assert_string_equal(ui_join_caption("192.168.1.20:7490"), "A friend can join at");
    assert_string_equal(ui_join_caption("theatre.example:7490"), "A friend can join at");
    assert_string_equal(ui_join_caption("127.0.0.1:7490"), "This computer only:");
    assert_string_equal(ui_join_caption("127.0.0.1/attic"), "This computer only:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAY_TEST(every_boss_has_a_gauge_with_its_name),
        PLAY_TEST(every_puppet_lists_its_own_moves_and_lesson),
        PLAY_TEST(the_rehearsal_lists_the_puppets_that_its_stage_has),
        PLAY_TEST(every_warning_has_its_own_caption),
        cmocka_unit_test(a_loopback_address_is_not_offered_to_a_friend),
        PLAY_TEST(the_understudy_is_not_shown_tansys_hints),
        PLAY_TEST(the_key_lists_stay_readable_beside_the_glove),
        PLAY_TEST(the_minimap_of_a_huge_room_draws_no_more_floors_than_it_has_pixels),
        PLAY_TEST(the_hud_fades_over_tansy_and_over_ones_own_glove),
        PLAY_TEST(a_notification_waits_until_the_acts_title_has_gone),
    };
    return cmocka_run_group_tests(tests, play_driver_create, play_driver_destroy);
}
