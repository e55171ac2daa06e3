// The keys that each player can use just now, and the lessons that the Understudy gets in rehearsal.
// What a puppet or a machine does comes from its BehaviourCode or MachineCode.
#include "screens/hud/hud_private.h"

#include "base/translation.h"
#include "draw/actors/glove_renderer.h"
#include "screens/ui/display_names.h"
#include "sim/behaviour.h"
#include "sim/glove.h"
#include "sim/interactables.h"
#include "sim/spawning.h"

#include <assert.h>

#define BRIEFING_SECONDS 8.0F

enum { LIST_WIDTH = 262, LIST_LINES = 4, LIST_TOP = 596, MAX_KEYS_WIDTH = 104 };
static_assert(MOVE_HINT_CAP + 1 == LIST_LINES && (int)PLACARD_COUNT == LIST_LINES,
              "both lists fill their panels");

// NULL for the bare glove.
static const Actor *controlled_actor(const Frame *frame)
{
    int32_t slot = glove_body(&frame->tableau);
    return slot == NO_ACTOR ? NULL : &frame->tableau.actors[slot];
}

// The signs on the stage name the keys that Tansy's player is using.
static void update_sign_keys(const UiContext *ui, const HudState *state)
{
    static const Action ACTIONS[SIGN_KEY_COUNT] = {ACTION_LEFT,    ACTION_UP,      ACTION_DOWN, ACTION_ATTACK,
                                                   ACTION_CONTEXT, ACTION_PARASOL, ACTION_SLING};
    VisualOptions *options = stage_renderer_options(ui->stage_renderer);
    int player = max_i32(0, hud_state_player(state, ROLE_HERO));
    for (int key = 0; key < SIGN_KEY_COUNT; key++)
        SDL_snprintf(options->keys[key], sizeof options->keys[key], key == SIGN_KEY_RUN ? "%s %s" : "%s",
                     input_key_name(ui->input, player, ACTIONS[key]).text,
                     input_key_name(ui->input, player, ACTION_RIGHT).text);
}

void key_hints_update(KeyHints *hints, const UiContext *ui, const HudState *state, float elapsed_seconds)
{
    const Frame *frame = state->frame;
    for (int i = 0; i < frame->event_count; i++)
        if (frame->events[i].kind == EVENT_STEPPED_IN)
            hints->stepped_in_at = ui->seconds;
    const Actor *actor = controlled_actor(frame);
    if (actor && actor->pose == POSE_ATTACK)
        hints->attacked_with[actor_type(&frame->rules, actor)->behaviour] = true;
    if (frame->tableau.match.phase == PHASE_PLAY && hud_state_player(state, ROLE_UNDERSTUDY) != NO_PLAYER)
        hints->understudy_seconds += fminf(elapsed_seconds, MAX_FRAME_SECONDS);
    update_sign_keys(ui, state);
}

// ---- Tansy

static UiText verb_text(Verb verb, const Thing *thing)
{
    static const char *const VERBS[VERB_COUNT] = {
        [VERB_READ] = TR_LATER("read"),
        [VERB_TALK] = TR_LATER("talk"),
        [VERB_OPEN] = TR_LATER("go in"),
        [VERB_PULL] = TR_LATER("pull"),
    };
    if (verb == VERB_UNLOCK)
        return ui_format(TR("unlock with %s"), item_title(thing->item));
    if (verb == VERB_LOCKED)
        return ui_format(TR("Locked. It needs %s."), item_title(thing->item));
    return ui_format("%s", TR(VERBS[verb]));
}

