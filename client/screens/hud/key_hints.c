// The Understudy's crib: the keys of the body in hand, the placards, and what the glove can reach.
#include "screens/hud/pieces.h"

#include "base/translation.h"
#include "draw/actors/actor_renderer.h"
#include "sim/actor.h"
#include "sim/glove.h"

enum { CRIB_WIDTH = 262, CRIB_LINES = 4, CRIB_TOP = 596, WIDEST_KEYS = 104 };

typedef struct {
    const char *title, *attack, *lesson;
} Notes;

static const Notes GLOVE_NOTES = {TR_LATER("The glove"), TR_LATER("nudge the scenery"),
                                  TR_LATER("Fly to a puppet and step in, or to a machine and cue it. Both "
                                           "cost cues, which come back with time.")};

static const Notes BODY_NOTES[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_CLACKER] =
        {TR_LATER("Clacker"), TR_LATER("gape, then lunge"),
         TR_LATER("Quick and flimsy. It gapes before it lunges, so begin early, or catch her landing.")},
    [BEHAVIOUR_CORKER] =
        {TR_LATER("Corker"), TR_LATER("fire high"),
         TR_LATER(
             "She must duck a high cork and jump a low one. Fire when she is busy with something else.")},
    [BEHAVIOUR_HOBBYHORSE] =
        {TR_LATER("Hobbyhorse"), TR_LATER("paw, then gallop"),
         TR_LATER("It hits hardest, and it skids. Pull back to rein it in, well before a trapdoor.")},
    [BEHAVIOUR_METRONOME] = {TR_LATER("The Metronome"), TR_LATER("charge, next bar"),
                             TR_LATER(
                                 "Choose your bar. After each charge you wind down, with your key to her.")},
};

// BEHAVIOUR_COUNT for the bare glove.
static int32_t behaviour_in_hand(const Frame *frame)
{
    int32_t slot = glove_body(&frame->tableau);
    int32_t behaviour = slot == NO_ACTOR ? BEHAVIOUR_COUNT
                                         : actor_type(&frame->rules, &frame->tableau.actors[slot])->behaviour;
    return behaviour < BEHAVIOUR_COUNT && BODY_NOTES[behaviour].title ? behaviour : BEHAVIOUR_COUNT;
}

static const Notes *notes_on(int32_t behaviour)
{
    return behaviour == BEHAVIOUR_COUNT ? &GLOVE_NOTES : &BODY_NOTES[behaviour];
}

static void draw_crib_card(const UiContext *ui, float x, const char *title, const KeyHint *lines,
                           Colour paper)
{
    ui_draw_panel(ui, (Rect){x, CRIB_TOP, CRIB_WIDTH, 116}, paper);
    float column = 0;
    for (int line = 0; line < CRIB_LINES; line++)
        column =
            fmaxf(column, ui_hints_width(ui, &(KeyHint){lines[line].key, lines[line].second_key, ""}, 1));
    column = fminf(column, WIDEST_KEYS + 7);
    for (int line = 0; line < CRIB_LINES; line++) {
        const KeyHint *hint = &lines[line];
        Vec at = {x + 12, (float)(CRIB_TOP + 22 + 25 * line)};
        float room = hint->second_key.text[0] ? WIDEST_KEYS / 2.0F - 2 : WIDEST_KEYS;
        if (hint->key.text[0])
            at.x += ui_draw_key_within(ui, hint->key.text, at, COLOUR_PAPER, room) + 3;
        if (hint->second_key.text[0])
            ui_draw_key_within(ui, hint->second_key.text, at, COLOUR_PAPER, room);
        ui_draw_italic(
            ui, hint->text,
            (LabelStyle){{x + 14 + column, at.y + 6}, 19, COLOUR_INK, ALIGN_LEFT, CRIB_WIDTH - 23 - column});
    }
    float width = text_width(ui->canvas, title, (TextStyle){.face = FACE_LABEL, .size = 13}) + 36;
    Vec tab = {x + CRIB_WIDTH - 8 - width / 2, CRIB_TOP - 3};
    ui_draw_ribbon(ui, rect_around(tab, roundf(width), 24), COLOUR_PLUM);
    ui_draw_label(ui, title, (LabelStyle){{tab.x, tab.y + 4}, 13, COLOUR_PAPER, ALIGN_CENTRE, 0});
}

