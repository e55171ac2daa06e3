// The Understudy's keys as they are just now: the glove's at the bottom left, and its body's at the right.
// What a puppet or a machine does comes from its BehaviourCode or MachineCode.
#include "screens/hud/hud_private.h"

#include "draw/actors/crook.h"
#include "draw/actors/glove_renderer.h"
#include "screens/ui/display_names.h"
#include "sim/attack.h"
#include "sim/behaviour.h"
#include "sim/casting.h"
#include "sim/glove.h"
#include "sim/rehearsal.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

#define BRIEFING_SECONDS 8.0F
#define SINK_SECONDS 0.15F
#define UNDER_COUNT_IN ((Rect){382, 684, 516, 30})

enum {
    LIST_WIDTH = 370,
    LIST_MARGIN = 4,
    LIST_BOTTOM = 718,
    ROW_HEIGHT = 24,
    LIST_HINTS = MOVE_HINT_CAP + 1
};
enum { TAB_HEIGHT = 21, TAB_SINK = 32, GAUGE_WIDTH = 84 };

// What every part needs.
typedef struct {
    const UiContext *ui;
    const Frame *frame;
    const Actor *body; // NULL for the bare glove
    int player;
    int columns;
    float tabs_sunk;
} KeyLists;

const Actor *played_actor(const Frame *frame)
{
    int32_t slot = glove_body(&frame->tableau);
    return slot == NO_ACTOR ? NULL : &frame->tableau.actors[slot];
}

static float list_top(int columns)
{
    int rows = LIST_HINTS / columns;
    return (float)(LIST_BOTTOM - rows * ROW_HEIGHT - 2);
}

// Two rows stay among the audience, however far it sinks. Larger text has four while there is room.
int key_list_columns(const UiContext *ui, Layout layout)
{
    return text_is_large(ui->canvas) && !layout_has_floor_under(layout, list_top(1)) ? 1 : 2;
}

float key_tabs_top(int columns)
{
    return list_top(columns) - TAB_HEIGHT - 3;
}

void understudy_keys_update(UnderstudyKeys *keys, const UiContext *ui, const HudState *state, Layout layout,
                            float elapsed_seconds)
{
    const Frame *frame = state->frame;
    float way = layout_has_floor_under(layout, key_tabs_top(key_list_columns(ui, layout))) ? 1 : -1;
    keys->tabs_sunk = clamp_float(keys->tabs_sunk + way * elapsed_seconds / SINK_SECONDS, 0, 1);
    for (int i = 0; i < frame->event_count; i++)
        if (frame->events[i].kind == EVENT_STEPPED_IN)
            keys->stepped_in_at = ui->seconds;
    if (frame->tableau.match.phase == PHASE_PLAY && hud_state_player(state, ROLE_UNDERSTUDY) != NO_PLAYER)
        keys->briefed_seconds[role_seat(hud_state_match(state), ROLE_UNDERSTUDY)] +=
            fminf(elapsed_seconds, MAX_FRAME_SECONDS);
}

static KeyHint hint_for(const KeyLists *lists, uint16_t buttons, const char *text)
{
    return key_hint_for_buttons(lists->ui, lists->player, buttons, text);
}

// ---- The two lists

Rect key_list_rect(int columns, int side)
{
    float top = list_top(columns);
    return (Rect){side < 0 ? LIST_MARGIN : CANVAS_WIDTH - LIST_MARGIN - LIST_WIDTH, top, LIST_WIDTH,
                  LIST_BOTTOM - top};
}