// What a sign or the prompter says.
static void draw_speech(const UiContext *ui, const ThingText *sign)
{
    SignText speech = sign_text_localise(stage_renderer_options(ui->stage_renderer), sign->text);
    const char *text = speech.text;
    LabelStyle body = {{CENTRE_X, 0}, 22, COLOUR_INK, ALIGN_CENTRE, 600};
    float height = 62 + ui_paragraph_height(ui, text, FACE_BOOK, body);
    Rect panel = {CENTRE_X - 330, 712 - height, 660, height};
    ui_draw_panel(ui, panel, COLOUR_CREAM);
    ui_draw_label(ui, sign_text_localise(stage_renderer_options(ui->stage_renderer), sign->title).text,
                  (LabelStyle){{CENTRE_X, panel.y + 34}, 15, COLOUR_PLUM, ALIGN_CENTRE, 600});
    body.at.y = panel.y + 61;
    ui_draw_paragraph(ui, text, FACE_BOOK, body);
}

// What the context key would do where she stands.
void key_hints_draw_for_hero(const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    const Level *level = frame->rules.level;
    const Tansy *tansy = &frame->tableau.tansy;
    if (!frame_shows_role(frame, ROLE_HERO) || tansy->state != TANSY_ON_STAGE ||
        frame->tableau.match.act == ACT_REHEARSAL)
        return;
    if (tansy->using != NO_THING && level->texts[tansy->using].text[0]) {
        draw_speech(ui, &level->texts[tansy->using]);
        return;
    }
    int player = hud_state_player(state, ROLE_HERO);
    Interaction context = interactables_nearest(&frame->rules, &frame->tableau);
    if (player == NO_PLAYER || context.verb == VERB_NONE)
        return;
    UiText label = verb_text(context.verb, &level->things[context.thing]);
    KeyHint hint = {.text = label.text};
    if (context.verb != VERB_LOCKED)
        hint.key = input_key_name(ui->input, player, ACTION_CONTEXT);
    // Under the thing, where it hides neither her nor a sign's own title.
    Vec at = hud_map_to_canvas(frame, box_feet(frame_thing_box(frame, context.thing)));
    ui_draw_hint_panel(ui, &hint, 1, (Vec){at.x, at.y + 32}, COLOUR_CREAM);
}

// ---- The Understudy

static void draw_key_list(const UiContext *ui, float x, const char *title, const KeyHint *lines, Colour paper)
{
    ui_draw_panel(ui, (Rect){x, LIST_TOP, LIST_WIDTH, 116}, paper);
    float column = 0;
    for (int line = 0; line < LIST_LINES; line++)
        column =
            fmaxf(column, ui_hints_width(ui, &(KeyHint){lines[line].key, lines[line].second_key, ""}, 1));
    column = fminf(column, MAX_KEYS_WIDTH + 7);
    for (int line = 0; line < LIST_LINES; line++) {
        const KeyHint *hint = &lines[line];
        Vec at = {x + 12, (float)(LIST_TOP + 22 + 25 * line)};
        float max_width = hint->second_key.text[0] ? MAX_KEYS_WIDTH / 2.0F - 2 : MAX_KEYS_WIDTH;
        if (hint->key.text[0])
            at.x += ui_draw_key_within(ui, hint->key.text, at, COLOUR_PAPER, max_width) + 3;
        if (hint->second_key.text[0])
            ui_draw_key_within(ui, hint->second_key.text, at, COLOUR_PAPER, max_width);
        ui_draw_italic(
            ui, hint->text,
            (LabelStyle){{x + 14 + column, at.y + 6}, 19, COLOUR_INK, ALIGN_LEFT, LIST_WIDTH - 23 - column});
    }
    float width = text_width(ui->canvas, title, (TextStyle){.face = FACE_LABEL, .size = 13}) + 36;
    Vec tab = {x + LIST_WIDTH - 8 - width / 2, LIST_TOP - 3};
    ui_draw_ribbon(ui, rect_around(tab, roundf(width), 24), COLOUR_PLUM);
    ui_draw_label(ui, title, (LabelStyle){{tab.x, tab.y + 4}, 13, COLOUR_PAPER, ALIGN_CENTRE, 0});
}

