// What the HUD shows, and to whom. The tests go through whole tables, so a new foe or machine is covered too.
#include "drivers/play.h"
#include "keys.h"
#include "screens/hud/hud_private.h"
#include "sim/behaviour.h"
#include "sim/casting.h"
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

static void the_understudy_is_told_when_a_change_of_move_will_hurt_more(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_UNDERSTUDY);
    Glove *glove = &fixture.frame.tableau.glove;
    for (int32_t type = 0; type < fixture.cast.count; type++) {
        if (fixture.cast.types[type].cost == 0)
            continue;
        bool harmless = behaviour_of(&fixture.cast.types[type])->second_move_is_harmless;
        glove->body_id = put_in_view(&fixture, type)->id;
        for (glove->last_move = 0; glove->last_move < LAST_MOVE_COUNT; glove->last_move++) {
            draw_hud_only(&fixture);
            assert_int_equal(shows(&fixture, "hurts more next"),
                             glove->last_move == LAST_MOVE_SECOND ||
                                 (glove->last_move == LAST_MOVE_FIRST && !harmless));
        }
    }
}

static bool tags_next_body(const HudFixture *fixture)
{
    for (int line = 0; line < fixture->test->layout.line_count; line++)
        if (strcmp(fixture->test->layout.lines[line].text, "next") == 0)
            return true;
    return false;
}

static void no_key_is_left_hanging_over_a_fallen_curtain(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_UNDERSTUDY);
    Tableau *tableau = &fixture.frame.tableau;
    put_in_view(&fixture, cast_find(&fixture.cast, "clacker"))->body.at.x -= 8 * TILE;
    tableau->glove.cues = 2;
    draw_hud_only(&fixture);
    assert_true(tags_next_body(&fixture));
    tableau->tansy.state = TANSY_KNOCKED_OUT;
    draw_hud_only(&fixture);
    assert_false(tags_next_body(&fixture));
}

static void every_puppet_lists_its_own_moves_and_lesson(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_UNDERSTUDY);
    fixture.frame.tableau.match.act = ACT_REHEARSAL;
    fixture.frame.rules.level = fixture.test->content->playlist.rehearsal;
    fixture.frame.tableau.casting = (Casting){0};
    fixture.hud.checklist.tasks_done = 1; // it has stepped in
    for (int32_t type = 0; type < fixture.cast.count; type++) {
        const BehaviourCode *behaviour = behaviour_of(&fixture.cast.types[type]);
        const MoveHint *moves = behaviour->text.moves;
        fixture.frame.tableau.glove.body_id = put_in_view(&fixture, type)->id;
        draw_hud_only(&fixture);
        assert_true(shows(&fixture, behaviour->is_the_glove ? "feint" : "step out"));
        assert_true(moves[0].text || shows(&fixture, "attack"));
        for (int move = 0; move < MOVE_HINT_CAP; move++)
            assert_true(!moves[move].text || shows(&fixture, moves[move].text));
        assert_true(!behaviour->text.lesson || shows(&fixture, behaviour->text.lesson));
    }
}

// ---- The rehearsal, with real keys

static void wait_frames(PlayDriver *driver, int frames)
{
    for (int frame = 0; frame < frames; frame++)
        play_driver_next_frame(driver);
}

static void set_key(PlayDriver *driver, SDL_Scancode key, bool down)
{
    SDL_Event event = key_event(key, down);
    input_handle_event(&driver->test.input, &event);
    wait_frames(driver, 2);
}

static void tap(PlayDriver *driver, SDL_Scancode key)
{
    set_key(driver, key, true);
    set_key(driver, key, false);
}

static void go_to_next_lesson(PlayDriver *driver)
{
    int32_t room = play_driver_tableau(driver)->room;
    if (play_driver_tableau(driver)->glove.body_id != 0)
        tap(driver, SDL_SCANCODE_G);
    for (int down = 1; down >= 0; down--) {
        set_key(driver, SDL_SCANCODE_W, down);
        set_key(driver, SDL_SCANCODE_D, down);
        play_driver_wait_seconds(driver, 3 * down);
    }
    tap(driver, SDL_SCANCODE_G);
    play_driver_wait_seconds(driver, 1);
    assert_int_equal(play_driver_tableau(driver)->room, room + 1);
}

