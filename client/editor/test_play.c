#include "editor/test_play.h"

#include "base/words.h"
#include "editor/commands.h"
#include "input/legends.h"

bool test_play_open(TestPlay *test_play, const Kit *kit, const Content *content, const Booking *defaults,
                    Level *level, Error *error)
{
    Booking booking = {
        .mode = MODE_SOLO, .seat = WISH_HERO, .opening = {.stage = level, .dev = defaults->opening.dev}};
    booking.extra_card = kit->preferences->now.extra_card;
    SDL_strlcpy(booking.name, defaults->name, sizeof booking.name);
    *test_play = (TestPlay){.content = content_branch(content, 0, error), .level = level};
    if (!test_play->content)
        level_destroy(level);
    bool adopted = test_play->content && content_adopt(test_play->content, level, error);
    // The theatre may take it for the last one tried, which had the same address and other dressing.
    if (adopted && theatre_prepare(kit->theatre, level, error))
        test_play->visit = visit_open(test_play->content, &booking, error);
    if (!test_play->visit) {
        test_play_close(test_play, kit);
        return false;
    }
    input_forget_presses(kit->input);
    return true;
}

void test_play_close(TestPlay *test_play, const Kit *kit)
{
    visit_close(test_play->visit, &(Error){0});
    auditorium_close(&test_play->auditorium);
    input_seat(kit->input, 1);
    if (kit->audio)
        audio_set_speed(kit->audio, FULL_SPEED);
    content_destroy(test_play->content);
    *test_play = (TestPlay){0};
}

static bool plays_with(const Kit *kit, SDL_Scancode key)
{
    return bindings_action(&kit->input->handling.bindings, DEVICE_ARROWS, (int)key) != ACTION_COUNT ||
           bindings_action(&kit->input->handling.bindings, DEVICE_LETTERS, (int)key) != ACTION_COUNT;
}

void test_play_touch(TestPlay *test_play, const Kit *kit, const Touch *touch)
{
    const SDL_Event *event = touch->event;
    bool in_menu = test_play->seated && auditorium_shows_menu(&test_play->auditorium);
    bool own_key = event->type == SDL_KEYDOWN && !event->key.repeat &&
                   command_of_key(event->key.keysym) == DO_PLAY &&
                   !plays_with(kit, event->key.keysym.scancode);
    if (own_key || (touch->gesture.kind == GESTURE_PAUSE && !in_menu))
        test_play->called_off = true;
    else if (test_play->seated)
        test_play->called_off |=
            auditorium_touch(&test_play->auditorium, kit, &test_play->moment, touch) == WANT_TO_LEAVE;
}

bool test_play_frame(TestPlay *test_play, const Kit *kit, Trail *trail, Error *error)
{
    test_play->speed = visit_set_speed(test_play->visit, kit->preferences->now.speed);
    visit_update(test_play->visit, clock_now(), kit->input,
                 !test_play->seated || auditorium_shows_menu(&test_play->auditorium));
    if (visit_failure(test_play->visit))
        return error_set(error, "%s", visit_failure(test_play->visit));
    test_play->seated = visit_moment(test_play->visit, &test_play->moment);
    if (!test_play->seated) {
        theatre_draw_curtain(kit->theatre, 1, kit->seconds);
        return !test_play->called_off;
    }
    const Tableau *tableau = &test_play->moment.frame->tableau;
    if (tableau->bill.phase == PHASE_ENDING) {
        test_play->won_in_ticks = tableau->bill.outcome == OUTCOME_WON ? max_i32(1, tableau->tick) : 0;
        return false;
    }
    trail_add(trail, tableau->tansy.body.at, test_play->level->origin);
    if (test_play->called_off)
        return false;
    if (kit->audio) {
        audio_set_speed(kit->audio, test_play->speed);
        audio_follow(kit->audio, test_play->moment.frame);
    }
    auditorium_follow(&test_play->auditorium, kit, &test_play->moment);
    if (!auditorium_draw(&test_play->auditorium, kit, &test_play->moment, error))
        return false;
    Hint back = {
        .key = {"P"}, .second_key = legend_of_key(SDL_SCANCODE_ESCAPE), .words = TR("back to the bench")};
    print_slip(kit, &back, 1, (Vec){CANVAS_WIDTH, CANVAS_HEIGHT - 26}, COLOUR_CREAM);
    return true;
}
