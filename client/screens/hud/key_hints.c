// Key hints for Tansy, spectators and developers, and the grid that lists of keys are laid out in.
#include "screens/hud/hud_private.h"

#include "base/translation.h"
#include "screens/overlays/score_card.h"
#include "screens/ui/display_names.h"
#include "sim/interactables.h"

#define SHARED_LIST_SECONDS 3.0F

enum { GRID_TEXT_SIZE = 18, GRID_GAP = 12, GRID_KEY_WIDTH = 76 };

// The signs on the stage name the keys that Tansy's player is using.
void key_hints_update_signs(const UiContext *ui, const HudState *state)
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

// ---- Lists of keys

KeyHint key_hint_for_buttons(const UiContext *ui, int player, uint16_t buttons, const char *text)
{
    static const struct {
        Button button;
        Action action;
    } KEYS[] = {
        {BUTTON_LEFT, ACTION_LEFT},       {BUTTON_RIGHT, ACTION_RIGHT},   {BUTTON_JUMP, ACTION_UP},
        {BUTTON_DUCK, ACTION_DOWN},       {BUTTON_ATTACK, ACTION_ATTACK}, {BUTTON_CONTEXT, ACTION_CONTEXT},
        {BUTTON_PARASOL, ACTION_PARASOL}, {BUTTON_SLING, ACTION_SLING},   {BUTTON_CUE, ACTION_CUE}};
    KeyHint hint = {.text = text};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (buttons & KEYS[i].button)
            *(hint.key.text[0] ? &hint.second_key : &hint.key) =
                input_key_name(ui->input, player, KEYS[i].action);
    return hint;
}

static float key_width(const UiContext *ui, const KeyName *key)
{
    return key->text[0] ? fminf(ui_key_width(ui, key->text), GRID_KEY_WIDTH) + 3 : 0;
}

static float keys_width(const UiContext *ui, const KeyHint *hint)
{
    return key_width(ui, &hint->key) + key_width(ui, &hint->second_key) + 2;
}

static float words_width(const UiContext *ui, const KeyHint *hint)
{
    return text_width(ui->canvas, hint->text, (TextStyle){.face = FACE_ITALIC, .size = GRID_TEXT_SIZE});
}

// `share` is of the width that its words would like.
static void draw_cell(const UiContext *ui, const KeyHint *hint, Vec at, float share)
{
    if (hint->key.text[0])
        ui_draw_key_within(ui, hint->key.text, at, COLOUR_PAPER, GRID_KEY_WIDTH);
    if (hint->second_key.text[0])
        ui_draw_key_within(ui, hint->second_key.text, (Vec){at.x + key_width(ui, &hint->key), at.y},
                           COLOUR_PAPER, GRID_KEY_WIDTH);
    ui_draw_italic(ui, hint->text,
                   (LabelStyle){{at.x + keys_width(ui, hint), at.y + 6},
                                GRID_TEXT_SIZE,
                                COLOUR_INK,
                                ALIGN_LEFT,
                                share < 1 ? share * words_width(ui, hint) : 0});
}

void key_hints_draw_grid(const UiContext *ui, const KeyHint *hints, int count, int columns, Rect area)
{
    static const KeyHint BLANK = {.text = ""};
    int rows = (count + columns - 1) / columns;
    for (int index = 0, row = 0; index < count; index += columns, row++) {
        const KeyHint *first = &hints[index];
        const KeyHint *second = columns > 1 && index + 1 < count ? first + 1 : &BLANK;
        float room =
            area.width - keys_width(ui, first) - keys_width(ui, second) - (second->text[0] ? GRID_GAP : 0);
        float share = fminf(1, room / fmaxf(1, words_width(ui, first) + words_width(ui, second)));
        float y = area.y + area.height * ((float)row + 0.5F) / (float)rows;
        float second_x =
            clamp_float(area.width / 2, keys_width(ui, first) + share * words_width(ui, first) + GRID_GAP,
                        area.width - keys_width(ui, second) - share * words_width(ui, second));
        draw_cell(ui, first, (Vec){area.x, y}, share);
        draw_cell(ui, second, (Vec){area.x + second_x, y}, share);
    }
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
    at.y = fmaxf(at.y, hud_map_to_canvas(frame, tansy->body.at).y);
    ui_draw_hint_panel(ui, &hint, 1, (Vec){at.x, at.y + 32}, COLOUR_CREAM);
}

