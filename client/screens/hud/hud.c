#include "screens/hud/pieces.h"

#include "base/words.h"
#include "screens/kit/names.h"
#include "sim/actor.h"
#include "sim/glove.h"

#define STREAMER_SECONDS 1.8
#define TAKES_LEFT_SECONDS 1.8F
#define BRIEFING_SECONDS 8.0F

static Phrase streamer_words(const Frame *frame, const Event *event)
{
    static const char *const PLAIN[EVENT_KIND_COUNT] = {
        [EVENT_BOUNCE] = TR_LATER("A bounce!"),
        [EVENT_CORK_DUCKED] = TR_LATER("Cork ducked!"),
        [EVENT_CORK_JUMPED] = TR_LATER("Cork jumped!"),
        [EVENT_OVATION] = TR_LATER("An ovation!"),
        [EVENT_BOUQUET_CAUGHT] = TR_LATER("Bouquet caught!"),
        [EVENT_SECRET] = TR_LATER("A secret!"),
        [EVENT_CHALK_MARK] = TR_LATER("On her chalk mark"),
        [EVENT_JEER] = TR_LATER("Shame! It was harmless!"),
        [EVENT_SLING_EMPTY] = TR_LATER("No buttons left"),
        [EVENT_FERRY_STALLED] = TR_LATER("Clear the crank!"),
        [EVENT_RUN_DOWN] = TR_LATER("It has wound down: strike its key!"),
        [EVENT_ACT_CLEARED] = TR_LATER("Bravo!"),
    };
    const Level *level = frame->rules.level;
    if (event->kind == EVENT_SWALLOWED && event->value > 0)
        return phrase("%s", TR("Down the trap!"));
    if (event->kind == EVENT_PICKUP && event->value == PICKUP_ITEM && event->subject >= 0 &&
        event->subject < level->thing_count)
        return phrase(TR("She has %s"), item_title(level->things[event->subject].item));
    return phrase("%s", PLAIN[event->kind] ? TR(PLAIN[event->kind]) : "");
}

static void follow_event(Hud *hud, const Kit *kit, const Frame *frame, const Event *event)
{
    Phrase words = streamer_words(frame, event);
    if (words.text[0]) {
        hud->streamer = words;
        hud->streamer_until = kit->seconds + STREAMER_SECONDS;
    }
    if (kit->preferences && kit->preferences->now.captions)
        hud_caption(hud, kit, frame, event);
    switch (event->kind) {
    case EVENT_BOUNCE:
    case EVENT_CORK_DUCKED:
    case EVENT_CORK_JUMPED:
    case EVENT_SWALLOWED:
        hud->chained_at = kit->seconds;
        break;
    case EVENT_NEW_TAKE:
        hud->new_take_at = kit->seconds;
        break;
    case EVENT_JEER:
        hud->jeered_at = kit->seconds;
        break;
    case EVENT_CUE_REFUSED:
        hud->refused_at = kit->seconds;
        break;
    case EVENT_STEPPED_IN:
        hud->stepped_in_at = kit->seconds;
        break;
    case EVENT_NOTICE:
        hud->noticed_at = kit->seconds;
        break;
    default:
        break;
    }
}

// The signs on the stage name the keys that Tansy's player is using.
static void tell_signs_the_keys(const Kit *kit, const Moment *moment)
{
    static const Action ACTIONS[SIGN_KEY_COUNT] = {ACTION_LEFT,    ACTION_UP,      ACTION_DOWN, ACTION_ATTACK,
                                                   ACTION_CONTEXT, ACTION_PARASOL, ACTION_SLING};
    Aids *aids = theatre_aids(kit->theatre);
    int player = max_i32(0, moment_player(moment, ROLE_HERO));
    for (int key = 0; key < SIGN_KEY_COUNT; key++)
        SDL_snprintf(aids->keys[key], sizeof aids->keys[key], key == SIGN_KEY_RUN ? "%s %s" : "%s",
                     input_key_name(kit->input, player, ACTIONS[key]).text,
                     input_key_name(kit->input, player, ACTION_RIGHT).text);
}

void hud_follow(Hud *hud, const Kit *kit, const Moment *moment)
{
    const Frame *frame = moment->frame;
    const Tableau *tableau = &frame->tableau;
    float passed = kit_since(kit, hud->seconds);
    hud->seconds = kit->seconds;
    hud_follow_news(hud, moment, passed);
    float applause = (float)tableau->run.applause;
    hud->applause = fminf(applause, mix_float(hud->applause, applause, 1 - expf(-9 * passed)) + 60 * passed);
    hud->card = fmaxf((float)tableau->tansy.card, hud->card - 4 * passed);
    for (int i = 0; i < frame->event_count; i++)
        follow_event(hud, kit, frame, &frame->events[i]);
    int32_t slot = glove_body(tableau);
    if (slot != NO_ACTOR && tableau->actors[slot].pose == POSE_ATTACK)
        hud->behaviours_tried |= 1U << actor_part(&frame->rules, &tableau->actors[slot])->behaviour;
    tell_signs_the_keys(kit, moment);
    if (tableau->bill.phase == PHASE_PLAY && moment_player(moment, ROLE_UNDERSTUDY) != NO_PLAYER)
        hud->understudied_seconds += fminf(passed, LONGEST_FRAME_SECONDS);
}