static const char *machine_deed(int32_t kind)
{
    switch (kind) {
    case THING_TRAPDOOR:
        return TR("open the trap");
    case THING_SANDBAG:
        return TR("drop the sandbag");
    case THING_WIND:
        return TR("raise a gust");
    default:
        return TR("call a Corker");
    }
}

// `deed`, unless there is a target that cannot be had just now.
static UiText reach_words(GloveTarget reach, const char *deed)
{
    switch (reach.refusal) {
    case REFUSAL_NO_CUES:
        return ui_format(TR_COUNTED("needs one cue", "needs %d cues", reach.cost), reach.cost);
    case REFUSAL_CHALK_MARK:
        return ui_format("%s", TR("too near a chalk mark"));
    case REFUSAL_BUSY:
        return ui_format("%s", TR("not ready"));
    default:
        return ui_format("%s", deed);
    }
}

static UiText machine_words(const Frame *frame)
{
    GloveTarget reach = glove_nearest_machine(&frame->rules, &frame->tableau);
    bool can = reach.refusal == REFUSAL_NONE;
    return reach_words(reach, can ? machine_deed(frame->rules.level->things[reach.target].kind)
                                  : TR("cue a machine"));
}

static void draw_controls(const Hud *hud, const UiContext *ui, const Frame *frame, int player)
{
    KeyName keys[ACTION_COUNT];
    for (int action = 0; action < ACTION_COUNT; action++)
        keys[action] = input_key_name(ui->input, player, (Action)action);
    int32_t behaviour = behaviour_in_hand(frame);
    UiText body = reach_words(glove_nearest_body(&frame->rules, &frame->tableau), TR("step into a puppet"));
    UiText machine = machine_words(frame);
    KeyHint lines[CRIB_LINES] = {
        {.key = keys[ACTION_ATTACK], .text = TR(notes_on(behaviour)->attack)},
        {keys[ACTION_LEFT], keys[ACTION_RIGHT], TR("walk")},
        {.key = keys[ACTION_UP], .text = TR("hop")},
        {.key = keys[ACTION_CONTEXT], .text = TR("step out")},
    };
    if (behaviour == BEHAVIOUR_CORKER)
        lines[1] = (KeyHint){keys[ACTION_DOWN], keys[ACTION_ATTACK], TR("fire low")};
    if (behaviour == BEHAVIOUR_METRONOME) {
        lines[2] = (KeyHint){keys[ACTION_LEFT], keys[ACTION_RIGHT], TR("roll")};
        lines[1] = (KeyHint){.text = TR("then it winds down")};
    }
    if (behaviour == BEHAVIOUR_COUNT) {
        lines[3] = lines[0];
        lines[0] = (KeyHint){.key = keys[ACTION_CONTEXT], .text = body.text};
        lines[1] = (KeyHint){.key = keys[ACTION_CUE], .text = machine.text};
        lines[2] = (KeyHint){
            .key = input_key_group_name(ui->input, player, ui->input->players[player].device, ACTION_LEFT),
            .text = TR("fly")};
    }
    float fresh = hud->stepped_in_at > 0 ? 1 - ease(ui_seconds_since(ui, hud->stepped_in_at) - 0.5F) : 0;
    draw_crib_card(ui, CANVAS_WIDTH - 10 - CRIB_WIDTH, TR(notes_on(behaviour)->title), lines,
                   colour_mix(COLOUR_CREAM, COLOUR_GILT, fresh));
}

static void draw_placards(const UiContext *ui, int player)
{
    KeyHint lines[PLACARD_COUNT];
    for (int placard = 0; placard < PLACARD_COUNT; placard++)
        lines[placard] =
            (KeyHint){.key = input_key_name(ui->input, player, (Action)(ACTION_HECKLE + placard)),
                      .text = heckle_placard_text(placard)};
    draw_crib_card(ui, 10, TR("Heckle"), lines, COLOUR_CREAM);
}