// Does what the rehearsal's help says, and checks that it said so.
static void follow_help(PlayDriver *driver, const char *help, SDL_Scancode key)
{
    assert_true(play_driver_shows(driver, help));
    tap(driver, key);
    wait_frames(driver, 4);
}

static void practise_timing(PlayDriver *driver)
{
    tap(driver, SDL_SCANCODE_E);
    follow_help(driver, "One key jumps", SDL_SCANCODE_E);
    follow_help(driver, "She dodges a blow", SDL_SCANCODE_F); // a tap is not a hold
    play_driver_wait_seconds(driver, 4);
    assert_true(play_driver_shows(driver, "She dodges a blow"));
    set_key(driver, SDL_SCANCODE_F, true);
    wait_frames(driver, FRAME_RATE * 6 / 5);
    follow_help(driver, "Hold an attack, and cancel", SDL_SCANCODE_G);
    set_key(driver, SDL_SCANCODE_F, false);
    play_driver_wait_seconds(driver, 1);
    set_key(driver, SDL_SCANCODE_F, true);
    wait_frames(driver, FRAME_RATE / 3);
    follow_help(driver, "Hold an attack, jump", SDL_SCANCODE_E);
    set_key(driver, SDL_SCANCODE_F, false);
    tap(driver, SDL_SCANCODE_F);
    play_driver_wait_seconds(driver, 2);
}

static void practise_casting(PlayDriver *driver)
{
    assert_true(play_driver_shows(driver, "spend it on puppets"));
    follow_help(driver, "Your hits fill a purse", SDL_SCANCODE_Q);
    follow_help(driver, "Choose a place", SDL_SCANCODE_W);
    follow_help(driver, "Pick a puppet up", SDL_SCANCODE_G);
    tap(driver, SDL_SCANCODE_D);
    follow_help(driver, "Here the fight starts", SDL_SCANCODE_F);
    play_driver_wait_seconds(driver, 2);
    assert_true(play_driver_shows(driver, "wave 1 of 1") && play_driver_shows(driver, "2 left"));
    tap(driver, SDL_SCANCODE_E);
    follow_help(driver, "In a fight, bodies", SDL_SCANCODE_R);
}

// A boss may be busy or resting, so its three moves are tried in turn until the checklist has them all.
static void practise_boss(PlayDriver *driver, const char *help, const char *praise)
{
    enum { MOST_TRIES = 12 };
    tap(driver, SDL_SCANCODE_E);
    wait_frames(driver, 4);
    assert_true(play_driver_shows(driver, help));
    for (int tries = 0; !play_driver_shows(driver, praise); tries++) {
        if (tries == MOST_TRIES)
            fail_msg("the lesson that begins \"%s\" was never ticked off", help);
        set_key(driver, SDL_SCANCODE_S, tries % 3 == 1);
        tap(driver, tries % 3 == 0 ? SDL_SCANCODE_Q : SDL_SCANCODE_F);
        set_key(driver, SDL_SCANCODE_S, false);
        play_driver_wait_seconds(driver, 3);
    }
}

static void the_rehearsal_ticks_off_what_the_player_does(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){.seat = SEAT_CHOICE_UNDERSTUDY}, "orchard");
    play_driver_wait_for(driver, PHASE_REHEARSAL);
    go_to_next_lesson(driver);
    practise_timing(driver);
    assert_true(play_driver_shows(driver, "Well done"));
    go_to_next_lesson(driver);
    assert_true(play_driver_shows(driver, "Pincushion") && !play_driver_shows(driver, "Well done"));
    go_to_next_lesson(driver);
    practise_casting(driver);
    assert_true(play_driver_shows(driver, "Well done"));
    static const char *const bosses[] = {"After three or four", "Tangle her in wool", "Every third attack",
                                         "Run, jump, glide",    "Ripples and notes",  "Drive her into",
                                         "Even when you have"};
    for (int boss = 0; boss < COUNT_OF(bosses); boss++) {
        go_to_next_lesson(driver);
        practise_boss(driver, bosses[boss],
                      boss + 1 < COUNT_OF(bosses) ? "Well done" : "That is the last lesson");
    }
}

