// The rehearsal's lessons, one to a room: a checklist that ticks itself off, and the signs to the other
// rooms.
#include "screens/hud/hud_private.h"

#include "screens/ui/display_names.h"
#include "sim/behaviour.h"
#include "sim/rehearsal.h"
#include "sim/set_piece.h"

#include <string.h>

enum {
    CLEARLY_HELD_TICKS = 12,
    ROWS = 3,
    ROW_HEIGHT = 28,
    COLUMN_WIDTH = 270,
    ENTRY_CAP = 2 * ROWS,
    WIDEST_CHORD = 60
};

static const Rect PANEL = {16, 10, 1046, 98};

typedef enum {
    TASK_STEP_IN,
    TASK_BODIES, // every move of each puppet in the room
    TASK_CUE,
    TASK_NEXT_BODY,
    TASK_HOLD,
    TASK_FEINT,
    TASK_CROSSFIRE,
    TASK_OPEN_CASTING,
    TASK_BUY,
    TASK_CARRY,
    TASK_FIGHT,
    TASK_CUE_IN_FIGHT,
    TASK_COUNT
} Task;

// `help` is shown while it is the next to do.
static const struct {
    uint16_t buttons;
    const char *text, *help;
} TASKS[TASK_COUNT] = {
    [TASK_STEP_IN] =
        {BUTTON_CONTEXT, TR_LATER("step into a puppet"),
         TR_LATER("You are the glove. Fly to a puppet and step in. It costs a cue, and cues come back.")},
    [TASK_BODIES] = {0, NULL, TR_LATER("Step into each puppet, and try all its moves on the stand-in.")},
    [TASK_CUE] = {BUTTON_CUE, TR_LATER("cue a machine"),
                  TR_LATER("Step out, fly to a machine with a star on it, and cue it.")},
    [TASK_NEXT_BODY] =
        {BUTTON_NEXT_BODY, TR_LATER("next body"),
         TR_LATER("One key jumps to the puppet marked “next”, from anywhere. Go from one to the other.")},
    [TASK_HOLD] = {BUTTON_ATTACK, TR_LATER("hold to delay the blow"),
                   TR_LATER("She dodges a blow that comes on time. Hold the key, and let go as she lands.")},
    [TASK_FEINT] = {BUTTON_ATTACK | BUTTON_CONTEXT, TR_LATER("feint"),
                    TR_LATER("Hold an attack, and cancel it with the step key. She dodges too soon.")},
    [TASK_CROSSFIRE] =
        {BUTTON_ATTACK | BUTTON_NEXT_BODY, TR_LATER("crossfire"),
         TR_LATER("Hold an attack, jump to the next body, and attack again. The first still strikes.")},
    [TASK_OPEN_CASTING] = {BUTTON_SECOND_MOVE, TR_LATER("open the casting"),
                           TR_LATER("Your hits fill a purse. It buys the cast of the next set piece, a fight "
                                    "that she cannot skip.")},
    [TASK_BUY] = {BUTTON_JUMP | BUTTON_DUCK, TR_LATER("change a puppet"),
                  TR_LATER("Choose a place on the plan, and a puppet for it. The coins are their prices.")},
    [TASK_CARRY] = {BUTTON_CONTEXT, TR_LATER("carry one elsewhere"),
                    TR_LATER("Pick a puppet up, and carry it left or right to another place.")},
    [TASK_FIGHT] =
        {BUTTON_ATTACK, TR_LATER("start the fight"),
         TR_LATER(
             "Here the fight starts when you close the casting. In the show it starts when she arrives.")},
    [TASK_CUE_IN_FIGHT] = {BUTTON_CUE, TR_LATER("cue from a body"),
                           TR_LATER(
                               "In a fight, bodies are free, and a cue works the machine nearest to her.")},
};

