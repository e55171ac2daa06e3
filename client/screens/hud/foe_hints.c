// One line for Tansy's player the first time that each kind of foe is in view, and at the first guarded blow.
#include "screens/hud/hud_private.h"

#include "screens/ui/display_names.h"
#include "sim/beat.h"
#include "sim/behaviour.h"
#include "sim/view.h"

#define HINT_SECONDS 5.0F

enum { ICON_WIDTH = 36 };

// One that she met in an earlier act needs none. A duel has no earlier acts.
static bool needs_hint(const FoeHints *hints, const Frame *frame, const Actor *actor)
{
    const Tableau *tableau = &frame->tableau;
    if (!actor_active(actor) || !actor_behaviour(&frame->rules, actor)->text.answer ||
        hints->given[actor_type(&frame->rules, actor)->behaviour])
        return false;
    Point middle = box_centre(actor_box(&frame->rules, actor));
    return (match_is_duel(&tableau->match) || !run_has_met(&tableau->run_at_start, actor->type)) &&
           box_contains(view_open_box(tableau), middle) && view_lit(&frame->rules, tableau, middle);
}

// It may change with the boss's phase. NULL if there is nothing to say.
static const char *boss_answer(const Frame *frame, const Actor *actor)
{
    const BehaviourCode *behaviour = actor_behaviour(&frame->rules, actor);
    if (!actor_active(actor) || !behaviour->condition)
        return NULL;
    const char *answer = behaviour->condition(&frame->rules, actor).answer;
    return !answer && beat_plays_softly(&frame->tableau)
               ? TR_LATER("It hits more softly now, and the blows that you landed stand.")
               : answer;
}

static void follow_boss(FoeHints *hints, const Frame *frame)
{
    for (const Actor *actor = frame->tableau.actors; actor < frame->tableau.actors + ACTOR_CAP; actor++) {
        // Its seconds count from when the fight begins.
        if (actor_active(actor) && (actor->flags & ACTOR_ENTERING) && actor->type == hints->type &&
            hints->seconds_left > 0)
            hints->seconds_left = HINT_SECONDS;
        const char *answer = boss_answer(frame, actor);
        if (!answer || answer == hints->boss_answer)
            continue;
        hints->answer = hints->boss_answer = answer;
        hints->type = actor->type;
        hints->about_guard = false;
        hints->seconds_left = HINT_SECONDS;
    }
}

void foe_hints_update(FoeHints *hints, const HudState *state, float elapsed_seconds)
{
    const Frame *frame = state->frame;
    if (hud_state_player(state, ROLE_HERO) == NO_PLAYER || !phase_is_live(hud_state_match(state)->phase)) {
        hints->seconds_left = 0;
        return;
    }
    if (hud_state_match(state)->phase != PHASE_PLAY)
        return;
    hints->seconds_left -= fminf(elapsed_seconds, MAX_FRAME_SECONDS);
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++) {
        if (event->kind != EVENT_GUARDED || hints->guard_given)
            continue;
        hints->guard_given = hints->about_guard = true;
        hints->seconds_left = HINT_SECONDS;
    }
    follow_boss(hints, frame);
    for (int32_t slot = 0; slot < ACTOR_CAP && hints->seconds_left <= 0; slot++) {
        const Actor *actor = &frame->tableau.actors[slot];
        if (!needs_hint(hints, frame, actor))
            continue;
        hints->given[actor_type(&frame->rules, actor)->behaviour] = true;
        hints->answer = actor_behaviour(&frame->rules, actor)->text.answer;
        hints->type = actor->type;
        hints->about_guard = false;
        hints->seconds_left = HINT_SECONDS;
    }
}

void foe_hints_draw(const FoeHints *hints, const UiContext *ui, const Frame *frame, MessageStack *stack)
{
    const Cast *cast = frame->rules.cast;
    Rect room;
    if (hints->seconds_left <= 0 || hints->type >= cast->count || !message_stack_take(stack, 1, &room))
        return;
    UiText text = hints->about_guard
                      ? ui_format("%s", TR("A played foe guards one blow. A button breaks its guard."))
                      : ui_format("%s. %s", actor_type_title(cast, hints->type), TR(hints->answer));
    TextStyle style = {.face = FACE_ITALIC, .size = 20, .fit = room.width - ICON_WIDTH - 20};
    Rect panel = rect_around(rect_centre(room), text_width(ui->canvas, text.text, style) + ICON_WIDTH + 20,
                             room.height);
    Rect icon = {panel.x + 4, panel.y + 1, ICON_WIDTH, panel.height - 2};
    canvas_opacity(ui->canvas, ease(hints->seconds_left * 3) * hud_opacity_over_floors(frame, panel));
    ui_draw_panel(ui, panel, COLOUR_PAPER);
    if (hints->about_guard)
        ui_draw_art(ui, UI_ART_BUTTON, (Placement){.at = rect_centre(icon)});
    else
        puppet_icon_draw(ui, hints->type, icon, 0);
    ui_draw_italic(
        ui, text.text,
        (LabelStyle){{icon.x + ICON_WIDTH + 4, panel.y + 21}, style.size, COLOUR_INK, ALIGN_LEFT, style.fit});
    canvas_opacity(ui->canvas, 1);
}