// `action`, or the reason why the target is refused just now.
static UiText target_text(GloveTarget target, const char *action)
{
    switch (target.refusal) {
    case REFUSAL_NO_CUES:
        return ui_format(TR_COUNTED("needs one cue", "needs %d cues", target.cost), target.cost);
    case REFUSAL_CHALK_MARK:
        return ui_format("%s", TR("too near a chalk mark"));
    case REFUSAL_BUSY:
        return ui_format("%s", TR("not ready"));
    default:
        return ui_format("%s", action);
    }
}

static UiText cue_text(const Frame *frame)
{
    GloveTarget target = glove_nearest_machine(&frame->rules, &frame->tableau);
    const char *cue =
        target.refusal == REFUSAL_NONE ? machine_at(frame->rules.level, target.target)->text.cue : NULL;
    return target_text(target, cue ? TR(cue) : TR("cue a machine"));
}

static void draw_glove_keys(const UiContext *ui, const Frame *frame, int player, float x, Colour paper)
{
    const Input *input = ui->input;
    UiText step_in =
        target_text(glove_nearest_body(&frame->rules, &frame->tableau), TR("step into a puppet"));
    UiText cue = cue_text(frame);
    KeyHint lines[LIST_LINES] = {
        {.key = input_key_name(input, player, ACTION_CONTEXT), .text = step_in.text},
        {.key = input_key_name(input, player, ACTION_CUE), .text = cue.text},
        {.key = input_key_group_name(input, player, input->players[player].device, ACTION_LEFT),
         .text = TR("fly")},
        {.key = input_key_name(input, player, ACTION_ATTACK), .text = TR("nudge the scenery")},
    };
    draw_key_list(ui, x, TR("The glove"), lines, paper);
}

static KeyHint hint_for_move(const UiContext *ui, int player, MoveHint move)
{
    static const struct {
        Button button;
        Action action;
    } KEYS[] = {
        {BUTTON_LEFT, ACTION_LEFT},       {BUTTON_RIGHT, ACTION_RIGHT},   {BUTTON_JUMP, ACTION_UP},
        {BUTTON_DUCK, ACTION_DOWN},       {BUTTON_ATTACK, ACTION_ATTACK}, {BUTTON_CONTEXT, ACTION_CONTEXT},
        {BUTTON_PARASOL, ACTION_PARASOL}, {BUTTON_SLING, ACTION_SLING},   {BUTTON_CUE, ACTION_CUE}};
    KeyHint hint = {.text = move.text ? TR(move.text) : ""};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (move.buttons & KEYS[i].button)
            *(hint.key.text[0] ? &hint.second_key : &hint.key) =
                input_key_name(ui->input, player, KEYS[i].action);
    return hint;
}

static void draw_puppet_keys(const UiContext *ui, const Cast *cast, int32_t type, int player, float x,
                             Colour paper)
{
    static const MoveHint DEFAULT_MOVES[MOVE_HINT_CAP] = {
        {BUTTON_ATTACK, TR_LATER("attack")}, WALK_HINT, HOP_HINT};
    const MoveHint *moves = behaviour_of(&cast->types[type])->text.moves;
    KeyHint lines[LIST_LINES];
    for (int move = 0; move < MOVE_HINT_CAP; move++)
        lines[move] = hint_for_move(ui, player, moves[0].text ? moves[move] : DEFAULT_MOVES[move]);
    lines[MOVE_HINT_CAP] = hint_for_move(ui, player, (MoveHint){BUTTON_CONTEXT, TR_LATER("step out")});
    draw_key_list(ui, x, actor_type_title(cast, type), lines, paper);
}

static void draw_heckle_keys(const UiContext *ui, int player)
{
    KeyHint lines[PLACARD_COUNT];
    for (int placard = 0; placard < PLACARD_COUNT; placard++)
        lines[placard] =
            (KeyHint){.key = input_key_name(ui->input, player, (Action)(ACTION_HECKLE + placard)),
                      .text = heckle_placard_text(placard)};
    draw_key_list(ui, 10, TR("Heckle"), lines, COLOUR_CREAM);
}

