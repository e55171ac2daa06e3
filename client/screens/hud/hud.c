#include "screens/hud/pieces.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"
#include "sim/actor.h"
#include "sim/glove.h"

#define STREAMER_SECONDS 1.8
#define TAKES_LEFT_SECONDS 1.8F
#define BRIEFING_SECONDS 8.0F

static UiText streamer_words(const Frame *frame, const Event *event)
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
    if (event->kind == EVENT_ACTOR_FELL && event->value > 0)
        return ui_format("%s", TR("Down the trap!"));
    if (event->kind == EVENT_PICKUP && event->value == PICKUP_ITEM && event->subject >= 0 &&
        event->subject < level->thing_count)
        return ui_format(TR("She has %s"), item_title(level->things[event->subject].item));
    return ui_format("%s", PLAIN[event->kind] ? TR(PLAIN[event->kind]) : "");
}

static void follow_event(Hud *hud, const UiContext *ui, const Frame *frame, const Event *event)
{
    UiText words = streamer_words(frame, event);
    if (words.text[0]) {
        hud->banner = words;
        hud->banner_until = ui->seconds + STREAMER_SECONDS;
    }
    if (ui->preferences && ui->preferences->current.captions)
        hud_caption(hud, ui, frame, event);
    switch (event->kind) {
    case EVENT_BOUNCE:
    case EVENT_CORK_DUCKED:
    case EVENT_CORK_JUMPED:
    case EVENT_ACTOR_FELL:
        hud->chained_at = ui->seconds;
        break;
    case EVENT_NEW_TAKE:
        hud->new_take_at = ui->seconds;
        break;
    case EVENT_JEER:
        hud->jeered_at = ui->seconds;
        break;
    case EVENT_CUE_REFUSED:
        hud->refused_at = ui->seconds;
        break;
    case EVENT_STEPPED_IN:
        hud->stepped_in_at = ui->seconds;
        break;
    case EVENT_NOTICE:
        hud->noticed_at = ui->seconds;
        break;
    default:
        break;
    }
}

// The signs on the stage name the keys that Tansy's player is using.
static void tell_signs_the_keys(const UiContext *ui, const HudState *state)
{
    static const Action ACTIONS[SIGN_KEY_COUNT] = {ACTION_LEFT,    ACTION_UP,      ACTION_DOWN, ACTION_ATTACK,
                                                   ACTION_CONTEXT, ACTION_PARASOL, ACTION_SLING};
    VisualOptions *options = stage_renderer_options(ui->theatre);
    int player = max_i32(0, hud_state_player(state, ROLE_HERO));
    for (int key = 0; key < SIGN_KEY_COUNT; key++)
        SDL_snprintf(options->keys[key], sizeof options->keys[key], key == SIGN_KEY_RUN ? "%s %s" : "%s",
                     input_key_name(ui->input, player, ACTIONS[key]).text,
                     input_key_name(ui->input, player, ACTION_RIGHT).text);
}

void hud_update(Hud *hud, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    const Tableau *tableau = &frame->tableau;
    float passed = ui_seconds_since(ui, hud->seconds);
    hud->seconds = ui->seconds;
    hud_follow_news(hud, state, passed);
    float applause = (float)tableau->run.applause;
    hud->applause = fminf(applause, mix_float(hud->applause, applause, 1 - expf(-9 * passed)) + 60 * passed);
    hud->card = fmaxf((float)tableau->tansy.card, hud->card - 4 * passed);
    for (int i = 0; i < frame->event_count; i++)
        follow_event(hud, ui, frame, &frame->events[i]);
    int32_t slot = glove_body(tableau);
    if (slot != NO_ACTOR && tableau->actors[slot].pose == POSE_ATTACK)
        hud->behaviours_tried |= 1U << actor_type(&frame->rules, &tableau->actors[slot])->behaviour;
    tell_signs_the_keys(ui, state);
    if (tableau->match.phase == PHASE_PLAY && hud_state_player(state, ROLE_UNDERSTUDY) != NO_PLAYER)
        hud->understudied_seconds += fminf(passed, MAX_FRAME_SECONDS);
}

