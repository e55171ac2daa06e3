#include "editor/tryout.h"

#include "base/words.h"
#include "input/legends.h"
#include "editor/commands.h"

bool tryout_open(Tryout *tryout, const Kit *kit, const Content *content, const Booking *defaults,
                 Level *level, Error *error)
{
    Booking booking = {
        .mode = MODE_SOLO, .seat = WISH_HERO, .opening = {.stage = level, .dev = defaults->opening.dev}};
    SDL_strlcpy(booking.name, defaults->name, sizeof booking.name);
    *tryout = (Tryout){.content = content_branch(content, 0, error), .level = level};
    if (!tryout->content)
        level_destroy(level);
    bool adopted = tryout->content && content_adopt(tryout->content, level, error);
    // The theatre may take it for the last one tried, which had the same address and other dressing.
    if (adopted && theatre_prepare(kit->theatre, level, error))
        tryout->visit = visit_open(tryout->content, &booking, error);
    if (!tryout->visit) {
        tryout_close(tryout, kit);
        return false;
    }
    input_forget_presses(kit->input);
    return true;
}

void tryout_close(Tryout *tryout, const Kit *kit)
{
    visit_close(tryout->visit, &(Error){0});
    auditorium_close(&tryout->auditorium);
    input_seat(kit->input, 1);
    if (tryout->content)
        content_destroy(tryout->content);
    *tryout = (Tryout){0};
}

static bool plays_with(const Kit *kit, SDL_Scancode key)
{
    return bindings_action(&kit->input->handling.bindings, DEVICE_ARROWS, (int)key) != ACTION_COUNT ||
           bindings_action(&kit->input->handling.bindings, DEVICE_LETTERS, (int)key) != ACTION_COUNT;
}

void tryout_touch(Tryout *tryout, const Kit *kit, const Touch *touch)
{
    const SDL_Event *event = touch->event;
    bool in_menu = tryout->seated && auditorium_has_hands(&tryout->auditorium);
    bool own_key = event->type == SDL_KEYDOWN && !event->key.repeat &&
                   deed_of_key(event->key.keysym) == DO_PLAY && !plays_with(kit, event->key.keysym.scancode);
    if (own_key || (touch->gesture.kind == GESTURE_PAUSE && !in_menu))
        tryout->called_off = true;
    else if (tryout->seated)
        tryout->called_off |=
            auditorium_touch(&tryout->auditorium, kit, &tryout->moment, touch) == WANT_TO_LEAVE;
}

bool tryout_frame(Tryout *tryout, const Kit *kit, Trail *trail, Error *error)
{
    visit_update(tryout->visit, clock_now(), kit->input,
                 !tryout->seated || auditorium_has_hands(&tryout->auditorium));
    if (visit_failure(tryout->visit))
        return error_set(error, "%s", visit_failure(tryout->visit));
    tryout->seated = visit_moment(tryout->visit, &tryout->moment);
    if (!tryout->seated) {
        theatre_draw_curtain(kit->theatre, 1, kit->seconds);
        return !tryout->called_off;
    }
    const Tableau *tableau = &tryout->moment.frame->tableau;
    if (tableau->bill.phase == PHASE_ENDING) {
        tryout->won_in_ticks = tableau->bill.outcome == OUTCOME_WON ? max_i32(1, tableau->tick) : 0;
        return false;
    }
    trail_add(trail, tableau->tansy.body.at, tryout->level->origin);
    if (tryout->called_off)
        return false;
    if (kit->audio)
        audio_follow(kit->audio, tryout->moment.frame);
    auditorium_follow(&tryout->auditorium, kit, &tryout->moment);
    if (!auditorium_draw(&tryout->auditorium, kit, &tryout->moment, error))
        return false;
    Hint back = {.key = {"P"}, .second_key = legend_of_key(SDL_SCANCODE_ESCAPE), .words = TR("back to the bench")};
    print_slip(kit, &back, 1, (Vec){CANVAS_WIDTH, CANVAS_HEIGHT - 26}, COLOUR_CREAM);
    return true;
}