// By room. The last is for each remaining room, and is named after its boss.
static const struct {
    const char *title;
    Task first, last;
} LESSONS[] = {
    {TR_LATER("Bodies and machines"), TASK_STEP_IN, TASK_CUE},
    {TR_LATER("Timing"), TASK_NEXT_BODY, TASK_CROSSFIRE},
    {TR_LATER("More bodies"), TASK_BODIES, TASK_BODIES},
    {TR_LATER("Casting"), TASK_OPEN_CASTING, TASK_CUE_IN_FIGHT},
    {NULL, TASK_BODIES, TASK_BODIES},
};

static int lesson_of(const Frame *frame)
{
    return min_i32(frame->tableau.room, COUNT_OF(LESSONS) - 1);
}

// ---- Noticing what the player does

static void tick_off(RehearsalChecklist *checklist, Task task, bool done)
{
    checklist->tasks_done |= (uint32_t)done << task;
}

// A bit for the Aim, or 0 if the hint is not for an attack.
static uint8_t move_bit(MoveHint move)
{
    if (move.buttons & BUTTON_SECOND_MOVE)
        return 1 << AIM_SECOND;
    return !(move.buttons & BUTTON_ATTACK) ? 0 : move.buttons & BUTTON_DUCK ? 1 << AIM_LOW : 1 << AIM_HIGH;
}

// With duck held, a puppet that has no low attack makes its ordinary one.
static uint8_t move_made(const BehaviourCode *behaviour, int32_t aim)
{
    for (int move = 0; move < MOVE_HINT_CAP; move++)
        if (move_bit(behaviour->text.moves[move]) == 1 << aim)
            return (uint8_t)(1 << aim);
    return 1 << AIM_HIGH;
}

// A boss's move may be queued, be its own warning, or be a missile that gives one.
static void note_boss_moves(uint8_t *made, const Frame *frame, const Actor *boss)
{
    const ActorType *type = actor_type(&frame->rules, boss);
    *made |= (uint8_t)(((boss->flags & ACTOR_ATTACK_QUEUED) != 0) << AIM_HIGH);
    if (boss->pose == POSE_WARN && (boss->flags & ACTOR_CUED))
        *made |= move_made(behaviour_of(type), boss->aim);
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++)
        if (event->kind == EVENT_WARNING)
            *made |= (uint8_t)((event->subject == type->sends) << AIM_LOW |
                               (event->subject == type->second_sends) << AIM_SECOND);
}

static void note_bodies(RehearsalChecklist *checklist, const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    int attacking = 0;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        const ActorType *type = actor_type(&frame->rules, actor);
        bool played = actor_is_played(tableau, actor);
        if (played && type->boss)
            note_boss_moves(&checklist->moves_made[type->behaviour], frame, actor);
        if (!actor_active(actor) || !type->playable || type->boss || !(actor->flags & ACTOR_CUED))
            continue;
        attacking += actor->pose == POSE_WARN || actor->pose == POSE_ATTACK;
        if (actor->pose == POSE_ATTACK)
            checklist->moves_made[type->behaviour] |= move_made(behaviour_of(type), actor->aim);
        tick_off(checklist, TASK_HOLD,
                 played && actor->pose == POSE_WARN &&
                     actor_pose_ticks(tableau, actor) > type->warn_ticks + CLEARLY_HELD_TICKS);
    }
    int32_t body_id = tableau->glove.body_id;
    tick_off(checklist, TASK_CROSSFIRE, attacking > 1);
    tick_off(checklist, TASK_STEP_IN, body_id != 0);
    tick_off(checklist, TASK_NEXT_BODY,
             body_id != 0 && checklist->body_id != 0 && body_id != checklist->body_id);
    checklist->body_id = body_id;
}

