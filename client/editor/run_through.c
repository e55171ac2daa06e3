#include "editor/run_through.h"

#include "base/words.h"
#include "editor/commands.h"
#include "input/legends.h"

bool run_through_open(RunThrough *run_through, const Kit *kit, const Content *content,
                      const Booking *defaults, Level *level, Error *error)
{
    Booking booking = {
        .mode = MODE_SOLO, .seat = WISH_HERO, .opening = {.stage = level, .dev = defaults->opening.dev}};
    SDL_strlcpy(booking.name, defaults->name, sizeof booking.name);
    *run_through = (RunThrough){.content = content_branch(content, 0, error), .level = level};
    if (!run_through->content)
        level_destroy(level);
    bool adopted = run_through->content && content_adopt(run_through->content, level, error);
    // The theatre may take it for the last one tried, which had the same address and other dressing.
    if (adopted && theatre_prepare(kit->theatre, level, error))
        run_through->visit = visit_open(run_through->content, &booking, error);
    if (!run_through->visit) {
        run_through_close(run_through, kit);
        return false;
    }
    input_forget_presses(kit->input);
    return true;
}

void run_through_close(RunThrough *run_through, const Kit *kit)
{
    visit_close(run_through->visit, &(Error){0});
    auditorium_close(&run_through->auditorium);
    input_seat(kit->input, 1);
    if (run_through->content)
        content_destroy(run_through->content);
    *run_through = (RunThrough){0};
}

static bool plays_with(const Kit *kit, SDL_Scancode key)
{
    return bindings_action(&kit->input->handling.bindings, DEVICE_ARROWS, (int)key) != ACTION_COUNT ||
           bindings_action(&kit->input->handling.bindings, DEVICE_LETTERS, (int)key) != ACTION_COUNT;
}

void run_through_touch(RunThrough *run_through, const Kit *kit, const Touch *touch)
{
    const SDL_Event *event = touch->event;
    bool in_menu = run_through->seated && auditorium_has_hands(&run_through->auditorium);
    bool own_key = event->type == SDL_KEYDOWN && !event->key.repeat &&
                   deed_of_key(event->key.keysym) == DO_PLAY && !plays_with(kit, event->key.keysym.scancode);
    if (own_key || (touch->gesture.kind == GESTURE_PAUSE && !in_menu))
        run_through->called_off = true;
    else if (run_through->seated)
        run_through->called_off |=
            auditorium_touch(&run_through->auditorium, kit, &run_through->moment, touch) == WANT_TO_LEAVE;
}

bool run_through_frame(RunThrough *run_through, const Kit *kit, Trail *trail, Error *error)
{
    visit_update(run_through->visit, clock_now(), kit->input,
                 !run_through->seated || auditorium_has_hands(&run_through->auditorium));
    if (visit_failure(run_through->visit))
        return error_set(error, "%s", visit_failure(run_through->visit));
    run_through->seated = visit_moment(run_through->visit, &run_through->moment);
    if (!run_through->seated) {
        theatre_draw_curtain(kit->theatre, 1, kit->seconds);
        return !run_through->called_off;
    }
    const Tableau *tableau = &run_through->moment.frame->tableau;
    if (tableau->bill.phase == PHASE_ENDING) {
        run_through->won_in_ticks = tableau->bill.outcome == OUTCOME_WON ? max_i32(1, tableau->tick) : 0;
        return false;
    }
    trail_add(trail, tableau->tansy.body.at, run_through->level->origin);
    if (run_through->called_off)
        return false;
    if (kit->audio)
        audio_follow(kit->audio, run_through->moment.frame);
    auditorium_follow(&run_through->auditorium, kit, &run_through->moment);
    if (!auditorium_draw(&run_through->auditorium, kit, &run_through->moment, error))
        return false;
    Hint back = {
        .key = {"P"}, .second_key = legend_of_key(SDL_SCANCODE_ESCAPE), .words = TR("back to the bench")};
    print_slip(kit, &back, 1, (Vec){CANVAS_WIDTH, CANVAS_HEIGHT - 26}, COLOUR_CREAM);
    return true;
}