static void draw_takes_left(const Hud *hud, const UiContext *ui, const Frame *frame)
{
    float left = TAKES_LEFT_SECONDS - ui_seconds_since(ui, hud->new_take_at);
    if (hud->new_take_at == 0 || left <= 0 || frame->tableau.match.act == ACT_REHEARSAL)
        return;
    int32_t takes = frame->tableau.run.takes;
    UiText words = takes > 1 ? ui_format(TR("%d takes left"), takes) : ui_format("%s", TR("Last take!"));
    float opacity = canvas_opacity(ui->canvas, ease(left * 4));
    ui_draw_panel(ui, rect_around((Vec){CENTRE_X, 262}, 420, 78), takes > 1 ? COLOUR_CREAM : COLOUR_WARNING);
    ui_draw_label(ui, words.text, (LabelStyle){{CENTRE_X, 274}, 38, COLOUR_PLUM, ALIGN_CENTRE, 370});
    canvas_opacity(ui->canvas, opacity);
}

static void draw_dev_keys(const UiContext *ui, const Tableau *tableau)
{
    UiText step = tableau->match.phase == PHASE_STEPPING ? ui_format(TR("held at tick %d"), tableau->tick)
                                                         : ui_format("%s", TR("step"));
    KeyHint hints[] = {
        {.key = {"F5"}, .text = tableau->invulnerable ? TR("invulnerable") : TR("vulnerable")},
        {.key = {"F6"}, .text = TR("next mark")},
        {.key = {"F7"}, .text = TR("next act")},
        {.key = {"F8"}, .text = step.text},
        {.key = {"F9"}, .text = TR_AS("the clock", "run")},
        {.key = {"F10"}, .text = TR("boxes")},
    };
    ui_draw_hint_panel(ui, hints, COUNT_OF(hints), (Vec){CENTRE_X, 656}, COLOUR_BUFF);
}

static void draw_audience_keys(const UiContext *ui, const HudState *state)
{
    UiText following = ui_format(TR("following %s"),
                                 seat_title(state, role_seat(hud_state_match(state), state->frame->role)));
    KeyHint hints[] = {
        {input_nav_key_name(ui->input, 0, NAV_LEFT), input_nav_key_name(ui->input, 0, NAV_RIGHT),
         following.text},
        {.key = input_confirm_key_name(ui->input, 0), .text = TR("take the free seat")},
    };
    ui_draw_hint_panel(ui, hints, hud_state_has_free_seat(state) ? 2 : 1, (Vec){CENTRE_X, 656}, COLOUR_CREAM);
}

// Over the footlights and between the cribs, clear of the glove and its placards.
static void draw_briefing(const Hud *hud, const UiContext *ui, const HudState *state)
{
    float left = BRIEFING_SECONDS - hud->understudied_seconds;
    if (left <= 0 || hud_state_match(state)->phase != PHASE_PLAY || !hud_shows_key_hints(state))
        return;
    Rect card = rect_around((Vec){CENTRE_X, 604}, 620, 56);
    float opacity = canvas_opacity(ui->canvas, ease(left * 3));
    ui_draw_panel(ui, card, COLOUR_GILT);
    ui_draw_text_box(
        ui, TR("Understudy: you are the glove. Step into her foes, cue the machines, and stop Tansy."),
        FACE_ITALIC, (LabelStyle){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
        rect_around(rect_centre(card), card.width - 30, card.height - 2));
    canvas_opacity(ui->canvas, opacity);
}

void hud_draw(const Hud *hud, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    if (frame->tableau.match.act == ACT_REHEARSAL)
        hud_draw_rehearsal(hud, ui, state);
    hud_draw_act_title(ui, frame);
    draw_takes_left(hud, ui, frame);
    hud_draw_status_panels(hud, ui, state);
    if (state->dev)
        draw_dev_keys(ui, &frame->tableau);
    else if (hud_state_is_spectator(state))
        draw_audience_keys(ui, state);
    if (phase_is_live(frame->tableau.match.phase)) {
        hud_draw_key_hints(hud, ui, state);
        draw_briefing(hud, ui, state);
        if (ui->preferences && ui->preferences->current.captions)
            hud_draw_captions(hud, ui, frame);
        hud_draw_context_prompt(ui, state);
    }
}