static void note_casting(RehearsalChecklist *checklist, const Tableau *tableau)
{
    const Casting *before = &checklist->casting;
    const Casting *casting = &tableau->casting;
    bool changed =
        before->open && casting->open && memcmp(before->slots, casting->slots, sizeof before->slots) != 0;
    bool carried = casting->carrying && before->carrying && casting->cursor != before->cursor;
    tick_off(checklist, TASK_OPEN_CASTING, casting->open);
    tick_off(checklist, TASK_BUY, changed && !carried);
    tick_off(checklist, TASK_CARRY, carried);
    tick_off(checklist, TASK_FIGHT, fight_is_on(tableau));
    checklist->casting = *casting;
}

void rehearsal_checklist_update(RehearsalChecklist *checklist, const UiContext *ui, const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    if (tableau->match.phase != PHASE_REHEARSAL)
        return;
    uint32_t done_before = checklist->tasks_done;
    note_bodies(checklist, frame);
    note_casting(checklist, tableau);
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++) {
        tick_off(checklist, TASK_FEINT, event->kind == EVENT_FEINT);
        tick_off(checklist, TASK_CUE, event->kind == EVENT_CUE_SPENT);
        tick_off(checklist, TASK_CUE_IN_FIGHT,
                 event->kind == EVENT_CUE_SPENT && fight_is_on(tableau) && tableau->glove.body_id != 0);
    }
    if (checklist->tasks_done != done_before && frame_shows_role(frame, ROLE_UNDERSTUDY))
        ui_play_sound(ui, SOUND_MENU_CHOOSE);
}

// ---- The checklist

// One line: a task, or a puppet with a mark for each of its moves.
typedef struct {
    Task task;
    int32_t type;
    bool done;
} Entry;

typedef struct {
    Entry entries[ENTRY_CAP];
    int count;
} Entries;

static void add_bodies(Entries *list, const RehearsalChecklist *checklist, const Frame *frame)
{
    const Level *level = frame->rules.level;
    bool listed[BEHAVIOUR_COUNT] = {false};
    for (const Thing *thing = level->things;
         thing < level->things + level->thing_count && list->count < ENTRY_CAP; thing++) {
        if (thing->kind != THING_PUPPET || thing->room != frame->tableau.room)
            continue;
        const ActorType *type = &frame->rules.cast->types[thing->actor_type];
        if (!type->playable || listed[type->behaviour])
            continue;
        listed[type->behaviour] = true;
        uint8_t moves = 0;
        for (int move = 0; move < MOVE_HINT_CAP; move++)
            moves |= move_bit(behaviour_of(type)->text.moves[move]);
        list->entries[list->count++] =
            (Entry){TASK_BODIES, thing->actor_type, (moves & ~checklist->moves_made[type->behaviour]) == 0};
    }
}

static Entries list_entries(const RehearsalChecklist *checklist, const Frame *frame)
{
    Entries list = {0};
    for (Task task = LESSONS[lesson_of(frame)].first; task <= LESSONS[lesson_of(frame)].last; task++) {
        if (task == TASK_BODIES)
            add_bodies(&list, checklist, frame);
        else if (list.count < ENTRY_CAP)
            list.entries[list.count++] = (Entry){task, NO_ACTOR_TYPE, (checklist->tasks_done >> task) & 1};
    }
    return list;
}

static bool is_played(const Entry *entry, const Frame *frame)
{
    const Actor *body = played_actor(frame);
    return body && entry->task == TASK_BODIES && body->type == entry->type;
}

// The first that is left, unless another is at hand. NULL once all are done.
static const Entry *next_entry(const Entries *list, const Frame *frame)
{
    const Entry *next = NULL;
    for (const Entry *entry = list->entries; entry < list->entries + list->count; entry++) {
        bool at_hand =
            is_played(entry, frame) || (entry->task == TASK_CUE_IN_FIGHT && fight_is_on(&frame->tableau));
        if (!entry->done && (!next || at_hand))
            next = entry;
    }
    return next;
}