// The key and its price in cues, beside the ring that the stage draws round the target.
static void draw_key_at_target(const UiContext *ui, KeyName key, int32_t cost, Vec target)
{
    Vec at = vec_add(target, (Vec){22, -34});
    at.x += ui_draw_key(ui, key.text, at, COLOUR_PAPER) + 3;
    for (int32_t cue = 0; cue < cost; cue++) {
        Rect card = {at.x + 16 * (float)cue, at.y - 9, 14, 18};
        shape_rect(ui->canvas, card, COLOUR_PLUM);
        shape_frame(ui->canvas, card, 1, COLOUR_CREAM);
        ui_draw_sparkle(ui, rect_centre(card), 5, COLOUR_GILT);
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

bool hud_shows_key_hints(const HudState *state)
{
    return phase_is_live(hud_state_match(state)->phase) && state->frame->tableau.glove.present &&
           hud_state_player(state, ROLE_UNDERSTUDY) != NO_PLAYER;
}

void hud_draw_key_hints(const Hud *hud, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    int player = hud_state_player(state, ROLE_UNDERSTUDY);
    if (!hud_shows_key_hints(state))
        return;
    Rect card = {CANVAS_WIDTH - 10 - CRIB_WIDTH, CRIB_TOP, CRIB_WIDTH, CANVAS_HEIGHT - CRIB_TOP};
    hud_begin_piece(ui, frame, (Vec){CANVAS_WIDTH, CANVAS_HEIGHT}, card);
    draw_controls(hud, ui, frame, player);
    card.x = 10;
    hud_begin_piece(ui, frame, (Vec){0, CANVAS_HEIGHT}, card);
    draw_placards(ui, player);
    hud_end_piece(ui);
    if (glove_body(&frame->tableau) == NO_ACTOR)
        draw_keys_at_targets(ui, frame, player);
}

void hud_draw_rehearsal(const Hud *hud, const UiContext *ui, const HudState *state)
{
    static const Behaviour SYLLABUS[] = {BEHAVIOUR_CLACKER, BEHAVIOUR_CORKER, BEHAVIOUR_HOBBYHORSE};
    ui_draw_panel(ui, (Rect){CENTRE_X - 330, 12, 660, 104}, COLOUR_CREAM);
    ui_draw_label(ui, state->online ? TR("Rehearsal, until Tansy comes") : TR("Rehearsal"),
                  (LabelStyle){{CENTRE_X, 45}, 18, COLOUR_PLUM, ALIGN_CENTRE, 600});
    ui_draw_text_box(ui, TR(notes_on(behaviour_in_hand(state->frame))->lesson), FACE_ITALIC,
                     (LabelStyle){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     (Rect){CENTRE_X - 305, 49, 610, 55});
    ui_draw_panel(ui, (Rect){16, 12, 196, 124}, COLOUR_CREAM);
    ui_draw_italic(ui, TR("Attack once as each:"), (LabelStyle){{36, 44}, 19, COLOUR_PLUM, ALIGN_LEFT, 156});
    for (int i = 0; i < COUNT_OF(SYLLABUS); i++) {
        Vec at = {45, (float)(63 + 23 * i)};
        shape_ring(ui->canvas, at, 7, 1, COLOUR_FADED);
        if (hud->behaviours_tried & (1U << SYLLABUS[i]))
            ui_draw_art(ui, UI_ART_STAR, (Placement){.at = at});
        ui_draw_label(ui, TR(BODY_NOTES[SYLLABUS[i]].title),
                      (LabelStyle){{62, at.y + 5}, 14, COLOUR_INK, ALIGN_LEFT, 130});
    }
    if (hud_state_is_spectator(state))
        return;
    KeyHint hint = {.key = input_key_name(ui->input, 0, ACTION_PAUSE), .text = TR("call a bot, or leave")};
    ui_draw_hint_panel(ui, &hint, 1, (Vec){CENTRE_X, 694}, COLOUR_CREAM);
    if (state->invite_address[0])
        ui_draw_join_address(ui, state->invite_address, (Vec){CENTRE_X, 650});
}