// The key and its cost in cues, beside the ring that the stage draws round the target.
static void draw_key_at_target(const UiContext *ui, KeyName key, int32_t cost, Vec target)
{
    Vec at = vec_add(target, (Vec){22, -34});
    at.x += ui_draw_key(ui, key.text, at, COLOUR_PAPER) + 3;
    for (int32_t cue = 0; cue < cost; cue++) {
        Rect icon = {at.x + 16 * (float)cue, at.y - 9, 14, 18};
        shape_rect(ui->canvas, icon, COLOUR_PLUM);
        shape_frame(ui->canvas, icon, 1, COLOUR_CREAM);
        ui_draw_sparkle(ui, rect_centre(icon), 5, COLOUR_GILT);
    }
}

static void draw_keys_at_targets(const UiContext *ui, const Frame *frame, int player)
{
    const Rules *rules = &frame->rules;
    const Tableau *tableau = &frame->tableau;
    GloveTarget body = glove_nearest_body(rules, tableau);
    GloveTarget machine = glove_nearest_machine(rules, tableau);
    if (body.refusal == REFUSAL_NONE)
        draw_key_at_target(
            ui, input_key_name(ui->input, player, ACTION_CONTEXT), body.cost,
            hud_map_to_canvas(frame, box_centre(actor_box(rules, &tableau->actors[body.target]))));
    if (machine.refusal == REFUSAL_NONE)
        draw_key_at_target(ui, input_key_name(ui->input, player, ACTION_CUE), machine.cost,
                           hud_map_to_canvas(frame, glove_handle(rules, tableau, machine.target)));
}