// From the right, with the keys of those that were made lit. Returns their left edge.
static float draw_moves(const UiContext *ui, const BehaviourCode *behaviour, uint8_t made, int player, Vec at)
{
    for (int move = MOVE_HINT_CAP - 1; move >= 0; move--) {
        uint8_t bit = move_bit(behaviour->text.moves[move]);
        if (bit == 0)
            continue;
        KeyHint hint = key_hint_for_buttons(ui, player, behaviour->text.moves[move].buttons, "");
        UiText keys =
            ui_format(hint.second_key.text[0] ? "%s+%s" : "%s%s", hint.key.text, hint.second_key.text);
        // The attack key has a cap of its own just before.
        if (hint.second_key.text[0] && ui_key_width(ui, keys.text) > WIDEST_CHORD)
            keys = ui_format("+%s", hint.key.text);
        at.x -= ui_key_width(ui, keys.text) + 4;
        ui_draw_key(ui, keys.text, at, made & bit ? RGB(0x9CC4B8) : COLOUR_PAPER);
    }
    return at.x;
}

static void draw_entry(const RehearsalChecklist *checklist, const UiContext *ui, const HudState *state,
                       Entry entry, Rect cell)
{
    const Cast *cast = state->frame->rules.cast;
    int player = hud_state_player(state, ROLE_UNDERSTUDY);
    Vec mark = {cell.x + 12, rect_centre(cell).y};
    shape_ring(ui->canvas, mark, 8, 1.5F, COLOUR_FADED);
    if (entry.done)
        ui_draw_art(ui, UI_ART_STAR, (Placement){.at = mark});
    if (entry.task != TASK_BODIES) {
        KeyHint hint =
            key_hint_for_buttons(ui, player, TASKS[entry.task].buttons, TR(TASKS[entry.task].text));
        key_hints_draw_grid(ui, &hint, 1, 1, (Rect){cell.x + 28, cell.y, cell.width - 32, cell.height});
        return;
    }
    const ActorType *type = &cast->types[entry.type];
    float keys_x = draw_moves(ui, behaviour_of(type), checklist->moves_made[type->behaviour], player,
                              (Vec){cell.x + cell.width - 2, mark.y});
    ui_draw_italic(ui, actor_type_title(cast, entry.type),
                   (LabelStyle){{cell.x + 28, mark.y + 6}, 19, COLOUR_INK, ALIGN_LEFT, keys_x - cell.x - 32});
}

static const char *help_text(const Frame *frame, const Entries *list, const Entry *next)
{
    const Actor *body = played_actor(frame);
    const char *lesson = body ? actor_behaviour(&frame->rules, body)->text.lesson : NULL;
    if (!next)
        return rehearsal_has_sign(&frame->rules, &frame->tableau, 1)
                   ? TR("Well done. Step out, and fly to the sign at the right.")
                   : TR("That is the last lesson. You are ready for her.");
    for (const Entry *entry = list->entries; entry < list->entries + list->count; entry++)
        if (next->task == TASK_BODIES && entry->done && is_played(entry, frame))
            return TR("That one is learned. Step out, fly to another puppet, and step in.");
    return TR(next->task == TASK_BODIES && lesson ? lesson : TASKS[next->task].help);
}

// ---- The signs

static void draw_sign(const UiContext *ui, const HudState *state, int32_t way, bool beckons)
{
    const Frame *frame = state->frame;
    if (!rehearsal_has_sign(&frame->rules, &frame->tableau, way))
        return;
    bool reached = rehearsal_sign_at_glove(&frame->rules, &frame->tableau) == way;
    Rect sign = rect_around(vec_of_point(rehearsal_sign_position(way)), 150, 54);
    Vec middle = rect_centre(sign);
    ui_draw_plain_panel(ui, sign, reached || beckons ? COLOUR_GILT : COLOUR_CREAM);
    ui_draw_label(ui, way < 0 ? TR("Previous lesson") : TR("Next lesson"),
                  (LabelStyle){{middle.x, sign.y + 19}, 13, COLOUR_PLUM, ALIGN_CENTRE, sign.width - 12});
    KeyHint hint =
        key_hint_for_buttons(ui, hud_state_player(state, ROLE_UNDERSTUDY), reached ? BUTTON_CONTEXT : 0,
                             reached ? TR_AS("a sign", "go") : TR("fly here"));
    ui_draw_hints(ui, &hint, 1, (Vec){middle.x, sign.y + 37}, COLOUR_INK);
}