static void draw_takes_left(const Hud *hud, const Kit *kit, const Frame *frame)
{
    float left = TAKES_LEFT_SECONDS - kit_since(kit, hud->new_take_at);
    if (hud->new_take_at == 0 || left <= 0 || frame->tableau.bill.act == ACT_REHEARSAL)
        return;
    int32_t takes = frame->tableau.run.takes;
    Phrase words = takes > 1 ? phrase(TR("%d takes left"), takes) : phrase("%s", TR("Last take!"));
    float opacity = canvas_opacity(kit->canvas, ease(left * 4));
    print_card(kit, rect_around((Vec){CENTRE_X, 262}, 420, 78), takes > 1 ? COLOUR_CREAM : COLOUR_WARNING);
    print_label(kit, words.text, (Slug){{CENTRE_X, 274}, 38, COLOUR_PLUM, ALIGN_CENTRE, 370});
    canvas_opacity(kit->canvas, opacity);
}

static void draw_dev_keys(const Kit *kit, const Tableau *tableau)
{
    Phrase step = tableau->bill.phase == PHASE_STEPPING ? phrase(TR("held at tick %d"), tableau->tick)
                                                        : phrase("%s", TR("step"));
    Hint hints[] = {
        {.key = {"F5"}, .words = tableau->invulnerable ? TR("invulnerable") : TR("vulnerable")},
        {.key = {"F6"}, .words = TR("next mark")},
        {.key = {"F7"}, .words = TR("next act")},
        {.key = {"F8"}, .words = step.text},
        {.key = {"F9"}, .words = TR_AS("the clock", "run")},
        {.key = {"F10"}, .words = TR("boxes")},
    };
    print_slip(kit, hints, COUNT_OF(hints), (Vec){CENTRE_X, 656}, COLOUR_BUFF);
}

static void draw_audience_keys(const Kit *kit, const Moment *moment)
{
    Phrase following =
        phrase(TR("following %s"), seat_title(moment, role_seat(moment_bill(moment), moment->frame->role)));
    Hint hints[] = {
        {input_gesture_name(kit->input, 0, GESTURE_LEFT), input_gesture_name(kit->input, 0, GESTURE_RIGHT),
         following.text},
        {.key = input_choose_name(kit->input, 0), .words = TR("take the free seat")},
    };
    print_slip(kit, hints, moment_has_free_seat(moment) ? 2 : 1, (Vec){CENTRE_X, 656}, COLOUR_CREAM);
}

// Over the footlights and between the cribs, clear of the glove and its placards.
static void draw_briefing(const Hud *hud, const Kit *kit, const Moment *moment)
{
    float left = BRIEFING_SECONDS - hud->understudied_seconds;
    if (left <= 0 || moment_bill(moment)->phase != PHASE_PLAY || !hud_shows_crib(moment))
        return;
    Rect card = rect_around((Vec){CENTRE_X, 604}, 620, 56);
    float opacity = canvas_opacity(kit->canvas, ease(left * 3));
    print_card(kit, card, COLOUR_GILT);
    print_within(kit,
                 TR("Understudy: you are the glove. Step into her foes, cue the machines, and stop Tansy."),
                 FACE_ITALIC, (Slug){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                 rect_around(rect_centre(card), card.width - 30, card.height - 2));
    canvas_opacity(kit->canvas, opacity);
}

void hud_draw(const Hud *hud, const Kit *kit, const Moment *moment)
{
    const Frame *frame = moment->frame;
    if (frame->tableau.bill.act == ACT_REHEARSAL)
        hud_draw_rehearsal(hud, kit, moment);
    hud_draw_act_title(kit, frame);
    draw_takes_left(hud, kit, frame);
    hud_draw_tickets(hud, kit, moment);
    if (moment->dev)
        draw_dev_keys(kit, &frame->tableau);
    else if (moment_only_watches(moment))
        draw_audience_keys(kit, moment);
    if (phase_is_live(frame->tableau.bill.phase)) {
        hud_draw_crib(hud, kit, moment);
        draw_briefing(hud, kit, moment);
        if (kit->preferences && kit->preferences->now.captions)
            hud_draw_captions(hud, kit, frame);
        hud_draw_context(kit, moment);
    }
}