// ---- Casting

static void use_duel_stage(HudFixture *fixture)
{
    fixture->frame.rules.level = fixture->test->content->duel_stages[0];
    Tableau *tableau = &fixture->frame.tableau;
    *tableau =
        (Tableau){.match = tableau->match, .glove.present = true, .run.takes = 1, .tick = tableau->tick};
    casting_begin(&fixture->frame.rules, tableau, fixture->frame.rules.level->set_pieces[0].thing);
}

static void the_purse_prompts_only_when_it_would_buy_something(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_UNDERSTUDY);
    use_duel_stage(&fixture);
    Tableau *tableau = &fixture.frame.tableau;
    for (int coins = 0; coins <= 9; coins += 9) {
        tableau->run.purse = coins;
        draw_hud_only(&fixture);
        assert_int_equal(shows(&fixture, "spend it"), coins > 0);
    }
    tableau->fight.piece = tableau->casting.piece;
    draw_hud_only(&fixture);
    assert_true(shows(&fixture, "in the purse") && !shows(&fixture, "spend it"));
}

static void the_casting_card_is_the_understudys_and_tansy_is_told_her_answer(void **state)
{
    for (Role role = ROLE_HERO; role <= ROLE_UNDERSTUDY; role++) {
        HudFixture fixture;
        fixture_open(&fixture, state, role);
        use_duel_stage(&fixture);
        Tableau *tableau = &fixture.frame.tableau;
        const BehaviourCode *first =
            behaviour_of(&fixture.cast.types[casting_puppet(&fixture.frame.rules, tableau, 0)]);
        tableau->casting.open = true;
        draw_hud_only(&fixture);
        assert_int_equal(shows(&fixture, first->text.title), role == ROLE_UNDERSTUDY);
        tableau->match.phase = PHASE_CASTING;
        draw_hud_only(&fixture);
        assert_int_equal(shows(&fixture, first->text.lesson), role == ROLE_UNDERSTUDY);
        assert_int_equal(shows(&fixture, "pick it up"), role == ROLE_UNDERSTUDY);
        assert_int_equal(shows(&fixture, first->text.answer), role == ROLE_HERO);
        play_driver_clear(state);
    }
}

// ---- Hints

static bool hints_at(HudFixture *fixture, const char *text)
{
    fixture->test->ui.seconds += MAX_FRAME_SECONDS;
    hud_update(&fixture->hud, &fixture->test->ui, &fixture->state);
    draw_hud_only(fixture);
    return test_ui_find_text(fixture->test, text) != NULL;
}

static void tansy_is_told_each_foes_answer_once(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_HERO);
    for (int32_t type = 0; type < fixture.cast.count; type++) {
        const char *answer = behaviour_of(&fixture.cast.types[type])->text.answer;
        assert_true(answer || fixture.cast.types[type].cost == 0);
        if (!answer)
            continue;
        fixture.hud = (Hud){0};
        put_in_view(&fixture, type)->card = fixture.cast.types[type].card; // a hurt boss has other answers
        int frames = 0;
        while (hints_at(&fixture, answer) && frames < 100)
            frames++;
        assert_between(frames, 12, 40);
        fixture.hud = (Hud){0};
        run_meet(&fixture.frame.tableau.run_at_start, type);
        assert_false(hints_at(&fixture, answer));
    }
    fixture.frame.events[fixture.frame.event_count++] = (Event){.kind = EVENT_GUARDED};
    assert_true(hints_at(&fixture, "breaks its guard"));
}