static const char *lesson_title(const Frame *frame, const Entries *list)
{
    const char *title = LESSONS[lesson_of(frame)].title;
    if (title)
        return TR(title);
    return list->count > 0 ? actor_type_title(frame->rules.cast, list->entries[0].type) : TR("The boss");
}

static void draw_lesson(const RehearsalChecklist *checklist, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    Entries list = list_entries(checklist, frame);
    const Entry *next = next_entry(&list, frame);
    // A short list has room for longer names.
    float width = list.count > ROWS ? COLUMN_WIDTH : 1.3F * COLUMN_WIDTH;
    float list_x = PANEL.x + PANEL.width - 8 - (list.count > ROWS ? 2 * width : width);
    Rect help = {PANEL.x + 14, PANEL.y + 28, list_x - PANEL.x - 30, PANEL.height - 32};
    UiText title = ui_format(TR("Rehearsal %d of %d: %s"), frame->tableau.room + 1,
                             frame->rules.level->room_count, lesson_title(frame, &list));
    ui_draw_plain_panel(ui, PANEL, COLOUR_CREAM);
    ui_draw_label(ui, title.text,
                  (LabelStyle){{help.x, PANEL.y + 23}, 15, COLOUR_PLUM, ALIGN_LEFT, help.width});
    ui_draw_text_box(ui, help_text(frame, &list, next), FACE_ITALIC,
                     (LabelStyle){.size = 21, .colour = COLOUR_INK}, help);
    shape_rect(ui->canvas, (Rect){list_x - 8, PANEL.y + 10, 1, PANEL.height - 20}, COLOUR_FADED);
    for (int i = 0; i < list.count; i++) {
        Rect cell = {list_x + (i < ROWS ? 0 : width), PANEL.y + 7 + (float)(i % ROWS * ROW_HEIGHT), width - 4,
                     ROW_HEIGHT};
        if (&list.entries[i] == next)
            shape_rect(ui->canvas, cell, colour_faded(COLOUR_GILT, 0.7F));
        draw_entry(checklist, ui, state, list.entries[i], cell);
    }
    draw_sign(ui, state, -1, false);
    draw_sign(ui, state, 1, !next);
}

void rehearsal_checklist_draw(const RehearsalChecklist *checklist, const UiContext *ui, const HudState *state,
                              MessageStack *stack)
{
    const char *heading = state->online ? TR("Rehearsal, until Tansy joins") : TR("Rehearsal");
    bool learning = hud_state_player(state, ROLE_UNDERSTUDY) != NO_PLAYER;
    if (learning)
        draw_lesson(checklist, ui, state);
    else
        ui_draw_hint_panel(ui, &(KeyHint){.text = heading}, 1, (Vec){CENTRE_X, 40}, COLOUR_CREAM);
    if (hud_state_is_spectator(state))
        return;
    KeyHint hints[] = {{.key = input_key_name(ui->input, 0, ACTION_PAUSE), .text = TR("add a bot, or leave")},
                       {.text = TR("Waiting for Tansy")}};
    if (!fight_is_on(&state->frame->tableau))
        ui_draw_hint_panel(ui, hints, learning && state->online ? 2 : 1, (Vec){CENTRE_X, 696}, COLOUR_CREAM);
    Rect room;
    if (state->invite_address[0] && message_stack_take(stack, 1, &room))
        ui_draw_join_address(ui, state->invite_address, rect_centre(room));
}