static void draw_list(const KeyLists *lists, int side, const KeyHint hints[LIST_HINTS], Colour paper)
{
    const UiContext *ui = lists->ui;
    Rect list = key_list_rect(lists->columns, side);
    ui_draw_plain_panel(ui, list, paper);
    key_hints_draw_grid(ui, hints, LIST_HINTS, lists->columns, rect_grown(list, -7, -1));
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

static bool can_feint(const KeyLists *lists)
{
    return lists->body && attack_can_feint(&lists->frame->rules, lists->body);
}

static bool is_in_costume(const KeyLists *lists)
{
    return lists->body && actor_behaviour(&lists->frame->rules, lists->body)->is_the_glove;
}

static UiText step_text(const KeyLists *lists)
{
    const Frame *frame = lists->frame;
    if (!lists->body)
        return target_text(glove_nearest_body(&frame->rules, &frame->tableau), TR("step into a puppet"));

    return ui_format("%s",
                     can_feint(lists) && (lists->body->pose == POSE_WARN ||
                                          !glove_can_step_out(&frame->rules, &frame->tableau, lists->body))
                         ? TR("feint")
                         : TR("step out"));
}

static void draw_glove_list(const KeyLists *lists)
{
    const Input *input = lists->ui->input;
    UiText step = step_text(lists);
    UiText cue = cue_text(lists->frame);
    KeyHint hints[LIST_HINTS] = {
        hint_for(lists, BUTTON_CONTEXT, step.text),
        is_in_costume(lists) ? hint_for(lists, BUTTON_JUMP, TR("jump, glide, hook"))
                             : hint_for(lists, BUTTON_NEXT_BODY, TR("next body")),
        hint_for(lists, BUTTON_CUE, cue.text),
        {.key = input_key_group_name(input, lists->player,
                                     input_hint_device(input, lists->player, ACTION_HECKLE), ACTION_HECKLE),
         .text = TR("heckle")},
    };
    draw_list(lists, -1, hints, COLOUR_CREAM);
}

static bool can_cast(const Tableau *tableau)
{
    return tableau->casting.piece != NO_THING && !fight_is_on(tableau) && !match_is_duel(&tableau->match);
}

static void draw_flying_list(const KeyLists *lists)
{
    const Input *input = lists->ui->input;
    const Tableau *tableau = &lists->frame->tableau;
    // In place of its tab.
    UiText purse =
        can_cast(tableau) && lists->tabs_sunk > 0
            ? ui_format("%d %s", casting_coins_left(&lists->frame->rules, tableau), TR("in the purse"))
            : (UiText){0};
    KeyHint hints[LIST_HINTS] = {
        {.key = input_key_group_name(input, lists->player, input->players[lists->player].device, ACTION_LEFT),
         .text = TR("fly")},
        hint_for(lists, BUTTON_ATTACK, TR("nudge the scenery")),
        can_cast(tableau) ? hint_for(lists, BUTTON_SECOND_MOVE, TR("cast the next set piece"))
                          : (KeyHint){.text = ""},
        {.text = purse.text},
    };
    draw_list(lists, 1, hints, COLOUR_CREAM);
}

// Between attacks it names the move that would be a change, and so hurt more.
static KeyHint tip_for_body(const KeyLists *lists)
{
    const Frame *frame = lists->frame;
    if (!can_feint(lists))
        return hint_for(lists, BUTTON_LEFT | BUTTON_RIGHT, TR("walk"));
    bool may_change = lists->body->pose != POSE_WARN && !actor_type(&frame->rules, lists->body)->boss;
    if (may_change && attack_is_change_of_move(&frame->tableau, AIM_HIGH))
        return hint_for(lists, BUTTON_ATTACK, TR("hurts more next"));
    if (may_change && attack_is_change_of_move(&frame->tableau, AIM_SECOND) &&
        !actor_behaviour(&frame->rules, lists->body)->second_move_is_harmless)
        return hint_for(lists, BUTTON_SECOND_MOVE, TR("hurts more next"));
    return (KeyHint){.text = TR("hold to delay the blow")};
}

static void draw_body_list(const KeyLists *lists, Colour paper)
{
    static const MoveHint DEFAULT_MOVES[MOVE_HINT_CAP] = {
        {BUTTON_ATTACK, TR_LATER("attack")}, WALK_HINT, HOP_HINT};
    const MoveHint *own = actor_behaviour(&lists->frame->rules, lists->body)->text.moves;
    const MoveHint *moves = own[0].text ? own : DEFAULT_MOVES;
    KeyHint hints[LIST_HINTS];
    for (int move = 0; move < MOVE_HINT_CAP; move++)
        hints[move] = hint_for(lists, moves[move].buttons, moves[move].text ? TR(moves[move].text) : "");
    hints[MOVE_HINT_CAP] = tip_for_body(lists);
    draw_list(lists, 1, hints, paper);
}

// ---- The tabs on top of them, which sink behind them to show a lower floor

// `x` is its left edge.
static Rect tab_rect(const KeyLists *lists, float x, float width)
{
    return (Rect){roundf(x), key_tabs_top(lists->columns) + roundf(lists->tabs_sunk * TAB_SINK),
                  roundf(width), TAB_HEIGHT};
}

// Returns its left edge.
static float draw_title_tab(const KeyLists *lists, const char *title)
{
    const UiContext *ui = lists->ui;
    TextStyle style = {.face = FACE_LABEL, .size = 13, .fit = 150};
    float width = text_width(ui->canvas, title, style) + 30;
    Rect tab = tab_rect(lists, CANVAS_WIDTH - 2 * LIST_MARGIN - width, width);
    ui_draw_ribbon(ui, tab, COLOUR_PLUM);
    ui_draw_label(
        ui, title,
        (LabelStyle){{rect_centre(tab).x, tab.y + 15}, style.size, COLOUR_PAPER, ALIGN_CENTRE, style.fit});
    return tab.x;
}

// It fills until `share` is 1, and is then lit.
static void draw_gauge_tab(const KeyLists *lists, float x, const char *title, float share)
{
    const UiContext *ui = lists->ui;
    Rect tab = tab_rect(lists, x, GAUGE_WIDTH);
    bool full = share >= 1;
    ui_draw_plain_panel(ui, tab, full ? COLOUR_TEAL : COLOUR_BUFF);
    if (!full)
        shape_rect(ui->canvas,
                   (Rect){tab.x + 4, tab.y + 1, (tab.width - 8) * fmaxf(0, share), tab.height - 2},
                   RGB(0x9CC4B8));
    ui_draw_label(ui, title,
                  (LabelStyle){{rect_centre(tab).x, tab.y + 15},
                               12,
                               full ? COLOUR_PAPER : COLOUR_INK,
                               ALIGN_CENTRE,
                               GAUGE_WIDTH - 10});
}

static float share_waited(const Tableau *tableau, int32_t until, int32_t ticks)
{
    return 1 - (float)(until - tableau->tick) / (float)max_i32(1, ticks);
}

static void draw_body_tabs(const KeyLists *lists)
{
    const Rules *rules = &lists->frame->rules;
    const Tableau *tableau = &lists->frame->tableau;
    const Actor *body = lists->body;
    float x = draw_title_tab(lists, actor_type_title(rules->cast, body->type)) - GAUGE_WIDTH - 8;
    float reloaded = share_waited(tableau, body->ready_at, attack_reload_ticks(rules, tableau, body));
    bool busy = body->pose != POSE_STAND && reloaded >= 1;
    draw_gauge_tab(lists, x, TR_AS("a gauge", "Attack"), busy ? 0 : reloaded);
    if (!actor_type(rules, body)->boss)
        draw_gauge_tab(
            lists, x - GAUGE_WIDTH - 6, TR("Guard"),
            actor_has_guard(rules, tableau, body)
                ? 1
                : share_waited(tableau, tableau->glove.guard_at, rules->tuning->played.guard_ticks));
}

static void draw_purse_tab(const KeyLists *lists)
{
    const UiContext *ui = lists->ui;
    const Tableau *tableau = &lists->frame->tableau;
    if (tableau->casting.piece == NO_THING || match_is_duel(&tableau->match))
        return;
    int32_t change = casting_coins_left(&lists->frame->rules, tableau);
    bool prompts = can_cast(tableau) && casting_can_spend(lists->frame);
    KeyHint hint = !prompts      ? (KeyHint){.text = TR("in the purse")}
                   : lists->body ? (KeyHint){.text = TR("to spend: step out to cast")}
                                 : hint_for(lists, BUTTON_SECOND_MOVE, TR("spend it on puppets"));
    Rect tab = tab_rect(lists, 2 * LIST_MARGIN, fminf(ui_hints_width(ui, &hint, 1) + 36, LIST_WIDTH - 60));
    ui_draw_plain_panel(ui, rect_grown(tab, 0, 1), prompts ? COLOUR_GILT : COLOUR_CREAM);
    coin_draw(ui, (Vec){tab.x + 12, rect_centre(tab).y - 1}, 14,
              fight_is_on(tableau) ? min_i32(change, tableau->run.purse) : change, COLOUR_MARIGOLD);
    key_hints_draw_grid(ui, &hint, 1, 1, (Rect){tab.x + 30, tab.y - 1, tab.width - 34, tab.height});
}

static void draw_tabs(const KeyLists *lists)
{
    draw_purse_tab(lists);
    if (lists->body)
        draw_body_tabs(lists);
    else
        draw_title_tab(lists, TR("The glove"));
}

// ---- Keys on the stage

// The key, perhaps a word, and its cost in cues. `at` is the middle of its left edge.
static void draw_key_at(const KeyLists *lists, Button button, const char *word, int32_t cost, Vec at)
{
    const UiContext *ui = lists->ui;
    KeyHint hint = hint_for(lists, (uint16_t)button, word);
    float width = ui_hints_width(ui, &hint, 1);
    if (word[0])
        ui_draw_plain_panel(ui, (Rect){at.x + 4, at.y - 10, width, TAB_HEIGHT}, COLOUR_CREAM);
    key_hints_draw_grid(ui, &hint, 1, 1, (Rect){at.x, at.y, width, 0});
    at.x += word[0] ? width + 8 : width - 4;
    for (int32_t cue = 0; cue < cost; cue++)
        cue_icon_draw(ui, (Rect){at.x + 16 * (float)cue, at.y - 9, 14, 18});
}

static void draw_keys_at_targets(const KeyLists *lists)
{
    const Frame *frame = lists->frame;
    const Rules *rules = &frame->rules;
    const Tableau *tableau = &frame->tableau;
    const Vec beside = {22, -34};
    GloveTarget near = glove_nearest_body(rules, tableau);
    GloveTarget next = glove_renderer_next_body(frame);
    GloveTarget machine = glove_nearest_machine(rules, tableau);
    if (near.refusal == REFUSAL_NONE && rehearsal_sign_at_glove(rules, tableau) == 0)
        draw_key_at(
            lists, BUTTON_CONTEXT, "", near.cost,
            vec_add(hud_map_to_canvas(frame, box_centre(actor_box(rules, &tableau->actors[near.target]))),
                    beside));
    // Under its feet, since it is always shown and must not hide the fight.
    if (next.refusal == REFUSAL_NONE && next.target != near.target) {
        Point middle = tableau->actors[next.target].body.at;
        middle.y += PX(24);
        // A foe in the air carries it across her face.
        bool covers = box_contains(box_grown(tansy_box(rules, &tableau->tansy), PX(32), 0), middle);
        float opacity = canvas_opacity(lists->ui->canvas, covers ? 0.3F : 1);
        draw_key_at(lists, BUTTON_NEXT_BODY, TR_AS("body", "next"), next.cost,
                    vec_sub(hud_map_to_canvas(frame, middle), (Vec){32, 0}));
        canvas_opacity(lists->ui->canvas, opacity);
    }
    if (machine.refusal == REFUSAL_NONE)
        draw_key_at(lists, BUTTON_CUE, "", machine.cost,
                    vec_add(hud_map_to_canvas(frame, glove_handle(rules, tableau, machine.target)), beside));
}

// ---- Advice

static void draw_advice(const KeyLists *lists, const char *text, Colour paper, float opacity, Rect room)
{
    const UiContext *ui = lists->ui;
    canvas_opacity(ui->canvas, opacity * hud_opacity_over_floors(lists->frame, room));
    ui_draw_plain_panel(ui, room, paper);
    ui_draw_text_box(ui, text, FACE_ITALIC,
                     (LabelStyle){.size = 20, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     rect_grown(room, -10, -1));
}

static void draw_most_urgent_advice(const UnderstudyKeys *keys, const KeyLists *lists, MessageStack *stack)
{
    const Tableau *tableau = &lists->frame->tableau;
    int32_t boo_ticks = lists->body ? boo_countdown_ticks(lists->frame, lists->body) : 0;
    float briefing_left =
        BRIEFING_SECONDS - keys->briefed_seconds[role_seat(&tableau->match, ROLE_UNDERSTUDY)];
    const char *briefing = TR("Understudy: you are the glove. Play her foes, and stop Tansy.");
    // A duel begins in mid-fight, where one more line would hide the trapdoors' holes.
    bool is_duel = match_is_duel(&tableau->match);
    Rect room;
    if (boo_ticks > 0 && message_stack_take(stack, 1, &room))
        draw_advice(
            lists,
            ui_format(TR("Get into the fight, or be booed off in %d s"), seconds_rounded_up(boo_ticks)).text,
            COLOUR_WARNING, 1, room);
    else if (tableau->glove.unsteered && message_stack_take(stack, 1, &room))
        draw_advice(lists, TR("The boss is yours: press any of your keys."), COLOUR_GILT, 1, room);
    else if (lists->body && actor_type(&lists->frame->rules, lists->body)->boss &&
             (lists->body->flags & ACTOR_ATTACK_QUEUED) && message_stack_take(stack, 1, &room))
        draw_advice(lists, TR("Your attack comes on the next bar."), COLOUR_GILT, 1, room);
    else if (is_duel && tableau->match.phase == PHASE_COUNT_IN && tableau->match.duel.round == 1)
        draw_advice(lists, briefing, COLOUR_GILT, 1, UNDER_COUNT_IN);
    else if (!is_duel && briefing_left > 0 && tableau->match.phase == PHASE_PLAY &&
             message_stack_take(stack, 1, &room))
        draw_advice(lists, briefing, COLOUR_GILT, ease(briefing_left * 3), room);
}

bool hud_shows_key_hints(const HudState *state)
{
    int32_t phase = hud_state_match(state)->phase;
    return (phase_is_live(phase) || phase == PHASE_STEPPING) &&
           glove_has_player(&state->frame->tableau.glove) &&
           hud_state_player(state, ROLE_UNDERSTUDY) != NO_PLAYER;
}

void understudy_keys_draw(const UnderstudyKeys *keys, const UiContext *ui, const HudState *state,
                          MessageStack *stack)
{
    if (!hud_shows_key_hints(state) || casting_card_is_shown(state))
        return;
    KeyLists lists = {ui,
                      state->frame,
                      played_actor(state->frame),
                      hud_state_player(state, ROLE_UNDERSTUDY),
                      key_list_columns(ui, stack->layout),
                      keys->tabs_sunk};
    float highlight =
        keys->stepped_in_at > 0 ? 1 - ease(ui_seconds_since(ui, keys->stepped_in_at) - 0.5F) : 0;
    // Otherwise the curtain is about to fall on what they point at.
    if (state->frame->tableau.tansy.state == TANSY_ON_STAGE)
        draw_keys_at_targets(&lists);
    if (lists.tabs_sunk < 1)
        draw_tabs(&lists);
    draw_glove_list(&lists);
    if (lists.body)
        draw_body_list(&lists, colour_mix(COLOUR_CREAM, COLOUR_GILT, highlight));
    else
        draw_flying_list(&lists);
    draw_most_urgent_advice(keys, &lists, stack);
    canvas_opacity(ui->canvas, 1);
}