// Over the footlights and between the key lists, clear of the glove and its placards.
static void draw_briefing(const KeyHints *hints, const UiContext *ui, const HudState *state)
{
    float left = BRIEFING_SECONDS - hints->understudy_seconds;
    if (left <= 0 || hud_state_match(state)->phase != PHASE_PLAY)
        return;
    Rect panel = rect_around((Vec){CENTRE_X, 604}, 620, 56);
    float opacity = canvas_opacity(ui->canvas, ease(left * 3));
    ui_draw_panel(ui, panel, COLOUR_GILT);
    ui_draw_text_box(
        ui, TR("Understudy: you are the glove. Step into her foes, cue the machines, and stop Tansy."),
        FACE_ITALIC, (LabelStyle){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
        rect_around(rect_centre(panel), panel.width - 30, panel.height - 2));
    canvas_opacity(ui->canvas, opacity);
}

bool hud_shows_key_hints(const HudState *state)
{
    return phase_is_live(hud_state_match(state)->phase) && state->frame->tableau.glove.present &&
           hud_state_player(state, ROLE_UNDERSTUDY) != NO_PLAYER;
}

// The lists cover only the audience, so unlike the other panels they never fade.
void key_hints_draw_for_understudy(const KeyHints *hints, const UiContext *ui, const HudState *state)
{
    if (!hud_shows_key_hints(state))
        return;
    const Frame *frame = state->frame;
    const Actor *actor = controlled_actor(frame);
    int player = hud_state_player(state, ROLE_UNDERSTUDY);
    float highlight =
        hints->stepped_in_at > 0 ? 1 - ease(ui_seconds_since(ui, hints->stepped_in_at) - 0.5F) : 0;
    Colour paper = colour_mix(COLOUR_CREAM, COLOUR_GILT, highlight);
    float x = CANVAS_WIDTH - 10 - LIST_WIDTH;
    hud_begin_panel(ui, (Vec){CANVAS_WIDTH, CANVAS_HEIGHT});
    if (actor)
        draw_puppet_keys(ui, frame->rules.cast, actor->type, player, x, paper);
    else
        draw_glove_keys(ui, frame, player, x, paper);
    hud_begin_panel(ui, (Vec){0, CANVAS_HEIGHT});
    draw_heckle_keys(ui, player);
    hud_end_panel(ui);
    if (!actor)
        draw_keys_at_targets(ui, frame, player);
    draw_briefing(hints, ui, state);
}

// ---- Rehearsal

static const char *lesson_text(const Frame *frame)
{
    const Actor *actor = controlled_actor(frame);
    const char *lesson = actor ? actor_behaviour(&frame->rules, actor)->text.lesson : NULL;
    return lesson ? TR(lesson)
                  : TR("Fly to a puppet and step in, or to a machine and cue it. Both cost cues, which come "
                       "back "
                       "with time.");
}

// One line for each playable behaviour that the stage has.
static void draw_checklist(const KeyHints *hints, const UiContext *ui, const Rules *rules)
{
    const Cast *cast = rules->cast;
    ActorTypeSet on_stage = spawning_possible_types(rules);
    bool listed[BEHAVIOUR_COUNT] = {false};
    int32_t types[BEHAVIOUR_COUNT];
    int count = 0;
    for (int32_t type = 0; type < cast->count; type++) {
        int32_t behaviour = cast->types[type].behaviour;
        if ((on_stage & actor_type_bit(type)) && cast->types[type].playable && !listed[behaviour]) {
            listed[behaviour] = true;
            types[count++] = type;
        }
    }
    ui_draw_panel(ui, (Rect){16, 12, 196, (float)(55 + 23 * count)}, COLOUR_CREAM);
    ui_draw_italic(ui, TR("Attack once as each:"), (LabelStyle){{36, 44}, 19, COLOUR_PLUM, ALIGN_LEFT, 156});
    for (int i = 0; i < count; i++) {
        Vec at = {45, (float)(63 + 23 * i)};
        shape_ring(ui->canvas, at, 7, 1, COLOUR_FADED);
        if (hints->attacked_with[cast->types[types[i]].behaviour])
            ui_draw_art(ui, UI_ART_STAR, (Placement){.at = at});
        ui_draw_label(ui, actor_type_title(cast, types[i]),
                      (LabelStyle){{62, at.y + 5}, 14, COLOUR_INK, ALIGN_LEFT, 130});
    }
}

void key_hints_draw_rehearsal(const KeyHints *hints, const UiContext *ui, const HudState *state)
{
    ui_draw_panel(ui, (Rect){CENTRE_X - 330, 12, 660, 104}, COLOUR_CREAM);
    ui_draw_label(ui, state->online ? TR("Rehearsal, until Tansy joins") : TR("Rehearsal"),
                  (LabelStyle){{CENTRE_X, 45}, 18, COLOUR_PLUM, ALIGN_CENTRE, 600});
    ui_draw_text_box(ui, lesson_text(state->frame), FACE_ITALIC,
                     (LabelStyle){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     (Rect){CENTRE_X - 305, 49, 610, 55});
    draw_checklist(hints, ui, &state->frame->rules);
    if (hud_state_is_spectator(state))
        return;
    KeyHint hint = {.key = input_key_name(ui->input, 0, ACTION_PAUSE), .text = TR("add a bot, or leave")};
    ui_draw_hint_panel(ui, &hint, 1, (Vec){CENTRE_X, 694}, COLOUR_CREAM);
    if (state->invite_address[0])
        ui_draw_join_address(ui, state->invite_address, (Vec){CENTRE_X, 650});
}

// ---- Spectators and developers

void key_hints_draw_for_spectator(const UiContext *ui, const HudState *state)
{
    UiText watching = ui_format(TR("watching %s"),
                                seat_title(state, role_seat(hud_state_match(state), state->frame->role)));
    KeyHint hints[] = {
        {input_nav_key_name(ui->input, 0, NAV_LEFT), input_nav_key_name(ui->input, 0, NAV_RIGHT),
         watching.text},
        {.key = input_confirm_key_name(ui->input, 0), .text = TR("take the free seat")},
    };
    ui_draw_hint_panel(ui, hints, hud_state_has_free_seat(state) ? 2 : 1, (Vec){CENTRE_X, 656}, COLOUR_CREAM);
}

void key_hints_draw_for_developer(const UiContext *ui, const Tableau *tableau)
{
    UiText step = tableau->match.phase == PHASE_STEPPING ? ui_format(TR("paused at tick %d"), tableau->tick)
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