// A duel has no signs to teach her. On a shared screen the corners are the Understudy's, so her list stands
// on theirs, in her player's colour, and only as each first begins as Tansy.
void key_hints_draw_for_duelling_hero(const UiContext *ui, const HudState *state)
{
    enum { BADGE_RADIUS = 19, GAP = 5 };
    const MatchState *match = hud_state_match(state);
    int player = hud_state_player(state, ROLE_HERO);
    bool shared = hud_shows_key_hints(state);
    float seconds_left = SHARED_LIST_SECONDS - (float)state->frame->tableau.tick / TICKS_PER_SECOND;
    if (!match_is_duel(match) || player == NO_PLAYER ||
        (shared && (match->duel.round > 1 || seconds_left <= 0)))
        return;
    canvas_opacity(ui->canvas, shared ? ease(seconds_left * 3) : 1);
    KeyHint hints[] = {
        key_hint_for_buttons(ui, player, BUTTON_LEFT | BUTTON_RIGHT, TR("run")),
        key_hint_for_buttons(ui, player, BUTTON_JUMP, TR("jump, glide")),
        key_hint_for_buttons(ui, player, BUTTON_ATTACK, TR("attack")),
        key_hint_for_buttons(ui, player, BUTTON_DUCK, TR("duck")),
    };
    int columns = 2; // with larger text too, or on a couch it would reach the floor
    Rect list = key_list_rect(columns, -1);
    if (shared) // a duel shows no lower floor
        list.y = key_list_rect(key_list_columns(ui, (Layout){0}), -1).y - list.height - GAP;
    float badge_width = 2 * BADGE_RADIUS + 2 * GAP;
    ui_draw_plain_panel(ui, list, COLOUR_CREAM);
    shape_rect(ui->canvas, (Rect){list.x + 2, list.y + 2, badge_width, list.height - 4},
               seat_colour(match->hero_seat));
    role_badge_draw(ui, ROLE_HERO, (Vec){list.x + 2 + badge_width / 2, rect_centre(list).y}, BADGE_RADIUS);
    list.x += badge_width;
    list.width -= badge_width;
    key_hints_draw_grid(ui, hints, COUNT_OF(hints), columns, rect_grown(list, -7, -1));
    canvas_opacity(ui->canvas, 1);
}

// ---- Spectators and developers

void key_hints_draw_for_spectator(const UiContext *ui, const HudState *state, MessageStack *stack)
{

    UiText watching = ui_format(TR("watching %s"),
                                seat_title(state, role_seat(hud_state_match(state), state->frame->role)));
    KeyHint hints[] = {
        {input_nav_key_name(ui->input, 0, NAV_LEFT), input_nav_key_name(ui->input, 0, NAV_RIGHT),
         watching.text},
        {.key = input_confirm_key_name(ui->input, 0), .text = TR("take the free seat")},
    };
    if (!hud_state_has_free_seat(state))
        hints[1] = (KeyHint){.key = input_key_group_name(
                                 ui->input, 0, input_hint_device(ui->input, 0, ACTION_HECKLE), ACTION_HECKLE),
                             .text = TR("heckle")};
    Rect room;
    if (message_stack_take(stack, 1, &room))
        ui_draw_hint_panel(ui, hints, state->online ? 2 : 1, rect_centre(room), COLOUR_CREAM);
}

void key_hints_draw_for_developer(const UiContext *ui, const Tableau *tableau, MessageStack *stack)
{
    UiText step = tableau->match.phase == PHASE_STEPPING ? ui_format(TR("paused at tick %d"), tableau->tick)
                                                         : ui_format("%s", TR("step"));
    KeyHint hints[] = {
        {.key = {"F5"}, .text = tableau->invulnerable ? TR("invulnerable") : TR("vulnerable")},
        {.key = {"F6"}, .text = TR("next mark")},
        {.key = {"F7"}, .text = TR("next stage")},
        {.key = {"F8"}, .text = step.text},
        {.key = {"F9"}, .text = TR_AS("the clock", "run")},
        {.key = {"F10"}, .text = TR("boxes")},
    };
    Rect room;
    if (message_stack_take(stack, 1, &room))
        ui_draw_hint_panel(ui, hints, COUNT_OF(hints), rect_centre(room), COLOUR_BUFF);
}