static void a_bosses_hint_outlasts_its_entrance(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_HERO);
    int32_t type = 0;
    while (fixture.cast.types[type].behaviour != BEHAVIOUR_METRONOME)
        type++;
    Actor *boss = put_in_view(&fixture, type);
    const char *answer = behaviour_of(&fixture.cast.types[type])->text.answer;
    boss->flags |= ACTOR_ENTERING;
    for (int frame = 0; frame < 50; frame++)
        assert_true(hints_at(&fixture, answer));
    boss->flags &= ~ACTOR_ENTERING;
    int frames = 0;
    while (hints_at(&fixture, answer) && frames < 100)
        frames++;
    assert_between(frames, 12, 40);
}

static void tansy_is_told_when_the_metronome_plays_more_softly(void **state)
{
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_HERO);
    int32_t type = 0;
    while (fixture.cast.types[type].behaviour != BEHAVIOUR_METRONOME)
        type++;
    put_in_view(&fixture, type);
    fixture.frame.tableau.beat.movement = MOVEMENT_SECOND;
    fixture.frame.tableau.glove.present = false;
    assert_false(hints_at(&fixture, "more softly"));
    fixture.frame.tableau.run.takes_lost_to_hits++;
    assert_true(hints_at(&fixture, "more softly"));
}

// With the view at that height over a floor.
static void raise_view(HudFixture *fixture, int32_t floor_y)
{
    Tableau *tableau = &fixture->frame.tableau;
    tableau->view.y = tableau->tansy.body.at.y - PX(floor_y);
}

static void settle(HudFixture *fixture)
{
    for (int frames = 0; (float)frames * MAX_FRAME_SECONDS < 2; frames++) {
        fixture->test->ui.seconds += MAX_FRAME_SECONDS;
        hud_update(&fixture->hud, &fixture->test->ui, &fixture->state);
    }
    draw_hud_only(fixture);
}

static void expect_below(const HudFixture *fixture, const char *text, int32_t floor_y, bool may_be_gone)
{
    assert_true(may_be_gone || shows(fixture, text));
    assert_true(!shows(fixture, text) || test_ui_find_text(fixture->test, text)->box.y > (float)floor_y);
}

