// One line for Tansy's player the first time that each kind of foe is in view, and at the first guarded blow.
#include "screens/hud/hud_private.h"

#include "screens/ui/display_names.h"
#include "sim/beat.h"
#include "sim/behaviour.h"
#include "sim/view.h"

#define HINT_SECONDS 5.0F
#define BRIEFING_FIRST_LINE ((Rect){CENTRE_X - 290, 150, 580, 30})

enum { TEXT_SIZE = 20, ICON_WIDTH = 36, BRIEFING_PITCH = 33, BRIEFING_LINES = 5 };

typedef struct {
    int count;
    int32_t types[BRIEFING_LINES];
} Briefing;

// Empty but for Tansy's player, while the first round's fights are counted in.
static Briefing briefing_of(const HudState *state)
{
    const Frame *frame = state->frame;
    Briefing briefing = {0};
    if (!casting_plan_shows_first_wave(frame) || frame->tableau.match.duel.round > 1 ||
        hud_state_player(state, ROLE_HERO) == NO_PLAYER)
        return briefing;
    bool listed[BEHAVIOUR_COUNT] = {0};
    for (int32_t slot = 0; slot < CAST_SLOT_CAP && briefing.count < BRIEFING_LINES; slot++) {
        int32_t type = casting_plan_first_wave_puppet(frame, slot);
        const ActorType *puppet = type == NO_ACTOR_TYPE ? NULL : &frame->rules.cast->types[type];
        if (!puppet || listed[puppet->behaviour] || !behaviour_of(puppet)->text.answer)
            continue;
        listed[puppet->behaviour] = true;
        briefing.types[briefing.count++] = type;
    }
    return briefing;
}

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
    Briefing briefing = briefing_of(state);
    for (int line = 0; line < briefing.count; line++)
        hints->given[frame->rules.cast->types[briefing.types[line]].behaviour] = true;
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

static UiText answer_text(const Cast *cast, int32_t type, const char *answer)
{
    return ui_format("%s. %s", actor_type_title(cast, type), TR(answer));
}

static float line_width(const UiContext *ui, const char *text, Rect room)
{
    TextStyle style = {.face = FACE_ITALIC, .size = TEXT_SIZE, .fit = room.width - ICON_WIDTH - 20};
    return text_width(ui->canvas, text, style) + ICON_WIDTH + 20;
}

// Returns where its icon goes.
static Rect draw_line(const UiContext *ui, const char *text, Rect line)
{
    Rect icon = {line.x + 4, line.y + 1, ICON_WIDTH, line.height - 2};
    ui_draw_italic(ui, text,
                   (LabelStyle){{icon.x + ICON_WIDTH + 4, line.y + 21},
                                TEXT_SIZE,
                                COLOUR_INK,
                                ALIGN_LEFT,
                                line.width - ICON_WIDTH - 19});
    return icon;
}

void foe_hints_draw(const FoeHints *hints, const UiContext *ui, const Frame *frame, MessageStack *stack)
{
    const Cast *cast = frame->rules.cast;
    Rect room;
    if (hints->seconds_left <= 0 || hints->type >= cast->count || !message_stack_take(stack, 1, &room))
        return;
    UiText text = hints->about_guard
                      ? ui_format("%s", TR("A played foe guards one blow. A button breaks its guard."))
                      : answer_text(cast, hints->type, hints->answer);
    Rect panel = rect_around(rect_centre(room), line_width(ui, text.text, room), room.height);
    canvas_opacity(ui->canvas, ease(hints->seconds_left * 3) * hud_opacity_over_floors(frame, panel));
    ui_draw_panel(ui, panel, COLOUR_PAPER);
    Rect icon = draw_line(ui, text.text, panel);
    if (hints->about_guard)
        ui_draw_art(ui, UI_ART_BUTTON, (Placement){.at = rect_centre(icon)});
    else
        puppet_icon_draw(ui, hints->type, icon, 0);
    canvas_opacity(ui->canvas, 1);
}

void foe_hints_draw_briefing(const UiContext *ui, const HudState *state)
{
    const Cast *cast = state->frame->rules.cast;
    Briefing briefing = briefing_of(state);
    if (briefing.count == 0)
        return;
    UiText texts[BRIEFING_LINES];
    float width = 0;
    for (int at = 0; at < briefing.count; at++) {
        int32_t type = briefing.types[at];
        texts[at] = answer_text(cast, type, behaviour_of(&cast->types[type])->text.answer);
        width = fmaxf(width, line_width(ui, texts[at].text, BRIEFING_FIRST_LINE));
    }
    Rect line = rect_around(rect_centre(BRIEFING_FIRST_LINE), width, BRIEFING_FIRST_LINE.height);
    Rect panel = rect_grown((Rect){line.x, line.y, width, (float)(briefing.count * BRIEFING_PITCH)}, 18, 10);
    canvas_opacity(ui->canvas, hud_opacity_over(state->frame, panel));
    ui_draw_panel(ui, panel, COLOUR_PAPER);
    for (int at = 0; at < briefing.count; at++) {
        puppet_icon_draw(ui, briefing.types[at], draw_line(ui, texts[at].text, line), 0);
        line.y += BRIEFING_PITCH;
    }
    canvas_opacity(ui->canvas, 1);
}