static void no_key_list_card_or_message_hides_a_floor(void **state)
{
    enum { BOARDS_Y = 562 };
    HudFixture fixture;
    fixture_open(&fixture, state, ROLE_UNDERSTUDY);
    Casting *casting = &fixture.frame.tableau.casting;
    for (int large = 0; large <= 1; large++)
        for (int32_t floor_y = BOARDS_Y; floor_y < AUDIENCE_TOP; floor_y += 15) {
            text_set_large(fixture.test->ui.canvas, large);
            raise_view(&fixture, floor_y);
            casting->open = false;
            settle(&fixture);
            expect_below(&fixture, "step into a puppet", floor_y, false);
            expect_below(&fixture, "nudge the scenery", floor_y, false);
            expect_below(&fixture, "in the purse", floor_y, false);
            expect_below(&fixture, "The glove", floor_y, floor_y > BOARDS_Y);
            casting->open = true;
            settle(&fixture);
            expect_below(&fixture, "wave 1", floor_y, false);
            expect_below(&fixture, "Clacker", floor_y, false);
            expect_below(&fixture, "next place", floor_y, false);
            Rect room;
            assert_true(message_stack_take(&(MessageStack){.layout = fixture.hud.layout}, 1, &room));
            assert_true(room.y > (float)floor_y);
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
    if (!shows(fixture, caption ? caption : "A rumble"))
        fail_msg("no caption \"%s\" for subject %d and value %d", caption ? caption : "A rumble",
                 event.subject, event.value);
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
        const ActorType *sender = &fixture.cast.types[type];
        // A later movement has no caption of its own for a missile that the first one sends too. A double's
        // ripples give no warning of their own.
        if (sender->boss && captions[AIM_LOW] && !behaviour_of(sender)->is_double)
            expect_caption(&fixture, (Event){.kind = EVENT_WARNING, .subject = sender->sends},
                           captions[AIM_LOW]);
        if (sender->boss && captions[AIM_SECOND])
            expect_caption(&fixture, (Event){.kind = EVENT_WARNING, .subject = sender->second_sends},
                           captions[AIM_SECOND]);
        bool warns = sender->card > 0 && (sender->playable || sender->warn_ticks > 0);
        for (int aim = 0; aim < AIM_COUNT && warns; aim++)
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

static void a_title_card_is_hoisted_clear_of_tansy(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    Frame frame = *driver->state.frame;
    Rect lowered = hud_title_card_place(&frame, 1);
    assert_true(lowered.y > 0);
    for (int32_t feet = 120; feet < 560; feet += 5) {
        frame.tableau.tansy.body.at =
            (Point){frame.tableau.view.x + PX(640), frame.tableau.view.y + PX(feet)};
        Rect card = hud_title_card_place(&frame, 1);
        float head = (float)feet - fixed_to_float(frame.rules.tuning->tansy.height);
        assert_true(card.y + card.height <= fmaxf(0, head) || card.y >= (float)feet);
    }
}

static void a_kite_cannot_hide_behind_the_weapons(void **state)
{
    PlayDriver *driver =
        play_driver_begin(state, (LaunchOptions){.mode = MODE_COUCH, .setup.duel = true}, "kite-hill");
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_wait_seconds(driver, 2);
    Frame frame = *driver->state.frame;
    Rect weapons = {20, 96, 130, 60};
    Actor *kite = frame.tableau.actors;
    while (!actor_active(kite) || actor_type(&frame.rules, kite)->behaviour != BEHAVIOUR_KITE)
        assert_true(++kite < frame.tableau.actors + ACTOR_CAP);
    kite->body.at = (Point){frame.tableau.view.x + PX(400), frame.tableau.view.y + PX(160)};
    assert_true(hud_opacity_over(&frame, weapons) == 1);
    kite->body.at.x -= PX(300);
    assert_true(hud_opacity_over(&frame, weapons) < 0.5F);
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
    play_driver_wait_seconds(driver, 4);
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
        PLAY_TEST(the_understudy_is_told_when_a_change_of_move_will_hurt_more),
        PLAY_TEST(no_key_is_left_hanging_over_a_fallen_curtain),
        PLAY_TEST(every_puppet_lists_its_own_moves_and_lesson),
        PLAY_TEST(the_rehearsal_ticks_off_what_the_player_does),
        PLAY_TEST(the_purse_prompts_only_when_it_would_buy_something),
        PLAY_TEST(the_casting_card_is_the_understudys_and_tansy_is_told_her_answer),
        PLAY_TEST(tansy_is_told_when_the_metronome_plays_more_softly),
        PLAY_TEST(a_bosses_hint_outlasts_its_entrance),
        PLAY_TEST(tansy_is_told_each_foes_answer_once),
        PLAY_TEST(no_key_list_card_or_message_hides_a_floor),
        PLAY_TEST(every_warning_has_its_own_caption),
        cmocka_unit_test(a_loopback_address_is_not_offered_to_a_friend),
        PLAY_TEST(the_understudy_is_not_shown_tansys_hints),
        PLAY_TEST(the_key_lists_stay_readable_beside_the_glove),
        PLAY_TEST(the_minimap_of_a_huge_room_draws_no_more_floors_than_it_has_pixels),
        PLAY_TEST(the_hud_fades_over_tansy_and_over_ones_own_glove),
        PLAY_TEST(a_title_card_is_hoisted_clear_of_tansy),
        PLAY_TEST(a_kite_cannot_hide_behind_the_weapons),
        PLAY_TEST(a_notification_waits_until_the_acts_title_has_gone),
    };
    return cmocka_run_group_tests(tests, play_driver_create, play_driver_destroy);
}
